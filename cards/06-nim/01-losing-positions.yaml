id: losing-positions
title: Winning and losing positions
display: >-
  \begin{gathered} x \text{ is losing} \iff \text{no move from } x \\ \text{reaches a losing position} \end{gathered}
prompt: >-
  In a two-player game with no luck, the last move wins. You know who wins from every position that one move
  from $x$ can reach. When is $x$ losing for the player about to move?
symbols:
  x:
    means: a position, judged for the player about to move, in a finite game where the last move wins
  iff:
    latex: \iff
    means: exactly when
teach:
  let:
    stones: 21
    wins(left): any(not wins(left - take) for take in [1, 2, 3] if take <= left)
    losing: '[left for left in range(stones + 1) if not wins(left)]'
    totals: range(100, 0, -11)
  verify:
    - losing == range(0, stones, 4)
    - take_away_moves([stones], [[1, 2, 3]]) == [[0, losing[-1]]]
    - all(take_away_moves([100 - total], [range(1, 11)]) == [] for total in totals)
    - '[left for left in range(1, 10) if take_away_moves([left], [[1, 2, 3]], true) == []] == [1, 5, 9]'
  text: |
    A pile holds <<stones>> stones. Two players take turns to remove 1, 2 or 3, and whoever takes the last stone wins. You go
    first. What should you take?

    The start is hard to judge, but the end is easy, so work backwards. A **position** is the state of the game: here, the
    number of stones left. Always judge it for the player about to move. It is **winning** (W) if that player can force a
    win, and **losing** (L) if the other can.

    - With 0 stones you have lost, since your opponent took the last.
    - With 1, 2 or 3 you take them all, and win.
    - With 4 you must leave 3, 2 or 1. Each wins for your opponent, so 4 is losing.
    - With 5, 6 or 7 you can leave 4, so they are winning. Then 8 is losing, as 4 was.

    <<strip(["W" if wins(left) else "L" for left in range(13)], labels=range(13), heads=["", "stones"], highlight=losing[:4])>>

    The losing positions are the multiples of 4. So **take <<stones - losing[-1]>>**, leaving <<losing[-1]>>. From then on, answer 1 with 3,
    2 with 2, and 3 with 1. Each pair of moves removes 4, and you leave <<join(reversed(losing[:-1]), last=" and ")>>.

    The rule that we used fits any game with no luck, nothing hidden and no draws, if it is **finite**, which means that it
    must end. **A position is
    winning if some move reaches a losing position, and losing if none does.** One good move is enough to win, but to
    lose, every move must be bad.

    With moves of 1 to $k$, you can always make a pair of moves total $k + 1$. In the race to 100, players add 1 to 10 to a
    total that starts at 0, and whoever reaches 100 wins. Count back from 100 in elevens: the totals to leave are
    <<totals[:3]>> and so on down to <<totals[-1]>>.

    So far the last move has won, which is called **normal play**. Under **misère play** the last move loses. Work backwards in
    the same way from the new ending: in the stone game, you now want to leave 1 stone, which your opponent must take.
    Counting up in fours, the losing positions are 1, 5, 9 and so on.
explain: |
  Take a two-player game with no luck, no hidden information and no draws, which must end. A position is
  **winning** if some move leaves the opponent a losing one, and **losing** if none does. Label the end of
  the game first and work backwards.

  Under **normal** play the last move wins, so a position with no moves is losing, just as the rule says.
  Under **misère** play the last move loses, so a position with no moves is winning, and the rule holds
  only for the others.
facts:
  - id: losing
    front: In a finite game where the last move wins, what makes a position losing for the player to move?
    back: Whatever they play, the opponent gets a winning position. That includes having no move at all.
  - id: winning
    front: In a finite game where the last move wins, what makes a position winning for the player to move?
    back: At least one move leaves the opponent a losing position. One is enough.
  - id: misere-end
    front: The player to move has no legal move. Who has won under normal play, and who under misère play?
    back: Under normal play the opponent, who moved last. Under misère play the player who cannot move.
  - id: totals-to-leave
    front: >-
      Two players take turns to add one of $1, \dots, k$ to a total, and whoever reaches $N$ wins. Which
      totals should you leave?
    back: >-
      $N$ minus a multiple of $k + 1$: answer each $j$ with $k + 1 - j$. If reaching $N$ loses, count back
      from $N - 1$ instead.
questions:
  - id: race
    level: 1
    tags: [mental]
    let:
      most: integer(4, 10)
      target: integer(3*most + 3, 9*most + 10)
      misere: one_of([false, true])
      goal: target - 1 if misere else target
      opening: goal % (most + 1)
      safe: range(opening, goal + 1, most + 1)
    ask: |
      A total starts at 0. Two players take turns to add a whole number from 1 to <<most>> to it, never
      going past <<target>>. Whoever brings the total to <<target>> **<<"loses" if misere else "wins">>**.

      You go first. Which number must you add to be sure of winning?
    instruction: Give a whole number, or "impossible" if no opening wins against best play.
    hint: Which total do you want to leave last? Which total before that lets you reach it whatever is added?
    answer: opening or none
    as: integer
    range: [1, most]
    verify: >-
      [target - left for pile, left in take_away_moves([target], [range(1, most + 1)], misere)]
      == ([answer] if answer else [])
    mistakes:
      - value: goal % most or none
        why: A move and its reply can always be made to add <<most + 1>>, not <<most>>.
      - value: (target if misere else target - 1) % (most + 1) or none
        why: That is the answer when reaching <<target>> <<"wins" if misere else "loses">>.
      - value: most
        why: Speed does not help. What matters is which totals you leave.
    solution: |
      Work backwards.
      <% if misere %>
      You want to leave <<goal>>, which forces your opponent on to <<target>>.
      <% else %>
      You want to be the one who reaches <<goal>>.
      <% endif %>
      If you leave <<goal - most - 1>>, your opponent cannot reach <<goal>>, and whatever they add, you can make the two moves add
      <<most + 1>>. For the same reason you want to leave <<goal - 2*most - 2>> before that, and so on back in steps of <<most + 1>>.

      <<timeline(0, target, marks=safe, ticks=[], caption="The totals to leave")>>

      <% if opening %>
      Since $<<goal>> = <<goal // (most + 1)>> \times <<most + 1>> + <<opening>>$, open with **<<opening>>**.
      <% else %>
      Since $<<goal>> = <<goal // (most + 1)>> \times <<most + 1>>$, the starting total 0 is already one of
      them. Whatever you add, your opponent can move to the next one, and so on to the end. So a sure win is **impossible**.
      <% endif %>

id: staircase-nim
title: Staircase Nim
display: >-
  \begin{gathered} \text{losing position} \iff \\ a_1 \oplus a_3 \oplus a_5 \oplus \cdots = 0 \end{gathered}
prompt: >-
  Step $i$ of a staircase holds $a_i$ coins. A move takes any number from one step to the next one down, until all are on
  step 0, and the last move wins. When does the player about to move lose?
symbols:
  a:
    latex: a_i
    means: the number of coins on step $i$
teach:
  let:
    coins: '[2, 4, 3, 1]'
    total: xor(coins[0::2])
    wins(on): >-
      any(not wins([held - moved * (int(at == i) - int(at == i - 1)) for at, held in enumerate(on)])
      for i in range(len(on)) for moved in range(1, on[i] + 1))
  verify:
    - staircase_moves(coins) == [[2, 1], [3, 1]]
    - not wins([2, 5, 2, 1]) and not wins([3, 3, 3, 1]) and not wins([0, 4])
  text: |
    Steps 1 to 4 of a staircase hold <<join(coins, last=" and ")>> coins. A move takes one or more coins from one step to the step just below.
    Coins that reach step 0 stay there, and a player who cannot move loses. What is your move?

    <<piles([0] + coins, labels=[text("Step ", step) for step in range(5)], stairs=true)>>

    Try a simpler position first, with coins on step 2 alone. Whatever you move to step 1, your opponent moves on to step 0. They
    always have a reply, so you lose, just as if there were no coins at all.

    The same goes for every even step. Coins moved off it land on an odd step, and the other player can move them straight on to the next
    even step. That leaves the odd steps as they were. So **coins on even steps are as good as gone**.

    Now look at the odd steps. Moving coins off one puts them on an even step, which is like removing them from a pile. So the odd steps
    are piles in a game of Nim.

    Here they hold <<coins[0]>> and <<coins[2]>>, with Nim-sum <<total>>. **Move 1 coin from step 3** to make both piles 2. After that, if your opponent
    moves from an odd step, reply as in Nim. If they move from an even step, pass the same coins on down. Coins only go
    down, so the game ends, and you are never the one without a move.

    You could also win by feeding an odd step from above: moving 1 coin from step 2 makes both piles 3.

    With $a_i$ coins on step $i$, the player about to move loses exactly when

    $$a_1 \oplus a_3 \oplus a_5 \oplus \cdots = 0$$
explain: |
  A move takes one or more coins from one step to the step just below. Coins on step 0 stay there, and a
  player who cannot move loses.

  Only the odd steps count, and they play as Nim piles. A move from an odd step shrinks a pile. A move from
  an even step enlarges one, but the opponent can undo it by moving the same coins on down.
facts:
  - id: even-steps
    front: >-
      In staircase Nim coins move down one step at a time until they reach step 0. Why do coins on even
      steps not affect who wins?
    back: >-
      If the loser moves some on to an odd step, the winner moves the same number on to the next even step.
      The odd steps are as they were, and the winner never runs out of such replies.
questions:
  - id: three-steps
    level: 1
    tags: [mental]
    let:
      coins: '[bottom, integer(1, 4), bottom + one_of([-1, 0, 1])]'
      wins(a, b, c): >-
        any(not wins(a - k, b, c) for k in range(a, 0, -1)) or any(not wins(a + k, b - k, c) for k in range(1, b + 1))
        or any(not wins(a, b + k, c - k) for k in range(1, c + 1))
      bottom: integer(2, 5)
    balance:
      by: coins[0] == coins[2]
      over: [false, true]
    ask: >-
      Steps 1, 2 and 3 of a staircase hold <<join(coins, last=" and ")>> coins, in that order. Two players take turns to move one or more
      coins from one step to the step just below it. Coins that reach step 0 stay there, and a player who cannot move
      loses. It is your move. Can you force a win?
    hint: If one player moves coins off step 2, what reply undoes the effect?
    answer: coins[0] != coins[2]
    verify: answer == wins(coins[0], coins[1], coins[2])
    mistakes:
      - value: xor(coins) != 0
        when: coins[0] == coins[2] or xor(coins) == 0
        why: That treats every step as a Nim pile. Only steps 1 and 3 count.
    solution: |
      Coins moved off step 2 can be moved straight on to step 0 by the other player, so they change nothing. That leaves steps 1 and 3, which play as
      two Nim piles.

      <% if answer %>
      **Yes.** Move <<plural(abs(coins[0] - coins[2]), "coin")>> from step <<1 if coins[0] > coins[2] else 3>> to make the
      two equal, and make them equal again after each of your opponent's moves.
      <% else %>
      **No.** Both hold <<coins[0]>> coins, so they are equal. Any move makes them unequal, and your opponent can always make
      them equal again.
      <% endif %>

  - id: winning-move
    level: 3
    tags: [paper]
    let:
      coins: list(integer(0, 7) for step in range(integer(4, 6)))
      on: '[0] + coins'
      steps: range(1, len(on))
      total: xor(on[1::2])
      moves: staircase_moves(coins)
      legal: list([step, moved] for step in steps for moved in range(1, on[step] + 1))
      after(step, moved): on[:step - 1] + [on[step - 1] + moved, on[step] - moved] + on[step + 1:]
      replayed: list([step, moved] for step, moved in legal if not nim_wins(after(step, moved)[1::2]))
      as_nim: list([i + 1, coins[i] - left] for i, left in nim_moves(coins))
      by_even: list([2*i + 2, on[2*i + 2] - left] for i, left in nim_moves(on[2::2]))
    require:
      - coins[-1] > 0
      - count(coins, 0) <= 1
    ask: |
      Steps 1 to <<len(coins)>> of a staircase hold <<join(coins, last=" and ")>> coins, in that order. Two
      players take turns to move one or more coins from one step to the step just below it. Coins that
      reach step 0 stay there, and a player who cannot move loses.

      <<piles(on, labels=[text("Step ", step) for step in range(len(on))], stairs=true)>>

      It is your move. Which move, if any, forces a win? A move names the step you move **from** and then how many
      coins you move: "9, 2" moves 2 coins from step 9.
    instruction: Give one move, or "impossible" if there is none.
    hint: If your opponent moves coins off an even step, what reply undoes the effect?
    answer: moves[0] if moves else none
    as: list
    accept: response in replayed
    verify: moves == replayed
    mistakes:
      - value: as_nim[0] if as_nim else none
        why: That treats every step as a Nim pile. Only the odd steps count.
      - value: by_even[0] if by_even else none
        why: That treats the even steps as the Nim piles. Coins leave play from step 1, so the odd steps count.
      - value: '[len(coins), coins[-1]]'
        why: Clearing the top step does not leave the odd steps with a Nim-sum of 0.
      - value: '[1, coins[0]]'
        when: coins[0] > 0
        why: Clearing step 1 does not leave the odd steps with a Nim-sum of 0.
      - value: none
        why: The odd steps have Nim-sum <<total>>, not 0, so there is a winning move.
    solution: |
      If one player moves coins off an even step, the other can move them straight on to the next even step. So only the odd steps
      count, and they play as Nim piles. Their Nim-sum is $<<join(on[1::2], " ⊕ ")>> = <<total>>$.

      <% if moves %>
      You win by making it 0. One odd step must change to its XOR with <<total>>, by losing coins or by gaining them from the step above:

      <% for step, moved in moves %>
      - **Move <<plural(moved, "coin")>> from step <<step>>**, leaving
        $<<join(after(step, moved)[1::2], " ⊕ ")>> = 0$.
      <% endfor %>
      <% else %>
      Every move changes exactly one odd step and spoils that, so a winning move is **impossible**.
      <% endif %>

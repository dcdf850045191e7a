id: wythoff
title: Wythoff's game
display: >-
  \begin{gathered} \text{losing pairs: } \left(\lfloor k\varphi \rfloor,\ \lfloor k\varphi \rfloor + k\right) \\
  k = 0, 1, 2, \dots \end{gathered}
prompt: >-
  A move takes any number from one of two piles, or equally many from both, and the last object wins. Which pairs of pile
  sizes lose for the player about to move?
symbols:
  k:
    means: the difference between the two piles
  phi:
    latex: \varphi
    means: the golden ratio, $(1 + \sqrt{5})/2 \approx 1.618$
teach:
  let:
    pairs(k): '[[0, 0]] if k == 0 else pairs(k - 1) + [[mex(flatten(pairs(k - 1))), mex(flatten(pairs(k - 1))) + k]]'
    phi: (1 + sqrt(5)) / 2
    wins(a, b): >-
      any(not wins(x, b) for x in range(a)) or any(not wins(a, y) for y in range(b))
      or any(not wins(a - x, b - x) for x in range(1, min(a, b) + 1))
  verify:
    - '[[a, b] for a in range(9) for b in range(a, 14) if not wins(a, b)] == pairs(5)'
    - '[floor(k * phi) for k in range(6)] == [pair[0] for pair in pairs(5)]'
    - not wins(4, 7) and not wins(6, 10) and not wins(7, 4)
  text: |
    In **Wythoff's game** there are two piles. A move takes any number of objects from one pile, or the same number from both, and whoever
    takes the last object wins. The piles hold 7 and 10. What is your move?

    One move can change both piles, so they are not separate games, and the Nim-sum is no help. Work backwards instead, and list
    the losing pairs, smaller pile first.

    The pair (0, 0) loses. Every pair that can reach it wins: those with an empty pile, and those with equal piles. The
    smallest pair left is (1, 2). Every move from it leads to one of those winning pairs, so it loses. Now every other pair
    with a pile of 1 or 2 wins, since it can reach a losing pair. So does every larger pair with a
    difference of 1, by taking from both. The smallest pair left is (3, 5), which loses for the same reason.

    So each losing pair uses up two numbers and one difference. **The next starts with the least number not yet used, and
    its difference is one greater.**

    <<table([["Smaller"] + [pair[0] for pair in pairs(5)], ["Larger"] + [pair[1] for pair in pairs(5)]], ["Difference"] + range(6))>>

    A move leaves either one pile or the difference unchanged. So from 7 and 10, look for a losing pair with a 7, a 10 or a
    difference of 3.
    All three are in reach: **take 6 from the 10** to leave (4, 7), take 1 from the 7 to leave (6, 10), or take 3 from both to leave (4, 7).

    **A formula.** Suppose that the smaller numbers grow by $r$ on average from one pair to the next. The difference grows by
    1, so the larger numbers grow by $r + 1$. A list that goes up in steps of $r$ holds one whole number in every $r$, a
    share of $1/r$. The other list holds a share of $1/(r + 1)$. Between them they use each number from 1 up exactly once, so

    $$\frac{1}{r} + \frac{1}{r + 1} = 1$$

    Multiplying by $r(r + 1)$ gives $2r + 1 = r^2 + r$, or $r^2 = r + 1$. Its positive solution is the **golden ratio**,
    $\varphi = (1 + \sqrt{5})/2 \approx <<decimal(phi, 3)>>$. This finds only the
    average step, but Wythoff proved that rounding down the multiples of $\varphi$ gives the pairs exactly. With
    $\lfloor x \rfloor$ for $x$ rounded down, the pair with difference $k$ is

    $$\left(\lfloor k\varphi \rfloor,\ \lfloor k\varphi \rfloor + k\right)$$

    For $k = 5$, $5\varphi \approx <<decimal(5 * phi, 2)>>$, which gives (<<pairs(5)[-1]>>).
explain: |
  There are two piles. A move takes one or more objects from either pile, or equally many from both, and
  taking the last object wins. You can picture the two sizes as the column and row of a chess queen that may move only left,
  down or diagonally towards the corner (0, 0).

  The player to move loses on these pairs, in either order. To list them by hand, start each pair with the
  least number not yet used, and let the differences run 0, 1, 2 and so on. A move may change both piles, so
  the game is not a sum of two games and the Nim-sum does not apply.
facts:
  - id: first-pairs
    front: >-
      In Wythoff's game you take from one of two piles, or equally from both, and the last move wins. What
      are the first five losing pairs after (0, 0)?
    back: (1, 2), (3, 5), (4, 7), (6, 10) and (8, 13). Each starts with the least unused number, and the differences are 1, 2, 3, 4, 5.
  - id: not-a-sum
    front: Why does the XOR of the two piles not settle Wythoff's game?
    back: One move can change both piles, so they are not independent games. Equal piles lose at Nim but win here at once.
questions:
  - id: take-from-both
    level: 1
    tags: [mental]
    let:
      gap: integer(1, 4)
      small: one_of([10, 15, 20, 25, 30, 40, 50])
      pairs(k): '[[0, 0]] if k == 0 else pairs(k - 1) + [[mex(flatten(pairs(k - 1))), mex(flatten(pairs(k - 1))) + k]]'
      goal: pairs(gap)[-1]
    ask: >-
      Two piles hold <<small>> and <<small + gap>> objects. Two players take turns to remove one or more objects from one pile, or the same
      number from both. Whoever takes the last object wins. It is your move, and you can force a win by taking from both piles.
      How many should you take from each?
    hint: Such a move keeps the difference between the piles. Which small pair with that difference loses?
    answer: small - goal[0]
    as: integer
    range: [1, small]
    verify: '[answer] == [take for take in range(1, small + 1) if wythoff_loses(small - take, small + gap - take)]'
    mistakes:
      - value: small
        why: That leaves one pile, and your opponent takes all of it.
      - value: goal[0]
        why: That is how many to leave in the smaller pile, not how many to take.
      - value: small - 1
        when: gap > 1
        why: That leaves 1 and <<1 + gap>>, and your opponent moves to the losing pair (1, 2).
    solution: |
      List the pairs that lose for the player to move, from (0, 0). No move may lead from one to another, so no two share a number or a
      difference. Each starts with the least number not yet used, and each difference is one more than the last:
      <<join([text("(", x, ", ", y, ")") for x, y in pairs(gap)[1:]])>>.

      Taking from both piles keeps their difference of <<gap>>, so leave <<goal[0]>> and <<goal[1]>>: take **<<answer>>** from each.

  - id: winning-move
    level: 3
    tags: [paper]
    let:
      lost: one_of([false, false, false, true])
      sizes: shuffle(pairs(integer(2, 11))[-1]) if lost else sample(range(3, 30), 2)
      a: sizes[0]
      b: sizes[1]
      pairs(k): '[[0, 0]] if k == 0 else pairs(k - 1) + [[mex(flatten(pairs(k - 1))), mex(flatten(pairs(k - 1))) + k]]'
      shown: list(pair for pair in pairs(11) if pair[0] <= min(sizes))
      safe: unique(shown + [reversed(pair) for pair in shown])
      reach(targets): >-
        [[a - x, b - y] for x, y in targets if x <= a and y <= b and [x, y] != sizes and (x == a or y == b or a - x == b - y)]
      moves: sorted(reach(safe))
      replayed: >-
        [[x, 0] for x in range(1, a + 1) if wythoff_loses(a - x, b)]
        + [[0, y] for y in range(1, b + 1) if wythoff_loses(a, b - y)]
        + [[x, x] for x in range(1, min(sizes) + 1) if wythoff_loses(a - x, b - x)]
      fibonacci: reach([[13, 21], [21, 13], [5, 8], [8, 5], [2, 3], [3, 2]])
    require:
      - min(sizes) <= 18
      - lost == wythoff_loses(a, b)
    ask: |
      Pile 1 holds <<a>> objects and pile 2 holds <<b>>. Two players take turns to remove one or more objects
      from one pile, or the same number from both. Whoever takes the last object wins.

      It is your move. Which move, if any, forces a win? A move says how many you **take** from pile 1 and then from
      pile 2: "0, 40" takes 40 from pile 2 alone.
    instruction: Give one move, or "impossible" if there is none.
    hint: List the losing pairs from (0, 0). No number is used in two pairs, and no difference is used twice.
    answer: moves[0] if moves else none
    as: list
    accept: response in replayed
    verify: moves == sorted(replayed)
    mistakes:
      - value: '[a - min(sizes), b - min(sizes)]'
        why: Equal piles lose at Nim, but here your opponent takes both at once.
      - value: fibonacci[0]
        when: fibonacci != []
        why: Not every pair of neighbouring Fibonacci numbers loses. (2, 3), (5, 8) and (13, 21) win for the player to move.
      - value: '[a - answer[0], b - answer[1]]'
        when: not lost
        why: Those are the piles to leave, not the numbers to take.
      - value: '[min(sizes) - 1, min(sizes) - 1]'
        why: That leaves a pile of 1, which loses only beside a pile of 2.
      - value: '[1, 1]'
        why: That leaves <<a - 1>> and <<b - 1>>, which is not a losing pair.
      - value: none
        why: (<<a>>, <<b>>) is not one of the losing pairs, so there is a winning move.
    solution: |
      List the pairs that lose for the player to move, from (0, 0). A move leaves one pile or the difference between them
      unchanged, and no move may
      lead from one losing pair to another. So no two share a number or a difference. Each starts with the least number not yet
      used, and each difference is one more than the last:

      <<join([text("(", x, ", ", y, ")") for x, y in shown])>>.

      <% if lost %>
      Piles of <<a>> and <<b>> are already such a pair, and no move leads from one to another. A winning
      move is **impossible**.
      <% else %>
      Look for a pair within reach that has a pile of <<a>>, a pile of <<b>> or a difference of <<abs(a - b)>>:

      <% for x, y in moves %>
      - **Take <<max(x, y)>> from <<"each pile" if x == y else "pile 1" if x else "pile 2">>**, leaving <<a - x>> and <<b - y>>.
      <% endfor %>
      <% endif %>

      <% if max(sizes) <= 15 %>
      <<grid([[""]*(a + 1)]*(b + 1), outlines=[[[0, a], [0, a]]],
        row_heads=range(b, -1, -1), column_heads=range(a + 1),
        highlight=[[b - y, x] for x, y in safe if x <= a and y <= b],
        arrows=[[[0, a], [y, a - x]] for x, y in moves],
        caption="Pile 1 across, pile 2 up. You are in the frame, and losing pairs are shaded.",
        alt="A board with the losing pairs shaded, and an arrow from your position for each winning move.")>>
      <% endif %>

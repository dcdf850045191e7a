id: nim-sum
title: The Nim-sum
display: >-
  \begin{gathered} \text{losing position} \iff \\ a_1 \oplus a_2 \oplus \cdots \oplus a_n = 0 \end{gathered}
prompt: >-
  In Nim a move takes any number of objects from one pile, and the last object wins. For which pile sizes
  $a_1, \dots, a_n$ does the player about to move lose?
symbols:
  a:
    latex: a_i
    means: the number of objects in pile $i$
  xor:
    latex: \oplus
    means: exclusive or (XOR), which splits numbers into powers of 2, cancels pairs and adds up the rest
teach:
  let:
    sizes: '[3, 4, 5]'
    total: xor(sizes)
    left: xor(sizes[0], total)
  verify:
    - take_away_moves(sizes, [range(1, 6)] * 3) == [[0, left]]
    - take_away_moves([4, 5, total, 3], [range(1, 6)] * 4) == []
  text: |
    In **Nim**, two players take turns to remove one or more objects from a single pile, and whoever takes the last object wins.
    The piles hold <<join(sizes, last=" and ")>>, and it is your move.

    Start with an easier game. Two equal piles lose for the player about to move, because the opponent copies each move in the
    other pile. Things that pair off are safe to leave.

    With more piles, pair off parts of piles. Split each into different powers of 2 (1, 2, 4, 8, …), taking the largest
    that fits each time: $3 = 2 + 1$, $4 = 4$ and $5 = 4 + 1$. Put a 1 under each power used. This is the size in **binary**.

    <<table([[size] + list(binary(size, 3)) for size in sizes] + [[bold("Unpaired")] + [bold(bit) for bit in binary(total, 3)]], ["Size", 4, 2, 1])>>

    The 4s pair off, and so do the 1s, but the 2 does not. A power is unpaired whenever its column holds an odd number of 1s.
    The total of the unpaired powers is the **Nim-sum**. It is also called
    exclusive or, or **XOR**, and written $\oplus$. So $<<join(sizes, " ⊕ ")>> = <<total>>$.

    **Take <<sizes[0] - left>> from the pile of <<sizes[0]>>.** That leaves <<left>>, 4 and 5, where every column pairs off and the Nim-sum is 0. This wins, for
    three reasons.

    1. **Every move from a Nim-sum of 0 spoils it.** A move changes one row, so some column gains or loses a single 1.
    2. **From any other Nim-sum, some move restores 0.** Find the largest unpaired power, and pick a pile that contains it.
       In that pile's row, swap 0 and 1 in every unpaired column. The pile loses that power, which is more than all
       smaller powers together, so it shrinks and the move is legal.
    3. **The game ends on a Nim-sum of 0**, with every pile empty. Only you ever leave 0, so you take the last object.

    So piles of sizes $a_1, \dots, a_n$ lose for the player about to move exactly when

    $$a_1 \oplus a_2 \oplus \cdots \oplus a_n = 0$$

    If the Nim-sum is some other number $X$, the swap in reason 2 turns a pile of $a$ into one of $a \oplus X$: each power in
    $X$ cancels if the pile has it, and is added if not. Here
    $<<sizes[0]>> \oplus <<total>> = <<left>>$. Each pile that contains the largest unpaired power gives one winning move, and the others give none.
explain: |
  In Nim two players take turns to remove one or more objects from a single pile, and taking the last object
  wins. The **Nim-sum** is the XOR of the pile sizes, and the player about to move loses against best play
  exactly when it is 0.

  The reason: any move from a Nim-sum of 0 spoils it, some move from any other Nim-sum restores it, and the
  game ends on 0.
facts:
  - id: compute
    front: How do you work out the Nim-sum of some piles?
    back: >-
      Write the sizes in binary, one under another. A column gives 1 if it holds an odd number of 1s, and 0
      otherwise. Unlike in ordinary addition, nothing carries to the next column.
  - id: find-move
    front: A Nim position has Nim-sum $X \ne 0$, and the last object wins. How do you find a winning move?
    back: Pick a pile $a$ that contains the largest power of 2 in $X$, and cut it down to $a \oplus X$.
  - id: two-piles
    front: Who wins Nim with two piles, when the last object wins?
    back: >-
      With equal piles the second player, by copying each move in the other pile. Otherwise the first
      player, by making them equal.
  - id: odd-count
    front: Why does a winning position of ordinary Nim have an odd number of winning moves?
    back: >-
      There is one for each pile that contains the largest unpaired power of 2. An odd number of piles contain it, or it
      would pair off.
questions:
  - id: third-pile
    level: 1
    tags: [mental]
    let:
      sizes: sorted(sample(range(1, 13), 2))
      powers(size): '[power for power in [8, 4, 2, 1] if size // power % 2 == 1]'
      shared: '[power for power in powers(sizes[0]) if power in powers(sizes[1])]'
    require: shared != []
    ask: >-
      In Nim, two players take turns to remove one or more objects from a single pile, and whoever takes the last object
      wins. Two piles hold <<sizes[0]>> and <<sizes[1]>> objects. How many must a third pile hold, so that the player who moves first
      loses against best play?
    hint: Split each pile into different powers of 2. Which of them have no partner?
    answer: xor(sizes)
    as: integer
    range: [1, 24]
    verify: take_away_moves(sizes + [answer], [range(1, 16)] * 3) == []
    mistakes:
      - value: sum(sizes)
        why: The powers of 2 that both piles contain already pair off, so leave them out.
      - value: sum(sizes) - sum(shared)
        why: That puts <<shared[0]>> into all three piles, so one of them has no partner.
      - value: sizes[1] - sizes[0]
        when: sum(shared) != sizes[0]
        why: It is powers of 2 that must pair off. The difference of the sizes does not do that here.
    solution: |
      The player to move loses when the piles' powers of 2 all pair off: any move spoils that, and the opponent can restore it.

      <% for size in sizes %>
      - The pile of <<size>> <% if len(powers(size)) == 1 %>is a single power of 2<% else %>splits into <<join(powers(size), " + ")>><% endif %>.
      <% endfor %>

      Both contain <<join(shared, last=" and ")>>. That leaves <<join(powers(answer), last=" and ")>> without a partner, so the third pile must hold **<<answer>>**.

  - id: who-wins
    level: 1
    tags: [paper]
    let:
      lost: one_of([false, true])
      others: sample(range(1, 32), integer(2, 3))
      last: xor(others) if lost else integer(1, 31)
      sizes: others + [last]
      total: xor(sizes)
      width: len(binary(max(sizes)))
      places: list(2**(width - 1 - i) for i in range(width))
      ones: list(sum(size // place % 2 for size in sizes) for place in places)
    require:
      - last > 0
      - lost == (total == 0)
    balance:
      by: lost
      over: [false, true]
    ask: |
      A game of Nim has piles of <<join(sizes, last=" and ")>> objects. Two players take turns to remove one
      or more objects from a single pile, and whoever takes the last object wins.
    parts:
      - id: sum
        ask: What is the Nim-sum of the piles, in base ten?
        hint: Write the sizes in binary and add each column without carrying.
        answer: nim_sum(sizes)
        as: integer
        range: [0, 127]
        verify: answer == sum(place for place, many in zip(places, ones) if many % 2 == 1)
        mistakes:
          - value: sum(sizes)
            why: That is the ordinary sum. In a Nim-sum nothing carries.
          - value: sum(place for place, many in zip(places, ones) if many > 0)
            why: That keeps every column that holds a 1. In a Nim-sum two 1s in a column cancel.
          - value: sum(sizes) % 2
            why: Whether the total is odd or even settles only the column headed 1.
        solution: |
          Split each size into different powers of 2, and put a 1 under each power used. Two 1s in a column cancel, so the Nim-sum
          has a 1 in each column with an odd number of them.

          <<table([[size] + list(binary(size, width)) for size in sizes]
            + [[bold("Nim-sum")] + [bold(bit) for bit in binary(total, width)]], ["Size"] + places)>>

          <% if total == 0 %>
          Every column cancels, so the Nim-sum is **0**.
          <% else %>
          Adding the powers of 2 left in the last row gives **<<total>>**.
          <% endif %>
      - id: winner
        ask: It is your move. Can you force a win?
        answer: part("sum") != 0
        carry: true
        verify: answer == nim_wins(sizes) == any(many % 2 == 1 for many in ones)
        mistakes:
          - value: sum(sizes) % 2 == 1
            when: not lost
            why: An even total is not enough to lose. Every binary column must be even.
          - value: total == 0
            when: lost or sum(sizes) % 2 == 1
            why: A Nim-sum of 0 is what you want to leave, not what you want to face.
        solution: |
          <% if lost %>
          **No.** The Nim-sum is 0. Any move of yours spoils that, and your opponent can restore it each
          time, down to the last object.
          <% else %>
          **Yes.** The Nim-sum is <<total>>, not 0. Cut a pile of <<sizes[nim_moves(sizes)[0][0]]>> down to
          $<<sizes[nim_moves(sizes)[0][0]]>> \oplus <<total>> = <<nim_moves(sizes)[0][1]>>$, which makes the Nim-sum 0. Any
          reply spoils that, and you can restore it each time, down to the last object.
          <% endif %>

  - id: winning-move
    level: 2
    tags: [paper]
    let:
      lost: one_of([false, false, false, false, false, true])
      others: sample(range(1, 21), integer(2, 3))
      last: xor(others) if lost else integer(1, 20)
      sizes: others + [last]
      total: xor(sizes)
      width: len(binary(max(sizes)))
      places: list(2**(width - 1 - i) for i in range(width))
      moves: list([i + 1, sizes[i] - left] for i, left in nim_moves(sizes))
      largest: index(sizes, max(sizes)) + 1
      after(pile, take): list(size - take if i == pile else size for i, size in enumerate(sizes, 1))
      even(position): all(sum(size // place % 2 for size in position) % 2 == 0 for place in places)
      legal: list([i, take] for i, size in enumerate(sizes, 1) for take in range(1, size + 1))
    require:
      - 0 < last <= 20
      - lost == (total == 0)
    ask: |
      In a game of Nim, piles 1 to <<len(sizes)>> hold <<join(sizes, last=" and ")>> objects, in that order. Two
      players take turns to remove one or more objects from a single pile, and whoever takes the last
      object wins.

      <<piles(sizes)>>

      It is your move. Which move, if any, forces a win? A move names the pile and then how many you **take**:
      "9, 2" takes 2 from pile 9.
    instruction: Give one move, or "impossible" if there is none.
    hint: Find the Nim-sum, then change one pile so that it becomes 0.
    answer: moves[0] if moves else none
    as: list
    accept: response in legal and xor(after(response[0], response[1])) == 0
    verify: even(after(answer[0], answer[1]) if answer else sizes)
    mistakes:
      - value: '[largest, total]'
        when: 0 < total <= max(sizes) and xor(max(sizes), total) != max(sizes) - total
        why: Taking the Nim-sum from the largest pile need not leave a Nim-sum of 0.
      - value: '[answer[0], sizes[answer[0] - 1] - answer[1]]'
        when: not lost and answer[1] < sizes[answer[0] - 1]
        why: That is how many to leave in the pile, not how many to take.
      - value: '[largest, max(sizes)]'
        why: With the largest pile gone, the Nim-sum of the rest is not 0.
      - value: '[largest, max(sizes) - sorted(sizes)[-2]]'
        when: max(sizes) > sorted(sizes)[-2]
        why: Two equal piles cancel, but the rest must cancel too.
      - value: '[index(sizes, min(sizes)) + 1, min(sizes)]'
        why: With the smallest pile gone, the Nim-sum of the rest is not 0.
      - value: none
        why: The Nim-sum is <<total>>, not 0, so there is a winning move.
    solution: |
      You win by leaving piles whose powers of 2 all pair off. Split each pile into different powers of 2. The Nim-sum, in the last row, marks
      the columns with an odd number of 1s.

      <<table([[size] + list(binary(size, width)) for size in sizes]
        + [[bold("Nim-sum")] + [bold(bit) for bit in binary(total, width)]], ["Size"] + places)>>

      <% if lost %>
      Every column already pairs off. Any move spoils that, and your opponent can restore it, so a winning move is
      **impossible**.
      <% else %>
      The Nim-sum is <<total>>. To make it 0, swap 0 and 1 in the marked columns of one pile. That turns a pile of $a$ into
      $a \oplus <<total>>$.
      The pile shrinks only if it has a 1 in the column headed <<2**(len(binary(total)) - 1)>>:

      <% for pile, take in moves %>
      - $<<sizes[pile - 1]>> \oplus <<total>> = <<sizes[pile - 1] - take>>$, so **take <<take>> from pile <<pile>>**.
      <% endfor %>

      No other move wins.
      <% endif %>

  - id: count-moves
    level: 2
    tags: [paper]
    let:
      sizes: sample(range(1, 16), integer(3, 6))
      total: xor(sizes)
      top: 2**(len(binary(total)) - 1)
      movable: list(size for size in sizes if total > 0 and size // top % 2 == 1)
    balance:
      by: len(movable)
      over: [0, 1, 3, 5]
    ask: |
      A game of Nim has piles of <<join(sizes, last=" and ")>> objects. Two players take turns to remove one
      or more objects from a single pile, and whoever takes the last object wins.

      It is your move. How many of your possible moves force a win? (The answer may be 0.)
    hint: Which piles get smaller when you XOR them with the Nim-sum?
    answer: len(movable)
    as: integer
    range: [0, 7]
    verify: answer == len(nim_moves(sizes))
    mistakes:
      - value: 1
        when: total > 0
        why: Every pile with a 1 in the Nim-sum's leading column gives a winning move, not just the largest.
      - value: len(sizes)
        why: A pile gives a winning move only if XOR with the Nim-sum makes it smaller.
      - value: count(binary(total), "1")
        why: That counts the 1s in the Nim-sum. Count the piles that share its leading 1.
    solution: |
      A move wins if it leaves piles whose powers of 2 all pair off. The Nim-sum, in the last row, marks the columns with an
      odd number of 1s.

      <<table([[size] + list(binary(size, 4)) for size in sizes]
        + [[bold("Nim-sum")] + [bold(bit) for bit in binary(total, 4)]], ["Size", 8, 4, 2, 1])>>

      <% if total == 0 %>
      Every column already pairs off, and any move spoils that, so there are **0** winning moves.
      <% else %>
      A winning move must swap 0 and 1 in just the marked columns of one pile. That shrinks the pile
      only if it has a 1 in the column headed <<top>>. So there <<"is" if answer == 1 else "are">> **<<plural(answer, "winning move")>>**:
      cut <<join([text(size, " to ", xor(size, total)) for size in movable], last=" or ")>>.
      <% endif %>

  - id: every-winning-move
    level: 2
    tags: [paper]
    let:
      sizes: sorted(sample(range(3, 16), 3))
      total: xor(sizes)
      best(size): '[size - xor(size, total)] if xor(size, total) < size else []'
      # Two moves are offered in each pile, and every winning move is among them.
      offered: >-
        [[size, take] for size in sizes for take in sorted(best(size)
        + sample([other for other in range(1, size + 1) if other not in best(size)], 2 - len(best(size))))]
      says(i): text("Take ", offered[i][1], " from the pile of ", offered[i][0], ".")
      after(i): '[size - offered[i][1] if size == offered[i][0] else size for size in sizes]'
      why(i): text("It leaves ", after(i)[0], ", ", after(i)[1], " and ", after(i)[2], ", with Nim-sum ", xor(after(i)), ".")
    balance:
      by: len(nim_moves(sizes))
      over: [0, 1, 3]
    ask: |
      A game of Nim has piles of <<join(sizes, last=" and ")>> objects. Two players take turns to remove one
      or more objects from a single pile, and whoever takes the last object wins.

      It is your move. Tick every move below that forces a win.
    hint: Which piles get smaller when you XOR them with the Nim-sum?
    credit: each
    statements:
      - {says: <<says(0)>>, holds: xor(after(0)) == 0, why: <<why(0)>>}
      - {says: <<says(1)>>, holds: xor(after(1)) == 0, why: <<why(1)>>}
      - {says: <<says(2)>>, holds: xor(after(2)) == 0, why: <<why(2)>>}
      - {says: <<says(3)>>, holds: xor(after(3)) == 0, why: <<why(3)>>}
      - {says: <<says(4)>>, holds: xor(after(4)) == 0, why: <<why(4)>>}
      - {says: <<says(5)>>, holds: xor(after(5)) == 0, why: <<why(5)>>}
    verify: >-
      [offered[index(list("ABCDEF"), letter)] for letter in answer]
      == [[sizes[i], sizes[i] - left] for i, left in take_away_moves(sizes, [range(1, 16)] * 3)]
    solution: |
      A move wins if it leaves piles whose powers of 2 all pair off, which is a Nim-sum of 0. The last row marks the
      columns with an odd number of 1s.

      <<table([[size] + list(binary(size, 4)) for size in sizes]
        + [[bold("Nim-sum")] + [bold(bit) for bit in binary(total, 4)]], ["Size", 8, 4, 2, 1])>>

      <% if total == 0 %>
      Every column already pairs off, and any move spoils that, so **none** wins.
      <% else %>
      Swap 0 and 1 in the marked columns of one pile. That shrinks it only if it has a 1 in the column headed
      <<2**(len(binary(total)) - 1)>>, so cut **<<join([text(size, " to ", xor(size, total)) for size in sizes if best(size)], last=" or ")>>**.
      <% endif %>

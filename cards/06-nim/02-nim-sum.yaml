id: nim-sum
title: The Nim-sum
display: \text{losing position} \iff a_1 \oplus a_2 \oplus \cdots \oplus a_n = 0
symbols:
  a:
    latex: a_i
    means: the number of objects in pile $i$
  xor:
    latex: \oplus
    means: exclusive or (XOR), which adds in binary without carrying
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
      otherwise. Nothing carries.
  - id: find-move
    front: A Nim position has Nim-sum $X \ne 0$, and the last object wins. How do you find a winning move?
    back: Pick a pile $a$ with a 1 in the column of the leading 1 of $X$, and cut it down to $a \oplus X$.
  - id: two-piles
    front: Who wins Nim with two piles, when the last object wins?
    back: >-
      With equal piles the second player, by copying each move in the other pile. Otherwise the first
      player, by making them equal.
  - id: odd-count
    front: Why does a winning position of ordinary Nim have an odd number of winning moves?
    back: >-
      There is one for each pile with a 1 in the column of the Nim-sum's leading 1, and that column holds
      an odd number of 1s.
questions:
  - id: who-wins
    level: 1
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
            why: That is the OR of the sizes. In a Nim-sum two 1s in a column cancel.
          - value: sum(sizes) % 2
            why: The parity of the total settles only the units column.
        solution: |
          Write the sizes in binary. The Nim-sum has a 1 under each column with an odd number of 1s.

          <<table([[size] + list(binary(size, width)) for size in sizes]
            + [[bold("Nim-sum")] + [bold(bit) for bit in binary(total, width)]], ["Size"] + places)>>

          So $<<join(sizes, " ⊕ ")>> = <<total>>$.
      - id: winner
        ask: It is your move. Can you force a win?
        answer: nim_wins(sizes)
        verify: answer == any(many % 2 == 1 for many in ones)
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
          **Yes.** The Nim-sum is <<total>>, not 0. Cut the pile of <<sizes[nim_moves(sizes)[0][0]]>> to
          <<nim_moves(sizes)[0][1]>> to make it 0, and do likewise at every turn.
          <% endif %>

  - id: winning-move
    level: 2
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

      It is your move. Give a move that forces a win, as the pile's number and then how many you **take**
      ("9, 2" would take 2 from pile 9), or "impossible" if there is none.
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
      <<table([[i, size] + list(binary(size, width)) for i, size in enumerate(sizes, 1)]
        + [[bold("Nim-sum"), bold(total)] + [bold(bit) for bit in binary(total, width)]],
        ["Pile", "Size"] + places)>>

      <% if lost %>
      Every binary column is even, so the Nim-sum is already 0 and any move spoils it. A winning move is
      **impossible**.
      <% else %>
      The Nim-sum is <<total>>. To make it 0, turn a pile $a$ into $a \oplus <<total>>$. That is a cut only
      for a pile with a 1 in the column headed <<2**(len(binary(total)) - 1)>>:

      <% for pile, take in moves %>
      - $<<sizes[pile - 1]>> \oplus <<total>> = <<sizes[pile - 1] - take>>$, so **take <<take>> from pile <<pile>>**.
      <% endfor %>
      <% endif %>

  - id: count-moves
    level: 2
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
      <<table([[size] + list(binary(size, 4)) for size in sizes]
        + [[bold("Nim-sum")] + [bold(bit) for bit in binary(total, 4)]], ["Size", 8, 4, 2, 1])>>

      <% if total == 0 %>
      The Nim-sum is 0 and every move spoils that, so there are **0** winning moves.
      <% else %>
      The Nim-sum is <<total>>. A winning move turns a pile $a$ into $a \oplus <<total>>$, which is smaller
      only if $a$ has a 1 in the column headed <<top>>. That gives **<<plural(answer, "winning move")>>**:
      cut <<join([text(size, " to ", xor(size, total)) for size in movable], last=" or ")>>.
      <% endif %>

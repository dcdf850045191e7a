id: kayles
title: Kayles and games that split
display: >-
  \begin{gathered} g(n) = \operatorname{mex}\{g(a) \oplus g(b)\} \\ \text{over moves that leave rows } a, b \end{gathered}
prompt: >-
  A move knocks pins out of a row of $n$, and may split it into two rows. How do you find the row's Grundy value $g(n)$
  from those of shorter rows?
symbols:
  g:
    latex: g(n)
    means: the Grundy value of an unbroken row of $n$ pins, with $g(0) = 0$
teach:
  let:
    splits(n): '[[a, n - take - a] for take in [1, 2] if take <= n for a in range((n - take) // 2 + 1)]'
    g(n): mex([xor(g(a), g(b)) for a, b in splits(n)])
  verify:
    # The published values, from OEIS A002186.
    - '[g(n) for n in range(8)] == [0, 1, 2, 3, 1, 4, 3, 2]'
    - '[1, 0, 1] in octal_moves("0.77", [4, 3])'
  text: |
    In **Kayles**, pins stand in rows. A move knocks down one pin, or two that stand side by side. Gaps never close, and a player
    who cannot move loses. You face a row of 4 and a row of 3. What is your move?

    A single row is easy: knock out its middle pin or two, leaving equal halves, and then copy each move in the other half. For
    unequal rows we need Grundy values. Write $g(n)$ for the value of a row of $n$ pins.

    What is new is that a move inside a row splits it in two. No later move can touch both pieces, so they are two games side
    by side, and their value is the XOR of their own values.

    Work up from $g(0) = 0$, taking the mex each time: the least value that no move reaches.

    - A row of 1 can only be cleared, which leaves value 0. So $g(1) = <<g(1)>>$.
    - A row of 2 can leave 1 pin or none, with values 1 and 0. So $g(2) = <<g(2)>>$.
    - A row of 3 can leave a row of 2, a row of 1, or two rows of 1. The values are 2, 1 and $1 \oplus 1 = 0$, so $g(3) = <<g(3)>>$.

    A row of 4 has these moves.

    <<table([[text(a, " and ", b) if a else b, maths(g(a), r" \oplus ", g(b), " = ", xor(g(a), g(b))) if a else g(b)]
      for a, b in splits(4)], ["Rows left", "Value"])>>

    None reaches 1, so $g(4) = <<g(4)>>$. Your position has value $<<g(4)>> \oplus <<g(3)>> = <<xor(g(4), g(3))>>$. To make it 0, bring the row of 3 down to value <<g(4)>>:
    **knock two pins off its end**. Rows of 4 and 1 look unequal, but they lose for your opponent.

    In general, if a move leaves rows of $a$ and $b$ pins, either of which may be 0, then over all moves

    $$g(n) = \operatorname{mex}\{g(a) \oplus g(b)\}$$

    Rows of 5, 6 and 7 pins turn out to have the values <<join([g(n) for n in [5, 6, 7]], last=" and ")>>. The same method
    solves **Dawson's Kayles**, in which every move knocks down exactly two neighbours.
explain: |
  In **Kayles** a move knocks down one pin or two neighbouring pins. In **Dawson's Kayles** it knocks down
  exactly two neighbours. A player who cannot move loses.

  Gaps never close, so a move inside a row splits it into two independent games, whose values combine by
  XOR. A move at the end of a row leaves a second row of 0.
facts:
  - id: one-row
    front: >-
      In Kayles a move knocks down one pin or two neighbours, and the last move wins. How does the first
      player win from a single row?
    back: Knock down the middle pin or two, leaving equal rows, then copy each move in the other row.
  - id: split
    front: A move in an impartial game splits a row into independent rows of $a$ and $b$. What Grundy value does it reach?
    back: $g(a) \oplus g(b)$, which in general is neither $g(a + b)$ nor $g(a) + g(b)$.
questions:
  - id: after-a-move
    level: 1
    tags: [mental]
    let:
      a: integer(1, 5)
      b: integer(1, 7 - a)
      take: integer(1, 2)
      n: a + take + b
      g: octal_strip("0.77", 9)
      # Plays the rows out beside a Nim pile. They lose there exactly when the pile is their value.
      wins(rows, pile): >-
        any(not wins(sorted([x for x in rows[:i] + rows[i + 1:] + [left, size - down - left] if x > 0]), pile)
        for i, size in enumerate(rows) for down in [1, 2] for left in range((size - down) // 2 + 1))
        or any(not wins(rows, less) for less in range(pile))
    ask: |
      Two players take turns to knock down one pin or two neighbouring pins. Gaps never close, and a player who cannot move
      loses. Unbroken rows have these Grundy values.

      <<strip(g[1:], labels=range(1, 10), heads=["value", "pins"])>>

      From a row of <<n>> pins, numbered from one end, you knock down <% if take == 1 %>pin <<a + 1>><% else %>pins <<a + 1>> and <<a + 2>><% endif %>. What is the
      Grundy value of the position that you leave?
    hint: How many pins stand on each side of the gap?
    answer: xor(g[a], g[b])
    as: integer
    range: [0, 8]
    verify: not wins(sorted([a, b]), answer)
    mistakes:
      - value: g[a + b]
        why: That treats the pins left as one row. The gap splits them into two.
      - value: g[a] + g[b]
        when: xor(g[a], g[b]) != g[a] + g[b]
        why: The values of the two rows combine by XOR, not by ordinary addition.
      - value: xor(a, b)
        when: max(a, b) > 3
        why: That is the XOR of the lengths. It is the Grundy values that combine.
    solution: >-
      You leave rows of <<a>> and <<b>>, with values <<g[a]>> and <<g[b]>>. No move can touch both, so they act like two Nim piles of those
      sizes. Split the values into powers of 2 and cancel pairs: $<<g[a]>> \oplus <<g[b]>> = <<answer>>$.

  - id: winning-move
    level: 3
    tags: [paper]
    let:
      dawson: one_of([false, true])
      rows: sample(range(2, 12 if dawson else 10), integer(2, 3))
      code: '"0.07" if dawson else "0.77"'
      takes: '[2] if dawson else [1, 2]'
      n: max(rows)
      g: octal_strip(code, n)
      splits: list([a, n - take - a] for take in takes for a in range((n - take) // 2 + 1))
      reached: list(xor(g[a], g[b]) for a, b in splits)
      total: xor([value_of(size) for size in rows])
      before: '[0] + accumulate(rows)'
      # A move is [row from 0, pins left of it, pins right of it].
      legal: >-
        [[i, a, size - take - a] for i, size in enumerate(rows) for take in takes for a in range(size - take + 1)]
      winning: list([i, a, b] for i, a, b in legal if total > 0 and xor(g[a], g[b], value_of(rows[i])) == total)
      pins(move): range(before[move[0]] + move[1] + 1, before[move[0] + 1] - move[2] + 1)
      by_size: list([i, a, b] for i, a, b in legal if xor(a, b, rows[i]) == xor(rows))
      unsplit: list([i, a, b] for i, a, b in legal if a*b > 0 and xor(g[a + b], g[rows[i]]) == total)
      halving: list([i, a, b] for i, a, b in legal if a == b > 0)
      astray: list(move for move in legal if move not in winning + unsplit[:1] + by_size[:1] + halving[-1:])
      value_of(size): part("value") if size == n else g[size]
    require:
      - n >= 5
      - sum(rows) <= 20
    ask: |
      Pins stand in separate rows of <<join(rows, last=" and ")>>, numbered as shown. Two players take turns
      to knock down <<"exactly two neighbouring pins" if dawson else "one pin or two neighbouring pins">> in
      one row (<<"Dawson's Kayles" if dawson else "Kayles">>). Gaps never close, and a player who cannot
      move loses.

      <% for i, size in enumerate(rows) %>
      <<strip([""]*size, shape="pin", labels=range(before[i] + 1, before[i + 1] + 1),
        alt=text("A row of pins numbered ", before[i] + 1, " to ", before[i + 1], "."))>>

      <% endfor %>
      Single rows of 1 to <<n - 1>> pins have the Grundy values <<join(g[1:n], last=" and ")>>, in that order.
    parts:
      - id: value
        ask: What is the Grundy value of a single row of <<n>> pins?
        hint: List the pairs of rows that a move can leave. A pair's value is the XOR of its two values.
        answer: mex(reached)
        as: integer
        range: [0, 9]
        verify:
          - answer == octal_grundy(code, n)
          # The published values, from OEIS A002187 and A002186.
          - answer == ([0, 0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3] if dawson else [0, 1, 2, 3, 1, 4, 3, 2, 1, 4])[n]
        mistakes:
          - value: mex([g[n - take] for take in takes])
            why: That allows moves only at the end of the row. A move inside it splits the row in two.
          - value: n % 3
            when: not dawson
            why: The remainder on dividing by 3 is the value of a pile that cannot be split.
          - value: mex([g[a] + g[b] for a, b in splits])
            why: The values of the two rows left combine by XOR, not by ordinary addition.
          - value: max(reached) + 1
            why: Take the least value that is missing, not the largest plus one.
        solution: |
          List what each move can leave. Two rows are separate games, so their value is the XOR ($\oplus$) of their own values.

          <<table([[text(a, " and ", b) if a else b, maths(g[a], r" \oplus ", g[b], " = ", xor(g[a], g[b])) if a else g[b]]
            for a, b in splits], ["Rows left", "Value"])>>

          The row's value is the least of $0, 1, 2, \dots$ that no move reaches, which is **<<answer>>**.
      - id: move
        ask: >-
          It is your move, with <<"both" if len(rows) == 2 else "all the">> rows standing. Which move, if any,
          forces a win? A move names each pin that you knock down.
        instruction: Give one move, such as "31, 32" for two pins, or "impossible" if there is none.
        answer: pins(winning[0]) if winning else none
        as: set
        carry: true
        accept: sorted(response) in [pins(move) for move in winning]
        verify: sorted([i, a, b] for i, a, b in winning if a <= b) == octal_moves(code, rows)
        mistakes:
          - value: pins(unsplit[0])
            when: unsplit != []
            why: That treats the pins left in the row as one row. The gap splits them into two.
          - value: pins([move for move in by_size if move not in winning][0])
            when: any(move not in winning for move in by_size)
            why: That makes the XOR of the lengths 0. It is the XOR of the Grundy values that counts.
          - value: pins(halving[-1])
            when: halving != []
            why: Two equal halves cancel, but the other pins must cancel too.
          - value: pins(astray[0])
            when: len(astray) > 1
            why: After that move the XOR of the rows' values is not 0.
          - value: pins(astray[-1])
            when: astray != []
            why: After that move the XOR of the rows' values is not 0.
          - value: none
            why: The rows' values have XOR <<total>>, not 0, so there is a winning move.
        solution: |
          You win by leaving rows whose values have XOR 0. At present it is $<<join([g[size] for size in rows], " ⊕ ")>> = <<total>>$.
          <% if winning %>
          <% for i, a, b in winning[:1] %>
          To make it 0, one row's value must change to its XOR with <<total>>, so try each row in turn. The row of
          <<rows[i]>> must go from value <<g[rows[i]]>> to
          $<<g[rows[i]]>> \oplus <<total>> = <<xor(g[a], g[b])>>$. Knocking down
          **<<"pin" if len(answer) == 1 else "pins">> <<join(answer, " and ")>>** does so: it leaves
          <% if a > 0 %>
          rows of <<a>> and <<b>>, of value $<<g[a]>> \oplus <<g[b]>> = <<xor(g[a], g[b])>>$.
          <% elif b > 0 %>
          a row of <<b>>, of value <<g[b]>>.
          <% else %>
          nothing of that row.
          <% endif %>
          <% endfor %>
          <% else %>
          Every move changes one row's value and spoils that, so a winning move is **impossible**.
          <% endif %>

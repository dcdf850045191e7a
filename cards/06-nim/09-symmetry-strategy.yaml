id: symmetry-strategy
title: Winning by symmetry
teach:
  let:
    rows: 3
    columns: 4
    last: rows * columns
    centre: '[last / 2, last / 2 + 1]'
    played: '[1, 2]'
    reply: '[last + 1 - square for square in reversed(played)]'
    place(square): '[(square - 1) // columns, (square - 1) % columns]'
  verify:
    - centre in cram_moves(rows, columns)
    - reply in cram_moves(rows, columns, centre + played)
    - cram_moves(4, 4) == []
  text: |
    Two players take turns to lay equal coins on a round table, with no overlaps. A player who cannot move loses. Who wins?

    There are far too many positions to work backwards. But to win, you need only be sure of **always having a reply**. Go first,
    and lay a coin at the very centre. Then answer each coin with one directly opposite, as far from the centre.

    After each of your moves, the table looks the same after a **half turn**, a rotation by 180°. So wherever your opponent
    finds room, the opposite spot, its **image**, was free too. Their coin cannot cover its own image, because only a coin over the centre could, and the
    centre is taken. The table fills up in the end, and it is your opponent who is stuck.

    In **Cram**, players place dominoes on two neighbouring free squares of a board, and again a player who cannot move loses. Take a board of
    <<rows>> rows and <<columns>> columns. A half turn swaps the first square with the last, the second with the last but one, and so on: square $s$ with
    $<<last + 1>> - s$.

    <<grid([range(row*columns + 1, (row + 1)*columns + 1) for row in range(rows)], highlight=[place(square) for square in centre],
      outlines=[[place(a), place(b)] for a, b in [centre, played, reply]])>>

    Just one domino overlaps its own image: the one on <<join(centre, " and ")>>. The first player takes it and then copies, answering
    <<join(played, " and ")>> with <<join(reply, " and ")>>, for example.

    Other boards depend on whether each side is an odd or an even number of squares long.

    - **One side odd and one even.** There is always such a central domino, so the first player wins.
    - **Both sides even.** The centre is a corner of four squares, and no domino overlaps its image. The second player copies from the start, and wins.
    - **Both sides odd.** A domino on the central square overlaps its image without matching it, so the argument tells us nothing.

    Before you rely on copying, check two things: **the position that you leave is symmetric, and no move can block its own image.** A
    left-to-right reflection fails the second test, since a domino can lie on the mirror line.
explain: |
  Suppose that the game must end, and that a player who cannot move loses. If you can pair off the moves so that
  each move of your opponent's leaves its partner free, you always have a reply, and you win. Check that **no move overlaps
  its own partner**. If the only exception is a move that is its own partner, the first player makes it and
  then copies.

  In the domino game Cram, pair each domino with its image under a **half turn** of the board. With two
  even sides the second player wins. With one even side and one odd, the first player covers the two
  central squares and wins. With two odd sides the argument fails, and says nothing.
facts:
  - id: condition
    front: In a finite game where the last move wins, what must you check before relying on copying your opponent's moves by a symmetry?
    back: That the position you leave is symmetric, and that no move can block or overlap its own image.
  - id: cram
    front: >-
      Players take turns to place dominoes, either way round, on an empty board with at least one even
      side. The last move wins. Who wins?
    back: >-
      With both sides even, the second player, by half-turn copying. With one side odd, the first player,
      who covers the two central squares and then copies.
  - id: round-table
    front: >-
      Players take turns to lay equal coins on a round table, without overlap or overhang. At least one
      coin fits, and the last move wins. Who wins, and how?
    back: The first player, who lays a coin at the very centre and then answers each coin diametrically opposite.
questions:
  - id: empty-board
    level: 1
    tags: [mental]
    let:
      rows: integer(4, 10)
      columns: integer(4, 10)
      first_wins: (rows + columns) % 2 == 1
      # Pairs of neighbouring squares that a half turn swaps.
      central: >-
        [[row, column] for row in range(rows) for column in range(columns)
        if abs(rows - 1 - 2*row) + abs(columns - 1 - 2*column) == 1]
    require: rows * columns % 2 == 0
    balance:
      by: first_wins
      over: [false, true]
    ask: >-
      Two players take turns to place a domino on two free squares that share a side, across or down. The board has <<rows>> rows and
      <<columns>> columns, and starts empty. A player who cannot move loses. Who can force a win?
    hint: Look for a way to be sure that you always have a reply.
    answer: '"the first player" if first_wins else "the second player"'
    as: choice
    options: ["the first player", "the second player"]
    verify: len(central) == (2 if answer == "the first player" else 0)
    mistakes:
      - value: '"the second player"'
        when: first_wins
        why: The second player cannot copy the central domino, which is its own image.
      - value: '"the first player"'
        when: not first_wins
        why: No domino lies exactly at the centre, so the second player can copy every move.
    solution: |
      A player who can answer each domino with its image under a half turn of the board always has a move, and wins. That fails only if a domino
      overlaps its own image.

      <% if first_wins %>
      With one side odd and one even, just one does: the domino on the two central squares. **The first player** places it, and copies from then on.
      <% else %>
      With both sides even, the centre is a corner of four squares, and no domino overlaps its image. **The second player**
      copies from the start.
      <% endif %>

  - id: who-wins
    level: 2
    tags: [paper]
    let:
      rows: integer(3, 8)
      columns: integer(3, 8)
      last: rows*columns
      start: integer(1, last - 1)
      played: '[start, start + one_of([1, columns])]'
      image(domino): '[last + 1 - domino[1], last + 1 - domino[0]]'
      fits(domino): domino[1] <= last and (domino[1] - domino[0] == columns or domino[0] % columns != 0)
      first_wins: (rows + columns) % 2 == 1
      middle: (rows - 1) // 2 * columns + (columns + 1) // 2
      centre: '[middle, last + 1 - middle] if first_wins else []'
      # The dominoes that overlap their own image, and so cannot be copied.
      awkward: >-
        [[square, square + step] for square in range(1, last) for step in [1, columns]
        if last + 1 in [2*square, 2*square + step, 2*square + 2*step] and fits([square, square + step])]
      place(square): '[(square - 1) // columns, (square - 1) % columns]'
      across: sorted(row*columns + columns - column for row, column in [place(square) for square in played])
      board: list(range(row*columns + 1, (row + 1)*columns + 1) for row in range(rows))
    require:
      - last % 2 == 0
      - fits(played)
      - not any(square in centre for square in played)
    balance:
      by: first_wins
      over: [false, true]
    ask: |
      Two players take turns to place a domino on two free squares that share a side, across or down, on
      this empty board of <<rows>> rows and <<columns>> columns. A player who cannot move loses.

      <<grid(board, alt=text("A board of ", rows, " rows and ", columns, " columns, numbered 1 to ", last, " row by row from the top left."))>>

      One player can force a win by copying: answering every domino with its image under one fixed
      reflection or rotation of the board. (The first player would start copying after one opening move.)
    parts:
      - id: winner
        ask: Which player?
        hint: Can any domino overlap its own image under a half turn?
        answer: '"the first player" if first_wins else "the second player"'
        as: choice
        options: ["the first player", "the second player"]
        verify: len(awkward) == (1 if answer == "the first player" else 0)
        mistakes:
          - value: '"the first player" if last // 2 % 2 == 1 else "the second player"'
            why: The board need not fill up, so it does not matter whether the <<last // 2>> dominoes that would fill it are odd or even in number.
          - value: '"the first player"'
            why: With both sides even no domino is its own image, so the first player cannot take over the copying.
        solution: |
          A player who can always copy always has a move, and wins. Copying fails only if a domino overlaps its own image. Under a
          reflection, any domino across the mirror line does, so use a half turn of the board. It swaps square $s$ with $<<last + 1>> - s$.

          <% if first_wins %>
          With one side odd, exactly one domino overlaps its own image. **The first player** places that
          one, and from then on always has a reply.
          <% else %>
          With both sides even, no domino overlaps its own image, so **the second player** always has a reply.
          <% endif %>
      - id: opening
        ask: >-
          On which two squares, if any, can the first player open and then win by copying?
        instruction: Give their numbers, such as "91, 92", or "impossible" if there is no such opening.
        answer: centre or none
        as: set
        verify: awkward == ([answer] if answer else [])
        mistakes:
          - value: '[1, 2]'
            why: A corner domino leaves the board lopsided, so there is no symmetry to keep.
          - value: '[middle, middle + 1]'
            why: That domino is not its own image under a half turn.
          - value: '[middle, middle + columns]'
            why: That domino is not its own image under a half turn.
          - value: none
            why: The two central squares share a side, and covering them keeps the board symmetric.
        solution: |
          The opening must leave the board symmetric, so it must be its own image under the half turn.
          <% if first_wins %>
          The only such domino covers the central squares, **<<centre[0]>> and <<centre[1]>>**.
          <% else %>
          The centre of the board is a corner of four squares, so there is no such domino, and it is **impossible**.
          <% endif %>
      - id: reply
        ask: >-
          The winner follows the copying plan. The loser's first domino covers <<played[0]>> and
          <<played[1]>>. Which two squares does the plan cover in reply?
        instruction: Give their numbers.
        answer: image(played)
        as: set
        verify: >-
          [place(square) for square in reversed(answer)]
          == [[rows - 1 - row, columns - 1 - column] for row, column in [place(square) for square in played]]
        mistakes:
          - value: across
            when: not any(square in played for square in across)
            why: That mirrors left and right. It fails as a plan, since a domino on the middle line overlaps its own image.
          - value: list(last - square for square in reversed(played))
            when: played[1] < last and fits([last - played[1], last - played[0]])
            why: Opposite squares add up to <<last + 1>>, not <<last>>.
          - value: image(across)
            when: not any(square in played for square in image(across))
            why: That mirrors top and bottom. It fails as a plan, since a domino on the middle line overlaps its own image.
        solution: |
          The half turn gives $<<last + 1>> - <<played[1]>> = <<answer[0]>>$ and
          $<<last + 1>> - <<played[0]>> = <<answer[1]>>$.

          <<grid([[square if square in centre + played + answer else "" for square in row] for row in board],
            highlight=[place(square) for square in answer],
            outlines=[[place(a), place(b)] for a, b in [played, answer] + ([centre] if centre else [])],
            alt=text("The reply on ", answer, " lies opposite the domino on ", played, ", through the centre."))>>

  - id: winning-domino
    level: 2
    tags: [paper]
    let:
      shape: one_of([[4, 4], [4, 5], [5, 4], [3, 6], [6, 3]])
      rows: shape[0]
      columns: shape[1]
      last: rows*columns
      dominoes: >-
        [[square, square + 1] for square in range(1, last) if square % columns != 0]
        + [[square, square + columns] for square in range(1, last - columns + 1)]
      image(domino): '[last + 1 - domino[1], last + 1 - domino[0]]'
      centre: list(domino for domino in dominoes if sum(domino) == last + 1)
      earlier: one_of([domino for domino in dominoes if sum(domino) < last + 1])
      paired: centre + [earlier, image(earlier)]
      taken: flatten(paired)
      latest: one_of([domino for domino in dominoes if domino[0] not in taken and domino[1] not in taken])
      covered: taken + latest
      moves: cram_moves(rows, columns, covered)
      losing: list(d for d in dominoes if d[0] not in covered and d[1] not in covered and d not in moves)
      place(square): '[(square - 1) // columns, (square - 1) % columns]'
    require:
      - len(set(taken)) == len(taken)
      - len(losing) >= 3
    ask: |
      Two players take turns to place a domino on two free squares that share a side, across or down. A
      player who cannot move loses. The free squares are those that show a number.

      <<grid([["" if square in covered else square for square in range(row*columns + 1, (row + 1)*columns + 1)] for row in range(rows)],
        highlight=[place(square) for square in covered], outlines=[[place(a), place(b)] for a, b in paired + [latest]])>>

      It is your move. On which two squares can you place a domino to force a win?
    instruction: Give the numbers of one such pair, such as "91, 92".
    hint: Turn the board upside down. Which domino has no partner?
    answer: image(latest)
    as: set
    accept: sorted(response) in moves
    verify: answer in moves
    mistakes:
      - value: losing[0]
        why: Your opponent can then force a win, starting with <<join(cram_moves(rows, columns, covered + losing[0])[0], " and ")>>.
      - value: losing[len(losing) // 2]
        why: That does not restore the symmetry, and your opponent can then force a win.
      - value: losing[-1]
        why: That does not restore the symmetry, and your opponent can then force a win.
    solution: |
      Look for a symmetry that lets you copy, so that you always have a reply. A half turn of the board swaps square $s$ with
      $<<last + 1>> - s$. Every domino already placed has its image covered too, except the one on squares <<latest[0]>> and
      <<latest[1]>>. Cover that one's image, **<<answer[0]>> and <<answer[1]>>**.

      The board is then symmetric, and no free domino overlaps its own image, so you can answer every move
      with its half turn.
      <% if len(moves) > 1 %>
      A search of the game shows that a domino also wins
      <<join([text("on ", a, " and ", b) for a, b in moves if [a, b] != answer], last=", or ")>>.
      <% endif %>

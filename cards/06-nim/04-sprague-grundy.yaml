id: sprague-grundy
title: Sprague–Grundy numbers
display: >-
  \begin{gathered} g(x) = \operatorname{mex}\{g(y) : x \to y\} \\ g(G_1 + G_2) = g(G_1) \oplus g(G_2) \end{gathered}
prompt: >-
  How do you find the Grundy value of a position from the positions that its moves reach? And how do you find that of two
  games played side by side?
symbols:
  g:
    latex: g(x)
    means: the Grundy value of position $x$
  arrow:
    latex: x \to y
    means: a move leads from position $x$ to position $y$
  mex:
    latex: \operatorname{mex}
    means: the least of $0, 1, 2, \dots$ that is missing from a set
  both:
    latex: G_1 + G_2
    means: two games side by side, each move being made in exactly one of them
teach:
  let:
    takes: '[1, 3, 4]'
    g(size): mex([g(size - take) for take in takes if take <= size])
    first: 6
    second: 3
  verify:
    - all(take_away_moves([size, g(size)], [takes, range(1, 5)]) == [] for size in range(8))
    - take_away_moves([first, second], [takes, [1, 2, 3]]) == [[0, first - 1], [1, g(first)]]
  text: |
    There are two piles. From the first, of <<first>> objects, a move takes exactly <<join(takes, last=" or ")>>. From the second, of <<second>>, it takes
    any number, as in Nim. Each turn you move in one pile, and a player who cannot move loses. What is your move?

    We can solve Nim, so we look for a Nim pile that acts like the first pile. What marks out a Nim pile of 2 is that it can move to 0
    and to 1, but not to 2. So give a position the value 2 if it can move to values 0 and 1, but not to 2.

    In general, list the values of the positions that one move can reach, and take the least of 0, 1, 2, … that is missing.
    That number is the list's **mex** (minimum excluded), and it is the position's **Grundy value**, $g$. Work up from an
    empty pile, which has no moves and so has value 0. A pile of 4, for example, can move to 3, 1 or 0. Those have the values
    1, 1 and 0, and the least missing is 2.

    <<table([[size, [size - take for take in takes if take <= size], [g(size - take) for take in takes if take <= size], g(size)]
      for size in range(first + 1)], ["Pile", "Moves to", "Their values", maths("g")])>>

    A position of value <<g(first)>> can move to every smaller value, just as a Nim pile can. It may also move to a larger one, but that
    gains nothing. The larger value can itself move to every smaller one, so the opponent goes straight back to value
    <<g(first)>>. So the pile of <<first>> acts like a Nim pile of <<g(first)>>.

    The game is now Nim with piles of <<g(first)>> and <<second>>, whose Nim-sum is $<<g(first)>> \oplus <<second>> = <<xor(g(first), second)>>$. Make the two values equal:
    **take <<second - g(first)>> from the second pile**. Taking 1 from the first pile wins too, as it raises that pile's value to <<g(first - 1)>>.

    This is the **Sprague–Grundy theorem**. Write $x \to y$ if a move leads from position $x$ to position $y$, and
    $G_1 + G_2$ for two games side by side, called their **sum**. The braces below list the values $g(y)$ of all the
    positions that $x$ can move to.

    $$\begin{gathered} g(x) = \operatorname{mex}\{g(y) : x \to y\} \\ g(G_1 + G_2) = g(G_1) \oplus g(G_2) \end{gathered}$$

    The player about to move loses exactly when the value is 0. The theorem needs a game that must end, that is **impartial** (both
    players have the same moves), and in which a player who cannot move loses.
explain: |
  Suppose that a game is **impartial** (both players have the same moves), **finite** (it must end) and
  under **normal play** (a player who cannot move loses). Then a position $x$ can stand in for a Nim pile of
  $g(x)$ objects. It loses for the player to move exactly when $g(x) = 0$, and independent games combine by
  XOR, as Nim piles do.

  All three conditions matter. Grundy values do not settle misère play, or games that can go on for ever.
facts:
  - id: mex
    front: What are $\operatorname{mex}\{0, 1, 3\}$, $\operatorname{mex}\{1, 2\}$ and the mex of the empty set?
    back: 2, 0 and 0. The mex is the least of $0, 1, 2, \dots$ that is missing, not the maximum plus one.
  - id: conditions
    front: For which games does every position act like a single Nim pile (the Sprague–Grundy theorem)?
    back: >-
      Impartial games that must end, under normal play. It fails for misère play. Nim piles of 1 and 1 have value 0, as do
      piles of 2 and 2. Yet if the last move loses, the player to move wins from 1 and 1 but loses from 2 and 2.
  - id: sum
    front: >-
      Several finite impartial games lie side by side. Each move is made in exactly one, and a player who
      cannot move loses. When does the player to move lose?
    back: Exactly when the XOR of the games' Grundy values is 0.
  - id: raise
    front: In a sum of impartial games, must a winning move lower the Grundy value of the game it is made in?
    back: >-
      No. Any move that makes the XOR 0 wins, and it may raise a value. But if there is a winning move,
      there is one that lowers a value.
  - id: one-to-k
    front: A move takes from 1 to $k$ objects from a pile, and the last move wins. What is the Grundy value of $n$ objects?
    back: The remainder when $n$ is divided by $k + 1$. Other sets of moves need a table of mex values.
questions:
  - id: from-the-moves
    level: 1
    tags: [mental]
    let:
      reached: list(integer(0, 4) for move in range(integer(3, 5)))
      # Beside a Nim pile, a move wins if it matches that pile's size. The value is the size beside which the position loses.
      wins(pile): pile in reached or any(not wins(less) for less in range(pile))
    balance:
      by: mex(reached)
      over: [0, 1, 2, 3]
    ask: >-
      A position in a game has <<len(reached)>> possible moves. They lead to positions with the Grundy values
      <<join(reached, last=" and ")>>. What is the Grundy value of the position itself?
    hint: A Nim pile can move to every smaller size, but never to its own.
    answer: mex(reached)
    as: integer
    range: [0, 6]
    verify: not wins(answer)
    mistakes:
      - value: max(reached) + 1
        why: Take the least value that is missing, not the largest plus one.
      - value: xor(reached)
        when: answer > 0
        why: XOR combines games played side by side. These are choices within one game.
      - value: mex(reached + [0])
        when: answer == 0
        why: The values start from 0, and no move reaches 0.
    solution: >-
      A position of value $g$ acts like a Nim pile of $g$: it can move to every value below $g$, but not to $g$. So take the
      least of 0, 1, 2, … that no move reaches.
      <% if answer == 0 %>No move reaches 0, so the value is **0**, and the player to move loses.<% else %>The moves reach
      <<join(range(answer), last=" and ")>> but not <<answer>>, so the value is **<<answer>>**.<% endif %>

  - id: graph
    level: 1
    tags: [paper]
    let:
      names: list("ABCDEFG")
      sources: >-
        {names[i]: sorted(sample(names[max(0, i - 3):i], min(i, one_of([1, 2, 2])))) for i in range(2, 7)}
      arrows: >-
        {start: (["B"] if start == "A" else []) + [end for end in sources if start in sources[end]]
        for start in names}
      value: graph_grundy(arrows)
      longest(node): max([1 + longest(end) for end in arrows[node]], default=0)
      wins(node, pile): >-
        any(not wins(end, pile) for end in arrows[node]) or any(not wins(node, less) for less in range(pile))
    balance:
      by: value["A"]
      over: [0, 1, 2, 3]
    ask: |
      A single counter starts on node A of this graph. Two players take turns to move it along one arrow. A player who cannot move
      loses.

      <<graph(arrows)>>

      What is the Grundy value of node A?
    hint: A node with no arrow out has value 0. Work back from there to A.
    answer: value["A"]
    as: integer
    range: [0, 6]
    # A position has value v exactly when it loses alongside a Nim pile of v.
    verify: not wins("A", answer)
    mistakes:
      - value: longest("A")
        why: That is the length of the longest path from A.
      - value: len(arrows["A"])
        why: That counts the moves from A. What matters is which values they reach.
      - value: max(value[end] for end in arrows["A"]) + 1
        why: Take the least value that is missing, not the largest plus one.
    solution: |
      Work back from the end. A node's value is the least of $0, 1, 2, \dots$ that is missing from the values of the nodes
      it points to. So a node with no arrow out has value 0.

      <<table([[node, arrows[node], [value[end] for end in arrows[node]], value[node]] for node in reversed(names)],
        ["Node", "Points to", "Their values", "Value"])>>

      A has value **<<answer>>**. The player to move loses exactly when the value is 0, so from A that player <<"wins" if answer else "loses">>.

  - id: subtraction
    level: 2
    tags: [paper]
    let:
      takes: sorted(sample(range(1, 8), integer(2, 3)))
      n: integer(max(takes) + 5, 17)
      g(size): mex([g(size - take) for take in takes if take <= size])
      wins(size): any(not wins(size - take) for take in takes if take <= size)
      values: subtraction_strip(takes, n)
      reached: list(values[n - take] for take in takes)
      sizes: range(1, n + 1)
    balance:
      by: min(values[n], 2)
      over: [0, 1, 2]
    ask: |
      Two players take turns to remove exactly <<join(takes, last=" or ")>> objects from a single pile. A
      player who cannot move loses.
    parts:
      - id: losing
        ask: Which pile sizes from 1 to <<n>> lose for the player about to move?
        instruction: List them all, with commas.
        hint: Work up from 0. A size loses if no move from it reaches a losing size.
        answer: list(size for size in sizes if values[size] == 0)
        as: set
        verify: answer == [size for size in sizes if not wins(size)]
        mistakes:
          - value: list(size for size in sizes if size % (max(takes) + 1) == 0)
            why: Multiples of <<max(takes) + 1>> are the answer when every amount from 1 to <<max(takes)>> may be taken.
          - value: list(size for size in sizes if values[size] > 0)
            why: Those are the sizes that win for the player about to move.
          - value: list(size for size in sizes if values[size] == 0 and size >= takes[0])
            why: A pile too small for any move loses too.
          - value: list(size + 1 for size in range(n) if values[size] == 0)
            why: Each is one too high. The table starts from a pile of 0, not 1.
          - value: list(size for size in sizes if size % (takes[0] + takes[-1]) == 0)
            why: Pairing the smallest move with the largest does not find the losing sizes here. Work up from 0.
        solution: |
          Work up from a pile of 0, which loses. A size wins (W) if taking <<join(takes, last=" or ")>> can leave a losing size, and
          loses (L) otherwise. So each time you find a losing size, mark the sizes <<join(takes, last=" and ")>> above it as winning. The next
          unmarked size loses.

          <<strip(["W" if value else "L" for value in values], labels=range(n + 1), heads=["", "size"], highlight=[0] + answer)>>

          The losing sizes from 1 up are **<<answer>>**.
      - id: value
        ask: What is the Grundy value of a pile of <<n>>?
        answer: g(n)
        as: integer
        range: [0, 7]
        verify:
          - answer == subtraction_grundy(takes, n)
          - take_away_moves([n, answer], [takes, range(1, answer + 1)]) == []
        mistakes:
          - value: n % (max(takes) + 1)
            why: The remainder on dividing by <<max(takes) + 1>> works only when every amount from 1 to <<max(takes)>> may be taken.
          - value: max(reached) + 1
            why: Take the least value that is missing, not the largest plus one.
        solution: |
          Work up from 0 again. Each size's value is the least of $0, 1, 2, \dots$ that is missing from the values of the sizes it can move to.

          <<strip(values, labels=range(n + 1), heads=["value", "size"], highlight=[n])>>

          From <<n>> the moves reach <<join([n - take for take in takes], last=" and ")>>, with values <<join(reached, last=" and ")>>. The least
          value missing is **<<answer>>**.

  - id: sum-of-games
    level: 3
    tags: [paper]
    let:
      limited: >-
        sample([[1, 2], [1, 2, 3], [1, 3, 4], [1, 4], [2, 3], [1, 2, 4], [2, 3, 5], [1, 4, 5], [2, 5], [1, 2, 6]], 2)
      sizes: '[integer(6, 11), integer(6, 11), integer(1, 4)]'
      rules: limited + [range(1, sizes[2] + 1)]
      strips: list(subtraction_strip(rule, size) for rule, size in zip(rules, sizes))
      values: list(row[-1] for row in strips)
      total: xor(values)
      legal: list([i, take] for i, rule in enumerate(rules, 1) for take in rule)
      becomes(pile, take): strips[pile - 1][-1 - take]
      moves: list([i, take] for i, take in legal if becomes(i, take) == xor(values[i - 1], part("value")))
      searched: list([i + 1, sizes[i] - left] for i, left in take_away_moves(sizes, rules))
      by_size: list([i, take] for i, take in legal if sizes[i - 1] - take == xor(sizes[i - 1], xor(sizes)))
      to_zero: list([i, take] for i, take in legal if becomes(i, take) == 0 and [i, take] not in moves + by_size)
      astray: list(move for move in legal if move not in moves + by_size[:1] + to_zero[:1])
    ask: |
      Two players take turns to remove objects from exactly one of three piles, and each pile has its own
      rule. A player who cannot move loses. It is your move.

      <<table([[i + 1, sizes[i], join(rules[i], last=" or ") if i < 2 else "any number from 1 up"] for i in range(3)],
        ["Pile", "Objects", "A move takes"])>>
    parts:
      - id: value
        ask: What is the Grundy value of the whole position?
        hint: Make a table of Grundy values for each pile, then combine the three as you would Nim piles.
        answer: total
        as: integer
        range: [0, 31]
        verify: (answer == 0) == (searched == [])
        mistakes:
          - value: xor(sizes)
            why: That is the XOR of the sizes. With limited moves, a pile's value need not be its size.
          - value: sum(values)
            why: Grundy values combine by XOR, not by ordinary addition.
        solution: |
          Find each pile's Grundy value, working up from 0. A size's value is the least of $0, 1, 2, \dots$ that is missing from the
          values of the sizes it can move to.

          <% for i in range(2) %>
          <<strip(strips[i], labels=range(sizes[i] + 1), heads=["value", "size"], highlight=[sizes[i]], caption=text("Pile ", i + 1))>>

          <% endfor %>
          Pile 3 is ordinary Nim, so its value is its size. Each pile acts like a Nim pile of its value, so take the Nim-sum:
          $<<join(values, " ⊕ ")>> = <<total>>$.
      - id: move
        ask: >-
          Which move, if any, forces a win? A move names the pile and then how many you **take**: "9, 2" takes 2
          from pile 9.
        instruction: Give one move, or "impossible" if there is none.
        answer: moves[0] if moves else none
        as: list
        accept: response in moves
        verify: moves == sorted(searched)
        mistakes:
          - value: by_size[0]
            when: by_size != []
            why: That makes the XOR of the sizes 0. It is the XOR of the Grundy values that counts.
          - value: to_zero[0]
            when: to_zero != []
            why: That makes one pile's value 0, but not the XOR of all three.
          - value: astray[0]
            when: len(astray) > 1
            why: After that move the XOR of the Grundy values is not 0.
          - value: astray[-1]
            when: astray != []
            why: After that move the XOR of the Grundy values is not 0.
          - value: none
            why: The position's value is <<total>>, not 0, so there is a winning move.
        solution: |
          <% if moves %>
          You win by leaving a value of 0. For that, one pile's value must change to its XOR with <<total>>, so pile 1 would
          need the value <<xor(values[0], total)>>, or pile 2 the value <<xor(values[1], total)>>, or pile 3 the value
          <<xor(values[2], total)>>. Look for a move that reaches such a value:

          <% for pile, take in moves %>
          - **Take <<take>> from pile <<pile>>**, which <<"raises" if becomes(pile, take) > values[pile - 1] else "lowers">>
            its value from <<values[pile - 1]>> to <<becomes(pile, take)>>.
          <% endfor %>
          <% else %>
          You win only by leaving a value of 0. It is 0 already, and every move changes one pile's value, so a winning move is **impossible**.
          <% endif %>
      - id: count
        ask: How many of your possible moves force a win? (The answer may be 0.)
        answer: len(moves)
        as: integer
        range: [0, 7]
        verify: answer == len(searched)
        mistakes:
          - value: sum(becomes(pile, take) < values[pile - 1] for pile, take in moves)
            when: any(becomes(pile, take) > values[pile - 1] for pile, take in moves)
            why: A move that raises a pile's value wins too, if it makes the XOR 0.
        solution: |
          <% if moves %>
          A move wins if it takes pile 1 to value <<xor(values[0], total)>>, pile 2 to value <<xor(values[1], total)>> or
          pile 3 to value <<xor(values[2], total)>>.
          Of the <<len(legal)>> legal moves, **<<answer>>** <<"does" if answer == 1 else "do">> so.
          <% else %>
          From a value of 0 there are **0** winning moves.
          <% endif %>
    carry: true

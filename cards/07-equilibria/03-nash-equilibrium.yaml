id: nash-equilibrium
title: Nash equilibrium
display: >-
  \begin{aligned} &p\,b_{11} + (1-p)\,b_{21} \\ &= p\,b_{12} + (1-p)\,b_{22} \end{aligned}
symbols:
  p: {latex: p, means: the chance that the row player chooses the top row in a 2×2 game's mixed equilibrium}
  b: {latex: 'b_{ij}', means: the column player's payoff in that row and column}
prompt: >-
  In a 2×2 game, the column player gets $b_{ij}$ in row $i$ and column $j$. In an equilibrium in which both players mix, which equation fixes the chance $p$ that the row player picks row 1?
teach:
  let:
    R: '[[3, 0], [0, 2]]'
    C: '[[2, 0], [0, 3]]'
    p: 3/5
    q: 2/5
  verify:
    - nash_equilibria_2x2(R, C) == [[0, 0], [p, q], [1, 1]]
    - 3*p*q + 2*(1 - p)*(1 - q) == 3*q == 2*p
    - nash_equilibria_2x2([[3, 0], [5, 1]], [[3, 5], [0, 1]]) == [[0, 0]]
  text: |
    Rose and Colin must each choose the opera or the football, without talking. Both want to be together, but she prefers the opera and he the football. This game is not zero-sum, so each cell has two payoffs: hers, then his. She picks the row.

    <<table([["Opera", "3*, 2*", "0, 0"], ["Football", "0, 0", "2*, 3*"]], ["", "Opera", "Football"])>>

    A **best reply** is the choice that pays you most, given what the other does. The stars mark Rose's best reply in each column, and Colin's in each row. In a cell with two stars, neither gains by changing alone. Such a pair of
    choices is a **Nash equilibrium**. Here there are two, and they are called **pure**, since nobody chooses at random.

    There is also a **mixed** equilibrium, in which both do. Colin will leave his choice to chance only if both choices have the same expected payoff, for otherwise he would just take the better. Let Rose go to the opera with
    chance $p$. The opera then pays him $2p$ on average, and the football $3(1 - p)$. These are equal when $p = <<p>>$.

    Likewise, let Colin go to the opera with chance $q$. Rose expects $3q$ from the opera and $2(1 - q)$ from the football, which are equal when $q = <<q>>$. Each then expects only $<<3*q>>$, since they often miss each other.

    Notice that **her chances come from his payoffs**, and his from hers. In general, write $b_{ij}$ for Colin's payoff in row $i$ and column $j$. Rose's chance $p$ of row 1 must make his two columns equal:

    $$\begin{aligned} &p\,b_{11} + (1-p)\,b_{21} \\ &= p\,b_{12} + (1-p)\,b_{22} \end{aligned}$$

    An equilibrium is stable, but it need not be good. In the **prisoner's dilemma**, two suspects may each keep quiet
    or betray the other. A higher payoff means a lighter sentence.

    <<table([["Quiet", "3, 3", "0, 5*"], ["Betray", "5*, 0", "1*, 1*"]], ["", "Quiet", "Betray"])>>

    Betraying pays more whatever the other does, so it is called **strictly dominant**. A player with such a choice never mixes. The only equilibrium gives each 1, although both keeping quiet would give each 3.
explain: |
  In an equilibrium each player's choice is a best reply to the other's. A player will mix only between choices that
  pay them equally, so each player's mix is fixed by the **other's** payoffs. If neither player of a 2×2 game is ever
  tied between two replies to a row or column, it has one pure equilibrium, or one mixed, or two pure and one mixed.
facts:
  - id: definition
    front: What is a Nash equilibrium?
    back: A strategy for each player such that nobody gains by changing theirs alone. It need not be the best outcome for them jointly.
  - id: whose-payoffs
    front: In a 2×2 game's mixed equilibrium, whose payoffs fix your probabilities?
    back: The other player's. Your mix must leave them indifferent between their two choices.
questions:
  - id: would-anyone-switch
    level: 1
    tags: [mental]
    let:
      against: '[sample(range(6), 2) for j in range(2)]'
      R: zip(against[0], against[1])
      C: '[sample(range(6), 2) for i in range(2)]'
      rose_stays: R[0][0] > R[1][0]
      colin_stays: C[0][0] > C[0][1]
    balance: {by: rose_stays and colin_stays, over: [true, false]}
    ask: |
      Rose picks a row and Colin picks a column. Each cell shows her payoff and then his. Is Top with Left a Nash equilibrium?

      <<table([[["Top", "Bottom"][i]] + [text(R[i][j], ", ", C[i][j]) for j in range(2)] for i in range(2)], ["", "Left", "Right"])>>
    hint: Would either player gain by changing alone?
    answer: rose_stays and colin_stays
    verify: answer == ([1, 1] in nash_equilibria_2x2(R, C))
    mistakes:
      - value: true
        why: <<"Colin" if rose_stays else "Rose">> gains by changing alone, and one such player is enough to break it.
      - value: false
        why: Neither gains by changing alone. What they might gain by changing together does not count.
    solution: >-
      Let one player change while the other stays. By moving to Bottom, Rose would go from <<R[0][0]>> to <<R[1][0]>>. By moving to Right, Colin would go from <<C[0][0]>> to <<C[0][1]>>.
      <% if answer %>Neither gains, so it is an equilibrium.<% else %><<"Colin gains" if rose_stays else "Rose gains" if colin_stays else "Each gains">>, so it is not an equilibrium.<% endif %>
  - id: all-equilibria
    level: 2
    tags: [paper]
    let:
      # Drawn by columns for Rose and by rows for Colin, so that no two replies tie.
      against: '[sample(range(10), 2) for j in range(2)]'
      R: zip(against[0], against[1])
      C: '[sample(range(10), 2) for i in range(2)]'
      rows: '["Top", "Bottom"]'
      columns: '["Left", "Right"]'
      cells: product(range(2), repeat=2)
      rose_stays(i, j): R[i][j] > R[1 - i][j]
      colin_stays(i, j): C[i][j] > C[i][1 - j]
      pure: '[[i, j] for i, j in cells if rose_stays(i, j) and colin_stays(i, j)]'
      named(some): join([text(rows[i], "-", columns[j]) for i, j in some], " and ") or "no cell"
      levelling(x, y): (y[1] - y[0]) / (x[0] - x[1] + y[1] - y[0])
      mixes: len(pure) != 1
      p: levelling(C[0], C[1]) if mixes else none
      q: levelling(against[0], against[1]) if mixes else none
      found: nash_equilibria_2x2(R, C)
      marked(x, is_best): text(x, "*" if is_best else "")
    balance: {by: len(pure), over: [0, 1, 2]}
    ask: |
      Rose picks a row and Colin picks a column, at the same time. Each cell shows Rose's payoff and then Colin's, and
      each player wants their own expected payoff to be as high as possible.

      <<table([[rows[i]] + [text(R[i][j], ", ", C[i][j]) for j in range(2)] for i in range(2)], [""] + columns)>>
    parts:
      - id: pure
        ask: Which option lists all the pure Nash equilibria?
        hint: Mark Rose's better payoff in each column, and Colin's in each row.
        answer: named(pure)
        as: choice
        options: '[named([cell]) for cell in cells] + [named([[0, 0], [1, 1]]), named([[0, 1], [1, 0]]), named([])]'
        verify: pure == sorted([[1 - x, 1 - y] for x, y in found if x in [0, 1]])
        mistakes:
          - value: named([max([R[i][j] + C[i][j], [i, j]] for i, j in cells)[1]])
            why: That cell has the best total, but the test is whether either player gains by changing alone. Apply it to every cell.
        solution: |
          In an equilibrium neither player gains by changing alone. So star Rose's better payoff in each column, and Colin's in each row.

          <<table([[rows[i]] + [text(marked(R[i][j], rose_stays(i, j)), ", ", marked(C[i][j], colin_stays(i, j))) for j in range(2)] for i in range(2)], [""] + columns)>>

          A pure equilibrium is a cell with two stars: <<answer if pure else "there is none">>.
      - id: rose
        ask: In an equilibrium in which both players use both of their choices, with what probability does Rose play Top?
        instruction: &chance Give an exact fraction, or "impossible" if there is no such equilibrium.
        hint: Rose's mix must make Colin indifferent.
        answer: p
        as: fraction
        range: [0, 1]
        verify: '[x for x, y in found if 0 < x < 1] == ([answer] if mixes else [])'
        mistakes:
          - value: levelling(R[0], R[1])
            when: (R[0][0] - R[0][1]) * (R[1][0] - R[1][1]) < 0
            why: That uses Rose's own payoffs. Her mix must make Colin indifferent, so it comes from his.
          - value: 1 - p
            when: mixes
            why: That is the probability of Bottom.
          - value: none
            why: Each player's best reply depends on the other's choice, so there is a mixed equilibrium.
          - value: 1/2
            why: An even mix is an equilibrium only if it leaves both players indifferent.
        solution: |
          <% if mixes %>
          Colin will use both columns only if they have the same expected payoff for him. So Rose's probability $p$ of Top comes from his payoffs:

          $$\begin{aligned} &<<C[0][0]>> \cdot p + <<C[1][0]>> \cdot (1-p) \\ &= <<C[0][1]>> \cdot p + <<C[1][1]>> \cdot (1-p) \end{aligned}$$

          That gives $<<abs(C[0][0] - C[0][1] + C[1][1] - C[1][0])>> \cdot p = <<abs(C[1][1] - C[1][0])>>$, so $p = <<p>>$.
          <% elif rose_stays(0, 0) == rose_stays(0, 1) %>
          <<rows[pure[0][0]]>> pays Rose more whatever Colin does, so she never mixes. It is **impossible**.
          <% else %>
          <<columns[pure[0][1]]>> pays Colin more whatever Rose does, so he never mixes. It is **impossible**.
          <% endif %>
      - id: colin
        ask: In such an equilibrium, with what probability does Colin play Left?
        instruction: *chance
        answer: q
        as: fraction
        range: [0, 1]
        verify: '[y for x, y in found if 0 < y < 1] == ([answer] if mixes else [])'
        mistakes:
          - value: levelling([C[0][0], C[1][0]], [C[0][1], C[1][1]])
            when: (C[0][0] - C[1][0]) * (C[0][1] - C[1][1]) < 0
            why: That uses Colin's own payoffs. His mix must make Rose indifferent, so it comes from hers.
          - value: 1 - q
            when: mixes
            why: That is the probability of Right.
          - value: none
            why: Each player's best reply depends on the other's choice, so there is a mixed equilibrium.
          - value: 1/2
            why: An even mix is an equilibrium only if it leaves both players indifferent.
        solution: |
          <% if mixes %>
          Rose will use both rows only if they have the same expected payoff for her. So Colin's probability $q$ of Left comes from her payoffs:

          $$\begin{aligned} &<<R[0][0]>> \cdot q + <<R[0][1]>> \cdot (1-q) \\ &= <<R[1][0]>> \cdot q + <<R[1][1]>> \cdot (1-q) \end{aligned}$$

          That gives $<<abs(R[0][0] - R[1][0] + R[1][1] - R[0][1])>> \cdot q = <<abs(R[1][1] - R[0][1])>>$, so $q = <<q>>$.

          <<plot(lines={"Rose": [[0, int(rose_stays(0, 1))], [q, int(rose_stays(0, 1))], [q, int(rose_stays(0, 0))], [1, int(rose_stays(0, 0))]], "Colin": [[int(colin_stays(1, 0)), 0], [int(colin_stays(1, 0)), p], [int(colin_stays(0, 0)), p], [int(colin_stays(0, 0)), 1]]}, marks=[[y, x] for x, y in found], x_label="probability of Left", y_label="probability of Top", caption="Each line is one player's best reply to the other's probability. They meet at the equilibria")>>
          <% else %>
          One player has a choice that pays more whatever the other does, and the other has a single best reply to it. So <<named(pure)>> is the only equilibrium, and a mixed one is **impossible**.
          <% endif %>

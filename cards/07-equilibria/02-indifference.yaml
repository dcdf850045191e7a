id: indifference
title: Mixing in a zero-sum game
formula:
  - p = (d - c) / (a - b - c + d)
  - v = (a*d - b*c) / (a - b - c + d)
symbols:
  p: {latex: p, means: the chance with which the row player should choose the top row}
  v: {latex: v, means: 'the value to the row player, who maximises'}
  a: {latex: a, means: the top left payoff}
  b: {latex: b, means: the top right payoff}
  c: {latex: c, means: the bottom left payoff}
  d: {latex: d, means: the bottom right payoff}
prompt: >-
  A zero-sum game with no saddle point pays the row player $a$, $b$ in the top row and $c$, $d$ in the bottom row. With what chance $p$ should she play the top row, and what is the value $v$?
teach:
  let:
    a: -2
    b: 3
    c: 3
    d: -4
    best: solve(p)
    value: solve(v)
  verify:
    - best == zero_sum_mix([[a, b], [c, d]])[0] and value == zero_sum_value([[a, b], [c, d]])
    - 3 - 5*best == 7*best - 4 == value
    - max(a*best + b*(1 - best), c*best + d*(1 - best)) == value
  text: |
    Rose and Colin each show one finger or two, at the same time. If the total is odd, Colin pays Rose that many
    dollars. If it is even, she pays him that many. Is the game fair, so that neither gains on average?

    <<table([["Rose 1", a, b], ["Rose 2", c, d]], ["", "Colin 1", "Colin 2"])>>

    The entries add up to 0, so it looks fair. There is no saddle point, and whoever is predictable loses. So Rose should mix: let her show one finger with chance $p$, and two with chance $1 - p$.

    Her **expected payoff** is each payoff times its chance, added up. It depends on what Colin shows.

    - Against one finger it is $-2p + 3(1 - p) = 3 - 5p$.
    - Against two it is $3p - 4(1 - p) = 7p - 4$.

    <<plot(lines={"Colin 1": [[0, c], [1, a]], "Colin 2": [[0, d], [1, b]]}, marks=[[best, value]], x_label="chance that Rose shows 1", y_label="payoff")>>

    Suppose that Colin learns her $p$. He will choose whichever line is lower there. One line falls and the other rises, so the lower of the two is highest where they cross. There $3 - 5p = 7p - 4$,
    so $p = <<best>>$, and she expects $<<value>>$ of a dollar a game, whatever he does.

    Colin can reason in the same way. If he shows one finger with chance $<<best>>$, both of her rows pay $<<value>>$, so she can get no more. That is the value, and the game favours Rose.

    In a zero-sum game like this, the rule is to **mix so that your opponent's choices all do equally well**. He is then
    called **indifferent** between them, and has no weakness of yours to aim at.

    For any such game with two rows and two columns, called 2×2, let the top row be $a$, $b$ and the bottom row $c$,
    $d$, and play the top row with chance $p$. The columns pay the same when

    $$pa + (1-p)c = pb + (1-p)d.$$

    Collecting the terms in $p$ gives $p(a - b - c + d) = d - c$. Divide to get $p$, and put it back into either side for the value $v$:

    $$p = \frac{d - c}{a - b - c + d}$$

    $$v = \frac{ad - bc}{a - b - c + d}$$

    Look for a saddle point first. If there is one, just play its row, for these formulas may then be wrong. If Colin has more columns, draw a line for each, follow whichever is lowest, and take the highest point on that path.
explain: |
  In a 2×2 zero-sum game **with no saddle point**, mix so that both of the opponent's choices give the same expected
  payoff: $pa + (1-p)c = pb + (1-p)d$. Look for a saddle point first, since the formulas can be wrong if there is one.
  With more columns, draw each as a line in $p$, and find the $p$ at which the lowest line is highest.
facts:
  - id: saddle-first
    front: What must you check before you use the mixing formulas on a 2×2 zero-sum game?
    back: That it has no saddle point. With rows $(2, 3)$ and $(1, 5)$ the formula gives $7/3$, but the value is 2.
questions:
  - id: which-hand
    level: 1
    tags: [mental]
    let:
      prizes: sample([1, 2, 3, 4, 5, 10], 2)
      left: prizes[0]
      right: prizes[1]
    ask: >-
      Colin hides a coin in one hand, and you guess which. If you rightly guess left, he pays you <<money(left)>>. If you rightly guess right, he pays you <<money(right)>>. A wrong guess
      pays nothing. He knows the probability with which you guess left, but not the guess itself, and wants to pay as
      little as possible. With what probability should you guess left?
    hint: What does each hand cost him on average, if you guess left with chance $p$?
    answer: right / (left + right)
    as: fraction
    range: [0, 1]
    verify: answer == zero_sum_mix([[left, 0], [0, right]])[0]
    mistakes:
      - value: left / (left + right)
        why: That favours the larger prize, and he would simply use the other hand. Guess the smaller prize more often.
      - value: 1/2
        why: He would then always use the hand with the smaller prize.
      - value: int(left > right)
        why: If you always guess one hand, he uses the other and pays nothing.
    solution: >-
      Guess left with chance $p$. On average his left hand then costs him $<<left>> \cdot p$, and his right $<<right>> \cdot (1 - p)$. He will use the cheaper, and raising one cost lowers the other. So you do best
      when they are equal, at $p = <<right>>/(<<left>> + <<right>>) = <<answer>>$.
  - id: two-by-two
    level: 2
    tags: [paper]
    let:
      a: integer(-6, 9)
      b: integer(-6, 9)
      c: integer(-6, 9)
      d: integer(-6, 9)
      A: '[[a, b], [c, d]]'
      lower: max(min(a, b), min(c, d))
      upper: min(max(a, c), max(b, d))
      saddle: lower == upper
      spread: a - b - c + d
      secured(x): min(x*a + (1 - x)*c, x*b + (1 - x)*d)
      best: int(min(a, b) == lower) if saddle else (d - c) / spread
    require:
      - spread != 0
      # Otherwise a range of mixes would be right.
      - secured(abs(best - 1/100)) < secured(best)
    balance: {by: '"mixed" if not saddle and a > b else "crossed" if not saddle else "saddle"', over: '["mixed", "crossed", "saddle"]'}
    ask: |
      Rose picks a row and Colin picks a column, at the same time, and either may choose at random. Colin then pays
      Rose the entry (a negative entry means that she pays him). Each wants the most money on average.

      <<table([["Top", a, b], ["Bottom", c, d]], ["", "Left", "Right"])>>
    parts:
      - id: mix
        ask: With what probability, from 0 to 1, should Rose play Top to make her worst-case expected payoff as high as possible?
        hint: Look for a saddle point first. If there is none, make Colin's two columns pay the same.
        answer: best
        as: fraction
        range: [0, 1]
        verify: secured(answer) == zero_sum_value(A)
        mistakes:
          - value: 1/2
            why: Against an even mix, Colin can hold Rose to <<secured(1/2)>>.
          - value: int(min(a, b) == lower)
            why: Always playing the safer row secures only <<lower>>. Mixing does better.
          - value: (d - c) / spread
            when: saddle and 0 <= (d - c) / spread <= 1
            why: This game has a saddle point, so the mixing formula does not apply.
          - value: (d - b) / spread
            when: 0 <= (d - b) / spread <= 1
            why: That makes the rows pay the same, which is a condition on Colin's mix.
          - value: 1 - best
            why: That is the probability of Bottom.
        solution: |
          First see whether Rose needs to mix. Her rows' smallest entries are <<min(a, b)>> and <<min(c, d)>>, so she can be sure of <<lower>>. The columns' largest entries are <<max(a, c)>> and
          <<max(b, d)>>, so Colin can hold her to <<upper>>.
          <% if saddle %>
          These are equal, so there is a saddle point, and no mix can do better. She should always play <<"Top" if best == 1 else "Bottom">>, so the probability of Top is <<best>>.
          <% else %>
          These differ, so there is no saddle point. Let her play Top with probability $p$. Her expected payoff against each column is

          $$\begin{aligned} \text{Left:} &\quad <<a>> \cdot p + <<c>> \cdot (1-p) \\ \text{Right:} &\quad <<b>> \cdot p + <<d>> \cdot (1-p) \end{aligned}$$

          Her worst case is the lower of the two. One rises with $p$ and the other falls, so it is best where they are equal. That gives $<<abs(spread)>> \cdot p = <<abs(d - c)>>$, so $p = <<best>>$.
          <% endif %>

          <<plot(lines={"Left": [[0, c], [1, a]], "Right": [[0, d], [1, b]]}, marks=[[best, secured(best)]], x_label="probability of Top", y_label="payoff")>>
      - id: value
        ask: What is the value of the game to Rose, that is, that worst-case expected payoff?
        answer: secured(part("mix"))
        carry: true
        as: fraction
        range: [min(a, b, c, d), max(a, b, c, d)]
        verify: answer == zero_sum_value(A)
        mistakes:
          - value: (a + b + c + d) / 4
            why: That assumes that both players mix evenly.
          - value: lower
            why: That is what Rose secures without mixing.
          - value: (a*d - b*c) / spread
            when: saddle
            why: This game has a saddle point, so the mixing formula does not apply.
          - value: upper
            why: That is what Colin can hold Rose to without mixing.
        solution: |
          <% if saddle %>
          The value is the saddle point's entry, <<answer>>.
          <% else %>
          Against Rose's mix either column pays $<<a>> \cdot <<best>> + <<c>> \cdot <<1 - best>> = <<answer>>$. Colin holds her to
          the same by playing Left with probability <<(d - b) / spread>>.
          <% endif %>
  - id: envelope
    level: 3
    tags: [paper]
    let:
      top: sample(range(-5, 9), 3)
      bottom: sample(range(-5, 9), 3)
      names: '["Left", "Middle", "Right"]'
      pays(j, x): x*top[j] + (1 - x)*bottom[j]
      secured(x): min(pays(j, x) for j in range(3))
      slope(j): top[j] - bottom[j]
      crossings: >-
        [[(bottom[j] - bottom[i]) / (slope(i) - slope(j)), i, j] for i, j in combinations(range(3), 2) if slope(i) * slope(j) < 0]
      peak: max([secured(x), pays(i, x) == secured(x), x, i, j] for x, i, j in crossings if 0 < x < 1)[2:]
      best: peak[0]
      decoy: '[[x, pays(i, x)] for x, i, j in crossings if 0 < x < 1 and x != best]'
    require:
      - all(slope(j) != 0 for j in range(3))
      - max(min(top), min(bottom)) < min(max(pair) for pair in zip(top, bottom))
      - len(decoy) > 0
    ask: |
      Rose picks a row and Colin picks a column, at the same time, and either may choose at random. Colin then pays
      Rose the entry (a negative entry means that she pays him). Each wants the most money on average.

      <<table([["Top"] + top, ["Bottom"] + bottom], [""] + names)>>
    parts:
      - id: mix
        ask: With what probability, from 0 to 1, should Rose play Top to make her worst-case expected payoff as high as possible?
        hint: Sketch each column's expected payoff as a line in that probability. Colin will take the lowest line.
        answer: best
        as: fraction
        range: [0, 1]
        verify: answer == zero_sum_mix([top, bottom])[0]
        mistakes:
          - value: 1/2
            why: Against an even mix, Colin can hold Rose to <<secured(1/2)>>.
          - value: decoy[0][0]
            why: Two columns pay the same there, but Colin would choose the third.
          - value: 1 - best
            why: That is the probability of Bottom.
        solution: |
          Let Rose play Top with probability $p$. Her expected payoff against a column is then a straight line, from its Bottom entry at $p = 0$ to its Top entry at $p = 1$. Her worst
          case is whichever line is lowest.

          <<plot(lines={names[j]: [[0, bottom[j]], [1, top[j]]] for j in range(3)}, marks=[[best, secured(best)]], x_label="probability of Top", y_label="payoff")>>

          That worst case is highest where <<names[peak[1]]>> meets <<names[peak[2]]>>:

          $$\begin{aligned} &<<top[peak[1]]>> \cdot p + <<bottom[peak[1]]>> \cdot (1-p) \\ &= <<top[peak[2]]>> \cdot p + <<bottom[peak[2]]>> \cdot (1-p) \end{aligned}$$

          That gives $<<abs(slope(peak[1]) - slope(peak[2]))>> \cdot p = <<abs(bottom[peak[1]] - bottom[peak[2]])>>$, so $p = <<best>>$.
      - id: value
        ask: What is the value of the game to Rose, that is, that worst-case expected payoff?
        answer: secured(part("mix"))
        carry: true
        as: fraction
        range: [min(top + bottom), max(top + bottom)]
        verify: answer == zero_sum_value([top, bottom])
        mistakes:
          - value: max(min(top), min(bottom))
            why: That is what Rose secures without mixing.
          - value: decoy[0][1]
            why: Two columns meet at that payoff, but the third is lower there.
          - value: mean(top + bottom)
            why: That assumes that both players mix evenly.
        solution: >-
          At $p = <<best>>$ the columns pay <<join([pays(j, best) for j in range(3)], last=" and ")>>. Colin takes the lowest, <<answer>>.

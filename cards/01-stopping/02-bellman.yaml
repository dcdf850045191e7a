id: bellman
title: The Bellman equation
prompt: At each step of a game you may stop and take a payout, or pay a fee to go on to a random next state. What equation gives the value of a state under best play?
display: 'V(s) = \max\big(\text{stop}(s),\ \mathbb{E}[V(s'')] - c\big)'
symbols:
  value:
    latex: V(s)
    means: the expected payout from state $s$, less fees to come, under best play
  stop:
    latex: \text{stop}(s)
    means: the payout for stopping there
  next:
    latex: s'
    means: the random state that follows if you go on
  fee:
    latex: c
    means: the fee for going on
teach:
  let:
    faces: range(1, 7)
    V(n): mean(faces) if n == 1 else mean([max(x, V(n - 1)) for x in faces])
    with_fee: mean([max(x, V(1) - 1) for x in faces])
  verify:
    - all([V(n) == reroll_value(6, n) for n in [1, 2, 3]])
    - with_fee == reroll_value(6, 2, 1)
    - 3 < V(1) < 4 < V(2) < 5
    # The plan as the text states it, played on every sequence of three rolls.
    - V(3) == mean([a if a >= 5 else b if b >= 4 else c for a, b, c in product(faces, repeat=3)])
  text: |
    You may roll a fair six-sided die up to three times. After any roll you may stop and be paid that face in dollars.
    You cannot go back to an earlier face. What is the game worth?

    The first decision is hard, because it depends on what you will do later. So start at the end, where there is
    nothing to decide.

    **One roll left.** You must keep it, so its expected value is the mean face, <<decimal(V(1), 1)>>.

    **Two rolls left.** You roll and look. You can keep the face, or give it up for a last roll worth <<decimal(V(1), 1)>>.
    What you expect from going on is called the **continuation value**. Keep a face that beats it (4, 5 or 6, shaded below) and
    re-roll the rest. Each face is then worth the larger of itself and <<decimal(V(1), 1)>>:

    <<strip([x if x > V(1) else decimal(V(1), 1) for x in faces], labels=faces, heads=["value", "face"], highlight=[3, 4, 5])>>

    The average of these six values is <<decimal(V(2))>>. That is the value of two rolls.

    **Three rolls left.** Giving up the first roll leaves you the two-roll game, so the continuation value is
    <<decimal(V(2))>>. A 4 is not good enough here:

    <<strip([x if x > V(2) else decimal(V(2)) for x in faces], labels=faces, heads=["value", "face"], highlight=[4, 5])>>

    These average $<<V(3)>>$, so the game is worth about <<money(V(3))>>. The plan is to keep 5 or more on the first roll, and 4 or
    more on the second. The lowest face that you keep is your **threshold**. Solving the last step first and working
    back is called **backward induction**.

    A fee for re-rolling comes off the continuation value. With two rolls and a \$1 fee, going on is worth
    <<decimal(V(1) - 1, 1)>>, so you keep a 3 as well. A 1 and a 2 are each worth <<decimal(V(1) - 1, 1)>>, and the six values average $<<with_fee>>$. Fees that you have already paid
    are **sunk**: they are gone whatever you do next, so they never affect a decision.

    Every step made the same comparison. Call your situation the **state**, $s$: here, the face showing and the number
    of rolls left. Let $V(s)$ be its value under best play, and $\text{stop}(s)$ what stopping pays. Going on costs a fee $c$
    and leads to a random next state $s'$, whose average value is $\mathbb{E}[V(s')]$. You choose the larger, written $\max$:
    $$V(s) = \max\big(\text{stop}(s),\ \mathbb{E}[V(s')] - c\big)$$
    This is the **Bellman equation**.
explain: >-
  Take the larger of the payout for stopping and the continuation value: the expected value of the next state, less
  the fee. Where you must stop, $V = \text{stop}$; start there and work backwards. This assumes that you maximise the
  expected payout, that later money is worth as much as money now, and that the state holds all that bears on the future.
facts:
  - id: hold-or-continue
    front: In a game that you may stop at will and that has a last step, what is a position worth, and in what order do you find the values?
    back: >-
      The greater of what you hold and the continuation value, which is what you expect from going on. Find the values
      by backward induction: the last decision first, then the one before it.
  - id: price
    front: You know the value $V(s)$ of every state of a stopping game that opens with a roll. What is the game's fair price?
    back: The average of $V$ over the first roll, not its value at any one face.
  - id: threshold
    front: A die pays its last face. The rolls still to come are worth $V$, and re-rolling costs $c$. Which faces do you keep?
    back: Those above $V - c$; a face equal to it is a tie. Fees already paid play no part.
  - id: six-faces
    front: A fair six-sided die pays its last face, and re-rolls are free. What is it worth with at most one, two and three rolls?
    back: $7/2$, $17/4$ and $14/3$.
questions:
  - id: one-reroll
    level: 1
    tags: [interview, mental]
    let:
      sides: one_of([4, 6, 8, 12, 20])
      rate: one_of([1, 2, 4, 10, 100])
      middle: (sides + 1) / 2
      kept_mean: (sides / 2 + 1 + sides) / 2
      points: (middle + kept_mean) / 2
    require: is_integer(rate * points)
    ask: |
      You roll a fair die with faces 1 to <<sides>>. You may keep the face, or re-roll once, free, and keep the second face.
      You are paid <<money(rate)>> for each point on the face that you keep. With best play, what is your expected payout in dollars?
    hint: What does the second roll give on average? Keep a first face that beats it.
    answer: rate * points
    as: fraction
    range: [rate, rate * sides]
    verify: answer == rate * reroll_value(sides, 2)
    mistakes:
      - value: rate * middle
        why: That is the value of one roll. The choice to re-roll a low face adds to it.
      - value: rate * kept_mean
        why: That averages only the first faces that you keep. Half the time you re-roll.
    solution: |
      Start at the end. The second roll must be kept, so it is worth the mean face, <<decimal(middle, 1)>>. That is the continuation
      value: keep a first face above it, and re-roll one below it.

      Half the time you keep a face from <<sides / 2 + 1>> to <<sides>>, and those average <<1.0 * kept_mean>>. The other half of the time you re-roll:
      $$\frac{<<1.0 * kept_mean>> + <<1.0 * middle>>}{2} = <<1.0 * points>>$$
      At <<money(rate)>> a point, that is <<money(answer)>>.

  - id: keep-or-roll
    level: 1
    tags: [paper]
    let:
      sides: one_of([6, 8, 10, 12, 20])
      left: integer(1, 2)
      fee: integer(0, sides // 4)
      used: integer(0, 2) if fee > 0 else 0
      V(n): (sides + 1) / 2 if n == 1 else mean([max(x, V(n - 1) - fee) for x in range(1, sides + 1)])
      bar: V(left) - fee
      face: floor(bar) + integer(-1, 2)
      best: ("keep" if face > bar else "re-roll")
    require: [face >= 1, face != bar]
    balance:
      by: best
      over: ["keep", "re-roll"]
    ask: |
      You have just rolled <<face>> on a fair die with faces 1 to <<sides>>. When you stop, you are paid the last face
      rolled, in dollars. You have <<plural(left, "re-roll")>> left,
      <% if fee == 0 %>
      free of charge.
      <% else %>
      at <<money(fee)>><<" each" if left > 1 else "">>.
      <% endif %>
      <% if used > 0 %>
      You have already spent <<money(used * fee)>> on re-rolling.
      <% endif %>
      To maximise your expected profit, should you keep the <<face>> or re-roll?
    hint: Price the rolls still to come, then take off what it costs to reach them.
    answer: best
    as: choice
    options: ["keep", "re-roll"]
    verify: (answer == "keep") == (face + fee > reroll_value(sides, left, fee))
    mistakes:
      - value: ("keep" if face > (sides + 1) / 2 else "re-roll")
        why: Compare the face with the continuation value, <<bar>>, not with the mean face.
      - value: ("keep" if face > V(left) else "re-roll")
        when: fee > 0
        why: The re-roll costs <<money(fee)>>, which comes off the continuation value.
      - value: ("keep" if face > bar - used * fee else "re-roll")
        when: used * fee > 0
        why: The <<money(used * fee)>> already spent is gone whichever you choose.
      - value: ("keep" if face - used * fee > bar else "re-roll")
        when: used * fee > 0
        why: The <<money(used * fee)>> already spent is gone whichever you choose.
    solution: |
      Compare your face with the continuation value: what you expect if you re-roll and then play well. Work it out from
      the end. A last roll must be kept, so it is worth the mean face, <<V(1)>>.
      <% if left == 2 %>

      On the roll before that, going on is worth <<V(1) - fee>><<" after the fee" if fee > 0 else "">>. You would keep
      <<ceil(V(1) - fee)>> or more, and those faces add up to <<sum(range(ceil(V(1) - fee), sides + 1))>>. Any lower face is worth
      <<V(1) - fee>>, since you would re-roll it. Averaging over all the faces, two rolls are worth
      $$\frac{<<ceil(V(1) - fee) - 1>> \times <<V(1) - fee>> + <<sum(range(ceil(V(1) - fee), sides + 1))>>}{<<sides>>} = <<V(2)>>.$$
      <% endif %>

      <% if fee > 0 %>
      Take off the <<money(fee)>> that re-rolling costs now, and the continuation value is <<bar>>.
      <% else %>
      Re-rolling is free, so that is the continuation value.
      <% endif %>
      <% if used > 0 %>
      What you spent earlier is gone either way.
      <% endif %>
      The <<money(face)>> that you hold is <<"more" if face > bar else "less">> than <<money(bar)>>, so **<<answer>>**.

      <<strip(range(1, sides + 1), highlight=range(ceil(bar) - 1, sides), caption="Keep the shaded faces")>>

  - id: reroll-value
    level: 2
    tags: [interview, paper]
    let:
      sides: one_of([4, 5, 6, 7, 8, 9, 10, 12, 16, 20])
      rolls: integer(2, 4)
      fee: one_of([0, 1/2, 1, 2, 3])
      faces: range(1, sides + 1)
      V(n): (sides + 1) / 2 if n == 1 else mean([max(x, V(n - 1) - fee) for x in faces])
      lowest(n): ceil(V(n - 1) - fee)
      kept(n): sum(range(lowest(n), sides + 1))
      one_threshold(n): >-
        V(1) if n == 1 else ((lowest(2) - 1) * (one_threshold(n - 1) - fee) + kept(2)) / sides
    require: [V(1) - fee > 1, denominator(V(rolls)) <= 250]
    ask: |
      A fair die has faces 1 to <<sides>>, and you may roll it <<"once or twice" if rolls == 2 else text("up to ", rolls, " times in all")>>. After each roll you may stop,
      and you are paid the last face rolled, in dollars.
      <% if fee == 0 %>
      Every roll is free.
      <% else %>
      The first roll is free and <<"the second" if rolls == 2 else "each later roll">> costs <<money(fee)>>.
      <% endif %>
      With best play, what is your expected profit in dollars?
    hint: Start with the last roll, which you must keep, and work backwards.
    answer: V(rolls)
    as: fraction
    range: [1, sides]
    verify:
      - answer == reroll_value(sides, rolls, fee)
      # Played forwards: the chance of reaching each roll, times what that roll pays and costs.
      - >-
        answer == fee + sum([
          prod([(lowest(m) - 1) / sides for m in range(n + 1, rolls + 1)])
          * ((kept(n) if n > 1 else sum(faces)) / sides - fee)
          for n in range(1, rolls + 1)])
    mistakes:
      - value: sides - sum([x**rolls for x in range(sides)]) / sides**rolls
        why: That is the mean of the best of <<rolls>> free rolls. You cannot go back to a face that you passed up.
      - value: one_threshold(rolls)
        when: lowest(rolls) > lowest(2)
        why: The threshold is not the same throughout. With more rolls to come, be choosier.
      - value: V(rolls - 1)
        why: That is the value with one roll fewer.
      - value: V(rolls + 1)
        why: That is the value with <<plural(rolls, "re-roll")>>. The first roll counts as one of the <<rolls>>.
      - value: reroll_value(sides, rolls)
        why: That leaves out the fees.
    solution: |
      Work backwards from the last roll. Let $V_n$ be the expected profit from $n$ rolls, before you see the first of them.
      A last roll must be kept, so $V_1$ is the mean face, <<V(1)>>.

      On an earlier roll, keep any face that is at least the continuation value: the value of the rolls that
      remain<<", less the fee" if fee > 0 else "">>. Then average over the faces, counting a kept face as itself and any other as the continuation value.
      <% for n in range(2, rolls + 1) %>

      **With <<n>> rolls,** the continuation value is
      <<maths(V(n - 1), " - ", fee, " = ", V(n - 1) - fee) if fee > 0 else maths("V_", n - 1, " = ", V(n - 1))>>.
      <% if lowest(n) < sides %>
      Keep <<lowest(n)>> to <<sides>>, which add up to <<kept(n)>>, and re-roll the other <<"face" if lowest(n) == 2 else text(lowest(n) - 1, " faces")>>:
      <% else %>
      Keep only the <<sides>>, and re-roll the other <<sides - 1>> faces:
      <% endif %>
      $$V_{<<n>>} = \frac{<<lowest(n) - 1>> \times <<V(n - 1) - fee>> + <<kept(n)>>}{<<sides>>} = <<V(n)>>$$
      <% endfor %>

  - id: reroll-formula
    level: 2
    tags: [interview, paper]
    unknowns: n
    let:
      fee: integer(0, 3)
      rate: one_of([1, 2, 4, 8])
      cost: rate * fee
      middle: (n + 1) / 2
      rerolled: n / 2 - fee
      points: expand(middle + rerolled**2 / (2*n))
    ask: |
      A fair die has faces 1 to $n$, where $n$ is even<% if fee > 0 %> and greater than <<2 * fee>><% endif %>. You roll it once, free. You may keep the face, or
      <<text("pay ", money(cost), " to re-roll once") if fee > 0 else "re-roll once, also free,">> and keep the second face. You are paid <<money(rate)>> for each point on
      the face that you keep. With best play, what is your expected profit in dollars?
    hint: Find the continuation value. How many faces lie below it, and how much does re-rolling gain on each?
    answer: expand(rate * points)
    as: expression
    verify: all([at(answer, n=sides) == rate * reroll_value(sides, 2, fee) for sides in [8, 10, 12, 20, 100]])
    mistakes:
      - value: expand(rate * middle)
        why: That is the value of one roll. The choice to re-roll a low face adds to it.
      - value: expand(rate * (5*n + 4) / 8)
        when: fee > 0
        why: That leaves out the fee.
      - value: expand(rate * (5*n + 4) / 8 - cost / 2)
        when: fee > 0
        why: That re-rolls the whole lower half of the faces. With a fee, fewer are worth re-rolling.
      - value: expand(rate * (rerolled + 1 + n) / 2)
        why: That averages only the first faces that you keep. The rest of the time you re-roll.
    solution: |
      Count in points<% if fee > 0 and rate > 1 %>, so that the fee is <<plural(fee, "point")>><% endif %>. If you never re-roll, you get the mean face, $(n + 1)/2$. Now find what the choice adds.

      The continuation value is the mean face<<", less the fee" if fee > 0 else "">>. That is $m + \frac{1}{2}$, where $m$ is the whole number $<<rerolled>>$. So you re-roll the faces 1 to $m$.

      Re-rolling gains $\frac{1}{2}$ on the face $m$, and one more on each lower face, up to $m - \frac{1}{2}$ on a 1. These $m$ gains average $m/2$, so they
      add up to $m^2/2$. Each face has chance $1/n$, so the game's value in points is
      $$\begin{aligned} & \frac{n + 1}{2} + \frac{1}{2n}\left(<<rerolled>>\right)^2 \\ &= <<points>>. \end{aligned}$$
      <% if rate > 1 %>
      At <<money(rate)>> a point, that is $<<answer>>$ dollars.
      <% endif %>

  - id: option-price
    level: 2
    tags: [interview, paper]
    let:
      sides: one_of([4, 5, 6, 7, 8, 9, 10, 12, 16, 20])
      rolls: integer(1, 3)
      rate: one_of([1, 2, 5, 10, 20])
      V(n): (sides + 1) / 2 if n == 1 else mean([max(x, V(n - 1)) for x in range(1, sides + 1)])
      below(n): ceil(V(n)) - 1
      # The extra roll adds to a face what it exceeds the old game by.
      excess: sum([x - V(rolls) for x in range(below(rolls) + 1, sides + 1)])
    require: denominator(V(rolls + 1)) <= 250
    ask: |
      A game uses a fair die with faces 1 to <<sides>>, and pays <<money(rate)>> for each point on the last face rolled.
      <% if rolls == 1 %>
      You get one roll. Before it, you may buy the right to roll a second time if you do not like the first face.
      <% else %>
      You get up to <<rolls>> free rolls and may stop after any of them. Before the first, you may pay to raise
      the limit to <<rolls + 1>> rolls.
      <% endif %>
      You pay whether or not you use the extra roll. With best play, at what price, in dollars, does buying it
      leave your expected profit unchanged?
    hint: Price the game with the extra roll and without it.
    answer: rate * excess / sides
    as: fraction
    range: [0, rate * sides]
    verify: answer == rate * (reroll_value(sides, rolls + 1) - reroll_value(sides, rolls))
    mistakes:
      - value: rate * V(rolls + 1)
        why: That is the whole game with the extra roll. You already own the game without it.
      - value: rate * (V(1) - 1)
        why: That is the most you would pay for a last re-roll after seeing a 1. Here you pay before you see anything.
      - value: answer * sides / below(1)
        when: rolls == 1
        why: That is the gain on the occasions when you re-roll. You pay on the other occasions too.
      - value: rate * (V(rolls + 1) - V(1))
        when: rolls > 1
        why: That is the value of all the re-rolls together, not of the extra one.
      - value: rate * sum([(x / sides)**rolls * (1 - x / sides) for x in range(sides)])
        why: That is the gain if the best face were paid. You are paid the last.
    solution: |
      The extra roll is worth what it adds to the game, so value the game with it and without it.

      Let $V_n$ be the expected last face with up to $n$ rolls. One roll gives the mean face, so $V_1 = <<V(1)>>$. With one roll
      more, $V_n$ is the continuation value: you re-roll a first face below it, and keep the rest. So to find the next value, count
      each re-rolled face as $V_n$, add the kept faces, and divide by <<sides>>.
      <% for n in range(1, rolls + 1) %>

      With <<n + 1>> rolls, keep <<below(n) + 1>><<" or more" if below(n) + 1 < sides else " only">>:
      $$V_{<<n + 1>>} = \frac{<<below(n)>> \times <<V(n)>> + <<sum(range(below(n) + 1, sides + 1))>>}{<<sides>>} = <<V(n + 1)>>$$
      <% endfor %>

      The extra roll adds $<<V(rolls + 1)>> - <<V(rolls)>> = <<V(rolls + 1) - V(rolls)>>$ to the expected face.
      At <<money(rate)>> a point, its price in dollars is <<answer>>.

  - id: take-or-roll
    level: 3
    tags: [interview, paper]
    let:
      sides: one_of([3, 4, 5, 6, 7, 8, 9, 10, 12, 20])
      turns: integer(3, 6)
      face: integer(1, sides // 2 + 1)
      # The value of spending the first of t turns on a roll.
      R(t): 0 if t == 1 else mean([max((t - 1) * x, R(t - 1)) for x in range(1, sides + 1)])
      lowest(t): max(1, ceil(R(t) / t))
      holding_out(t, bar): >-
        0 if t == 1 else
        ((t - 1) * sum(range(bar, sides + 1)) + (bar - 1) * holding_out(t - 1, bar)) / sides
    require: [denominator(R(turns)) <= 220, R(turns) != turns * face]
    ask: |
      A fair die with faces 1 to <<sides>> lies on the table showing <<face>>. You have <<turns>> turns. On each turn you
      do one of two things: collect the face that shows, in dollars, leaving the die as it is; or roll the die and
      collect nothing that turn. With best play, how many dollars do you expect to collect in all?
    hint: A face worth collecting now is worth collecting on every later turn.
    answer: max(turns * face, R(turns))
    as: fraction
    range: [turns, turns * sides]
    verify: answer == take_or_roll_value(sides, turns, face)
    mistakes:
      - value: turns * (sides + 1) / 2
        why: That pays the mean face on every turn, but a turn spent rolling pays nothing.
      - value: holding_out(turns, sides)
        why: Waiting for the top face wastes too many turns.
      - value: holding_out(turns, lowest(turns - 1))
        when: R(turns) > turns * face
        why: One threshold does not suit every turn. Settle for less as the turns run out.
      - value: (turns - 1) * (sides + 1) / 2
        why: That rolls once and settles for whatever comes.
      - value: turns * face
        when: R(turns) > turns * face
        why: That collects the <<face>> every turn, but rolling is worth more.
      - value: R(turns)
        when: turns * face > R(turns)
        why: That starts with a roll, but the <<face>> on the table is worth more.
    solution: |
      If you mean to roll at all, do it before you collect, since a better face then pays on more turns. So a plan is to
      roll for a while and then collect one face to the end. With $t$ turns left, collecting a face $x$ pays $tx$.

      Compare that with $R_t$, the expected total if you roll with $t$ turns left and then play well. Work backwards. A roll on
      the last turn pays nothing, so $R_1 = 0$. After any earlier roll you take the better of collecting and rolling again, and
      the roll's value is the average of that over the faces.
      <% for t in range(1, turns) %>

      <% if lowest(t) == 1 %>
      If a roll leaves <<plural(t, "turn")>>, collect whatever it shows. The faces add up to <<sum(range(sides + 1))>>.
      $$R_{<<t + 1>>} = \frac{<<t>> \times <<sum(range(sides + 1))>>}{<<sides>>} = <<R(t + 1)>>$$
      <% else %>
      If a roll leaves <<t>> turns, collect when $<<t>>x \ge R_{<<t>>}$, that is, on <<lowest(t)>> or more. The faces that you collect add up to
      <<sum(range(lowest(t), sides + 1))>>. On a lower face you roll again, which is worth $R_{<<t>>}$.
      $$R_{<<t + 1>>} = \frac{<<lowest(t) - 1>> \times <<R(t)>> + <<t>> \times <<sum(range(lowest(t), sides + 1))>>}{<<sides>>} = <<R(t + 1)>>$$
      <% endif %>
      <% endfor %>

      Collecting the <<face>> from the start pays $<<turns>> \times <<face>> = <<turns * face>>$. That is
      <<"more" if answer == turns * face else "less">> than $R_{<<turns>>}$, so <<"collect" if answer == turns * face else "roll">>, and expect <<answer>> dollars.

  - id: duel
    level: 3
    tags: [interview, paper]
    let:
      theirs: one_of([4, 6, 8, 10, 12, 16, 20, 24, 30])
      yours: theirs + one_of([0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 20])
      half: theirs / 2
      their_mean: ((theirs + 1) / 2 + (half + 1 + theirs) / 2) / 2
    require: yours <= 2 * theirs
    ask: |
      You roll a fair die with faces 1 to <<yours>> once, in secret. Your rival rolls a fair die with faces 1 to <<theirs>>,
      sees that face but not yours, and may either keep it or re-roll once and keep the second face. The higher face wins, and
      a tie goes to your rival, who plays to win as often as possible. What is the probability that you win?
    hint: If your rival ends on the face $y$, how many of your faces lose?
    answer: 1 - their_mean / yours
    as: fraction
    range: [0, 1]
    verify: answer == dice_duel_probability(yours, theirs)
    mistakes:
      - value: 1 - (theirs + 1) / (2 * yours)
        why: That leaves out your rival's re-roll.
      - value: answer + 1 / (2 * yours)
        why: That splits the ties, which all go to your rival.
      - value: answer + 1 / yours
        why: That gives you the ties, which go to your rival.
      - value: mean([(min(x - 1, theirs) / theirs)**2 for x in range(1, yours + 1)])
        why: That lets your rival see your roll before choosing whether to re-roll.
      - value: 1 - answer
        why: That is your rival's chance.
    solution: |
      First find what your rival is aiming for. Say that they end on the face $y$. They win if you roll $y$ or less, which has
      chance $y/<<yours>>$. Their overall chance is therefore their expected final face divided by <<yours>>, and they play to make
      that face as high as they can on average.

      A re-roll averages <<(theirs + 1) / 2>>, so they keep <<half + 1>> or more.

      <<tree("Rival rolls", [[text("keep ", half + 1, "–", theirs), text("mean ", (half + 1 + theirs) / 2)],
        [text("re-roll 1–", half), text("mean ", (theirs + 1) / 2)]])>>

      The two branches are equally likely, so the expected final face is halfway between their means, at <<their_mean>>.
      You win whenever your rival does not:
      $$1 - <<their_mean>> \div <<yours>> = <<answer>>$$

id: uniform-draws
title: The value of one more draw from a uniform range
prompt: You draw a number uniformly from 0 to $M$. You may keep it, or give it up for something worth $u$, where $0 \le u \le M$. What is your expected payout under best play?
formula: value = (top**2 + fallback**2) / (2*top)
symbols:
  value:
    latex: V
    means: the expected value of a draw, uniform from 0 to $M$, that you may keep or give up
  top:
    latex: M
    means: the top of the range
    assume: positive
  fallback:
    latex: u
    means: the continuation value, which is what you expect if you give the draw up, after any fee
    assume: nonnegative
teach:
  let:
    top: 100
    one: top / 2
    two: (one + (one + top) / 2) / 2
    three: two / top * two + (1 - two / top) * (two + top) / 2
  verify:
    - two == solve(value, fallback=one) and three == solve(value, fallback=two)
    - abs(three / top - reroll_value(10**9, 3) / 10**9) < 1 / 10**9
  text: |
    A machine draws a number from 0 to <<top>>, and you may take that many dollars or draw again. The draw is **uniform**: it can
    be any number in the range, whole or not, and stretches of equal length are equally likely. What are two draws worth? And three?

    There are too many outcomes to list, but two facts take the place of the list. The chance of landing in a stretch is its share of
    the whole range. And the draws that land in a stretch average its midpoint.

    Work backwards, as with the die. **One draw** must be kept, so it is worth the midpoint, <<one>>.

    With **two draws**, the continuation value is <<one>>, so you keep a first draw above <<one>>. That happens half the time,
    and such draws average <<(one + top) / 2>>. The other half of the time you go on:
    $$\frac{1}{2} \times <<(one + top) / 2>> + \frac{1}{2} \times <<one>> = <<1.0 * two>>$$

    With **three draws**, the continuation value is <<1.0 * two>>. The first draw falls below it with chance <<two / top>>, and you go on.
    Otherwise you keep a draw between <<1.0 * two>> and <<top>>, which averages <<1.0 * (two + top) / 2>>:
    $$<<two / top>> \times <<1.0 * two>> + <<1 - two / top>> \times <<1.0 * (two + top) / 2>> \approx <<decimal(three)>>$$

    The graph shows what each first draw is worth. It is flat where you go on, and rises where you keep the draw.

    <<plot(area=[[0, two], [two, two], [top, top]], lines=[[0, two], [two, two], [top, top]], x_guides={two: "keep from here"},
      x_label="first of three draws", y_label="value", caption="The game's value is the average height")>>

    Now take the same step with letters. Let the range be 0 to $M$, and the continuation value $u$. With chance $u/M$ the draw is
    below $u$, and you go on, which is worth $u$. With chance $(M - u)/M$ you keep it, and it averages $(M + u)/2$. So the value $V$ is
    $$V = \frac{u}{M} \times u + \frac{M - u}{M} \times \frac{M + u}{2}.$$
    Since $(M - u)(M + u) = M^2 - u^2$, this is
    $$V = \frac{2u^2 + M^2 - u^2}{2M} = \frac{M^2 + u^2}{2M}.$$
    Use it once for each extra draw: the $V$ that you have just found, less any fee for drawing again, is the next $u$.
explain: >-
  With chance $u/M$ the draw is below $u$, and you take $u$. Otherwise you keep it, and it averages $(M + u)/2$. This needs
  $0 \le u \le M$. A last draw is worth $M/2$. For each earlier draw, $u$ is the value of the draws after it, less any fee.
facts:
  - id: unit-range
    front: You draw uniformly from 0 to 1, may re-draw free, and are paid the last draw. What are one, two and three draws worth?
    back: $1/2$, $5/8$ and $89/128$. Each value $v$ leads to the next, $(1 + v^2)/2$.
questions:
  - id: draw-or-cash
    level: 1
    tags: [mental]
    let:
      top: one_of([8, 16, 40, 80, 100, 200, 400, 1000])
      share: one_of([1/5, 2/5, 1/2, 3/5, 4/5])
      fallback: share * top
      kept_mean: (fallback + top) / 2
    require: [is_integer(fallback), is_integer(solve(value))]
    ask: |
      A machine draws a real number uniformly at random from 0 to <<top>>. After seeing it, you take either that many dollars
      or a fixed <<money(fallback)>>. With best play, what is your expected payout in dollars?
    hint: How often do you keep the draw, and what does it average when you do?
    answer: solve(value)
    as: fraction
    range: [0, top]
    # The payout is straight within each tenth of the range, so the midpoints give its exact mean.
    verify: answer == mean([max(fallback, top * (i + 1/2) / 10) for i in range(10)])
    mistakes:
      - value: max(top / 2, fallback)
        why: That chooses before the draw. You see the number first.
      - value: kept_mean
        why: That is the average of the draws that you keep. The rest of the time you get <<money(fallback)>>.
      - value: share * fallback + (1 - share) * top / 2
        why: The draws that you keep are the high ones. They average <<kept_mean>>, not <<top / 2>>.
    solution: |
      Take the fixed sum if the draw is below <<fallback>>. That is <<share>> of the range, so it has chance <<share>>. Otherwise keep the
      draw, which lies between <<fallback>> and <<top>> and averages the midpoint, <<kept_mean>>.
      $$<<share>> \times <<fallback>> + <<1 - share>> \times <<kept_mean>> = <<answer>>$$

  - id: value
    level: 2
    tags: [paper]
    let:
      top: one_of([1, 2, 4, 8, 10, 12, 16, 20, 24, 40, 50, 60, 80, 100, 120, 200])
      draws: integer(2, 3)
      fee: one_of([f for f in [0, 1, 2, 3, 4, 5, 10, 15, 20, 25, 30, 40] if 3 * f <= top])
      V(n): top / 2 if n == 1 else solve(value, fallback=V(n - 1) - fee)
      bar: V(draws - 1) - fee
      halfway(n): top / 2 if n == 1 else (3 * top / 4 + halfway(n - 1) - fee) / 2
      onward(n): V(n - 1) - fee
    require: denominator(V(draws)) <= 128
    ask: |
      A machine draws a real number uniformly at random from 0 to <<top>>. You may have up to <<draws>> independent draws
      in all, may stop after any of them, and are paid the last number drawn, in dollars.
      <% if fee == 0 %>
      Every draw is free.
      <% else %>
      The first draw is free and <<"the second" if draws == 2 else "each later draw">> costs <<money(fee)>>.
      <% endif %>
      With best play, what is your expected profit in dollars?
    hint: Keep a draw if it beats what you expect from going on.
    answer: V(draws)
    as: fraction
    range: [0, top]
    # A die with very many faces is all but a uniform draw.
    verify: abs(answer / top - reroll_value(10**9, draws, 10**9 * fee / top) / 10**9) < 1 / 10**9
    mistakes:
      - value: top * draws / (draws + 1)
        why: That is the mean of the best of <<draws>> free draws. You cannot go back to one that you passed up.
      - value: halfway(draws)
        why: That always keeps a draw above <<top / 2>>. The threshold is the continuation value, which at first is <<bar>>.
      - value: V(draws - 1)
        why: That is the value with one draw fewer.
      - value: answer - fee
        why: That takes off one fee too many. The first draw is free.
    solution: |
      Work backwards. Let $V_n$ be the expected profit from $n$ draws. A last draw must be kept, and averages the middle of the
      range, so $V_1 = <<V(1)>>$. Keep an earlier draw if it beats the continuation value: the value of the draws that
      remain<<", less the fee" if fee > 0 else "">>.
      <% for n in range(2, draws + 1) %>

      **With <<n>> draws,** the continuation value is
      <<maths(V(n - 1), " - ", fee, " = ", onward(n)) if fee > 0 else maths("V_", n - 1, " = ", onward(n))>>. A share <<onward(n) / top>> of the range
      lies below that, and there you go on. Otherwise you keep a draw between <<onward(n)>> and <<top>>, which averages the midpoint, <<(onward(n) + top) / 2>>:
      $$V_{<<n>>} = <<onward(n) / top>> \times <<onward(n)>> + <<1 - onward(n) / top>> \times <<(onward(n) + top) / 2>> = <<V(n)>>$$
      <% endfor %>

      <<plot(area=[[0, bar], [bar, bar], [top, top]], lines=[[0, bar], [bar, bar], [top, top]], x_guides={bar: "keep from here"},
        x_label="first draw", y_label="value", caption="The game's value is the average height")>>

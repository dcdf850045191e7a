id: winners-curse
title: The winner's curse
formula: profit = x**2 / M * (k/2 - 1)
symbols:
  profit: {latex: \pi, means: 'your expected profit, a refusal counting as 0'}
  x: {latex: x, means: 'your offer, no more than the highest possible value'}
  M: {latex: M, means: the highest possible value to the seller}
  k: {latex: k, means: how many times as much the item is worth to you as to the seller}
prompt: >-
  An item's value to its seller is uniform from 0 to $M$, and only the seller knows it. It is worth $k$ times that to you. You offer $x \le M$, and the seller accepts if that covers their value. What is your expected profit?
teach:
  let:
    M: 100
    k: 1.5
    x: 60
    expected: solve(profit)
  verify:
    - expected == ranked_uniform_mean([-x, k], M, up_to=x) == -9
    - all(ranked_uniform_mean([-offer, k], M, up_to=offer) < 0 for offer in range(10, 101, 10))
    - ranked_uniform_mean([-x, 2], M, up_to=x) == 0
  text: |
    A firm is worth some amount $V$ to its owner, who knows it exactly. To you, $V$ is equally likely to be anywhere from <<money(0)>> to <<money(M)>>. You would run the firm better, so it is worth <<k>> times $V$ to you. You may make one offer, which the
    owner accepts if it is at least $V$. What should you offer?

    Here is a tempting argument. On average $V$ is 50, so the firm is worth 75 to you. Offer <<x>>, and expect to gain 15.

    But ask when you actually get the firm. An owner whose firm is worth 80 refuses. You buy only if $V$ is at most <<x>>.

    <<bar([[x, "accepts"], [M - x, "refuses"]], highlight=[0])>>

    Among those firms, $V$ is spread evenly from 0 to <<x>>, and averages <<x / 2>>. This is its expected value **given** that the owner accepts: the average over just those cases. So what you buy is worth $<<k>> \times <<x / 2>> = <<k * x / 2>>$ to you on average, and you
    pay <<x>>. You lose <<x - k * x / 2>> on an average deal. A deal happens <<percent(x / M)>> of the time, so the offer has an expected loss of <<money(-expected)>>.

    A lower offer does not escape. Offer 20, and you get firms that average 10, worth 15 to you. Whatever you offer, you get back three quarters of it on average. So offer nothing, although the firm is always worth more to you than to its owner.

    This is the **winner's curse**: getting the deal is itself bad news. Traders call it **adverse selection**. Before you name a price, ask, "If they say yes, what does that tell me?"

    In general, let $V$ run from 0 to $M$, let the firm be worth $kV$ to you, and offer $x$, at most $M$. The owner
    accepts with chance $x/M$. Given that, $V$ averages $x/2$, and you gain $kx/2 - x$. Multiply that gain by the chance
    to get your expected profit. Economists write it $\pi$, which here has nothing to do with circles:

    $$\pi = \frac{x^2}{M}\left(\frac{k}{2} - 1\right)$$

    It is positive only if $k > 2$. The firm must be worth more than twice as much to you before any offer pays.
explain: |
  The seller knows the value $V$, which to you is uniform from 0 to $M$, and accepts an offer $x \le M$ exactly when
  $V \le x$. Acceptance is bad news: given it, $V$ averages $x/2$, not $M/2$. So every positive offer loses on
  average if $k < 2$, although the item is always worth more to you when $k > 1$.
facts:
  - id: condition-on-acceptance
    front: You make an offer to someone who knows more than you. Which expected value should you compare with your price?
    back: The value given that they accept. They accept when the deal suits them, so it is worse than the overall mean.
questions:
  - id: after-a-yes
    level: 1
    tags: [mental]
    let:
      M: one_of([1000, 2000])
      x: integer(200, M - 200, step=200)
      extra: one_of([100, 200, 300, 500])
    ask: >-
      A car's owner knows what it is worth to them. You know only that this value is equally likely to be anywhere from
      <<money(0)>> to <<money(M)>>. The car is worth <<money(extra)>> more to you than to the owner. The owner takes any
      offer of at least their own value, and takes yours of <<money(x)>>. What is your expected profit on the deal?
      Count a loss as negative.
    hint: Which cars would have been sold for that offer?
    answer: x / 2 + extra - x
    as: money
    places: 0
    verify: answer == ranked_uniform_mean([extra - x, 1], M, up_to=x) / ranked_uniform_mean([1], M, up_to=x)
    mistakes:
      - value: M / 2 + extra - x
        why: That averages over all cars, but the owner would have kept one worth more than <<money(x)>>.
      - value: extra
        why: That takes the car to be worth your whole offer to its owner, which is the most that it can be.
      - value: -x / 2
        why: That leaves out the extra <<money(extra)>> that the car is worth to you.
    solution: >-
      The owner accepted, so the value lies evenly between <<money(0)>> and <<money(x)>>, and averages <<money(x / 2)>>. Add your extra <<money(extra)>> and take off the price: $<<x / 2>> + <<extra>> - <<x>> = <<answer>>$ dollars.
  - id: offer-profit
    level: 3
    tags: [paper]
    let:
      M: one_of([50, 100, 200, 400, 500, 1000])
      k: one_of([1.2, 1.25, 1.4, 1.5, 1.6, 1.8, 2, 2.2, 2.5, 3, 4])
      x: integer(M / 5, M * 9 / 10, step=M / 10)
    require: is_integer(100 * answer)
    ask: >-
      A firm is worth $V$ to its owner, who knows $V$. You know only that $V$ is uniform from <<money(0)>> to <<money(M)>>, and that
      the firm would be worth <<k>> times $V$ to you. You make a single offer of <<money(x)>>, which the owner accepts exactly
      when it is at least $V$. What is your expected profit from making the offer? Count a refusal as 0 and a loss as negative.
    hint: What is the mean of $V$, given that the owner accepts?
    answer: solve(profit)
    as: money
    verify:
      - answer == ranked_uniform_mean([-x, k], M, up_to=x)
      # The profit is linear in V, so the midpoints of ten equal slices average it exactly.
      - answer == mean([k*V - x if V <= x else 0 for V in [M * (i + 1/2) / 10 for i in range(10)]])
    mistakes:
      - value: k*M/2 - x
        why: That uses the overall mean of $V$, but the owner sells only when $V$ is at most <<money(x)>>.
      - value: k*x/2 - x
        why: That is the profit given a sale. The owner accepts only <<percent(x / M)>> of the time.
      - value: x / M * (k*M/2 - x)
        why: Acceptance also lowers the mean of $V$, to <<money(x / 2)>>.
    solution: |
      The owner accepts when $V \le <<x>>$, which has chance <<x / M>>.

      <<bar([[x, "accepts"], [M - x, "refuses"]], highlight=[0])>>

      In just those cases, $V$ lies evenly between 0 and <<x>> and averages <<money(x / 2)>>. So the firm is worth $<<k>> \cdot <<x / 2>> = <<k*x/2>>$ dollars to you on average,
      and you pay <<money(x)>>. A refusal gives 0, so multiply the profit on a deal by the chance of one. In dollars, that is

      $$<<x / M>> \cdot (<<k*x/2>> - <<x>>) = <<answer>>.$$

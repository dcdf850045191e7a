id: kelly
title: The Kelly stake
formula: f = max(0, p - (1 - p) / b)
symbols:
  f: {latex: f, means: the share of your current bankroll to stake}
  p: {latex: p, means: the chance of winning}
  b: {latex: b, means: 'the net odds, the profit on each unit staked if you win'}
prompt: >-
  You can repeat a bet that wins with chance $p$. A win pays a profit of $b$ times the stake, and a loss costs the stake. What share $f$ of your money should you stake each time, for the fastest long-run growth?
teach:
  let:
    p: 0.6
    b: 1
    best: solve(f)
    typical(x): 100 * (1 + x)**6 * (1 - x)**4
  verify:
    - best == best_growth_stake([p, 1 - p], [b, -1]) == max([typical(i / 100), i / 100] for i in range(101))[1]
    - typical(0.4) < 100
    - solve(f, p=0.4, b=3) == best_growth_stake([0.4, 0.6], [3, -1])
  text: |
    A coin lands heads <<percent(p)>> of the time. You may bet on heads as often as you like, at **even money**: you win or lose the amount that you stake. Your **bankroll**, the money that you have to bet with, is <<money(100)>>. How much should you stake?

    Each dollar staked has an expected profit of $0.6 - 0.4 = 0.2$, which is called your **edge**. So staking everything gives the highest expected profit. But do that every time, and the first tail leaves you with nothing.

    Instead, stake a fixed share $f$ of whatever you have. A win multiplies your bankroll by $1 + f$, and a loss by $1 - f$. In the long run you have 6 wins for every 4 losses, and their order makes no difference to a product. So a typical ten bets multiply it by
    $(1 + f)^6 (1 - f)^4$.

    <<table([[percent(x), bold(money(typical(x), 0)) if x == best else money(typical(x), 0)] for x in [0, 0.1, 0.2, 0.3, 0.4, 0.5]], ["Share staked", "$100 becomes"])>>

    Growth is fastest at <<percent(best)>>. At twice that you slowly lose money, although every bet favours you. Losses hurt more than wins help: lose half, and you must double to recover.

    To find the peak for any bet, let $p$ be the chance of winning. Let $b$ be the **net odds**, the profit on each dollar staked if you win. A win now multiplies your bankroll by $1 + bf$.

    Raise $f$ by a tiny amount $h$. A win's multiplier grows by $bh$, which is the fraction $bh/(1 + bf)$ of itself. A
    loss's multiplier shrinks by the fraction $h/(1 - f)$ of itself. Small changes like these add up in a product: two
    rises of 1% make about 2%. A share $p$ of the bets are wins, so multiply the first fraction by $p$, and the second
    by $1 - p$. At the peak this gain and this harm are equal. Divide both by $h$:

    $$\frac{pb}{1 + bf} = \frac{1 - p}{1 - f}$$

    Multiplying out gives $pb - pbf = (1 - p) + bf - pbf$, so $bf = pb - (1 - p)$. The right side is the edge. So the **Kelly stake** is the edge divided by the odds:

    $$f = p - \frac{1 - p}{b}$$

    If that is negative, the bet is against you, and you stake nothing. At even money it is just the chance of winning
    minus the chance of losing. For a 40% chance at odds of 3 to 1, $b$ is 3, the edge is
    $0.4 \times 3 - 0.6 = <<0.4 * 3 - 0.6>>$, and the stake is <<percent(solve(f, p=0.4, b=3))>>.
explain: |
  On a bet that you can repeat independently, where a loss costs the whole stake and you cannot bet the other way, this
  share gives the fastest long-run growth. It is the expected profit per unit staked, divided by the odds. If that is
  negative, stake nothing: $\max$ takes the larger of it and 0. If you know logarithms, it is also the share that
  maximises the expected logarithm of your wealth.
facts:
  - id: even-money
    front: What share of your bankroll is the Kelly stake on an even-money bet that you win with chance $p > 1/2$?
    back: $2p - 1$.
  - id: not-everything
    front: Staking everything on a favourable bet maximises your expected wealth. Why not do so every time?
    back: One loss leaves nothing, and if a loss is possible it is certain to come in the long run.
questions:
  - id: even-money-stake
    level: 1
    tags: [mental]
    let:
      p: one_of([0.51, 0.52, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.9])
      bankroll: one_of([100, 200, 500, 1000])
    ask: >-
      You have <<money(bankroll)>>, and can repeat a bet as often as you like. Each time, you win the amount staked with probability <<percent(p)>>, and otherwise lose it. For the fastest long-run growth of your money, how much should you stake on the
      first bet?
    hint: What is the expected profit on each dollar staked?
    answer: bankroll * solve(f, b=1)
    as: money
    places: 0
    range: [0, bankroll]
    verify: answer == bankroll * best_growth_stake([p, 1 - p], [1, -1])
    mistakes:
      - value: bankroll * p
        why: The chance of winning is not the share to stake. Subtract the chance of losing.
      - value: bankroll
        why: Staking everything loses it all at the first loss.
      - value: bankroll * (p - 1/2)
        why: That compares the chance of winning with a half. Compare it with the chance of losing, <<percent(1 - p)>>.
    solution: >-
      If you stake a share $f$, a win multiplies your money by $1 + f$ and a loss by $1 - f$. Growth peaks where a little more stake helps on the wins as much as it hurts on the losses: $<<p>>/(1 + f) = <<1 - p>>/(1 - f)$. That gives
      $f = <<p>> - <<1 - p>> = <<2*p - 1>>$, the Kelly stake. So stake <<percent(2*p - 1)>> of <<money(bankroll)>>, which is <<money(answer)>>.
  - id: stake
    level: 2
    tags: [paper]
    let:
      p: 0.05 * integer(2, 18)
      b: one_of([0.25, 0.4, 0.5, 0.75, 0.8, 1, 1.2, 1.25, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10])
      edge: p*b - (1 - p)
      # Wealth after 20 bets that fall in the expected proportions.
      typical(x): (1 + b*x)**int(20*p) * (1 - x)**int(20 - 20*p)
      reach: min(0.95, max(0.2, 2.2 * edge / b))
      curve: '[[reach * i / 60, round(typical(reach * i / 60), 6)] for i in range(61)]'
    require:
      - -0.2 <= edge <= min(1.5, 0.6 * b)
      - edge <= 0 or not is_integer(1000 * edge / b + 1/2)  # 21.25% could be rounded either way
    ask: >-
      You may make the same bet many times, with independent results, staking a fixed share of your current bankroll each
      time. You win with probability <<percent(p)>>. A win returns your stake plus a profit of <<money(b)>> for each <<money(1)>>
      staked, and a loss costs the stake. You may stake nothing, but cannot bet the other way. What share maximises the
      long-run growth rate of your bankroll?
    hint: Does the bet have an expected profit at all? If so, what do a win and a loss each multiply your bankroll by?
    answer: solve(f)
    as: percent
    range: [0, 1]
    verify:
      - answer == best_growth_stake([p, 1 - p], [b, -1])
      - all(typical(answer) > typical(answer + step) for step in [-0.0001, 0.0001] if answer + step >= 0)
    mistakes:
      - value: 1
        why: Staking everything loses the whole bankroll at the first loss.
      - value: p
        why: The chance of winning is not the stake. Subtract the chance of losing divided by the odds.
      - value: max(0, 2*p - 1)
        why: That is the stake at even money. These odds are <<b>> to 1.
      - value: edge
        when: 0 < edge < 1
        why: That is the expected profit on each dollar staked. Divide it by the odds, <<b>>.
      - value: p - (1 - p) / (b + 1)
        when: p > (1 - p) / (b + 1)
        why: Use the net odds, <<b>>, which leave out the returned stake.
    solution: |
      Your edge, the expected profit on each dollar staked, is $<<p>> \cdot <<b>> - <<1 - p>> = <<edge>>$.
      <% if edge > 0 %>
      If you stake a share $f$, a win multiplies your bankroll by $1 + <<b if b != 1 else "">> f$, and a loss by $1 - f$. Growth peaks where a little more stake helps on the wins as much as it hurts on the losses. Each effect is its chance, times the
      change in the multiplier as a fraction of itself:

      $$\frac{<<p>> \cdot <<b>>}{1 + <<b if b != 1 else "">> f} = \frac{<<1 - p>>}{1 - f}$$

      Multiplying out gives $f = <<edge>>/<<b>>$, the edge divided by the odds. This is the Kelly stake, <<percent(answer, 1)>> of the bankroll.
      <% else %>
      With no positive edge, any stake shrinks the bankroll in the long run. Stake nothing.
      <% endif %>

      <<plot(lines=curve, marks=[[answer, round(typical(answer), 6)]], x_label="share staked", y_label="wealth", caption=text("What 1 becomes after ", plural(int(20*p), "win"), " and ", plural(int(20 - 20*p), "loss", "losses")))>>

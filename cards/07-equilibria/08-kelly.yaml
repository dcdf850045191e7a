id: kelly
title: The Kelly stake
formula: f = max(0, p - (1 - p) / b)
symbols:
  f: {latex: f, means: the share of your current bankroll to stake}
  p: {latex: p, means: the chance of winning}
  b: {latex: b, means: 'the net odds, the profit on each unit staked if you win'}
explain: |
  On a bet that you can repeat independently, where a loss costs the whole stake and you cannot take the other side,
  this share maximises the expected logarithm of wealth, $p \ln(1 + bf) + (1-p) \ln(1-f)$, and so the long-run growth
  rate. It is the expected profit per unit staked, divided by the odds. With no edge, stake nothing.
facts:
  - id: even-money
    front: What share of your bankroll is the Kelly stake on an even-money bet that you win with chance $p > 1/2$?
    back: $2p - 1$.
  - id: not-everything
    front: Staking everything on a favourable bet maximises your expected wealth. Why not do so every time?
    back: One loss leaves nothing, and if a loss is possible it is certain to come in the long run.
questions:
  - id: stake
    level: 2
    let:
      p: 0.05 * integer(2, 18)
      b: one_of([0.25, 0.4, 0.5, 0.75, 0.8, 1, 1.2, 1.25, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10])
      edge: p*b - (1 - p)
      # Wealth after 20 bets that fall in the expected proportions.
      typical(x): (1 + b*x)**int(20*p) * (1 - x)**int(20 - 20*p)
      reach: min(0.95, max(0.2, 2.2 * edge / b))
      curve: '[[reach * i / 60, round(typical(reach * i / 60), 6)] for i in range(61)]'
    require: -0.2 <= edge <= min(1.5, 0.6 * b)
    ask: >-
      You may make the same bet many times, with independent results, staking a fixed share of your current bankroll each
      time. You win with probability <<percent(p)>>. A win returns your stake plus a profit of <<money(b)>> for each <<money(1)>>
      staked, and a loss costs the stake. You may stake nothing, but cannot take the other side. What share maximises the
      long-run growth rate of your bankroll?
    hint: Maximise the expected logarithm of your wealth. Is there an edge at all?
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
        why: That is the edge. Divide it by the odds.
      - value: p - (1 - p) / (b + 1)
        when: p > (1 - p) / (b + 1)
        why: Use the net odds, <<b>>, which leave out the returned stake.
    solution: |
      The expected profit on each dollar staked is $<<p>> \cdot <<b>> - <<1 - p>> = <<edge>>$.
      <% if edge > 0 %>
      The growth rate $<<p>> \ln(1 + <<b if b != 1 else "">> f) + <<1 - p>> \ln(1 - f)$ is greatest at that edge divided by the odds:

      <<working(f)>>

      So stake <<percent(answer, 1)>> of the bankroll.
      <% else %>
      With no positive edge, any stake shrinks the bankroll in the long run. Stake nothing.
      <% endif %>

      <<plot(lines=curve, marks=[[answer, round(typical(answer), 6)]], x_label="share staked", y_label="wealth", caption=text("What 1 becomes after ", plural(int(20*p), "win"), " and ", plural(int(20 - 20*p), "loss", "losses")))>>

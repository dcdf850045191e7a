id: value-of-information
title: The value of information
display: >-
  \begin{aligned} W = {} &\mathbb{E}\Big[\max_a \mathbb{E}[u(a) \mid S]\Big] \\ &- \max_a \mathbb{E}[u(a)] \end{aligned}
symbols:
  W: {latex: W, means: the most that a risk-neutral player should pay for the signal}
  S: {latex: S, means: 'the signal, seen before choosing'}
  u: {latex: u(a), means: the payoff of an action}
prompt: >-
  You must choose an action $a$, which has an uncertain payoff $u(a)$. What is the most that you should pay to see a signal $S$ first, if you maximise expected profit?
teach:
  let:
    chances: '[0.4, 0.6]'
    payoffs: '[[500, -300], [0, 0]]'
    with_test(q): decision_value(chances, payoffs, [[q, 1 - q], [1 - q, q]])
    blind: 0.4 * 500 - 0.6 * 300
    good: 32 * 500 - 12 * 300
    bad: 8 * 500 - 48 * 300
  verify:
    - blind == decision_value(chances, payoffs) == with_test(0.51)
    - with_test(1) == 200 and with_test(0.8) == good / 100 and bad < 0
  text: |
    You may drill for oil, or walk away with nothing. There is a 40% chance of oil, for a profit of <<money(500)>>.
    Otherwise the well is dry, and you lose <<money(300)>>. What is the most that you should pay for a survey first?

    Start with no survey. Drilling has an expected profit of $0.4 \times 500 - 0.6 \times 300 = <<blind>>$ dollars. That beats walking away, so you drill. A survey is worth only what it adds to that <<money(blind)>>.

    **A perfect survey** lets you drill just when there is oil. You then expect $0.4 \times 500 = 200$ dollars, so it is worth <<money(200 - blind)>>. No survey can be worth more.

    **A survey that is right 80% of the time**, with oil or without, takes more care. Picture 100 sites. Of the 40 with oil, it calls 32 good. Of the 60 dry ones, it wrongly calls 12 good.

    <<table([["says good", 32, 12], ["says bad", 8, 48]], ["Survey", "Oil", "Dry"])>>

    You will hear only the report, so decide separately for each row.

    - Drilling the sites called good earns $32 \times 500 - 12 \times 300 = <<good>>$ dollars. Drill.
    - Drilling those called bad earns $8 \times 500 - 48 \times 300 = <<bad>>$ dollars. Walk away, for 0.

    Over all 100 sites, that is <<money(good / 100)>> a site. So this survey is worth $<<good / 100>> - <<blind>> = <<good / 100 - blind>>$ dollars.

    With a survey that is right only 51% of the time, drilling pays in both rows. You would drill whatever it said, and still expect <<money(blind)>>. **Information is worth something only if it could change what you do.** It is never worth less than nothing, since you can ignore it.

    In general, news such as a report is called a **signal**, $S$. Write $u(a)$ for the payoff of an action $a$, and $\mathbb{E}$ for an expected value, with "$\mid S$" for "given the signal". The sign $\max_a$ means "with the best action". The signal's value, $W$, is

    $$\begin{aligned} W = {} &\mathbb{E}\Big[\max_a \mathbb{E}[u(a) \mid S]\Big] \\ &- \max_a \mathbb{E}[u(a)] \end{aligned}$$

    The first line chooses after each signal, and averages over the signals. The second chooses once, without it.
explain: |
  Find the best action after each possible signal, and average the results by the signals' chances. Then subtract what the best
  action earns with no signal. For someone deciding alone the difference is never negative, and is at most the value
  of perfect information.
facts:
  - id: worthless-signal
    front: When is a signal worth nothing to someone with one decision to make, even though it is informative?
    back: When the same action is best whatever the signal says.
questions:
  - id: perfect-tip
    level: 1
    tags: [mental]
    let:
      amounts: sample([20, 40, 60, 100, 200], 2)
      gain: amounts[0]
      loss: amounts[1]
      blind: max(0, (gain - loss) / 2)
    ask: >-
      You may take or refuse a bet on a fair coin, which wins <<money(gain)>> on heads and loses <<money(loss)>> on tails. You maximise expected profit. What is the most that you should pay to see the coin before you decide?
    hint: What do you expect if you see the coin, and what if you do not?
    answer: gain / 2 - blind
    as: money
    places: 0
    range: [0, max(amounts)]
    verify: answer == decision_value([1/2, 1/2], [[gain, -loss], [0, 0]], [[1, 0], [0, 1]]) - decision_value([1/2, 1/2], [[gain, -loss], [0, 0]])
    mistakes:
      - value: gain / 2
        why: That is your whole expected profit with the look. Subtract the <<money(blind)>> that you would expect without it.
      - value: loss / 2
        why: Without the look you would refuse the bet, so there is no loss for it to save.
      - value: min(amounts)
        why: The look changes your choice only half the time.
    solution: >-
      If you see the coin, you bet only on heads, and expect half of <<money(gain)>>, or <<money(gain / 2)>>. If you do not, the bet has an expected profit of $(<<gain>> - <<loss>>)/2 = <<(gain - loss) / 2>>$ dollars, so you
      <<"take it" if blind > 0 else "refuse it and get 0">>. The look is worth the difference, $<<gain / 2>> - <<blind>> = <<answer>>$ dollars.
  - id: signal-worth
    level: 2
    tags: [paper]
    let:
      p: 0.1 * integer(2, 8)
      q: one_of([0.6, 0.7, 0.75, 0.8, 0.9])
      gain: integer(100, 1000, step=100)
      loss: integer(100, 1000, step=100)
      blind: p*gain - (1 - p)*loss
      hit(good): p * (q if good else 1 - q)
      miss(good): (1 - p) * (1 - q if good else q)
      chance(good): hit(good) + miss(good)
      posterior(good): hit(good) / chance(good)
      invest(good): posterior(good)*gain - (1 - posterior(good))*loss
      informed: sum(chance(good) * max(0, invest(good)) for good in [true, false])
      worth: informed - max(0, blind)
      actions: '[[gain, -loss], [0, 0]]'
      branch(good): >-
        [text("says ", "good" if good else "bad"), percent(chance(good)), [["invest", money(invest(good))], ["pass", money(0)]]]
    balance: {by: '"none" if worth == 0 else "avoids" if blind > 0 else "enters"', over: '["none", "avoids", "enters"]'}
    ask: >-
      You may invest in a project, or pass and get nothing. With probability <<percent(p)>> the project is good and makes you a profit of
      <<money(gain)>>; otherwise it is bad and loses you <<money(loss)>>. Before deciding you may buy a report, which says "good" or "bad".
      It is right with probability <<percent(q)>>, whether the project is good or bad. You maximise expected profit. What is the most
      that you should pay for the report? (The answer may be 0.)
    hint: Would either report change what you do?
    answer: worth
    as: money
    range: [0, gain]
    verify:
      - answer == decision_value([p, 1 - p], actions, [[q, 1 - q], [1 - q, q]]) - decision_value([p, 1 - p], actions)
      # The best of the four rules "invest on these reports", with no use of Bayes' rule.
      - >-
        answer == max(p*gain*(q*a + (1 - q)*b) - (1 - p)*loss*((1 - q)*a + q*b) for a, b in product([0, 1], repeat=2))
        - max(0, blind)
    mistakes:
      - value: p*gain - max(0, blind)
        why: That is the value of a report that is always right.
      - value: informed
        why: That is your whole expected profit with the report. Subtract what you would expect without it.
      - value: q * (p*gain - max(0, blind))
        why: The value is not proportional to the accuracy. Work out what you would do after each report.
    solution: |
      Without the report, investing has an expected profit of $<<p>> \cdot <<gain>> - <<1 - p>> \cdot <<loss>> = <<blind>>$ dollars, and passing gives 0. So you expect <<money(max(0, blind))>>.

      With it, find the chance of each project together with each report. For instance, a good project that is called good has chance $<<p>> \cdot <<q>> = <<hit(true)>>$.

      <<table([["says good", hit(true), miss(true)], ["says bad", hit(false), miss(false)]], ["Report", "Good project", "Bad project"])>>

      Now decide separately for each report, and invest only if that adds something. Investing after "good" adds $<<hit(true)>> \cdot <<gain>> - <<miss(true)>> \cdot <<loss>> = <<chance(true) * invest(true)>>$ to your expected profit, and
      investing after "bad" adds $<<hit(false)>> \cdot <<gain>> - <<miss(false)>> \cdot <<loss>> = <<chance(false) * invest(false)>>$.

      <<tree("", [branch(true), branch(false)], highlight=[[0, int(invest(true) <= 0)], [1, int(invest(false) < 0)]], caption="Each report's chance, and the expected profit given that report")>>

      <% if worth == 0 %>
      Neither report gives you a reason to change your choice, so the report is worth nothing.
      <% else %>
      So you invest only after "good", and expect <<money(informed)>>. That is <<money(worth)>>
      more than without the report.
      <% endif %>

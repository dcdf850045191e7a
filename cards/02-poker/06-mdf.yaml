id: mdf
title: Minimum defence frequency
prompt: >-
  In poker, your only opponent bets $b$ into a pot of $P$. A bluff always loses if you call. How often must you call for such a bluff to break even?
formula: defence = pot / (pot + bet)
symbols:
  defence:
    latex: \mathrm{MDF}
    means: the share of your hands that must call or raise for a bluff with a hopeless hand to gain nothing
  pot:
    latex: P
    means: the pot before the bet
    assume: positive
  bet:
    latex: b
    means: the bet you face
    assume: positive
explain: >-
  A bluff risks $b$ to win $P$, so it breaks even when you fold $b/(P + b)$ of the time. Fold more often, and your
  opponent gains by betting even the worst hands. This assumes one defender, and bluffs that cannot win whether
  called or checked. It is not a duty: against an opponent who has too few bluffs, fold every hand that beats only a bluff.
teach:
  let:
    pot: 100
    bet: 50
    needed: solve(defence)
    bluff(calls): (1 - calls) * pot - calls * bet
    hands: 30
  verify:
    - bluff(needed) == 0
    - needed == mdf(pot, bet)
  text: |
    So far you knew your chance of winning. Often you do not, because your opponent may be **bluffing**: betting with a hand that will lose if you call, in the hope
    that you fold. If you fold too readily, your opponent can profit by betting with any cards at all. How often must you call to stop that?

    The pot holds <<money(pot)>>, and your opponent then bets <<money(bet)>>. Look at a bluff from your opponent's side. If you fold, it wins the
    <<money(pot)>> pot; the bet itself merely comes back. If you call, it loses the <<money(bet)>> bet. Not betting would win nothing.

    Suppose that you call half the time. The bluff's expected profit is half of <<money(pot)>> less half of <<money(bet)>>, which is <<money(bluff(1/2))>>. The more you call, the less it makes:

    <<table([[calls, money(bluff(calls))] for calls in [0, 1/2, needed, 1]], ["Share of bets that you call", "Bluff's expected profit"])>>

    One fold pays for <<pot / bet>> calls. So the bluff breaks even with <<pot / bet>> calls to each fold, which means calling $<<needed>>$ of the time.
    You need not toss a coin. If you could be holding any of <<hands>> equally likely hands, call with the best <<hands * needed>> and fold the rest.

    In general, write $P$ for the pot before the bet, $b$ for the bet and $c$ for the chance that you call. The bluff breaks even when its average gain equals its average loss:
    $(1 - c)P = cb$, so $P = c(P + b)$. This $c$ is the **minimum defence frequency**, or MDF:

    $$\mathrm{MDF} = \frac{P}{P + b}.$$

    You may fold the rest of the time, $b/(P + b)$. The larger the bet, the more a bluff risks, and the less often you need to call.

    Do not confuse this with pot odds, which say how often one call must *win*. This says how often to *call*. And it is only a guard against bluffs:
    if you know that your opponent hardly ever bluffs, fold more.
facts:
  - id: folds-needed
    front: In poker, how often must a bluff of $b$ into a pot of $P$ win at once to break even, if it always loses when called?
    back: $b/(P + b)$ of the time. This and the minimum defence frequency, $P/(P + b)$, add up to 1.
  - id: common-sizes
    front: In poker, what is the minimum defence frequency against a bet of half the pot, of the whole pot, and of twice the pot?
    back: $2/3$, $1/2$ and $1/3$.
  - id: not-a-duty
    front: In poker, must you always defend at the minimum defence frequency?
    back: >-
      No. It only stops bluffs with hopeless hands from gaining. If hands that beat you make up more than $(P + b)/(P + 2b)$ of all
      that your opponent can hold, a bet of $b$ into $P$ cannot be a bluff often enough, and a hand that beats only
      bluffs should always fold.
questions:
  - id: quick-defence
    level: 1
    tags: [mental]
    let:
      unit: one_of([10, 20, 50, 100])
      sizes: one_of([[2, 1], [3, 1], [4, 1], [5, 1], [3, 2], [4, 3], [2, 3], [1, 2], [1, 3]])
      pot: unit * sizes[0]
      bet: unit * sizes[1]
    ask: >-
      The pot holds <<money(pot)>>. Your only opponent then bets <<money(bet)>>. A bluff takes the pot if you fold and always loses if you call.
      What fraction of the time must you call for such a bluff to break even?
    hint: A bluff risks the bet to win the pot.
    answer: solve(defence)
    as: fraction
    range: [0, 1]
    verify: (1 - answer) * pot == answer * bet
    mistakes:
      - value: bet / (pot + bet)
        why: That is how often you may fold.
      - value: bet / (pot + 2*bet)
        why: That is the equity that one hand needs to call, not how often to call.
    solution: |
      The bluff wins <<money(pot)>> when you fold and loses <<money(bet)>> when you call. So <<plural(sizes[0], "call")>> and <<plural(sizes[1], "fold")>>
      cancel out, at <<money(unit * prod(sizes))>> each way. That means calling $<<answer>>$ of the time.

  - id: share-to-defend
    level: 1
    tags: [paper]
    let:
      pot: integer(40, 400, step=20)
      bet: integer(10 * ceil(pot / 50), 2*pot, step=10)
    require: bet != pot
    ask: >-
      The pot holds <<money(pot)>>. Your only opponent then bets <<money(bet)>>. A bluff takes the pot if you fold and
      always loses if you call. How often must you call for such a bluff to break even?
    hint: A bluff risks the bet to win the pot.
    answer: solve(defence)
    as: percent
    # So that an answer such as 31.25% may be rounded either way.
    tolerance: 0.0005
    instruction: Give a percentage to 1 decimal place.
    range: [0, 1]
    verify:
      - answer == mdf(pot, bet)
      - (1 - answer) * pot == answer * bet
    mistakes:
      - value: bet / (pot + bet)
        why: That is how often you may fold.
      - value: (pot + bet) / (pot + 2*bet)
        why: That uses the pot after the bet. A bluff wins only what was there before it.
      - value: bet / (pot + 2*bet)
        why: That is the equity that one hand needs to call, not how often to call.
    solution: |
      Look at it from the bluffer's side. The bluff wins <<money(pot)>> when you fold and loses <<money(bet)>> when you call.
      If you call with chance $c$, it breaks even when its average loss equals its average gain:

      $$\begin{aligned} <<bet>>\,c &= <<pot>>\,(1 - c) \\ c &= \frac{<<pot>>}{<<pot>> + <<bet>>} = <<answer>> \end{aligned}$$

      This is the minimum defence frequency: the pot over the pot plus the bet.

  - id: hands-to-defend
    level: 1
    tags: [paper]
    let:
      pot: integer(60, 300, step=60)
      bet: pot * one_of([1/4, 1/3, 1/2, 2/3, 3/4, 5/4, 3/2, 2, 3])
      hands: integer(20, 120, step=5)
      needed: hands * solve(defence)
      bluff_profit(kept): (hands - kept) * pot - kept * bet
    ask: >-
      The pot holds <<money(pot)>>. Your only opponent then bets <<money(bet)>>. You hold one of <<hands>> equally
      likely hands, and with each you either always call or always fold. A bluff takes the pot if you fold and always
      loses if you call. What is the smallest number of these hands that you must call with, so that a bluff makes no profit on average?
    hint: A bluff risks the bet to win the pot.
    answer: ceil(needed)
    as: integer
    range: [1, hands]
    verify:
      - bluff_profit(answer) <= 0 < bluff_profit(answer - 1)
      - answer == ceil(hands * mdf(pot, bet))
    mistakes:
      - value: ceil(hands * bet / (pot + bet))
        why: That uses the share of hands that you may fold.
      - value: ceil(hands * (pot + bet) / (pot + 2*bet))
        why: That uses the pot after the bet. A bluff wins only what was there before it.
      - value: floor(needed)
        when: not is_integer(needed)
        why: Round up. With one hand too few, a bluff still gains.
    solution: |
      A bluff wins <<money(pot)>> from each hand that folds, and loses <<money(bet)>> to each that calls. If $n$ of your hands call, it makes no profit when

      $$\begin{aligned} <<bet>>\,n &\ge <<pot>>\,(<<hands>> - n) \\ n &\ge <<hands>> \times \frac{<<pot>>}{<<pot + bet>>} = <<needed>>. \end{aligned}$$

      So call with <<answer>> hands<% if not is_integer(needed) %>, the next whole number up<% endif %>. Summed over all your hands, the bluff then makes
      <<money(bluff_profit(answer))>>. With one call fewer, it would make <<money(bluff_profit(answer - 1))>>.

      <<bar([[answer, "call"], [hands - answer, "fold"]], highlight=[0])>>

  - id: bet-for-defence
    level: 2
    tags: [paper]
    let:
      defence: one_of([0.2, 0.25, 0.3, 0.4, 0.35, 0.45, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.9])
      step: lcm(10, numerator(defence))
      pot: integer(step * ceil(40 / step), 600, step=step)
    ask: >-
      The pot holds <<money(pot)>>, and your only opponent is about to bet. Whatever the size, you will call
      <<percent(defence)>> of the time and otherwise fold. A bluff always loses when it is called. At what size of bet does a bluff break even?
    hint: Set what the bluff wins on average equal to what it loses on average.
    answer: solve(bet)
    as: money
    places: 0
    range: [1, 10000]
    verify:
      - mdf(pot, answer) == defence
      - (1 - defence) * pot == defence * answer
    mistakes:
      - value: pot * defence / (1 - defence)
        why: That swaps the chances of a call and a fold.
      - value: pot / defence
        why: That is the pot with the bet in it. Take the pot off.
      - value: pot * (1 - defence)
        why: That is what the bluff wins on average. The bet is lost only when you call, so it can be larger.
    solution: |
      Call the bet $b$. The bluff wins the <<money(pot)>> pot <<percent(1 - defence)>> of the time, and loses $b$ the other <<percent(defence)>>.
      It breaks even when the average loss equals the average gain:

      $$\begin{aligned} <<defence>>\,b &= <<1 - defence>> \times <<pot>> \\ b &= <<answer>> \end{aligned}$$

      A smaller bluff wins just as much and risks less, so it gains.

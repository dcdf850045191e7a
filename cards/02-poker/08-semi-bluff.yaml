id: semi-bluff
title: The semi-bluff
prompt: >-
  In poker, you bet your last $b$ into a pot of $P$, and win with chance $q$ if called. What is your average loss $L$ when called, and what
  chance $F$ of a fold makes the bet as good as giving up the pot?
formula:
  - loss = bet - equity * (pot + 2*bet)
  - folds = loss / (pot + loss)
symbols:
  loss:
    latex: L
    means: your average loss when called
  folds:
    latex: F
    means: the chance of a fold at which the bet breaks even
  equity:
    latex: q
    means: your chance of winning when called
  pot:
    latex: P
    means: the pot before the bet
  bet:
    latex: b
    means: your all-in bet
explain: >-
  A bet with a draw wins in two ways, so it risks only $L$, not $b$, to win $P$. The comparison is with giving up the
  pot, which gains 0, not with checking and seeing a free card. If $L$ is zero or less, the bet needs no folds at all.
teach:
  let:
    pot: 100
    bet: 100
    equity: 0.2
    cost: solve(loss)
    needed: fraction(solve(folds))
  verify:
    - decision_value([needed, (1 - needed) * equity, (1 - needed) * (1 - equity)], [[pot, pot + bet, -bet]]) == 0
    - solve(folds, equity=0) == 1 - mdf(pot, bet)
  text: |
    A **semi-bluff** is a bet with a draw: a hand that is behind, but may yet improve. It can win in two ways. Your opponent may fold, or may call and then see you hit.

    The pot holds <<money(pot)>>. You bet your last <<money(bet)>>, which is called going **all in**, so there can be no more betting. If you are called, you win
    <<percent(equity)>> of the time. How often must your opponent fold for this to be as good as giving up the pot?

    <<tree("Bet", [["fold", money(pot)], ["call", "", [["win", money(pot + bet)], ["lose", money(-bet)]]]])>>

    Work from the end of the tree. If you are called, the final pot is <<money(pot + 2*bet)>>, and on average you get <<percent(equity)>> of it, or
    <<money(equity * (pot + 2*bet))>>. You paid <<money(bet)>>, so being called costs you <<money(cost)>> on average.

    That leaves a simple bet: you win <<money(pot)>> on a fold, and lose <<money(cost)>> on a call. So <<numerator(needed)>> folds pay for
    <<denominator(needed) - numerator(needed)>> calls, and you break even if your opponent folds $<<needed>>$ of the time, about <<percent(needed, 0)>>.
    A bluff with no chance of winning would risk the whole <<money(bet)>>, and need folds <<percent(bet / (pot + bet))>> of the time. So a bluff with a draw needs fewer folds than one with a hopeless hand.

    In general, write $P$ for the pot, $b$ for your bet and $q$ for your chance of winning when called. Your average loss when called is the bet less your share of the final pot:

    $$L = b - q(P + 2b).$$

    If your opponent folds with chance $F$, you break even when $FP = (1 - F)L$, which gives

    $$F = \frac{L}{P + L}.$$

    If $L$ is zero or less, you need no folds at all. Note that all this compares betting with giving up. If you could **check**, which is to stay in without betting, and see the next card free, that might be better still.
questions:
  - id: loss-when-called
    level: 1
    tags: [mental]
    let:
      final: one_of([100, 200, 300, 500, 1000])
      bet: final * one_of([1/4, 3/10, 2/5])
      pot: final - 2*bet
      equity: one_of([0.1, 0.2, 0.3])
    require: bet % 10 == 0 and bet > equity * final
    ask: >-
      The pot holds <<money(pot)>>. You then bet your last <<money(bet)>>, and your only opponent calls. You win with chance <<percent(equity)>> and otherwise lose.
      Compared with giving up the pot without betting, how much do you lose on average?
    hint: Compare your bet with your share of the final pot.
    answer: solve(loss)
    as: money
    places: 0
    range: [1, 1000]
    verify: answer == (1 - equity) * bet - equity * (pot + bet)
    mistakes:
      - value: (1 - equity) * bet
        why: That counts only the deals that you lose. On the others you gain the pot and the call.
      - value: bet - equity * (pot + bet)
        why: The final pot holds both your bet and the call.
    solution: |
      With your bet and the call, the final pot is <<money(final)>>. On average you get back <<percent(equity)>> of it, or <<money(equity * final)>>.
      You paid <<money(bet)>>, so your average loss is <<money(answer)>>.

  - id: folds-needed
    level: 2
    tags: [paper]
    let:
      pot: integer(40, 300, step=20)
      bet: integer(pot / 2, 2*pot, step=10)
      equity: one_of([0.1, 0.15, 0.2, 0.25, 0.3, 0.35])
      cost: bet - equity * (pot + 2*bet)
    require: cost > 0
    ask: >-
      The pot holds <<money(pot)>>. You then bet your last <<money(bet)>>, and your only opponent either folds or calls
      it in full. If called, you win with chance <<percent(equity)>> and otherwise lose. How often must your opponent fold
      for the bet to be exactly as good as giving up the pot without betting?
    hint: First find your average loss when you are called.
    answer: fraction(solve(folds))
    as: percent
    # So that an answer such as 31.25% may be rounded either way.
    tolerance: 0.0005
    instruction: Give a percentage to 1 decimal place.
    range: [0, 1]
    verify:
      - answer == 1 - mdf(pot, -decision_value([equity, 1 - equity], [[pot + bet, -bet]]))
      - answer * pot + (1 - answer) * (equity * (pot + bet) - (1 - equity) * bet) == 0
    mistakes:
      - value: bet / (pot + bet)
        why: That is for a bluff that never wins when called.
      - value: bet / (pot + bet) - equity
        why: Equity cannot be taken straight off the folds needed. It lowers the average loss when you are called.
      - value: pot / (pot + cost)
        why: That is how often your opponent may call.
    solution: |
      <<tree("Bet", [["fold", money(pot)], ["call", "", [["win", money(pot + bet)], ["lose", money(-bet)]]]])>>

      First suppose that you are called. You have paid <<money(bet)>> for <<percent(equity)>> of a final pot of <<money(pot + 2*bet)>>, so on average you lose

      $$<<bet>> - <<equity>> \times <<pot + 2*bet>> = <<cost>>.$$

      So the bet wins <<money(pot)>> on a fold and loses <<money(cost)>> on a call, while giving up gains nothing. If $F$ is the chance of a fold, the two are equally good when

      $$\begin{aligned} <<pot>>\,F &= <<cost>>\,(1 - F) \\ F &= \frac{<<cost>>}{<<pot>> + <<cost>>} = <<answer>>. \end{aligned}$$

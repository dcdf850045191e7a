id: nuts-or-air
title: Nuts or air against a bluff-catcher
prompt: >-
  In poker, you know whether you hold the winning hand; your opponent knows only that its chance is $v$. You may check, or bet $b$ into a pot of $P$, and your opponent
  may only call or fold. With best play by both, what do you gain on average, $V$, counting the pot as a gain?
formula: value = min(pot, nuts * pot * (pot + 2*bet) / (pot + bet))
symbols:
  value:
    latex: V
    means: what the bettor expects to gain, counting the pot as winnings
  nuts:
    latex: v
    means: the chance that the bettor holds the winning hand
  pot:
    latex: P
    means: the pot before the bet
  bet:
    latex: b
    means: the one size of bet allowed
explain: >-
  The bettor knows who is ahead and may bet or check; the other player may only call or fold. The bettor bets every
  winning hand and $b/(P + b)$ bluffs for each. Calling then gains nothing, so a bet gains the pot on average. If
  $v > (P + b)/(P + 2b)$ there are too few losing hands for that many bluffs: the other player always folds, and $V = P$.
teach:
  let:
    pot: 120
    bet: 60
    nuts: 1/2
    deals: 12
    winners: deals * nuts
    bluffs: winners * bet / (pot + bet)
    folded: (winners + bluffs) * pot
    called: winners * (pot + bet) - bluffs * bet
    calls: mdf(pot, bet)
    gain: solve(value)
  verify:
    - folded == called == deals * gain
    - gain == nuts * (pot + calls * bet)
    - gain == zero_sum_value([[nuts * (pot + bet * v) - (1 - nuts) * bet * f, nuts * pot + (1 - nuts) * pot * f] for v in [0, 1] for f in [0, 1]])
  text: |
    What do you gain from knowing something that your opponent does not? The pot holds <<money(pot)>>. Half the time you hold a sure winner, which players call **the nuts**.
    Otherwise you hold a sure loser, or **air**. You know which, and your opponent does not. You may check, and the better hand takes the pot. Or you may bet <<money(bet)>>, and your opponent calls or folds.

    If you always check, you win half the pots, an average of <<money(nuts * pot)>>. Betting only your winners does no better, since your opponent will just fold. You need bluffs.

    **Your plan.** Picture <<deals>> deals, <<winners>> with the nuts. Bet all <<winners>>, and add enough bluffs to be balanced. A call wins <<money(pot + bet)>> from a bluff and loses <<money(bet)>> to the nuts,
    so that is 1 bluff for every <<winners / bluffs>> winners, or <<bluffs>> bluffs. Check the other <<deals - winners - bluffs>> hands, which gain nothing.

    If your opponent folds, each bet gains the <<money(pot)>> pot. If your opponent calls, each winner gains <<money(pot + bet)>> and each bluff loses <<money(bet)>>. Over the <<deals>> deals, your gains are:

    <<table([["folds", money(winners * pot), money(bluffs * pot), money(folded)], ["calls", money(winners * (pot + bet)), money(-bluffs * bet), money(called)]], ["Opponent", "Nuts", "Bluffs", "Total"])>>

    Whatever your opponent does, you gain <<money(folded)>> in <<deals>> deals, or <<money(gain)>> a deal.

    **Your opponent's plan.** Can you get more? Not if your opponent calls at the minimum defence frequency, here $<<calls>>$. Your air then gains nothing, whether it bluffs or not.
    The nuts gain the pot, and <<money(bet)>> more on $<<calls>>$ of their bets: <<money(pot + calls * bet)>> on average. You hold them half the time, which gives <<money(gain)>> again.

    You can make sure of <<money(gain)>>, and your opponent can hold you to it. Such a pair of plans is what **best play** means, and <<money(gain)>> is the **value of the game**.

    In general, write $P$ for the pot, $b$ for the bet and $v$ for the chance of the nuts. With $b/(P + b)$ bluffs for each winner, the share of deals on which you bet is

    $$v + \frac{vb}{P + b} = \frac{v(P + 2b)}{P + b}.$$

    You gain the same whether your opponent calls or folds, so suppose a fold: each bet gains $P$, and you multiply the share by $P$. If that share comes to more than 1, you have too little air: bet every hand, and your opponent always folds. So the value $V$ is the smaller of two amounts, written $\min$:

    $$V = \min\left(P,\ \frac{vP(P + 2b)}{P + b}\right).$$
questions:
  - id: deals-to-bet
    level: 1
    tags: [mental]
    let:
      bet: one_of([20, 50, 100])
      pot: bet * integer(1, 4)
      each: (pot + bet) / bet
      bluffs: one_of([2, 4, 5, 10])
      winners: bluffs * each
    ask: >-
      The pot holds <<money(pot)>>, and you may make a last bet of <<money(bet)>>. In 100 deals you hold a sure winner <<winners>> times, and otherwise a sure loser.
      You bet every winner, and just enough losers to make calling and folding equally good for your only opponent. On how many of the 100 deals do you bet?
    hint: How many calls against winners does one caught bluff pay for?
    answer: winners + bluffs
    as: integer
    range: [1, 100]
    verify: (answer - winners) / answer == bluff_share(pot, bet)
    mistakes:
      - value: bluffs
        why: That is the bluffs alone. You bet the winners too.
      - value: round(winners * (1 + bet / pot))
        why: A call that catches a bluff wins your bet as well as the pot.
    solution: |
      A call wins <<money(pot + bet)>> from a bluff and loses <<money(bet)>> to a winner, so these cancel with 1 bluff for every <<each>> winners.
      Your <<winners>> winners allow <<bluffs>> bluffs, which makes <<answer>> bets.

  - id: value-to-the-bettor
    level: 3
    tags: [paper]
    let:
      pot: integer(60, 360, step=60)
      bet: pot * one_of([1/4, 1/3, 1/2, 2/3, 1, 3/2, 2, 3])
      nuts: one_of([1/10, 1/6, 1/5, 1/4, 3/10, 1/3, 2/5, 1/2, 3/5, 2/3, 3/4, 4/5])
      ratio: bet / (pot + bet)
      bets: nuts * (1 + ratio)
    require: is_integer(answer)
    ask: >-
      The pot holds <<money(pot)>>. You hold the winning hand with chance $<<nuts>>$ and otherwise the losing hand.
      You know which; your only opponent knows just the chance. You may check or bet <<money(bet)>>. If you check, the winning hand takes the pot. If you bet, your opponent
      either folds, giving you the pot, or calls, and the winning hand takes the pot and both bets. With best play by both, what do you gain on average? Count the
      whole pot as a gain when you take it, so that checking the losing hand gains <<money(0)>>.
    hint: Bluff so that calling and folding are equally good, if you have enough losing hands. Then suppose that your opponent folds.
    answer: solve(value)
    as: money
    places: 0
    range: [1, pot + bet]
    # The rows are the bettor's four plans; the columns are call and fold.
    verify: >-
      answer == zero_sum_value([
        [nuts * (pot + bet * value_bet) - (1 - nuts) * bet * bluff, nuts * pot + (1 - nuts) * pot * bluff]
        for value_bet in [0, 1] for bluff in [0, 1]])
    mistakes:
      - value: nuts * pot
        why: That is what you gain by never betting. A mix of value bets and bluffs does better.
      - value: nuts * (pot + bet)
        why: That needs an opponent who always calls although you never bluff.
      - value: bets * pot
        when: bets > 1
        why: That needs more bluffs than you have losing hands. An opponent who always folds loses only the pot.
    solution: |
      Bet every winning hand, since a call only adds to its gain. Then add bluffs until calling is no better for your opponent than folding.
      A call wins <<money(pot + bet)>> from a bluff and loses <<money(bet)>> to a winner, so that takes $<<bet>>/<<pot + bet>> = <<ratio>>$ as many bluffs as winners.
      You would bluff on $<<nuts>> \times <<ratio>> = <<nuts * ratio>>$ of all deals.

      <% if bets < 1 %>
      You have enough losing hands for that, and so bet on $<<nuts>> + <<nuts * ratio>> = <<bets>>$ of deals. You gain the same whether your opponent calls or folds,
      so suppose a fold. Each bet then takes the pot, and each check gains nothing. Your expected gain is

      $$<<bets>> \times <<pot>> = <<answer>>.$$

      You cannot get more. By calling $<<1 - ratio>>$ of the time, the minimum defence frequency, your opponent makes every bluff break even, so that bluffing more or less changes nothing.
      <% else %>
      You hold the losing hand on <<"exactly" if bets == 1 else "only">> $<<1 - nuts>>$ of deals, so bet every hand. Even then, a call does not catch enough bluffs to make a profit.
      Your opponent can do no better than fold every time, and you gain the whole pot, <<money(pot)>>.
      <% endif %>

id: implied-odds
title: Implied odds
prompt: >-
  In poker, you face a bet of $b$ into a pot of $P$. With chance $q$ the last card gives you a sure win; otherwise you lose and pay no more.
  What extra amount $X$ must you win later, when that card comes, for a call to break even?
formula: extra = bet / chance - (pot + 2*bet)
symbols:
  extra:
    latex: X
    means: the later winnings needed, on average, when you hit
  chance:
    latex: q
    means: the chance that your draw hits
  pot:
    latex: P
    means: the pot before the bet
  bet:
    latex: b
    means: the bet you must call
explain: >-
  A call that the pot alone does not justify may be paid for by later bets. It breaks even when
  $q(P + 2b + X) = b$. This assumes that you always win when you hit, and put in nothing more when you miss.
  If $X$ is zero or less, the pot odds are already enough.
teach:
  let:
    pot: 100
    bet: 50
    chance: 1/5
    misses: 1 / chance - 1
    needed: solve(extra)
  verify:
    - pot + bet + needed == misses * bet
    - pot_odds(pot + needed, bet) == chance
  text: |
    The pot holds <<money(pot)>>, and your opponent then bets <<money(bet)>>. One card is still to come, and you have a draw that hits 1 time in <<misses + 1>>.
    Suppose that you always win when you hit, and always lose when you miss. The pot odds ask for <<percent(pot_odds(pot, bet))>>, and you have only
    <<percent(chance)>>, so it seems that you should fold.

    But pot odds assume that the betting is over, and here another round follows the last card. That round favours you. If you miss, you fold and pay
    nothing more. If you hit, you bet, and your opponent, who cannot see your cards, may call. How much must you collect in this way to make the present call pay?

    Picture <<misses + 1>> such calls. You expect <<misses>> misses at <<money(bet)>> each, which cost <<money(misses * bet)>>. The one hit has to pay for them all.
    It wins the pot and the bet, <<money(pot + bet)>>, which leaves you <<money(needed)>> short.

    <<bar([[pot, "pot"], [bet, "bet"], [needed, "later"]], highlight=[2], braces=[[0, 2, text("cost of ", misses, " misses")]])>>

    So call if you expect to win more than <<money(needed)>> extra when you hit. That is an average: a later bet of <<money(2 * needed)>> that is called
    half the time just reaches it. Pot odds that count such later winnings are called **implied odds**.

    In general, write $P$ for the pot before the bet, $b$ for the bet, $q$ for the chance of a hit and $X$ for the extra winnings. You pay $b$, and with chance $q$ you collect the
    final pot and the extra. The call breaks even when $q(P + 2b + X) = b$. Divide by $q$, and subtract the final pot:

    $$X = \frac{b}{q} - (P + 2b).$$

    If $X$ is zero or less, the pot is large enough already. And you can never win more than your opponent has left to bet.
questions:
  - id: quick-shortfall
    level: 1
    tags: [mental]
    let:
      bet: one_of([10, 20, 50, 100])
      pot: bet * integer(1, 3)
      one_in: one_of([5, 6, 8, 10])
      chance: 1 / one_in
    require: answer > 0
    ask: >-
      The pot holds <<money(pot)>>. Your only opponent then bets <<money(bet)>>. If you call, the last card gives you a sure win 1 time in <<one_in>>.
      Otherwise you lose, and pay no more. How much extra must you win in later betting, each time that card comes, for the call to break even?
    hint: One hit must pay for all the misses.
    answer: solve(extra)
    as: money
    places: 0
    range: [1, 2000]
    verify: pot + bet + answer == (one_in - 1) * bet
    mistakes:
      - value: (one_in - 1) * bet
        why: That is what the misses cost. The pot and the bet already cover some of it.
      - value: one_in * bet - (pot + bet)
        why: When you hit, your own call comes back to you too.
    solution: |
      For each hit you expect <<one_in - 1>> misses, which cost <<money((one_in - 1) * bet)>>. The hit wins the pot and the bet, <<money(pot + bet)>>.
      Later betting must supply the other <<money(answer)>>.

  - id: extra-winnings
    level: 2
    tags: [paper]
    let:
      one_in: one_of([4, 5, 6, 8, 10, 12])
      chance: 1 / one_in
      pot: integer(40, 300, step=20)
      bet: integer(10 * ceil(pot / 40), pot, step=10)
    require: answer > 0
    ask: >-
      The pot holds <<money(pot)>>. Your only opponent then bets <<money(bet)>>. If you call, the last card gives you a sure win with chance $<<chance>>$. Otherwise you lose, and put in nothing more.
      How much extra must your opponent pay you in later betting, on average when that card comes, for the call to break even?
    hint: One hit must pay for all the misses.
    answer: solve(extra)
    as: money
    places: 0
    range: [1, 5000]
    verify: pot_odds(pot + answer, bet) == chance
    mistakes:
      - value: bet / chance
        why: That is all that you must collect on a hit, and the pot already supplies some of it.
      - value: bet / chance - (pot + bet)
        why: When you hit, your own call comes back to you too.
      - value: bet - chance * (pot + 2*bet)
        why: That is the average loss on the call. You make it up only on the deals when you hit.
    solution: |
      Picture <<one_in>> such calls. You expect one hit and <<one_in - 1>> misses. Each miss costs your call of <<money(bet)>>, and the hit must pay for them all.
      It wins the pot and the bet, <<money(pot + bet)>>, and the extra amount, $X$.

      <<tree("Call", [[text("hit ", chance), text(money(pot + bet), " + X")], [text("miss ", 1 - chance), money(-bet)]])>>

      $$\begin{aligned} <<pot + bet>> + X &= <<one_in - 1>> \times <<bet>> \\ X &= <<answer>> \end{aligned}$$

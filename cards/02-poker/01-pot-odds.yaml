id: pot-odds
title: Pot odds
prompt: >-
  In poker, the pot holds $P$ and your only opponent then bets $b$. With no more betting to come, what equity
  (chance of winning) $q$ do you need for a call to break even?
formula: equity = bet / (pot + 2*bet)
symbols:
  equity:
    latex: q
    means: the equity at which a call breaks even
  pot:
    latex: P
    means: the pot before the bet
    assume: positive
  bet:
    latex: b
    means: the bet you must call
    assume: positive
explain: >-
  A call of $b$ buys a share of the final pot, $P + 2b$, so it breaks even when that share equals the price.
  Your equity is your chance of winning plus half your chance of a tie. With more equity than $q$, calling gains;
  with less, fold. This assumes two players, no fee taken from the pot and no more betting. After a raise, the call is only
  what you have still to put in.
teach:
  let:
    pot: 100
    bet: 50
    final: pot + 2*bet
    needed: solve(equity)
    losses: (pot + bet) / bet
    raised: 200
    after_raise: (raised - bet) / (pot + 2*raised)
  verify:
    - needed == 1 / (1 + losses)
    - after_raise == pot_odds(pot + 2*bet, raised - bet)
    - decision_value([needed, 1 - needed], [[pot + bet, -bet]]) == 0
  text: |
    Two poker players each hold hidden cards, and play for the money in the middle, the **pot**. It holds <<money(pot)>>.
    Your opponent then **bets** <<money(bet)>>, adding it to the pot. You may **fold**: pay nothing and give up the pot.
    Or you may **call**: put in <<money(bet)>> too, after which the better cards take everything. How often must you win
    for a call to pay?

    If you call and lose, you are <<money(bet)>> poorer than if you had folded. If you call and win, your own
    <<money(bet)>> comes back, and you gain the pot and the bet, <<money(pot + bet)>>. So one win pays for <<losses>> losses.
    Win 1 time in <<losses + 1>>, and you **break even**: on average you neither gain nor lose. A call can be right although it usually loses.

    There is a quicker way to see it. After your call, the pot will hold <<money(final)>>.

    <<bar([[pot, "pot"], [bet, "bet"], [bet, "your call"]], highlight=[2])>>

    You supply <<percent(needed)>> of that final pot, so you need to get <<percent(needed)>> of it back on average.
    Your average share of the pot is called your **equity**. It is your chance of winning, plus half your chance of a tie, since a tie splits the pot.

    In general, write $P$ for the pot before the bet, $b$ for the bet and $q$ for your equity. The final pot is $P + 2b$,
    because both players put in $b$. You pay $b$ and get back $q(P + 2b)$ on average. These are equal when

    $$q = \frac{b}{P + 2b}.$$

    This share, the price of the call over the final pot, is known as the **pot odds**. Call with more equity than this, and fold with less.

    <<table([[name, percent(solve(equity, bet=size * pot))] for name, size in [["half the pot", 1/2], ["the pot", 1], ["twice the pot", 2]]], ["Bet", "Equity needed"])>>

    Sometimes you bet first and your opponent **raises**: matches your bet and adds more. The rule is still the price of the call
    over the final pot, and the price is only what you have yet to put in. Say that you bet <<money(bet)>> with <<money(pot)>> in the pot,
    and your opponent raises to <<money(raised)>> in all. The call costs <<money(raised - bet)>> more, and the final pot is
    $<<pot>> + 2 \times <<raised>> = <<pot + 2*raised>>$ dollars, so you need an equity of <<percent(after_raise)>>.
facts:
  - id: in-words
    front: In poker, how do you find the equity needed to call from the price of the call and the pot after the bet?
    back: |
      $$\frac{\text{call}}{\text{pot after the bet} + \text{call}}$$

      With no more betting to come, call with more equity than this and fold with less.
  - id: half-pot
    front: In poker, what equity do you need to call a bet of half the pot, of the whole pot, and of twice the pot?
    back: $1/4$, $1/3$ and $2/5$. However large the bet, you need less than $1/2$.
  - id: which-pot
    front: In poker, why is "the pot is 100 and you face a bet of 50" not enough to give the pot odds?
    back: >-
      It does not say whether the 100 includes the bet. If it does not, you need $50/200 = 1/4$;
      if it does, $50/150 = 1/3$.
questions:
  - id: quick-call
    level: 1
    tags: [mental]
    let:
      bet: one_of([10, 20, 30, 40, 50, 100])
      pot: bet * one_of([1/2, 1, 2, 3, 4, 6, 8])
    ask: >-
      The pot holds <<money(pot)>>. Your only opponent then bets <<money(bet)>>, and there will be no more betting.
      What chance of winning do you need for a call to break even?
    hint: What share of the final pot will you have paid for with your call?
    answer: solve(equity)
    as: fraction
    range: [0, 1]
    verify: answer * (pot + bet) == (1 - answer) * bet
    mistakes:
      - value: bet / (pot + bet)
        why: Your own call goes into the pot too.
      - value: (pot + bet) / (pot + 2*bet)
        why: That is how often you can afford to lose.
    solution: |
      The old pot, the bet and your call make a final pot of <<money(pot + 2*bet)>>. You pay <<money(bet)>> for your chance at it,
      so you break even if you win $<<bet>>/<<pot + 2*bet>> = <<answer>>$ of the time.

  - id: equity-needed
    level: 1
    tags: [paper]
    let:
      pot: integer(40, 400, step=20)
      bet: integer(10, 2*pot, step=5)
    ask: >-
      The pot holds <<money(pot)>>. Your only opponent then bets <<money(bet)>>, and there will be no more betting.
      What equity (chance of winning) do you need for a call to break even?
    hint: Compare the price of the call with the pot as it will be once you have called.
    answer: solve(equity)
    as: percent
    # So that an answer such as 31.25% may be rounded either way.
    tolerance: 0.0005
    instruction: Give a percentage to 1 decimal place.
    range: [0, 1]
    verify:
      - answer == pot_odds(pot, bet)
      - answer * (pot + bet) == (1 - answer) * bet
    mistakes:
      - value: bet / (pot + bet)
        why: Your own call goes into the pot too.
      - value: bet / pot
        when: bet < pot
        why: You play for the pot, the bet and your call, not for the old pot alone.
      - value: (pot + bet) / (pot + 2*bet)
        why: That is how often you can afford to lose.
    solution: |
      You pay <<money(bet)>> to play for a final pot of <<money(pot + 2*bet)>>.

      <<bar([[pot, "pot"], [bet, "bet"], [bet, "your call"]], highlight=[2])>>

      The call breaks even when your equity $q$ equals the share of that pot which you pay. With $P$ for the old pot and $b$ for the bet:

      <<working(equity)>>

  - id: largest-bet
    level: 2
    tags: [paper]
    let:
      equity: one_of([0.1, 0.12, 0.15, 0.18, 0.2, 0.24, 0.25, 0.28, 0.3, 0.32, 0.35, 0.36, 0.4, 0.42, 0.45])
      step: lcm(10, denominator(equity / (1 - 2*equity)))
      pot: integer(step * ceil(40 / step), 600, step=step)
    ask: >-
      The pot holds <<money(pot)>>, and your chance of winning it is <<percent(equity)>>. Your only opponent is
      about to bet, and there will be no more betting after that. What is the largest bet for which calling is, on average, at least as good as folding?
    hint: The bet enters the final pot twice, once from each player.
    answer: solve(bet)
    as: money
    places: 0
    range: [1, 10000]
    verify: pot_odds(pot, answer) == equity
    mistakes:
      - value: equity * pot / (1 - equity)
        why: That counts the bet only once in the final pot, but both players put it in.
      - value: equity * pot
        why: That is your share of the present pot. You also get a share of the bet and of your call.
    solution: |
      Call the bet $b$. Both players put it in, so the final pot is $<<pot>> + 2b$, and on average you get <<percent(equity)>> of that.
      Calling is as good as folding when this just repays your call:

      $$\begin{aligned} b &= <<equity>>\,(<<pot>> + 2b) \\ <<1 - 2*equity>>\,b &= <<equity * pot>> \\ b &= <<answer>> \end{aligned}$$

      Each further dollar of bet costs you a dollar and returns only <<200 * equity>> cents, so calling any larger bet loses.

  - id: facing-a-raise
    level: 2
    tags: [paper]
    let:
      start: integer(40, 300, step=20)
      first: integer(10 * ceil(start / 40), start, step=10)
      total: integer(2*first, 5*first, step=10)
      call: total - first
    ask: >-
      The pot holds <<money(start)>>. You then bet <<money(first)>>, and your only opponent raises to
      <<money(total)>> in all. There will be no more betting. What equity (chance of winning) do you need for
      calling the raise to be as good as folding?
    hint: Your first bet now belongs to the pot.
    answer: call / (start + 2*total)
    as: percent
    # So that an answer such as 31.25% may be rounded either way.
    tolerance: 0.0005
    instruction: Give a percentage to 1 decimal place.
    range: [0, 1]
    verify:
      - answer == pot_odds(start + 2*first, call)
      - answer * (start + total) - (1 - answer) * total == -first
    mistakes:
      - value: total / (start + 2*total)
        why: Your first bet is already in the pot. The call costs only the difference.
      - value: call / (start + first + total)
        why: Your own call goes into the pot too.
      - value: call / (start + 2*call)
        why: Your first bet, and the part of the raise that matches it, are in the pot too.
    solution: |
      Your first bet stays in the pot whether you call or fold, so the call costs only <<money(total)>> − <<money(first)>> = <<money(call)>>.
      Each player will then have put in <<money(total)>>, so the final pot is <<money(start + 2*total)>>.

      <<bar([[start, "pot"], [total, "raise"], [first, "your bet"], [call, "your call"]], highlight=[3])>>

      The equity that you need is the price of the call over the final pot:

      $$\frac{<<total>> - <<first>>}{<<start>> + 2 \times <<total>>} = <<answer>>$$

  - id: break-even-bet
    level: 2
    tags: [paper]
    unknowns: [P, q]
    let:
      callers: integer(0, 3)
      players: callers + 2
      example: at(q*P / (1 - players*q), P=120, q=1/10)
    ask: >-
      The pot holds $P$. <% if callers == 0 %>Your only opponent then bets<% else %>An opponent then bets,
      <<["one other player calls", "two other players call", "three other players call"][callers - 1]>>, and you are last to act<% endif %>. There will be no more betting.
      If you call, you win with chance $q$, where $0 < q < 1/<<players>>$, and otherwise lose.
      For what size of bet does your call break even?
    instruction: Give your answer in terms of $P$ and $q$.
    hint: Call the bet $b$. Write down the final pot, and set your average share of it equal to $b$.
    answer: q*P / (1 - players*q)
    as: expression
    verify:
      - q * (P + (callers + 1) * answer) == (1 - q) * answer
      - pot_odds(120 + callers * example, example) == 1/10
    mistakes:
      - value: q*P / (1 - (players - 1)*q)
        why: Your own call goes into the pot too.
      - value: q*P
        why: That is your share of the present pot. You also get a share of the new money.
      - value: q*P / (1 + players*q)
        why: A term changes its sign when it moves to the other side of the equation.
    solution: |
      Call the bet $b$. Counting you, <<players>> players put it in, so the final pot is $P + <<players>>b$. The call breaks even when
      your average share of that pot equals its price. Then gather the terms in $b$ on one side:

      $$\begin{aligned} b &= q(P + <<players>>b) \\ b(1 - <<players>>q) &= qP \\ b &= <<answer>> \end{aligned}$$

      As $q$ nears $1/<<players>>$, this grows without limit: with that chance of winning, you can call any bet.

id: value-of-a-call
title: The value of a call
prompt: >-
  In poker, the pot holds $P$ and your only opponent then bets $b$. You win with chance $q$, and there will be no more betting.
  What is the expected profit $V$ of calling, compared with folding?
formula: value = equity * (pot + 2*bet) - bet
symbols:
  value:
    latex: V
    means: the expected profit of calling, compared with folding
  equity:
    latex: q
    means: your chance of winning
  pot:
    latex: P
    means: the pot before the bet
  bet:
    latex: b
    means: the bet you must call
explain: >-
  You pay $b$ for a share $q$ of the final pot. Folding has an expected value of 0, since money that you put in earlier is
  no longer yours. This assumes two players, no fee taken from the pot and no more betting.
teach:
  let:
    pot: 100
    bet: 50
    equity: 0.4
    deals: 10
    wins: deals * equity
    total: wins * (pot + bet) - (deals - wins) * bet
    profit: solve(value)
  verify:
    - profit == total / deals
    - solve(value, equity=pot_odds(pot, bet)) == 0
  text: |
    The pot holds <<money(pot)>>, and your opponent then bets <<money(bet)>>. If you call, you will win <<percent(equity)>> of the time.
    That is more than the <<percent(pot_odds(pot, bet))>> that the pot odds ask for, so you should call. But how much does the call earn?

    Picture facing this choice <<deals>> times. You expect <<wins>> wins, and each gains the pot and the bet. You expect
    <<deals - wins>> losses, and each costs your call.

    <<table([["win", wins, money(pot + bet), money(wins * (pot + bet))], ["lose", deals - wins, money(-bet), money(-(deals - wins) * bet)]], ["Result", "Times", "Each", "In all"])>>

    You end <<money(total)>> ahead, which is <<money(profit)>> a call. This average is the call's **expected value**, or expected profit.
    To find any expected value, multiply each result by its chance, and add:

    $$<<equity>> \times <<pot + bet>> - <<1 - equity>> \times <<bet>> = <<profit>>$$

    Folding wins nothing and costs nothing more, so its expected value is 0. That holds even if much of the pot came from you.
    Such money is **sunk**: you cannot take it back, whatever you choose, so it has no bearing on the choice.

    Now write $P$ for the pot before the bet, $b$ for the bet, $q$ for your equity and $V$ for the expected value of calling.
    The same sum reads

    $$\begin{aligned} V &= q(P + b) - (1 - q)b \\ &= q(P + 2b) - b. \end{aligned}$$

    The last line is the easier one to use: take your share of the final pot, and subtract the price. Here that is <<percent(equity)>> of
    <<money(pot + 2*bet)>>, less <<money(bet)>>. Call when $V$ is above 0, and fold when it is below. Setting $V = 0$ gives the pot odds again.
facts:
  - id: sunk-chips
    front: In poker, does it matter to a call how much of the pot you put in yourself?
    back: No. That money is sunk. Only the size of the pot, the price of the call and your equity count.
questions:
  - id: quick-profit
    level: 1
    tags: [mental]
    let:
      final: one_of([100, 200, 300, 500])
      bet: final * one_of([1/10, 1/5, 3/10, 2/5])
      pot: final - 2*bet
      equity: one_of([0.1, 0.2, 0.3, 0.4, 0.5, 0.6])
    require: equity * final != bet
    ask: >-
      The pot holds <<money(pot)>>. Your only opponent then bets <<money(bet)>>, and there will be no more betting. If you call, you win
      with chance <<percent(equity)>> and otherwise lose. What is the expected profit of calling, compared with folding? A loss is negative.
    hint: Take your share of the final pot, and subtract the price.
    answer: solve(value)
    as: money
    places: 0
    verify: answer == equity * (pot + bet) - (1 - equity) * bet
    mistakes:
      - value: equity * final
        why: That is your share of the final pot. Take off the price of the call.
      - value: equity * (pot + bet) - bet
        why: Your own call goes into the pot too, and comes back when you win.
    solution: |
      With the bet and your call, the final pot is <<money(final)>>. On average you get <<percent(equity)>> of it, or <<money(equity * final)>>.
      The call costs <<money(bet)>>, so its expected profit is <<money(answer)>>.

  - id: call-or-fold
    level: 1
    tags: [paper]
    let:
      pot: integer(40, 300, step=20)
      bet: integer(20, 2*pot, step=10)
      equity: one_of([0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5])
      profit: solve(value)
    require: profit != 0
    balance:
      by: profit > 0
      over: [true, false]
    ask: >-
      The pot holds <<money(pot)>>. Your only opponent then bets <<money(bet)>>, and there will be no more betting.
      If you call, you win with chance <<percent(equity)>> and otherwise lose.
    parts:
      - id: profit
        weight: 2
        ask: What is the expected profit of calling, compared with folding? A loss is negative.
        hint: A win brings you the pot and the bet; a loss costs you the call.
        answer: profit
        as: money
        places: 0
        verify:
          - answer == equity * (pot + bet) - (1 - equity) * bet
          - answer == bet * (equity / pot_odds(pot, bet) - 1)
        mistakes:
          - value: equity * pot - (1 - equity) * bet
            why: When you win, you also win your opponent's bet.
          - value: equity * (pot + 2*bet)
            why: That is your share of the final pot. Take off the price of the call.
          - value: equity * (pot + 2*bet) - (1 - equity) * bet
            why: Your own call comes back when you win, but it is no profit.
        solution: |
          A win gains the pot and the bet, and a loss costs the call.

          <<tree("Call", [[text("win ", percent(equity)), money(pot + bet)], [text("lose ", percent(1 - equity)), money(-bet)]])>>

          For the expected profit $V$, multiply each result by its chance, and add:

          $$\begin{aligned} V &= <<equity>> \times <<pot + bet>> - <<1 - equity>> \times <<bet>> \\ &= <<answer>> \end{aligned}$$
      - id: decision
        ask: To make the most on average, should you call or fold?
        answer: '"call" if part("profit") > 0 else "fold"'
        carry: true
        as: choice
        options: ["call", "fold"]
        verify: (answer == "call") == (equity > pot_odds(pot, bet))
        solution: >-
          The expected profit of calling is <<money(profit)>> and that of folding is <<money(0)>>, so <<answer>>. The pot odds agree: you need
          to win <<bet>> times in <<pot + 2*bet>>, and <<percent(equity)>> is <<"more" if profit > 0 else "less">> than that.

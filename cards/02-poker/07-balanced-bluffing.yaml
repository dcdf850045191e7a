id: balanced-bluffing
title: Balanced bluffing
prompt: >-
  In poker, you make a last bet of $b$ into a pot of $P$. Your opponent beats your bluffs and loses to your other bets.
  What share $f$ of all your bets should be bluffs, so that calling and folding are equally good?
formula: share = bet / (pot + 2*bet)
symbols:
  share:
    latex: f
    means: the share of all your bets that are bluffs
  pot:
    latex: P
    means: the pot before the bet
    assume: positive
  bet:
    latex: b
    means: your bet
    assume: positive
explain: >-
  On the last round of betting, a hand that beats your bluffs and loses to your value bets wins against exactly the
  share of your bets that are bluffs. Make that share equal its pot odds, and calling is exactly as good as folding.
  Counted another way, that
  is $b/(P + b)$ bluffs for each value bet. The share is always below $1/2$.
teach:
  let:
    pot: 100
    bet: 50
    strong: 30
    caller(n): (n * (pot + bet) - strong * bet) / (n + strong)
    bluffs: strong * bet / (pot + bet)
  verify:
    - caller(bluffs) == 0
    - bluffs / (bluffs + strong) == solve(share)
    - solve(share) == bluff_share(pot, bet)
  text: |
    Now take the bettor's seat. All the cards are out, the pot holds <<money(pot)>>, and you bet <<money(bet)>>. You do so with <<strong>> equally likely hands that are sure to win.
    These are your **value hands**, and a bet with one is a **value bet**: you want a call. You also have plenty of hopeless hands. With how many of them should you bluff?

    Your opponent holds a **bluff-catcher**, a hand that beats every bluff and loses to every value bet. If you never bluff, your opponent learns to fold, and your
    good hands are never paid. If you bluff too much, your opponent learns to call, and profits. You want the number in between, at which neither reply is better than the other.

    A call wins <<money(pot + bet)>>, the pot and your bet, when it catches a bluff. It loses <<money(bet)>> to a value bet. Over your <<strong>> value bets, the caller loses
    <<money(strong * bet)>>, and it takes <<bluffs>> bluffs to win that back. With <<2 * bluffs>> bluffs, the caller would end <<money(2 * bluffs * (pot + bet) - strong * bet)>> ahead
    over <<strong + 2 * bluffs>> calls, which is <<money(caller(2 * bluffs))>> a call.

    <<table([[n, money(caller(n)), "fold" if caller(n) < 0 else "call" if caller(n) > 0 else "either"] for n in [0, bluffs, 2 * bluffs]], ["Bluffs", "Average profit of a call", "Best reply"])>>

    With <<bluffs>> bluffs, your opponent is **indifferent**: calling and folding have the same expected value, so knowing your plan is of no help. Your betting is then called **balanced**.

    In general, write $P$ for the pot before the bet and $b$ for the bet. A caught bluff pays the caller $P + b$ and a value bet costs the caller $b$, so you need
    $b/(P + b)$ bluffs *for each value bet*. Here that is 1 for every <<strong / bluffs>>.

    Put another way, there are $b$ bluffs to every $P + b$ value bets. The share $f$ *of all your bets* that are bluffs is therefore

    $$f = \frac{b}{P + 2b}.$$

    Here it is <<bluffs>> in <<bluffs + strong>>, or <<percent(solve(share))>>. This is the pot-odds formula again, and for a reason: the caller wins exactly when you are bluffing, so $f$ is the caller's equity.
    A larger bet lets you bluff more, but bluffs always stay below half of your bets.
facts:
  - id: share-and-ratio
    front: >-
      In poker, a balanced bet of the whole pot is made on the last round. What share of such bets are bluffs, and
      how many bluffs is that for each value bet?
    back: >-
      A third of the bets, which is one bluff for every two value bets. "Bluffing frequency" may mean either, or the
      share of weak hands that bet, so say which.
questions:
  - id: quick-mix
    level: 1
    tags: [mental]
    let:
      bet: one_of([10, 20, 30, 50, 100])
      pot: bet * one_of([1/2, 1, 2, 3, 4])
    ask: >-
      On the last round of betting the pot holds <<money(pot)>>, and you then bet <<money(bet)>>. Your only opponent beats your bluffs and loses to
      all your other bets. What fraction of your bets must be bluffs for calling and folding to be equally good?
    hint: How often must your opponent win for a call to break even?
    answer: solve(share)
    as: fraction
    range: [0, 1]
    verify: answer * (pot + bet) == (1 - answer) * bet
    mistakes:
      - value: bet / (pot + bet)
        why: That is the number of bluffs for each value bet, not their share of all bets.
      - value: (pot + bet) / (pot + 2*bet)
        why: That is the share of your bets that are not bluffs.
    solution: |
      Your opponent pays <<money(bet)>> to play for a final pot of <<money(pot + 2*bet)>>, and so breaks even by winning $<<answer>>$ of the time.
      A call wins exactly when you are bluffing, so that share of your bets must be bluffs.

  - id: bluffs-to-add
    level: 2
    tags: [paper]
    let:
      pot: integer(60, 300, step=60)
      bet: pot * one_of([1/4, 1/3, 1/2, 2/3, 3/4, 1, 5/4, 3/2, 2, 3])
      ratio: bet / (pot + bet)
      strong: denominator(ratio) * integer(2, 60 // denominator(ratio))
    ask: >-
      On the last round of betting the pot holds <<money(pot)>>. You then bet <<money(bet)>> with each of <<strong>>
      value hands, and with some bluffs. All your hands are equally likely. Your only opponent beats every bluff and
      loses to every value hand. How many bluffing hands make calling and folding equally good for your opponent?
    hint: What the caller wins from your bluffs must equal what the caller loses to your value hands.
    answer: strong * ratio
    as: integer
    range: [1, 200]
    verify: answer / (answer + strong) == bluff_share(pot, bet)
    mistakes:
      - value: round(strong * bet / (pot + 2*bet))
        why: That applies the bluffs' share of all bets to the value hands alone.
      - value: strong * pot / (pot + bet)
        why: That uses the minimum defence frequency, which is how often the other player calls.
      - value: round(strong * bet / pot)
        why: A call that catches a bluff wins your bet as well as the pot.
    solution: |
      Folding gains your opponent nothing, so calling must gain nothing too. A call wins the pot and the bet, <<money(pot + bet)>>, from each bluff.
      It loses <<money(bet)>> to each of your <<strong>> value hands. With $n$ bluffs, these cancel when

      $$\begin{aligned} <<pot + bet>>\,n &= <<bet>> \times <<strong>> \\ n &= <<answer>>. \end{aligned}$$

      <<bar([[strong, "value hands"], [answer, "bluffs"]], highlight=[1])>>

      As a check, bluffs are then $<<solve(share)>>$ of your <<answer + strong>> bets, which is just the equity that a call needs.

  - id: size-the-bet
    level: 2
    tags: [paper]
    let:
      bluffs: integer(2, 12)
      strong: integer(bluffs + ceil(bluffs / 3), 4*bluffs)
      share: bluffs / (bluffs + strong)
      step: lcm(20, denominator(bluffs / (strong - bluffs)))
      pot: step * integer(ceil(40 / step), max(400 // step, 1))
    require: pot <= 400
    ask: >-
      On the last round of betting the pot holds <<money(pot)>>. You will bet with <<strong>> value hands and
      <<bluffs>> bluffs, all equally likely. Your only opponent beats every bluff and loses to every value hand.
      What size of bet makes calling and folding equally good for your opponent?
    hint: Make the caller's pot odds equal the share of your bets that are bluffs.
    answer: solve(bet)
    as: money
    places: 0
    range: [1, 5000]
    verify:
      - bluff_share(pot, answer) == share
      - bluffs * (pot + answer) == strong * answer
    mistakes:
      - value: share * pot / (1 - share)
        why: That counts the bet only once in the final pot, but both players put it in.
      - value: share * pot
        why: The share of bluffs is the bet over the final pot, not over the present one.
    solution: |
      Call the bet $b$. A call wins the pot and the bet from each of your <<bluffs>> bluffs, and loses $b$ to each of your <<strong>> value hands.
      Calling is as good as folding when these cancel:

      $$\begin{aligned} <<strong>>\,b &= <<bluffs>>\,(<<pot>> + b) \\ <<strong - bluffs>>\,b &= <<bluffs * pot>> \end{aligned}$$

      So bet <<money(answer)>>. The curve shows the share of bluffs that balances each size of bet. Yours is $<<share>>$.

      <<plot(lines=[[pot * i / 16, i / (16 + 2*i)] for i in range(53)], marks=[[answer, share, money(answer)]], x_label="bet", y_label="share of bluffs")>>

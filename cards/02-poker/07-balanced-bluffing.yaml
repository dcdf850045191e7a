id: balanced-bluffing
title: Balanced bluffing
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
  share of your bets that are bluffs. Make that share equal its pot odds, and calling is worth the same as folding.
  Counted another way, that
  is $b/(P + b)$ bluffs for each value bet. The share is always below $1/2$.
facts:
  - id: share-and-ratio
    front: >-
      In poker, a balanced bet of the whole pot is made on the last round. What share of such bets are bluffs, and
      how many bluffs is that for each value bet?
    back: >-
      A third of the bets, which is one bluff for every two value bets. "Bluffing frequency" may mean either, or the
      share of weak hands that bet, so say which.
questions:
  - id: bluffs-to-add
    level: 2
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
      A call wins <<money(pot + bet)>> from a bluff and loses <<money(bet)>> to a value hand. With $n$ bluffs these
      cancel when

      $$<<pot + bet>>\,n = <<bet>> \times <<strong>>, \qquad n = <<answer>>.$$

      <<bar([[strong, "value hands"], [answer, "bluffs"]], highlight=[1])>>

      Bluffs are then <<answer>> of your <<answer + strong>> bets, which matches the caller's pot odds:

      <<working(share)>>

  - id: size-the-bet
    level: 2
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
      Bluffs are <<bluffs>> of your <<bluffs + strong>> bets, so $f = <<share>>$. That must be the equity a call needs.

      <<working(bet)>>

      Check: a call wins <<money(pot + answer)>> from each of <<bluffs>> bluffs and loses <<money(answer)>> to each of
      <<strong>> value hands, <<money(strong * answer)>> either way.

      <<plot(lines=[[pot * i / 16, i / (16 + 2*i)] for i in range(53)], marks=[[answer, share, money(answer)]], x_label="bet", y_label="share of bluffs")>>

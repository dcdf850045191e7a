id: market-making
title: Quoting to informed traders
display: >-
  \begin{aligned} \text{ask} &= \mathbb{E}[X \mid \text{a trader buys}] \\ \text{bid} &= \mathbb{E}[X \mid \text{a trader sells}] \end{aligned}
symbols:
  X: {latex: X, means: what the contract pays}
prompt: >-
  You quote prices for a contract that pays $X$, and some traders know more about $X$ than you do. At what ask and what bid do you break even?
teach:
  let:
    paid(faces): (3 * 3.5 + sum(faces)) / (3 + len(faces))
    first: paid([4, 5, 6])
    final: paid([5, 6])
  verify:
    - break_even_quotes(6, 1/2) == [7 - final, final] and 4 < first < final < 5
    - 3 * (final - 3.5) == (5 - final) + (6 - final)
  text: |
    A contract pays the roll of a fair die, in dollars, so its expected value is <<money(3.5)>>. Whoever sells one gets
    its price, and must then pay the buyer the roll. You are a **market maker**, or dealer: you name an **ask**, at
    which you will sell, and a **bid**, at which you will buy. These are your **quotes**, and the gap between them is
    the **spread**.

    Half of all traders are **informed**: they have seen the roll. They buy if it is above your ask, and sell if it is below your bid. The rest are uninformed, and buy or sell on the toss of a coin. At what ask do you break even?

    Not at <<money(3.5)>>. You would make nothing from the uninformed, and lose to every informed buyer. A purchase is a hint that the roll is high, so your ask must be the average roll **among the times that someone buys**.

    That seems circular, since who buys depends on the ask. So start from the plain average, and correct it. Picture 12 typical traders. Six are uninformed, and three of those buy, on rolls that average 3.5. Six are informed, one for each roll.

    **Try 3.50.** The informed buy on 4, 5 and 6. That makes six buyers, and on average you pay out

    $$\frac{3 \times 3.5 + 4 + 5 + 6}{6} = <<first>>.$$

    **Try <<first>>.** At this price, the trader who has seen a 4 no longer buys. That leaves five buyers:

    $$\frac{3 \times 3.5 + 5 + 6}{5} = <<final>>.$$

    At <<decimal(final)>> the same five buy, so nothing changes again, and the ask is <<money(final)>>. To check it, you gain <<decimal(final - 3.5)>> from each of three uninformed buyers, and lose <<decimal(5 - final)>> and <<decimal(6 - final)>> to the two informed. Those cancel.

    The low rolls mirror the high ones, so the bid is as far below 3.50, at <<money(7 - final)>>. The spread is not a
    fee for your trouble. It only wins back from the uninformed what the informed take, so it widens as more traders are
    informed.

    In general, let the contract pay $X$. Write $\mathbb{E}[X \mid \dots]$ for the expected value of $X$ given what follows the bar, that is, its average over just those cases. You break even at

    $$\begin{aligned} \text{ask} &= \mathbb{E}[X \mid \text{a trader buys}] \\ \text{bid} &= \mathbb{E}[X \mid \text{a trader sells}] \end{aligned}$$
explain: |
  A risk-neutral dealer with no costs breaks even on each side at these quotes. Traders who know $X$ buy only when it
  is above the ask and sell only when it is below the bid, so the dealer loses to them, and the spread wins that back from the traders
  who know nothing. The larger the informed share, the wider the spread.
facts:
  - id: why-a-spread
    front: Why does a dealer with no costs lose by buying and selling at a contract's mean value, if some traders know the outcome?
    back: The informed trade only when the dealer is wrong, and at the mean nothing is earned from the others to pay for it.
questions:
  - id: coin-ask
    level: 1
    tags: [mental]
    let:
      prize: one_of([20, 100, 200])
      share: integer(1, 9) / 10
    ask: >-
      A contract pays <<money(prize)>> if a fair coin has landed heads, and nothing on tails. Of all traders, <<percent(share)>> have seen the coin, and buy on heads and sell on tails. The rest buy or sell with equal chance. At what
      selling price do you break even, on average, when a trader buys from you?
    hint: What do you pay out, on average, to each kind of buyer?
    answer: share * prize + (1 - share) * prize / 2
    as: money
    places: 0
    range: [0, prize]
    verify: answer == prize * bayes_posterior([1/2, 1/2], [share + (1 - share) / 2, (1 - share) / 2])[0]
    mistakes:
      - value: prize / 2
        why: At the plain average you earn nothing from the uninformed, and you lose to the informed.
      - value: share * prize
        why: That counts only the informed buyers. The others collect half the time too.
      - value: prize - answer
        why: That is your buying price. A purchase makes heads more likely, so your selling price is above the average.
    solution: >-
      Each kind of trader buys half the time, so <<percent(share)>> of buyers have seen heads, and collect <<money(prize)>>. The other <<percent(1 - share)>> collect <<money(prize / 2)>> on average. Your price must cover the average
      payout, which is $<<share * prize>> + <<(1 - share) * prize / 2>> = <<answer>>$ dollars.
  - id: die-quotes
    level: 3
    tags: [interview, paper]
    let:
      sides: one_of([4, 6, 8, 10, 12, 20])
      share: one_of([0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.75, 0.8])
      alpha: fraction(share)
      faces: range(1, sides + 1)
      middle: (sides + 1) / 2
      quotes: break_even_quotes(sides, share)
      above: '[face for face in faces if face > quotes[1]]'
      noise: (1 - alpha) / 2
      one_pass: >-
        (noise * middle + alpha / sides * sum(faces[sides // 2:])) / (noise + alpha / 2)
      deviation: round(sqrt((sides**2 - 1) / 12), 1)
      # With the informed buying from the roll `low` up, the mean roll given a purchase.
      paid(low): (noise * middle + alpha / sides * sum(range(low, sides + 1))) / (noise + alpha / sides * (sides + 1 - low))
      tries(price): '[price] + ([] if floor(paid(floor(price) + 1)) == floor(price) else tries(paid(floor(price) + 1)))'
      rolls(low): text(low, " to ", sides) if low < sides else text(sides)
    require: not is_integer(100 * quotes[1] + 1/2)  # half a cent could be rounded either way
    ask: >-
      A contract pays the roll of a fair <<sides>>-sided die, numbered from 1, in dollars. You cannot see the roll, and you quote
      a bid and an ask for one contract to one trader. With probability <<percent(share)>> the trader knows the roll,
      and buys if the roll is above your ask, sells if it is below your bid, and otherwise does nothing. A trader who
      does not know the roll buys or sells with equal chance, whatever your prices.
    parts:
      - id: ask
        weight: 2
        ask: At what ask (your selling price) do you break even, on average, when you sell?
        hint: The ask must be the mean roll given a purchase. Start from the plain mean, see who would buy at that price, and correct it.
        answer: quotes[1]
        as: money
        range: [middle, sides]
        verify:
          - noise * (answer - middle) == alpha * mean([max(face - answer, 0) for face in faces])
          - answer == paid(floor(tries(middle)[-1]) + 1)
        mistakes:
          - value: middle
            why: At the mean you earn nothing from the uninformed, and you lose to the informed.
          - value: middle + deviation / 2
            why: The spread depends on how many traders are informed, not only on how widely the roll varies.
          - value: one_pass
            when: len(above) < sides - sides // 2
            why: The informed buy only when the roll is above your ask, not whenever it is above the mean.
        solution: |
          You break even if the ask is the mean roll among the times that someone buys. Who buys depends on the ask, so start from the plain mean, <<middle * 1.0>>, and correct it.

          Picture <<20 * sides>> typical traders. Of these, <<20 * sides * (1 - alpha)>> are uninformed, and <<20 * sides * noise>> of those buy, on rolls that average <<middle * 1.0>>. Each roll is seen by <<20 * alpha>> informed traders, who buy if it is above the ask.
          Average the roll over all the buyers, and try that as the next ask.

          <<table([[decimal(price), rolls(floor(price) + 1), decimal(paid(floor(price) + 1))] for price in tries(middle)], ["Ask tried", "Informed buy on", "Buyers' mean roll"])>>

          At the last mean the informed still buy on the same rolls, so it is the ask. In full, there are <<20 * alpha * len(above)>> informed buyers, whose rolls average <<mean(above) * 1.0>>:

          $$\frac{<<20 * sides * noise>> \cdot <<middle * 1.0>> + <<20 * alpha * len(above)>> \cdot <<mean(above) * 1.0>>}{<<20 * sides * noise>> + <<20 * alpha * len(above)>>} = <<fraction(answer)>>$$

          That is <<money(answer, 2)>> to the nearest cent.
      - id: bid
        ask: At what bid (your buying price) do you break even, on average, when you buy?
        answer: sides + 1 - part("ask")
        carry: true
        as: money
        range: [1, middle]
        verify: noise * (middle - answer) == alpha * mean([max(answer - face, 0) for face in faces])
        mistakes:
          - value: middle
            why: At the mean you earn nothing from the uninformed, and you lose to the informed.
          - value: middle - deviation / 2
            why: The spread depends on how many traders are informed, not only on how widely the roll varies.
          - value: sides + 1 - one_pass
            why: The informed sell only when the roll is below your bid, not whenever it is below the mean.
        solution: |
          The low rolls mirror the high ones, so the bid is as far below the mean, <<middle * 1.0>>, as the ask is above it. The two therefore add up to <<sides + 1>>, and the bid is
          $<<sides + 1>> - <<decimal(quotes[1])>> = <<decimal(answer)>>$ dollars, to the nearest cent.

          <<timeline(1, sides, marks={quotes[0]: "bid", quotes[1]: "ask"}, ticks=[1, sides], x_label="price")>>

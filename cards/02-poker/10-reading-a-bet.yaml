id: reading-a-bet
title: Reading a bet by Bayes' rule
prompt: >-
  In poker, your opponent's hand is strong with chance $v$ and otherwise weak. A strong hand always bets, and a weak one bets with chance $r$.
  Your opponent bets. What is the chance $p$ that it is a bluff?
formula: bluff = (1 - strong) * rate / (strong + (1 - strong) * rate)
symbols:
  bluff:
    latex: p
    means: the chance that a bet is a bluff
  strong:
    latex: v
    means: the chance of a strong hand, before any bet is seen
  rate:
    latex: r
    means: the share of weak hands that bet
explain: >-
  Of all the ways to see a bet, take the share that are bluffs. This assumes that every strong hand bets.
  A hand that beats only bluffs should call if $p$ is above its pot odds.
teach:
  let:
    strong: 0.2
    rate: 0.1
    deals: 100
    good: deals * strong
    weak: deals - good
    bluffs: weak * rate
    chance: fraction(bluffs / (good + bluffs))
  verify:
    - chance == solve(bluff)
    - chance == bayes_posterior([strong, 1 - strong], [1, rate])[1]
    - chance > pot_odds(100, 50)
  text: |
    Your opponent has a strong hand <<percent(strong)>> of the time, and always bets with it. With a weak hand, your opponent bluffs only <<percent(rate)>> of the time, and otherwise
    checks (does not bet). Now your opponent bets. What is the chance that it is a bluff?

    It is tempting to say <<percent(rate)>>. But that is the share of *weak hands that bet*, and you want the share of *bets that are weak hands*. To get from one to the other, picture <<deals>> deals and count.

    <<tree(deals, [["strong", good, [["bets", good]]], ["weak", weak, [["bets", bluffs], ["checks", weak - bluffs]]]], highlight=[[1, 0]])>>

    The <<good>> strong hands all bet. Of the <<weak>> weak hands, <<bluffs>> bet. You have seen a bet, so the <<weak - bluffs>> deals with a check are ruled out. That leaves
    <<good + bluffs>> equally likely deals, of which <<bluffs>> are bluffs. The chance is $<<chance>>$, or about <<percent(chance, 0)>>. It is far above <<percent(rate)>>, because weak hands are so much more common than strong ones.

    This can change your decision. Against a bet of half the pot, a call needs to win <<percent(pot_odds(100, 50))>> of the time. So a hand that beats only bluffs should call, even against this cautious player.

    The method is **Bayes' rule**: keep only the cases that fit what you saw, and find the share of them that you care about. Write $v$ for the chance of a strong hand, and $r$ for the chance that a weak hand bets.
    Strong bets make up $v$ of all deals, and bluffs make up $(1 - v)r$. So the chance $p$ that a bet is a bluff is

    $$p = \frac{(1 - v)r}{v + (1 - v)r}.$$

    A trader reads an offer to buy in the same way, by asking what share of those who would make it know that the price will rise.
questions:
  - id: count-the-bets
    level: 1
    tags: [mental]
    let:
      good: integer(10, 40, step=10)
      one_in: integer(2, 5)
      bluffs: one_of([5, 10, 20])
      weak: bluffs * one_in
    require: weak % 10 == 0
    ask: >-
      Your opponent holds one of <<good + weak>> equally likely hands: <<good>> strong and <<weak>> weak. All the strong hands bet, and so does 1 in <<one_in>> of the weak ones, as a bluff.
      Your opponent bets. What is the chance that it is a bluff?
    hint: Count the hands that bet, and then the bluffs among them.
    answer: bluffs / (good + bluffs)
    as: fraction
    range: [0, 1]
    verify: answer == bayes_posterior([good / (good + weak), weak / (good + weak)], [1, 1 / one_in])[1]
    mistakes:
      - value: 1 / one_in
        why: That is the share of weak hands that bet, not the share of bets that are weak hands.
      - value: bluffs / (good + weak)
        why: That is the bluffs' share of all hands. Leave out the hands that would not have bet.
    solution: |
      Of the <<weak>> weak hands, <<bluffs>> bet. With the <<good>> strong ones, that makes <<good + bluffs>> hands that bet, and your opponent must hold one of those.
      The chance of a bluff is <<bluffs>> in <<good + bluffs>>, or $<<answer>>$.

  - id: chance-of-a-bluff
    level: 2
    tags: [paper]
    let:
      strong: one_of([0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8])
      rate: one_of([0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8])
      bluffs: (1 - strong) * rate
      deals: 100 if is_integer(100 * bluffs) else 1000 if is_integer(1000 * bluffs) else 400
    ask: >-
      Your opponent's hand is strong with chance <<percent(strong)>> and otherwise weak. A strong hand always bets.
      A weak hand bets, as a bluff, <<percent(rate)>> of the time. Your opponent bets. What is the chance that the bet is a bluff?
    hint: Out of many deals, count those with a bet, and then the bluffs among them.
    answer: fraction(solve(bluff))
    as: percent
    # So that an answer such as 31.25% may be rounded either way.
    tolerance: 0.0005
    instruction: Give a percentage to 1 decimal place.
    range: [0, 1]
    verify:
      - answer == bayes_posterior([strong, 1 - strong], [1, rate])[1]
      # In odds form: the odds before the bet, times the ratio of the likelihoods.
      - answer / (1 - answer) == (1 - strong) / strong * rate
    mistakes:
      - value: rate
        why: That is the chance of a bet given a weak hand, not of a weak hand given a bet.
      - value: bluffs
        why: That is the bluffs' share of all deals. Divide by the chance of a bet.
      - value: 1 - strong
        why: That is the chance of a weak hand before you saw the bet.
    solution: |
      Picture <<deals>> deals. The hand is strong in <<deals * strong>> of them, and all of those bet. It is weak in <<deals * (1 - strong)>>, and <<percent(rate)>> of those bet.

      <<tree(deals, [["strong", deals * strong, [["bets", deals * strong]]], ["weak", deals * (1 - strong), [["bets", deals * bluffs], ["checks", deals * (1 - strong - bluffs)]]]], highlight=[[1, 0]])>>

      You saw a bet, so only the <<deals * (strong + bluffs)>> deals with a bet count. The bluffs' share of them is

      $$\frac{<<deals * bluffs>>}{<<deals * strong>> + <<deals * bluffs>>} = <<answer>>.$$

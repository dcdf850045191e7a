id: base-rates
title: Base rates and Bayes' rule
display: '\text{posterior} = \frac{p\,h}{p\,h + (1-p)\,f}'
prompt: >-
  A share $p$ of people have a disease. A test is positive for a share $h$ of them, and for a share $f$ of the others.
  What is the chance that someone who tests positive has it?
symbols:
  p: {means: 'the base rate, or the chance of the disease before the test'}
  h: {means: the chance of a positive test with the disease}
  f: {means: the chance of a positive test without it}
explain: >-
  Divide the ill people who test positive by all who test positive. When the disease is rare, most of those can be well
  even though the test is good.
teach:
  let:
    people: 1000
    p: 1/100
    h: 9/10
    f: 1/10
    ill: people * p
    well: people - ill
    caught: ill * h
    alarms: well * f
    once: caught / (caught + alarms)
    twice: once * h / (once * h + (1 - once) * f)
  verify:
    - once == bayes_posterior([p, 1 - p], [h, f])[0]
    - twice == bayes_posterior([p, 1 - p], [h**2, f**2])[0]
  text: |
    One person in <<1/p>> has a disease. A test is positive for <<percent(h)>> of those who have it, and wrongly
    positive for <<percent(f)>> of those who do not. You test positive. What is the chance that you have the disease?

    It is tempting to say <<percent(h)>>. But that is the chance of a positive test if you are ill, and you want the
    reverse: the chance of being ill if the test is positive. To turn one into the other, imagine <<people>> people and
    count.

    Of these, <<ill>> are ill, and <<caught>> of them test positive. The other <<well>> are well, and <<alarms>> of them
    test positive too.

    <<table([["Ill", caught, ill - caught], ["Well", alarms, well - alarms]], header=["", "Positive", "Negative"])>>

    Your result puts you in the Positive column, so forget the other. You are one of <<caught + alarms>> people with a
    positive test, and only <<caught>> of them are ill. The chance is $<<caught>>/<<caught + alarms>> = <<once>>$, or
    about <<percent(once, 0)>>.

    The answer is small because the disease is rare: a small share of the many well people outnumbers a large share of
    the few ill ones. The chance before any evidence, here <<percent(p)>>, is called the *base rate* or *prior*. The
    chance after the evidence is the *posterior*.

    Now do the same count in letters. Let $p$ be the base rate, $h$ the chance of a positive test if ill, and $f$ that
    chance if well. A share $p\,h$ of everyone is ill and positive, and a share $(1-p)\,f$ is well and positive. So the
    posterior is

    $$\frac{p\,h}{p\,h + (1-p)\,f}$$

    This is *Bayes' rule*. In words: give each explanation a weight, which is its prior times the chance that it
    produces what you saw. Then divide by the total weight.

    With more evidence, the posterior becomes the new prior. If a second test, whose errors are independent of the
    first's, is positive too, put in $p = <<once>>$. The chance rises to <<percent(twice)>>.
facts:
  - id: two-children
    front: >-
      Each of two children is a boy or a girl with equal chance, independently. You ask whether at least one is a boy,
      and are told yes. What is the chance that both are?
    back: >-
      $1/3$. Of boy-boy, boy-girl, girl-boy and girl-girl, the answer rules out only the last. Had you asked whether the
      elder is a boy, it would be $1/2$.
questions:
  - id: positive-test
    level: 1
    tags: [mental, interview]
    let:
      ill: one_of([10, 20])
      h: integer(6, 9) / 10
      f: integer(1, 3) / 10
      caught: ill * h
      alarms: (100 - ill) * f
    ask: >-
      In a town, <<ill>>% of people have a virus. A test is positive for <<percent(h)>> of those who have it, and for
      <<percent(f)>> of those who do not. A person picked at random tests positive. What is the chance that they have
      the virus?
    hint: Imagine 100 people, and count the positive tests of each kind.
    answer: caught / (caught + alarms)
    range: [0, 1]
    verify: answer == bayes_posterior([ill / 100, 1 - ill / 100], [h, f])[0]
    mistakes:
      - value: h
        why: That is the chance of a positive test given the virus. The question asks the reverse.
      - value: h / (h + f)
        why: That treats having the virus and not having it as equally common. Only <<ill>>% have it.
      - value: caught / 100
        why: That is the share of everyone who has the virus and tests positive. Divide by the positives only.
    solution: |
      Imagine 100 people. Of the <<ill>> with the virus, <<caught>> test positive. Of the other <<100 - ill>>,
      <<alarms>> do. This person is one of those <<caught + alarms>> positives, of whom <<caught>> have the virus. So
      the chance is $<<answer>>$.

  - id: two-headed-coin
    level: 2
    tags: [paper, interview]
    let:
      coins: one_of([3, 4, 5, 6, 10, 20, 50, 100])
      tosses: integer(2, 5)
      ways: 2**tosses
      posterior: bayes_posterior([1 / coins, 1 - 1 / coins], [1, 1 / ways])[0]
    ask: >-
      A bag holds <<coins>> coins. One has heads on both sides, and the rest are fair. You take one at random and toss
      it <<"twice" if tosses == 2 else text(tosses, " times")>> without examining it. Every toss is heads.
    parts:
      - id: which-coin
        ask: What is the chance that you hold the two-headed coin?
        hint: Weigh each kind of coin by how likely it was to be picked and to give these tosses.
        answer: posterior
        range: [0, 1]
        # Every coin and sequence of sides is equally likely. Count those that are all heads.
        verify: answer == ways / (ways + coins - 1)
        mistakes:
          - value: 1 / coins
            why: That was the chance before the tosses. The heads are evidence for the two-headed coin.
          - value: 1 - 1 / ways
            why: That is the chance that a fair coin would have shown a tail. It ignores how rare the two-headed coin is.
          - value: ways / (ways + 1)
            why: That weighs the two-headed coin against one fair coin, but there are <<coins - 1>>.
        solution: |
          Each coin was equally likely to be picked, so weigh each by its chance of giving <<tosses>> heads. That is 1
          for the two-headed coin, and $<<1 / ways>>$ for each of the <<coins - 1>> fair ones. The two-headed coin's
          share of the total weight is

          $$\frac{1}{1 + <<coins - 1>> \times <<1 / ways>>} = <<answer>>$$
      - id: next-toss
        ask: What is the chance that the next toss of this coin is heads?
        answer: part("which-coin") + (1 - part("which-coin")) / 2
        carry: true
        range: [0, 1]
        # The chance of one more head than you saw, over the chance of what you saw.
        verify: answer == (1 + (coins - 1) / (2 * ways)) / (1 + (coins - 1) / ways)
        mistakes:
          - value: 1/2
            why: That holds only for a fair coin, and yours may be the two-headed one.
          - value: 1 / coins + (1 - 1 / coins) / 2
            why: Use the chance of the two-headed coin after the tosses, not before them.
        solution: |
          With chance $<<posterior>>$ the coin is two-headed, and heads is certain. Otherwise it is fair, and gives
          heads half the time. In all, $<<posterior>> + <<1 - posterior>> \times \frac{1}{2} = <<answer>>$.

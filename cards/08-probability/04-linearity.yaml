id: linearity
title: Linearity of expectation
display: '\mathbb{E}[X] = p_1 + p_2 + \dots + p_n'
prompt: >-
  There are $n$ events, with chances $p_1, \dots, p_n$, and they may depend on each other. How many of them do you
  expect to happen?
symbols:
  count: {latex: '\mathbb{E}[X]', means: the expected value of the number $X$ of events that happen}
  chance: {latex: p_i, means: the chance of event $i$}
explain: >-
  The expected value of a sum is the sum of the expected values, with or without independence. So split a count into
  yes-or-no events, and add their chances.
teach:
  let:
    orders: permutations([1, 2, 3])
    own(order): '[int(order[i] == i + 1) for i in range(3)]'
    total: sum([sum(own(order)) for order in orders])
    guests: 100
    missed: (5/6)**6
    faces: 6 * (1 - missed)
  verify:
    - total == len(orders)
    - all([sum([own(order)[i] for order in orders]) == 2 for i in range(3)])
    - faces == sum([k * chance for k, chance in enumerate(distinct_chances(6, 6))])
  text: |
    At a party, <<guests>> guests leave their hats at the door, and get them back in a random order. How many guests do
    you expect to get their own hat? That means the average number over a great many parties.

    The chance of exactly 0, 1, 2, … right hats is hard to find, and you do not need it. To see why, try three guests,
    A, B and C, who own hats 1, 2 and 3. Here are the <<len(orders)>> equally likely orders, with a 1 for each guest who
    gets their own hat.

    <<table([[join(order, " ")] + own(order) + [sum(own(order))] for order in orders], header=["Hats", "A", "B", "C", "Right"])>>

    The last column adds up to <<total>>, so its average is <<total / len(orders)>>. But you can also add up the table
    one guest at a time. Each guest's column has a 1 in a third of the rows, so it averages $1/3$, and three such
    columns make 1.

    Adding by rows or by columns always gives the same total. So the expected value of a sum is the sum of the expected
    values. This is *linearity of expectation*. It holds even though the columns depend on each other: if A and B have
    their own hats, C must too.

    With <<guests>> guests, each gets their own hat with chance $1/<<guests>>$. There are <<guests>> such columns, so
    the answer is still 1.

    An *event* is anything that may or may not happen, such as A getting the right hat. A quantity that is 1 if an event
    happens and 0 if not is called an *indicator*. Its expected value is the event's chance. So if $X$ counts how many
    of $n$ events happen, and their chances are $p_1, \dots, p_n$, then its expected value, written $\mathbb{E}[X]$, is

    $$\mathbb{E}[X] = p_1 + p_2 + \dots + p_n$$

    The skill lies in choosing the events. How many different faces do you expect in six rolls of a die? Take one event
    for each *face*: that it appears at all. A face is missed six times with chance $(5/6)^6$, about
    <<decimal(missed, 3)>>, so it appears with chance <<decimal(1 - missed, 3)>>. Six such events give about
    <<decimal(faces, 2)>> faces.
facts:
  - id: own-hats
    front: The hats of $n$ guests are handed back in a random order. How many guests do you expect to get their own?
    back: One, whatever $n$ is. Each of the $n$ guests has the chance $1/n$.
questions:
  - id: neighbours
    level: 1
    tags: [mental, interview]
    let:
      tosses: one_of([5, 7, 9, 11, 13, 17, 21, 25])
      rule: one_of(["are both heads", "are both tails", "differ"])
      chance: 1/2 if rule == "differ" else 1/4
      counts(a, b): a != b if rule == "differ" else a == b == ("H" if rule == "are both heads" else "T")
      ahead(last, left): >-
        0 if left == 0 else mean([int(counts(last, side)) + ahead(side, left - 1) for side in ["H", "T"]])
    ask: >-
      You toss a fair coin <<tosses>> times. Look at every pair of neighbouring tosses: the first and second, the second
      and third, and so on. What is the expected number of pairs in which the two tosses <<rule>>?
    hint: Find the chance for one pair, and count the pairs.
    answer: (tosses - 1) * chance
    range: [0, tosses]
    verify: answer == mean([ahead(side, tosses - 1) for side in ["H", "T"]])
    mistakes:
      - value: tosses * chance
        why: The last toss begins no pair, so there are only <<tosses - 1>> pairs.
      - value: (tosses - 1) * (3/4 - chance)
        why: Of HH, HT, TH and TT, <<"two count" if rule == "differ" else "only one counts">>, so a pair's chance is $<<chance>>$.
      - value: (tosses - 1) / 2 * chance
        why: Pairs overlap, and every toss but the last begins one.
    solution: |
      There are <<tosses - 1>> pairs. Each is HH, HT, TH or TT with equal chance, so it counts with chance $<<chance>>$.
      An expected count is the sum of the chances, even though the pairs overlap:
      $<<tosses - 1>> \times <<chance>> = <<answer>>$.

  - id: lift-stops
    level: 2
    tags: [paper, interview]
    let:
      floors: integer(4, 10)
      people: integer(3, 7)
      missed: (1 - 1 / floors)**people
    require: (100 * floors * missed) % 1 != 1/2
    ask: >-
      A lift leaves the ground floor with <<people>> people. Each gets out at one of the <<floors>> floors above, chosen
      at random and independently of the others. What is the expected number of floors at which someone gets out?
    hint: What is the chance that the lift stops at one given floor?
    answer: floors * (1 - missed)
    as: decimal
    range: [1, floors]
    verify: answer == sum([k * chance for k, chance in enumerate(distinct_chances(floors, people))])
    mistakes:
      - value: floors * missed
        why: That is the expected number of floors at which nobody gets out.
      - value: people
        when: people <= floors
        why: Two people who choose the same floor make only one stop.
      - value: people * (1 - 1 / floors)**(people - 1)
        why: That counts only the floors at which exactly one person gets out.
    solution: |
      Look at one floor. Each person passes it by with chance $<<1 - 1 / floors>>$, so all <<people>> do with chance
      $<<1 - 1 / floors>>^{<<people>>} \approx <<decimal(missed, 4)>>$. Someone gets out there with the remaining
      chance, <<decimal(1 - missed, 4)>>. An expected count is the sum of the chances, so multiply by the <<floors>>
      floors to get <<decimal(answer)>>.

  - id: first-ace
    level: 3
    tags: [paper, interview]
    let:
      cards: one_of([10, 20, 26, 32, 40, 52])
      aces: integer(2, 6)
      others: cards - aces
    ask: >-
      A shuffled deck of <<cards>> cards holds <<aces>> aces. You turn the cards over one at a time. What is the
      expected number that you turn over, up to and including the first ace?
    hint: What is the chance that one given other card comes before all the aces?
    answer: 1 + others / (aces + 1)
    range: [1, others + 1]
    # With the first ace at place k, the other aces lie among the later cards.
    verify: answer == sum([k * comb(cards - k, aces - 1) for k in range(1, cards + 1)]) / comb(cards, aces)
    mistakes:
      - value: cards / aces
        why: That holds if each card is shuffled back in. Here the deck grows richer in aces as you go.
      - value: answer - 1
        why: That counts the cards before the first ace. Add the ace itself.
    solution: |
      Take one of the <<others>> cards that are not aces. You turn it over if it lies before every ace. Among that card
      and the aces, each is equally likely to be first, so its chance is $<<1 / (aces + 1)>>$. An expected count is the
      sum of the chances. Add 1 for the ace itself:

      $$<<others>> \times <<1 / (aces + 1)>> + 1 = <<answer>>$$

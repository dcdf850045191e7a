id: birthdays
title: At least one, and the birthday problem
display: 'P = 1 - \frac{d}{d} \cdot \frac{d-1}{d} \cdots \frac{d-n+1}{d}'
prompt: >-
  Each of $n$ people has one of $d$ equally likely birthdays, independently. What is the chance that at least two share
  a birthday?
symbols:
  P: {means: the chance that at least two share a birthday}
  n: {means: the number of people}
  d: {means: the number of possible birthdays}
explain: >-
  The product is the chance that each person in turn misses all the birthdays taken so far. A match is the opposite
  of that.
teach:
  let:
    days: 365
    people: 23
    differ(n): prod([(days - i) / days for i in range(n)])
    pairs: comb(people, 2)
    yours: 1 - ((days - 1) / days)**(people - 1)
  verify:
    - all([differ(n) == distinct_chances(days, n)[n] for n in [3, 10, people - 1, people]])
    - differ(people) < 1/2 < differ(people - 1)
    - pairs == sum(range(people))
    - yours == 1 - binomial_pmf(0, people - 1, 1 / days)
  text: |
    There are <<people>> people in a room. What is the chance that at least two share a birthday? Take the <<days>> days
    to be equally likely, and the birthdays to be *independent*: knowing some tells you nothing about the others.

    A match can happen in a great many ways: one pair, two pairs, three people on one day. Its opposite, called its
    *complement*, happens in just one way: all the birthdays differ. Exactly one of the two must happen, so their
    chances add up to 1. Find the easy one and subtract.

    Let the people walk in one at a time. The first can have any birthday. The second must miss one day, which has the
    chance $<<days - 1>>/<<days>>$. If so, two days are taken, and the third misses both with chance
    $<<days - 2>>/<<days>>$. Each step keeps that share of the cases that were left, so the chances multiply. Three
    people all differ with chance

    $$\frac{<<days - 1>>}{<<days>>} \times \frac{<<days - 2>>}{<<days>>} \approx <<decimal(differ(3), 3)>>$$

    Carry on in the same way, with one more factor for each person.

    <<table([[n, percent(differ(n), 1), percent(1 - differ(n), 1)] for n in [3, 10, people - 1, people]], header=["People", "All differ", "A match"])>>

    So with <<people>> people a match is more likely than not. Why so few? Any *pair* can match. Each person pairs with
    <<people - 1>> others, and that counts each pair twice, so there are <<people>> × <<people - 1>> ÷ 2 = <<pairs>>
    pairs. The chance that someone shares *your* birthday is much smaller, since you are in only <<people - 1>> of those
    pairs. Each of the others misses your day with chance $<<days - 1>>/<<days>>$. These chances multiply too, so at
    least one shares it with chance $1 - (<<days - 1>>/<<days>>)^{<<people - 1>>}$, or <<percent(yours, 1)>>.

    With $d$ days and $n$ people, the last person must miss $n - 1$ days, which leaves $d - n + 1$. The chance of a
    match is

    $$1 - \frac{d}{d} \cdot \frac{d-1}{d} \cdots \frac{d-n+1}{d}$$

    Whenever a question says "at least one", try the chance of none first.
facts:
  - id: twenty-three
    front: How many people does it take for a shared birthday to be more likely than not?
    back: 23 people, who make 253 pairs. The chance is then 50.7%.
  - id: at-least-once
    front: Each of $n$ independent tries succeeds with chance $p$. What is the chance of at least one success?
    back: $1 - (1-p)^n$, which is 1 less the chance that every try fails.
questions:
  - id: at-least-one
    level: 1
    tags: [mental, interview]
    let:
      sides: one_of([4, 6, 8, 10, 12, 20])
      low: integer(sides / 2 + 1, sides)
      rolls: integer(2, 4)
      miss: (low - 1) / sides
      hit: 1 - miss
    require: denominator(miss)**rolls <= 125
    ask: >-
      You make <<rolls>> rolls of a fair die with faces 1 to <<sides>>. What is the chance
      that at least one roll shows <<low>><<" or more" if low < sides else "">>?
    hint: What is the chance that no roll does?
    answer: 1 - miss**rolls
    range: [0, 1]
    # By the roll on which the first success comes.
    verify: answer == sum([(low - 1)**k * (sides - low + 1) / sides**(k + 1) for k in range(rolls)])
    mistakes:
      - value: rolls * hit
        when: rolls * hit <= 1
        why: Adding the chances counts a case more than once when several rolls succeed.
      - value: miss**rolls
        why: That is the chance that every roll misses. Subtract it from 1.
      - value: hit**rolls
        why: That is the chance that every roll succeeds. One is enough.
    solution: |
      The only way to fail is for every roll to miss. One roll misses on <<low - 1>> of the <<sides>> faces, a chance of
      $<<miss>>$. The rolls are independent, so multiply: they all miss with chance
      $<<miss>>^{<<rolls>>} = <<miss**rolls>>$. That leaves $1 - <<miss**rolls>> = <<answer>>$.

  - id: shared
    level: 2
    tags: [paper, interview]
    let:
      days: one_of([7, 10, 12, 20, 30, 50, 100])
      people: integer(3, 6)
      differ: perm(days, people) / days**people
    require: (1000 * differ) % 1 != 1/2
    ask: |
      <% if days == 7 %>
      Each of <<people>> people is equally likely to have been born on any day of the week, independently of the others.
      What is the chance that at least two were born on the same day of the week?
      <% elif days == 12 %>
      Each of <<people>> people is equally likely to have been born in any month, independently of the others.
      What is the chance that at least two have their birthdays in the same month?
      <% else %>
      Each of <<people>> people picks a whole number from 1 to <<days>> at random, independently of the others.
      What is the chance that at least two pick the same number?
      <% endif %>
    hint: Take the people one at a time, and find the chance that they all differ.
    answer: 1 - differ
    as: percent
    range: [0, 1]
    verify: answer == sum(distinct_chances(days, people)[:people])
    mistakes:
      - value: 1 - (1 - 1/days)**(people - 1)
        why: That is the chance of matching one particular person. Any pair may match.
      - value: comb(people, 2) / days
        when: comb(people, 2) < days
        why: Adding the chances of the <<comb(people, 2)>> pairs counts a case more than once when several pairs match.
      - value: differ
        why: That is the chance that they all differ. Subtract it from 1.
    solution: |
      Find the chance of the opposite, that they all differ. The second person must miss 1 of the <<days>>
      possibilities, the third must miss 2, and so on. Multiply these chances:

      $$<% for i in range(1, people) %>\frac{<<days - i>>}{<<days>>}<% if not loop.last %> \cdot <% endif %><% endfor %>$$

      That is <<percent(differ, 1)>>, which leaves <<percent(answer, 1)>> for a match.

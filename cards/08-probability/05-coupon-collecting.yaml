id: coupon-collecting
title: Collecting a full set
display: 'E = \frac{n}{n} + \frac{n}{n-1} + \dots + \frac{n}{1}'
prompt: >-
  Each box holds one of $n$ equally likely kinds of toy, independently. How many boxes do you expect to open to get
  every kind?
symbols:
  E: {means: the expected number of tries to get every kind}
  n: {means: the number of kinds}
explain: >-
  With $m$ kinds missing, a try brings a new one with chance $m/n$, so that stage takes $n/m$ tries on average. Add up
  the stages.
teach:
  let:
    sides: 6
    stages: '[sides / (sides - seen) for seen in range(sides)]'
    total: sum(stages)
    moves: 'dict([[seen, [seen] * seen + [seen + 1] * (sides - seen)] for seen in range(sides)])'
  verify:
    - total == hitting_time(moves, 0, [sides])
    - all([stages[seen] == hitting_time(moves, seen, [seen + 1]) for seen in range(sides)])
  text: |
    You roll a die until you have seen all six faces. How many rolls do you expect to need?

    Start with an easier question: how long do you wait for a six? Call the expected number of rolls $E$. You always
    make one roll. With chance $5/6$ it is not a six, and since the die has no memory, you then face the same wait
    again. So

    $$E = 1 + \tfrac{5}{6} E$$

    Take $\frac{5}{6}E$ from both sides to get $\frac{1}{6}E = 1$, so $E = <<stages[-1]>>$. The same steps work for any
    chance $p$ of success on each try: $E = 1 + (1-p)E$ gives $E = 1/p$. This is called a *geometric* wait.

    Now split the hunt for all six faces into stages, each of which ends when a new face appears. The first roll is sure
    to be new. After that, five of the six faces are new, so the second stage is a geometric wait with $p = 5/6$. It
    takes $6/5$ rolls on average. Each later stage is slower.

    <<table([[seen, text(sides - seen, " in ", sides), decimal(stages[seen], 1)] for seen in range(sides)], header=["Faces seen", "Chance of a new face", "Expected rolls"])>>

    The expected value of a sum is the sum of the expected values, so add the last column. You need
    <<decimal(total, 1)>> rolls on average. The last two faces take <<sum(stages[-2:])>> of them, which is more than the
    first four together.

    With $n$ equally likely kinds, of which $m$ are still missing, a try brings a new one with chance $m/n$. That stage
    takes $n/m$ tries. As $m$ falls from $n$ to 1, the total is

    $$\frac{n}{n} + \frac{n}{n-1} + \dots + \frac{n}{1}$$

    This is known as the *coupon collector's problem*. If you already hold some kinds, leave out the stages that you
    have done.
facts:
  - id: geometric-wait
    front: Each try succeeds with chance $p$, independently. How many tries do you expect, up to and including the first success?
    back: $1/p$. The expected number $E$ satisfies $E = 1 + (1-p)E$.
  - id: all-six-faces
    front: How many rolls of a fair six-sided die do you expect to need to see every face?
    back: 14.7, which is $1 + 1.2 + 1.5 + 2 + 3 + 6$.
questions:
  - id: next-new
    level: 1
    tags: [mental]
    let:
      kinds: one_of([6, 8, 10, 12, 20, 30])
      missing: one_of([m for m in range(2, 7) if m < kinds - 1])
      held: kinds - missing
    require: held != missing
    ask: >-
      Each cereal box holds one of <<kinds>> equally likely kinds of toy, independently of the others. You have <<held>>
      different kinds. What is the expected number of boxes that you open, up to and including the first with a kind
      that you lack?
    hint: What is the chance that one box has a new kind?
    answer: kinds / missing
    range: [1, none]
    verify: >-
      answer == hitting_time({"waiting": ["waiting"] * held + ["new"] * missing}, "waiting", ["new"])
    mistakes:
      - value: kinds / held
        why: That is the wait for a kind that you already have.
      - value: kinds
        why: That is the wait for one particular kind. Any kind that you lack will do.
      - value: answer - 1
        why: That counts the repeats only. Add the box with the new toy.
    solution: |
      You lack <<missing>> of the <<kinds>> kinds, so a box fails with chance $<<held / kinds>>$. Call the expected
      number of boxes $E$. You open one, and if it fails you face the same wait again: $E = 1 + <<held / kinds>>E$. So
      $E = <<answer>>$, which is 1 divided by the chance of success.

  - id: full-set
    level: 2
    tags: [paper, interview]
    let:
      kinds: integer(3, 10)
      missing: integer(2, min(kinds, 6))
      held: kinds - missing
    ask: >-
      Each cereal box holds one of <<kinds>> equally likely kinds of toy, independently of the others. You have
      <<"no toys yet" if held == 0 else "one toy" if held == 1 else text(held, " different kinds")>>. What is the
      expected number of <<"further " if held > 0 else "">>boxes that you must open to have every kind?
    hint: Split the wait into one stage for each new kind.
    answer: sum([kinds / m for m in range(1, missing + 1)])
    range: [missing, none]
    verify: >-
      answer == hitting_time(dict([[k, [k] * k + [k + 1] * (kinds - k)] for k in range(kinds)]), held, [kinds])
    mistakes:
      - value: kinds * missing
        why: That waits for each kind in a fixed order. You keep any new kind whenever it comes.
      - value: kinds
        why: That keeps the first stage's chance throughout. A new kind gets rarer as your set grows.
      - value: sum([missing / m for m in range(1, missing + 1)])
        when: held > 0
        why: That is for a set of only <<missing>> kinds. Boxes also repeat what you had at the start.
    solution: |
      Split the wait into one stage for each new kind. With $m$ kinds missing, a box brings a new one with chance
      $m/<<kinds>>$. The expected wait for a success is 1 divided by its chance, so that stage takes $<<kinds>>/m$
      boxes. Add the stages as $m$ falls from <<missing>> to 1:

      $$<% for m in range(missing, 0, -1) %>\frac{<<kinds>>}{<<m>>}<% if not loop.last %> + <% endif %><% endfor %>$$

      The total is $<<answer>>$.

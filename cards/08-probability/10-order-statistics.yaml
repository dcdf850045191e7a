id: order-statistics
title: The largest and smallest of several draws
display: '\mathbb{E}[X_{(k)}] = \frac{k}{n+1}'
prompt: >-
  You draw $n$ numbers independently and uniformly from 0 to 1. What is the expected value of the $k$th smallest?
symbols:
  ranked: {latex: 'X_{(k)}', means: the $k$th smallest draw}
  n: {means: the number of draws}
explain: >-
  The draws cut the range into $n + 1$ gaps, which have the same expected length. This holds for a continuous range, and
  not for dice.
teach:
  let:
    n: 3
    means: '[k / (n + 1) for k in range(1, n + 1)]'
    reach: '[36 - (face - 1)**2 for face in range(1, 7)]'
    best: sum(reach) / 36
  verify:
    - means == [ranked_uniform_mean([0, 1], 1, n, rank) for rank in range(n, 0, -1)]
    - best == mean([max(rolls) for rolls in product(range(1, 7), repeat=2)])
  text: |
    Three numbers are drawn independently and *uniformly* from 0 to 1, so that no part of the range is favoured. What is
    the expected value of the largest? The draws, once sorted, are called *order statistics*.

    The three points cut the range into four gaps. The two end gaps may look special, but they are not. Imagine instead
    four random points on a circle of length 1. They make four arcs, and by symmetry each has the expected length
    $<<means[0]>>$. Now cut the circle at the first point drawn, and straighten it. You get the range from 0 to 1 with
    three uniform points on it, and the arcs have become the gaps.

    <<timeline(0, 1, marks={means[0]: "smallest", means[1]: "middle", means[2]: "largest"}, ticks=[0, 1])>>

    The smallest draw lies one gap from 0, so it averages $<<means[0]>>$. The middle one lies two gaps along and
    averages $<<means[1]>>$. The largest averages $<<means[2]>>$.

    With $n$ draws there are $n + 1$ gaps, and the $k$th smallest draw, written $X_{(k)}$, lies $k$ gaps along. Its
    expected value is

    $$\mathbb{E}[X_{(k)}] = \frac{k}{n+1}$$

    For another range, go that fraction of the way from its low end to its high end.

    Dice can tie, so they need another method. What is the expected value of the higher of two ordinary dice? Think of
    climbing a staircase: a result of 4 has reached the levels 1, 2, 3 and 4. A result is the number of levels that it
    reaches, and an expected count is a sum of chances. So the expected result is the sum of the chances of reaching
    each level.

    The higher die fails to reach 4 only if both dice show 3 or less. That is 3 × 3 = 9 of the 36 rolls, so <<reach[3]>>
    rolls reach it. The same count for the levels 1 to 6 gives <<join(reach, last=" and ")>> rolls. Add these and divide
    by 36, to get $<<best>>$, or about <<decimal(best)>>.
facts:
  - id: higher-of-two-dice
    front: What is the expected value of the higher of two fair six-sided dice?
    back: $161/36$, about 4.47. The lower averages $91/36$, and the two add up to 7.
questions:
  - id: uniform
    level: 1
    tags: [mental, interview]
    let:
      n: one_of([2, 3, 4, 5, 9])
      k: one_of(unique([1, 2, n - 1, n]))
      top: one_of([1, 60, 100, 120])
      name: '"smallest" if k == 1 else "largest" if k == n else "second smallest" if k == 2 else "second largest"'
    require: (top == 1 or top % (n + 1) == 0) and 2 * k != n + 1
    ask: >-
      You draw <<n>> real numbers independently and uniformly from 0 to <<top>>. What is the expected value of the
      <<name if n > 2 else "smaller" if k == 1 else "larger">>?
    hint: The draws cut the range into gaps. How many are there?
    answer: top * k / (n + 1)
    range: [0, top]
    verify: answer == ranked_uniform_mean([0, 1], top, n, n + 1 - k)
    mistakes:
      - value: top * k / n
        why: The <<n>> draws make <<n + 1>> gaps, not <<n>>.
      - value: top / 2
        why: That is the expected value of one draw, before they are sorted.
      - value: top - answer
        why: That counts the gaps from the wrong end.
    solution: |
      The <<n>> draws cut the range into <<n + 1>> gaps. Join the range's ends into a circle, and the gaps are the arcs
      between <<n + 1>> random points, so none is special. Each has the expected length $<<top / (n + 1)>>$. The draw
      that you want lies <<plural(k, "gap")>> above 0, so its expected value is $<<answer>>$.

  - id: dice
    level: 2
    tags: [paper, interview]
    let:
      sides: one_of([4, 5, 6, 8, 10])
      dice: integer(2, 3 if sides <= 6 else 2)
      highest: one_of([true, false])
      name: ("highest" if highest else "lowest") if dice > 2 else ("higher" if highest else "lower")
      rolls: sides**dice
      reach: '[rolls - (level - 1)**dice if highest else (sides + 1 - level)**dice for level in range(1, sides + 1)]'
    ask: You roll <<dice>> fair dice, each with faces 1 to <<sides>>. What is the expected value of the <<name>> number rolled?
    hint: For each face, count the rolls in which the result is at least that face.
    answer: sum(reach) / rolls
    range: [1, sides]
    verify: answer == mean([max(each) if highest else min(each) for each in product(range(1, sides + 1), repeat=dice)])
    mistakes:
      - value: (sides + 1) / 2
        why: That is the expected value of one die.
      - value: sides * (dice if highest else 1) / (dice + 1)
        why: That holds for real numbers from 0 to <<sides>>. Dice show whole numbers from 1, and can tie.
      - value: sides + 1 - answer
        why: That is the expected value at the other end. The question asks for the <<name>> number.
    solution: |
      A result counts the levels that it reaches: 3 reaches the levels 1, 2 and 3. So the expected result is the sum of
      the chances of reaching each level $j$. There are <<rolls>> equally likely rolls.
      <% if highest %>
      The <<name>> number falls short of $j$ only if every die does, which happens in $(j-1)^{<<dice>>}$ rolls. The rest
      reach it.
      <% else %>
      The <<name>> number reaches $j$ only if every die does, which happens in $(<<sides + 1>> - j)^{<<dice>>}$ rolls.
      <% endif %>
      For $j$ from 1 to <<sides>>, that gives <<join(reach, " + ")>> = <<sum(reach)>>. Divide by <<rolls>> to get
      $<<answer>>$.

id: prisoners-boxes
title: The prisoners and the boxes
formula: chance = 1 - sum(1/j for j in range(k + 1, n + 1))
symbols:
  chance: {latex: P, means: the best chance that every prisoner finds their own number}
  n: {latex: n, means: 'the number of prisoners, and of boxes'}
  k: {latex: k, means: 'the boxes that each may open, at least half of them'}
prompt: >-
  Each of $n$ prisoners may open $k$ of $n$ boxes to look for their own number, where $k \ge n/2$. With the best plan, what is
  the chance that all succeed?
teach:
  let:
    boxes: [3, 5, 6, 4, 2, 1]
    small: solve(chance, n=6, k=3)
    large: solve(chance, n=100, k=50)
    loop(order, start, at): 1 if order[at] == start else 1 + loop(order, start, order[at])
    longest: '[max(loop(order, i, i) for i in range(3)) for order in permutations(range(6))]'
  verify:
    - '[loop([b - 1 for b in boxes], i, i) for i in range(6)] == [3, 2, 3, 1, 2, 3]'
    - all(count(longest, j) == 720 / j for j in [4, 5, 6])
    - small == prisoner_boxes_probability(6, 3) and large == prisoner_boxes_probability(100, 50)
  text: |
    The numbers 1 to 6 are put at random into six boxes labelled 1 to 6, one in each. Prisoners 1 to 6 go in one at a time, and each
    may open three boxes. All go free only if every one finds their own number. They may plan beforehand, but can leave no sign.

    If they choose at random, each succeeds half the time, and all six only once in $2^6 = <<2**6>>$ tries. No plan improves one
    prisoner's chance, but a plan can make them succeed or fail together: **open the box with your own number, then the box
    with the number that you find there, and so on.**

    <<strip(boxes, labels=range(1, 7), heads=["holds", "box"], highlight=[0, 2, 5])>>

    Prisoner 1 opens box 1 and finds 3, opens box 3 and finds 6, then opens box 6 and finds 1. Such a loop of boxes is a
    **cycle**. No number is in two boxes, so the first box that a trail comes back to must be the one where it began.
    Every box therefore lies on a cycle. Here boxes 2 and 5 make another, and box 4 makes one alone. Your own number is
    what leads back to your first box, so it is in the last box of your cycle. So all succeed exactly when no cycle is
    longer than three.

    How likely is a longer one? The first box can hold any of 6 numbers, the next any of the 5 left, and so on. So there
    are $6 \times 5 \times 4 \times 3 \times 2 \times 1 = <<factorial(6)>>$ arrangements. Count those with a cycle of
    four. Its boxes can be listed in order in $6 \times 5 \times 4 \times 3 = <<perm(6, 4)>>$ ways, and the other two
    boxes filled in 2 ways, which makes <<factorial(6)>> again. But that counts each cycle four times, once for each box
    at which the list could start. So $1/4$ of all arrangements have such a cycle. In the same way, $1/5$ have a cycle
    of five, and $1/6$ one of six.

    Six boxes have no room for two long cycles, so these chances add, and the prisoners go free with chance

    $$1 - \frac14 - \frac15 - \frac16 = <<small>>,$$

    or about <<percent(small, 0)>>. With $n$ prisoners who open $k$ boxes each, and $k$ at least half of $n$, take away $1/j$ for
    each length $j$ from $k + 1$ to $n$. The sign $\sum$ means that sum, and $P$ is the chance that all succeed:

    $$P = 1 - \sum_{j=k+1}^{n} \frac{1}{j}$$

    For 100 prisoners and 50 boxes each, it is still <<percent(large, 1)>>. It is known that no plan does better, though we do not prove it here.
explain: |
  Each prisoner opens the box with their own number, then the box with the number found inside, and so on. All
  succeed exactly when the random arrangement has no cycle longer than $k$, and no plan does better. A cycle of
  length $j > n/2$ occurs with chance $1/j$, and there is room for only one, so the formula needs $k \ge n/2$.
facts:
  - id: hundred
    front: Each of 100 prisoners may open 50 of 100 boxes to find their own number. About how likely is it that all succeed, with the best plan?
    back: About 31%, by following the cycles. Each alone still has a chance of only $1/2$, but they succeed or fail together.
questions:
  - id: boxes-opened
    level: 1
    tags: [mental]
    let:
      boxes: shuffle(range(1, 8))
      me: integer(1, 7)
      onward(box): '[box] if boxes[box - 1] == me else [box] + onward(boxes[box - 1])'
      path: onward(me)
      back(number, steps): number if steps == 0 else back(index(boxes, number) + 1, steps - 1)
    require: 2 <= len(path) <= 6
    ask: |
      Each box below holds a number. Prisoner <<me>> opens box <<me>>, then the box with the number found inside, and so
      on. How many boxes does the prisoner open, up to and including the one that holds <<me>>?

      <<strip(boxes, labels=range(1, 8), heads=["holds", "box"])>>
    hint: The number in each box says which box comes next.
    answer: len(path)
    as: integer
    range: [1, 7]
    verify: answer == min(steps for steps in range(1, 8) if back(me, steps) == me)
    mistakes:
      - value: answer - 1
        why: Count both the first box and the one that holds <<me>>.
      - value: answer + 1
        why: The search ends on finding <<me>>. Box <<me>> is not opened again.
    solution: >-
      Box <<join([text(box, " holds ", boxes[box - 1]) for box in path], ", box ", last=", and box ")>>. That is a cycle of
      <<answer>> boxes, and every prisoner whose number is on it opens the same <<answer>>.
  - id: all-succeed
    level: 3
    tags: [paper]
    let:
      n: integer(4, 20)
      k: integer(max(ceil(n / 2), n - 5), n - 2)
      long: range(k + 1, n + 1)
    ask: >-
      The numbers 1 to <<n>> are put at random into <<n>> boxes labelled 1 to <<n>>, one in each. Prisoners 1 to <<n>> enter the room of boxes one at a time, and each may open up to <<k>> boxes, one after another, to look for their own number. They may agree on a
      plan beforehand, but cannot communicate afterwards, and each leaves the room exactly as it was. With the best
      plan, what is the chance that all of them find their own numbers?
    hint: Let the number in each box say which box to open next. When does that fail?
    answer: solve(chance)
    as: percent
    range: [0, 1]
    verify: answer == prisoner_boxes_probability(n, k)
    mistakes:
      - value: (k / n)**n
        why: That is the chance if all search at random. Following the cycles makes them succeed together.
      - value: k / n
        why: That is one prisoner's chance. Another's cycle may still be too long.
      - value: 1 - answer
        why: That is the chance of a cycle longer than <<k>>, when the plan fails.
      - value: answer - 1 / k
        when: answer > 1 / k
        why: A cycle of length exactly <<k>> is no failure, since the last box opened holds the number.
    solution: |
      Each prisoner starts at the box with their own number, and then opens the box whose number they have just
      found. This walks round a loop of boxes, called a cycle, whose last box holds their own number. So all succeed unless some
      cycle is longer than <<k>>.

      <<strip(range(2, k + 2) + [1] + range(k + 3, n + 1) + [k + 2], labels=range(1, n + 1), heads=["holds", "box"], highlight=range(k + 1), caption=text("One way to fail: a cycle of ", k + 1, " boxes"))>>

      Take a length $j$ above <<k>>. Put all <<n>> boxes in some order, let the first $j$ form a cycle in that order, and let the order of the
      rest say how they are filled. There are as many orders as arrangements, and each arrangement with such a cycle arises $j$ times, once
      for each box that could be first. So a cycle of length $j$ has chance $1/j$. There is no room for two so long, so take each chance away from 1:

      $$1 <% for j in long %> - \tfrac{1}{<<j>>}<% endfor %>$$

      That is <<percent(answer, 1)>> to one decimal place. Curtin and Warshauer proved that no plan does better.

id: secretary
title: The chance of success in the secretary problem
prompt: You see $n$ candidates in random order, reject the first $k$, then hire the first who beats all before. What is the chance that you hire the best of all?
formula: chance = skipped / n * sum(1 / i for i in range(skipped, n))
symbols:
  chance:
    latex: P
    means: the chance of hiring the best candidate of all
  skipped:
    latex: k
    means: the number rejected at the start, at least 1
    assume: positive
  n:
    means: the number of candidates
    assume: positive
teach:
  let:
    orders: permutations([1, 2, 3])
    hired(order): order[1] if order[1] < order[0] else order[2] if order[2] < order[0] else "nobody"
    wins: count([hired(order) for order in orders], 1)
    P(k): solve(chance, skipped=k, n=10)
    tail(k): sum([1 / i for i in range(k, 10)])
  verify:
    - wins / 6 == secretary_probability(3)
    - P(3) == secretary_probability(10)
    - tail(4) <= 1 < tail(3)
  text: |
    You interview candidates for a job, in random order. You can compare each only with those already seen, and must hire or
    reject them on the spot, for good. You succeed only if you hire the very best. This is the **secretary problem**.

    With three candidates, hiring blindly succeeds one time in three. Try instead rejecting the first, and then hiring the first who beats
    everyone before. Here are all six orders, with 1 for the best candidate and 3 for the worst:

    <<table([[join(order), hired(order), "yes" if hired(order) == 1 else "no"] for order in orders], ["Order", "Hired", "Success"])>>

    You succeed <<wins>> times in 6. The rejected candidate set a standard for judging the rest.

    With any number, only someone who is the best so far is worth hiring. The later they come, the likelier they are to be the best of
    all, and the less you can hope for by waiting. So the best plan has this shape: of $n$ candidates, reject the first $k$, then
    hire the first who beats everyone before.

    Take $n = 10$ and $k = 3$, and suppose that the best comes 8th. You reach them only if you hire nobody sooner. That happens just when the
    best of the first 7 is among the 3 rejected, and so sets a standard that nobody meets until the 8th. That person is equally likely to be in any
    of the 7 places, so the chance is $3/7$.

    In the same way, if the best comes after $i$ others, you succeed with chance $k/i$, provided that $i$ is at least $k$. Each place has chance
    $1/n$ of holding the best. So multiply $1/n$ by $k/i$, and add over $i$ from $k$ to $n - 1$ (written $\sum_{i=k}^{n-1}$). That gives the
    chance of success, $P$:
    $$P = \frac{k}{n}\left(\frac{1}{k} + \frac{1}{k+1} + \dots + \frac{1}{n-1}\right)$$

    Which $k$ is best? Write $T$ for the sum in brackets without its first term, $1/k$. Rejecting $k$ gives
    $$\frac{k}{n}\left(\frac{1}{k} + T\right) = \frac{kT + 1}{n}.$$
    Rejecting one more puts $k + 1$ in front and drops that first term, which gives
    $$\frac{k + 1}{n} \times T = \frac{kT + T}{n}.$$
    That is better just when $T > 1$. As $k$ grows, $T$ shrinks, so the best $k$ is the first for which $T$ is at most 1. To find it, add
    $\frac{1}{n-1} + \frac{1}{n-2} + \dots$ until the sum first passes 1. The last denominator is the best $k$.

    For ten candidates, the sum from $1/9$ to $1/4$ is <<decimal(tail(4), 3)>>, and $1/3$ takes it past 1. So reject 3, and succeed
    <<percent(P(3))>> of the time. For very large $n$, both the share to reject and the chance of success approach $1/e$, about <<percent(exp(-1), 0)>>,
    where $e$ is a constant close to <<decimal(exp(1), 3)>>.
explain: >-
  Candidates come in random order, can be ranked only against those already seen, and cannot be recalled.
  Reject the first $k$, then hire the first who beats everyone before. For $n \ge 3$, the best $k$ is the least
  with $\frac{1}{k+1} + \dots + \frac{1}{n-1} \le 1$.
facts:
  - id: limit
    front: You must hire or reject each of $n$ candidates on the spot, and only the very best will do. For large $n$, what is the best rule, and how often does it succeed?
    back: >-
      Reject about $n/e$ of them, then hire the first who beats all before. It succeeds about $1/e \approx 37\%$ of the
      time. For small $n$ the chance is higher, and rounding $n/e$ can give the wrong number to reject.
questions:
  - id: reach-the-best
    level: 1
    tags: [mental]
    let:
      n: one_of([10, 12, 20])
      skipped: integer(2, 5)
      place: integer(skipped + 2, min(n, 11))
    ask: |
      You interview <<n>> candidates in random order; no two are equally good. You reject the first <<skipped>>, then hire the first candidate
      who is better than everyone before. Given that the best of all comes <<ordinal(place)>>, what is the probability that you hire them?
    hint: Where must the best of the first <<place - 1>> be?
    answer: skipped / (place - 1)
    as: fraction
    range: [0, 1]
    # Nobody in between may be the best so far.
    verify: answer == prod([1 - 1 / earlier for earlier in range(skipped + 1, place)])
    mistakes:
      - value: skipped / place
        why: Only the <<place - 1>> candidates before the best one matter.
      - value: 1 - answer
        when: answer != 1/2
        why: That is the chance that you hire someone else first.
      - value: 1
        why: An earlier candidate may beat all those before them, and be hired first.
    solution: |
      You hire the best candidate if you hire nobody sooner. Look at the best of the <<place - 1>> who come earlier. If that person is among the
      <<skipped>> rejected, nobody beats them until the best of all arrives. If not, you hire that person or someone before them.

      The best of those <<place - 1>> is equally likely to be in any of their places, and <<skipped>> of those are good for you, so the probability is <<answer>>.

  - id: best-rule
    level: 3
    tags: [paper]
    let:
      n: integer(3, 15)
      tail(k): sum([1 / i for i in range(k, n)])
      P(k): 1 / n if k == 0 else solve(chance, skipped=k)
      best: min([k for k in range(1, n) if tail(k + 1) <= 1])
      # By backward induction, the chance of success once `seen` candidates have been rejected.
      after(seen): >-
        0 if seen == n else (max((seen + 1) / n, after(seen + 1)) + seen * after(seen + 1)) / (seen + 1)
    ask: |
      You interview <<n>> candidates in random order. You can rank each only against those already seen, with no ties, and must hire
      or reject them on the spot, for good. You succeed only if you hire the best of all <<n>>. Your plan is to reject the first $k$,
      then hire the first candidate who is better than everyone before.
    parts:
      - id: skip
        ask: Which $k$ gives the best chance of success?
        hint: If the best candidate is in place $i + 1$, where must the best of the first $i$ be?
        answer: best
        as: integer
        range: [0, n - 1]
        verify: answer == len([place for place in range(1, n + 1) if place / n < after(place)])
        mistakes:
          - value: n // 2
            why: Rejecting half of them throws away the best candidate too often.
          - value: round(n / 2.71828)
            when: round(n / 2.71828) != best
            why: Rounding $n/e$ is a guide for large $n$, and misses here.
          - value: best + 1
            why: That is the place of the first candidate you might hire, not the number rejected.
        solution: |
          Suppose that the best candidate comes after $i$ others, where $i \ge k$. You reach them only if the best of those $i$ is among the $k$ rejected,
          which has chance $k/i$. Each place has chance <<1 / n>> of holding the best, so the chance of success is
          $$P(k) = \frac{k}{<<n>>} \sum_{i=k}^{<<n - 1>>} \frac{1}{i}.$$
          Write $T$ for that sum without its first term. Then $P(k) = (1 + kT)/<<n>>$ and $P(k + 1) = (k + 1)T/<<n>>$, so rejecting one more helps
          just when $T > 1$. To find where that ends, start at <<1 / (n - 1)>> and add ever larger terms until the sum passes 1.

          Down to the denominator <<best + 1>> the sum is <<decimal(tail(best + 1), 3)>>, and the next term takes it to <<decimal(tail(best), 3)>>. So $k = <<best>>$ is best.
          <% if best == 1 %>
          With $k = 0$ the formula does not apply: you hire the first candidate, who is the best with chance <<1 / n>>.
          <% endif %>

          <<table([[k, bold(percent(P(k), 2)) if k == best else percent(P(k), 2)] for k in range(best - 1, best + 2)],
            [maths("k"), "Success"])>>
      - id: chance
        ask: What is the chance of success with that $k$?
        answer: P(part("skip"))
        carry: true
        as: percent
        range: [0, 1]
        verify:
          - answer == after(0)
          - answer == secretary_probability(n)
        mistakes:
          - value: 0.36788
            why: That is $1/e$, the limit for very many candidates. With <<n>> the chance is higher.
          - value: 1 / n
            why: That is the chance if you hire blindly.
          - value: P(n // 2)
            why: That is the chance if you reject <<n // 2>>.
          - value: 1 - best / n
            why: That is the chance that the best is not rejected at the start, but you may hire someone else before they come.
        solution: |
          Put $k = <<best>>$ into the formula for the chance of success, $P(k)$:
          $$\frac{<<best>>}{<<n>>}\left(<<join([1 / i for i in range(best, n)], " + ") if n - best < 5
            else maths(1 / best, " + ", 1 / (best + 1), r" + \dots + ", 1 / (n - 1))>>\right)$$
          The sum in brackets is <<decimal(tail(best), 4)>> to four places, which gives <<percent(answer, 1)>>.

          <<plot(points=[[k, round(100 * P(k), 1)] for k in range(1, n)], marks=[[best, round(100 * answer, 1), "best"]],
            x_label="number rejected", y_label="success, %")>>

  - id: given-rule
    level: 2
    tags: [paper]
    let:
      n: integer(4, 12)
      skipped: integer(max(1, n - 6), n - 2)
      # The chance that the rule is still looking when the candidate in this place comes.
      looking(place): prod([1 - 1 / earlier for earlier in range(skipped + 1, place)])
    ask: |
      You interview <<n>> candidates in random order; no two are equally good. You reject the first<<"" if skipped == 1 else text(" ", skipped)>>,
      then hire the first candidate who is better than everyone before, if there is one.
      What is the chance that you hire the best of all <<n>>?
    hint: If the best candidate is in place $i + 1$, where must the best of the first $i$ be?
    answer: solve(chance)
    as: percent
    range: [0, 1]
    verify:
      - answer == sum([looking(place) for place in range(skipped + 1, n + 1)]) / n
      - answer <= secretary_probability(n)
    mistakes:
      - value: 1 - skipped / n
        why: That is the chance that you hire somebody, who need not be the best.
      - value: skipped * (n - skipped) / (n * (n - 1))
        why: That needs the second best of all to be rejected at the start. You also succeed if they come after the best, as long as nobody else is hired first.
      - value: 1 / n
        why: That is the chance if you hire blindly.
      - value: 0.36788
        why: That is $1/e$, the limit for the best rule with very many candidates.
    solution: |
      Split into cases by where the best candidate comes. Each place has chance <<1 / n>>. If they are rejected at the start, you fail.

      Otherwise they come after $i$ others, where $i$ runs from <<skipped>> to <<n - 1>>. You reach them only if you hire nobody sooner, which happens just when
      the best of those $i$ was rejected at the start. That person is equally likely to be in any of the $i$ places, so the chance is $<<skipped>>/i$.
      Adding over the cases gives
      $$\frac{1}{<<n>>}\left(<<join([maths(r"\frac{", skipped, "}{", i, "}") for i in range(skipped, n)], " + ") if n - skipped < 5
        else maths(r"\frac{", skipped, "}{", skipped, r"} + \frac{", skipped, "}{", skipped + 1, r"} + \dots + \frac{", skipped, "}{", n - 1, "}")>>\right).$$
      That is <<answer>>, or <<percent(answer, 1)>>.

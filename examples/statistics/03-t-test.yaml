# Shows: a test on random data, with an error carried from the statistic to the p-value and on to the decision.
id: t-test
title: The one-sample t-test
display: t = \frac{\bar{x} - \mu_0}{s / \sqrt{n}}
prompt: Which statistic tests whether a normal population has the mean $\mu_0$, when its standard deviation is unknown?
explain: The sample has $n$ values, with mean $\bar{x}$ and standard deviation $s$. There are $n - 1$ degrees of freedom.
questions:
  - id: flour
    level: 3
    let:
      n: integer(6, 9)
      bags: normal(497, 4, 0, count=n)
      p: 2 * (1 - t_cdf(abs(part("statistic")), n - 1))
    require:
      - stdev(bags) > 1
      - 1 < abs(part("statistic")) < 4
      # Keep clear of the 5% line, where rounding could change the decision.
      - abs(p - 0.05) > 0.01
    # Half of the variants reject, so that neither guess pays.
    balance: {by: p < 0.05, over: [true, false]}
    ask: |
      Bags of flour should weigh 500 g on average, and their weights are normal. A random sample weighs, in grams:

      <<bags>>
    # Every part that uses `part` also accepts what follows from the student's own earlier answers.
    carry: true
    parts:
      - id: statistic
        ask: Find the $t$ statistic for the hypothesis that the mean is 500 g.
        answer: (mean(bags) - 500) / (stdev(bags) / sqrt(n))
        places: 2
        # This part has twice the points of each other one.
        weight: 2
        # The same statistic from raw sums, with no mean or standard deviation.
        verify: answer == sum([b - 500 for b in bags]) * sqrt((n - 1) / (n * sum([b**2 for b in bags]) - sum(bags)**2))
        mistakes:
          - value: (mean(bags) - 500) / (stdev(bags, population=true) / sqrt(n))
            why: A sample's variance divides by $n - 1$, not by $n$.
            credit: 1/2
          - value: (mean(bags) - 500) / stdev(bags)
            why: Divide by the standard error $s/\sqrt{n}$, not by $s$.
        solution: |
          The sample has mean <<decimal(mean(bags), 3)>> and standard deviation <<decimal(stdev(bags), 3)>>.

          $$t = \frac{<<decimal(mean(bags), 3)>> - 500}{<<decimal(stdev(bags), 3)>> / \sqrt{<<n>>}} \approx <<decimal(answer, 2)>>$$
      - id: p-value
        ask: Find the two-sided $p$-value.
        answer: p
        figures: 2
        range: [0, 1]
        # The square of t has an F distribution.
        verify: answer == 1 - f_cdf(part("statistic")**2, 1, n - 1)
        mistakes:
          - value: p / 2
            why: That is one tail. A two-sided test counts both.
            credit: 1/2
        solution: With <<n - 1>> degrees of freedom, each tail holds <<figures(p / 2, 3)>>, so $p \approx <<figures(p, 2)>>$.
      - id: decision
        ask: Do you reject the hypothesis at the 5% level?
        answer: part("p-value") < 0.05
        verify: answer == (abs(part("statistic")) > t_quantile(0.975, n - 1))
        mistakes:
          - value: not answer
            why: It is a small $p$-value that counts against the hypothesis.
        solution: The $p$-value is <<"below" if answer else "above">> 0.05, so you <<"reject" if answer else "do not reject">> it.

# Shows: the normal and binomial distributions, a tolerance for printed tables, and significant figures.
id: distributions
title: The normal and binomial distributions
formula: z = (x - mu) / sigma
prompt: How many standard deviations does a value $x$ lie above the mean?
symbols:
  z: {means: the standard score}
  x: {means: the value}
  mu: {latex: \mu, means: the mean}
  sigma: {latex: \sigma, means: the standard deviation, assume: positive}
questions:
  - id: normal-tail
    level: 1
    let:
      mu: one_of([165, 175])
      sigma: one_of([4, 5, 10])
      x: mu + integer(2, 2*sigma)
      # `solve` uses the card's formula, with the values of the names above.
      score: solve(z)
    ask: >-
      Heights in a population are normal, with a mean of <<mu>> cm and a standard deviation of <<sigma>> cm.
      What is the probability that a person chosen at random is taller than <<x>> cm?
    answer: 1 - normal_cdf(x, mu, sigma)
    places: 3
    # A student who reads a four-place table and then rounds may be out by 1 in the last place.
    tolerance: 0.001
    # Wrong options in multiple choice stay within this range.
    range: [0, 1]
    verify: answer == (1 - erf(score / sqrt(2))) / 2
    mistakes:
      - value: normal_cdf(x, mu, sigma)
        why: That is the probability of being shorter. Subtract it from 1.
        credit: 1/2
      - value: 1 - normal_cdf(x, mu, sigma**2)
        why: Divide by the standard deviation, not by the variance.
    solution: |
      $$z = \frac{<<x>> - <<mu>>}{<<sigma>>} = <<decimal(score, 2)>>$$

      A standard normal variable is below this with probability <<decimal(normal_cdf(score), 4)>>, and so above it with
      probability <<decimal(answer, 4)>>.

  - id: faulty-parts
    let:
      n: integer(8, 20)
      p: one_of([0.05, 0.1, 0.15, 0.2])
    ask: >-
      Each part from a machine is faulty with probability <<p>>, independently of the others.
      What is the probability that at least two of <<n>> parts are faulty?
    answer: 1 - binomial_cdf(1, n, p)
    figures: 3
    range: [0, 1]
    # Add up the chances that the second faulty part is the 2nd, the 3rd, and so on.
    verify: answer == sum([(k - 1) * p**2 * (1 - p)**(k - 2) for k in range(2, n + 1)])
    mistakes:
      - value: binomial_pmf(2, n, p)
        why: That is exactly two. Three or more count as well.
      - value: 1 - binomial_cdf(2, n, p)
        why: That is more than two. Exactly two counts as well.
    solution: |
      The number of faulty parts, $X$, is binomial. Take away the two cases that do not count.

      $$P(X = 0) = <<1 - p>>^{<<n>>} \approx <<decimal(binomial_pmf(0, n, p), 4)>>$$

      $$P(X = 1) = <<n>> \times <<p>> \times <<1 - p>>^{<<n - 1>>} \approx <<decimal(binomial_pmf(1, n, p), 4)>>$$

      So $P(X \ge 2) \approx <<figures(answer, 3)>>$.

id: science
title: Science
questions:
  - id: cart
    let:
      mass: integer(2, 9)
      time: one_of([3, 6, 7], weights=[2, 1, 1])
    ask: A cart of <<mass>> kg goes 10 m in <<time>> s.
    parts:
      - {id: speed, ask: How fast is it?, answer: 10 / time, figures: 3, unit: m/s, units: required, credit: each}
      - id: energy
        ask: What is its kinetic energy?
        answer: mass * part("speed")**2 / 2
        places: 1
        unit: J
        units: convert
        carry: true
        instruction: Round to a tenth of a joule.
  - id: density
    let:
      mass: integer(40, 90)
    ask: A block of (<<mass>> ± 1) g fills 7 cm³. Find its density.
    answer: [mass / 7, 1 / 7]
    as: uncertainty
    unit: g/cm³
  - id: sample
    let:
      bags: normal(498, 4, 1, count=6)
      t: (mean(bags) - 500) / (stdev(bags) / sqrt(6))
    ask: |
      Bags weigh <<bags>> g. Find the two-sided p-value for a mean of 500 g.

      <<boxplot({"Sample": bags}, x_label="grams")>>
    answer: 2 * (1 - t_cdf(abs(t), 5))
    figures: 2

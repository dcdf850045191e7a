# Shows: random data, quartiles by your course's method, a box plot, and statements about a figure.
id: describing-data
title: Describing data
questions:
  - id: quartiles
    level: 1
    let:
      # Eleven whole numbers from a normal distribution with mean 30 and standard deviation 8.
      times: normal(30, 8, 0, count=11)
      ordered: sorted(times)
      # Textbooks disagree on quartiles, so name your method here and in the figure.
      lower: quantile(times, 1/4, method="halves")
      upper: quantile(times, 3/4, method="halves")
    # A normal draw has no bounds, so rule out what must not happen.
    require: min(times) > 5
    ask: |
      Eleven people took these times to get to work, in minutes:

      <<times>>
    parts:
      - id: median
        ask: Find the median.
        answer: median(times)
        as: integer
        unit: minutes
        verify: sum([t <= answer for t in times]) >= 6 and sum([t >= answer for t in times]) >= 6
        mistakes:
          - value: times[5]
            why: Put the times in order before you take the middle one.
        solution: In order, the times are <<ordered>>. The middle one is the sixth, <<answer>>.
      - id: spread
        ask: Find the interquartile range. Take the quartiles as the medians of the five shortest and the five longest times.
        answer: upper - lower
        as: integer
        unit: minutes
        verify: answer == ordered[8] - ordered[2]
        mistakes:
          - value: max(times) - min(times)
            why: That is the range. The interquartile range covers only the middle half.
        solution: |
          The quartiles are the third and ninth times in order, and <<upper>> − <<lower>> = <<answer>>.

          <<boxplot(times, method="halves", x_label="minutes")>>

  - id: compare-boxes
    let:
      bus: sorted(normal(integer(25, 40), integer(3, 8), 0, count=15))
      train: sorted(normal(integer(25, 40), integer(3, 8), 0, count=15))
      box(times): quantile(times, 3/4, method="halves") - quantile(times, 1/4, method="halves")
    # Keep only differences that can be read from the figure.
    require:
      - min(bus + train) > 5
      - abs(median(bus) - median(train)) >= 3
      - abs(box(bus) - box(train)) >= 3
      - abs(max(bus) - max(train)) >= 3
    ask: |
      The box plots show the times of 15 journeys by bus and 15 by train. Which statements are true?

      <<boxplot({"Bus": bus, "Train": train}, method="halves", outliers=false, x_label="minutes")>>
    show: 4
    credit: each
    statements:
      - says: The bus has the lower median time.
        holds: median(bus) < median(train)
        why: The line in each box is the median, <<median(bus)>> by bus and <<median(train)>> by train.
      - says: The bus has the larger interquartile range.
        holds: box(bus) > box(train)
        why: That is the length of the box, <<box(bus)>> by bus and <<box(train)>> by train.
      - says: The longest journey of all was by train.
        holds: max(train) > max(bus)
        why: The whiskers end at <<max(bus)>> by bus and <<max(train)>> by train.
      - says: Each box spans about half of its journeys.
        holds: true
        why: A box runs from the lower quartile to the upper one.
      - says: A longer box stands for more journeys.
        holds: false
        why: A longer box means that the times are more spread out.
    # Of 15 values in order, the quartiles are the 4th and 12th, and the median is the 8th.
    verify: all([box(times) == times[11] - times[3] and median(times) == times[7] for times in [bus, train]])
    solution: A box plot marks the least value, the lower quartile, the median, the upper quartile and the greatest value.

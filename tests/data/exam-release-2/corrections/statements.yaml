id: statements
title: Statements
questions:
  - id: ticks
    let:
      n: integer(3, 400)
    ask: Which hold for <<n>>?
    show: 3
    credit: each
    statements:
      - {says: It is positive., holds: n > 0}
      - {says: It is even., holds: n % 2 == 0, why: Look at the last digit.}
      - {says: It is odd., holds: n % 2 == 1}
      - {says: It is negative., holds: n < 0}
      - {says: It has three digits., holds: true, when: n > 99}
  - id: one-true
    let: {n: 'integer(3, 400)'}
    ask: Which holds for <<n>>?
    as: choice
    statements:
      - {says: It is even., holds: n % 2 == 0}
      - {says: It is odd., holds: n % 2 == 1}
  - id: true-false
    let: {n: 'integer(3, 400)', shade: 'one_of(["grey"])'}
    ask: <<n>> is a multiple of 3. <<image(text(shade, ".png"), "A grey square", width="1cm")>>
    answer: n % 3 == 0
    as: true-false
  - id: gaps
    let: {n: 'integer(2, 30)'}
    ask: Twice <<n>> is <<gap("twice")>>, and <<n>> is <<gap("parity")>>.
    parts:
      - {id: twice, answer: 2*n}
      - {id: parity, answer: 'even if n % 2 == 0 else odd', options: [even, odd]}
  - id: sum
    let: {a: 'integer(11, 49)', b: 'integer(11, 49)'}
    ask: What is <<a>> plus <<b>>?
    answer: a + b
    solution: The sum is <<answer>>.
    mistakes:
      - {value: a - b, why: That is the difference., credit: 0.5}

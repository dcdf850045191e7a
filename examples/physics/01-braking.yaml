# Shows: significant figures, units that are converted, an error carried forward, and rearranging the card's formula.
id: braking
title: Braking
formula: v**2 = 2*a*d
prompt: A car brakes steadily to rest. How are its speed, its deceleration and its braking distance related?
symbols:
  v: {means: the speed when braking begins, assume: positive}
  a: {means: the deceleration, assume: positive}
  d: {means: the braking distance, assume: positive}
questions:
  - id: distance
    level: 1
    let:
      kmh: integer(40, 130, step=10)
      a: integer(9, 16) * 0.5
      # Only what goes through `part` is carried, so the formula's v comes from there.
      v: part("speed")
    ask: A car at <<kmh>> km/h brakes to rest, with a steady deceleration of <<decimal(a, 1)>> m/s².
    parts:
      - id: speed
        ask: Convert its speed to metres per second.
        answer: kmh / 3.6
        figures: 3
        # Without `units`, the unit is only a label. Converting is the task here, so km/h must not pass.
        unit: m/s
        verify: answer * 60 * 60 == kmh * 1000
        mistakes:
          - value: kmh * 3.6
            why: 1 m/s is 3.6 km/h, so divide by 3.6.
          - value: kmh * 1000 / 60
            why: That is in metres per minute. An hour has 3,600 seconds.
        solution: A kilometre is 1,000 m and an hour is 3,600 s, so divide <<kmh>> by 3.6 to get <<figures(answer, 3)>> m/s.
      - id: distance
        ask: How far does it travel while braking?
        answer: solve(d)
        figures: 3
        unit: m
        # A response may be in any unit of length, such as 0.0412 km. A bare number is in metres.
        units: convert
        carry: true
        # The mean speed times the time taken.
        verify: answer == (v / 2) * (v / a)
        mistakes:
          - value: v**2 / a
            why: The car slows down, so its mean speed is only half of $v$.
            credit: 1/2
          - value: v / a
            why: That is the time taken, in seconds.
        solution: |
          Rearrange $v^2 = 2ad$, and keep more digits of the speed than you will give.

          $$d = \frac{v^2}{2a} = \frac{<<figures(v, 5)>>^2}{2 \times <<decimal(a, 1)>>} \approx <<figures(answer, 3)>>\ \mathrm{m}$$

  - id: skid-marks
    # With unknowns among the formula's names, `solve` gives a formula.
    unknowns: [v, g]
    let:
      grip: one_of([1/4, 1/3, 2/5, 3/5, 2/3, 3/4, 4/5])
      a: grip * g
    ask: >-
      A car at speed $v$ skids to rest. Its deceleration is $<<a>>$, where $g$ is the acceleration due to gravity.
      How long is the skid?
    answer: solve(d)
    form: single-fraction
    # For each kilogram, the work done by friction equals the kinetic energy.
    verify: grip * g * answer == v**2 / 2
    mistakes:
      - value: v**2 / a
        why: The formula is $v^2 = 2ad$, with a factor 2.
        credit: 1/2
      - value: v / a
        why: That is the time that the skid takes.
    solution: $v^2 = 2ad$ and $2a = <<2*a>>$, so $d = <<answer>>$.

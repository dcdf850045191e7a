# Shows: a unit that the student must give, and numbers with a power of ten.
id: circuits
title: Resistors in parallel
formula: 1/R = 1/R_1 + 1/R_2
prompt: What is the resistance $R$ of two resistors, $R_1$ and $R_2$, in parallel?
questions:
  - id: current
    let:
      pair: sorted(sample([100, 150, 220, 330, 470, 680, 820], 2))
      R_1: pair[0]
      R_2: pair[1]
      volts: one_of([3, 6, 9, 12])
    ask: Resistors of <<R_1>> Ω and <<R_2>> Ω are connected in parallel across a <<volts>> V supply.
    carry: true
    parts:
      - id: resistance
        ask: Find their combined resistance.
        answer: solve(R)
        figures: 3
        unit: Ω
        # A bare number is wrong. 132 ohms and 0.132 kΩ are both right for 132 Ω.
        units: required
        verify: answer * (R_1 + R_2) == R_1 * R_2
        mistakes:
          - value: R_1 + R_2
            why: Resistances add in series. In parallel, their reciprocals add.
          - value: 1/R_1 + 1/R_2
            why: That is $1/R$. Take its reciprocal.
            credit: 1/2
        solution: $\frac{1}{R} = \frac{1}{<<R_1>>} + \frac{1}{<<R_2>>}$, so $R \approx <<figures(answer, 3)>>$ Ω.
      - id: current
        ask: Find the current from the supply.
        answer: volts / part("resistance")
        figures: 3
        unit: A
        units: required
        # The currents in the two branches add up.
        verify: answer == volts/R_1 + volts/R_2
        mistakes:
          - value: volts / R_1
            why: That is the current in the <<R_1>> Ω resistor alone.
        solution: $I = V/R = <<volts>> / <<figures(part("resistance"), 5)>> \approx <<figures(answer, 3)>>$ A.

  - id: electrons
    level: 1
    let:
      milliamps: integer(15, 95, step=5)
      minutes: integer(2, 9)
      # Exact, like every number in a card. It prints with its power of ten.
      charge: 1.602e-19
    ask: >-
      A current of <<milliamps>> mA flows in a wire for <<minutes>> minutes. How many electrons pass a point in it?
      Each has a charge of size $<<charge>>$ C.
    answer: milliamps/1000 * 60*minutes / charge
    # Students may type 5.6e19 or 5.6 × 10^19.
    figures: 2
    # A coulomb is 6.242 × 10^18 electrons, to four figures.
    verify: abs(answer / (0.06 * milliamps * minutes * 6.242e18) - 1) < 0.001
    mistakes:
      - value: answer / 60
        why: An ampere is a coulomb each second, so turn the minutes into seconds.
        credit: 1/2
      - value: answer * 1000
        why: Turn the milliamperes into amperes.
        credit: 1/2
    solution: |
      The charge that passes is $Q = It = <<decimal(milliamps/1000, 3)>> \times <<60*minutes>> = <<0.06 * milliamps * minutes>>$ C.
      Divide it by $<<charge>>$ C to get $<<figures(answer, 2)>>$ electrons.

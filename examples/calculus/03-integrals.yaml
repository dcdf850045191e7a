# Shows: an antiderivative, built by starting from the answer, and a definite integral with a figure.
id: integrals
title: Integrals
questions:
  - id: substitution
    unknowns: x
    let:
      a: integer(1, 4)
      b: integer(1, 4)
      n: integer(3, 6)
      inner: x**2 + b
      # Draw the answer and show its derivative. The numbers come out neat, and nothing has to be integrated.
      F: a * inner**n
    ask: Find $\displaystyle\int <<diff(F, x)>>\,dx$.
    hint: Substitute $u = <<inner>>$.
    answer: F
    # Any constant may be added, with or without "+ C".
    as: antiderivative
    # Multiply out and integrate term by term. The two results may differ by a constant.
    verify: integral(expand(diff(F, x)), x, 0, x) == answer - at(answer, x=0)
    mistakes:
      - value: 2 * F
        why: $du = 2x\,dx$, so the factor 2 goes into $du$.
        credit: 1/2
      - value: n * F
        why: Raise the power to <<n>>, and then divide by <<n>>.
      - value: a * x**2 * inner**n
        why: A product cannot be integrated one factor at a time.
    solution: |
      Put $u = <<inner>>$, so that $du = 2x\,dx$. The integral becomes

      $$\int <<a*n>>u^{<<n - 1>>}\,du = <<answer>> + C$$

  - id: area
    unknowns: x
    let:
      p: integer(-3, 2)
      q: integer(p + 2, p + 5)
      f: expand((x - p)*(q - x))
      F: integral(f, x)
    ask: |
      Find the area enclosed by the curve $y = <<f>>$ and the $x$-axis.

      <<plot(curves=f, x_range=[p - 1, q + 1], area=[[t, at(f, x=t)] for t in [p + (q - p)*k/20 for k in range(21)]])>>
    answer: integral(f, x, p, q)
    # 9/2 is right, and 27/6 and 4.5 are not.
    form: lowest-terms
    # Archimedes: a parabola's arch fills two thirds of the rectangle around it.
    verify: answer == 2/3 * (q - p) * at(f, x=(p + q)/2)
    mistakes:
      - value: at(F, x=q)
        # A mistake that belongs to only some variants says which.
        when: at(F, x=p) != 0
        why: Subtract the value at the lower limit, $x = <<p>>$.
      - value: -answer
        why: Subtract the value at the lower limit from the value at the upper one. An area is positive.
    solution: |
      The curve meets the axis at $x = <<p>>$ and $x = <<q>>$. An antiderivative is $F(x) = <<F>>$.

      $$F(<<q>>) - F(<<p>>) = <<at(F, x=q)>> - <<at(F, x=p)>> = <<answer>>$$

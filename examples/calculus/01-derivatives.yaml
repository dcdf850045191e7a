# Shows: an unknown, a formula as the answer, part marks, and an equation that carries an earlier error.
id: derivatives
title: Derivatives
display: (uv)' = u'v + uv'
prompt: What is the derivative of a product $uv$?
questions:
  - id: product-rule
    level: 1
    # x stays a letter, so arithmetic on it gives a formula. Any equivalent response is right.
    unknowns: x
    let:
      a: integer(1, 5)
      n: integer(2, 4)
      k: one_of([-3, -2, 2, 3, 4])
      u: a*x**n
      v: e**(k*x)
    ask: Differentiate $<<u*v>>$ with respect to $x$.
    answer: diff(u*v, x)
    # Worked by hand, so it checks `diff` and the way that we called it. `==` means equivalent.
    verify: answer == a*x**(n - 1) * (n + k*x) * e**(k*x)
    mistakes:
      - value: diff(u, x) * diff(v, x)
        why: The derivative of a product is not the product of the derivatives.
      - value: diff(u, x)*v + u*v
        why: The product rule is right, but the chain rule gives $<<v>>$ the derivative $<<diff(v, x)>>$.
        # This mistake earns half of the points.
        credit: 1/2
    solution: |
      Take $u = <<u>>$ and $v = <<v>>$. Then $u' = <<diff(u, x)>>$ and, by the chain rule, $v' = <<diff(v, x)>>$.

      $$u'v + uv' = <<answer>>$$

  - id: tangent
    unknowns: [x, y]
    let:
      a: integer(1, 3)
      b: integer(-4, 4)
      p: one_of([-2, -1, 2])
      # A coefficient of 0, 1 or below 0 needs no care: the formula is tidied as it is built.
      f: a*x**3 + b*x + 1
      height: at(f, x=p)
    require: height != 0 and at(diff(f, x), x=p) != 0
    ask: A curve has the equation $y = <<f>>$.
    parts:
      - id: slope
        ask: Find its slope at $x = <<p>>$.
        answer: at(diff(f, x), x=p)
        as: integer
        # The slope of a very short chord.
        verify: abs((at(f, x=p + 1e-6) - height) / 1e-6 - answer) < 0.001
        mistakes:
          - value: height
            why: That is the height of the curve. Differentiate before you put in $x = <<p>>$.
        solution: $\frac{dy}{dx} = <<diff(f, x)>>$, which is $<<answer>>$ at $x = <<p>>$.
      - id: line
        ask: Find the tangent to the curve at $x = <<p>>$.
        # With `part` and `carry`, a line that follows from the student's own slope earns full credit.
        answer: equation(y, expand(part("slope")*(x - p) + height))
        carry: true
        # Two points of the line: where it touches, and where a tangent meets this cubic again.
        verify:
          - at(answer, x=p, y=height)
          - at(answer, x=-2*p, y=at(f, x=-2*p))
        mistakes:
          - value: equation(y, part("slope")*x + height)
            why: That line has the height $<<height>>$ at $x = 0$. It must have it at $x = <<p>>$.
        solution: |
          The tangent passes through $(<<p>>, <<height>>)$ with slope $<<part("slope")>>$, so it is $<<answer>>$.

          <<plot(curves={"curve": f, "tangent": answer}, x_range=[-3, 3], marks=[[p, height]])>>

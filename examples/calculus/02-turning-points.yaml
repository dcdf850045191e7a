# Shows: an answer that must have a form, a set of numbers, and statements to tick.
id: turning-points
title: Turning points
questions:
  - id: cubic
    unknowns: x
    let:
      # Draw the roots and build the cubic from them, so that its derivative always factorises.
      p: integer(-5, 3)
      q: integer(p + 1, 5)
      f: 2*x**3 - 3*(p + q)*x**2 + 6*p*q*x + 5
    # With roots such as -2 and 2, the mistake in the signs would give the right answer.
    require: p + q != 0
    ask: Let $f(x) = <<f>>$.
    parts:
      - id: derivative
        ask: Find $f'(x)$.
        answer: 6*(x - p)*(x - q)
        # An equivalent response in another form is wrong, and is told why.
        form: factored
        verify: answer == diff(f, x)
        mistakes:
          - value: expand(answer)
            why: That is the derivative, but it is not factorised.
            credit: 1/2
          - value: 6*(x + p)*(x + q)
            why: The signs are the wrong way round. Multiply out to check.
        solution: The derivative is $<<diff(f, x)>>$, which factorises as $<<answer>>$.
      - id: places
        ask: At which values of $x$ does $f$ have a turning point?
        answer: '[p, q]'
        # A set may be typed in any order.
        as: set
        verify: answer == [k for k in range(-9, 10) if at(diff(f, x), x=k) == 0]
        mistakes:
          - value: '[-q, -p]'
            why: A factor $x - a$ is zero at $x = a$, not at $x = -a$.
        solution: $f'(x)$ is zero, and changes sign, at $x = <<p>>$ and at $x = <<q>>$.

  - id: read-the-derivative
    unknowns: x
    let:
      k: one_of([-2, -1, 1, 2])
      p: integer(-5, 2)
      q: integer(p + 2, 5)
      slope: k*(x - p)*(x - q)
    ask: A function has the derivative $f'(x) = <<slope>>$. Which statements are true?
    # Four of the six are shown, in random order. Each true one that is ticked earns a share of the points.
    show: 4
    credit: each
    statements:
      - says: $f$ has a local maximum at $x = <<p>>$.
        holds: k > 0
      - says: $f$ has a local minimum at $x = <<p>>$.
        holds: k < 0
      - says: $f$ has a local maximum at $x = <<q>>$.
        holds: k < 0
      - says: $f$ has a local minimum at $x = <<q>>$.
        holds: k > 0
      - says: $f$ is increasing for $<<p>> < x < <<q>>$.
        holds: k < 0
        why: At $x = <<p + 1>>$, for example, $f'(x) = <<at(slope, x=p + 1)>>$.
      - says: $f$ is increasing for $x > <<q>>$.
        holds: k > 0
        why: At $x = <<q + 1>>$, for example, $f'(x) = <<at(slope, x=q + 1)>>$.
    # Every `holds` rests on the sign of k. Check that against how far f really moves from p to q, and beyond q.
    verify:
      - (k > 0) == (integral(slope, x, p, q) < 0)
      - (k > 0) == (integral(slope, x, q, q + 1) > 0)
    solution: |
      $f'(x)$ is <<"negative" if k > 0 else "positive">> between $<<p>>$ and $<<q>>$, and has the other sign outside them.
      So $f$ <<"rises, falls and rises" if k > 0 else "falls, rises and falls">> again.

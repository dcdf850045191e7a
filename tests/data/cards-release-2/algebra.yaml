id: algebra
title: Algebra
formula: A = pi*r**2
prompt: The area of a circle
symbols:
  r: {assume: positive}
teach:
  let: {n: 3}
  text: A circle of radius <<n>> has area $<<n**2>>\pi$.
  verify: n**2 == 9
questions:
  - id: calculus
    unknowns: [x, y]
    let:
      a: integer(2, 5)
      b: integer(-5, 5)
      f: a*x**3 + b*x + 1
    ask: Let $f(x) = <<f>>$.
    parts:
      - id: derivative
        ask: Find $f'(x)$.
        answer: diff(f, x)
        mistakes:
          - {value: a*x**2 + b, why: The power comes down., credit: 0.25}
      - {id: integral, ask: Integrate it., answer: 'integral(f, x)', as: antiderivative}
      - id: tangent
        ask: Find the tangent at $x = 0$.
        answer: equation(y, b*x + 1)
  - id: factorise
    unknowns: x
    let:
      p: integer(1, 4)
      q: integer(5, 9)
    ask: Factorise $<<expand((x - p)*(x + q))>>$.
    answer: (x - p)*(x + q)
    form: factored
  - id: line
    unknowns: x
    let:
      m: integer(2, 6)
      c: integer(1, 9)
    ask: A line goes through (1, <<m + c>>) and (3, <<3*m + c>>). Give $y$.
    answer: m*x + c
    mistakes:
      - {when: 'diff(response, x) == m', why: Only the gradient is right., credit: 0.5}
  - id: complex
    imaginary: i
    let:
      z: integer(1, 5) + integer(1, 5)*i
    ask: Square $<<z>>$.
    answer: expand(z**2)
    form: expanded
  - id: radius
    unknowns: A
    let: {k: 'integer(2, 9)'}
    ask: A circle has area $A$. Give <<k>> times its radius.
    answer: k*solve(r)
  - id: shapes
    let:
      p: integer(1, 5)
      q: integer(6, 9)
    ask: >-
      Take $<<terms({"x": p, "y": -q})>>$, with $p = <<p>>$ and $q = <<q>>$.
    parts:
      - {id: point, ask: 'Give the point $(p, q)$.', answer: '[p, q]', as: point, credit: each}
      - {id: interval, ask: Give the closed interval between them., answer: 'interval(p, q)'}
      - {id: matrix, ask: Give the diagonal matrix of both., answer: 'matrix([[p, 0], [0, q]])'}
      - {id: surd, ask: 'Halve $p + \sqrt{5}$.', answer: (p + sqrt(5))/2, form: single-fraction}

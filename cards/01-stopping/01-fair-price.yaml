id: fair-price
title: The fair price of a game of chance
prompt: A game pays an amount that depends on a random outcome. How do you find its fair price from the chances and the payouts?
display: '\text{price} = \mathbb{E}[g(X)] = \sum_x p(x)\, g(x)'
symbols:
  outcome:
    latex: X
    means: the random outcome
  chance:
    latex: p(x)
    means: the chance of outcome $x$
  payout:
    latex: g(x)
    means: what outcome $x$ pays
  expected:
    latex: \mathbb{E}
    means: the expected value, or long-run average
teach:
  let:
    faces: range(1, 7)
    plain: mean(faces)
    squares: "[x**2 for x in faces]"
    squared: mean(squares)
  verify:
    - plain == reroll_value(6, 1)
    - squared == plain**2 + variance(faces, population=true)
  text: |
    You roll a fair six-sided die once and are paid its face in dollars. What should a ticket to this game cost?

    Imagine playing 600 times. "Fair" means that the faces are equally likely, so each comes up about 100 times.
    You collect about $100 \times (<<join(faces, " + ")>>)$ dollars, which is <<money(100 * sum(faces))>>, or
    <<money(plain)>> a game. This long-run average is the game's **expected value**, also called its mean. No single roll
    pays <<money(plain)>>. But if a ticket costs less you gain in the long run, and if it costs more you lose, so
    <<money(plain)>> is the **fair price**.

    There is a shortcut for evenly spaced numbers: their mean lies halfway between the first and the last. Here that is
    $(1 + 6)/2$.

    Now change the game, so that it pays the square of the face.

    <<strip(squares, labels=faces, heads=["pays", "face"])>>

    The payouts add up to <<sum(squares)>>, so the fair price is $<<sum(squares)>>/6$ dollars, about <<money(squared)>>.
    It is tempting to square the mean face, but that gives only <<money(plain**2)>>. High faces gain more from squaring
    than low faces lose. So work out what each outcome pays first, and average afterwards.

    Outcomes need not be equally likely. Suppose that a six pays \$12 and any other face pays \$6. One game in six pays
    \$12 and five in six pay \$6, so the average is
    $$\frac{1}{6} \times 12 + \frac{5}{6} \times 6 = <<mean([12 if x == 6 else 6 for x in faces])>>.$$

    That is the general rule: multiply each payout by its chance, and add. To write it down, call the random outcome $X$.
    Let $p(x)$ be the chance that it turns out to be $x$, and $g(x)$ what you are then paid. The sign $\mathbb{E}$ means
    "the expected value of", and $\sum_x$ means "add up over every outcome $x$":
    $$\text{price} = \mathbb{E}[g(X)] = \sum_x p(x)\, g(x)$$
explain: >-
  Multiply each payout by its chance, and add. At this price you neither gain nor lose on average. Work out the
  payouts first and average afterwards: the other order is safe only if the graph of the payout is a straight line.
facts:
  - id: mean-face
    front: What is the mean roll of a fair die with faces 1 to $s$?
    back: $(s+1)/2$, which is 3.5 for six faces.
  - id: payout-of-the-mean
    front: A game pays $g(X)$ for a random $X$. When can you rely on its price being $g(\mathbb{E}[X])$?
    back: >-
      When the graph of $g$ is a straight line. If it bends upwards (is convex), as a square does, the price is at least
      $g(\mathbb{E}[X])$. If it bends downwards (is concave), as a payout with an upper limit does,
      the price is at most that.
questions:
  - id: two-prizes
    level: 1
    tags: [mental]
    let:
      sides: one_of([4, 6, 10])
      winners: integer(1, sides // 2 - 1)
      small: sides * integer(0, 1)
      large: sides * one_of([2, 3, 4, 5, 10])
      lowest: sides - winners + 1
    ask: |
      You roll a fair die with faces 1 to <<sides>> once. It pays <<money(large)>> if it shows
      <<lowest>><<" or more" if winners > 1 else "">>, and <<money(small) if small > 0 else "nothing">> otherwise.
      What is the fair price of this game, in dollars?
    hint: Multiply each payout by its chance.
    answer: (winners * large + (sides - winners) * small) / sides
    as: integer
    range: [0, large]
    verify: answer == mean([large if x >= lowest else small for x in range(1, sides + 1)])
    mistakes:
      - value: (large + small) / 2
        why: That treats the two payouts as equally likely.
      - value: winners * large / sides
        when: small > 0
        why: The other faces pay <<money(small)>>, which counts too.
      - value: (winners * small + (sides - winners) * large) / sides
        why: That swaps the two chances.
    solution: |
      The fair price is the expected payout: multiply each payout by its chance, and add. Of the <<sides>> faces,
      <<winners>> <<"pays" if winners == 1 else "pay">> <<money(large)>> and <<sides - winners>> pay <<money(small) if small > 0 else "nothing">>.
      $$\frac{<<winners>>}{<<sides>>} \times <<large>> + \frac{<<sides - winners>>}{<<sides>>} \times <<small>> = <<answer>>$$

  - id: one-roll
    level: 1
    tags: [interview, paper]
    let:
      sides: one_of([4, 6, 8, 10, 12])
      rule: one_of(["square", "excess", "capped", "distance", "even"])
      rate: integer(1, 5)
      mark: 0 if rule == "square" else integer(2, sides - 1)
      faces: range(1, sides + 1)
      middle: (sides + 1) / 2
      pays(x): >-
        rate * x**2 if rule == "square"
        else rate * max(x - mark, 0) if rule == "excess"
        else rate * min(x, mark) if rule == "capped"
        else rate * abs(x - mark) if rule == "distance"
        else rate * x if x % 2 == 0 else mark
      total: sum([pays(x) for x in faces])
      triangle(n): n * (n + 1) / 2
      total_by_formula: >-
        rate * triangle(sides) * (2*sides + 1) / 3 if rule == "square"
        else rate * triangle(sides - mark) if rule == "excess"
        else rate * (triangle(sides) - triangle(sides - mark)) if rule == "capped"
        else rate * (triangle(mark - 1) + triangle(sides - mark)) if rule == "distance"
        else 2 * rate * triangle(sides / 2) + mark * sides / 2
    ask: |
      You roll a fair die with faces 1 to <<sides>> once.
      <% if rule == "square" %>
      You are paid <<text(rate, " times ") if rate > 1 else "">>the square of the face, in dollars.
      <% elif rule == "excess" %>
      You are paid <<money(rate)>> for each point by which the face exceeds <<mark>>, and nothing if it is <<mark>> or less.
      <% elif rule == "capped" %>
      You are paid <<money(rate)>> for each point on the face, but never more than <<money(rate * mark)>>.
      <% elif rule == "distance" %>
      You are paid <<money(rate)>> for each point by which the face differs from <<mark>>, above or below.
      <% else %>
      An even face pays <<money(rate)>> for each of its points, and an odd face pays a flat <<money(mark)>>.
      <% endif %>
      What is the fair price of this game in dollars, that is, its expected payout?
    hint: Write down what each face pays before you average anything.
    answer: total / sides
    as: fraction
    range: [0, rate * sides**2]
    verify:
      - answer * sides == total_by_formula
      - answer == decision_value([1 / sides] * sides, [[pays(x) for x in faces]])
    mistakes:
      - value: pays(middle)
        when: rule != "even"
        why: That is the payout of the mean face, <<decimal(middle, 1)>>. Average the payouts, not the faces.
      - value: pays(sides / 2)
        when: rule != "even"
        why: That is the payout of the face <<sides / 2>> alone. Average the payouts of all the faces.
      - value: rate * middle
        why: That prices a game that simply pays <<money(rate)>> a point.
      - value: total / (sides - mark)
        when: rule == "excess"
        why: The faces that pay nothing count in the average too.
      - value: (rate * middle + mark) / 2
        when: rule == "even"
        why: The even faces average <<sides / 2 + 1>>, not <<decimal(middle, 1)>>.
    solution: |
      First write down what each face pays, in dollars.

      <<strip([pays(x) for x in faces], labels=faces, heads=["pays", "face"])>>

      The <<sides>> faces are equally likely, so the expected payout is the plain average of these amounts. They add up to
      <<total>>, and $<<total>> \div <<sides>> = <<answer>>$.

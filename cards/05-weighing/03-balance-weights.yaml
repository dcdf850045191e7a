id: balance-weights
title: Weights on both pans
formula: reach = (3**n - 1) / 2
prompt: >-
  You may choose $n$ weights and put them on either pan of a balance. Up to what load $N$ can they balance every
  whole load 1, 2, …, $N$?
symbols:
  reach:
    latex: N
    means: the longest run of whole loads, from 1 up to $N$, that $n$ weights can balance
  n:
    means: the number of weights, each allowed on either pan
    assume: positive
teach:
  let:
    n: 4
    top: solve(reach)
    weights: '[3**k for k in range(n)]'
    reaches: accumulate(weights)
    load: 20
    terms: reversed([digit * weight for digit, weight in zip(balanced_ternary(load), weights)])
  verify:
    - weighable_loads(weights, both_pans=true) == range(1, top + 1)
    - terms == [27, -9, 3, -1] and sum(terms) == load
    - len(weighable_loads(weights[:3], both_pans=true)) == solve(reach, n=3) == 13
  text: |
    A grocer wants to weigh every whole load from 1 to <<top>> g on a two-pan balance. How few weights will do?

    A weight opposite the load adds, and a weight beside the load subtracts. So weights of 1 and 3 balance a
    load of 1, of $3 - 1 = 2$, of 3 and of $3 + 1 = 4$. Call 4 the **reach** of the weight 3: with the smaller weight to
    help, it balances every load up to 4.

    Now make the next weight as large as you can without leaving a gap. The small weights can take up to 4 off it, and the
    next load to balance is 5, so choose <<weights[2]>>. It covers every load from $9 - 4 = 5$ to $9 + 4 = <<reaches[2]>>$. In the same way,
    each new weight is twice the reach so far, plus 1. That gives the powers of 3.

    <<table([["Reach"] + reaches], ["New weight"] + weights)>>

    **To place them**, take the smallest weight whose reach covers what is still needed, and put it on the lighter pan. A load of
    <<load>> is beyond <<reaches[2]>>, so put 27 opposite. That is 7 too much, which is beyond 4, so put 9 beside the load. Now you
    are 2 short, so put 3 opposite, and finish with 1 beside the load.

    <<balance([text("load ", load), 9, 1], [27, 3], tilt="level", shape="weight")>>

    **Could fewer do?** Each weight has three places: opposite the load, beside it, or off the balance. So $n$
    weights have $3^n$ placings. One uses no weight at all. The others come in pairs with the pans swapped, and at
    most one of each pair balances a positive load. So the number of loads that they can balance is at most

    $$N = \frac{3^n - 1}{2}$$

    Three weights give at most <<solve(reach, n=3)>>, so the grocer needs **<<n>>**, and <<join(weights, last=" and ")>> waste no placing. If
    weights may go on one pan only, each has two places, and 1, 2, 4, 8, … reach $2^n - 1$.
explain: >-
  A weight stands opposite the load, beside it or off the balance, so there are $3^n$ placings. One is empty,
  and the rest come in pairs with the pans swapped. The weights 1, 3, 9, … waste none: each load up to their sum can
  be made in exactly one way by adding and subtracting some of them.
facts:
  - id: one-pan-or-two
    front: >-
      Which weights balance the longest run of loads 1, 2, 3, … if they may go on one pan only, and which if
      they may go on both?
    back: >-
      On one pan, powers of 2, which reach $2^n - 1$ with $n$ weights. On both, powers of 3, which reach $(3^n - 1)/2$.
questions:
  - id: place-the-weights
    level: 1
    tags: [mental]
    let:
      load: integer(2, 38)
      weights: '[1, 3, 9, 27]'
      terms: reversed([digit * 3**k for k, digit in enumerate(balanced_ternary(load)) if digit != 0])
      beside: sorted([-term for term in terms if term < 0])
      opposite: sorted([term for term in terms if term > 0])
    require: len(beside) > 0
    ask: >-
      You have one weight each of 1, 3, 9 and 27 g. A load of <<load>> g lies on the left pan of a balance. You level
      the pans by adding weights to both. Which weights go on the left pan, beside the load?
    instruction: List them, with commas.
    hint: Put a large weight on the right pan, and see how far off you are.
    answer: beside
    as: set
    verify: >-
      [answer] == [[weight for weight, side in zip(weights, sides) if side < 0] for sides in product([-1, 0, 1], repeat=4)
      if sum(weight * side for weight, side in zip(weights, sides)) == load]
    mistakes:
      - value: opposite
        why: Those go on the right pan, opposite the load.
      - value: sorted(beside + opposite)
        why: Those are all the weights used. Only some of them share the load's pan.
      - value: '[weight for weight in weights if weight not in opposite]'
        when: len(terms) < 4
        why: A weight need not be used at all. Those would make the left pan too heavy.
    solution: |
      The weights below <<terms[0]>> g add up to only <<(terms[0] - 1) / 2>> g, so put <<terms[0]>> g on the right. Then keep adding
      to the lighter pan the smallest weight that, with all those below it, can make up the difference.

      <% for at in range(1, len(terms)) %>
      - The <<"left" if terms[at] < 0 else "right">> pan is <<abs(sum(terms[at:]))>> g short, so add <<abs(terms[at])>> g to it.
      <% endfor %>

      Now <<join([load] + beside, " + ")>> = <<join(opposite, " + ")>>, with **<<join(beside, last=" and ")>>** beside the load.

  - id: fewest-weights
    level: 2
    tags: [paper]
    let:
      n: one_of([3, 4, 4, 5])
      below: (3**(n - 1) - 1) / 2
      place: one_of(["first", "inside", "inside", "last"])
      top: >-
        below + 1 if place == "first" else 3*below + 1 if place == "last" else integer(below + 2, 3*below)
      load: integer(ceil(top / 3), top)
      powers: '[3**k for k in range(n)]'
      digits: balanced_ternary(load)
      terms: reversed([digit * 3**k for k, digit in enumerate(digits) if digit != 0])
      beside: '[-term for term in terms if term < 0]'
      opposite: '[term for term in terms if term > 0]'
      bits: '[2**k for k in range(7, -1, -1) if load // 2**k % 2 == 1]'
    require: len(beside) > 0
    ask: >-
      You want a set of weights, each a whole number of grams, that can exactly balance each load of 1, 2, …, <<top>> g
      in a single weighing on a two-pan balance. Weights may be equal, and may go on either pan.
    parts:
      - id: count
        ask: What is the smallest number of weights that will do?
        hint: Each weight has three possible places.
        answer: n
        as: integer
        range: [1, 10]
        verify: solve(reach, n=answer - 1) < top <= len(weighable_loads(powers, both_pans=true))
        mistakes:
          - value: len(binary(top))
            why: Powers of 2 are best only when the weights must stay on one pan.
          - value: min(k for k in range(9) if 3**k >= top)
            why: Swapping the pans gives no new load, so only about half of the placings count.
        solution: |
          **Why no fewer.** Each weight stands opposite the load, beside it or off the balance, so <<n - 1>> weights have
          $3^{<<n - 1>>} = <<3**(n - 1)>>$ placings. One is empty. The rest come in pairs with the pans swapped, and a pair serves only one
          load. That gives at most <<below>> loads.

          **The set.** Make each new weight one more than twice the sum of those before. Putting those beside the load, or
          opposite it, then covers every load from the first one missing up to the new sum. The **<<n>>** weights
          <<join(powers, last=" and ")>> balance every load up to <<sum(powers)>>.
      - id: placing
        ask: >-
          Find such a smallest set, and those of its weights that balance a load of <<load>> g. A semicolon parts
          the two lists, and a minus sign marks each weight that shares the load's pan. For example,
          "2, 5, 10; 10, −2" would show the set 2, 5, 10 balancing 8 g.
        answer: '[powers, terms]'
        as: list
        accept: >-
          len(response) == 2 and len(response[0]) == n
          and all(is_integer(weight) and weight > 0 for weight in response[0])
          and weighable_loads(response[0], both_pans=true)[:top] == range(1, top + 1)
          and sum(response[1]) == load
          and all(count([abs(each) for each in response[1]], abs(term)) <= count(response[0], abs(term)) for term in response[1])
        verify: sum(opposite) == load + sum(beside)
        mistakes:
          - value: '[powers, opposite + beside]'
            why: A weight in the load's pan counts against the others, so it needs a minus sign.
          - value: '[[2**k for k in range(len(binary(top)))], bits]'
            why: Powers of 2 balance every load, but this set is not the smallest.
          - value: '[powers, [-term for term in terms]]'
            why: The signs are reversed. The weights opposite the load count as positive.
          - value: '[powers, opposite]'
            why: Those weights outweigh the load by <<sum(beside)>> g, which must be made up in the load's pan.
        solution: |
          Take <<join(powers, last=" and ")>>. Keep adding to the lighter pan the smallest weight that, with all those below it,
          can make up the difference.

          <<table([[abs(sum(terms[at:])), abs(term), "opposite" if term > 0 else "beside the load"] for at, term in enumerate(terms)], ["Difference", "Weight", "Goes"])>>

          So $<<load>> = <<terms[0]>><% for term in terms[1:] %><% if term > 0 %> + <% else %> - <% endif %><<abs(term)>><% endfor %>$.

          <<balance([text("load ", load)] + beside, opposite, tilt="level", shape="weight")>>

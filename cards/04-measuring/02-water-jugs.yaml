id: water-jugs
title: Pouring between jugs
teach:
  let:
    down: '[reversed(held) for held in jug_cycle(5, 3, 4)]'
    up: jug_cycle(3, 5, 4)
    actions: '["fill the 5", "pour into the 3", "empty the 3", "pour into the 3", "fill the 5", "pour into the 3"]'
  verify:
    - down == [[0, 5], [3, 2], [0, 2], [2, 0], [2, 5], [3, 4]] == jug_plan(3, 5, 4)
    - len(up) == 8 and jug_plan_works(3, 5, 4, up)
    - jug_plan(6, 10, 7) == none and jug_plan(3, 5, 7) == none
  text: |
    You have a 3-litre jug, a 5-litre jug, a tap and a drain. How do you measure exactly 4 litres?

    The jugs have no marks, so only three kinds of **move** leave you knowing what they hold: fill a jug, empty a jug, or pour one into
    the other until the first is empty or the second is full.

    You need no flash of insight. Just keep the water flowing one way. Fill the large jug whenever it is empty, pour it into the small
    one, and empty the small one whenever it is full.

    <<table([[at + 1, actions[at]] + held for at, held in enumerate(down)], ["Move", "Action", "Small", "Large"])>>

    At the last move the small jug has room for only 1 litre, which leaves 4 in the large one. In all you drew two large jugfuls and
    poured off two small ones: $2 \times 5 - 2 \times 3 = 4$.

    The water can also flow the other way, from the small jug into the large. Write the contents as (small, large):

    <<join([text("(", x, ", ", y, ")") for x, y in up])>>

    That takes <<len(up)>> moves, against <<len(down)>>. Could some other plan be shorter than both? After any move, at least
    one jug is full or empty, which leaves few choices. Take (3, 2), after move 2 in the table, and try its four possible
    moves. Emptying the small jug carries on with the plan. Pouring it back undoes the last move.
    Filling or emptying the large jug gives (3, 5) or (3, 0), which you could have had straight from the start. The same happens
    at every later step: you can carry on, go back, or throw your work away. So the only real choice is the first one, of which jug to fill, and <<len(down)>> moves
    is the fewest.

    That gives the method for any two jugs: **count the moves in each direction, and take the smaller count.**

    First check that the target is possible. It must fit in the larger jug. It must also be a multiple of the sizes' greatest common divisor, the
    largest whole number that divides both. Jugs of 6 and 10 litres only ever hold even amounts, so they cannot measure 7. Any target that passes both tests
    turns up if you keep pouring.

    In another classic there is no tap. Beside the two empty jugs stands a full 8-litre jug, whose water you must split into
    equal halves. Let it serve as both tap and drain. The same six moves leave 4 litres in the 5-litre jug, and a seventh
    pours the small jug back into the 8-litre jug, which then holds the other 4.
explain: |
  The jugs are unmarked, so a pour ends only when its source is empty or its receiver is full. Each fill, emptying
  and pour is one move.

  With two jugs and a tap, a shortest plan always follows one of two cycles: keep filling one jug and pouring it into
  the other, which you empty whenever it is full. Try both directions, since they can differ widely. With three jugs
  and no tap, let the largest serve as both tap and drain.
facts:
  - id: two-cycles
    front: How do you find the fewest moves that measure an amount with two unmarked jugs and a tap?
    back: >-
      Fill one jug whenever it is empty, pour it into the other, and empty that whenever it is full. Count the moves,
      do the same with the jugs swapped, and take the smaller count.
  - id: one-jug-or-both
    front: Which amounts can unmarked jugs of $a$ and $b$ litres measure in one jug, and which in both together?
    back: Multiples of $\gcd(a, b)$, up to the larger jug's size in one jug and up to $a + b$ in both.
questions:
  - id: left-over
    level: 1
    tags: [mental]
    let:
      a: integer(3, 7)
      b: integer(a + 1, 3*a - 1)
      fills: ceil(b / a)
    require: b % a != 0
    ask: >-
      You have two empty jugs, of <<a>> and <<b>> litres. You fill the small one and pour it into the large one, again and again, and stop
      pouring the moment that the large one is full. How many litres are left in the small jug?
    hint: How much water have you drawn from the tap by then?
    answer: fills * a - b
    as: integer
    range: [0, b]
    verify: jug_cycle(a, b, answer)[-1] == [answer, b] and len(jug_cycle(a, b, answer)) == 2 * fills
    mistakes:
      - value: b % a
        why: That is how much the last pour moves. The rest of the jugful stays behind.
      - value: 0
        why: The large jug is full before the last jugful has all gone in.
    solution: >-
      After <<plural(fills - 1, "jugful")>> the large jug holds <<(fills - 1) * a>> litres, and has room for <<b % a>> more. The next jugful fills it,
      and leaves $<<a>> - <<b % a>> = <<answer>>$ in the small jug.

  - id: fewest-moves
    level: 2
    tags: [paper]
    let:
      a: integer(2, 11)
      b: integer(a + 1, 15)
      target: integer(1, b + 1)
      g: gcd(a, b)
      moves: jug_steps(a, b, target)
      upward: jug_cycle(a, b, target)
      downward: '[reversed(held) for held in jug_cycle(b, a, target)] if moves != none else none'
      shown(plan): join([text("(", x, ", ", y, ")") for x, y in plan[:12]] + (["…"] if len(plan) > 12 else []))
    require:
      - b % a != 0 and target not in [a, b]
      - moves == none or 4 <= moves <= 12
    balance:
      by: 0 if moves == none else 1 if moves <= 4 else 2 if moves <= 6 else 3 if moves <= 8 else 4
      over: [0, 1, 2, 3, 4]
    ask: |
      You have two unmarked jugs, of <<a>> and <<b>> litres, both empty, with a tap and a drain. One move fills a jug, empties
      a jug, or pours one into the other until the first is empty or the second is full. What is the smallest number of moves after
      which one of the jugs holds exactly <<plural(target, "litre")>>?

      <<jugs([a, b])>>
    instruction: Give a whole number, or "impossible" if neither jug ever can.
    hint: Always pour in the same direction, and try both directions.
    answer: moves
    as: integer
    range: [1, 60]
    verify: answer == (none if jug_plan(a, b, target) == none else len(jug_plan(a, b, target)))
    mistakes:
      - value: max(len(upward), len(downward))
        when: moves != none
        why: That is the count for one direction of pouring. The other is shorter.
      - value: moves / 2
        when: moves != none
        why: That counts only the pours. Filling and emptying are moves too.
      - value: sum(abs(each) for each in bezout_counts(a, b, target))
        when: moves != none
        why: That counts only whole jugfuls in and out. Each pour is a move too.
      - value: none
        when: moves != none and g == 1
        why: The sizes share no factor, so every whole amount up to <<b>> litres can be reached.
    solution: |
      <% if target > b %>
      The larger jug holds only <<b>> litres, so <<target>> in one jug is **impossible**.
      <% elif moves == none %>
      Both sizes are multiples of <<g>>, so every move leaves a multiple of <<g>> in each jug. As <<target>> is not one, it is **impossible**.
      <% else %>
      Keep the water flowing one way: fill one jug whenever it is empty, pour it into the other, and empty that whenever it is full. Any other
      move undoes the last one, or leaves each jug full or empty, as if you had just begun. So a shortest plan is one of these two, where each
      pair is (small jug, large jug).

      - Small into large takes <<len(upward)>> moves: <<shown(upward)>>
      - Large into small takes <<len(downward)>> moves: <<shown(downward)>>

      So the fewest is **<<moves>>**.
      <% endif %>

  - id: pouring-plan
    level: 2
    tags: [paper]
    let:
      a: integer(2, 11)
      b: integer(a + 1, 16)
      target: integer(1, b - 1)
      plan: jug_plan(a, b, target)
      move(before, after): >-
        text("fill the ", a if after[0] > before[0] else b) if sum(after) > sum(before)
        else text("empty the ", a if after[0] < before[0] else b) if sum(after) < sum(before)
        else text("pour the ", a, " into the ", b) if after[0] < before[0] else text("pour the ", b, " into the ", a)
      rows: '[[at + 1, move(([[0, 0]] + plan)[at], held)] + held for at, held in enumerate(plan)]'
      near: >-
        min([abs(jug_steps(a, b, t) - len(plan)), t] for t in range(gcd(a, b), b + 1, gcd(a, b)) if t != target)[1]
    require:
      - b % a != 0 and target != a and target % gcd(a, b) == 0
      - 4 <= jug_steps(a, b, target) <= 8
    ask: |
      You have two unmarked jugs, of <<a>> and <<b>> litres, both empty, with a tap and a drain. One move fills a jug, empties
      a jug, or pours one into the other until the first is empty or the second is full. Find moves that end with
      exactly
      <<plural(target, "litre")>> in one jug; they need not be the fewest.

      <<jugs([a, b])>>

      A plan lists what the small and large jugs hold after each move, with
      semicolons between moves: "<<a>>, 0; <<a>>, <<b>>" would mean filling the small jug and then the large one.
    hint: Keep filling one jug and pouring it into the other, which you empty whenever it is full.
    answer: plan
    as: list
    accept: jug_plan_works(a, b, target, response)
    verify: len(answer) == jug_steps(a, b, target) and target in answer[-1]
    mistakes:
      - value: plan[:-2] + [[a, b], [a, target]]
        why: The jugs have no marks, so you cannot pour away just part of a jug.
      - value: jug_plan(a + 1, b, target)
        when: jug_plan(a + 1, b, target) != none and target != a + 1 and len(jug_plan(a + 1, b, target)) <= 10
        why: That overfills the small jug, which holds only <<a>> litres.
      - value: plan[:-1] + [[plan[-1][0] + (1 if plan[-1][1] == target else 0), plan[-1][1] + (1 if plan[-1][0] == target else 0)]]
        why: The last pour makes a litre out of nothing. A pour never changes the total.
      - value: plan[:1] + [[plan[1][0] - 1, plan[1][1] + 1] if plan[0][0] == 0 else [1, a - 1]] + plan[2:]
        why: The second move stops a pour part-way, which unmarked jugs do not allow.
      - value: jug_plan(a, b, near)
        why: Those moves are legal, but end with <<plural(near, "litre")>>, not <<target>>.
    solution: |
      Keep the water flowing one way: fill one jug whenever it is empty, pour it into the other, and empty that whenever it is full. Stop when
      <<target>> appears. Either direction gets there, and this one is as short as any.

      <<table(rows, ["Move", "Action", text(a, " L"), text(b, " L")])>>

  - id: halve-without-a-tap
    level: 3
    tags: [paper]
    let:
      full: integer(6, 24, step=2)
      large: integer(full / 2 + 1, full - 1)
      small: full - large + integer(-3, 2)
      half: full / 2
      sizes: '[full, large, small]'
      plan: decant_plan(sizes)
      pour(before, after): >-
        text([sizes[j] for j in range(3) if after[j] < before[j]][0], " into ", [sizes[j] for j in range(3) if after[j] > before[j]][0])
    require:
      - 2 <= small < half and half % gcd(large, small) == 0
      - plan != none and 5 <= len(plan) <= 9
    ask: |
      Three unmarked jugs have capacities of <<full>>, <<large>> and <<small>> litres. The largest is full and the others are empty. There is no
      tap, and no water may be thrown away. A pour goes on until its source is empty or its receiver is full. Find
      pours that
      end with <<half>> litres in each of the two larger jugs; they need not be the fewest.

      <<jugs(sizes, [full, 0, 0])>>

      A plan lists what the three jugs hold after each pour, largest jug first, with semicolons between pours:
      "<<full - small>>, 0, <<small>>; <<full>>, 0, 0" would mean pouring the largest into the smallest, and then back.
    hint: Let the largest jug serve as both tap and drain for the other two.
    answer: plan
    as: list
    accept: decant_plan_works(sizes, response)
    verify: answer[-1] == [half, half, 0] and all(sum(held) == full for held in answer)
    mistakes:
      - value: plan[:-2] + [[half, half - 1, 1], [half, half, 0]]
        why: The last pour but one stops at an amount that no full or empty jug marks.
      - value: plan[:-1] + [plan[-2][:2] + [0], [half, half, 0]]
        when: plan[-2][2] > 0
        why: That empties the smallest jug down a drain and then uses a tap. There is neither.
      - value: '[[full, large, 0]] + plan'
        why: That starts by filling the middle jug from a tap, and there is no tap.
      - value: plan[:2] + plan[3:]
        why: No single pour leads from the second position listed to the third.
      - value: plan[:-2]
        why: Those pours are legal, but stop before the water is halved.
    solution: |
      Treat this as a puzzle with two jugs, in which the largest serves as tap and drain. Keep the water flowing one way: fill one of the smaller
      jugs from the <<full>> whenever it is empty, pour it into the other, and return that to the <<full>> whenever it is full.

      <<table([[at, pour(step[0], step[1])] + step[1] for at, step in enumerate(zip([[full, 0, 0]] + plan, plan), 1)], ["Pour", "Jugs"] + [text(size, " L") for size in sizes])>>

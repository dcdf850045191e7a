id: egg-drop
title: Dropping eggs
formula: floors = sum(binomial(drops, i) for i in range(1, eggs + 1))
prompt: >-
  You have $e$ identical eggs and may make $d$ drops. How many floors can a building have, if you must be sure to find
  the highest floor from which an egg survives?
symbols:
  floors:
    latex: f
    means: the most floors for which the highest safe floor is sure to be found
  drops:
    latex: d
    means: the number of drops allowed, in the worst case
  eggs:
    latex: e
    means: the number of eggs
teach:
  let:
    height: 100
    drops: min(d for d in range(height) if d * (d + 1) / 2 >= height)
    plan: '[floor for floor in accumulate(range(drops, 0, -1)) if floor < height] + [height]'
    tens: 10 + 9
    f(d, e): 0 if d == 0 or e == 0 else f(d - 1, e - 1) + 1 + f(d - 1, e)
  verify:
    - drops == min_drops(2, height) == egg_plan_drops(height, plan)
    - tens == egg_plan_drops(height, range(10, 101, 10))
    - all(f(d, e) == solve(floors, drops=d, eggs=e) for d in [1, 2, 3, 4, 5, drops] for e in [1, 2, 3])
  text: |
    You have two identical eggs and a building of <<height>> floors. An egg breaks if dropped from above the highest safe
    floor, which may be any from 0 to <<height>>. Otherwise it is unharmed, and can be dropped again. How few drops are sure
    to find that floor?

    With one egg left, you must climb a floor at a time: if you skip one and the egg breaks, you cannot tell whether that floor was safe.
    So the first egg takes big steps, and the second searches the last gap.

    Try steps of 10. A break at floor 10 costs at most $1 + 9$ drops, but a break at floor 100 costs
    $10 + 9 = <<tens>>$. Late breaks cost more, so later steps should be shorter.

    Turn the question round: how many floors can $d$ drops handle? The first drop can be as high as floor $d$, since a
    break leaves $d - 1$ floors and $d - 1$ drops. If the egg survives, you have one drop fewer, so go up $d - 1$
    floors, then $d - 2$, and so on. No step can be longer, so the most floors is

    $$d + (d - 1) + \dots + 1 = \frac{d(d + 1)}{2}$$

    (To add these up, write the list again backwards beneath itself. That makes $d$ pairs of $d + 1$, which is twice the
    sum.)

    For <<drops - 1>> drops that is <<f(drops - 1, 2)>>, too few. For **<<drops>>** it is <<f(drops, 2)>>. Drop the first egg
    from floors
    <<join(plan, last=" and ")>>. If it breaks at <<plan[2]>>, say, try <<plan[1] + 1>> up to <<plan[2] - 1>> with the second:
    $3 + <<plan[2] - plan[1] - 1>> = <<drops>>$ drops at worst.

    **More eggs.** Write $f(d, e)$ for the most floors that $d$ drops and $e$ eggs can handle. If the first drop breaks
    an egg, you search below with one egg fewer. If not, you search above with all of them. So add the floors below, the floor
    itself and the floors above:

    $$\begin{aligned} f(d, e) = {} & f(d - 1, e - 1) + 1 \\ & + f(d - 1, e) \end{aligned}$$

    A rule like this, which builds each value from earlier ones, is a **recurrence**. With no drops or no eggs, $f = 0$. That
    fills the table from the left: for example, $f(5, 3) = f(4, 2) + 1 + f(4, 3)$, which is
    $<<f(4, 2)>> + 1 + <<f(4, 3)>> = <<f(5, 3)>>$.

    <<table([[plural(e, "egg")] + [f(d, e) for d in range(1, 6)] for e in [1, 2, 3]], ["Drops"] + range(1, 6))>>

    You can also count directly. All that you learn is which of the $d$ drops break an egg. The number of ways to pick $i$ of
    the $d$ drops is written $\binom{d}{i}$, and read "$d$ choose $i$". To pick 3 of 5, you have 5 choices, then 4, then 3.
    That counts each set in all its $3 \times 2 \times 1$ orders, so $\binom{5}{3} = 60/6 = <<binomial(5, 3)>>$.

    No break means that every floor is safe. Each floor that might be the lowest to break an egg needs its own pattern of 1
    to $e$ breaks, and the plan behind the recurrence uses every such pattern. So

    $$f = \binom{d}{1} + \binom{d}{2} + \dots + \binom{d}{e}$$

    Five drops and three eggs give $<<join([binomial(5, i) for i in [1, 2, 3]], " + ")>> = <<f(5, 3)>>$, as in the table. The
    sign $\sum$ is short for such a sum, with one term for each $i$ from 1 to $e$.
explain: |
  The eggs are identical. One breaks if dropped from above the highest safe floor, which may be any of
  $0, 1, \dots, f$, and is otherwise unharmed. The first drop settles its own floor, and leaves the floors below it
  to one egg fewer and the floors above it to all the eggs:

  $$\begin{aligned} f(d, e) = {} & f(d - 1, e - 1) + 1 \\ & + f(d - 1, e) \end{aligned}$$

  with $f = 0$ when the drops or the eggs run out. Two eggs give $d(d + 1)/2$. With as many eggs as drops the
  sum is $2^d - 1$, which halving the floors at each drop achieves.
facts:
  - id: recurrence
    front: >-
      In the egg-drop puzzle, what recurrence gives $f(d, e)$, the most floors that $d$ drops and $e$ eggs can handle?
    back: >-
      Add $f(d - 1, e - 1)$ for the floors below the first drop, 1 for its own floor, and $f(d - 1, e)$ for those above.
      With no drops or no eggs, $f = 0$.
  - id: two-eggs
    front: With two eggs and $d$ drops, among how many floors can you find the highest safe one, and how?
    back: >-
      $d(d + 1)/2$. Drop the first egg from floor $d$, then go up $d - 1$ floors, then $d - 2$, and so on. When it
      breaks, work up through the last gap with the second.
questions:
  - id: two-eggs-fewest
    level: 1
    tags: [interview, mental]
    let:
      height: one_of(range(10, 61, 5) + range(70, 121, 10) + [150, 200])
      drops: min(d for d in range(21) if d * (d + 1) / 2 >= height)
    ask: >-
      A building has <<height>> floors, and you have two identical eggs. An egg breaks if dropped from above the highest safe
      floor, which may be any from 0 to <<height>>; otherwise it is unharmed. What is the smallest number of drops that is
      sure to find that floor?
    hint: If you may make only so many drops, how high can the first one be? And the second?
    answer: drops
    as: integer
    range: [1, height]
    verify: answer == min_drops(2, height)
    mistakes:
      - value: min(ceil(height / gap) + gap - 1 for gap in range(1, 25))
        when: height >= 40
        why: That takes equal steps with the first egg. Each step should be one floor shorter than the last.
      - value: len(binary(height))
        when: height >= 20
        why: Halving the floors each time can break more than two eggs.
      - value: drops - 1
        why: That many drops handle only <<drops * (drops - 1) / 2>> floors.
    solution: |
      Once the first egg breaks, the second must climb a floor at a time. So with $d$ drops, the first can be from floor $d$ at
      most. Each drop used shortens the next step by one, so $d$ drops handle $d + (d - 1) + \dots + 1 = d(d + 1)/2$ floors.

      With <<drops - 1>> drops that is <<drops * (drops - 1) / 2>>, too few. With **<<drops>>** it is <<drops * (drops + 1) / 2>>: drop the first egg from
      floors <<accumulate([drops, drops - 1, drops - 2])>> and so on, and search the last gap with the second.

  - id: most-floors
    level: 2
    tags: [paper]
    let:
      eggs: integer(2, 5)
      drops: integer(3, 20 if eggs == 2 else 14 if eggs == 3 else 10)
      terms: '[binomial(drops, i) for i in range(1, min(eggs, drops) + 1)]'
    ask: >-
      You have <<eggs>> identical eggs and may make at most <<drops>> drops in all. An egg breaks if dropped from above
      the highest safe floor; otherwise it is unharmed and can be used again. The highest safe floor may be any from 0
      (every floor breaks an egg) to the top (none does). How many floors can the building have at most, if you are to be
      sure of finding the highest safe floor?
    hint: All that you learn is which of the drops break an egg. How many patterns of breaks are there?
    answer: solve(floors)
    as: integer
    range: [1, 5000]
    verify: answer == max_floors(eggs, drops)
    mistakes:
      - value: answer + 1
        why: That counts the possible answers, which include floor 0. There is one floor fewer.
      - value: binomial(drops, eggs)
        when: eggs < drops
        why: That counts only the searches that break every egg.
      - value: 2**drops - 1
        when: eggs < drops and drops <= 10
        why: Halving the floors each time may break <<drops>> eggs, and you have only <<eggs>>.
      - value: max_floors(eggs, drops - 1)
        why: That is the limit for one drop fewer.
    solution: |
      **Why no more.** All that you learn is which drops break an egg. No break means that every floor is safe. Each floor
      that might be the lowest to break an egg needs its own pattern of 1 to <<len(terms)>> breaks. There are
      $\binom{<<drops>>}{i}$ ways to choose $i$ of the <<drops>> drops, and adding these for $i = 1$ to <<len(terms)>> gives
      <<join(terms, " + ")>> = **<<answer>>**.

      **The plan.** Always leave below you just as many floors as you could handle after a break. By the same count,
      <<plural(eggs - 1, "egg")>> and <<drops - 1>> drops handle <<max_floors(eggs - 1, drops - 1)>> floors, so start from floor
      <<max_floors(eggs - 1, drops - 1) + 1>>. If the egg survives, <<eggs>> eggs and <<drops - 1>> drops handle the
      <<max_floors(eggs, drops - 1)>> floors above.

  - id: fewest-drops
    level: 2
    tags: [interview, paper]
    let:
      eggs: one_of([2, 2, 3, 4])
      drops: integer(5, 25 if eggs == 2 else 14 if eggs == 3 else 10)
      reach(d): sum(binomial(d, i) for i in range(1, eggs + 1))
      place: one_of(["first", "inside", "inside", "last"])
      height: >-
        reach(drops - 1) + 1 if place == "first" else reach(drops) if place == "last"
        else integer(reach(drops - 1) + 2, reach(drops) - 1)
      start: max_floors(eggs - 1, drops - 1) + 1
    ask: >-
      A building has <<height>> floors, and you have <<eggs>> identical eggs. An egg breaks if dropped from above the
      highest safe floor; otherwise it is unharmed and can be used again. The highest safe floor may be any from 0 (every
      floor breaks an egg) to <<height>> (none does). What is the smallest number of drops that is sure to find it?
    hint: Turn the question round. How many floors can $d$ drops handle?
    answer: drops
    as: integer
    range: [1, height]
    verify:
      - answer == min_drops(eggs, height)
      - max_floors(eggs, answer - 1) < height <= max_floors(eggs, answer)
    mistakes:
      - value: min(ceil(height / gap) + gap - 1 for gap in range(1, 25))
        when: eggs == 2
        why: Equal gaps waste drops. Each gap should be one floor shorter than the last.
      - value: len(binary(height))
        why: Halving the floors each time can break more than <<eggs>> eggs.
      - value: ceil(height / 2)
        when: eggs == 2
        why: Starting half-way leaves the second egg far too many floors to climb.
      - value: drops - 1
        why: That many drops handle only <<reach(drops - 1)>> floors.
      - value: min_drops(2, height)
        when: eggs > 2
        why: That is the number for two eggs.
    solution: |
      **Why no fewer.** Ask how many floors $d$ drops can handle. Each floor that might be the lowest to break an egg needs
      its own pattern of breaks among the drops, with at least one and at most <<eggs>>. There are $\binom{d}{i}$ ways to choose $i$ of them, so add
      these for $i = 1$ to <<eggs>>.

      <% for d in [drops - 1, drops] %>
      - <<d>> drops handle <<join([binomial(d, i) for i in range(1, eggs + 1)], " + ")>> = <<reach(d)>> floors<% if loop.first %>, too few<% endif %>.
      <% endfor %>

      **The plan for <<drops>>.** Always leave below you just as many floors as you could handle after a break. By the same count,
      <<plural(eggs - 1, "egg")>> and <<drops - 1>> drops handle <<start - 1>> floors, so start from floor <<start>>. If the egg survives, you have <<drops - 1>>
      drops for the <<plural(height - start, "floor")>> above, and they can handle <<reach(drops - 1)>>. So you need **<<drops>>**.

  - id: two-egg-plan
    level: 3
    tags: [paper]
    let:
      height: integer(12, 120)
      drops: min_drops(2, height)
      climb(gaps): '[floor for floor in accumulate(gaps) if floor < height] + [height]'
      plan: climb(range(drops, 0, -1))
      gaps: '[high - low for low, high in zip([0] + plan, plan)]'
      even: climb([isqrt(height)] * 14)
      rising: climb(range(1, drops + 1))
      halves: unique([height - height // 2**k for k in range(1, 8)])
    ask: >-
      A building has <<height>> floors, and you have two identical eggs. An egg breaks if dropped from above the highest
      safe floor, which may be any from 0 to <<height>>; otherwise it is unharmed. You drop the first egg from a rising list
      of floors until it breaks. Then you try each floor in turn with the second egg, starting just above
      the last safe drop (or at floor 1 if there was none), until it breaks or no floor is left in doubt.
      Find a list that ends with <<height>> and makes the total number of drops in the worst case as small as
      possible.
    instruction: Separate the floors with commas.
    hint: Each drop of the first egg leaves one drop fewer for the second.
    answer: plan
    as: list
    accept: egg_plan_drops(height, response) == drops
    verify: drops * (drops - 1) / 2 < height and all(at + gap - 1 <= drops for at, gap in enumerate(gaps, 1))
    mistakes:
      - value: even
        why: Equal gaps take <<egg_plan_drops(height, even)>> drops at worst, and <<drops>> are enough.
      - value: halves
        why: If the first egg breaks half-way up, the search can take <<egg_plan_drops(height, halves)>> drops.
      - value: rising
        why: The gaps should shrink, not grow. These take <<egg_plan_drops(height, rising)>> drops at worst.
      - value: climb(range(drops + 1, 0, -1))
        why: Starting at floor <<drops + 1>> can take <<drops + 1>> drops, which is one too many.
    solution: |
      Suppose that you allow $d$ drops. If the first egg breaks, the second must try each floor that it skipped. So the first
      climb can be at most $d$ floors. Each drop used shortens the next climb by one, which makes
      $d + (d - 1) + \dots + 1 = d(d + 1)/2$ floors in all.

      With <<drops - 1>> drops that is <<drops * (drops - 1) / 2>>, too few, and with <<drops>> it is <<drops * (drops + 1) / 2>>. So climb <<drops>> floors,
      then <<drops - 1>>, and so on to the top.

      <<strip(plan, labels=[text("+", gap) for gap in gaps], heads=["floor", "climb"])>>

      Any list that reaches <<height>> with climbs of at most <<drops>>, <<drops - 1>> and so on also takes **<<drops>>**
      drops at worst.

id: sand-timers
title: Sand timers
teach:
  let:
    turns: '[[0, 4], [0, 7, 8]]'
    missed: '[t for t in range(1, 15) if t not in timer_times(4, 7, 14)]'
  verify:
    - timer_plan_works(4, 7, 9, turns)
    - timer_run_outs(4, turns[0]) == [4, 8] and timer_run_outs(7, turns[1]) == [7, 9]
    - missed == [1, 2, 3, 5, 6]
  text: |
    You have two sand timers, one of 4 minutes and one of 7. How do you time exactly 9 minutes, starting from the moment that you first turn one over?

    A timer has no marks, so it tells you the time only when it runs out. You can act only at the start, or at such a moment. Whole runs, one
    after another, give 4, 7, 8, 11 and so on, but never 9.

    The trick is that you may turn a timer over before it has run out. The sand that has fallen then runs back. So a timer that has run for 1 minute
    from full becomes a 1-minute timer.

    Now work back from the goal. The latest moment before 9 that whole runs can mark is minute 8, after two runs of the
    4-minute timer ("the 4"). That leaves 1 minute to go. So at minute 8 you want to turn a timer that has run for just 1
    minute, which means one started at minute 7. The 7 runs out at that very minute, so start it again then.

    - **Minute 0.** Start both.
    - **Minute 4.** The 4 runs out. Turn it.
    - **Minute 7.** The 7 runs out. Turn it.
    - **Minute 8.** The 4 runs out again. The 7 has 1 minute of sand in the bottom. Turn the 7.
    - **Minute 9.** The 7 runs out.

    <<timeline(0, 9, lanes={"The 4": [[0, 4], [4, 8]], "The 7": [[0, 7], [7, 8], [8, 9]]}, ticks=[0], x_label="minutes")>>

    In general, keep track of the sand on top of each timer. If a timer of $a$ minutes has $r$ minutes on top, it has $a - r$ below, and turning it swaps the two.
    Whenever a timer runs out, you have four choices: turn one, the other, both or neither. If working back finds no plan,
    follow all those choices
    until you pass the target. If no timer ever runs out at the target, it cannot be timed.

    One test can save you that search. With timers of 4 and 6 minutes, every amount of sand and every moment is even, so no odd time is possible. A target must
    be a multiple of the greatest common divisor of the two sizes.

    Passing that test is not always enough. Timers of 4 and 7 have greatest common divisor 1, yet they cannot time
    <<join(missed, last=" or ")>> minutes from the first turn. If you may set them running beforehand, every multiple
    is possible. For instance, 1 minute is the gap from minute 7 to minute 8.
explain: |
  A timer shows nothing until it runs out, so you can act only at the start or at such a moment. You may then turn
  either timer or both. A timer of $a$ minutes with $r$ minutes of sand left has $a - r$ after you turn it.

  Turning part-way lets timers do more than add: 4 and 7 can time 9. But counted from the first turn they may miss
  some multiples of their greatest common divisor, so only a search settles a target.
facts:
  - id: turn-part-way
    front: You turn over a full sand timer, and turn it back $m$ minutes later, before it has run out. How long does it then run?
    back: Another $m$ minutes, whatever its size. The sand that fell runs back.
  - id: preparation
    front: Which intervals can sand timers of $a$ and $b$ minutes measure, if you may run them before the interval starts?
    back: Every positive multiple of $\gcd(a, b)$. If the interval must start at the first turn, some may be impossible.
questions:
  - id: turn-back
    level: 1
    tags: [mental]
    let:
      a: integer(3, 10)
      b: integer(a + 1, min(2*a - 1, 15))
    require: 2 * (b - a) != a
    ask: >-
      At minute 0 you start two sand timers, of <<a>> and <<b>> minutes. When the small one runs out, you turn it over. When the large one runs out, you
      turn the small one over again. At what minute does the small one next run out?
    hint: How much sand is in the bottom of the small timer just before its last turn?
    answer: b + (b - a)
    as: integer
    range: [b, 3*b]
    verify: answer == timer_run_outs(a, [0, a, b])[-1]
    mistakes:
      - value: a + b
        why: The small timer had not run out at minute <<b>>, so turning it does not give a whole run.
      - value: 2 * a
        why: That uses the sand that was left on top. After the turn, it is the fallen sand that runs.
      - value: b - a
        why: That is how long the last run takes. It starts at minute <<b>>.
    solution: >-
      The small timer starts afresh at minute <<a>>. By minute <<b>> it has run for <<plural(b - a, "minute")>>. Turning it sends just that sand back, so it runs out at
      minute $<<b>> + <<b - a>> = <<answer>>$.

  - id: timing-plan
    level: 3
    tags: [paper]
    let:
      a: integer(3, 11)
      b: integer(a + 1, min(3*a, 16))
      times: timer_times(a, b, 2*b + a)
      awkward: '[t for t in range(a + 1, 2*b + a + 1) if all((t - k*b) % a != 0 for k in range(t // b + 1))]'
      possible: one_of([true, true, true, false])
      targets: '[t for t in awkward if (t in times) == possible and (possible or b < t < a + b + 3)]'
      target: one_of(targets)
      plan: timer_plan(a, b, target)
      sizes: '[a, b]'
      ends(j): '[t for t in timer_run_outs(sizes[j], plan[j]) if t <= target]'
      stop(j, t): min([later for later in plan[j] + ends(j) + [target] if later > t])
      above(j, t): timer_run_outs(sizes[j], [turn for turn in plan[j] if turn <= t])[-1] - t
      finisher: '[j for j in [0, 1] if target in ends(j)][0] if possible else none'
      moments: set(flatten(plan) + ends(0) + ends(1)) if possible else []
      names(js): >-
        "both" if len(js) == 2 else text("the ", sizes[js[0]]) if len(js) == 1 else "–"
      # Every choice of turns at minute t, with x and y minutes of sand on top.
      reaches(t, x, y): t == target or (t < target and any(runs(t, p, q) for p in [x, a - x] for q in [y, b - y] if p + q > 0))
      runs(t, x, y): reaches(t + wait(x, y), max(0, x - wait(x, y)), max(0, y - wait(x, y)))
      wait(x, y): min(x, y) if x * y > 0 else x + y
      nearby: '[t for t in times if t != target and t % a != 0 and t % b != 0]'
      closest: '[pair[1] for pair in sorted([[abs(t - target), t] for t in nearby])]'
    require:
      - b % a != 0
      - len(targets) > 0
      - plan == none or len(flatten(plan)) <= 7
    ask: |
      You have two unmarked sand timers, of <<a>> and <<b>> minutes, each with all its sand at the bottom. Minute 0 is when you first turn one over.
      You may turn over either timer or both, even while its sand is running, but only at minute 0 or at a moment when one runs out.
      Turning takes no time, and a timer cannot be paused. Make a timer run out at exactly minute <<target>>.

      A plan lists the minutes at which you turn the <<a>>-minute timer, then a semicolon, then those for the
      <<b>>-minute timer.
    instruction: Give one plan, in the form "0, <<a>>; 0, <<b>>", or "impossible" if it cannot be done.
    hint: If you turn a timer back part-way, the sand that has fallen runs again.
    answer: plan
    as: list
    accept: timer_plan_works(a, b, target, response)
    verify: not reaches(0, 0, 0) if answer == none else target in ends(0) + ends(1)
    mistakes:
      - value: none
        when: possible
        why: No whole runs add up to <<target>>, but a timer may be turned part-way through.
      - value: '[[0, target - a], [0]]'
        when: target - a != b
        why: Nothing in that plan runs out at minute <<target - a>>, so you cannot know when to turn.
      - value: '[[0, a], [0, target - b]]'
        when: target - b not in [0, a, 2*a, b] and target > b
        why: Nothing in that plan runs out at minute <<target - b>>, so you cannot know when to turn.
      - value: timer_plan(a, b, closest[0])
        when: len(closest) > 0
        why: That plan is legal, but it times <<closest[0]>> minutes.
      - value: timer_plan(a, b, closest[1])
        when: len(closest) > 1
        why: That plan is legal, but it times <<closest[1]>> minutes.
    solution: |
      <% if possible %>
      No whole runs add up to <<target>>, so a timer must be turned part-way, which sends its fallen sand back. Search by
      trial, keeping track of the sand. Whenever a timer runs out, see whether the top or bottom of either timer holds just
      the minutes still missing. If not, choose what to turn and go on. If you pass the target, go back and choose
      differently.

      In the plan below, turning the <<sizes[finisher]>> at minute <<plan[finisher][-1]>> puts the missing
      <<plural(target - plan[finisher][-1], "minute")>> on top.
      The last two columns give the sand on top after each turn.

      <<table([[t, names([j for j in [0, 1] if t in ends(j)]), names([j for j in [0, 1] if t in plan[j]])] + [max(0, above(j, t)) if plan[j][0] <= t else 0 for j in [0, 1]] for t in moments], ["Minute", "Runs out", "Turn", text("In the ", a), text("In the ", b)])>>

      <<timeline(0, target, lanes=dict([[text("The ", sizes[j]), [[t, stop(j, t)] for t in plan[j]]] for j in [0, 1]]), ticks=[0], x_label="minutes")>>
      <% elif target % gcd(a, b) != 0 %>
      Both timers are multiples of <<gcd(a, b)>> minutes. So is the sand in each bulb whenever one runs out,
      and so is the time. But <<target>> is not, so it is **impossible**.
      <% else %>
      No quick test rules it out, so search. Whenever a timer runs out, you may turn one, the other, both or neither. Following every choice gives only these
      moments, up to minute <<min(t for t in times if t > target)>>.

      <<table([[t] + [join(row) if len(row) > 0 else "–" for row in timer_plan(a, b, t)] for t in times if t <= min(u for u in times if u > target)], ["Minute", text("Turn the ", a, " at"), text("Turn the ", b, " at")])>>

      Minute <<target>> is not among them, so it is **impossible**.
      <% endif %>

id: burning-ropes
title: Burning ropes
formula: gone = (first + second + length) / 2
symbols:
  gone:
    latex: t
    means: the time at which the rope burns out
  first:
    latex: x
    means: the time at which one end is lit
  second:
    latex: y
    means: the time at which the other end is lit, with $x \le y < x + T$
  length:
    latex: T
    means: how long the rope burns from one end alone
    assume: positive
prompt: >-
  An uneven rope takes $T$ minutes to burn from one end. You light one end at minute $x$, and the other at minute $y$, while it still burns. When does it burn out?
teach:
  let:
    half: solve(gone, first=0, second=0, length=60)
    end: solve(gone, first=0, second=half, length=60)
  verify:
    - half == rope_burn_out([50, 4, 6], 0, 0) and end == rope_burn_out([50, 4, 6], 0, 30) == 45
    - rope_times(2, 60) == [30, 45, 60, 90, 120]
  text: |
    You have two ropes and a lighter. Each rope takes 60 minutes to burn from one end to the other, but burns unevenly: half of its length might go in the
    first minute. How do you time 45 minutes?

    Cutting or folding a rope is no use, since length tells you nothing. So think of a rope as a store of 60 minutes of burning. One flame uses up a minute
    of that store every minute. Light both ends, and two flames use it up twice as fast. You cannot say where they will meet, but you can say when: after <<half>>
    minutes.

    The same holds for a rope that is partly burnt. **Lighting the second end halves the time that remains.**

    Now $45 = 30 + 15$, and 15 is half of 30. So you want a rope that has 30 minutes left at minute 30, and another rope to tell you when that is.

    - **Minute 0.** Light rope A at both ends, and rope B at one.
    - **Minute <<half>>.** A burns out. B has <<60 - half>> minutes left. Light its other end.
    - **Minute <<end>>.** B burns out.

    <<timeline(0, end, lanes={"Rope A": [[0, half, "2 ends"]], "Rope B": [[0, half, "1 end"], [half, end, "2 ends"]]}, ticks=[0], x_label="minutes")>>

    You have no clock, so you can light an end only at the start, or just as a rope burns out. That leaves few enough plans
    to list. The first rope burns out at minute 30 or 60. Try lighting the other rope at one end or both, at the start or at
    that moment. The only new times are 45, as above, 90 (one end at minute 30) and 120 (one end at minute 60). In
    particular, nothing burns out before minute 30. You can time 15 minutes only as the gap from minute 30 to minute 45.

    For a formula, let a rope hold $T$ minutes. Light its ends at minutes $x$ and $y$, and let it burn out at minute $t$. One flame burns for $t - x$ minutes and the other for
    $t - y$. Between them they use up the rope, so $(t - x) + (t - y) = T$, which gives

    $$t = \frac{x + y + T}{2}.$$

    For rope B, that is $(0 + <<half>> + 60)/2 = <<end>>$.
explain: >-
  A rope burns unevenly, so its length says nothing about time. But its two flames burn $T$ minutes of rope between
  them, $(t - x) + (t - y) = T$, so lighting the second end halves the time that remains. Ends are lit only at the
  start or when a rope burns out; a rope is never cut, folded, lit in the middle or put out.
facts:
  - id: both-ends
    front: A rope burns unevenly. What does lighting its second end do, and why does the unevenness not matter?
    back: >-
      It halves the time that remains. Each flame uses up a minute of burning time every minute, wherever the two meet.
  - id: fifteen-minutes
    front: Can uneven 60-minute ropes, lit only at their ends, measure 15 minutes?
    back: >-
      Not from the first lighting, since nothing burns out before minute 30. Two ropes give 15 minutes only as the gap from
      minute 30 to minute 45.
questions:
  - id: two-ropes
    level: 1
    tags: [mental]
    let:
      short: integer(20, 120, step=20)
      length: integer(short, 120, step=20)
      signal: short / 2
    ask: >-
      Two ropes burn unevenly. From one end, rope A takes <<short>> minutes and rope B takes <<length>>. At minute 0 you light both ends of A and one end of B.
      When A burns out, you light the other end of B. At what minute does B burn out?
    hint: How much burning time does B have left when A is gone?
    answer: signal + (length - signal) / 2
    as: integer
    range: [signal, 2*length]
    verify: answer == rope_burn_out([length / 10, length / 2, 2 * length / 5], 0, rope_burn_out([short / 4, 3 * short / 4], 0, 0))
    mistakes:
      - value: signal + length / 2
        why: The second flame halves only the <<length - signal>> minutes that B has left, not the whole rope.
      - value: (length - signal) / 2
        why: That is how long B lasts after A is gone. Add the first <<signal>> minutes.
      - value: length / 2
        why: That would need both ends of B alight from the start.
    solution: >-
      Two flames use up a rope twice as fast as one, so A is gone at minute <<signal>>. B then has $<<length>> - <<signal>> = <<length - signal>>$ minutes left,
      and its second flame halves that. It burns out at minute $<<signal>> + <<(length - signal) / 2>> = <<answer>>$.

  - id: burn-out-time
    level: 1
    tags: [paper]
    let:
      length: integer(20, 120, step=10)
      first: integer(0, 30, step=5)
      second: first + integer(2, length - 2, step=2)
      left: length - (second - first)
    ask: |
      A rope burns unevenly, and takes <<length>> minutes to burn through from one end. You light one end at minute <<first>> and
      the other end at minute <<second>>. At what minute does the rope burn out?
    hint: How much burning time is left when the second end is lit?
    answer: solve(gone)
    as: integer
    range: [second, second + length]
    verify:
      - answer - second == left / 2
      - answer == rope_burn_out([length / 10, length / 2, length / 4, 3 * length / 20], first, second)
    mistakes:
      - value: second + length / 2
        why: The second flame halves only the <<left>> minutes that remain, not the whole rope.
      - value: first + length / 2
        when: first + length / 2 >= second
        why: That would need both ends alight from minute <<first>>.
      - value: first + length
        why: That ignores the second flame.
    solution: |
      By minute <<second>> one flame has used <<second - first>> of the <<length>> minutes, leaving <<left>>. Two flames use those
      up twice as fast, in <<plural(left / 2, "minute")>>. So the rope burns out at minute $<<second>> + <<left / 2>> = <<answer>>$.

      <<timeline(0, first + length, lanes={"Flame 1": [[first, answer]], "Flame 2": [[second, answer]]}, x_label="minutes")>>

  - id: lighting-plan
    level: 2
    tags: [interview, paper]
    let:
      ropes: one_of([2, 3, 3])
      length: one_of([16, 24, 32, 40, 48, 56, 60, 64, 72, 80, 96, 120])
      times: rope_times(ropes, length)
      possible: one_of([true, true, true, false])
      eighths: '[length * k / 8 for k in range(2, 18) if k not in [4, 8, 16]]'
      target: one_of([t for t in eighths if (t in times) == possible and is_integer(t)])
      plan: rope_plan(ropes, target, length)
      end(row): row[0] + length if len(row) == 1 else (sum(row) + length) / 2
      closest: >-
        [pair[1] for pair in sorted([[abs(t - target), t] for t in times if t not in [target, length / 2, length] and is_integer(t)])]
    ask: |
      You have <<ropes>> ropes. Each takes <<length>> minutes to burn through from one end, but burns unevenly. Only ends may be lit,
      and only at minute 0 or at a moment when a rope burns out. You may not cut, fold or put out a rope. Make a rope burn out at exactly
      minute <<target>>.

      For each rope that you use, a plan gives the minute at which you light its first end and, if you light both
      ends, the minute for
      the second, with semicolons between ropes: "0; 0, 0" would mean one rope lit at one end and another at both, all at the start.
    instruction: Give one plan, or "impossible" if it cannot be done.
    hint: Lighting a rope's second end halves the time that it has left.
    answer: plan
    as: list
    accept: rope_plan_works(ropes, target, response, length)
    verify:
      - (answer != none) == (8 * target / length in ([6, 12] if ropes == 2 else [6, 7, 9, 10, 12, 14]))
      - answer == none or end(answer[-1]) == target
    mistakes:
      - value: none
        when: possible
        why: It can be done, by lighting an end at the moment when another rope burns out.
      - value: '[[0, 0], [0, 2*target - length] if target < length else [target - length / 2] * 2]'
        when: target > length / 2
        why: Nothing in that plan burns out at minute <<2*target - length if target < length else target - length / 2>>, so you cannot know when to light.
      - value: rope_plan(ropes, closest[0], length)
        why: That plan is legal, but it measures <<closest[0]>> minutes.
      - value: rope_plan(ropes, closest[1], length)
        why: That plan is legal, but it measures <<closest[1]>> minutes.
      - value: rope_plan(ropes, closest[2], length)
        when: len(closest) > 2
        why: That plan is legal, but it measures <<closest[2]>> minutes.
    solution: |
      <% if possible %>
      Lighting a rope's second end halves the time that it has left. Work back from minute <<target>>.
      <% if len(plan[-1]) == 1 %>
      A rope lit at just one end at minute <<plan[-1][0]>> would burn out then.
      <% elif plan[-1][0] == plan[-1][1] %>
      A rope lit at both ends at minute <<plan[-1][0]>> would burn out then.
      <% else %>
      A rope lit at minute <<plan[-1][0]>> has <<2 * (target - plan[-1][1])>> minutes left at minute <<plan[-1][1]>>, and a second flame would finish it in <<target - plan[-1][1]>>.
      <% endif %>
      <% if len(plan) == 2 %>So use another rope to mark when to light it.<% else %>So work back in the same way from minute
      <<plan[-1][-1]>>, which the other ropes must mark.<% endif %> The table gives the minute of each lighting.

      <<table([[at, row[0], row[1] if len(row) == 2 else "never", end(row)] for at, row in enumerate(plan, 1)], ["Rope", "One end", "Other end", "Burns out"])>>

      <<timeline(0, target, lanes=dict([[text("Rope ", at), ([[row[0], row[-1] if len(row) == 2 else end(row), "1 end"]] if len(row) == 1 or row[0] < row[1] else []) + ([[row[1], end(row), "2 ends"]] if len(row) == 2 else [])] for at, row in enumerate(plan, 1)]), ticks=[0], x_label="minutes")>>
      <% elif target < length / 2 %>
      Even a rope lit at both ends at once lasts <<length / 2>> minutes, so nothing can burn out at minute <<target>>. It is **impossible**.
      <% else %>
      A rope lasts <<length>> minutes from one end, and lighting its second end halves the time that it has left. So one rope marks minute <<length / 2>> or <<length>>.
      Add one rope at a time, and try lighting each of its ends at minute 0 or as an earlier rope burns out. That gives only these times.

      <<table([[n, join([t * 1.0 for t in rope_times(n, length)])] for n in range(1, ropes + 1)], ["Ropes", "Minutes"])>>

      Minute <<target>> is not among them, so it is **impossible**.
      <% endif %>

  - id: all-times
    level: 3
    tags: [paper]
    let:
      ropes: one_of([2, 3, 3])
      length: integer(16, 120, step=8)
      limit: length * one_of([1, 3/2, 2, 3] if ropes == 3 else [3/2, 2])
      times: '[t for t in rope_times(ropes, length) if t <= limit]'
      eighths: '[4, 6, 8, 12, 16] if ropes == 2 else [4, 6, 7, 8, 9, 10, 12, 14, 16, 20, 24]'
      lit(row): text(row[0], " only") if len(row) == 1 else text(row[0], " and ", row[1])
    ask: >-
      You have <<ropes>> ropes, and need not use <<"both" if ropes == 2 else "them all">>. Each takes <<length>> minutes to burn through from one end, but burns unevenly.
      The clock starts at minute 0, with the first lighting. Only ends may be lit, and only at minute 0 or at a moment when a rope burns out. You may not
      cut, fold or put out a rope. At which minutes, up to and including minute <<limit>>, can you make a rope burn
      out? Find them all.
    instruction: List them with commas.
    hint: Find the times for one rope. Then light each further rope, at one end or both, at moments that the earlier ropes mark.
    answer: times
    as: set
    verify:
      - answer == [length * k / 8 for k in eighths if length * k / 8 <= limit]
      - all(rope_plan_works(ropes, t, rope_plan(ropes, t, length), length) for t in answer)
    mistakes:
      - value: range(length / 2, min(limit, 2*length) + 1, length / 2**ropes)
        why: Not every multiple of <<length / 2**ropes>> can be marked, since each halving uses up a rope.
      - value: '[length / 4] + times'
        why: A gap of <<length / 4>> minutes can be timed, but not from the first lighting.
      - value: '[t for t in times if t % (length / 2) == 0]'
        why: That misses the times made by lighting a rope's second end later than its first.
      - value: '[t for t in rope_times(ropes - 1, length) if t <= limit]'
        why: Those need only <<plural(ropes - 1, "rope")>>. One more gives further times.
    solution: |
      A rope lasts <<length>> minutes from one end, and lighting its second end halves the time that it has left. So one rope marks minute <<length / 2>> or <<length>>.
      Add one rope at a time, and try lighting each of its ends at minute 0 or as an earlier rope burns out. That gives these <<len(times)>> times, each shown with the minutes
      at which to light the ropes.

      <<table([[t] + ([lit(row) for row in rope_plan(ropes, t, length)] + ["–", "–"])[:ropes] for t in times], ["Minute"] + [text("Rope ", at) for at in range(1, ropes + 1)])>>

      <<timeline(0, limit, marks=times, ticks=[0], x_label="minutes")>>

id: bridge-and-torch
title: The bridge and the torch
display: >-
  \begin{aligned} c = \min(&t_1 + 2t_2 + t_n, \\ &2t_1 + t_{n-1} + t_n) \end{aligned}
symbols:
  c:
    means: the least time to get the two slowest across and the torch back, while four or more are waiting
  t:
    latex: t_i
    means: the crossing times of those waiting, from the fastest, $t_1$, to the slowest, $t_n$
prompt: >-
  Four or more people must cross a bridge, at most two at a time and at the slower one's pace, always with their one torch. Their times run from $t_1$, the fastest,
  to $t_n$. How long does it take to get the two slowest over and the torch back, in a quickest plan?
teach:
  let:
    escort: '[[1, 10], [1], [1, 5], [1], [1, 2]]'
    best: '[[1, 2], [1], [5, 10], [2], [1, 2]]'
    time(trips): sum(max(trip) for trip in trips)
  verify:
    - time(escort) == bridge_plan_time([1, 2, 5, 10], escort) == 19
    - time(best) == bridge_plan_time([1, 2, 5, 10], best) == bridge_time([1, 2, 5, 10]) == 17
    - bridge_time([1, 4, 5, 10]) == 21
  text: |
    Four people must cross a bridge at night. It bears two at a time, and every crossing needs their one torch. Alone they take 1, 2, 5 and 10 minutes, and a pair
    goes at the slower one's pace. How quickly can all get over?

    Call each person by their time. Someone must keep bringing the torch back, so the obvious plan is for 1 to escort each of the others. That takes
    $10 + 1 + 5 + 1 + 2 = <<time(escort)>>$ minutes.

    But it pays for the two slow walkers separately. If 5 walks with 10, the 5 minutes cost nothing. Neither of them should walk back, so first put someone fast on the far side.

    <<table([["over" if at % 2 == 0 else "back", join(trip, " and "), time(best[:at + 1])] for at, trip in enumerate(best)], ["Way", "Who", "Minutes so far"])>>

    Can anything beat <<time(best)>>? A trip over and a trip back move at most one person across, so it takes at least five
    trips: three pairs over, and two people back.

    - If 5 and 10 cross separately, five trips cost at least $10 + 5 + 2$ over and $1 + 1$ back, which is 19.
    - If they cross together, the trips over cost at least $10 + 2 + 2$. Person 1 goes over at most twice and must end on the
      far side, so returns at most once. The two returns then cost at least $1 + 2$, for 17 in all.
    - Seven trips or more cost at least 17 too: 10 for one, 2 for another, and 1 for each of the rest.

    For any group of $n$ people, call the times $t_1, t_2, \dots, t_n$, from fastest to slowest. There are two good ways to get the two slowest over and the torch back.

    - **As a pair.** The two fastest cross, the fastest returns, the two slowest cross, and the second fastest returns: $t_2 + t_1 + t_n + t_2$.
    - **Escorted.** The fastest takes each over, and returns: $t_n + t_1 + t_{n-1} + t_1$.

    Choose the quicker way, and call its time $c$. With "min" for the smaller of two numbers,

    $$\begin{aligned} c = \min(&t_1 + 2t_2 + t_n, \\ &2t_1 + t_{n-1} + t_n) \end{aligned}$$

    Repeat with those who are left. If two are left, they just cross. If three are left, the fastest escorts the other two.
    It is known that no other plan is quicker, though we prove it only for our four.

    Both ways cost $t_1 + t_n$ and something more. Comparing the rest shows that pairing wins when $2t_2 < t_1 + t_{n-1}$.
    For 1, 4, 5 and 10 that fails, since 8 is more than $1 + 5$, and escorting is quicker.
explain: >-
  At most two cross at once, at the slower one's pace, and every crossing needs the one torch. Either the two slowest
  walk together while the two fastest ferry the torch, or the fastest escorts each in turn. Take the cheaper, and
  repeat. The last three take $t_1 + t_2 + t_3$, and the last two take $t_2$.
facts:
  - id: when-to-pair
    front: >-
      In the bridge-and-torch puzzle with times $t_1 \le t_2 \le \dots \le t_n$, when is it quicker for the two slowest to
      cross together?
    back: When $2t_2 < t_1 + t_{n-1}$. So pair them for 1, 2, 5, 10, but not for 1, 4, 5, 10.
questions:
  - id: three-walkers
    level: 1
    tags: [mental]
    let:
      times: sorted(sample([1, 2, 3, 4, 5, 10, 15, 20], 3))
    ask: >-
      Three people take <<join(times, last=" and ")>> minutes to cross a bridge. At most two cross at a time, at the slower one's pace, and their one torch must be
      carried on every crossing. What is the least time, in minutes, in which all can get over?
    hint: Who should bring the torch back?
    answer: sum(times)
    as: integer
    range: [max(times), 100]
    verify: answer == bridge_time(times)
    mistakes:
      - value: times[1] + times[2]
        why: That leaves out the trip that brings the torch back.
      - value: times[2] + 2*times[1]
        why: If the two slowest cross first, one of them must walk back. Let the fastest carry the torch.
      - value: times[2] + 2*times[0]
        why: A pair goes at the slower one's pace, so the second trip over takes <<times[1]>> minutes.
    solution: |
      **Bound.** It takes two trips over in pairs, and one back. The slowest person's trip takes <<times[2]>> minutes, any other pair takes at least <<times[1]>>, and the trip back
      takes at least <<times[0]>>.

      **Construction.** The fastest takes the slowest over, comes back, and takes the other: $<<times[2]>> + <<times[0]>> + <<times[1]>> = <<answer>>$ minutes.

  - id: quickest-crossing
    level: 2
    tags: [interview, paper]
    let:
      n: one_of([4, 4, 5, 6])
      fastest: integer(1, 4)
      second: fastest + integer(1, 6)
      gaps: '[integer(1, 5) for each in range(n - 2)]'
      t: accumulate([second] + gaps)
      times: '[fastest] + t'
      plan: bridge_plan(times)
      least: bridge_time(times)
      slow_pairs: '[times[k - 2:k] for k in range(n, 3, -2)]'
      last: times[:2 + n % 2]
      paired(pair): fastest + 2*second + pair[1]
      escorted(pair): 2*fastest + sum(pair)
      ending: sum(last) if len(last) == 3 else second
      escort_plan: flatten([[[fastest, each], [fastest]] for each in reversed(t)])[:-1]
      pair_plan: flatten([[[fastest, second], [fastest], pair, [second]] for pair in slow_pairs]) + bridge_plan(last)
      pairing_pays: '[paired(pair) < escorted(pair) for pair in slow_pairs]'
      time(trips): sum(max(trip) for trip in trips)
      walks: '[[end - max(trip), end, join([text(each) for each in trip])] for trip, end in zip(plan, accumulate([max(trip) for trip in plan]))]'
      # A search: any two cross, and the fastest on the far side brings the torch back.
      searched(waiting): >-
        max(waiting) if len(waiting) == 2
        else min(pair[1] + returning([x for x in waiting if x not in pair]) for pair in combinations(waiting, 2))
      returning(left): min(back + searched(sorted(left + [back])) for back in [x for x in times if x not in left][:1])
    balance:
      by: 2*second < fastest + times[-2]
      over: [true, false]
    ask: >-
      At night, <<n>> people must cross a bridge that bears at most two at a time. They start on the same side with one torch, which
      must be carried on every crossing and cannot be thrown. Alone they take <<join(times, last=" and ")>> minutes to cross; two
      together go at the slower one's pace.
    parts:
      - id: time
        ask: What is the least time, in minutes, in which all can cross?
        hint: Compare sending the two slowest together with having the fastest escort each of them.
        answer: least
        as: integer
        range: [max(times), 200]
        verify:
          - answer == ending + sum(min(paired(pair), escorted(pair)) for pair in slow_pairs)
          - answer == searched(times)
        mistakes:
          - value: time(escort_plan)
            when: any(pairing_pays)
            why: The fastest should not escort everyone. Two slow walkers who cross together cost only the slower time.
          - value: time(pair_plan)
            when: not all(pairing_pays)
            why: Pairing slow walkers does not always pay, since the second fastest must then make extra trips.
          - value: time(plan[::2])
            why: That leaves out the trips that bring the torch back.
        solution: |
          Call people by their times, and deal with the two slowest first. There are two good ways to get them over and the torch back, and it is known that no other is quicker.

          - **As a pair.** The <<fastest>> and the <<second>> cross, the <<fastest>> returns, the two slowest cross together, and the <<second>> returns.
          - **Escorted.** The <<fastest>> takes each of them over, and returns each time.

          Take the quicker way (either, if they tie)<% if len(slow_pairs) > 1 %>, and repeat for the next two<% endif %>.

          <<table([[join(pair, " and "), text(join([second, fastest, pair[1], second], " + "), " = ", paired(pair)), text(join([pair[1], fastest, pair[0], fastest], " + "), " = ", escorted(pair))] for pair in slow_pairs], ["Slowest two", "As a pair", "Escorted"])>>

          The last <<"three" if len(last) == 3 else "two">> then take <<ending>> minutes<% if len(last) == 3 %>, with the <<fastest>> as escort<% endif %>, so the least time is
          <<join([min(paired(pair), escorted(pair)) for pair in slow_pairs] + [ending], " + ")>> = **<<least>>** minutes.
      - id: schedule
        ask: >-
          Find a schedule that takes the least time. A schedule names people by their times and lists who walks on
          each trip, over and back in
          turn, with semicolons between trips: "<<times[-2]>>, <<times[-1]>>; <<times[-1]>>; …" would mean that the two slowest cross and the slowest returns.
        answer: plan
        as: list
        accept: bridge_plan_time(times, response) == least
        verify: time(answer) == ending + sum(min(paired(pair), escorted(pair)) for pair in slow_pairs)
        mistakes:
          - value: escort_plan
            when: any(pairing_pays)
            why: Having the fastest escort everyone takes <<time(escort_plan)>> minutes.
          - value: pair_plan
            when: not all(pairing_pays)
            why: Always pairing the slowest takes <<time(pair_plan)>> minutes.
          - value: flatten([[[second, each], [second]] for each in reversed([fastest] + t[1:])])[:-1]
            why: The second fastest is a slower escort than the fastest.
          - value: '[times[-2:], [times[-2]]] + bridge_plan(times[:-1])'
            why: If the two slowest go first, one of them has to bring the torch back.
          - value: '[times[-2:], [fastest]] + bridge_plan(times[:-2])'
            why: The fastest cannot bring the torch back without having crossed first.
        solution: |
          Get the slowest over two at a time, as a pair or escorted by the fastest, whichever is quicker. Then bring over those who are left.

          <<table([[at + 1, "over" if at % 2 == 0 else "back", join(trip, " and "), time(plan[:at + 1])] for at, trip in enumerate(plan)], ["Trip", "Way", "Who", "Minutes so far"])>>

          <<timeline(0, least, lanes={"over": walks[::2], "back": walks[1::2]}, x_label="minutes")>>

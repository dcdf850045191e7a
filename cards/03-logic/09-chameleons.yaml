id: chameleons
title: Chameleons and invariants
display: a \equiv b \pmod{3}
symbols:
  a: {latex: a, means: the number of chameleons of the first colour}
  b: {latex: b, means: the number of the second colour}
prompt: >-
  Chameleons come in three colours, and two of different colours that meet both turn the third. There are $a$ of the first
  colour and $b$ of the second, and some of the third. When can all be made the third colour?
teach:
  let:
    start: [13, 15, 17]
    meet(counts, into): '[x + 2 if i == into else x - 1 for i, x in enumerate(counts)]'
    turns: [2, 1, 2, 2]
    after(n): '[4, 1, 2] if n == 0 else meet(after(n - 1), turns[n - 1])'
    pairs: '["", "red, blue", "red, green"]'
  verify:
    - chameleon_colours(start) == [] and [x % 3 for x in start] == [1, 0, 2]
    - after(4) == [0, 0, 7] and all(min(after(n)) >= 0 for n in range(5))
    - chameleon_colours(after(0)) == [2]
  text: |
    An island has <<start[0]>> red, <<start[1]>> green and <<start[2]>> blue chameleons. When two of different colours meet, both turn
    the third colour. Can they all end up the same colour?

    Trying meetings at random gets nowhere, and failing proves nothing. Look instead for an **invariant**: something that no move
    changes. If it differs between the start and the goal, the goal is impossible.

    A meeting takes 1 from two of the counts, and adds 2 to the third. See what that does to the number of greens minus the number of reds.

    | Who meet | Red | Green | Green − red |
    |---|---|---|---|
    | red, green | −1 | −1 | same |
    | red, blue | −1 | +2 | +3 |
    | green, blue | +2 | −1 | −3 |

    The difference moves only in steps of 3, so its remainder on division by 3 is an invariant. For all to be blue, red and green
    must both be 0, with a difference of 0. But the difference starts at <<start[1] - start[0]>>, and steps of 3 never take that to 0.
    The other two differences are <<start[2] - start[1]>> and <<start[2] - start[0]>>, which are not multiples of 3
    either. So they can never all share a colour.

    An invariant can only rule a goal out. To show that one can be reached, you need a plan. Take 4 red, 1 green and 2 blue, where
    red and green differ by 3. Let reds meet greens until one of those colours is gone. Three reds are left. One meets a blue, which makes two
    greens, and those meet the other two reds.

    <<table([["start" if n == 0 else pairs[turns[n - 1]]] + after(n) for n in range(5)], ["Who meet", "Red", "Green", "Blue"])>>

    The last three meetings turn any three reds blue, and can be repeated. They need one blue to start, and if there is
    none, a meeting of red with green makes two. So, provided that at least two colours are present, two colours with
    counts $a$ and $b$ can both vanish exactly when $a - b$ is a multiple of 3. That is, $a$ and $b$ leave the same
    remainder on division by 3. They are then called equal **modulo** 3, which is written

    $$a \equiv b \pmod{3}$$
explain: |
  When two chameleons of different colours meet, both turn the third colour. A meeting changes the difference
  between any two counts by 0 or 3, so its remainder modulo 3 never changes, and two colours can both vanish only
  if their counts agree modulo 3. That is also enough, provided that at least two colours are present at the start.
facts:
  - id: invariant
    front: How does an invariant prove that a puzzle has no solution?
    back: No move changes it, yet it differs between the start and the goal. If it is the same at both, you still need a construction.
questions:
  - id: all-blue
    level: 1
    tags: [mental]
    let:
      red: integer(2, 12)
      green: integer(2, 12)
      blue: one_of([5, 10])
      apart: abs(red - green)
      many: '"red" if red > green else "green"'
      few: '"green" if red > green else "red"'
    require: apart > 0
    balance: {by: apart % 3 == 0, over: [true, false]}
    ask: >-
      There are <<red>> red, <<green>> green and <<blue>> blue chameleons. When two of different colours meet, both turn the third
      colour. Can some series of meetings turn them all blue?
    hint: What can one meeting do to the difference between the red and green counts?
    answer: apart % 3 == 0
    verify: answer == (2 in chameleon_colours([red, green, blue]))
    mistakes:
      - value: not answer
        why: Red and green can both vanish exactly when their counts differ by a multiple of 3. Here they differ by <<apart>>.
    solution: |
      Red and green must both reach 0, so their difference must too. A meeting takes 1 from two counts and adds 2 to the third, which
      changes that difference by 0 or 3. It starts at <<apart>>,
      <% if answer %>
      a multiple of 3. Let reds meet greens until the <<few>>s are gone and <<apart>> <<many>>s are left. Then clear
      those three at a time. One meets a blue, and both turn <<few>>. These two <<few>>s then meet the other two
      <<many>>s, and all four turn blue. So the answer is yes.
      <% else %>
      which is not a multiple of 3, so it never reaches 0. The answer is no.
      <% endif %>
  - id: one-colour
    level: 2
    tags: [interview, paper]
    let:
      counts: '[integer(2, 17) for i in range(3)]'
      names: '["red", "green", "blue"]'
      rest(c): '[i for i in range(3) if i != c]'
      agreeing(modulus): '[c for c in range(3) if (counts[rest(c)[0]] - counts[rest(c)[1]]) % modulus == 0]'
      verdict(ends): '"no colour" if len(ends) == 0 else "any of the three" if len(ends) == 3 else text(names[ends[0]], " only")'
      ends: agreeing(3)
      few(c): min([counts[i], i] for i in rest(c))[1]
      many(c): max([counts[i], i] for i in rest(c))[1]
      gap(c): counts[many(c)] - counts[few(c)]
    balance: {by: 'len(ends) > 0', over: [true, false]}
    ask: >-
      An island has <<counts[0]>> red, <<counts[1]>> green and <<counts[2]>> blue chameleons. Whenever two of different colours
      meet, both turn the third colour; nothing else changes a colour. If you may arrange the meetings, one pair at a
      time, which colour can all the chameleons end up sharing?
    hint: What does one meeting do to the difference between two counts?
    answer: verdict(ends)
    as: choice
    options: '["red only", "green only", "blue only", "any of the three", "no colour"]'
    verify: ends == chameleon_colours(counts)
    mistakes:
      - value: verdict(agreeing(2))
        why: It does not matter whether the counts are odd or even. A meeting changes a difference between counts by 0 or 3.
      - value: '"any of the three" if sum(counts) % 3 == 0 else "no colour"'
        why: The total never changes, but it does not decide. Compare the counts with one another, modulo 3.
    solution: |
      For all to share a colour, the other two counts must both reach 0, so the difference between them must too. A meeting
      takes 1 from two counts and adds 2 to the third, which changes any difference by 0 or 3. So those two counts must differ by a
      multiple of 3 from the start. That is, they must leave the same remainder on division by 3.

      <<table([["count"] + counts, ["remainder"] + [x % 3 for x in counts]], [""] + names)>>

      <% if len(ends) == 0 %>
      No two remainders agree, so they can never all share a colour.
      <% else %>
      <% if len(ends) == 3 %>All three agree, so any two colours can vanish.<% else %>Only <<names[rest(ends[0])[0]]>> and <<names[rest(ends[0])[1]]>> agree.<% endif %>
      To make all <<names[ends[0]]>>, arrange <<plural(counts[few(ends[0])], "meeting")>> of <<names[few(ends[0])]>> with
      <<names[many(ends[0])]>><% if gap(ends[0]) > 0 %>, which leaves <<gap(ends[0])>> <<names[many(ends[0])]>>. Then remove those three at a time:
      one meets a <<names[ends[0]]>>, and the two that this turns <<names[few(ends[0])]>> meet the other two<% endif %>.
      <% endif %>

id: counterfeit-coins
title: Counterfeit coins
formula: most = (3**n - 3) / 2
display: >-
  \begin{gathered} N = \frac{3^n - 3}{2} \\ \text{or } \frac{3^n - 1}{2} \text{ with a genuine coin} \end{gathered}
prompt: >-
  One coin is fake, and may be heavy or light. Among how many coins can $n$ weighings on a two-pan balance find it
  and say whether it is heavy or light? What if you also have a coin known to be genuine?
symbols:
  most:
    latex: N
    means: the most suspects among which one fake can be found and named heavy or light
  n:
    means: the number of weighings on a two-pan balance, at least 2
    assume: positive
teach:
  let:
    n: 3
    coins: solve(most)
    later: 3**(n - 1)
    outcomes: '["left", "right", "balance"]'
    first: '[[1, 2, 3, 4], [5, 6, 7, 8]]'
    second(a): '[[9, 10, 11], [1, 2, 3]] if a == "balance" else [[1, 2, 5], [3, 4, 6]]'
    cases(a, b): fake_coin_cases(coins, [first, second(a)], [a, b])
    alike(a, b): '[[[x[0]], [y[0]]] for x, y in combinations(cases(a, b), 2) if x[1] == y[1]]'
    third(a, b): alike(a, b)[0] if alike(a, b) else [[12], [1]]
    said: '{"left": "left down", "right": "right down", "balance": "level"}'
    plan(a): >-
      table([[said[b], join([text(coin, upper(way[0])) for coin, way in cases(a, b)]),
      text(third(a, b)[0][0], " against ", third(a, b)[1][0])] for b in outcomes],
      ["Result", "Cases left", "Then weigh"])
    # The plan is replayed on a balance, for each fake that is 1 g too heavy or too light.
    tilt(pans, fake, off): outcomes[index([1, -1, 0], off * (count(pans[0], fake) - count(pans[1], fake)))]
    two(fake, off): '[tilt(first, fake, off), tilt(second(tilt(first, fake, off)), fake, off)]'
    three(fake, off): two(fake, off) + [tilt(third(two(fake, off)[0], two(fake, off)[1]), fake, off)]
  verify:
    - len(unique([three(fake, off) for fake in range(1, coins + 1) for off in [1, -1]])) == 2 * coins
    - coins == max_coins(n) == 12
    - first_weighings(coins, n) == [4]
  text: |
    One of <<coins>> coins is fake, and may be heavier or lighter than the rest. You have a balance with two pans.
    How few weighings are sure to find the fake and its **direction**, heavy or light?

    **Count first.** A **case** is one possible answer, such as "coin 5 is light", written 5L, or "coin 2 is heavy",
    2H. Each coin gives two, so there are <<2*coins>> cases. A weighing has three outcomes: left pan down, right pan down, or
    level. Two weighings have only $3 \times 3 = <<later>>$ outcomes, and each case needs an outcome of its own, so you need
    at least <<n>> weighings.

    The same count chooses each weighing. The first must leave at most <<later>> cases, whatever it shows, for the other two
    to tell apart. With 5
    coins a side, a tilt leaves 10: one of five is heavy, or one of the other five is light. With 3 a side, level pans
    leave 6 coins, or 12 cases. So **weigh 1, 2, 3, 4 against 5, 6, 7, 8**, which always leaves 8 cases. The
    second weighing must then leave at most 3.

    **If the pans are level**, coins 1 to 8 are genuine. Weigh 9, 10, 11 against 1, 2, 3.

    <<plan("balance")>>

    **If the left pan goes down**, one of 1 to 4 is heavy or one of 5 to 8 is light. Each outcome may keep at most 3 of these
    8 cases. A pan goes down for a heavy coin on it or a light coin opposite. So give each pan two coins that may be heavy
    and one that may be light: weigh 1, 2, 5 against 3, 4, 6.

    <<plan("left")>>

    **If the right pan goes down**, again weigh 1, 2, 5 against 3, 4, 6.

    <<plan("right")>>

    The third weighing settles it. Of two coins that may be heavy, the fake goes down. Of two that may be light, it
    goes up. If the pans are level, it is the case that you left out. Coin 12 against a genuine coin shows its own
    direction.

    **With $n$ weighings**, those after the first can tell $m = 3^{n-1}$ cases apart, so the first may leave at most $m$. A
    tilt leaves one case for each coin weighed. The pans hold equally many and $m$ is odd, so you can weigh at most $m - 1$
    coins. Level pans leave two cases for each coin set aside, so you can set aside at most $(m - 1)/2$. Adding these gives
    $N$, the most coins that you can handle:

    $$N = \frac{3(m - 1)}{2} = \frac{3^n - 3}{2}$$

    A plan like ours reaches this limit. Call a coin that may still be the fake a **suspect**. After a tilt, keep weighing a
    third of the suspects against another third, with equally many that may be
    heavy on each pan. After level pans, weigh shrinking batches (such as 9, then 3, then 1) against genuine coins until one tilts, and
    split that batch into thirds.

    **Other versions.** A spare genuine coin can even up the pans, so you can weigh $m$ suspects, which is one more. If
    the direction is not wanted, one more coin can stay off the balance: it is the fake if nothing ever tilts. If the
    direction is known from the start, each coin is just one case, and splitting into thirds handles $3^n$ coins.
explain: |
  Exactly one suspect is fake, and it may be heavy or light: that is its direction. The pans always hold equally many
  coins, and each weighing may depend on earlier results. An extra coin known to be genuine is not counted in $N$.

  | You have | You must name | Most suspects |
  |---|---|---|
  | no help | coin and direction | $(3^n - 3)/2$ |
  | no help | coin | $(3^n - 1)/2$ |
  | a genuine coin | coin and direction | $(3^n - 1)/2$ |
  | a genuine coin | coin | $(3^n + 1)/2$ |
  | the direction | coin | $3^n$ |

  The puzzle can be solved for any number of suspects from 3 up to the limit. With just two, you need a genuine coin or must
  know the direction.
facts:
  - id: three-outcomes
    front: At most how many cases can $n$ weighings on a two-pan balance tell apart, and why?
    back: $3^n$. Each weighing ends in one of three ways, with the left pan down, the right pan down, or neither.
  - id: twelve-coins
    front: >-
      One of twelve coins is fake, and may be heavy or light. How many weighings on a balance find it and
      its direction, and why can fewer not?
    back: >-
      Three, starting with four against four. There are 24 cases, and two weighings have only $3^2 = 9$ outcomes.
  - id: thirteen-coins
    front: >-
      One of thirteen coins is heavy or light, so there are 26 cases. Why can three weighings, with 27
      outcomes, not always find the fake and its direction?
    back: >-
      The first weighing must leave at most 9 cases whatever happens. Four a side leaves 10 if the pans
      balance, and five a side leaves 10 if they tilt. Counting gives a bound, not a method.
  - id: genuine-coin
    front: In the fake-coin puzzle, how does an extra coin known to be genuine raise the limit by one?
    back: >-
      It lets you weigh an odd number of suspects, such as five against four and the genuine coin. The two
      pans still hold equally many coins.
questions:
  - id: known-direction
    level: 1
    tags: [mental]
    let:
      n: integer(2, 6)
      place: one_of(["first", "inside", "last"])
      coins: >-
        3**(n - 1) + 1 if place == "first" else 3**n if place == "last" else integer(3**(n - 1) + 2, 3**n - 1)
      direction: one_of(["heavier", "lighter"])
      pan(k): (k + 1) // 3
      steps(k): '[] if k == 1 else [[k, pan(k), k - 2*pan(k), ceil(k / 3)]] + steps(ceil(k / 3))'
    ask: >-
      Of <<coins>> coins that look alike, exactly one is fake, and you know that it is <<direction>> than the
      rest. You have a two-pan balance and no weights, and may choose each weighing after seeing the last. What is the smallest number of weighings that is sure to find the fake?
    hint: A weighing has three outcomes, and the coins left off the balance are tested too.
    answer: n
    as: integer
    range: [1, 12]
    verify:
      - answer == min_weighings(coins, direction_known=true)
      - answer == len(steps(coins))
    mistakes:
      - value: len(binary(coins - 1))
        why: Halving uses only two of the balance's three outcomes. Split the coins into three groups.
      - value: min(k for k in range(9) if 3**k >= 2*coins)
        why: The direction is known, so each coin is one case, not two.
      - value: n - 1
        why: That many weighings tell only <<3**(n - 1)>> cases apart. Round up, not down.
    solution: |
      **Why no fewer.** A weighing has three outcomes: left down, right down or level. So <<plural(n - 1, "weighing")>> can
      tell at most $3^{<<n - 1>>} = <<3**(n - 1)>>$ coins apart, and there are <<coins>>.

      **The plan.** Split the suspects into near-equal thirds, and weigh two equal ones. The fake is in the pan that goes
      <<"down" if direction == "heavier" else "up">>, or among the coins set aside if the pans are level. Repeat with that group.

      <<table(steps(coins), ["Suspects", "Each pan", "Aside", "Left at worst"])>>

      Each row is one weighing, so **<<n>>** are enough.

  - id: most-coins
    level: 2
    tags: [interview, paper]
    let:
      n: integer(2, 7)
      puzzle: one_of(["plain", "spare", "coin only", "spare, coin only", "heavier", "lighter"])
      known: puzzle in ["heavier", "lighter"]
      spare: puzzle in ["spare", "spare, coin only"]
      named: puzzle in ["plain", "spare"]
      later: 3**(n - 1)
      weighed: later if spare else later - 1
      aside: (later - 1) / 2 if named else (later + 1) / 2
    ask: >-
      In a pile of coins that look alike, exactly one is fake.
      <% if known %>You know that it is <<puzzle>> than the rest.<% else %>It may be heavier or lighter than the rest; you do not know which.<% endif %>
      You have a two-pan balance<% if spare %> and one extra coin known to be genuine, which does not count as a suspect<% else %>, but no weights and no other coins<% endif %>.
      <% if named %>You must find the fake and also say whether it is heavy or light.<% elif known %>You must find the fake.<% else %>You must find the fake, but need not say whether it is heavy or light.<% endif %> You may choose each weighing after seeing the last.
      What is the largest number of suspect coins for which <<n>> weighings are sure to be enough?
    hint: Each outcome of the first weighing must leave no more cases than the other weighings can tell apart.
    answer: 3**n if known else solve(most) + int(spare) + int(not named)
    as: integer
    range: [1, 10000]
    verify:
      - answer == max_coins(n, spare, known, named)
      - answer == (3 * later if known else weighed + aside)
    mistakes:
      - value: 3**n
        when: not known
        why: That is the limit when you know whether the fake is heavy or light.
      - value: (3**n - 3) / 2
        when: puzzle != "plain"
        why: That is the limit when an unknown direction must be named without the help of a genuine coin.
      - value: (3**n - 1) / 2
        when: puzzle in ["plain", "spare, coin only"]
        why: >-
          A genuine coin adds one to the limit, and so does not having to name the direction. That is the
          limit with just one of these two.
      - value: (3**n + 1) / 2
        when: puzzle != "spare, coin only"
        why: That is the limit when the direction is neither known nor wanted and you have a genuine coin.
      - value: 2**n
        why: A weighing has three outcomes, not two.
    solution: |
      <% if known %>
      A weighing has three outcomes, so <<n>> weighings can tell at most $3^{<<n>>} = <<answer>>$ coins apart.

      To reach that, weigh a third of the suspects against another third. The fake is in the pan that goes
      <<"down" if puzzle == "heavier" else "up">>, or in the last third if the pans are level. The suspects fall from
      <<join([3**k for k in range(n, -1, -1)], " to ")>>, so the limit is **<<answer>>**.
      <% else %>
      **Why no more.** A case is a coin with a direction, heavy or light. A weighing has three outcomes, so the
      first may leave at most $3^{<<n - 1>>} = <<later>>$ cases for the rest to tell apart.

      - A tilt leaves one case for each suspect weighed. <% if spare %>The genuine coin evens up the pans, so you can weigh <<later>>.<% else %>The pans must match, so the number is even: at most <<weighed>>.<% endif %>
      - Level pans leave two cases for each suspect set aside. <% if named %>That allows <<aside>>.<% else %>But one coin can stay unweighed to the end and count as a single case, which allows <<aside>>.<% endif %>

      **The plan.** Weigh <% if spare %><<(later + 1) / 2>> suspects against <<(later - 1) / 2>> and the genuine coin<% else %><<weighed / 2>> against <<weighed / 2>><% endif %>.

      - After a tilt, each suspect has only one possible direction. Weigh a third against a third each time, with equally
        many that may be heavy on each pan. Use a genuine coin where they will not pair off.
      - After level pans, weigh <% if n == 2 %>one of the rest against a genuine coin. A tilt shows that it is the fake, and
        its direction.<% else %>batches of <<join([3**k for k in range(n - 2, -1, -1)], last=" and ")>> against genuine coins. The
        first tilt gives the direction, and splitting that batch into thirds finds the coin.<% endif %><% if not named %> If nothing tilts, the fake is the coin never weighed.<% endif %>

      So the limit is <<weighed>> + <<aside>> = **<<answer>>**.
      <% endif %>

  - id: fewest-weighings
    level: 2
    tags: [interview, paper]
    let:
      n: integer(2, 6)
      puzzle: one_of(["plain", "spare", "coin only", "spare, coin only", "heavier", "lighter"])
      known: puzzle in ["heavier", "lighter"]
      spare: puzzle in ["spare", "spare, coin only"]
      named: puzzle in ["plain", "spare"]
      limit(k): 3**k if known else (3**k - 3) / 2 + int(spare) + int(not named)
      place: one_of(["first", "inside", "last"])
      coins: >-
        limit(n - 1) + 1 if place == "first" else limit(n) if place == "last"
        else integer(limit(n - 1) + 2, limit(n) - 1)
      stuck: coins == 2 and not known and not spare
      fewest(cases): min(k for k in range(9) if 3**k >= cases)
      on_pans(k): 3**(k - 1) - int(not spare)
      off_pans(k): (3**(k - 1) - 1) / 2 + int(not named)
      # The number to weigh first, as near to two thirds of the suspects as both limits allow.
      weighed: >-
        min([[abs(3*w - 2*coins), w] for w in range(max(1, coins - off_pans(n)), on_pans(n) + 1) if spare or w % 2 == 0],
        default=[0, 0])[1]
    require: coins >= 2
    ask: >-
      Exactly one of <<coins>> coins that look alike is fake.
      <% if known %>You know that it is <<puzzle>> than the rest.<% else %>It may be heavier or lighter than the rest; you do not know which.<% endif %>
      You have a two-pan balance<% if spare %> and, besides the <<coins>>, one coin known to be genuine<% else %>, but no weights and no other coins<% endif %>.
      <% if named %>You must find the fake and also say whether it is heavy or light.<% elif known %>You must find the fake.<% else %>You must find the fake, but need not say whether it is heavy or light.<% endif %> You may choose each weighing after seeing the last.
      What is the smallest number of weighings that is sure to be enough?
    instruction: Give a whole number, or "impossible" if no number is enough.
    hint: Work out the most coins that 2, 3, 4, … weighings can handle in this version of the puzzle.
    answer: none if stuck else n
    as: integer
    range: [1, 12]
    verify: answer == min_weighings(coins, spare, known, named)
    mistakes:
      - value: fewest(coins)
        when: not known
        why: That would do if you knew whether the fake is heavy or light.
      - value: fewest(2 * coins)
        when: known or (place == "first" and named)
        why: >-
          <% if known %>The direction is known, so each coin is one case, not two.<% elif named %>Having enough outcomes for the <<2 * coins>> cases does not mean that some weighing splits them evenly.<% else %>The direction is not wanted, so the limit is not set by counting two cases for every coin.<% endif %>
      - value: min_weighings(max(coins, 3))
        when: puzzle != "plain" and not stuck and (known or place == "last")
        why: That is the number when an unknown direction must be named without the help of a genuine coin.
      - value: len(binary(coins - 1))
        when: coins > 4
        why: Halving uses only two of the balance's three outcomes.
    solution: |
      <% if stuck %>
      The only useful weighing is one coin against the other, and it always tilts. The coin that goes down may be heavy or
      the other light, and there is no third coin to compare them with. So it is **impossible**.
      <% elif known %>
      **Why no fewer.** A weighing has three outcomes, so <<plural(n - 1, "weighing")>> can tell at most
      $3^{<<n - 1>>} = <<limit(n - 1)>>$ coins apart.

      **The plan.** Split the suspects into near-equal thirds, and weigh two equal ones. The fake is in the pan that goes
      <<"down" if puzzle == "heavier" else "up">>, or in the last third if the pans are level. At worst the suspects fall from
      <<join([ceil(coins / 3**k) for k in range(n + 1)], " to ")>>, which takes **<<n>>** weighings.
      <% else %>
      **Why no fewer.** A case is a coin with a direction, heavy or light. A weighing has three outcomes, so if you have only
      <<n - 1>>, the first may leave at most $3^{<<n - 2>>} = <<3**(n - 2)>>$ <<"case" if n == 2 else "cases">>. A tilt leaves one for each suspect
      weighed, <% if spare %>so<% else %>and the pans must match, so<% endif %> you can weigh <<on_pans(n - 1)>>. Level pans leave two for each suspect set
      aside<% if not named %> (but one for a coin that is never weighed)<% endif %>, so you can set aside <<off_pans(n - 1)>>. That makes
      <<limit(n - 1)>>, fewer than <<coins>>.

      **The plan for <<n>>.** <% if weighed % 2 == 0 %>Weigh <<weighed / 2>> against <<weighed / 2>><% else %>Put <<plural(weighed, "suspect")>> on the balance, even up the pans with the genuine coin<% endif %>, and set <<coins - weighed>> aside.

      - A tilt leaves <<plural(weighed, "case")>>, and the weighings left can tell <<3**(n - 1)>> apart. Weigh a third of the suspects
        against a third each time, with equally many that may be heavy on each pan. Use a genuine coin where they will not pair off.
      - After level pans, weigh <% if n == 2 %>one suspect against a genuine coin. A tilt shows that it is the fake, and its
        direction.<% else %>the rest against genuine coins, in batches of up to <<join([3**k for k in range(n - 2, -1, -1)], ", then ")>>. The
        first tilt gives the direction, and splitting that batch into thirds finds the coin.<% endif %><% if not named %> If nothing tilts, the fake is the coin never weighed.<% endif %>

      So you need **<<n>>**.
      <% endif %>

  - id: first-weighing
    level: 2
    tags: [paper]
    let:
      n: one_of([2, 3, 3, 3, 4, 4, 4])
      puzzle: one_of(["unknown", "unknown", "heavier", "lighter"])
      known: puzzle != "unknown"
      later: 3**(n - 1)
      top: 3**n if known else (3**n - 3) / 2
      coins: integer(max(4, ceil(top * 2/3)), top + 2)
      each: 1 if known else 2
      fits(k): each * k <= later and each * (coins - 2*k) <= later
      good: '[k for k in range(1, coins // 2 + 1) if fits(k)]'
      low: ceil((coins - later // each) / 2)
      high: later // each
    ask: >-
      Exactly one of <<coins>> coins that look alike is fake.
      <% if known %>You know that it is <<puzzle>> than the rest, and must find it.<% else %>It may be heavier or lighter
      than the rest. You must find it and say whether it is heavy or light.<% endif %> You have at most <<n>> weighings
      on a two-pan balance, no weights and no other coins. You may choose each weighing after seeing the last.
      How many coins could you put on each pan in the first weighing and still be sure to succeed?
    instruction: Give one whole number that works, or "impossible" if none does.
    hint: Count the cases left if the pans tilt, and those left if they balance.
    answer: good[len(good) // 2] if len(good) > 0 else none
    as: integer
    range: [1, coins // 2 + 2]
    accept: response in good
    verify:
      - good == first_weighings(coins, n, known)
      - (answer == none) == (min_weighings(coins, direction_known=known) > n)
    mistakes:
      - value: coins // 2
        when: coins // 2 > high
        why: Half against half leaves <<each * (coins // 2)>> cases after a tilt, and only <<later>> can still be told apart.
      - value: high + 1
        when: high + 1 < coins // 2
        why: That copes with level pans, but a tilt leaves <<each * (high + 1)>> cases, which is more than <<later>>.
      - value: low - 1
        when: low > 1
        why: If the pans balance, <<each * (coins - 2*low + 2)>> cases are left, which is more than <<later>>.
    solution: |
      A case is one possible answer: <% if known %>here, a coin<% else %>a coin with a direction, heavy or light<% endif %>. A weighing has three outcomes, so the
      <<"one weighing" if n == 2 else plural(n - 1, "weighing")>> after the first can tell at most $3^{<<n - 1>>} = <<later>>$ cases apart. Put $k$ coins on each pan.

      <% if known %>
      - A tilt leaves the $k$ coins of one pan, so $k \le <<high>>$.
      - Level pans leave the $<<coins>> - 2k$ coins set aside. That must be at most <<later>>, so $k \ge <<low>>$.
      <% else %>
      - A tilt leaves $2k$ cases (a heavy coin on the lower pan or a light coin on the higher), so $k \le <<high>>$.
      - Level pans leave two cases for each of the $<<coins>> - 2k$ coins set aside. At most <<high>> may be set aside, so $k \ge <<low>>$.
      <% endif %>

      <% if answer == none %>
      No $k$ meets both conditions, so it is **impossible**.
      <% else %>
      <% if len(good) == 1 %>Only **<<answer>>** a side works<% else %>Any number from **<<good[0]>> to <<good[-1]>>** a side works<% endif %><% if good[-1] < high %> (there are too few coins for more)<% endif %>.
      Each later weighing then splits the cases left into near-equal thirds<% if not known %>, with coins already cleared to even up the pans<% endif %>.
      <% endif %>

  - id: read-the-balance
    level: 1
    tags: [paper]
    let:
      coins: integer(6, 12)
      codes: shuffle(weighing_scheme(coins, 3))
      fake: integer(1, coins)
      direction: one_of(["heavy", "light"])
      pan(w, side): '[coin for coin, code in enumerate(codes, 1) if code[w] == side]'
      pans: '[[pan(w, "L"), pan(w, "R")] for w in range(3)]'
      results: >-
        ["balance" if place == "O" else "left" if (place == "L") == (direction == "heavy") else "right"
         for place in list(codes[fake - 1])]
      cases(w): fake_coin_cases(coins, pans[:w], results[:w])
      suspects(w, way): '[coin for coin, off in cases(w) if off == way]'
      said: '{"left": "left pan down", "right": "right pan down", "balance": "level"}'
      tilts: '[w for w in range(3) if results[w] != "balance"]'
      low_pan: pans[tilts[0]][0 if results[tilts[0]] == "left" else 1]
      cleared: flatten([flatten(pans[w]) for w in range(3) if results[w] == "balance"])
    ask: |
      Exactly one of the coins numbered 1 to <<coins>> is fake, and it may be heavy or light. Three weighings give these results.

      <% for w in range(3) %><<balance(pans[w][0], pans[w][1], tilt="level" if results[w] == "balance" else results[w], caption=text(ordinal(w + 1), ": ", said[results[w]]))>><% endfor %>
    parts:
      - id: coin
        weight: 2
        ask: Which coin is the fake?
        hint: A level weighing clears every coin on the pans. A tilt clears every coin off them.
        answer: fake
        as: integer
        range: [1, coins]
        verify: '[coin for coin, off in cases(3)] == [answer]'
        mistakes:
          - value: ([coin for coin in low_pan if coin not in cleared] + low_pan)[0]
            when: direction == "light"
            why: The pan that goes down need not hold the fake. A light fake is in the pan that goes up.
          - value: cleared[0]
            when: len(cleared) > 0
            why: That coin was on a pan in a level weighing, so it is genuine.
        solution: |
          After a tilt, only a coin in the low pan can be heavy and only a coin in the high pan can be light.
          A level weighing clears the coins on both pans.

          <<table([[text(ordinal(w), ": ", said[results[w - 1]]), suspects(w, "heavy"), suspects(w, "light")] for w in [1, 2, 3]], ["Result", "May be heavy", "May be light"])>>

          Only coin **<<fake>>** is left.
      - id: direction
        ask: Is the fake heavy or light?
        answer: direction
        as: choice
        options: ["heavy", "light"]
        verify: cases(3) == [[fake, answer]]
        mistakes:
          - value: ("light" if direction == "heavy" else "heavy")
            why: The heavier pan is the one that goes down.
        solution: >-
          In weighing <<tilts[0] + 1>>, the pan that holds coin <<fake>> goes <<"down" if direction == "heavy" else "up">>,
          so the fake is **<<direction>>**.

  - id: fixed-scheme
    level: 3
    tags: [paper]
    let:
      puzzle: one_of(["plain", "spare", "heavier", "lighter"])
      known: puzzle in ["heavier", "lighter"]
      spare: puzzle == "spare"
      coins: integer(4, 9) if known else integer(3, 8) if spare else integer(3, 9, step=3)
      n: min_weighings(coins, spare, known)
      # Every key of two-letter codes holds OR, so that a response's OR is read as a code and not as "or".
      codes: >-
        reversed(paired)[:coins - coins % 2] + [off] * (coins % 2) if known
        else [code[::-1] for code in weighing_scheme(coins, n, spare)]
      mirror(code): 'join([{"L": "R", "R": "L", "O": "O"}[place] for place in list(code)], "")'
      pan(w, side): '[coin for coin, code in enumerate(codes, 1) if code[w] == side]'
      loaded(w, side): join(pan(w, side) + (["genuine"] if len(pan(w, side)) < len(pan(w, mirror(side))) else []))
      every: '[join(places, "") for places in product(["L", "R", "O"], repeat=n)]'
      leaning: '[code for code in every if code < mirror(code)]'
      paired: flatten([[code, mirror(code)] for code in leaning])
      off: join(["O"] * n, "")
    ask: |
      Exactly one of <<coins>> coins that look alike is fake.
      <% if known %>You know that it is <<puzzle>> than the rest.<% else %>It may be heavier or lighter than the rest.<% endif %>
      Plan <<n>> weighings on a two-pan balance, all fixed before you see any result, that are sure to reveal the
      fake<% if not known %> and whether it is heavy or light<% endif %>.
      <% if spare %>In a weighing, the numbers of coins on the two pans may differ by at most one. If they differ, an extra coin, known to be genuine and given no code, joins the pan with fewer.<% else %>You have no other coins, and the pans must hold equally many each time.<% endif %>

      A plan has a code for each coin. A code has a letter for each weighing: L for the left
      pan, R for the right pan, O for off the balance. So <<"RO" if n == 2 else "ROL">> means right, then
      off<% if n == 3 %>, then left<% endif %>.
    instruction: Give <<coins>> codes, separated by commas.
    hint: The results spell out the code of a heavy fake, and the mirror image of the code of a light one.
    answer: codes
    as: list
    accept: weighing_scheme_works(coins, n, response, spare, known)
    verify: >-
      len(set(codes + ([] if known else [mirror(code) for code in codes]))) == (1 if known else 2) * coins
      and all(abs(len(pan(w, "L")) - len(pan(w, "R"))) <= int(spare) for w in range(n))
    mistakes:
      - value: paired[:coins - coins % 2] + [off] * (coins % 2)
        when: not known
        why: A heavy coin gives the same results as a light coin whose code is its mirror image.
      - value: (leaning + [off] if known else leaning)[:coins]
        when: coins <= len(leaning)
        why: The codes differ, but the pans do not hold equally many coins, so a tilt says nothing.
      - value: codes[:-2] + codes[:2]
        why: Two coins with the same code always move together, and can never be told apart.
      - value: codes[:1] * 2 + codes[2:]
        why: The first two coins have the same code, and can never be told apart.
      - value: codes[:-1] + [codes[0]]
        why: The first and last coins have the same code, and can never be told apart.
    solution: |
      Write each result as the pan that goes down, or O if neither does. A heavy fake then spells its own code, and a
      light fake spells the mirror image, with L and R swapped.

      <% if known %>
      The direction is known, so the codes need only differ. Take them in mirror pairs, such as OR and OL, which keeps the
      pans equal<% if coins % 2 == 1 %>, and leave the odd coin off<% endif %>.
      <% else %>
      So no code may equal another, mirror another or be <<off>>, and each weighing needs as many Ls as Rs<% if spare %>, give or take one<% endif %>.

      To keep the pans equal, make the codes in threes. Changing L to R, R to O and O to L turns <<codes[0]>> into <<codes[1]>>,
      and that into <<codes[2]>>. Each weighing then has one of the three on each pan.
      <% if coins > 3 %>
      Go on from a code that is neither used nor the mirror image of one used, such as <<codes[3]>>.
      <% endif %>
      <% endif %>

      <<strip(codes, labels=range(1, coins + 1), heads=["code", "coin"])>>

      The first letters of the codes say which coins go on each pan in the first weighing, and so on.

      <<table([[w + 1, loaded(w, "L"), loaded(w, "R")] for w in range(n)], ["Weighing", "Left pan", "Right pan"])>>

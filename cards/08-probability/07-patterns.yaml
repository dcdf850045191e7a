id: patterns
title: Waiting for a pattern
display: 'E = \sum_{\text{overlaps } k} s^k'
prompt: >-
  Each try has $s$ equally likely results. How many tries do you expect until a given pattern, such as HTH, first
  appears?
symbols:
  E: {means: the expected number of tries}
  s: {means: 'the number of results: 2 for a coin, 6 for an ordinary die'}
  k: {means: 'an overlap: a length for which the first $k$ results of the pattern equal its last $k$'}
explain: >-
  The whole length is always an overlap. HTH also has the overlap 1, so it takes $2^3 + 2^1 = 10$ tosses.
teach:
  let:
    ht: pattern_wait("HT")
    hh: pattern_wait("HH")
    hth: pattern_wait("HTH")
  verify:
    - 'ht == hitting_time({0: [0, 1], 1: [1, 2]}, 0, [2])'
    - 'hh == hitting_time({0: [0, 1], 1: [0, 2]}, 0, [2])'
    - 'hth == hitting_time({0: [0, 1], 1: [1, 2], 2: [0, 3]}, 0, [3])'
  text: |
    Toss a fair coin, and write H for heads and T for tails. How long do you expect to wait for HT, a head followed at
    once by a tail? And for HH?

    For HT, first wait for a head. Each toss gives one with chance $1/2$, and an expected wait is 1 divided by the
    chance, so this takes 2 tosses on average. Then wait for a tail, which takes 2 more, since further heads lose you
    nothing. That makes <<ht>>.

    For HH, call the expected wait $E$. It takes 2 tosses to get a head, and then you toss once more. Half the time that
    is a tail, and you must start again. So $E = 2 + 1 + \frac{1}{2}E$, which gives $E = <<hh>>$. The two patterns are
    equally likely on any two tosses, yet their waits differ.

    For longer patterns there is a shortcut. Take HTH, and imagine a casino. Before every toss, a new gambler arrives
    with \$1 and bets it on H. A win doubles the money. A winner bets it all on T, and after another win bets it all on
    H. One loss, and the gambler leaves with nothing. The casino closes as soon as HTH appears. Who holds money then?

    <<table([["last 3 tosses", "HTH", "HTH", money(2**3)], ["last 2 tosses", "HT", "TH", money(0)], ["last toss", "H", "H", money(2)]], header=["Came for", "Needed", "Got", "Holds"])>>

    The gambler who came for the last two tosses bet on H and met a T. All who came before the last three have lost too,
    or HTH would have appeared sooner. So the gamblers always end with <<money(hth)>> between them.

    Every bet is *fair*: on average it neither gains nor loses. So the gamblers must, on average, have brought in as
    much as they take out. They brought \$1 for each toss, so the expected number of tosses is <<hth>>.

    The gambler who arrived for the last $k$ tosses survives just when the pattern's first $k$ results equal its last
    $k$. Call such a length $k$ an *overlap*. The whole length is always an overlap. With $s$ equally likely results, a
    fair win multiplies the money by $s$, so that gambler holds $s^k$. Add over the overlaps:

    $$E = \sum_{\text{overlaps } k} s^k$$

    Which of two patterns comes *first* is another question, and the waits do not settle it. Look instead at what must
    come just before each pattern. THH beats HHH unless the first three tosses are heads, since any later run of heads
    follows a T, and completes THH on its second head.
facts:
  - id: two-tosses
    front: With a fair coin, how many tosses do you expect until HH first appears? And until HT?
    back: 6 for HH and 4 for HT. After a head, a miss sends you back to the start for HH, but costs no progress for HT.
questions:
  - id: wait
    level: 2
    tags: [mental, interview]
    let:
      sides: one_of([2, 6])
      length: integer(2, 4 if sides == 2 else 3)
      pattern: join([one_of(["H", "T"] if sides == 2 else ["1", "6"]) for place in range(length)], "")
      spaced: join(list(pattern), ", ")
      tries: '"tosses" if sides == 2 else "rolls"'
      overlaps: '[k for k in range(length, 0, -1) if pattern[:k] == pattern[-k:]]'
      # The state is how much of the pattern the latest results spell.
      progress(seen): max([k for k in range(len(seen) + 1) if seen[len(seen) - k:] == pattern[:k]])
      moves: >-
        dict([[k, [progress(pattern[:k] + result) for result in list("HT" if sides == 2 else "123456")]] for k in range(length)])
    ask: |
      <% if sides == 2 %>
      You toss a fair coin until <<length>> tosses in a row show <<spaced>>, in that order. H is heads and T is tails.
      <% else %>
      You roll a fair six-sided die until <<length>> rolls in a row show <<spaced>>, in that order.
      <% endif %>
      What is the expected number of <<tries>> in all?
    hint: For which lengths does the pattern begin as it ends?
    answer: pattern_wait(pattern, sides)
    as: integer
    range: [length, none]
    verify:
      - answer == hitting_time(moves, 0, [length])
      - answer == sum([sides**k for k in overlaps])
    mistakes:
      - value: sides**length
        when: len(overlaps) > 1
        why: That holds only for a pattern that cannot overlap itself. This one begins as it ends.
      - value: length * sides**length
        why: That cuts the <<tries>> into separate blocks of <<length>>. The pattern may start anywhere.
      - value: length * sides
        why: That waits for each result in turn, but they must come in a row.
    solution: |
      Imagine that before each of the <<tries>> a new gambler stakes \$1 on the pattern starting there. Each right
      result multiplies the money by <<sides>>, and a wrong one loses it all. These bets are fair, so the expected money
      brought in, \$1 a <<"toss" if sides == 2 else "roll">>, equals the money held at the end.

      A gambler who came for the last $k$ <<tries>> still has money if the pattern's first $k$ results equal its last
      $k$.
      <% if len(overlaps) == 1 %>
      Here that holds only for $k = <<length>>$, so the answer is $<<sides>>^{<<length>>} = <<answer>>$.
      <% else %>
      Here that holds for $k$ = <<join(overlaps, last=" and ")>>, so the answer is
      $<% for k in overlaps %><<sides>>^{<<k>>}<% if not loop.last %> + <% endif %><% endfor %> = <<answer>>$.
      <% endif %>

  - id: race
    level: 3
    tags: [paper, interview]
    let:
      ways: one_of([[1, 1], [2, 1], [1, 2], [3, 1]])
      side: one_of(["H", "T"])
      run: integer(2, 3)
      ending: one_of(["H", "T"])
      other: '"T" if side == "H" else "H"'
      heads: ways[0] / sum(ways)
      p: heads if side == "H" else 1 - heads
      yours: side * run + ending
      theirs: other + side * run
      needed: run + 1 if ending == side else run
      results: '["H"] * ways[0] + ["T"] * ways[1]'
      histories: '[join(each, "") for size in range(run + 2) for each in product(["H", "T"], repeat=size)]'
      moves: 'dict([[seen, [(seen + result)[-run - 1:] for result in results]] for seen in histories if seen != theirs])'
    ask: |
      <% if heads == 1/2 %>
      A fair coin shows heads (H) or tails (T).
      <% else %>
      A coin shows heads (H) with chance $<<heads>>$, and otherwise tails (T).
      <% endif %>
      It is tossed until <<run + 1>> tosses in a row show either <<yours>> or <<theirs>>. What is the chance that
      <<yours>> comes first?
    hint: If <<yours>> does not start at the very beginning, what comes before its run of <<side>>?
    answer: p**needed
    range: [0, 1]
    verify: answer == hitting_chance(moves, "", [yours])
    mistakes:
      - value: 1/2
        why: The patterns overlap, so one can get in just ahead of the other.
      - value: 1 - answer
        why: That is the chance that <<theirs>> comes first.
      - value: p**run * (1 - p)
        when: ending != side
        why: After an opening <<side * run>>, more <<side>> tosses do no harm. The first <<other>> still completes <<yours>>.
      - value: p**run
        when: ending == side
        why: After an opening <<side * run>>, the next toss must be <<side>> as well.
    solution: |
      Suppose that <<other>> comes up within the first <<needed>> tosses. From then on, any run of <<side>> has
      <<other>> just before it. So the next <<side * run>> completes <<theirs>> before <<yours>> can be finished.

      So <<yours>> can win only if the first <<needed>> tosses are all <<side>>.
      <% if ending == side %>
      Then it has won at once.
      <% else %>
      Then it is sure to win, since the first <<other>> completes it.
      <% endif %>
      The chance is $<<p>>^{<<needed>>} = <<answer>>$.

id: tournaments
title: Ranking by matches and races
display: C = N + \lceil \log_2 N \rceil - 2
prompt: >-
  Among $N$ players the stronger always wins a match. How few matches are sure to find both the best player and the
  second best?
symbols:
  C:
    means: the fewest matches that are sure to find the best and the second best
  N:
    means: the number of players, at least 2
teach:
  let:
    players: 8
    rounds: log(players, 2)
    heats: '[range(5*h + 1, 5*h + 6) for h in range(5)]'
    cells: '[[i, j] for i in range(3) for j in range(3 - i) if i + j > 0]'
    name(i, j): text("ABCDE"[i], j + 1)
  verify:
    - players + rounds - 2 == best_two_matches(players)
    - >-
      [heats[i][j] for i, j in cells]
      == [horse for horse, ahead in items(known_faster(heats + [[heat[0] for heat in heats]])) if 0 < ahead < 3]
  text: |
    There are <<players>> players, and the stronger always wins a match. How few matches find the best and the second best?

    To find the best, you must see each of the other <<players - 1>> lose, and a match has one loser. A **knockout**, in which players
    pair off and the losers leave, takes just those <<players - 1>> matches, in <<rounds>> rounds.

    The losing finalist need not be second, since the two best may have met in round 1. But the second best can lose only to the
    champion, who beat <<rounds>> players. A knockout among those takes <<rounds - 1>> more matches, for **<<players + rounds - 2>>** in all.

    With $N$ players, each round halves the field, and an odd player out waits for the next. The number of rounds $r$ is the
    least with $2^r \ge N$, written $\lceil \log_2 N \rceil$. The two knockouts take $N - 1$ and $r - 1$ matches, so the
    total number of matches is

    $$C = N + \lceil \log_2 N \rceil - 2$$

    No plan is sure to do better. Start each player in a group of their own. When two unbeaten players meet, merge their
    groups, so the champion's group ends up holding all $N$. With bad luck, the player with the larger group wins every time.
    Then a win at most doubles the winner's group, so the champion must beat at least $r$ players. All but one of those must
    lose a second time before you know who is second. That is $r - 1$ losses on top of the $N - 1$ first losses.

    **The 25 horses.** Each of 25 horses runs at its own fixed speed. Five can race at a time, and you have no clock. How few
    races find the fastest three?

    Split them into five races, called **heats**, then race the five winners. Name the heats A to E by how their winners
    finished, so that B2 came second in the
    heat whose winner came second.

    <<grid([[name(i, j) for j in range(5)] for i in range(5)], highlight=cells)>>

    A1 is the fastest. Any other horse is slower than those to its left, and than the winners of the rows above. Rule out
    each horse with three or more known to be faster. That leaves <<join([name(i, j) for i, j in cells], last=" and ")>>, and a
    **seventh** race among them gives second and third place.

    Six races cannot be sure to do it. Each race has 4 losers, and 24 horses must lose, so no horse may lose twice: only
    unbeaten horses can race. The winner of the fifth race must therefore run in the sixth, and it may win again. The
    runners-up of those two races have then lost only to it, and either could be the second fastest.
explain: >-
  The players have a fixed order with no ties, and the better always wins. A knockout finds the best in $N - 1$
  matches. The second best can have lost only to the champion, who played at most $\lceil \log_2 N \rceil$
  matches (the brackets mean "round up"), so a second knockout among those losers finishes the job. In general, rule out
  anyone with too many others known to be ahead, directly or through a chain of results.
facts:
  - id: runner-up
    front: >-
      In a knockout where the better player always wins, who might be the second best?
    back: Anyone who lost directly to the champion, in any round, and nobody else.
  - id: twenty-five-horses
    front: With five horses to a race and no clock, how many races find the fastest three of 25, and how?
    back: >-
      Seven: five heats, a race of the heat winners, and a last race of the five horses that have only one or two
      others known to be faster.
questions:
  - id: fastest-horse
    level: 1
    tags: [mental]
    let:
      lanes: integer(2, 6)
      horses: one_of([10, 16, 20, 25, 30, 36, 40, 50, 60, 100])
      races(left): 0 if left == 1 else 1 if left <= lanes else left // lanes + races(left // lanes + left % lanes)
    ask: >-
      Each of <<horses>> horses runs at its own fixed speed, and no two are equally fast. At most <<lanes>> can race at a time,
      and you have no clock. What is the smallest number of races that is sure to find the fastest horse?
    hint: How many horses must you rule out, and how many can one race rule out?
    answer: ceil((horses - 1) / (lanes - 1))
    as: integer
    range: [1, 2 * horses]
    verify: answer == races(horses)
    mistakes:
      - value: ceil(horses / lanes)
        why: That lets each horse run once, but the winners must still be compared.
      - value: ceil(horses / lanes) + 1
        when: horses > lanes**2
        why: There are too many heat winners to fit into one final.
      - value: (horses - 1) // (lanes - 1)
        when: (horses - 1) % (lanes - 1) > 0
        why: That many races leave more than one horse unbeaten. Round up, not down.
    solution: |
      **Why no fewer.** Every horse but the fastest must lose a race, so <<horses - 1>> must be ruled out. A race rules out at most
      <<lanes - 1>>, so <<answer - 1>> races rule out at most <<(answer - 1) * (lanes - 1)>>.

      **The plan.** Fill every race with horses that have not yet lost. Each race, except perhaps the last, then rules out
      <<lanes - 1>>, and after **<<answer>>** races one horse is left.

  - id: best-two
    level: 2
    tags: [paper]
    let:
      rounds: integer(3, 8)
      place: one_of(["first", "inside", "inside", "last"])
      players: >-
        2**(rounds - 1) + 1 if place == "first" else 2**rounds if place == "last"
        else integer(2**(rounds - 1) + 2, 2**rounds - 1)
      fields(k): '[] if k == 1 else [k] + fields(ceil(k / 2))'
      matches: '[k // 2 for k in fields(players)]'
      bracket(r): '[["", text("lost in round ", r)], ["", "champion"] if r == 1 else ["", "", bracket(r - 1)]]'
    ask: >-
      There are <<players>> players, all of different strengths, and the stronger always wins a match between two. You
      know nothing else about them, and may choose each match after seeing the earlier results. What is the smallest number of matches
      that is sure to identify both the strongest player and the second strongest, and to tell you which is which?
    hint: Whom can the second strongest have lost to?
    answer: players + rounds - 2
    as: integer
    range: [1, 3 * players]
    verify:
      - answer == best_two_matches(players)
      - answer == sum(matches) + len(matches) - 1
    mistakes:
      - value: 2*players - 3
        why: There is no need to start again. Only those who lost to the champion can be second.
      - value: players - 1
        why: That finds the champion, but the losing finalist need not be second.
      - value: players
        why: One more match is not enough, since up to <<rounds>> players lost only to the champion.
      - value: answer + 1
        why: Finding the best of <<rounds>> players takes <<rounds - 1>> matches, not <<rounds>>.
    solution: |
      **The plan.** Play a knockout: pair the players off, drop the losers, and let an odd player out wait a round. The field
      falls from <<join(fields(players) + [1], " to ")>>, in <<rounds>> rounds. Each match removes one player, so that takes
      <<players - 1>> matches.

      <<tree("", bracket(rounds), highlight=[[1] * rounds], caption="Each dot is one of the champion's matches")>>

      The second strongest can have lost only to the champion, who beat at most <<rounds>> players. A knockout among those takes
      <<rounds - 1>> more matches, for <<players - 1>> + <<rounds - 1>> = **<<answer>>** in all.

      **Why no fewer.** In any plan, <<players - 1>> players must lose once. Start each in a group of their own, and merge
      two groups when their unbeaten players meet. With bad luck the larger group's player always wins, so a win at most
      doubles a group. The champion's group must grow to <<players>>, and $2^{<<rounds - 1>>} < <<players>>$, so that takes
      <<rounds>> wins. Of the <<rounds>> players so beaten, <<rounds - 1>> must lose a second time.

  - id: horses
    level: 2
    tags: [interview, paper]
    let:
      k: integer(3, 5)
      m: integer(2, min(k, 4))
      horses: shuffle(range(1, k*k + 1))
      order: shuffle(range(k))
      heats: '[horses[h*k:h*k + k] for h in range(k)]'
      ranked: '[heats[h] for h in order]'
      final: '[heat[0] for heat in ranked]'
      cells: '[[i, j] for i in range(m) for j in range(m - i) if i + j > 0]'
      places: '[ordinal(place) for place in range(1, k + 1)]'
    ask: |
      Horses numbered 1 to <<k*k>> each run at a fixed speed, and no two are equally fast. There is no clock. They run in
      <<k>> heats, which finish in these orders.

      <<grid(heats, row_heads=[text("Heat ", h) for h in range(1, k + 1)], column_heads=places)>>

      The heat winners then race, and finish in the order <<join(final)>>, fastest first. Which horses could still be the
      <<join(places[1:m], last=" or ")>> fastest of all?
    instruction: List all their numbers, separated by commas.
    hint: For each horse, count the horses that are certainly faster.
    answer: sorted([ranked[i][j] for i, j in cells])
    as: set
    verify: answer == [horse for horse, ahead in items(known_faster(heats + [final])) if 0 < ahead < m]
    mistakes:
      - value: sorted(final[1:m])
        why: A horse beaten in a strong heat may be faster than another heat's winner.
      - value: sorted(flatten([heat[:m] for heat in ranked])[1:])
        why: The winners' race also rules out horses, since each is slower than every horse that beat its heat's winner.
      - value: sorted(ranked[0][1:m] + final[1:m])
        when: m > 2
        why: Horse <<ranked[1][1]>>, for one, has only two horses known to be faster.
      - value: sorted(answer + final[:1])
        why: Horse <<final[0]>> is certainly the fastest, so it can take no other place.
      - value: sorted(flatten([heat[:m] for heat in ranked[:m]])[1:])
        why: Horse <<ranked[m - 1][m - 1]>>, for one, has <<2*m - 2>> horses known to be faster.
    solution: |
      Sort the heats by how their winners finished. A horse is then slower than those to its left, and than the winners
      of the rows above.

      <<grid(ranked, row_heads=[text("Heat ", h + 1) for h in order], column_heads=places, highlight=cells)>>

      Horse <<final[0]>> is the fastest. Another can be in the top <<m>> only if at most <<plural(m - 1, "horse")>>
      <<"is" if m == 2 else "are">> known to be faster, which leaves the shaded ones: **<<join(answer, last=" and ")>>**.

id: poisoned-bottle
title: The poisoned bottle
display: (r+1)^t \ge N
symbols:
  N: {latex: N, means: 'the number of bottles, exactly one of them poisoned'}
  t: {latex: t, means: the number of testers}
  r: {latex: r, means: the number of rounds}
prompt: >-
  One of $N$ bottles is poisoned. You have $t$ testers and $r$ rounds of tests, and a tester that meets the poison is
  used up. When can you be sure to find the bottle?
teach:
  let:
    places: [4, 2, 1]
    digits: '[[b // p % 2 for b in range(8)] for p in places]'
    big: questions_needed(1000, 2)
  verify:
    - poison_plan_works(8, [[b + 1 for b in range(8) if row[b] == 1] for row in digits])
    - '[b for b in range(8) if [row[b] for row in digits] == [1, 0, 1]] == [5]'
    - 2**(big - 1) < 1000 <= 2**big
  text: |
    Exactly one of 8 bottles is poisoned. Your testers are paper strips. A strip may take drops from any number of
    bottles, and an hour later it turns blue if any drop was poisoned. You have one hour, so all the tests run together,
    in one **round**. How few strips will do?

    A strip gives one of 2 results, blue or clear. Two strips give only $2 \times 2 = 4$ patterns of results, too few for
    8 bottles. Three give 8, so three might do, if each bottle gets a pattern of its own.

    Number the bottles from 0 to 7, and label the strips 4, 2 and 1. Each bottle's number is a sum of labels in exactly
    one way, such as $5 = 4 + 1$. Put a drop from each bottle on the strips in its sum. Below, each column is a bottle,
    each row is a strip, and a 1 means a drop.

    <<grid(digits, row_heads=places, column_heads=range(8), highlight=[[0, 5], [1, 5], [2, 5]])>>

    Now add up the labels of the strips that turn blue. If they are 4 and 1, the poison is in bottle 5. If none turns
    blue, it is in bottle 0, which was never tested.

    A column, read downwards, is the bottle's number in **binary**, or base 2: 5 is 101. Each place is worth twice the one
    to its right, where in ordinary numbers it is worth ten times. With labels 1, 2, 4, 8 and so on, <<big>> strips handle
    $2^{<<big>>} = <<2**big>>$ bottles, enough for the classic puzzle's 1,000.

    With two rounds, a strip that stays clear can be used again. It has 3 results: blue in round 1, blue in round 2, or
    never. So write the numbers in base 3, where the digits are 0, 1 and 2 and the places are worth 1, 3, 9 and so on. Each
    strip has one place, and the digit there says in which round it gets a drop, with 0 for never. Bottle
    $7 = 2 \times 3 + 1$ goes on strip 3 in round 2, and on strip 1 in round 1. If it is poisoned, those strips turn
    blue in just those rounds, so the results spell out its number.

    With $r$ rounds a strip has $r + 1$ results, so $t$ strips have $(r+1)^t$ patterns. They can handle $N$ bottles exactly when

    $$(r+1)^t \ge N.$$
explain: |
  A tester may sample any number of bottles in a round, and one that meets the poison shows it at the end of
  that round and is then used up. So each tester reports one of $r+1$ things: the round in which it reacted, or
  never. The bound can always be met: number the bottles from 0 in base $r+1$, and give each tester one digit.
facts:
  - id: all-clear
    front: Exactly one of 8 bottles is poisoned. Why are 3 testers enough for one round, although only 7 patterns have a tester reacting?
    back: One bottle goes to nobody. If no tester reacts, that is the poisoned one.
questions:
  - id: most-bottles
    level: 1
    tags: [mental]
    let:
      r: integer(1, 3)
      t: integer(2, [7, 4, 3][r - 1])
      # The bottles that the strips cover, counted by how many strips survive the first round.
      covered(strips, rounds): 1 if rounds == 0 else sum(binomial(strips, j) * covered(j, rounds - 1) for j in range(strips + 1))
    require: t + r > 3
    ask: >-
      Exactly one bottle is poisoned. You have <<t>> test strips and <<plural(r, "round")>> of tests. A strip may take drops
      from any number of bottles, and if it took poison it turns blue for good when the round ends. What is the largest
      number of bottles among which you are sure to find the poisoned one?
    hint: How many different things can happen to one strip?
    answer: (r + 1)**t
    as: integer
    range: [1, none]
    verify: answer == covered(t, r)
    mistakes:
      - value: answer - 1
        why: One more bottle can go untested. It is the poisoned one if no strip turns blue.
      - value: (r + 1) * t
        why: Any result of one strip can go with any result of another, so multiply the strips' counts. Do not add them.
      - value: 2**(r * t)
        when: r > 1
        why: A blue strip tells you nothing more, so a strip has only <<r + 1>> results.
    solution: |
      **Bound.** A strip turns blue<% if r > 1 %> in one of the <<r>> rounds,<% endif %> or stays clear, which makes <<r + 1>>
      results. So <<t>> strips show $<<r + 1>>^{<<t>>} = <<answer>>$ patterns, and each bottle needs its own.

      **Construction.** Give each bottle one pattern, and put its drops on the strips that are blue in that
      pattern<% if r > 1 %>, each in the round that the pattern names<% endif %>. The poisoned bottle's pattern is the one that appears.
  - id: testers
    level: 2
    tags: [paper]
    let:
      r: integer(1, 4)
      power: integer(2, [9, 6, 5, 4][r - 1])
      edge: one_of(["at", "over", "inside"])
      N: >-
        (r + 1)**power if edge == "at" else (r + 1)**power + 1 if edge == "over"
        else integer((r + 1)**power + 2, (r + 1)**(power + 1) - 1)
      # The bottles that t strips cover, counted by how many strips survive the first round.
      covered(t, rounds): 1 if rounds == 0 else sum(binomial(t, j) * covered(j, rounds - 1) for j in range(t + 1))
    ask: >-
      Exactly one of <<N>> bottles is poisoned, and you have time for <<plural(r, "round")>> of tests. In a round,
      each test strip may take drops from any number of bottles. At the end of the round, every strip that took
      poison turns blue for good<% if r > 1 %>, and only the other strips may be used again<% endif %>. What is the smallest
      number of strips that is always enough to identify the poisoned bottle?
    hint: How many different things can happen to one strip?
    answer: questions_needed(N, r + 1)
    as: integer
    range: [1, N]
    verify: covered(answer - 1, r) < N <= covered(answer, r)
    mistakes:
      - value: questions_needed(N, 2)
        why: That is the number for one round. The round in which a strip turns blue is information too.
      - value: questions_needed(N, 2**r)
        why: A blue strip tells you nothing more, so a strip has <<r + 1>> outcomes, not $2^{<<r>>}$.
      - value: answer - 1
        why: That many strips have only <<(r + 1)**(answer - 1)>> outcomes between them.
      - value: answer + 1
        when: edge == "at"
        why: One bottle need not be tested. It is the poisoned one if no strip turns blue.
    solution: |
      **Bound.** A strip turns blue<% if r > 1 %> in one of the <<r>> rounds,<% endif %> or stays clear, which makes
      <<r + 1>> results. Each bottle needs its own pattern of results, and <<answer - 1>> <<"strip has" if answer == 2 else "strips have">> only
      $<<r + 1>>^{<<answer - 1>>} = <<(r + 1)**(answer - 1)>>$ patterns, too few for <<N>> bottles.

      **Construction.** With <<answer>> strips there are <<(r + 1)**answer>> patterns. Number the bottles from 0 to <<N - 1>>,
      and write each number in base <<r + 1>>, where the places are worth 1, <<r + 1>>, <<(r + 1)**2>> and so on. Give each strip one place.
      <% if r > 1 %>The digit there names the round in which that strip takes a drop from the bottle, and 0 means never.<% else %>The
      strip takes a drop from each bottle with a 1 there.<% endif %> For bottle <<N - 1>>:

      <<strip([(N - 1) // (r + 1)**i % (r + 1) for i in reversed(range(answer))], labels=[(r + 1)**i for i in reversed(range(answer))], heads=["digit", "place"])>>

      The strips' results spell out the poisoned bottle's number, so <<answer>> strips are enough.
  - id: plan
    level: 2
    tags: [paper]
    let:
      N: integer(6, 12)
      t: questions_needed(N, 2)
      half: 2**(t - 1)
      bottles: range(1, N + 1)
      first: sorted(sample(bottles, integer(max(N - half, 2), min(half, N - 2))))
      others: '[b for b in bottles if b not in first]'
      code(b): index(first if b in first else others, b)
      rows(codes): '[[b for b in bottles if codes[b - 1] // 2**i % 2 == 1] for i in range(t - 1)]'
      plan: rows([code(b) for b in bottles])
      by_number: rows([b % half for b in bottles])
      names: list("PQRS"[:t])
    require: all(len(row) > 0 for row in plan)
    ask: >-
      Exactly one of <<N>> bottles, numbered from 1, is poisoned. You have <<t>> test strips,
      <<join(names, last=" and ")>>, and one round of tests. A strip may take drops from any number of bottles, and at
      the end it turns blue if it took poison. Strip P is for bottles <<join(first, last=" and ")>> and no others.
      Which bottles should go on strips <<join(names[1:], last=" and ")>>, so that the results always identify the
      poisoned bottle? A plan lists the bottles for those strips, in that order, with a semicolon between strips.
    instruction: Give one plan, in the form "<<join(["21, 22, 25", "22, 23", "24, 25"][:t - 1], "; ")>>".
    hint: No two bottles may be on exactly the same strips. One bottle may be on none.
    answer: plan
    as: list
    accept: len(response) == t - 1 and poison_plan_works(N, [first] + response)
    verify: len(set([[b in row for row in [first] + answer] for b in bottles])) == N
    mistakes:
      - value: '[[b] for b in others[:t - 1]]'
        why: With one bottle on each strip, the bottles on strip P cannot be told apart.
      - value: by_number
        why: Binary digits of the bottles' own numbers ignore which bottles strip P has, so two bottles share a pattern.
      - value: rows([code(b) if b in first else min(code(b) + 1, half - 1) for b in bottles])
        when: len(others) == half
        why: Testing every bottle wastes the pattern in which no strip turns blue, so two bottles share a pattern.
      - value: rows([min(code(b), len(first) - 2) if b in first else code(b) for b in bottles])
        when: len(first) > 2
        why: Bottles <<first[-2]>> and <<first[-1]>> are on exactly the same strips.
      - value: rows([max(code(b), 1) for b in bottles])
        why: Bottles <<first[0]>> and <<first[1]>> are on exactly the same strips.
      - value: rows([code(b) if b != others[0] else code(others[-1]) for b in bottles])
        why: Bottles <<others[0]>> and <<others[-1]>> are on exactly the same strips.
    solution: |
      Two bottles on exactly the same strips would give the same results, so each bottle needs its own pattern of strips.
      Strip P already tells its <<len(first)>> bottles from the other <<len(others)>>. The other <<t - 1>> strips need only separate
      the bottles within each of those groups, and they offer $2^{<<t - 1>>} = <<half>>$ patterns. In each group, hand out the
      patterns in turn: no strip, Q alone, R alone, Q and R<% if t > 3 %>, and then the same four with S added<% endif %>.

      <<grid([[int(b in row) for b in bottles] for row in [first] + plan], row_heads=names, column_heads=bottles)>>

      A 1 puts that column's bottle on that row's strip. Any plan in which all <<N>> columns differ is right.

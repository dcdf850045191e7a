id: common-knowledge
title: Common knowledge and the islanders
formula: night = k - m + 1
symbols:
  night: {latex: T, means: 'the night on which the blue-eyed all leave, the first after the announcement being night 1'}
  k: {latex: k, means: the number of blue-eyed islanders}
  m: {latex: m, means: 'the number in the public announcement "at least this many of you have blue eyes"'}
prompt: >-
  On an island, $k$ people have blue eyes, and each leaves on the first night that they know it. All are told publicly
  that at least $m$ have blue eyes. On which night do they leave, if the first is night 1?
teach:
  let:
    k: 100
    m: 1
    last: solve(night)
  verify:
    - last == islanders_night(k, m)
    - '[islanders_night(blue) for blue in [1, 2, 3]] == [1, 2, 3]'
    - solve(night, m=10) == islanders_night(k, 10)
  text: |
    On an island, <<k>> people have blue eyes and the rest brown. Each sees everyone else's eyes but not their own. Nobody is
    told the totals, and nobody talks about eyes. Anyone who knows that their own eyes are blue leaves that night, and all
    see who has gone. All reason perfectly. One day a trusted visitor announces to everyone, "At least one of you has blue
    eyes." That night is night 1. What happens?

    Start with fewer blue-eyed people.

    **One.** Ann sees no blue eyes, so the visitor must mean her. She leaves on night 1.

    **Two.** Ann sees only Ben's blue eyes. She thinks, "If mine are brown, Ben sees none, and he will leave on night 1."
    He stays, so hers are blue. Ben reasons likewise, and both leave on night 2.

    **Three.** Cal sees Ann and Ben. He thinks, "If mine are brown, those two will leave on night 2." They stay, so
    all three leave on night 3.

    Each extra person adds one night. So nothing happens for <<last - 1>> nights, and all <<k>> leave on night <<last>>. The
    brown-eyed see one more blue-eyed person, so they would have waited one night longer.

    But everyone could already see blue eyes, so what did the visitor add? With two, Ann knew that someone had blue eyes,
    but she did not know that Ben knew it. With three, Cal knew that Ann knew it, but not that Ann knew that Ben knew it.
    A fact is **common knowledge** when everyone knows it, everyone knows that everyone knows it, and so on without end.
    A public announcement makes it so. A secret word to each person does not: Ann cannot tell that Ben was told, so she
    learns nothing when he stays. With two or more blue-eyed people, nobody would then leave. The island's rules must be
    common knowledge too.

    Now let $k$ people have blue eyes, and let the visitor say "at least $m$". If there were exactly $m$, each of them
    would see only $m - 1$, know that they are the missing one, and leave on night 1. So a quiet night makes "at least
    $m + 1$" common knowledge, and each further quiet night adds one. After $k - m$ quiet nights it is "at least $k$".
    The blue-eyed see only $k - 1$, so they leave on the next night, $T$:

    $$T = k - m + 1$$

    Had the visitor said "at least 10", our <<k>> would have left on night <<solve(night, m=10)>>.
explain: |
  Each islander sees every eye colour but their own, and leaves on the first night that they know their eyes are
  blue. The rules, everyone's perfect reasoning and each night's departures are common knowledge, and
  $1 \le m \le k$. After the announcement, "at least $m$" is common knowledge, and each night on which nobody leaves
  raises that number by one. With no announcement, nobody ever leaves.
facts:
  - id: stronger-than-everyone-knows
    front: How does common knowledge of a fact go beyond everyone knowing it?
    back: >-
      Everyone also knows that everyone knows it, knows that in turn, and so on without end. A public
      announcement gives all these levels at once, which is why the blue-eyed islanders can act on being told
      what each could already see.
  - id: what-is-new
    front: Two islanders have blue eyes, and each sees the other's. What do they learn from a public "at least one of you has blue eyes"?
    back: That the other one knows it. If the other then stays on night 1, the other must be looking at blue eyes too.
questions:
  - id: your-night
    level: 1
    tags: [mental]
    let:
      seen: one_of([2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 30, 40, 50])
    ask: >-
      On your island of perfect reasoners, each sees all eyes but their own, and leaves on the first night that they know
      their eyes are blue. All see who leaves, and all this is common knowledge. Before night 1 a trusted visitor announces to all,
      "At least one of you has blue eyes." You see <<seen>> people with blue eyes. If yours are blue too, on which night do you leave?
    hint: If your eyes were not blue, when would the others leave?
    answer: seen + 1
    as: integer
    range: [1, 100]
    verify: answer == islanders_night(seen + 1, 1)
    mistakes:
      - value: seen
        why: On that night you are still waiting to see whether the <<seen>> will leave without you.
      - value: seen + 2
        why: The other blue-eyed people see just what you see, so you leave with them, not after them.
      - value: 1
        why: You see blue eyes already, so the visitor need not have meant you.
    solution: >-
      A lone blue-eyed person sees no blue eyes, and leaves on night 1. Two each wait one night for the other, and leave on
      night 2, and each further person adds a night. So if your eyes were not blue, the <<seen>> that you see would leave on
      night <<seen>>. When they stay, you know that yours are blue, and you leave on night <<answer>>.
  - id: islanders
    level: 2
    tags: [paper]
    let:
      told: one_of(["public", "public", "public", "public", "private"])
      k: integer(2, 30)
      m: integer(1, min(k, 12))
      nights: range(1, k - m + 2) if k - m < 6 else [1, 2, 3, 0, k - m, k - m + 1]  # 0 is a gap
    require: told == "public" or m < k
    ask: |
      Of 100 islanders, <<k>> have blue eyes and the rest brown. Each sees everyone else's eyes but not their own,
      and none is told these totals or ever discusses eyes. Anyone who knows that their own eyes are blue leaves
      that night, and all see who has left. These rules, and that all reason perfectly, are common knowledge.

      One day a visitor, whose truthfulness is common knowledge,
      <% if told == "public" %>announces to them all together<% else %>tells each of them in secret, so that none can tell whether anyone else was told anything<% endif %>:
      "At least <<m>> of the islanders <<"has" if m == 1 else "have">> blue eyes." That night is night 1. On which night do the
      blue-eyed islanders leave?
    instruction: Give a whole number, or "impossible" if they never leave.
    hint: What would happen if exactly <<m>> had blue eyes? And if one more did?
    answer: solve(night) if told == "public" else none
    as: integer
    range: [1, 100]
    verify: answer == islanders_night(k, m if told == "public" else 0)
    mistakes:
      - value: k
        why: That is the answer for a public "at least 1", which is not what happened here.
      - value: k - m
        when: told == "public" and k > m
        why: On that night the blue-eyed are still waiting to see whether the <<k - 1>> that they see will leave.
      - value: none
        why: Even if everyone could see it already, the announcement makes it common knowledge, and that starts the count.
      - value: k - m + 1
        when: told == "private"
        why: That needs a public announcement. Nobody here knows that the others were told.
    solution: |
      <% if told == "private" %>
      Everyone already sees at least <<plural(k - 1, "blue-eyed islander")>>, so "at least <<m>>" is no news, and a secret
      message says nothing about what the others know. The usual argument starts from "if only <<m>> had blue eyes, they would
      leave on night 1", and that needs everyone to know that the others were told. Without it, a quiet night is what each
      expects whatever their own colour. Nobody ever learns anything, so nobody leaves: the answer is **impossible**.
      <% elif k == m %>
      Each blue-eyed islander sees only <<k - 1>> with blue eyes, but hears that there are at least <<m>>. So each
      knows at once, and they all leave on night 1.
      <% else %>
      If exactly <<m>> had blue eyes, <<"that islander" if m == 1 else "each of them">> would see fewer than the visitor said, and leave on night 1.
      So when nobody leaves, all learn together that there are at least <<m + 1>>. The same reasoning adds one after each
      further quiet night.

      <<strip([m + i - 1 if i else "…" for i in nights], labels=[i or "…" for i in nights], heads=["at least", "before night"], highlight=[len(nights) - 1])>>

      It takes $<<k>> - <<m>> = <<k - m>>$ quiet <<"night" if k - m == 1 else "nights">> to reach "at least <<k>>". Each blue-eyed islander sees only
      <<k - 1>> with blue eyes, and so must be the missing one. They all leave on the next night, night <<answer>>.
      <% endif %>
  - id: who-knows-what
    level: 2
    tags: [mental]
    let:
      k: integer(5, 12)
      depth: integer(1, 3)
      # The totals that someone may think possible: a blue-eyed person allows one fewer, a brown-eyed one more.
      totals(steps): '[k] if steps == 0 else set([t + change for t in totals(steps - 1) for change in [-1, 0, 1]])'
    ask: |
      Of 100 islanders, <<k>> have blue eyes. It is common knowledge that each sees all eyes but their own, and nobody has been
      told anything about them. What is the largest $m$ for which this is true?

      "Everyone knows that <% for i in range(depth - 1) %>everyone knows that <% endfor %>at least $m$ islanders have blue eyes."
    hint: How many does a blue-eyed islander see? How many can that islander be sure that another sees?
    answer: k - depth
    as: integer
    range: [0, 100]
    verify: answer == min(totals(depth))
    mistakes:
      - value: k
        why: The blue-eyed cannot count their own eyes.
      - value: k - 1
        when: depth > 1
        why: Everyone knows that much, but a blue-eyed islander cannot be sure that the others do.
      - value: k - depth - 1
        why: That is true, but so is the next number. It would be the largest with one more "everyone knows".
    solution: |
      Follow the blue-eyed, since they see the fewest. Ann, who is one, sees <<k - 1>>, and for all she knows that is the total.
      <% if depth > 1 %>If it were, blue-eyed Ben would see <<k - 2>>, and for all he knew that would be the total.<% endif %>
      <% if depth > 2 %>And if that were the total, blue-eyed Cal would see <<k - 3>>.<% endif %>
      Nobody can count their own eyes, so each "everyone knows" takes one off the number. That leaves $m = <<k>> - <<depth>> = <<answer>>$.

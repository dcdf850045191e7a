id: bezout
title: Bézout's identity
display: ax + by = k \cdot \gcd(a, b)
symbols:
  a:
    means: one size of step, jug or timer, a positive whole number
  b:
    means: the other size
  x:
    means: how many times $a$ is added, or taken away if negative
  y:
    means: the same for $b$
  k:
    means: any whole number, which may be zero or negative
prompt: >-
  You start at 0, and may take any number of steps of $a$ and of $b$, forwards or backwards. Which numbers can you land on?
teach:
  let:
    rows: euclid_rows(15, 24)
    g: gcd(15, 24)
  verify:
    - rows == [[24, 0, 1], [15, 1, 0], [9, -1, 1], [6, 2, -1], [3, -3, 2]]
    - all(r == 15*x + 24*y for r, x, y in rows)
    - min(15*x + 24*y for x, y in product(range(-8, 9), repeat=2) if 15*x + 24*y > 0) == g
    - 15*-12 + 24*8 == 15*-4 + 24*3 == 12 and bezout_counts(15, 24, 10) == none
  text: |
    A frog sits at 0 on a number line. It can jump 15 or 24, forwards or backwards. Can it land on 10? On 12?

    Both jumps are multiples of <<g>>, so wherever the frog goes, it is on a multiple of <<g>>. That rules out 10. The largest
    whole number that divides two others is their **greatest common divisor**, or gcd. Here $\gcd(15, 24) = <<g>>$.

    To reach 12, build shorter jumps out of longer ones. Forwards 24 and back 15 moves the frog 9, so treat that as a new
    jump. Then $15 - 9$ makes a jump of 6, and $9 - 6$ makes one of 3. Each time, subtract the newest length from the one
    before it as often as it fits, and keep the remainder. Stop when nothing remains, as when 3 is taken twice from 6. This
    is **Euclid's algorithm**.

    Keep track of how each jump is made, with $x$ jumps of 15 and $y$ jumps of 24. A negative count means backwards. Whatever
    you do to the lengths, do to the counts: here each new row is the row two above it, minus the row just above.

    <<table(rows, ["Length", maths("x"), maths("y")])>>

    The last row says that $-3 \times 15 + 2 \times 24 = 3$. Do that four times, with $x = -12$ and $y = 8$, and the frog is on 12.
    There are other ways too. Eight jumps of 15 backwards just undo five jumps of 24 forwards, since both cover 120. Leaving
    those out gives $x = -4$ and $y = 3$.

    The algorithm always ends at the gcd. A number that divides two lengths also divides their difference and their sum, so each pair of
    neighbouring rows has the same gcd as the first pair. And the last length divides the one before it, so it is that gcd.

    So with jumps of $a$ and $b$, the frog can move by exactly $\gcd(a, b)$, and can repeat that $k$ times in either direction. It
    reaches every multiple of the gcd, and nothing else. This is **Bézout's identity**:

    $$ax + by = k \cdot \gcd(a, b)$$

    The same test rules out targets in the puzzles that follow. Fill, empty and pour between jugs of 15 and 24 litres, and
    each always holds a multiple of <<g>>. But these puzzles have limits that the frog has not: neither jug can hold 27
    litres, although 27 is such a multiple.
explain: |
  Adding and subtracting $a$ and $b$ reaches every multiple of their greatest common divisor, and nothing else.
  Euclid's algorithm finds $x$ and $y$.

  The identity allows negative counts and has no ceiling, but most puzzles have limits of their own. So a target
  that is no multiple of the gcd is impossible, and even a multiple may be out of reach.

  | Puzzle | A multiple of the gcd is reached |
  |---|---|
  | steps forwards and backwards | always |
  | water in one of two jugs | up to the larger jug's size |
  | water in both jugs together | up to $a + b$ |
  | coins, with no change given | if $x, y \ge 0$ can be found |
  | sand timers, set up beforehand | always |
  | sand timers, from the first turn | only if a search finds a way |
facts:
  - id: necessary-not-sufficient
    front: >-
      A jug or sand-timer puzzle has sizes $a$ and $b$. What does $\gcd(a, b)$ tell you about a target, and what does it not?
    back: >-
      A target that is no multiple of it is impossible. A multiple may still be out of reach: jugs of 3 and 5 cannot
      hold 9, and timers of 4 and 7 cannot time 5 from the first turn.
  - id: all-solutions
    front: Given one whole-number solution of $ax + by = t$, what are all the others?
    back: >-
      $(x + kb/g,\ y - ka/g)$ for every whole number $k$, where $g = \gcd(a, b)$. The change cancels out, since $b/g$ steps
      of $a$ go as far as $a/g$ steps of $b$.
questions:
  - id: nearest-landing
    level: 1
    tags: [mental]
    let:
      g: one_of([2, 3, 4, 5, 10])
      sizes: one_of([[2, 5], [3, 5], [2, 7], [3, 7], [4, 7], [5, 7], [3, 8], [5, 8]])
      a: g * sizes[0]
      b: g * sizes[1]
      counts: bezout_counts(a, b, g)
      legs: '[[abs(counts[0]), a], [abs(counts[1]), b]] if counts[0] > 0 else [[abs(counts[1]), b], [abs(counts[0]), a]]'
    ask: >-
      A frog starts at 0 on a number line, and may make any number of jumps of <<a>> or <<b>>, forwards or backwards. What is the smallest
      positive number on which it can land?
    hint: Which numbers divide both jumps?
    answer: gcd(a, b)
    as: integer
    range: [1, b]
    verify: answer == min(b * y % a for y in range(a) if b * y % a > 0)
    mistakes:
      - value: b - a
        why: That is one jump each way. More jumps get closer to 0.
      - value: a
        why: Jumps may go backwards too, so the frog can move by less than one jump.
      - value: 1
        why: Both jumps are multiples of <<g>>, so every landing place is too.
    solution: |
      **Bound.** Both jumps are multiples of <<g>>, their greatest common divisor, so every landing place is too. None lies between 0 and <<g>>.

      **Construction.** Look for multiples of the two jumps that differ by <<g>>. Go forwards $<<legs[0][0]>> \times <<legs[0][1]>> = <<prod(legs[0])>>$,
      and back $<<legs[1][0]>> \times <<legs[1][1]>> = <<prod(legs[1])>>$.

  - id: steps
    level: 2
    tags: [paper]
    let:
      a: integer(3, 15)
      b: integer(a + 1, 24)
      g: gcd(a, b)
      target: integer(1, 20)
      counts: bezout_counts(a, b, target)
      rows: euclid_rows(a, b)
      unit: rows[-1][1:]
      scaled: '[count * target / g for count in unit]'
      hops(at, ahead, back): >-
        [at] if ahead + back == 0
        else [at] + hops(at + (a if counts[0] > 0 else b), ahead - 1, back) if back == 0 or (ahead > 0 and at <= target)
        else [at] + hops(at - (b if counts[0] > 0 else a), ahead, back - 1)
      path: hops(0, max(counts), -min(counts)) if counts != none else []
    require:
      - b % a != 0 and target % a != 0 and target % b != 0
      - counts == none or (min(counts) < 0 and abs(counts[0]) + abs(counts[1]) <= 12)
    ask: >-
      A counter starts at 0 on an endless number line, and may take steps of <<a>> or <<b>> in either direction. How can it
      land on <<target>>? Find whole numbers $x$ and $y$ with $<<a>>x + <<b>>y = <<target>>$, where a negative number means steps backwards.
    instruction: Give $x$ and then $y$, with a comma between them, or "impossible" if there are none.
    hint: Find the greatest common divisor with Euclid's algorithm, keeping each remainder as a combination of the two steps.
    answer: counts
    as: list
    accept: >-
      len(response) == 2 and all(is_integer(each) for each in response) and a*response[0] + b*response[1] == target
    verify: (answer != none) == any((target - b*y) % a == 0 for y in range(a))
    mistakes:
      - value: none
        when: counts != none
        why: Steps may go backwards too, so every <% if g == 1 %>whole number<% else %>multiple of <<g>><% endif %> can be reached.
      - value: unit
        when: target != g
        why: That lands on the greatest common divisor, <<g>>, not on <<target>>.
      - value: reversed(counts)
        when: counts != none
        why: The counts are the wrong way round. The first is for the steps of <<a>>.
      - value: '[-counts[0], -counts[1]]'
        when: counts != none
        why: The signs are reversed, so that lands on <<-target>>.
      - value: '[abs(counts[0]), abs(counts[1])]'
        when: counts != none
        why: Some of the steps must go backwards, and their count is negative.
      - value: bezout_counts(a, b, target - target % g + g)
        when: counts == none
        why: That lands on <<target - target % g + g>>. Every landing place is a multiple of <<g>>.
      - value: bezout_counts(a, b, target - target % g - g)
        when: counts == none and target - target % g != 2*g
        why: That lands on <<target - target % g - g>>. Every landing place is a multiple of <<g>>.
      - value: bezout_counts(a, b, target - target % g)
        when: counts == none and target > 2*g
        why: That lands on <<target - target % g>>. Every landing place is a multiple of <<g>>.
    solution: |
      <% if counts == none %>
      Both steps are multiples of <<g>>, their greatest common divisor, so every landing place is too. But <<target>> leaves a
      remainder of <<target % g>>, so it is **impossible**.
      <% else %>
      Build shorter moves out of longer ones, by Euclid's algorithm. Each row is a move made of $x$ steps of <<a>> and $y$ steps of <<b>>.
      For a new row, see how often the last length fits into the one before it. Subtract the last row that many times from
      the row before it.

      <<table(rows, ["Length", maths("x"), maths("y")])>>

      The shortest move is <<g>>, the greatest common divisor<% if target == g %>, which is the target.<% else %>, so multiply the last row by <<target / g>> to get $x = <<scaled[0]>>$, $y = <<scaled[1]>>$.<% endif %>
      <% if scaled != counts %>
      That is already an answer. For a shorter one, note that <<abs(scaled[0] - counts[0])>> steps of <<a>> one way just undo
      <<abs(scaled[1] - counts[1])>> steps of <<b>> the other way, and leave those out:
      <% endif %>

      $$<<a>> \times <<counts[0]>> + <<b>> \times <<counts[1]>> = <<target>>$$
      <% if len(path) <= 7 %>

      <<timeline(min(path), max(path), arrows=zip(path, path[1:]), marks={target: "end"}, ticks=[0])>>
      <% endif %>
      <% endif %>

  - id: jug-amounts
    level: 1
    tags: [paper]
    let:
      g: one_of([1, 2, 2, 3, 3, 4, 5])
      small: integer(2, 6)
      large: integer(max(4, small + 1), 9)
      a: g * small
      b: g * large
      fitting: sorted(sample([g * k for k in range(1, large) if k != small], integer(2, min(3, large - 2))))
      over: g * integer(large + 1, large + small)
      others: sorted(sample([k for k in range(1, a + b) if k not in fitting + [over]], 5 - len(fitting)))
      amounts: sorted(fitting + [over] + others)
      verdict(t): text("no, not a multiple of ", g) if t % g != 0 else "no, too much for either jug" if t > b else "yes"
    require: gcd(small, large) == 1
    ask: |
      You have two unmarked jugs, of <<a>> and <<b>> litres, both empty, with a tap and a drain. You may fill a jug, empty a
      jug, or pour one into the other until the first is empty or the second is full. Which of the amounts
      <<join(amounts, last=" and ")>> litres can you get into a single jug? Find all that you can.

      <<jugs([a, b])>>
    instruction: List them with commas.
    hint: Think about both the greatest common divisor and the size of the larger jug.
    answer: '[t for t in amounts if t % g == 0 and t <= b]'
    as: set
    verify: answer == [t for t in amounts if jug_plan(a, b, t) != none]
    mistakes:
      - value: '[t for t in amounts if t % g == 0]'
        why: Being a multiple of the greatest common divisor is not enough. No jug holds more than <<b>> litres.
      - value: '[t for t in amounts if t in [a, b, b - a]]'
        when: any(t in [a, b, b - a] for t in amounts)
        why: Pouring again and again reaches more than the two sizes and their difference.
      - value: '[t for t in amounts if t <= b]'
        why: Every move leaves a multiple of <<g>> in each jug.
      - value: answer[:-1]
        why: You can get <<answer[-1]>> too. It <% if g > 1 %>is a multiple of <<g>> and <% endif %>fits in the larger jug.
      - value: answer[1:]
        why: You can get <<answer[0]>> too. It <% if g > 1 %>is a multiple of <<g>> and <% endif %>fits in the larger jug.
    solution: |
      <% if g == 1 %>
      The greatest common divisor of <<a>> and <<b>> is 1, so it rules out no whole amount.
      <% else %>
      Both sizes are multiples of <<g>>, their greatest common divisor. A move only adds or takes away such amounts, so each jug always holds a multiple of <<g>>.
      <% endif %>
      To see what you can reach, keep filling the small jug and pouring it into the large one, which you empty whenever it is
      full. Each jugful adds <<a>> litres, and each emptying takes away <<b>>. After each whole jugful has gone in, the large
      jug holds in turn <<join([k * a % b or b for k in range(1, large + 1)], last=" and ")>> litres. Those are all the
      <% if g > 1 %>multiples of <<g>><% else %>whole amounts<% endif %> that fit in it.

      <<table([[t, verdict(t)] for t in amounts], ["Litres", "Possible?"])>>

id: fibonacci-nim
title: Fibonacci Nim
display: \text{losing position} \iff z(n) > m
prompt: >-
  A move takes at most twice as many objects from a pile as the move before, and the last object wins. There are $n$ left, and you
  may take up to $m$. When do you lose against best play?
symbols:
  z:
    latex: z(n)
    means: the smallest term when the $n$ objects left are written as a sum of Fibonacci numbers, largest possible first
  m:
    means: the most that may be taken on this move
teach:
  let:
    n: 20
    terms: zeckendorf(n)
    wins(left, most): any(not wins(left - take, 2*take) for take in range(1, min(left, most) + 1))
    losing: '[size for size in range(2, n + 2) if not wins(size, size - 1)]'
  verify:
    - losing == [2, 3, 5, 8, 13, 21]
    - all(wins(size, most) == (zeckendorf(size)[-1] <= most) for size in range(1, n + 1) for most in range(1, 7))
    - '[take for take in range(1, n) if not wins(n - take, 2*take)] == [terms[-1]]'
  text: |
    A pile holds <<n>> objects. The first move takes at least one but not all. Each later move takes from 1 up to twice what
    the opponent just took, and whoever takes the last object wins. This is **Fibonacci Nim**. What is your first move?

    Try small piles. Taking a third or more lets your opponent take the rest, so piles of 2 and 3 lose. From 4, take 1 and leave that
    losing 3. From 5 you can only afford to take 1, which hands over the winning 4, so 5 loses. From 6 or 7, leave 5, which
    your opponent cannot take whole. Going on in this way, the losing piles are
    <<losing>>. With 1 in front, these are the **Fibonacci numbers**: each is the sum of the two before.

    From 20 you would like to leave 13, but if you take 7 at once, your opponent may take all 13. You must get there in
    stages, by winning the 7 as a small game of its own. So split the pile into Fibonacci numbers, taking the largest that
    fits each time: $<<n>> = <<join(terms, " + ")>>$. This is its
    **Zeckendorf form**. It is the only way to make the number from different Fibonacci numbers with no two neighbours in the list.

    Think of the terms as small games, played smallest first, each of which you want your opponent to start. **Take <<terms[-1]>>**, the
    smallest term. Your opponent may take at most <<2*terms[-1]>>, so cannot clear the <<terms[-2]>>. Say they take 1, leaving
    $<<n - terms[-1] - 1>> = <<join(zeckendorf(n - terms[-1] - 1), " + ")>>$. Take the smallest term again, and keep doing so. Two facts make this work.

    1. **After you take the smallest term, your opponent cannot take the next.** The terms are not neighbours, so the next is more than
       twice as large.
    2. **After your opponent takes only part of a term, you can take the new smallest term.** Say they break a 13. Taking 1
       leaves $8 + 3 + 1$, taking 2 leaves $8 + 3$, and taking 5 leaves 8. Each time, the smallest term is at most twice what
       they took.

    Why does the second fact always hold? Call the new smallest term $s$. The Fibonacci number before $s$ is at least half of
    $s$, so it is enough that they took that many. Suppose that they took fewer. Then no term of the amount taken is a
    neighbour of $s$. Those terms and what is left of the broken term would make a second Zeckendorf form of it, and a number
    has only one.

    Your opponent never finishes a term, so you take the last object.

    Write $z(n)$ for the smallest term of the $n$ objects left, and $m$ for the most that may be taken now. The player
    about to move loses exactly when that term is out of reach:

    $$z(n) > m$$
explain: |
  There is one pile. The first move takes at least one object but not all. Each later move takes from 1 up
  to twice what the opponent just took, and taking the last object wins.

  Write the pile in **Zeckendorf form**: keep taking out the largest of $1, 2, 3, 5, 8, 13, \dots$ that
  fits. Taking the smallest term wins whenever it is allowed. The next term is more than twice as large, so
  the opponent cannot do the same.
facts:
  - id: opening
    front: >-
      In Fibonacci Nim the first move may not take the whole pile, each later move takes at most twice the
      one before, and the last move wins. Which starting piles lose for the first player?
    back: The Fibonacci numbers 2, 3, 5, 8, 13 and so on. Their only Zeckendorf term is the whole pile.
  - id: zeckendorf
    front: What is the Zeckendorf form of a positive whole number, and how do you find it?
    back: >-
      Its one way of being a sum of different Fibonacci numbers ($1, 2, 3, 5, \dots$) with no two
      neighbours. Keep taking the largest that fits, as in $30 = 21 + 8 + 1$.
questions:
  - id: small-pile
    level: 1
    tags: [mental]
    let:
      n: integer(4, 25)
      terms: zeckendorf(n)
      wins(left, most): any(not wins(left - take, 2*take) for take in range(1, min(left, most) + 1))
    ask: >-
      A pile holds <<n>> objects. You move first, and take at least one but not all. After that, each player in turn takes at
      least one, and at most twice as many as the move just before. Whoever takes the last object wins. What is the smallest
      number that you can take now and be sure of winning?
    instruction: Give a whole number, or "impossible" if no move wins against best play.
    hint: Piles of 2, 3, 5 and 8 lose for the first player. Split the pile into numbers from that sequence.
    answer: terms[-1] if len(terms) > 1 else none
    as: integer
    range: [1, n - 1]
    verify: answer == min([take for take in range(1, n) if not wins(n - take, 2*take)], default=none)
    mistakes:
      - value: n - terms[0]
        when: len(terms) > 2
        why: That leaves a Fibonacci number in one move, but taking just the smallest term, <<terms[-1]>>, wins.
      - value: terms[0]
        when: len(terms) > 1
        why: That is the largest Fibonacci term. Your opponent would then take all the rest.
      - value: none
        why: Only the Fibonacci numbers lose for the first player, and <<n>> is not one.
      - value: 1
        when: len(terms) == 1
        why: That leaves <<n - 1>>, and your opponent takes its smallest Fibonacci term, <<zeckendorf(n - 1)[-1]>>.
    solution: |
      Working up from small piles shows that the Fibonacci numbers 2, 3, 5, 8, 13, 21 lose for whoever must start on them and cannot take them whole.
      <% if answer %>
      So split the pile into such terms (1 counts too), largest first: $<<n>> = <<join(terms, " + ")>>$.

      **Take <<answer>>**, the smallest term. Your opponent may take at most <<2*answer>>, so must start on the <<terms[-2]>>
      and cannot finish it. Keep taking the smallest term of whatever is left to you.
      <% if answer > 1 %>
      If you took fewer, you would be the one who starts on a term.
      <% endif %>
      <% else %>
      As <<n>> is one of them, a sure win is **impossible**. Your opponent splits what you leave into Fibonacci numbers, largest first, and can
      always take the smallest.
      <% endif %>

  - id: winning-move
    level: 3
    tags: [paper]
    let:
      last: one_of([0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6])
      n: integer(13, 75)
      most: 2*last if last else n - 1
      terms: zeckendorf(n)
      moves: fibonacci_nim_moves(n, most)
      # The least winning take from k upwards, found by playing the game backwards.
      least(left, k): k if k == left or least(left - k, 1) > 2*k else least(left, k + 1)
      power: 2**(len(binary(n)) - 1)
    balance:
      by: min(answer or 0, 5)
      over: [0, 1, 2, 3, 5]
    ask: |
      Two players take turns to remove objects from one pile. The first move of the game takes at least one
      object but not all of them. Each later move takes at least one, and at most twice as many as the move
      just before. Whoever takes the last object wins.

      <% if last %>
      Your opponent has just taken <<last>>, leaving <<n>>.
      <% else %>
      The pile holds <<n>> objects and you make the first move.
      <% endif %>
      How many can you take now and be sure of winning?
    instruction: Give one whole number that works, or "impossible" if none does.
    hint: Write <<n>> as a sum of Fibonacci numbers, taking the largest that fits each time.
    answer: terms[-1] if terms[-1] <= most else none
    as: integer
    range: [1, max(most, 4)]
    accept: response in moves
    verify: least(n, 1) == answer if answer else least(n, 1) > most
    mistakes:
      - value: n - power or none
        when: n - power <= most
        why: Powers of 2 are the losing piles when a move may take at most as many as the last, not twice as many.
      - value: terms[0]
        when: terms[0] <= most
        why: Take the smallest Fibonacci term, not the largest.
      - value: n - terms[0]
        when: 0 < n - terms[0] <= most and terms[0] <= 2 * (n - terms[0])
        why: That leaves a Fibonacci number, but your opponent may then take all of it.
      - value: terms[-1]
        when: most < terms[-1] < n
        why: That is the smallest Fibonacci term, but you may take at most <<most>>.
      - value: none
        why: The smallest Fibonacci term of <<n>> is <<terms[-1]>>, and you are allowed to take it.
    solution: |
      Working up from small piles shows that the Fibonacci numbers 2, 3, 5, 8, 13, … (each the sum of the two before) lose for whoever
      must start on them and cannot take them whole. So split the pile into such terms, largest first and with 1 allowed, and make your opponent start on each.

      <% if len(terms) > 1 %>
      Here $<<n>> = <<join(terms, " + ")>>$,
      <% else %>
      Here <<n>> is itself a Fibonacci number,
      <% endif %>
      and you may take up to <<most>>.

      <% if moves %>
      **Take <<answer>>**, the smallest term. Your opponent may then take at most <<2*answer>>, short of the
      next term, <<terms[-2]>>. Keep taking the smallest term of whatever is left to you.
      <% if len(moves) > 1 %>
      Taking <<join(moves[1:], last=" or ")>> also wins, as it clears several terms and keeps the next out of reach.
      <% endif %>

      <<timeline(0, n, marks=[0] + accumulate(terms), arrows=[[n, n - answer, text("take ", answer)]], ticks=[])>>
      <% else %>
      The smallest term, <<terms[-1]>>, is out of reach. Whatever you take, your opponent can take the
      smallest term of what is left, so a winning move is **impossible**.
      <% endif %>

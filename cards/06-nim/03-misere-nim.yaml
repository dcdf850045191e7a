id: misere-nim
title: Misère Nim
display: >-
  \begin{gathered} \text{losing} \iff a_1 \oplus \cdots \oplus a_n = \\
  \begin{cases} 0 & \text{if some } a_i > 1 \\ 1 & \text{otherwise} \end{cases} \end{gathered}
prompt: >-
  Nim is played so that whoever takes the last object loses. For which pile sizes $a_1, \dots, a_n$ does the player
  about to move lose?
symbols:
  a:
    latex: a_i
    means: the number of objects in pile $i$
teach:
  let:
    rules: '[range(1, 6)] * 3'
    ending: '[1, 1, 5]'
    kept: nim_moves(ending, true)[0][1]
    start: '[3, 4, 5]'
    cut: xor(start[0], xor(start))
  verify:
    - take_away_moves(ending, rules, true) == [[2, kept]]
    - take_away_moves(start, rules, true) == [[0, cut]]
    - take_away_moves([1, 0, 5], rules, true) == [[2, 0]]
  text: |
    In **misère Nim** the moves are those of Nim, but whoever takes the last object **loses**. The piles hold
    <<join(start, last=" and ")>>, and it is your move. It is tempting to do the opposite of ordinary Nim, but almost nothing changes.
    Call a pile **big** if it holds more than one object, and a **single** if it holds just one. Now work backwards.

    **No big pile.** Every move takes a single, so there is nothing to decide. If the number of singles is odd, the
    player to move takes the last and loses. You want to leave an odd number.

    **One big pile.** The player to move wins, by cutting it to 0 or 1, whichever leaves an odd number of singles. From
    <<ending>>, take <<ending[2] - kept>> and leave 1, 1, 1. In ordinary Nim you would take all <<ending[2]>>.

    **Two or more big piles.** A move changes only one pile, so sooner or later someone faces exactly one big pile, and wins.
    Such a position never has a Nim-sum of 0, because the big pile contains a power of 2 above 1, which no single can pair
    with.
    So if you keep leaving a Nim-sum of 0, you never hand that position over. It must come to you.

    From <<start>>, then, make the ordinary move: cut the <<start[0]>> to <<cut>>, since $<<cut>> \oplus 4 \oplus 5 = 0$. Say your opponent
    takes the whole pile of 4, leaving 1 and 5. Now one pile is big, so switch: take all 5, and leave them the last object.

    An odd number of singles has a Nim-sum of 1. So the player about to move loses when **some pile is big and the Nim-sum is
    0**, or when **no pile is big and the Nim-sum is 1**.
explain: |
  In misère Nim whoever takes the last object **loses**. While some pile holds more than one object, the
  losing positions are those of ordinary Nim. Once no pile does, every move is forced, and the player to
  move loses when the number of piles left is odd.

  So play ordinary Nim until just one pile holds more than one object, then cut that pile to 0 or 1,
  whichever leaves an odd number of single objects.
facts:
  - id: not-the-reverse
    front: In which Nim positions does the winner change if taking the last object loses instead of wins?
    back: Only those where no pile holds more than one object. Everywhere else the same player wins.
  - id: switch
    front: In misère Nim exactly one pile holds more than one object, and it is your move. What do you do?
    back: >-
      Cut it to 0 or 1, whichever leaves an odd number of single objects. From 1, 1, 5, leave 1, 1, 1.
questions:
  - id: one-big-pile
    level: 1
    tags: [mental]
    let:
      ones: integer(1, 6)
      big: integer(3, 10)
    ask: >-
      One pile holds <<big>> objects, and <<"one other pile holds" if ones == 1 else text(ones, " other piles each hold")>> a
      single object. Two players take turns to remove one or
      more objects from one pile, and whoever takes the last object **loses**. It is your move. How many must you take
      from the pile of <<big>> to be sure of winning?
    hint: If only single objects are left, who takes the last one?
    answer: big if ones % 2 == 1 else big - 1
    as: integer
    range: [1, big]
    verify: take_away_moves([big] + [1] * ones, [range(1, big + 1)] + [[1]] * ones, true) == [[0, big - answer]]
    mistakes:
      - value: big - ones % 2
        why: That leaves an even number of single objects, so you take the last. It is the move when the last object wins.
      - value: big - 2
        why: That leaves a pile of 2, so your opponent chooses how many single objects remain.
    solution: >-
      Once only single objects are left, the players take one each in turn. Your opponent takes the last if you leave an odd
      number. There <<"is" if ones == 1 else "are">> <<ones>> already, an <<"odd" if ones % 2 == 1 else "even">> number, so
      <<"empty the large pile" if ones % 2 == 1 else "cut the large pile to 1">>: take **<<answer>>**.

  - id: winning-move
    level: 2
    tags: [paper]
    let:
      many: one_of([0, 1, 1, 1, 1, 1, 2, 2, 2, 3])
      ones: integer([3, 1, 1, 0][many], [7, 4, 2, 1][many])
      sizes: shuffle([1]*ones + [integer(2, 9 if many < 3 else 7) for i in range(many)])
      total: xor(sizes)
      moves: list([i + 1, sizes[i] - left] for i, left in nim_moves(sizes, true))
      normal: list([i + 1, sizes[i] - left] for i, left in nim_moves(sizes))
      largest: index(sizes, max(sizes)) + 1
      searched: >-
        [[i + 1, sizes[i] - left]
        for i, left in take_away_moves(sizes, [range(1, size + 1) for size in sizes], true)]
      after: list(size - moves[0][1] if i == moves[0][0] else size for i, size in enumerate(sizes, 1)) if moves else sizes
    require: len(moves) <= 1
    ask: |
      In a game of misère Nim, piles 1 to <<len(sizes)>> hold <<join(sizes, last=" and ")>> objects, in that
      order. Two players take turns to remove one or more objects from a single pile, and whoever takes the
      last object **loses**.

      <<piles(sizes)>>

      It is your move. Which move, if any, forces a win? A move names the pile and then how many you **take**:
      "9, 2" takes 2 from pile 9.
    instruction: Give one move, or "impossible" if there is none.
    hint: How many piles hold more than one object? The ending matters only when fewer than two do.
    answer: moves[0] if moves else none
    as: list
    verify: moves == searched
    mistakes:
      - value: normal[0] if normal else none
        when: many < 2
        why: That is the answer when the last object wins. Here you must leave an odd number of single objects.
      - value: none
        when: total != 0
        why: Misère play does not reverse the winner while some pile holds more than one object.
      - value: '[largest, max(sizes)]'
        when: many > 1
        why: That leaves a pile of more than one object and a Nim-sum that is not 0, so your opponent wins.
      - value: '[largest, max(sizes) - 1]'
        when: many > 1
        why: It is too early to count single objects. Another pile still holds more than one.
      - value: '[largest, max(sizes) - 2]'
        when: many == 1 and max(sizes) > 2
        why: That lets your opponent choose how many single objects to leave.
      - value: '[index(sizes, 1) + 1, 1]'
        when: ones > 0 and many > 0
        why: That leaves a pile of more than one object and a Nim-sum that is not 0, so your opponent wins.
    solution: |
      <% if many == 0 %>
      Every move takes one of the <<ones>> single objects, so the play is forced. As <<ones>> is odd, you take the last: a
      winning move is **impossible**.
      <% elif many == 1 %>
      Only pile <<largest>> holds more than one object, so you decide how many single objects are left.
      Your opponent takes the last if that number is odd. The other piles hold <<ones>>, so
      **take <<answer[1]>> from pile <<largest>>**, leaving <<plural(sum(after), "single object")>>.

      With the last object winning, you would take <<normal[0][1]>> instead.
      <% else %>
      Whoever first faces just one pile of more than one object wins, by leaving an odd number of single objects. Such a
      position never has a Nim-sum of 0, so it comes to the player who keeps leaving 0, as in ordinary Nim.

      Split the piles into powers of 2 and cancel pairs: the Nim-sum is $<<join(sizes, " ⊕ ")>> = <<total>>$.
      <% if moves %>
      To make it 0, pile <<answer[0]>> must become $<<sizes[answer[0] - 1]>> \oplus <<total>> = <<after[answer[0] - 1]>>$; any other pile would have to grow. So
      **take <<answer[1]>> from pile <<answer[0]>>**.
      <% else %>
      Any move spoils that and your opponent restores it, so a winning move is **impossible**.
      <% endif %>
      <% endif %>

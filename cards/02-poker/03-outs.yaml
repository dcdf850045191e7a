id: outs
title: Hitting an out
prompt: >-
  In poker, $k$ of the $n$ cards that you cannot see would complete your hand, and $t$ of the $n$ will be dealt.
  What is the chance $p$ that at least one of the $k$ comes?
formula: chance = 1 - binomial(unseen - outs, to_come) / binomial(unseen, to_come)
symbols:
  chance:
    latex: p
    means: the chance that at least one out is dealt
  unseen:
    latex: n
    means: the number of cards you have not seen
  outs:
    latex: k
    means: the number of those that make your hand
  to_come:
    latex: t
    means: the number of cards still to be dealt
explain: >-
  Find the chance that every card misses, and take it from 1. In Texas hold'em, 47 cards are unseen with three on the board and 46 with
  four, or 45 and 44 if your opponent's two cards are face up. Hitting is not winning: an out may help your
  opponent more.
teach:
  let:
    outs: 13 - 4
    unseen: 52 - 5
    to_come: 2
    blanks: unseen - outs
    miss: blanks / unseen * (blanks - 1) / (unseen - 1)
  verify:
    - 1 - miss == solve(chance)
    - miss == binomial(blanks, 2) / binomial(unseen, 2)
    - miss == deal_chances(outs, blanks, 2)[0]
  text: |
    Where does a chance of winning come from? You count cards. A deck has 52: thirteen **ranks** (2 to 10, then jack, queen, king and ace, written J, Q, K and A) in each of four
    **suits** (spades ♠, hearts ♡, diamonds ♢ and clubs ♣).

    In **Texas hold'em**, each player gets two private cards. Five shared cards, the **board**, are then dealt face up: three at once (the **flop**),
    a fourth (the **turn**) and a fifth (the **river**), with betting after each stage. Your hand is the best five of your seven cards.

    <<playing_cards({"You": "AhKh", "Board": "2h7hJc"})>>

    Here you have four hearts. A fifth would make a **flush**, five cards of one suit, which usually wins. An unfinished hand like this is a **draw**,
    and a card that completes it is an **out**. The deck has 13 hearts, so you have $13 - 4 = <<outs>>$ outs. What is the chance of **hitting** one by the river?

    You can see 5 cards, so <<unseen>> are unseen. Your opponent holds two of those, but you do not know which, so each of the <<unseen>> is equally likely to come next.
    The turn is an out with chance $<<outs>>/<<unseen>>$.

    Doubling that for two cards would count twice the deals in which both are hearts. Ask instead how you can fail: both cards must miss.
    For the turn, <<blanks>> of the <<unseen>> miss. For the river, <<blanks - 1>> of the remaining <<unseen - 1>> do. Multiply to get the chance of both:

    $$\frac{<<blanks>>}{<<unseen>>} \times \frac{<<blanks - 1>>}{<<unseen - 1>>} \approx <<percent(miss)>>$$

    So you hit the other <<percent(1 - miss)>> of the time.

    You can also count pairs of cards. The number of ways to choose $t$ things from $n$, when their order does not matter, is written $\binom{n}{t}$.
    For one thing it is $n$. For two it is
    $n(n - 1)/2$, halved because each pair can be picked in two orders. The unseen cards make $\binom{<<unseen>>}{2} = <<binomial(unseen, 2)>>$ pairs.
    Of these, $\binom{<<blanks>>}{2} = <<binomial(blanks, 2)>>$ hold no out, which is <<percent(miss)>> again.
    With $k$ outs among $n$ unseen cards, and $t$ cards to come, the chance $p$ of a hit is therefore

    $$p = 1 - \frac{\binom{n - k}{t}}{\binom{n}{t}}.$$

    For a quick estimate, note that one card in <<unseen>> is about 2%. Multiply 2% by the number of outs and by the number of cards to come. Here that gives <<4 * outs>>%.
facts:
  - id: four-and-two
    front: In Texas hold'em, what is the quick estimate of the chance of hitting one of $k$ outs by the river?
    back: >-
      About $4k$ per cent after the flop and $2k$ per cent after the turn. The first runs high with many outs:
      for 15 it gives 60%, and the true chance is 54.1%.
questions:
  - id: last-card
    level: 1
    tags: [mental]
    let:
      outs: integer(2, 15)
      unseen: 46
      to_come: 1
    ask: >-
      In Texas hold'em, played with 52 cards, you can see your own two cards and four on the board. Of the cards you cannot see,
      <<outs>> would complete your hand. What is the chance that the last board card is one of them?
    hint: First count the cards that you cannot see.
    answer: outs / unseen
    as: fraction
    range: [0, 1]
    verify: answer == deal_chances(outs, unseen - outs, to_come)[1]
    mistakes:
      - value: outs / 52
        why: The cards that you can see cannot be dealt again.
      - value: outs / 44
        why: You do not know your opponent's cards, so they count among the unseen ones.
      - value: outs / (unseen - outs)
        why: That is the ratio of hits to misses. Divide by all the unseen cards.
    solution: |
      You can see 6 cards, so $52 - 6 = 46$ are unseen, and each is equally likely to come. Of those, <<outs>> are outs, so the chance is
      <<outs>> in 46, or $<<answer>>$.

  - id: hit-by-the-river
    level: 1
    tags: [paper]
    let:
      outs: integer(2, 21)
      to_come: one_of([1, 2])
      face_up: one_of([false, true])
      unseen: 45 + to_come - (2 if face_up else 0)
      blanks: unseen - outs
    ask: >-
      In Texas hold'em, played with 52 cards, you can see your own two cards<<", your opponent's two" if face_up else "">>
      and the <<"three" if to_come == 2 else "four">> on the board. Of the cards you cannot see, <<outs>> are outs: they
      complete your hand. <<"Two more cards" if to_come == 2 else "One more card">> will be dealt to the board. What is the
      chance that <<"at least one of them" if to_come == 2 else "it">> is an out?
    hint: First count the cards that you cannot see.
    answer: solve(chance)
    as: percent
    range: [0, 1]
    verify:
      - answer == sum(deal_chances(outs, blanks, to_come)[1:])
      - answer == outs / unseen + (blanks / unseen * outs / (unseen - 1) if to_come == 2 else 0)
    mistakes:
      - value: 2 * to_come * outs / 100
        why: Counting <<2 * to_come>>% an out is only an estimate.
      - value: 2 * outs / unseen
        when: to_come == 2
        why: Adding the chances for the two cards counts twice the deals in which both are outs.
      - value: outs / unseen
        when: to_come == 2
        why: That is the chance for the next card alone, and two are to come.
      - value: outs / 52
        when: to_come == 1
        why: The cards that you can see cannot be dealt again.
      - value: outs / blanks
        when: to_come == 1
        why: That is the ratio of hits to misses. Divide by all the unseen cards.
    solution: |
      You can see <<52 - unseen>> cards, so <<unseen>> are unseen, and each is equally likely to come.

      <% if to_come == 2 %>
      You fail only if both cards miss. For the first, <<blanks>> of the <<unseen>> miss. That leaves <<blanks - 1>> misses among <<unseen - 1>> for the second.

      <<tree("", [[text(outs, "/", unseen), "hit"], [text(blanks, "/", unseen), "miss", [[text(outs, "/", unseen - 1), "hit"], [text(blanks - 1, "/", unseen - 1), "miss"]]]], highlight=[[0], [1, 0]])>>

      Take the chance of two misses from 1:

      $$1 - \frac{<<blanks>>}{<<unseen>>} \times \frac{<<blanks - 1>>}{<<unseen - 1>>} = <<answer>>$$
      <% else %>
      Of those, <<outs>> are outs, so the chance is <<outs>> in <<unseen>>, or <<percent(answer, 1)>>.
      <% endif %>

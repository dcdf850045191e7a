id: blockers
title: Combinations and blockers
prompt: >-
  In Texas hold'em, $m$ cards of one rank and $n$ of another are unseen. In how many ways can your opponent hold a pair of the first rank, and in how many
  one card of each?
display: >-
  \begin{aligned} \text{a pair: } & \binom{m}{2} \\ \text{two ranks: } & m \times n \end{aligned}
symbols:
  m:
    latex: m
    means: the unseen cards of one rank
  n:
    latex: n
    means: the unseen cards of the other rank
explain: >-
  A range is a list of classes of hand, such as K-K or A-Q. Weigh each class by its combinations: the ways to deal it from
  the cards you cannot see. Every card in your hand or on the board removes, or blocks, some. If only suited hands count,
  there is one combination for each suit in which both cards are unseen.
teach:
  let:
    hero: '"AsQd"'
    board: '"AhKc9d6s2h"'
    rows: >-
      [["A-A", "lose", 6, binomial(2, 2)], ["K-K", "lose", 6, binomial(3, 2)], ["A-K", "lose", 16, 2 * 3], ["Q-J", "win", 16, 3 * 4]]
    total: sum(row[3] for row in rows)
    wins: rows[3][3]
    combos(row, seen): holdem_combos(row[0][0] + row[0][2], seen)
  verify:
    - all(row[2] == len(combos(row, "")) and row[3] == len(combos(row, hero + board)) for row in rows)
    - all(holdem_equity(hero, combo, board) == int(row[1] == "win") for row in rows for combo in combos(row, hero + board))
    - 16 / sum(row[2] for row in rows) < pot_odds(100, 200) < wins / total
  text: |
    You rarely know your opponent's cards, but you can often narrow them to a list, called a **range**. Suppose that all five board cards have been dealt and you have a pair of aces.

    <<playing_cards({"You": hero, "Board": board})>>

    The pot holds <<money(100)>>, and your opponent then bets <<money(200)>>. You judge that the bet comes from two aces (written A-A), two kings or an ace and a king, which all beat you,
    or from a queen and a jack, a bluff. You beat one of these four hands, so is your chance of winning 1 in 4?

    No, because some of these can be dealt in more ways than others. Each way, such as the queen of clubs with the jack of spades, is a **combination**, and it is the combinations that are equally likely.

    From a full deck, A-K can be any of 4 aces with any of 4 kings: 16 combinations. K-K is any two of the 4 kings: $4 \times 3/2 = 6$, halved because the order does not matter.

    But your opponent cannot hold a card that you can see. Such a card is a **blocker**. Here only 2 aces, 3 kings and 3 queens are unseen, with all 4 jacks. So A-K has $2 \times 3$ combinations,
    and Q-J has $3 \times 4$. Three kings make 3 pairs, and two aces just 1.

    <<table(rows, ["Opponent", "You", "Full deck", "Unseen cards"])>>

    You beat <<wins>> of the <<total>> combinations, so your equity is about <<percent(wins / total, 0)>>. The pot odds ask for <<percent(pot_odds(100, 200))>>, so call. Counting from a full deck
    would give <<percent(16 / sum(row[2] for row in rows), 0)>>, and the wrong decision.

    In general, if $m$ cards of one rank and $n$ of another are unseen, there are $m \times n$ combinations with one of each, and a pair of the first rank has

    $$\binom{m}{2} = \frac{m(m - 1)}{2}.$$

    A hand is **suited** if both its cards are of one suit. It has one combination for each suit in which both cards are unseen, so at most 4.
facts:
  - id: full-deck
    front: In Texas hold'em, with no cards seen, how many combinations make a given pair, and how many two given ranks?
    back: A pair has 6. Two ranks have 16, of which 4 are suited and 12 are not.
questions:
  - id: quick-count
    level: 1
    tags: [mental]
    let:
      names: '{"A": "ace", "K": "king", "Q": "queen", "J": "jack"}'
      ranks: sample("AKQJ", 2)
      first: integer(0, 2)
      second: integer(0, 2)
      paired: one_of([true, false], [1, 2])
      m: 4 - first
      n: 4 - second
      seen: join([ranks[0] + suit for suit in "sh"[:first]] + [ranks[1] + suit for suit in "dc"[:second]], "")
      one: names[ranks[0]]
      other: names[ranks[1]]
      counted(number, name): plural(number, name) if number else "no " + name + "s"
    require: first + second > 0
    ask: >-
      In Texas hold'em, your hand and the board show <<counted(first, one)>> and <<counted(second, other)>> between them. How many different two-card
      combinations give your opponent <% if paired %>two <<one>>s<% else %>one <<one>> and one <<other>><% endif %>? The order of the two cards does not matter.
    hint: A deck has four cards of each rank. How many are left?
    answer: binomial(m, 2) if paired else m * n
    as: integer
    range: [1, 20]
    verify: answer == len(holdem_combos(ranks[0] + ranks[0 if paired else 1], seen))
    mistakes:
      - value: 6 if paired else 16
        when: first > 0 or not paired
        why: That counts from a full deck. Your opponent cannot hold a card that you can see.
      - value: m * (m - 1)
        when: paired
        why: That counts each pair twice, once in each order.
      - value: m + n
        when: not paired
        why: Each card of one rank can go with each of the other, so multiply.
    solution: |
      <% if paired %>
      Of the four <<one>>s, <<m>> are unseen. The first card can be any of those <<m>>, which leaves <<m - 1>> for the second. That counts each pair in both orders, so
      halve it: $<<m>> \times <<m - 1>>/2 = <<answer>>$.
      <% else %>
      A deck has four of each rank, so <<m>> <<one>>s and <<n>> <<other>>s are unseen. Any of the first can go with any of the second: $<<m>> \times <<n>> = <<answer>>$.
      <% endif %>

  - id: count-and-call
    level: 2
    tags: [paper]
    let:
      order: '"AKQJT98765432"'
      # Five ranks for the board, highest first, and three that miss it. You hold the top pair.
      drawn: sample(range(13), 8)
      b: >-
        [order[at] for at in sorted(drawn[:5])]
      off: >-
        [order[at] for at in drawn[5:]]
      s: shuffle("shdc")
      board: b[0] + s[0] + b[1] + s[1] + b[2] + s[2] + b[3] + s[0] + b[4] + s[3]
      hero: b[0] + s[1] + off[0] + s[2]
      both(x, y): x + y if index(order, x) < index(order, y) else y + x
      sets: sorted(sample(range(4), integer(1, 3)))
      two_pair: one_of([b[0] + b[1], b[0] + b[2], b[1] + b[2], b[2] + b[3]])
      strong: >-
        [b[at] + b[at] for at in sets] + [two_pair]
      blocked: both(off[0], off[1])
      free: both(off[1], off[2])
      weak: one_of([[blocked], [free], [blocked + "s"], [blocked, free + "s"], [blocked + "s", free + "s"]])
      seen: hero + board
      left(rank): 4 - count(seen, rank)
      ways(hand): >-
        binomial(left(hand[0]), 2) if hand[0] == hand[1] else
        min(left(hand[0]), left(hand[1])) if len(hand) == 3 else left(hand[0]) * left(hand[1])
      counted(hand): >-
        maths(r"\binom{", left(hand[0]), "}{2} = ", ways(hand)) if hand[0] == hand[1] else
        plural(ways(hand), "suit") if len(hand) == 3 else maths(left(hand[0]), r" \times ", left(hand[1]), " = ", ways(hand))
      unblocked(hands): sum(6 if hand[0] == hand[1] else 4 if len(hand) == 3 else 16 for hand in hands)
      written(hand): join(["10" if rank == "T" else rank for rank in hand[:2]], "-") + (" suited" if len(hand) == 3 else "")
      values: sum(ways(hand) for hand in strong)
      bluffs: sum(ways(hand) for hand in weak)
      share: bluffs / (values + bluffs)
      pot: one_of([60, 120, 180, 240])
      bet: pot * one_of([1/2, 2/3, 3/4, 1, 3/2, 2, 3])
      needed: bet / (pot + 2*bet)
      showdowns: [holdem_equity(hero, combo, board) for hand in strong + weak for combo in holdem_combos(hand, seen)]
      straight(hand): holdem_hand(hand[0] + s[3] + hand[1] + s[3] + board) == "a straight"
    require:
      - share != needed
      - holdem_hand(seen) == "a pair"
      - not any(straight(hand) for hand in weak)
    balance:
      by: share > needed
      over: [true, false]
    ask: |
      In Texas hold'em, all five board cards are out and the pot holds <<money(pot)>>. Your only opponent then bets <<money(bet)>>.

      <<playing_cards({"You": hero, "Board": board})>>

      Your opponent's two cards are <<join([written(hand) for hand in strong], last=" or ")>>, which beat you, or <<join([written(hand) for hand in weak], last=" or ")>>, which you beat.
      <% if any(len(hand) == 3 for hand in weak) %>"Suited" means that both cards are of one suit. Where it is not said, the suits may be the same or different.<% else %>They may be of any suits.<% endif %>
      Your opponent cannot hold a card shown above, and all remaining combinations are equally likely.
    parts:
      - id: combinations
        ask: How many combinations can your opponent hold in all?
        hint: For each rank, count the cards that are neither in your hand nor on the board.
        answer: values + bluffs
        as: integer
        range: [1, 80]
        verify: answer == len(showdowns)
        mistakes:
          - value: unblocked(strong + weak)
            why: That counts from a full deck. The cards in your hand and on the board remove some combinations.
          - value: sum(len(holdem_combos(hand, board)) for hand in strong + weak)
            why: Your own two cards remove combinations too.
        solution: |
          A deck has four cards of each rank. Take away those that you can see. For two different ranks, multiply the numbers left. For a pair, count the ways to
          choose two of those left.<% if any(len(hand) == 3 for hand in weak) %> For a suited hand, count the suits in which both cards are left.<% endif %>

          <<table([[written(hand), "lose" if hand in strong else "win", counted(hand)] for hand in strong + weak], ["Hand", "You", "Ways"])>>

          That is <<values>> against which you lose and <<bluffs>> against which you win, <<answer>> in all.
      - id: equity
        ask: What is your chance of winning if you call?
        answer: bluffs / part("combinations")
        carry: true
        as: fraction
        range: [0, 1]
        verify: answer == mean(showdowns)
        mistakes:
          - value: unblocked(weak) / unblocked(strong + weak)
            why: That counts from a full deck. The cards in your hand and on the board remove some combinations.
          - value: len(weak) / len(strong + weak)
            why: The classes are not equally likely. Weigh each by its combinations.
        solution: The <<values + bluffs>> combinations are equally likely and you beat <<bluffs>> of them, so your chance is $<<answer>>$.
      - id: decision
        ask: To make the most on average, should you call or fold?
        answer: '"call" if part("equity") > needed else "fold"'
        carry: true
        as: choice
        options: ["call", "fold"]
        verify: (answer == "call") == (sum(result * (pot + 2*bet) - bet for result in showdowns) > 0)
        solution: >-
          You pay <<money(bet)>> to play for a final pot of <<money(pot + 2*bet)>>, so you need to win $<<needed>>$ of the time (<<percent(needed)>>). Your chance of
          $<<share>>$ (<<percent(share)>>) is <<"more" if share > needed else "less">> than that, so <<answer>>.

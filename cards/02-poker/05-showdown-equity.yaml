id: showdown-equity
title: Equity with both hands shown
prompt: >-
  In Texas hold'em, both hands are shown. Of the $N$ equally likely ways to complete the board, you win $W$ and tie $T$.
  What is your equity $q$, your average share of the pot?
formula: equity = (wins + ties / 2) / deals
symbols:
  equity:
    latex: q
    means: your average share of the pot
  wins:
    latex: W
    means: the ways to complete the board on which you win
  ties:
    latex: T
    means: the ways on which the pot is split
  deals:
    latex: N
    means: all the ways to complete the board
explain: >-
  In Texas hold'em each player makes the best five-card hand from two private cards and five shared ones. With both
  hands shown, a board of four can be completed in 44 ways and a board of three in $\binom{45}{2} = 990$. A card that
  improves your hand counts only if it does not improve your opponent's more.
teach:
  let:
    rivers: holdem_rivers("AhKh", "JsJd", "2h7hJc3d")
    wins: 9 - 2
    ties: 0
    deals: 52 - 8
    kinds: >-
      [["a straight flush", "five in a row, all of one suit"], ["four of a kind", "four of one rank"],
       ["a full house", "three of one rank, two of another"], ["a flush", "five of one suit"], ["a straight", "five ranks in a row"],
       ["three of a kind", "three of one rank"], ["two pair", "two each of two ranks"], ["a pair", "two of one rank"], ["high card", "none of these"]]
  verify:
    - solve(equity) == holdem_equity("AhKh", "JsJd", "2h7hJc3d")
    - set(rivers["spoiled"]) == ["3h", "Jh"]
    - all(card[1] == "h" for card in rivers["win"])
    - holdem_hand("JsJd2h7hJc3dJh") == "four of a kind" and holdem_hand("JsJd2h7hJc3d3h") == "a full house"
  text: |
    Hitting an out is not the same as winning, because the card goes to your opponent too. To see who wins, you need the order of five-card hands, best first:

    <<table(kinds, ["Hand", "Cards"])>>

    The ace is the highest rank, but may also start the straight A-2-3-4-5. Between hands of one kind, the higher ranks win: a pair of kings beats a pair of nines.
    With two pair, compare the higher pairs first, and with a full house, the three of a kind. A straight or a flush goes by its top card first.
    If the ranks that make the hands are equal, the rest of the five, the **side cards**, decide, highest first. If all five ranks match, the pot is split.

    Suppose that the betting is over, both players show their cards, and one board card is still to come.

    <<playing_cards({"You": "AhKh", "Opponent": "JsJd", "Board": "2h7hJc3d"})>>

    Eight cards are shown, so the last is one of <<deals>>. Work in three steps.

    1. **See who leads.** Your opponent has three jacks, and you have only a high card.
    2. **List the cards that could change that.** An ace or a king gives you a pair, which is not enough. Any of the 9 unseen hearts gives you a flush, which is.
    3. **Check what each does for the other player.** The jack of hearts gives your opponent four jacks. The 3 of hearts pairs the 3 on the board, and gives your opponent a full house. Both beat your flush.

    That leaves <<wins>> winning cards, and none that tie. Your equity is $<<solve(equity)>>$, or about <<percent(solve(equity), 0)>>.

    In general, let there be $N$ equally likely ways to complete the board. On $W$ of them you win the whole pot, and on $T$ you tie and get half.
    Your equity $q$ is your average share:

    $$q = \frac{W + T/2}{N}.$$

    With two cards to come, 45 are unseen, and you count pairs of cards: $N = \binom{45}{2} = <<binomial(45, 2)>>$. Sort the winning pairs into groups that do not overlap,
    such as those that make a flush and those that do not, and count each group.
facts:
  - id: hand-order
    front: What is the order of poker hands, from the best down?
    back: Straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, one pair, high card.
  - id: spoiled-outs
    front: >-
      In Texas hold'em, with one card to come, you need one more heart for a flush against three of a kind made with two
      private cards of one rank. Why do some of the nine remaining hearts lose?
    back: A heart that pairs the board gives your opponent a full house or four of a kind, and both beat a flush.
questions:
  - id: name-the-hand
    level: 1
    tags: [mental]
    let:
      kinds: ["a pair", "two pair", "three of a kind", "a straight", "a flush", "a full house"]
      kind: one_of(kinds)
      # Every straight has a 5 or a 10 in it.
      r: >-
        sample("2346789JQKA", 7) if kind != "a straight" else list("23456789TJQKA"[integer(0, 8):])
      pattern: >-
        {"a pair": [0, 0, 1, 2, 3, 4, 5], "two pair": [0, 0, 1, 1, 2, 3, 4], "three of a kind": [0, 0, 0, 1, 2, 3, 4],
         "a straight": [0, 1, 2, 3, 4, 0, 1], "a flush": [0, 1, 2, 3, 4, 0, 5], "a full house": [0, 0, 0, 1, 1, 2, 3]}[kind]
      s: shuffle("shdc")
      made: >-
        [r[pattern[at]] + s[0 if kind == "a flush" and at < 5 else at % 4] for at in range(7)]
      order: shuffle(range(7))
      cards: >-
        [made[at] for at in order]
      used: '{"a pair": 2, "two pair": 4, "three of a kind": 3}[kind] if kind in kinds[:3] else 5'
      meaning: >-
        {"a pair": "two cards of one rank", "two pair": "two cards each of two ranks", "three of a kind": "three cards of one rank",
         "a straight": "five ranks in a row", "a flush": "five cards of one suit", "a full house": "three cards of one rank and two of another"}[kind]
    balance:
      by: kind
      over: ["a pair", "two pair", "three of a kind", "a straight", "a flush", "a full house"]
    ask: |
      In Texas hold'em, what is the best hand that you can make with five of these seven cards?

      <<playing_cards({"You": cards[:2], "Board": cards[2:]})>>
    hint: Look for repeated ranks, then for five of one suit, then for five ranks in a row.
    answer: kind
    as: choice
    options: kinds
    verify: answer == holdem_hand(join(cards, ""))
    solution: |
      Your own cards and the board count alike. Look for repeated ranks, for five of one suit, and for five ranks in a row.
      The best that you can find is <<meaning>>, which is called <<kind>>.

      <<playing_cards(made[:used])>>

  - id: wins-and-ties
    level: 1
    tags: [mental]
    let:
      wins: integer(2, 14)
      ties: one_of([2, 4, 6])
      deals: 44
    ask: >-
      In Texas hold'em, both hands are shown, and the last board card will be one of 44. You win with <<wins>> of them, split the pot equally with
      <<ties>>, and lose with the rest. What share of the pot do you get on average?
    hint: Two ties bring in as much as one win.
    answer: solve(equity)
    as: fraction
    range: [0, 1]
    verify: answer == mean([1 if card < wins else 1/2 if card < wins + ties else 0 for card in range(44)])
    mistakes:
      - value: (wins + ties) / 44
        why: A tie gives you only half the pot.
      - value: wins / 44
        why: A tie gives you half the pot.
    solution: |
      A tie pays half the pot, so <<ties>> ties count as <<plural(ties / 2, "win")>>. That makes <<wins + ties / 2>> whole pots in 44 deals, so your
      average share, or equity, is $<<answer>>$.

  - id: one-card-to-come
    level: 3
    tags: [paper]
    let:
      kind: one_of(["flush against set", "flush against pair", "straight and flush", "two pair", "same top card"])
      # Seven different ranks, of which the first four make the board. For a straight draw, four in a row are
      # shared between the board and your hand.
      r: >-
        sample("23456789TJQKA", 7) if kind != "straight and flush" else
        with_run(integer(0, 8), shuffle([0, 1, 2, 3]), sample(range(9), 3))
      with_run(low, order, others): >-
        [ranks_from(low)[at] for at in [order[0], order[1], 4 + others[0], 4 + others[1], order[2], order[3], 4 + others[2]]]
      ranks_from(low): '"23456789TJQKA"[low:] + "23456789TJQKA"[:low]'
      s: shuffle("shdc")
      board: r[0] + s[0] + r[1] + s[1] + r[2] + s[0] + r[3] + s[2]
      hero: >-
        {"two pair": r[0] + s[3] + r[1] + s[0], "same top card": r[0] + s[3] + r[4] + s[1]}[kind]
        if kind in ["two pair", "same top card"] else r[4] + s[0] + r[5] + s[0]
      villain: >-
        {"flush against set": r[2] + s[1] + r[2] + s[3], "flush against pair": r[6] + s[1] + r[6] + s[3],
         "straight and flush": r[2] + s[3] + r[2] + s[2], "two pair": r[2] + s[3] + r[3] + s[1],
         "same top card": r[0] + s[2] + r[5] + s[3]}[kind]
      rivers: holdem_rivers(hero, villain, board)
      wins: len(rivers["win"])
      ties: len(rivers["tie"])
      spoiled: len(rivers["spoiled"])
      deals: 44
      listed: >-
        [[result, holdem_hand(hero + board + card), holdem_hand(villain + board + card), card]
         for result in ["win", "tie", "spoiled"] for card in rivers[result]]
      written(card): '("10" if card[0] == "T" else card[0]) + {"s": "♠", "h": "♡", "d": "♢", "c": "♣"}[card[1]]'
    require:
      - holdem_hand(hero + board) != "a straight"
      - 0 < wins + ties <= 20
    balance:
      by: kind
      over: ["flush against set", "flush against pair", "straight and flush", "two pair", "same top card"]
    ask: |
      In Texas hold'em, each player makes the best five-card hand from their own two cards and the board. One more
      board card will be dealt from the rest of the 52, and there is no more betting. From the top, hands rank
      straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card.
      Between hands of one kind, higher ranks win, then higher side cards; suits never break a tie. With two pair, the higher pair
      counts first, and in a full house, the three of a kind. The ace is high, but may also start the straight A-2-3-4-5.

      <<playing_cards({"You": hero, "Opponent": villain, "Board": board})>>

      What is your equity: your chance of winning plus half your chance of a tie?
    hint: List the cards that could change who leads, and check what each does for both players.
    answer: solve(equity)
    as: fraction
    range: [0, 1]
    verify: answer == 1 - holdem_equity(villain, hero, board)
    mistakes:
      - value: (wins + spoiled + ties / 2) / 44
        when: spoiled > 0
        why: Some cards improve your hand but leave your opponent with a better one still.
      - value: (wins + ties / 2) / 46
        why: Your opponent's two cards are shown, so 44 cards are left, not 46.
      - value: (wins + ties) / 44
        when: ties > 0
        why: A tie gives you only half the pot.
      - value: wins / 44
        when: ties > 0
        why: A tie gives you half the pot.
    solution: |
      So far your hand is <<holdem_hand(hero + board)>>, and your opponent's is <<holdem_hand(villain + board)>>. Eight cards are shown,
      so 44 are left. Try each rank as the last card, and any suit that could make a flush, and compare the best five cards of the two players.
      You lose on every card not listed here.

      <% for group in unique([row[:3] for row in listed]) %>
      - <<join([written(row[3]) for row in listed if row[:3] == group], " ")>>: you **<<"lose" if group[0] == "spoiled" else group[0]>>**<% if group[1] != group[2] %>, with <<group[1]>> against <<group[2]>><% elif group[0] == "tie" %>. Both have <<group[1]>>, with the same five ranks<% else %>. Both have <<group[1]>>, and the higher cards decide<% endif %>.
      <% endfor %>

      <% if ties %>
      That is <<plural(wins, "win")>> and <<plural(ties, "tie")>>. A tie counts as half a win, so your equity is

      $$\frac{<<wins>> + <<ties>>/2}{44} = <<answer>>.$$
      <% else %>
      That is <<plural(wins, "win")>> in 44 and no ties, so your equity is $<<answer>>$.
      <% endif %>

  - id: two-cards-to-come
    level: 3
    tags: [paper]
    let:
      suited: one_of([true, false])
      overcards: integer(0, 2)
      yours: one_of(["draw", "pair"])
      # Five ranks, no three of them within one straight, so that the unpaired hand cannot make one.
      middle: integer(7, 9 if overcards else 8)
      top: integer(middle + 5, 14 if overcards else 13)
      fourth: integer(middle + 1, top - 1)
      second: integer(3, max(3, min(middle - 1, fourth - 5)))
      ranks: [integer(2, min(second - 1, middle - 5)), second, middle, fourth, top]
      under: shuffle(ranks[:5 - overcards])
      pair: integer(max(under) + 1, 14 if overcards == 0 else ranks[5 - overcards] - 1)
      hole: sorted(under[3:] + ranks[5 - overcards:], reverse=true)
      flop: under[:3]
      spaced(held): all(high - low >= 5 for low, high in zip(sorted(held), sorted(held)[2:]))
      no_straight(held): spaced(held) and spaced([1 if rank == 14 else rank for rank in held])
      s: shuffle("shdc")
      card(rank, suit): '"23456789TJQKA"[rank - 2] + s[suit]'
      named(rank): '{11: "jack", 12: "queen", 13: "king", 14: "ace"}[rank] if rank > 10 else text(rank)'
      draw: card(hole[0], 0) + card(hole[1], 0 if suited else 1)
      made: card(pair, 1) + card(pair, 2)
      board: card(flop[0], 0) + card(flop[1], 3) + card(flop[2], 0 if suited else 2)
      suit: '{"s": "spade", "h": "heart", "d": "diamond", "c": "club"}[s[0]]'
      # The unseen cards that neither make the flush nor give the pair three of a kind.
      safe: 35 if suited else 43
      by_flush: 990 - binomial(36, 2) - 13 if suited else 0
      by_overcard: binomial(safe, 2) - binomial(safe - 3*overcards, 2)
      by_both: binomial(3 * (2 - overcards), 2)
      draw_wins: by_flush + by_overcard + by_both
      for_you(share): share if yours == "draw" else 1 - share
      wins: 990 * for_you(draw_wins / 990)
      ties: 0
      deals: 990
      outs: 3*overcards + (9 if suited else 0)
    require:
      - overcards == 0 or ranks[5 - overcards] - ranks[4 - overcards] > 1
      - no_straight(ranks)
      - no_straight(flop + [pair])
    balance:
      by: overcards
      over: [0, 1, 2]
    ask: |
      In Texas hold'em, each player makes the best five-card hand from their own two cards and the board. Two more
      board cards will be dealt from the rest of the 52, and there is no more betting. From the top, hands rank
      straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card.
      Between hands of one kind, higher ranks win, then higher side cards; suits never break a tie. With two pair, the higher pair
      counts first, and in a full house, the three of a kind. The ace is high, but may also start the straight A-2-3-4-5.

      <<playing_cards({"You": draw if yours == "draw" else made, "Opponent": made if yours == "draw" else draw, "Board": board})>>

      What is your equity: your chance of winning plus half your chance of a tie?
    hint: Neither a straight nor a tie is possible. Count the pairs of cards with which the unpaired hand wins.
    answer: solve(equity)
    as: fraction
    range: [0, 1]
    verify: answer == for_you(holdem_equity(draw, made, board))
    mistakes:
      - value: for_you(1 - binomial(45 - outs, 2) / 990)
        when: outs > 0
        why: Hitting an out is not the same as winning. The pair can improve too.
      - value: for_you(draw_wins / 1081)
        why: Both hands are shown, so there are 990 ways to finish, not 1,081.
      - value: for_you(outs / 45)
        when: outs > 0
        why: That looks at the next card alone, and two are to come.
      - value: for_you((draw_wins - by_both) / 990)
        when: by_both > 0
        why: A private card below the pair can still win if both new cards help.
    solution: |
      The 45 unseen cards give $\binom{45}{2} = 990$ pairs of cards to finish the board. The ranks are too far apart for a straight, and no tie is possible.
      The two <<named(pair)>>s lead, so count the ways in which <<"your" if yours == "draw" else "your opponent's">> hand overtakes them.
      If a third <<named(pair)>> comes, <<"only a flush" if suited else "nothing">> can do that.

      <% if suited %>
      - **A flush.** Of the unseen cards, 9 are <<suit>>s and 36 are not, so at least one <<suit>> comes in $990 - \binom{36}{2} = 360$ ways. Of these, 13 give the <<named(pair)>>s
        a full house or better: the <<named(pair)>> of <<suit>>s with the last <<named(pair)>> or any of the 9 cards that pair
        the board (10 ways), and the <<named(flop[1])>> of <<suit>>s with the last <<named(pair)>> or another <<named(flop[1])>> (3 ways).
        That leaves <<by_flush>>.
      <% endif %>
      <% if overcards > 0 %>
      - **A higher pair or better.** There are <<safe>> unseen cards that are <% if suited %>neither <<suit>>s nor<% else %>not<% endif %> <<named(pair)>>s, and
        <<3*overcards>> of them are <<join([named(rank) + "s" for rank in hole[:overcards]], " or ")>>. From all the ways to choose two of the <<safe>>, take away those with none of
        the <<3*overcards>>: $\binom{<<safe>>}{2} - \binom{<<safe - 3*overcards>>}{2} = <<by_overcard>>$ ways.
      <% endif %>
      <% if overcards < 2 %>
      - **<<"Three of a kind" if overcards else "Two pair or three of a kind">>.** One more <<join([named(rank) for rank in hole[overcards:]], " or ")>> makes too low a pair, so both cards must come from the <<3 * (2 - overcards)>> remaining
        <<join([named(rank) + "s" for rank in hole[overcards:]], " and ")>>: $\binom{<<3 * (2 - overcards)>>}{2} = <<by_both>>$ ways.
      <% endif %>

      That is <<draw_wins>> in all<% if yours == "pair" %>, so your pair wins the other <<wins>><% endif %>. Your equity is <<wins>> in 990, or $<<answer>>$.

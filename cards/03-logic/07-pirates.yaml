id: pirates
title: The pirates' vote
teach:
  let:
    coins: 100
    shares(crew): pirate_shares(crew, coins)
  verify: '[shares(crew) for crew in range(1, 6)] == [[100], [100, 0], [99, 0, 1], [99, 0, 1, 0], [98, 0, 1, 0, 1]]'
  text: |
    Five pirates, from A, the most senior, down to E, must divide <<coins>> coins. The most senior proposes a division
    into whole coins, and all vote, the proposer too. If at least half vote for it, it stands. Otherwise the proposer is
    thrown overboard, and the next proposes to those left. Each pirate wants first to live, then to get the most coins,
    and then, all else being equal, to see others thrown overboard. Nobody can be held to a promise. All of them reason
    perfectly, and all this is common knowledge. What should A propose?

    A pirate votes by comparing the offer with what happens if it fails. That is the same puzzle with one pirate fewer. So start
    at the end, where the answer is plain, and work back. This is called **backward induction**.

    - **E alone** keeps all <<coins>>.
    - **D and E.** D's own vote is half of the votes, so D keeps all <<shares(2)[0]>>, and E gets nothing.
    - **C, D and E.** C needs one more vote. E gets nothing if C goes overboard, so one coin buys E. Offered nothing, E would vote
      against, just to see C thrown over. C keeps <<shares(3)[0]>>.
    - **B to E.** B also needs one more vote. If B goes, D gets nothing, so one coin buys D. B keeps <<shares(4)[0]>>.
    - **All five.** A needs two more votes. If A goes, C and E get nothing, so one coin each buys them.

    <<grid([[none] * (5 - crew) + shares(crew) for crew in range(1, 6)], row_heads=range(1, 6), column_heads=list("ABCDE"), corner="crew", highlight=[[4, 0]])>>

    So A keeps <<shares(5)[0]>> coins, and gives one each to C and E.

    Each row comes from the one above by the same rule. A vote costs one coin more than that pirate gets in the row above. The
    proposer buys the cheapest votes, only as many as are needed, and keeps the rest.

    Read the voting rule with care. If a proposal needs *more* than half, D cannot win with two left. E votes against
    even an offer of all the coins, since E gets them anyway and sees D thrown overboard. D will then vote for C's
    proposal even for no coins, to stay alive, and the later rows change with it.
explain: |
  Solve the smallest crew first, and add one pirate at a time. Each voter compares an offer with what they would
  get if the proposer were thrown overboard, so the proposer buys just enough of the cheapest votes. The answer
  depends on whether a tied vote passes, and on how a pirate votes when the coins are equal.
facts:
  - id: price-of-a-vote
    front: In the pirates' puzzle, a pirate who gains nothing from a proposal votes against it. What does a vote cost?
    back: One coin more than that pirate would get if the proposal failed, or nothing if that pirate would then be thrown overboard.
questions:
  - id: buy-the-votes
    level: 1
    tags: [mental]
    let:
      n: integer(4, 7)
      coins: one_of([20, 50, 100])
      tie_passes: one_of([true, false])
      otherwise: pirate_shares(n - 1, coins, tie_passes)
      votes: (n - 1) // 2 if tie_passes else n // 2
      cheapest: sorted(otherwise)[:votes]
    ask: >-
      You are one of <<n>> pirates, and propose how to divide <<coins>> whole coins. You need <<plural(votes, "vote")>> besides
      your own. If you fail, you go overboard and the others get <<join(otherwise, last=" and ")>> coins. A pirate votes for you
      only if you offer more than that. What is the most that you can keep?
    hint: Whose votes are cheapest, and what does each cost?
    answer: coins - sum(cheapest) - votes
    as: integer
    range: [0, coins]
    verify: answer == pirate_shares(n, coins, tie_passes)[0]
    mistakes:
      - value: coins - sum(cheapest)
        why: Matching what a pirate would get anyway does not win the vote. It takes one coin more.
      - value: answer - sorted(otherwise)[votes] - 1
        when: votes < n - 2
        why: That buys one vote more than you need.
      - value: coins // n
        why: You need not be fair, only buy enough votes.
    solution: >-
      A vote costs one coin more than that pirate gets if you fail. So buy the <<"pirate" if votes == 1 else text(votes, " pirates")>>
      who would get least. In place of their <<join(cheapest, last=" and ")>>, offer <<join([x + 1 for x in cheapest], last=" and ")>>, give the rest
      nothing, and keep $<<coins>> - <<coins - answer>> = <<answer>>$.
  - id: proposer-share
    level: 2
    tags: [interview, paper]
    let:
      n: integer(4, 8)
      coins: integer(20, 200, step=10)
      tie_passes: one_of([true, false])
      shares(crew): pirate_shares(crew, coins, tie_passes)
      needed: (n + 1) // 2 if tie_passes else n // 2 + 1
      names: list("ABCDEFGH"[:n])
      bought: '[i for i in range(1, n) if shares(n)[i] > 0]'
    ask: |
      A crew of <<n>> pirates, ranked by seniority, must divide <<coins>> coins. The most senior proposes a division into
      whole coins, and all vote, the proposer included. It passes if
      **<<"at least half" if tie_passes else "more than half">>** vote for it. Otherwise the proposer is thrown overboard,
      and the next most senior proposes to those left.

      Each pirate wants first to survive, then to get the most coins, and then, all else being equal, to see others
      thrown overboard. Between equally cheap votes, a proposer buys the more senior pirate's. Nobody can be held to a
      promise. All of them reason perfectly, and all this is common knowledge. How many coins does the most senior
      pirate keep?
    hint: Start with one pirate, then two, and work up.
    answer: shares(n)[0]
    as: integer
    range: [0, coins]
    verify: answer == coins - ((n - 1) // 2 if tie_passes else 2 if n == 4 else n // 2 + 1)
    mistakes:
      - value: coins // n
        why: The proposer need not be fair, only buy enough votes.
      - value: pirate_shares(n, coins, not tie_passes)[0]
        why: That is the share when a tied vote <<"fails" if tie_passes else "passes">>.
      - value: coins
        why: A pirate who is offered no gain votes against, so these votes cannot be had for nothing.
      - value: coins - (n - 1)
        why: The proposer need not pay everyone, only enough pirates to pass the vote.
    solution: |
      A pirate compares an offer with what they get if the proposer goes overboard, which is the same puzzle with one pirate fewer. So
      call the pirates A (most senior) to <<names[-1]>>, and start with <<names[-1]>> alone. Each row gives the shares for one size of crew. A vote
      costs one coin more than that pirate gets in the row above, and the proposer buys only the cheapest votes that are
      needed<% if not tie_passes %>. With two left, the proposer goes overboard (×) whatever the offer, and so votes for the next
      row's proposal for nothing<% endif %>.

      <<grid([[none] * (n - crew) + ["×" if x == none else x for x in shares(crew)] for crew in range(1, n + 1)], row_heads=range(1, n + 1), column_heads=names, corner="crew", highlight=[[n - 1, 0]])>>

      A needs <<needed>> votes, A's own included, so buys <<join([names[i] for i in bought], last=" and ")>> for
      <<plural(coins - answer, "coin")>> and keeps <<answer>>.

id: auctions
title: First-price and second-price auctions
formula:
  - bid = v * (n - 1) / n
  - revenue = M * (n - 1) / (n + 1)
symbols:
  bid: {latex: b, means: the equilibrium bid in a first-price auction}
  revenue: {latex: R, means: the seller's expected revenue in either auction}
  v: {latex: v, means: what the item is worth to the bidder}
  n: {latex: n, means: the number of bidders}
  M: {latex: M, means: the highest possible value}
explain: |
  The $n \ge 2$ bidders are risk-neutral, each knows only their own value, the values are independent and uniform from
  0 to $M$, and there is no reserve price. If the winner pays their own sealed bid, everyone bids below their value in the
  symmetric equilibrium. If the winner pays the second-highest bid, bidding your value is weakly dominant. Either way
  the seller expects the mean of the second-highest value.
facts:
  - id: bid-your-value
    front: Why bid your own private value in a sealed-bid second-price auction?
    back: Your bid decides whether you win, not what you pay. Bidding your value wins exactly when the price is below it.
  - id: order-statistics
    front: What is the mean of the $k$th highest of $n$ independent values, each uniform from 0 to $M$?
    back: $M(n+1-k)/(n+1)$. On average the values cut the range into $n+1$ equal gaps.
questions:
  - id: bid-and-revenue
    level: 2
    let:
      n: integer(2, 9)
      M: one_of([60, 100, 120, 200, 240, 300, 600])
      v: integer(M / 5, M - 1, step=M / 20)
      first_price: one_of([true, true, false])
      shaded: v * (n - 1) / n
      # The mean of a payoff in the best rival value, counted only when that value is at most x.
      beating(x, payoff): ranked_uniform_mean(payoff, M, n - 1, up_to=x)
      # Expected gain from bidding x when the others follow the equilibrium.
      gain(x): >-
        (v - x) * min(1, x / M * n / (n - 1))**(n - 1) if first_price
        else (v - x * (n - 1) / n) * (x / M)**(n - 1)
    ask: >-
      You are one of <<n>> risk-neutral bidders in a sealed-bid auction with no reserve price. The highest bidder wins and
      pays **<<"their own bid" if first_price else "the second-highest bid">>**. The bidders' values for the item are independent
      and uniform from <<money(0)>> to <<money(M)>>, and each knows only their own. Everyone follows the symmetric equilibrium.
    parts:
      - id: bid
        ask: The item is worth <<money(v)>> to you. What do you bid?
        hint: Does your bid affect what you pay when you win?
        answer: shaded if first_price else v
        as: money
        range: [0, M]
        verify:
          # A first-price bid is the mean best rival value given a win. A second-price bid beats its neighbours.
          - >-
            answer == beating(v, [0, 1]) / beating(v, [1]) if first_price
            else all(beating(answer, [v, -1]) > beating(answer + step, [v, -1]) for step in [-0.01, 0.01])
          - all(gain(answer) > gain(answer + step) for step in [-1, -0.01, 0.01, 1])
        mistakes:
          - value: v
            when: first_price
            why: If you pay your own bid, bidding your value gains nothing even when you win.
          - value: v / 2
            why: Half your value is the bid only in a first-price auction with two bidders.
          - value: shaded
            when: not first_price
            why: That is the first-price bid. Here a lower bid does not lower the price; it only loses some profitable wins.
          - value: v * n / (n + 1)
            when: first_price
            why: The <<n>> bidders include you, so you have only <<plural(n - 1, "rival")>>.
        solution: |
          <% if first_price %>
          If the others bid a fixed share of their values, your chance of winning with a bid $b$ is proportional to
          $b<% if n > 2 %>^{<<n - 1>>}<% endif %>$. So maximise $(<<v>> - b)\,b<% if n > 2 %>^{<<n - 1>>}<% endif %>$. Its derivative is zero at

          $$b = <<(n - 1) / n>> \cdot <<v>>,$$

          which is <<money(answer, 2)>> to the nearest cent.
          <% else %>
          Your bid decides only whether you win. You want to win exactly when the best rival bid is below <<money(v)>>, so bid <<money(v)>>.
          <% endif %>
      - id: revenue
        ask: What revenue does the seller expect, knowing nobody's value (not even yours)?
        hint: On average, <<n>> uniform values cut the range into <<n + 1>> equal gaps.
        answer: M * (n - 1) / (n + 1)
        as: money
        range: [0, M]
        verify:
          - answer == (ranked_uniform_mean([0, shaded / v], M, n) if first_price else ranked_uniform_mean([0, 1], M, n, rank=2))
          # The integral of the chance that at least two values exceed t, term by term.
          - answer == M * sum(binomial(n, j) * factorial(j) * factorial(n - j) / factorial(n + 1) for j in range(2, n + 1))
        mistakes:
          - value: M * n / (n + 1)
            why: That is the mean of the highest value, and the winner pays less than their value.
          - value: M / 2
            why: That is the mean of one bidder's value, not of the price.
          - value: M * (n - 1) / n
            why: That is the first-price bid of someone with the highest possible value.
        solution: |
          On average the <<n>> values cut the range into <<n + 1>> equal gaps.

          <<timeline(0, M, marks={M * i / (n + 1): "1st" if i == n else "2nd" if i == n - 1 else "" for i in range(1, n + 1)}, ticks=[0, M], x_label="mean values")>>

          <% if first_price %>
          The highest value averages $<<n / (n + 1)>> \cdot <<M>>$, and its holder bids <<(n - 1) / n>> of it.
          <% else %>
          Everyone bids their value, so the price is the second-highest value.
          <% endif %>
          The seller expects $<<(n - 1) / (n + 1)>> \cdot <<M>>$, which is <<money(answer, 2)>> to the nearest cent.

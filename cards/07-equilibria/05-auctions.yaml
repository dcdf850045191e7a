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
prompt: >-
  In a sealed-bid auction, $n$ bidders have independent values, uniform from 0 to $M$, and the winner pays their own bid. In equilibrium, what do you bid with value $v$, and what does the seller expect?
teach:
  let:
    v: 60
    n: 2
    M: 100
    gain(x): (v - x) * x / 50
  verify:
    - solve(bid) == max([gain(x), x] for x in range(51))[1] == 30
    - solve(revenue) == ranked_uniform_mean([0, 1], M, n, rank=2) == ranked_uniform_mean([0, 1/2], M, n)
    - solve(bid, n=4) == max([(v - x) * x**3, x] for x in range(61))[1]
  text: |
    You and one rival each hand in a **sealed bid** for a painting, unseen by the other, and the higher bid wins. Your **value**, the most that you would pay, is <<money(v)>>. Your rival's is **uniform** from <<money(0)>> to <<money(M)>>: equally likely to be anywhere
    in that range. They think the same of yours, and the values are **independent**: one tells nothing about the other.
    If you win, your profit is your value less the price. What should you bid?

    In a **second-price** auction, the winner pays the next-highest bid. Your bid then decides whether you win, but not the price. Bidding above 60 adds only wins at a loss, and bidding below it only throws away wins at a profit. So bid your value.
    That is **weakly dominant**: never worse than another bid, and sometimes better.

    In a **first-price** auction, the winner pays their own bid, so bidding 60 gains nothing. A lower bid earns more, but wins less often. Suppose that your rival bids some fixed share of their value. Their bid is then uniform too, so your chance of winning with a bid $b$ is
    proportional to $b$, until you are sure to win. Your expected profit is the profit on a win times that chance, so it
    is proportional to $(60 - b) \times b$. This equals $<<(v / 2)**2>> - (b - <<v / 2>>)^2$, which is largest when the
    square is 0. So bid <<money(solve(bid))>>.

    Half your value is thus the best reply to a rival who bids half of theirs. An equilibrium like this, in which all follow one rule, is called **symmetric**.

    With $n$ bidders and a value $v$, you must beat $n - 1$ rivals. Their values are independent, so the chances of
    beating each multiply, and your chance of winning is proportional to $b^{n-1}$. Raising $b$ by 1% raises each of
    those $n - 1$ factors by 1%, and so their product by about $(n - 1)$%. It also takes $b/100$ from your profit of
    $v - b$, which is $b/(v - b)$ per cent of it. At the best bid the two percentages are equal, for otherwise a higher
    or a lower bid would do better. So $b = (n - 1)(v - b)$, or

    $$b = \frac{n - 1}{n}\,v.$$

    What does the seller get? Let values run from 0 to $M$. On average, $n$ of them cut that range into $n + 1$ equal
    gaps. To see why, drop $n + 1$ points at random on a circle of length $M$, where no gap is special. Cut it open at
    the first point, and the other $n$ are the values. So the highest value averages $n$ gaps, and the second-highest
    $n - 1$.

    A second-price auction collects the second-highest value. A first-price auction collects $(n - 1)/n$ of the highest, which is also $n - 1$ gaps. Either way, the expected **revenue** is

    $$R = \frac{n - 1}{n + 1}\,M,$$

    or <<money(solve(revenue), 2)>> for our painting.
explain: |
  The $n \ge 2$ bidders are risk-neutral, each knows only their own value, the values are independent and uniform from
  0 to $M$, and there is no minimum price. If the winner pays their own sealed bid, everyone bids below their value in the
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
  - id: first-price-bid
    level: 1
    tags: [mental]
    let:
      n: integer(2, 5)
      v: n * integer(10, 190 // n, step=10)
    ask: >-
      You and <<plural(n - 1, "rival")>> make sealed bids, and the highest bidder wins and pays their own bid. Each knows only their own value for the item. The values are independent and uniform from <<money(0)>> to <<money(200)>>, and yours
      is <<money(v)>>. In the equilibrium in which all follow the same rule and maximise expected profit, what do you bid?
    hint: A lower bid earns more if it wins, but must still beat every rival.
    answer: solve(bid)
    as: money
    places: 0
    range: [0, 200]
    verify: answer == max([(v - x) * x**(n - 1), x] for x in range(v + 1))[1]
    mistakes:
      - value: v
        why: If you pay your own bid, bidding your value gains nothing even when you win.
      - value: v / n
        when: n > 2
        why: That is how far below your value to bid. More rivals push your bid up.
      - value: v * (n - 2) / (n - 1)
        when: n > 2 and is_integer(v / (n - 1))
        why: There are <<n>> bidders, counting you.
    solution: >-
      If each rival bids a fixed share of their value, your chance of beating any one is proportional to your bid $b$. So raising $b$ by 1% raises your chance of winning by about <<n - 1>>%. It also cuts your profit, $<<v>> - b$, by
      $b/(<<v>> - b)$ per cent. At the best bid these balance: $b/(<<v>> - b) = <<n - 1>>$, so bid <<money(answer)>>.
  - id: bid-and-revenue
    level: 2
    tags: [paper]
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
    require: not first_price or not is_integer(100 * shaded + 1/2)  # half a cent could be rounded either way
    ask: >-
      You are one of <<n>> bidders in a sealed-bid auction with no minimum price. The highest bidder wins and
      pays **<<"their own bid" if first_price else "the second-highest bid">>**. The bidders' values for the item are independent
      and uniform from <<money(0)>> to <<money(M)>>, and each knows only their own. All maximise expected profit, and play the equilibrium in which everyone follows the same rule.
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
          Suppose that each rival bids a fixed share of their value. Your chance of beating any one of them is then proportional to your bid $b$. With <<plural(n - 1, "rival")>>, raising $b$ by 1% raises your chance of winning by
          about <<n - 1>>%. It also cuts your profit, $<<v>> - b$, by $b/(<<v>> - b)$ per cent. At the best bid these balance:

          $$\frac{b}{<<v>> - b} = <<n - 1>>, \quad b = <<(n - 1) / n>> \cdot <<v>>.$$

          That is <<money(answer, 2)>> to the nearest cent. It is a fixed share of your value, as supposed of the others, so this is an equilibrium.
          <% else %>
          Your bid decides only whether you win, since the price is the best rival bid. You want to win exactly when the best rival bid is below <<money(v)>>, so bid <<money(v)>>.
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
          The <<n>> values cut the range into <<n + 1>> gaps. No gap is special, so on average they are equal.

          <<timeline(0, M, marks={M * i / (n + 1): "1st" if i == n else "2nd" if i == n - 1 else "" for i in range(1, n + 1)}, ticks=[0, M], x_label="mean values")>>

          <% if first_price %>
          The highest value averages $<<n / (n + 1)>> \cdot <<M>>$, and its holder bids <<(n - 1) / n>> of it.
          <% else %>
          Everyone bids their value, so the price is the second-highest value, which is <<n - 1>> of those gaps above 0.
          <% endif %>
          The seller expects $<<(n - 1) / (n + 1)>> \cdot <<M>>$, which is <<money(answer, 2)>> to the nearest cent.

id: red-and-black
title: The value of a deck where red wins 1, black loses 1 and you may stop
prompt: You turn over a shuffled deck of $r$ red and $b$ black cards, winning 1 for each red and losing 1 for each black, and may stop at any time. How does its value follow from the values of smaller decks?
display: >-
  \begin{aligned} V_{r,b} = \max\Big(0,\ & \frac{r}{r + b}\,(V_{r-1,b} + 1) \\ & + \frac{b}{r + b}\,(V_{r,b-1} - 1)\Big) \end{aligned}
symbols:
  value:
    latex: V_{r,b}
    means: the expected gain from here on, leaving out what you have won so far
  red:
    latex: r
    means: the red cards still face down
  black:
    latex: b
    means: the black cards still face down
teach:
  let:
    going_on(r, b): (r * (V(r - 1, b) + 1) + b * (V(r, b - 1) - 1)) / (r + b)
    V(r, b): 0 if r == 0 else r if b == 0 else max(0, going_on(r, b))
  verify:
    - all([V(r, b) == red_black_value(r, b) for r in range(3) for b in range(3)])
    # The plan as the text states it, played on every order of the deck.
    - V(2, 2) == mean([1 if 1 in accumulate(order) else 0 for order in permutations([1, 1, -1, -1])])
  text: |
    A shuffled deck holds two red and two black cards. You turn them over one at a time, winning \$1 for each red and losing \$1 for
    each black, and you may stop whenever you like. What is the game worth?

    Playing to the end gives exactly 0, so you need never lose, and sometimes you can stop while ahead. To value that choice, note that
    money already won or lost is yours whatever you do next. The state is just the cards that remain. Write $V_{r,b}$ for the expected
    further gain with $r$ red and $b$ black cards left. Stopping gains 0 more. Work backwards from the smallest decks.

    **One colour.** With only reds left, take them all, so $V_{r,0} = r$. With only blacks left, stop, so $V_{0,b} = 0$.

    **One red, one black.** Half the time you turn the red, win 1 and stop. Otherwise you lose 1, and win it back with the red. So
    $V_{1,1} = <<V(1, 1)>>$.

    **Two red, one black.** With chance $2/3$ you win 1 and are left with one of each. With chance $1/3$ you lose 1 and are left with two reds.
    Each bracket holds the value of the deck that is left, plus or minus the dollar:
    $$V_{2,1} = \frac{2}{3}\left(<<V(1, 1)>> + 1\right) + \frac{1}{3}(<<V(2, 0)>> - 1) = <<V(2, 1)>>$$

    **One red, two black.** In the same way, the continuation value is
    $$\frac{1}{3}(<<V(0, 2)>> + 1) + \frac{2}{3}\left(<<V(1, 1)>> - 1\right) = <<going_on(1, 2)>>.$$
    That is no better than stopping, so $V_{1,2} = <<V(1, 2)>>$.

    **Two of each.** The first card leaves one of those last two decks:
    $$V_{2,2} = \frac{1}{2}(<<V(1, 2)>> + 1) + \frac{1}{2}\left(<<V(2, 1)>> - 1\right) = <<V(2, 2)>>$$

    So the game is worth about <<money(V(2, 2))>>. For this deck, a best plan is to stop as soon as you are \$1 ahead, and otherwise play to the end.
    A table keeps the work tidy, since each cell needs only the one above it and the one to its left:

    <<grid([[V(r, b) for b in range(3)] for r in range(3)], row_heads=[text(r, " red") for r in range(3)], column_heads=range(3),
      corner="black:", highlight=[[2, 2]])>>

    In any deck, the next card is red with chance $r/(r + b)$ and black with chance $b/(r + b)$. You take the larger of 0 and the
    continuation value, which is the Bellman equation again:
    $$\begin{aligned} V_{r,b} = \max\Big(0,\ & \frac{r}{r + b}\,(V_{r-1,b} + 1) \\ & + \frac{b}{r + b}\,(V_{r,b-1} - 1)\Big) \end{aligned}$$
explain: >-
  The deck is shuffled and cards are not put back, so the state is the number of each colour left. With no
  black left, take every red: $V_{r,0} = r$. With no red left, stop: $V_{0,b} = 0$. Other games on such a deck
  are solved on the same table of states.
facts:
  - id: even-deck
    front: A shuffled deck has equally many red (+1) and black (−1) cards, and you may stop at will. Why is it worth more than 0?
    back: Playing to the end always gives exactly 0, so you never have to lose, and you can stop when you are ahead.
  - id: waiting-for-red
    front: You watch a shuffled deck being turned over and must at some point bet that the next card is red. How much does good timing help?
    back: >-
      Not at all. The next card is always as likely to be red as the bottom card, so every rule wins with the
      deck's starting share of red.
questions:
  - id: two-cards
    level: 1
    tags: [mental]
    let:
      win: integer(10, 100, step=10)
      loss: integer(10, 2 * win - 10, step=10)
      orders: "[[win, -loss], [-loss, win]]"
    require: loss <= 100
    ask: |
      One red and one black card lie face down in random order. You turn them over one at a time, winning <<money(win)>> for the red and losing
      <<money(loss)>> for the black. You may stop at any time, even before the first card. With best play, what is your expected gain in dollars?
    hint: Once you have seen the first card, you know the second.
    answer: win - loss / 2
    as: fraction
    range: [0, win]
    # Every plan that starts: how many cards to turn if the red comes first, and how many if the black does.
    verify: answer == max([0] + [(sum(orders[0][:i]) + sum(orders[1][:j])) / 2 for i in [1, 2] for j in [1, 2]])
    mistakes:
      - value: max(win - loss, 0)
        why: That turns both cards or neither. If the red comes first, you can stop.
      - value: (win - loss) / 2
        why: That always stops after one card. If the black comes first, the red is sure to follow.
      - value: win / 2
        when: win != loss
        why: If the black comes first, you finish on <<money(win - loss)>>, not on 0.
    solution: |
      Suppose that you turn the first card. If it is red, only the black is left, so stop with <<money(win)>>. If it is black, only the red is left,
      so turn that too and finish on $<<win>> - <<loss>> = <<win - loss>>$. The two cases are equally likely:
      $$\frac{1}{2} \times <<win>> + \frac{1}{2} \times <<win - loss>> = <<answer>>$$
      That beats the 0 that you get by not playing.

  - id: stop-at-will
    level: 3
    tags: [interview, paper]
    let:
      red: integer(1, 5)
      black: integer(1, 5)
      banked: integer(-2, 3)
      going_on(r, b): (r * (V(r - 1, b) + 1) + b * (V(r, b - 1) - 1)) / (r + b)
      V(r, b): 0 if r == 0 else r if b == 0 else max(0, going_on(r, b))
      # The final result, added up over every order of the cards left.
      over_orders(r, b): >-
        max((red - r - black + b) * binomial(r + b, r),
            over_orders(r - 1, b) + (over_orders(r, b - 1) if b > 0 else 0))
        if r > 0 else red - black + b
      first_lead(r, b): >-
        1 if red - r > black - b else red - black if r + b == 0
        else ((r * first_lead(r - 1, b) if r > 0 else 0) + (b * first_lead(r, b - 1) if b > 0 else 0)) / (r + b)
      # A large deck takes too long from scratch, so the question gives the decks that are two cards smaller.
      is_large: red * black > 6
      given_decks: "[[red - 2, black], [red - 1, black - 1], [red, black - 2]]"
      worked_decks: >-
        ([[red - 1, black], [red, black - 1]] if is_large else []) + [[red, black]]
    require: [3 <= red * black <= 16, black <= red + 2]
    ask: |
      A shuffled face-down deck holds <<plural(red, "red card")>> and <<plural(black, "black card")>>. You turn cards over one at a time, without
      putting them back, winning \$1 for each red and losing \$1 for each black. You may stop at any time, even before the first card.
      <% if banked == 0 %>
      With best play, what is your expected gain in dollars?
      <% else %>
      You are already <<money(abs(banked))>> <<"up" if banked > 0 else "down">> from earlier play. With best play, what is your expected
      final gain in dollars, counting that <<money(abs(banked))>>? A loss is a negative gain.
      <% endif %>
      <% if is_large %>

      You may use these results for smaller decks, each played as well as possible from a gain of 0.

      <<table([[r, b, V(r, b)] for r, b in given_decks], ["Red", "Black", "Expected gain"])>>
      <% endif %>
    hint: Turning a card leaves one of two smaller decks. Value those first.
    answer: banked + V(red, black)
    as: fraction
    range: [banked - 1, banked + red]
    verify:
      - answer == banked + red_black_value(red, black)
      - answer == banked + over_orders(red, black) / binomial(red + black, red)
    mistakes:
      - value: banked + max(red - black, 0)
        why: That takes all the cards or none. Stopping part-way, once you have seen some, is worth more.
      - value: banked + first_lead(red, black)
        why: That stops the first time this deck puts you ahead, and otherwise plays it out. Stop only where the cards left are worth nothing.
      - value: V(red, black)
        why: That leaves out the <<money(abs(banked))>> from earlier play.
      - value: banked + going_on(red, black)
        when: going_on(red, black) < 0
        why: You need not turn over even one card.
    solution: |
      Only the cards left matter for your decision. Let $V_{r,b}$ be the expected further gain with $r$ red and $b$ black cards left.
      Turning a card wins 1 and leaves one red fewer, or loses 1 and leaves one black fewer. The continuation value weights these two by their
      chances. If it is 0 or less you stop, and $V_{r,b} = 0$.

      <% if is_large %>
      Work up from the decks that you were given.
      <% else %>
      With only reds left you take them all, and with only blacks you stop. Fill in the rest from the top left: each cell uses the one above it
      and the one to its left.

      <<grid([[V(r, b) for b in range(black + 1)] for r in range(red + 1)],
        row_heads=[text(r, " red") for r in range(red + 1)], column_heads=range(black + 1), corner="black:",
        highlight=[[r, b] for r in range(red + 1) for b in range(black + 1) if V(r, b) == 0], caption="Stop in the shaded cells")>>
      <% endif %>
      <% for r, b in worked_decks %>

      With <<r>> red and <<b>> black, the continuation value is
      $$<<r / (r + b)>>\left(<<V(r - 1, b)>> + 1\right) + <<b / (r + b)>>\left(<<V(r, b - 1)>> - 1\right) = <<going_on(r, b)>>.$$
      <% if V(r, b) == 0 %>
      That is no gain, so you stop, and $V_{<<r>>,<<b>>} = 0$.
      <% endif %>
      <% endfor %>
      <% if banked != 0 %>

      Counting the <<money(abs(banked))>> that you are already <<"up" if banked > 0 else "down">>, your expected final gain is <<answer>>.
      <% endif %>

  - id: next-red
    level: 2
    tags: [mental]
    let:
      red: integer(2, 11)
      black: integer(2, 11)
      size: red + black
    ask: |
      A shuffled face-down deck holds <<red>> red and <<black>> black cards. They are turned over one at a time and not put back.
      Exactly once, just before a card of your choosing is turned over, you must bet that it will be red; if you wait until the last card,
      you must bet on that one. With the best timing, what is the probability that you win?
    hint: Would it matter if your bet were settled by the bottom card instead?
    answer: red / size
    as: fraction
    range: [0, 1]
    verify: answer == next_red_probability(red, black)
    mistakes:
      - value: 1/2
        why: The two colours are not equally common in this deck.
      - value: red / (size - 1)
        why: That is your chance after a black card has gone, but a red one may go instead. On average, waiting gains nothing.
      - value: red / (black + 1)
        when: red <= black
        why: That is the chance that red is at some point the majority of the cards left, not the chance that the bet wins.
      - value: black / size
        why: That is the chance of a black card.
    solution: |
      Betting at once wins with probability <<answer>>. Try waiting for one card. A red one lowers your chance and a black one raises it,
      and on average the two cancel:
      $$\frac{<<red>>}{<<size>>} \times \frac{<<red - 1>>}{<<size - 1>>} + \frac{<<black>>}{<<size>>} \times \frac{<<red>>}{<<size - 1>>} = <<answer>>$$

      No cleverer plan helps either. Whenever you bet, the cards still face down are in random order, so the next card is exactly as likely to be red as
      the bottom card. Your chance would be the same if the bottom card settled the bet. But timing cannot change that card, and it is
      red with probability <<answer>>.

  - id: guess-colour
    level: 2
    tags: [paper]
    let:
      red: integer(1, 6)
      black: integer(1, 6)
      size: red + black
      G(r, b): r + b if r * b == 0 else (max(r, b) + r * G(r - 1, b) + b * G(r, b - 1)) / (r + b)
      # A large deck takes too long from scratch, so the question gives the decks that are two cards smaller.
      is_large: red * black > 6
      given_decks: "[[red - 2, black], [red - 1, black - 1], [red, black - 2]]"
      worked_decks: >-
        ([[red - 1, black], [red, black - 1]] if is_large else []) + [[red, black]]
    require: red * black <= 16
    ask: |
      You know that a shuffled face-down deck holds <<plural(red, "red card")>> and <<plural(black, "black card")>>. You guess the colour of the top
      card, see it and set it aside, and go on until the deck is empty. With best play, what is the expected number of right guesses?
      <% if is_large %>

      You may use these results for smaller decks, each played as well as possible.

      <<table([[r, b, G(r, b)] for r, b in given_decks], ["Red", "Black", "Right guesses"])>>
      <% endif %>
    hint: Always guess the colour with more cards left. Work up from smaller decks.
    answer: G(red, black)
    as: fraction
    range: [size / 2, size]
    verify:
      - answer == colour_guess_value(red, black)
      # You are sure of the larger count, and gain a half each time the colours left are level.
      - >-
        answer == max(red, black) + sum([
          binomial(2*k, k) * binomial(size - 2*k, red - k) for k in range(1, min(red, black) + 1)
        ]) / (2 * binomial(size, red))
    mistakes:
      - value: size / 2
        why: That is guessing at random. You can count the cards that have gone.
      - value: max(red, black)
        why: That names the same colour every time. Switch when the other colour has more cards left.
      - value: (size + 1) / 2
        why: The last card is not the only one on which counting helps.
      - value: max(red, black) + min(red, black) / 2
        why: You gain half a guess each time the colours left are level, not for each card of the rarer colour.
    solution: |
      A guess does not change the cards to come, so always name the colour with more cards left. Let $G_{r,b}$ be the expected number
      of right guesses with $r$ red and $b$ black left. It is the chance that this guess is right, $\max(r, b)/(r + b)$, plus the value of the deck that
      remains. That deck has one red fewer with chance $r/(r + b)$, and otherwise one black fewer:
      $$G_{r,b} = \frac{\max(r, b) + r\,G_{r-1,b} + b\,G_{r,b-1}}{r + b}$$

      <% if is_large %>
      Work up from the decks that you were given.
      <% else %>
      In a deck of one colour you guess every card right. Fill in the rest from the top left: each cell uses the one above it and the one to its left.

      <<grid([[G(r, b) for b in range(black + 1)] for r in range(red + 1)],
        row_heads=[text(r, " red") for r in range(red + 1)], column_heads=range(black + 1), corner="black:", highlight=[[red, black]])>>
      <% endif %>
      <% for r, b in worked_decks %>

      $$G_{<<r>>,<<b>>} = \frac{<<max(r, b)>> + <<r>> \times <<G(r - 1, b)>> + <<b>> \times <<G(r, b - 1)>>}{<<r + b>>} = <<G(r, b)>>$$
      <% endfor %>

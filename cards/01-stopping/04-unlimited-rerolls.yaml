id: unlimited-rerolls
title: The value of a die with unlimited re-rolls at a fee
prompt: A die with faces 1 to $s$ pays its last face. The first roll is free and each re-roll costs $c$. If you roll until you see $t$ or more, what is your expected profit?
formula: value = (lowest + sides)/2 - fee*(lowest - 1)/(sides - lowest + 1)
symbols:
  value:
    latex: V
    means: the expected profit when the first roll is free and the last face is paid
  lowest:
    latex: t
    means: the lowest face that you keep
    assume: positive
  sides:
    latex: s
    means: the number of faces, 1 to $s$
    assume: positive
  fee:
    latex: c
    means: the fee for each re-roll
    assume: nonnegative
teach:
  let:
    profit(t, s): solve(value, lowest=t, sides=s, fee=1)
    best: max([profit(t, 6) for t in range(1, 7)])
    excesses: "[x - (best - 1) for x in range(1, 7) if x > best - 1]"
    above: max([k for k in range(20) if k * (k + 1) / 2 <= 100])
  verify:
    - best == profit(3, 6) == profit(4, 6) == reroll_forever_value(6, 1)
    - all([profit(t, 6) == mean([x if x >= t else profit(t, 6) - 1 for x in range(1, 7)]) for t in range(1, 7)])
    - sum(excesses) / 6 == 1
    - profit(100 - above, 100) == reroll_forever_value(100, 1)
  text: |
    A fair six-sided die pays its last face in dollars. The first roll is free, and you may re-roll as often as you like
    for \$1 a time. What is the game worth?

    There is no last roll to work back from. But fees already paid are sunk, so after every re-roll you face the same game,
    and one threshold serves throughout. The method is to guess it, value the guess, and check.

    Try keeping 5 or more. The kept face averages 5.5. One roll in three ends a game, so 300 rolls make about 100 games.
    A game therefore takes three rolls on average, of which you pay for two. The profit is $5.5 - 2 = <<1.0 * profit(5, 6)>>$. The other thresholds go the same way:

    <<table([[t, 1.0 * (t + 6) / 2, 1.0 * (t - 1) / (7 - t), 1.0 * profit(t, 6)] for t in range(1, 7)], ["Threshold", "Mean kept face", "Fees", "Profit"])>>

    The best profit is <<money(best)>>, from a threshold of 3 or 4. To check it, note that a re-roll starts the game afresh for \$1,
    so the continuation value is $<<best>> - 1 = <<best - 1>>$. You should therefore keep a face
    above <<best - 1>> and re-roll one below it, while a <<best - 1>> is a tie. That agrees with the table.

    In letters, let the die have $s$ faces, the fee be $c$ and the threshold $t$. The kept face averages $(t + s)/2$. You keep
    $s - t + 1$ of the faces and re-roll the other $t - 1$, so there are $(t - 1)/(s - t + 1)$ re-rolls on average for each roll that you keep.
    A game has just one kept roll, so the expected profit $V$ is
    $$V = \frac{t + s}{2} - c \times \frac{t - 1}{s - t + 1}.$$

    With 100 faces, you want a way to find $t$ without a table. Call the continuation value $u$. It is $V - c$, so $V = u + c$. After a roll
    you can always have $u$, and a face above $u$ gives you its **excess** over $u$ (the face less $u$) as well. So $V$ is also $u$ plus the average
    excess, counting lower faces as 0. Comparing the two, **the average excess over $u$ equals the fee**. With six faces, $u$ was <<best - 1>>.
    The faces above it exceed it by <<join(excesses, last=" and ")>>, so the average excess is $(<<join(excesses, " + ")>>)/6 = <<sum(excesses) / 6>>$, which is indeed the fee.

    The higher a face, the smaller the average excess over it. So a face is at least $u$, and worth keeping, when the average excess
    over it is at most the fee. If $k$ faces lie above it, they exceed it by 1, 2 and so on up to $k$, so that average is $(1 + 2 + \dots + k)/s$.

    For 100 faces and a \$1 fee, the sum may be at most 100. It is <<sum(range(above + 1))>> for $k = <<above>>$, and
    <<sum(range(above + 2))>> for $k = <<above + 1>>$. So the lowest face to keep has <<above>> above it. Keep <<100 - above>> or more, and the formula for $V$ gives
    about <<money(profit(100 - above, 100))>>.
explain: >-
  This is the mean kept face, less the fee times the expected number of re-rolls. To guess $t$, keep a face with $k$ faces
  above it if $(1 + \dots + k)/s \le c$. A guess is best if the continuation value, $V - c$, lies between $t - 1$ and $t$.
facts:
  - id: guess-and-check
    front: A stopping game has no last step to work back from. How do you solve it?
    back: >-
      Guess where to stop and find the value of that rule. Then check the Bellman equation: going on must be no
      better where you stop, and no worse where you go on. If going on is free, the equation may have many solutions,
      and the value is the least.
  - id: constant-threshold
    front: With unlimited re-rolls at a fixed fee, why is the best threshold the same on every roll?
    back: Fees already paid are sunk, so after each re-roll you face exactly the same game.
questions:
  - id: given-threshold
    level: 1
    tags: [mental]
    let:
      sides: one_of([6, 10, 12, 20, 30, 100])
      kept: one_of([k for k in [1, 2, 3, 4, 5, 25] if sides % k == 0 and 2 * k <= sides])
      fee: integer(1, 2)
      lowest: sides - kept + 1
      rolls: sides / kept
      kept_mean: (lowest + sides) / 2
    require: [is_integer(kept_mean), kept_mean > fee * rolls]
    ask: |
      You roll a fair die with faces 1 to <<sides>> until it shows <<lowest>><<" or more" if kept > 1 else "">>, and are paid that face in dollars.
      Every roll, including the first, costs <<money(fee)>>. What is your expected profit in dollars?
    hint: How many rolls does a game take on average?
    answer: kept_mean - fee * rolls
    as: fraction
    range: [0, sides]
    # Pay for one roll, then either keep it or be back at the start.
    verify: answer == mean([x if x >= lowest else answer for x in range(1, sides + 1)]) - fee
    mistakes:
      - value: kept_mean - fee * (rolls - 1)
        why: The first roll costs <<money(fee)>> too.
      - value: kept_mean - fee
        why: That pays for one roll, but a game takes <<rolls>> on average.
      - value: lowest - fee * rolls
        when: kept > 1
        why: The face that you keep averages <<kept_mean>>. It is not always <<lowest>>.
    solution: |
      Your profit is the face that you keep, less the fees.
      <% if kept > 1 %>
      The <<kept>> faces from <<lowest>> to <<sides>> average <<kept_mean>>.
      <% else %>
      You always keep the <<sides>>.
      <% endif %>
      One roll in <<rolls>> ends a game, so a game takes <<rolls>> rolls on average, at <<money(fee)>> each:
      $$<<kept_mean>> - <<rolls>> \times <<fee>> = <<answer>>$$

  - id: value-and-threshold
    level: 3
    tags: [interview, paper]
    let:
      sides: one_of([6, 8, 10, 12, 15, 16, 20, 24, 25, 30, 40, 50, 60, 80, 100])
      fee: one_of([f for f in [1/2, 1, 2, 3, 4, 5] if 4 * f <= sides])
      first_fee: one_of([0, fee])
      worth(t): solve(value, lowest=t)
      # One more roll improves on the face just below the top k by (1 + … + k) / sides.
      kept: min([k for k in range(1, 35) if k * (k + 1) >= 2 * fee * sides])
      best: sides - kept + 1
      is_tied: kept * (kept + 1) == 2 * fee * sides
    ask: |
      You roll a fair die with faces 1 to <<sides>> as often as you like. When you stop, you are paid the last face in dollars.
      <% if first_fee == 0 %>
      The first roll is free and each later roll costs <<money(fee)>>.
      <% else %>
      Every roll, including the first, costs <<money(fee)>>.
      <% endif %>
      You play to maximise your expected profit.
    parts:
      - id: threshold
        ask: You will stop as soon as you roll $t$ or more. Which $t$ maximises your expected profit? If two tie, either counts.
        hint: Set the fee against the average amount by which a new roll exceeds your face, counting a lower roll as 0.
        answer: best
        as: integer
        range: [1, sides]
        verify:
          - answer - 1 <= reroll_forever_value(sides, fee) - fee <= answer
          - is_tied == (answer - 1 == reroll_forever_value(sides, fee) - fee)
        mistakes:
          - value: best - 1
            when: is_tied
            credit: 1
            why: This is right too, since keeping <<best - 1>> and re-rolling it are equally good.
          - value: sides // 2 + 1
            why: That compares the face with the mean of one roll, which leaves out both the fee and any later re-rolls.
          - value: ceil(worth(best))
            why: That leaves out the fee for re-rolling. Compare the face with the continuation value, <<worth(best) - fee>>.
          - value: sides
            why: Waiting for the top face costs more in fees than it gains.
        solution: |
          Keep a face if it is at least the continuation value, $u$. To locate $u$, write the value of a fresh roll in two ways. It is
          $u$ plus the fee, since paying the fee buys a fresh roll. It is also $u$ plus the average excess of a roll over $u$ (counting
          lower faces as 0), since you can always go on. So the average excess over $u$ equals the fee. Over a higher number it is less.

          With $k$ faces above yours, the average excess is $(1 + \dots + k)/<<sides>>$. So keep your face if that sum, which is $k(k+1)/2$, is at most
          $<<fee>> \times <<sides>> = <<fee * sides>>$. The sum is roughly $k^2/2$, so try $k$ near $\sqrt{<<2 * fee * sides>>}$:

          <<table([[sides - k, k, k * (k + 1) / 2, "keep" if k < kept else "either" if is_tied else "re-roll"] for k in [kept - 1, kept]],
            ["Face", maths("k"), "Sum", "Action"])>>

          So keep <<best>> or more.
          <% if is_tied %>
          Keeping <<best - 1>> as well is just as good.
          <% endif %>
      - id: value
        ask: With that $t$, what is your expected profit in dollars?
        hint: Take the expected fees from the mean of the faces that you keep.
        answer: worth(part("threshold")) - first_fee
        carry: true
        as: fraction
        range: [0, sides]
        verify: answer + first_fee == reroll_forever_value(sides, fee)
        mistakes:
          - value: worth(best) - fee
            when: first_fee == 0
            why: That charges for the first roll, which is free.
          - value: worth(best)
            when: first_fee > 0
            why: That leaves out the fee for the first roll.
          - value: (best + sides) / 2
            why: That is the mean face kept, before any fees.
          - value: sides - isqrt(2 * sides * fee)
            why: That comes from the rough rule $s - \sqrt{2sc}$ for $s$ faces and a fee $c$, not the exact value.
        solution: |
          Your profit is the face that you keep, less the fees. The kept faces, <<best>> to <<sides>>, average <<(best + sides) / 2>>.
          Of every <<sides>> rolls, <<kept>> end a game, so a game takes <<sides / kept>> rolls on
          average<<", all paid for" if first_fee > 0 else ", one of them free">>:
          <% if first_fee > 0 %>
          $$<<(best + sides) / 2>> - <<fee>> \times <<sides / kept>> = <<answer>>$$
          <% else %>
          $$<<(best + sides) / 2>> - <<fee>> \times \left(<<sides / kept>> - 1\right) = <<answer>>$$
          <% endif %>

          <<plot(points=[[t, worth(t) - first_fee] for t in range(max(1, best - 3), min(sides, best + 3) + 1)],
            marks=[[best, answer, "best"]], x_label="lowest face kept", y_label="profit")>>

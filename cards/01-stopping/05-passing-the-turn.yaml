id: passing-the-turn
title: The value of a roll that you may accept or pass to a rival
prompt: Two players take turns to roll a random amount $X$. The roller may accept it as a payment from the other, ending the game, or pass the turn. What equation does the roller's expected gain $V$ satisfy?
display: 'V = \mathbb{E}\big[\max(X, -V)\big]'
symbols:
  value:
    latex: V
    means: the expected gain of the player about to roll
  roll:
    latex: X
    means: the roll, which the rival pays if it is accepted
teach:
  let:
    accepted(t): sum(range(t, 11))
    first: accepted(0) / (21 + 10)
    second: accepted(-1) / (21 + 9)
  verify:
    - first == mean([x if x >= 0 else -first for x in range(-10, 11)])
    - second == pass_the_roll_value(-10, 10)
    - 1 < first < second < 2
  text: |
    You and a rival take turns to roll a fair die whose 21 faces show the whole numbers from −10 to 10. The roller may accept the
    number, which ends the game: the other player pays them that many dollars, so accepting −3 means paying \$3. Or the
    roller may pass, and the other player rolls. There is no limit on turns. You roll first. What is your expected gain?

    Give the unknown a name: let $V$ be the expected gain of whoever is about to roll. If you pass, your rival stands exactly where
    you stood, and expects to gain $V$. The game is **zero-sum**, which means that one player's gain is the other's loss. So
    your continuation value is $-V$, and you should accept any number above that.

    The threshold depends on $V$, and $V$ on the threshold. To break the circle, guess a threshold and let the result correct it.

    **First guess.** The natural plan is to refuse every loss, so suppose that both players accept 0 or more. Those faces add up to
    <<accepted(0)>>. The other 10 are passed, and each is worth $-V$. The value $V$ is the average over all 21 faces:
    $$V = \frac{<<accepted(0)>> - 10V}{21}$$
    So $31V = <<accepted(0)>>$, and $V$ is about <<decimal(first)>>. But then passing costs you <<money(first)>> on average, and it is cheaper to accept a −1.
    The guess fails its check, and shows what to try next.

    **Second guess.** Accept −1 or more. Those faces add up to <<accepted(-1)>>, and 9 are passed:
    $$V = \frac{<<accepted(-1)>> - 9V}{21}$$
    So $30V = <<accepted(-1)>>$, and $V = <<1.0 * second>>$. Passing is worth <<-1.0 * second>>, which is worse than accepting −1 and better than
    accepting −2. Neither player can gain by changing the plan, so the game is worth <<money(second)>> to you.

    In general, call the roll $X$. You take the larger of $X$ and $-V$, and $V$ is the expected value of that choice:
    $$V = \mathbb{E}\big[\max(X, -V)\big]$$
explain: >-
  Passing puts your rival where you stood, and their gain is your loss. With the same rules for both and no limit on
  turns, the continuation value is therefore $-V$. Accept any roll above $-V$, even a small loss.
facts:
  - id: small-loss
    front: In a zero-sum game with the same rules for both players, having the turn is worth $V > 0$. What is passing the turn worth?
    back: $-V$. So a sure loss smaller than $V$ is better than passing.
questions:
  - id: first-to-win
    level: 1
    tags: [mental]
    let:
      sides: one_of([2, 3, 4, 6])
      prize: (2 * sides - 1) * one_of([1, 2, 3, 4, 5, 10, 20, 100])
      miss: 1 - 1 / sides
    ask: |
      You and a rival take turns to <<"toss a fair coin" if sides == 2 else text("roll a fair die with faces 1 to ", sides)>>.
      The first to get <<"heads" if sides == 2 else text("a ", sides)>> is paid <<money(prize)>> by the other, and the game ends.
      You go first. What is your expected gain in dollars?
    hint: If the game is worth $V$ to whoever has the turn, what is it worth to you once you have missed?
    answer: prize / (2 * sides - 1)
    as: fraction
    range: [0, prize]
    # Each round of two turns ends the game in your favour or your rival's, in the same proportion.
    verify: answer == prize * (1 / sides - miss / sides) / (1 - miss**2)
    mistakes:
      - value: 0
        why: The rules are the same for both, but you get the first chance to win.
      - value: prize / sides
        why: That counts a miss as 0, but it hands your rival the advantage.
      - value: sides * answer
        why: That counts what you win, and leaves out what you pay when your rival wins.
    solution: |
      Let $V$ be the expected gain of whoever has the turn. You win <<money(prize)>> at once with chance <<1 / sides>>. Otherwise your rival
      stands where you stood and expects to gain $V$ from you, which is worth $-V$ to you:
      $$V = <<1 / sides>> \times <<prize>> - <<miss>>\,V$$
      Multiply by <<sides>> and collect the terms in $V$. That gives $<<2 * sides - 1>>V = <<prize>>$, so $V = <<answer>>$.

  - id: value
    level: 3
    tags: [interview, paper]
    let:
      high: integer(2, 20)
      low: -high + one_of([0, 0, 0, 0, -3, -2, -1, 1, 2, 3])
      count: high - low + 1
      accepted(t): (t + high) * (high - t + 1) / 2
      worth(t): accepted(t) / (count + t - low)
      # Accept ever larger losses until the next would be no better than passing.
      lowest_from(t): t if t == low or t - 1 <= -worth(t) else lowest_from(t - 1)
      lowest: lowest_from(0)
      passes_check(t): t - 1 <= -worth(t)
      guesses(t): >-
        [t] if passes_check(t) else [t] + guesses(ceil(-worth(t)))
    require: [low < 0, lowest > low]
    ask: |
      You and a rival take turns to draw a whole number from <<low>> to <<high>>, all <<count>> being equally likely on
      every turn. Whoever draws may accept the number, which ends the game: the other player pays them that many dollars
      (so accepting a negative number means paying). Or they may pass, and the other player draws under the same rules.
      There is no limit on turns, and both players maximise their own expected gain. You draw first.
      What is your expected gain in dollars?
    hint: If the game is worth $V$ to whoever draws, what is passing worth?
    answer: worth(lowest)
    as: fraction
    range: [0, high]
    verify:
      - answer == mean([max(x, -answer) for x in range(low, high + 1)])
      - answer == pass_the_roll_value(low, high)
    mistakes:
      - value: 0
        why: The rules are the same for both, but the choice comes to you first, and that is worth something.
      - value: worth(0)
        why: That passes on every negative number. A small loss is better than handing over the turn.
      - value: accepted(0) / count
        why: That counts a pass as 0, but it gives your rival the advantage.
      - value: high / 2
        why: That is the mean of the numbers from 0 up. The others count too.
    solution: |
      Let $V$ be the expected gain of whoever is about to draw. If you pass, your rival expects to gain $V$ from you, so your
      continuation value is $-V$. You should accept any number above that. Since $V$ is unknown, guess a threshold, find $V$, and let
      it correct the guess. Start by refusing every loss.
      <% for t in guesses(0) %>

      **Accept <<t>> or more.** Those numbers add up to <<accepted(t)>>, and you pass on <<plural(t - low, "number")>>, at $-V$ each.
      Averaging over all <<count>>,
      $$V = \frac{<<accepted(t)>> - <<maths(t - low, "V") if t - low > 1 else maths("V")>>}{<<count>>}, \quad\text{so } V = <<worth(t)>>.$$
      <% if passes_check(t) %>
      Passing is then worth <<-worth(t)>>, which is no better than accepting <<t>> and no worse than accepting <<t - 1>>.
      So this plan is best.
      <% else %>
      Passing is then worth <<-worth(t)>>, so it is better to accept <<ceil(-worth(t))>> than to pass. Try that next.
      <% endif %>
      <% endfor %>

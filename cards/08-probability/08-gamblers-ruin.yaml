id: gamblers-ruin
title: Gambler's ruin
display: 'P = \begin{cases} k/N & \text{if } r = 1 \\ \dfrac{r^k - 1}{r^N - 1} & \text{otherwise} \end{cases}'
prompt: >-
  You have $k$ dollars, and bet one at a time until you have $N$ or nothing. Each bet is $r$ times as likely to lose as
  to win. What is your chance of reaching $N$?
symbols:
  P: {means: the chance of reaching the goal}
  k: {means: 'your money at the start, divided by the size of one bet'}
  N: {means: 'the goal, divided by the size of one bet'}
  r: {means: 'the chance of losing one bet, divided by the chance of winning it'}
explain: >-
  Each extra dollar adds $r$ times as much to your chance as the dollar before it did. In a fair game they all add the
  same.
teach:
  let:
    start: 3
    goal: 10
    fair: start / goal
    length: start * (goal - start)
    unfair: (2**start - 1) / (2**goal - 1)
    loss: 2/3 - 1/3
    bets: (start - goal * unfair) / loss
    walk(losses): 'dict([[k, [k + 1] + [k - 1] * losses] for k in range(1, goal)])'
  verify:
    - fair == hitting_chance(walk(1), start, [goal])
    - length == hitting_time(walk(1), start, [0, goal])
    - unfair == hitting_chance(walk(2), start, [goal])
    - bets == hitting_time(walk(2), start, [0, goal])
  text: |
    You have <<money(start)>>. You bet \$1 on one toss of a fair coin after another, until you have <<money(goal)>> or
    are *ruined*, with nothing left. What is the chance $P$ that you reach <<money(goal)>>?

    Each bet is fair, so your expected money never changes: it is still <<money(start)>> when the game ends. You then
    hold <<money(goal)>> with chance $P$, and otherwise nothing. So $<<goal>>P = <<start>>$, and $P = <<fair>>$. From
    $k$ dollars with the goal $N$, the chance is $k/N$.

    How long does it take? Watch the *square* of your money. A bet turns $x^2$ into $(x+1)^2$ or $(x-1)^2$, and these
    average $x^2 + 1$. So the square gains 1 a bet on average. It starts at <<start**2>>, and its expected value at the
    end is $<<fair>> \times <<goal**2>> = <<fair * goal**2>>$. That is a gain of <<length>>, so you expect <<length>>
    bets. In letters, that is $kN - k^2 = k(N - k)$.

    Now suppose that you win each bet with chance only $1/3$. Let $P_k$ be your chance of reaching the goal from $k$
    dollars. One bet takes you up or down, so

    $$P_k = \tfrac{1}{3} P_{k+1} + \tfrac{2}{3} P_{k-1}$$

    Multiply by 3 to get $3P_k = P_{k+1} + 2P_{k-1}$. Take $P_k + 2P_{k-1}$ from both sides, and swap the sides:

    $$P_{k+1} - P_k = 2\,(P_k - P_{k-1})$$

    So the chance climbs from $P_0 = 0$ to $P_{<<goal>>} = 1$ in <<goal>> steps, each twice as tall as the last. Their
    heights are in the ratio 1, 2, 4, …, <<2**(goal - 1)>>, which add up to <<2**goal - 1>>. With <<money(start)>> you
    have climbed the first three, $1 + 2 + 4 = <<2**start - 1>>$. Your chance is $<<unfair>>$, or
    <<percent(unfair, 1)>>. A disadvantage on each bet grows into a huge one over many bets.

    For the length of this game, watch the money itself. Each bet loses $\frac{2}{3} - \frac{1}{3} = <<loss>>$ of a
    dollar on average. You expect to end with $<<goal>> \times <<unfair>>$ dollars, or about
    <<money(goal * unfair, 2)>>, so the whole game loses about <<money(start - goal * unfair, 2)>>. Divide that by the
    loss on one bet: you expect about <<decimal(bets, 1)>> bets.

    In general each step is $r$ times the last, where $r$ is the chance of losing a bet divided by the chance of winning
    it. Call the height of the first step 1. Then the first $k$ steps add up to $1 + r + \dots + r^{k-1}$. Multiply that
    sum by $r - 1$, and all cancels but $r^k - 1$. In the same way all $N$ steps give $r^N - 1$. Divide one by the
    other, and the factor $r - 1$ drops out. Unless $r = 1$,

    $$P = \frac{r^k - 1}{r^N - 1}$$
facts:
  - id: length
    front: You have $k$ dollars, and make fair bets of one dollar until you have $N$ or nothing. How many bets do you expect?
    back: $k(N - k)$, the product of your distances from the two ends.
questions:
  - id: fair-game
    level: 1
    tags: [mental, interview]
    let:
      stake: one_of([1, 5, 10])
      steps: one_of([5, 6, 8, 10, 12])
      held: integer(1, steps - 1)
      start: held * stake
      goal: steps * stake
    require: 2 * held != steps
    ask: >-
      You have <<money(start)>>. On each toss of a fair coin you win or lose <<money(stake)>>. You stop when you have
      <<money(goal)>> or nothing. What is the chance that you reach <<money(goal)>>?
    hint: What is your expected money at the end?
    answer: start / goal
    range: [0, 1]
    verify: answer == hitting_chance(dict([[k, [k - stake, k + stake]] for k in range(stake, goal, stake)]), start, [goal])
    mistakes:
      - value: 1/2
        why: Each toss is even, but you start nearer to one end than to the other.
      - value: 1 - answer
        why: That is the chance of ending with nothing.
      - value: (1/2)**(steps - held)
        when: steps - held <= 5
        why: That allows no losing toss. You can lose some and still get there.
      - value: start / (start + goal)
        why: The goal of <<money(goal)>> includes the money that you start with.
    solution: |
      Fair bets leave your expected money unchanged, so it is still <<money(start)>> at the end. You end with
      <<money(goal)>> with some chance $P$, and otherwise with nothing. So $<<goal>>P = <<start>>$, and
      $P = <<answer>>$.

  - id: unfair-game
    level: 3
    tags: [paper, interview]
    let:
      ways: one_of([[1, 2], [2, 1], [1, 3], [3, 1], [2, 3], [3, 2]])
      goal: integer(3, 5)
      start: integer(1, goal - 1)
      p: ways[0] / sum(ways)
      r: (1 - p) / p
      drift: 2 * p - 1
      heights: '[ways[1]**i * ways[0]**(goal - 1 - i) for i in range(goal)]'
      moves: 'dict([[k, [k + 1] * ways[0] + [k - 1] * ways[1]] for k in range(1, goal)])'
    ask: >-
      You have <<money(start)>>. In each round you win \$1 with chance $<<p>>$, and otherwise lose \$1. You stop when
      you have <<money(goal)>> or nothing.
    parts:
      - id: chance
        ask: What is the chance that you reach <<money(goal)>>?
        hint: Compare what each extra dollar adds to your chance with what the dollar before it added.
        answer: (r**start - 1) / (r**goal - 1)
        range: [0, 1]
        verify:
          - answer == hitting_chance(moves, start, [goal])
          - answer == sum(heights[:start]) / sum(heights)
        mistakes:
          - value: start / goal
            why: That holds only for fair bets.
          - value: (r**-start - 1) / (r**-goal - 1)
            why: That swaps the chances of winning and losing a round.
          - value: p**(goal - start)
            why: That allows no losing round. You can lose some and still get there.
        solution: |
          Let $P_k$ be the chance from $k$ dollars. One round gives $P_k = <<p>>P_{k+1} + <<1 - p>>P_{k-1}$, which
          rearranges to

          $$P_{k+1} - P_k = <<r>>\,(P_k - P_{k-1})$$

          So the chance climbs from $P_0 = 0$ to $P_{<<goal>>} = 1$ in <<goal>> steps, each $<<r>>$ times the last.
          Their heights are in the ratio <<join(heights, " : ")>>, with a total of <<sum(heights)>>. You have climbed
          the first<<"" if start == 1 else text(" ", start)>>, worth <<sum(heights[:start])>>, so the chance is
          $<<answer>>$.
      - id: rounds
        ask: What is the expected number of rounds?
        hint: Compare your expected gain over the whole game with your expected gain in one round.
        answer: (goal * part("chance") - start) / drift
        carry: true
        range: [1, none]
        verify: answer == hitting_time(moves, start, [0, goal])
        mistakes:
          - value: start * (goal - start)
            why: That holds only for fair bets.
          - value: (goal - start) / drift if drift > 0 else -start / drift
            why: That supposes that you always end with <<money(goal) if drift > 0 else "nothing">>. The game can end either way.
        solution: |
          Your expected money at the end is $<<goal>> \times <<part("chance")>> = <<goal * part("chance")>>$, a change
          of $<<goal * part("chance") - start>>$ from the start. Each round changes it by
          $<<p>> - <<1 - p>> = <<drift>>$ on average. Divide the whole change by the change in one round, to get
          $<<answer>>$ rounds.

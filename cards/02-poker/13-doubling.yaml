id: doubling
title: Accepting raised stakes
prompt: >-
  Your opponent offers to multiply the stake of a game by $m$. If you refuse, you lose the present stake. With no ties and no later raises,
  what is the least chance of winning $p$ at which to accept?
formula: chance = (multiple - 1) / (2*multiple)
symbols:
  chance:
    latex: p
    means: the least chance of winning at which to play on
  multiple:
    latex: m
    means: the factor by which the stake is multiplied, above 1
explain: >-
  Refusing loses one stake for certain; playing on wins or loses $m$ stakes. The two are equal when
  $pm - (1 - p)m = -1$. This assumes no ties and no later raises. It is pot odds with a pot of 2 and a bet of $m - 1$.
teach:
  let:
    stake: 10
    multiple: 2
    raised: stake * multiple
    accept(p): p * raised - (1 - p) * raised
    needed: solve(chance)
  verify:
    - accept(needed) == -stake
    - needed == pot_odds(2*stake, raised - stake)
  text: |
    Pot odds turn up outside poker too. You are playing a game, such as backgammon, in which the loser pays the winner <<money(stake)>>. That sum is the **stake**, and there are no ties.
    Your opponent pulls ahead and offers to double it. If you refuse, you lose at once and pay <<money(stake)>>. If you accept, you play on for <<money(raised)>>, and the stake cannot be raised again.
    How good must your chances be for you to accept?

    It is tempting to say 50%, since with less you lose money by playing on. But refusing loses money too. Playing on need only be no worse than a sure loss of <<money(stake)>>.

    Picture four such games, of which you win just one. If you refuse every time, you lose <<money(4 * stake)>>. If you accept every time, you lose <<money(raised)>> three times and win it once,
    which is again a loss of <<money(-4 * accept(1/4))>>. So the break-even chance is <<percent(needed)>>.

    <<table([[percent(p), money(accept(p)), money(-stake)] for p in [1/10, needed, 2/5]], ["Chance of winning", "Accept", "Refuse"])>>

    The table gives the expected value of each choice. At 40% you expect to lose either way, but you lose less by accepting.

    In general, let the stake be multiplied by $m$, and let $p$ be your chance of winning. Count in units of the old stake. Refusing gives $-1$. Accepting wins $m$ with chance $p$, and otherwise loses $m$.
    The two are equal when $pm - (1 - p)m = -1$, that is, when $2pm = m - 1$:

    $$p = \frac{m - 1}{2m}.$$

    To see the pot odds in this, think of both old stakes as already in a pot of <<money(2 * stake)>>. The double is then a bet of <<money(raised - stake)>>, half the pot, and calling such a bet needs <<percent(needed)>>.
    However high the new stake, the chance that you need stays below a half.
facts:
  - id: a-quarter
    front: >-
      Your opponent offers to double the stakes, and you forfeit the present stake if you refuse. With no ties and no
      later doubles, what chance of winning do you need to accept?
    back: $1/4$. The expected value of playing on is then $\frac14 \times 2 - \frac34 \times 2 = -1$ stake, the same as refusing.
questions:
  - id: play-on
    level: 1
    tags: [mental]
    let:
      stake: one_of([10, 20, 50, 100])
      chance: one_of([0.1, 0.2, 0.3, 0.4, 0.6])
      raised: 2 * stake
      played: (2*chance - 1) * raised
    ask: >-
      The loser of a game pays the winner <<money(stake)>>. Your opponent offers to make that <<money(raised)>>, with no later raises. If you refuse, you lose at once and pay <<money(stake)>>.
      If you accept, you win with chance <<percent(chance)>> and otherwise lose. On average, how much better off are you by accepting than by refusing? Being worse off counts as negative.
    hint: Find the expected value of playing on. Refusing is not free.
    answer: played + stake
    as: money
    places: 0
    verify: answer == stake * (chance / pot_odds(2*stake, stake) - 1)
    mistakes:
      - value: played
        why: That is the expected value of accepting. Compare it with the stake that you lose by refusing.
      - value: played - stake
        why: Refusing loses the stake, so accepting saves you that loss. Add it.
    solution: |
      If you accept, you win <<money(raised)>> with chance <<percent(chance)>> and lose it with chance <<percent(1 - chance)>>, an expected value of <<money(played)>>.
      Refusing gives <<money(-stake)>>. So accepting is <<money(abs(answer))>> <<"better" if answer > 0 else "worse">>.

  - id: least-chance
    level: 2
    tags: [interview, paper]
    let:
      stake: integer(10, 100, step=10)
      raised: integer(stake + 10, 5*stake, step=10)
      multiple: raised / stake
    require: denominator(multiple) <= 5
    ask: >-
      You are playing a game in which the loser pays the winner <<money(stake)>>; there are no ties. Your opponent proposes
      raising that to <<money(raised)>>. If you refuse, you lose at once and pay <<money(stake)>>. If you accept, the stake
      cannot be raised again. What is the least chance of winning at which accepting is, on average, at least as good as refusing?
    hint: Refusing is not free.
    answer: solve(chance)
    as: percent
    # So that an answer such as 31.25% may be rounded either way.
    tolerance: 0.0005
    instruction: Give a percentage to 1 decimal place.
    range: [0, 1]
    verify: answer == pot_odds(2*stake, raised - stake)
    mistakes:
      - value: 1/2
        why: That makes playing on break even, but it need only match losing the present stake.
      - value: 1 / multiple
        why: The ratio of the stakes is no break-even chance. Set the value of playing on equal to that of refusing.
      - value: 1 / (multiple + 1)
        why: That prices a bet that risks the old stake to win the new one. You win or lose the new stake.
    solution: |
      <<tree("You", [["refuse", money(-stake)], ["accept", "", [["win", money(raised)], ["lose", money(-raised)]]]])>>

      Refusing loses <<money(stake)>> for certain, so accepting need only match that. If you win with chance $p$, the expected value of accepting is
      $<<raised>>p - <<raised>>(1 - p)$. Set the two equal:

      $$\begin{aligned} <<2 * raised>>p - <<raised>> &= <<-stake>> \\ p &= \frac{<<raised - stake>>}{<<2 * raised>>} = <<answer>> \end{aligned}$$

      With a better chance than this, accept; with a worse one, refuse.

id: look-ahead
title: The one-step look-ahead rule for a total at risk
prompt: You hold a total $x$ that you may bank. Each further roll either adds to it or, with a fixed chance $p$, wipes it out and ends the game. When should you roll again?
display: '\text{roll again if } p\,x < g'
symbols:
  total:
    latex: x
    means: the total that you could bank now
  risk:
    latex: p
    means: the chance that the next roll wipes it out
  gain:
    latex: g
    means: what the next roll adds on average, counting a wipe-out as 0
teach:
  let:
    safe: range(2, 7)
    even_at: sum(safe)
    after_one(x): sum([x + face for face in safe]) / 6
  verify:
    - after_one(even_at) == even_at and after_one(10) > 10 and after_one(30) < 30
    - bust_value(6, [1], even_at) == bust_value(6, [1], even_at + 1) == bust_value(6, [1])
  text: |
    You roll a fair six-sided die as often as you like, and add up the faces. Between rolls you may **bank**: stop and be paid
    your total in dollars. But if you roll a 1 you **bust**: the game ends and you get nothing. When should you bank?

    There is no last roll to work back from, and the game changes as your total grows. So try an easier question. Is it better to
    bank now, or to roll exactly once more and then bank?

    Say that you hold 10. Five faces add to it and one adds nothing, so the roll's expected gain is
    $$\frac{<<join(safe, " + ")>>}{6} = \frac{<<sum(safe)>>}{6}.$$
    One time in six it costs you your 10, so its expected loss is $10/6$. The gain is larger, and you should roll.

    The gain is the same at every total, but the loss grows with what you hold:

    <<table([[x, text(sum(safe), "/6"), text(x, "/6"), "roll" if after_one(x) > x else "bank" if after_one(x) < x else "either"]
      for x in [10, even_at - 1, even_at, even_at + 1, 30]], ["Total", "Gain", "Loss", "Action"])>>

    The two balance at <<even_at>>. So roll below <<even_at>> and bank above it; at exactly <<even_at>> either is as good.

    Why is it enough to look one roll ahead? Below <<even_at>>, even rolling once and then banking beats banking now, so
    rolling must be right. Above <<even_at>>, the next roll loses on average. It can only lead to a bust or to a higher total, where
    every further roll loses too. No string of losing bets adds up to a winning one, so banking must be right.

    It matters that every further roll loses too. In a game where a poor step can lead to good ones, looking one step ahead may stop you too soon, and
    you need backward induction.

    In letters, let $x$ be your total and $p$ the chance of a bust, so that the expected loss is $p\,x$. Let $g$ be what a roll
    adds on average, counting a bust as adding 0. The **one-step look-ahead rule** is:
    $$\text{roll again if } p\,x < g$$
explain: >-
  Roll while the expected gain of one more roll exceeds its expected loss; at equality either choice is best.
  Looking one roll ahead is enough here because, once the rule says stop, it says so at every higher total.
facts:
  - id: when-enough
    front: In a stopping game with a limited number of steps, what condition makes it enough to compare stopping now with taking exactly one more step?
    back: >-
      Once that comparison favours stopping, it must favour stopping in every state that can follow. Otherwise a
      poor step may lead to good ones, and you need full backward induction.
questions:
  - id: break-even
    level: 1
    tags: [mental]
    let:
      sides: one_of([4, 6, 8, 10])
      step: one_of([2, 3, 4, 5, 10, 20, 50, 100])
      # The expected payout of planning exactly n rolls from a total of 0.
      planned(n): n * step * (1 - 1 / sides)**n
    ask: |
      You roll a fair die with faces 1 to <<sides>> as often as you like. A 1 ends the game and you get nothing. Any other face adds
      <<money(step)>> to your total. Between rolls you may stop and be paid your total. At what total, in dollars, are stopping and rolling
      again equally good on average?
    hint: Set what one more roll adds on average against what it risks.
    answer: (sides - 1) * step
    as: integer
    range: [step, 2 * sides * step]
    verify: planned(answer / step) == planned(answer / step + 1) == max([planned(n) for n in range(2 * sides)])
    mistakes:
      - value: sides * step
        why: Only <<sides - 1>> of the <<sides>> faces add <<money(step)>>.
      - value: step
        why: That treats a gain and a loss as equally likely, but only one face loses.
    solution: |
      Call your total $x$, and weigh one more roll. On <<sides - 1>> faces you gain <<money(step)>>, and on one face you lose $x$. The faces are equally
      likely, so the expected gain and loss balance when
      $$x = <<sides - 1>> \times <<step>> = <<answer>>.$$
      Below that total you should roll. Above it every further roll loses on average, so you should stop.

  - id: bust
    level: 2
    tags: [paper]
    let:
      sides: one_of([4, 6, 8, 10])
      busts: sorted(sample(range(1, sides + 1), integer(1, min(3, sides // 2 - 1))))
      safe: [x for x in range(1, sides + 1) if x not in busts]
      even_at: sum(safe) / len(busts)
      best_value: bust_value(sides, busts)
      is_best(n): bust_value(sides, busts, n) == best_value
    require: sum(safe) <= 28 * len(busts)
    ask: |
      Starting from a total of 0, you roll a fair die with faces 1 to <<sides>> as often as you like.
      If it shows <<join(busts, last=" or ")>>, the game ends and you get nothing. Any other face is added to your total.
      Between rolls you may stop and be paid your total.

      You will stop as soon as your total is $N$ or more. Which $N$ maximises your expected payout?
      If two tie, either counts.
    hint: Set what one more roll adds on average against what it risks.
    answer: ceil(even_at)
    as: integer
    range: [1, sides**2]
    verify:
      - is_best(answer) and not is_best(answer - 1) and not is_best(answer + 2)
      - is_best(answer + 1) == is_integer(even_at)
    mistakes:
      - value: answer + 1
        when: is_integer(even_at)
        credit: 1
        why: This is right too, since stopping and rolling are equally good at a total of <<answer>>.
      - value: ceil(sum(range(sides + 1)) / len(busts))
        why: A face that ends the game adds nothing, so leave it out of the gain.
      - value: ceil(sides / len(busts) * mean(safe))
        why: That is the total after the average wait for a bust. The die has no memory, so only the total at risk matters, not the number of rolls.
      - value: ceil(sides / len(busts))
        why: That is about the number of rolls until a bust, not a total.
      - value: sum(safe)
        why: That counts one losing face, but there are <<len(busts)>>.
      - value: floor(even_at)
        when: not is_integer(even_at)
        why: At <<floor(even_at)>> one more roll still gains more than it risks.
    solution: |
      Suppose that you hold a total of $x$, and weigh one more roll. The safe faces add up to <<sum(safe)>>, so the roll's expected gain is
      $<<sum(safe)>>/<<sides>>$. It loses your $x$ on <<len(busts)>> of the <<sides>> faces, so its expected loss is
      $<<maths(len(busts), "x") if len(busts) > 1 else maths("x")>>/<<sides>>$. These are equal at $x = <<even_at>>$.

      Below that total a roll gains on average. Above it a roll loses, and so does every later one, since the total at risk only grows.
      <% if is_integer(even_at) %>
      At exactly <<even_at>> either choice is as good, so $N = <<answer>>$ and $N = <<answer + 1>>$ are both best.
      <% else %>
      So roll on a total of <<answer - 1>> or less, and take $N = <<answer>>$.
      <% endif %>

      <<plot(lines={"loss": [[0, 0], [2 * answer, 2 * answer * len(busts) / sides]],
          "gain": [[0, sum(safe) / sides], [2 * answer, sum(safe) / sides]]},
        marks=[[even_at, sum(safe) / sides, even_at]], x_label="total", y_label="change per roll")>>

  - id: cap
    level: 2
    tags: [interview, paper]
    let:
      sides: one_of([6, 8, 10, 12, 20])
      cap: integer(sides, 2 * sides + 9)
      reach(x): range(x + 1, min(x + sides, cap) + 1)
      # The lowest total at which one more roll is no gain.
      stop_from: cap - max([d for d in range(sides) if d * (2*cap - d + 1) <= 2 * sides * (cap - d)])
      total: stop_from + integer(-2, 1)
      V(x): x if x >= stop_from else rolling(x)
      rolling(x): sum([V(y) for y in reach(x)]) / sides
      bust_chance: 1 - len(reach(total)) / sides
    require: [total >= 1, rolling(total) != total]
    balance:
      by: rolling(total) > total
      over: [true, false]
    ask: |
      You roll a fair die with faces 1 to <<sides>> as often as you like, adding up the faces. You may stop at any time and
      be paid your total in dollars, but if the total goes above <<cap>> you get nothing (exactly <<cap>> is safe).
      Your total is now <<total>>.
    parts:
      - id: decision
        ask: To maximise your expected payout, should you roll again?
        hint: Average the totals that one more roll could bring, counting a bust as 0.
        answer: rolling(total) > total
        as: yes-no
        verify: answer == (capped_total_value(sides, cap, total) > total)
        mistakes:
          - value: bust_chance < 1/2
            why: Whether a bust is more likely than not does not settle it. Weigh the total that you risk against what you can add.
          - value: total < cap - (sides + 1) / 2
            why: Whether an average roll would fit under <<cap>> does not settle it. Weigh the total that you risk against what you can add.
        solution: |
          Compare stopping now with rolling exactly once more. Each face has chance <<1 / sides>>, and a bust (a total above <<cap>>) pays 0.
          So add up the safe totals that you could reach, and divide by <<sides>>:
          $$\frac{<<join(reach(total), " + ") if len(reach(total)) < 4 else maths(total + 1, r" + \dots + ", max(reach(total)))>>}{<<sides>>} = <<sum(reach(total)) / sides>>.$$
          <% if answer %>
          Even rolling once and then stopping beats the <<total>> that you hold, so roll.
          <% else %>
          That is less than the <<total>> that you hold. Further rolls cannot make up for it, since at a higher total you risk more
          and have less room to gain. So stop.
          <% endif %>

          <<timeline(total - 1, max(total + sides, cap + 1), marks={total: "now", cap: "cap"},
            lanes={"next total": [[total + 1, total + sides]]}, x_label="total")>>
      - id: rolling-on
        ask: Suppose that you do roll, and play as well as possible from then on. What is your expected payout in dollars?
        hint: Check whether you would roll yet again on any total that you might reach.
        answer: rolling(total)
        as: fraction
        range: [0, cap]
        verify: >-
          answer * sides == sum([capped_total_value(sides, cap, y) if y <= total + 2 else y for y in reach(total)])
        mistakes:
          - value: sum(reach(total)) / sides
            when: total + 1 < stop_from
            why: That always stops after this roll, but on <<total + 1>> you should roll again.
          - value: mean(reach(total))
            why: That averages the safe totals only. A bust counts too, as 0.
          - value: (1 - bust_chance) * (total + (sides + 1) / 2)
            why: The rolls that keep you safe are the low ones, so they add less than the mean face.
          - value: answer - cap / sides
            when: cap in reach(total)
            why: A total of exactly <<cap>> is safe.
        solution: |
          This roll takes you to <<total + 1>> or more, so find out whether you would roll again from there. Make the same test at <<total + 1>>:
          the safe totals within one roll add up to <<sum(reach(total + 1))>>, so rolling once gives <<sum(reach(total + 1)) / sides>> on average.
          <% if total + 1 < stop_from %>
          That beats <<total + 1>>, so you would roll. At <<total + 2>> the test gives <<sum(reach(total + 2)) / sides>>, which is no gain, so you would stop there
          and on any higher total.

          So <<total + 1>> is worth <<V(total + 1)>>, and the other safe totals are worth themselves. Those add up to <<sum(reach(total)) - total - 1>>:
          $$\left(<<V(total + 1)>> + <<sum(reach(total)) - total - 1>>\right) \div <<sides>> = <<answer>>$$
          <% else %>
          That is no more than <<total + 1>>, so you would stop there and on any higher total.

          You therefore roll just once. The safe totals that you can reach add up to <<sum(reach(total))>>, and
          $<<sum(reach(total))>> \div <<sides>> = <<answer>>$.
          <% endif %>

id: closest-guess
title: Closest guess wins
teach:
  let:
    prizes(low, high): (high - low + 1) * (low + high) / 2
    kept(x): min(prizes(1, x), prizes(x, 30))
    values: closest_pick_values(range(1, 31))
  verify:
    - all(kept(x) == 30 * values[x - 1] for x in range(2, 30))
    - '[x for x in range(1, 31) if values[x - 1] == max(values)] == [22]'
    - kept(22) + prizes(1, 21) == sum(range(31))
  text: |
    You pick a number from 1 to 30. Your rival hears it, and picks a different one. A fair 30-sided die is rolled, and
    whoever is nearer wins the roll in dollars, paid by the bank. If you are equally near, you split it. Which number
    should you pick?

    Think about the last move first. Say that you pick 15. If your rival picks 21, the rolls from 19 up are theirs, and
    a roll of 18 is split. If they pick 16, they get every roll from 16 up. Moving closer gains rolls and loses none, so
    **your rival will pick right next to you**, just above or just below.

    Your pick therefore cuts the rolls in two. Your rival takes whichever side is better, and you keep the other, with your own number. If every roll paid the same, you would pick the middle, 15 or 16, and leave them no better side.

    But here high rolls pay more. Each roll is equally likely, so compare the sides by their total prize money. To add a run of numbers, multiply how many there are by the average of the first and last. The rolls 1 to 15 total
    $15 \times 8 = <<prizes(1, 15)>>$, and 16 to 30 total $15 \times 23 = <<prizes(16, 30)>>$. So 15 is much too low.

    You want the prizes up to your pick to be about half of all <<prizes(1, 30)>>. The total from 1 to $x$ is
    $x(x + 1)/2$, or roughly $x^2/2$. The whole is roughly $30^2/2$, so you want $x^2$ to be half of $30^2$. Then $x$ is
    $\sqrt{<<30**2 / 2>>}$, or about <<decimal(30 / sqrt(2), 0)>>. Now try the numbers near there. For each pick, add
    the prizes from 1 up to it, and those from it up to 30.

    <<table([[x, prizes(1, x), prizes(x, 30), bold(kept(x)) if x == 22 else kept(x)] for x in range(20, 24)], ["Pick", "Up to it", "From it up", "You keep"])>>

    You are left with the smaller of the two totals. One grows with your pick and the other shrinks, so no pick outside the table can do better. Pick 22. Your rival picks 21 and takes the rolls 1 to 21, which total <<prizes(1, 21)>>.

    Each roll has chance $1/30$, so your expected winnings are $<<kept(22)>>/30$ dollars, or <<money(kept(22) / 30)>>. Your rival's are <<money(prizes(1, 21) / 30)>>, so going first is slightly better here.
explain: |
  When two players guess a roll in turn and the nearer guess wins, the second does best to sit right beside the first,
  on the side that is worth more. So the first should balance the prize money on the two sides. With a fixed prize that
  means the middle number; if higher rolls pay more, it means a higher guess.
facts:
  - id: best-reply
    front: Your rival has guessed a die's roll, and the nearer of your two different guesses will win. Which guesses need you consider?
    back: Only the two next to your rival's. Moving further away gives up faces and gains none.
questions:
  - id: second-pick
    level: 1
    tags: [mental]
    let:
      sides: one_of([10, 20, 100])
      rival: integer(2, sides - 1) if sides < 100 else integer(10, 90, step=10)
      below: rival - 1
      above: sides - rival
      share(x): mean([(1 + sign(abs(roll - rival) - abs(roll - x))) / 2 for roll in range(1, sides + 1)])
    ask: >-
      A fair die numbered 1 to <<sides>> will be rolled, and the nearer of two guesses wins. Your rival has guessed <<rival>>, and you must guess a different whole number. With your best guess, what is your chance of winning?
    hint: Which side of <<rival>> has more rolls, and how can you get them all?
    answer: max(below, above) / sides
    as: percent
    places: 0
    range: [0, 1]
    verify: answer == max(share(x) for x in range(max(1, rival - 12), min(sides, rival + 12) + 1) if x != rival)
    mistakes:
      - value: min(below, above) / sides
        why: That is the smaller side of <<rival>>. Take the other.
      - value: (max(below, above) + 1) / sides
        why: A roll of exactly <<rival>> goes to your rival.
      - value: 1/2
        why: You guess second, so you can take the larger side.
    solution: >-
      You can win on only one side of <<rival>>, and guessing right next to it wins that whole side. The sides have <<plural(below, "roll")>> below and <<above>> above. So guess <<rival + 1 if above > below else rival - 1>>, and win
      on <<max(below, above)>> of the <<sides>> rolls, which is <<percent(answer)>>.
  - id: first-pick
    level: 3
    tags: [interview, paper]
    let:
      sides: integer(6, 40)
      bonus: one_of([0, 0, 1, 2, 5, 10])
      prizes(low, high): (high - low + 1) * (low + high + 2*bonus) / 2
      kept(x): min(prizes(1, x), prizes(x, sides))
      best: max([kept(x), x] for x in range(sides // 2, sides))[1]
      middle: (sides + 1) // 2
      reply: best + 1 if kept(best) == prizes(1, best) else best - 1
      side(x, other): '[1, x, money(prizes(1, x))] if x < other else [x, sides, money(prizes(x, sides))]'
      values: closest_pick_values([face + bonus for face in range(1, sides + 1)])
    require:
      - count(values, max(values)) == 1
      - not is_integer(100 * max(values) + 1/2)  # half a cent could be rounded either way
    ask: >-
      You pick a whole number from 1 to <<sides>>. Your rival hears it and picks a different one. A fair <<sides>>-sided die,
      numbered from 1, is then rolled, and whoever is nearer to the roll wins a prize from the bank: the roll in
      dollars<% if bonus %>, plus <<money(bonus)>><% endif %>. If both numbers are equally near, you split that prize. Each player maximises their own expected winnings.
    parts:
      - id: pick
        ask: Which number should you pick?
        hint: Your rival will pick next to you, and take whichever side holds more prize money.
        answer: best
        as: integer
        range: [1, sides]
        verify: values[answer - 1] == max(values)
        mistakes:
          - value: middle
            why: The middle balances the number of faces, but the high faces pay more and your rival would take them.
          - value: best - 1
            why: Your rival would pick <<best>> and leave you only the rolls up to <<best - 1>>.
          - value: best + 1
            why: Your rival would pick <<best>> and leave you only the rolls from <<best + 1>> up.
        solution: |
          Say that you pick $x$. Your rival does best right next to you, since moving away only gives up rolls. They take the richer side, and leave you the rolls from 1 to $x$ or from $x$ to <<sides>>, whichever
          pay less in all. A run of prizes adds up to their number times the average of the first and last.

          The first total grows with $x$ and the second shrinks. High rolls pay more, so try picks above the middle until the totals cross:

          <<table([[x, prizes(1, x), prizes(x, sides), bold(kept(x)) if kept(x) == kept(best) else kept(x)] for x in range(best - 2, min(best + 2, sides + 1))], ["Pick", "Up to it", "From it up", "You keep"])>>

          You cannot keep more than by picking <<best>>.

          <<timeline(1, sides, lanes={"You": [side(best, reply)], "Rival": [side(reply, best)]}, ticks=[], x_label="roll", caption=text("The rolls and prizes that each takes when your rival picks ", reply))>>
      - id: winnings
        ask: What are your expected winnings with that pick?
        answer: kept(part("pick")) / sides
        carry: true
        as: money
        range: [0, sides + bonus]
        verify: answer == max(values)
        mistakes:
          - value: kept(middle) / sides
            why: That is what picking the middle earns.
          - value: prizes(1, sides) / (2*sides)
            why: The two of you need not share equally, since the faces cannot always be split into equal totals.
          - value: (prizes(1, sides) - kept(best)) / sides
            why: That is what your rival expects.
        solution: >-
          The rolls left to you pay <<money(kept(best))>> in all, and each has chance $1/<<sides>>$. So you expect
          $<<kept(best)>>/<<sides>>$ dollars, or <<money(answer, 2)>> to the nearest cent.

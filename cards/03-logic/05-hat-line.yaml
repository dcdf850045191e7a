id: hat-line
title: A line of hats
display: h \equiv f - a - s \pmod{c}
symbols:
  h: {latex: h, means: your own hat}
  f: {latex: f, means: the first call}
  a: {latex: a, means: the total of the calls that you heard after the first}
  s: {latex: s, means: the total of the hats that you see}
  c: {latex: c, means: 'the number of colours, numbered from 0'}
prompt: >-
  People in a line wear hats numbered 0 to $c - 1$. The one at the back calls the remainder when the total of the hats
  ahead is divided by $c$, and the rest call their own hats in turn. How do you work out yours?
teach:
  let:
    hats: [1, 0, 1, 1]
    names: '["Ben", "Cal", "Dee", "Eve"]'
    call: sum(hats) % 2
    rows: '[[names[i], sum(hats[:i]), sum(hats[i + 1:]), (call - sum(hats[:i]) - sum(hats[i + 1:])) % 2] for i in range(4)]'
  verify:
    - call == 1 and hat_line_calls([0] + hats, 2) == [call] + [row[3] for row in rows]
    - '[row[3] for row in rows] == hats'
    - hat_line_calls([0, 2, 2, 1, 2], 3)[:3] == [1, 2, 2]
  text: |
    Five people stand in a line, each in a red or a blue hat. Each sees only the hats ahead. From the back to the front,
    each calls one colour as a guess at their own hat, and all hear it. They may agree on a plan beforehand. How many can be
    sure to guess right?

    Ann, at the back, has no clue to her own hat, so at most four. But she can spend her call on one fact that helps all four.
    Write 1 for red and 0 for blue. She calls red (1) if she sees an odd number of red hats, and blue (0) if the number
    is even.

    <<strip(["?"] + hats, labels=["Ann"] + names, shape="hat")>>

    Here she sees <<sum(hats)>> red hats, and calls <<call>>, for odd. Ben sees only <<rows[0][2]>>, an even number, so his own must
    be red. Cal has heard Ben's red and sees <<rows[1][2]>> more. That is already odd, so his own is blue. Everyone does the same:
    add the reds heard after Ann's call to the reds seen, and say red if one more is needed to make the total odd or
    even, as Ann signalled.

    <<table(rows, ["Who", "Reds heard", "Reds seen", "Calls"])>>

    All four are right, and the plan works for a line of any length.

    Odd or even is just the remainder on division by 2. With $c$ colours, number them 0 to $c - 1$, and let the first
    speaker call the remainder when the total ahead is divided by $c$. Say that there are 3 colours and the first call is 1. You then
    hear a 2, and you see hats that total 3. That makes 5, so with your hat the total is 5, 6 or 7. Only 7 leaves remainder 1
    on division by 3, so your hat is 2.

    Two numbers that leave the same remainder on division by $c$ are called equal **modulo** $c$, written with $\equiv$, as in
    $7 \equiv 1 \pmod{3}$. Let $f$ be the first call, $a$ the total of the calls after it, $s$ the total that you see, and
    $h$ your hat. Then $a + h + s \equiv f$, so

    $$h \equiv f - a - s \pmod{c}.$$

    If that is negative, add $c$ until it is not: $1 - 2 - 3 = -4$, and adding 3 twice gives 2.
explain: |
  People in a line each see the hats ahead, and guess their own aloud from the back to the front, following a plan
  agreed in advance. The first calls the total of the hats ahead, modulo $c$. Each of the others then knows that
  remainder, and every hat in the total but their own. So all but the first are sure to be right, however many colours
  there are.
facts:
  - id: first-cannot-be-saved
    front: In the line-of-hats puzzle, why can no plan make sure that everyone is right?
    back: The first speaker has seen and heard nothing that depends on their own hat.
questions:
  - id: red-or-blue
    level: 1
    tags: [mental]
    let:
      heard: integer(2, 6)
      seen: integer(2, 6)
      mine: one_of([0, 1])
      odd: (heard + seen + mine) % 2 == 1
    balance: {by: mine, over: [0, 1]}
    ask: >-
      People in a line wear red or blue hats, and see only those ahead. The one at the back signals that the number of red hats
      ahead of her is <<"odd" if odd else "even">>. Those between her and you then call their own hats correctly, and <<heard>> say
      red. You see <<seen>> red hats. What colour is yours?
    hint: Count the red hats that you know of. Does that fit her signal?
    answer: '"red" if (heard + seen) % 2 != int(odd) else "blue"'
    as: choice
    options: [red, blue]
    verify: hat_line_calls([0] + [1] * heard + [mine] + [1] * seen, 2)[heard + 1] == int(answer == "red")
    mistakes:
      - value: '"blue" if answer == "red" else "red"'
        why: She would then have seen <<heard + seen + 1 - mine>> red hats, which is not <<"odd" if odd else "even">>.
    solution: >-
      Her count covers the hats that you heard, the hats that you see, and yours. You know of $<<heard>> + <<seen>> = <<heard + seen>>$
      red hats, an <<"odd" if (heard + seen) % 2 == 1 else "even">> number. That <<"does not fit" if mine == 1 else "already fits">> her
      signal, so yours is <<answer>>.
  - id: plan
    level: 2
    tags: [interview, paper]
    let:
      c: integer(3, 6)
      n: integer(5, 8)
      ahead: '[integer(0, c - 1) for i in range(n - 1)]'
      right(own): sum(call == hat for call, hat in zip(hat_line_calls([own] + ahead, c), [own] + ahead))
    ask: >-
      In a line of <<n>> people, each wears a hat in one of <<c>> colours, numbered 0 to <<c - 1>>; any colour may be
      used any number of times. Each sees only the hats ahead. From the back to the front, each calls one colour as a
      guess at their own hat, and everyone hears it. They may agree on a plan beforehand, but give no other signal.
    parts:
      - id: saved
        ask: With the best plan, how many are sure to guess right, whatever the hats?
        hint: Can one call say something about all the hats ahead at once?
        answer: n - 1
        as: integer
        range: [0, n]
        verify: answer == min(right(own) for own in range(c))
        mistakes:
          - value: n // 2
            why: Calling a neighbour's colour saves only every second person. One call can help everyone ahead.
          - value: n - c + 1
            why: It does not take a call for each colour. A single total modulo <<c>> is enough.
          - value: n
            why: The first speaker has no information about their own hat.
        solution: |
          **Bound.** The first speaker has no information about their own hat, so at most <<n - 1>> are sure to be right.

          **Construction.** The first speaker adds up the hats ahead, and calls the remainder on division by <<c>>. Each of the others
          has heard or can see every hat in that total but their own. Each of the <<c>> possible colours of their own
          hat gives a different remainder, so just one fits the first call. All <<n - 1>> are right.
      - id: first-call
        ask: |
          They agree that the first speaker calls the remainder when the total of the hats ahead is divided by <<c>>.
          The hats are as shown. What is the first call?

          <<strip(["?"] + ahead, labels=["back"] + [""] * (n - 2) + ["front"], shape="hat")>>
        answer: sum(ahead) % c
        as: integer
        range: [0, max(c - 1, sum(ahead))]
        verify: all((answer - sum(ahead[:i] + ahead[i + 1:])) % c == ahead[i] for i in range(n - 1)) and 0 <= answer < c
        mistakes:
          - value: sum(ahead)
            why: The call must be a colour, so take the remainder on division by <<c>>.
          - value: ahead[0]
            why: Calling the next hat helps only one person.
          - value: -sum(ahead) % c
            why: That is what the total lacks of a multiple of <<c>>. This plan calls the remainder itself.
        solution: >-
          The hats ahead total $<<join(ahead, " + ")>> = <<sum(ahead)>>$, which leaves <<answer>> on division by <<c>>.
  - id: own-hat
    level: 2
    tags: [interview, paper]
    let:
      c: integer(5, 9)
      hats: '[integer(0, c - 1) for i in range(integer(4, 7))]'
      me: integer(1, len(hats) - 3)
      call: sum(hats) % c
      heard: hats[:me]
      seen: hats[me + 1:]
    ask: |
      People in a line each wear a hat with a number from 0 to <<c - 1>>; numbers may repeat. Each sees only the hats ahead. They speak from the back
      to the front. By agreement, the first calls the remainder when the total of all the hats ahead is divided by
      <<c>>, and each of the others works out their own hat and calls it.

      The first calls <<call>>. Then you hear <<join(heard, last=" and ")>>, and it is your turn. Ahead of you are hats
      <<join(seen, last=" and ")>>. What is your hat?
    hint: The first speaker's total includes your hat, but not their own.
    answer: (call - sum(heard) - sum(seen)) % c
    as: integer
    range: [0, c - 1]
    verify:
      - answer == hats[me]
      - hat_line_calls([0] + hats, c)[:me + 2] == [call] + heard + [answer]
    mistakes:
      - value: (call - sum(seen)) % c
        why: The first speaker also counted the hats between the two of you, which you have heard called.
      - value: (sum(heard) + sum(seen) - call) % c
        why: Subtract the known hats from the first call, not the other way round.
      - value: (call + sum(heard) + sum(seen)) % c
        why: The known hats are part of the first speaker's total, so subtract them.
    solution: |
      <<strip(["?"] + hats, labels=["first"] + ["heard"] * me + ["you"] + ["seen"] * len(seen), shape="hat", highlight=[me + 1])>>

      The first speaker's total is made of the hats that you have heard, the hats that you see, and yours. Those that you know
      add up to <<join(heard + seen, " + ")>> = <<sum(heard + seen)>>. Yours adds 0 to <<c - 1>>, so the total lies from <<sum(heard + seen)>> to
      <<sum(heard + seen) + c - 1>>. Of those numbers, only <<sum(hats)>> leaves remainder <<call>> on division by <<c>>. So your hat is
      $<<sum(hats)>> - <<sum(heard + seen)>> = <<answer>>$.

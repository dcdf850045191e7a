id: st-petersburg
title: The St Petersburg game
display: '\text{fair price} = m + 1'
prompt: >-
  A fair coin is tossed until the first head. If that is toss $k$, you win $2^k$ dollars, but never more than $2^m$.
  What is your expected payout?
symbols:
  m: {means: the toss on which the prize reaches its cap of $2^m$ dollars}
explain: >-
  Each of the first $m$ tosses adds one dollar to the expected payout, and all longer games together add one more. With
  no cap the sum has no end.
teach:
  let:
    small: 20
    large: 40
    growth: 3/2
    slow: 1 / (1 - growth / 2)
    # Worked backwards from the toss at which the cap is reached.
    value(k, m): 2**m if k == m else (2**k + value(k + 1, m)) / 2
  verify:
    - 0 < slow - sum([2 * growth**(k - 1) / 2**k for k in range(1, 60)]) < 0.0001
    - value(1, small) == small + 1 and value(1, large) == large + 1
    - 10**6 < 2**small < 1.1 * 10**6 and 10**12 < 2**large < 1.1 * 10**12
  text: |
    A fair coin is tossed until the first head. If that is the first toss you win \$2, if the second \$4, if the third
    \$8, and so on, doubling each time. What is the *fair price* of this game, that is, its expected payout?

    Multiply each prize by its chance, and add. For the first head to come on toss $k$, you need $k - 1$ tails and then
    a head, which has the chance $1/2^k$.

    <<table([[k, 1 / 2**k, money(2**k), money(2**k / 2**k)] for k in range(1, 5)], header=["Toss", "Chance", "Prize", "Product"])>>

    The prize doubles just as fast as its chance halves, so every row adds \$1. The rows never end, so the expected
    payout is infinite. Yet few people would pay even \$50, for the prize is \$8 or less in seven games out of eight.
    This is the *St Petersburg paradox*.

    The infinity comes from huge prizes that nobody could pay. Suppose that the bank has $2^{<<small>>}$ dollars, about
    a million, and pays no more than that. The first <<small>> rows are unchanged, and add <<money(small)>>. The game
    goes on longer only after <<small>> tails, which has the chance $1/2^{<<small>>}$, and it then pays the cap of
    $2^{<<small>>}$ dollars. So all the longer games together add just \$1. The fair price is <<money(small + 1)>>.

    The same count works for any cap of $2^m$ dollars: $m$ rows of \$1, and \$1 for the rest.

    $$\text{fair price} = m + 1$$

    Doubling the bank's money adds only \$1. Even a bank with $2^{<<large>>}$ dollars, about a trillion, makes the game
    worth only <<money(large + 1)>>. Whenever an expected value rests on rare, huge prizes, ask who would pay them.

    The sum can also be finite with no cap. Suppose that the prize starts at \$2, but each tail multiplies it by only
    $<<growth>>$. Its chance still halves, so each row adds $<<growth / 2>>$ as much as the row before. Call the total
    $S$. The first row adds \$1, and the later rows are $<<growth / 2>>$ times the whole sum again. So
    $S = 1 + <<growth / 2>>S$, and the game is worth <<money(slow)>>. This works whenever each row is the same fraction
    of the last, and that fraction is below 1.
facts:
  - id: no-cap
    front: A fair coin is tossed until the first head. If that is toss $k$, you win $2^k$ dollars, with no cap. What is the expected payout?
    back: It is infinite. Each toss adds $2^k \times 1/2^k = 1$ dollar, and there is no last toss.
questions:
  - id: capped
    level: 1
    tags: [mental, interview]
    let:
      unit: one_of([1, 5, 10])
      m: integer(4, 10 if unit == 1 else 7)
      cap: unit * 2**m
      value(prize): cap if prize >= cap else (prize + value(2 * prize)) / 2
    ask: >-
      A fair coin is tossed until the first head. You win <<money(2 * unit)>> if that is the first toss,
      <<money(4 * unit)>> if it is the second, and so on, doubling each time. But you are never paid more than
      <<money(cap)>>: any larger prize is cut to that. What is your expected payout?
    hint: Multiply each prize by its chance. Treat all the games that pass the cap together.
    answer: unit * (m + 1)
    as: money
    places: 0
    range: [2 * unit, cap]
    verify: answer == value(2 * unit)
    mistakes:
      - value: unit * m
        why: Games longer than <<m>> tosses still pay the cap, and add another <<money(unit)>>.
      - value: 4 * unit
        why: That is the prize for the average length of 2 tosses. Average the prizes, not the lengths.
      - value: 2 * unit * m
        why: The first prize is won only half the time, so each toss adds <<money(unit)>>, not <<money(2 * unit)>>.
    solution: |
      The first toss adds half of <<money(2 * unit)>>, or <<money(unit)>>, to the expected payout. Each later toss has
      twice the prize and half the chance, so it adds the same. The prize reaches <<money(cap)>> on toss <<m>>, so these
      tosses add <<money(unit * m)>>. A longer game has the chance $1/<<2**m>>$ and pays <<money(cap)>>, which adds
      <<money(unit)>> more. The total is <<money(answer)>>.

  - id: growing-prize
    level: 2
    tags: [paper]
    let:
      sides: one_of([6, 8, 10, 12])
      growth: integer(2, 3)
      low: integer(1, (sides - 1) // growth)
      first: one_of([1, 2, 5, 10])
      again: low / sides
      ratio: growth * again
      rows(n): sum([first * growth**k * again**k * (1 - again) for k in range(n)])
    ask: >-
      A prize starts at <<money(first)>>. You roll a fair die with faces 1 to <<sides>>. If it shows
      <<low>><<" or less" if low > 1 else "">>, the prize <<"doubles" if growth == 2 else "triples">> and you roll
      again. Otherwise you take the prize and the game ends. What is your expected payout, in dollars?
    hint: Once the prize has grown, you face the same game on a larger scale.
    answer: first * (1 - again) / (1 - ratio)
    range: [first, none]
    # The sum over games of up to 150 rolls falls just short of it.
    verify: 0 < answer - rows(150) < 0.0001
    mistakes:
      - value: first / (1 - ratio)
        why: That pays you at every roll. You are paid only on the roll that ends the game.
      - value: first * (1 - again) + first * ratio
        why: That lets the prize grow only once. It can grow again and again.
    solution: |
      Call the expected payout $V$. With chance $<<1 - again>>$ the first roll ends the game, and you take
      <<money(first)>>. Otherwise you face the same game with every prize <<"twice" if growth == 2 else "three times">>
      as large, which is worth $<<growth>>V$. So

      $$V = <<1 - again>> \times <<first>> + <<again>> \times <<growth>>V$$

      This gives $V = <<answer>>$. The step is safe because $V$ is finite: each further roll adds only $<<ratio>>$ as
      much as the one before.

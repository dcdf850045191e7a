id: frobenius
title: The largest amount two coins cannot pay
formula: largest = a*b - a - b
symbols:
  largest:
    latex: F
    means: the largest whole amount that cannot be paid exactly, with no change given
  a:
    means: the value of one kind of coin, at least 2
    assume: positive
  b:
    means: the value of the other, at least 2 and sharing no factor with $a$
    assume: positive
prompt: >-
  Coins are worth $a$ and $b$, which are above 1 and share no factor. No change is given. What is the largest whole amount that you cannot pay?
teach:
  let:
    a: 4
    b: 7
    last: solve(largest)
    paid: set([a*x + b*y for x, y in product(range(8), repeat=2)])
  verify: '[t for t in range(28) if t not in paid] == [1, 2, 3, 5, 6, 9, 10, 13, last]'
  text: |
    A country has only coins worth <<a>> and <<b>>, and nobody gives change. You can pay 11 or 12, but not 13. What is the largest whole amount
    that you cannot pay?

    Coins can be added but never taken away, so there are **gaps**: amounts that you cannot pay. To see where the gaps end,
    write the amounts in rows of <<a>>, and
    shade those that you can pay.

    <<grid([range(a*r, a*r + a) for r in range(7)], highlight=[[t // a, t % a] for t in range(28) if t in paid])>>

    One more coin of <<a>> moves you straight down a column. So once an amount is shaded, so is everything below it, and you need only find
    the first shaded amount in each column.

    That first amount uses no coin of <<a>>, or you could take the coin away and pay the amount above it. So it is paid in
    <<b>>s alone. The amount 0 needs no coins, and starts the first column. One 7 starts the fourth column. Two make 14, in
    the third, and three make 21, in the second.

    The last column to be reached starts at <<(a - 1) * b>>. The amount just above that is the last gap: $<<(a - 1) * b>> - <<a>> = <<last>>$. Every
    larger amount can be paid.

    Now take any coins $a$ and $b$ that **share no factor**, which means that no whole number above 1 divides both. Write the amounts in $a$
    columns, so that each column holds the amounts with one remainder on division by $a$. The amounts $0, b, 2b, \dots, (a - 1)b$ all fall in different
    columns. If two shared a column, their difference would be a multiple of $a$, paid with fewer than $a$ coins of $b$. That
    cannot be: as $b$ supplies no factor of $a$, the number of coins must supply them all. Among 7, 14, 21 and 28, for
    example, only the fourth is a multiple of 4.

    So these $a$ amounts start one column each, and the last column is first paid at $(a - 1)b$. The largest gap, $F$, is one
    row above that, at $(a - 1)b - a$:

    $$F = ab - a - b$$

    This is called the **Frobenius number**. If the coins do share a factor, there is no largest gap. Coins of 4 and 6 miss every odd amount.
explain: >-
  Sort amounts by their remainder on division by $a$. The first payable amount with each remainder is one of $0, b, \dots, (a - 1)b$,
  and coins of $a$ then pay all the later ones. The last of these is $(a - 1)b$, so the last gap is $a$ below it. If the coins share a factor,
  the gaps never end.
facts:
  - id: common-factor
    front: Coins are worth $a$ and $b$, and no change is given. When is there no largest whole amount that they cannot pay?
    back: >-
      When $\gcd(a, b) > 1$, since they miss everything that is no multiple of it. (With a coin worth 1 they miss nothing.)
questions:
  - id: can-pay
    level: 1
    tags: [mental]
    let:
      a: one_of([3, 4, 5])
      b: integer(a + 2, 9)
      amount: integer(b + 1, a*b - a)
      rests: '[amount - k*b for k in range(amount // b + 1)]'
      fitting: '[rest for rest in rests if rest % a == 0]'
    require: gcd(a, b) == 1 and amount % a != 0 and amount % b != 0
    balance: {by: len(fitting) > 0, over: [true, false]}
    ask: You have plenty of coins worth <<a>> and <<b>>, and no others. Can you pay exactly <<amount>>, with no change given?
    hint: Try each number of the larger coin, and see what is left.
    answer: len(fitting) > 0
    verify: answer == any(a*x + b*y == amount for x, y in product(range(b), range(a)))
    mistakes:
      - value: true
        why: That would take a negative number of one coin, which means getting change.
      - value: false
        why: Neither coin pays it alone, but you may mix them.
    solution: |
      Try each number of <<b>>s, and see whether the rest is a multiple of <<a>>.

      <<table([[k, rest, rest % a == 0] for k, rest in enumerate(rests)], [text("Coins of ", b), "Rest", text("Multiple of ", a, "?")])>>

      <% if answer %>So you can: $<<index(rests, fitting[0])>> \times <<b>> + <<fitting[0] / a>> \times <<a>> = <<amount>>$.<% else %>It never is, so you cannot.<% endif %>

  - id: largest-gap
    level: 2
    tags: [paper]
    let:
      a: integer(3, 12)
      b: integer(a + 1, 25)
      firsts: '[k * b for k in range(a)]'
      payable(t): any(t >= first and (t - first) % a == 0 for first in firsts)
    require: gcd(a, b) == 1
    ask: >-
      A country has only two kinds of coin, worth <<a>> and <<b>>. You have as many of each as you like, and no change is
      given. What is the largest whole amount that you cannot pay exactly?
    hint: Sort the amounts by their remainder on division by <<a>>. What is the first amount with each remainder that you can pay?
    answer: solve(largest)
    as: integer
    range: [1, 400]
    verify:
      - answer == frobenius(a, b)
      - not payable(answer) and all(payable(answer + k) for k in range(1, a + 1))
    mistakes:
      - value: (a - 1) * (b - 1)
        why: That is where the unbroken run of payable amounts starts. The last gap is one less.
      - value: a*b - 1
        why: That can be paid. The gaps end well before the product of the coins.
      - value: (a - 1) * b
        why: That can be paid, with <<a - 1>> coins of <<b>>. The last gap is <<a>> below it.
      - value: (a - 1) * (b - 1) / 2
        why: That is how many amounts cannot be paid, not the largest of them.
    solution: |
      Sort amounts by their remainder on division by <<a>>. Once you can pay an amount, more coins of <<a>> pay every larger one with the same
      remainder. The first payable amount with a given remainder has no coin of <<a>> to spare, so it is a multiple of <<b>>. List those until every
      remainder has appeared.

      <<strip(firsts, labels=[first % a for first in firsts], heads=["first paid", "remainder"], highlight=[a - 1])>>

      The last remainder to appear is first paid at <<firsts[-1]>>. The amount before it with that remainder is the last gap:
      $<<firsts[-1]>> - <<a>> = <<answer>>$.

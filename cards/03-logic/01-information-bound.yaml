id: information-bound
title: The information bound
display: k^n \ge N
symbols:
  k: {latex: k, means: the number of answers that one question can have}
  n: {latex: n, means: the number of questions}
  N: {latex: N, means: the number of cases to tell apart}
prompt: >-
  You may ask $n$ questions, each with $k$ possible answers. What must hold if you are to be sure of telling $N$ cases apart?
teach:
  let:
    N: 100
    needed: questions_needed(N, 2)
    left: '[ceil(N / 2**n) for n in range(needed + 1)]'
  verify:
    - left[-1] == 1 and left[-2] > 1
    - len(product("YN", repeat=needed - 1)) == 2**(needed - 1) < N
    - questions_needed(N, 3) == 5 and 3**4 < N <= 3**5
  text: |
    A friend thinks of a whole number from 1 to <<N>>, and answers yes-or-no questions truthfully. How few questions
    are sure to find it?

    Ask "Is it above 50?" Either answer leaves 50 candidates. Go on cutting the candidates as nearly in half as you
    can. If you are unlucky every time, the larger half remains:

    <<strip(left, labels=range(needed + 1), heads=["left", "asked"], highlight=[needed])>>

    So <<needed>> questions are enough. A plan like this, which shows how to do it, is called a **construction**.

    Could cleverer questions do it in <<needed - 1>>? You need not try them all. Just count what you might hear. One
    question has 2 possible answers. Two have 4 sequences of answers: yes-yes, yes-no, no-yes and no-no. Each further
    question doubles the count, so <<needed - 1>> have $2^{<<needed - 1>>} = <<2**(needed - 1)>>$ sequences. With <<N>>
    numbers and only <<2**(needed - 1)>> sequences, at least two numbers give exactly the same answers, and you cannot
    tell them apart. An argument like this, which shows that fewer cannot work, is called a **bound**.

    The bound and the construction meet, so the answer is <<needed>>. A puzzle that asks for the fewest steps always
    needs both.

    Now let there be $N$ cases to tell apart, and $n$ questions with $k$ possible answers each. Every question
    multiplies the number of sequences by $k$, so there are $k^n$. Each case needs a sequence of its own, which gives
    the **information bound**:

    $$k^n \ge N$$

    A weighing on a balance has $k = 3$ answers: left pan down, right pan down, or level. As $3^4 = <<3**4>>$ and
    $3^5 = <<3**5>>$, telling <<N>> cases apart takes at least <<questions_needed(N, 3)>> weighings. That is only a bound,
    since a balance may not let you split the cases evenly. Count the cases with care, too. If one of several coins is
    fake, and you must also say whether it is heavy or light, each coin makes two cases.
explain: |
  Different cases must lead to different sequences of answers, and $n$ questions with $k$ answers each have at
  most $k^n$ sequences. If a question may split the cases in any way you like, even splits meet this bound.
  If the rules restrict the questions, as a balance does, you may need more.
facts:
  - id: count-first
    front: Before you look for a weighing scheme, what should you count, and what do you compare it with?
    back: >-
      Count the cases that you must tell apart. A weighing has three results, so $n$ weighings can separate
      no more than $3^n$ cases.
  - id: bound-and-construction
    front: A puzzle asks for the fewest steps that are sure to work. Which two things must your answer show?
    back: >-
      A **bound**, that fewer steps cannot work, and a **construction**, a method that works in that many.
      Counting gives only the bound: 13 coins with one heavy or light fake make $26 \le 3^3$ cases, yet with no
      spare coin it takes four weighings to find the fake and say which it is, heavy or light.
  - id: count-cases
    front: One of $N$ coins is fake, either heavy or light, and you must say which coin it is and whether it is heavy or light. How many cases does the information bound count?
    back: $2N$. Count the possible answers, not the objects.
questions:
  - id: most-cards
    level: 1
    tags: [mental]
    let:
      k: one_of([2, 3, 4, 5, 10])
      n: integer(2, 7 if k == 2 else 4 if k in [3, 10] else 3)
    require: k * n != k**n
    ask: >-
      A friend picks one card from a pack. In one question you sort the cards into <<k>> groups, and your friend says
      which group holds it. What is the largest pack in which <<n>> questions are sure to find the card?
    hint: How large a pack can one question handle? And two?
    answer: k**n
    as: integer
    range: [1, none]
    verify: questions_needed(answer, k) == n < questions_needed(answer + 1, k)
    mistakes:
      - value: k * n
        why: Each question multiplies the number of sequences of answers by <<k>>. It does not add <<k>>.
      - value: k**(n - 1)
        why: That pack needs only <<plural(n - 1, "question")>>.
      - value: k**(n + 1)
        why: That pack needs <<n + 1>> questions.
    solution: |
      **Bound.** Each card needs its own sequence of answers. Each question has <<k>> possible answers, so <<n>> questions
      have $<<k>>^{<<n>>} = <<answer>>$ sequences, and no larger pack can work.

      **Construction.** Split the candidates into <<k>> equal groups each time. Their number falls
      <<join([k**(n - i) for i in range(n + 1)], " → ")>>.
  - id: fewest-questions
    level: 1
    tags: [paper]
    let:
      k: integer(2, 6)
      power: integer(2, [9, 6, 5, 4, 4][k - 2])
      edge: one_of(["at", "over", "inside"])
      N: >-
        k**power if edge == "at" else k**power + 1 if edge == "over"
        else integer(k**power + 2, k**(power + 1) - 1)
      left(n): ceil(N / k**n)
      even_splits(cases): 0 if cases == 1 else 1 + even_splits(ceil(cases / k))
    ask: >-
      A friend has picked one of <<N>> cards. In one question you sort the cards into <<k>> groups, in any way
      you like (a group may be empty), and your friend truthfully tells you which group holds the card. What is
      the smallest number of questions that is always enough to identify the card?
    hint: How many different sequences of answers can $n$ questions have?
    answer: questions_needed(N, k)
    as: integer
    range: [1, N]
    verify: answer == even_splits(N)
    mistakes:
      - value: answer - 1
        why: That many questions have only <<k**(answer - 1)>> sequences of answers, too few for <<N>> cards. Round up.
      - value: questions_needed(N, 2)
        why: Halving wastes the question, which has <<k>> possible answers.
      - value: ceil(N / k)
        why: Each question divides the number of candidates by <<k>>; it does not just remove <<k>> of them.
      - value: answer + 1
        when: edge == "at"
        why: Exactly $<<k>>^{<<answer>>}$ cards still fit, one for each sequence of answers.
    solution: |
      **Bound.** Each card must lead to its own sequence of answers, and each question multiplies the number of sequences
      by <<k>>. With <<plural(answer - 1, "question")>> there are at most $<<k>>^{<<answer - 1>>} = <<k**(answer - 1)>>$
      sequences, too few for <<N>> cards.

      **Construction.** Split the remaining candidates into <<k>> groups, as evenly as you can. At worst the card is in the
      largest group, so each question divides their number by <<k>>, rounded up:

      <<strip([left(n) for n in range(answer + 1)], labels=range(answer + 1), heads=["cards", "questions"], highlight=[answer])>>

      So <<answer>> questions are needed, and are enough.

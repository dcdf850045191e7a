id: monty-hall
title: The Monty Hall problem
display: 'P = \frac{n-1}{n} \cdot \frac{1}{n-1-k}'
prompt: >-
  One of $n$ doors hides a car, and you pick one. A host who knows where it is always opens $k$ of the other doors that
  do not hide it. What is your chance if you then switch to another closed door at random?
symbols:
  P: {means: the chance that a switch wins}
  n: {means: the number of doors}
  k: {means: the number of doors that the host opens}
explain: >-
  A switch wins if your first pick was wrong and you then choose the right one of the other closed doors. Staying wins
  with chance $1/n$.
teach:
  let:
    doors: 3
    stay: 1 / doors
    switch: 1 - stay
    careless: stay / (stay + stay)
  verify:
    - bayes_posterior([1/3] * 3, [1/2, 1, 0]) == [stay, switch, 0]
    - bayes_posterior([1/3] * 3, [1/2, 1/2, 0])[1] == careless
  text: |
    A car is equally likely to be behind any of three doors, and goats are behind the other two. You pick door 1. The
    host knows where the car is. He always opens another door to show a goat, tossing a coin if he has a choice, and
    offers you the last door in place of yours. Should you switch?

    Two doors are left, so it looks like an even chance. But list the three equally likely cases.

    <<table([["door 1", "2 or 3", "loses"], ["door 2", "3", "wins"], ["door 3", "2", "wins"]], header=["Car", "Host opens", "A switch"])>>

    If your first pick was wrong, the host has to show the only other goat, and the door that he leaves hides the car.
    So a switch wins exactly when your first pick was wrong, which has the chance $<<switch>>$. Staying wins with chance
    $<<stay>>$.

    Bayes' rule says the same once you have seen him open, say, door 3. The three places for the car had the same prior,
    so weigh each just by the chance that he would then open that door. With the car behind door 1 it is $1/2$, since he
    tosses a coin. With the car behind door 2 it is 1, since he is forced. With the car behind door 3 it is 0. So door 2
    has the share $1 \div (1 + 1/2) = <<switch>>$ of the total weight.

    The host's rule matters, and not only what you see. Suppose that he does not know where the car is, opens door 2 or
    3 on a coin toss, and happens to show a goat behind door 3. He would have done so with chance $1/2$ whether the car
    is behind door 1 or door 2. The weights are equal, and a switch wins with chance $<<careless>>$.

    Now take $n$ doors, of which the knowing host opens $k$, all with goats. Your first pick is wrong with chance
    $(n-1)/n$. The car is then behind one of the $n - 1 - k$ other closed doors. If you switch to one of them at random,
    you win with chance

    $$\frac{n-1}{n} \cdot \frac{1}{n-1-k}$$
facts:
  - id: careless-host
    front: >-
      You pick one of three doors. A host who does not know where the car is opens another at random, and it happens to
      show a goat. What is your chance if you switch?
    back: $1/2$, the same as if you stay. He was as likely to open that door whichever closed door hides the car.
questions:
  - id: switch
    level: 1
    tags: [mental, interview]
    let:
      doors: integer(3, 10)
      opened: integer(1, doors - 2)
      others: doors - 1 - opened
    ask: >-
      A car is equally likely to be behind any of <<doors>> doors, and goats are behind the rest. You pick a door. The
      host, who knows where the car is, always opens <<opened>> of the other doors, chosen at random from those with
      goats. You then switch to
      <<"the only other closed door" if others == 1 else "one of the other closed doors, at random">>. What is your
      chance of winning the car?
    hint: How often is your first pick wrong, and where is the car then?
    answer: (doors - 1) / doors / others
    range: [0, 1]
    # The chance that he opens just these doors, with the car behind yours, another closed one or an opened one.
    verify: >-
      answer == bayes_posterior([1 / doors] * doors,
      [1 / comb(doors - 1, opened)] + [1 / comb(doors - 2, opened)] * others + [0] * opened)[1]
    mistakes:
      - value: 1 / (doors - opened)
        why: The closed doors are not equally likely. The host could never open yours, but he passed over the rest.
      - value: 1 / doors
        why: That is the chance if you stay.
      - value: (doors - 1) / doors
        when: others > 1
        why: That is the chance for all <<others>> other closed doors together, and you get only one.
    solution: |
      Your first pick is wrong with chance $<<(doors - 1) / doors>>$. The host never shows the car, so it is then behind
      <% if others == 1 %>
      the only other closed door. A switch therefore wins with chance $<<answer>>$.
      <% else %>
      one of the <<others>> other closed doors, and you choose that one with chance $<<1 / others>>$. Multiply:
      $<<(doors - 1) / doors>> \times <<1 / others>> = <<answer>>$.
      <% endif %>

  - id: host-with-a-habit
    level: 3
    tags: [paper]
    let:
      habit: one_of([1/5, 1/4, 1/3, 2/5, 3/5, 2/3, 3/4, 4/5, 9/10])
      opened: one_of([2, 3])
      other: 5 - opened
      chosen: habit if opened == 3 else 1 - habit
    ask: >-
      A car is equally likely to be behind door 1, 2 or 3, and goats are behind the rest. You pick door 1. The host, who
      knows where the car is, always opens door 2 or 3 to show a goat. When both hide goats, he opens door 3 with chance
      $<<habit>>$. This time he opens door <<opened>>. What is the chance that the car is behind door <<other>>?
    hint: For each place that the car could be, how likely was he to open this door?
    answer: 1 / (1 + chosen)
    range: [0, 1]
    verify: >-
      answer == bayes_posterior([1/3] * 3, [habit, 1, 0] if opened == 3 else [1 - habit, 0, 1])[other - 1]
    mistakes:
      - value: 2/3
        why: That holds for a host who chooses evenly. This host's choice of door is evidence too.
      - value: 1/2
        why: The two closed doors are not equally likely to have made him open door <<opened>>.
      - value: 1 - answer
        why: That is the chance for door 1.
    solution: |
      The three places were equally likely, so weigh each by the chance that he would open door <<opened>>. With the car
      behind door 1 he has a choice, and does so with chance $<<chosen>>$. With the car behind door <<other>> he must,
      so the weight is 1. With the car behind door <<opened>> he never would. Door <<other>>'s share of the total weight
      is

      $$\frac{1}{1 + <<chosen>>} = <<answer>>$$

id: hitting-times
title: Hitting times
display: 'E_s = 1 + \sum_t p(s, t)\, E_t'
prompt: >-
  A random walk moves from state to state until it reaches a target. Which equation gives the expected number of moves
  from a state $s$ that is not the target?
symbols:
  time: {latex: E_s, means: 'the expected number of moves from state $s$, which is 0 at the target'}
  chance: {latex: 'p(s, t)', means: the chance that a move from $s$ leads to $t$}
explain: >-
  Count one move. For each place where it can lead, add the chance of going there times the expected moves from there.
  Treat states that are alike by symmetry as one.
teach:
  let:
    last: 1
    middle: (1 + last / 3) / (2/3)
    first: (1 + 2/3 * middle) / (1/3)
    cube: 'dict([[corner, [xor(corner, bit) for bit in [1, 2, 4]]] for corner in range(8)])'
  verify: '[hitting_time(cube, corner, [0]) for corner in [1, 3, 7]] == accumulate([first, middle, last])'
  text: |
    An ant stands on a corner of a cube. At each move it walks along one of the three edges there, chosen at random. How
    many moves do you expect it to need to reach the opposite corner? A path of random moves like this is a *random
    walk*, and the number of moves until it first reaches a target is called a *hitting time*.

    There are endlessly many paths, so do not list them. Ask instead what you must know to predict the ant's future.
    That is its *state*. Here it is just the distance from the target: 3, 2, 1 or 0 edges. Corners at the same distance
    are alike.

    Let $E_d$ be the expected number of moves still needed from distance $d$. At the target, $E_0 = 0$. From anywhere
    else, count one move. Then, for each place where that move can lead, add the chance of going there times the
    expected moves from there.

    From distance 3, every edge leads to distance 2. From distance 2, two edges lead closer and one leads back. From
    distance 1, one edge leads to the target and two lead back. So

    $$\begin{aligned} E_3 &= 1 + E_2 \\ E_2 &= 1 + \tfrac{2}{3} E_1 + \tfrac{1}{3} E_3 \\ E_1 &= 1 + \tfrac{1}{3} E_0 + \tfrac{2}{3} E_2 \end{aligned}$$

    Solve from the far end. Put the first equation into the second:
    $E_2 = \frac{4}{3} + \frac{2}{3}E_1 + \frac{1}{3}E_2$. Collect the $E_2$ terms and multiply by $3/2$, to get
    $E_2 = E_1 + <<middle>>$.

    Put that into the third, with $E_0 = 0$: $E_1 = 1 + \frac{2}{3}(E_1 + <<middle>>)$. This gives $E_1 = <<first>>$.
    Then $E_2 = <<first + middle>>$ and $E_3 = <<first + middle + last>>$. The ant needs <<first + middle + last>> moves
    on average.

    This method is called *first-step analysis*. Write $p(s, t)$ for the chance that a move from state $s$ leads to
    state $t$. Every state but the target gives one equation, in which $\sum_t$ means "add over all states $t$":

    $$E_s = 1 + \sum_t p(s, t)\, E_t$$

    If moves take different times, put the average time of the move in place of the 1.
facts:
  - id: cube
    front: An ant walks at random along the edges of a cube. How many moves does it need, on average, to reach the opposite corner?
    back: Ten. From distances 1, 2 and 3, the expected times are 7, 9 and 10.
questions:
  - id: tunnels
    level: 1
    tags: [mental, interview]
    let:
      out: integer(1, 4)
      loops: sorted(sample(range(2, 8), 2))
      total: out + sum(loops)
      # A state is the hours left in a tunnel: above 0 on the way back, and below 0 on the way out.
      hours: 'dict([[h, [h - 1]] for h in range(1, 8)] + [[-h, [-h + 1]] for h in range(2, 6)])'
      moves: 'dict(items(hours) + [[0, [-out, loops[0] - 1, loops[1] - 1]]])'
    ask: >-
      A miner is in a cave with three tunnels. One leads outside in <<plural(out, "hour")>>. The others lead back to the
      cave, in <<loops[0]>> and <<loops[1]>> hours. Each time he is in the cave he picks one of the three at random,
      with no memory of earlier tries. What is his expected time to get outside?
    hint: If he comes back to the cave, he faces the same wait again.
    answer: total
    as: integer
    unit: hours
    range: [out, none]
    verify: answer == hitting_time(moves, 0, [-1])
    mistakes:
      - value: total / 3
        when: total % 3 == 0
        why: That is the average time of one try. He needs three tries on average.
      - value: out + sum(loops) / 2
        when: sum(loops) % 2 == 0
        why: That holds if he never tries a tunnel twice, but he has no memory.
      - value: sum(loops)
        why: That is the time lost in the wrong tunnels. Add the last trip, which leads outside.
      - value: 3 * out
        why: His failed tries take the time of the tunnels that lead back.
    solution: |
      Call the expected time $E$. His first tunnel takes $(<<out>> + <<loops[0]>> + <<loops[1]>>)/3$ hours on average.
      With chance $2/3$ it leads back, and he faces the same wait again. So $E = \frac{<<total>>}{3} + \frac{2}{3}E$,
      which gives $E = <<answer>>$.

  - id: ant
    level: 2
    tags: [paper, interview]
    let:
      shape: one_of(["square", "pentagon", "hexagon", "heptagon", "octagon", "cube", "octahedron"])
      corners: '{"square": 4, "pentagon": 5, "hexagon": 6, "heptagon": 7, "octagon": 8, "cube": 8, "octahedron": 6}[shape]'
      # For each distance from 1 up, the edges that lead closer, keep the distance and lead away.
      edges: >-
        [[1, 0, 2], [2, 0, 1], [3, 0, 0]] if shape == "cube"
        else [[1, 2, 1], [4, 0, 0]] if shape == "octahedron"
        else [[1, 0, 1]] * (corners // 2 - 1) + [[1, 1, 0] if corners % 2 == 1 else [2, 0, 0]]
      far: len(edges)
      start: integer(1, far)
      degree: sum(edges[0])
      gap(d): 0 if d > far else (degree + edges[d - 1][2] * gap(d + 1)) / edges[d - 1][0]
      time(d): sum([gap(k) for k in range(1, d + 1)])
      terms(d): '[[edges[d - 1][i] / degree, d - 1 + i] for i in range(3) if edges[d - 1][i] > 0]'
      neighbours(c): >-
        [xor(c, bit) for bit in [1, 2, 4]] if shape == "cube"
        else [(c + k) % 6 for k in [1, 2, 4, 5]] if shape == "octahedron"
        else [(c + 1) % corners, (c - 1) % corners]
      corner: 2**start - 1 if shape == "cube" else 2 * start - 1 if shape == "octahedron" else start
    ask: |
      An ant walks along the edges of <<"an" if shape[0] == "o" else "a">> <<shape>>, which has <<corners>> corners.
      <% if shape == "octahedron" %>
      Each corner is joined to all the others except the one opposite.
      <% endif %>
      At each move it takes one of the <<degree>> edges at its corner, at random. A crumb lies on a corner that is
      <<plural(start, "edge")>> away by the shortest route. What is the expected number of moves until the ant reaches
      it?
    hint: Give a name to the expected time from each distance, and see what one move does.
    answer: time(start)
    as: integer
    range: [start, none]
    verify: answer == hitting_time(dict([[c, neighbours(c)] for c in range(corners)]), corner, [0])
    mistakes:
      - value: start
        why: That is the shortest route. The ant often walks the wrong way.
      - value: start * degree
        why: That treats a wrong move as standing still, but a wrong move can take the ant further away.
      - value: answer - 1
        why: The move that reaches the crumb counts too.
    solution: |
      Let $E_d$ be the expected number of moves from a corner $d$ edges from the crumb, so $E_0 = 0$. Count one move,
      and average over the distances to which the <<degree>> edges lead:

      $$\begin{aligned}<% for d in range(far, 0, -1) %> E_{<<d>>} &= 1 <% for share, k in terms(d) %> + <% if share != 1 %>\tfrac{<<numerator(share)>>}{<<denominator(share)>>}<% endif %> E_{<<k>>}<% endfor %><% if not loop.last %> \\ <% endif %><% endfor %>\end{aligned}$$

      Solve the top equation for $E_{<<far>>}$, put the result into the next, and carry on down. This gives
      <% for d in range(far, 1, -1) %>
      $E_{<<d>>} = E_{<<d - 1>>} + <<gap(d)>>$, then
      <% endfor %>
      $E_1 = <<gap(1)>>$.
      <% if start > 1 %>
      So $E_{<<start>>} = <<join([gap(d) for d in range(1, start + 1)], " + ")>> = <<answer>>$.
      <% endif %>

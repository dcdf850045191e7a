id: possible-worlds
title: Crossing out possible worlds
teach:
  let:
    after(turns): >-
      hat_worlds({"R": 2, "B": 3}, 3, [false, false][:turns])
    every: after(0)
    gone(turns): '[at for at, w in enumerate(every) if w not in after(turns)]'
  verify:
    - len(every) == 2**3 - 1
    - '[every[at] for at in gone(1)] == ["BRR"]'
    - set([every[at] for at in gone(2)]) == ["BBR", "BRR", "RBR"]
    - after(2) == [w for w in every if w[2] == "B"]
  text: |
    A box holds 2 red hats and 3 blue. Ann, Ben and Cal each get one, and the rest stay hidden. Each sees the other two hats
    but not their own. It is common knowledge what the box held, and that all are truthful and reason perfectly. Ann
    says, "I don't know my colour." Then Ben says the same. Cal, without even looking, says, "Then I know mine." How?

    List every way that things might be. Each is called a **world**. Write the hats in the order Ann, Ben, Cal, so that RBB means
    that only Ann wears red. There are only two red hats, so RRR is out, and <<len(every)>> worlds remain.

    A person **knows** their colour when it is the same in all the remaining worlds that fit what they see. So take each
    remark in turn, and ask of each world, "Would the speaker have said that here?"

    **Ann does not know.** In BRR she would see both red hats, and know that hers is blue. In any other world, both colours
    fit what she sees. So everyone crosses out BRR.

    <<strip(every, crossed=gone(1))>>

    **Ben does not know.** In RBR he would see both red hats, and know. In BBR he would see blue on Ann and red on Cal.
    That fits only BBR and BRR, and BRR is gone, so he would know there too. In the other worlds both colours still fit
    what he sees. Everyone crosses out RBR and BBR.

    <<strip(every, crossed=gone(2))>>

    All <<len(after(2))>> worlds that remain end in B, so Cal's hat is blue.

    Nobody named a colour, yet each "I don't know" was news: it removed the worlds in which the speaker would have known. An
    "I know" does the opposite, and keeps only those worlds. The order matters, because each remark is judged against
    the worlds that are left when it is made.

    The method is not only for hats. If Ben is told just the day of a birthday, the worlds are the possible dates, and those
    that fit what he sees are the dates with that day. He knows the birthday when only one of them is left. Suppose that
    Ann is told just the month, and is sure that Ben does not know. Then every day in her month must also appear in
    another month.
explain: |
  List every situation, or world, that fits the public facts. A person knows something when it holds in all the
  remaining worlds that look the same to them. After each public remark, in order, cross out the worlds in which
  it would have been false. This needs it to be common knowledge that all are truthful and reason perfectly.
facts:
  - id: ignorance-informs
    front: In a hat puzzle, what do the others learn when a perfect reasoner says "I don't know my colour"?
    back: That the hats are not in any arrangement in which the speaker would have known.
questions:
  - id: dates-left
    level: 1
    tags: [mental]
    let:
      months: '["May", "June", "July"]'
      days: '[sorted(sample(range(1, 7), size)) for size in [3, 2, 2]]'
      dates: '[[month, day] for month, row in zip(months, days) for day in row]'
      lone: '[day for day in range(1, 7) if count(flatten(days), day) == 1]'
    require: len(lone) > 0
    ask: |
      Ben knows that Cal's birthday is one of these <<len(dates)>> dates.

      <<table([[month, join(row)] for month, row in zip(months, days)], ["Month", "Days"])>>

      He is told the day but not the month, and says truthfully, "I can't tell the date." You are told neither the day
      nor the month. After his remark, how many of the dates are still possible?
    hint: Which days would have given the month away?
    answer: len(dates) - len(lone)
    as: integer
    range: [0, len(dates)]
    verify: answer == len(dialogue_survivors(dates, [[1, "does not know"]]))
    mistakes:
      - value: len(dates)
        why: Ben's remark is news. It rules out every date on which he would have known.
      - value: len(lone)
        why: That is how many dates are ruled out.
      - value: len(set(flatten(days))) - len(lone)
        why: That counts the days that remain. Each of them belongs to more than one date.
    solution: >-
      Ben would know the date if his day appeared only once in the list. That is so for
      <<join([text(day, " ", month) for month, day in dates if day in lone], last=" and ")>>. He does not know, so cross
      <<"that date" if len(lone) == 1 else "those dates">> out, which leaves $<<len(dates)>> - <<len(lone)>> = <<answer>>$.
  - id: first-to-know
    level: 2
    tags: [paper]
    let:
      n: integer(3, 5)
      red: integer(2, n - 1)
      blue: integer(max(2, n + 1 - red), n)
      hats: join([one_of(["R", "B"]) for i in range(n)], "")
      names: '["Ann", "Ben", "Cal", "Dee", "Eve"][:n]'
      replies: >-
        hat_replies({"R": red, "B": blue}, hats)
      first: index(replies, true)
      colour(i): '"red" if hats[i] == "R" else "blue"'
      later(i, letter): count(hats[i + 1:], letter)
      # Each "I don't know" lowers by one the most hats of each colour that later speakers can have.
      at_limit(i): later(i, "R") == red - i or later(i, "B") == blue - i
    require:
      - count(hats, "R") <= red and count(hats, "B") <= blue
    balance: {by: 'min(first, 3)', over: [0, 1, 2, 3]}
    ask: |
      A box holds <<red>> red hats and <<blue>> blue. <<join(names, last=" and ")>> each get one, and any left over stay hidden.
      Each sees all the others' hats but not their own. Once each, in that order, they say aloud whether they know
      their own colour. The box's contents, these rules, and that all are truthful and reason perfectly are common
      knowledge. The hats turn out to be:

      <<strip([colour(i) for i in range(n)], labels=names, shape="hat")>>

      Who is the first to say "I know"?
    hint: What would Ann have to see to know at once? What does her "I don't know" tell the rest?
    answer: names[first]
    as: choice
    options: names + ["Nobody"]
    verify: first == min(i for i in range(n) if at_limit(i))
    mistakes:
      - value: '"Nobody"'
        when: first > 0
        why: Every "I don't know" rules out some arrangements, and later speakers use that.
      - value: names[first - 1]
        when: first > 0
        why: <<names[first - 1]>> cannot yet tell. Both colours fit all that they have seen and heard.
      - value: names[min(first + 1, n - 1)]
        why: <<names[first]>> speaks earlier, and can already rule out one colour.
    solution: |
      Ann can know only if she sees <<"both" if red == 2 else text("all ", red)>> red hats or <<"both" if blue == 2 else text("all ", blue)>> blue ones, since hers must then be the other colour.
      <% if first == 0 %>
      She does see all the <<"blue" if colour(0) == "red" else "red">> hats, so Ann knows at once that hers is <<colour(0)>>.
      <% else %>
      She does not. Her "I don't know" tells everyone that the people after her wear at most <<red - 1>> red and at most
      <<blue - 1>> blue.

      Ben reasons in the same way with these smaller numbers: if the people after him already wear that many of one colour, his hat is
      the other. If he cannot tell, both numbers drop by one again, and so on. Looking at earlier speakers does not help, since
      the numbers leave enough hats of either colour for them.

      <<table([[names[i], text(red - i, " R, ", blue - i, " B"), text(later(i, "R"), " R, ", later(i, "B"), " B")] for i in range(first + 1)], ["Speaker", "At most, from here on", "Seen on later speakers"])>>

      <% if (red if colour(first) == "blue" else blue) == first %>
      By <<answer>>'s turn, nobody who has yet to speak can be wearing <<"blue" if colour(first) == "red" else "red">>.
      <% else %>
      <<answer>> sees as many <<"blue" if colour(first) == "red" else "red">> hats on later speakers as there can be.
      <% endif %>
      So <<answer>> is the first to know, and wears <<colour(first)>>.
      <% endif %>
  - id: hats-heard
    level: 2
    tags: [paper]
    let:
      n: integer(3, 4)
      red: integer(2, n)
      blue: integer(max(2, n + 1 - red), n if red < n else n - 1)
      in_line: one_of([true, false])
      said: '[one_of([false, true]) for i in range(integer(2, 3))]'
      who: integer(0, n - 1)
      names: '["Ann", "Ben", "Cal", "Dee"][:n]'
      worlds(turns): >-
        hat_worlds({"R": red, "B": blue}, n, said[:turns], in_line)
      left: worlds(len(said))
      letters: set([w[who] for w in left])
      result: '"cannot tell" if len(letters) == 2 else "red" if letters == ["R"] else "blue"'
      # The same by the definition: a speaker knows unless a look-alike with the other colour fits too.
      fits(w, turns): >-
        count(w, "R") <= red and count(w, "B") <= blue if turns == 0
        else fits(w, turns - 1) and said[turns - 1] != any(fits(v, turns - 1) for v in rivals(w, turns - 1))
      rivals(w, i): >-
        [behind + ["B" if w[i] == "R" else "R"] + w[i + 1:] for behind in (product("RB", repeat=i) if in_line else [w[:i]])]
    require:
      - false in said
      - len(letters) > 0
    balance: {by: result, over: '["red", "blue", "cannot tell"]'}
    ask: |
      A box holds <<red>> red hats and <<blue>> blue. <<join(names, last=" and ")>> each get one, and any left over stay hidden.
      <% if in_line %>They stand in that order in a line, Ann at the back, and each sees only the hats in front.<% else %>Each
      sees all the others' hats but not their own.<% endif %> The box's contents, these rules, and that all are
      truthful and reason perfectly are common knowledge. They say aloud, in this order:

      <% for i in range(len(said)) %>
      - <<names[i]>>: "I <<"know" if said[i] else "don't know">> my colour."
      <% endfor %>

      You see none of the hats. From what you have heard, what colour is <<names[who]>>'s hat?
    hint: List the possible arrangements, and cross out those in which each remark would be false.
    answer: result
    as: choice
    options: '["red", "blue", "cannot tell"]'
    verify: letters == set([w[who] for w in product("RB", repeat=n) if fits(w, len(said))])
    mistakes:
      - value: '"cannot tell"'
        why: No colour is named, but each remark rules out the arrangements in which it would be false.
      - value: '"red"'
        why: An arrangement in which <<names[who]>> wears blue fits every remark.
      - value: '"blue"'
        why: An arrangement in which <<names[who]>> wears red fits every remark.
    solution: |
      List every arrangement that the box allows, with R for red and B for blue, in the order <<join(names)>>. Then take the
      remarks in turn. Group the remaining arrangements by the hats that the speaker can see. If the speaker has the same colour
      throughout a group, they would say "I know" there, and otherwise "I don't know". Keep the groups that match what was said.

      <<table([["the box", join(worlds(0))]] + [[text(names[i], " knows" if said[i] else " does not know"), join(worlds(i + 1))] for i in range(len(said))], ["Given", "Still possible"])>>

      <<strip(worlds(0), crossed=[at for at, w in enumerate(worlds(0)) if w not in left], highlight=[index(worlds(0), w) for w in left], caption="The remarks leave the shaded arrangements")>>

      <% if len(letters) == 2 %>Both colours remain for <<names[who]>>, so you cannot tell.<% else %>All that remains gives <<names[who]>> a <<answer>> hat.<% endif %>
  - id: birthday
    level: 3
    tags: [interview, paper]
    let:
      months: '["May", "June", "July", "August"][:len(shape)]'
      # Each shape lists the days, as places in `days`, of each month. The dialogue leaves one date in any of them.
      shapes: >-
        [[[1, 2, 3, 5], [2, 4], [1, 3, 4]],
         [[0, 1, 3], [1, 5], [2, 4], [0, 2, 5]],
         [[2, 3, 5], [0, 1], [2, 4, 5], [1, 4]]]
      shape: shuffle(one_of(shapes))
      days: shuffle(range(14, 20))
      dates: '[[months[i], day] for i in range(len(shape)) for day in sorted([days[j] for j in shape[i]])]'
      remarks: '[[0, "knows the other does not"], [0, "does not know"], [1, "knows"], [0, "knows"]]'
      after(turns): dialogue_survivors(dates, remarks[:turns])
      name(date): text(date[1], " ", date[0])
      listing(some): join([name(date) for date in some], last=" and ")
      lone(some, side): '[d for d in some if count([e[side] for e in some], d[side]) == 1]'
      unsafe: unique([d[0] for d in lone(dates, 1)])
      cells(some): '[[index(months, d[0]), d[1] - 14] for d in some]'
    ask: |
      Cal's birthday is one of these dates:

      <<table([[month, join([d[1] for d in dates if d[0] == month])] for month in months], ["Month", "Days"])>>

      Cal tells Ann only the month and Ben only the day. The list, who was told which part, and that both are
      truthful and reason perfectly are common knowledge. They say, in this order:

      - Ann: "I don't know the date, and I know that Ben doesn't know it either."
      - Ben: "I didn't know it before, but now I do."
      - Ann: "Now I know it too."

      When is Cal's birthday?
    hint: Which days would tell Ben the date at once? Which months let Ann be sure that he has none of them?
    answer: name(after(4)[0])
    as: choice
    options: '[name(date) for date in dates]'
    verify:
      - len(after(4)) == 1
      - after(4) == lone(lone([d for d in dates if d[0] not in unsafe], 1), 0)
    mistakes:
      - value: name(lone(dates, 1)[0])
        why: That day appears only once, so Ben would have known from the start.
      - value: name([d for d in dates if d[0] in unsafe and d not in lone(dates, 1)][0])
        why: Ann's first remark rules out every month that has a day found nowhere else, not only that day.
      - value: name([d for d in after(3) if d not in after(4)][0])
        why: Ben would know that date, but Ann would be left with more than one in its month.
      - value: name([d for d in after(2) if d not in after(3)][0])
        why: Apply the remarks in order. After Ann's first, that day is still in two months, so Ben would not know.
    solution: |
      Take the remarks in order, and cross out the dates on which each could not have been made.

      1. Ben would know at once if his day appeared only once in the list, as for <<listing(lone(dates, 1))>>. Ann can be sure
         that he does not only if her month has no such day, so the month is not
         <<join(unsafe, last=" or ")>>.
      2. Ben now knows, so his day appears only once in the remaining months. That leaves <<listing(after(3))>>.
      3. Ann now knows, so her month has only one of those dates: <<answer>>.

      <<grid([[day if [month, day] in dates else "" for day in range(14, 20)] for month in months], row_heads=months, crossed=cells([d for d in dates if d not in after(3)]), highlight=cells(after(4)), caption="Crossed out by the first two remarks")>>

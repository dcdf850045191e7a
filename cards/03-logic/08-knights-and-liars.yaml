id: knights-and-liars
title: Knights and liars
teach:
  let:
    kinds: '["knight", "liar"]'
    cases: product([0, 1], repeat=2)
    rows: '[[kinds[a], kinds[b], "true" if a + b == 2 else "false", (a + b == 2) == (a == 0)] for a, b in cases]'
  verify:
    - '[row[3] for row in rows] == [false, false, true, false]'
    - liar_readings(2, [[[0, 1], [2]]]) == [[0]]
    - liar_readings(3, [[[1], [1]], [[2], [1]], [[0, 1], [2]]]) == [[0, 2]]
  text: |
    On an island, everyone is a **knight**, whose statements are all true, or a **liar**, whose statements are all false. You meet
    Ann and Ben, and Ann says, "We are both liars." What is each?

    There are only four cases, so try them all. In each, work out whether Ann's words are true. The case fits if she is a knight and
    they are true, or if she is a liar and they are false.

    <<table(rows, ["Ann", "Ben", "Her words", "Fits?"])>>

    Only one case fits: Ann is a liar, and Ben is a knight.

    Look at the third row. "Both are liars" is false as soon as one of them is not. It does not take two knights. Likewise, a false
    "both are knights" means only that at least one is a liar. But a false "at least one is a liar" means that both are knights.

    Each further person doubles the cases, so $n$ people have $2^n$. It is often quicker to suppose something about one person, and
    follow it until it settles everyone or contradicts itself. Take a new trio:

    - Ann: "Ben is a liar."
    - Ben: "Cal is a liar."
    - Cal: "Ann and Ben are both liars."

    Suppose that Ann is a knight. Then Ben is a liar, so his words are false, and Cal is a knight. But Cal calls Ann a liar, which a
    knight could not do. So the supposition was wrong.

    Ann is therefore a liar. Then Ben is a knight, and so Cal is a liar. Check the last statement: Ann and Ben are not both liars, so
    Cal's words are false, as they should be. The liars are Ann and Cal.
explain: |
  A knight's statements are all true and a liar's are all false. With $n$ people there are $2^n$ ways to choose
  the liars. Keep only those in which each statement is true exactly when its speaker is a knight.
facts:
  - id: negating-and
    front: Someone who always lies says "Ann and Ben are both knights." What follows?
    back: At least one of the two is not a knight. It does not follow that neither is.
questions:
  - id: two-speakers
    level: 1
    tags: [mental]
    let:
      # Each statement, with the numbers of liars that make it true.
      forms: >-
        [["We are both liars", [2]], ["We are both knights", [0]], ["At least one of us is a liar", [1, 2]],
         ["At least one of us is a knight", [0, 1]], ["Exactly one of us is a liar", [1]], ["We are of the same kind", [0, 2]]]
      ann: one_of(forms)
      ben: one_of(forms)
      labels: '["neither", "only Ann", "only Ben", "both"]'
      cases: '[[], [0], [1], [0, 1]]'
      wrong(liars): '[name for i, name in enumerate(["Ann", "Ben"]) if (len(liars) in [ann, ben][i][1]) == (i in liars)]'
      fitting: '[i for i in range(4) if len(wrong(cases[i])) == 0]'
      fault(liars): >-
        "fits" if len(wrong(liars)) == 0
        else text(wrong(liars)[0], " would be a ", "liar telling the truth" if index(["Ann", "Ben"], wrong(liars)[0]) in liars else "knight telling a lie")
    require: len(fitting) == 1
    ask: >-
      Ann and Ben are each either a knight, who always tells the truth, or a liar, who never does. Ann says, "<<ann[0]>>." Ben says,
      "<<ben[0]>>." Which of them is a liar?
    hint: Suppose that Ann is a knight, and see whether both statements can fit.
    answer: labels[fitting[0]]
    as: choice
    options: labels
    verify: liar_readings(2, [[[0, 1], ann[1]], [[0, 1], ben[1]]]) == [cases[index(labels, answer)]]
    mistakes:
      - value: labels[3 - fitting[0]]
        why: Then <<fault(cases[3 - fitting[0]])>>.
    solution: |
      Try each of the four cases. One fits only if every knight's words are true and every liar's are false.

      <<table([[labels[i], fault(cases[i])] for i in range(4)], ["Who lies", "Result"])>>
  - id: who-lies
    level: 1
    tags: [paper]
    let:
      n: one_of([3, 3, 4])
      names: '["Ann", "Ben", "Cal", "Dee"][:n]'
      # Each form of words, with the numbers of liars among the people named that make it true.
      forms: >-
        [["", " is a liar", "", [1]], ["", " is a knight", "", [0]],
         ["", " and ", " are both liars", [2]], ["", " and ", " are both knights", [0]],
         ["At least one of ", " and ", " is a liar", [1, 2]], ["At least one of ", " and ", " is a knight", [0, 1]],
         ["Exactly one of ", " and ", " is a liar", [1]], ["", " and ", " are of the same kind", [0, 2]]]
      kinds: '[integer(0, 7) for i in range(n)]'
      about: >-
        [[one_of([j for j in range(n) if j != i])] if kinds[i] < 2
         else one_of([pair for pair in combinations(range(n), 2)]) for i in range(n)]
      claims: '[[about[i], forms[kinds[i]][3]] for i in range(n)]'
      readings(turns): liar_readings(n, claims[:turns])
      liars: readings(n)[0]
      subjects(i): '[names[j] for j in about[i] if j != i] + (["me" if kinds[i] in [4, 5, 6] else "I"] if i in about[i] else [])'
      words(i): text(forms[kinds[i]][0], subjects(i)[0], forms[kinds[i]][1], join(subjects(i)[1:]), forms[kinds[i]][2])
      named(people): '[names[i] for i in people]'
      initials(people): join([names[i][0] for i in people], "") or "nobody"
      holds(kind, a, b): '[a, not a, a and b, not a and not b, a or b, not a or not b, a != b, a == b][kind]'
      misjudged(i): '[j for j in range(n) if (j in liars) != (j == i)]'
    require:
      - len(readings(n)) == 1
      - len(liars) > 0
    ask: |
      Each of <<join(names, last=" and ")>> is either a knight, whose statements are all true, or a liar, whose statements
      are all false.

      <% for i in range(n) %>
      - <<names[i]>>: "<<words(i)>>."
      <% endfor %>

      Who are the liars?
    instruction: Name all of them, with commas between the names.
    hint: Suppose that Ann is a knight and follow the consequences. Then suppose that she is a liar.
    answer: named(liars)
    as: set
    verify: >-
      [[i in liars for i in range(n)]] == [lies for lies in product([false, true], repeat=n)
       if all(holds(kinds[i], lies[about[i][0]], lies[about[i][-1]]) != lies[i] for i in range(n))]
    mistakes:
      - value: named([r for r in readings(1) if 0 not in r][-1])
        when: 0 in liars and any(0 not in r and len(r) > 0 for r in readings(1))
        why: That takes Ann at her word, but with Ann a knight the other statements cannot all fit.
      - value: named(set(liars + flatten([about[i] for i in liars if kinds[i] == 3])))
        when: any(kinds[i] == 3 for i in liars)
        why: If "both are knights" is false, at least one is a liar, but not necessarily both.
      - value: named([i for i in range(n) if i not in liars])
        when: len(liars) < n
        why: Those are the knights.
      - value: named(misjudged(n - 1))
        when: len(misjudged(n - 1)) > 0
        why: <<names[-1]>> is a <<"liar" if n - 1 in liars else "knight">> in the only reading that fits every statement.
      - value: named(misjudged(1))
        when: len(misjudged(1)) > 0
        why: Ben is a <<"liar" if 1 in liars else "knight">> in the only reading that fits every statement.
      - value: named(misjudged(0))
        when: len(misjudged(0)) > 0
        why: Ann is a <<"liar" if 0 in liars else "knight">> in the only reading that fits every statement.
    solution: |
      Each person is a knight or a liar, so there are $2^{<<n>>} = <<2**n>>$ cases. Write each by its liars' initials: AB means that
      only Ann and Ben lie. Take the statements in turn. Keep a case if the speaker is a knight in it and the statement is true, or a
      liar and the statement is false. Cross out the rest.

      <<table([[names[i], join([initials(r) for r in readings(i + 1)])] for i in range(n)], ["After hearing", "The liars could be"])>>

      So the <<"only liar is" if len(liars) == 1 else "liars are">> <<join(answer, last=" and ")>>.

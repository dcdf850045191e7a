id: minimax
title: Minimax and saddle points
display: \max_i \min_j a_{ij} \le v \le \min_j \max_i a_{ij}
symbols:
  a: {latex: 'a_{ij}', means: 'what the column player pays the row player when they choose that row and column'}
  v: {latex: v, means: the value of the game to the row player}
prompt: >-
  Rose picks a row $i$ and Colin a column $j$, at the same time, and he pays her the entry $a_{ij}$. From the rows' and columns' extremes alone, between
  which two numbers must the game's value $v$ lie?
teach:
  let:
    A: '[[4, -3, 9], [3, 2, 5], [-2, 1, 0]]'
    lows: '[min(row) for row in A]'
    highs: '[max(column) for column in transpose(A)]'
  verify:
    - max(lows) == min(highs) == zero_sum_value(A) == A[1][1]
    - len(dominance_steps(A)) == 4
    - zero_sum_value([[1, -1], [-1, 1]]) == 0
  text: |
    Rose picks a row of this table and Colin picks a column, at the same time. Colin then pays Rose the entry, which is called her **payoff**. If it is negative, she pays
    him. What one wins the other loses, so this is a **zero-sum game**. How should they play?

    <<table([[text("Row ", i + 1)] + A[i] for i in range(3)], ["", "Col 1", "Col 2", "Col 3"])>>

    The 9 tempts Rose, but Colin is unlikely to pick its column. So she looks at the worst that each row can bring. The
    rows' smallest entries, or minima, are <<join(lows, last=" and ")>>. Row 2 has the largest of these, and makes her
    sure of at least <<max(lows)>>.

    Colin fears large entries. The columns' largest entries, or maxima, are <<join(highs, last=" and ")>>. Column 2 has the smallest of these, and makes him sure of
    paying at most <<min(highs)>>.

    She can force at least 2, and he can force at most 2. So best play pays exactly 2, which is called the **value** of the game. That entry is the smallest in its row and the largest in
    its column. It is a **saddle point**: neither player would change, even if told the other's choice.

    You can sometimes get there by crossing out. Row 2 pays Rose more than row 3 in every column. Row 3 is then **strictly dominated**, and she will never use it. In the
    two rows left, column 2 is lower than either other column, so Colin drops those. Against column 2, Rose prefers row 2.

    Not every game has a saddle point. In matching pennies, each shows a coin. Rose wins 1 if the faces match, and loses 1 if not. Each row has minimum −1, and each column has maximum 1, so the
    two guarantees do not meet. Rose does better to **mix**, which means to choose at random. If she tosses her coin, she averages 0 whatever Colin does. He can do the same, so the value is 0.

    In general, write $a_{ij}$ for the entry in row $i$ and column $j$. Then $\min_j$ means "take the smallest over all
    columns", and $\max_i$ means "take the largest over all rows". The one nearer to $a_{ij}$ is done first. The value
    $v$ is at least the largest row minimum, and at most the smallest column maximum:

    $$\max_i \min_j a_{ij} \le v \le \min_j \max_i a_{ij}$$

    A player's plan, whether one choice or a mix, is a **strategy**. Making your worst case as good as possible is
    called **minimax** play.
explain: |
  In a zero-sum game the row player can secure the largest row minimum, and the column player can hold them to the
  smallest column maximum. If the two are equal, that entry is a **saddle point**: it is the value, and neither
  player needs to mix. Otherwise the value lies between them, and both can secure it, on average, by mixing.
facts:
  - id: saddle-point
    front: In the table of a zero-sum game where the row player maximises, how do you recognise a saddle point?
    back: It is a smallest entry in its row and a largest in its column, so neither player gains by changing alone.
  - id: dominance
    front: When is one strategy strictly dominated by another, and why may you remove it?
    back: When the other pays its player more against every choice of the opponent. Switching to the other always gains, so best play never uses it.
questions:
  - id: sure-amount
    level: 1
    tags: [mental]
    let:
      entries: sample(range(10), 6)
      A: '[entries[:2], entries[2:4], entries[4:]]'
      lows: '[min(row) for row in A]'
      boldest: index(entries, max(entries)) // 2
    require: lows[boldest] < max(lows)
    ask: |
      You pick a row. Your opponent sees it, picks a column, and pays you that entry. What is the most that you can be sure to get?

      <<table([[text("Row ", i + 1)] + A[i] for i in range(3)], ["", "Left", "Right"])>>
    hint: What will your opponent do in each row?
    answer: max(lows)
    as: integer
    range: [0, 9]
    verify: answer == max(amount for amount in range(10) if any(left >= amount and right >= amount for left, right in A))
    mistakes:
      - value: max(entries)
        why: In that row your opponent would pick the other column, and pay <<lows[boldest]>>.
      - value: lows[boldest]
        why: The row with the largest entry is not the safest. Compare the rows by their smaller entries.
      - value: min(entries)
        why: You choose the row, so you can avoid that entry.
    solution: >-
      Your opponent will pay the smaller entry of your row. Those are <<join(lows, last=" and ")>>. So pick row <<index(lows, answer) + 1>>, and get <<answer>>.
  - id: saddle
    level: 2
    tags: [paper]
    let:
      width: integer(3, 4)
      entries: sample(range(-9, 13), 3 * width)
      A: '[entries[i * width:(i + 1) * width] for i in range(3)]'
      lows: '[min(row) for row in A]'
      highs: '[max(column) for column in zip(A[0], A[1], A[2])]'
      steps: dominance_steps(A)
      kept(side, size): '[i for i in range(size) if [side, i] not in [step[:2] for step in steps]][0]'
      row: kept("row", 3)
      column: kept("column", width)
      place(x): '[index(entries, x) // width + 1, index(entries, x) % width + 1]'
      richest: max([sum(A[i]), i] for i in range(3))[1]
    require:
      - max(lows) == min(highs)
      - len(steps) == width + 1
    # Left to chance, the row with the best average is nearly always the one that remains.
    balance:
      by: richest == row
      over: [true, false]
    ask: |
      Rose picks a row and Colin picks a column, at the same time. Colin then pays Rose the entry (a negative entry
      means that she pays him). Rose wants it high and Colin wants it low, and both reason perfectly.

      <<table([[text("Row ", i + 1)] + A[i] for i in range(3)], [""] + [text("Col ", j + 1) for j in range(width)])>>
    parts:
      - id: cell
        ask: Which row and column do they pick?
        instruction: Give the row's number and then the column's, in the form "7, 8".
        hint: Rose drops a row if another is higher in every remaining column. Colin drops a column if another is lower in every remaining row.
        answer: '[row + 1, column + 1]'
        as: list
        verify: answer == [index(lows, max(lows)) + 1, index(highs, min(highs)) + 1]
        mistakes:
          - value: place(max(entries))
            why: That is the largest entry, and Colin would move away from it.
          - value: place(lows[richest])
            when: richest != row
            why: The row with the best average need not be best against a player who chooses.
          - value: place(min(entries))
            why: That is the smallest entry, and Rose would move away from it.
          - value: place(max(A[row]))
            why: The row is right, but Colin wants the lowest entry in it.
          - value: place(min(line[column] for line in A))
            why: The column is right, but Rose wants the highest entry in it.
          - value: place(sorted(A[row])[1])
            why: The row is right, but Colin has a lower entry in it.
        solution: |
          Rose will never use a row if another is higher in every column. Colin will never use a column if another is lower in every row. Cross out
          these strictly dominated choices one at a time, comparing only what is left.

          <% for step in steps %>
          1. <<"Row" if step[0] == "row" else "Column">> <<step[1] + 1>> goes, as <<step[0]>> <<step[2] + 1>> is <<"higher" if step[0] == "row" else "lower">>.
          <% endfor %>

          Row <<row + 1>> and column <<column + 1>> remain.
      - id: value
        ask: What is the value of the game to Rose, that is, her payoff when both play their best?
        answer: A[part("cell")[0] - 1][part("cell")[1] - 1]
        carry: true
        as: integer
        range: [min(entries), max(entries)]
        verify: answer == zero_sum_value(A)
        mistakes:
          - value: max(entries)
            why: Colin will not choose the column that lets Rose have the largest entry.
          - value: lows[richest]
            when: richest != row
            why: Rose should compare the rows by their worst entries, not by their averages.
          - value: min(max(line) for line in A)
            why: Colin picks within Rose's row, so take each row's minimum, and then the largest of those.
        solution: |
          It is the entry in that cell. To check it, write down the smallest entry of each row and the largest of each column.

          <<table([[text("R", i + 1)] + [bold(x) if x == answer else x for x in A[i]] + [lows[i]] for i in range(3)] + [["max"] + highs + [""]], [""] + [text("C", j + 1) for j in range(width)] + ["min"])>>

          Row <<row + 1>> makes Rose sure of at least <<answer>>, and column <<column + 1>> makes Colin sure of paying at most <<answer>>. So that entry is a saddle point, and
          is the value.

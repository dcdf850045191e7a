id: coin-row
title: Coins in a row
display: >-
  D(i, j) = \max \begin{cases} v_i - D(i + 1, j) \\ v_j - D(i, j - 1) \end{cases}
prompt: >-
  Two players take turns to take a coin from either end of a row with values $v_i, \dots, v_j$. How does $D(i, j)$, the final
  lead of the player about to move, follow from the leads on shorter rows?
symbols:
  D:
    latex: D(i, j)
    means: how far ahead the player to move finishes when coins $i$ to $j$ remain, with $D(i, i) = v_i$
  v:
    latex: v_i
    means: the value of coin $i$
teach:
  let:
    coins: '[8, 15, 3, 7]'
    lead(i, j): coins[i] if i == j else max(coins[i] - lead(i + 1, j), coins[j] - lead(i, j - 1))
    total: sum(coins)
    best: (total + lead(0, 3)) / 2
  verify:
    - best == coin_row_total(coins) == coins[1] + coins[3]
    - all(lead(i, j) == 2 * coin_row_total(coins[i:j + 1]) - sum(coins[i:j + 1]) for i in range(4) for j in range(i, 4))
  text: |
    Coins worth <<join(coins, last=" and ")>> lie in a row. Two players take turns to take one coin from either end, and each wants the largest total.
    You go first. How much can you collect?

    <<strip(coins, shape="coin")>>

    Taking the larger end, <<coins[0]>>, uncovers the <<coins[1]>> for your opponent. To see that far ahead, work backwards from short rows.

    Keep one number for each run of neighbouring coins: the **lead**, which is how far ahead the player about to move finishes if only that run is left.
    After you take a coin, your opponent is the player about to move, so their lead counts against you. **Your lead is the coin that you take, less the
    lead on the run that you leave.** Try both ends, and keep the better.

    With one coin, the lead is its value. With two, take the larger: the lead is their difference. Each longer run then uses
    two shorter ones. From 8, 15, 3, taking the 8 leaves 15, 3, where your opponent leads by <<lead(1, 2)>>, so you get
    $8 - <<lead(1, 2)>>$. Taking the 3 gets you $3 - <<lead(0, 1)>>$. A negative lead means that you finish behind.

    <<table([[coins[i:i + size], text(coins[i], " − ", lead(i + 1, i + size - 1)), text(coins[i + size - 1], " − ", lead(i, i + size - 2)), lead(i, i + size - 1)]
      for size in [2, 3] for i in range(5 - size)], ["Run", "Take left", "Take right", "Lead"])>>

    For the whole row, the left end gives $<<coins[0]>> - <<lead(1, 3)>> = <<coins[0] - lead(1, 3)>>$ and the right end gives
    $<<coins[3]>> - <<lead(0, 2)>> = <<lead(0, 3)>>$. So take the <<coins[3]>>. The two totals add up to <<total>> and differ
    by <<lead(0, 3)>>. Adding those two numbers gives twice your total, so yours is
    $(<<total>> + <<lead(0, 3)>>)/2 = <<best>>$.

    In general, let $v_i$ be the value of coin $i$, and $D(i, j)$ the lead on coins $i$ to $j$. With "max" for the larger of the two lines,

    $$D(i, j) = \max \begin{cases} v_i - D(i + 1, j) \\ v_j - D(i, j - 1) \end{cases}$$

    **A shortcut.** With an even number of coins, one end is in an odd place and the other in an even place. Whichever kind you take, your opponent
    is left with two ends of the other kind. So you can collect all the odd places or all the even places, and get at least half the total.
    Best play sometimes gets more.
explain: |
  Two players take turns to take a coin from either end of a row, each wanting the largest total. After
  your move the opponent is the player to move, so their lead counts against you. Solve the short runs of
  coins first.

  If the $n$ coins are worth $S$ in all, the first player collects $(S + D(1, n))/2$.
facts:
  - id: odd-or-even
    front: >-
      Two players take turns to take a coin from either end of a row with an even number of coins. Why can
      the first player always get at least half the value?
    back: >-
      They can take every coin in an odd place, or every coin in an even place, whichever is worth more.
      That is a safe minimum, and best play may beat it.
  - id: greedy
    front: When players take coins in turn from either end of a row, is it always best to take the larger end?
    back: No. It may uncover a better coin. From 2, 9, 1, 1, take the 1 on the right, and the 9 will be yours.
questions:
  - id: three-coins
    level: 1
    tags: [mental]
    let:
      coins: sample([5, 10, 20, 30, 40, 50], 3)
      by_left: coins[0] + min(coins[1:])
      by_right: coins[2] + min(coins[:2])
    ask: >-
      Coins worth <<join(coins, last=" and ")>> lie in a row, in that order. Two players take turns to take one coin from either
      end until none is left. Each plays perfectly to collect the largest total value. What total does the first player collect?
    hint: Whichever end you take, your opponent takes the better of the two coins left.
    answer: max(by_left, by_right)
    as: integer
    range: [5, sum(coins)]
    verify: answer == coin_row_total(coins)
    mistakes:
      - value: sum(coins) - min(coins)
        why: That gives you the two best coins. After your first move, your opponent can take one of them.
      - value: sum(coins) - answer
        why: That is the second player's total.
      - value: min(by_left, by_right)
        when: by_left != by_right
        why: That starts from the worse end.
    solution: |
      Try each end. Your opponent then takes the better of the two coins left, and you get the other.

      - Take the <<coins[0]>>: your opponent takes <<max(coins[1:])>>, and you collect <<coins[0]>> + <<min(coins[1:])>> = <<by_left>>.
      - Take the <<coins[2]>>: your opponent takes <<max(coins[:2])>>, and you collect <<coins[2]>> + <<min(coins[:2])>> = <<by_right>>.

      So the first player collects **<<answer>>**.

  - id: first-total
    level: 2
    tags: [paper]
    let:
      coins: list(integer(1, 9) for i in range(integer(4, 6)))
      n: len(coins)
      lead(i, j): coins[i] if i == j else max(coins[i] - lead(i + 1, j), coins[j] - lead(i, j - 1))
      greedy(row): >-
        0 if row == [] else sum(row) - greedy(row[1:] if row[0] >= row[-1] else row[:-1])
      total: sum(coins)
      by_places: max(sum(coins[0::2]), sum(coins[1::2]))
    # In most rows, taking the larger end or every second coin happens to be best.
    require: greedy(coins) != answer
    balance:
      by: by_places == answer
      over: [true, false]
    ask: |
      Coins worth <<join(coins, last=" and ")>> lie in a row, in that order. Two players take turns to take
      one coin from either end until none is left. Each plays perfectly to collect the largest total value.

      <<strip(coins, shape="coin")>>

      What total does the first player collect?
    hint: For every run of two coins, then three, and so on, work out how far ahead the player to move finishes.
    answer: (total + lead(0, n - 1)) / 2
    as: integer
    range: [1, total]
    verify: answer == coin_row_total(coins)
    mistakes:
      - value: greedy(coins)
        why: That has both players take the larger end each time, which can uncover a better coin for the other.
      - value: by_places
        when: by_places != answer
        why: >-
          <% if n % 2 == 0 %>Taking all the odd places or all the even places is only a safe minimum. Switching
          part-way does better.<% else %>With an odd number of coins the first player cannot choose between
          the odd and the even places.<% endif %>
      - value: total - answer
        why: That is the second player's total.
      - value: sum(sorted(coins, reverse=true)[0::2])
        why: That lets the players take any coin. Only the two ends are on offer.
    solution: |
      For each run of neighbouring coins, find the lead: how far ahead the player to move finishes if only that run is left. For one coin, it is
      the coin's value. For a longer run, try each end: the coin taken, less your opponent's lead on the run left. Keep the better.

      In the table, a row gives the run's length and a column the coin that it starts from.

      <<table([[size] + [lead(i, i + size - 1) if i + size <= n else "" for i in range(n)] for size in range(1, n + 1)],
        ["Length"] + [ordinal(i + 1) for i in range(n)])>>

      For the whole row, the left end gives $<<coins[0]>> - <<lead(1, n - 1)>> = <<coins[0] - lead(1, n - 1)>>$ and the right end
      $<<coins[-1]>> - <<lead(0, n - 2)>> = <<coins[-1] - lead(0, n - 2)>>$, so the lead is <<lead(0, n - 1)>>.
      That is the first player's total less the second player's, and the two totals add up to <<total>>. So the first player
      collects $(<<total>> + <<lead(0, n - 1)>>)/2 = <<answer>>$.

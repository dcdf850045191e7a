id: kuhn-poker
title: Three-card (Kuhn) poker
prompt: >-
  Two players each put $a$ in the pot and get one card from a jack, a queen and a king. Either may bet $b$, at most $2a$, and nobody raises.
  With best play by both, what is the expected profit $V$ of the player who acts first?
formula: value = -bet * min(bet, 2*ante - bet) / (6 * (2*ante + bet))
symbols:
  value:
    latex: V
    means: the first player's expected profit a hand, ante included
  ante:
    latex: a
    means: what each player puts in before the deal
  bet:
    latex: b
    means: the one size of bet allowed, at most $2a$
explain: >-
  Each of two players gets one card from a jack, a queen and a king. The first checks or bets; after a check the second
  may bet; whoever faces a bet calls or folds. With a pot of $P = 2a$, the second player bets the king, bluffs the jack with
  chance $b/(P + b)$ and calls with the queen with chance $(P - b)/(P + b)$. The first player always bets the
  king if $b < a$ and never bets if $b > a$. With $b = a$, the classic game, many plans are equally good for the first player, and
  $V = -a/18$. With $b \ge 2a$ neither player has an advantage.
teach:
  let:
    ante: 1
    bet: 1
    pot: 2*ante
    r: bet / (pot + bet)
    defence: mdf(pot, bet)
    c: 2*defence - 1
    rows: >-
      [["jack", -ante, -ante], ["queen", (1 - r) * ante - r * ante, -ante], ["king", ante + r * bet, ante]]
    total: sum(row[1] + row[2] for row in rows)
  verify:
    - total / 6 == kuhn_value(ante, bet) == solve(value)
    - all(kuhn_guarantee(ante, bet, [k * r, k, c + k * r]) == total / 6 for k in [0, 1/2, 1])
    - r == c
    # The two plans and totals under "Other stakes", with an ante of 5.
    - all(6 * kuhn_guarantee(5, b, [0, 0, (10 - b) / (10 + b)]) == -b * (10 - b) / (10 + b) == 6 * kuhn_value(5, b) for b in [5, 7, 10])
    - all(6 * kuhn_guarantee(5, b, [b / (10 + b), 1, 10 / (10 + b)]) == -b**2 / (10 + b) == 6 * kuhn_value(5, b) for b in [1, 4])
  text: |
    **Kuhn poker** is small enough to solve in full. The deck is a jack (low), a queen and a king (high). Two players each put 1 chip in the pot, the **ante**, and get one private card.
    You act first, and check or bet 1 chip. If you check, your opponent may check or bet 1 chip. A player who faces a bet calls or folds. If nobody folds, the higher card takes the pot. Who has the advantage?

    **First settle the easy choices.** Facing a bet, the king always calls and the jack always folds. The queen never bets: the king would call, and the jack, which it beats anyway, would fold.
    After your check, your opponent always bets the king. That leaves your opponent two real choices.

    **How often should the jack bluff after your check?** Often enough to balance the king's bets, so that your queen gains nothing by calling. A call wins <<pot + bet>> chips from a bluff and loses <<bet>> to the king.
    The two cards are equally likely, and the king always bets. So if the jack bluffs with chance $r$, the gain and the loss cancel when $<<pot + bet>>r = <<bet>>$, which gives $r = <<r>>$.

    **How often should the queen call your bet?** Often enough that your jack gains nothing by bluffing. Your jack's bluff risks <<bet>> to win <<pot>>, so it breaks even if called $<<defence>>$ of the time. Half the time it meets the king, which always calls.
    If the queen calls with chance $c$, then $\frac12 + \frac{c}{2} = <<defence>>$, so $c = <<c>>$.

    **Now add up your profit**, counting the ante as a cost. Bluffing with your jack and calling with your queen gain nothing, so suppose that you do neither. Your king wins an extra chip with chance $c$ against the queen if it bets,
    or with chance $r$ against the jack if it checks. These are equal, so suppose that you always check.

    <<table([["jack", "queen", rows[0][1]], ["jack", "king", rows[0][2]], ["queen", "jack", rows[1][1]], ["queen", "king", rows[1][2]], ["king", "jack", rows[2][1]], ["king", "queen", rows[2][2]]], ["You", "Opponent", "Average profit"])>>

    Your queen against the jack, for example, wins 1 unless the jack bluffs, when you fold and lose 1: $<<1 - r>> - <<r>> = <<rows[1][1]>>$. The six equally likely deals add up to $<<total>>$, so you average $<<total / 6>>$ a hand.
    Acting first is a handicap.

    You can make sure of losing no more. Always check, and call with the king, and with the queen $<<c>>$ of the time. A bluff with the jack is then called $(1 + <<c>>)/2 = <<defence>>$ of the time, so your opponent gains nothing by bluffing more or less.

    **Other stakes.** With an ante $a$ and a bet $b$ of at most $2a$, the same steps give $r = b/(2a + b)$ and $c = (2a - b)/(2a + b)$. If every hand were just shown, the six deals would cancel.
    Betting changes that in two ways. Your queen gives up a pot of $2a$ to the jack's bluff, with chance $r$. And your king wins an extra $b$, with chance $c$ if it bets or $r$ if it checks.

    - If $b \ge a$, then $r \ge c$, so check the king, and never bet at all. The six deals add up to $br - 2ar = -b(2a - b)/(2a + b)$.
    - If $b < a$, then $c > r$, so always bet the king, and balance that by bluffing the jack with chance $r$. After a check you never hold the king, so your queen must do all the calling,
      with chance $1 - r$. The six deals add up to $bc - 2ar = -b^2/(2a + b)$.

    Each total is $-b/(2a + b)$ times the smaller of $b$ and $2a - b$. Divide by 6 to get your expected profit:

    $$V = -\frac{b\min(b,\ 2a - b)}{6(2a + b)}.$$
facts:
  - id: which-card-bluffs
    front: In three-card (Kuhn) poker, why do you bluff with the lowest card and not with the middle one?
    back: >-
      The lowest card cannot win a showdown, and its bet can make the middle card fold. A bet with the middle card is
      called only by the highest, and drives out only the lowest, which it beat anyway.
questions:
  - id: bluff-the-jack
    level: 1
    tags: [mental]
    let:
      ante: integer(1, 5)
      bet: integer(1, min(5, 2*ante - 1))
      pot: 2*ante
    ask: >-
      Two players each get one card from a deck of three: jack (low), queen and king (high). The pot holds <<pot>> chips. You hold the queen and check.
      Your opponent then bets <<plural(bet, "chip")>>: always with the king, and sometimes with the jack. With what chance must the jack bet for calling and folding to be equally good for you?
    hint: What does a call win from the jack, and what does it lose to the king?
    answer: bet / (pot + bet)
    as: fraction
    range: [0, 1]
    verify: bayes_posterior([1/2, 1/2], [answer, 1])[0] == pot_odds(pot, bet)
    mistakes:
      - value: bet / (pot + 2*bet)
        why: That is the share of all bets that are bluffs, not the share of jacks that bet.
      - value: bet / pot
        why: A call that catches a bluff wins the bet as well as the pot.
    solution: |
      Compared with folding, a call wins the pot and the bet, <<pot + bet>> chips, from the jack, and loses <<plural(bet, "chip")>> to the king. The two cards are dealt equally often,
      and the king always bets. If the jack bets with chance $r$, the gain and the loss cancel when $<<pot + bet>>\,r = <<bet>>$, so $r = <<answer>>$.

  - id: first-player
    level: 3
    tags: [paper]
    let:
      ante: integer(1, 10)
      bet: integer(1, 2*ante - 1)
      pot: 2*ante
      ratio: bet / (pot + bet)
      call: (pot - bet) / (pot + bet)
      best: kuhn_value(ante, bet)
      strategy(king): '[king * ratio, king, call + king * ratio]'
    balance:
      by: sign(bet - ante)
      over: [-1, 0, 1]
    ask: |
      Two players each put <<plural(ante, "chip")>> in the pot and get one private card from a deck of three: jack (low),
      queen and king (high). You act first, and check or bet <<plural(bet, "chip")>>. If you check, your opponent checks or
      bets the same amount. A player who faces a bet calls or folds; nobody raises. Unless someone folds, the higher card takes the pot.

      You may take this much of best play as given. Nobody bets the queen. Facing a bet, the king calls and the jack folds. Your opponent's queen calls with chance $<<call>>$.
      After your check, your opponent always bets the king, and bets the jack with chance $<<ratio>>$.
    parts:
      - id: value
        ask: With best play by both, what is your expected profit per hand, in chips? What you first put in counts as a cost, and a loss is negative.
        hint: Against this opponent, your jack gains nothing by bluffing and your queen nothing by calling. Add up the six deals.
        answer: solve(value)
        as: fraction
        verify:
          - answer == best
          - answer == (bet * max(ratio, call) - pot * ratio) / 6
        mistakes:
          - value: 0
            why: The cards are dealt evenly, but the second player acts knowing what the first has done.
          - value: -solve(value)
            why: That is the second player's profit.
          - value: 2 * answer
            why: There are six equally likely deals, not three.
          - value: answer / ante
            when: ante > 1
            why: That is the profit for each chip that you first put in, not for the hand.
          - value: -bet / 6
            why: That is your result if you always check, and always call with the queen, against an opponent who never bluffs.
          - value: -ante / 18
            when: bet != ante
            why: That holds only when the bet equals what each player first put in.
        solution: |
          Find your best play with each card, and its average profit against each of the other two.

          - **Jack.** A bluff risks <<bet>> to win <<pot>>. It meets the king or the queen, so it is called $(1 + <<call>>)/2 = <<1 - ratio>>$ of the time, and just breaks even.
            So you may as well check and fold, losing <<ante>> on each deal: $<<-pot>>$ in all.
          - **Queen.** A call loses <<bet>> more to the king, and gains <<pot + bet>> from the jack, which bets $<<ratio>>$ as often. These cancel, so you may as well fold. You lose <<ante>> to the king.
            You win <<ante>> from the jack, unless it bluffs, which leaves you <<pot>> worse off. In all that is $-<<pot>> \times <<ratio>> = <<-pot * ratio>>$.
          - **King.** You win <<ante>> on each deal, and perhaps a bet too. If you bet, the queen calls with chance $<<call>>$. If you check, the jack bluffs with chance $<<ratio>>$.
            <<"Either way" if call == ratio else "Betting is better, and" if call > ratio else "Checking is better, and">> you make $<<pot>> + <<bet>> \times <<max(ratio, call)>> = <<pot + bet * max(ratio, call)>>$ in all.

          The three totals add up to $<<6 * answer>>$. There are six equally likely deals, so your expected profit is $<<answer>>$ a hand.
      - id: strategy
        ask: >-
          Find a strategy that makes sure of that expected profit however your opponent plays. If there are several, take the one that bets the king least often.
          A strategy is three chances, in this order: of betting the jack, of betting the king, and of calling a bet
          with the queen.
        instruction: Give exact numbers, such as "1/2, 1/2, 1/2".
        hint: First decide whether your king should bet. Then leave your opponent nothing to gain by calling with the queen or bluffing with the jack.
        answer: strategy(1 if bet < ante else 0)
        as: list
        verify:
          - kuhn_guarantee(ante, bet, answer) == best
          - (kuhn_guarantee(ante, bet, strategy(1/2)) == solve(value)) == (bet == ante)
        mistakes:
          - value: strategy(1)
            when: bet == ante
            why: That makes sure of the same profit, but so does a strategy that bets the king less often.
          - value: '[0, 1, 1 - ratio]'
            why: If you bet the king and never bluff, the queen always folds to your bet.
          - value: '[answer[0], answer[1], 1]'
            why: If the queen always calls, your opponent stops bluffing and is paid on every king.
          - value: '[0, 0, 1 - ratio]'
            why: If you always check the king, it supplies part of your defence, and the queen should call less often than that.
          - value: strategy(0 if bet < ante else 1)
            when: bet != ante
            why: With this size of bet, the king earns more by <<"betting" if bet < ante else "checking">>.
        solution: |
          Start with the king. If it bets, it wins an extra bet when the queen calls, with chance $<<call>>$. If it checks, it wins one when the jack bluffs, with chance $<<ratio>>$.
          <% if bet < ante %>
          The first is larger, so always bet the king.

          Balance those bets with bluffs, or your opponent's queen could safely fold. Its call wins <<pot + bet>> from your jack and loses <<bet>> to your king, so bet the jack with chance $<<ratio>>$.

          Your opponent's bluff risks <<bet>> to win <<pot>>, so it breaks even if called $<<1 - ratio>>$ of the time. Your king never checks, so the bluff always meets your queen, which must call with chance $<<1 - ratio>>$.
          <% else %>
          <% if bet == ante %>These are equal, so the king may bet with any chance, and the least is 0.<% else %>The second is larger, so never bet the king.<% endif %>
          Then never bet the jack either, since every bet would be a bluff and would be called.

          Your opponent's bluff risks <<bet>> to win <<pot>>, so it breaks even if called $<<1 - ratio>>$ of the time. Half the time it meets your king, which always calls.
          If your queen calls with chance $c$, you need $(1 + c)/2 = <<1 - ratio>>$, so $c = <<call>>$.
          <% endif %>

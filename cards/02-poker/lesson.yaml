id: poker
title: Poker for traders
namespace: quizgen
about: >-
  Poker is practice in putting a price on an uncertain outcome, which is why traders study it. You need never have played.
  Each player holds hidden cards, called a *hand*, and all play for the money in the middle, the *pot*. On your turn you
  may *check* (add nothing) or *bet* (add money). Facing a bet, you *fold* (give up the pot), *call* (match the bet) or
  *raise* (match it and add more). If nobody folds, the cards are shown at the *showdown*, and the better hand takes the pot.
  A choice is judged by its *expected value*: its average profit over many repeats. This chapter first prices a call, then
  counts cards to find the chance of winning, and then finds how often to *bluff*, which is to bet with a losing hand.
  Throughout, $P$ is the pot before the bet $b$.

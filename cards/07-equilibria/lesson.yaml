id: equilibria
title: Equilibria, auctions and betting
about: >-
  Here your best choice depends on what someone else chooses, or knows. The lesson starts with games in which both sides choose at once,
  goes on to auctions and to trading with people who know more than you, and ends with how much to stake and what to pay for a tip.
  The expected value of an uncertain amount is its long-run average, or mean: multiply each outcome by its chance, and
  add. An even chance of 10 or 0 has an expected value of 5. Unless we say otherwise, players care only about their
  expected profit, which is called being risk-neutral.
namespace: quizgen

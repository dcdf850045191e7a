id: logic
title: Logic, information and common knowledge
about: >-
  These puzzles ask how much a few answers can tell you, and what you learn from what others say and fail to say.
  Most yield to one of three habits: count the cases, cross out those that do not fit, or solve the smallest version
  first. A case is one way that things might be. A plan is sure to work if it works in every case, however unlucky.
  A perfect reasoner draws every conclusion that follows from what they know.
namespace: quizgen

id: measuring
title: Measuring and timing
about: >-
  These puzzles give you a few crude tools, such as unmarked jugs, sand timers or ropes, and ask for an exact amount or time.
  To show that a target is impossible, find something that no move can change. To show that it is possible, give a plan,
  called a construction. If you claim that a plan is the shortest, you also need a bound: a reason why no shorter one can work.
namespace: quizgen

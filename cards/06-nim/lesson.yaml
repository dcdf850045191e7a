id: nim
title: Nim, symmetry and who wins
about: >-
  Two players take turns, with no luck and nothing hidden, so one of them can force a win from the start. Which one,
  and how? The method is always to find the positions that lose for the player about to move, and to keep handing
  them to your opponent. You will find them by working backwards from the end, by pairing off powers of 2, and by
  spotting a symmetry. You need only arithmetic.
namespace: quizgen

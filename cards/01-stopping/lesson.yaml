id: stopping
title: Pricing a game and when to stop
about: >-
  You roll a die and may take its face in dollars, or roll again. What is that game worth, and when should you stop?
  Every game in this lesson is judged by its expected value: what it pays on average over very many plays. Best play
  means making that average as large as possible. At each decision you compare what you get by stopping with the
  continuation value, which is what you expect if you go on and play well. The result is usually a threshold: a
  number at or above which you stop.
namespace: quizgen

id: probability
title: Probability classics
about: >-
  Birthdays, false alarms, three doors, a gambler and an ant. A few moves solve nearly all of them: count the opposite,
  weigh each explanation, add up small expected values, and ask what the first step does. A *chance*, or probability,
  runs from 0 for impossible to 1 for certain. An *expected value* is the average over a great many repeats.
namespace: quizgen

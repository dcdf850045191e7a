id: probability
title: Probability classics
about: >-
  Birthdays, false alarms, three doors, a gambler and an ant. A few moves solve nearly all of them: count the opposite,
  weigh each explanation, add up small expected values, and ask what the first step does. A *chance*, or probability,
  runs from 0 for impossible to 1 for certain. A coin or die is *fair* if all its sides are equally likely. An *expected
  value* is the average over a great many repeats. To find it, multiply each possible value by its chance, and add.
namespace: quizgen

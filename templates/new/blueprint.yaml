# yaml-language-server: $schema=NEW_SCHEMA
#
# A blueprint: the recipe for an exam on which each student has their own numbers.
#   quizgen check FILE                       checks it, and every question that it may set
#   quizgen exam FILE --versions 30          makes the papers, the solutions and the key
#   quizgen exam FILE --roster class.csv     does so with a named paper for each student
#   quizgen worksheet FILE                   sets the same questions as a worksheet

title: NEW_TITLE
# Printed above the title. The logo is a picture in this file's folder or below.
# course: MATH 210
# date: 14 October
# logo: crest.png
instructions: >-
  Answer every question, in the form that it asks for.

# Your own card files or folders, relative to this file. Without `cards`, picks come from the shipped library.
# cards: [shipped, my-card.yaml]

# Gives all papers the same numbers, in different orders.
# numbers: shared

sections:
  - title: Pot odds
    # Each paper has its own order of this section's questions.
    shuffle: true
    questions:
      # `quizgen list` shows the names. `choices` sets a question as multiple choice.
      - pick: pot-odds/equity-needed
        points: 2
        choices: 4
      # One named question may be set several times, with new numbers. `points` is for each.
      - pick: pot-odds/largest-bet
        count: 2
        points: 3

  - title: Nim
    questions:
      # From a card, a lesson or a tag, the pick is made once for the exam; `vary: true` picks for each paper.
      - pick: card:nim-sum
        count: 1
        points: 4
        # Room to work, in place of what quizgen would choose.
        space: 6cm

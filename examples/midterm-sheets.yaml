# The exam of midterm.yaml, with answer sheets to scan. docs/marking.md walks through it.
title: Games and decisions, midterm
answers: sheet
instructions: |
  You have 40 minutes. Answer **every** question, in the form that it asks for.
  You may use a calculator, and the space under each question for working.
sections:
  - title: Poker
    shuffle: true
    questions:
      - {pick: pot-odds/equity-needed, points: 2, choices: 4}
      - {pick: pot-odds/largest-bet, points: 3, grid: true}
      - {pick: [outs/hit-by-the-river, mdf/share-to-defend, mdf/hands-to-defend], count: 2, points: 2}
  - title: Decisions and puzzles
    questions:
      - {pick: value-of-a-call/call-or-fold, points: 3}
      - {pick: egg-drop/fewest-drops, points: 3, grid: true}
      - {pick: nim-sum/winning-move, points: 5}

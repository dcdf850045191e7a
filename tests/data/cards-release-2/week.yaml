title: Week 3
course: MATH 210
date: 14 October
logo: grey.png
language: en
answers: sheet
numbers: shared
cards: [algebra.yaml, science.yaml, statements.yaml, zinsen.yaml]
sections:
  - shuffle: false
    questions:
      - {pick: statements/sum, choices: 4}
      - {pick: statements/sum, grid: true, points: 2}
      - {pick: statements/ticks, points: 2}
      - {pick: algebra/line, points: 2, space: 3cm}
      - {pick: science/cart, points: 4}
      - {pick: algebra/shapes, points: 4}
      - {pick: science/density}
      - {pick: zinsen/ein-jahr}

id: zinsen
title: Zinsen
language: de
questions:
  - id: ein-jahr
    let:
      kapital: integer(2000, 9000, step=500)
      satz: integer(11, 49) / 1000
    ask: Sie legen <<money(kapital, symbol="€")>> zu <<percent(satz)>> an. Wie viel haben Sie nach einem Jahr?
    answer: kapital * (1 + satz)
    as: money
    unit: €

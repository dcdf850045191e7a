// A card's symbols and facts, as the book and the formula sheet list them.

#import "../page.typ": accent
#import "../nodes.typ": blocks, inlines, run-in
#import "../question.typ": hanging

#let symbol-list(symbols) = layout(room => {
  set par(justify: false)
  let widest = calc.max(..symbols.map(symbol => measure(blocks(symbol.symbol)).width))
  grid(
    columns: (calc.min(widest + 0.1pt, 0.45 * room.width), 1fr),
    column-gutter: 0.9em,
    row-gutter: 0.6em,
    ..symbols.map(symbol => (blocks(symbol.symbol), blocks(symbol.means))).join(),
  )
})

// A fact: its question leads in to its answer.
#let rule(fact) = hanging(text(fill: accent, "•"), indent: 1em, {
  if fact.front.len() == 1 and fact.front.first().kind == "paragraph" and not fact.front.first().wide {
    run-in(fact.back, before: emph(inlines(fact.front.first().body)) + " ")
  } else {
    emph(blocks(fact.front))
    blocks(fact.back)
  }
})

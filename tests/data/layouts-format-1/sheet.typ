// The formula sheet. Data: `title` and `lessons`, as in quizgen/export/sheet.py.

#import "page.typ": accent, data, margin-line, page-of-pages, setup, tint, title-block, watched
#import "nodes.typ": blocks, inlines, run-in
#import "question.typ": hanging, together

#show: setup.with(
  size: 9pt,
  columns: 2,
  margin: (x: 16mm, top: 18mm, bottom: 20mm),
  footer: margin-line(data.title, page-of-pages),
)
#set columns(gutter: 8mm)
#set par(leading: 0.56em, spacing: 0.95em)
#set text(hyphenate: true)
#set par(justify: true)
#show table: set par(justify: false)
#show heading: set par(justify: false)
#show heading: set text(hyphenate: false)
#show heading.where(level: 2): title => block(
  width: 100%, above: 2em, below: 0.7em, sticky: true,
  inset: (bottom: 0.4em), stroke: (bottom: 0.5pt + accent), title.body,
)
#show heading.where(level: 3): set text(size: 9.5pt, fill: black)
#show heading.where(level: 3): set block(above: 1.5em, below: 0.7em)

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

#let formula-box(card) = together(gap: 0.95em, block(
  width: 100%, fill: tint, inset: 0.8em,
  blocks(card.formula) + if card.symbols != () { symbol-list(card.symbols) },
))

// A fact: its question leads in to its answer.
#let rule(fact) = hanging(text(fill: accent, "•"), indent: 1em, {
  if fact.front.len() == 1 and fact.front.first().kind == "paragraph" and not fact.front.first().wide {
    run-in(fact.back, before: emph(inlines(fact.front.first().body)) + " ")
  } else {
    emph(blocks(fact.front))
    blocks(fact.back)
  }
})

#place(top, scope: "parent", float: true, clearance: 1.6em, title-block(data.title))

#for lesson in data.lessons {
  heading(level: 2, lesson.title)
  watched(lesson.id, blocks(lesson.about))
  for card in lesson.cards {
    watched(card.id, {
      heading(level: 3, card.title)
      if card.formula != () or card.symbols != () { formula-box(card) }
      blocks(card.explain)
      for fact in card.facts { rule(fact) }
    })
  }
}

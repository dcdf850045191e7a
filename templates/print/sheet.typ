// The formula sheet. Data: `title`, `masthead` and `lessons`, as in quizgen/export/print/sheet.py.

#import "lib/cards.typ": rule, symbol-list
#import "lib/masthead.typ": masthead
#import "lib/size.typ": body-size, is-large, margins
#import "page.typ": accent, data, margin-line, page-of-pages, setup, tint, title-block, watched
#import "nodes.typ": blocks
#import "question.typ": together

#show: setup.with(
  size: 9pt,
  columns: if is-large { 1 } else { 2 },
  margin: margins(x: 16mm, top: 18mm, bottom: 20mm),
  footer: margin-line(data.title, page-of-pages),
)
#set columns(gutter: 8mm)
#set par(leading: 0.56em, spacing: 0.95em)
#set text(hyphenate: true)
#set par(justify: not is-large)
#show table: set par(justify: false)
#show heading: set par(justify: false)
#show heading: set text(hyphenate: false)
#show heading.where(level: 2): title => block(
  width: 100%, above: 2em, below: 0.7em, sticky: true,
  inset: (bottom: 0.4em), stroke: (bottom: 0.5pt + accent), title.body,
)
#show heading.where(level: 3): set text(size: body-size(9pt) + 0.5pt, fill: black)
#show heading.where(level: 3): set block(above: 1.5em, below: 0.7em)

#let formula-box(card) = together(gap: 0.95em, block(
  width: 100%, fill: tint, inset: 0.8em,
  blocks(card.formula) + if card.symbols != () { symbol-list(card.symbols) },
))

#place(top, scope: "parent", float: true, clearance: 1.6em, masthead + title-block(data.title))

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

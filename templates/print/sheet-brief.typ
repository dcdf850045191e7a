// The brief formula sheet. Data: `title`, `masthead` and `lessons`, as in quizgen/export/print/sheet.py.

#import "lib/masthead.typ": masthead
#import "lib/size.typ": asked
#import "page.typ": accent, data, faint, setup, watched
#import "nodes.typ": blocks, formula, inlines, run-in

#let (margin, gutter) = (10mm, 4.5mm)
#let type-sizes = (9pt, 8.5pt, 8pt, 7.5pt, 7pt)
// Type of a size that was asked for has fewer, wider columns, and takes the pages that it needs.
#let zoom = if asked == none { 1 } else { asked / 9 }
#let count = calc.clamp(calc.floor(3.3 / zoom), 1, 3)

#show: setup.with(size: 9pt, columns: count, margin: margin)
#set columns(gutter: gutter)
#set par(leading: 0.42em, spacing: 0.55em)
#set text(hyphenate: true)
#show math.equation.where(block: true): set block(spacing: 0.55em)

#let legend(symbols) = par(symbols.map(each => {
  inlines(each.symbol.first().body) + ":\u{a0}" + inlines(each.means.first().body)
}).join("; "))

// The title and the formula's equations, side by side as far as they fit the width.
#let title-and-formula(card, width) = {
  let name = text(hyphenate: false, strong(card.title))
  let lines = card.formula.map(node => formula(node.source, node.alt, true))
  let beside = grid(columns: lines.len(), column-gutter: 1.2em, align: horizon, ..lines)
  if measure(name).width + measure(beside).width + 1em.to-absolute() <= width {
    block(grid(columns: (1fr, auto), align: horizon, name, beside))
  } else if lines.len() > 1 and measure(beside).width <= width {
    block(name) + align(center, beside)
  } else {
    block(name) + blocks(card.formula)
  }
}

#let entry(card, width) = watched(card.id, block(
  width: 100%, inset: (y: 0.45em), stroke: (top: 0.3pt + faint),
  if card.formula == () {
    run-in(card.explain, before: strong(card.title) + h(0.6em))
  } else {
    context title-and-formula(card, width)
    if card.symbols != () { legend(card.symbols) }
  },
))

#show heading.where(level: 1): title => block(text(size: 13pt * zoom, title.body))
#show heading.where(level: 2): title => block(
  inset: (top: 0.5em), below: 0.4em, text(size: 10pt * zoom, hyphenate: false, title.body),
)

// What must each stay in one column: the title, and every card with any heading above it.
#let pieces(size, width) = (masthead + heading(level: 1, data.title),) + for lesson in data.lessons {
  for (index, card) in lesson.cards.enumerate() {
    (text(size: size, if index == 0 { heading(level: 2, lesson.title) } + entry(card, width)),)
  }
}

#let columns-filled(heights, room) = {
  let (count, used) = (1, 0pt)
  for height in heights {
    if used + height > room { (count, used) = (count + 1, 0pt) }
    used += height
  }
  count
}

// The largest type that fits the six columns of two pages.
#context {
  let (width, room) = ((page.width - 2 * margin - (count - 1) * gutter) / count, page.height - 2 * margin)
  let height(piece) = measure(piece, width: width).height
  let fits(size) = columns-filled(pieces(size, width).map(height), room) <= 6
  let size = if asked == none { type-sizes.find(fits) } else { asked * 1pt }
  for piece in pieces(if size == none { 8pt } else { size }, width) {
    block(width: 100%, spacing: 0pt, breakable: height(piece) > room, piece)
  }
}

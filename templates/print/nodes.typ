// Lays out the text of cards: `blocks` for a document, `inlines` for a run of text.
// Whatever cannot wrap is made smaller until it fits.

#import "lib/size.typ": sure-width
#import "lib/wording.typ": at-start
#import "page.typ": faint, muted

#let smallest-legible = 6pt

// These two need a context. A layout may act on <cramped> with a show rule.
#let shrunk(factor, body) = if factor >= 1 { body } else {
  if text.size * factor < smallest-legible [#metadata(none) <cramped>]
  text(size: factor * 1em, body)
}

#let share-that-fits(body, room) = {
  let size = measure(body)
  calc.min(1, room.width / calc.max(size.width, 1pt), 0.85 * room.height / calc.max(size.height, 1pt))
}

#let is-small(node) = node.width <= sure-width and node.height <= 0.6 * sure-width

#let fitted(body, room) = if room == none { body } else {
  context shrunk(share-that-fits(body, room), body)
}

// `source` was written by quizgen, with all of the author's text escaped.
#let formula(source, alt, block) = math.equation(block: block, alt: alt, eval(source, mode: "math").body)

#let drawing(node) = {
  let picture = image(bytes(node.svg), format: "svg", alt: node.alt, width: node.width * 1em)
  box(picture, baseline: 50% - 0.3em)
}

// A picture file has no type to stay legible, so it shrinks without a note.
#let picture-file(node, room) = {
  let picture = image.with(node.file, alt: node.alt)
  let natural = measure(picture())
  let wanted = node.at("width", default: natural.width.pt()) * 0.75pt * (text.size / 10.5pt)
  let most = if room != none { room } else if "width" in node {
    (width: wanted, height: 50em.to-absolute())
  } else {
    (width: 10em.to-absolute(), height: 10em.to-absolute())
  }
  let tallest = calc.min(0.6 * most.height, 30em.to-absolute())
  let factor = calc.min(wanted / natural.width, most.width / natural.width, tallest / natural.height)
  box(picture(width: natural.width * factor), baseline: 50% - 0.3em)
}

// `room` is the size of the container, where something may be too wide for it.
#let inlines(nodes, room: none) = for node in nodes {
  if type(node) == str {
    node
  } else if node.kind == "math" {
    let body = formula(node.source, node.alt, false)
    // Typst lets maths reach into the gap between lines, where two matrices would touch.
    if "tall" in node { body = text(top-edge: "bounds", bottom-edge: "bounds", body) }
    if node.wide { fitted(body, room) } else if node.whole { box(body) } else { body }
  } else if node.kind == "strong" {
    strong(inlines(node.body, room: room))
  } else if node.kind == "emphasis" {
    emph(inlines(node.body, room: room))
  } else if node.kind == "figure" {
    // Its size is known, and measuring a drawing costs as much as setting it.
    let fits = room != none and node.width * text.size <= room.width and node.height * text.size <= 0.85 * room.height
    if fits { drawing(node) } else { fitted(drawing(node), room) }
  } else if node.kind == "code" {
    raw(node.text)
  } else if node.kind == "link" {
    link(node.url, inlines(node.body, room: room))
  } else if node.kind == "image" {
    context picture-file(node, room)
  } else {
    linebreak()
  }
}

#let display-math(node) = {
  let whole = formula(node.source, node.alt, true)
  if not node.wide or is-small(node) { return whole }
  layout(room => {
    let surely-fits = node.width * text.size <= room.width and node.height * text.size <= room.height
    if surely-fits { return block(width: 100%, whole) }
    let (body, share) = (whole, share-that-fits(whole, room))
    if share < 0.9 and node.narrow != none {
      let lines = formula(node.narrow, node.alt, true)
      let share-of-lines = share-that-fits(lines, room)
      if share-of-lines > 1.1 * share { (body, share) = (lines, share-of-lines) }
    }
    block(width: 100%, shrunk(share, body))
  })
}

// The narrowest that a cell can be: its longest word, formula or figure.
#let least-width(nodes) = calc.max(0pt, ..nodes.map(node => {
  if type(node) == str {
    let words = node.matches(regex("\\S{1,24}")).map(word => word.text)
    measure(words.join("\n", default: "")).width
  } else if "body" in node {
    1.15 * least-width(node.body)
  } else {
    measure(inlines((node,))).width
  }
}))

#let data-table(node) = {
  let (header, rows) = node
  let count = node.align.len()
  if count == 0 { return }
  let sides = node.align.map(side => (left: start, center: center, right: end).at(side) + horizon)
  let ruled(columns, padding) = table(
    columns: columns,
    align: sides,
    stroke: none,
    inset: (x: padding, y: 0.38em),
    table.hline(stroke: 0.8pt),
    ..if header != () {
      (table.header(..header.map(cell => strong(inlines(cell)))), table.hline(stroke: 0.4pt))
    },
    ..rows.join(default: ()).map(inlines),
    table.hline(stroke: 0.8pt),
  )
  // Too wide as it is: close up the columns, then wrap their text, and only then shrink the type.
  let squeezed(width) = {
    let padding = 0.35em.to-absolute()
    let body-cells = range(count).map(column => rows.map(row => row.at(column)))
    let cells = body-cells.enumerate().map(((column, cells)) => {
      cells + if header != () { (((kind: "strong", body: header.at(column)),),) }
    })
    let widest(width-of) = cells.map(column => calc.max(0pt, ..column.map(width-of)) + 2.1 * padding)
    let most = widest(cell => measure(inlines(cell)).width)
    let least = widest(least-width).zip(most).map(pair => calc.min(..pair))
    let slack = calc.clamp((width - least.sum()) / calc.max(most.sum() - least.sum(), 1pt), 0, 1)
    let columns = least.zip(most).map(((low, high)) => (low + slack * (high - low)) / text.size * 1em)
    shrunk(width / least.sum(), ruled(columns, 0.35em))
  }
  layout(room => {
    let natural = ruled(count, 0.7em)
    let size = measure(natural)
    let fits = size.width <= room.width
    let is-short = fits and size.height <= 0.3 * room.height
    block(width: 100%, breakable: not is-short, align(center, if fits { natural } else { squeezed(room.width) }))
  })
}

#let has-only-small-figures(node) = node.body.all(each => type(each) == str or each.kind == "figure" and is-small(each))

#let running-text(node, style) = if node.wide and not has-only-small-figures(node) {
  layout(room => style(inlines(node.body, room: room)))
} else {
  style(inlines(node.body))
}

#let blocks(nodes) = for node in nodes {
  let kind = node.kind
  if kind == "paragraph" {
    running-text(node, par)
  } else if kind == "display" {
    display-math(node)
  } else if kind == "table" {
    data-table(node)
  } else if kind == "pictures" {
    running-text(node, body => block(width: 100%, align(center, body)))
  } else if kind == "list" {
    let items = node.items.map(blocks)
    if node.start == none { list(..items) } else { enum(start: node.start, ..items) }
  } else if kind == "heading" {
    block(sticky: true, running-text(node, strong))
  } else if kind == "quote" {
    block(inset: at-start(0.9em) + (y: 0.2em), stroke: at-start(1.5pt + faint), blocks(node.body))
  } else if kind == "code-block" {
    let code = raw(node.text, block: true)
    layout(room => shrunk(calc.max(0.75, room.width / calc.max(measure(code).width, 1pt)), code))
  } else {
    line(length: 100%, stroke: 0.4pt + faint)
  }
}

// The document, with `before` and `after` run into its first and last paragraphs where it has them.
#let run-in(nodes, before: none, after: none) = {
  let is-plain(node) = node.kind == "paragraph" and not node.wide
  let continued(node) = inlines(node.body) + if after != none { " " + after }
  if nodes.len() == 1 and is-plain(nodes.first()) { return par(before + continued(nodes.first())) }
  let (start, end) = (none, none)
  if before != none {
    start = par(before + if nodes != () and is-plain(nodes.first()) { inlines(nodes.remove(0).body) })
  }
  if after != none {
    // An instruction belongs with its question, not under the picture that follows it.
    let has-picture = nodes.len() > 1 and nodes.last().kind == "pictures" and is-plain(nodes.at(-2))
    let picture = if has-picture { blocks((nodes.pop(),)) }
    end = par(if nodes != () and is-plain(nodes.last()) { continued(nodes.pop()) } else { after }) + picture
  }
  start + blocks(nodes) + end
}

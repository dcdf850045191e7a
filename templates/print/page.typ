// The page that every layout starts from, and the data that quizgen passes in.

#import "lib/breaks.typ": with-breaks
#import "lib/size.typ": body-size, is-large, margins, zoom
#import "lib/wording.typ": document-language, in-language, say

#let data = json(bytes(sys.inputs.data))

#let accent = rgb("#1d4e79")
#let muted = if is-large { black } else { luma(85) } // a reader of large print needs all the contrast
#let faint = luma(170)
#let tint = rgb("#eef3f8")

// Tells quizgen something, which it passes on as a note. Typst warns of the unknown font.
#let report(kind, subject) = { _ = text(font: "quizgen:" + kind + ":" + subject, none) }

// Names `subject` in a note if something in the body had to be made very small.
#let watched(subject, body) = {
  show <cramped>: _ => report("cramped", subject)
  body
}

// A running head or foot: something at each side, in small grey type.
#let margin-line(start, end) = {
  set text(size: 8.5pt * zoom, fill: muted)
  start + h(2em) + h(1fr) + box(end)
}

#let page-of-pages = context say("page-of-pages", page: counter(page).display(), pages: str(counter(page).final().first()))

// Use as `#show: setup.with(…)`. Named arguments other than `size` go to `page`.
#let setup(size: 10.5pt, ..page-arguments, body) = {
  set document(title: data.title, date: none)
  set page(paper: data.paper, margin: margins(x: 20mm, top: 20mm, bottom: 20mm))
  set page(..page-arguments)
  set text(font: ("New Computer Modern", "New Computer Modern Math"), size: body-size(size), lang: "en", region: "gb")
  show: in-language.with(document-language)
  set par(leading: 0.62em, spacing: 1.1em)
  set smartquote(enabled: false)
  set list(indent: 0.4em)
  set enum(indent: 0.2em)
  show math.equation: set text(weight: 400)
  show raw: set text(size: 1.08em)
  show link: set text(fill: accent)
  show heading: set text(fill: accent)
  show heading.where(level: 1): set text(size: 19pt * zoom)
  show heading.where(level: 2): set text(size: 13pt * zoom)
  show heading.where(level: 2): set block(above: 1.5em, below: 0.9em)
  // A word longer than a narrow line may break. Chinese and Japanese already do.
  show regex("[!-῿]{25,}"): word => with-breaks(word.text)
  body
}

// The first page's title over a rule, with an optional line below it.
#let title-block(title, below: none) = block(below: 1.6em, width: 100%, {
  block(width: 100%, inset: (bottom: 0.8em), stroke: (bottom: 0.9pt + accent), heading(level: 1, title))
  if below != none { block(above: 1.1em, width: 100%, below) }
})

// A label, then a line to write on that takes the rest of the width.
#let blank(label) = [#label #box(width: 1fr, stroke: (bottom: 0.4pt + muted), outset: (bottom: 2pt))]

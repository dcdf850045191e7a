// The book. Data: `title`, `seed` and `chapters`, as in quizgen/export/print/book.py.

#import "lib/cards.typ": rule, symbol-list
#import "lib/size.typ": is-large, margins
#import "lib/wording.typ": at-start, say
#import "page.typ": accent, data, faint, margin-line, muted, setup, tint, watched
#import "nodes.typ": blocks, inlines, run-in
#import "question.typ": choice-grid, hanging, instruction-of, number-label, together

// The chapter's title and the page's number, on every page but the first.
#let footer = context if here().page() > 1 {
  let begun = query(heading.where(level: 1)).filter(each => each.location().page() <= here().page())
  margin-line(if begun != () { begun.last().body }, counter(page).display())
}

#show: setup.with(size: 11pt, margin: margins(x: 29mm, top: 25mm, bottom: 28mm), footer: footer)
#set par(justify: not is-large, leading: 0.66em)
#show table: set par(justify: false)
#show heading: set par(justify: false)
#show heading: set text(hyphenate: false)
#show heading.where(level: 1): set block(
  width: 100%, below: 1.1em, inset: (bottom: 0.6em), stroke: (bottom: 0.9pt + accent),
)
#show heading.where(level: 2): set block(above: 2.2em)

#let spaced(pattern) = (..numbers) => numbering(pattern, ..numbers) + h(0.35em)

#let lead(words) = text(weight: "bold", fill: accent, words) + h(0.6em)
#let subheading(words, aside, rule: none) = block(
  width: 100%, above: 1.8em, below: 0.6em, sticky: true, inset: (bottom: 0.5em), stroke: (bottom: rule),
  lead(words) + h(1fr) + box(text(size: 0.85em, fill: muted, aside)),
)

// The words for the page on which the label stands, as a link to it.
#let page-link(message, target) = context link(target, say(message, page: str(counter(page).at(target).first())))
#let exercises-label(section) = label("exercises:" + section.exercises.first().asked.number)
#let answers-label(section) = label("answers:" + section.exercises.first().asked.number)

// As `hanging`, but level with the top of a body whose `opening` has no line of text to stand on.
#let beside(label, opening, body, indent) = if opening == () or opening.first().kind == "paragraph" {
  hanging(label, body, indent: indent)
} else {
  grid(columns: (indent, 1fr), label, body)
}

// A question with its parts and options, and no room to write.
#let posed(item, before: none) = {
  let options(part) = if part.choices != () and not part.shares_choices { choice-grid(part) }
  let first = item.parts.first()
  if first.label == "" { return run-in(item.ask, before: before, after: instruction-of(first)) + options(first) }
  run-in(item.ask, before: before)
  for each in item.shared { block(emph(inlines(each.instruction))) + options(each) }
  for part in item.parts {
    let instruction = if not part.shares_instruction { instruction-of(part) }
    let body = run-in(part.ask, after: instruction) + options(part)
    if part.ask != () or instruction != none or options(part) != none {
      beside("(" + part.label + ")", part.ask, body, 1.8em)
    }
  }
}

// `lay-out(part)` for each part, after its letter if it has one.
#let by-part(item, lay-out) = for part in item.parts {
  if part.label == "" { lay-out(part) } else { hanging("(" + part.label + ")", lay-out(part), indent: 1.8em) }
}

#let answer-of(part) = {
  // A full-size fraction takes its whole height, or it would touch the line above.
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  run-in(part.answer, before: lead(say("answer-is")))
}

#let example(problem) = watched(problem.asked.id, block(
  width: 100%, above: 1.6em, below: 1.4em, inset: at-start(1em) + (y: 0.3em), stroke: at-start(1.5pt + accent),
  {
    together(posed(problem.asked, before: lead(say("example"))), short: problem.asked.short, gap: 1.1em)
    let first = problem.solved.parts.first()
    if first.label == "" {
      run-in(first.solution, before: lead(say("solution"))) + answer-of(first)
    } else {
      block(sticky: true, lead(say("solution")))
      by-part(problem.solved, part => blocks(part.solution) + answer-of(part))
    }
  },
))

#let exercise(item) = watched(item.id, together(
  short: item.short, gap: 1.3em, beside(number-label(item.number), item.ask, posed(item), 2.6em),
))

#let answer(item) = watched(item.id, block(above: 1.5em, width: 100%, hanging(
  number-label(item.number),
  indent: 2.6em,
  by-part(item, part => block(sticky: part.solution != (), answer-of(part)) + blocks(part.solution)),
)))

// The formula, its symbols and `words`, on a tint.
#let summary(card, words) = together(gap: 1.4em, block(width: 100%, fill: tint, inset: 1em, {
  if words != () { block(sticky: true, lead(say("in-short"))) }
  blocks(card.formula)
  if card.symbols != () { symbol-list(card.symbols) }
  blocks(words)
}))

#let section-text(section) = {
  let card = section.card
  // Without a lesson of its own, the card's explanation is the text. It follows the formula that it speaks of.
  let (in-box, after-box) = if section.teach == () { ((), card.explain) } else { (card.explain, ()) }
  blocks(section.teach)
  if card.formula + card.symbols + in-box != () { summary(card, in-box) }
  blocks(after-box)
  if card.facts != () { subheading(say("remember"), none) }
  for fact in card.facts { rule(fact) }
}

#let has-exercises(section) = section.exercises != ()
#let has-answers = data.chapters.any(chapter => chapter.sections.any(has-exercises))

// The title and the contents

#{
  set par(justify: false)
  show title: set text(size: 1.5em, fill: accent)
  block(width: 100%, inset: (top: 2em, bottom: 1em), stroke: (bottom: 0.9pt + accent), title())
  if has-answers {
    set text(fill: muted)
    par(say("how-to-read"))
    par(text(size: 0.85em, say("seed", seed: data.seed)))
  }
  show heading: set block(stroke: none, inset: 0pt, above: 1.6em, below: 0pt)
  show outline.entry.where(level: 1): set text(weight: "bold", fill: accent)
  show outline.entry.where(level: 1): set block(above: 1.4em, sticky: true)
  show outline.entry.where(level: 1): set outline.entry(fill: none)
  set outline.entry(fill: text(fill: faint, repeat(gap: 0.3em, ".")))
  outline(title: say("contents"), depth: 2)
}

// The chapters

#for chapter in data.chapters {
  pagebreak(weak: true)
  heading(level: 1, numbering: spaced("1"), chapter.title)
  watched(chapter.id, blocks(chapter.about))
  for section in chapter.sections {
    heading(level: 2, numbering: spaced("1.1"), section.card.title)
    watched(section.card.id, section-text(section))
    if section.example != none { example(section.example) }
    if has-exercises(section) {
      let onward = page-link("answers-on-page", answers-label(section))
      [#subheading(say("exercises"), onward)#exercises-label(section)]
      for problem in section.exercises { exercise(problem.asked) }
    }
  }
}

// The answers

#if has-answers {
  pagebreak(weak: true)
  heading(level: 1, say("answers"))
  set text(size: 0.92em)
  for (chapter-number, chapter) in data.chapters.enumerate(start: 1) {
    if chapter.sections.any(has-exercises) { heading(level: 2, outlined: false, bookmarked: true, chapter.title) }
    for (number, section) in chapter.sections.enumerate(start: 1).filter(((_, each)) => has-exercises(each)) {
      let name = numbering("1.1", chapter-number, number) + " " + section.card.title
      let back = page-link("exercises-on-page", exercises-label(section))
      [#subheading(name, back, rule: 0.4pt + faint)#answers-label(section)]
      for problem in section.exercises { answer(problem.solved) }
    }
  }
}

// A worksheet. Data: `title`, `seed` (empty if hidden) and `questions`. A blueprint fills `masthead`, `instructions`
// and `sections`, each with `title`, `instructions`, `points` and the `start` and `end` of its questions.

#import "lib/breaks.typ": under
#import "lib/masthead.typ": masthead
#import "lib/sections.typ": instructions-box, rest-of-page, section-heading, section-instructions, stretching
#import "lib/wording.typ": say
#import "page.typ": blank, data, margin-line, page-of-pages, setup, title-block
#import "question.typ": question

#let title-and-seed = if data.seed == "" { data.title } else [#data.title · #say("seed", seed: data.seed)]
#show: setup.with(footer: margin-line(title-and-seed, page-of-pages))

#masthead
#title-block(data.title, below: pad(top: 0.9em, grid(
  columns: (2fr, 1fr),
  column-gutter: 2em,
  blank(say("name")), if data.masthead == none or data.masthead.date == "" { blank(say("date")) },
)))

#instructions-box(data.instructions)

#let questions = data.questions.map(stretching)
#if data.sections == () { questions.map(question).join() }
#for section in data.sections {
  under(section-heading(section) + section-instructions(section), questions.slice(section.start, section.end), question)
}
#rest-of-page

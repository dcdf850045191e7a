// A student's marked paper. Data: as in exam.typ, with `total` (none while a person must decide), `out_of`,
// `bonus` (or none) and `marks`. Each part has its `mark` too: `item`, `response`, `outcome`, `points`, `out_of`, `why` (with
// any comment), `partly`, which is true if a wrong response earned some points, and `earned`: "all", "some", "nothing" or none.

#import "lib/breaks.typ": under
#import "lib/masthead.typ": masthead
#import "lib/points.typ": out-of
#import "lib/size.typ": body-size
#import "lib/wording.typ": at-start, say
#import "page.typ": data, muted, tint, title-block
#import "nodes.typ": blocks
#import "question.typ": solution
#import "exam.typ": exam-pages, is-named, labelled, section-heading, student

#show: exam-pages
// A class's feedback is many pages, so its type is a little smaller and its questions run on from page to page.
#set text(size: body-size(9.5pt))
#set par(spacing: 0.9em)

#let (good, fair, bad) = (rgb("#1f6b3a"), rgb("#8a5a00"), rgb("#a3281c"))
#let verdicts = (
  right: (say("right"), good),
  wrong: (say("wrong"), bad),
  empty: (say("empty"), bad),
  unclear: (say("not-marked"), muted),
  open: (say("not-marked"), muted),
  void: (say("void"), muted),
  "full credit": (say("full-credit"), good),
)

#let verdict-of(mark) = if mark.outcome == "by hand" {
  (say("by-hand"), (all: good, some: fair, nothing: bad).at(mark.earned))
} else if mark.partly { (say("partly-right"), fair) } else { verdicts.at(mark.outcome) }

#let score(mark) = if mark.points == none or mark.outcome == "void" [–] else { out-of(mark.points, mark.out_of) }

#let remark(part) = {
  let mark = part.mark
  let (verdict, colour) = verdict-of(mark)
  let result = text(fill: colour, strong(verdict) + if mark.points != none and mark.outcome != "void" [ · #score(mark)])
  block(width: 100%, sticky: true, stroke: at-start(2pt + colour), inset: (x: 0.7em, y: 0.3em), {
    if mark.response == "" { result } else {
      grid(
        columns: (1fr, auto),
        column-gutter: 1.5em,
        [#text(fill: muted, say("you-wrote")) #h(0.4em) #mark.response], result,
      )
    }
    blocks(mark.why)
  })
}

#let total = if data.total == none { say("no-total") } else {
  say("total-out-of", total: strong(data.total), out_of: data.out_of)
}

#let bonus = data.at("bonus", default: none)

#masthead
#title-block(data.title, below: grid(
  columns: if bonus == none { (1fr, auto) } else { (1fr, auto, auto) },
  column-gutter: 2.5em,
  if is-named { labelled(say("student"), text(size: 1.1em, student)) },
  ..if bonus != none { (labelled(say("bonus"), text(size: 1.1em, bonus)),) },
  labelled(say("total"), text(size: 1.1em, total)),
))

// Rows of equal length, with up to 12 cells that are each wide enough for the longest score.
#layout(room => {
  let cells = data.marks.map(mark => {
    labelled(mark.item, text(size: 0.9em, fill: verdict-of(mark).last(), score(mark)))
  })
  let widest = calc.max(..cells.map(cell => measure(cell).width))
  let most = calc.clamp(calc.floor(room.width / (widest + 10pt)), 1, 12)
  let rows = calc.ceil(cells.len() / most)
  grid(
    columns: (1fr,) * calc.clamp(calc.ceil(cells.len() / rows), calc.min(6, most), most),
    gutter: 3pt,
    ..cells.map(cell => block(width: 100%, breakable: false, fill: tint, inset: (y: 0.6em), align(center, cell))),
  )
})

#for section in data.sections {
  let questions = section.questions.map(item => item + (may-break: true))
  under(section-heading(section + (points: none)), questions, solution.with(remark: remark))
}

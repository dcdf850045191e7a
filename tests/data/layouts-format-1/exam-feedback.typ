// A student's marked paper. Data: as in exam.typ, with `total` (none while a person must decide), `out_of` and
// `marks`. Each part has its `mark` too: `item`, `response`, `outcome`, `points`, `out_of` and `why`.

#import "page.typ": data, muted, tint, title-block
#import "nodes.typ": blocks
#import "question.typ": solution
#import "exam.typ": exam-pages, is-named, labelled, section-heading, student

#show: exam-pages

#let (good, bad) = (rgb("#1f6b3a"), rgb("#a3281c"))
#let verdicts = (
  right: ("Right", good),
  wrong: ("Not right", bad),
  empty: ("No response", bad),
  unclear: ("Not marked yet", muted),
  open: ("Not marked yet", muted),
  "by hand": ("Marked by hand", muted),
  void: ("Not counted", muted),
  "full credit": ("Full credit for everyone", good),
)

#let score(mark) = if mark.points == none or mark.outcome == "void" [–] else [#mark.points/#mark.out_of]

#let remark(part) = {
  let mark = part.mark
  let (verdict, colour) = verdicts.at(mark.outcome)
  block(width: 100%, sticky: true, stroke: (left: 2pt + colour), inset: (x: 0.7em, y: 0.3em), {
    grid(
      columns: (1fr, auto),
      column-gutter: 1.5em,
      if mark.response != "" [#text(fill: muted)[You wrote] #h(0.4em) #mark.response],
      text(fill: colour, strong(verdict) + if mark.points != none and mark.outcome != "void" [ · #score(mark)]),
    )
    blocks(mark.why)
  })
}

#title-block(data.title, below: grid(
  columns: (1fr, auto),
  column-gutter: 2.5em,
  if is-named { labelled("Student", text(size: 1.1em, student)) },
  labelled("Total", text(size: 1.1em, if data.total == none [Not complete yet] else [*#data.total* of #data.out_of])),
))

#let rows = calc.ceil(data.marks.len() / 12)
#grid(
  columns: (1fr,) * calc.max(6, calc.ceil(data.marks.len() / rows)),
  gutter: 3pt,
  ..data.marks.map(mark => block(width: 100%, breakable: false, fill: tint, inset: (y: 0.6em), align(center, {
    labelled(mark.item, text(size: 0.9em, fill: verdicts.at(mark.outcome).last(), score(mark)))
  }))),
)

#for section in data.sections {
  section-heading(section + (points: none))
  for item in section.questions { solution(item, remark: remark) }
}

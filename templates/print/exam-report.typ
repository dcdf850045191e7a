// How the class did. Data: `title`, the numbers of papers `marked`, `waiting` and `blank`, `summary`, `plot` and
// `questions`, from quizgen/export/print/exam_report.py.

#import "lib/size.typ": is-large
#import "page.typ": accent, data, margin-line, muted, page-of-pages, setup, tint, title-block
#import "nodes.typ": blocks

#show: setup.with(footer: margin-line(data.title, page-of-pages))

#let papers(count) = if count == 1 [1 paper] else [#count papers]
#let small(body) = text(size: 0.88em, fill: muted, body)
#let or-dash(value) = if value in (none, 0) { text(fill: muted)[–] } else { [#value] }

#let share-bar(percent) = if percent == none { or-dash(none) } else {
  box(width: 3.6em, height: 0.6em, fill: tint, align(left, box(width: percent * 1%, height: 100%, fill: accent)))
  box(width: 2.8em, align(right)[#percent%])
}

#let listed(question, counts) = block(breakable: false, {
  let measures = (([Difficulty], share-bar(question.difficulty)), ([Discrimination], or-dash(question.discrimination)))
  strong(question.item + h(0.6em) + question.name)
  if question.remark != "" { linebreak() + small(emph(question.remark)) }
  linebreak()
  (measures + counts).map(((name, value)) => box[#small(name) #value]).join(h(1em, weak: true))
})

#title-block(data.title, below: [
  #papers(data.marked) marked in full.
  #if data.waiting > 0 [#papers(data.waiting) still to be settled by a person (see review.csv).]
  #if data.blank > 0 [#papers(data.blank) with no responses, left out here.]
])

#if data.summary != () [
  == Scores
  #grid(
    columns: if is-large { 1fr } else { (1fr, auto) },
    gutter: 2em,
    align: horizon,
    blocks(data.plot),
    table(
      columns: 2,
      align: (left, right),
      stroke: none,
      inset: (x: 0.4em, y: 0.45em),
      table.hline(stroke: 0.8pt), ..data.summary.flatten(), table.hline(stroke: 0.8pt),
    ),
  )
]

#if data.questions != () [
  == Questions
  #let counts = (all_credit: [Right], partly: [Partly], no_credit: [Wrong], empty: [Empty], waiting: [To do], by_hand: [By hand])
  #let shown = counts.keys().filter(key => data.questions.any(each => each.at(key) > 0))
  // Large type leaves no room for the table's columns.
  #if is-large { for each in data.questions { listed(each, shown.map(key => (counts.at(key), each.at(key)))) } }
  #if not is-large { text(size: 0.88em, table(
    columns: (auto, 1fr, auto, auto) + (auto,) * shown.len(),
    align: (left, left, left, right) + (right,) * shown.len(),
    stroke: none,
    inset: (x: 0.4em, y: 0.5em),
    table.hline(stroke: 0.8pt),
    table.header(..([Item], [Question], [Difficulty], [Discrim.], ..shown.map(key => counts.at(key))).map(strong)),
    table.hline(stroke: 0.4pt),
    ..for each in data.questions {
      let name = each.name + if each.remark != "" { linebreak() + small(emph(each.remark)) }
      (each.item, name, share-bar(each.difficulty), or-dash(each.discrimination))
      shown.map(key => or-dash(each.at(key)))
    },
    table.hline(stroke: 0.8pt),
  )) }

  #small[
    _Difficulty_ is the share of the question's points that the class earned: the higher, the easier.
    _Discrimination_ is the correlation between a student's score on it and on the rest of the paper. It means
    little in a small class, and is blank where everyone scored alike. A question that was shuffled or set more
    than once shows the range of its item numbers.
    #if "by_hand" in shown [Responses marked _by hand_ also count as right, partly right or wrong, by their points.]
  ]
]

#let mistaken = data.questions.filter(each => each.mistakes != ())
#if mistaken != () [
  == Mistakes that the class made
  #small[Each reason is worded as it was for one of the students who made that mistake.
    #if data.at("has_statements", default: false) [Beside a statement is the number who misjudged it.]]

  #for each in mistaken {
    block(sticky: true, above: 1.4em, below: 0.9em, strong(each.name))
    grid(
      columns: (2em, 1fr),
      column-gutter: 1em,
      row-gutter: 0.8em,
      align: (right, left),
      ..for mistake in each.mistakes { (text(fill: accent, strong[#mistake.count]), blocks(mistake.why)) },
      ..if each.unnamed > 0 { ([#each.unnamed], [Other wrong responses.]).map(text.with(fill: muted)) },
    )
  }
]

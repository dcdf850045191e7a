// One student's paper. Data: as in exam.typ, with `points` and `instructions`.

#import "lib/breaks.typ": under
#import "lib/masthead.typ": masthead
#import "lib/sections.typ": instructions-box, rest-of-page, section-instructions, stretching
#import "lib/size.typ": is-large
#import "lib/wording.typ": say
#import "page.typ": blank, data, muted, title-block
#import "question.typ": question
#import "exam.typ": exam-pages, is-named, labelled, section-heading

#show: exam-pages.with(nobody: context if here().page() > 1 { box(width: calc.min(22em.to-absolute(), 100mm), blank(say("name"))) })

#masthead
#title-block(data.title, below: if is-named {
  let details = (
    (say("name"), data.name),
    (say("student-id"), data.student_id),
    (data.at("group_label", default: say("group")), data.group),
    (say("seat"), data.at("seat", default: "")),
    (say("total"), data.points),
  ).filter(((_, value)) => value != "")
  let cells = details.map(((label, value)) => labelled(label, text(size: 1.1em, value)))
  if is-large {
    block(below: 1.1em, cells.first())
    par(leading: 1.1em, cells.slice(1).map(box).join(h(2em, weak: true)))
  } else {
    // Columns of automatic width share the line fairly when a name and an id are both long.
    grid(
      columns: (auto, 1fr) + (auto,) * (cells.len() - 1),
      column-gutter: (0pt, 2.5em),
      cells.first(), none, ..cells.slice(1),
    )
  }
} else {
  pad(top: 1em, grid(
    columns: if is-large { 1fr } else { (2fr, 1.3fr, auto) },
    row-gutter: 1.2em,
    column-gutter: 2em,
    blank(say("name")), blank(say("student-id")), data.points,
  ))
})

#instructions-box(data.instructions)

#for section in data.sections {
  under(section-heading(section) + section-instructions(section), section.questions.map(stretching), question)
}

// In the bottom margin's reach, so that it never takes a page of its own.
#place(center, dy: 1.6em, text(size: 0.9em, fill: muted, emph(say("end-of-paper"))))
#rest-of-page

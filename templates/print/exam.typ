// What an exam's paper, solutions and feedback share. Data: `title`, `version`, `name`, `student_id`, `group`,
// `seat` (each may be empty), `masthead` and `sections`, each with `title`, `instructions`, `points` and `questions`.

#import "lib/sections.typ": section-heading
#import "lib/size.typ": zoom
#import "lib/wording.typ": say
#import "page.typ": data, margin-line, muted, page-of-pages, setup

#let is-named = data.name != "" or data.student_id != ""
#let student = (data.name, data.student_id).filter(each => each != "").join(" · ")

// Every page says whose it is, so that loose sheets find their way back. `nobody` stands in for a name.
#let exam-pages(nobody: none, body) = setup(
  header: margin-line(if is-named { student } else { nobody }, say("version", version: data.version)),
  footer: margin-line(data.title, page-of-pages),
  body,
)

// A small grey label over its value.
#let labelled(label, value) = stack(spacing: 0.6em, text(size: 8.5pt * zoom, fill: muted, label), value)

// A paper's answer sheet. Its data comes from quizgen/export/print/answer_sheet.py, with every place given in
// millimetres. `scan` relies on those places, so no layout of a user's can replace this one or reach into it.

#import "/lib/size.typ": is-large, zoom
#import "/lib/wording.typ": document-language, in-language, say

#let data = json(bytes(sys.inputs.data))
#let (margin, code, bubble, label: label-width) = data.lengths.pairs().map(((name, length)) => (name, length * 1mm)).to-dict()
#let (accent, muted) = (rgb("#1d4e79"), luma(70))
// Dark enough for a scan in black and white, and thin enough not to pass for a student's mark.
#let outline = 0.22mm + luma(50)
#let is-named = data.name != "" or data.student_id != ""

#set document(title: data.title, date: none)
#set page(paper: data.paper, margin: 0pt)
#set text(font: ("New Computer Modern", "New Computer Modern Math"), size: 9.5pt, lang: "en", region: "gb")
#show: in-language.with(document-language)
#set par(leading: 0.5em, spacing: 0.75em)
#set smartquote(enabled: false)

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

// Only what lies away from the bubbles follows --font-size, since `scan` compares the rest with the first printing.
#if is-large { _ = text(font: "quizgen:fixed-sheet:An answer sheet", none) }

// The body in the largest type that fits, since anything that ran over would reach the bubbles.
#let fitted(width, height, body) = context {
  let sized(factor) = block(width: width, text(size: factor * text.size, body))
  let factors = range(calc.max(10, calc.ceil(10 * zoom)), 4, step: -1).map(tenths => tenths / 10)
  let factor = factors.find(factor => measure(sized(factor)).height <= height)
  block(width: width, height: height, clip: factor == none, sized(if factor == none { 0.5 } else { factor }))
}

// A bubble is round where one is to be filled, and nearly square where several may be.
#let ring(character, is-square: false, fill: none) = box(
  width: bubble,
  height: bubble,
  radius: if is-square { 1.2mm } else { 50% },
  stroke: outline,
  fill: fill,
  align(center + horizon, {
    set text(font: "DejaVu Sans Mono", size: 6.5pt, fill: luma(105), top-edge: "bounds", bottom-edge: "bounds")
    if character == "." { circle(radius: 0.3mm, fill: luma(105)) } else if character == "-" { "−" } else { character }
  }),
)

#let pen(..points) = place(curve(
  stroke: (thickness: 0.35mm, cap: "round", join: "round"),
  curve.move(points.pos().first().map(each => each * bubble)),
  ..points.pos().slice(1).map(point => curve.line(point.map(each => each * bubble))),
))
#let filled = ring("", fill: luma(30))
#let crossed-out = box({
  pen((-0.3, -0.3), (1.3, 1.3))
  pen((1.3, -0.3), (-0.3, 1.3))
  filled
})

#let instructions(kinds, width, height, columns) = {
  let tips = ()
  if kinds.any(kind => kind != "box") {
    tips.push((filled, say("sheet-fill")))
    tips.push((crossed-out, say("sheet-change")))
  }
  if "many" in kinds { tips.push((ring("A", is-square: true), say("sheet-many"))) }
  if "grid" in kinds or "id" in kinds {
    tips.push((box(width: 3.6mm, height: 4.8mm, stroke: outline, align(center + horizon, "7")), say("sheet-grid")))
  }
  if "box" in kinds { tips.push((box(width: 6mm, height: 3.6mm, radius: 0.6mm, stroke: outline), say("sheet-box"))) }
  fitted(width, height, grid(
    columns: (7mm, 1fr) * columns,
    column-gutter: (2mm, 4mm) * columns,
    row-gutter: 0.9em,
    align: (center + horizon, left + horizon),
    ..tips.flatten(),
  ))
}

#let item(block) = {
  let (x, y) = (block.x * 1mm, block.y * 1mm)
  if block.kind == "id" {
    at(x, y - 5mm, text(weight: "bold", fill: accent, say("student-id")))
  } else {
    let size = if block.label.len() > 3 { 7.5pt } else if block.label.len() > 2 { 9pt } else { 10.5pt }
    let height = if block.kind in ("one", "many") { bubble } else { 7.5mm }
    let label = text(size: size, weight: "bold", fill: accent, block.label)
    at(x - label-width, y, box(width: label-width - 1.6mm, height: height, align(right + horizon, label)))
  }
  if block.kind == "box" {
    at(x, y, rect(width: block.width * 1mm, height: block.height * 1mm, radius: 1.2mm, stroke: outline))
  }
  for (x, y, width, height) in block.cells {
    at((x - width / 2) * 1mm, (y - height / 2) * 1mm, rect(width: width * 1mm, height: height * 1mm, stroke: outline))
  }
  for (character, x, y) in block.bubbles {
    at(x * 1mm - bubble / 2, y * 1mm - bubble / 2, ring(character, is-square: block.kind == "many"))
  }
}

#let sheet-page(number, content) = context {
  let (start, between) = (margin + code + 6mm, page.width - 2 * (margin + code + 6mm))
  let whole = page.width - 2 * margin
  for corner in content.codes {
    let picture = image(bytes(corner.svg), format: "svg", width: code, alt: say("sheet-code"))
    at(corner.x * 1mm - code / 2, corner.y * 1mm - code / 2, picture)
  }
  show heading: set text(size: 1.65em, fill: accent)
  at(start, margin, fitted(between - 32mm, 7mm, heading(level: 1, outlined: number == 1, data.title)))
  at(start + between - 30mm, margin + 1.2mm, fitted(30mm, 6mm, align(right, strong(say("answer-sheet")))))
  let seat = if data.seat == "" { "" } else { say("seat-number", seat: data.seat) }
  let student = (data.name, data.student_id, data.group, seat).filter(each => each != "").join(" · ")
  at(start, margin + 10mm, fitted(between - 32mm, 6mm, text(size: 1.25em, student)))
  at(start + between - 30mm, margin + 10.6mm, fitted(30mm, 5mm, align(right, say("version", version: data.version))))

  let kinds = content.blocks.map(block => block.kind)
  let items-top = content.blocks.find(block => block.kind != "id").y * 1mm
  if is-named {
    at(margin, 32mm, instructions(kinds, whole, items-top - 37.5mm, 2))
  } else {
    let id = content.blocks.first()
    let width = id.x * 1mm - margin - 8mm
    at(margin, id.y * 1mm - 5mm, text(weight: "bold", fill: accent, say("name")))
    at(margin, id.y * 1mm, rect(width: width, height: 12mm, radius: 1.2mm, stroke: outline))
    at(margin + 1mm, id.y * 1mm + 17mm, instructions(kinds, width - 1mm, items-top - id.y * 1mm - 23mm, 1))
  }
  at(margin, items-top - 4.5mm, line(length: whole, stroke: 0.6pt + accent))
  for block in content.blocks { item(block) }

  at(start, page.height - margin - 9mm, fitted(between, 9mm, align(center, text(size: 0.9em, fill: muted, {
    par(say("sheet-keep-clean"))
    let page-of-pages = say("page-of-pages", page: str(number), pages: str(data.pages.len()))
    par((data.course, data.date, page-of-pages).filter(each => each != "").join(" · "))
  }))))
}

#for (index, content) in data.pages.enumerate() {
  if index > 0 { pagebreak() }
  sheet-page(index + 1, content)
}

// A numbered question to answer (`question`), the same with its working (`solution`), and `answer-list`.
// Their data comes from quizgen/export/print/question_data.py. A question or a part may also have `points`,
// a text such as "2 points", which is printed beside it.

#import "lib/gaps.typ": has-only-options, with-blanks
#import "lib/points.typ": points-text
#import "lib/wording.typ": at-start, in-language, is-right-to-left, say
#import "page.typ": accent, muted, tint, watched
#import "nodes.typ": blocks, inlines, run-in

// The body, with its label hanging in the space to its left: on its first baseline, or level with its top.
#let hanging(label, body, indent: 2em, at-top: false) = enum(
  numbering: _ => box(width: indent, align(start, label)),
  number-align: if at-top { end + top } else { end },
  indent: 0pt,
  body-indent: 0pt,
  block(width: 100%, body),
)

// The baseline of a figure or a displayed formula is half-way down it.
#let opens-without-text(nodes) = nodes != () and nodes.first().kind in ("pictures", "display", "list", "quote")

// As `hanging`, for the text `nodes` and then `rest`. A label inside a paragraph is much quicker to set than a list.
// `kept` is applied to that text.
#let led-by(label, nodes, after: none, rest: none, indent: 2em, is-left-to-right: true, at-top: false, kept: it => it) = {
  if is-left-to-right and nodes != () and nodes.first().kind == "paragraph" and not nodes.first().wide {
    let lead = h(-indent) + box(width: indent, label)
    block(width: 100%, inset: (left: indent), kept(run-in(nodes, before: lead, after: after)) + rest)
  } else {
    hanging(label, kept(run-in(nodes, after: after)) + rest, indent: indent, at-top: at-top)
  }
}

#let number-label(number) = text(weight: "bold", fill: accent, number + ".")

// Keeps the body on one page, unless it is taller than a page, counting any `heading` that stands above it.
// `short` spares the measuring. Other named arguments go to `block`.
#let together(body, short: false, gap: 2em, heading: none, ..outer) = if short and heading == none {
  block(breakable: false, width: 100%, spacing: gap, ..outer, body)
} else {
  block(width: 100%, spacing: gap, ..outer, layout(room => {
    let whole = heading + block(width: 100%, above: gap, body)
    let fits = measure(whole, width: room.width).height <= room.height
    block(breakable: not fits, width: 100%, body)
  }))
}

#let flowing(body, short: false, gap: 2em, heading: none) = block(width: 100%, spacing: gap, body)

#let heading-of(item) = item.at("heading", default: none)

#let points-box(item) = if item.at("points", default: none) != none {
  box(text(size: 0.9em, fill: muted, points-text("[" + item.points + "]")))
}

#let points-of(item) = if item.at("points", default: none) != none {
  // The joiner takes the stretch along to the next line, where the points do not fit on this one.
  " " + box(width: 1fr) + sym.wj + points-box(item)
}

// Maths takes its whole height, or the sums and fractions of two rows would touch.
#let at-full-height(body) = {
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  body
}

#let choice-grid(part) = block(above: 1.1em, grid(
  columns: (1fr,) * part.columns,
  column-gutter: 0.8em,
  row-gutter: 1em,
  align: horizon,
  ..part.choices.map(choice => hanging(strong(choice.letter), at-full-height(blocks(choice.shown)), indent: 1.5em)),
))

#let answer-line(length) = block(width: 100%, above: 0pt, align(end, {
  text(size: 0.9em, fill: muted, say("answer") + " ")
  box(width: if length == "long" { 75% } else { 13em }, stroke: (bottom: 0.4pt + muted), outset: (bottom: 2pt))
}))

#let instruction-of(part) = if part.at("instruction", default: "") != "" {
  let words = inlines(part.at("instruction_shown", default: (part.instruction,)))
  // The usual instruction before options is so short that it would look lost across two lines.
  emph(if part.choices != () and part.instruction.len() < 25 { box(words) } else { words })
}

#let shared-by-gaps(item) = for each in item.at("shared", default: ()) {
  block(sticky: each.choices != (), emph(inlines(each.instruction)))
  if each.choices != () { choice-grid(each) }
}

// A lettered line for each gap.
#let blank-lines(gaps) = {
  let is-long = gaps.any(gap => gap.line == "long")
  let ruled = box(width: 1fr, stroke: (bottom: 0.4pt + muted), outset: (bottom: 2pt))
  block(above: 0pt, inset: (top: 0.8em), grid(
    columns: (1fr,) * if is-long { 1 } else if gaps.len() in (2, 4) { 2 } else { 3 },
    column-gutter: 1.5em,
    row-gutter: 1.7em,
    ..gaps.map(gap => box(width: 1.8em, "(" + gap.label + ")") + ruled + " " + points-box(gap)),
  ))
}

#let indent-of(item) = if item.number.len() > 2 { 2.6em } else { 2em }

#let runs-left-to-right(item) = {
  let language = item.at("language", default: none)
  not if language == none { is-right-to-left } else { language.right-to-left }
}

// A part under its letter, followed by `after(part)`.
#let lettered(part, after, kept: it => it) = if part.label == none { after(part) } else {
  let words = if not has-only-options(part) { run-in(part.ask, after: instruction-of(part) + points-of(part)) }
  hanging("(" + part.label + ")", kept(words) + after(part), indent: 1.8em, at-top: opens-without-text(part.ask))
}

// The frame of both: the number and the stem, then each part's text followed by `after(part)`.
// With `may-break`, a page can end anywhere in it but straight after its wording.
#let numbered(item, after, may-break: false, ..outer) = {
  let together = if may-break { flowing } else { together }
  let kept(words) = if may-break and words != none { block(width: 100%, sticky: true, words) } else { words }
  let first = item.parts.first()
  let with-number = led-by.with(
    number-label(item.number),
    item.ask,
    kept: kept,
    indent: indent-of(item),
    is-left-to-right: runs-left-to-right(item),
    at-top: opens-without-text(item.ask + first.at("ask", default: ())),
  )
  let body = if first.label == "" { with-number(after: instruction-of(first) + points-of(item), rest: after(first)) } else {
    let parts = item.parts.filter(part => not part.at("is_in_gap", default: false))
    let stem = run-in(item.ask, after: points-of(item)) + shared-by-gaps(item)
    with-number(after: points-of(item), rest: shared-by-gaps(item) + for (index, part) in parts.enumerate() {
      together(
        short: item.short,
        gap: 1.3em,
        heading: if index == 0 and heading-of(item) != none { heading-of(item) + block(above: 2em, stem) },
        lettered(part, after, kept: kept),
      )
    })
  }
  watched(item.id, together(short: item.short, heading: heading-of(item), ..outer, body))
}

#let has-room(part) = not has-only-options(part) or part.has_fixed_room

#let options-and-room(part) = {
  if has-only-options(part) {
    grid(columns: (1fr, auto), column-gutter: 1em, choice-grid(part), points-box(part))
  } else if part.at("choices", default: ()) != () { choice-grid(part) }
  // The answer's line stands at the foot of the room, and needs this much to be written on.
  let least = if part.at("line", default: none) == none { 0 } else { 2.2 }
  if has-room(part) { block(height: calc.max(part.room, least) * 1em, spacing: 0pt) }
}

#let lines-of(part) = if "blanks" in part { blank-lines(part.blanks) } else if part.line != none {
  place(bottom, answer-line(part.line))
}

// Each part is a block of its own, and so are its lines: only between such blocks can a page share out what it has
// left. A short question stays on one page, and a longer one may go on to the next between two parts.
#let question(item) = {
  show: in-language.with(item.at("language", default: none))
  let parts = with-blanks(item.parts)
  let indented(body) = if runs-left-to-right(item) { pad(left: indent-of(item), body) } else {
    grid(columns: (indent-of(item), 1fr), none, body)
  }
  for (index, part) in parts.enumerate() {
    let goes-on = item.short and index + 1 < parts.len()
    let outer = (below: 0pt, sticky: goes-on or "blanks" in part)
    if index == 0 { numbered(item + (parts: (part,)), options-and-room, gap: 1.6em, ..outer) } else {
      watched(item.id, together(short: item.short, gap: 1.3em, ..outer, indented(lettered(part, options-and-room))))
    }
    if item.at("stretches", default: false) and has-room(part) and not part.has_fixed_room { v(part.room * 1fr) }
    block(above: 0pt, below: 1.3em, sticky: goes-on, breakable: false, indented(lines-of(part)))
  }
}

#let answer-box(answer) = block(
  width: 100%,
  fill: tint,
  inset: (x: 0.7em, y: 0.7em),
  sticky: true,
  run-in(answer, before: text(weight: "bold", fill: accent, say("answer")) + h(0.7em)),
)

// `remark` gives content to put before a part's answer, such as what a student wrote.
#let solution(item, remark: part => none) = in-language(item.at("language", default: none), numbered(item, may-break: item.at("may-break", default: false), part => {
  remark(part)
  answer-box(part.answer)
  blocks(part.solution)
}))

// Brief answers stand side by side, and the others take a row each. A grid would set each of them three times.
#let answer-list(answers, columns: 3) = {
  set text(size: 0.95em)
  show: at-full-height
  let indent = 2.7em
  let cell(entry) = box(width: 99.9% / columns, inset: (x: 0.5em) + at-start(indent), watched(entry.id, {
    h(-indent) + box(width: indent, number-label(entry.item)) + inlines(entry.answer.first().body)
  }))
  let rows(run) = for row in run.chunks(columns) { block(breakable: false, spacing: 1.05em, row.map(cell).join()) }
  let run = ()
  for entry in answers {
    if entry.brief { run.push(entry) } else {
      rows(run)
      run = ()
      block(spacing: 1.05em, watched(entry.id, hanging(number-label(entry.item), blocks(entry.answer), indent: indent)))
    }
  }
  rows(run)
}

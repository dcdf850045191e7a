// A blueprint's sections, on an exam's paper or a worksheet.

#import "/page.typ": muted, tint
#import "/nodes.typ": blocks

#let section-heading(section) = if section.title != "" {
  block(sticky: true, above: 1.6em, below: 1.1em, grid(
    columns: (1fr, auto),
    column-gutter: 2em,
    align: bottom,
    heading(level: 2, section.title), text(size: 0.9em, fill: muted, section.points),
  ))
}

#let instructions-box(nodes) = if nodes != () { block(width: 100%, fill: tint, inset: 0.9em, blocks(nodes)) }

#let section-instructions(section) = if section.instructions != () {
  block(sticky: true, width: 100%, blocks(section.instructions))
}

// The question, marked so that its room to work takes a share of what its page has left.
#let stretching(item) = item + (stretches: true)

// Takes a share of the last page, or a lone question there would have its line at the foot.
#let rest-of-page = v(6fr)

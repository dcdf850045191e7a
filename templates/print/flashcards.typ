// Cut-out cards: a page of fronts, then a page of their backs, mirrored for a flip on the long edge.
// Data: `title`, `seed`, `cards` and perhaps `fits` or `only-fits`, as in quizgen/export/print/flashcards.py.

#import "lib/size.typ": body-size, is-large
#import "lib/wording.typ": say
#import "page.typ": accent, data, faint, muted, report, setup
#import "nodes.typ": blocks, run-in
#import "question.typ": choice-grid, instruction-of

// In large print a card is twice as wide and twice as tall.
#let (across, usual-rows, fewest-rows) = if is-large { (1, 2, 1) } else { (2, 4, 2) }
#let (sheet-width, sheet-height) = (190mm, 252mm) // fits both A4 and Letter
#let card-width = sheet-width / across
#let zoom = body-size(10pt) / 10pt
#let padding = (x: 5.5mm, top: 4mm + 5mm * zoom, bottom: 4.5mm)
#let type-sizes = (11pt, 10pt, 9pt, 8pt, 7.5pt, 7pt).map(size => calc.max(size * zoom, 7pt)).dedup()
#let label-size = calc.max(7pt * zoom, 7pt)

#show: setup.with(margin: 0mm)

#let front-of(card) = {
  set align(if card.brief-front { center } else { start })
  for piece in card.front {
    let label = if piece.label != "" { "(" + piece.label + ") " }
    run-in(piece.text, before: label, after: instruction-of(piece))
    if piece.choices != () { choice-grid(piece) }
  }
}

#let back-of(card, working: true) = {
  let is-worked = working and card.back.any(piece => piece.solution != ())
  set align(if card.brief-back and not is-worked { center } else { start })
  for piece in card.back {
    if card.is-question {
      let label = if piece.label == "" { say("answer") } else { "(" + piece.label + ")" }
      run-in(piece.answer, before: text(weight: "bold", fill: accent, label) + h(0.6em))
    } else {
      blocks(piece.answer)
    }
    if working { blocks(piece.solution) }
  }
}

#let sized(body, step) = { set text(size: type-sizes.at(step)); set par(spacing: 1em); body }

// The place in `type-sizes` of the largest type at which the body fits a card, or none.
#let largest-that-fits(body, rows) = {
  let room = sheet-height / rows - padding.top - padding.bottom
  let hopeful = calc.max(10pt * zoom, 7pt)
  for (step, size) in type-sizes.enumerate() {
    if size > hopeful + 0.01pt { continue }
    // What had to shrink until it is illegible counts as not fitting.
    let trial = { show <cramped>: _ => box(height: sheet-height); sized(body, step) }
    let height = measure(trial, width: card-width - 2 * padding.x).height
    // Only a few words suit the largest type, and they surely fit in it.
    if height <= room { return if step == 1 and height <= 0.42 * room { 0 } else { step } }
    // Height falls at best with the square of the size, so the sizes between need no trial.
    if height < sheet-height { hopeful = 1.04 * size * calc.sqrt(room / height) }
  }
}

// A card that is too full takes twice the height, and can be folded. Failing that it loses its working.
#let fit(card) = {
  for (rows, working) in ((usual-rows, true), (fewest-rows, true), (usual-rows, false), (fewest-rows, false)) {
    let front = largest-that-fits(front-of(card), rows)
    let back = if front != none { largest-that-fits(back-of(card, working: working), rows) }
    if back != none { return (rows: rows, front: front, back: back, has-working: working) }
  }
  (rows: none)
}

#let with-sides(card, fit) = card + fit + if fit.rows != none {
  (front: sized(front-of(card), fit.front), back: sized(back-of(card, working: fit.has-working), fit.back))
}

// The words, cut short if they are wider than `width`.
#let one-line(words, width) = context {
  let letters = words.clusters()
  let shown = words
  while measure(shown).width > width {
    letters = letters.slice(0, int(0.95 * letters.len()))
    shown = letters.join() + "…"
  }
  shown
}

#let face(label, number, body, height) = block(width: card-width, height: height, inset: padding, {
  place(top, dy: -5mm * zoom, block(width: 100%, {
    set text(size: label-size, fill: muted)
    one-line(label, card-width - 2 * padding.x - 8mm * zoom) + h(1fr) + str(number)
  }))
  align(horizon, body)
})

#let cut-marks(rows) = {
  let edges = range(across + 1).map(column => column * card-width)
  let mark(x, y, angle) = place(top + left, line(start: (x, y), angle: angle, length: 4mm, stroke: 0.3pt))
  for x in edges {
    mark(x, -1mm, -90deg)
    mark(x, sheet-height + 1mm, 90deg)
  }
  for row in range(rows + 1) {
    let y = row * sheet-height / rows
    mark(-1mm, y, 180deg)
    mark(sheet-width + 1mm, y, 0deg)
    // Crosses still guide the cut once the margins are gone.
    for x in edges {
      place(top + left, line(start: (x - 1.5mm, y), length: 3mm, stroke: 0.3pt + faint))
      place(top + left, line(start: (x, y - 1.5mm), angle: 90deg, length: 3mm, stroke: 0.3pt + faint))
    }
  }
}

// The cards are centred on the page, so mirroring the columns lines the sides up.
#let centred(body) = page(align(center + horizon, block(width: sheet-width, height: sheet-height, body)))

#let side(faces, rows, is-front) = centred({
  for (index, body) in faces.enumerate() {
    let column = if is-front { calc.rem(index, across) } else { across - 1 - calc.rem(index, across) }
    place(top + left, dx: column * card-width, dy: calc.quo(index, across) * sheet-height / rows, body)
  }
  if is-front {
    cut-marks(rows)
    set text(size: 7pt, fill: muted)
    place(bottom + left, dx: 3mm, dy: 6mm, say("how-to-print"))
    place(bottom + right, dx: -3mm, dy: 6mm, one-line(say("seed", seed: data.seed) + " · " + data.title, 89mm))
  }
})

// Measuring takes much memory, so quizgen first asks for the fits of a few cards at a time.
#context {
  let fits = if "fits" in data { data.fits } else { data.cards.map(fit) }
  if "only-fits" in data { return report("fits", json.encode(fits, pretty: false)) }
  let cards = data.cards.zip(fits).map(pair => with-sides(..pair))
  for card in cards {
    if card.rows == none {
      report("left-out", card.id)
    } else if not card.has-working {
      report("no-working", card.id)
    }
  }
  let kept = cards.filter(card => card.rows != none).sorted(key: card => -card.rows).enumerate(start: 1)
  for rows in (usual-rows, fewest-rows) {
    let height = sheet-height / rows
    for sheet in kept.filter(((_, card)) => card.rows == rows).chunks(across * rows) {
      side(sheet.map(((number, card)) => face(card.lesson, number, card.front, height)), rows, true)
      side(sheet.map(((number, card)) => face(card.topic, number, card.back, height)), rows, false)
    }
  }
}

// Parts that are gaps in the wording, which the question's `shared` speaks for.

#let without-shared(part) = {
  if part.at("shares_instruction", default: false) { part.instruction = "" }
  if part.at("shares_choices", default: false) { part.choices = () }
  part
}

#let is-bare(part) = part.label != "" and part.ask == () and part.instruction == "" and part.choices == ()

// A gap whose options can stand beside its letter.
#let has-only-options(part) = part.at("choices", default: ()) != () and is-bare(part + (choices: ())) and part.line == none

// The parts, without what they share. Each run of gaps that need only a line becomes one part, with no label
// and with those gaps as its `blanks`.
#let with-blanks(parts) = {
  let gathered = ()
  for part in parts {
    let is-essay = part.line == none and part.choices == ()
    let own = without-shared(part)
    // One who picks from a shared list needs no room to work.
    let room = if part.line == none and not part.has_fixed_room { 0 } else { part.room }
    if is-essay or not is-bare(own) {
      gathered.push(if own.choices == part.choices { own } else { own + (line: "short") })
    } else if gathered != () and "blanks" in gathered.last() {
      let run = gathered.pop()
      let room = if part.has_fixed_room { run.room + room } else { calc.max(run.room, room) }
      gathered.push(run + (blanks: run.blanks + (own,), room: room))
    } else {
      gathered.push((label: none, ask: (), blanks: (own,), room: room, has_fixed_room: part.has_fixed_room))
    }
  }
  gathered
}

// The fixed words, in the reader's language. They come from IN_LAYOUTS in quizgen/wording/print.py.
// No file of a user's can replace one in this folder, so every layout can rely on it.

#let messages = json(bytes(sys.inputs.wording))
#let brace = regex("[{}]")

// The message with its values put in: `say("seed", seed: "7")` is "Seed 7". A value is a string or content.
#let say(name, ..values) = for (index, piece) in messages.at(name).split(brace).enumerate() {
  let is-in-braces = calc.odd(index)
  if is-in-braces { values.named().at(piece) } else { piece }
}

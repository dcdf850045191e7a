// The fixed words, in the reader's language. They come from IN_LAYOUTS in quizgen/wording/print.py.
// No file of a user's can replace one in this folder, so every layout can rely on it.

#let messages = json(bytes(sys.inputs.wording))
#let brace = regex("[{}]")

// The message with its values put in: `say("seed", seed: "7")` is "Seed 7". A value is a string or content.
#let say(name, ..values) = for (index, piece) in messages.at(name).split(brace).enumerate() {
  let is-in-braces = calc.odd(index)
  if is-in-braces { values.named().at(piece) } else { piece }
}

// Sets the body's hyphenation and direction. A language is `none` if no card or blueprint names one.
#let in-language(language, body) = if language == none { body } else {
  set text(lang: language.code, region: language.region, hyphenate: language.code != "en")
  set text(dir: if language.right-to-left { rtl } else { ltr })
  set par(linebreaks: "optimized")
  body
}

#let document-language = json(bytes(sys.inputs.at("language", default: "null")))
#let is-right-to-left = document-language != none and document-language.right-to-left

// A stroke or inset for the side at which lines begin.
#let at-start(value) = if is-right-to-left { (right: value) } else { (left: value) }

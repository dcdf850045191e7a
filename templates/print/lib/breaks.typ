// Where lines and pages may break.

// The word, free to break after a hyphen or slash. A stretch of 25 characters with neither may break anywhere.
#let with-breaks(word) = {
  let stretches = word.matches(regex("[^/-]+[/-]?|[/-]")).map(found => found.text.clusters())
  stretches.map(letters => if letters.len() < 25 { letters.join() } else { letters }).flatten().join(box())
}

// A sticky heading, then each question as `lay-out` sets it. The first learns what must share its page.
#let under(heading, questions, lay-out) = {
  heading
  for (index, item) in questions.enumerate() {
    lay-out(if index == 0 { item + (heading: heading) } else { item })
  }
}

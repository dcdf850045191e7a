// A blueprint's course, date and logo, to stand above the title.

#import "/lib/wording.typ": say
#import "/page.typ": data, muted

#let logo(file) = context {
  let sized(..size) = image("/" + file, alt: say("logo"), ..size)
  let usual = sized(height: 3.6em)
  if measure(usual).width > 16em.to-absolute() { sized(width: 16em) } else { usual }
}

#let masthead = if data.at("masthead", default: none) != none {
  let lines = (strong(data.masthead.course), text(fill: muted, data.masthead.date))
  block(below: 1.3em, width: 100%, grid(
    columns: (1fr, auto),
    column-gutter: 2em,
    align: bottom,
    ..if data.masthead.logo == none { lines } else { (stack(spacing: 0.7em, ..lines), logo(data.masthead.logo)) },
  ))
}

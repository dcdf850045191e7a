// A worksheet. Data: `title`, `seed` and `questions`.

#import "lib/wording.typ": say
#import "page.typ": blank, data, margin-line, page-of-pages, setup, title-block
#import "question.typ": question

#show: setup.with(footer: margin-line([#data.title · #say("seed", seed: data.seed)], page-of-pages))

#title-block(data.title, below: pad(top: 0.9em, grid(
  columns: (2fr, 1fr),
  column-gutter: 2em,
  blank(say("name")), blank(say("date")),
)))

#for item in data.questions { question(item) }

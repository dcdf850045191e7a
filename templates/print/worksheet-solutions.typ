// A worksheet's solutions. Data: `title`, `seed`, `masthead`, `answers` and `solutions`.

#import "lib/breaks.typ": under
#import "lib/masthead.typ": masthead
#import "lib/wording.typ": say
#import "page.typ": data, margin-line, page-of-pages, setup, title-block
#import "question.typ": answer-list, solution

#show: setup.with(footer: margin-line([#data.title · #say("seed", seed: data.seed)], page-of-pages))

#masthead
#title-block(data.title)

== #say("answers")
#answer-list(data.answers)

#under([== #say("worked-solutions")], data.solutions, solution)

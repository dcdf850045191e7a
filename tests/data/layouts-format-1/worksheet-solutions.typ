// A worksheet's solutions. Data: `title`, `seed`, `answers` and `solutions`.

#import "page.typ": data, margin-line, page-of-pages, setup, title-block
#import "question.typ": answer-list, solution

#show: setup.with(footer: margin-line([#data.title · Seed #data.seed], page-of-pages))

#title-block(data.title)

== Answers
#answer-list(data.answers)

== Worked solutions
#for item in data.solutions { solution(item) }

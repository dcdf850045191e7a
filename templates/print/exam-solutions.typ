// One version's solutions, for the marker. Data: as in exam.typ, with `answers`.

#import "lib/breaks.typ": under
#import "lib/masthead.typ": masthead
#import "lib/wording.typ": say
#import "page.typ": data, title-block
#import "question.typ": answer-list, solution
#import "exam.typ": exam-pages, section-heading

#show: exam-pages

#masthead
#title-block(data.title)

== #say("answers")
#answer-list(data.answers)

#for (index, section) in data.sections.enumerate() {
  let title = if index == 0 and section.title == "" [== #say("worked-solutions")] else { section-heading(section) }
  under(title, section.questions, solution)
}

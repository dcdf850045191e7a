// One version's solutions, for the marker. Data: as in exam.typ, with `answers`.

#import "lib/wording.typ": say
#import "page.typ": data, title-block
#import "question.typ": answer-list, solution
#import "exam.typ": exam-pages, section-heading

#show: exam-pages

#title-block(data.title)

== #say("answers")
#answer-list(data.answers)

#if data.sections.first().title == "" [== #say("worked-solutions")]
#for section in data.sections {
  section-heading(section)
  for item in section.questions { solution(item) }
}

"""The book: a chapter for each lesson, a section for each card, and the answers at the back."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from quizgen.export.print.printer import Printed, Printer
from quizgen.export.print.question_data import QuestionData, question_data, solution_data
from quizgen.export.print.sheet import CardData, card_data
from quizgen.generate.course import Course, Section
from quizgen.generate.variant import Variant
from quizgen.text.writers.typst_data import Data, blocks


@dataclass(frozen=True)
class ProblemData:
    asked: QuestionData
    solved: QuestionData


@dataclass(frozen=True)
class SectionData:
    card: CardData
    teach: list[Data]
    example: ProblemData | None
    exercises: list[ProblemData]


@dataclass(frozen=True)
class ChapterData:
    id: str
    title: str
    about: list[Data]
    sections: list[SectionData]


def book(printer: Printer, course: Course, *, title: str, seed: str) -> Printed:
    numbers = count(1)  # of the exercises, through the whole book
    chapters = [
        ChapterData(lesson.id, lesson.title, blocks(lesson.about), [_section(s, numbers) for s in sections])
        for lesson, sections in course.chapters.items()
    ]
    return printer.print("book", {"title": title, "seed": seed, "chapters": chapters})


def _section(section: Section, numbers: Iterator[int]) -> SectionData:
    teaching = section.entry.card.teaching
    return SectionData(
        card=card_data(section.entry),
        teach=blocks(teaching.document) if teaching else [],
        example=_problem(section.example, 0) if section.example else None,
        exercises=[_problem(variant, next(numbers)) for variant in section.exercises],
    )


def _problem(variant: Variant, number: int) -> ProblemData:
    return ProblemData(question_data(variant, number), solution_data(variant, number))

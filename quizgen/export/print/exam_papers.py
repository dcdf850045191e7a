"""One version of an exam as PDFs: the paper, its solutions, and a student's feedback."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

from quizgen.core.errors import QuizgenError, excerpt
from quizgen.core.nodes import Paragraph, Strong
from quizgen.exam.marking.scores import Marked, Score
from quizgen.exam.marking.submission import UNREAD
from quizgen.exam.papers import Asked, Exam, Item, Paper, points_text
from quizgen.exam.roster import Student, group_label
from quizgen.export.print.blueprint_data import asked_questions, masthead, solved_questions
from quizgen.export.print.crops import crop_blocks
from quizgen.export.print.fewer_sheets import on_fewest_sheets
from quizgen.export.print.printer import Printed, Printer
from quizgen.export.print.question_data import (
    ListedAnswer,
    MarkData,
    QuestionData,
    SolvedPart,
    answer_list,
    exact_points,
    paragraph,
    points_label,
    solution_data,
    without_answer_lines,
)
from quizgen.generate.variant import Part, Variant
from quizgen.text.templating.direction import phrase_in_own_order
from quizgen.text.writers.typst_data import Data, blocks
from quizgen.wording import print as wording
from quizgen.wording.corrections import NO_RIGHT_OPTION
from quizgen.wording.language import formatted

_LONGEST_RESPONSE = 600  # characters repeated in feedback


@dataclass(frozen=True)
class SectionData:
    title: str
    instructions: list[Data]
    points: str
    questions: list[QuestionData]


def exam_paper(printer: Printer, exam: Exam, paper: Paper, variants: Sequence[Variant]) -> Printed:
    """The paper that a student is given. `variants` are its questions, in order."""
    instructions = blocks(exam.blueprint.document(exam.blueprint.instructions))
    questions = asked_questions(exam.blueprint, paper, variants)
    if paper.sheet:
        instructions += paragraph(Strong((phrase_in_own_order(wording.ANSWER_ON_SHEET()),)))
        questions = list(map(without_answer_lines, questions))
    data = {
        **_heading(exam, exam.blueprint.title, paper, paper.student),
        "points": points_label(exam.blueprint.points),
        "instructions": instructions,
    }
    return on_fewest_sheets(
        lambda asked: printer.print("exam-paper", {**data, "sections": _sections(exam, paper, asked)}),
        questions,
    )


def exam_solutions(printer: Printer, exam: Exam, paper: Paper, variants: Sequence[Variant]) -> Printed:
    """The paper's answers and working, for the marker."""
    data = {
        **_heading(exam, wording.EXAM_SOLUTIONS(title=exam.blueprint.title), paper, paper.student),
        "answers": answer_list(variants),
        "sections": _sections(exam, paper, solved_questions(paper, variants)),
    }
    return printer.print("exam-solutions", data)


def corrected_solutions(
    printer: Printer, exam: Exam, paper: Paper, variants: Sequence[Variant | None]
) -> Printed:
    """As `exam_solutions`, for a paper that has been printed. Where a variant is None, the stored answer."""
    answers, questions = [], []
    for number, (asked, variant) in enumerate(zip(paper.questions, variants, strict=True), 1):
        if variant:
            printed = _with_printed_letters(variant, asked)
            answers += answer_list([printed], number)
            questions.append(solution_data(printed, number, [item.points for item in asked.items]))
        else:
            answers += [
                ListedAnswer(item.label, asked.question, _stored_answer(item), brief=False)
                for item in asked.items
            ]
            questions.append(_stored_answers(asked, number, [None] * len(asked.items)))
    heading = _heading(exam, wording.EXAM_SOLUTIONS(title=exam.blueprint.title), paper, paper.student)
    return printer.print(
        "exam-solutions", {**heading, "answers": answers, "sections": _sections(exam, paper, questions)}
    )


def feedback(
    printer: Printer, exam: Exam, paper: Paper, variants: Sequence[Variant | None], marked: Marked
) -> Printed:
    """The student's responses and marks, with the working. Where a variant is None, the stored answer."""

    def print_with(responses: Iterable[str], comments: Iterable[str]) -> Printed:
        marks = list(map(_mark, marked.scores, (item for _, item in paper.items), responses, comments))
        marks = [_with_crop(mark, marked.crops.get(mark.item)) for mark in marks]
        data = {
            **_heading(exam, wording.EXAM_FEEDBACK(title=exam.blueprint.title), paper, marked.student),
            "total": None if marked.total is None else formatted(points_text(marked.total)),
            "out_of": points_label(marked.out_of),
            "bonus": _signed(marked.bonus) if marked.bonus else None,
            "marks": marks,
            "sections": _sections(exam, paper, list(_with_marks(paper, variants, marks))),
        }
        return printer.print("exam-feedback", data)

    responses = [excerpt(score.response, _LONGEST_RESPONSE) for score in marked.scores]
    comments = [marked.comments.get(score.label, "") for score in marked.scores]
    # One response or comment with a character that no font has must not stop the class's marks.
    with suppress(QuizgenError):
        return print_with(responses, comments)
    try:
        return print_with(map(_in_ascii, responses), comments)
    except QuizgenError as error:
        printed = print_with(map(_in_ascii, responses), map(_in_ascii, comments))
        report = ("coded-comments", f"{marked.who}. {error.faults[0].cause} {error.faults[0].mend}")
        return replace(printed, reports=(*printed.reports, report))


def _with_crop(mark: MarkData, crop: Path | None) -> MarkData:
    """The mark with a picture of what the student wrote, which then stands in place of an unread response."""
    if crop is None:
        return mark
    response = "" if mark.response == UNREAD else mark.response
    return replace(mark, response=response, why=[*crop_blocks(crop), *mark.why])


def _signed(points: Fraction) -> str:
    return ("+" if points > 0 else "\N{MINUS SIGN}") + formatted(points_text(abs(points)))


def _in_ascii(text: str) -> str:
    """The text with each other character written as its code, such as [U+738B]."""
    return re.sub(r"[^\n -~]", lambda character: f"[U+{ord(character[0]):04X}]", text)


def _heading(exam: Exam, title: str, paper: Paper, student: Student) -> dict[str, object]:
    whose = {"name": student.name, "student_id": student.id, "group": student.group, "seat": student.seat}
    whose["group_label"] = group_label(exam.group_by)
    return {"title": title, "version": str(paper.version), "masthead": masthead(exam.blueprint), **whose}


def _sections(exam: Exam, paper: Paper, questions: list[QuestionData]) -> list[SectionData]:
    return [
        SectionData(
            section.title,
            blocks(exam.blueprint.document(section.instructions)),
            points_label(section.points),
            [data for data, asked in zip(questions, paper.questions, strict=True) if asked.section == index],
        )
        for index, section in enumerate(exam.blueprint.sections)
    ]


def _with_marks(
    paper: Paper, variants: Sequence[Variant | None], marks: Sequence[MarkData]
) -> Iterator[QuestionData]:
    by_label = {mark.item: mark for mark in marks}
    for number, (asked, variant) in enumerate(zip(paper.questions, variants, strict=True), 1):
        own_marks = [by_label[item.label] for item in asked.items]
        if variant:
            yield solution_data(_with_printed_letters(variant, asked), number, marks=own_marks)
        else:
            yield _stored_answers(asked, number, own_marks)


def _with_printed_letters(variant: Variant, asked: Asked) -> Variant:
    return replace(variant, parts=tuple(map(_with_printed_letter, variant.parts, asked.items)))


def _with_printed_letter(part: Part, item: Item) -> Part:
    """The part, with the letter that its answer had on this paper, if it was multiple choice there."""
    if item.key.is_one_of and not item.letter:
        answer = (Paragraph(part.key.shown),) if item.answer else ()
        return replace(part, result=(*answer, Paragraph((NO_RIGHT_OPTION(),))), aside=())
    if item.letter in ("", part.key.letter):
        return part
    return replace(part, result=(Paragraph((Strong((f"{item.letter}.",)), " ", *part.key.shown)),), aside=())


def _stored_answers(asked: Asked, number: int, marks: Sequence[MarkData | None]) -> QuestionData:
    """A question that cannot be solved again: only its marks, and the answers in the exam's record."""
    parts = []
    for item, mark in zip(asked.items, marks, strict=True):
        label = item.label.removeprefix(str(number))
        answer = _stored_answer(item)
        parts.append(SolvedPart(label, paragraph(wording.PART_NOT_AVAILABLE()), answer, [], mark=mark))
    return QuestionData(asked.question, str(number), paragraph(wording.QUESTION_NOT_AVAILABLE()), parts)


def _stored_answer(item: Item) -> list[Data]:
    if item.key.is_one_of and not item.letter:
        return paragraph(f"{item.answer} {NO_RIGHT_OPTION()}".strip())
    return paragraph(f"{item.letter}. {item.answer}" if item.key.is_one_of else item.answer)


def _mark(score: Score, item: Item, response: str, comment: str) -> MarkData:
    options = {choice.letter: choice.text for choice in item.choices if item.key.is_one_of}
    letter = response.strip("().: ").upper()
    written = f"{letter}. {options[letter]}" if letter in options else response
    points = None if score.points is None else exact_points(score.points)
    why = blocks(score.mistake.why) if score.mistake else []
    if score.note and score.points is not None:  # a note on an unclear response is for the instructor
        why = [*paragraph(score.note), *why]
    if comment:
        first, *others = filter(str.strip, comment.splitlines())
        why += paragraph(Strong((wording.COMMENT(),)), " ", first)
        why += [block for line in others for block in paragraph(line)]
    out_of = exact_points(score.out_of)
    return MarkData(
        score.label, written, score.outcome, points, out_of, why, score.is_partly_right, score.earned
    )

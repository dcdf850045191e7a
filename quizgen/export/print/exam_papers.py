"""One version of an exam as PDFs: the paper, its solutions, and a student's feedback."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from quizgen.core.errors import QuizgenError, excerpt
from quizgen.core.nodes import Paragraph, Strong
from quizgen.exam.marking.scores import Marked, Score
from quizgen.exam.papers import Asked, Exam, Item, Paper, points_text
from quizgen.exam.roster import Student
from quizgen.export.print.printer import Printed, Printer
from quizgen.export.print.question_data import answer_list, question_data, solution_data
from quizgen.generate.variant import Part, Variant
from quizgen.text.writers.typst_data import Data, blocks

_ESSAY_ROOM, _MOST_ESSAY_ROOM = 3, 45  # ems for each point, and in all
_LONGEST_RESPONSE = 600  # characters repeated in feedback


def exam_paper(printer: Printer, exam: Exam, paper: Paper, variants: Sequence[Variant]) -> Printed:
    questions = list(_with_points(question_data, paper, variants))
    for data, asked, variant in zip(questions, paper.questions, variants, strict=True):
        _make_room_for_essays(data, asked, variant)
    return printer.print(
        "exam-paper",
        _heading(exam, paper.version, paper.student, "")
        | {
            "points": _points(exam.blueprint.points),
            "instructions": blocks(exam.blueprint.document(exam.blueprint.instructions)),
            "sections": _sections(exam, paper, questions),
        },
    )


def exam_solutions(printer: Printer, exam: Exam, paper: Paper, variants: Sequence[Variant]) -> Printed:
    solutions = list(_with_points(solution_data, paper, variants))
    return printer.print(
        "exam-solutions",
        _heading(exam, paper.version, paper.student, ": solutions")
        | {"answers": answer_list(variants), "sections": _sections(exam, paper, solutions)},
    )


def feedback(
    printer: Printer, exam: Exam, paper: Paper, variants: Sequence[Variant | None], marked: Marked
) -> Printed:
    """A question whose variant is None shows its stored answer alone."""

    def attempt(spelt: Callable[[str], str]) -> Printed:
        scores = iter(marked.scores)
        solutions = []
        for number, (asked, variant) in enumerate(zip(paper.questions, variants, strict=True), 1):
            data = solution_data(_lettered(variant, asked), number) if variant else _bare(asked, number)
            for part, item in zip(data["parts"], asked.items, strict=True):
                part["mark"] = _mark(next(scores), item, spelt)
            solutions.append(data)
        totals = {
            "total": None if marked.total is None else points_text(marked.total),
            "out_of": _points(marked.out_of),
            "marks": [part["mark"] for data in solutions for part in data["parts"]],
            "sections": _sections(exam, paper, solutions),
        }
        return printer.print(
            "exam-feedback", _heading(exam, paper.version, marked.student, ": feedback") | totals
        )

    try:
        return attempt(str)
    except QuizgenError:  # one response with a character that no font has must not stop the class's marks
        return attempt(lambda text: re.sub(r"[^\n -~]", lambda odd: f"[U+{ord(odd[0]):04X}]", text))


def _heading(exam: Exam, version: int, student: Student, kind: str) -> Data:
    return {
        "title": exam.blueprint.title + kind,
        "version": str(version),
        "name": student.name,
        "student_id": student.id,
        "group": student.group,
    }


def _sections(exam: Exam, paper: Paper, questions: list[Data]) -> list[Data]:
    return [
        {
            "title": section.title,
            "instructions": blocks(exam.blueprint.document(section.instructions)),
            "points": _points(section.points),
            "questions": [
                data for data, asked in zip(questions, paper.questions, strict=True) if asked.section == at
            ],
        }
        for at, section in enumerate(exam.blueprint.sections)
    ]


def _with_points(
    data_of: Callable[[Variant, int], Data], paper: Paper, variants: Sequence[Variant]
) -> Iterator[Data]:
    for number, (asked, variant) in enumerate(zip(paper.questions, variants, strict=True), 1):
        data = data_of(variant, number)
        has_parts = asked.items[0].part is not None
        for owner, item in zip(data["parts"] if has_parts else [data], asked.items, strict=True):
            owner["points"] = _points(item.points)
        yield data


def _make_room_for_essays(data: Data, asked: Asked, variant: Variant) -> None:
    for laid_out, item, part in zip(data["parts"], asked.items, variant.parts, strict=True):
        room = min(round(_ESSAY_ROOM * item.points), _MOST_ESSAY_ROOM)
        if part.key.is_open and room > laid_out["room"]:
            laid_out["room"], data["short"] = room, False


def _points(points: Fraction) -> str:
    return f"{points_text(points)} point{'' if points == 1 else 's'}"


def _lettered(variant: Variant, asked: Asked) -> Variant:
    """With the letters that this paper printed."""

    def lettered(part: Part, item: Item) -> Part:
        answer = (Paragraph((Strong((f"{item.letter}.",)), " ", *part.key.shown)),)
        return replace(part, result=answer, aside=()) if item.letter else part

    return replace(variant, parts=tuple(map(lettered, variant.parts, asked.items)))


def _bare(asked: Asked, number: int) -> Data:
    parts = [
        {
            "label": item.label.removeprefix(str(number)),
            "ask": blocks((Paragraph(("See your paper.",)),)),
            "answer": blocks((Paragraph((f"{item.letter}. " * bool(item.letter) + item.answer,)),)),
            "solution": [],
        }
        for item in asked.items
    ]
    ask = blocks((Paragraph(("The question is on your paper. Its worked solution is not available.",)),))
    return {"id": asked.question, "number": str(number), "ask": ask, "short": False, "parts": parts}


def _mark(score: Score, item: Item, spelt: Callable[[str], str]) -> Data:
    response = spelt(excerpt(score.response, _LONGEST_RESPONSE))
    options = {choice.letter: choice.text for choice in item.choices}
    if (letter := response.strip("().: ").upper()) in options:
        response = f"{letter}. {options[letter]}"
    return {
        "item": score.label,
        "response": response,
        "outcome": score.outcome,
        "points": None if score.points is None else points_text(score.points),
        "out_of": points_text(score.out_of),
        "why": blocks(score.mistake.why) if score.mistake else [],
    }

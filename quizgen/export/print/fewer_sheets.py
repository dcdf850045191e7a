"""Giving up some room to work where that saves a sheet of paper."""

from collections.abc import Callable
from dataclasses import replace

from quizgen.export.print.printer import Printed
from quizgen.export.print.question_data import AskedPart, QuestionData
from quizgen.export.print.room import TIGHT


def on_fewest_sheets(
    print_with: Callable[[list[QuestionData]], Printed], questions: list[QuestionData]
) -> Printed:
    """The PDF with the usual room, unless its last page starts a sheet that less room would save."""
    usual = print_with(questions)
    if usual.pages == 1 or usual.pages % 2 == 0:
        return usual
    tighter = print_with(list(map(_with_less_room, questions)))
    return tighter if tighter.pages < usual.pages else usual


def _with_less_room(question: QuestionData) -> QuestionData:
    """The question with the least room that will do. Room that a blueprint gave stays as it is."""
    asked = (part for part in question.parts if isinstance(part, AskedPart))
    return replace(
        question, parts=[p if p.has_fixed_room else replace(p, room=p.room * TIGHT) for p in asked]
    )

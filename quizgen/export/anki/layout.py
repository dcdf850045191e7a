"""Which subdeck each note goes in, and the order in which a learner meets new cards."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from quizgen.core.errors import QuizgenError
from quizgen.exam.making.plan import Plan
from quizgen.export.anki.notes import Note, fact_note
from quizgen.library.model import Entry, Lesson, Library


def deck_name(name: str) -> str:
    """The name as Anki will hold it; `::` nests one deck in another."""
    levels = [" ".join(level.split()) for level in name.split("::")]
    if not all(level and level.isprintable() for level in levels):
        raise QuizgenError(f"{name!r} cannot name a deck.", 'Give a name such as "Games" or "Maths::Games".')
    return "::".join(levels)


def subdecks(library: Library, name: str, by_question: Mapping[str, Sequence[Note]]) -> dict[str, list[Note]]:
    """Each lesson's notes, under its subdeck's full name. `by_question` goes by full id.

    A blueprint has one subdeck, in which its questions keep their order.
    """
    if isinstance(library, Plan):
        turns = zip_longest(*(by_question[question.full_id] for question in library.questions))
        return {f"{name}::{_one_level(library.blueprint.title)}": [n for turn in turns for n in turn if n]}
    return {
        f"{name}::{_subdeck_name(lesson, library.all_lessons)}": notes
        for lesson, entries in library.by_lesson().items()
        if (notes := _facts(entries, name) + _questions(entries, by_question))
    }


def _subdeck_name(lesson: Lesson, all_lessons: Sequence[Lesson]) -> str:
    """The lesson's title after its number, because Anki sorts decks by name."""
    digits = max(2, len(str(len(all_lessons))))
    return f"{all_lessons.index(lesson) + 1:0{digits}} {_one_level(lesson.title)}"


def _one_level(title: str) -> str:
    return " ".join(title.replace("::", ": ").split())


def _facts(entries: Sequence[Entry], name: str) -> list[Note]:
    """The formulas, then the other facts."""
    facts = [(entry.card, fact) for entry in entries for fact in entry.facts]
    formulas = [fact_note(card, fact, name) for card, fact in facts if fact.full_id == card.id]
    return formulas + [fact_note(card, fact, name) for card, fact in facts if fact.full_id != card.id]


def _questions(entries: Sequence[Entry], by_question: Mapping[str, Sequence[Note]]) -> list[Note]:
    """The questions' notes, by level. Static notes take turns, so one question's do not come in a row."""
    ranked = [
        ((question.level, turn), note)
        for entry in entries
        for question in entry.questions
        for turn, note in enumerate(by_question[question.full_id])
    ]
    return [note for _, note in sorted(ranked, key=lambda pair: pair[0])]

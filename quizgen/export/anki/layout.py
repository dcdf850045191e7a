"""Which subdeck each note goes in, and the order in which a learner meets new cards."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import TypeAlias

from quizgen.core.errors import QuizgenError
from quizgen.exam.making.plan import Plan
from quizgen.export.anki.notes import Note, fact_note, idea_notes
from quizgen.library.model import Entry, Lesson, Library

NotesById: TypeAlias = Mapping[str, Sequence[Note]]
_HARD = 3  # a level


def deck_name(name: str) -> str:
    """The name as Anki will hold it; `::` nests one deck in another."""
    levels = [" ".join(level.split()) for level in name.split("::")]
    if not all(level and level.isprintable() for level in levels):
        raise QuizgenError(f"{name!r} cannot name a deck.", 'Give a name such as "Games" or "Maths::Games".')
    return "::".join(levels)


def subdecks(library: Library, name: str, by_question: NotesById) -> dict[str, list[Note]]:
    """Each lesson's notes, under its subdeck's full name. `by_question` goes by full id.

    A blueprint has one subdeck, in which its questions keep their order.
    """
    if isinstance(library, Plan):
        turns = zip_longest(*(by_question[question.full_id] for question in library.questions))
        return {f"{name}::{_one_level(library.blueprint.title)}": [n for turn in turns for n in turn if n]}
    return {
        f"{name}::{_subdeck_name(lesson, library.all_lessons)}": notes
        for lesson, entries in library.by_lesson().items()
        if (notes := _in_order(entries, name, by_question))
    }


def _subdeck_name(lesson: Lesson, all_lessons: Sequence[Lesson]) -> str:
    """The lesson's title after its number, because Anki sorts decks by name."""
    digits = max(2, len(str(len(all_lessons))))
    return f"{all_lessons.index(lesson) + 1:0{digits}} {_one_level(lesson.title)}"


def _one_level(title: str) -> str:
    return " ".join(title.replace("::", ": ").split())


def _in_order(entries: Sequence[Entry], name: str, by_question: NotesById) -> list[Note]:
    """A lesson's notes, topic by topic. Hard questions, and the repeats of static notes, come last."""
    first = [note for entry in entries for note in _topic(entry, name, by_question)]
    met = {note.id for note in first}
    later = [
        ((turn, question.level), note)
        for entry in entries
        for question in entry.questions
        for turn, note in enumerate(by_question[question.full_id])
        if note.id not in met
    ]
    return first + [note for _, note in sorted(later, key=lambda pair: pair[0])]


def _topic(entry: Entry, name: str, by_question: NotesById) -> list[Note]:
    """The idea, or else the formula, and the easiest question. Then facts and questions take turns."""
    facts = idea_notes(entry.card, name) + [fact_note(entry.card, fact, name) for fact in entry.facts]
    easiest_first = sorted(entry.questions, key=lambda each: (each.level, "mental" not in each.tags))
    asked = [each for at, each in enumerate(easiest_first) if at == 0 or each.level < _HARD]
    problems = [by_question[question.full_id][0] for question in asked]
    return [note for pair in zip_longest(facts, problems) for note in pair if note]

"""The formula sheet: each card's formula, symbols and rules, by lesson."""

from dataclasses import dataclass, replace

from quizgen.core.errors import QuizgenError
from quizgen.core.nodes import Math
from quizgen.exam.blueprint import Blueprint
from quizgen.export.print.blueprint_data import masthead
from quizgen.export.print.printer import Printed, Printer
from quizgen.export.print.question_data import paragraph
from quizgen.library.model import Entry, Library
from quizgen.text.writers.typst_data import Data, blocks


@dataclass(frozen=True)
class CardData:
    id: str
    title: str
    formula: list[Data]
    symbols: list[dict[str, list[Data]]]  # each a `symbol` and what it `means`
    explain: list[Data]
    facts: list[dict[str, list[Data]]]  # each a `front` and a `back`


@dataclass(frozen=True)
class LessonData:
    id: str
    title: str
    about: list[Data]
    cards: list[CardData]


def sheet(printer: Printer, library: Library, *, title: str, blueprint: Blueprint | None = None) -> Printed:
    """A blueprint takes only some of a lesson, so its sheet leaves out the lesson's introduction."""
    lessons = [
        LessonData(lesson.id, lesson.title, [] if blueprint else blocks(lesson.about), cards)
        for lesson, entries in library.by_lesson().items()
        if (cards := [card_data(entry) for entry in entries if belongs_on_sheet(entry)])
    ]
    if not lessons:
        mend = "Give a card a `formula`, `explain` or `facts`."
        raise QuizgenError("These cards have nothing for a formula sheet.", mend)
    return printer.print(
        "sheet", {"title": title, "masthead": blueprint and masthead(blueprint), "lessons": lessons}
    )


def brief_sheet(
    printer: Printer, library: Library, *, title: str, blueprint: Blueprint | None = None
) -> Printed:
    """Each card's formula and symbols, or, if it has no formula, the first block of its `explain`."""
    lessons = [
        LessonData(lesson.id, lesson.title, [], cards)
        for lesson, entries in library.by_lesson().items()
        if (cards := [_in_brief(entry) for entry in entries if entry.card.formula or entry.card.explain])
    ]
    if not lessons:
        raise QuizgenError(
            "These cards have nothing for a brief sheet.", "Give a card a `formula` or `explain`."
        )
    heading = masthead(replace(blueprint, logo="")) if blueprint else None  # a column is too narrow for it
    return printer.print("sheet-brief", {"title": title, "masthead": heading, "lessons": lessons})


def _in_brief(entry: Entry) -> CardData:
    card = card_data(entry)
    return replace(card, explain=[] if card.formula else card.explain[:1], facts=[])


def belongs_on_sheet(entry: Entry) -> bool:
    return bool(entry.card.formula or entry.card.explain or entry.facts)


def card_data(entry: Entry) -> CardData:
    card = entry.card
    symbols = [
        {"symbol": paragraph(Math(symbol.latex)), "means": paragraph(*symbol.means)}
        for symbol in card.symbols
        if symbol.means
    ]
    other_facts = [fact for fact in entry.facts if fact != card.formula_fact]
    facts = [{"front": blocks(fact.front), "back": blocks(fact.back)} for fact in other_facts]
    return CardData(card.id, card.title, blocks(card.formula), symbols, blocks(card.explain), facts)

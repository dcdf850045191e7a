"""The formula sheet: each card's formula, symbols and rules, by lesson."""

from quizgen.core.errors import QuizgenError
from quizgen.core.nodes import Math, Paragraph
from quizgen.export.print.printer import Printed, Printer
from quizgen.library.model import Entry, Library, Symbol
from quizgen.text.writers.typst_data import Data, blocks


def sheet(printer: Printer, library: Library, *, title: str) -> Printed:
    lessons = [
        {"id": lesson.id, "title": lesson.title, "about": blocks(lesson.about), "cards": cards}
        for lesson, entries in library.by_lesson().items()
        if (cards := [_card(entry) for entry in entries if belongs_on_sheet(entry)])
    ]
    if not lessons:
        raise QuizgenError(
            "These cards have nothing for a formula sheet.", "Give a card a `formula`, `explain` or `facts`."
        )
    return printer.print("sheet", {"title": title, "lessons": lessons})


def belongs_on_sheet(entry: Entry) -> bool:
    return bool(entry.card.formula or entry.card.explain or entry.facts)


def _card(entry: Entry) -> Data:
    card = entry.card
    facts = [fact for fact in entry.facts if fact != card.formula_fact]
    return {
        "id": card.id,
        "title": card.title,
        "formula": blocks(card.formula),
        "symbols": [_symbol(symbol) for symbol in card.symbols if symbol.means],
        "explain": blocks(card.explain),
        "facts": [{"front": blocks(fact.front), "back": blocks(fact.back)} for fact in facts],
    }


def _symbol(symbol: Symbol) -> Data:
    return {
        "symbol": blocks((Paragraph((Math(symbol.latex),)),)),
        "means": blocks((Paragraph(symbol.means),)),
    }

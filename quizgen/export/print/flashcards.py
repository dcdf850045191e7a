"""Cut-out cards for double-sided printing."""

from collections.abc import Mapping

from quizgen.core.errors import QuizgenError
from quizgen.core.nodes import DisplayMath, Document, Paragraph
from quizgen.export.print.printer import Printed, Printer
from quizgen.export.print.question_data import answer_data, choice_data
from quizgen.generate.variant import Part, Variant
from quizgen.library.model import Card, Fact, Library, Question
from quizgen.text.writers.typst_data import Data, blocks, line_width

_WIDTH = 21  # of a card, in ems of its largest type
_CENTRED_UP_TO = 70  # ems of text: more lines than that read better from a straight margin


def flashcards(
    printer: Printer, library: Library, variants: Mapping[Question, Variant], *, title: str, seed: str
) -> Printed:
    """For each card its facts, then its questions."""
    cards: list[Data] = []
    for entry in library.entries:
        cards += [_labels(entry.card) | _fact(fact) for fact in entry.facts]
        cards += [_labels(entry.card) | _question(variants[question]) for question in entry.questions]
    if not cards:
        raise QuizgenError("These cards have no facts and no questions.", "Add some, or choose other cards.")
    printed = printer.print("flashcards", {"title": title, "seed": seed, "cards": cards})
    if sum(kind == "left-out" for kind, _ in printed.reports) == len(cards):
        raise QuizgenError(" ".join(printed.notes), "Shorten the text, or print a worksheet.")
    return printed


def _labels(card: Card) -> Data:
    """The card's title could give an answer away, so only the back has it."""
    return {"lesson": card.lesson.title, "topic": card.title}


def _fact(fact: Fact) -> Data:
    return {
        "id": fact.full_id,
        "is-question": False,
        "front": [_asked("", fact.front)],
        "back": [{"label": "", "answer": blocks(fact.back), "solution": []}],
        "brief-front": _is_brief(fact.front),
        "brief-back": _is_brief(fact.back),
    }


def _question(variant: Variant) -> Data:
    first = variant.parts[0]
    front = [_asked(part.label, part.ask if part.label else variant.ask, part) for part in variant.parts]
    if first.label:
        front.insert(0, _asked("", variant.ask))
    return {
        "id": variant.question.full_id,
        "is-question": True,
        "front": front,
        "back": list(map(_answer, variant.parts)),
        "brief-front": False,
        "brief-back": not first.label and _is_brief(first.answer),
    }


def _asked(label: str, text: Document, part: Part | None = None) -> Data:
    instruction = part.instruction if part else ""
    choices = choice_data(part.choices if part else (), _WIDTH)
    return {"label": label, "text": blocks(text), "instruction": instruction, **choices}


def _answer(part: Part) -> Data:
    return {"label": part.label, **answer_data(part)}


def _is_brief(document: Document) -> bool:
    paragraphs = [block for block in document if isinstance(block, Paragraph)]
    is_plain = all(isinstance(block, Paragraph | DisplayMath) for block in document)
    return is_plain and sum(line_width(paragraph.children) for paragraph in paragraphs) <= _CENTRED_UP_TO

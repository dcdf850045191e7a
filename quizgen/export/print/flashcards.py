"""Cut-out cards for double-sided printing."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from quizgen.answers.marks import Choice
from quizgen.core.errors import QuizgenError
from quizgen.core.nodes import DisplayMath, Document, Inlines, Paragraph
from quizgen.export.print.printer import Printed, Printer
from quizgen.export.print.question_data import ChoiceData, SolvedPart, answer_blocks, choice_grid
from quizgen.generate.variant import Variant
from quizgen.library.model import Card, Fact, Library, Question
from quizgen.text.writers.plain import TYPED
from quizgen.text.writers.typst_data import Data, blocks, inlines, line_width

_WIDTH = 21  # of a card, in ems of its largest type
_FITTED_AT_ONCE = 24  # cards; Typst keeps about 1 MB for each that it measures
_CENTRED_UP_TO = 70  # ems of text: more lines than that read better from a straight margin


@dataclass(frozen=True)
class FrontPiece:
    label: str
    text: list[Data]
    instruction: str
    choices: list[ChoiceData]
    columns: int
    instruction_shown: list[str | Data]


@dataclass(frozen=True)
class Flashcard:
    id: str
    lesson: str
    topic: str  # the card's title, which could give an answer away, so only the back shows it
    front: list[FrontPiece]
    back: list[SolvedPart]
    is_question: bool = field(metadata={"name": "is-question"})
    brief_front: bool = field(metadata={"name": "brief-front"})
    brief_back: bool = field(metadata={"name": "brief-back"})


def flashcards(
    printer: Printer, library: Library, variants: Mapping[Question, Variant], *, title: str, seed: str
) -> Printed:
    """A flashcard for each of a card's facts, and then for each of its questions."""
    cards: list[Flashcard] = []
    for entry in library.entries:
        cards += [_fact(entry.card, fact) for fact in entry.facts]
        cards += [_question(entry.card, variants[question]) for question in entry.questions]
    if not cards:
        raise QuizgenError("These cards have no facts and no questions.", "Add some, or choose other cards.")
    data: dict[str, object] = {"title": title, "seed": seed, "cards": cards}
    if len(cards) > _FITTED_AT_ONCE and printer.is_shipped("flashcards"):
        data["fits"] = list(_fits(printer, cards, title))
    printed = printer.print("flashcards", data)
    if sum(kind == "left-out" for kind, _ in printed.reports) == len(cards):
        raise QuizgenError(" ".join(printed.notes), "Shorten the text, or print a worksheet.")
    return printed


def _fits(printer: Printer, cards: Sequence[Flashcard], title: str) -> Iterator[Data]:
    """Each card's height and sizes of type, as the layout finds them."""
    for start in range(0, len(cards), _FITTED_AT_ONCE):
        some = cards[start : start + _FITTED_AT_ONCE]
        trial = printer.print("flashcards", {"title": title, "cards": some, "only-fits": True})
        yield from json.loads(dict(trial.reports)["fits"])


def _fact(card: Card, fact: Fact) -> Flashcard:
    front, back = [_front_piece("", fact.front)], [SolvedPart("", [], blocks(fact.back), [])]
    brief = {"brief_front": _is_brief(fact.front), "brief_back": _is_brief(fact.back)}
    return Flashcard(fact.full_id, card.lesson.title, card.title, front, back, is_question=False, **brief)


def _question(card: Card, variant: Variant) -> Flashcard:
    first, full_id = variant.parts[0], variant.question.full_id
    if first.label:
        shared = (_front_piece("", (), each.instruction, each.choices) for each in variant.shared)
        asked = (part for part in variant.parts if not part.is_bare)
        own = (_front_piece(part.label, part.ask, part.own_instruction, part.own_choices) for part in asked)
        front = [_front_piece("", variant.ask), *shared, *own]
    else:
        front = [_front_piece("", variant.ask, first.instruction_shown, first.choices)]
    back = [SolvedPart(part.label, [], answer_blocks(part), blocks(part.solution)) for part in variant.parts]
    brief = {"brief_front": False, "brief_back": not first.label and _is_brief(first.answer)}
    return Flashcard(full_id, card.lesson.title, card.title, front, back, is_question=True, **brief)


def _front_piece(
    label: str, text: Document, instruction: Inlines = (), choices: Sequence[Choice] = ()
) -> FrontPiece:
    grid, columns = choice_grid(choices, _WIDTH)
    return FrontPiece(label, blocks(text), TYPED.inlines(instruction), grid, columns, inlines(instruction))


def _is_brief(document: Document) -> bool:
    """Whether the text is short and plain enough to be centred."""
    paragraphs = [block for block in document if isinstance(block, Paragraph)]
    is_plain = all(isinstance(block, Paragraph | DisplayMath) for block in document)
    return is_plain and sum(line_width(paragraph.children) for paragraph in paragraphs) <= _CENTRED_UP_TO

"""A variant as a course system is to set it: finished values, which the exporters only lay out."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from quizgen.core.nodes import Document, Inlines
from quizgen.library.model import Question


@dataclass(frozen=True)
class Band:
    """The numbers within `margin` of `value`, with the ends included. Both are decimals that end."""

    value: Fraction
    margin: Fraction = Fraction(0)
    credit: Fraction = Fraction(1)
    why: Document = ()


@dataclass(frozen=True)
class Word:
    text: str
    credit: Fraction = Fraction(1)
    why: Document = ()


@dataclass(frozen=True)
class Option:
    """In a menu, `says` is one paragraph of plain text. The `credit` of a false statement is below 0."""

    says: Document
    credit: Fraction
    why: Document = ()


@dataclass(frozen=True)
class NumberBox:
    """The first band that holds a response gives its credit."""

    responses: tuple[Band, ...]


@dataclass(frozen=True)
class WordBox:
    responses: tuple[Word, ...]


@dataclass(frozen=True)
class Options:
    responses: tuple[Option, ...]
    takes_many: bool = False
    is_menu: bool = False


@dataclass(frozen=True)
class EssayBox:
    model: Document
    responses: tuple[()] = ()


Field: TypeAlias = NumberBox | WordBox | Options | EssayBox


@dataclass(frozen=True)
class PosedPart:
    """Show `ask`, `instruction`, `listed` and then the field, unless that can take the place of `blank`."""

    label: str
    weight: int
    ask: Document
    instruction: Inlines
    listed: Document  # the options under their letters, where the field can hold only the letters
    field: Field
    blank: str  # what may stand for the part in the wording, or nothing
    hint: Document
    solution: Document  # beginning with the answer


@dataclass(frozen=True)
class Posed:
    """With `is_embedded`, the fields stand inside the question's text. Otherwise there is one, below it."""

    question: Question
    number: int
    ask: Document
    parts: tuple[PosedPart, ...]
    is_embedded: bool

"""How an answer is to be shown and marked."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from quizgen.core.values import Letters, Number, Value, near


class Tolerance(NamedTuple):
    amount: Fraction
    relative: bool  # a share of the exact value, or else an absolute gap from it


@dataclass(frozen=True)
class Style:
    """What the author wrote for `as`, and for the keys that adjust it."""

    kind: str | None = None
    places: int | None = None
    unit: str = ""
    tolerance: Tolerance | None = None
    credit: str | None = None  # "each" scores an answer's pieces one by one; "all" is the same as None
    figures: int | None = None
    forms: tuple[str, ...] = ()  # the card's `form`
    letters: Letters | None = None  # the question's, where the answer is marked as a formula
    units: str | None = None  # "convert" or "required"; without it, `unit` is only a label


class Unclear(Exception):
    """A response cannot be read, or has two readings. The message says so to the person who typed it."""


class Converted(NamedTuple):
    """A number as it was typed in another unit. Times `scale`, plus `offset`, it is in the answer's."""

    number: Number
    places: int | None
    scale: Number
    offset: Fraction

    def in_its_unit(self, value: Number) -> Fraction:
        return (near(value) - self.offset) / near(self.scale)


class Reading(NamedTuple):
    """A response as a value. `places` is how many decimals of that value were typed, if it was a decimal.

    With a `doubt`, the response is right if this value is, and otherwise unclear for that reason.
    `written` is for a kind that judges how the value was typed, and only that kind looks inside.
    With a `flaw`, it is wrong for that reason, whatever its value.
    """

    value: Value
    places: int | None = None
    doubt: str = ""
    written: object = None
    converted: Converted | None = None
    flaw: str = ""

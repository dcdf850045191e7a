"""What a key offers, and what marking a response against it finds."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from quizgen.core.nodes import Document, Inlines
from quizgen.core.values import Value


@dataclass(frozen=True)
class Mistake:
    """A wrong method's result, and the share of the points that it earns.

    `index` is its place among the part's `mistakes`, from 0.
    """

    index: int
    value: Value
    why: Document
    credit: Fraction = Fraction(0)


@dataclass(frozen=True)
class Choice:
    letter: str
    value: Value
    shown: Inlines
    text: str
    right: bool


@dataclass(frozen=True)
class Mark:
    """The outcome of marking one response.

    `note` says why it is unclear, or why it is wrong though it may seem right. `mistake` is the known one
    that the response matches. `credit` is the share of the points that it earns: 1 exactly when right.
    """

    verdict: Literal["right", "wrong", "unclear"]
    note: str = ""
    mistake: Mistake | None = None
    credit: Fraction = Fraction(0)

    @property
    def is_partly_right(self) -> bool:
        return 0 < self.credit < 1


RIGHT = Mark("right", credit=Fraction(1))

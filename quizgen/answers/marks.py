"""What a key offers, and what marking a response against it finds."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from quizgen.core.nodes import Document, Inlines, Paragraph
from quizgen.core.values import Value
from quizgen.text.writers.plain import TYPED


@dataclass(frozen=True)
class Mistake:
    """A wrong method's result, and the share of the points that it earns.

    `index` is its place among the part's `mistakes`, from 0. One with a `condition` has no value of its own:
    it is any wrong response for which that holds.
    """

    index: int
    value: Value
    why: Document
    credit: Fraction = Fraction(0)
    condition: Callable[[Value], bool] | None = None


@dataclass(frozen=True)
class Choice:
    """An option. One that is a statement has all its wording in `says`, and its verdict in `slip`.

    A response that misjudges the statement has made that slip, whose `index` is the statement's in the card.
    """

    letter: str
    value: Value
    shown: Inlines
    text: str
    right: bool
    says: Document = ()
    slip: Mistake | None = None

    @property
    def document(self) -> Document:
        """The option as blocks, for a layout that has room for them."""
        return self.says or (Paragraph(self.shown),)


@dataclass(frozen=True)
class Mark:
    """The outcome of marking one response.

    `note` says why it is unclear, or why it is wrong though it may seem right. `mistake` is the known one
    that the response matches. `credit` is the share of the points that it earns: 1 exactly when right.
    `slips` are those of the statements that it misjudges. With `is_carried`, it owes its credit to what
    follows from the student's own earlier responses.
    """

    verdict: Literal["right", "wrong", "unclear"]
    note: str = ""
    mistake: Mistake | None = None
    credit: Fraction = Fraction(0)
    slips: tuple[Mistake, ...] = ()
    is_carried: bool = False

    @property
    def is_partly_right(self) -> bool:
        return 0 < self.credit < 1

    @property
    def why(self) -> str:
        """As plain text, the card's reason for the mistake, or for each statement that is misjudged."""
        reasons = (each.why for each in (self.mistake, *self.slips) if each)
        return TYPED.document(tuple(block for reason in reasons for block in reason))


RIGHT = Mark("right", credit=Fraction(1))

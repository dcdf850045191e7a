"""The ways in which a student responds. Exporters read these, and never the kind of an answer.

Each form holds what a marker outside quizgen, such as a web page or a course's site, needs to know.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias


@dataclass(frozen=True)
class NumberForm:
    """One typed number, which is right if it equals one of `right` or lies within `margin` of `exact`.

    The numbers are as a student types them: 25 for 25%. With `places`, `exact` rounded to more places than
    that is right too.
    """

    exact: Fraction
    right: tuple[Fraction, ...]
    margin: Fraction
    unit: str
    places: int | None = None
    is_percentage: bool = False
    currency: str = ""  # the sign that may stand before it
    is_whole: bool = False  # the question says that it is


@dataclass(frozen=True)
class ItemsForm:
    """Numbers and words with commas between them. With `has_rows`, semicolons part the rows.

    Without `keeps_order`, the order and repeats of the items, or else of the rows, do not count.
    """

    rows: tuple[tuple[NumberForm | str, ...], ...]
    has_rows: bool
    keeps_order: bool


@dataclass(frozen=True)
class MeasureForm:
    """A number in the answer's own unit, which may be left out unless `needs_unit`."""

    number: NumberForm
    needs_unit: bool


@dataclass(frozen=True)
class WordsForm:
    """A typed line. Each text in `right` is right, and so may be others.

    Each text in `wrong` is wrong. `plain` judges the responses that are written in the plainest way.
    """

    right: tuple[str, ...]
    is_long: bool = False
    ignores_case: bool = False
    wrong: tuple[str, ...] = ()
    plain: ItemsForm | MeasureForm | None = None


@dataclass(frozen=True)
class OneOfForm:
    """One letter among the part's choices."""

    right: str


@dataclass(frozen=True)
class ManyOfForm:
    """Any number of letters among the part's choices. `right` holds all that must be ticked.

    With `credits_each`, other letters earn the share of the right ones ticked less the share of the wrong
    ones ticked, and never less than 0. They earn nothing if `right` is empty.
    """

    right: tuple[str, ...]
    credits_each: bool = False


@dataclass(frozen=True)
class EssayForm:
    """Free text, which a person marks."""


ResponseForm: TypeAlias = NumberForm | WordsForm | OneOfForm | ManyOfForm | EssayForm

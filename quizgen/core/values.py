"""The values that expressions compute with, and their spelling in the card language."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, total_ordering
from typing import Literal, NamedTuple, Protocol, TypeAlias, TypeGuard

from quizgen.core.errors import excerpt
from quizgen.core.limits import spend
from quizgen.core.nodes import Document, Figure
from quizgen.core.pictures import Picture
from quizgen.core.rounding import ending_places, fixed

MOST_PLACES = 120  # a decimal that needs more prints as a fraction


class DecimalFraction(Fraction):
    """A number written with a point, or computed from one. Exact, it prints as a decimal if it ends."""

    __slots__ = ()

    def __repr__(self) -> str:
        return rational_text(self)


@total_ordering
@dataclass(frozen=True, eq=False)
class Irrational:
    """An exact real number that is not rational, compared by value. `language.algebra` makes them."""

    expression: object  # only `language.algebra` looks inside
    near: Fraction  # good to 60 digits, and to 60 places
    source: str  # in the card language
    is_sum: bool
    is_product: bool
    exactly_minus: Callable[["Number"], Fraction]  # slow, so only for numbers that `near` cannot tell apart
    has_closed_form: bool = True  # a value of `t_cdf` has none, and can be shown only rounded
    fraction_latex: str = ""  # for a sum that is written as one fraction, as its `source` then is

    def __eq__(self, other: object) -> bool:
        return isinstance(other, int | Fraction | Irrational) and self._minus(other) == 0

    def __lt__(self, other: object) -> bool:
        if isinstance(other, float):  # from a user's script
            return self.near < other
        if not isinstance(other, int | Fraction | Irrational):
            return NotImplemented
        return self._minus(other) < 0

    def __hash__(self) -> int:
        return hash(round(self.near * 10**20))

    def __float__(self) -> float:
        return float(self.near)

    def __repr__(self) -> str:
        return self.source

    def _minus(self, other: "Number") -> Fraction:
        spend(20)
        gap = self.near - near(other)
        return gap if abs(gap) * 10**50 > abs(self.near) else self.exactly_minus(other)


Number: TypeAlias = int | Fraction | Irrational
_NUMBERS = frozenset({int, Fraction, DecimalFraction, Irrational})
_RATIONALS = frozenset({int, bool, Fraction, DecimalFraction})


@dataclass(frozen=True)
class Letters:
    """A question's unknowns and imaginary unit, with what the card's `symbols` say of them."""

    unknowns: tuple[str, ...] = ()
    assumed: tuple[tuple[str, str], ...] = ()  # a name, and a word such as "positive"
    imaginary: str = ""
    latex: tuple[tuple[str, str], ...] = ()  # a name, and the LaTeX that the card gives it

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.unknowns, self.imaginary) if self.imaginary else self.unknowns


Notation: TypeAlias = Literal["typed", "latex", "source"]
Shape: TypeAlias = Literal["letter", "product", "sum", "equation"]


class Algebra(Protocol):
    """The work on a formula that `language.symbolic` does for the layers that cannot import it."""

    def spell(self, value: "Symbolic", notation: Notation) -> str: ...

    def combine(self, sign: str, left: "Value", right: "Value") -> "Number | Symbolic": ...

    def graph(self, value: "Symbolic") -> Callable[[float], float | None]:
        """The height of a formula in one unknown, which is None where it has no real value."""


@dataclass(frozen=True, eq=False)
class Symbolic:
    """A formula in unknowns, an equation or a complex number. `language.symbolic.formulas` makes them.

    To Python two are equal if they are written alike. The language's `==` asks if they are equivalent.
    """

    sides: tuple[object, ...]  # only `language.symbolic` looks inside
    letters: Letters
    shape: Shape  # settles where it needs brackets; all that is no letter, sum or equation is a "product"
    size: int  # its numbers, letters and signs
    algebra: Algebra
    sign: str = "="  # between the two sides of an "equation": < <= > or >= make it an inequality

    @cached_property
    def typed(self) -> str:
        """As a student would type it, with one reading: `3x^2 - (x + 1)/(2x)`, or `y = 2x + 1`."""
        return self.algebra.spell(self, "typed")

    @cached_property
    def latex(self) -> str:
        return self.algebra.spell(self, "latex")

    @cached_property
    def source(self) -> str:
        """In the card language."""
        return self.algebra.spell(self, "source")

    @property
    def unknowns(self) -> tuple[str, ...]:
        """All of the question's unknowns, whether or not this formula holds them."""
        return self.letters.unknowns

    @property
    def assumed(self) -> tuple[tuple[str, str], ...]:
        return self.letters.assumed

    @property
    def imaginary(self) -> str:
        return self.letters.imaginary

    @property
    def is_equation(self) -> bool:
        return self.shape == "equation"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Symbolic) and (self.source, self.letters) == (other.source, other.letters)

    def __hash__(self) -> int:
        return hash(self.source)

    def __lt__(self, other: object) -> bool:
        raise TypeError("formulas have no order")

    __gt__ = __lt__

    def __repr__(self) -> str:
        return self.source


@dataclass(frozen=True)
class Formatted:
    """A number as `money`, `percent` and the like print it; `exact` is false if digits were lost."""

    text: str
    exact: bool


@dataclass(frozen=True)
class Latex:
    latex: str
    display: bool = False
    shape: Shape | None = None  # if it is known, the maths gets the sign and brackets that its place needs


@dataclass(frozen=True)
class Phrase:
    """Values shown one after another."""

    pieces: tuple["Value", ...]
    bold: bool = False


@dataclass(frozen=True)
class Tabulated:
    rows: list[list["Value"]]
    header: list["Value"]


@dataclass(frozen=True)
class Span:
    """The numbers between two ends. An end that is None lies at infinity, and is not included."""

    low: Number | None
    high: Number | None
    has_low: bool
    has_high: bool

    def __contains__(self, x: Number) -> bool:
        is_above = self.low is None or x > self.low or (self.has_low and x == self.low)
        return is_above and (self.high is None or x < self.high or (self.has_high and x == self.high))

    @property
    def brackets(self) -> str:
        return ("[" if self.has_low else "(") + ("]" if self.has_high else ")")


@dataclass(frozen=True)
class Interval:
    """A set of real numbers. Its spans rise and never touch, so equal sets are equal to Python."""

    spans: tuple[Span, ...]

    def __contains__(self, x: object) -> bool:
        if not is_number(x):
            raise TypeError("only a number can lie in an interval")
        return any(x in span for span in self.spans)

    def __bool__(self) -> bool:
        return bool(self.spans)

    @property
    def ends(self) -> list[Number]:
        """The finite ends, from left to right."""
        return [end for span in self.spans for end in (span.low, span.high) if end is not None]


@dataclass(frozen=True, eq=False)
class Matrix:
    """Rows of equal length. It equals the list of its rows, so that `A == [[1, 0], [0, 1]]` can hold."""

    rows: tuple[tuple["Value", ...], ...]

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @property
    def entries(self) -> list["Value"]:
        return [entry for row in self.rows for entry in row]

    def as_list(self) -> list["Value"]:
        return [list(row) for row in self.rows]

    def __eq__(self, other: object) -> bool:
        return self.rows == other.rows if isinstance(other, Matrix) else self.as_list() == other

    def __hash__(self) -> int:
        return hash(self.rows)


class Prose(NamedTuple):
    """An answer that the author wrote as text. Expressions know it by its `words`."""

    words: str
    document: Document


Showable: TypeAlias = Formatted | Latex | Phrase | Tabulated | Figure | Picture
Compound: TypeAlias = Interval | Matrix  # numbers in an arrangement
Mathematical: TypeAlias = Number | Symbolic | Compound
Value: TypeAlias = (
    Mathematical | bool | str | Showable | Prose | list["Value"] | dict["Value", "Value"] | None
)


def is_number(value: object) -> TypeGuard[Number]:
    return type(value) in _NUMBERS  # isinstance is slow on Fraction, and would let true and false in


def is_rational(value: object) -> TypeGuard[int | Fraction]:
    """Whether arithmetic can take it as a ratio of whole numbers. True and false count, as 1 and 0."""
    return type(value) in _RATIONALS


def is_numerical(value: object) -> TypeGuard[Irrational]:
    """Whether it is a number that nobody could write exactly, such as a value of `t_cdf`."""
    return isinstance(value, Irrational) and not value.has_closed_form


def near(value: Number) -> Fraction:
    """The number itself, or a rational close enough to round it by."""
    if isinstance(value, Irrational):
        return value.near
    return Fraction(value) if isinstance(value, int) else value  # isinstance is slow on Fraction


def simplest(value: int | Fraction) -> int | Fraction:
    """An int if the number is whole."""
    return value.numerator if value.denominator == 1 else value


def frozen(value: Value) -> Hashable:
    """A hashable stand-in, equal for equal values. Unlike in Python, true is not 1."""
    if isinstance(value, list):
        return tuple([item if type(item) is int or type(item) is str else frozen(item) for item in value])
    if isinstance(value, dict):
        return frozenset([(frozen(key), frozen(item)) for key, item in value.items()])
    if type(value) is bool:
        tagged: tuple[object, bool] = (bool, value)
        return tagged
    return repr(value) if type(value) is Phrase or type(value) is Tabulated else value


def rational_text(value: int | Fraction) -> str:
    """`3`, `17/4`, or `0.25` for a number that was written with a point."""
    if isinstance(value, DecimalFraction) and (places := ending_places(value, MOST_PLACES)) is not None:
        return fixed(value, places)
    return str(value)


def describe(value: object) -> str:
    """The value as a card would spell it, for messages."""
    match value:
        case None | bool():
            return str(value).lower()
        case int() | Fraction():
            too_long = max(value.numerator.bit_length(), value.denominator.bit_length()) > 14_000
            return "a huge number" if too_long else rational_text(value)
        case Irrational() | Symbolic():
            return value.source
        case str():
            return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
        case list() | tuple():
            return "[" + ", ".join(map(describe, value)) + "]"
        case dict():
            return "{" + ", ".join(f"{describe(key)}: {describe(item)}" for key, item in value.items()) + "}"
        case Interval() | Matrix():
            return _call_that_makes(value)
        case Formatted():
            return f"the formatted text {value.text}"
        case Figure():
            return "a figure"
        case Tabulated():
            return "a table"
        case Phrase() | Latex():
            return "formatted text"
    return repr(value)


def _call_that_makes(value: Compound) -> str:
    if isinstance(value, Matrix):
        return f"matrix({describe(value.rows)})"
    calls = [f'interval({describe(s.low)}, {describe(s.high)}, ends="{s.brackets}")' for s in value.spans]
    return calls[0] if len(calls) == 1 else f"union({', '.join(calls)})"


def quote(value: object, width: int = 80) -> str:
    """The value as `describe` spells it, cut short enough to stand in a message."""
    return excerpt(describe(value), width)

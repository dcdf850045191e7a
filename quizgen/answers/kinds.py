"""The kinds of answer, and the choice of one where a card names none."""

from collections.abc import Sequence
from dataclasses import replace

from quizgen.answers import formula_kinds
from quizgen.answers.compounds import CompoundKind, numbers_in
from quizgen.answers.distractors import leaves
from quizgen.answers.form import Style
from quizgen.answers.intervals import Intervals, IntervalsInBrackets
from quizgen.answers.kind import Kind, Typical
from quizgen.answers.lists import Ordered, Unordered
from quizgen.answers.matrices import Matrices
from quizgen.answers.numbers import Decimal, Exact, Integer, Money, Percent
from quizgen.answers.points import Point, Points
from quizgen.answers.precision import places_to_show
from quizgen.answers.statements import TickAll
from quizgen.answers.uncertainties import Uncertain
from quizgen.answers.words import Open, Option, ShortText, TrueFalse, YesNo
from quizgen.core.errors import QuizgenError
from quizgen.core.rounding import ends_within
from quizgen.core.values import (
    DecimalFraction,
    Interval,
    Irrational,
    Matrix,
    Value,
    describe,
    is_number,
    is_numerical,
    quote,
)

_KINDS = (
    Integer,
    Exact,
    Decimal,
    Percent,
    Money,
    YesNo,
    TrueFalse,
    Option,
    TickAll,
    Ordered,
    Unordered,
    Point,
    Points,
    Uncertain,
    Intervals,
    IntervalsInBrackets,
    Matrices,
    ShortText,
    Open,
    *formula_kinds.NAMED,
)
BY_NAME: dict[str, type[Kind]] = {kind.name: kind for kind in _KINDS}
FORM_NAMES = tuple(dict.fromkeys(form for kind in _KINDS for form in kind.allowed_forms))

_READABLE_PLACES = 6
_SPARE_PLACES = 3


def kind_for(style: Style, example: Value, options: Sequence[Value] = (), typical: Typical = tuple) -> Kind:
    """The kind that `as` names, or else one that suits this answer and those of other variants.

    A form that changed with the answer would give it away, as by asking only for a whole length exactly.
    """
    kind = None if options else formula_kinds.formula_kind(style, example, typical)
    kind = kind or _plain_kind(style, example, options, typical)
    for form in style.forms:
        if form not in kind.allowed_forms:
            raise _unfit_form(form, kind)
    kind.check_style()
    return kind


def _unfit_form(form: str, kind: Kind) -> QuizgenError:
    cause = f"`form: {form}` has no meaning for this answer, which is marked `as: {kind.name}`."
    owners = ", ".join(f"`as: {each.name}`" for each in _KINDS if form in each.allowed_forms)
    others = f" This answer can have `form: {kind.allowed_forms[0]}`." if len(kind.allowed_forms) == 1 else ""
    return QuizgenError(cause, f"Remove it: it is for {owners}.{others}")


def _plain_kind(style: Style, example: Value, options: Sequence[Value], typical: Typical) -> Kind:
    """The kind for an answer that is not marked as a formula."""
    style = replace(style, letters=None)
    name, places = style.kind or _suited_name(style, example, options, typical()), style.places
    is_exact_list = issubclass(BY_NAME[name], Ordered | CompoundKind) and places is None and not style.figures
    if is_exact_list and not style.kind and any(map(_is_long, _items([example, *typical()]))):
        style = replace(style, places=Decimal.usual_places)
    elif is_exact_list and any(map(is_numerical, _items(example))):
        cause = f"The answer is {quote(example)}, which nobody can write exactly."
        raise QuizgenError(cause, "Add `places` or `figures`.")
    kind = BY_NAME[name](style, example, options)
    if places is None and kind.zeros_shown(example):
        return BY_NAME[name](replace(style, places=_places_needed(kind, typical())), example, options)
    return kind


def named_kind(name: str, style: Style) -> type[Kind]:
    """The kind that has this name and was given this style."""
    return formula_kinds.BY_NAME[name] if style.letters else BY_NAME[name]


def _places_needed(kind: Kind, others: Sequence[Value]) -> int:
    """Enough places to show a small answer, and if possible the question's other small answers too."""
    own = max(map(places_to_show, kind.zeros_shown(kind.example)))
    theirs = (places_to_show(small) for other in others for small in kind.zeros_shown(other))
    return max([own, *(places for places in theirs if places <= own + _SPARE_PLACES)])


def _items(value: Value) -> list[Value]:
    """The items of a list, with the numbers of an interval or a matrix in its place."""
    return [item for leaf in leaves(value) for item in numbers_in(leaf) or [leaf]]


def _is_long(value: Value) -> bool:
    if isinstance(value, DecimalFraction):
        return not ends_within(value, _READABLE_PLACES)
    return isinstance(value, Irrational)


def _suited_name(style: Style, example: Value, options: Sequence[Value], others: Sequence[Value]) -> str:
    if options:
        return "choice"
    if isinstance(example, bool):
        return "yes-no"
    if isinstance(example, Interval | Matrix):
        return "interval" if isinstance(example, Interval) else "matrix"
    if isinstance(example, list | str):
        return "list" if isinstance(example, list) else "text"
    if example is not None and not is_number(example):
        mend = "Give the plain value, and say how to show it with `as`, as in `as: percent`."
        raise QuizgenError(f"The answer is {describe(example)}, which cannot be marked.", mend)
    is_rounded = any(isinstance(each, DecimalFraction | Irrational) for each in (example, *others))
    return "decimal" if is_rounded or style.places is not None or style.figures else "fraction"

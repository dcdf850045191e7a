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
from quizgen.answers.number_forms import NUMBER_FORMS, SCIENTIFIC
from quizgen.answers.numbers import Decimal, Exact, Integer, Money, Percent
from quizgen.answers.numeric import Numeric
from quizgen.answers.precision import places_to_show
from quizgen.answers.statements import TickAll
from quizgen.answers.words import CAPITALS, Open, Option, ShortText, TrueFalse, YesNo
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
    Intervals,
    IntervalsInBrackets,
    Matrices,
    ShortText,
    Open,
    *formula_kinds.NAMED,
)
BY_NAME: dict[str, type[Kind]] = {kind.name: kind for kind in _KINDS}

_READABLE_PLACES = 6
_SPARE_PLACES = 3


def kind_for(style: Style, example: Value, options: Sequence[Value] = (), typical: Typical = tuple) -> Kind:
    """The kind that `as` names, or else one that suits this answer and those of other variants.

    A form that changed with the answer would give it away, as by asking only for a whole length exactly.
    """
    is_text = style.kind == ShortText.name or (isinstance(example, str) and not style.kind)
    if style.forms == (CAPITALS,) and is_text and not options:
        return ShortText(replace(style, letters=None), example)
    if CAPITALS in style.forms:
        raise QuizgenError(f"`form: {CAPITALS}` is for a text answer, and stands alone.", "Remove it.")
    if set(style.forms) & {*NUMBER_FORMS}:
        return _in_number_form(kind_for(replace(style, forms=()), example, options, typical), style.forms)
    if not options and (for_formulas := formula_kinds.formula_kind(style, example, typical)):
        return for_formulas
    if style.forms:
        raise QuizgenError("`form` has no meaning for this answer.", "Remove it.")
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


def _in_number_form(kind: Kind, forms: tuple[str, ...]) -> Kind:
    if not (isinstance(kind, Numeric) and kind.is_rounded and {*forms} <= {*NUMBER_FORMS}):
        cause = f"`form: {' and '.join(forms)}` has no meaning for this answer."
        raise QuizgenError(cause, "`rounded` and `scientific` are for one number with `places` or `figures`.")
    if SCIENTIFIC in forms and not (kind.name == Decimal.name and kind.style.figures):
        raise QuizgenError("`form: scientific` is for a decimal with `figures`.", "Add `figures`.")
    return type(kind)(replace(kind.style, forms=forms), kind.example)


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

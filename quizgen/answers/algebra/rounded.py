"""A formula whose numbers are asked for to some places or figures, such as a regression line."""

from fractions import Fraction

from quizgen.answers.form import Style
from quizgen.answers.grammar.formulas import Numeral, Tree, walk
from quizgen.answers.precision import places_asked
from quizgen.core.rounding import rounded
from quizgen.core.values import DecimalFraction, Symbolic, Value, is_number, near
from quizgen.language.symbolic.formulas import sides_of
from quizgen.language.symbolic.rounding import with_numbers

_MOST_EXTRA_PLACES = 15


def as_asked(value: Value, style: Style, response: Tree | None = None) -> Value:
    """The value with its numbers rounded as the style asks, or more finely where the response has them so."""
    typed = {each.value for each in walk(response) if isinstance(each, Numeral)} if response else set()

    def rounding(number: Fraction) -> Fraction:
        asked = places_asked(number, style.places, style) or 0
        finer = (rounded(number, asked + extra) for extra in range(_MOST_EXTRA_PLACES, 0, -1))
        return next((each for each in (number, *finer) if abs(each) in typed), rounded(number, asked))

    if isinstance(value, Symbolic):
        return with_numbers(value, rounding)
    return DecimalFraction(rounding(near(value))) if is_number(value) else value


def differ_only_in_numbers(one: Value, other: Value) -> bool:
    """As 1.2 + 0.5x and 0.4x + 3 do. Then each number of one can be held against that of the other."""
    if not (isinstance(one, Symbolic) and isinstance(other, Symbolic)):
        return is_number(one) and is_number(other)
    blanked = (with_numbers(each, lambda _: Fraction(2)) for each in (one, other))
    first, second = (sides_of(each) for each in blanked)
    return first == second

"""How a number in another unit must be rounded: as finely as the answer is, or to as many figures."""

from fractions import Fraction

from quizgen.answers.form import Converted, Reading, Style
from quizgen.answers.precision import fewest_places, is_rounded_from, matches_number, places_asked
from quizgen.core.rounding import places_for_figures, power_of_ten, rounded
from quizgen.core.values import Number, Value, is_number, near


def matches_measured(reading: Reading, value: Value, places: int | None, style: Style) -> bool:
    """As `matches_number`; or else the value, or the answer as shown, is rounded in the response's unit."""
    if reading.flaw:
        return False
    if matches_number(reading, value, places, style):
        return True
    typed = reading.converted
    if not (typed and is_number(value)) or (asked := places_asked(value, places, style)) is None:
        return False
    needed = _places_needed(typed, value, asked, style)
    return any(_is_rounding(typed, each, needed) for each in (near(value), rounded(near(value), asked)))


def is_too_coarse(reading: Reading, value: Value, places: int | None, style: Style) -> bool:
    """Whether it has the places or figures asked, but in a unit where they say less: 0.5 A for 546.4 mA."""
    typed = reading.converted
    if not (typed and is_number(value)) or matches_measured(reading, value, places, style):
        return False
    literal = places_asked(typed.in_its_unit(value), places, style)
    return literal is not None and near(typed.number) != 0 and _is_rounding(typed, near(value), literal)


def is_rounded_there(reading: Reading, value: Value) -> bool:
    """Whether the response is the value, rounded to any number of places in the response's own unit."""
    typed = reading.converted
    if not (typed and is_number(value)):
        return False
    return is_rounded_from(Reading(typed.number, typed.places), typed.in_its_unit(value))


def _places_needed(typed: Converted, value: Number, asked: int, style: Style) -> int:
    if style.figures and not typed.offset:
        return places_for_figures(typed.in_its_unit(value), style.figures)
    scale = near(typed.scale)
    as_fine = asked - power_of_ten(1 / scale)
    # 12.35 m/s will do for 44.44 km/h: it has the places asked for, and loses less than one figure.
    nearly_as_fine = asked + power_of_ten(scale)
    return as_fine if style.figures else min(as_fine, max(nearly_as_fine, asked))


def _is_rounding(typed: Converted, value: Fraction, needed: int) -> bool:
    number, exact = near(typed.number), typed.in_its_unit(value)
    given = needed if typed.places is None else max(needed, fewest_places(number, typed.places))
    if number in (rounded(exact, needed), rounded(exact, given)):
        return True
    return given > needed and is_rounded_from(Reading(number, typed.places), exact, needed)

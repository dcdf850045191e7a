"""How closely a number must be given: its places or figures, and the sentences that ask for it."""

from fractions import Fraction
from itertools import count

from quizgen.answers.form import Reading, Style, Tolerance
from quizgen.answers.forms import NumberForm
from quizgen.answers.grammar.units import singular
from quizgen.core.rounding import ending_places, ends_within, places_for_figures, rounded
from quizgen.core.values import DecimalFraction, Number, Value, describe, is_number, near
from quizgen.language import spelling
from quizgen.wording import questions as words
from quizgen.wording.language import CURRENT, formatted
from quizgen.wording.units import IN_ANY_UNIT, WITH_UNIT

_CALCULATOR_PLACES = 8  # with so many or more, a calculator may have cut the last digit and not rounded it
_FLOAT_ERROR = Fraction(1, 10**13)


def places_asked(value: Number, places: int | None, style: Style) -> int | None:
    """The decimals of this value that are asked for: `places`, or those that keep the style's figures."""
    return places_for_figures(near(value), style.figures) if style.figures else places


def number_form(value: Number, places: int | None, style: Style, shift: int = 0) -> NumberForm:
    """What `matches_number` takes for this value, once the point has moved by `shift`. It has no unit."""
    exact, tolerance = near(value) * 10**shift if shift else near(value), style.tolerance
    places = places_asked(exact, places, style)
    right = (exact,) if places is None else (exact, rounded(exact, places))
    scale = abs(exact) if tolerance and tolerance.relative else 10**shift
    return NumberForm(exact, right, tolerance.amount * scale if tolerance else Fraction(0), "", places)


def matches_number(reading: Reading, value: Value, places: int | None, style: Style) -> bool:
    """Whether the response is the value, exact or rounded as asked or more finely, or within tolerance."""
    if not (is_number(reading.value) and is_number(value)):
        return False
    if reading.value == value:
        return True
    typed, exact, places = near(reading.value), near(value), places_asked(value, places, style)
    if places is not None and (typed == rounded(exact, places) or _is_finer(reading, value, places)):
        return True
    if style.tolerance is None:
        return False
    return abs(typed - exact) <= style.tolerance.amount * (abs(exact) if style.tolerance.relative else 1)


def _is_finer(reading: Reading, value: Number, asked: int) -> bool:
    """Whether the response is the value rounded to more places than were asked for."""
    if reading.places is None or reading.places <= asked or not is_number(reading.value):
        return False
    if reading.places > 0 or asked >= 0:
        return is_rounded_from(reading, value, asked)
    typed = near(reading.value)
    return typed == rounded(near(value), max(asked, fewest_places(typed, reading.places)))


def fewest_places(typed: Fraction, places: int) -> int:
    """The places to which a number typed with `places` may be rounded: the last zero of 61250 may be none."""
    if places > 0 or not typed:
        return places
    digits = str(typed.numerator)
    return len(digits.rstrip("0")) - len(digits)


def is_rounded_from(reading: Reading, value: Value, asked: int = 0) -> bool:
    """Whether the response is a decimal to which the value rounds, or the value as a calculator prints it.

    A calculator's 0.6666666666666666 counts only if it goes well past the places that were `asked` for.
    """
    if not (is_number(reading.value) and is_number(value)) or reading.places is None:
        return False
    typed, exact, places = near(reading.value), near(value), reading.places
    if typed == rounded(exact, places):
        return places > 0
    is_long = places >= max(_CALCULATOR_PLACES, asked + 3) and abs(typed) * 10**places >= 10**5
    return is_long and abs(typed - exact) < max(Fraction(1, 10**places), abs(exact) * _FLOAT_ERROR)


def shown_as_zero(numbers: list[Fraction], places: int | None) -> list[Fraction]:
    """Those of the numbers that are not zero, but round to it."""
    return [each for each in numbers if places is not None and each and not rounded(each, places)]


def places_to_show(small: Fraction) -> int:
    """The decimal places that show a number which is not zero exactly, or else to two figures."""
    return next(places for places in count() if ends_within(small, places) or abs(small) * 10**places >= 10)


def precision(places: int | None, style: Style) -> str:
    if style.figures:
        return words.TO_FIGURES(style.figures)
    return words.TO_PLACES(places) if places else words.TO_WHOLE_NUMBER()


def gap_text(tolerance: Tolerance, shift: int = 0, unit: str = "", currency: str = "") -> str:
    """The tolerance as an instruction gives it: a share in per cent, or a gap with its unit or currency."""
    gap = DecimalFraction(tolerance.amount * (100 if tolerance.relative else 10**shift))
    if tolerance.relative or shift:
        return formatted(describe(gap))
    if currency and (places := ending_places(gap)) is not None:
        return spelling.plain(spelling.as_money(gap, max(places, 2) if places else 0, currency))
    return formatted(describe(gap)) + unit_after(describe(gap), unit)


def unit_after(number: str, unit: str) -> str:
    """The unit as it follows this number: after a space unless it is % or °, and in the singular after 1."""
    if number == "1" and CURRENT.get().code == "en":  # `singular` knows only English
        unit = singular(unit)
    return unit if unit in ("", "%", "°") else f" {unit}"


def with_unit_wanted(instruction: str, style: Style, unit: str) -> str:
    """The instruction, with what the card's `units` asks of a response."""
    if not style.units:
        return instruction
    message = WITH_UNIT if style.units == "required" else IN_ANY_UNIT
    return message(instruction=instruction.removesuffix("."), unit=unit)


def with_tolerance(
    instruction: str, tolerance: Tolerance | None, shift: int = 0, unit: str = "", currency: str = ""
) -> str:
    if not tolerance:
        return instruction
    within = words.WITHIN_SHARE if tolerance.relative else words.WITHIN_POINTS if shift else words.WITHIN_GAP
    return within(instruction=instruction.removesuffix("."), gap=gap_text(tolerance, shift, unit, currency))

"""How closely a number must be given: comparing to so many places, and the sentences that ask for it."""

from fractions import Fraction
from itertools import count

from quizgen.answers.form import Reading, Style, Tolerance
from quizgen.core.rounding import ends_within, rounded
from quizgen.core.values import DecimalFraction, Value, describe, is_number, near
from quizgen.wording import questions as words

_CALCULATOR_PLACES = 8  # with so many or more, a calculator may have cut the last digit and not rounded it
_FLOAT_ERROR = Fraction(1, 10**13)


def matches_number(reading: Reading, value: Value, places: int | None, style: Style) -> bool:
    """Whether the response is the value, the value rounded to `places` or more, or within the tolerance."""
    if not (is_number(reading.value) and is_number(value)):
        return False
    if reading.value == value:
        return True
    typed, exact = near(reading.value), near(value)
    if places is not None:
        has_more_places = (reading.places or 0) > places
        if typed == rounded(exact, places) or (has_more_places and is_rounded_from(reading, value, places)):
            return True
    if style.tolerance is None:
        return False
    return abs(typed - exact) <= style.tolerance.amount * (abs(exact) if style.tolerance.relative else 1)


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


def precision(places: int) -> str:
    return words.TO_PLACES(places) if places else words.TO_WHOLE_NUMBER()


def gap_text(tolerance: Tolerance, shift: int = 0) -> str:
    """The tolerance as an instruction gives it: a share in per cent, or a gap in the unit that is shown."""
    return describe(DecimalFraction(tolerance.amount * (100 if tolerance.relative else 10**shift)))


def with_tolerance(instruction: str, tolerance: Tolerance | None, shift: int = 0) -> str:
    if not tolerance:
        return instruction
    within = words.WITHIN_SHARE if tolerance.relative else words.WITHIN_POINTS if shift else words.WITHIN_GAP
    return within(instruction=instruction.removesuffix("."), gap=gap_text(tolerance, shift))

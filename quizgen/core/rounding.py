"""Rounding, half away from zero, and numbers as decimal digits."""

import math
from fractions import Fraction


def rounded(value: int | Fraction, places: int) -> Fraction:
    up, down = 10 ** max(places, 0), 10 ** max(-places, 0)
    return Fraction(nearest_whole(value.numerator * up, value.denominator * down) * down, up)


def fixed(value: int | Fraction, places: int, *, grouped: bool = False, shift: int = 0) -> str:
    """The value times 10**shift with exactly `places` decimals, never as "-0.0"."""
    units = nearest_whole(value.numerator * 10 ** (places + shift), value.denominator)
    before, after = divmod(abs(units), 10**places)
    digits = f"{before:,}" if grouped else str(before)
    return ("-" if units < 0 else "") + digits + (f".{after:0{places}}" if places else "")


def power_of_ten(value: int | Fraction) -> int:
    """The place of the first figure: 2 for 345, -2 for 0.0345, and 0 for 0."""
    if not value:
        return 0
    size = abs(Fraction(value))
    guess = round(math.log10(size.numerator) - math.log10(size.denominator))
    return guess if size >= Fraction(10) ** guess else guess - 1


def places_for_figures(value: int | Fraction, figures: int) -> int:
    """The decimal places that keep so many significant figures: -2 for 61,250 to three."""
    return figures - 1 - power_of_ten(value)


def to_figures(value: int | Fraction, figures: int) -> Fraction:
    return rounded(value, places_for_figures(value, figures))


def ends_within(value: int | Fraction, places: int) -> bool:
    return bool(10**places % value.denominator == 0)


def ending_places(value: int | Fraction, most: int = 30) -> int | None:
    """How many decimals show the value exactly, or None if `most` are not enough."""
    if not ends_within(value, most):
        return None
    return next(places for places in range(most + 1) if ends_within(value, places))


def nearest_whole(numerator: int, denominator: int) -> int:
    size = (2 * abs(numerator) + denominator) // (2 * denominator)
    return -size if numerator < 0 else size

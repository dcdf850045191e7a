"""Where a quantile lies in a sorted list, by each of the rules that textbooks use."""

import math
from fractions import Fraction

from quizgen.core import arguments

METHODS = ("inclusive", "exclusive", "halves")
_QUARTERS = [Fraction(quarters, 4) for quarters in range(5)]


def quantile_place(count: int, p: Fraction, method: object) -> tuple[int, int, Fraction]:
    """The places, from 0, of the two items around the quantile, and its share of the way between them."""
    method = arguments.word("method", method, METHODS)
    if method == "halves" and p not in _QUARTERS:
        arguments.refuse("p", '0, 1/4, 1/2, 3/4 or 1 with `method="halves"`', p)
    place = (count + 1) * p - 1 if method == "exclusive" else (count - 1) * p
    if method == "halves" and p.denominator == 4:
        inward = Fraction(count // 2 - 1, 2)  # to the middle of a half, which leaves out a middle item
        place = inward if p < Fraction(1, 2) else count - 1 - inward
    place = min(max(place, Fraction(0)), Fraction(count - 1))
    return math.floor(place), math.ceil(place), place % 1

"""Where a formula in one unknown is zero, by halving."""

from fractions import Fraction
from itertools import pairwise

from quizgen.core.errors import RULE_OUT, UndefinedError
from quizgen.core.rounding import rounded
from quizgen.language.symbolic.numerics import value_at
from quizgen.language.symbolic.terms import Term

FIGURES = 15  # of the range's width, to which a root is found
_DIGITS = 30
_SAMPLES = 64
_HALVINGS = 60


def only_root(term: Term, low: Fraction, high: Fraction) -> Fraction:
    """Within 10⁻¹⁹ of the range's width. Two roots between neighbouring samples are missed."""
    samples = [low + (high - low) * step / _SAMPLES for step in range(_SAMPLES + 1)]
    heights = {x: y for x in samples if (y := _height(term, x)) is not None}
    crossings = ((a, b) for a, b in pairwise(heights) if heights[a] * heights[b] < 0)
    found = [x for x, y in heights.items() if y == 0]
    found += [x for ends in crossings if (x := _halved(term, *ends)) is not None]
    if len(found) != 1:
        near_each = ", ".join(f"{float(rounded(x, 4)):g}" for x in sorted(found)[:5])
        cause = (
            f"There are several roots, near {near_each}."
            if found
            else "The formula does not cross zero there."
        )
        raise UndefinedError(cause, f"Choose other ends. {RULE_OUT}")
    return found[0]


def _halved(term: Term, low: Fraction, high: Fraction) -> Fraction | None:
    """None where the sign changes at a pole or a jump."""
    at_low, at_high = (_height(term, end) or 0.0 for end in (low, high))
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        if (height := _height(term, middle)) is None:
            return None
        low, high = (middle, high) if (height < 0) == (at_low < 0) else (low, middle)
    return middle if abs(height or 0) < max(abs(at_low), abs(at_high)) / 10**4 else None


def _height(term: Term, x: Fraction) -> float | None:
    value = value_at(term, dict.fromkeys(term.names, x), _DIGITS)
    return None if value is None else float(value)

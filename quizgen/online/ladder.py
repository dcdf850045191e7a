"""Bands of numbers that together take what our marker takes.

No single tolerance does: half a unit either side of 0.625 would take 0.62. So each rounding is a band of its
own, and only the finest has a width.
"""

import math
from fractions import Fraction

from quizgen.answers.forms import NumberForm
from quizgen.core.rounding import ends_within, places_for_figures, rounded
from quizgen.online.posed import Band
from quizgen.online.systems import System

_FIGURES = 13  # both systems hold floats
_SPARE_PLACES = 2  # beyond those asked for, that are still told apart
_FEWEST_FINEST = 4


def ladder(form: NumberForm, system: System) -> tuple[Band, ...] | None:
    """The bands, with the answer as it is asked for first, or None if the system cannot hold them."""
    held = min(places_for_figures(abs(form.exact) + form.margin, _FIGURES), system.finest_places)
    if (held < 0 and not system.reads_powers) or (form.places or 0) > system.most_places:
        return None
    if form.places is not None:
        bands = _roundings(form.exact, form.places, held)
    elif ends_within(form.exact, system.most_places) and rounded(form.exact, held) == form.exact:
        bands = [Band(form.exact)] if held >= 0 else None
    else:
        bands = [] if form.margin else None
    if bands is None or not form.margin:
        return tuple(bands) if bands else None
    is_wide_enough = form.margin >= Fraction(10) ** max(_SPARE_PLACES - held, -system.most_places)
    return (*bands, _tolerated(form, held)) if is_wide_enough else None


def _roundings(exact: Fraction, places: int, held: int) -> list[Band] | None:
    finest = min(max(_FEWEST_FINEST, places + _SPARE_PLACES), held)
    last = rounded(exact, finest)
    if finest < places + (0 if last == exact else _SPARE_PLACES):
        return None
    coarser = dict.fromkeys(rounded(exact, each) for each in range(places, finest))
    margin = Fraction(0) if last == exact else Fraction(10) ** -finest / 2
    return [*(Band(value) for value in coarser if value != last), Band(last, margin)]


def _tolerated(form: NumberForm, held: int) -> Band:
    """The author's tolerance, with its ends moved outwards to decimals that the system holds."""
    step = Fraction(10) ** (1 - held)
    low = math.floor((form.exact - form.margin) / step) * step
    high = math.ceil((form.exact + form.margin) / step) * step
    return Band((low + high) / 2, (high - low) / 2)

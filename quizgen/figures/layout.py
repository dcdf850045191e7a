"""Round numbers for axes, and rows of labels that keep out of each other's way."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from quizgen.core.arguments import Rational
from quizgen.core.values import DecimalFraction
from quizgen.figures.canvas import Canvas, Pen
from quizgen.figures.labels import label, widest


def tidy_step(span: Rational, most: int, *, whole: bool) -> Rational:
    """The least of 1, 2 or 5 times a power of ten that cuts `span` into at most `most` steps."""
    exponent = math.floor(math.log10(span / most))
    if whole and exponent < 0:
        return 1
    power: Rational = 10**exponent if exponent >= 0 else Fraction(1, 10**-exponent)
    return next(step for step in (power, 2 * power, 5 * power, 10 * power, 20 * power) if step * most >= span)


def multiples(step: Rational, low: Rational, high: Rational) -> list[Rational]:
    """The multiples of a tidy step from `low` to `high`, which print as decimals."""
    values = [count * step for count in range(-(-low // step), high // step + 1)]
    return [value if isinstance(value, int) else DecimalFraction(value) for value in values]


def rounded_out(
    low: Rational, high: Rational, step: Rational, given: list[Rational]
) -> tuple[Rational, Rational]:
    """The ends of an axis moved out to multiples of the step, except one that is as the author gave it."""
    return (
        low if low in given[:1] else low // step * step,
        high if high in given[1:] else -(-high // step) * step,
    )


def ticks_across(low: Rational, high: Rational, length: float, most: int, *, whole: bool) -> list[Rational]:
    """Tidy ticks for a horizontal axis, as many as leave room for their numbers."""
    while True:
        step = tidy_step(high - low, most, whole=whole)
        ticks = multiples(step, low, high)
        room = length * float(step / (high - low))
        if most == 1 or widest(label("ticks", tick) for tick in ticks) + 5 <= room:
            return ticks
        most = max(1, most * 2 // 3)


def spread(wanted: Sequence[float], sizes: Sequence[float], gap: float = 5) -> list[float]:
    """Centres as near as can be to the rising `wanted`, such that things of these sizes do not touch."""
    starts = accumulate((size + gap for size in sizes), initial=0.0)  # were they all packed tight
    offsets = [start + size / 2 for start, size in zip(starts, sizes, strict=False)]
    clumps: list[tuple[float, int]] = []  # how far each run of touching things is shifted, and its length
    for centre, offset in zip(wanted, offsets, strict=True):
        shift, count = centre - offset, 1
        while clumps and clumps[-1][0] > shift:
            earlier, more = clumps.pop()
            shift, count = (shift * count + earlier * more) / (count + more), count + more
        clumps.append((shift, count))
    shifts = [shift for shift, count in clumps for _ in range(count)]
    return [offset + shift for offset, shift in zip(offsets, shifts, strict=True)]


def callouts(canvas: Canvas, notes: Sequence[tuple[float, Sequence[str]]], y: float, side: int) -> float:
    """Set lines of text by their x, below (`side` 1) or above (−1) `y`, and return the height taken.

    If any must move aside to fit, they all stand off and a line leads to each.
    """
    notes = sorted((note for note in notes if any(note[1])), key=lambda note: note[0])
    if not notes:
        return 0
    wanted = [x for x, _ in notes]
    placed = spread(wanted, [widest(lines) for _, lines in notes], 4)
    lead = 10 if any(abs(x - aim) > 3 for x, aim in zip(placed, wanted, strict=True)) else 0
    for x, (aim, lines) in zip(placed, notes, strict=True):
        if lead:
            canvas.line((aim, y), (x, y + side * lead), pen=Pen.FAINT)
        first = y + lead + 9 if side > 0 else y - lead - 9 - 15 * (len(lines) - 1)
        canvas.lines_of_text(x, first, lines)
    return lead + 3 + 15 * max(len(lines) for _, lines in notes)


def per_row(count: int, pitch: float, room: float) -> int:
    """How many of `count` things to put in each row, so that the rows fit and are about equally long."""
    rows = math.ceil(count / max(1, room // pitch))
    return math.ceil(count / rows)

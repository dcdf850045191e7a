"""The graph of a formula, as lines that stop at its poles, at its jumps and at the frame."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from quizgen.core.arguments import LARGEST, Rational, items, refuse
from quizgen.core.errors import ArgumentError
from quizgen.core.values import DecimalFraction, Symbolic, is_number
from quizgen.figures.canvas import Point
from quizgen.figures.labels import entries, label, quantity

Height = Callable[[float], float | None]

_STEPS = 200
_HALVINGS = 30
_DESCRIBED = 10  # steps in the alt text


class Curve(NamedTuple):
    name: str
    height: Height
    samples: list[tuple[float, float | None]]


def read_curves(value: object, x_range: list[Rational], most: int) -> list[Curve]:
    """The curves of one formula, a list of them, or a dict of them under names."""
    if isinstance(value, dict):
        named = entries("curves", value, most)
    else:
        listed = items("curves", value, most=most) if isinstance(value, list | tuple) else [value]
        named = [("", each) for each in listed]
    if not named:
        return []
    if not x_range or x_range[0] == x_range[1]:
        raise ArgumentError("A curve has no range to be drawn over.", "Add one, as in `x_range=[-3, 3]`.")
    low, high = x_range
    xs = [float(low + (high - low) * Fraction(step, _STEPS)) for step in range(_STEPS + 1)]
    curves = []
    for name, formula in named:
        height = _height(formula)
        curves.append(Curve(label("curves", name), height, [(x, height(x)) for x in xs]))
        if all(y is None for _, y in curves[-1].samples):
            raise ArgumentError(f"`{formula!r}` has no real value over `x_range`.", "Choose another range.")
    return curves


def _height(formula: object) -> Height:
    if is_number(formula):  # as a formula is in some variants
        level = float(quantity("curves", formula))
        return lambda x: level
    if not isinstance(formula, Symbolic):
        refuse("curves", "a formula, or a list or dict of formulas", formula)
    exact = formula.algebra.graph(formula)
    return lambda x: y if (y := exact(x)) is not None and abs(y) < LARGEST else None


def heights_to_show(curve: Curve) -> list[Rational]:
    """The lowest and the highest point. Beside a pole, which would flatten the rest, some are left out."""
    heights = sorted(y for _, y in curve.samples if y is not None)
    left_out = len(heights) // 16 if _has_pole(curve) else 0
    return [_rounded(heights[left_out]), _rounded(heights[-1 - left_out])]


def _has_pole(curve: Curve) -> bool:
    """Whether its greatest size keeps growing as one looks closer."""
    (start, _), (end, _) = curve.samples[0], curve.samples[-1]
    size, x = max((abs(y), x) for x, y in curve.samples if y is not None)
    greatest, reach = size, (end - start) / _STEPS
    for _ in range(_HALVINGS):
        reach /= 2
        nearby = (each for each in (x - reach, x, x + reach) if start <= each <= end)
        greatest, x = max((abs(curve.height(each) or 0), each) for each in nearby)
    return greatest > 1_000 * size


def described_points(curve: Curve) -> list[tuple[Rational, Rational]]:
    """Points for the alt text, which cannot give the formula: a question may ask for it."""
    defined = [(x, y) for x, y in curve.samples if y is not None]
    evenly = [(x, y) for x, y in curve.samples[:: _STEPS // _DESCRIBED] if y is not None]
    size = max(abs(y) for _, y in evenly or defined)
    return [(_rounded(x), _rounded(y * (abs(y) > size / 10**12))) for x, y in evenly or defined[:1]]


def _rounded(value: float) -> Rational:
    number = DecimalFraction(f"{value:.4g}")
    return number.numerator if number.denominator == 1 else number


def lines_within(curve: Curve, low: float, high: float) -> list[list[Point]]:
    """The unbroken lines of the curve that lie between these heights."""
    lines: list[list[Point]] = []
    for start, end in _segments(curve, (high - low) / 50):
        if inside := _clipped(start, end, low, high):
            if lines and lines[-1][-1] == inside[0]:
                lines[-1].append(inside[1])
            else:
                lines.append(list(inside))
    return lines


def _segments(curve: Curve, least_jump: float) -> Iterator[tuple[Point, Point]]:
    """A segment for each step. A steep one is halved again and again, to find where the curve breaks."""
    for (x0, y0), (x1, y1) in pairwise(curve.samples):
        from_left, from_right = [(x0, y0)], [(x1, y1)]
        for _ in range(_HALVINGS):
            if _gap(y0, y1) <= least_jump:
                from_left, from_right = from_left + from_right[::-1], []
                break
            x = (x0 + x1) / 2
            y = curve.height(x)
            if _gap(y0, y) < _gap(y, y1):
                x0, y0 = x, y
                from_left.append((x, y))
            else:
                x1, y1 = x, y
                from_right.append((x, y))
        for run in (from_left, from_right[::-1]):
            yield from pairwise((x, y) for x, y in run if y is not None)


def _gap(one: float | None, other: float | None) -> float:
    if one is None or other is None:
        return 0 if one is other else float("inf")
    return abs(one - other)


def _clipped(start: Point, end: Point, low: float, high: float) -> tuple[Point, Point] | None:
    (x0, y0), (x1, y1) = start, end
    if max(y0, y1) < low or min(y0, y1) > high:
        return None

    def within(point: Point) -> Point:
        y = min(max(point[1], low), high)
        return point if y == point[1] else (x0 + (x1 - x0) * (y - y0) / (y1 - y0), y)

    return within(start), within(end)

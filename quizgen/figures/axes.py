"""The frame of a plot: its scales, and the ink that labels must keep clear of."""

import math
from fractions import Fraction
from itertools import pairwise

from quizgen.core.arguments import Rational
from quizgen.core.errors import ArgumentError
from quizgen.core.limits import spend
from quizgen.figures.canvas import LINE_HEIGHT, Box, Canvas, Pen, Point, text_box, towards
from quizgen.figures.labels import label, text_width, widest
from quizgen.figures.layout import callouts, multiples, rounded_out, spread, ticks_across, tidy_step

Datum = tuple[Rational, Rational]

_WIDTH = 280
_HEIGHT = 150
_SQUARE_HEIGHT = 220  # the most for a plot with square cells
_SQUARE_SIDE = 110  # the least, either way
_MOST_GRID_LINES = 50
_CLEARANCE = 10  # pixels between an axis and the nearest scattered point
_DIRECTIONS = ((0, -1), (1, -1), (-1, -1), (1, 1), (-1, 1), (0, 1), (1, 0), (-1, 0))


class Scale:
    """From values to pixels, with `low` at 0."""

    def __init__(self, low: Rational, high: Rational, length: float) -> None:
        self.low, self.high = low, high
        self._factor = length / float(high - low)

    def length_of(self, span: Rational) -> float:
        return float(span) * self._factor

    def pixel(self, value: Rational | float) -> float:
        return float(value - self.low) * self._factor


class Axes:
    """Draws the axes on a new canvas, clear of the `scattered` points.

    `slot` is the room for one bar, in units of x, or 0. The y axis ends at `y_range`, unless `ys` pass it.
    With `is_square`, a unit is as long up as across, if that gives a plot of a sensible shape.
    """

    def __init__(
        self,
        xs: list[Rational],
        ys: list[Rational],
        slot: Rational,
        titles: tuple[str, str],
        scattered: list[Datum],
        y_range: list[Rational],
        is_square: bool,
    ) -> None:
        self.canvas = Canvas()
        self._titles = titles
        self._segments: list[tuple[Point, Point]] = []
        self._boxes: list[Box] = []
        margin = slot * Fraction(3, 5)
        left, right = (min(xs) - margin, max(xs) + margin) if slot else extent(xs)
        bottom, top, step = _upright_axis(ys, y_range)
        self._width, self._height = (
            _square_size(right - left, top - bottom) if is_square else (_WIDTH, _HEIGHT)
        )
        width, height = self._width, self._height
        self.x = Scale(_clear_start(left, right, width, [x for x, _ in scattered]), right, width)
        self.y = Scale(_clear_start(bottom, top, height, [y for _, y in scattered]), top, -height)
        whole = _all_whole(xs) and (bool(slot) or right - left > 1)
        across = ticks_across(left, right, width, 14 if whole else 7, whole=whole)
        if is_square and len(across) > 1 and _have_room(across[1] - across[0], top - bottom, height):
            step = across[1] - across[0]  # axes of one scale are numbered alike
        self._draw_frame(across, multiples(step, bottom, top), has_zero=bottom < 0 <= top)

    def _draw_frame(self, across: list[Rational], up: list[Rational], *, has_zero: bool) -> None:
        canvas = self.canvas
        self._stroke([(0, -self._height), (0, 0), (self._width, 0)], Pen.PLAIN)
        if has_zero:
            self._stroke([(0, round(self.y.pixel(0))), (self._width, round(self.y.pixel(0)))], Pen.FAINT)
        for tick in across:
            x = round(self.x.pixel(tick))
            canvas.path(f"M{x} 0v4", (x, 0, x, 4))
            canvas.text(x, 14, label("x", tick))
        for tick in up:
            y = round(self.y.pixel(tick))
            canvas.path(f"M0 {y}h-4", (-4, y, 0, y))
            canvas.text(-7, y - 1, label("y", tick), anchor="end")
        canvas.text(self._width / 2, 31, self._titles[0])

    def _pixel(self, datum: Datum) -> Point:
        return self.x.pixel(datum[0]), self.y.pixel(datum[1])

    def _stroke(self, points: list[Point], pen: Pen, places: int = 0) -> None:
        self.canvas.line(*points, pen=pen, places=places)
        self._segments += pairwise(points)

    def occupy(self, datum: Datum, reach: int = 4) -> Point:
        """The pixel of a point, which labels will then avoid."""
        x, y = self._pixel(datum)
        self._boxes.append((x - reach, y - reach, x + reach, y + reach))
        return x, y

    def draw_line(self, data: list[Datum], pen: Pen) -> None:
        if len(data) == 1:
            self.canvas.dot(*self.occupy(data[0]))
        else:
            self._stroke(_thinned([self._pixel(datum) for datum in data]), pen, 1)

    def draw_curve(self, lines: list[list[Point]], pen: Pen) -> None:
        for line in lines:
            self._stroke(_thinned([(self.x.pixel(x), self.y.pixel(y)) for x, y in line]), pen, 1)

    def draw_grid(self, across: Rational, up: Rational) -> None:
        """Faint lines at the multiples of these steps. Labels may lie over them."""
        steps = ((self.x, across), (self.y, up))
        if any(scale.high - scale.low > _MOST_GRID_LINES * step for scale, step in steps):
            raise ArgumentError(f"The grid has over {_MOST_GRID_LINES} lines one way.", "Use larger steps.")
        for x in map(self.x.pixel, multiples(across, self.x.low, self.x.high)):
            self.canvas.line((x, 0), (x, -self._height), pen=Pen.GRID, places=1)
        for y in map(self.y.pixel, multiples(up, self.y.low, self.y.high)):
            self.canvas.line((0, y), (self._width, y), pen=Pen.GRID, places=1)

    def draw_y_axis(self) -> None:
        """The line x = 0, if it lies inside the frame."""
        if self.x.low < 0 < self.x.high:
            self._stroke([(round(self.x.pixel(0)), 0), (round(self.x.pixel(0)), -self._height)], Pen.FAINT)

    def draw_area(self, data: list[Datum]) -> None:
        outline = [self._pixel(datum) for datum in [(data[0][0], 0), *data, (data[-1][0], 0)]]
        self.canvas.line(*_thinned(outline), pen=Pen.WASH, closed=True, places=1)

    def draw_box(self, box: Box, pen: Pen) -> None:
        self.canvas.rectangle(box, pen)
        self._boxes.append(box)

    def draw_guides(self, uprights: list[tuple[Rational, str]], levels: list[tuple[Rational, str]]) -> None:
        """Draw the guides with their labels outside the frame, and the name of the y axis above those."""
        for value, _ in uprights:
            self._stroke([(self.x.pixel(value), 0), (self.x.pixel(value), -self._height - 6)], Pen.GUIDE)
        for value, _ in levels:
            self._stroke([(0, self.y.pixel(value)), (self._width, self.y.pixel(value))], Pen.GUIDE)
        notes = [(self.x.pixel(value), [text]) for value, text in uprights if text]
        height = callouts(self.canvas, notes, -self._height - 8, -1)
        title, left = self._titles[1], self.canvas.bounds()[0]
        reach = left + text_width(title) + 8
        clear = len(notes) == 1 and notes[0][0] - widest(notes[0][1]) / 2 > reach
        self.canvas.text(left, -self._height - 17 - (0 if clear else height), title, anchor="start")
        named = [(self.y.pixel(value), text) for value, text in reversed(levels) if text]
        heights = spread([y for y, _ in named], [15] * len(named), 0)
        for y, (_, text) in zip(heights, named, strict=True):
            self.canvas.text(self._width + 7, y, text, anchor="start")

    def draw_marks(self, marks: list[tuple[Datum, str]]) -> None:
        places = [self.occupy(datum, 5) for datum, _ in marks]
        for place, (_, text) in zip(places, marks, strict=True):
            self.canvas.circle(*place, 5, Pen.THICK)
            if text:
                self._draw_label(place, text)

    def _draw_label(self, place: Point, text: str) -> None:
        """Put the text in the nearest clear space; if the frame has none, above everything."""
        half = text_width(text) / 2
        options = (
            (distance, (place[0] + across * (distance + half), place[1] + down * (distance + 8)))
            for distance in (7, 12, 22, 36, 54)
            for across, down in _DIRECTIONS
        )
        distance, centre = next(
            (option for option in options if self._is_clear(text_box(*option[1], text))),
            (math.inf, (place[0], self.canvas.bounds()[1] - 10)),
        )
        left, top, right, bottom = box = text_box(*centre, text)
        if distance > 12:
            nearest = (min(max(place[0], left), right), min(max(place[1], top), bottom))
            self._stroke([towards(place, nearest, 5), nearest], Pen.FAINT)
        self.canvas.text(*centre, text)
        self._boxes.append(box)

    def _is_clear(self, box: Box) -> bool:
        left, top, right, bottom = box = (box[0] - 1, box[1] - 1, box[2] + 1, box[3] + 1)
        if left < 0 or right > self._width + 6 or top < -self._height - 8 or bottom > 0:
            return False
        spend(len(self._boxes) + len(self._segments))
        overlaps = any(a < right and left < c and b < bottom and top < d for a, b, c, d in self._boxes)
        return not overlaps and not any(_crosses(start, end, box) for start, end in self._segments)


def extent(values: list[Rational]) -> tuple[Rational, Rational]:
    """The least and the greatest, moved apart if an axis could not tell them apart."""
    low, high = min(values), max(values)
    return (low, high) if high - low > Fraction(1, 10**12) else (math.ceil(low) - 1, math.floor(high) + 1)


def _upright_axis(ys: list[Rational], y_range: list[Rational]) -> tuple[Rational, Rational, Rational]:
    """Its ends and the step between its numbers. An end that the author did not give is a round number."""
    low, high = extent(ys)
    step = tidy_step(high - low, 6, whole=_all_whole(ys) and high - low > 1)
    return *rounded_out(low, high, step, y_range), step


def _square_size(across: Rational, up: Rational) -> tuple[int, int]:
    """The width and height that give both spans one scale, or the usual ones if that would be a strip."""
    unit = min(_WIDTH / across, _SQUARE_HEIGHT / up)
    size = round(unit * across), round(unit * up)
    return size if min(size) >= _SQUARE_SIDE else (_WIDTH, _HEIGHT)


def _have_room(step: Rational, span: Rational, height: int) -> bool:
    """Whether numbers this far apart fit up an axis, and are at least two."""
    return LINE_HEIGHT <= height * step / span <= height / 2


def _clear_start(low: Rational, high: Rational, length: int, values: list[Rational]) -> Rational:
    """Where a scale starts: at `low`, or as far below it as keeps the values clear of the other axis."""
    share = Fraction(_CLEARANCE, length - _CLEARANCE)
    return min([low, *(value - (high - value) * share for value in values)])


def _all_whole(values: list[Rational]) -> bool:
    return all(value.denominator == 1 for value in values)


def _thinned(points: list[Point]) -> list[Point]:
    """The line without the points that make no difference to the eye (Douglas and Peucker's method)."""
    kept, pending = {0, len(points) - 1}, [(0, len(points) - 1)]
    while pending:
        first, last = pending.pop()
        spend(last - first)
        start, end = points[first], points[last]
        errors = ((_distance(points[at], start, end), at) for at in range(first + 1, last))
        error, at = max(errors, default=(0, 0))
        if error > 0.15:
            kept.add(at)
            pending += [(first, at), (at, last)]
    return [points[at] for at in sorted(kept)]


def _distance(point: Point, start: Point, end: Point) -> float:
    """From a point to a segment."""
    x, y, across, down = point[0] - start[0], point[1] - start[1], end[0] - start[0], end[1] - start[1]
    share = min(1, max(0, (x * across + y * down) / (across * across + down * down or 1)))
    return math.hypot(x - share * across, y - share * down)


def _crosses(start: Point, end: Point, box: Box) -> bool:
    (x0, y0), (x1, y1), (left, top, right, bottom) = start, end, box
    if max(x0, x1) < left or min(x0, x1) > right or max(y0, y1) < top or min(y0, y1) > bottom:
        return False
    sides = {(x1 - x0) * (y - y0) > (y1 - y0) * (x - x0) for x in (left, right) for y in (top, bottom)}
    return len(sides) == 2

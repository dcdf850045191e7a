"""Box plots, side by side over one axis."""

from bisect import bisect_left, bisect_right
from fractions import Fraction
from typing import NamedTuple

from quizgen.core.arguments import Rational, flag, items
from quizgen.core.limits import spend
from quizgen.core.nodes import Figure
from quizgen.core.quantiles import quantile_place
from quizgen.core.registry import figure
from quizgen.core.values import DecimalFraction
from quizgen.figures.axes import Scale, extent
from quizgen.figures.canvas import LINE_HEIGHT, WIDTH, Canvas, Pen
from quizgen.figures.labels import axis_range, entries, label, named, noted, quantity, widest, wrapped
from quizgen.figures.layout import multiples, rounded_out, tidy_step
from quizgen.wording import figures as words

_HALF = 10  # of a box's height
_PITCH = 36
_NAME_WIDTH = 80
_TICK_GAP = 4.5  # the fewest pixels between small ticks


class _Box(NamedTuple):
    name: str
    marks: list[Rational]  # a whisker's end, the three quartiles, and the other whisker's end
    outliers: list[Rational]

    @property
    def sentence(self) -> str:
        low, first, median, third, high = (label("data", mark) for mark in self.marks)
        outliers = ", ".join(label("data", each) for each in self.outliers)
        text = words.BOX(low=low, first=first, median=median, third=third, high=high)
        return named(
            self.name, noted(text, words.OUTLIERS(len(self.outliers), values=outliers) if outliers else "")
        )


@figure
def boxplot(
    data: object,
    *,
    outliers: object = True,
    method: object = "inclusive",
    x_label: object = "",
    x_range: object = None,
    caption: object = "",
    alt: object = "",
) -> Figure:
    """Box plots over an axis named `x_label`. `data` is a list of numbers, or a dict of up to 8 such lists
    under their names. A box has the quartiles that `quantile` gives with this `method`. A number more than
    1.5 box lengths from it is ringed, and the whiskers reach the rest; with `outliers=false` they reach all.
    `x_range` is [low, high], where the axis ends unless data lie beyond.
    Example: `boxplot({"A": [3, 5, 6, 8, 9], "B": [4, 7, 8, 9, 18]}, x_label="marks")`.
    """
    given = entries("data", data, 8, 1) if isinstance(data, dict) else [("", data)]
    boxes = [_box(label("data", name), each, flag("outliers", outliers), method) for name, each in given]
    names = [wrapped(box.name, _NAME_WIDTH) for box in boxes]
    length = max(200, WIDTH - 36 - round(widest(line for lines in names for line in lines)))
    pitch = max(_PITCH, LINE_HEIGHT * max(map(len, names)) + 6)
    title, canvas = label("x_label", x_label), Canvas()
    values = [x for box in boxes for x in (*box.marks, *box.outliers)]
    scale = _draw_axis(canvas, values, axis_range("x_range", x_range), length, pitch * len(boxes))
    canvas.text(length / 2, 31, title)
    for at, (box, lines) in enumerate(zip(boxes, names, strict=True)):
        y = round(pitch * (at + 0.5 - len(boxes)))
        _draw_box(canvas, scale, box, y)
        for row, line in enumerate(lines):
            canvas.text(-10, y + LINE_HEIGHT * (row - (len(lines) - 1) / 2), line, anchor="end")
    return canvas.finish(
        [noted(words.BOX_PLOTS(len(boxes)), title), *(b.sentence for b in boxes)], caption, alt
    )


def _box(name: str, value: object, has_outliers: bool, method: object) -> _Box:
    listed = items("data", value, 1, 10_000)
    spend(50 * len(listed))
    numbers = sorted(
        (quantity("data", each) for each in listed), key=lambda x: (float(x), x)
    )  # floats are quick
    first, median, third = (_quartile(numbers, quarters, method) for quarters in (1, 2, 3))
    reach = (third - first) * Fraction(3, 2)
    start = bisect_left(numbers, first - reach) if has_outliers else 0
    stop = bisect_right(numbers, third + reach) if has_outliers else len(numbers)
    marks = [min(first, numbers[start]), first, median, third, max(third, numbers[stop - 1])]
    return _Box(name, marks, numbers[:start] + numbers[stop:])


def _quartile(numbers: list[Rational], quarters: int, method: object) -> Rational:
    below, above, share = quantile_place(len(numbers), Fraction(quarters, 4), method)
    return DecimalFraction(numbers[below] + share * (numbers[above] - numbers[below]))


def _draw_axis(
    canvas: Canvas, values: list[Rational], ends: list[Rational], length: int, height: int
) -> Scale:
    """Draw the axis with a faint line up from each number, and small ticks between, to read values by."""
    low, high = extent([*values, *ends])
    is_whole = high - low > 1 and all(value.denominator == 1 for value in (*values, low, high))
    step = _numbered_step(low, high, length, is_whole)
    scale = Scale(*rounded_out(low, high, step, ends), length)
    canvas.line((0, 0), (length, 0))
    for tick in multiples(_small_step(step, scale, is_whole), scale.low, scale.high):
        canvas.line((scale.pixel(tick), 0), (scale.pixel(tick), 3), places=1)
    for tick in multiples(step, scale.low, scale.high):
        x = round(scale.pixel(tick), 1)
        canvas.line((x, 0), (x, -height), pen=Pen.GRID, places=1)
        canvas.line((x, 0), (x, 6), places=1)
        canvas.text(x, 15, label("data", tick))
    return scale


def _numbered_step(low: Rational, high: Rational, length: int, is_whole: bool) -> Rational:
    """The least tidy step that leaves room for the numbers, once the axis is rounded out to it."""
    for most in range(10, 0, -1):
        step = tidy_step(high - low, most, whole=is_whole)
        ticks = multiples(step, *rounded_out(low, high, step, []))
        if (widest(label("data", tick) for tick in ticks) + 5) * (len(ticks) - 1) <= length:
            break
    return step


def _small_step(step: Rational, scale: Scale, is_whole: bool) -> Rational:
    """The least tidy step that divides the numbered one, and whose ticks can be told apart."""
    parts = (Fraction(step, count) for count in (10, 5, 4, 2))
    tidy = (part for part in parts if part == tidy_step(part, 1, whole=is_whole))
    return next((part for part in tidy if scale.length_of(part) >= _TICK_GAP), step)


def _draw_box(canvas: Canvas, scale: Scale, box: _Box, y: int) -> None:
    low, first, median, third, high = (round(scale.pixel(mark)) for mark in box.marks)
    canvas.rectangle((first, y - _HALF, third, y + _HALF), Pen.SHADED)
    canvas.line((median, y - _HALF), (median, y + _HALF), pen=Pen.HEAVY)
    for end, side in ((low, first), (high, third)):
        canvas.line((side, y), (end, y))
        canvas.line((end, y - _HALF // 2), (end, y + _HALF // 2))
    for x in sorted({round(scale.pixel(outlier)) for outlier in box.outliers}):
        canvas.circle(x, y, 3)

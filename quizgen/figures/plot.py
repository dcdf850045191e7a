"""Lines, points and bars against two axes."""

from itertools import pairwise

from quizgen.core.arguments import Rational, items
from quizgen.core.errors import ArgumentError
from quizgen.core.limits import spend
from quizgen.core.nodes import Figure
from quizgen.core.registry import figure
from quizgen.core.values import is_number, near, quote
from quizgen.figures.axes import Axes, Datum
from quizgen.figures.canvas import Canvas, Pen
from quizgen.figures.curves import Curve, described_points, heights_to_show, lines_within, read_curves
from quizgen.figures.labels import axis_range, entries, label, marked_values, noted, quantity, text_width
from quizgen.wording import figures as words

Series = list[tuple[str, list[Datum]]]

_LINE_PENS = (Pen.THICK, Pen.DASHED, Pen.DOTTED, Pen.DASH_DOTTED, Pen.LONG_DASHED, Pen.PLAIN)
_BAR_PENS = (Pen.SHADED, Pen.PLAIN, Pen.DARK)
_MARKERS = ("m-3-3h6v6h-6z", "m0-4l4 7h-8z", "m-3-3l6 6m0-6l-6 6")  # after the first series, which has dots
_LISTED = 40  # points of a series in the alt text


@figure
def plot(
    *,
    lines: object = (),
    curves: object = (),
    points: object = (),
    bars: object = (),
    area: object = (),
    marks: object = (),
    x_guides: object = (),
    y_guides: object = (),
    x_label: object = "",
    y_label: object = "",
    x_range: object = None,
    y_range: object = None,
    grid: object = None,
    caption: object = "",
    alt: object = "",
) -> Figure:
    """A chart. `lines`, `points` and `bars` are each a list of up to 400 [x, y] pairs, or a dict of such
    lists under names for the legend (up to 6 lines, 4 sets of points, 3 of bars). `curves` is a
    formula in one unknown, or a list or dict of them, drawn over `x_range` and cut off at `y_range`. `area`
    lists pairs to shade down to y = 0. `marks` lists points to ring, each [x, y] or [x, y, label].
    `x_guides` and `y_guides` are dashed lines at those values: a list of numbers, or a dict from numbers to
    labels. `x_label` and `y_label` name the axes; `x_range` and `y_range` are [low, high], where the axes
    end unless data lie beyond. `grid` is a step, or [x step, y step], for lines to read values from; equal
    steps give square cells where they fit.
    Example: `plot(lines=[[1, 3.5], [2, 4.25], [3, 14/3]], marks=[[3, 14/3, "best"]], y_guides={6: "most"},
    x_label="rolls")`.
    """
    joined, dots, columns = _series("lines", lines, 6), _series("points", points, 4), _series("bars", bars, 3)
    across, up = axis_range("x_range", x_range), axis_range("y_range", y_range)
    graphs = read_curves(curves, across, len(_LINE_PENS) - len(joined))
    region = _data("area", area)
    rings = [_mark(f"marks[{at}]", mark) for at, mark in enumerate(items("marks", marks, most=12))]
    uprights, levels = marked_values("x_guides", x_guides, 6), marked_values("y_guides", y_guides, 6)
    titles = label("x_label", x_label), label("y_label", y_label)
    data = [datum for _, each in joined + dots + columns for datum in each] + region + [at for at, _ in rings]
    if not (data or graphs):
        mend = "Give `lines`, `curves`, `points`, `bars`, `area` or `marks`."
        raise ArgumentError("The plot has nothing to draw.", mend)
    slots = sorted({x for _, each in columns for x, _ in each})
    slot = min((right - left for left, right in pairwise(slots)), default=1) if slots else 0
    xs = [x for x, _ in data] + [x for x, _ in uprights] + across
    ys = [y for _, y in data] + [y for y, _ in levels] + up
    ys += [] if up else [y for graph in graphs for y in heights_to_show(graph)]
    if slots or region:
        ys.append(0)  # bars and areas stand on y = 0
    scattered = (
        [datum for _, each in dots for datum in each] if joined or graphs or columns or region else data
    )
    steps = _grid_steps(grid)
    axes = Axes(xs, ys, slot, titles, scattered, up, is_square=len(set(steps)) == 1)
    if steps:
        axes.draw_grid(*steps)
    if region:
        axes.draw_area(region)
    _draw_bars(axes, columns, slot)
    _draw_lines(axes, joined, graphs)
    for kind, (_, each) in enumerate(dots):
        for datum in each:
            _draw_marker(axes.canvas, *axes.occupy(datum), kind)
    axes.draw_guides(uprights, levels)
    axes.draw_marks(rings)
    sampled = [(graph.name, described_points(graph)) for graph in graphs]
    _draw_legend(axes, joined + sampled, dots, columns)

    sentences = [words.PLOT(x=titles[0] or "x", y=titles[1] or "y")]
    kinds = [(words.LINE, joined), (words.CURVE, sampled), (words.POINTS, dots), (words.BARS, columns)]
    for kind_name, series in (*kinds, (words.AREA, [("", region)])):
        sentences += [f"{noted(kind_name(), name)}: {_listed(each)}" for name, each in series if each]
    sentences += [noted(words.MARKED(places=_pair(at)), text) for at, text in rings]
    for axis, guides in (("x", uprights), ("y", levels)):
        sentences += [noted(words.GUIDE(axis=axis, value=_short(at)), text) for at, text in guides]
    return axes.canvas.finish(sentences, caption, alt, gist=sentences[:1])


def _series(name: str, value: object, most: int) -> Series:
    given = entries(name, value, most) if isinstance(value, dict) else [("", value)]
    series = [(label(name, key), _data(name, each)) for key, each in given]
    return [(key, each) for key, each in series if each]


def _data(name: str, value: object) -> list[Datum]:
    pairs = [items(f"{name}[{at}]", pair, 2, 2) for at, pair in enumerate(items(name, value, most=400))]
    spend(30 * len(pairs))
    return [(quantity(name, x), quantity(name, y)) for x, y in pairs]


def _mark(name: str, value: object) -> tuple[Datum, str]:
    x, y, *text = items(name, value, 2, 3)
    return (quantity(name, x), quantity(name, y)), label(name, text[0]) if text else ""


def _grid_steps(value: object) -> list[Rational]:
    """The step across and the step up, or nothing if there is no grid."""
    if value is None or value is False:
        return []
    steps = value if isinstance(value, list | tuple) else [value, value]
    if len(steps) != 2 or not all(is_number(step) and near(step) > 0 for step in steps):
        cause = f"`grid` must be the step between its lines, above 0, not {quote(value, 60)}."
        raise ArgumentError(cause, "Write `grid=1`, or `grid=[1, 5]` for steps of 1 across and 5 up.")
    return [quantity("grid", step) for step in steps]


def _draw_lines(axes: Axes, joined: Series, graphs: list[Curve]) -> None:
    if graphs:
        axes.draw_y_axis()
    for (_, each), pen in zip(joined, _LINE_PENS, strict=False):
        axes.draw_line(each, pen)
    for graph, pen in zip(graphs, _LINE_PENS[len(joined) :], strict=False):
        axes.draw_curve(lines_within(graph, float(axes.y.low), float(axes.y.high)), pen)


def _draw_bars(axes: Axes, columns: Series, slot: Rational) -> None:
    """Bars that share an x stand side by side."""
    sharing: dict[Rational, list[tuple[Rational, Pen]]] = {}
    for (_, each), pen in zip(columns, _BAR_PENS, strict=False):
        for x, y in each:
            sharing.setdefault(x, []).append((y, pen))
    width = min(44, 0.72 * axes.x.length_of(slot))
    for x, group in sharing.items():
        for at, (y, pen) in enumerate(group):
            left = axes.x.pixel(x) + width * (at / len(group) - 0.5)
            top, bottom = sorted((axes.y.pixel(y), axes.y.pixel(0)))
            axes.draw_box((left, top, left + width / len(group), bottom), pen)


def _draw_marker(canvas: Canvas, x: float, y: float, kind: int) -> None:
    if kind:
        canvas.stamp(x, y, _MARKERS[kind - 1], (4, 4))
    else:
        canvas.dot(x, y)


def _draw_legend(axes: Axes, curves: Series, dots: Series, columns: Series) -> None:
    canvas = axes.canvas
    left, _, end, bottom = canvas.bounds()
    start = left + 8
    x, y = start, bottom + 13
    for series in (curves, dots, columns):
        for kind, (name, _) in enumerate(series):
            if not name:
                continue
            key = 26 if series is curves else 10
            width = key + 5 + text_width(name)
            if x > start and x + width > end:
                x, y = start, y + 17
            if series is curves:
                canvas.line((x, y), (x + key, y), pen=_LINE_PENS[kind])
            elif series is dots:
                _draw_marker(canvas, x + 5, y, kind)
            else:
                canvas.rectangle((x, y - 5, x + key, y + 5), _BAR_PENS[kind])
            canvas.text(x + key + 5, y, name, anchor="start")
            x += width + 12


def _short(value: Rational) -> str:
    """Exact, unless that is too long to take in."""
    return label("plot", value) if value.denominator <= 10_000 else f"≈{float(value):.4g}".replace("-", "−")


def _pair(datum: Datum) -> str:
    return f"({_short(datum[0])}, {_short(datum[1])})"


def _listed(data: list[Datum]) -> str:
    """Every point of a short series; of a long one a sample, with its ends, its highest and its lowest."""
    if len(data) <= _LISTED:
        return ", ".join(map(_pair, data))
    heights = [y for _, y in data]
    kept = {at * (len(data) - 1) // 10 for at in range(11)}
    kept |= {heights.index(min(heights)), heights.index(max(heights))}
    return words.SOME_POINTS(len(data), points=", ".join(_pair(data[at]) for at in sorted(kept)))

"""Timelines and number lines."""

from collections.abc import Callable
from typing import NamedTuple

from quizgen.core.arguments import Rational, items, refuse
from quizgen.core.nodes import Figure
from quizgen.core.registry import figure
from quizgen.figures.canvas import WIDTH, Canvas, Pen
from quizgen.figures.labels import entries, label, marked_values, noted, quantity, text_width, widest, wrapped
from quizgen.figures.layout import callouts, ticks_across
from quizgen.wording import figures as words

Scale = Callable[[Rational], int]

_BAR = 18


class _Span(NamedTuple):
    start: Rational
    end: Rational
    text: str

    def __str__(self) -> str:
        return noted(words.SPAN(start=label("start", self.start), end=label("end", self.end)), self.text)


@figure
def timeline(
    low: object,
    high: object,
    *,
    marks: object = (),
    lanes: object = None,
    arrows: object = (),
    ticks: object = None,
    x_label: object = "",
    caption: object = "",
    alt: object = "",
) -> Figure:
    """A timeline or number line from `low` to `high`, named `x_label`. `marks` puts dots on it: a list of
    numbers, or a dict from numbers to labels. `lanes` is a dict from the name of each lane above the line
    to its bars, each [from, to] or [from, to, label]. `arrows` lists hops along the line in the same form.
    Marks and the ends of bars and hops are numbered; `ticks` lists what else to number, in place of round
    numbers.
    Example: `timeline(0, 60, lanes={"Rope": [[0, 30, "both ends"]]}, marks={45: "stop"},
    x_label="minutes")`.
    """
    low, high = quantity("low", low), quantity("high", high)
    if high <= low:
        refuse("high", "a number above `low`", high)
    dots = dict(marked_values("marks", marks, 60, low, high))
    given = entries("lanes", {} if lanes is None else lanes, 12)
    rows = [(label("lanes", name), _spans("lanes", bars, low, high, rising=True)) for name, bars in given]
    hops = _spans("arrows", arrows, low, high, rising=False)
    title = label("x_label", x_label)
    length = max(200, WIDTH - 26 - round(widest((name for name, _ in rows))))

    def scale(value: Rational) -> int:
        return round(float(length * (value - low) / (high - low)))

    spans = [*hops, *(span for _, bars in rows for span in bars)]
    numbered = {end: "" for span in spans for end in span[:2]} | dots
    if ticks is None:
        whole = all(value.denominator == 1 for value in (low, high, *numbered))
        most_ticks = 16 if whole and high - low <= 16 else 6
        optional = [low, high, *ticks_across(low, high, length, most_ticks, whole=whole)]
    else:
        optional = []
        asked = [quantity("ticks", tick, low, high) for tick in items("ticks", ticks, most=60)]
        numbered = dict.fromkeys(asked, "") | numbered

    canvas = Canvas()
    depth = _draw_axis(canvas, scale, length, numbered, optional)
    canvas.text(length / 2, depth + 9, title)
    if ticks is None and whole and not rows and 16 < high - low <= 40:  # few enough units to count along
        for unit in range(int(low), int(high)):
            canvas.stamp(scale(unit), 0, "v3", (0, 3))
    for value in dots:
        canvas.dot(scale(value), 0)
    y = -10 - _draw_hops(canvas, scale, hops)
    for name, bars in reversed(rows):
        y = _draw_lane(canvas, scale, name, bars, y)

    sentences = [noted(words.TIMELINE(low=label("low", low), high=label("high", high)), title)]
    for name, bars in rows:
        sentences.append(f"{name or words.BARS()}: {'; '.join(map(str, bars)) or words.EMPTY_LANE()}")
    if hops:
        sentences.append(words.HOPS(hops="; ".join(map(str, hops))))
    if dots:
        marked = [noted(label("marks", at), text) for at, text in dots.items()]
        sentences.append(words.MARKED(places="; ".join(marked)))
    return canvas.finish(sentences, caption, alt)


def _spans(name: str, value: object, low: Rational, high: Rational, *, rising: bool) -> list[_Span]:
    spans = []
    for span in items(name, value, most=40):
        start, end, *text = items(name, span, 2, 3)
        start = quantity(name, start, low, high)
        end = quantity(name, end, start if rising else low, high)
        if start == end and not rising:
            refuse(name, "a hop between different numbers", span)
        spans.append(_Span(start, end, label(name, text[0]) if text else ""))
    return spans


def _draw_axis(
    canvas: Canvas, scale: Scale, length: int, numbered: dict[Rational, str], optional: list[Rational]
) -> float:
    """Draw the line with its numbers, those of `optional` only where there is room, and return its depth."""
    canvas.line((-6, 0), (length + 6, 0))
    in_order = sorted(numbered.items())
    notes = [(scale(value), [label("marks", value), *wrapped(text, 70)]) for value, text in in_order]
    ticks = {x for x, _ in notes}
    taken = [(x, widest(lines)) for x, lines in notes]
    for value in optional:
        x, text = scale(value), label("ticks", value)
        width = text_width(text)
        if all(abs(x - other) >= (width + room) / 2 + 4 for other, room in taken):
            ticks.add(x)
            notes.append((x, [text]))
            taken.append((x, width))
    for x in sorted(ticks):
        canvas.path(f"M{x}-3v7", (x, -3, x, 4))
    return 5 + callouts(canvas, notes, 5, 1)


def _draw_hops(canvas: Canvas, scale: Scale, hops: list[_Span]) -> int:
    """Draw arches, each over all the shorter ones that it overlaps, and return the height taken."""
    drawn: list[tuple[float, float, int]] = []  # left, right and top, with the label
    for hop in sorted(hops, key=lambda hop: abs(float(hop.end - hop.start))):
        start, end = scale(hop.start), scale(hop.end)
        middle, half = (start + end) / 2, max(abs(end - start), text_width(hop.text) + 2) / 2
        under = [top for left, right, top in drawn if left < middle + half and middle - half < right]
        height = max(under, default=10) + 8
        bend = min(12, abs(end - start) // 2) * (1 if end > start else -1)
        data = f"M{start}-5V{12 - height}q0-12 {bend}-12H{end - bend}q{bend} 0 {bend} 12V-5"
        canvas.path(data, (min(start, end), -height, max(start, end), 0))
        canvas.arrowhead((end - bend / 6, -height - 6) if height < 20 else (end, -height), (end, -5))
        canvas.text(middle, -height - 9, hop.text)
        drawn.append((middle - half, middle + half, height + 14 if hop.text else height))
    return max((top for _, _, top in drawn), default=0)


def _draw_lane(canvas: Canvas, scale: Scale, name: str, bars: list[_Span], bottom: int) -> int:
    """Draw a lane upwards from `bottom`, and return the bottom of the next. Bars that overlap are stacked."""
    levels: list[list[_Span]] = [[]]
    for span in sorted(bars):
        level = next((level for level in levels if not level or level[-1].end <= span.start), None)
        if level is None:
            levels.append(level := [])
        level.append(span)
    for level in reversed(levels):
        top, outside = bottom - _BAR, []
        for span in level:
            left, right = scale(span.start), scale(span.end)
            canvas.rectangle((left, top, right, bottom), Pen.PALE if span.text else Pen.SHADED)
            if text_width(span.text) + 2 <= right - left:
                canvas.text((left + right) / 2, top + _BAR / 2, span.text)
            else:
                outside.append(((left + right) / 2, [span.text]))
        bottom = top - 6 - round(callouts(canvas, outside, top, -1))
    canvas.text(-8, top + _BAR / 2, name, anchor="end")
    return bottom

"""The SVG builder that every kind draws on. The picture grows to hold whatever is drawn.

Ink is always `currentColor`, and nothing is painted in the page's colour, so no shape can hide another:
a kind must keep its lines clear of its text.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from quizgen.core.limits import spend
from quizgen.core.nodes import Figure, Table
from quizgen.figures.labels import NORMAL, SMALL, label, text_width, wrapped

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom

WIDTH = 330  # what fits a telephone, and half a page
LINE_HEIGHT = 15  # of small text
_MARGIN = 2
_FONTS = "Libertinus Serif,Times,serif"  # the first is built into Typst
# Anki reads [sound:…] and {{…}} even inside an SVG.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "[": "&#91;", "{": "&#123;"})


class Pen(Enum):
    """How a path is painted. Later pens paint over earlier ones."""

    WASH = ' stroke="none" fill-opacity=".2"'
    GRID = ' stroke-opacity=".18"'
    FAINT = ' stroke-opacity=".45"'
    GUIDE = ' stroke-opacity=".7" stroke-dasharray="3"'
    PALE = ' fill-opacity=".07"'
    SHADED = ' fill-opacity=".25"'
    DARK = ' fill-opacity=".6"'
    PLAIN = ""
    THICK = ' stroke-width="2"'
    DASHED = ' stroke-width="2" stroke-dasharray="7 4"'
    DOTTED = ' stroke-width="2" stroke-dasharray="2 3"'
    DASH_DOTTED = ' stroke-width="2" stroke-dasharray="9 3 2 3"'
    LONG_DASHED = ' stroke-width="2" stroke-dasharray="16 4"'
    HEAVY = ' stroke-width="2.6"'
    SOLID = ' fill-opacity="1"'
    DOT = ' stroke-width="7" stroke-linecap="round"'
    COUNTER = ' stroke-width="13" stroke-linecap="round" stroke-opacity=".8"'


class Canvas:
    """Shapes of one pen share a path, and positions are rounded to pixels, to keep decks small."""

    def __init__(self) -> None:
        self._paths: dict[Pen, list[str]] = defaultdict(list)
        self._texts: dict[tuple[int, str], list[tuple[int, int, str]]] = defaultdict(list)
        self._boxes: list[Box] = []

    def path(self, data: str, box: Box, pen: Pen = Pen.PLAIN) -> None:
        """Path data that stays within `box`."""
        self._paths[pen].append(data)
        self._boxes.append(box)

    def stamp(self, x: float, y: float, data: str, reach: Point, pen: Pen = Pen.PLAIN) -> None:
        """Relative path data that starts at (x, y) and goes no further than `reach` across and down."""
        x, y = round(x), round(y)
        self.path(f"M{x} {y}{data}", (x - reach[0], y - reach[1], x + reach[0], y + reach[1]), pen)

    def line(self, *points: Point, pen: Pen = Pen.PLAIN, closed: bool = False, places: int = 0) -> None:
        rounded = [(round(x, places), round(y, places)) for x, y in points]
        data = [f"M{rounded[0][0]:g} {rounded[0][1]:g}"]
        for (x0, y0), (x1, y1) in pairwise(rounded):
            across, down = round(x1 - x0, 1), round(y1 - y0, 1)
            step = f"h{across:g}" if not down else f"v{down:g}" if not across else f"l{across:g} {down:g}"
            data.append(step)
        xs, ys = zip(*rounded, strict=True)
        self.path("".join(data) + ("z" if closed else ""), (min(xs), min(ys), max(xs), max(ys)), pen)

    def rectangle(self, box: Box, pen: Pen = Pen.PLAIN, radius: int = 0) -> None:
        left, top, right, bottom = map(round, box)
        r, across, down = radius, right - left - 2 * radius, bottom - top - 2 * radius
        if r:
            data = (
                f"M{left + r} {top}h{across}q{r} 0 {r} {r}v{down}q0 {r}-{r} {r}"
                f"h{-across}q-{r} 0-{r}-{r}v{-down}q0-{r} {r}-{r}z"
            )
        else:
            data = f"M{left} {top}h{across}v{down}h{-across}z"
        self.path(data, (left, top, right, bottom), pen)

    def circle(self, x: float, y: float, radius: int, pen: Pen = Pen.PLAIN, stretch: int = 0) -> None:
        """A circle, or with `stretch` a pill that is so much wider on each side."""
        x, y, r = round(x), round(y), radius
        there, back = (f"h{2 * stretch}", "z") if stretch else ("", "")
        data = f"M{x - stretch} {y - r}a{r} {r} 0 0 0 0 {2 * r}{there}a{r} {r} 0 0 0 0-{2 * r}{back}"
        self.path(data, (x - r - stretch, y - r, x + r + stretch, y + r), pen)

    def dot(self, x: float, y: float) -> None:
        self.stamp(x, y, "h.1", (4, 4), Pen.DOT)

    def cross(self, x: float, y: float, across: int, down: int) -> None:
        data = f"m-{across}-{down}l{2 * across} {2 * down}m0-{2 * down}l-{2 * across} {2 * down}"
        self.stamp(x, y, data, (across, down), Pen.FAINT)

    def arrowhead(self, source: Point, tip: Point) -> None:
        """The head of an arrow that reaches `tip` from the direction of `source`."""
        x, y = tip = (round(tip[0]), round(tip[1]))
        angle = math.atan2(source[1] - y, source[0] - x)
        barbs = [(x + 7 * math.cos(angle + turn), y + 7 * math.sin(angle + turn)) for turn in (-0.36, 0.36)]
        self.line(tip, *barbs, pen=Pen.SOLID, closed=True, places=1)

    def text(self, x: float, y: float, text: str, size: int = SMALL, anchor: str = "middle") -> None:
        """One line, with `y` half-way up it."""
        if text:
            self._texts[size, anchor].append((round(x), round(y + size / 3), text))
            self._boxes.append(text_box(x, y, text, size, anchor))

    def lines_of_text(self, x: float, y: float, lines: Sequence[str]) -> None:
        """Small centred lines, the first at `y`."""
        for at, line in enumerate(lines):
            self.text(x, y + at * LINE_HEIGHT, line)

    def leave_room_above(self, room: float) -> None:
        left, top, right, _ = self.bounds()
        self._boxes.append((left, top - room, right, top))

    def bounds(self) -> Box:
        lefts, tops, rights, bottoms = zip(*self._boxes or [(0, 0, 0, 0)], strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    def finish(
        self,
        sentences: Sequence[str],
        caption: object,
        alt: object,
        gist: Sequence[str] = (),
        table: Table | None = None,
    ) -> Figure:
        """Add the caption and write the SVG. The sentences are the alt text, unless the card gave its own."""
        caption, alt = label("caption", caption, 300), label("alt", alt, 5_000)
        if caption:
            left, _, right, bottom = self.bounds()
            self.lines_of_text((left + right) / 2, bottom + 12, wrapped(caption, max(right - left, 140)))
        spend(20 * len(self._boxes))
        left, top, right, bottom = self.bounds()
        left, top = math.floor(left) - _MARGIN, math.floor(top) - _MARGIN
        width, height = math.ceil(right) + _MARGIN + 1 - left, math.ceil(bottom) + _MARGIN + 1 - top
        pens = [pen for pen in Pen if pen in self._paths]
        paths = "".join(f'<path{pen.value} d="{"".join(self._paths[pen])}"/>' for pen in pens)
        svg = (  # The half pixel puts thin lines on the screen's pixels.
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="{left - 0.5} {top - 0.5} {width} {height}" fill="currentColor" '
            f'font-family="{_FONTS}" font-size="{NORMAL}" text-anchor="middle">'
            f'<g stroke="currentColor" stroke-linejoin="round" fill-opacity="0">{paths}</g>'
            f"{''.join(_text_group(*style, texts) for style, texts in self._texts.items())}</svg>"
        )
        if alt or not gist:
            return Figure(svg, alt or _description(caption, sentences), width, height)
        return Figure(
            svg, _description(caption, sentences), width, height, _description(caption, gist), table
        )


def _description(caption: str, sentences: Sequence[str]) -> str:
    text = ". ".join(sentences) + "."
    return f"{caption}{'' if caption[-1] in '.?!:' else '.'} {text}" if caption else text


def text_box(x: float, y: float, text: str, size: int = SMALL, anchor: str = "middle") -> Box:
    width = text_width(text, size)
    left = x - width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
    return left, y - size * 0.55, left + width, y + size * 0.55


def towards(start: Point, end: Point, distance: float) -> Point:
    """The point at `distance` from `start` on the way to `end`."""
    share = distance / math.dist(start, end)
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _text_group(size: int, anchor: str, texts: list[tuple[int, int, str]]) -> str:
    # Lone digits on one baseline share an element: with an x of its own, each is anchored alone.
    digits: dict[int, list[tuple[int, str]]] = defaultdict(list)
    elements = []
    for x, y, text in texts:
        if len(text) == 1 and "0" <= text <= "9":
            digits[y].append((x, text))
        else:
            elements.append(f'<text x="{x}" y="{y}">{text.translate(_ESCAPES)}</text>')
    for y, row in digits.items():
        xs = " ".join(str(x) for x, _ in row)
        elements.append(f'<text x="{xs}" y="{y}">{"".join(digit for _, digit in row)}</text>')
    style = "" if size == NORMAL else f' font-size="{size}"'
    style += "" if anchor == "middle" else f' text-anchor="{anchor}"'
    return f"<g{style}>{''.join(elements)}</g>" if style else "".join(elements)

"""Matrices, boards, lattices and tables of codes."""

import math
from dataclasses import dataclass
from itertools import accumulate, pairwise

from quizgen.core.arguments import items, refuse
from quizgen.core.nodes import Figure
from quizgen.core.registry import figure
from quizgen.figures.as_table import as_table, table_cell
from quizgen.figures.canvas import WIDTH, Box, Canvas, Pen, Point, towards
from quizgen.figures.labels import NORMAL, SMALL, cell, label, label_list, noted, text_width, widest
from quizgen.wording import figures as words

Cell = tuple[int, int]

_SIDE = 40


@dataclass(frozen=True)
class _Lattice:
    """Where the cells lie."""

    edges: list[int]
    height: int
    size: int  # of the text

    def box(self, first: Cell, last: Cell, inset: int = 0) -> Box:
        (top, bottom), (left, right) = sorted((first[0], last[0])), sorted((first[1], last[1]))
        upper, lower = top * self.height, (bottom + 1) * self.height
        return self.edges[left] + inset, upper + inset, self.edges[right + 1] - inset, lower - inset

    def centre(self, place: Cell) -> Point:
        left, top, right, bottom = self.box(place, place)
        return (left + right) / 2, (top + bottom) / 2


@figure
def grid(
    rows: object,
    *,
    row_heads: object = None,
    column_heads: object = None,
    corner: object = "",
    highlight: object = (),
    crossed: object = (),
    outlines: object = (),
    arrows: object = (),
    caption: object = "",
    alt: object = "",
) -> Figure:
    """A grid of up to 40 by 40 cells. `rows` lists the rows from the top: "" is an empty cell, and `none`
    or a short row leaves cells out. `row_heads` and `column_heads` give a label to each, and `corner`
    stands above the row heads. A cell is named [row, column], from 0. `highlight` and `crossed` list the
    cells to shade and to cross out. `outlines` lists pairs of cells, the opposite corners of heavy frames;
    `arrows` lists pairs of cells to join.
    Example: `grid([[3, -1], [0, 2]], row_heads=["Up", "Down"], highlight=[[0, 0]], outlines=[[[1, 0], [1,
    1]]])`.
    """
    texts, height, width = _read_cells(rows)
    sides = [""] * height if row_heads is None else label_list("row_heads", row_heads, height, height)
    tops = [""] * width if column_heads is None else label_list("column_heads", column_heads, width, width)
    title = label("corner", corner)
    shaded, struck = _cells("highlight", highlight, height, width), _cells("crossed", crossed, height, width)
    frames, moves = _pairs("outlines", outlines, height, width), _pairs("arrows", arrows, height, width)
    if any(start == end for start, end in moves):
        refuse("arrows", "a list of pairs of different cells", arrows)
    lattice = _fit(texts, tops, WIDTH - widest([*sides, title]) - 6, roomy=bool(moves))

    canvas = Canvas()
    _draw_cells(canvas, lattice, texts, shaded, struck)
    for row, head in enumerate(sides):
        canvas.text(-6, lattice.centre((row, 0))[1], head, anchor="end")
    for column, head in enumerate(tops):
        canvas.text(lattice.centre((0, column))[0], -10, head)
    canvas.text(-6, -10, title, anchor="end")
    for first, last in frames:
        canvas.rectangle(lattice.box(first, last, 2), Pen.THICK, 3)
    for start, end in moves:
        tail, tip = _arrow_end(lattice, texts, start, end), _arrow_end(lattice, texts, end, start)
        canvas.line(tail, tip)
        canvas.arrowhead(lattice.centre(start), tip)

    def name(place: Cell) -> str:
        row, column = place
        return words.CELL(row=sides[row] or row + 1, column=tops[column] or column + 1)

    opening = noted(words.GRID(rows=words.ROW_COUNT(height), columns=words.COLUMN_COUNT(width)), title)
    marks = []
    for first, last in frames:
        frame = words.FRAME_AROUND_ONE if first == last else words.FRAME_AROUND_MANY
        marks.append(frame(first=name(first), last=name(last)))
    marks += [words.ARROW(start=name(start), end=name(end)) for start, end in moves]
    sentences = [opening, *_describe_rows(texts, sides, tops, shaded, struck), *marks]
    places = [[(row, column) for column in range(width)] for row in range(height)]
    cells = [
        [table_cell(texts.get(at), shaded=at in shaded, crossed=at in struck) for at in row] for row in places
    ]
    gist = [opening, *([words.SHADED_IN_TABLE()] if shaded else []), *marks]
    return canvas.finish(sentences, caption, alt, gist, as_table(cells, sides, tops, title))


def _read_cells(rows: object) -> tuple[dict[Cell, str], int, int]:
    table = [items(f"rows[{at}]", row, 0, _SIDE) for at, row in enumerate(items("rows", rows, 1, _SIDE))]
    texts = {
        (row, column): label(f"rows[{row}][{column}]", value)
        for row, values in enumerate(table)
        for column, value in enumerate(values)
        if value is not None
    }
    if not texts:
        refuse("rows", "a list of rows with at least one cell", rows)
    return texts, len(table), max(map(len, table))


def _cells(name: str, value: object, height: int, width: int) -> set[Cell]:
    listed = items(name, value, most=_SIDE**2)
    return {cell(f"{name}[{at}]", place, height, width) for at, place in enumerate(listed)}


def _pairs(name: str, value: object, height: int, width: int) -> list[tuple[Cell, Cell]]:
    pairs = [items(f"{name}[{at}]", pair, 2, 2) for at, pair in enumerate(items(name, value, most=200))]
    return [
        (cell(f"{name}[{at}][0]", first, height, width), cell(f"{name}[{at}][1]", second, height, width))
        for at, (first, second) in enumerate(pairs)
    ]


def _fit(texts: dict[Cell, str], tops: list[str], room: float, *, roomy: bool) -> _Lattice:
    """The largest cells that fit the room: equal columns if possible, else each as narrow as it can be."""
    longest = [0.0] * len(tops)
    for (_, column), text in texts.items():
        longest[column] = max(longest[column], text_width(text, 1))
    extra = 12 if roomy and any(longest) else 0  # for arrows between the texts
    for size, padding, height in ((NORMAL, 12, 26), (SMALL, 6, 22), (11, 3, 18)):
        widths = [
            2 * math.ceil(max(height + extra, ems * size + padding + extra, text_width(head) + 4) / 2)
            for ems, head in zip(longest, tops, strict=True)
        ]
        if max(widths) * len(widths) <= room or max(widths) - min(widths) <= 4:
            widths = [max(widths)] * len(widths)
        if sum(widths) <= room:
            break
    return _Lattice([0, *accumulate(widths)], height + extra, size)


def _runs(places: set[Cell]) -> list[tuple[int, int, int]]:
    """(line, first, last) for each unbroken run of (line, position) pairs."""
    found: list[tuple[int, int, int]] = []
    for line, position in sorted(places):
        first = found.pop()[1] if (line, position - 1) in places else position
        found.append((line, first, position))
    return found


def _draw_cells(
    canvas: Canvas, lattice: _Lattice, texts: dict[Cell, str], shaded: set[Cell], struck: set[Cell]
) -> None:
    edges, height = lattice.edges, lattice.height
    for row, first, last in _runs({(row + side, column) for row, column in texts for side in (0, 1)}):
        canvas.line((edges[first], row * height), (edges[last + 1], row * height), pen=Pen.FAINT)
    for column, first, last in _runs({(column + side, row) for row, column in texts for side in (0, 1)}):
        canvas.line((edges[column], first * height), (edges[column], (last + 1) * height), pen=Pen.FAINT)
    for row, first, last in _runs(shaded):
        canvas.rectangle(lattice.box((row, first), (row, last)), Pen.WASH)
    halves = [(right - left) // 2 for left, right in pairwise(edges)]
    for place in sorted(struck):
        canvas.cross(*lattice.centre(place), halves[place[1]] - 3, height // 2 - 3)
    for (row, column), text in texts.items():
        canvas.text(edges[column] + halves[column], (row + 0.5) * height, text, lattice.size)


def _arrow_end(lattice: _Lattice, texts: dict[Cell, str], here: Cell, there: Cell) -> Point:
    """Where an arrow meets this cell: just clear of its text."""
    start, end = lattice.centre(here), lattice.centre(there)
    if not (text := texts.get(here)):
        return towards(start, end, 3)
    reach = (text_width(text, lattice.size) / 2 + 3, lattice.size / 2 + 2)
    share = min(reach[axis] / abs(end[axis] - start[axis]) for axis in (0, 1) if end[axis] != start[axis])
    return towards(start, end, share * math.dist(start, end))


def _describe_rows(
    texts: dict[Cell, str], sides: list[str], tops: list[str], shaded: set[Cell], struck: set[Cell]
) -> list[str]:
    blank, no_cell = words.BLANK(), words.NO_CELL()
    sentences = [words.COLUMN_HEADS(heads="; ".join(head or blank for head in tops))] if any(tops) else []
    if len(texts) == len(sides) * len(tops) and not (any(texts.values()) or any(sides) or shaded or struck):
        return [*sentences, words.ALL_BLANK()]
    for row, head in enumerate(sides):
        described = [
            noted(texts.get(place, no_cell) or blank, shaded=place in shaded, crossed=place in struck)
            for place in [(row, column) for column in range(len(tops))]
        ]
        while len(described) > 1 and described[-1] == no_cell:
            described.pop()
        sentences.append(words.ROW(row=head or row + 1, cells="; ".join(described)))
    return sentences

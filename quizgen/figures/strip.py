"""A row of cells or tokens."""

import math

from quizgen.core.arguments import items, word
from quizgen.core.nodes import Figure
from quizgen.core.registry import figure
from quizgen.figures.as_table import as_table, table_cell
from quizgen.figures.canvas import WIDTH, Canvas, Pen
from quizgen.figures.labels import NORMAL, label_list, named, noted, positions, widest
from quizgen.figures.layout import per_row
from quizgen.wording import figures as words

# The room that each shape needs around its text, its least width, and how far it reaches up and down.
_SHAPES = {
    "box": (7, 24, 12, 12),
    "coin": (14, 30, 13, 13),
    "hat": (20, 38, 12, 31),
    "bag": (16, 38, 25, 14),
    "pin": (12, 22, 29, 12),
}


@figure
def strip(
    cells: object,
    *,
    labels: object = None,
    heads: object = None,
    shape: str = "box",
    highlight: object = (),
    crossed: object = (),
    caption: object = "",
    alt: object = "",
) -> Figure:
    """A row of up to 120 things, which wraps when long. `cells` lists what is written in each: "" for
    nothing, `none` for a gap. `shape` is "box", "coin", "hat", "bag" or "pin". `labels` puts one label
    below each, and `heads` is a pair that names the cells and the labels. `highlight` and `crossed` list
    the positions, from 0, to shade and to cross out.
    Example: `strip([0, 1, 0, 2], labels=range(4), heads=["g", "n"], highlight=[0, 2])`.
    """
    gaps = [value is None for value in items("cells", cells, 1, 120)]
    many = len(gaps)
    texts = label_list("cells", cells, many, many)
    below = [""] * many if labels is None else label_list("labels", labels, many, many)
    names = ["", ""] if heads is None else label_list("heads", heads, 2, 2)
    padding, least, up, down = _SHAPES[word("shape", shape, list(_SHAPES))]
    shaded, struck = positions("highlight", highlight, many), positions("crossed", crossed, many)
    half = math.ceil(max(least, widest(texts, NORMAL) + padding) / 2)
    pitch = max(2 * half, 2 * math.ceil(widest(below) / 2) + 4)
    across = per_row(many, pitch, WIDTH - widest(names) - 6)
    row_height = up + down + (27 if any(below + names) else 8)

    canvas = Canvas()
    for at in range(many):
        x, y = at % across * pitch + pitch // 2, at // across * row_height
        if at % across == 0:
            canvas.text(-6, y, names[0], anchor="end")
            canvas.text(-6, y + down + 11, names[1], anchor="end")
        if not gaps[at]:
            pen = Pen.SHADED if at in shaded else Pen.FAINT if at in struck and shape != "box" else Pen.PLAIN
            _draw_shape(canvas, shape, x, y, pitch // 2 if shape == "box" else half, pen)
        if at in struck:
            canvas.cross(x, y, half - 3, 9)
        canvas.text(x, y, texts[at], NORMAL)
        canvas.text(x, y + down + 11, below[at])

    opening, unlabelled = words.STRIPS[shape]
    described = []
    for at in range(many):
        blank = words.GAP if gaps[at] else unlabelled
        content = f"{names[0]} {texts[at]}".strip() if texts[at] else blank()
        place = f"{names[1]} {below[at]}".strip() if below[at] else ""
        described.append(noted(named(place, content), shaded=at in shaded, crossed=at in struck))
    sentences = [opening(), "; ".join(described)]
    if not any(below):
        return canvas.finish(sentences, caption, alt)
    row = [
        table_cell(None if gaps[at] else texts[at], shaded=at in shaded, crossed=at in struck)
        for at in range(many)
    ]
    gist = [opening(), words.SHADED_IN_TABLE()] if shaded else [opening()]
    return canvas.finish(sentences, caption, alt, gist, as_table([row], names[:1], below, names[1]))


def _draw_shape(canvas: Canvas, shape: str, x: int, y: int, half: int, pen: Pen) -> None:
    """Draw the shape around text centred on (x, y), within `half` on either side."""
    if shape == "box":
        canvas.rectangle((x - half, y - 12, x + half, y + 12), pen)
    elif shape == "coin":
        canvas.circle(x, y, 13, pen, max(0, half - 16))
    elif shape == "hat":
        crown, brim = half - 7, half - 2
        data = f"M{x - brim} {y + 12}v-2h5v-22h{2 * crown}v22h5v2z"
        canvas.path(data, (x - brim, y - 12, x + brim, y + 12), pen)
        canvas.path(f"M{x - 10} {y + 12}c-2 24 22 24 20 0", (x - 11, y + 12, x + 11, y + 31))
    elif shape == "bag":
        w = half - 2
        data = (
            f"M{x - 4} {y - 17}l-4-8h16l-4 8z"
            f"q{4 - w} 7 {4 - w} 22q0 9 9 9h{2 * w - 18}q9 0 9-9q0-15 {4 - w}-22"
        )
        canvas.path(data, (x - w, y - 25, x + w, y + 14), pen)
    else:
        w = half - 3
        data = f"M{x - w + 3} {y + 12}c-8-16 {w - 5}-22 {w - 5}-30c-9-14 13-14 4 0c0 8 {w + 3} 14 {w - 5} 30z"
        canvas.path(data, (x - half, y - 29, x + half, y + 12), pen)

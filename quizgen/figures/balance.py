"""A balance with two pans."""

import math

from quizgen.core.arguments import word
from quizgen.core.nodes import Figure
from quizgen.core.registry import figure
from quizgen.figures.canvas import Canvas, Pen
from quizgen.figures.labels import label_list, text_width
from quizgen.wording import figures as words

# How far the left pan sinks, and the words for it.
_DROP = 10
_TILTS = {
    "left": (_DROP, words.LEFT_DOWN),
    "right": (-_DROP, words.RIGHT_DOWN),
    "level": (0, words.PANS_LEVEL),
    "unknown": (0, words.TILT_UNKNOWN),
}
_RADIUS = 10


@figure
def balance(
    left: object,
    right: object,
    *,
    tilt: str = "unknown",
    shape: str = "coin",
    caption: object = "",
    alt: object = "",
) -> Figure:
    """A balance. `left` and `right` list the labels of up to 40 things on each pan, drawn as `shape`,
    "coin" or "weight". `tilt` is the pan that goes down, "left" or "right", or else "level", or "unknown"
    for a question mark.
    Example: `balance([1, 2, 3], [4, 5, 6], tilt="left")`.
    """
    loads = [label_list("left", left, 0, 40), label_list("right", right, 0, 40)]
    drop, outcome = _TILTS[word("tilt", tilt, list(_TILTS))]
    word("shape", shape, ("coin", "weight"))
    widths = [_width(text, shape) for load in loads for text in load]
    most = max(map(len, loads))
    abreast = most if most <= 4 else 3 if most <= 6 else 4 if most <= 12 else 5
    pan = max(56, *widths, min(132, sum(sorted(widths, reverse=True)[:abreast])))
    arm = pan // 2 + 15

    canvas = Canvas()
    canvas.line((-arm, drop), (arm, -drop), pen=Pen.GUIDE if tilt == "unknown" else Pen.HEAVY)
    canvas.line((0, 0), (11, 24), (-11, 24), pen=Pen.SHADED, closed=True)
    canvas.line((-26, 24), (26, 24))
    if tilt == "unknown":
        canvas.text(0, -14, "?", 18)
    for load, x, y in zip(loads, (-arm, arm), (drop, -drop), strict=True):
        half, floor = pan // 2, y - 13
        canvas.line((x, y), (x, floor), pen=Pen.THICK)
        rim = [(x - half - 5, floor - 4), (x - half, floor), (x + half, floor), (x + half + 5, floor - 4)]
        canvas.line(*rim, pen=Pen.THICK)
        _draw_load(canvas, load, shape, x, floor - 1, pan)
    canvas.leave_room_above(_DROP - abs(drop))  # so that balances in a row stand on one line
    pans = words.BALANCE(left=_describe(loads[0], shape), right=_describe(loads[1], shape))
    return canvas.finish([pans, outcome()], caption, alt)


def _width(text: str, shape: str) -> int:
    """The room for one thing, with the gap beside it."""
    half = math.ceil(text_width(text) / 2)
    return 2 * max(_RADIUS + 1, half + 3) if shape == "coin" else 2 * max(13, half + 5)


def _draw_load(canvas: Canvas, load: list[str], shape: str, middle: int, floor: int, pan: int) -> None:
    rows: list[list[tuple[str, int]]] = []
    for text in load:
        width = _width(text, shape)
        if not rows or sum(used for _, used in rows[-1]) + width > pan:
            rows.append([])
        rows[-1].append((text, width))
    for level, row in enumerate(rows):
        left = middle - sum(width for _, width in row) // 2
        y = floor - _RADIUS - 1 - level * (21 if shape == "coin" else 25)
        for text, width in row:
            x, half = left + width // 2, width // 2 - 1
            if shape == "coin":
                canvas.circle(x, y, _RADIUS, Pen.PALE, half - _RADIUS)
            else:
                top = half - 6
                outline = f"m-{half} 10l3-19h{top}v-4h6v4h{top}l3 19z"
                canvas.stamp(x, y, outline, (half, 13), Pen.PALE)
            canvas.text(x, y if shape == "coin" else y + 1, text)
            left += width


def _describe(load: list[str], shape: str) -> str:
    if not any(load):
        return words.UNLABELLED_LOAD[shape](len(load)) if load else words.EMPTY_PAN()
    return words.LABELLED_LOAD[shape](len(load), labels=", ".join(text or words.BLANK() for text in load))

"""Piles of counters, as in Nim."""

import math

from quizgen.core.arguments import flag, items, whole, wholes
from quizgen.core.nodes import Figure
from quizgen.core.registry import figure
from quizgen.figures.canvas import Canvas, Pen
from quizgen.figures.labels import NORMAL, label_list, named, noted, text_width
from quizgen.wording import figures as words

_PITCH = 15
_RISE = 14


@figure
def piles(
    sizes: object,
    *,
    take: object = None,
    labels: object = None,
    stairs: bool = False,
    caption: object = "",
    alt: object = "",
) -> Figure:
    """Up to 12 piles of up to 200 counters, each with its size and its name: "Pile 1", "Pile 2" and so on,
    or one of `labels` each. `take` lists how many counters to cross out in each pile. `stairs=true` sets
    each pile a step above the one before.
    Example: `piles([3, 4, 5], take=[2, 0, 0])`.
    """
    counts = wholes("sizes", sizes, 0, 200, fewest=1, most=12)
    many = len(counts)
    asked = [0] * many if take is None else items("take", take, many, many)
    taken = [whole(f"take[{at}]", asked[at], 0, count) for at, count in enumerate(counts)]
    numbered = [words.PILE_NAME(number=at + 1) for at in range(many)]
    names = numbered if labels is None else label_list("labels", labels, many, many)
    rise = _RISE if flag("stairs", stairs) else 0
    tallest = 7 if max(counts) <= 7 else 5 if max(counts) <= 15 else 10

    canvas, left = Canvas(), 0
    for at, (count, gone, name) in enumerate(zip(counts, taken, names, strict=True)):
        columns = math.ceil(count / tallest)
        width = round(max(columns * _PITCH + 8, text_width(name) + 4, 30))
        middle, floor = left + width // 2, -at * rise
        _draw_counters(canvas, middle - (columns - 1) * _PITCH // 2, floor - 9, count, gone, tallest)
        if rise and at < many - 1:
            canvas.line((left, floor), (left + width + 6, floor), (left + width + 6, floor - rise))
        else:
            canvas.line((left, floor), (left + width, floor))
        canvas.text(middle, floor + 12, str(count), NORMAL)
        canvas.text(middle, floor + 28, name)
        left += width + (6 if rise else 14)

    described = "; ".join(
        noted(named(name, str(count)), words.COUNTERS_TAKEN(gone) if gone else "")
        for count, gone, name in zip(counts, taken, names, strict=True)
    )
    opening = words.PILES_ON_STEPS if rise else words.PILES
    return canvas.finish([opening(many), described], caption, alt)


def _draw_counters(canvas: Canvas, left: int, bottom: int, count: int, gone: int, tallest: int) -> None:
    kept = count - gone
    for column, first in enumerate(range(0, kept, tallest)):
        x, above = left + column * _PITCH, min(tallest, kept - first) - 1
        data = f"M{x} {bottom}h.1" + f"m-.1-{_PITCH}h.1" * above
        canvas.path(data, (x - 7, bottom - above * _PITCH - 7, x + 7, bottom + 7), Pen.COUNTER)
    for at in range(kept, count):
        x, y = left + at // tallest * _PITCH, bottom - at % tallest * _PITCH
        canvas.circle(x, y, 6, Pen.FAINT)
        canvas.cross(x, y, 4, 4)

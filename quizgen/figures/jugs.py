"""Unmarked jugs of water."""

from quizgen.core.arguments import items, refuse
from quizgen.core.nodes import Figure
from quizgen.core.registry import figure
from quizgen.figures.canvas import Canvas, Pen
from quizgen.figures.labels import NORMAL, label, label_list, named, quantity, text_width
from quizgen.wording import figures as words

_TALLEST = 72
_LOWEST = 16


@figure
def jugs(
    capacities: object,
    levels: object = None,
    *,
    labels: object = None,
    caption: object = "",
    alt: object = "",
) -> Figure:
    """Up to 6 jugs, each with its capacity below it, or one of `labels` each in place of that. `levels`
    lists what each jug holds, which is drawn and written above it; without it the jugs are empty. For a
    pouring sequence, put several in a paragraph with a `caption` each.
    Example: `jugs([3, 5], [3, 2], labels=["3 L", "5 L"])`.
    """
    listed = items("capacities", capacities, 1, 6)
    sizes = [quantity(f"capacities[{at}]", size, 0) for at, size in enumerate(listed)]
    if 0 in sizes:
        refuse("capacities", "a list of numbers above 0", capacities)
    many = len(sizes)
    given = [0] * many if levels is None else items("levels", levels, many, many)
    held = [quantity(f"levels[{at}]", given[at], 0, size) for at, size in enumerate(sizes)]
    names = label_list("labels", sizes if labels is None else labels, many, many)

    canvas, left, described = Canvas(), 0.0, []
    for size, level, name in zip(sizes, held, names, strict=True):
        height = max(_LOWEST, round(_TALLEST * size / max(sizes)))
        amount = "" if levels is None else label("levels", level)
        below = words.OF_CAPACITY(capacity=name) if labels is None and levels is not None else name
        room = max(48, text_width(below) + 8, text_width(amount, NORMAL) + 8)
        x = round(left + room / 2)
        _draw_jug(canvas, x, height, float(level / size))
        canvas.text(x, -height - 11, amount, NORMAL)
        canvas.text(x, 12, below)
        left += room + 2
        capacity = label("capacities", size)
        contents = words.FILLED_JUG if level else words.EMPTY_JUG
        described.append(named("" if name == capacity else name, contents(capacity=capacity, amount=amount)))
    description = words.JUGS(many, jugs="; ".join(described))
    return canvas.finish([description.replace(". c", ". C", 1)], caption, alt)  # "2 jugs. Capacity 3, …"


def _draw_jug(canvas: Canvas, x: int, height: int, share: float) -> None:
    if share:
        deepest = height - 2 if share < 1 else height
        depth = min(deepest, max(2, round(height * share)))  # never looks full or empty unless it is
        canvas.rectangle((x - 16, -depth, x + 16, 0), Pen.WASH)
        canvas.line((x - 16, -depth), (x + 16, -depth), pen=Pen.FAINT)
    grip = min(20, height - 7)
    outline = f"M{x - 20} {-height - 3}l4 4V0h32V{-height - 2}m0 5c9 0 9 {grip} 0 {grip}"
    canvas.path(outline, (x - 20, -height - 3, x + 24, 0), Pen.THICK)

"""One bar cut into parts, drawn to scale."""

from itertools import accumulate, pairwise

from quizgen.core.arguments import items, refuse, whole
from quizgen.core.nodes import Figure
from quizgen.core.registry import figure
from quizgen.figures.canvas import Canvas, Pen
from quizgen.figures.labels import NORMAL, label, named, noted, positions, quantity, text_width, wrapped
from quizgen.figures.layout import callouts
from quizgen.wording import figures as words

_LENGTH = 290
_HEIGHT = 28


@figure
def bar(
    parts: object, *, highlight: object = (), braces: object = (), caption: object = "", alt: object = ""
) -> Figure:
    """One bar of up to 12 parts, to scale. Each of `parts` is [size, label], and both are written.
    `highlight` lists the positions, from 0, of parts to shade. Each of `braces` is [first position, last
    position, label], drawn above those parts.
    Example: `bar([[100, "pot"], [50, "bet"], [50, "call"]], highlight=[2], braces=[[0, 1, "to win"]])`.
    """
    pairs = [items(f"parts[{at}]", part, 2, 2) for at, part in enumerate(items("parts", parts, 1, 12))]
    sizes = [quantity(f"parts[{at}][0]", size, 0) for at, (size, _) in enumerate(pairs)]
    amounts = [label("parts", size) for size in sizes]
    names = [label(f"parts[{at}][1]", name) for at, (_, name) in enumerate(pairs)]
    if not (total := sum(sizes)):
        refuse("parts", "a list with a size above 0", parts)
    shaded = positions("highlight", highlight, len(sizes))
    edges = [0, *(round(_LENGTH * reached / total) for reached in accumulate(sizes))]

    canvas, notes = Canvas(), []
    for at, (left, right) in enumerate(pairwise(edges)):
        canvas.rectangle((left, 0, right, _HEIGHT), Pen.SHADED if at in shaded else Pen.PLAIN)
        lines = wrapped(names[at], max(right - left - 4, 60))
        if text_width(amounts[at], NORMAL) + 4 <= right - left:
            canvas.text((left + right) / 2, _HEIGHT / 2, amounts[at], NORMAL)
        else:
            lines.insert(0, amounts[at])
        notes.append(((left + right) / 2, lines))
    callouts(canvas, notes, _HEIGHT + 2, 1)

    described = "; ".join(
        noted(named(name, amount), shaded=at in shaded)
        for at, (name, amount) in enumerate(zip(names, amounts, strict=True))
    )
    return canvas.finish([words.BAR(), described, *_draw_braces(canvas, braces, edges)], caption, alt)


def _draw_braces(canvas: Canvas, braces: object, edges: list[int]) -> list[str]:
    """Draw each on the lowest level that has room for it, and describe it."""
    taken: list[tuple[int, float, float]] = []
    described = []
    for at, brace in enumerate(items("braces", braces, most=6)):
        first, last, text = items(f"braces[{at}]", brace, 3, 3)
        first = whole(f"braces[{at}][0]", first, 0, len(edges) - 2)
        last = whole(f"braces[{at}][1]", last, first, len(edges) - 2)
        text = label(f"braces[{at}][2]", text)
        left, right = edges[first], edges[last + 1]
        middle, half = (left + right) / 2, max(right - left, text_width(text) + 6) / 2
        used = {level for level, low, high in taken if low < middle + half and middle - half < high}
        level = min(set(range(7)) - used)
        taken.append((level, middle - half, middle + half))
        y = -9 - 26 * level
        canvas.line((left + 1, y + 5), (left + 1, y), (right - 1, y), (right - 1, y + 5))
        canvas.text(middle, y - 9, text)
        sentence = words.BRACE_OVER_ONE if first == last else words.BRACE_OVER_MANY
        covered = sentence(first=first + 1, last=last + 1)
        described.append(f"{covered}: {text}" if text else covered)
    return described

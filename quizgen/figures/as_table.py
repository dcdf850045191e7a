"""A figure's cells as a table, for where it cannot be drawn."""

from collections.abc import Sequence

from quizgen.core.nodes import Alignment, Inlines, Strong, Table
from quizgen.figures.labels import noted

_BLANK = "·"


def table_cell(text: str | None, *, shaded: bool, crossed: bool) -> Inlines:
    """The text, in bold if it is shaded. None, for no cell at all, is left empty."""
    if text is None:
        return ()
    shown = noted(text or _BLANK, crossed=crossed)
    return (Strong((shown,)),) if shaded else (shown,)


def as_table(
    rows: Sequence[Sequence[Inlines]], sides: Sequence[str], tops: Sequence[str], corner: str
) -> Table:
    """The rows, with `sides` at their left and `tops` above them, unless those are all blank."""
    align: list[Alignment] = ["center" for _ in tops]
    if corner or any(sides):
        rows = [[(side,), *row] for side, row in zip(sides, rows, strict=True)]
        tops, align = [corner, *tops], ["right", *align]
    header = tuple((top,) for top in tops) if any(tops) else ()
    return Table(header, tuple(map(tuple, rows)), tuple(align))

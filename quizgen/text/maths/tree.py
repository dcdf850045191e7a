"""MathML as a tree, and the layout that math-core puts in its CSS."""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element, ParseError, fromstring

from quizgen.core.errors import QuizgenError, excerpt
from quizgen.text.maths.mathml import to_mathml

_LENGTH = re.compile(r"(-?\d+(?:\.\d+)?)(em|rem|ex|pt|px)")
_EMS_IN = {"em": 1, "rem": 1, "ex": 0.43, "pt": 0.1, "px": 1 / 16}


@lru_cache(maxsize=256)
def math_tree(latex: str, *, display: bool) -> Element:
    """The `<math>` element. It is shared, so leave it as it is."""
    try:
        return fromstring(to_mathml(latex, display=display))
    except ParseError:
        cause = f"Cannot lay out the maths `{excerpt(latex)}`."
        raise QuizgenError(cause, "Write it with more usual commands.", kind="typeset") from None


def can_stretch(element: Element) -> bool:
    """Whether it is a sign whose size is not fixed."""
    return element.tag == "mo" and element.get("stretchy") != "false" and "minsize" not in element.attrib


def is_accent(element: Element) -> bool:
    return "true" in (element.get("accent"), element.get("accentunder"))


def scripts_around(multiscripts: Element) -> tuple[list[Element], list[Element]]:
    """The scripts before the base and those after it: on each side none, or the lower and the upper."""
    tags = [child.tag for child in multiscripts]
    divider = tags.index("mprescripts") if "mprescripts" in tags else len(tags)
    return multiscripts[divider + 1 :][:2], multiscripts[1:divider][:2]


def style_of(element: Element) -> dict[str, str]:
    rules = (rule.partition(":") for rule in element.get("style", "").split(";"))
    return {name.strip(): value.strip() for name, _, value in rules}


def ems(length: str | None) -> float:
    """A CSS length in ems, or 0."""
    match = _LENGTH.fullmatch(length or "")
    return max(-50, min(50, float(match[1]) * _EMS_IN[match[2]])) if match else 0


def rows_of(table: Element) -> list[list[Element]]:
    """The cells, less the empty ones that centre a numbered equation, or that end a row or the table."""
    rows = [[cell for cell in row if len(cell) or "width" not in style_of(cell)] for row in table]
    for row in rows:
        while len(row) > 1 and not len(row[-1]):
            row.pop()
    return rows[:-1] if rows and not any(map(len, rows[-1])) else rows


def is_lines(element: Element) -> bool:
    """Whether it is `aligned`, `gathered` or the like, and no matrix."""
    is_display = element.tag == "mtable" and element.get("displaystyle") == "true"
    return is_display and all(
        _suits_lines(style, column, len(row))
        for row in rows_of(element)
        for column, style in enumerate(map(style_of, row))
    )


def _suits_lines(style: dict[str, str], column: int, columns: int) -> bool:
    """Whether a cell is an equation's number, a whole centred line, or one side of an aligned pair."""
    side = style.get("text-align")
    return "width" in style or (columns == 1 and not side) or side == ("left" if column % 2 else "right")

"""How much room a formula may need, and how to set it narrower.

Measuring in Typst lays a thing out twice. These generous estimates, in ems, tell it what is too small
to need measuring.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest
from xml.etree.ElementTree import Element

from quizgen.text.maths.tokens import LINE_END, tokens
from quizgen.text.maths.tree import ems, math_tree

_LINE_MAY_END_AFTER = frozenset("=<>≤≥≠≈+−")
_STACKED = frozenset(("mfrac", "munder", "mover", "munderover"))
_BRACKETS = {r"\left": 1, "(": 1, r"\right": -1, ")": -1}
_JOINS_NEXT_SIGN = (r"\not", "<", ">", ":", "!")  # as in <= and :=


@dataclass(frozen=True, slots=True)
class Extent:
    width: float
    height: float
    unbroken: float  # the widest stretch within which a line of text cannot end


@lru_cache(maxsize=4096)
def extent(latex: str, *, display: bool) -> Extent:
    width = height = run = unbroken = 0.0
    for element in math_tree(latex, display=display):
        across, down = _size(element)
        width, height, run = width + across, max(height, down), run + across
        unbroken = max(unbroken, run)
        if element.tag == "mo" and element.text in _LINE_MAY_END_AFTER and not element.attrib:
            run = 0
    return Extent(width, height, unbroken)


def _size(element: Element) -> tuple[float, float]:
    """The width and height."""
    if element.tag == "mo":
        return 1.3, 1.2
    if element.tag in ("mi", "mn", "mtext"):
        text = "".join(element.itertext())
        return 0.2 + len(text) * (0.6 if text.isascii() and text == text.lower() else 1), 1.2
    if element.tag == "mtable":
        rows = [list(map(_size, row)) for row in element]
        columns = zip_longest(*rows, fillvalue=(0, 0))
        return (
            sum(1 + max(width for width, _ in column) for column in columns),
            sum(0.6 + max((height for _, height in row), default=1) for row in rows),
        )
    if not len(element):
        return max(0, ems(element.get("width"))), 0
    widths, heights = zip(*map(_size, element), strict=True)
    if element.tag in _STACKED:
        return max(widths) + 0.3, sum(heights)
    return sum(widths), max(heights) + (0 if element.tag in ("mrow", "mtd") else 0.4)


def narrower(latex: str) -> str | None:
    """A formula of one line set on several: cut at its wide gaps, or else before each equals sign."""
    if LINE_END in latex:
        return None
    if len(statements := _split(latex, (r"\qquad", r"\quad"))) > 1:
        return r"\begin{gathered}" + r"\\ ".join(statements) + r"\end{gathered}"
    first, *steps = _split(latex, ("=",))
    if not steps:
        return None
    if len(steps) == 1 or extent(first, display=True).width > 8:
        lines = "".join(rf"\\ {{}}={step}" for step in steps)
        return rf"\begin{{gathered}}{first}{lines}\end{{gathered}}"
    return rf"\begin{{aligned}}{first}" + r"\\".join(f"&={step}" for step in steps) + r"\end{aligned}"


def _split(latex: str, separators: tuple[str, ...]) -> list[str]:
    """The pieces between those separators that lie outside all groups and brackets."""
    pieces, brackets, previous = [""], 0, ""
    for token, depth in tokens(latex):
        brackets += _BRACKETS.get(token, 0)
        if depth + brackets == 0 and token in separators and previous not in _JOINS_NEXT_SIGN:
            pieces.append("")
        else:
            pieces[-1] += token
        previous = token if token.strip() else previous
    return [piece for piece in pieces if piece.strip()] or [""]

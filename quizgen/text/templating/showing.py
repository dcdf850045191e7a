"""Values as document nodes."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from quizgen.core import nodes
from quizgen.core.errors import QuizgenError
from quizgen.core.nodes import Inlines
from quizgen.core.pictures import Picture
from quizgen.core.values import (
    Formatted,
    Interval,
    Irrational,
    Latex,
    Matrix,
    Phrase,
    Symbolic,
    Tabulated,
    Value,
    is_number,
)
from quizgen.language import spelling
from quizgen.text.maths.typst import to_typst
from quizgen.text.templating.direction import in_own_order
from quizgen.text.templating.markdown import ReadImage, merged

MINUS = "−"
_TIMES = ("×", "*", "/", "·", "÷")
_LONG_CELL = 14  # characters; a column with longer words is prose, and is set flush left


def inlines(value: Value) -> Inlines:
    match value:
        case str():
            return (value,)
        case int() | Fraction() | Formatted() if not isinstance(value, bool):
            text = spelling.plain(value)
            is_maths = (is_number(value) and "/" in text) or spelling.scientific(value)
            return (nodes.Math(spelling.latex(value)) if is_maths else text.replace("-", MINUS),)
        case Irrational(has_closed_form=False):
            return inlines(spelling.as_rounded(value))
        case Irrational() | Symbolic():
            return (nodes.Math(spelling.latex(value)),)
        case Latex() | Interval() | Matrix():
            latex = spelling.latex(value)
            to_typst(latex, display=False)
            return (nodes.Math(latex),)
        case nodes.Figure():
            return (value,)
        case Picture(file=nodes.Image() as file):
            return (replace(file, alt=value.alt, width=value.width),)
        case list() | dict():
            return inlines(Phrase(tuple(spelling.pieces_of(value))))
        case Phrase():
            return _phrase(value)
        case Tabulated():
            raise QuizgenError("A table cannot stand inside other text.", "Give it a paragraph of its own.")
    return (spelling.plain(value),)


def with_files(value: Value, read_image: ReadImage) -> Value:
    """The value, with its file in each picture that it holds."""

    def each(items: Iterable[Value]) -> list[Value]:
        return [with_files(item, read_image) for item in items]

    match value:
        case int() | str():
            return value
        case Picture():
            return replace(value, file=read_image(value.name, is_chosen=True))
        case list():
            return each(value)
        case dict():
            return dict(zip(each(value), each(value.values()), strict=True))
        case Phrase():
            return replace(value, pieces=tuple(each(value.pieces)))
        case Tabulated():
            return Tabulated(list(map(each, value.rows)), each(value.header))
    return value


def _phrase(phrase: Phrase) -> Inlines:
    row: list[nodes.Inline] = []
    for piece in phrase.pieces:
        row += in_prose(row[-1] if row else "", piece)
    if not phrase.bold:
        return merged(row)
    bold = [
        nodes.Math(rf"\boldsymbol{{{each.latex}}}") if isinstance(each, nodes.Math) else each for each in row
    ]
    return (nodes.Strong(merged(bold)),)


def in_prose(before: nodes.Inline, value: Value, after: str = "") -> Inlines:
    """As `inlines`, with a negative number or a sum bracketed where it needs it: 5 − (−3), (−3)²."""
    if type(value) is str:
        return (value,)
    if type(value) is int and value >= 0:
        return (spelling.plain(value),)
    shown = inlines(value)
    is_base = after.startswith(("²", "³", "^"))
    follows_sign = isinstance(before, str) and before.rstrip().endswith(("+", "-", MINUS, *_TIMES))
    if isinstance(value, Irrational) and value.is_sum:
        needs_brackets = is_base or follows_sign or after.lstrip().startswith(_TIMES)
    elif isinstance(value, Symbolic | Latex):
        is_loose = value.shape == "sum" or (value.shape == "product" and value.latex.startswith("-"))
        is_divisor = str(before).rstrip().endswith(("/", "÷"))
        needs_brackets = (
            (is_loose and follows_sign)
            or (value.shape == "sum" and after.lstrip().startswith(_TIMES))
            or (value.shape in ("sum", "product") and (is_base or is_divisor))
        )
    elif (is_base or str(before).rstrip().endswith(("/", "÷"))) and spelling.scientific(value):
        needs_brackets = True
    else:
        is_numeric = is_number(value) or isinstance(value, Formatted)
        needs_brackets = (is_base or follows_sign) and is_numeric and spelling.plain(value).startswith("-")
    return ("(", *shown, ")") if needs_brackets else shown


def table(value: Tabulated) -> nodes.Table:
    align: list[nodes.Alignment] = []
    for column in zip(*(value.rows or [value.header]), strict=True):
        is_prose = any(isinstance(c, str | Phrase) and len(spelling.plain(c)) > _LONG_CELL for c in column)
        align.append("left" if is_prose else "center")
    header, *rows = (
        tuple(in_own_order(inlines(cell)) for cell in row) for row in (value.header, *value.rows)
    )
    return nodes.Table(header, tuple(rows), tuple(align))

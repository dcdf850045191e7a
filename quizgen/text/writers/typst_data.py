"""Document nodes as the data that templates/print/nodes.typ lays out.

Text is a string, and every other node is a dictionary with a `kind`. It is all ready for JSON, except
that an `Image` stays as it is, for the printer to put in a file.
"""

import re
from contextlib import suppress
from typing import Any, assert_never

from quizgen.core import nodes
from quizgen.core.errors import QuizgenError, excerpt
from quizgen.text.maths.extent import extent, narrower
from quizgen.text.maths.typst import to_typst
from quizgen.wording import screen
from quizgen.wording.language import Language
from quizgen.wording.values import QUOTED

Data = dict[str, Any]

# In ems. What is no larger fits wherever a layout puts it, so Typst need not measure it.
SURE_WIDTH = 18
SURE_HEIGHT = 24
_GAP = "\u2003 "  # between pictures in a row
_PIXELS_IN_EM = 16
_IMAGE_PIXELS_IN_EM = 14  # 96 to the inch, beside 10.5 pt text
_WORTH_BREAKING = 28  # less than this fits even a flashcard, with a little shrinking
_KEPT_WHOLE = 12  # a formula so short looks wrong across two lines
_TALL = re.compile(r"\\begin\{|\\displaystyle \\left")  # a matrix, or large fractions in brackets
_OPENING_QUOTE = re.compile(r'(?<=[\s(\[—])"')
_TYPED_EXAMPLE = re.compile(r"“[\d,; ]{1,32}”")  # of a response, in which a line end would confuse
_SVG_WITHOUT_NAMESPACE = re.compile(r"<svg(?![^>]*\sxmlns=)")


def language_data(language: Language) -> Data | None:
    """What `in-language` in templates/print/lib/wording.typ takes."""
    if not language:
        return None
    region = next((each for each in language.tag.split("-")[1:] if len(each) == 2), None)
    return {"code": language.code, "region": region, "right-to-left": language.customs.is_right_to_left}


def blocks(document: nodes.Document) -> list[Data]:
    return [_block(node) for node in document]


def inlines(children: nodes.Inlines) -> list[str | Data]:
    return [
        _with_curly_quotes(node, is_first=at == 0) if isinstance(node, str) else _inline(node)
        for at, node in enumerate(children)
    ]


def _with_curly_quotes(text: str, *, is_first: bool) -> str:
    """The text with a printer's double quotes. The font's straight apostrophe is already curled."""
    if '"' not in text:
        return text
    opening, _, closing = QUOTED.pattern().partition("{text}")
    opened = _OPENING_QUOTE.sub(lambda _: opening, text)
    if is_first and opened.startswith('"'):
        opened = opening + opened[1:]
    return _TYPED_EXAMPLE.sub(lambda example: example[0].replace(" ", "\u00a0"), opened.replace('"', closing))


def _block(node: nodes.Block) -> Data:
    match node:
        case nodes.Paragraph():
            kind, children = "paragraph", node.children
            if node.holds_only_pictures:
                pictures = [child for child in children if not isinstance(child, str)]
                spaced = [each for picture in pictures for each in (_GAP, picture)]
                kind, children = "pictures", tuple(spaced[1:])
            return {"kind": kind, "body": inlines(children), "wide": _may_be_wide(children)}
        case nodes.Heading():
            return {"kind": "heading", "body": inlines(node.children), "wide": _may_be_wide(node.children)}
        case nodes.DisplayMath():
            return _display(node.latex)
        case nodes.CodeBlock():
            return {"kind": "code-block", "text": node.text.rstrip("\n").expandtabs(4)}
        case nodes.Quote():
            return {"kind": "quote", "body": blocks(node.blocks)}
        case nodes.ItemList():
            return {"kind": "list", "items": list(map(blocks, node.items)), "start": node.start}
        case nodes.Table():
            header, *rows = (list(map(inlines, row)) for row in (node.header, *node.rows))
            return {"kind": "table", "header": header, "rows": rows, "align": node.align}
        case nodes.Rule():
            return {"kind": "rule"}
    assert_never(node)


def _inline(node: nodes.Inline) -> Data:
    match node:
        case nodes.Math():
            size = extent(node.latex, display=False)
            wide, whole = size.unbroken > SURE_WIDTH, size.unbroken < size.width <= _KEPT_WHOLE
            data = {"kind": "math", **_formula(node.latex, display=False), "wide": wide, "whole": whole}
            return data | {"tall": True} if _TALL.search(node.latex) else data
        case nodes.Emphasis() | nodes.Strong():
            return {"kind": type(node).__name__.lower(), "body": inlines(node.children)}
        case nodes.Link():
            return {"kind": "link", "body": inlines(node.children) or [node.url], "url": node.url}
        case nodes.Code():
            return {"kind": "code", "text": node.text}
        case nodes.Image():
            width = {"width": node.width} if node.width else {}
            return {"kind": "image", "file": node, "alt": node.alt.strip() or screen.A_PICTURE(), **width}
        case nodes.Figure():
            svg = _SVG_WITHOUT_NAMESPACE.sub('<svg xmlns="http://www.w3.org/2000/svg"', node.svg, count=1)
            ems = {"width": node.width / _PIXELS_IN_EM, "height": node.height / _PIXELS_IN_EM}
            return {"kind": "figure", "svg": svg, "alt": node.alt.strip() or screen.A_FIGURE(), **ems}
    return {"kind": "break"}


def _formula(latex: str, *, display: bool) -> Data:
    return {"source": to_typst(latex, display=display), "alt": excerpt(latex, 1000) or screen.EMPTY_FORMULA()}


def _display(latex: str) -> Data:
    size = extent(latex, display=True)
    wide = size.width > SURE_WIDTH or size.height > SURE_HEIGHT
    data = {"kind": "display", **_formula(latex, display=True), "wide": wide, "narrow": None}
    data |= {"width": round(1.1 * size.width), "height": round(1.3 * size.height)}
    with suppress(QuizgenError):  # if the cut falls within what must stay whole, the formula can only shrink
        if size.width > _WORTH_BREAKING and (lines := narrower(latex)):
            data["narrow"] = to_typst(lines, display=True)
    return data


def _may_be_wide(children: nodes.Inlines) -> bool:
    return any(
        isinstance(node, nodes.Image | nodes.Figure)
        or (isinstance(node, nodes.Math) and extent(node.latex, display=False).unbroken > SURE_WIDTH)
        for node in nodes.walk(children)
    )


def line_width(children: nodes.Inlines) -> float:
    """A generous estimate, in ems, of the text set on one line."""
    width = 0.0
    for node in nodes.walk(children):
        match node:
            case str():
                width += len(node) * (0.55 if node.isascii() else 0.8)
            case nodes.Code():
                width += len(node.text) * 0.6
            case nodes.Math():
                width += extent(node.latex, display=False).width
            case nodes.Figure():
                width += node.width / _PIXELS_IN_EM
            case nodes.Image():
                width += node.width / _IMAGE_PIXELS_IN_EM if node.width else 2 * SURE_WIDTH
    return width


def height(document: nodes.Document, width: float = 36) -> float:
    """An estimate, in ems, of the document set `width` ems wide."""
    return sum(_block_height(node, width) + 0.7 for node in document)


def _block_height(node: nodes.Block, width: float) -> float:
    match node:
        case nodes.Paragraph() | nodes.Heading():
            return _text_height(node.children, width)
        case nodes.DisplayMath():
            return extent(node.latex, display=True).height
        case nodes.CodeBlock():
            return 1.2 * (node.text.count("\n") + 1)
        case nodes.Quote():
            return height(node.blocks, width * 0.9)
        case nodes.ItemList():
            return sum(height(item, width * 0.9) for item in node.items)
        case nodes.Table():
            share = width / max(1, len(node.align))
            rows = (node.header, *node.rows)
            return sum(0.4 + max((_text_height(cell, share) for cell in row), default=0) for row in rows)
    return 1


def _text_height(children: nodes.Inlines, width: float) -> float:
    total = 1.35 * (1 + line_width(children) // width)
    for node in nodes.walk(children):
        match node:
            case nodes.Break():
                total += 1.35
            case nodes.Math():
                total += max(0, extent(node.latex, display=False).height - 2.4)
            case nodes.Figure():
                total += node.height / _PIXELS_IN_EM
            case nodes.Image():
                total += 2 * SURE_HEIGHT  # unknown
    return total

"""A field inside a Moodle question's text, such as `{2:NUMERICAL:=4.25:0~%50%8.5:0#That is twice it.}`."""

import re
from fractions import Fraction

from quizgen.core.nodes import Document, Figure, Image, Inline, walk
from quizgen.core.rounding import rounded
from quizgen.export.online.markup import Page, decimal
from quizgen.online.posed import Band, NumberBox, Option, Options, PosedPart, Word
from quizgen.text.writers.plain import TYPED, on_one_line

_OPENS_A_FIELD = re.compile(r"\{(?=[0-9]*:[A-Z]|#)")  # as in {1:MC:…}, or {#1}, which Moodle stores for it
_READ_AS_SYNTAX = re.compile(r"~|\A[=%]|\\\Z")


def without_fields(html: str) -> str:
    """The same HTML, in which Moodle finds no field."""
    return _OPENS_A_FIELD.sub("&#123;", html)


def embedded(part: PosedPart, page: Page) -> str:
    responses = (
        _credit(each.credit)
        + _answer(each, page)
        + (f"#{_escaped(_reason(each.why, page))}" if each.why else "")
        for each in part.field.responses
    )
    return f"{{{part.weight}:{_type(part)}:{'~'.join(responses)}}}"


def percentage(credit: Fraction) -> str:
    return decimal(rounded(credit * 100, 5))


def _type(part: PosedPart) -> str:
    if not isinstance(part.field, Options):
        return "NUMERICAL" if isinstance(part.field, NumberBox) else "SHORTANSWER"
    if part.field.takes_many:
        return "MULTIRESPONSE"
    return "MULTICHOICE" if part.field.is_menu else "MULTICHOICE_V"


def _credit(credit: Fraction) -> str:
    if credit == 1:
        return "="
    return f"%{percentage(credit)}%" if credit else ""


def _answer(response: Band | Word | Option, page: Page) -> str:
    if isinstance(response, Band):
        return f"{decimal(response.value)}:{decimal(response.margin)}"
    return response.text if isinstance(response, Word) else _escaped(page.short(response.says))


def _reason(why: Document, page: Page) -> str:
    """On one line, and with pictures described: a field's own text can have no files."""
    return page.inlines(
        tuple(TYPED.inlines((each,)) if _has_picture(each) else each for each in on_one_line(why))
    )


def _has_picture(inline: Inline) -> bool:
    return any(isinstance(node, Image | Figure) for node in walk((inline,)))


def _escaped(html: str) -> str:
    """Moodle decodes a field's entities once, and then turns `\\}` and `\\#` into their second characters."""
    html = _READ_AS_SYNTAX.sub(lambda found: f"&#{ord(found[0])};", html)
    return html.replace("&", "&amp;").replace("#", r"\#").replace("}", r"\}")

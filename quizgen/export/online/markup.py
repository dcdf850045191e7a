"""HTML for a course system's pages, which have MathJax but not our style sheet, and the XML around it."""

import re
from collections.abc import Callable
from fractions import Fraction
from hashlib import sha256
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from quizgen.core.nodes import Document, Emphasis, Image, Inlines, Paragraph, Strong
from quizgen.core.rounding import ending_places, fixed
from quizgen.export.anki.mathjax import for_mathjax
from quizgen.export.online.figures import as_png
from quizgen.generate.statements import run_on
from quizgen.online.posed import Posed, PosedPart
from quizgen.text.writers.html import HtmlWriter, escape, in_language
from quizgen.wording.language import Language

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_OPENS_MATHS = re.compile(r"\\(?=[(\[])|\$(?=\$)")  # the first character of \( \[ or $$
_CELL = "border: 1px solid #999; padding: 0.25em 0.75em; text-align: "
_STYLED = {
    '<p class="pictures">': '<p style="text-align: center;">',
    '<span class="unbroken">': '<span style="white-space: nowrap;">',
    '<div class="wide">': '<div style="margin: 1em 0; overflow-x: auto; overflow-y: hidden;">',
    '<pre class="wide">': "<pre>",
    "<table>": '<table style="border-collapse: collapse;">',
    "<img ": '<img style="max-width: 100%; height: auto;" ',
    **{f"<{tag}>": f'<{tag} style="{_CELL}left;">' for tag in ("th", "td")},
    **{
        f'<{tag} class="{side}">': f'<{tag} style="{_CELL}{side};">'
        for tag in ("th", "td")
        for side in ("center", "right")
    },
}
_TO_STYLE = re.compile("|".join(map(re.escape, _STYLED)))
_FIELD = re.compile("\0([0-9]+)\0")  # where the field of the part with this index goes; no text holds a NUL


class Page:
    """Writes one variant's HTML, and gathers its picture files and the commands that MathJax lacks."""

    def __init__(self, folder: str, language: Language) -> None:
        self.pictures: dict[str, bytes] = {}
        self._folder, self._language = folder, language
        self._unknown: set[str] = set()
        self._blanks: dict[str, int] = {}  # those that no field has taken yet
        self._writer = HtmlWriter(self._math, self._picture, self._text, as_png)

    @property
    def remarks(self) -> tuple[str, ...]:
        return tuple(f"MathJax may not know `{command}`" for command in sorted(self._unknown))

    def blocks(self, document: Document) -> str:
        return _styled(self._writer.blocks(document))

    def inlines(self, inlines: Inlines) -> str:
        return _styled(self._writer.inlines(inlines))

    def short(self, document: Document) -> str:
        """As `blocks`, but one paragraph stands without its margins."""
        match document:
            case (Paragraph(children),):
                return self.inlines(children)
        return self.blocks(document)

    def passage(self, *documents: Document) -> str:
        """Text that stands by itself on a page, which may be in another language."""
        return in_language("".join(map(self.blocks, documents)), self._language)

    def solutions(self, posed: Posed) -> str:
        return self.passage(*(part.solution for part in posed.parts))

    def question(
        self, posed: Posed, field: Callable[[PosedPart], str], inert: Callable[[str], str] = str
    ) -> str:
        """The wording, with each embedded part's `field`. All else goes through `inert`.

        A field takes the place of its blank, unless that stands in maths or a figure.
        """
        self._blanks = {part.blank: index for index, part in enumerate(posed.parts) if part.blank}
        written = self.blocks(posed.ask)
        for index, part in enumerate(posed.parts):
            written += self._part(part, index, posed.is_embedded)
        self._blanks = {}
        written = inert(in_language(written, self._language))
        return _FIELD.sub(lambda found: field(posed.parts[int(found[1])]), written)

    def _part(self, part: PosedPart, index: int, is_embedded: bool) -> str:
        label = (Paragraph((Strong((f"({part.label})",)), " ")),) if part.label else ()
        instruction = (Paragraph((Emphasis(part.instruction),)),) if part.instruction else ()
        wording = (*part.ask, *instruction, *part.listed)
        lead = run_on(label, wording) if part.ask or instruction else (*label, *wording)
        written = self.blocks(lead) if wording else ""
        is_placed = bool(part.blank) and self._blanks.pop(part.blank, None) is None
        if is_placed or not is_embedded:
            return written
        place = "" if wording else self.short(label)
        return f'{written}<div style="margin-bottom: 1em;">{place}\0{index}\0</div>'

    def _text(self, text: str) -> str:
        # MathJax never reads a delimiter that an element parts.
        written = _OPENS_MATHS.sub(r"<span>\g<0></span>", escape(text))
        for blank in [each for each in self._blanks if each in written]:
            written = written.replace(blank, f"{blank.rstrip('_')}\0{self._blanks.pop(blank)}\0", 1)
        return written

    def _math(self, latex: str, displayed: bool) -> str:
        reworded, unknown = for_mathjax(latex)
        self._unknown |= unknown
        # `\[` alone does not make Canvas load MathJax.
        source = escape(reworded)
        if displayed:
            return rf'<div style="text-align: center;">\(\displaystyle {source}\)</div>'
        return rf"\({source}\)"

    def _picture(self, image: Image) -> str:
        name = f"{sha256(image.data).hexdigest()[:16]}.{image.format}"
        self.pictures[name] = image.data
        return f"{self._folder}/{name}"


def _styled(html: str) -> str:
    return _TO_STYLE.sub(lambda found: _STYLED[found[0]], html)


def identifier(*names: object) -> str:
    """The same for the same names, and in a form that neither system rewrites."""
    return "q" + sha256(ascii(names).encode()).hexdigest()[:24]


def variant_identifier(posed: Posed, title: str) -> str:
    return identifier(title, posed.question.card.namespace, posed.question.full_id, posed.number)


def variant_name(posed: Posed) -> str:
    return f"{posed.question.full_id} {posed.number}"


def decimal(number: int | Fraction) -> str:
    """A number whose decimals end, in full."""
    return fixed(number, ending_places(number) or 0)


def add(parent: Element, path: str, text: str | None = None, /, **attributes: str) -> Element:
    """New elements, one inside the other. The last gets the text and the attributes, and is returned."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.text = text
    parent.attrib.update(attributes)
    return parent


def xml(element: Element) -> str:
    indent(element, " ")
    return _NOT_IN_XML.sub("\ufffd", tostring(element, encoding="unicode")) + "\n"

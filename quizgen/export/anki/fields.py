"""HTML for a note's fields, in which nothing that an author wrote is taken for Anki's own markup.

Anki's editor passes each field through a browser, and saves the note if it comes out spelt differently. The
note is then newer than a corrected deck, which Anki skips. So fields are spelt as a browser spells them, and
no entity can be used to hide a character.
"""

import html
import re
from functools import lru_cache
from hashlib import sha256

from quizgen.core.nodes import Image
from quizgen.export.anki.mathjax import for_mathjax
from quizgen.text.writers.html import HtmlWriter, escape

# The place just after the bracket that opens Anki's markup, such as `[sound:a.mp3]` or `{{c1::x}}`.
_INSIDE_ANKI_MARKUP = re.compile(
    r"""
      (?<=\[) (?= sound: | type: | /?anki: )   # sounds, typed answers and speech
    | (?<=\[) (?= /?latex\] | /?\$\$?\] )      # LaTeX pictures
    | (?<=\{) (?=\{)                           # cloze deletions
    """,
    re.IGNORECASE | re.VERBOSE,
)
_MATHS_OPENING = re.compile(r"\\(?=[(\[])")
# In a formula, what the editor would take for a delimiter, as in `a \\(b)`. `\\[4pt]` is safe when displayed.
_INSIDE_INLINE_DELIMITER = re.compile(r"(?<=\\)(?=[()\[\]])")
_INSIDE_DISPLAYED_DELIMITER = re.compile(r"(?<=\\)(?=[()\]])")
_MAY_NEED_RESPELLING = re.compile(r"[&\[{\\\xa0]")
_UNSAFE_IN_ATTRIBUTE = re.compile(r"&(?!quot;)|[<>\\\xa0]|\[[a-zA-Z/$\x80-\U0010ffff]|\{\{")
_SELF_CLOSING_TAG = re.compile(r"<(\w+)([^<>]*?)\s*/>")
_ATTRIBUTE_VALUE = re.compile(r'="([^"]*)"')

_EMPTY_COMMENT = "<!---->"  # parts two characters for Anki, but not for a reader or for MathJax
_WORD_JOINER = "\u2060"  # does the same in an attribute
# Browsers disagree on whether to escape < and > in an attribute, so their full-width forms stand in.
_ATTRIBUTE_ESCAPES = str.maketrans(
    {"&": "&amp;", '"': "&quot;", "\xa0": "&nbsp;", "<": "\uff1c", ">": "\uff1e"}
)


class FieldWriter:
    """Gathers the picture files that `html` has named, and the commands that MathJax will not know."""

    def __init__(self) -> None:
        self.pictures: dict[str, bytes] = {}
        self.unknown_commands: set[str] = set()
        self.html = HtmlWriter(self._math, self._picture, field_text)

    def _math(self, latex: str, displayed: bool) -> str:
        reworded, unknown = for_mathjax(latex)
        self.unknown_commands |= unknown
        # The editor drops a line end at either end of a formula.
        source = escape(re.sub(r"\A[\r\n]|[\r\n]\Z", " ", reworded))
        if displayed:
            return rf"\[{_INSIDE_DISPLAYED_DELIMITER.sub(_EMPTY_COMMENT, source)}\]"
        return rf"\({_INSIDE_INLINE_DELIMITER.sub(_EMPTY_COMMENT, source)}\)"

    def _picture(self, image: Image) -> str:
        # All decks share one media folder. Named by content, a file never meets another under its name.
        name = f"quizgen-{sha256(image.data).hexdigest()[:20]}.{image.format}"
        self.pictures[name] = image.data
        return name


@lru_cache(maxsize=4096)
def field_text(text: str) -> str:
    """Running text as HTML in which MathJax finds no formula."""
    return _without_maths(escape(text), "span")


def inert(markup: str) -> str:
    """Our writers' HTML as a browser would spell it, with nothing in it that Anki acts on."""
    if "\r" in markup:
        markup = re.sub(r"\r\n?", "\n", markup)
    start, *pieces = markup.split("<")
    return _text_after("", start) + "".join(map(_inert_piece, pieces))


@lru_cache(maxsize=4096)  # the variants of a question share most of their pieces
def _inert_piece(piece: str) -> str:
    """What follows a `<`: the rest of a tag, and then text."""
    inside, end, text = piece.partition(">")
    if not end:
        return _text_after("", f"<{piece}")
    tag = f"<{inside}>"
    if inside.endswith("/"):
        tag = _SELF_CLOSING_TAG.sub(r"<\1\2></\1>", tag)
    respelt = _ATTRIBUTE_VALUE.sub(_attribute_value, tag) if _MAY_NEED_RESPELLING.search(tag) else tag
    return respelt + _text_after(tag, text)


def spelt_as_text(text: str) -> str:
    """The text as a browser writes it between tags."""
    return html.escape(text, quote=False).replace("\xa0", "&nbsp;")


def _text_after(tag: str, markup: str) -> str:
    if not markup:
        return ""
    text = _parted(spelt_as_text(html.unescape(markup)), _EMPTY_COMMENT)
    # Code and the labels of figures have not been through `field_text`.
    if tag == "<code>":
        return _without_maths(text, "span")
    if tag.startswith("<text "):
        return _without_maths(text, "tspan")
    return text


def _attribute_value(match: re.Match[str]) -> str:
    if not _UNSAFE_IN_ATTRIBUTE.search(match[1]):
        return match[0]
    value = _parted(html.unescape(match[1]), _WORD_JOINER)
    value = _MATHS_OPENING.sub(rf"\g<0>{_WORD_JOINER}", value)
    return f'="{value.translate(_ATTRIBUTE_ESCAPES)}"'


def _parted(text: str, separator: str) -> str:
    """The text with the separator inside each piece of Anki's markup."""
    return _INSIDE_ANKI_MARKUP.sub(separator, text) if "[" in text or "{{" in text else text


def _without_maths(markup: str, element: str) -> str:
    """The HTML with each backslash that would open a formula in an element, which MathJax never leaves."""
    return _MATHS_OPENING.sub(rf"<{element}>\\</{element}>", markup) if "\\" in markup else markup

"""HTML for a note's fields, in which nothing that an author wrote is taken for Anki's own markup."""

import re
from hashlib import sha256

from quizgen.core.nodes import Image
from quizgen.export.anki.mathjax import for_mathjax
from quizgen.text.writers.html import HtmlWriter, escape

# Sounds, speech, typed answers, LaTeX pictures and cloze deletions, by the bracket that opens them.
_ANKI_MARKUP = re.compile(r"\[(?=sound:|type:|/?anki:|/?latex\]|/?\$\$?\])|(?<=\{)\{", re.IGNORECASE)
_MATHS_OPENING = re.compile(r"\\(?=[(\[])")


class FieldWriter:
    """Gathers the picture files that `html` has named, and the commands that MathJax will not know."""

    def __init__(self) -> None:
        self.pictures: dict[str, bytes] = {}
        self.unknown_commands: set[str] = set()
        self.html = HtmlWriter(self._math, self._picture, field_text)

    def _math(self, latex: str, displayed: bool) -> str:
        reworded, unknown = for_mathjax(latex)
        self.unknown_commands |= unknown
        return rf"\[{escape(reworded)}\]" if displayed else rf"\({escape(reworded)}\)"

    def _picture(self, image: Image) -> str:
        # All decks share one media folder. Named by content, a file never meets another under its name.
        name = f"quizgen-{sha256(image.data).hexdigest()[:20]}.{image.format}"
        self.pictures[name] = image.data
        return name


def inert(markup: str) -> str:
    """The same HTML to a browser, with nothing in it that Anki acts on."""
    return _ANKI_MARKUP.sub(lambda bracket: f"&#{ord(bracket[0])};", markup)


def field_text(text: str) -> str:
    # MathJax reads the page's text, where an entity hides nothing, but it never reads across elements.
    return _MATHS_OPENING.sub(r"<span>\\</span>", escape(text))

"""Document nodes to HTML. The caller says how maths and picture files are written."""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import assert_never

from quizgen.core import nodes
from quizgen.wording.language import Language

_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")
_CLOSING_PUNCTUATION = re.compile(r"[.,;:?!)]+")


def escape(text: str) -> str:
    """The text, safe between tags or in a double-quoted attribute."""
    return html.escape(_CONTROLS.sub("\ufffd", text), quote=False).replace('"', "&quot;")


def language_attributes(language: Language) -> str:
    direction = "rtl" if language.customs.is_right_to_left else "ltr"
    return f'lang="{escape(language.tag or "en")}" dir="{direction}"'


def in_language(markup: str, language: Language) -> str:
    """The markup in an element that gives its language and direction, if a language is set."""
    return f"<div {language_attributes(language)}>{markup}</div>" if markup and language else markup


@dataclass(frozen=True)
class HtmlWriter:
    """Writes fragments for a style sheet that knows the classes below.

    `wide` wraps what may need to scroll sideways, `pictures` is a centred row, `figure` holds a drawing,
    `unbroken` keeps punctuation with its maths, and `center` and `right` align a table's cells.
    """

    math: Callable[[str, bool], str]  # LaTeX, and whether it is displayed, to markup
    image_url: Callable[[nodes.Image], str]
    text: Callable[[str], str] = escape  # running text to markup
    as_image: Callable[[nodes.Figure], nodes.Image] | None = None  # for a page that cannot hold SVG

    def blocks(self, document: nodes.Document) -> str:
        return "".join(map(self._block, document))

    def inlines(self, children: nodes.Inlines) -> str:
        written: list[str] = []
        for before, node in zip((None, *children), children, strict=False):
            # Browsers would otherwise start a line with the full stop that follows a formula.
            is_after_maths = isinstance(before, nodes.Math)
            if is_after_maths and isinstance(node, str) and (mark := _CLOSING_PUNCTUATION.match(node)):
                written[-1] = f'<span class="unbroken">{written[-1]}{mark[0]}</span>'
                node = node[mark.end() :]
            written.append(self._inline(node))
        return "".join(written)

    def _block(self, node: nodes.Block) -> str:
        match node:
            case nodes.Paragraph():
                opening = '<p class="pictures">' if node.holds_only_pictures else "<p>"
                return f"{opening}{self.inlines(node.children)}</p>"
            case nodes.Heading():
                return f"<h4>{self.inlines(node.children)}</h4>"
            case nodes.DisplayMath():
                return f'<div class="wide">{self.math(node.latex, True)}</div>'
            case nodes.CodeBlock():
                return f'<pre class="wide"><code>{escape(node.text)}</code></pre>'
            case nodes.Quote():
                return f"<blockquote>{self.blocks(node.blocks)}</blockquote>"
            case nodes.ItemList():
                items = "".join(f"<li>{self.blocks(item)}</li>" for item in node.items)
                return f"<ul>{items}</ul>" if node.start is None else f'<ol start="{node.start}">{items}</ol>'
            case nodes.Table():
                return self._table(node)
            case nodes.Rule():
                return "<hr>"
        assert_never(node)

    def _inline(self, node: nodes.Inline) -> str:
        match node:
            case str():
                return self.text(node)
            case nodes.Emphasis():
                return f"<em>{self.inlines(node.children)}</em>"
            case nodes.Strong():
                return f"<strong>{self.inlines(node.children)}</strong>"
            case nodes.Link():
                return f'<a href="{escape(node.url)}">{self.inlines(node.children)}</a>'
            case nodes.Code():
                return f"<code>{escape(node.text)}</code>"
            case nodes.Math():
                return self.math(node.latex, False)
            case nodes.Break():
                return "<br>"
            case nodes.Image():
                width = f' width="{node.width}"' if node.width else ""
                return f'<img src="{escape(self.image_url(node))}" alt="{escape(node.alt)}"{width}>'
            case nodes.Figure() if self.as_image:
                return self._inline(self.as_image(node))
            case nodes.Figure():
                return f'<span class="figure" role="img" aria-label="{escape(node.alt)}">{node.svg}</span>'
        assert_never(node)

    def _table(self, table: nodes.Table) -> str:
        head = f"<thead>{self._row('th', table.header, table.align)}</thead>" if table.header else ""
        body = "".join(self._row("td", row, table.align) for row in table.rows)
        return f'<div class="wide"><table>{head}<tbody>{body}</tbody></table></div>'

    def _row(self, tag: str, cells: tuple[nodes.Inlines, ...], align: tuple[nodes.Alignment, ...]) -> str:
        openings = (f"<{tag}>" if side == "left" else f'<{tag} class="{side}">' for side in align)
        written = (
            f"{opening}{self.inlines(cell)}</{tag}>" for opening, cell in zip(openings, cells, strict=True)
        )
        return f"<tr>{''.join(written)}</tr>"

"""Document nodes as text: Markdown for programs, or bare words for people."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from quizgen.core import nodes
from quizgen.core.nodes import Block, Document, Inline, Inlines
from quizgen.text.templating.direction import without_marks
from quizgen.text.writers.typed_maths import as_typed
from quizgen.wording import screen

_READ_AS_MARKUP = re.compile(
    r"""
      [\\`*$|]
    | (?<!\w)_ | _(?!\w)   # not within a word, as in nim_sum
    | <(?=[A-Za-z/!<%])    # a tag, a value or a block
    | &(?=\#?\w+;)         # an entity
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class TextWriter:
    """`words` writes running text, and `maths` writes LaTeX, given whether it is displayed."""

    words: Callable[[str], str]
    maths: Callable[[str, bool], str]
    is_markdown: bool = False

    def document(self, blocks: Document) -> str:
        return "\n\n".join(map(self._block, blocks))

    def inlines(self, inlines: Inlines) -> str:
        pieces = [""]
        for inline in inlines:
            text = self._inline(inline)
            if isinstance(inline, nodes.Math) and re.fullmatch(r"\d+/\d+", text):  # never 21/2 for 2½
                if pieces[-1].endswith("/"):
                    text = f"({text})"
                elif pieces[-1][-1:].isdigit():
                    text = " " + text
            pieces.append(text)
        return "".join(pieces)

    def _block(self, block: Block) -> str:
        match block:
            case nodes.Heading() if self.is_markdown:
                return "### " + self.inlines(block.children)
            case nodes.Paragraph() | nodes.Heading():
                return self.inlines(block.children)
            case nodes.DisplayMath():
                return self.maths(block.latex, True)
            case nodes.CodeBlock():
                return f"```\n{block.text}\n```" if self.is_markdown else block.text
            case nodes.Quote():
                return "> " + self.document(block.blocks).replace("\n", "\n> ")
            case nodes.ItemList():
                return "\n".join(self._item(block, at) for at in range(len(block.items)))
            case nodes.Table():
                return self._table(block)
        return "---"

    def _item(self, block: nodes.ItemList, at: int) -> str:
        marker = "- " if block.start is None else f"{block.start + at}. "
        return marker + self.document(block.items[at]).replace("\n", "\n" + " " * len(marker))

    def _table(self, table: nodes.Table) -> str:
        header = table.header or ((),) * len(table.align)
        rows = [[self.inlines(cell) for cell in row] for row in (header, *table.rows)]
        widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
        rows.insert(1, ["-" * width for width in widths])
        lines = ["| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in rows]
        return "\n".join(lines if table.header or self.is_markdown else lines[2:])

    def _inline(self, inline: Inline) -> str:
        match inline:
            case str():
                return self.words(inline)
            case nodes.Math():
                return self.maths(inline.latex, False)
            case nodes.Emphasis() | nodes.Strong():
                words = self.inlines(inline.children)
                stars = "*" if isinstance(inline, nodes.Emphasis) else "**"
                return stars + words + stars if self.is_markdown else words
            case nodes.Link():
                words = self.inlines(inline.children)
                return f"[{words}]({inline.url})" if self.is_markdown else f"{words} ({inline.url})"
            case nodes.Code():
                return f"`{inline.text}`" if self.is_markdown else inline.text
            case nodes.Figure() | nodes.Image():
                return f"![{self.words(inline.alt)}]()" if self.is_markdown else screen.FIGURE(alt=inline.alt)
        return "\\\n" if self.is_markdown else "\n"


def _ascii_minus(text: str) -> str:
    return without_marks(text.replace("−", "-"))


def _escaped(text: str) -> str:
    # A backslash before a bracket would open maths, so what would close a link becomes an entity.
    return _READ_AS_MARKUP.sub(r"\\\g<0>", _ascii_minus(text)).replace("](", "&#93;(")


def _dollars(latex: str, display: bool) -> str:
    return f"$${latex}$$" if display else f"${latex}$"


MARKDOWN = TextWriter(_escaped, _dollars, is_markdown=True)
TYPED = TextWriter(_ascii_minus, lambda latex, _display: as_typed(latex))


def on_one_line(document: Document) -> Inlines:
    """The blocks run together. One that is neither a paragraph nor maths becomes its bare words."""
    return tuple(inline for block in document for inline in (" ", *_flattened(block)))[1:]


def _flattened(block: Block) -> Inlines:
    if isinstance(block, nodes.Paragraph):
        return block.children
    return (nodes.Math(block.latex) if isinstance(block, nodes.DisplayMath) else TYPED.document((block,)),)

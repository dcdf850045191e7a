"""Document nodes as text: Markdown for programs, or bare words for people."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from quizgen.core import nodes
from quizgen.core.nodes import Block, Document, Inline, Inlines


@dataclass(frozen=True)
class TextWriter:
    """`words` and `maths` say how to write those; `marked` keeps Markdown's marks for emphasis and links."""

    words: Callable[[str], str]
    maths: Callable[[str, bool], str]
    marked: bool = False

    def document(self, blocks: Document) -> str:
        return "\n\n".join(map(self._block, blocks))

    def inlines(self, inlines: Inlines) -> str:
        pieces = [""]
        for inline in inlines:
            text = self._inline(inline)
            if isinstance(inline, nodes.Math) and re.fullmatch(r"\d+/\d+", text):  # never 21/2 for 2½
                text = f"({text})" if pieces[-1].endswith("/") else " " * pieces[-1][-1:].isdigit() + text
            pieces.append(text)
        return "".join(pieces)

    def _block(self, block: Block) -> str:
        match block:
            case nodes.Paragraph():
                return self.inlines(block.children)
            case nodes.Heading():
                return "### " * self.marked + self.inlines(block.children)
            case nodes.DisplayMath():
                return self.maths(block.latex, True)
            case nodes.CodeBlock():
                return f"```\n{block.text}\n```" if self.marked else block.text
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
        return "\n".join(lines if table.header or self.marked else lines[2:])

    def _inline(self, inline: Inline) -> str:
        match inline:
            case str():
                return self.words(inline)
            case nodes.Math():
                return self.maths(inline.latex, False)
            case nodes.Emphasis() | nodes.Strong():
                mark = ("*" if isinstance(inline, nodes.Emphasis) else "**") * self.marked
                return mark + self.inlines(inline.children) + mark
            case nodes.Link():
                words = self.inlines(inline.children)
                return f"[{words}]({inline.url})" if self.marked else f"{words} ({inline.url})"
            case nodes.Code():
                return f"`{inline.text}`" if self.marked else inline.text
            case nodes.Figure() | nodes.Image():
                return f"![{self.words(inline.alt)}]()" if self.marked else f"[Figure: {inline.alt}]"
        return "\\\n" if self.marked else "\n"


def _ascii_minus(text: str) -> str:
    return text.replace("−", "-")


def _escaped(text: str) -> str:
    marks = r"[\\`*$|]|(?<!\w)_|_(?!\w)|<(?=[A-Za-z/!<%])|&(?=#?\w+;)"
    # A backslash before a bracket would open maths, so what would close a link becomes an entity.
    return re.sub(marks, r"\\\g<0>", _ascii_minus(text)).replace("](", "&#93;(")


def _dollars(latex: str, display: bool) -> str:
    return f"$${latex}$$" if display else f"${latex}$"


def _typed(latex: str, display: bool) -> str:
    """Maths as a person would type it: a fraction with a slash, and no braces."""
    if re.search(r"\\(?!([dt]?frac|sqrt|text|left|right)\b)[A-Za-z]|\\sqrt\[", latex):
        from quizgen.text.maths.terminal import inline_math

        return _ascii_minus(inline_math(latex)).replace("\xa0", " ")
    latex = re.sub(r"(?<=\d)(?=\\[dt]?frac)", " ", re.sub(r"\\(left|right)(?![a-z])\.?", "", latex))
    for _ in range(min(latex.count("{"), 10)):  # from the innermost braces out
        latex = re.sub(
            r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", lambda m: f"{_held(m[1])}/{_held(m[2])}", latex
        )
        latex = re.sub(r"\\sqrt\{([^{}]*)\}", r"sqrt(\1)", latex)
        latex = re.sub(r"([_^])\{([^{}]*)\}", lambda m: m[1] + _held(m[2]), latex)
        latex = re.sub(r"(?<![\w^}\\])\{([^{}]*)\}", r"\1", latex)
    latex = re.sub(r"\\text(?=\{)|\\[,;! ]|\\(?=[%$#&_])|(?<!\\)[{}]", "", latex)
    return latex.replace("\\{", "{").replace("\\}", "}")


def _held(part: str) -> str:
    """In brackets where dropping its braces would change the meaning, as in 2^{n+1}."""
    return part if re.fullmatch(r"-?([\d.]+|\\?[A-Za-z]+|sqrt\([^()]*\))", part) else f"({part})"


MARKDOWN = TextWriter(_escaped, _dollars, marked=True)
TYPED = TextWriter(_ascii_minus, _typed)

"""Document nodes as text for a terminal: wrapped, with readable maths and aligned tables."""

import re
import shutil
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import TextIO, assert_never

from quizgen.core import nodes
from quizgen.text.writers.console import GLUE, padded, printable, width_of, wrapped
from quizgen.text.writers.plain import TextWriter
from quizgen.text.writers.terminal_maths import display_math, glued_after_signs, inline_math

_NARROWEST, _WIDEST = 20, 100
_UNBROKEN_MATHS = 30  # columns
_GAP = "  "


@dataclass(frozen=True)
class TerminalWriter:
    """Nothing that it returns holds a control character, or a sign that `encoding` lacks."""

    width: int = 80
    encoding: str = "utf-8"
    brief_figures: bool = False  # whether a figure is written as its gist and table, in place of its alt text

    @classmethod
    def for_stream(cls, stream: TextIO) -> "TerminalWriter":
        """A writer that fits the stream. A file or a pipe gets the same width, whatever the window's."""
        columns = shutil.get_terminal_size().columns - 1 if stream.isatty() else cls.width
        return cls(max(_NARROWEST, min(_WIDEST, columns)), stream.encoding or "utf-8")

    def document(self, blocks: nodes.Document, label: str = "") -> str:
        """The blocks, hanging from `label` if there is one."""
        return "\n".join(self._hanging(label, blocks))

    def sentence(self, text: str, label: str = "") -> str:
        return self.document((nodes.Paragraph((text,)),), label)

    def heading(self, title: str) -> str:
        return f"{self.sentence(title)}\n{self._rule(self.width)}"

    def _hanging(self, label: str, blocks: nodes.Document, gap: int = 1) -> list[str]:
        """The blocks' lines, indented under the label, with `gap` empty lines between blocks."""
        label = printable(label, self.encoding)
        indent = width_of(label)
        inner = replace(self, width=max(_NARROWEST // 2, self.width - indent))
        lines = [line for block in blocks for line in [""] * gap + inner._block(block)][gap:] or [""]
        return [((" " * indent if at else label) + line).rstrip() for at, line in enumerate(lines)]

    def _block(self, block: nodes.Block) -> list[str]:
        match block:
            case nodes.Paragraph() if block.holds_only_pictures:
                return [line for child in block.children for line in self._picture(child)]
            case nodes.Paragraph() | nodes.Heading():
                return wrapped(self._inlines(block.children), self.width)
            case nodes.DisplayMath():
                return ["    " + line for line in display_math(block.latex, self.width - 4, self.encoding)]
            case nodes.CodeBlock():
                code = printable(block.text, self.encoding).replace(GLUE, " ")
                return ["    " + line for line in code.split("\n")]
            case nodes.Quote():
                return ["> " + line[2:] for line in self._hanging("> ", block.blocks)]
            case nodes.ItemList():
                start = block.start
                labels = ["• " if start is None else f"{start + at}. " for at in range(len(block.items))]
                items = zip(labels, block.items, strict=True)
                return [line for label, item in items for line in self._hanging(label, item, gap=0)]
            case nodes.Table():
                return self._table(block)
            case nodes.Rule():
                return [self._rule(self.width)]
        assert_never(block)

    def _picture(self, picture: nodes.Inline) -> list[str]:
        if self.brief_figures and isinstance(picture, nodes.Figure) and picture.table:
            gist = self._inlines((replace(picture, table=None),))
            return [*self._description(gist), *self._table(picture.table)]
        return self._description(self._inlines((picture,)))

    def _description(self, text: str) -> list[str]:
        """A description's lines. A long one gets a line for each sentence, so a grid's rows lie in order."""
        if width_of(text) <= self.width:
            return [text] if text.strip() else []
        first, *rest = re.split(r"(?<=\.) (?=[A-Z])", text)
        return wrapped("\n  ".join([first, *rest]), self.width, hang=4)

    def _inlines(self, inlines: nodes.Inlines) -> str:
        if self.brief_figures:
            inlines = tuple(map(_as_gist, inlines))
        writer = TextWriter(lambda words: words.replace("\n", " "), lambda latex, _: self._maths(latex))
        return printable(writer.inlines(inlines), self.encoding)

    def _maths(self, latex: str) -> str:
        text = inline_math(latex, self.encoding)
        return text.replace(" ", GLUE) if width_of(text) <= _UNBROKEN_MATHS else glued_after_signs(text)

    def _rule(self, width: int) -> str:
        return printable("─", self.encoding) * width

    def _cell(self, cell: nodes.Inlines) -> str:
        """The cell's text, between stars if it is bold, since bold says which entry is meant."""
        text = self._inlines(cell)
        return f"*{text}*" if len(cell) == 1 and isinstance(cell[0], nodes.Strong) else text

    def _table(self, table: nodes.Table) -> list[str]:
        head = [[self._inlines(cell) for cell in table.header]] if table.header else []
        rows = head + [[self._cell(cell) for cell in row] for row in table.rows]
        if not rows or not table.align:
            return []
        room = self.width - len(_GAP)
        widths, lines = _column_widths(rows, room), []
        if head:
            rows.insert(1, [self._rule(width) for width in widths])
        # rich's Table does this too, but takes five times as long, and solutions are full of tables.
        for columns in _column_groups(widths, room):
            lines.append("")
            for row in rows:
                for cells in zip_longest(*(wrapped(row[c], widths[c]) for c in columns), fillvalue=""):
                    pairs = zip(cells, columns, strict=True)
                    lines.append("".join(_GAP + padded(cell, widths[c], table.align[c]) for cell, c in pairs))
        return lines[1:]


def _as_gist(node: nodes.Inline) -> nodes.Inline:
    """The node, or a figure described briefly, unless that needs a table: a line has no room for one."""
    if isinstance(node, nodes.Figure) and node.gist and not node.table:
        return replace(node, alt=node.gist)
    return node


def _table_width(widths: list[int]) -> int:
    return sum(widths) + len(_GAP) * (len(widths) - 1)


def _column_widths(rows: list[list[str]], room: int) -> list[int]:
    """Each column's width. To fit the room the widest shrink first, but not below their longest word."""
    columns = list(zip(*rows, strict=True))
    full = [max(1, *map(width_of, column)) for column in columns]
    least = [max(1, *(width_of(word) for cell in column for word in cell.split(" "))) for column in columns]
    least = [min(width, room // 2 - 1) for width in least]
    for most in range(room, 0, -1):
        widths = [min(whole, max(most, word)) for whole, word in zip(full, least, strict=True)]
        if _table_width(widths) <= room:
            return widths
    return [min(whole, room // 2 - 1) for whole in full]


def _column_groups(widths: list[int], room: int) -> list[list[int]]:
    """The numbers of the columns, in groups that fit the room. Each group repeats the first column."""
    groups = [[0]]
    for column in range(1, len(widths)):
        if len(groups[-1]) > 1 and _table_width([widths[each] for each in (*groups[-1], column)]) > room:
            groups.append([0])
        groups[-1].append(column)
    return groups

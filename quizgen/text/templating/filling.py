"""Putting values into a parsed text, as data."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from quizgen.core import nodes
from quizgen.core.errors import QuizgenError
from quizgen.core.nodes import Block, Document, Inline, Inlines
from quizgen.core.values import Formatted, Latex, Symbolic, Tabulated, Value, is_number
from quizgen.language import spelling
from quizgen.text.maths.typst import to_typst
from quizgen.text.templating import showing
from quizgen.text.templating.direction import left_to_right
from quizgen.text.templating.dollars import FIRST_FORMULA, FIRST_VALUE, STAND_IN, VALUE, Formula
from quizgen.text.templating.environments import as_typeset
from quizgen.text.templating.markdown import merged

_VALUE = re.compile(VALUE)
_POWER = re.compile(r" ?(\*\*|\^)")
_SHORT_FORMULA = 20  # numbers, letters and signs
_OWN_BLOCK = (nodes.DisplayMath, nodes.Table)
_Piece = Inline | nodes.DisplayMath | nodes.Table


@dataclass(frozen=True)
class Filler:
    formulas: Sequence[Formula]
    values: Sequence[Value]
    images: Mapping[str, nodes.Image]
    is_right_to_left: bool = False  # the text has such words, or its language runs that way

    def blocks(self, blocks: Document) -> Document:
        return tuple([filled for block in blocks for filled in self._block(block)])

    def _block(self, block: Block) -> Sequence[Block]:
        match block:
            case nodes.Paragraph(children=(str(words),)) if not STAND_IN.search(words):
                return _paragraph([words])
            case nodes.Paragraph():
                return _paragraphs(self._pieces(block.children, allow_blocks=True))
            case nodes.Heading():
                return [nodes.Heading(self._inlines(block.children))]
            case nodes.Quote():
                return [nodes.Quote(self.blocks(block.blocks))]
            case nodes.ItemList():
                return [nodes.ItemList(tuple(map(self.blocks, block.items)), block.start)]
            case nodes.Table():
                header, *rows = (tuple(map(self._inlines, row)) for row in (block.header, *block.rows))
                return [nodes.Table(header, tuple(rows), block.align)]
            case nodes.CodeBlock():
                return [nodes.CodeBlock(self._plain(block.text))]
        return [block]

    def _inlines(self, inlines: Inlines) -> Inlines:
        pieces = self._pieces(inlines, allow_blocks=False)
        return merged([piece for piece in pieces if not isinstance(piece, _OWN_BLOCK)])

    def _pieces(self, inlines: Inlines, *, allow_blocks: bool) -> list[_Piece]:
        """The inlines, filled in. With `allow_blocks`, display maths and tables come as blocks."""
        pieces: list[_Piece] = []
        for inline in inlines:
            if type(inline) is not str:
                pieces.append(self._container(inline))
                continue
            before, *rest = STAND_IN.split(inline)
            pieces.append(before)
            for stand_in, after in zip(rest[::2], rest[1::2], strict=True):
                pieces += self._replacement(ord(stand_in), before, after, allow_blocks)
                pieces.append(after)
                before = after
        return pieces

    def _container(self, inline: Inline) -> Inline:
        match inline:
            case nodes.Emphasis() | nodes.Strong() | nodes.Link():
                return replace(inline, children=self._inlines(inline.children))
            case nodes.Code():
                return nodes.Code(self._plain(inline.text))
            case nodes.Image():
                return replace(self.images[inline.data.decode()], alt=self._plain(inline.alt))
        return inline

    def _replacement(self, code: int, before: str, after: str, allow_blocks: bool) -> Sequence[_Piece]:
        if code >= FIRST_FORMULA:
            formula = self.formulas[code - FIRST_FORMULA]
            latex = self._bare_latex(formula) if formula.is_bare else self._latex(formula)
            if latex is None:
                return self._pieces((formula.latex.replace("\n", " "),), allow_blocks=allow_blocks)
            return [nodes.DisplayMath(latex) if formula.display and allow_blocks else nodes.Math(latex)]
        value = self.values[code - FIRST_VALUE]
        if allow_blocks and type(value) is Tabulated:
            return [showing.table(value)]
        if allow_blocks and type(value) is Latex and value.display:
            return [nodes.DisplayMath(value.latex)]
        shown = showing.in_prose(before, value, after)
        return left_to_right(shown) if self.is_right_to_left else shown

    def _bare_latex(self, formula: Formula) -> str | None:
        """The environment filled in, or None if it cannot be typeset and so stays text."""
        try:
            latex = self._latex(formula._replace(latex=as_typeset(formula.latex)))
            to_typst(latex, display=True)
        except QuizgenError as error:
            if error.faults[0].kind == "out-of-steps":
                raise
            return None
        return latex

    def _latex(self, formula: Formula) -> str:
        values = [self.values[ord(stand_in) - FIRST_VALUE] for stand_in in _VALUE.findall(formula.latex)]
        latex = spelling.fill_latex(_VALUE.split(formula.latex), values).strip(" \n")
        final_backslashes = len(latex) - len(latex.rstrip("\\"))
        if final_backslashes % 2:
            latex += " "  # a closing "\ " keeps its space
        if not all(map(_is_sound_maths, values)):
            to_typst(latex, display=formula.display)  # with numbers, it was checked when the card was read
        return latex

    def _plain(self, text: str) -> str:
        def spelt(stand_in: re.Match[str]) -> str:
            code = ord(stand_in[0])
            if code >= FIRST_FORMULA:
                formula = self.formulas[code - FIRST_FORMULA]
                return self._plain(formula.latex) if formula.is_bare else f"${self._latex(formula)}$"
            value = self.values[code - FIRST_VALUE]
            written = spelling.plain(value)
            is_base = is_number(value) and _POWER.match(stand_in.string, stand_in.end())
            return f"({written})" if is_base and re.search("[-/]", written) else written

        # In code, Markdown leaves the backslash that kept `<<` from opening a value.
        return STAND_IN.sub(spelt, re.sub(r"\\(?=<[<%])", "", text))


def _is_sound_maths(value: Value) -> bool:
    """Whether it typesets wherever a number does. A long formula may pass the limits on LaTeX."""
    if type(value) is Symbolic:
        return value.size <= _SHORT_FORMULA
    return is_number(value) or type(value) is Formatted


def _paragraphs(pieces: Sequence[_Piece]) -> list[Block]:
    """Runs of words, runs of figures, and the blocks between them."""
    blocks: list[Block] = []
    run: list[Inline] = []
    in_figures = False
    for piece in pieces:
        if isinstance(piece, _OWN_BLOCK):
            blocks += [*_paragraph(run), piece]
            run = []
            continue
        is_figure = type(piece) is nodes.Figure
        if is_figure != in_figures and not (type(piece) is str and not piece.strip()):
            blocks += _paragraph(run)
            run, in_figures = [], is_figure
        run.append(piece)
    return blocks + _paragraph(run)


def _paragraph(run: Sequence[Inline]) -> list[Block]:
    children = [
        re.sub("  +", " ", each) if type(each) is str and "  " in each else each for each in merged(run)
    ]
    if children and isinstance(children[0], str):
        children[0] = children[0].lstrip(" ")
    if children and isinstance(children[-1], str):
        children[-1] = children[-1].rstrip(" ")
    trimmed = tuple([child for child in children if child != ""])
    return [nodes.Paragraph(trimmed)] if trimmed else []

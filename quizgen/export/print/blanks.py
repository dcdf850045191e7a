"""What stands for a gap in printed wording: a student answers on a line below, and a solution fills it in."""

import re
from collections.abc import Mapping
from dataclasses import replace

from quizgen.core import nodes
from quizgen.core.nodes import Document, Inline, Inlines
from quizgen.generate.variant import Part, Variant
from quizgen.language.parts import blank
from quizgen.language.spelling import text_latex
from quizgen.text.writers.typst_data import line_width

_WIDEST_FILLING = 20  # ems
_DOTS = "[\xa0.\xa0.\xa0.\xa0]"
_BLANK = re.compile(re.escape(blank("LETTER")).replace("LETTER", "([a-z])"))


def with_blanks_closed(variant: Variant) -> Variant:
    """The variant with dots in each gap, so that nothing invites a student to write there too."""
    return _with(variant, {part.label: (_DOTS,) for part in variant.parts if part.label})


def with_blanks_filled(variant: Variant) -> tuple[Variant, set[str]]:
    """The variant with each short answer in its gap, and the labels of the gaps that were filled."""
    answers = {part.label: part.key.shown for part in variant.parts if part.label and _is_short(part)}
    texts = (node for node in nodes.walk(variant.ask) if isinstance(node, str))
    filled = {label for text in texts for label in _BLANK.findall(text)} & answers.keys()
    return _with(variant, {label: (nodes.Strong(shown),) for label, shown in answers.items()}), filled


def _is_short(part: Part) -> bool:
    is_plain = not part.key.is_open and all(isinstance(node, str | nodes.Math) for node in part.key.shown)
    return is_plain and line_width(part.key.shown) <= _WIDEST_FILLING


def _with(variant: Variant, fillings: Mapping[str, Inlines]) -> Variant:
    if not fillings:
        return variant
    parts = tuple(replace(part, ask=_blocks(part.ask, fillings)) for part in variant.parts)
    return replace(variant, ask=_blocks(variant.ask, fillings), parts=parts)


def _blocks(document: Document, fillings: Mapping[str, Inlines]) -> Document:
    def row(cells: tuple[Inlines, ...]) -> tuple[Inlines, ...]:
        return tuple(_inlines(cell, fillings) for cell in cells)

    def changed(block: nodes.Block) -> nodes.Block:
        match block:
            case nodes.Paragraph() | nodes.Heading():
                return replace(block, children=_inlines(block.children, fillings))
            case nodes.DisplayMath():
                return nodes.DisplayMath(_latex(block.latex, fillings))
            case nodes.Quote():
                return nodes.Quote(_blocks(block.blocks, fillings))
            case nodes.ItemList():
                return replace(block, items=tuple(_blocks(item, fillings) for item in block.items))
            case nodes.Table():
                return replace(block, header=row(block.header), rows=tuple(map(row, block.rows)))
        return block

    return tuple(map(changed, document))


def _inlines(children: Inlines, fillings: Mapping[str, Inlines]) -> Inlines:
    changed: list[Inline] = []
    for node in children:
        match node:
            case str():
                first, *rest = _BLANK.split(node)
                changed.append(first)
                for label, after in zip(rest[::2], rest[1::2], strict=True):
                    changed += (
                        [_lead(label), *fillings[label], after]
                        if label in fillings
                        else [blank(label) + after]
                    )
            case nodes.Math():
                changed.append(nodes.Math(_latex(node.latex, fillings)))
            case nodes.Emphasis() | nodes.Strong():
                changed.append(replace(node, children=_inlines(node.children, fillings)))
            case _:
                changed.append(node)
    return tuple(node for node in changed if node != "")


def _latex(latex: str, fillings: Mapping[str, Inlines]) -> str:
    """In a formula the gap is a box, which keeps a sum or a negative answer apart from its neighbours."""
    for label, filling in fillings.items():
        pieces = (
            node.latex if isinstance(node, nodes.Math) else text_latex(node)
            for node in nodes.walk((_lead(label), *filling))
            if isinstance(node, str | nodes.Math)
        )
        latex = latex.replace(text_latex(blank(label)), rf"\boxed{{{''.join(pieces)}}}")
    return latex


def _lead(label: str) -> str:
    return blank(label).rstrip("_")

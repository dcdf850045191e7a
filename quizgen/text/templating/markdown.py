"""Markdown to document nodes. Values and formulas are still stand-in characters in the result."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import Protocol
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from quizgen.core import nodes
from quizgen.core.errors import LimitError, QuizgenError
from quizgen.core.limits import MARKDOWN_DEPTH
from quizgen.core.nodes import Document, Inline, Inlines
from quizgen.text.templating.dollars import FORMULA, STAND_IN, VALUE, Formula, fault_at, lift_maths

_PRODUCT = re.compile(rf"(\d|{VALUE})([A-Za-z\d(]|{VALUE})|[A-Za-z)](\d|{VALUE})")
# Most texts are one paragraph with no markup, and need no parser. Each line starts with a letter or a value.
_PLAIN_LINE = rf"(?:[A-Za-z]|{VALUE}|{FORMULA})(?:[A-Za-z0-9 .,;:?%()/'’=+-]|{VALUE}|{FORMULA})*+(?<! )"
_PLAIN_SENTENCES = re.compile(rf"{_PLAIN_LINE}(?:\n{_PLAIN_LINE})*+")
_ALIGNMENTS: dict[str, nodes.Alignment] = {"text-align:center": "center", "text-align:right": "right"}


class ReadImage(Protocol):
    def __call__(self, path: str, *, is_chosen: bool = False) -> nodes.Image:
        """The picture at a path that a card gives, with no alt text yet. `image(…)` gives a chosen one."""


@dataclass(frozen=True)
class Skeleton:
    """A parsed text. Each of its images holds its own path as `data`."""

    blocks: Document
    formulas: tuple[Formula, ...]

    @property
    def image_paths(self) -> list[str]:
        return [node.data.decode() for node in nodes.walk(self.blocks) if isinstance(node, nodes.Image)]


@cache
def _parser() -> MarkdownIt:
    # Indented code is off, so that authors can indent inside `<% if %>`.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["code", "reference"])
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # `_link` is stricter
    return parser


@lru_cache(maxsize=8192)
def parse(text: str) -> Skeleton:
    lifted, formulas = lift_maths(text)
    if _PLAIN_SENTENCES.fullmatch(words := lifted.rstrip("\n")):
        return Skeleton((nodes.Paragraph((words.replace("\n", " "),)),), tuple(formulas))
    tokens = _parser().parse(lifted)
    _check_depth(tokens)
    _check_rows(tokens, lifted.split("\n"))
    blocks = _blocks(SyntaxTreeNode(tokens).children)
    given, kept = set(STAND_IN.findall(lifted)), set(STAND_IN.findall("".join(_strings(blocks))))
    if kept - given:  # by way of an entity
        raise private_use()
    if given - kept:
        cause = "Markdown would drop a value or formula in an address."
        raise QuizgenError(cause, "Move it out of the round brackets.")
    return Skeleton(blocks, tuple(formulas))


def private_use() -> QuizgenError:
    return QuizgenError("The text holds a private-use character.", "Remove it.")


def _check_depth(tokens: Sequence[Token]) -> None:
    """Refuse deep nesting, which Markdown would silently drop."""
    for token in tokens:
        if token.level > MARKDOWN_DEPTH:
            raise LimitError(f"Markdown is nested past the limit of {MARKDOWN_DEPTH} levels.", "Flatten it.")
        _check_depth(token.children or ())


def _check_rows(tokens: Sequence[Token], lines: Sequence[str]) -> None:
    """Refuse a row with more cells than the header, as when one holds P(A|B): Markdown would drop them."""
    width = 0
    for token in tokens:
        if token.type == "table_open":
            width = 0
        elif token.type == "th_open":
            width += 1
        elif token.type == "tr_open" and token.map and width:
            row = lines[token.map[0]].lstrip("> \t")
            if "".join(re.split(r"(?<!\\)\|", row.removeprefix("|"))[width:]).strip():
                cause = "The row {} has more cells than the table's header."
                raise fault_at(re.sub(FORMULA, "$…$", row), cause, r"Add a column, or write `\|` for a bar.")


def _strings(blocks: Document) -> Iterator[str]:
    for node in nodes.walk(blocks):
        if isinstance(node, str):
            yield node
        elif isinstance(node, nodes.Code | nodes.CodeBlock):
            yield node.text
        elif isinstance(node, nodes.Image):
            yield node.alt


def _blocks(tree: Sequence[SyntaxTreeNode]) -> Document:
    return tuple(map(_block, tree))


def _block(node: SyntaxTreeNode) -> nodes.Block:
    match node.type:
        case "heading":
            return nodes.Heading(_inlines(node.children))
        case "blockquote":
            return nodes.Quote(_blocks(node.children))
        case "bullet_list" | "ordered_list":
            start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
            return nodes.ItemList(tuple(_blocks(item.children) for item in node.children), start)
        case "fence":
            return nodes.CodeBlock(node.content.rstrip("\n"))
        case "table":
            return _table([row.children for section in node.children for row in section.children])
        case "hr":
            return nodes.Rule()
    return nodes.Paragraph(_inlines(node.children))


def _table(rows: list[list[SyntaxTreeNode]]) -> nodes.Table:
    align = tuple(_ALIGNMENTS.get(str(cell.attrs.get("style")), "left") for cell in rows[0])
    header, *body = (tuple(_inlines(cell.children) for cell in row) for row in rows)
    return nodes.Table(header if any(header) else (), tuple(body), align)


def _inlines(tree: Sequence[SyntaxTreeNode]) -> Inlines:
    return merged([inline for node in tree for inline in _inline(node)])


def _inline(node: SyntaxTreeNode) -> Inlines:
    match node.type:
        case "inline":
            _check_stars(node.children)
            return _inlines(node.children)
        case "em":
            return (nodes.Emphasis(_inlines(node.children)),)
        case "strong":
            return (nodes.Strong(_inlines(node.children)),)
        case "code_inline":
            return (nodes.Code(node.content),)
        case "softbreak":
            return (" ",)
        case "hardbreak":
            return (nodes.Break(),)
        case "link":
            return _link(node)
        case "image":
            alt = "".join(each for each in nodes.walk(_inlines(node.children)) if isinstance(each, str))
            return (nodes.Image(unquote(str(node.attrs["src"])).encode(), "png", alt),)
    return (node.content,)


def _check_stars(row: Sequence[SyntaxTreeNode]) -> None:
    """Emphasis must not open inside a product such as 2*3*4, which would come out as 234."""
    for before, node in pairwise(row):
        if node.markup in ("*", "**") and node.children:
            inside = node.children[0].content
            pair = before.content[-1:] + inside[:1]
            is_between_letters = re.fullmatch("[A-Za-z)][A-Za-z(]", pair)
            if _PRODUCT.fullmatch(pair) or (is_between_letters and not inside.isalpha()):
                cause = "Markdown takes the `*` between factors at {} for emphasis, and would drop it."
                raise fault_at(node.markup + inside, cause, r"Write `\*`, `×` or maths.")


def _link(node: SyntaxTreeNode) -> Inlines:
    """A link to the web. Anything else, such as `[0, 1](x)`, stays as it was typed."""
    url, children = str(node.attrs["href"]), _inlines(node.children)
    if re.match(r"https?://|mailto:", url, re.IGNORECASE):
        return (nodes.Link(children, url),)
    return ("<", *children, ">") if node.markup == "autolink" else ("[", *children, f"]({unquote(url)})")


def merged(inlines: Sequence[Inline]) -> Inlines:
    """The inlines, with neighbouring strings joined and empty ones gone."""
    result: list[Inline] = []
    for inline in inlines:
        if type(inline) is str and result and type(last := result[-1]) is str:
            result[-1] = last + inline
        elif inline != "":
            result.append(inline)
    return tuple(result)

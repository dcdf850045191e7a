"""The document tree: finished text, which every exporter lays out in its own way.

A plain `str` in the tree is text, never markup.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias


@dataclass(frozen=True, slots=True)
class Emphasis:
    children: "Inlines"


@dataclass(frozen=True, slots=True)
class Strong:
    children: "Inlines"


@dataclass(frozen=True, slots=True)
class Link:
    children: "Inlines"
    url: str  # http, https or mailto


@dataclass(frozen=True, slots=True)
class Code:
    text: str


@dataclass(frozen=True, slots=True)
class Math:
    latex: str


@dataclass(frozen=True, slots=True)
class Break:
    """A forced end of line."""


@dataclass(frozen=True, slots=True)
class Image:
    """A picture file from a card's folder. `width` is in pixels, or None for the picture's own size."""

    data: bytes
    format: Literal["png", "jpg", "gif", "webp", "svg"]
    alt: str
    width: int | None = None


@dataclass(frozen=True, slots=True)
class Figure:
    """A drawing of ours: one `<svg>` element in `currentColor`, sized in pixels to sit beside 16 px text.

    Where `alt` is hard to take in, `gist` is a shorter description, and `table` may hold what it leaves out.
    """

    svg: str
    alt: str
    width: float
    height: float
    gist: str = field(default="", compare=False)
    table: "Table | None" = field(default=None, compare=False)


Inline: TypeAlias = str | Emphasis | Strong | Link | Code | Math | Break | Image | Figure
Inlines: TypeAlias = tuple[Inline, ...]


@dataclass(frozen=True, slots=True)
class Paragraph:
    children: Inlines

    @property
    def holds_only_pictures(self) -> bool:
        """Whether to set it as a centred row."""
        return all(
            isinstance(child, Image | Figure) or (isinstance(child, str) and child.isspace())
            for child in self.children
        )


@dataclass(frozen=True, slots=True)
class Heading:
    children: Inlines


@dataclass(frozen=True, slots=True)
class DisplayMath:
    latex: str


@dataclass(frozen=True, slots=True)
class CodeBlock:
    text: str


@dataclass(frozen=True, slots=True)
class Quote:
    blocks: "Document"


@dataclass(frozen=True, slots=True)
class ItemList:
    items: tuple["Document", ...]
    start: int | None = None  # None for bullets


Alignment: TypeAlias = Literal["left", "center", "right"]


@dataclass(frozen=True, slots=True)
class Table:
    """Every row has a cell for each entry of `align`; so has `header`, unless it is empty."""

    header: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]
    align: tuple[Alignment, ...]


@dataclass(frozen=True, slots=True)
class Rule:
    """A horizontal line."""


Block: TypeAlias = Paragraph | Heading | DisplayMath | CodeBlock | Quote | ItemList | Table | Rule
Document: TypeAlias = tuple[Block, ...]


def walk(nodes: Document | Inlines) -> Iterator[Block | Inline]:
    """Every node in reading order, parents first."""
    for node in nodes:
        yield node
        match node:
            case Paragraph() | Heading() | Emphasis() | Strong() | Link():
                yield from walk(node.children)
            case Quote():
                yield from walk(node.blocks)
            case ItemList():
                for item in node.items:
                    yield from walk(item)
            case Table():
                for row in (node.header, *node.rows):
                    for cell in row:
                        yield from walk(cell)

"""Where everything lies on an answer sheet, in millimetres from the page's top left.

Sheets that were printed with these lengths must stay readable, so none may change.
"""

from dataclasses import dataclass
from math import ceil
from string import digits
from typing import Literal, NamedTuple

PAGE_SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MARGIN = 12.0
CODE_SIDE = 14.0
BUBBLE = 4.2  # across
CHOICE_PITCH = 7.0
GRID_PITCH = 5.2
CELL_HEIGHT = 7.5  # of the cells to write in, above a grid's columns
GRID_COLUMNS = 7
GRID_CHARACTERS = f"-./{digits}"
LABEL_WIDTH = 8.0
NONE = "∅"  # the bubble for none of the statements; an empty row may only be faint pencil
ID = "id"  # the label of the grid for the student's id

_BELOW_CELLS = 0.8
_AROUND = 2.4  # the paper above and below a block that counts as its own

BlockKind = Literal["one", "many", "box", "grid"]
"""Bubbles of which to fill one, bubbles of which to fill any, a box to write in, or columns of bubbles."""


class Rectangle(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Spot(NamedTuple):
    """A place to mark, by its centre. `mark` is a letter, `box`, or a grid's column and character: `2:7`."""

    mark: str
    x: float
    y: float
    width: float = BUBBLE
    height: float = BUBBLE

    @property
    def character(self) -> str:
        return self.mark.rpartition(":")[2]


@dataclass(frozen=True, slots=True)
class Block:
    """The places to mark for one item. `x, y` is the top left of the first, and `room` the width it may use.

    `characters` are the letters, or those of a grid's column. `columns` is the number of bubbles across.
    """

    label: str
    kind: BlockKind
    characters: str = ""
    columns: int = 0
    box_height: float = 0
    room: float = 0
    page: int = 1
    x: float = 0
    y: float = 0

    @property
    def width(self) -> float:
        if self.kind == "box":
            return self.room
        return self.columns * GRID_PITCH if self.kind == "grid" else self.columns * CHOICE_PITCH

    @property
    def height(self) -> float:
        if self.kind == "box":
            return self.box_height
        if self.kind == "grid":
            return CELL_HEIGHT + _BELOW_CELLS + len(self.characters) * GRID_PITCH
        return (ceil(len(self.characters) / self.columns) - 1) * CHOICE_PITCH + BUBBLE

    @property
    def area(self) -> Rectangle:
        """The block with its label and the paper around it, where a student may have added something."""
        left = self.x - (_AROUND if self.label == ID else LABEL_WIDTH)
        return Rectangle(left, self.y - _AROUND, self.x + self.room + 1, self.y + self.height + _AROUND)

    @property
    def spots(self) -> list[Spot]:
        """The box or the bubbles. A grid's come column by column."""
        if self.kind == "box":
            return [Spot("box", self.x + self.width / 2, self.y + self.height / 2, self.width, self.height)]
        if self.kind == "grid":
            top = self.y + CELL_HEIGHT + _BELOW_CELLS
            return [
                Spot(f"{cell.mark}:{character}", cell.x, top + (row + 0.5) * GRID_PITCH)
                for cell in self.cells
                for row, character in enumerate(self.characters)
            ]
        x, y = self.x + BUBBLE / 2, self.y + BUBBLE / 2
        return [
            Spot(letter, x + at % self.columns * CHOICE_PITCH, y + at // self.columns * CHOICE_PITCH)
            for at, letter in enumerate(self.characters)
        ]

    @property
    def cells(self) -> list[Spot]:
        """A grid's cells to write in, each marked with its column from 1."""
        y = self.y + CELL_HEIGHT / 2
        return [
            Spot(str(column + 1), self.x + (column + 0.5) * GRID_PITCH, y, GRID_PITCH, CELL_HEIGHT)
            for column in range(self.columns if self.kind == "grid" else 0)
        ]


@dataclass(frozen=True, slots=True)
class Sheet:
    """A paper's answer sheet. `fingerprint` stands for all that the paper says, and is in the codes."""

    fingerprint: str
    blocks: tuple[Block, ...]

    @property
    def pages(self) -> range:
        return range(1, self.blocks[-1].page + 1)

    def blocks_on(self, page: int) -> list[Block]:
        return [block for block in self.blocks if block.page == page]


def code_centres(paper_size: str) -> list[tuple[float, float]]:
    """The centres of a page's codes, clockwise from the top left."""
    (width, height), inset = PAGE_SIZES[paper_size], MARGIN + CODE_SIDE / 2
    return [(inset, inset), (width - inset, inset), (width - inset, height - inset), (inset, height - inset)]

"""Placing a paper's items on its sheet: in order, down columns of even length, on the fewest pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil
from string import digits

from quizgen.exam.sheets.geometry import (
    CHOICE_PITCH,
    GRID_PITCH,
    ID,
    LABEL_WIDTH,
    MARGIN,
    PAGE_SIZES,
    Block,
)

_TOP, _BOTTOM = 60.0, 31.0  # kept for the title, the instructions and the codes
_ID_TOP, _TOP_BELOW_ID = 36.0, 104.0
_GAP = 5.2
_COLUMN_GAPS = {1: 0.0, 2: 6.0, 3: 5.0, 4: 2.0}  # by the number of columns
_NARROWEST_BOX, _LONG_LINE = 44.0, 80.0


@dataclass(frozen=True)
class Wanted:
    """A block that has no place yet. A long answer's box grows taller in a narrow column."""

    block: Block
    is_long: bool = False
    is_page_wide: bool = False

    def sized(self, room: float) -> Block:
        block = replace(self.block, room=room)
        if block.kind in ("one", "many"):
            return replace(block, columns=min(len(block.characters), int(room // CHOICE_PITCH)))
        return (
            replace(block, box_height=block.box_height * ceil(_LONG_LINE / room)) if self.is_long else block
        )


def placed(wanted: Sequence[Wanted], paper_size: str, id_digits: int) -> tuple[Block, ...]:
    """The blocks in their places. Unless `id_digits` is 0, each page starts with a grid for the id."""
    width, height = PAGE_SIZES[paper_size]
    top = _TOP_BELOW_ID if id_digits else _TOP
    has_short_boxes = any(each.block.kind == "box" and not each.is_page_wide for each in wanted)
    counts = [count for count in (2, 3, 4) if not has_short_boxes or _room(width, count) >= _NARROWEST_BOX]
    layouts = (_flowed(wanted, count, width, top, height - _BOTTOM) for count in counts)
    blocks = min(layouts, key=lambda layout: layout[-1].page)
    if id_digits:
        room = id_digits * GRID_PITCH
        grid = Block(ID, "grid", digits, id_digits, room=room, x=round(width - MARGIN - room, 2), y=_ID_TOP)
        blocks = [replace(grid, page=page) for page in range(1, blocks[-1].page + 1)] + blocks
    return tuple(sorted(blocks, key=lambda block: block.page))


def _room(page_width: float, columns: int) -> float:
    """The width beside a label in each of so many columns."""
    gap = _COLUMN_GAPS[columns]
    return round((page_width - 2 * MARGIN + gap) / columns - gap - LABEL_WIDTH, 2)


def _flowed(wanted: Sequence[Wanted], columns: int, width: float, top: float, bottom: float) -> list[Block]:
    """The blocks in bands of so many columns, with a band of one column for those as wide as the page."""
    done: list[Block] = []
    page, y = 1, top
    for is_page_wide, run in groupby(wanted, key=lambda each: each.is_page_wide):
        count = 1 if is_page_wide else columns
        room = _room(width, count)
        left = [each.sized(room) for each in run]
        while left:
            stacks = _even_stacks(left, count, bottom - y)
            for column, stack in enumerate(stacks):
                x = MARGIN + LABEL_WIDTH + column * (room + LABEL_WIDTH + _COLUMN_GAPS[count])
                done += [
                    replace(block, page=page, x=round(x, 2), y=round(y + _height(stack[:at]), 2))
                    for at, block in enumerate(stack)
                ]
            left = left[sum(map(len, stacks)) :]
            page, y = (page + 1, top) if left else (page, y + max(map(_height, stacks)))
    return done


def _even_stacks(blocks: list[Block], count: int, most: float) -> list[list[Block]]:
    """As many of the blocks as fit in `count` stacks no taller than `most`, in the lowest such stacks."""
    fitting = blocks[: sum(map(len, _stacks(blocks, count, most)))]
    lower = (
        _stacks(fitting, count, height) for height in range(int(_height(fitting) / count - _GAP), int(most))
    )
    return next(
        (each for each in lower if sum(map(len, each)) == len(fitting)), _stacks(fitting, count, most)
    )


def _stacks(blocks: list[Block], count: int, most: float) -> list[list[Block]]:
    stacks: list[list[Block]] = [[]]
    used = 0.0
    for block in blocks:
        if used + block.height > most:
            if len(stacks) == count or block.height > most:
                break
            stacks.append([])
            used = 0
        stacks[-1].append(block)
        used += block.height + _GAP
    return stacks


def _height(stack: list[Block]) -> float:
    return sum(block.height + _GAP for block in stack)

"""Laying each item of a scanned page exactly over the blank page, since paper bends and scanners slip."""

from functools import cache
from itertools import pairwise, product
from math import ceil

import numpy as np

from quizgen.exam.scanning.vision.arrays import Pixels, blurred, pixels
from quizgen.exam.sheets.geometry import Rectangle

Shift = tuple[int, int]  # pixels down and to the right

_FARTHEST = pixels(2)  # under half a grid's pitch, or one row of bubbles could pass for the next
_MOST_POINTS = 300
_TILE = pixels(30)
_TILE_REACH = 4
_PRINT = 0.3  # the least darkness of a printed line on the blank page
_LINE_CONTRAST = 0.2  # a mark's edge counts for no more than a printed line does


def window(area: Rectangle, shift: Shift = (0, 0), border: int = 0) -> tuple[slice, slice]:
    left, top, right, bottom = map(pixels, area)
    down, across = shift
    return (
        slice(top + down - border, bottom + down + border),
        slice(left + across - border, right + across + border),
    )


def shift_of(scanned: Pixels, blank: Pixels, area: Rectangle, reach: int) -> tuple[Shift, float]:
    """How far the area's print lies from its place, and how well it fits there, from 0 to 1."""
    lines = _lines(scanned[window(area, border=reach)])
    return _best_shift(lines, np.argwhere(blank[window(area)] > _PRINT) + reach, (0, 0), reach, step=2)


def aligned(scanned: Pixels, blank: Pixels, area: Rectangle) -> Pixels:
    """The area of the scanned page, moved tile by tile so that its print lies on that of the blank page."""
    border = _FARTHEST + _TILE_REACH
    around, is_print = scanned[window(area, border=border)], blank[window(area)] > _PRINT
    lines = _lines(around)
    points = np.argwhere(is_print) + border
    rough, _ = _best_shift(lines, points, (0, 0), _FARTHEST, step=2)
    result: Pixels = np.empty(is_print.shape, np.float32)
    for top, bottom in _spans(result.shape[0]):
        for left, right in _spans(result.shape[1]):
            own = np.argwhere(is_print[top:bottom, left:right]) + np.array([top, left]) + border
            (down, across), _ = _best_shift(lines, own, rough, _TILE_REACH, step=1)
            rows = slice(top + border + down, bottom + border + down)
            result[top:bottom, left:right] = around[rows, left + border + across : right + border + across]
    return result


def _spans(length: int) -> list[tuple[int, int]]:
    count = ceil(length / _TILE)
    return list(pairwise(length * at // count for at in range(count + 1)))


def _lines(dark: Pixels) -> Pixels:
    """The picture's thin lines alone, so that a filled bubble does not draw the print towards itself."""
    return np.asarray((dark - blurred(dark, 3)).clip(0, _LINE_CONTRAST) / _LINE_CONTRAST)


@cache
def _moves(reach: int, step: int) -> tuple[Pixels, Pixels]:
    """The shifts to try, and their lengths."""
    moves = np.array(list(product(range(-reach, reach + 1, step), repeat=2)))
    return moves, np.abs(moves).sum(axis=1)


def _best_shift(lines: Pixels, points: Pixels, start: Shift, reach: int, step: int) -> tuple[Shift, float]:
    """The shift within `reach` of `start` that puts the points on the strongest lines, and that strength."""
    if not len(points):
        return start, 0
    count = min(len(points), _MOST_POINTS)
    points, (moves, lengths) = points[np.arange(count) * len(points) // count], _moves(reach, step)
    stride = np.array([lines.shape[1], 1])
    scores = lines.take(((moves + start) @ stride)[:, None] + points @ stride).mean(axis=1)
    # Along a straight line every shift fits alike, and then the shortest wins.
    best = int(np.argmax(scores - 0.002 * lengths))
    return (start[0] + int(moves[best, 0]), start[1] + int(moves[best, 1])), float(scores[best])

"""How much ink lies in and around an item's bubbles. Darkness is from 0 to 1, and lengths are millimetres."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from quizgen.exam.scanning.vision.arrays import SCALE, Pixels, blurred, grown, grown_round, pixels
from quizgen.exam.sheets.geometry import BUBBLE, GRID_PITCH, Block, Spot

_INSIDE = BUBBLE / 2 - 0.55  # the radius that is clear of a blurred outline
_FAINT_STROKE, _FIRM_STROKE = 0.11, 0.22  # above the print, and above the noise of a poor picture
_OUTLINE_EDGE, _FILL_REACH = (
    BUBBLE / 2 + 0.3,
    BUBBLE / 2 + 1.3,
)  # the radii of the print and of a generous fill
_BULGE, _BLURRED_EDGE = 5, 2  # pixels: the least radius of a fill's curves, and the width of its fringe
_GREYEST_PAPER, _DARKEST_PRINT = 0.1, 1.6
_STROKE_WIDTH = 4  # pixels
_SPILL = 0.5  # by which writing may run out of its cell
_NEAR_FILL = 4  # how far from its centre a stroke counts as sticking out of a fill


@dataclass(frozen=True)
class Bubble:
    """`depth` is the median darkness inside, and `coverage` the share that is nearly as dark.

    `smudge` is the mean darkness that the letter does not account for. `outline` is the share of the printed
    outline that shows.
    """

    spot: Spot
    depth: float
    coverage: float
    smudge: float
    outline: float


class StrayInk(NamedTuple):
    """Square millimetres of ink, in the worst place of each kind."""

    beside_fill: float
    anywhere: float


class Measured:
    """An item's area of the scanned page, aligned with the same area of the blank page."""

    def __init__(self, block: Block, scanned: Pixels, blank: Pixels) -> None:
        self.block, self._blank = block, blank
        self._origin = np.array([pixels(block.area.top), pixels(block.area.left)])
        paper = _ranked(scanned[::3, ::3][blank[::3, ::3] < 0.01], 0.5)
        self._scanned = scanned - min(paper, _GREYEST_PAPER)
        self._smooth, self._soft_blank = blurred(self._scanned), blurred(blank)

    @cached_property
    def ink(self) -> Pixels:
        """True where the student, or dirt, has added something."""
        is_faint = self._smooth - 1.3 * blurred(grown(self._blank, 1)) > _FAINT_STROKE
        # A firm stroke shows even close to the print, as between a grid's bubbles.
        return np.asarray(is_faint | (self._smooth - _DARKEST_PRINT * self._soft_blank > _FIRM_STROKE))

    @cached_property
    def _shows(self) -> Pixels:
        """True near anything dark enough to be print."""
        return grown(self._scanned > 0.1, 1)

    @property
    def print_shown(self) -> float:
        """The share of the printed lines that are there."""
        return float(self._shows[self._blank > 0.4].mean())

    def bubbles(self) -> list[Bubble]:
        spots = self.block.spots
        rows, columns, distances = self._around(spots, _OUTLINE_EDGE)
        scanned, blank, inside = (
            self._scanned[rows, columns],
            self._blank[rows, columns],
            distances <= _INSIDE,
        )
        means, printed = _mean(scanned, inside), _mean(self._soft_blank[rows, columns], inside)
        # Print comes out darker or paler than the blank page has it, by a factor that most bubbles show.
        gain = min(max(_ranked(means / printed, 0.4), 0), _DARKEST_PRINT)
        ordered = np.sort(np.where(inside, scanned, np.inf).reshape(len(spots), -1))
        depths = ordered[np.arange(len(spots)), inside.sum(axis=(1, 2)) // 2]
        coverages = _mean(scanned > 0.5 * depths[:, None, None], inside)
        outlines = _mean(self._shows[rows, columns], (blank > 0.3) & ~inside & (distances < _OUTLINE_EDGE))
        return list(map(Bubble, spots, depths, coverages, means - gain * printed, outlines))

    def stray_ink(self, fills: list[Bubble]) -> StrayInk:
        """The ink that is neither one of these fills nor writing in the cell above one."""
        stray, beside_fill = self.ink.copy(), 0
        used = {fill.spot.mark.partition(":")[0] for fill in fills}
        for cell in self.block.cells:
            if cell.mark in used:
                top, left = self._at(cell.x - cell.width / 2 - _SPILL, cell.y - cell.height / 2 - 2)
                bottom, right = self._at(cell.x + cell.width / 2 + _SPILL, cell.y + cell.height / 2 + _SPILL)
                stray[top:bottom, left:right] = False
        if fills:
            rows, columns, distances = np.broadcast_arrays(
                *self._around([fill.spot for fill in fills], _NEAR_FILL)
            )
            own = _bodies(self._smooth[rows, columns], np.array([fill.depth for fill in fills]), distances)
            stray[rows[own], columns[own]] = False
            beside_fill = stray[rows, columns].sum(axis=(1, 2)).max()
        return StrayInk(beside_fill / SCALE**2, _densest(stray) / SCALE**2)

    def line_through(self, fill: Bubble) -> float:
        """The darkness of a thin line that leaves a fill on two opposite sides, as a share of the fill's.

        In a grid, a short stroke along a row or a column shows only in the gaps between the bubbles.
        """
        x, y, gap = fill.spot.x, fill.spot.y, GRID_PITCH / 2
        (top, left), (bottom, right) = self._at(x - gap, y - gap), self._at(x + gap, y + gap)
        square = self._scanned[top - 1 : bottom + 1, left - 1 : right + 1]
        across = (min(_ridge(each[:2]), _ridge(each[-2:])) for each in (square, square.T))
        return max(across) / fill.depth

    def _at(self, x: float, y: float) -> tuple[int, int]:
        return pixels(y) - self._origin[0], pixels(x) - self._origin[1]

    def _around(self, spots: list[Spot], reach: float) -> tuple[Pixels, Pixels, Pixels]:
        """For the square of pixels around each spot: their rows, columns and distances from it."""
        offsets = np.arange(-pixels(reach) - 1, pixels(reach) + 2)
        centres = np.array([(spot.y, spot.x) for spot in spots]) * SCALE - self._origin - 0.5
        rows = (centres[:, 0].round().astype(int)[:, None] + offsets)[:, :, None]
        columns = (centres[:, 1].round().astype(int)[:, None] + offsets)[:, None, :]
        down, across = rows - centres[:, 0, None, None], columns - centres[:, 1, None, None]
        distances = np.sqrt(down.astype(np.float32) ** 2 + across.astype(np.float32) ** 2) / SCALE
        height, width = self._scanned.shape
        return rows.clip(0, height - 1), columns.clip(0, width - 1), distances


def _ranked(values: Pixels, share: float) -> float:
    """The value below which this share of them lie."""
    at = int(share * (len(values) - 1))
    return float(np.partition(values, at)[at])


def _mean(values: Pixels, where: Pixels) -> Pixels:
    """Each square's mean over its chosen pixels."""
    return np.asarray((values * where).sum(axis=(1, 2)) / where.sum(axis=(1, 2)).clip(1))


def _bodies(squares: Pixels, depths: Pixels, distances: Pixels) -> Pixels:
    """True on each fill itself. A generous fill bulges, where a stroke through one sticks out thin."""
    is_dark = (squares > 0.5 * depths[:, None, None]) | (distances < _INSIDE)
    bodies = grown_round(~grown_round(~is_dark, _BULGE), _BULGE + _BLURRED_EDGE)
    return np.asarray((bodies & (distances <= _FILL_REACH)) | (distances <= _OUTLINE_EDGE))


def _ridge(rows: Pixels) -> float:
    """By how much the darkest thin line that crosses these rows is darker than both its sides."""
    profile, side = rows.mean(axis=0), _STROKE_WIDTH
    return float((profile[side:-side] - np.maximum(profile[: -2 * side], profile[2 * side :])).max())


def _densest(mask: Pixels) -> int:
    """The most true pixels in any square of five millimetres."""
    if not mask.any():
        return 0
    height, width = (side // SCALE for side in mask.shape)
    cells = mask[: height * SCALE, : width * SCALE].reshape(height, SCALE, width, SCALE).sum(axis=(1, 3))
    return round(float(blurred(cells, 2).max()) * 25)

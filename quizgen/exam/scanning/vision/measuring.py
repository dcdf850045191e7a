"""How much ink lies in and around an item's bubbles. Darkness is from 0 to 1, and lengths are millimetres."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from quizgen.exam.scanning.vision.arrays import SCALE, Pixels, blurred, grown, grown_round, pixels
from quizgen.exam.sheets.geometry import BUBBLE, Block, Spot

_INSIDE = BUBBLE / 2 - 0.55  # the radius that is clear of a blurred outline
_STROKE = 0.11  # darker than the print accounts for, and than the noise of a poor picture
_OUTLINE_EDGE, _FILL_REACH = (
    BUBBLE / 2 + 0.3,
    BUBBLE / 2 + 1.3,
)  # the radii of the print and of a generous fill
_BULGE, _BLURRED_EDGE = 5, 2  # pixels: the least radius of a fill's curves, and the width of its fringe
_SPILL = 0.5  # by which writing may run out of its cell
_REACH = pixels(4)
_OFFSETS = np.arange(-_REACH, _REACH + 1)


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
        self._scanned = scanned - np.clip(np.median(scanned[::3, ::3][blank[::3, ::3] < 0.01]), -0.1, 0.1)
        self._smooth = blurred(self._scanned)

    @cached_property
    def ink(self) -> Pixels:
        """True where the student, or dirt, has added something."""
        allowance = 1.3 * blurred(grown(self._blank, 1))
        return np.asarray(self._smooth - allowance > _STROKE)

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
        rows, columns, distances = self._around(spots)
        scanned, blank, inside = (
            self._scanned[rows, columns],
            self._blank[rows, columns],
            distances <= _INSIDE,
        )
        means, printed = _mean(scanned, inside), _mean(blurred(self._blank)[rows, columns], inside)
        # Print comes out darker or paler than the blank page has it, by a factor that most bubbles show.
        gain = np.clip(np.quantile(means / printed, 0.4), 0, 1.6)
        nearest = np.argsort(distances.reshape(len(spots), -1), axis=1)[:, : inside[0].sum()]
        values = np.take_along_axis(scanned.reshape(len(spots), -1), nearest, axis=1)
        depths = np.median(values, axis=1)
        coverages = (values > 0.5 * depths[:, None]).mean(axis=1)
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
            rows, columns, distances = np.broadcast_arrays(*self._around([fill.spot for fill in fills]))
            own = _bodies(self._smooth[rows, columns], np.array([fill.depth for fill in fills]), distances)
            stray[rows[own], columns[own]] = False
            beside_fill = stray[rows, columns].sum(axis=(1, 2)).max()
        return StrayInk(beside_fill / SCALE**2, _densest(stray) / SCALE**2)

    def _at(self, x: float, y: float) -> tuple[int, int]:
        return pixels(y) - self._origin[0], pixels(x) - self._origin[1]

    def _around(self, spots: list[Spot]) -> tuple[Pixels, Pixels, Pixels]:
        """For the square of pixels around each spot: their rows, columns and distances from it."""
        centres = np.array([(spot.y, spot.x) for spot in spots]) * SCALE - self._origin - 0.5
        rows = (centres[:, 0].round().astype(int)[:, None] + _OFFSETS)[:, :, None]
        columns = (centres[:, 1].round().astype(int)[:, None] + _OFFSETS)[:, None, :]
        distances = np.hypot(rows - centres[:, 0, None, None], columns - centres[:, 1, None, None]) / SCALE
        height, width = self._scanned.shape
        return rows.clip(0, height - 1), columns.clip(0, width - 1), distances


def _mean(values: Pixels, where: Pixels) -> Pixels:
    """Each square's mean over its chosen pixels."""
    return np.asarray((values * where).sum(axis=(1, 2)) / where.sum(axis=(1, 2)).clip(1))


def _bodies(squares: Pixels, depths: Pixels, distances: Pixels) -> Pixels:
    """True on each fill itself. A generous fill bulges, where a stroke through one sticks out thin."""
    is_dark = (squares > 0.5 * depths[:, None, None]) | (distances < _INSIDE)
    bodies = grown_round(~grown_round(~is_dark, _BULGE), _BULGE + _BLURRED_EDGE)
    return np.asarray((bodies & (distances <= _FILL_REACH)) | (distances <= _OUTLINE_EDGE))


def _densest(mask: Pixels) -> int:
    """The most true pixels in any square of five millimetres."""
    height, width = (side // SCALE for side in mask.shape)
    cells = mask[: height * SCALE, : width * SCALE].reshape(height, SCALE, width, SCALE).sum(axis=(1, 3))
    return round(float(blurred(cells, 2).max()) * 25)

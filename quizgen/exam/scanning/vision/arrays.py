"""Small operations on pictures held as arrays, by row and then column."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

SCALE = 6  # pixels to a millimetre, on a page that has been put upright

Pixels: TypeAlias = NDArray[Any]


def pixels(millimetres: float) -> int:
    return round(millimetres * SCALE)


def grown(image: Pixels, radius: int) -> Pixels:
    """Each pixel replaced by the largest in the square around it."""
    return _over_square(np.maximum, image, radius)


def shrunk(image: Pixels, radius: int) -> Pixels:
    """Each pixel replaced by the smallest in the square around it."""
    return _over_square(np.minimum, image, radius)


def blurred(image: Pixels, radius: int = 1) -> Pixels:
    """Each pixel replaced by the mean of the square around it, with 0 beyond the edge."""
    return _over_square(np.add, image, radius) / np.float32((2 * radius + 1) ** 2)


def grown_round(mask: Pixels, steps: int) -> Pixels:
    """The mask widened by so many pixels in every direction. A stack of masks is widened one by one."""
    for step in range(steps):
        wider = mask.copy()
        wider[..., 1:, :] |= mask[..., :-1, :]
        wider[..., :-1, :] |= mask[..., 1:, :]
        source = wider.copy() if step % 2 else mask  # a cross and a square by turns make an octagon
        wider[..., 1:] |= source[..., :-1]
        wider[..., :-1] |= source[..., 1:]
        mask = wider
    return mask


def _over_square(combine: np.ufunc, image: Pixels, radius: int) -> Pixels:
    """Each pixel combined with those in the square around it, as far as the picture reaches."""
    rows = image.copy()
    for step in range(1, radius + 1):
        combine(rows[step:], image[:-step], out=rows[step:])
        combine(rows[:-step], image[step:], out=rows[:-step])
    result = rows.copy()
    for step in range(1, radius + 1):
        combine(result[:, step:], rows[:, :-step], out=result[:, step:])
        combine(result[:, :-step], rows[:, step:], out=result[:, :-step])
    return result

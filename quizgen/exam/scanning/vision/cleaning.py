"""Removing what the scanner or the camera added: streaks, and uneven light."""

import numpy as np
from PIL import Image

from quizgen.exam.scanning.vision.arrays import Pixels, grown, shrunk

_STREAK_RADIUS = 6  # pixels; a wider band is left alone
_STREAK_CONTRAST = 10  # grey levels
_STREAK_SHARE = 0.9  # of the picture's length, which no printed line reaches
_LIGHT_STEP = 6  # pixels to a cell of the map of light
_LIGHT_RADIUS = 5  # cells; a mark must be narrower than twice this


def without_streaks(image: Image.Image) -> Image.Image:
    """The picture without the thin dark lines along its whole length, or itself if it has none."""
    grey = np.array(image)
    mended = _mend_columns(grey) + _mend_columns(grey.T)
    return Image.fromarray(grey) if mended else image


def _mend_columns(grey: Pixels) -> int:
    """Give each upright streak the lightest shade beside it. Returns how many there were."""
    sample = grey[:: max(1, len(grey) // 60)]
    contrast = _shrunk_across(_grown_across(sample)) - sample
    is_streak = (contrast > _STREAK_CONTRAST).mean(axis=0) > _STREAK_SHARE
    is_streak = np.convolve(is_streak, [1, 1, 1], "same") > 0
    is_streak[[0, -1]] = False
    streaks = np.flatnonzero(np.diff(is_streak)).reshape(-1, 2) + 1
    for start, end in streaks:
        grey[:, start:end] = grey[:, max(0, start - 2) : end + 2].max(axis=1, keepdims=True)
    return len(streaks)


def _grown_across(rows: Pixels) -> Pixels:
    return np.asarray(_windows(rows).max(axis=0))


def _shrunk_across(rows: Pixels) -> Pixels:
    return np.asarray(_windows(rows).min(axis=0))


def _windows(rows: Pixels) -> Pixels:
    """The rows at each sideways shift within a streak's radius."""
    padded = np.pad(rows, ((0, 0), (_STREAK_RADIUS, _STREAK_RADIUS)), mode="edge")
    return np.stack([padded[:, step : step + rows.shape[1]] for step in range(2 * _STREAK_RADIUS + 1)])


def darkness(upright: Image.Image) -> Pixels:
    """How much darker than the paper around it each pixel is: 0 for paper, and 1 for black."""
    cells = np.asarray(upright.reduce(_LIGHT_STEP))
    paper = Image.fromarray(np.maximum(shrunk(grown(cells, _LIGHT_RADIUS), _LIGHT_RADIUS), 1))
    box = (0, 0, upright.width / _LIGHT_STEP, upright.height / _LIGHT_STEP)
    light = np.asarray(paper.resize(upright.size, Image.Resampling.BILINEAR, box))
    result: Pixels = np.divide(np.asarray(upright), light, dtype=np.float32)
    return np.subtract(1, result, out=result)


def as_picture(dark: Pixels) -> Image.Image:
    """Darkness as a grey picture on white paper. With 32 shades it loses its grain, and compresses well."""
    return Image.fromarray(255 - (32 * dark).clip(0, 31).astype(np.uint8) * 8)

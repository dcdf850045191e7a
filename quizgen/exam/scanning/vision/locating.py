"""Finding a sheet in a picture by the codes in its corners, and putting it upright."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
import zxingcpp
from PIL import Image, ImageFilter, ImageOps

from quizgen.exam.scanning.vision.arrays import SCALE, Pixels, grown, pixels, shrunk
from quizgen.exam.sheets.codes import PageCode, read_code
from quizgen.exam.sheets.geometry import CODE_SIDE, PAGE_SIZES, code_centres

ENOUGH_CORNERS = 3

Corners = dict[int, Pixels]
"""For each corner of a page whose code was read, that code's own four corners in the picture."""

_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * CODE_SIDE / 2
_SEARCH = pixels(8)
_LIKENESS = 0.6  # the correlation with a code at which it counts as recognised
_ROUGH = 0.15  # the weight of a code's own corners beside a point that is known well
_FLAT = 0.3  # millimetres by which they may miss, on a page that lay flat in a scanner


@dataclass(frozen=True)
class Landmarks:
    """Points on the page in millimetres, the same points in the picture, and how far each is trusted."""

    on_page: Pixels
    in_picture: Pixels
    weights: Pixels

    def with_more(self, on_page: Pixels, in_picture: Pixels) -> "Landmarks":
        weights = np.append(self.weights, np.ones(len(on_page)))
        return Landmarks(
            np.vstack([self.on_page, on_page]), np.vstack([self.in_picture, in_picture]), weights
        )

    def fitted(self, *, is_flat: bool = False) -> Pixels:
        """The matrix of the perspective that best takes the page to the picture."""
        (x, y), (u, v) = self.on_page.T, self.in_picture.T
        one, zero = np.ones_like(x), np.zeros_like(x)
        across = np.stack([x, y, one, zero, zero, zero, -u * x, -u * y], axis=1)
        down = np.stack([zero, zero, zero, x, y, one, -v * x, -v * y], axis=1)
        weights, unknowns = np.tile(self.weights, 2), 6 if is_flat else 8
        equations = np.vstack([across, down])[:, :unknowns] * weights[:, None]
        solution = np.linalg.lstsq(equations, np.append(u, v) * weights, rcond=None)[0]
        return np.concatenate([solution, np.zeros(8 - unknowns), [1]]).reshape(3, 3)


def find_codes(image: Image.Image, original: Image.Image) -> dict[PageCode, Corners]:
    """The sheets' codes in the picture. Slower ways to look are tried only while too few are found.

    `original` still has its streaks, and so also any edge of a code that was removed with one.
    """
    found: dict[PageCode, Corners] = {}
    for attempt, (picture, binarizer) in enumerate(_attempts(image, original)):
        codes = zxingcpp.read_barcodes(picture, _QR, try_invert=False, binarizer=binarizer)
        for code in codes:
            if named := read_code(code.text):
                at = code.position
                points = [(p.x, p.y) for p in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)]
                corners = found.setdefault(named[0], {})
                corners.setdefault(named[1], np.array(points) * image.width / picture.width)
        if max(map(len, found.values()), default=0) >= (ENOUGH_CORNERS if attempt else 4):
            break
    return found


def _attempts(image: Image.Image, original: Image.Image) -> Iterator[tuple[Image.Image, zxingcpp.Binarizer]]:
    local, whole = zxingcpp.Binarizer.LocalAverage, zxingcpp.Binarizer.GlobalHistogram
    yield image, local
    yield original, whole
    yield original, local
    # These bridge a white streak across a code, and remove a dark one.
    grey = np.asarray(image)
    yield Image.fromarray(grown(shrunk(grey, 1), 1)), local
    yield Image.fromarray(shrunk(grown(grey, 1), 1)), local
    factor = 2 if max(image.size) < 1_800 else 1.4
    larger = ImageOps.scale(image, factor, Image.Resampling.BICUBIC)
    yield larger, local
    yield larger.filter(ImageFilter.UnsharpMask(radius=3, percent=150, threshold=0)), local
    yield image.filter(ImageFilter.BoxBlur(1)), local


def with_matched(image: Image.Image, code: PageCode, corners: Corners, paper_size: str) -> Corners:
    """The corners, and those whose codes cannot be read but can be recognised near their places.

    One streak spoils both codes on a side, and does so on every page that passes the same speck of dust.
    """
    matrix, corners = landmarks_of(corners, paper_size).fitted(is_flat=True), dict(corners)
    grey = np.asarray(upright(image, matrix, paper_size), np.float32)
    moves = np.array(list(product(range(-_SEARCH, _SEARCH + 1, 2), repeat=2))) / SCALE
    for corner in {0, 1, 2, 3} - set(corners):
        is_black, centre = np.array(code.modules(corner)), np.array(code_centres(paper_size)[corner])
        modules = ((np.argwhere(np.ones_like(is_black))[:, ::-1] + 0.5) / len(is_black) - 0.5) * CODE_SIDE
        points = ((centre + moves[:, None] + modules) * SCALE).astype(int)
        shades = grey[points[..., 1], points[..., 0]]
        likeness = -_standardised(shades) @ _standardised(is_black.ravel()) / is_black.size
        if likeness.max() > _LIKENESS:
            move = moves[likeness > 0.95 * likeness.max()].mean(axis=0)
            corners[corner] = projected(matrix, centre + move + _SQUARE)
    return corners


def _standardised(rows: Pixels) -> Pixels:
    spread = rows.std(axis=-1, keepdims=True).clip(0.01)
    return np.asarray((rows - rows.mean(axis=-1, keepdims=True)) / spread)


def landmarks_of(corners: Corners, paper_size: str) -> Landmarks:
    """The codes' centres, and where one code is missing, the others' corners too."""
    centres = np.array([code_centres(paper_size)[corner] for corner in corners])
    seen = np.array(list(corners.values()))
    if len(corners) == 4:
        return Landmarks(centres, seen.mean(axis=1), np.ones(4))
    on_page = (centres[:, None] + _SQUARE).reshape(-1, 2)
    rough = Landmarks(on_page, seen.reshape(-1, 2), np.full(len(on_page), _ROUGH))
    return rough.with_more(centres, seen.mean(axis=1))


def first_guess(landmarks: Landmarks) -> Pixels:
    """The page's matrix. Three codes tell little of perspective, so a flat page is tried first."""
    flat = landmarks.fitted(is_flat=True)
    misses = projected(np.linalg.pinv(flat), landmarks.in_picture) - landmarks.on_page
    is_flat = len(misses) > 4 and np.sqrt((misses**2).sum(axis=1).mean()) < _FLAT
    return flat if is_flat else landmarks.fitted()


def projected(matrix: Pixels, points: Pixels) -> Pixels:
    moved = np.column_stack([points, np.ones(len(points))]) @ matrix.T
    return np.asarray(moved[:, :2] / moved[:, 2:])


def upright(image: Image.Image, matrix: Pixels, paper_size: str) -> Image.Image:
    """The page alone, the right way up, at SCALE pixels to a millimetre."""
    width, height = map(pixels, PAGE_SIZES[paper_size])
    terms = (matrix @ np.diag([1 / SCALE, 1 / SCALE, 1])).ravel()[:8].tolist()
    return image.transform(
        (width, height), Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR, fillcolor=255
    )

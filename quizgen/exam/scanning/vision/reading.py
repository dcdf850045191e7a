"""A picture to the page that it shows, with a reading and a crop of each item."""

from contextlib import closing
from dataclasses import dataclass
from math import ceil
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image

from quizgen.core.errors import QuizgenError
from quizgen.exam.making.folder import SHEETS
from quizgen.exam.papers import Exam, Paper, pdf_name
from quizgen.exam.scanning.pages import Reading
from quizgen.exam.scanning.vision.aligning import aligned, shift_of, window
from quizgen.exam.scanning.vision.arrays import SCALE, Pixels, pixels
from quizgen.exam.scanning.vision.cleaning import as_picture, darkness, without_streaks
from quizgen.exam.scanning.vision.judging import judged
from quizgen.exam.scanning.vision.locating import (
    ENOUGH_CORNERS,
    Corners,
    Landmarks,
    find_codes,
    first_guess,
    landmarks_of,
    projected,
    upright,
    with_matched,
)
from quizgen.exam.scanning.vision.measuring import Measured
from quizgen.exam.sheets.codes import PageCode
from quizgen.exam.sheets.geometry import ID, MARGIN, Block, Rectangle

_POINTS_TO_A_MILLIMETRE = 72 / 25.4
_WIDE_REACH, _GOOD_FIT = pixels(5), 0.4
_MOST_LANDMARKS = 8
_NEAR_ENOUGH = 0.8  # millimetres, which aligning each item makes up
_CROP_BORDER = pixels(1.5)
_BLANK_INK = 0.002  # the share of a blank page that may be dark, with dust and the paper's edge


@dataclass(frozen=True)
class SeenPage:
    """`readings` and `crops` are by the items' labels, and `picture` is the whole page."""

    version: int
    page: int
    readings: dict[str, Reading]
    crops: dict[str, Image.Image]
    picture: Image.Image


def read_page(image: Image.Image, exam: Exam, folder: Path) -> SeenPage:
    """The page of one of the exam's sheets that the picture shows. Raises if it shows none."""
    mended = without_streaks(image)
    code, corners = _only_page(mended, image, exam)
    paper = exam.papers[code.version - 1]
    assert paper.sheet
    blocks, blank = paper.sheet.blocks_on(code.page), _blank_page(folder, paper, code.page)
    matrix, page = _laid_over(mended, corners, blank, blocks, exam.paper_size)
    cleaned = without_streaks(page)  # a printer's streaks run straight only once the page is upright
    dark = darkness(cleaned)
    items = [Measured(each, aligned(dark, blank, each.area), blank[window(each.area)]) for each in blocks]
    readings = {block.label: reading for block, reading in zip(blocks, judged(items), strict=True)}
    if all(reading.finding == "damaged" for reading in readings.values()):
        cause = f"This page is unreadable: it is {_named(code)}, but nothing on it lies where it was printed."
        raise QuizgenError(cause, "Flatten it and scan it again.")
    # A person is shown the streaks, since removing one may take a written 1 with it.
    page = page if mended is image else upright(image, matrix, exam.paper_size)
    dark = dark if page is cleaned else darkness(page)
    crops = {block.label: as_picture(dark[window(_shown(block), border=_CROP_BORDER)]) for block in blocks}
    return SeenPage(code.version, code.page, readings, crops, page)


def _only_page(image: Image.Image, original: Image.Image, exam: Exam) -> tuple[PageCode, Corners]:
    found = find_codes(image, original)
    if not found:
        if (darkness(image) > 0.3).mean() < _BLANK_INK:
            raise QuizgenError("This page is blank.")
        cause = "This page is unreadable, or is not an answer sheet: no code in its corners can be read."
        raise QuizgenError(cause, "If it is a sheet, scan all of it again, in grey at 200 dpi or more.")
    code, *others = sorted(found, key=lambda each: -len(found[each]))
    if others and len(found[others[0]]) > 1:
        raise QuizgenError("This page is unreadable: it shows two sheets.", "Scan each by itself.")
    sheet = exam.papers[code.version - 1].sheet if 0 < code.version <= len(exam.papers) else None
    if not sheet or sheet.fingerprint != code.fingerprint or code.page not in sheet.pages:
        cause = "This page is from another exam, or from this one made with other content."
        raise QuizgenError(cause, "Scan it into the folder from which it was printed.")
    corners = found[code]
    if len(corners) < ENOUGH_CORNERS:
        corners = with_matched(original, code, corners, exam.paper_size)
    if len(corners) < ENOUGH_CORNERS:
        raise QuizgenError(
            f"This page is unreadable: it is {_named(code)}, but two corners are damaged or cut off.",
            "Scan it again with three whole corners, or type its responses.",
        )
    return code, corners


def _named(code: PageCode) -> str:
    return f"page {code.page} of version {code.version}"


def _blank_page(folder: Path, paper: Paper, number: int) -> Pixels:
    """The darkness of the page as it was printed."""
    path = folder / SHEETS / pdf_name(paper)
    try:
        with pypdfium2.PdfDocument(path) as document, closing(document[number - 1]) as page:
            bitmap = page.render(scale=SCALE / _POINTS_TO_A_MILLIMETRE, grayscale=True)
            return np.asarray(np.divide(~bitmap.to_numpy().squeeze(), 255, dtype=np.float32))
    except (pypdfium2.PdfiumError, OSError):
        cause = f"This page cannot be read without its blank, {path}, which is missing or damaged."
        raise QuizgenError(cause, "Restore that file.") from None


def _laid_over(
    image: Image.Image, corners: Corners, blank: Pixels, blocks: list[Block], paper_size: str
) -> tuple[Pixels, Image.Image]:
    """The matrix that lays the page over its blank, and the page put upright by it."""
    landmarks = landmarks_of(corners, paper_size)
    guess = first_guess(landmarks)
    page = upright(image, guess, paper_size)
    if len(corners) < 4:
        better = _with_blocks(landmarks, guess, darkness(page), blank, blocks).fitted()
        centres = np.array(list(map(_centre, blocks)))
        if np.abs(projected(np.linalg.pinv(guess) @ better, centres) - centres).max() > _NEAR_ENOUGH:
            return better, upright(image, better, paper_size)
    return guess, page


def _centre(block: Block) -> tuple[float, float]:
    return block.x + block.width / 2, block.y + block.height / 2


def _with_blocks(
    landmarks: Landmarks, matrix: Pixels, dark: Pixels, blank: Pixels, blocks: list[Block]
) -> Landmarks:
    """The landmarks, and a few blocks that are found near their places, to stand in for a missing corner."""
    for block in blocks[:: -ceil(len(blocks) / _MOST_LANDMARKS)]:
        (down, across), fit = shift_of(dark, blank, block.area, _WIDE_REACH)
        if fit > _GOOD_FIT:
            centre = np.array([_centre(block)])
            landmarks = landmarks.with_more(
                centre, projected(matrix, centre + np.array([across, down]) / SCALE)
            )
    return landmarks


def _shown(block: Block) -> Rectangle:
    """What a person is shown of a block. The name beside the id helps to tell whose sheet it is."""
    return block.area._replace(left=MARGIN, top=block.y - 5) if block.label == ID else block.area

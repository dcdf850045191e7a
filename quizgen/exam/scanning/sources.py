"""The pages in a scanner's or a phone's files, one at a time, as grey pictures of a workable size."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import pypdfium2
from PIL import Image, ImageSequence, UnidentifiedImageError

from quizgen.core.errors import LimitError, QuizgenError
from quizgen.core.limits import SCAN_BYTES, SCAN_PAGES, SCAN_PIXELS

_FORMATS = ("PNG", "JPEG", "TIFF")
_PDF_SIDE = 2_100  # pixels along the longer side, which is 180 to the inch
_LONGEST_SIDE = 2_800
_PAGES_AT_A_TIME = 10  # PDFium keeps what it has read until the file is closed
_CLUTTER = ("thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class ScanFile:
    path: Path
    is_pdf: bool
    count: int  # of pages

    def name_of(self, page: int) -> str:
        """What the user is told for the page at this place from 0."""
        return f"{self.path}, page {page + 1}" if self.count > 1 else str(self.path)

    def pages(self) -> Iterator[Image.Image | QuizgenError]:
        """Each page, or the reason why it cannot be read."""
        batch = _PAGES_AT_A_TIME if self.is_pdf else self.count
        for first in range(0, self.count, batch):
            with closing(_open(self.path, self.is_pdf)) as file:
                for at in range(first, min(first + batch, self.count)):
                    try:
                        with _reading():
                            page = _pdf_page(file, at) if self.is_pdf else _frame(file, at)
                    except QuizgenError as error:
                        yield error
                    else:
                        yield page


def files_in(paths: Iterable[Path], skipped: Iterable[Path]) -> list[Path]:
    """The files, and those at any depth in the folders, each once. Hidden and `skipped` ones are left out."""
    own = [path.resolve() for path in skipped]
    files: dict[Path, Path] = {}
    for path in paths:
        found = [each for each in sorted(path.rglob("*")) if _is_visible_file(each, path)]
        found = [each for each in found if not any(map(each.resolve().is_relative_to, own))]
        for file in found if path.is_dir() else [path]:
            files.setdefault(file.resolve(), file)
    return list(files.values())


def _is_visible_file(path: Path, folder: Path) -> bool:
    is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
    return path.is_file() and not is_hidden and path.name.lower() not in _CLUTTER


def scan_file(path: Path) -> ScanFile:
    """The file with its pages counted. Raises if it is no PDF or picture, or is too large."""
    if not path.is_file():
        raise QuizgenError("There is no such file.", "Check the path.")
    if path.stat().st_size > SCAN_BYTES:
        raise LimitError(f"The file is over the limit of {SCAN_BYTES // 10**6:,} MB.", "Split it.")
    with _reading(), path.open("rb") as start:
        is_pdf = b"%PDF-" in start.read(1024)
    with closing(_open(path, is_pdf)) as file, _reading():
        count = _count_frames(file) if isinstance(file, Image.Image) else len(file)
    if count > SCAN_PAGES:
        raise LimitError(f"The file is over the limit of {SCAN_PAGES:,} pages.", "Split it.")
    return ScanFile(path, is_pdf, count)


def _open(path: Path, is_pdf: bool) -> "pypdfium2.PdfDocument | Image.Image":
    with _reading():
        return pypdfium2.PdfDocument(path) if is_pdf else Image.open(path, formats=_FORMATS)


def _count_frames(image: Image.Image) -> int:
    """A TIFF's pages, counted to just past the limit. A JPEG's further frames are only previews."""
    if image.format != "TIFF":
        return 1
    return sum(1 for _ in islice(ImageSequence.Iterator(image), SCAN_PAGES + 1))


@contextmanager
def _reading() -> Iterator[None]:
    """Turn whatever Pillow or PDFium makes of a faulty file into one clear error."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        raise _too_large() from None
    except UnidentifiedImageError:
        raise QuizgenError("This is not a PDF, PNG, JPEG or TIFF file.", "Save it as one of those.") from None
    except (pypdfium2.PdfiumError, OSError, ValueError, TypeError, SyntaxError, EOFError, KeyError):
        raise QuizgenError("The file is damaged, or is locked.", "Save it or scan it again.") from None


def _too_large() -> LimitError:
    cause = f"The page is over the limit of {SCAN_PIXELS:,} pixels."
    return LimitError(cause, "Scan it at 200 or 300 dpi.")


def _pdf_page(document: pypdfium2.PdfDocument, at: int) -> Image.Image:
    with closing(document[at]) as page:
        width, height = page.get_size()
        pictures = page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        sizes = [(width, height), *(picture.get_px_size() for picture in pictures)]
        if sum(across * down for across, down in sizes) > SCAN_PIXELS:
            raise _too_large()
        image: Image.Image = page.render(scale=_PDF_SIDE / max(width, height), grayscale=True).to_pil()
        return image.copy()  # the original's memory is PDFium's


def _frame(image: Image.Image, at: int) -> Image.Image:
    image.seek(at)
    if image.width * image.height > SCAN_PIXELS:
        raise _too_large()
    image.draft(
        "L", (image.width * 1_700 // max(image.size) + 1, image.height * 1_700 // max(image.size) + 1)
    )
    return _grey(image).reduce(max(image.size) // _LONGEST_SIDE + 1)


def _grey(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # sixteen bits, which `convert` would cut off at 255
        return image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("L")

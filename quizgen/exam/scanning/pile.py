"""Reading a pile of scanned pages. One that cannot be read is named, and the rest are read."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from PIL import Image

from quizgen.core.errors import Fault, Faults, Place, QuizgenError
from quizgen.exam.making.folder import SHEETS
from quizgen.exam.papers import Exam
from quizgen.exam.scanning.pages import PAGES, Page, save_page, saved_page
from quizgen.exam.scanning.sources import ScanFile, files_in, scan_file
from quizgen.exam.scanning.store import INDEX
from quizgen.exam.scanning.vision.reading import read_page
from quizgen.generate.parallel import Progress


def read_pile(
    folder: Path, exam: Exam, paths: Iterable[Path], progress: Progress | None
) -> tuple[list[Page], list[Fault]]:
    """The pages that were read and saved in the exam's folder, and a fault for each other page or file."""
    faults, files, pages, done = Faults(), list[ScanFile](), list[Page](), 0
    for path in files_in(paths, skipped=[folder / name for name in (PAGES, INDEX, SHEETS)]):
        with faults.gather(Place(str(path))):
            files.append(scan_file(path))
    total = sum(file.count for file in files)
    for file in files:
        with faults.gather(Place(str(file.path))):
            for source, picture in _named_pages(file):
                with faults.gather(Place(source)):
                    pages.append(_page(folder, exam, source, picture))
                done += 1
                if progress:
                    progress(done, total)
    return pages, faults.found


def _named_pages(file: ScanFile) -> Iterator[tuple[str, Image.Image | QuizgenError]]:
    return ((file.name_of(at), picture) for at, picture in enumerate(file.pages()))


def _page(folder: Path, exam: Exam, source: str, picture: Image.Image | QuizgenError) -> Page:
    if isinstance(picture, QuizgenError):
        raise picture
    name = sha256(picture.tobytes()).hexdigest()[:16]
    if earlier := saved_page(folder, name):
        return replace(earlier, source=source)
    seen = read_page(picture, exam, folder)
    page = Page(name, source, seen.version, seen.page, seen.readings)
    save_page(folder, page, seen.crops, seen.picture)
    return page

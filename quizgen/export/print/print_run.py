"""Many papers as one PDF, safe to print double-sided."""

import re
from collections.abc import Iterable
from hashlib import sha256
from mmap import mmap
from pathlib import Path

import pypdfium2

from quizgen.core.errors import Place, QuizgenError

_DATE = re.compile(rb"/CreationDate ?\(D:[^)]*\)")
_IDENTITY = re.compile(rb"/ID ?\[<([0-9A-F]+)><([0-9A-F]+)>\]")
_TRAILER_BYTES = 1_000


def write_print_run(papers: Iterable[Path], path: Path) -> None:
    """Join the PDFs at `path`. A blank page follows each of odd length, so that no two share a sheet."""
    digest = sha256()
    with pypdfium2.PdfDocument.new() as merged:
        for file in papers:
            data = file.read_bytes()
            digest.update(data)
            try:
                with pypdfium2.PdfDocument(data) as paper:
                    merged.import_pages(paper)
                    if len(paper) % 2:
                        merged.new_page(*paper.get_page_size(0)).close()
            except pypdfium2.PdfiumError:
                place = Place(str(file))
                raise QuizgenError("This PDF is damaged.", "Restore or remove it.", place) from None
        merged.save(path)
    _make_repeatable(path, digest.hexdigest().upper().encode())


def _make_repeatable(path: Path, identity: bytes) -> None:
    """Blank the time that PDFium wrote, and put `identity` for its random id. No length may change."""
    with path.open("r+b") as file, mmap(file.fileno(), 0) as data:
        if date := _DATE.search(data):
            data[date.start() : date.end()] = b" " * len(date[0])
        if found := _IDENTITY.search(data, max(0, len(data) - _TRAILER_BYTES)):
            for start, end in (found.span(1), found.span(2)):
                data[start:end] = identity[: end - start]

"""Scanned answer sheets to an exam's responses."""

import os
from collections.abc import Iterable
from pathlib import Path

from quizgen.api.result import Progress, Written
from quizgen.core.errors import Fault, Place, QuizgenError
from quizgen.core.files import FilePath, locked
from quizgen.exam.making.folder import RESPONSES
from quizgen.exam.marking.responses_file import ResponsesFile
from quizgen.exam.papers import Exam
from quizgen.exam.record.file import read_record
from quizgen.exam.scanning.entering import enter
from quizgen.exam.scanning.notes import emptied_notes, missing_notes, page_notes, summary
from quizgen.exam.scanning.pages import Page
from quizgen.exam.scanning.rows import copies_used
from quizgen.exam.scanning.sorting import bundled, merged
from quizgen.exam.scanning.store import SCANS, Scans, read_scans, write_scans


def scan(
    folder: FilePath,
    files: FilePath | Iterable[FilePath],
    *,
    encoding: str | None = None,
    progress: Progress | None = None,
) -> Written:
    """Read scanned answer sheets into the exam's responses.csv, with `?` for what a person must see.

    `files` are PDF, PNG, JPEG or TIFF files, or folders of them. The result's notes name each page that is
    missing, doubled, unreadable or from another exam. Raises if no page could be read.
    """
    from quizgen.exam.scanning.pile import read_pile

    folder = Path(folder)
    paths = [Path(files)] if isinstance(files, str | os.PathLike) else list(map(Path, files))
    with locked(folder):
        exam = read_record(folder)
        if not exam.blueprint.has_sheets:
            mend = "Type the responses instead. For sheets, a blueprint needs `answers: sheet`."
            raise QuizgenError("This exam has no answer sheets.", mend, Place(str(folder)))
        # A fault in either should show before the long wait.
        scans, _ = read_scans(folder), ResponsesFile.read(folder / RESPONSES, encoding).column("version")
        pages, faults = read_pile(folder, exam, paths, progress)
        if not pages:
            nothing = Fault("There are no files to read.", "Name the scans, or a folder that holds them.")
            raise QuizgenError.of(faults or [nothing])
        notes = _record(folder, exam, scans, pages, encoding)
    unread = (f"{fault.place}: {fault.cause} {fault.mend}".strip() for fault in faults)
    return Written((folder / RESPONSES, folder / SCANS), None, (*unread, *notes))


def _record(folder: Path, exam: Exam, earlier: Scans, pages: list[Page], encoding: str | None) -> list[str]:
    """Add the pages to the record of scans and to responses.csv. Returns notes."""
    # Read only now: someone may have been typing while the pages were read.
    file = ResponsesFile.read(folder / RESPONSES, encoding)
    bundles = bundled(folder, exam, earlier, pages, copies_used(file))
    scans = Scans(merged(folder, bundle) for bundle in bundles)
    changed = {(bundle.earlier.version, bundle.earlier.copy) for bundle in bundles if bundle.is_changed}
    # In this order, a kill between any two writes leaves what the next run can finish.
    write_scans(folder, scans)
    scans, notes = enter(file, exam, scans, changed)
    write_scans(folder, scans)
    file = ResponsesFile.read(folder / RESPONSES, encoding)
    notes = [*page_notes(pages, bundles), *notes, *emptied_notes(scans, file), *missing_notes(exam, bundles)]
    return [*notes, summary(pages, scans, file)]

"""The pictures of what students wrote, for their feedback."""

from dataclasses import replace
from pathlib import Path

from quizgen.exam.marking.responses_file import ResponsesFile
from quizgen.exam.marking.submission import Submission
from quizgen.exam.scanning.notes import emptied_notes
from quizgen.exam.scanning.store import ScannedSheet, read_scans
from quizgen.exam.sheets.geometry import ID


def with_crops(
    submissions: list[Submission], folder: Path, responses: ResponsesFile
) -> tuple[list[Submission], list[str]]:
    """The submissions, each with the crops that a person read in place of `scan`, and notes for the user."""
    scans = read_scans(folder)
    sheets = scans.by_row(responses)
    submissions = [
        replace(each, crops=_crops(folder, sheets[each.place.line])) if each.place.line in sheets else each
        for each in submissions
    ]
    return submissions, list(emptied_notes(scans, responses))


def _crops(folder: Path, sheet: ScannedSheet) -> dict[str, Path]:
    unread = {label: item for label, item in sheet.items.items() if label != ID and not item.is_sure}
    return {label: folder / item.crop for label, item in unread.items() if (folder / item.crop).is_file()}

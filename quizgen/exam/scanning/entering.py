"""Putting what was read into responses.csv, and never over what a person has typed or settled."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from quizgen.core.errors import excerpt
from quizgen.exam.ids import id_key
from quizgen.exam.marking.responses_file import Cell, ResponsesFile
from quizgen.exam.marking.submission import UNREAD
from quizgen.exam.papers import Exam, Paper
from quizgen.exam.scanning.edits import Edits
from quizgen.exam.scanning.rows import Seating
from quizgen.exam.scanning.store import ScannedSheet, Scans
from quizgen.exam.sheets.geometry import ID


def enter(
    file: ResponsesFile, exam: Exam, scans: Scans, changed: Collection[tuple[int, int]]
) -> tuple[Scans, list[str]]:
    """Save the sheets' readings in the file. Returns the sheets with what was written noted, and notes.

    The notes are on the `changed` sheets, each given by its version and copy.
    """
    edits = Edits(file)
    seating, entered, notes = Seating(exam, scans, edits), dict(scans.sheets), list[str]()
    # An unused sheet comes last, since its owner may have sat a spare one.
    for key, sheet in sorted(scans.sheets.items(), key=lambda each: each[1].looks_blank):
        paper, row = exam.papers[sheet.version - 1], seating.seat(sheet)
        if row:
            entered[key] = _with_id(_with_items(sheet, paper, row, edits), row, edits, seating)
        if key in changed:
            notes += _notes(entered[key], row, edits, seating)
    seating.number_copies()
    edits.save()
    return Scans(entered.values()), notes


def _put(edits: Edits, cell: Cell, text: str, written: str) -> str:
    """Write the text unless a person has changed the cell from `written`. Returns what `scan` last wrote."""
    if edits[cell] not in (written, UNREAD):
        return written
    edits[cell] = text
    return text


def _with_items(sheet: ScannedSheet, paper: Paper, row: int, edits: Edits) -> ScannedSheet:
    items, awaited = dict(sheet.items), []
    for label in (item.label for _, item in paper.items):
        if edits[row, f"{label}:points"]:
            continue
        if item := items.get(label):
            items[label] = replace(item, written=_put(edits, (row, label), item.read, item.written))
        else:  # its page is missing, and an empty cell would score 0
            awaited.append(label)
            _put(edits, (row, label), UNREAD, UNREAD if label in sheet.awaited else "")
    return replace(sheet, items=items, awaited=tuple(awaited))


def _with_id(sheet: ScannedSheet, row: int, edits: Edits, seating: Seating) -> ScannedSheet:
    item = sheet.items.get(ID)
    if not item or edits[row, "student_id"] not in (item.written, UNREAD):
        return sheet
    student = seating.student_of(sheet)
    if item.is_sure and not seating.claim_id(sheet, row):
        item = replace(item, read=UNREAD, doubt=f"It reads {item.read}, which is the id of another row.")
    if not item.is_sure and edits[row, "name"]:  # a person has said whose it is
        return replace(sheet, items=sheet.items | {ID: item})
    edits[row, "student_id"] = student.id if item.is_sure else UNREAD
    if item.is_sure and not edits[row, "name"]:
        edits[row, "name"] = student.name
    return replace(sheet, items=sheet.items | {ID: replace(item, written=edits[row, "student_id"])})


def _notes(sheet: ScannedSheet, row: int | None, edits: Edits, seating: Seating) -> Iterator[str]:
    path, student = edits.file.table.path, seating.student_of(sheet)
    whose = f"version {sheet.version}" + (f", {student}" if student.key else "")
    if row is None:
        yield f"The sheet of {whose} was not entered, since {path} has no row with that version."
        return
    if ID in sheet.items and edits[row, "student_id"] == UNREAD:
        yield f"The id on a sheet of version {sheet.version} is `{UNREAD}`. {sheet.items[ID].doubt}"
    elif ID in sheet.items and student.id and seating.is_stranger(student):
        yield f"The id on a sheet of version {sheet.version}, {student.id}, is not on the roster."
    for label, item in sheet.items.items():
        typed = edits[row, label]
        if label != ID and item.is_sure and typed and id_key(typed) != id_key(item.read):
            yield (
                f"Item {label} of {whose} reads `{item.read}`. {path} keeps what a person typed, "
                f"`{excerpt(typed, 40)}`."
            )

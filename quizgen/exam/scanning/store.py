"""What has been scanned: each item's crop, what was read from it, and whether that is sure."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from quizgen.core.errors import Place, QuizgenError
from quizgen.exam.ids import id_key
from quizgen.exam.marking.responses_file import ResponsesFile
from quizgen.exam.marking.submission import UNREAD
from quizgen.exam.sheets.geometry import ID

SCANS = "scans"
COPY = "scan"  # the column that tells apart the sheets of students who share a version
INDEX = f"{SCANS}/index.json"


@dataclass(frozen=True)
class ScannedItem:
    """One item on one student's sheet. `crop` and `page` are paths from the exam's folder."""

    crop: str  # a small grey PNG
    page: str  # a JPEG of the whole page, upright
    read: str  # the response, or UNREAD
    doubt: str = ""  # a sentence that tells the instructor why it is unread
    has_bubbles: bool = True  # or else it is a box to write in
    looks_blank: bool = False
    written: str = ""  # what `scan` last put in its cell; anything else there is a person's

    @property
    def is_sure(self) -> bool:
        return self.read != UNREAD


@dataclass(frozen=True)
class ScannedSheet:
    """One student's pages. `copy` counts from 1 among those who sat the version; `items` are by label."""

    version: int
    copy: int = 1
    items: dict[str, ScannedItem] = field(default_factory=dict)
    pages: tuple[str, ...] = ()  # the names of their folders under scans/
    awaited: tuple[str, ...] = ()  # the items on missing pages, whose cells were given UNREAD

    @property
    def is_entered(self) -> bool:
        return any(item.written for item in self.items.values())

    @property
    def looks_blank(self) -> bool:
        return all(item.looks_blank for item in self.items.values())

    @property
    def student_id(self) -> str:
        """The id that was read from the sheet's grid, if any was."""
        return self.items[ID].read if ID in self.items and self.items[ID].is_sure else ""


class Scans:
    """An exam's scanned sheets. It is empty, and false, if nothing has been scanned."""

    def __init__(self, sheets: Iterable[ScannedSheet] = ()) -> None:
        self.sheets = {(sheet.version, sheet.copy): sheet for sheet in sheets}

    def __bool__(self) -> bool:
        return bool(self.sheets)

    def by_row(self, responses: ResponsesFile) -> dict[int, ScannedSheet]:
        """Each row's sheet, by the row's number."""
        if not self:
            return {}
        versions = {row.number: id_key(responses.cell(row.number, "version")) for row in responses.rows}
        sitters = Counter(versions.values())
        sheets = {(str(version), str(copy)): sheet for (version, copy), sheet in self.sheets.items()}
        found = {}
        for row, version in versions.items():
            copy = id_key(responses.cell(row, COPY))
            if sheet := sheets.get((version, copy or "1")):
                has_its_id = id_key(responses.cell(row, "student_id")) == id_key(sheet.student_id) != ""
                if copy or sitters[version] == 1 or has_its_id:
                    found[row] = sheet
        return found


def read_scans(folder: Path) -> Scans:
    """What has been scanned for the exam in this folder."""
    path = folder / INDEX
    if not path.exists():
        return Scans()
    try:
        sheets = [
            ScannedSheet(
                sheet["version"],
                sheet["copy"],
                {label: ScannedItem(**item) for label, item in sheet["items"].items()},
                tuple(sheet["pages"]),
                tuple(sheet["awaited"]),
            )
            for sheet in json.loads(path.read_bytes())["sheets"]
        ]
    except (ValueError, LookupError, TypeError, AttributeError):
        mend = "Remove it, and scan the sheets again. What responses.csv holds is kept."
        raise QuizgenError("This file is damaged.", mend, Place(str(path))) from None
    return Scans(sheets)


def write_scans(folder: Path, scans: Scans) -> None:
    """Replace the record of what has been scanned, in one step. Hold the folder's lock."""
    path = folder / INDEX
    path.parent.mkdir(exist_ok=True)
    draft = path.with_suffix(".draft")
    with draft.open("w", encoding="utf-8") as file:
        json.dump({"format": 1, "sheets": list(scans.sheets.values())}, file, default=asdict)
    draft.replace(path)

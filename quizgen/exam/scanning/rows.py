"""Finding each scanned sheet's row in responses.csv, or making one."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from quizgen.exam.ids import id_key
from quizgen.exam.marking.responses_file import ResponsesFile
from quizgen.exam.marking.submission import UNREAD
from quizgen.exam.papers import Exam
from quizgen.exam.roster import Student
from quizgen.exam.scanning.edits import Edits
from quizgen.exam.scanning.store import COPY, ScannedSheet, Scans
from quizgen.exam.sheets.geometry import ID


def copies_used(file: ResponsesFile) -> dict[int, int]:
    """For each version, the highest number under `scan`."""
    pairs = ([id_key(file.cell(row.number, name)) for name in ("version", COPY)] for row in file.rows)
    numbers = [pair for pair in pairs if all(re.fullmatch("[0-9]{1,9}", each) for each in pair)]
    return dict(sorted((int(version), int(copy)) for version, copy in numbers))


class Seating:
    """Gives sheets their rows. A row that a person has given to someone else is never taken."""

    def __init__(self, exam: Exam, scans: Scans, edits: Edits) -> None:
        self._exam, self._scans, self._edits, self._labels = exam, scans, edits, exam.labels
        self._copies = Counter(version for version, _ in scans.sheets)
        self._by_digits: dict[str, list[Student]] = defaultdict(list)
        for paper in exam.papers:
            self._by_digits[_digits(paper.student.id)].append(paper.student)
        linked = scans.by_row(edits.file).items()
        self._seats = {_key(sheet): row for row, sheet in linked if sheet.is_entered or edits[row, COPY]}
        # Each row's version and student, as they are compared.
        self._versions = {row: id_key(edits[row, "version"]) for row in edits.rows}
        self._students = {row: self._student_in(row).key for row in edits.rows}

    def student_of(self, sheet: ScannedSheet) -> Student:
        """The paper's owner, or whoever has the id that was read. An id's letters cannot be filled in."""
        owner, read = self._exam.papers[sheet.version - 1].student, sheet.student_id
        if owner.key or not read:
            return owner
        listed = self._by_digits.get(id_key(read), [])
        return listed[0] if len(listed) == 1 else Student(read)

    def is_stranger(self, student: Student) -> bool:
        """Whether the exam has a roster with ids, and this student is not on it."""
        return any(self._by_digits) and student not in self._by_digits.get(_digits(student.id), [])

    def seat(self, sheet: ScannedSheet) -> int | None:
        """The sheet's row. None if a person has removed it, or has given its owner another version."""
        if _key(sheet) not in self._seats and not sheet.is_entered and (row := self._find(sheet)):
            self._seats[_key(sheet)] = row
            if self._versions.get(row) != str(sheet.version):
                self._edits[row, "version"] = self._versions[row] = str(sheet.version)
        return self._seats.get(_key(sheet))

    def claim_id(self, sheet: ScannedSheet, row: int) -> bool:
        """Whether the row may have the sheet's id, which no other row may then."""
        key = self.student_of(sheet).key
        if not key or any(other != row for other in self._rows_of(key)):
            return False
        self._students[row] = key
        return True

    def number_copies(self) -> None:
        """Say under `scan` which sheet a row has, wherever its version alone does not."""
        sitters = Counter(self._versions.values())
        for (version, copy), row in self._seats.items():
            if copy > 1 or sitters[str(version)] > 1 or self._edits[row, COPY]:
                self._edits[row, COPY] = str(copy)

    def _student_in(self, row: int) -> Student:
        return Student(self._edits[row, "student_id"].removeprefix(UNREAD), self._edits[row, "name"])

    def _rows_of(self, key: str) -> list[int]:
        return [row for row, student in self._students.items() if key and student == key]

    def _find(self, sheet: ScannedSheet) -> int | None:
        taken, student = set(self._seats.values()), self.student_of(sheet)
        free = [
            row for row, each in self._versions.items() if each == str(sheet.version) and row not in taken
        ]
        own = [row for row in self._rows_of(student.key) if row not in taken]
        if same := [row for row in own if row in free or not self._versions[row]]:
            return same[0]
        if ID in sheet.items:
            return self._find_unnamed(sheet, free, own)
        if free or self._rows_of(student.key):
            return next(iter(free), None)
        row = self._edits.new_row()
        self._edits[row, "student_id"], self._edits[row, "name"] = student.id, student.name
        return row

    def _find_unnamed(self, sheet: ScannedSheet, free: Sequence[int], own: Sequence[int]) -> int:
        """A row among the version's `free` ones, or the student's `own` row if they sat this as a spare."""
        unused = [row for row in free if not self._students[row] and self._is_unanswered(row)]
        if own and self._is_unanswered(own[0]) and not self._has_marked_sheet(own[0]):
            for row in unused[:1]:
                if sum(map(bool, self._edits.file.table.grid[row - 1].cells)) == 1:  # only its version
                    self._edits.remove(row)
                    del self._versions[row], self._students[row]
            return own[0]
        if self._copies[sheet.version] == 1:  # so what a person has typed for this version is for this sheet
            typed = [row for row in free if row not in unused and not self._edits[row, COPY]]
            if len(typed) == 1 and not (sheet.student_id and self._edits[typed[0], "student_id"]):
                return typed[0]
        return unused[0] if unused else self._edits.new_row()

    def _is_unanswered(self, row: int) -> bool:
        return not any(
            self._edits[row, label] or self._edits[row, f"{label}:points"] for label in self._labels
        )

    def _has_marked_sheet(self, row: int) -> bool:
        sheets = (each for each in self._scans.sheets.values() if str(each.version) == self._versions[row])
        return any(ID not in sheet.items and not sheet.looks_blank for sheet in sheets)


def _digits(student_id: str) -> str:
    return id_key(re.sub("[^0-9]", "", student_id))


def _key(sheet: ScannedSheet) -> tuple[int, int]:
    return sheet.version, sheet.copy

"""Each row of responses.csv as the marking page sees it: a student, and their items with cells and scans."""

import json
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from quizgen.core.errors import QuizgenError
from quizgen.exam.item_names import part_name
from quizgen.exam.marking.responses import submissions_in
from quizgen.exam.marking.responses_file import ResponsesFile
from quizgen.exam.marking.submission import Submission
from quizgen.exam.papers import Exam, Item
from quizgen.exam.record.values import store_key
from quizgen.exam.reviewing.history import Who
from quizgen.exam.scanning.store import COPY, ScannedSheet, Scans
from quizgen.exam.sheets.geometry import ID


class Cells(NamedTuple):
    """An item's three cells: their texts, or the names of their columns."""

    response: str
    points: str
    comment: str


@dataclass(frozen=True)
class Sitting:
    """One student's paper, responses and scanned sheet."""

    file: ResponsesFile
    submission: Submission
    sheet: ScannedSheet | None

    @property
    def row(self) -> int:
        return self.submission.place.line or 0

    @cached_property
    def who(self) -> Who:
        paper, student = self.submission.paper, self.submission.student
        if paper.student.key:
            return Who(paper.version)
        return Who(paper.version, self.text(COPY), student.id, student.name)

    @cached_property
    def items(self) -> dict[str, Item]:
        return {item.label: item for _, item in self.submission.paper.items}

    def text(self, column: str) -> str:
        return self.file.cell(self.row, column)

    @property
    def labels(self) -> set[str]:
        """What can be edited: the items, any response under another label, and an unnamed paper's ID."""
        identity = [] if self.submission.paper.student.key else [ID]
        return {*self.items, *self.submission.responses, *identity}

    def columns(self, label: str) -> Cells:
        """The item's columns. The id stands in the place of a response, and the name in that of a comment."""
        if label == ID:
            return Cells("student_id", "", "name")
        return Cells(label, self._column(label, "points"), self._column(label, "comment"))

    def _column(self, label: str, what: str) -> str:
        """A column such as `4:points`, unless this row has them under the question's id."""
        name = self._names.get(label)
        headings = [f"{each}:{what}" for each in (name, name.partition("/")[2])] if name else []
        return next(filter(self.text, headings), f"{label}:{what}")

    @cached_property
    def _names(self) -> dict[str, str]:
        return {item.label: part_name(a.question, item.part) for a, item in self.submission.paper.items}

    def cells(self, label: str) -> Cells:
        return Cells(*map(self.text, self.columns(label)))


def sittings_in(file: ResponsesFile, exam: Exam, scans: Scans) -> dict[str, Sitting]:
    """A sitting for each row, by the key of its `Who`. Raises if `grade` would refuse the file."""
    submissions, _ = submissions_in(file.table, exam)
    sheets = scans.by_row(file)
    sittings: dict[str, Sitting] = {}
    for submission in submissions:
        sitting = Sitting(file, submission, sheets.get(submission.place.line or 0))
        if (first := sittings.setdefault(sitting.who.key, sitting)) is not sitting:
            cause = f"Nothing tells this student from the one in row {first.row}."
            raise QuizgenError(cause, "Type an id or a name.", submission.place)
    return sittings


def key_stamp(item: Item) -> str:
    """A text that differs whenever the item's key does."""
    return sha256(json.dumps(store_key(item.key), sort_keys=True).encode()).hexdigest()[:12]

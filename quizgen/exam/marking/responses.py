"""Typed responses, each row matched to its paper."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from quizgen.core.errors import Faults, QuizgenError, counted, excerpt
from quizgen.exam.ids import id_key, is_rounded_from
from quizgen.exam.item_names import ItemId, item_id, named_items
from quizgen.exam.marking.by_hand import BONUS, bonus_given, comments_given, points_given
from quizgen.exam.marking.columns import columns_of
from quizgen.exam.marking.submission import UNREAD, Submission
from quizgen.exam.papers import Exam, Paper, sorted_labels
from quizgen.exam.roster import Student
from quizgen.tables.reading import Row, Spreadsheet

_THREE_PLACES = re.compile(r"-?[1-9][0-9]{0,2}\.[0-9]{2}[1-9]%?")  # 3.125, but not 3.120 or 0.125


def submissions_in(table: Spreadsheet, exam: Exam) -> tuple[list[Submission], list[str]]:
    """A submission for each row, in the order of the versions, and notes. Its `place.line` is its row."""
    reader, faults, submissions = _Reader(table, exam), Faults(), []
    for row in table.rows():
        with faults.gather(table.place(row)):
            submissions.append(reader.submission(row))
    faults.raise_any()
    if not submissions:
        raise QuizgenError("There are no rows of responses.", "Add a row for each paper.", table.place())
    by_id = {each for column, items in reader.named.items() if column.endswith(":points") for each in items}
    needed = sorted_labels(
        item.label
        for each in submissions
        for asked, item in each.paper.items
        if item_id(asked, item) not in by_id
    )
    if missing := [label for label in needed if not {label, f"{label}:points"} & set(reader.columns)]:
        raise QuizgenError(
            f"There is no column for item {', '.join(missing)}. The headings are {table.listed()}.",
            "Keep a column for each item, even an empty one.",
            table.place(),
        )
    ignored = [
        f"The column `{heading}` of {table.path} was not read. Points go under a heading such as `4:points`."
        for at, heading in enumerate(table.headings)
        if re.search(r"\d|:\s*[pc]|-\w+/|/\w+-", heading) and at not in reader.columns.values()
    ]
    submissions.sort(key=lambda submission: submission.paper.version)
    return submissions, [*table.notes, *ignored, *reader.notes()]


class _Reader:
    """Turns rows into submissions, and refuses a second row for one student."""

    def __init__(self, table: Spreadsheet, exam: Exam) -> None:
        self._table, self.columns = table, columns_of(table)
        self.named: dict[str, set[ItemId]] = {}  # for each column that is headed with a question's id
        for column in list(self.columns):
            self._find_question(column, exam)
        self._by_version = {str(paper.version): paper for paper in exam.papers}
        self._by_student = {paper.student.key: paper for paper in exam.papers if paper.student.key}
        self._by_name = {id_key(paper.student.name): paper for paper in exam.papers if paper.student.name}
        self._name_counts = Counter(id_key(paper.student.name) for paper in exam.papers)
        self._first_rows: dict[str, int] = {}
        self._rounded: list[tuple[str, Student]] = []
        self._unread_ids: list[Row] = []

    def _find_question(self, column: str, exam: Exam) -> None:
        """Enter the column in `named` if it has a question's id. An unknown id is dropped or refused."""
        name = column.rpartition(":")[0]
        if not name or re.fullmatch(r"\d+[a-z]?", name):
            return
        try:
            self.named[column] = named_items(exam, name)
        except QuizgenError as error:
            at = self.columns.pop(column)
            # Without a slash, as in `homework:points`, it may be the user's own.
            if "/" in name and any(row[at] for row in self._table.rows()):
                error.locate(self._table.place(), f"In the heading `{excerpt(column)}`.")
                raise

    def notes(self) -> Iterator[str]:
        for row in self._unread_ids:
            yield f"{self._table.place(row)}: the student's id is `{UNREAD}`. Type it from the sheet."
        if self._rounded:
            typed, student = self._rounded[0]
            yield (
                f"A spreadsheet has rounded {counted(len(self._rounded), 'id')} in {self._table.path}, so "
                f"the version or the name decided: `{typed}` is taken for {student}."
            )

    def submission(self, row: Row) -> Submission:
        cells = {name: row[at] for name, at in self.columns.items() if row[at]}
        version = cells.pop("version", "")
        typed = Student(cells.pop("student_id", ""), " ".join(cells.pop("name", "").split()))
        if is_id_unread := typed.id == UNREAD:
            self._unread_ids.append(row)
        typed = replace(typed, id="") if is_id_unread else self._with_whole_id(version, typed)
        paper = self._paper(version, typed)
        student = self._student(paper, typed)
        if student.key or not is_id_unread:
            self._check_once(row, paper, student)
        bonus = bonus_given(cells.pop(BONUS, ""))
        points, comments = points_given(cells, paper, self.named), comments_given(cells, paper, self.named)
        responses = {name: text for name, text in cells.items() if ":" not in name}
        if self._table.sheet:
            responses |= _with_decimal_commas(responses, paper)
        return Submission(paper, student, responses, points, self._table.place(row), comments, bonus)

    def _with_whole_id(self, version: str, typed: Student) -> Student:
        """The row's student, with a rounded id restored from the paper that its version or name gives."""
        name = id_key(typed.name)
        own = self._by_version.get(id_key(version))
        named = self._by_name.get(name) if self._name_counts[name] == 1 else None
        paper = own if own and own.student.id else named
        # One student's rounded id may be another's whole one, and then only the name can tell.
        is_sure = typed.key not in self._by_student or paper is named
        if paper and is_sure and is_rounded_from(typed.id, paper.student.id):
            self._rounded.append((typed.id, paper.student))
            return replace(typed, id=paper.student.id)
        return typed

    def _paper(self, version: str, typed: Student) -> Paper:
        if not version:
            if typed.key in self._by_student:
                return self._by_student[typed.key]
            namesakes = self._name_counts[typed.key] if typed.name and not typed.id else 0
            if namesakes == 1:
                return self._by_name[typed.key]
            if namesakes:
                cause = f"The row has no version or id, and {namesakes} students are called {typed.name}."
                raise QuizgenError(cause, "Type the version that is on the paper.")
            whose = f", and no paper belongs to `{excerpt(str(typed), 50)}`" if typed.key else ""
            raise QuizgenError(f"The row has no version{whose}.", "Type the version that is on the paper.")
        if id_key(version) not in self._by_version:
            raise QuizgenError(
                f"There is no version `{excerpt(version, 40)}`.",
                f"This exam has versions 1 to {len(self._by_version)}. Type the one that is on the paper.",
            )
        return self._by_version[id_key(version)]

    def _student(self, paper: Paper, typed: Student) -> Student:
        """The student whom the row is for. Raises if the paper belongs to someone else."""
        owner = paper.student
        if not owner.key:
            return self._by_student[typed.key].student if typed.key in self._by_student else typed
        named = self._by_name.get(id_key(typed.name)) if id_key(typed.name) != id_key(owner.name) else None
        if named or (owner.id and typed.id and typed.key != owner.key):
            own = named or self._by_student.get(typed.key)
            raise QuizgenError(
                f"Version {paper.version} belongs to {owner}, but the row is for {excerpt(str(typed))}.",
                f"That student's paper is version {own.version}." if own else "Check the id and the version.",
            )
        return owner if owner.id else replace(owner, id=typed.id)

    def _check_once(self, row: Row, paper: Paper, student: Student) -> None:
        first = self._first_rows.setdefault(student.key or f"\n{paper.version}", row.number)
        if first != row.number:
            what = f"The id `{student.id}`" if student.id else f"`{student.name}`"
            raise QuizgenError(
                f"{what if student.key else f'Version {paper.version}'} is repeated (first in row {first}).",
                "Keep one row for each student. Students who share a version need an id or a name each.",
            )


def _with_decimal_commas(responses: dict[str, str], paper: Paper) -> dict[str, str]:
    """A workbook stores the number 3,125 as 3.125, which a German key would take for thousands."""
    return {
        item.label: responses[item.label].replace(".", ",")
        for _, item in paper.items
        if item.key.language.customs.group == "." and _THREE_PLACES.fullmatch(responses.get(item.label, ""))
    }

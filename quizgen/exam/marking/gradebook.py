"""A course's own gradebook export, with its rows matched to an exam's students."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from quizgen.core.errors import Faults, QuizgenError, counted, excerpt
from quizgen.exam.papers import Exam
from quizgen.exam.roster import (
    Student,
    columns_like_ids,
    id_key,
    is_canvas_extra,
    name_columns,
    read_class_table,
)
from quizgen.tables.reading import Row, Spreadsheet, heading_key


@dataclass(frozen=True)
class Gradebook:
    """`rows` are the table's rows by student, as `Student.key` gives it."""

    table: Spreadsheet
    rows: dict[str, Row]
    notes: tuple[str, ...]

    @property
    def suffix(self) -> str:
        return ".csv" if self.table.delimiter else ".xlsx"


def read_gradebook(
    path: Path, exam: Exam, students: Mapping[str, Student], id_column: str | None
) -> Gradebook:
    """Of the columns that may tell students apart, the one in which most of these students are found."""
    table = read_class_table(path, id_column, exam.id_column)
    rows = [row for row in table.rows() if not is_canvas_extra(table, row)]

    def matches(columns: list[int]) -> list[tuple[str, Row]]:
        return [(key, row) for row in rows if (key := id_key(row.line(columns))) in students]

    candidates = [[table.column(id_column)]] if id_column else _candidates(table, exam)
    columns = max(candidates, key=lambda each: len(dict(matches(each))), default=[])
    if not (matched := matches(columns)):
        raise QuizgenError(
            f"None of the exam's students is found in this gradebook. Its columns are {table.listed()}.",
            "Name the column of their ids with --id-column.",
            table.place(),
        )
    found, by = _once_each(table, matched), " and ".join(f"`{table.headings[at]}`" for at in columns)
    strangers = _under_other_names(table, found, students, by)
    is_as_in_roster = heading_key(table.headings[columns[0]]) == heading_key(exam.id_column)
    if not (id_column or is_as_in_roster):  # then the column is our guess
        strangers.raise_any()
    notes = [f"Found {counted(len(found), 'student')} in the gradebook, by {by}."]
    notes += [f"{fault.place}: {fault.cause}" for fault in strangers.found]
    return Gradebook(table, found, (*table.notes, *notes))


def _candidates(table: Spreadsheet, exam: Exam) -> list[list[int]]:
    known = table.columns(heading_key(exam.id_column).__eq__) if exam.id_column else []
    by_id = [[at] for at in (*known, *columns_like_ids(table))]
    return by_id if exam.id_column else [*by_id, name_columns(table)]


def _once_each(table: Spreadsheet, matched: list[tuple[str, Row]]) -> dict[str, Row]:
    faults, found = Faults(), dict[str, Row]()
    for key, row in matched:
        if found.setdefault(key, row) is not row:
            cause = f"The id `{key}` is repeated (first in row {found[key].number})."
            faults.add(cause, "Give each student one row.", table.place(row))
    faults.raise_any()
    return found


def _under_other_names(
    table: Spreadsheet, found: dict[str, Row], students: Mapping[str, Student], by: str
) -> Faults:
    """A course's internal number may equal another student's id by chance."""
    faults = Faults()
    try:
        names = name_columns(table)
    except QuizgenError:  # several columns could hold them
        return faults
    for key, row in found.items():
        name = row.line(names)
        ours, theirs = _words(students[key].name), _words(name)
        if ours and theirs and not ours & theirs:
            cause = f"By {by} this row is that of {students[key]}, but it has the name {excerpt(name, 60)}."
            faults.add(
                cause, "Name the column of ids with --id-column, even if it is this one.", table.place(row)
            )
    return faults


def _words(name: str) -> set[str]:
    return set(filter(None, map(heading_key, name.replace(",", " ").replace("-", " ").split())))

"""A course's own gradebook export: whose each row is, and which of its grades an exam replaces."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from quizgen.core.errors import Faults, QuizgenError, counted, excerpt
from quizgen.exam import roster
from quizgen.exam.marking.scores import Marked
from quizgen.exam.marking.submission import Submission
from quizgen.exam.papers import Exam, points_text
from quizgen.exam.roster import Student, id_key
from quizgen.tables.reading import Row, Spreadsheet, heading_key
from quizgen.tables.writing import with_column


@dataclass(frozen=True)
class Gradebook:
    """`rows` are the table's rows by student, as `Student.key` gives it."""

    table: Spreadsheet
    rows: dict[str, Row]
    notes: tuple[str, ...]

    @property
    def suffix(self) -> str:
        return ".csv" if self.table.delimiter else ".xlsx"


def read_gradebook(path: Path, exam: Exam, submissions: list[Submission], id_column: str | None) -> Gradebook:
    """The gradebook, matched by the column of ids or names in which most of the students are found."""
    students = {each.student.key: each.student for each in submissions if each.student.key}
    table = roster.read_class_table(path, id_column, exam.id_column)
    rows = roster.student_rows(table)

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
    by_id = [[at] for at in (*table.headed(exam.id_column), *roster.columns_like_ids(table))]
    return by_id if exam.id_column else [*by_id, roster.name_columns(table)]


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
    """A fault for each row whose name is not its student's: a course's own number may equal another id."""
    faults = Faults()
    try:
        names = roster.name_columns(table)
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


def with_totals(book: Gradebook, title: str, results: Sequence[Marked]) -> tuple[bytes, list[str]]:
    """A copy of the gradebook with the totals under `title`, and notes. An earlier such column is reused."""
    table = book.table
    # Canvas adds an assignment's number to its title.
    own = [at for at, each in enumerate(table.headings) if re.sub(r" \(\d+\)$", "", each) == title]
    column, heading = (own[0], table.headings[own[0]]) if own else (table.width, title)
    grades, notes = _new_grades(book, column, results)
    return with_column(table, column, heading, grades), [*book.notes, *notes]


def _new_grades(book: Gradebook, column: int, results: Sequence[Marked]) -> tuple[dict[int, str], list[str]]:
    """The grades to write in the column, by row number, and notes on those kept, replaced or left out."""
    most = max(marked.out_of for marked in results)
    grades = {row.number: points_text(most) for row in book.table.rows() if roster.is_points_possible(row)}
    remarks: dict[str, list[str]] = defaultdict(list)
    for marked in results:
        row, total, who = book.rows.get(marked.student.key), marked.total_out_of(most), marked.who
        if row is None:
            remarks["Not in the gradebook, so given no score there"] += [] if marked.is_blank else [who]
            continue
        earlier = "" if row[column] == "-" else row[column]  # Moodle's mark of no grade
        if earlier and (total is None or marked.is_blank):
            remarks["With no total or no responses here, these keep their scores"].append(f"{who}, {earlier}")
        elif total is not None:
            grades[row.number] = points_text(total)
            if earlier and _plain_decimal(earlier) != points_text(total):
                remarks["The copy replaces these scores"].append(f"{who}, {earlier}")
    notes = [f"{remark}: {excerpt('; '.join(names), 400)}." for remark, names in remarks.items() if names]
    return grades, notes


def _plain_decimal(cell: str) -> str:
    """The number with a point, and no trailing zeros: `7,50` gives `7.5`."""
    return re.sub(r"(\.\d*?)0+$", r"\1", cell.replace(",", ".")).removesuffix(".")

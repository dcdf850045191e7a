"""A course's own gradebook export: whose each row is, and which column is the exam's."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from quizgen.core.errors import Faults, QuizgenError, counted, excerpt
from quizgen.exam import headings, roster
from quizgen.exam.ids import id_key, is_rounded_from
from quizgen.exam.marking.submission import Submission
from quizgen.exam.marking.systems import Column, System, system_of
from quizgen.exam.papers import Exam
from quizgen.exam.roster import Student
from quizgen.tables.reading import Row, Spreadsheet, heading_key


@dataclass(frozen=True)
class Gradebook:
    """`rows` are by student, as `Student.key` gives it. `column` is the one for `title`, if there is one."""

    table: Spreadsheet
    system: System
    rows: dict[str, Row]
    title: str
    column: Column | None
    notes: tuple[str, ...]

    @property
    def suffix(self) -> str:
        return ".csv" if self.table.delimiter else ".xlsx"


def read_gradebook(
    path: Path,
    exam: Exam,
    submissions: list[Submission],
    *,
    id_column: str | None,
    total_column: str | None,
    encoding: str | None,
) -> Gradebook:
    """The gradebook, with its rows matched to the students and its column for the exam."""
    students = {each.student.key: each.student for each in submissions if each.student.key}
    table = roster.read_class_table(path, [id_column, exam.id_column], encoding)
    ids, rows, notes = _rows_by_student(table, exam, students, id_column)
    system, title = system_of(table), " ".join((total_column or exam.blueprint.title).split())
    column = _column(system, title, ids, is_chosen=bool(total_column))
    return Gradebook(table, system, rows, title, column, (*table.notes, *notes))


def _column(system: System, title: str, ids: list[int], *, is_chosen: bool) -> Column | None:
    """The one column that has this title and can take points. Ids and names are never written over."""
    table, headed = system.table, system.table.headings
    taken = {*ids, *table.columns(lambda key: bool(headings.KNOWN.fullmatch(key)))}
    columns = [system.column(at) for at in range(len(headed)) if at not in taken]
    wanted = {_folded(title), _folded(system.item_name(title))}
    named = [column for column in columns if wanted & set(map(_folded, column.names))]
    if is_chosen or not system.name:
        named = [column for column in columns if headed[column.at] == title] or named
    usable = [column for column in named if not column.obstacle]
    if len(usable) > 1:
        listed = " and ".join(f"`{headed[column.at]}`" for column in usable)
        mend = "Give one's whole heading with --total-column, or rename one."
        raise QuizgenError(f"{listed} could each take the totals.", mend, table.place())
    if named and not usable:
        cause = f"The column `{headed[named[0].at]}` cannot take a total in points."
        raise QuizgenError(cause, named[0].obstacle, table.place())
    return usable[0] if usable else None


def _folded(title: str) -> str:
    return "".join(unicodedata.normalize("NFKC", title).casefold().split())


def _rows_by_student(
    table: Spreadsheet, exam: Exam, students: Mapping[str, Student], id_column: str | None
) -> tuple[list[int], dict[str, Row], list[str]]:
    """The columns of ids or names in which most of the students are found, their rows, and notes."""
    rows, names = roster.student_rows(table), _name_columns(table)
    by_name = defaultdict(list)
    for student in students.values():
        by_name[_words(student.name)].append(student)
    namesakes = [by_name[_words(row.line(names))] if row.line(names) else [] for row in rows]

    def matches(columns: list[int]) -> list[tuple[str, Row]]:
        keys = (_key(row.line(columns), each) for row, each in zip(rows, namesakes, strict=True))
        return [(key, row) for key, row in zip(keys, rows, strict=True) if key in students]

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
    if rounded := [row for key, row in found.items() if id_key(row.line(columns)) != key]:
        notes.append(
            f"{table.place(rounded[0])}: a spreadsheet has rounded {counted(len(rounded), 'id')}, so the "
            "name decided. An import may need whole ids, which a fresh export has."
        )
    return columns, found, notes + [f"{fault.place}: {fault.cause}" for fault in strangers.found]


def _key(typed: str, namesakes: Collection[Student]) -> str:
    """The key of a row's student. A rounded id is restored if it fits just one student of the row's name."""
    fitting = [each.key for each in namesakes if each.key == id_key(typed) or is_rounded_from(typed, each.id)]
    return fitting[0] if len(fitting) == 1 else id_key(typed)


def _name_columns(table: Spreadsheet) -> list[int]:
    try:
        return roster.name_columns(table)
    except QuizgenError:  # several columns could hold them
        return []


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
    faults, names = Faults(), _name_columns(table)
    for key, row in found.items():
        name = row.line(names)
        ours, theirs = _words(students[key].name), _words(name)
        if ours and theirs and not ours & theirs:
            cause = f"By {by} this row is that of {students[key]}, but it has the name {excerpt(name, 60)}."
            faults.add(
                cause, "Name the column of ids with --id-column, even if it is this one.", table.place(row)
            )
    return faults


def _words(name: str) -> frozenset[str]:
    return frozenset(filter(None, map(heading_key, name.replace(",", " ").replace("-", " ").split())))

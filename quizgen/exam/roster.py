"""A class list to students, from a plain table or a Canvas, Moodle, Brightspace or Blackboard export."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

from quizgen.core.errors import Faults, QuizgenError, excerpt
from quizgen.core.limits import ROSTER_CELL_CHARACTERS
from quizgen.exam import headings
from quizgen.exam.ids import SHORTENED, id_key, looks_rounded
from quizgen.tables.reading import Row, Spreadsheet, heading_key, read_table
from quizgen.wording.print import IN_LAYOUTS

_SUMMARIES = {"total", "totals", "average", "classaverage", "summe", "gesamt"}


@dataclass(frozen=True, slots=True)
class Student:
    """The owner of a paper. Every field is empty on a paper that anyone may sit."""

    id: str = ""
    name: str = ""
    group: str = ""
    seat: str = ""

    @property
    def key(self) -> str:
        """What tells students apart: the id, or the name in a class that has no ids."""
        return id_key(self.id or self.name)

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.name and self.id else self.name or self.id


@dataclass(frozen=True)
class Roster:
    students: tuple[Student, ...]
    id_column: str = ""
    notes: tuple[str, ...] = ()


def group_label(heading: str) -> str:
    """What a paper calls a student's group: the roster's own heading, so `exam_room` gives "Exam room"."""
    if heading_key(heading) in ("", "group"):
        return IN_LAYOUTS["group"]()
    words = heading.replace("_", " ").strip()
    return words[0].upper() + words[1:]


def read_class_table(path: Path, named: Sequence[str | None], encoding: str | None) -> Spreadsheet:
    """The table whose header has ids, names or the `named` headings."""
    keys = {heading_key(heading) for heading in named if heading}
    return read_table(path, lambda key: key in keys or bool(headings.KNOWN.fullmatch(key)), encoding)


def read_roster(
    path: Path,
    id_column: str | None = None,
    name_column: str | Sequence[str] | None = None,
    group_by: str | None = None,
    earlier: tuple[str, str, str] = ("", "", ""),
    encoding: str | None = None,
    seat_column: str | None = None,
) -> Roster:
    """The file's students. `earlier` holds the first roster's id, group and seat headings, if any."""
    chosen = [name_column] if name_column and isinstance(name_column, str) else list(name_column or ())
    table = read_class_table(path, [id_column, *chosen, group_by, seat_column, *earlier], encoding)
    id_column, group_by, seat_column = (
        given or (heading if table.headed(heading) else None)
        for given, heading in zip((id_column, group_by, seat_column), earlier, strict=True)
    )
    rows = student_rows(table)
    names = list(dict.fromkeys(map(table.column, chosen))) or name_columns(table)
    ids = table.column(id_column) if id_column else _id_column(table, rows)
    _check_columns(table, rows, ids, names, chosen=bool(chosen))
    group, seat = (table.column(heading) if heading else None for heading in (group_by, seat_column))
    students = [
        Student(row.line([ids]), row.line(names), row.line([group]), row.line([seat])) for row in rows
    ]
    _check_students(table, rows, students, ids, bool(names))
    notes = [*table.notes, *_id_notes(path, students), *_seat_notes(table, students, seat)]
    if not chosen:
        notes += _name_notes(table, rows, names, [group, seat])
    return Roster(tuple(students), "" if ids is None else table.headings[ids], tuple(notes))


def _id_notes(path: Path, students: list[Student]) -> Iterator[str]:
    if not any(student.id for student in students):
        yield f"{path} has no column of ids, so students are told apart by name."
    elif all(looks_rounded(student.id) for student in students):
        yield (
            f"Every id in {path} has only zeros after its 15th digit, as in `{students[0].id}`. If a "
            "spreadsheet has rounded them, export the roster again."
        )


def _seat_notes(table: Spreadsheet, students: list[Student], seat: int | None) -> Iterator[str]:
    if seat is None:
        for at in _matching(table, headings.SEAT)[:1]:
            yield f"To print each student's seat, give --seat-column '{table.headings[at]}'."
    elif unseated := [str(student) for student in students if not student.seat]:
        yield f"{table.path} gives no seat for {excerpt(', '.join(unseated), 200)}."


def _name_notes(
    table: Spreadsheet, rows: list[Row], names: list[int], used: list[int | None]
) -> Iterator[str]:
    """A note if there are no names, or if their other half may lie under a heading that is not known."""
    if not names:
        yield f"{table.path} has no column of names. If one holds them, give it with --name-column."
    if len(names) != 1:
        return
    is_half = names[0] in _matching(table, f"{headings.FIRST_NAME}|{headings.LAST_NAME}")
    are_single_words = 2 * sum(" " not in row.line(names) for row in rows) > len(rows)
    unused = set(range(len(table.headings))) - {*names, *used, *columns_like_ids(table)}
    has_other_words = any(all(row[at][:1].isalpha() for row in rows) for at in unused)
    if (is_half or are_single_words) and has_other_words:
        yield (
            f"The names in {table.path} come from `{table.headings[names[0]]}` alone, as in "
            f"`{rows[0].line(names)}`. To join columns, give --name-column for each."
        )


def student_rows(table: Spreadsheet) -> list[Row]:
    canvas_ids = canvas_id_column(table)
    return [row for row in table.rows() if not _is_canvas_extra(row, table.header, canvas_ids)]


def _is_canvas_extra(row: Row, header: Row, canvas_ids: int | None) -> bool:
    """Canvas puts its posting policy and "Points Possible" under the header, and its test student last."""
    if is_points_possible(row):
        return True
    if canvas_ids is None:
        return False
    *name, canvas_id = (row[at] for at in range(canvas_ids + 1))
    is_policy = not (any(name) or canvas_id) and row.number <= header.number + 2
    return is_policy or ", ".join(name) in ("Student, Test", "Test Student")


def canvas_id_column(table: Spreadsheet) -> int | None:
    """The column of Canvas's own ids, if the header starts as Canvas's does."""
    start = tuple(heading_key(table.header[at]) for at in range(3))
    is_canvas = start[:2] == ("student", "id") or start == ("lastname", "firstname", "id")
    return start.index("id") if is_canvas else None


def is_points_possible(row: Row) -> bool:
    return any(heading_key(cell) == "pointspossible" for cell in row.cells if "possible" in cell.casefold())


def _id_column(table: Spreadsheet, rows: Sequence[Row]) -> int | None:
    for pattern in headings.IDS:
        filled = [at for at in _matching(table, pattern) if any(row[at] for row in rows)]
        if filled:
            return _only(table, filled, "ids", "--id-column")
    return None


def columns_like_ids(table: Spreadsheet) -> list[int]:
    return [at for pattern in (*headings.IDS, r".*id") for at in _matching(table, pattern)]


def name_columns(table: Spreadsheet) -> list[int]:
    """The column of full names, or those of first and last names."""
    first, last = _matching(table, headings.FIRST_NAME), _matching(table, headings.LAST_NAME)
    name = _matching(table, headings.NAME) or _matching(table, headings.TRANSLATED_NAME)
    if (first and last) or (name and (first or last)):
        chosen = [first or name, last or name]
    else:
        full = _matching(table, f"{headings.FULL_NAME}|{headings.NAME}")
        chosen = [full or name or _matching(table, headings.STUDENT) or first or last]
    return [_only(table, each, "names", "--name-column, which can be repeated") for each in chosen if each]


def _matching(table: Spreadsheet, pattern: str) -> list[int]:
    return table.columns(lambda key: bool(re.fullmatch(pattern, key)))


def _only(table: Spreadsheet, columns: list[int], what: str, option: str) -> int:
    if len(columns) > 1:
        listed = " and ".join(f"`{table.headings[at]}`" for at in columns)
        raise QuizgenError(f"{listed} could each hold the {what}.", f"Choose with {option}.", table.place())
    return columns[0]


def _check_columns(
    table: Spreadsheet, rows: list[Row], ids: int | None, names: list[int], *, chosen: bool
) -> None:
    if ids is None and not names:
        raise QuizgenError(
            f"No column is headed as ids or names. The headings are {table.listed()}.",
            "Add a header row such as `id,name`, or name the columns with --id-column and --name-column.",
            table.place(),
        )
    if not rows:
        raise QuizgenError("The roster lists no students.", "Add a row for each.", table.place())
    if ids is None and not chosen:
        for at, heading in enumerate(table.headings):
            cells = [row[at] for row in rows]
            if heading and len(set(cells)) == len(cells) and all(re.search(r"\d{4}", each) for each in cells):
                raise QuizgenError(
                    f"No column is headed as ids, though `{heading}` may hold them.",
                    f"Give --id-column '{heading}', or --name-column to go by names alone.",
                    table.place(),
                )


def _check_students(
    table: Spreadsheet, rows: list[Row], students: list[Student], ids: int | None, named: bool
) -> None:
    faults, first_rows = Faults(), dict[str, Row]()
    noun = "name" if ids is None else "id"
    for row, student in zip(rows, students, strict=True):
        place, first = table.place(row), first_rows.setdefault(student.key, row)
        if (ids is not None and not student.id) or (named and not student.name):
            lacks = "name" if named and not student.name else f"`{table.headings[ids or 0]}`"
            mend = "Fill it in, remove the row, or choose another column with --id-column or --name-column."
            faults.add(
                f"The row `{excerpt(', '.join(filter(None, row.cells)), 50)}` has no {lacks}.", mend, place
            )
        elif {heading_key(student.id), heading_key(student.name)} & _SUMMARIES:
            faults.add(f"The row `{student}` sums up the others, and is no student.", "Remove it.", place)
        elif SHORTENED.fullmatch(student.id):
            mend = "Export the roster again, or format the column as text before you save it."
            faults.add(f"A spreadsheet has shortened the id to `{student.id}`.", mend, place)
        elif max(map(len, astuple(student))) > ROSTER_CELL_CHARACTERS:
            faults.add(
                f"A cell passes the limit of {ROSTER_CELL_CHARACTERS} characters.",
                "Look for a stray quote.",
                place,
            )
        elif first is not row:
            cause = f"The {noun} `{student.id or student.name}` is repeated (first in row {first.number})."
            faults.add(cause, "Give each student one row, and an id of their own.", place)
    faults.raise_any()

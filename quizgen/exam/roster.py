"""A class list to students, from a plain table or a Canvas, Moodle or Blackboard export."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from quizgen.core.errors import Faults, QuizgenError, excerpt
from quizgen.tables.reading import Row, Spreadsheet, heading_key, read_table

_LONGEST = 200  # characters of an id, a name or a group

# Headings as `heading_key` gives them. The best kind of id comes first.
_IDS = (
    r"(student|candidate|matric\w*|registration|roll|exam)(id(number)?|number|num|no|nr)|sisuserid|idnumber|sid"
    r"|orgdefinedid|matrikel(nummer|nr)",
    r"(user|net)?id",
    r"username|(sis)?login(id)?",
    r"e?mail(address)?",
)
_FULL_NAME = r"(full|student|students|display)?name|student"
_FIRST_NAME = r"(student)?(first|given|fore)names?|first|vorname|prenom"
_LAST_NAME = r"(student)?(last|family|sur)name|last|nachname|nom"
_KNOWN = re.compile("|".join((*_IDS, _FULL_NAME, _FIRST_NAME, _LAST_NAME)))
_SHORTENED = re.compile(r"\d([.,]\d+)?E\+\d\d?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Student:
    """The owner of a paper. Every field is empty on a paper that anyone may sit."""

    id: str = ""
    name: str = ""
    group: str = ""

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


def id_key(text: str) -> str:
    """An id as it is compared: a spreadsheet may have dropped its leading zeros or added `.0`."""
    digits = re.fullmatch(r"#?0*([0-9]+)(?:[.,]0{1,2})?", text)
    return digits[1] if digits else " ".join(text.casefold().split())


def could_be(typed: str, student_id: str) -> bool:
    """Whether the text is this id, even as a spreadsheet shortens a long one: 1.23457E+11."""
    if _SHORTENED.fullmatch(typed) and student_id.isdecimal():
        short = Decimal(typed.replace(",", "."))
        return abs(short - Decimal(student_id)) <= Decimal(10) ** int(short.as_tuple().exponent) / 2
    return id_key(typed) == id_key(student_id)


def read_class_table(path: Path, *headings: str | None) -> Spreadsheet:
    named = {heading_key(heading) for heading in headings if heading}
    return read_table(path, lambda key: key in named or bool(_KNOWN.fullmatch(key)))


def read_roster(
    path: Path,
    id_column: str | None = None,
    name_column: str | None = None,
    group_by: str | None = None,
    earlier: tuple[str, str] = ("", ""),
) -> Roster:
    """The file's students. `earlier` holds the first roster's id and group headings, used if present."""
    table = read_class_table(path, id_column, name_column, group_by, *earlier)
    earlier_id, earlier_group = (heading if table.headed(heading) else None for heading in earlier)
    id_column, group_by = id_column or earlier_id, group_by or earlier_group
    rows = student_rows(table)
    names = [table.column(name_column)] if name_column else name_columns(table)
    ids = table.column(id_column) if id_column else _id_column(table, rows)
    _check_columns(table, rows, ids, names, chosen=bool(name_column))
    group = table.column(group_by) if group_by else None
    students = [Student(row.line([ids]), row.line(names), row.line([group])) for row in rows]
    _check_students(table, rows, students, ids, bool(names))
    notes = list(table.notes)
    if ids is None:
        notes.append(f"{path} has no column of ids, so students are told apart by name.")
    if not names:
        notes.append(f"{path} has no column of names. If one holds them, give it with --name-column.")
    return Roster(tuple(students), "" if ids is None else table.headings[ids], tuple(notes))


def student_rows(table: Spreadsheet) -> list[Row]:
    return [row for row in table.rows() if not _is_canvas_extra(table, row)]


def _is_canvas_extra(table: Spreadsheet, row: Row) -> bool:
    """Canvas puts its posting policy and "Points Possible" under the header, and its test student last."""
    if is_points_possible(row):
        return True
    start = tuple(heading_key(table.header[at]) for at in range(3))
    if start[:2] != ("student", "id") and start != ("lastname", "firstname", "id"):
        return False
    *name, canvas_id = (row[at] for at in range(start.index("id") + 1))
    is_policy = not (any(name) or canvas_id) and row.number <= table.header.number + 2
    return is_policy or ", ".join(name) in ("Student, Test", "Test Student")


def is_points_possible(row: Row) -> bool:
    return heading_key(row[0]) == "pointspossible"


def _id_column(table: Spreadsheet, rows: Sequence[Row]) -> int | None:
    for pattern in _IDS:
        filled = [at for at in _matching(table, pattern) if any(row[at] for row in rows)]
        if filled:
            return _only(table, filled, "ids", "--id-column")
    return None


def columns_like_ids(table: Spreadsheet) -> list[int]:
    return [at for pattern in (*_IDS, r".*id") for at in _matching(table, pattern)]


def name_columns(table: Spreadsheet) -> list[int]:
    """The column of full names, or those of first and last names."""
    full, first, last = (_matching(table, pattern) for pattern in (_FULL_NAME, _FIRST_NAME, _LAST_NAME))
    if first and last:
        chosen = [first, last]
    elif full and (first or last) and heading_key(table.headings[full[0]]) == "name":
        chosen = [first or full, last or full]  # "Name" beside "Surname" is the other half
    else:
        plainly_names = [at for at in full if at not in table.headed("student")]
        chosen = [plainly_names or full or first or last]
    return [_only(table, each, "names", "--name-column") for each in chosen if each]


def _matching(table: Spreadsheet, pattern: str) -> list[int]:
    return table.columns(lambda key: bool(re.fullmatch(pattern, key)))


def _only(table: Spreadsheet, columns: list[int], what: str, option: str) -> int:
    if len(columns) > 1:
        headings = " and ".join(f"`{table.headings[at]}`" for at in columns)
        raise QuizgenError(f"{headings} could each hold the {what}.", f"Choose with {option}.", table.place())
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
        elif _SHORTENED.fullmatch(student.id):
            mend = "Export the roster again, or format the column as text before you save it."
            faults.add(f"A spreadsheet has shortened the id to `{student.id}`.", mend, place)
        elif max(len(student.id), len(student.name), len(student.group)) > _LONGEST:
            faults.add(f"A cell passes the limit of {_LONGEST} characters.", "Look for a stray quote.", place)
        elif first is not row:
            cause = f"The {noun} `{student.id or student.name}` is repeated (first in row {first.number})."
            faults.add(cause, "Give each student one row, and an id of their own.", place)
    faults.raise_any()

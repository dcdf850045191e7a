"""How Canvas, Moodle, Brightspace, Blackboard and a plain table head a column of grades."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from quizgen.exam import roster
from quizgen.exam.headings import any_of
from quizgen.exam.papers import points_text
from quizgen.tables.numbers import number_in
from quizgen.tables.reading import Spreadsheet, heading_key

Cells = dict[tuple[int, int], str | Decimal]  # by row number and column

_NUMBERED = re.compile(r"(?P<name>.*) \((?P<number>\d+)\)")  # `Midterm (1002)`
_PLAIN_NUMBER = "write its maximum as a plain number, such as 1000 or 7.5."

# The words of Moodle's language packs for how a column shows its grades.
_POINTS = any_of("Real, Punkte, Brut, Punteggio, Reëel, Reell, Virkelig, Todellinen, Skutečná hodnota")
_NOT_POINTS = any_of(
    "Percentage, Prozentsatz, Pourcentage, Porcentaje, Percentatge, Percentuale, Percentagem, Porcentagem,"
    "Procent, Letter, Note, Lettre, Letra, Lletra, Graduatoria letterale, Nota alfabética, Bokstav"
)


@dataclass(frozen=True)
class Column:
    """A column, the titles that it answers to, and its maximum if the file gives one.

    If it cannot take points, `obstacle` says what the user must do.
    """

    at: int
    names: tuple[str, ...] = ()
    maximum: Fraction | None = None
    obstacle: str = ""


class System:
    """A plain table, and what the course systems share with one."""

    name = ""

    def __init__(self, table: Spreadsheet) -> None:
        self.table = table
        # An East Asian keyboard types wide brackets and digits.
        self.headings = [unicodedata.normalize("NFKC", heading) for heading in table.headings]

    def fits(self) -> bool:
        return True

    def column(self, at: int) -> Column:
        numbered = _NUMBERED.fullmatch(self.headings[at])
        return Column(at, (self.headings[at], numbered["name"]) if numbered else (self.headings[at],))

    def item_name(self, title: str) -> str:
        """The name that the system can give to an exam of this title."""
        return title

    def added(self, name: str, most: Fraction) -> tuple[int, Cells]:
        """Where a new column goes, and the cells that make it, apart from its grades."""
        at = self.table.free_column
        return at, {(self.table.header.number, at): name}

    def reused(self, column: Column, most: Fraction) -> Cells:
        """The cells that an existing column needs, apart from its grades."""
        return {}

    def advice(self, column: Column | None, most: str) -> Iterator[str]:
        """What the user must see to at the import. `column` is None if the totals have a new one."""
        if self.name and column and not column.maximum:
            yield f"The export gives that column no maximum. Check that it is {most} in {self.name}."


class Canvas(System):
    """An assignment is headed `Midterm (1002)`, and its maximum is in the row "Points Possible"."""

    name = "Canvas"
    # Its importer drops every column whose heading holds one of these, in these capitals.
    _DROPPED = re.compile(r"(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)")
    _OF_STUDENTS = ("Section", "Integration ID", "Root Account")

    def __init__(self, table: Spreadsheet) -> None:
        super().__init__(table)
        self._maximums = next(filter(roster.is_points_possible, table.rows()), None)

    def fits(self) -> bool:
        has_header = roster.canvas_id_column(self.table) is not None and "Section" in self.headings
        return has_header or self._maximums is not None

    def column(self, at: int) -> Column:
        heading, maximum = self.headings[at], self._maximums[at] if self._maximums else ""
        is_computed = (
            self._DROPPED.search(heading) and not _NUMBERED.fullmatch(heading) and not number_in(maximum)
        )
        if is_computed or heading in self._OF_STUDENTS or heading_key(maximum) == "readonly":
            return Column(at, obstacle="Name an assignment's column with --total-column.")
        is_unreadable = maximum and number_in(maximum) is None
        obstacle = f"In the row `Points Possible`, {_PLAIN_NUMBER}" if is_unreadable else ""
        return Column(at, super().column(at).names, number_in(maximum), obstacle)

    def item_name(self, title: str) -> str:
        # A number in round brackets at the end would be taken for the id of another assignment.
        numbered = _NUMBERED.fullmatch(title)
        return self._kept(f"{numbered['name']} [{numbered['number']}]" if numbered else title)

    def added(self, name: str, most: Fraction) -> tuple[int, Cells]:
        at, cells = super().added(name, most)
        return at, cells | self._maximum_cell(at, most)

    def reused(self, column: Column, most: Fraction) -> Cells:
        heading = self.table.headings[column.at]
        cells = self._maximum_cell(column.at, most)
        if self._kept(heading) != heading:  # Canvas finds the assignment by its number
            cells[self.table.header.number, column.at] = self._kept(heading)
        return cells

    def _kept(self, heading: str) -> str:
        return self._DROPPED.sub(lambda found: found[0].capitalize(), heading)

    def _maximum_cell(self, at: int, most: Fraction) -> Cells:
        row = self._maximums
        return {(row.number, at): Decimal(points_text(most))} if row and not row[at] else {}


class Moodle(System):
    """An item is headed `Assignment: Midterm (Real)`, or `Midterm (Real)`. The export has no maximums."""

    name = "Moodle"
    # French has no colon after the kind of activity.
    _HEADING = re.compile(r"(?P<whole>(?:[^:]+: ?|Devoir |Test )?(?P<name>.+)) \((?P<shown>[^()]+)\)")
    _LAST_HEADING = any_of(
        "Last downloaded from this course, Zuletzt aus diesem Kurs geladen, Última descarga de este curso,"
        "Dernier téléchargement depuis ce cours, Darrera descàrrega des d'aquest curs,"
        "Scaricamento più recente da questo corso, Última exportação desta disciplina,"
        "Senast nedladdad från denna kurs"
    )

    def fits(self) -> bool:
        matches = filter(None, map(self._HEADING.fullmatch, self.headings))
        has_points = any(re.fullmatch(_POINTS, heading_key(found["shown"])) for found in matches)
        return has_points or any(re.fullmatch(self._LAST_HEADING, heading_key(h)) for h in self.headings)

    def column(self, at: int) -> Column:
        found = self._HEADING.fullmatch(self.headings[at])
        shown = heading_key(found["shown"]) if found else ""
        if found and re.fullmatch(_POINTS, shown):
            return Column(at, (found["whole"], found["name"]))
        if found and re.fullmatch(_NOT_POINTS, shown):
            obstacle = "Export the grades from Moodle again, with the display type Real."
            return Column(at, (found["whole"], found["name"]), obstacle=obstacle)
        return Column(at, (self.headings[at],))

    def advice(self, column: Column | None, most: str) -> Iterator[str]:
        yield from super().advice(column, most)
        if column is None:
            yield f"In Moodle, map that column to a grade item whose maximum is {most}."


class Brightspace(System):
    """An item is headed `Midterm Points Grade <Numeric MaxPoints:60>`. An indicator ends each row."""

    name = "Brightspace"
    _HEADING = re.compile(
        r"(?P<name>.+) (?P<shown>Points Grade|Weighted Grade|Text Grade|Scheme Symbol|Grade Symbol)"
        r"(?: ?<(?P<details>.*)>)?",
        re.IGNORECASE,
    )
    _MAXIMUM = re.compile(r"Max ?Points: ?([\d.,]+)", re.IGNORECASE)

    def fits(self) -> bool:
        return self._indicator is not None or any(map(self._MAXIMUM.search, self.headings))

    @property
    def _indicator(self) -> int | None:
        return next(iter(self.table.headed("End-of-Line Indicator")), None)

    def column(self, at: int) -> Column:
        stated = self._MAXIMUM.search(self.headings[at])
        maximum = number_in(stated[1], ".") if stated else None
        if not (found := self._HEADING.fullmatch(self.headings[at])):
            return Column(at, maximum=maximum)
        shown, details = heading_key(found["shown"]), heading_key(found["details"] or "")
        is_points = shown == "pointsgrade" and not details.startswith("passfail")
        obstacle = "" if is_points else "Export a numeric grade item, with Points grade among its values."
        return Column(at, (found["name"],), maximum, obstacle)

    def added(self, name: str, most: Fraction) -> tuple[int, Cells]:
        heading = f"{name} Points Grade <Numeric MaxPoints:{points_text(most)}>"
        free, cells = super().added(heading, most)
        if (at := self._indicator) is None:
            return free, cells
        for row in self.table.grid[self.table.header.number - 1 :]:
            if row[at]:  # the indicator moves to the end, and the new column takes its place
                cells |= {(row.number, free): row[at], (row.number, at): ""}
        return at, cells | {(self.table.header.number, at): heading}

    def advice(self, column: Column | None, most: str) -> Iterator[str]:
        yield from super().advice(column, most)
        if column is None:
            yield f"In Brightspace, let the import create a numeric grade item, with a maximum of {most}."


class Blackboard(System):
    """A column is headed `Midterm [Total Pts: 60 Score] |77123`, in the user's language."""

    name = "Blackboard"
    _HEADING = re.compile(
        r"""
        (?P<name>.+) [ ]\[ [^][:]+ :[ ]
        (?P<computed>[^][\d]*)      # `up to`
        (?P<maximum>\d[\d.,]*)
        [ ]? (?P<shown>[^][]*) \]   # `Score`, `Letter` or the name of a grading schema
        (?P<id>[ ]?\|\d+)?
        """,
        re.VERBOSE,
    )

    def fits(self) -> bool:
        matches = filter(None, map(self._HEADING.fullmatch, self.headings))
        has_grades = any(found["id"] or "[Total Pts:" in found[0] for found in matches)
        return has_grades or {"Username", "Last Access", "Availability"} <= set(self.headings)

    def column(self, at: int) -> Column:
        if not (found := self._HEADING.fullmatch(self.headings[at])):
            return Column(at, (self.headings[at],))
        maximum, obstacle = number_in(found["maximum"], "." if "[Total Pts:" in found[0] else None), ""
        if maximum is None:
            obstacle = f"In its heading, {_PLAIN_NUMBER}"
        elif found["computed"]:
            obstacle = "Blackboard calculates that column. Name another with --total-column."
        elif re.fullmatch(f"{_NOT_POINTS}|completeincomplete", heading_key(found["shown"])):
            obstacle = "Set its primary display to Score in Blackboard, and download the grades again."
        return Column(at, (found["name"],), maximum, obstacle)

    def advice(self, column: Column | None, most: str) -> Iterator[str]:
        yield from super().advice(column, most)
        if column is None:
            yield f"Blackboard makes a new column text, worth 0 points. Edit it to a score out of {most}."
        elif (found := self._HEADING.fullmatch(self.headings[column.at])) and found["shown"] != "Score":
            yield "The totals are points. Check that Blackboard shows that column as a score."


def system_of(table: Spreadsheet) -> System:
    """The system that exported the table, going by its headings."""
    systems = (each(table) for each in (Canvas, Brightspace, Blackboard, Moodle, System))
    return next(system for system in systems if system.fits())

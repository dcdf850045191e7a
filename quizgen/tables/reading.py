"""Tables as people save them: any common delimiter and encoding, or a workbook, with a title above."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from quizgen.core.errors import LimitError, Place, QuizgenError, excerpt, suggest
from quizgen.core.files import read_bytes
from quizgen.core.limits import TABLE_BYTES
from quizgen.tables.encodings import check_encoding, table_text

_HEADER_WITHIN = 50  # rows
_DELIMITERS = ",;\t|:"
# A spreadsheet runs a cell that begins with one of these, unless an apostrophe comes first.
FORMULA_START = re.compile(r"\s*[=+\-@]")
_TEXT_FORMULA = re.compile(r'="[^"]*"')  # as in ="007"

Recogniser = Callable[[str], bool]
"""Whether a heading, as `heading_key` gives it, is one that the reader wants."""


@dataclass(frozen=True)
class Row:
    """`number` is the row's place in a spreadsheet, from 1. `cells` are as saved."""

    number: int
    cells: list[str]

    def __getitem__(self, column: int | None) -> str:
        """The cell's text, without outer spaces and the marks that keep it text in a spreadsheet."""
        if column is None or column >= len(self.cells) or not self.cells[column]:
            return ""
        text = unicodedata.normalize("NFC", self.cells[column]).strip().strip("\ufeff\u200b").strip()
        if text.startswith("'") and (FORMULA_START.match(text, 1) or text[1:].isdigit()):
            return text[1:]
        return text[2:-1] if _TEXT_FORMULA.fullmatch(text) else text

    def line(self, columns: Sequence[int | None]) -> str:
        """The words of these cells, one space apart."""
        return " ".join(word for at in columns for word in self[at].split())


@dataclass(frozen=True)
class Spreadsheet:
    """A table read from `data`. `grid` holds every row. A workbook has a `sheet`, and no `delimiter`."""

    path: Path
    data: bytes
    grid: list[Row]
    header: Row
    delimiter: str = ""
    encoding: str = ""
    sheet: str = ""
    notes: tuple[str, ...] = ()

    @cached_property
    def headings(self) -> list[str]:
        return [" ".join(self.header[at].split()) for at in range(len(self.header.cells))]

    @property
    def width(self) -> int:
        return max(len(row.cells) for row in self.grid)

    @property
    def free_column(self) -> int:
        """The first column after the last heading that holds nothing, however it is shaded or padded."""
        at = 1 + max((at for at, heading in enumerate(self.headings) if heading), default=-1)
        while any(row[at] for row in self.grid[self.header.number :]):
            at += 1
        return at

    def rows(self) -> Iterator[Row]:
        """The rows below the header that hold something, other than the header again."""
        width, header = len(self.header.cells), list(map(str.strip, self.header.cells))
        for row in self.grid[self.header.number :]:
            if self.delimiter and any(map(str.strip, row.cells[width:])):
                raise QuizgenError(
                    f"This row has {len(row.cells)} cells, and the header has {width}.",
                    f"Put double quotes around a cell that holds `{self.delimiter}`, or head every column.",
                    self.place(row),
                )
            cells = [row[at] for at in range(len(row.cells))]
            if any(cells) and cells != header:
                yield row

    def place(self, row: Row | None = None) -> Place:
        return Place(str(self.path), (row or self.header).number)

    def columns(self, wanted: Recogniser) -> list[int]:
        return [at for at, heading in enumerate(self.headings) if wanted(heading_key(heading))]

    def headed(self, name: str) -> list[int]:
        """The columns with this heading, in any spelling that `heading_key` takes for the same."""
        return self.columns(lambda key: key == heading_key(name)) if name else []

    def column(self, name: str) -> int:
        """The one column that the user means by this name."""
        found = [at for at, heading in enumerate(self.headings) if heading == name]
        found = found or self.headed(name)
        if len(found) > 1:
            raise QuizgenError(f"{len(found)} columns are headed `{name}`.", "Rename one.", self.place())
        if not found:
            mend = suggest(name, self.headings, f"Its columns are {self.listed()}.")
            raise QuizgenError(f"There is no column `{name}`.", mend, self.place())
        return found[0]

    def listed(self) -> str:
        return excerpt(", ".join(f"`{heading}`" for heading in self.headings if heading), 300)


@lru_cache(maxsize=1024)
def heading_key(heading: str) -> str:
    """The heading's letters and digits, in lower case with no accents: `Student ID` gives `studentid`."""
    plain = unicodedata.normalize("NFKD", heading.casefold().replace("#", "no"))
    return "".join(each for each in re.sub(r"(?<=\d)\.0$", "", plain.strip()) if each.isalnum())


def read_table(path: Path, recognises: Recogniser, encoding: str | None = None) -> Spreadsheet:
    """The table in a text file or workbook. `encoding` is for a text file that is not Unicode."""
    check_encoding(encoding)
    data = read_bytes(path, TABLE_BYTES)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        return _from_workbook(path, data, recognises)
    text, read_as = table_text(data, encoding, path)
    table = _from_text(path, data, text, read_as, recognises)
    is_guess = not encoding and read_as == "cp1252"
    return replace(table, notes=(_encoding_note(table, recognises),)) if is_guess else table


def _encoding_note(table: Spreadsheet, recognises: Recogniser) -> str:
    """A note that shows a few cells as they were read, names first, so that a person can judge them."""
    rows, known = table.grid[table.header.number :], table.columns(recognises)
    cells = [row[at] for row in rows for at in known]
    cells += [cell for row in (*rows, *table.grid[: table.header.number]) for cell in row.cells]
    samples = list(dict.fromkeys(cell for cell in cells if not cell.isascii()))[:3]
    return (
        f"{table.path} is not Unicode, and was read as Windows-1252, which gives "
        f"{', '.join(f'`{excerpt(cell, 40)}`' for cell in samples)}. If that is misspelt, name the file's "
        "encoding, as in --encoding windows-1250 or --encoding mac-roman."
    )


def _from_text(path: Path, data: bytes, text: str, encoding: str, recognises: Recogniser) -> Spreadsheet:
    """The table split at the delimiter that gives the best header."""
    start = "\n".join(text.split("\n", 4 * _HEADER_WITHIN)[: 4 * _HEADER_WITHIN])[:100_000]
    headers = {each: _header(_parsed(start, each, path), recognises) for each in _DELIMITERS}
    if headers[":"].known < 2:  # Moodle offers colons, but most are in a title or a time
        del headers[":"]
    delimiter = max(headers, key=lambda each: (headers[each].known, headers[each].filled))
    grid = _parsed(text, delimiter, path, strict=True)
    header = _header(grid, recognises).row
    if header is None:
        raise QuizgenError("The file is empty.", "Check that it was saved.", Place(str(path)))
    if len(header.cells) == 1:  # a comma in the only column is part of a name
        grid = [Row(row.number, [", ".join(filter(None, map(str.strip, row.cells)))]) for row in grid]
    return Spreadsheet(path, data, grid, header, delimiter, encoding)


def _from_workbook(path: Path, data: bytes, recognises: Recogniser) -> Spreadsheet:
    from quizgen.tables.workbooks import read_sheets

    sheets = read_sheets(path, data)
    grids = {
        name: [Row(number, cells) for number, cells in enumerate(sheet.rows, 1)]
        for name, sheet in sheets.items()
    }
    headers = {name: _header(grid, recognises) for name, grid in grids.items()}
    best = max(headers, key=lambda name: headers[name].known, default="")
    if best and (limit := sheets[best].passed_limit):
        mend = "Delete what lies beyond it, or save the sheet as CSV."
        raise LimitError(f"The sheet `{best}` passes the limit of {limit}.", mend, Place(str(path)))
    if not best or (header := headers[best].row) is None:
        raise QuizgenError("The workbook is empty.", "Check that it was saved.", Place(str(path)))
    others = ", ".join(f"`{n}`" for n in headers if n != best and headers[n].known == headers[best].known)
    notes = (f"Read the sheet `{best}` of {path}, and not {others}.",) if others else ()
    return Spreadsheet(path, data, grids[best], header, sheet=best, notes=notes)


class _Header(NamedTuple):
    """A row that may be the header, with how many of its headings are recognised and how many it has."""

    row: Row | None = None
    known: int = 0
    filled: int = 0


def _header(grid: list[Row], recognises: Recogniser) -> _Header:
    """The first early row with the most headings that are recognised, or if none has any, the widest."""
    best = _Header()
    for row in grid[:_HEADER_WITHIN]:
        keys = list(filter(None, map(heading_key, row.cells)))
        known = len(set(filter(recognises, keys)))
        if known > best.known or (not best.known and len(keys) > best.filled):
            best = _Header(row, known, len(keys))
    return best


def _parsed(text: str, delimiter: str, path: Path, *, strict: bool = False) -> list[Row]:
    grid: list[Row] = []
    is_spaced = f'{delimiter} "' in text
    try:
        for cells in csv.reader(
            io.StringIO(text), delimiter=delimiter, skipinitialspace=is_spaced, strict=strict
        ):
            grid.append(Row(len(grid) + 1, cells))
    except csv.Error as error:
        if "expected after" in str(error):  # as in `"a" ,`, which means what it seems to
            return _parsed(text, delimiter, path)
        raise QuizgenError(
            "A double quote opens a cell in this row, and nothing closes it.",
            "Close it or remove it.",
            Place(str(path), len(grid) + 1),
        ) from None
    return grid

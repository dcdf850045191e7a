"""New CSV files, and additions to a user's own table that keep its delimiter and encoding."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Final

from quizgen.core.errors import QuizgenError
from quizgen.tables.reading import FORMULA_START, Spreadsheet

# Cells that start like a formula and run nothing: a dash, a negative number, or an id kept as text.
_HARMLESS = re.compile(r'-|-[$€£]?\d[\d.,/%; ]*|="\d+"')
# What lets a formula do more than arithmetic. `- see me (soon)` and `+1 (555) 0100` have none of it.
_CALL = re.compile(
    r"""
      [^\W\d][\w.]{0,40}\(      # a function: +HYPERLINK(…)
    | \|[^|]*!                  # a program: -cmd|' /C calc'!A0
    | '[!\#] | \]\w*!           # another file: +'[book.xlsx]Sheet'!A1
    | ^\s*=.*\(                 # after `=`, a space may stand before the bracket
    """,
    re.VERBOSE | re.DOTALL,
)
_LINE = re.compile(r"[^\r\n]*(?:\r\r\n|\r\n|\r|\n)|[^\r\n]+")  # with its line end, if it has one


def csv_file(header: list[str], rows: Iterable[list[str]]) -> bytes:
    """The table in UTF-8. Unless it is plain ASCII it starts with the byte-order mark that Excel needs."""
    text = csv_text([header, *rows])
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def csv_text(rows: Iterable[Sequence[str]], delimiter: str = ",", newline: str = "\r\n") -> str:
    """The rows as CSV, with an apostrophe before each cell that a spreadsheet would run as a formula."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator=newline)
    writer.writerows(map(as_text, row) for row in rows)
    return text.getvalue()


def as_text(cell: str) -> str:
    """The cell, after an apostrophe if a spreadsheet would run it as a formula."""
    return f"'{cell}" if FORMULA_START.match(cell) and not _HARMLESS.fullmatch(cell) else cell


def with_rows(table: Spreadsheet, headings: list[str], rows: Iterable[Mapping[int, str]]) -> bytes:
    """A CSV file byte for byte, with `headings` added to its header, and then `rows` of cells by column."""
    if not table.delimiter:
        cause = "This is a workbook under the name of a CSV file."
        raise QuizgenError(cause, "Save it as CSV.", table.place())
    encoding = _exact_encoding(table)
    text = table.data.decode(encoding).removesuffix("\x1a")
    newline = _line_end(text)
    lines, width = _LINE.findall(text), len(table.header.cells)
    if headings:
        # A quoted cell may hold line ends, so a row's number is not always its line's.
        breaks = sum(cell.count("\n") for row in table.grid[: table.header.number] for cell in row.cells)
        at = table.header.number - 1 + breaks
        header = lines[at].rstrip("\r\n")
        padding = [""] * (table.width - width)
        lines[at] = table.delimiter.join([header, *padding, *headings]) + lines[at].removeprefix(header)
        width = table.width + len(headings)
    if not text.endswith(("\r", "\n")):
        lines.append(newline)
    lines.append(
        csv_text(([row.get(at, "") for at in range(width)] for row in rows), table.delimiter, newline)
    )
    return "".join(lines).encode(encoding, "replace")  # a letter that the encoding lacks becomes `?`


def could_call(cell: str) -> bool:
    """Whether a spreadsheet that opens a CSV file could call a function or a program for this cell."""
    return bool(FORMULA_START.match(cell) and _CALL.search(cell))


def with_cells(table: Spreadsheet, cells: Mapping[tuple[int, int], str | Decimal], point: str) -> bytes:
    """A copy of the file with these cells, by row number and column. `point` is a CSV file's decimal mark.

    An importer would keep an apostrophe, so only a cell that `could_call` gets one.
    """
    if not table.delimiter:
        from quizgen.tables import workbooks

        return workbooks.with_cells(table.data, table.sheet, cells)
    rows, width = [list(row.cells) for row in table.grid], max((column + 1 for _, column in cells), default=0)
    for row in filter(None, rows[table.header.number - 1 :]):
        row += [""] * (width - len(row))
    for (number, column), value in cells.items():
        rows[number - 1][column] = value if isinstance(value, str) else f"{value:f}".replace(".", point)
    return saved_like(table, [[f"'{cell}" if could_call(cell) else cell for cell in row] for row in rows])


def saved_like(table: Spreadsheet, rows: list[list[str]]) -> bytes:
    """The rows in the table's own delimiter, line ends, quoting and encoding."""
    encoding, copy = _exact_encoding(table), io.StringIO()
    text = table.data.decode(encoding)
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    # Blackboard quotes every cell, and asks for the same back.
    is_all_quoted = text.startswith(mark + table.delimiter.join(f'"{cell}"' for cell in table.header.cells))
    quoting: Final = csv.QUOTE_ALL if is_all_quoted else csv.QUOTE_MINIMAL
    newline = "\n" if _line_end(text) == "\n" else "\r\n"
    csv.writer(copy, delimiter=table.delimiter, lineterminator=newline, quoting=quoting).writerows(rows)
    return (mark + copy.getvalue()).encode(encoding, "replace")


def _line_end(text: str) -> str:
    found = re.search(r"\r\n|\r(?!\r)|\n", text)
    return found[0] if found else "\r\n"


def _exact_encoding(table: Spreadsheet) -> str:
    """The table's encoding as one that reads a byte-order mark as a character, and so writes it back."""
    if table.encoding in ("utf_16", "utf_32"):
        return table.encoding + ("_le" if table.data.startswith(codecs.BOM_UTF16_LE) else "_be")
    return table.encoding

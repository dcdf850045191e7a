"""New CSV files, and additions to a user's own table that keep its delimiter and encoding."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from quizgen.core.errors import QuizgenError
from quizgen.tables.reading import FORMULA_START, Spreadsheet

# Cells that start like a formula and run nothing: a dash, a negative number, or an id kept as text.
_HARMLESS = re.compile(r'-|-[$€£]?\d[\d.,/%; ]*|="\d+"')
_LINE = re.compile(r"[^\r\n]*(?:\r\r\n|\r\n|\r|\n)|[^\r\n]+")  # with its line end, if it has one


def csv_file(header: list[str], rows: Iterable[list[str]]) -> bytes:
    """The table in UTF-8. Unless it is plain ASCII it starts with the byte-order mark that Excel needs."""
    text = csv_text([header, *rows])
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def csv_text(rows: Iterable[Sequence[str]], delimiter: str = ",", newline: str = "\r\n") -> str:
    """The rows as CSV, with an apostrophe before each cell that a spreadsheet would run as a formula."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator=newline)
    writer.writerows(map(_as_text, row) for row in rows)
    return text.getvalue()


def _as_text(cell: str) -> str:
    return f"'{cell}" if FORMULA_START.match(cell) and not _HARMLESS.fullmatch(cell) else cell


def with_rows(table: Spreadsheet, headings: list[str], rows: Iterable[Mapping[int, str]]) -> bytes:
    """A CSV file byte for byte, with `headings` added to its header, and then `rows` of cells by column."""
    if not table.delimiter:
        cause = "This is a workbook under the name of a CSV file."
        raise QuizgenError(cause, "Save it as CSV.", table.place())
    encoding = _exact_encoding(table)
    text = table.data.decode(encoding).removesuffix("\x1a")
    line_end = re.search(r"\r\n|\r(?!\r)|\n", text)
    newline = line_end[0] if line_end else "\r\n"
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


def with_column(table: Spreadsheet, column: int, heading: str, numbers: Mapping[int, str]) -> bytes:
    """A copy of the file in which a column has this heading, and these decimals by row number."""
    if not table.delimiter:
        from quizgen.tables.workbooks import with_cells

        cells = {number: float(text) for number, text in numbers.items()}
        return with_cells(table.data, table.sheet, column, {table.header.number: heading, **cells})
    point = "," if table.delimiter == ";" else "."  # where semicolons part the cells, commas are decimal
    texts = {number: text.replace(".", point) for number, text in numbers.items()}
    texts[table.header.number] = heading
    rows = [list(row.cells) for row in table.grid]
    for number, row in enumerate(rows, 1):
        if number >= table.header.number and row:
            row += [""] * (column + 1 - len(row))
            row[column] = texts.get(number, row[column])
    encoding = _exact_encoding(table)
    mark = "\ufeff" if table.data.decode(encoding).startswith("\ufeff") else ""
    return (mark + csv_text(rows, table.delimiter)).encode(encoding, "replace")


def _exact_encoding(table: Spreadsheet) -> str:
    """The table's encoding as one that reads a byte-order mark as a character, and so writes it back."""
    if table.encoding in ("utf_16", "utf_32"):
        return table.encoding + ("_le" if table.data.startswith(codecs.BOM_UTF16_LE) else "_be")
    return table.encoding

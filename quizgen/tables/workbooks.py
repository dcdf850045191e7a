"""Excel workbooks: reading cells as the text that was typed, and setting cells in a copy."""

import io
import re
import warnings
import zipfile
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter

from quizgen.core.errors import LimitError, Place, QuizgenError
from quizgen.core.limits import WORKBOOK_BYTES, WORKBOOK_COLUMNS, WORKBOOK_ROWS

_LAST_ROW = 2**20  # of any spreadsheet


class Sheet(NamedTuple):
    """A sheet's cells. If there is a `passed_limit`, such as "50,000 rows", they are only the first."""

    rows: list[list[str]]
    passed_limit: str = ""


def read_sheets(path: Path, data: bytes) -> dict[str, Sheet]:
    """The visible sheets by name."""
    try:
        if sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist()) > WORKBOOK_BYTES:
            cause = f"Unpacked, the workbook is over the limit of {WORKBOOK_BYTES // 10**6} MB."
            raise LimitError(cause, "Save the one sheet as CSV.", Place(str(path)))
        with warnings.catch_warnings(action="ignore"):
            values = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            formulas = load_workbook(io.BytesIO(data), read_only=True)
            sheets = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
            return {sheet.title: _sheet(sheet, formulas[sheet.title]) for sheet in sheets}
    except QuizgenError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        raise QuizgenError(
            "This is neither CSV nor a readable .xlsx workbook.",
            "Save it as CSV or .xlsx, with no password.",
            Place(str(path)),
        ) from None


def with_cells(data: bytes, name: str, values: Mapping[tuple[int, int], str | Decimal]) -> bytes:
    """A copy of the workbook with these values in one sheet, by row from 1 and column from 0."""
    with warnings.catch_warnings(action="ignore"):
        workbook = load_workbook(io.BytesIO(data))
    sheet, saved = workbook[name], io.BytesIO()
    for (number, column), value in values.items():
        address = f"{get_column_letter(column + 1)}{number}"
        for merged in [each for each in sheet.merged_cells.ranges if address in each]:
            sheet.unmerge_cells(merged.coord)
        cell = sheet[address]
        cell.value = None if value == "" else value
        if value and isinstance(value, str):
            cell.data_type = "s"  # text, even if it begins with `=`
    workbook.save(saved)
    return saved.getvalue()


def _sheet(values: Any, formulas: Any) -> Sheet:
    rows: list[list[str]] = []
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs record a wrong size
    for number, (cells, typed) in enumerate(zip(values.iter_rows(), formulas.iter_rows(), strict=True), 1):
        # A formula that no spreadsheet has worked out yet has no value, and must not pass for an empty cell.
        row = [
            _text(source if cell.value is None and cell.data_type != "str" else cell)
            for cell, source in zip(cells, typed, strict=False)
        ]
        # Cells that are only shaded or ruled do not count against a limit.
        if any(row[WORKBOOK_COLUMNS:]):
            return Sheet([*rows, row], f"{WORKBOOK_COLUMNS:,} columns")
        if number <= WORKBOOK_ROWS:
            rows.append(row[:WORKBOOK_COLUMNS])
        elif any(row) or number > _LAST_ROW:
            return Sheet(rows, f"{WORKBOOK_ROWS:,} rows")
    return Sheet(rows)


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    form = re.sub(r'"[^"]*"|\\.|\[[^]]*\]', "", cell.number_format or "")
    number = Decimal(value if isinstance(value, int) else f"{value:.15g}")
    if "%" in form:
        return f"{(number * 100).normalize():f}%"
    if "?/" in form and abs((fraction := Fraction(value).limit_denominator(10**6)) - value) < 1e-12:
        return str(fraction)
    has_leading_zeros = re.fullmatch("0+", form) and value >= 0
    return f"{number:f}".zfill(len(form) if has_leading_zeros else 0)

"""Excel workbooks: reading cells as the text that was typed, and setting cells in a copy."""

import io
import re
import warnings
import zipfile
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any

from openpyxl import load_workbook

from quizgen.core.errors import LimitError, Place, QuizgenError

_UNPACKED_BYTES = 200_000_000
_MOST_ROWS = 50_000
_MOST_COLUMNS = 2_000


def read_sheets(path: Path, data: bytes) -> dict[str, list[list[str]]]:
    """The visible sheets by name."""
    try:
        if sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist()) > _UNPACKED_BYTES:
            cause = f"Unpacked, the workbook is over the limit of {_UNPACKED_BYTES // 10**6} MB."
            raise LimitError(cause, "Save the one sheet as CSV.", Place(str(path)))
        with warnings.catch_warnings(action="ignore"):
            values = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            formulas = load_workbook(io.BytesIO(data), read_only=True)
            sheets = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
            return {sheet.title: _rows(sheet, formulas[sheet.title]) for sheet in sheets}
    except QuizgenError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        raise QuizgenError(
            "This is neither CSV nor a readable .xlsx workbook.",
            "Save it as CSV or .xlsx, with no password.",
            Place(str(path)),
        ) from None


def with_cells(data: bytes, sheet: str, column: int, values: Mapping[int, str | float]) -> bytes:
    """A copy of the workbook with these values, by row number, in one column of a sheet."""
    workbook, saved = load_workbook(io.BytesIO(data)), io.BytesIO()
    for number, value in values.items():
        cell = workbook[sheet].cell(number, column + 1, value)
        if isinstance(value, str):
            cell.data_type = "s"  # text, even if it begins with `=`
    workbook.save(saved)
    return saved.getvalue()


def _rows(values: Any, formulas: Any) -> list[list[str]]:
    rows = []
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs record a wrong size
    for number, (cells, typed) in enumerate(zip(values.iter_rows(), formulas.iter_rows(), strict=True), 1):
        if number > _MOST_ROWS:
            break
        # A formula that no spreadsheet has worked out yet has no value, and must not pass for an empty cell.
        row = [
            _text(source if cell.value is None and cell.data_type != "str" else cell)
            for cell, source in zip(cells[:_MOST_COLUMNS], typed, strict=False)
        ]
        rows.append(row)
    return rows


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

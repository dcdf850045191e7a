"""A copy of a course's own gradebook export, with this exam's totals in a column."""

import io
import re
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from quizgen.core.errors import excerpt
from quizgen.exam.marking.gradebook import Gradebook
from quizgen.exam.marking.scores import Marked
from quizgen.exam.papers import points_text
from quizgen.exam.roster import (
    is_points_possible,
)
from quizgen.export.exam_tables import csv_text, exact_encoding
from quizgen.tables.reading import Spreadsheet
from quizgen.tables.workbooks import open_workbook


def gradebook_copy(book: Gradebook, title: str, results: Sequence[Marked]) -> tuple[bytes, list[str]]:
    """The copy, and notes. A column that already has the exam's title is filled, not repeated."""
    table, most = book.table, max(marked.out_of for marked in results)
    # Canvas adds an assignment's number to its title.
    own = [at for at, each in enumerate(table.headings) if re.sub(r" \(\d+\)$", "", each) == title]
    column, heading = (own[0], table.headings[own[0]]) if own else (table.width, title)
    cells = {row.number: most for row in table.rows() if is_points_possible(row)}
    remarks: dict[str, list[str]] = defaultdict(list)
    for marked in results:
        row, total = book.rows.get(marked.student.key), marked.total_out_of(most)
        who = marked.who
        if row is None:
            remarks["Not in the gradebook, so given no score there"] += [who] * (not marked.is_blank)
            continue
        earlier = "" if row[column] == "-" else row[column]  # Moodle's mark of no grade
        if earlier and (total is None or marked.is_blank):
            remarks["With no total or no responses here, these keep their scores"].append(f"{who}, {earlier}")
        elif total is not None:
            cells[row.number] = total
            if earlier and not _is_same(earlier, total):
                remarks["The copy replaces these scores"].append(f"{who}, {earlier}")
    notes = [f"{remark}: {excerpt('; '.join(names), 400)}." for remark, names in remarks.items() if names]
    write = _csv_copy if table.delimiter else _workbook_copy
    return write(table, column, heading, cells), [*book.notes, *notes]


def _is_same(cell: str, total: Fraction) -> bool:
    return re.sub(r"(\.\d*?)0+$", r"\1", cell.replace(",", ".")).removesuffix(".") == points_text(total)


def _csv_copy(table: Spreadsheet, column: int, heading: str, totals: dict[int, Fraction]) -> bytes:
    point = "," if table.delimiter == ";" else "."  # where semicolons part the cells, commas are decimal
    added = {number: points_text(total).replace(".", point) for number, total in totals.items()}
    added[table.header.number] = heading
    rows = []
    for row in table.grid:
        cells = list(row.cells)
        if row.number >= table.header.number and cells:
            cells += [""] * (column + 1 - len(cells))
            cells[column] = added.get(row.number, cells[column])
        rows.append(cells)
    has_mark = table.encoding in ("utf-8-sig", "utf-16", "utf-32")
    text = "\ufeff" * has_mark + csv_text(rows, table.delimiter)
    return text.encode(exact_encoding(table, table.path.read_bytes()), "replace")


def _workbook_copy(table: Spreadsheet, column: int, heading: str, totals: dict[int, Fraction]) -> bytes:
    workbook = open_workbook(table.path.read_bytes())
    sheet = workbook[table.sheet]
    sheet.cell(table.header.number, column + 1, heading).data_type = "s"  # text, even if it begins with `=`
    for number, total in totals.items():
        sheet.cell(number, column + 1, float(points_text(total)))
    saved = io.BytesIO()
    workbook.save(saved)
    return saved.getvalue()

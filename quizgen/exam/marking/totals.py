"""An exam's totals, put into a copy of the course's gradebook."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction

from quizgen.core.errors import counted, excerpt
from quizgen.exam import headings
from quizgen.exam.marking.gradebook import Gradebook
from quizgen.exam.marking.scores import Marked
from quizgen.exam.marking.systems import Cells
from quizgen.exam.papers import points_text
from quizgen.tables.numbers import decimal_mark, number_in
from quizgen.tables.writing import could_call, with_cells

# Headings under which `1.2` or `1,2` is no decimal.
_LABELS = re.compile(rf"{headings.KNOWN.pattern}|\w*(section|group|gruppe|room|raum|date|datum)[sne]?")


def with_totals(book: Gradebook, results: Sequence[Marked]) -> tuple[bytes, list[str]]:
    """A copy of the gradebook with the totals, and notes. They are scaled to a maximum that it has."""
    system, column = book.system, book.column
    most = max(marked.out_of for marked in results)
    out_of = column.maximum if column and column.maximum else most
    if column:
        at, cells = column.at, system.reused(column, most)
    else:
        at, cells = system.added(_new_name(book), most)
    grades, grade_notes = _grades(book, at, out_of, results)
    heading = str(cells.get((book.table.header.number, at)) or book.table.headings[at])
    notes = [*book.notes, *_column_notes(book, heading, most, out_of), *grade_notes, *_file_notes(book)]
    return with_cells(book.table, cells | grades, _decimal_mark(book)), notes


def _new_name(book: Gradebook) -> str:
    name = book.system.item_name(book.title)
    return f"{name} total" if name in book.table.headings else name


def _grades(book: Gradebook, at: int, out_of: Fraction, results: Sequence[Marked]) -> tuple[Cells, list[str]]:
    """The grades to write in the column, and notes on those kept, replaced or left out."""
    grades: Cells = {}
    remarks: dict[str, list[str]] = defaultdict(list)
    for marked in results:
        row, total, who = book.rows.get(marked.student.key), marked.total_out_of(out_of), marked.who
        if row is None:
            remarks["Not in the gradebook, so given no score there"] += [] if marked.is_blank else [who]
            continue
        earlier = row[at] if book.column and row[at] != "-" else ""  # `-` is Moodle's mark of no grade
        if earlier and (total is None or marked.is_blank):
            remarks["With no total or no responses here, these keep their scores"].append(f"{who}, {earlier}")
        elif total is not None:
            grades[row.number, at] = Decimal(points_text(total))
            if marked.is_blank:
                remarks["These have no responses, but get a score"].append(f"{who}, {points_text(total)}")
            elif earlier and number_in(earlier) != Fraction(points_text(total)):
                remarks["The copy replaces these scores"].append(f"{who}, {earlier}")
    notes = [f"{remark}: {excerpt('; '.join(names), 400)}." for remark, names in remarks.items() if names]
    return grades, notes


def _decimal_mark(book: Gradebook) -> str:
    """The mark of the column's own numbers, or of the file's, or else the one that its origin suggests."""
    table = book.table
    rows, columns = list(table.rows()), table.columns(lambda key: not _LABELS.fullmatch(key))
    own = decimal_mark(row[book.column.at] for row in rows) if book.column else None
    # A spreadsheet parts cells with semicolons where commas are decimal. Moodle writes points with either.
    usual = "," if table.delimiter == ";" and book.system.name != "Moodle" else "."
    return own or decimal_mark(row[at] for row in rows for at in columns) or usual


def _column_notes(book: Gradebook, heading: str, most: Fraction, out_of: Fraction) -> Iterator[str]:
    ours, theirs = points_text(most), points_text(out_of)
    if book.column is None:
        yield f"The totals, out of {ours}, are in a new column, `{heading}`."
        if alike := [each for each in book.table.headings if book.title.casefold() in each.casefold()]:
            yield f"To fill a column such as `{alike[0]}` instead, name it with --total-column."
    elif ours == theirs:
        yield f"The totals, out of {ours}, are in the column `{heading}`."
    else:
        yield f"The column `{heading}` is out of {theirs}, so the totals are scaled to that from {ours}."
    yield from book.system.advice(book.column, ours)


def _file_notes(book: Gradebook) -> Iterator[str]:
    table = book.table
    if not table.delimiter:
        if book.system.name in ("Canvas", "Moodle", "Brightspace"):
            yield f"{book.system.name} imports no xlsx file, so save the copy as CSV first."
    elif guarded := [row for row in table.grid for cell in row.cells if could_call(cell)]:
        yield (
            f"{table.place(guarded[0])}: the copy puts an apostrophe before {counted(len(guarded), 'cell')} "
            "that a spreadsheet would run as a formula. An import keeps the apostrophe."
        )

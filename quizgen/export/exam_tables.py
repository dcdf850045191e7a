"""An exam's spreadsheets: the key, the sheet for responses, the marks, and what a person must review."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from pathlib import Path

from quizgen.core.errors import QuizgenError
from quizgen.exam.marking.responses import columns_of, read_responses_table
from quizgen.exam.marking.scores import Marked
from quizgen.exam.papers import Exam, Paper, points_text, sorted_labels
from quizgen.tables.reading import FORMULA_START, Spreadsheet

_WHO = ("version", "student_id", "name")
_HARMLESS = re.compile(r'-|-[$€£]?\d[\d.,/%; ]*|="\d+"')


def key_csv(exam: Exam) -> bytes:
    rows = (
        [*_who(paper), item.label, asked.question, item.answer, item.letter, points_text(item.points)]
        for paper in exam.papers
        for asked, item in paper.items
    )
    return _csv([*_WHO, "item", "question", "answer", "letter", "points"], rows)


def responses_csv(exam: Exam) -> bytes:
    labels = exam.labels
    return _csv([*_WHO, *labels], (_who(p) + [""] * len(labels) for p in exam.papers))


def marks_csv(exam: Exam, results: Sequence[Marked]) -> bytes:
    """A row for every paper: one that has no row of responses has no marks."""
    labels = exam.labels
    rows = [_who(paper) + [""] * (len(labels) + 1) for paper in unmarked(exam, results)]
    for marked in results:
        points = {score.label: score.points for score in marked.scores if score.outcome != "void"}
        cells = map(_points, [marked.total, *map(points.get, labels)])
        rows.append([*_who(marked), *cells])
    return _csv([*_WHO, "total", *labels], sorted(rows, key=lambda row: int(row[0])))


def unmarked(exam: Exam, results: Sequence[Marked]) -> list[Paper]:
    """The papers of students who have no row of responses."""
    seen = {marked.student.key for marked in results} | {marked.version for marked in results}
    return [p for p in exam.papers if p.student.key and not {p.student.key, p.version} & seen]


def review_csv(exam: Exam, results: Sequence[Marked]) -> bytes:
    answers = {(paper.version, item.label): item.answer for paper in exam.papers for _, item in paper.items}
    rows = (
        [
            *_who(marked),
            str(marked.row),
            score.label,
            score.response,
            answers.get((marked.version, score.label), ""),
            points_text(score.out_of),
            score.note,
        ]
        for marked in results
        for score in marked.unsettled
    )
    return _csv([*_WHO, "row", "item", "response", "answer", "points", "reason"], rows)


def extended_responses(path: Path, papers: Sequence[Paper]) -> bytes:
    """The file byte for byte, then a row for each new paper in the file's own manner.

    Only if a new paper has an item that no earlier one had does the header grow, at its end.
    """
    table = read_responses_table(path)
    if not table.delimiter:
        raise QuizgenError(
            "This is a workbook under the name of a CSV file.", "Save it as CSV.", table.place()
        )
    data = path.read_bytes()
    encoding = exact_encoding(table, data)
    text = data.decode(encoding).removesuffix("\x1a")
    lines = re.findall(r"[^\r\n]*(?:\r\r\n|\r\n|\r|\n)|[^\r\n]+", text)
    newline = next(iter(re.findall(r"\r\n|\r(?!\r)|\n", text)), "\r\n")
    columns, width = columns_of(table), len(table.header.cells)
    if missing := sorted_labels(
        item.label for p in papers for _, item in p.items if item.label not in columns
    ):
        above = [cell for row in table.grid[: table.header.number] for cell in row.cells]
        at = table.header.number - 1 + sum(cell.count("\n") for cell in above)
        header = lines[at].rstrip("\r\n")
        added = ["", *[""] * (table.width - width), *missing]
        lines[at] = header + table.delimiter.join(added) + lines[at][len(header) :]
        width = table.width + len(missing)
    rows = []
    for paper in papers:
        who = {columns.get(name): cell for name, cell in zip(_WHO, _who(paper), strict=True)}
        rows.append([who.get(at, "") for at in range(width)])
    text = "".join(lines) + ("" if text.endswith(("\r", "\n")) else newline)
    # A name that the encoding lacks gets question marks here: the version says whose row it is.
    return (text + csv_text(rows, table.delimiter, newline)).encode(encoding, "replace")


def exact_encoding(table: Spreadsheet, data: bytes) -> str:
    """The table's encoding as one that reads a byte-order mark as a character, and so writes it back."""
    if table.encoding in ("utf-16", "utf-32"):
        return table.encoding + ("-le" if data.startswith(codecs.BOM_UTF16_LE) else "-be")
    return table.encoding.removesuffix("-sig")


def csv_text(rows: Iterable[Sequence[str]], delimiter: str = ",", newline: str = "\r\n") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=newline).writerows(
        map(_as_text, row) for row in rows
    )
    return text.getvalue()


def _as_text(cell: str) -> str:
    return f"'{cell}" if FORMULA_START.match(cell) and not _HARMLESS.fullmatch(cell) else cell


def _csv(header: list[str], rows: Iterable[list[str]]) -> bytes:
    """Excel reads UTF-8 only after a byte-order mark. Plain ASCII needs none."""
    text = csv_text([header]) + csv_text(rows)
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def _who(owner: Paper | Marked) -> list[str]:
    return [str(owner.version), owner.student.id, owner.student.name]


def _points(points: Fraction | None) -> str:
    return "" if points is None else points_text(points)

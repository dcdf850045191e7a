"""An exam's spreadsheets: the key, the sheet for responses, the marks, and what a person must review."""

from collections.abc import Sequence
from fractions import Fraction

from quizgen.exam.corrections.changes import Change
from quizgen.exam.marking.by_hand import BONUS
from quizgen.exam.marking.columns import columns_of
from quizgen.exam.marking.scores import Marked, unmarked
from quizgen.exam.papers import Exam, Paper, points_text, sorted_labels
from quizgen.exam.sheets.geometry import NONE
from quizgen.tables.reading import Spreadsheet
from quizgen.tables.writing import csv_file, with_rows

_WHO = ("version", "student_id", "name")


def key_csv(exam: Exam) -> bytes:
    rows = (
        [*_who(paper), item.label, asked.question, item.answer, item.letter, points_text(item.points)]
        for paper in exam.papers
        for asked, item in paper.items
    )
    return csv_file([*_WHO, "item", "question", "answer", "letter", "points"], rows)


def responses_csv(exam: Exam) -> bytes:
    labels = exam.labels
    return csv_file([*_WHO, *labels], (_who(p) + [""] * len(labels) for p in exam.papers))


def layout_csv(exam: Exam) -> bytes:
    """A row for each place to mark on the answer sheets."""
    rows = (
        [
            str(paper.version),
            str(block.page),
            block.label,
            _in_letters(mark),
            *(f"{each:.2f}" for each in lengths),
        ]
        for paper in exam.papers
        for block in (paper.sheet.blocks if paper.sheet else ())
        for mark, *lengths in block.spots
    )
    return csv_file(["version", "page", "item", "mark", "x", "y", "width", "height"], rows)


def _in_letters(mark: str) -> str:
    return "none" if mark == NONE else mark


def marks_csv(exam: Exam, results: Sequence[Marked]) -> bytes:
    """A row for every paper: one that has no row of responses has no marks."""
    labels = exam.labels
    rows = [_who(paper) + [""] * (len(labels) + 1) for paper in unmarked(exam, results)]
    for marked in results:
        points = {score.label: score.points for score in marked.scores if score.outcome != "void"}
        cells = map(_points, [marked.total, *map(points.get, labels)])
        rows.append([*_who(marked), *cells])
    return csv_file([*_WHO, "total", *labels], sorted(rows, key=lambda row: int(row[0])))


def marks_by_question_csv(exam: Exam, results: Sequence[Marked]) -> bytes:
    """As `marks_csv`, with a column for each question, and one for the bonus if anybody has one."""
    used = {asked.question for paper in exam.papers for asked in paper.questions}
    columns = list(dict.fromkeys(each for pick in exam.blueprint.picks for each in pick.pool if each in used))
    if any(marked.bonus for marked in results):
        columns.append(BONUS)
    rows = [_who(paper) + [""] * (len(columns) + 1) for paper in unmarked(exam, results)]
    for marked in results:
        points = marked.by_question | {BONUS: marked.bonus or None}
        rows.append([*_who(marked), *map(_points, [marked.total, *map(points.get, columns)])])
    return csv_file([*_WHO, "total", *columns], sorted(rows, key=lambda row: int(row[0])))


def review_csv(exam: Exam, results: Sequence[Marked]) -> bytes:
    answers = {(paper.version, item.label): item.answer for paper in exam.papers for _, item in paper.items}
    rows = (
        [
            *_who(marked),
            str(marked.place.line or ""),
            score.label,
            score.response,
            answers.get((marked.version, score.label), ""),
            points_text(score.out_of),
            score.note,
        ]
        for marked in results
        for score in marked.unsettled
    )
    return csv_file([*_WHO, "row", "item", "response", "answer", "points", "reason"], rows)


def changed_marks_csv(changes: Sequence[Change]) -> bytes:
    """A row for each item whose points a correction has changed."""
    rows = (
        [
            *_who(change.after),
            new.label,
            new.question,
            new.response,
            *map(_points, (old.points, new.points, change.before.total, change.after.total)),
        ]
        for change in changes
        for old, new in change.scores
    )
    figures = ["points_before", "points_after", "total_before", "total_after"]
    return csv_file([*_WHO, "item", "question", "response", *figures], rows)


def extended_responses(table: Spreadsheet, papers: Sequence[Paper]) -> bytes:
    """The user's file of responses, with a row for each new paper and a column for each new item."""
    columns = columns_of(table)
    labels = sorted_labels(item.label for paper in papers for _, item in paper.items)
    rows = (
        {columns[name]: cell for name, cell in zip(_WHO, _who(paper), strict=True) if name in columns}
        for paper in papers
    )
    return with_rows(table, [label for label in labels if label not in columns], rows)


def _who(owner: Paper | Marked) -> list[str]:
    return [str(owner.version), owner.student.id, owner.student.name]


def _points(points: Fraction | None) -> str:
    return "" if points is None else points_text(points)

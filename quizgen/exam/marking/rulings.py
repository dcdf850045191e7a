"""Rulings on faulty items, from `--void` and `--full-credit`, and the file that has the last run's."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal

from quizgen.core.errors import QuizgenError, excerpt
from quizgen.exam.item_names import ItemId, named_items
from quizgen.exam.papers import Exam
from quizgen.tables.reading import Row, read_table
from quizgen.tables.writing import csv_file

Rulings = dict[ItemId, Literal["void", "full credit"]]

RULINGS = "rulings.csv"
_HEADER = ["ruling", "question"]


def rulings_for(exam: Exam, void: Iterable[str], full_credit: Iterable[str]) -> Rulings:
    rulings: Rulings = {each: "void" for name in void for each in named_items(exam, name.strip())}
    for name in full_credit:
        for each in named_items(exam, name.strip()):
            if rulings.setdefault(each, "full credit") == "void":
                raise QuizgenError(f"`{name}` is both void and given full credit.", "Choose one.")
    return rulings


def rulings_csv(void: Sequence[str], full_credit: Sequence[str]) -> bytes:
    rows = [*(["void", name] for name in void), *(["full-credit", name] for name in full_credit)]
    return csv_file(_HEADER, rows)


def last_rulings(folder: Path, exam: Exam) -> Rulings:
    """The rulings of the last run of `grade`, as far as they can be read."""
    try:
        rows = _saved_rows(folder)
    except QuizgenError:
        return {}
    return {item: ruling for row in rows for item, ruling in _ruled_by(row, exam).items()}


def dropped_notes(folder: Path, exam: Exam, rulings: Rulings) -> Iterator[str]:
    """A note on the last run's `--void` and `--full-credit`, where `rulings` do not repeat them."""
    try:
        rows = _saved_rows(folder)
    except QuizgenError:
        path = folder / RULINGS
        yield f"{path} cannot be read, so this run may have dropped the last run's --void or --full-credit."
        return
    if dropped := [f"--{row[0]} {row[1]}" for row in rows if not _is_kept(_ruled_by(row, exam), rulings)]:
        yield (
            f"The last run had {excerpt(' '.join(dropped), 400)}, and this one does not, so its marks "
            "may differ. To keep a ruling, give it on every run."
        )


def _saved_rows(folder: Path) -> list[Row]:
    path = folder / RULINGS
    return list(read_table(path, _HEADER.__contains__).rows()) if path.exists() else []


def _ruled_by(row: Row, exam: Exam) -> Rulings:
    try:
        return rulings_for(exam, [row[1]], []) if row[0] == "void" else rulings_for(exam, [], [row[1]])
    except QuizgenError:  # added papers can give an item's number a second meaning
        return {}


def _is_kept(earlier: Rulings, rulings: Rulings) -> bool:
    return bool(earlier) and earlier.items() <= rulings.items()

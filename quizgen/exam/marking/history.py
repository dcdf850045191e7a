"""What a run of `grade` must know of other runs: whose responses it has, and the last run's rulings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from quizgen.core.errors import Place, QuizgenError, excerpt
from quizgen.exam.marking.scores import Rulings, rulings_for
from quizgen.exam.papers import Exam
from quizgen.exam.record.file import RECORD, read_record, record_bytes
from quizgen.tables.reading import read_table
from quizgen.tables.writing import csv_file

RULINGS = "rulings.csv"
_HEADER = ["ruling", "question"]


def check_own_responses(typed: Path, folder: Path, exam: Exam) -> None:
    """Raises if the file lies in the folder of another exam, whose papers its responses may answer."""
    for path in (typed.parent.resolve() / typed.name, typed.resolve()):
        home = next((each for each in path.parents if (each / RECORD).is_file()), None)
        if home is None or home.samefile(folder):
            continue
        is_above_both = home != path.parent and folder.resolve().is_relative_to(home)
        if not is_above_both and not _holds_copy(home, exam):
            raise QuizgenError(
                f"These responses lie in the folder of another exam, {home}. Even with the same seed, its "
                "numbers and the order of its options may differ.",
                "Grade the folder whose papers were sat, with --void or --full-credit for a faulty question. "
                f"If the papers of {folder} were sat, move the file there.",
                Place(str(typed)),
            )


def _holds_copy(folder: Path, exam: Exam) -> bool:
    """Whether the folder holds this very exam, perhaps with fewer papers."""
    try:
        other = read_record(folder)
    except QuizgenError:
        return False
    return record_bytes(other) == record_bytes(replace(exam, papers=exam.papers[: len(other.papers)]))


def rulings_csv(void: Sequence[str], full_credit: Sequence[str]) -> bytes:
    rows = [*(["void", name] for name in void), *(["full-credit", name] for name in full_credit)]
    return csv_file(_HEADER, rows)


def dropped_notes(folder: Path, exam: Exam, rulings: Rulings) -> Iterator[str]:
    """A note on the last run's `--void` and `--full-credit`, where `rulings` do not repeat them."""
    path = folder / RULINGS
    try:
        rows = list(read_table(path, _HEADER.__contains__).rows()) if path.exists() else []
    except QuizgenError:
        yield f"{path} cannot be read, so this run may have dropped the last run's --void or --full-credit."
        return
    if dropped := [f"--{row[0]} {row[1]}" for row in rows if not _is_kept(row[0], row[1], exam, rulings)]:
        yield (
            f"The last run had {excerpt(' '.join(dropped), 400)}, and this one does not, so its marks "
            "may differ. To keep a ruling, give it on every run."
        )


def _is_kept(ruling: str, name: str, exam: Exam, rulings: Rulings) -> bool:
    try:
        earlier = rulings_for(exam, [name], []) if ruling == "void" else rulings_for(exam, [], [name])
    except QuizgenError:  # added papers can give an item's number a second meaning
        return False
    return earlier.items() <= rulings.items()

"""The guard against grading one exam with the responses to another."""

from dataclasses import replace
from pathlib import Path

from quizgen.core.errors import Place, QuizgenError
from quizgen.exam.papers import Exam
from quizgen.exam.record.file import RECORD, read_record, record_bytes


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

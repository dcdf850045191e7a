"""Whether the report and the feedback in an exam's folder show the marks that it has now."""

from collections.abc import Sequence
from pathlib import Path

from quizgen.exam.marking.scores import Marked
from quizgen.exam.papers import Exam
from quizgen.exam.record.corrections import card_digest, digest

STAMP = "typeset-from.txt"


def stamp_of(exam: Exam, results: Sequence[Marked]) -> bytes:
    """The content of the file STAMP, which differs whenever the report or any feedback would."""
    cards = {card_id: card_digest(card) for card_id, card in exam.blueprint.cards.items()}
    keys = [item.answer for marked in results for _, item in exam.papers[marked.version - 1].items]
    students = [(marked.version, marked.student, marked.bonus, marked.comments) for marked in results]
    scores = [(each.response, each.outcome, each.points) for marked in results for each in marked.scores]
    whole = digest(cards, keys, students, scores)
    return f"report.pdf and feedback/ show the marks whose digest is {whole}.\n".encode()


def is_typeset(folder: Path, stamp: bytes) -> bool:
    return (folder / STAMP).is_file() and (folder / STAMP).read_bytes() == stamp

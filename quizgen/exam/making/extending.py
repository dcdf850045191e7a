"""What has changed between making an exam and adding papers to it."""

from dataclasses import replace
from pathlib import Path

from quizgen.core.errors import QuizgenError
from quizgen.exam.blueprint import Blueprint
from quizgen.exam.making.picking import read_blueprint
from quizgen.exam.papers import Exam, solved_again


def changes_since(exam: Exam, blueprint: Path | None) -> list[str]:
    """Notes for the user. Added papers come from the exam's own copies, which must still be readable."""
    for full_id in dict.fromkeys(full_id for pick in exam.blueprint.picks for full_id in pick.pool):
        try:
            exam.blueprint.question(full_id).compile()
        except QuizgenError as error:
            error.locate(context=f"In the exam's own copy of the card. {exam.plugin_advice}".strip())
            raise
    samples = {asked.question: (paper.version, asked) for paper in exam.papers for asked in paper.questions}
    notes = []
    for full_id, (version, asked) in samples.items():
        if isinstance(reason := solved_again(exam, version, asked), str):
            notes.append(
                f"{full_id} no longer gives the key of version {version}. {reason} Earlier papers keep "
                "their keys, and added ones get today's: check both in key.csv."
            )
    if blueprint and not _is_as_stored(exam, blueprint):
        notes.append(
            f"{blueprint} or its cards differ from the exam's copies. Added papers follow the copies."
        )
    return notes


def _is_as_stored(exam: Exam, path: Path) -> bool:
    def content(blueprint: Blueprint) -> tuple[object, ...]:
        texts = {card_id: source.text for card_id, source in blueprint.cards.items()}
        return replace(blueprint, cards={}), texts

    try:
        return content(read_blueprint(path, exam.seed)) == content(exam.blueprint)
    except QuizgenError:
        return False

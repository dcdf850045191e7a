"""`grade --marks-only` solves fewer questions again, and must give the marks and warnings of a full run."""

from pathlib import Path
from random import Random

import pytest

from quizgen import grade, write_exam
from quizgen.exam.record.file import read_record
from tests.exam.small_exams import made, rows_of, write_rows

CARDS = Path(__file__).parents[1] / "data" / "cards-release-2"
TABLES = ("marks.csv", "marks-by-question.csv", "review.csv")


def answer(exam, respond):
    rows = rows_of(exam / "responses.csv")
    for row, paper in zip(rows, read_record(exam).papers, strict=True):
        row |= {item.label: respond(item) for _, item in paper.items}
    write_rows(exam / "responses.csv", rows)


@pytest.mark.parametrize("choices", ["", ", choices: 3"])
def test_the_tables_are_those_of_a_full_run(tmp_path, choices):
    picks = "{pick: science/cart}, {pick: algebra/line}, {pick: statements, count: 5}, {pick: zinsen}"
    sections = f"[{{questions: [{picks.replace('}', choices + '}')}]}}]"
    (tmp_path / "quiz.yaml").write_text(f"title: Quiz\ncards: {CARDS}\nsections: {sections}")
    exam, chance = tmp_path / "exam", Random(1)
    write_exam(tmp_path / "quiz.yaml", versions=8, seed=1, output=exam)

    def respond(item):
        digits = "".join(each for each in item.answer if not each.isalpha())
        slips = [item.key.text_of(mistake.value) for mistake in item.key.mistakes]
        others = ["", "A", "b", "2", "1,5", "5%", "2 = 3", "3x + 1"]
        return chance.choice([item.answer, item.answer, item.key.letter, digits, *slips, *others])

    answer(exam, respond)
    grade(exam, marks_only=True)
    quick = [rows_of(exam / name) for name in TABLES]
    grade(exam)
    assert quick == [rows_of(exam / name) for name in TABLES]
    assert {"0", "1", ""} <= {cell for row in quick[0] for cell in row.values()}


def test_a_changed_answer_is_noted_though_every_response_is_right(tmp_path, monkeypatch):
    card = (
        "id: c\ntitle: C\nquestions: [{id: q, let: {n: 'integer(2, 99)'}, ask: 'Double <<n>>.', answer: 2*n}]"
    )
    exam = made(tmp_path, "pick: c/q", card=card, versions=2)
    answer(exam, lambda item: item.answer)
    assert grade(exam, marks_only=True).notes == ()
    for module in ("exam.papers", "generate.solving"):
        monkeypatch.setattr(f"quizgen.{module}.value_of", lambda recipe, scope: 1)
    assert "It now gives 1" in grade(exam, marks_only=True).notes[0]

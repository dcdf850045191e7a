"""`grade --marks-only` solves fewer questions again, and must give the marks and warnings of a full run."""

from pathlib import Path
from random import Random

import pytest

from quizgen import grade, solver, write_exam
from quizgen.core.registry import PLUGINS
from quizgen.exam.record.file import read_record
from tests.exam.small_exams import made, rows_of, totals, write_rows
from tests.support import run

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


def test_a_solution_that_now_fails_changes_no_mark(tmp_path):
    @solver
    def remark():
        return 1 // works

    works = 1
    question = (
        "id: q, ask: Give an even number., answer: 2, accept: response % 2 == 0, solution: <<remark()>>"
    )
    try:
        exam = made(tmp_path, "pick: c/q", card=f"id: c\ntitle: C\nquestions: [{{{question}}}]", versions=1)
        answer(exam, lambda item: "4")
        works = 0
        for marks_only in (True, False):
            grade(exam, marks_only=marks_only)
            assert totals(exam) == ["1"]
    finally:
        del PLUGINS["remark"]


def test_extending_names_the_plugin_that_any_question_of_a_pool_needs(tmp_path):
    (tmp_path / "own.py").write_text("from quizgen import solver\n@solver\ndef seven(): return 7")
    plain = ", ".join(f"{{id: q{n}, ask: x, answer: {n}}}" for n in range(30))
    (tmp_path / "c.yaml").write_text(
        f"id: c\ntitle: C\nquestions: [{plain}, {{id: own, ask: x, answer: seven()}}]"
    )
    (tmp_path / "quiz.yaml").write_text(
        "title: Q\ncards: c.yaml\nsections: [{questions: [{pick: c, vary: true}]}]"
    )
    making = ("exam", "quiz.yaml", "--seed", "1", "-o", "exam", "--versions")
    assert run(*making, "1", "--plugin", "own.py", cwd=tmp_path).returncode == 0
    assert "c/own" not in (tmp_path / "exam" / "key.csv").read_text()
    assert "was made with --plugin" in run(*making, "2", "--extend", cwd=tmp_path).stderr

import shutil

import pytest

from quizgen.api.grading import grade
from quizgen.core.errors import QuizgenError
from tests.exam.small_exams import CARD, fill_in, made, rows_of, snapshot, totals

PICKS = "pick: sums/add, points: 2, choices: 4\npick: sums/share"


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    exam = made(tmp_path_factory.mktemp("first"), PICKS, versions=2)
    fill_in(exam, lambda version, drawn: {"1:points": 2} if version == 1 else {})
    return exam


@pytest.fixture
def exam(first, tmp_path):
    return shutil.copytree(first, tmp_path / "exam")


def test_a_remade_exam_refuses_the_responses_in_the_first_exams_folder(exam, tmp_path, monkeypatch):
    remade = made(tmp_path, PICKS, card=CARD.replace("b - a", "b * a"), name="remade", versions=2)
    (exam / "typed").mkdir()
    shutil.copy(exam / "responses.csv", exam / "typed")
    monkeypatch.chdir(exam)
    before = snapshot(remade)
    for typed in (exam / "responses.csv", "responses.csv", "typed/responses.csv"):
        with pytest.raises(QuizgenError, match="lie in the folder of another exam"):
            grade(remade, typed)
    assert snapshot(remade) == before


def test_the_responses_in_a_copy_of_the_same_exam_are_marked(first, exam):
    grade(exam, first / "responses.csv")
    assert totals(exam) == ["2", "0"]


def test_the_note_on_an_empty_row_gives_the_total_that_it_has(exam):
    [note] = grade(exam, full_credit="sums/add").notes
    assert totals(exam) == ["2", "2"] and "Each scores 2, by --full-credit" in note


def test_the_note_on_an_empty_row_with_an_essay_promises_no_total(tmp_path):
    exam = made(tmp_path, "pick: sums/essay", versions=1)
    assert "There is no total" in grade(exam).notes[0] and totals(exam) == [""]


def test_a_run_that_drops_a_ruling_says_so_once(exam):
    def dropped(**rulings):
        return " ".join(note for note in grade(exam, **rulings).notes if "last run" in note)

    assert dropped(void="sums/add", full_credit="2") == ""
    assert rows_of(exam / "rulings.csv")[0] == {"ruling": "void", "question": "sums/add"}
    assert "had --full-credit 2, and this one does not" in dropped(void="1")
    assert "had --void 1, and" in dropped(full_credit="1")
    assert "had --full-credit 1, and" in dropped()
    assert dropped() == ""

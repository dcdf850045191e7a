"""What users of the second release hold. Never change data/cards-release-2 or data/exam-release-2.

The exam was made from week.yaml among those cards. Two of its three sheets were scanned, one student's boxes
were settled on the marking page, and a corrected card gave half marks for a difference. Its other PDFs are left out.
"""

import json
import shutil
from pathlib import Path

import pytest

import quizgen
from quizgen.exam.reviewing.desk import Desk
from tests.exam.small_exams import rows_of
from tests.pdfs import text_of
from tests.test_format_1 import lasting

CARDS = Path(__file__).parent / "data" / "cards-release-2"
EXAM = Path(__file__).parent / "data" / "exam-release-2"


@pytest.fixture
def exam(tmp_path):
    return shutil.copytree(EXAM, tmp_path / "exam")


def test_the_same_seed_gives_the_same_questions_and_answers():
    made = quizgen.variants(quizgen.load(CARDS), seed="release 2", count=3)
    kept = (CARDS / "variants.jsonl").read_text(encoding="utf-8").splitlines()
    assert [lasting(variant) for variant in made] == [json.loads(line) for line in kept]


def test_the_cards_still_make_a_deck_and_a_book(tmp_path):
    library = quizgen.load(CARDS)
    assert quizgen.write_deck(library, output=tmp_path, pool=3).notes == ()
    [book] = quizgen.write_book(library, output=tmp_path, seed=1).files
    assert "A circle of radius 3" in text_of(book.read_bytes())


def test_the_blueprint_and_seed_give_the_same_key(tmp_path):
    quizgen.write_exam(CARDS / "week.yaml", versions=3, seed="release 2", output=tmp_path / "again")

    def answers(folder):
        return [(row["item"], row["answer"], row["points"]) for row in rows_of(folder / "key.csv")]

    first = [row for row in answers(EXAM)[:12] if row[0] != "3"]  # statements are shuffled for each student
    assert [row for row in answers(tmp_path / "again")[:12] if row[0] != "3"] == first


def test_the_exam_gives_the_same_marks_and_shows_its_scans(exam):
    (exam / "marks.csv").unlink()
    quizgen.grade(exam)
    first, *_ = marks = rows_of(exam / "marks.csv")
    assert marks == rows_of(EXAM / "marks.csv")
    # By the correction, a condition, a carried error, one coordinate of two, and by hand.
    assert [first[item] for item in ("2", "4", "5b", "6a", "6d")] == ["1", "1", "2", "0.5", "0.5"]
    feedback = (exam / "feedback/001-101-student-one.pdf").read_bytes()
    assert "The line must go under both terms." in text_of(feedback) and b"/Subtype/Image" in feedback


def test_a_sheet_that_was_printed_then_scans_now(exam):
    quizgen.scan(exam, exam / "late-scan.png")
    *earlier, late = rows_of(exam / "responses.csv")
    assert [late[item] for item in "1234"] == ["B", "73", "B C", "?"]
    assert earlier == rows_of(EXAM / "responses.csv")[:2]


def test_a_step_on_the_marking_page_can_still_be_undone(exam):
    desk = Desk(exam)
    desk.refresh()
    desk.undo(1)
    assert rows_of(exam / "responses.csv")[0]["4"] == "?"


def test_the_exam_takes_another_student_and_prints_a_paper_again(exam, tmp_path):
    (tmp_path / "late.csv").write_text("id,name\n104,Student Four\n")
    quizgen.write_exam(exam, roster=tmp_path / "late.csv", extend=True)
    assert [row["answer"] for row in rows_of(exam / "key.csv") if row["item"] == "2"] == ["73"] * 4
    paper = text_of(quizgen.reprint(exam, "101").files[0].read_bytes())
    assert "MATH 210" in paper and "A1" in paper and "What is 35 plus 38?" in paper

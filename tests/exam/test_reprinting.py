"""`exam --reprint`."""

import re
import shutil
from pathlib import Path

import pypdfium2
import pytest

from quizgen import QuizgenError, grade, reprint, write_exam
from quizgen.core.chance import picker
from quizgen.exam.record.file import read_record
from tests.exam.scanning.sheets import READ, filled, made_with_sheets, responses, scanned
from tests.exam.small_exams import CARD, made, pdfs, rows_of, saved, snapshot, write_rows
from tests.pdfs import pages, text_of, type_sizes
from tests.support import run

PICKS = "pick: sums/add, choices: 4\npick: sums/both"


@pytest.fixture
def exam(tmp_path):
    return made(tmp_path, PICKS)


def reprinted(*arguments, **options):
    return reprint(*arguments, **options).files[0].read_bytes()


def test_with_no_options_it_is_the_same_paper(exam):
    assert [reprinted(exam, student) for student in ("007", 12, " 340")] == pdfs(exam / "papers")


def test_the_command_adds_one_file_each_time_and_changes_nothing(exam):
    before = snapshot(exam)
    assert run("exam", exam, "--reprint", "012", "--font-size", "18").returncode == 0
    reprint(exam, "012", font_size=18)
    added = sorted(snapshot(exam).items() - before.items())
    assert before.items() <= snapshot(exam).items()
    assert [Path(name).name for name, _ in added] == [
        "reprints",
        "002-012-bo-birch-18pt.pdf",
        "002-012-bo-birch-18pt_2.pdf",
    ]
    large, first = added[1][1], pdfs(exam / "papers")[1]
    assert type_sizes(large).most_common(1)[0][0] == 18
    question = r"What is \d+ plus \d+.*?A \d+ B \d+ C \d+ D \d+"
    assert re.findall(r"\d+", re.search(question, text_of(large))[0]) == re.findall(
        r"\d+", re.search(question, text_of(first))[0]
    )


def test_only_a_paper_without_a_name_is_found_by_its_version(exam):
    write_exam(exam, extend=True, versions=4)
    assert reprinted(exam, 4) == pdfs(exam / "papers")[3]
    with pytest.raises(QuizgenError, match="No paper of this exam is for `2`"):
        reprint(exam, 2)


def test_it_replaces_none_of_the_exam_s_files(exam):
    before = snapshot(exam)
    with pytest.raises(QuizgenError, match="cannot replace"):
        reprint(exam, "007", output=exam / "papers", font_size=None)
    assert run("exam", exam, "--reprint", "007", "--seed", "other").returncode == 2
    assert snapshot(exam) == before


def test_each_paper_keeps_the_wording_that_it_was_printed_with(exam, tmp_path):
    grade(exam, rekey=saved(tmp_path / "new.yaml", CARD.replace("What is", "Work out")), marks_only=True)
    write_exam(exam, extend=True, versions=4)
    first, *_, added = pdfs(exam / "papers")
    assert (reprinted(exam, "007"), reprinted(exam, 4)) == (first, added)
    assert "What is" in text_of(first) and "Work out" in text_of(added)
    grade(exam, rekey=saved(tmp_path / "new.yaml", CARD), marks_only=True)
    with pytest.raises(QuizgenError, match="has since been changed"):
        reprint(exam, 4)


def test_a_paper_of_the_first_release_is_reprinted(tmp_path):
    exam = shutil.copytree(Path(__file__).parents[1] / "data/exam-format-1", tmp_path / "exam")
    written = reprint(exam, read_record(exam).papers[0].student.key or 1, font_size=16)
    assert "A 54 B 44 C 51 D 58" in text_of(written.files[0].read_bytes()) and written.notes == ()


def test_the_options_are_those_printed_even_if_others_would_now_be_drawn(exam, monkeypatch):
    monkeypatch.setattr("quizgen.generate.choices.picker", lambda *names: picker("another release", *names))
    assert [text_of(reprinted(exam, each)) for each in (7, 12, 340)] == list(
        map(text_of, pdfs(exam / "papers"))
    )


def test_a_reprinted_answer_sheet_scans_even_when_enlarged(tmp_path):
    exam = made_with_sheets(tmp_path, roster="id,name\n7,Ann\n")
    _, sheet = reprint(exam, 7, font_size=24, paper="letter").files
    assert pypdfium2.PdfDocument(sheet)[0].get_size() == pytest.approx((595.3, 841.9), abs=0.1)
    printed = shutil.copytree(exam, tmp_path / "printed")
    shutil.copy(sheet, next((printed / "sheets").glob("*.pdf")))
    page = filled(printed, 1).image
    scanned(exam, page.resize((round(1.41 * page.width), round(1.41 * page.height))))
    assert responses(exam) == [READ]


def test_a_student_can_answer_on_the_paper_in_place_of_a_sheet(tmp_path):
    exam = made_with_sheets(tmp_path, roster="id,name\n7,Ann\n")
    assert run("exam", exam, "--reprint", "7", "--no-sheet", "--font-size", "18").returncode == 0
    paper = text_of(exam / "reprints" / "001-7-ann-18pt-without-sheet.pdf")
    assert len(pdfs(exam / "reprints")) == 1
    assert "Answer" in paper and "answer sheet" not in paper
    assert "Only the sheet is marked" in text_of(pdfs(exam / "papers")[0])
    assert "needs --reprint" in run("exam", exam, "--no-sheet").stderr


def test_in_large_print_a_name_has_a_line_of_its_own(tmp_path):
    roster = "id,name,room\n0026710,Hana Maria Dvořáková,Lecture room 12\n"
    exam = made(tmp_path, PICKS, roster=roster, group_by="room")
    lines = pages(reprinted(exam, "0026710", font_size=18))[0].get_textpage().get_text_range().splitlines()
    assert "Hana Maria Dvořáková" in lines and any("Lecture room 12" in line for line in lines)


def test_typed_responses_stand_beside_scanned_ones(tmp_path):
    exam = made_with_sheets(tmp_path, roster="id,name\n7,Ann\n8,Bo\n")
    scanned(exam, filled(exam, 1))
    rows = rows_of(exam / "responses.csv")
    rows[1] |= {item.label: item.key.letter or item.answer for _, item in read_record(exam).papers[1].items}
    write_rows(exam / "responses.csv", rows)
    grade(exam, marks_only=True)
    assert rows_of(exam / "marks.csv")[1]["total"] == "4"

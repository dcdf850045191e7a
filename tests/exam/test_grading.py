import io
import re
import shutil
from fractions import Fraction

import openpyxl
import pytest

from quizgen.answers.words import YesNo
from quizgen.api.grading import grade
from quizgen.core.errors import QuizgenError
from tests.exam.small_exams import fill_in, made, pdfs, rows_of, saved, snapshot, totals, write_rows
from tests.exam.test_roster import CANVAS, workbook
from tests.pdfs import text_of

PICKS = (
    "pick: sums/add, points: 2\npick: sums/share\npick: sums/both, points: 4\npick: sums/multiple, points: 3"
)


def right(drawn):
    return {
        "1": drawn[1]["a"] + drawn[1]["b"],
        "2": f"{drawn[2]['k']}/11",
        "3a": 2 * drawn[3]["n"],
        "3b": "no" if drawn[3]["n"] % 2 else "Y",
        "4": 5 * drawn[4]["m"],
    }


@pytest.fixture(scope="module")
def answered(tmp_path_factory):
    exam = made(tmp_path_factory.mktemp("answered"), PICKS)
    fill_in(exam, lambda version, drawn: right(drawn))
    return exam


@pytest.fixture
def exam(answered, tmp_path):
    """Every response right, in a folder with no cards beside it."""
    return shutil.copytree(answered, tmp_path / "exam")


def change(exam, row, **cells):
    rows = rows_of(exam / "responses.csv")
    rows[row] |= cells
    write_rows(exam / "responses.csv", rows)


def test_right_wrong_and_empty_responses_get_their_points(exam):
    fill_in(
        exam, lambda v, drawn: {2: {"1": drawn[1]["b"] - drawn[1]["a"], "3b": ""}, 3: {"4": 1}}.get(v, {})
    )
    assert grade(exam).notes == ()
    assert (exam / "marks.csv").read_text("utf-8-sig").splitlines() == [
        "version,student_id,name,total,1,2,3a,3b,4",
        "1,007,Ann Ash,10,2,1,3,1,3",
        "2,012,Bo Birch,7,0,1,3,0,3",
        "3,340,Zoë Çedar,7,2,1,3,1,0",
    ]
    first, second, _ = map(text_of, pdfs(exam / "feedback"))
    a = re.search(r"What is (\d+) plus", second)[1]
    assert f"You subtracted {a}." in second and "7 of 10 points" in second and "Adding gives" in second
    assert "You subtracted" not in first
    assert f"1 You subtracted {a}." in text_of((exam / "report.pdf").read_bytes())


def test_an_unclear_response_waits_for_a_person(exam):
    change(exam, 1, **{"2": "2-Nov"})
    notes = grade(exam).notes
    assert totals(exam) == ["10", "", "10"]
    assert re.search(r"responses.csv:3: version 2, Bo Birch \(012\), item 2: .*looks like a date", notes[0])
    assert [(row["item"], row["response"]) for row in rows_of(exam / "review.csv")] == [("2", "2-Nov")]
    change(exam, 1, **{"2:points": "0,5", "1:Points": "0"})
    grade(exam)
    assert totals(exam) == ["10", "7.5", "10"] and rows_of(exam / "review.csv") == []


def test_an_open_item_needs_points_by_hand(tmp_path):
    exam = made(tmp_path, "pick: sums/essay, points: 5")
    fill_in(exam, lambda version, drawn: {"1": "To find totals.", "1:points": ["4", "", "0"][version - 1]})
    assert "needs points on 1 paper" in grade(exam).notes[0]
    assert totals(exam) == ["4", "", "0"]


def test_a_response_under_an_item_that_the_paper_lacks_waits_for_a_person(exam):
    change(exam, 0, **{"3": "12"})
    assert "This paper has no item 3" in grade(exam).notes[0]
    assert totals(exam) == ["", "10", "10"]


def test_a_response_that_no_font_can_print_does_not_stop_marking(exam):
    change(exam, 0, **{"1": "\U000f1234", "2": "=cmd()"})
    grade(exam)
    assert "[U+F1234]" in text_of(pdfs(exam / "feedback")[0])
    assert rows_of(exam / "review.csv")[1]["response"] == "'=cmd()"


def test_a_resaved_and_reordered_sheet_gives_the_same_marks(exam):
    grade(exam)
    clean = (exam / "marks.csv").read_bytes()
    rows = rows_of(exam / "responses.csv")[::-1]
    grid = [["Quiz"], [], [f"Q{key}" if key[0].isdigit() else key.upper() for key in rows[0]]]
    grid += [[int(cell) if cell.isdigit() else cell for cell in row.values()] for row in rows]
    text = "".join(";".join(map(str, row)) + "\r\n" for row in grid)
    for content in (workbook(grid), text.encode("cp1252"), text.replace(";", "\t").encode("utf-16")):
        grade(exam, saved(exam.parent / "typed", content))
        assert (exam / "marks.csv").read_bytes() == clean


def test_a_missing_row_has_no_total_and_an_empty_one_scores_nothing(exam):
    rows = rows_of(exam / "responses.csv")
    write_rows(exam / "responses.csv", [rows[0] | {"version": ""}, {"version": "3"}])
    missing, empty = grade(exam).notes
    assert totals(exam) == ["10", "", "0"] and "Bo Birch" in missing and "Zoë Çedar" in empty
    assert "1 paper marked in full" in text_of((exam / "report.pdf").read_bytes())


def test_students_may_share_a_version_that_has_no_name(tmp_path):
    exam = made(tmp_path, "pick: sums/add", versions=2)
    answer = rows_of(exam / "key.csv")[1]["answer"]
    grade(
        exam, saved(tmp_path / "typed.csv", f"version,student_id,1\n2,a.1,{answer}\n2,a-1,1\n1,c,{answer}\n")
    )
    assert [(row["student_id"], row["total"]) for row in rows_of(exam / "marks.csv")] == [
        ("c", "0"),
        ("a.1", "1"),
        ("a-1", "0"),
    ]
    assert len(pdfs(exam / "feedback")) == 3


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"version": "9"}, "responses.csv:3: There is no version `9`"),
        (
            {"version": "1", "student_id": "7", "name": ""},
            r"responses.csv:3: The id `007` is repeated \(first in row 2",
        ),
        ({"student_id": "340", "name": ""}, r"(?s)Version 2 belongs to Bo Birch.*is version 3"),
        ({"student_id": "", "name": "ann ash"}, r"(?s)Version 2 belongs to Bo Birch.*is version 1"),
        ({"1:points": "20"}, "responses.csv:3: `1:points` cannot be `20`"),
        ({"3:points": "2"}, "has no item 3 to give points to"),
        ({"Q1": "2"}, "Two columns stand for `1`"),
    ],
)
def test_a_doubtful_row_is_refused_and_nothing_is_written(exam, cells, message):
    change(exam, 1, **cells)
    before = snapshot(exam)
    with pytest.raises(QuizgenError, match=message):
        grade(exam)
    assert snapshot(exam) == before


def test_a_missing_column_is_not_taken_for_empty_responses(exam):
    with pytest.raises(QuizgenError, match="no column for item 2, 3b"):
        grade(exam, saved(exam / "typed.csv", "version,1,3a,4\n1,1,1,1\n"))


def test_responses_kept_under_the_name_of_an_output_are_not_overwritten(exam):
    typed = (exam / "responses.csv").rename(exam / "marks.csv")
    with pytest.raises(QuizgenError, match="cannot also read it"):
        grade(exam, typed)


@pytest.mark.parametrize(
    ("options", "expected", "out_of"),
    [
        ({"void": "sums/add"}, ["5", "8", "8"], 8),
        ({"full_credit": "add"}, ["7", "10", "10"], 10),
        ({"void": ["1", "3"]}, ["4", "4", "4"], 4),
        ({"void": "1", "full_credit": "sums/both/double"}, ["8", "8", "8"], 8),
        ({"void": ["1", "3b"]}, ["4", "7", "7"], 7),
    ],
)
def test_a_faulty_question_can_be_void_or_given_to_all(exam, options, expected, out_of):
    change(exam, 0, **{"1": "unreadable", "3a": "1"})
    grade(exam, **options)
    assert totals(exam) == expected and f"of {out_of} points" in text_of(pdfs(exam / "feedback")[0])


def test_a_shuffled_question_is_voided_by_its_id_and_not_its_number(tmp_path):
    exam = made(tmp_path, "pick: sums/add\npick: sums/share", section="shuffle: true", versions=5)
    with pytest.raises(QuizgenError, match="Item 1 is not the same question on every paper"):
        grade(exam, void="1")
    with pytest.raises(QuizgenError, match="Did you mean `sums/share`"):
        grade(exam, void="sums/shore")
    grade(exam, void="sums/share")
    void = [row["item"] for row in rows_of(exam / "key.csv") if row["question"] == "sums/share"]
    assert ["1" if row["1"] == "" else "2" for row in rows_of(exam / "marks.csv")] == void


def test_a_gradebook_is_copied_with_a_column_of_totals(exam):
    change(exam, 1, **{"1": "unreadable"})
    original = saved(exam / "gradebook.csv", CANVAS.encode("cp1252"))
    notes = grade(exam, gradebook=original).notes
    added = [",Quiz", ",", ",10", ",10", ",", ","]
    copy = (exam / "gradebook-marked.csv").read_text("cp1252").splitlines()
    assert copy == [line + cell for line, cell in zip(CANVAS.splitlines(), added, strict=True)]
    assert "Not in the gradebook, so given no score there: Zoë Çedar (340)." in notes
    assert original.read_text("cp1252") == CANVAS


def test_a_workbooks_own_column_for_the_exam_is_filled(exam):
    book = workbook([["ID number", "Quiz", "Essay"], [340, None, 3], [55, 1, 2]])
    grade(exam, gradebook=saved(exam.parent / "course.xlsx", book))
    sheet = openpyxl.load_workbook(io.BytesIO((exam / "gradebook-marked.xlsx").read_bytes())).active
    assert list(sheet.values) == [("ID number", "Quiz", "Essay"), (340, 10, 3), (55, 1, 2)]


def test_a_gradebook_keeps_the_scores_of_absent_students_and_names_those_replaced(exam):
    change(exam, 1, **dict.fromkeys(["1", "2", "3a", "3b", "4"], ""))
    book = saved(exam.parent / "course.csv", "id,Quiz\n007,4\n012,EX\n340,10.00\n")
    notes = grade(exam, gradebook=book).notes
    assert [row["Quiz"] for row in rows_of(exam / "gradebook-marked.csv")] == ["10", "EX", "10"]
    assert "The copy replaces these scores: Ann Ash (007), 4." in notes
    assert any("keep their scores: Bo Birch (012), EX." in note for note in notes)
    assert any("outdated" in note and "gradebook-marked.csv" in note for note in grade(exam).notes)


def test_a_score_for_an_empty_row_is_named(exam):
    change(exam, 1, **dict.fromkeys(["1", "2", "3a", "3b", "4"], ""))
    notes = grade(exam, gradebook=saved(exam.parent / "course.csv", "id,Quiz\n007,\n012,\n340,\n")).notes
    assert "These have no responses, but get a score: Bo Birch (012), 0." in notes
    assert any("For an absent student, delete the row" in note for note in notes)


def test_a_guessed_column_gives_no_mark_to_a_student_of_another_name(exam):
    book = saved(exam.parent / "course.csv", "Name,Course id\nZed Other,7\nAnn Ash,9001\n")
    with pytest.raises(QuizgenError, match=r"course.csv:2: .*Ann Ash \(007\), but it has the name Zed Other"):
        grade(exam, gradebook=book)
    assert any("Zed Other" in note for note in grade(exam, gradebook=book, id_column="Course id").notes)


def test_full_marks_stay_full_in_the_gradebook_when_a_void_question_is_on_some_papers(tmp_path):
    exam = made(tmp_path, "pick: sums/multiple\npick: [sums/add, sums/share], vary: true, points: 3", seed=1)
    fill_in(exam, lambda version, drawn: {"1:points": 1, "2:points": 3})
    grade(exam, void="sums/add", gradebook=tmp_path / "roster.csv")
    assert set(totals(exam)) == {"1", "4"}
    assert {row["Quiz"] for row in rows_of(exam / "gradebook-marked.csv")} == {"4"}
    assert "Lowest 4" in text_of((exam / "report.pdf").read_bytes())


def test_points_written_as_a_score_are_refused_with_both_readings(exam):
    change(exam, 0, **{"4:points": "2/3"})
    with pytest.raises(QuizgenError, match=r"2 out of 3, or 0\.67 points"):
        grade(exam)


def test_a_name_alone_finds_its_paper_and_points_may_be_headed_either_way(exam):
    change(exam, 0, **{"version": "", "student_id": "", "Points 4": "1", "Mark for 2": "0"})
    [note] = grade(exam).notes
    assert totals(exam) == ["8", "10", "10"] and "`Mark for 2`" in note


def test_another_classs_gradebook_is_refused(exam):
    with pytest.raises(QuizgenError, match="None of the exam's students"):
        grade(exam, gradebook=saved(exam.parent / "course.csv", "id,name\n1,Al\n"))


def test_the_report_gives_difficulty_and_discrimination(tmp_path):
    exam = made(tmp_path, "pick: sums/add\npick: sums/share\npick: sums/multiple", versions=4)
    points = ["111", "110", "100", "001"]
    fill_in(
        exam, lambda version, drawn: {f"{at}:points": each for at, each in enumerate(points[version - 1], 1)}
    )
    grade(exam)
    report = text_of((exam / "report.pdf").read_bytes())
    # Item 2 is (1, 1, 0, 0) against a rest of (2, 1, 1, 1): r = 0.5 / sqrt(1 × 0.75).
    assert "sums/share 50% 0.58" in report
    # Item 3 is (1, 0, 0, 1) against (2, 2, 1, 0): r = −0.5 / sqrt(1 × 2.75).
    assert "sums/multiple 50% −0.30" in report and "did worse" not in report
    assert "sums/add 75% 0.00" in report and "Mean 1.8 Median 1.5 Standard deviation 1.0" in report


def test_a_part_earns_its_credit_and_sees_the_earlier_responses_to_its_own_question(tmp_path, monkeypatch):
    seen = []

    def half(kind, reading, answer, earlier):
        seen.append(earlier)
        return Fraction(1, 2)

    monkeypatch.setattr(YesNo, "part_credit", half)
    exam = made(tmp_path, "pick: both, count: 2, points: 4", versions=1)
    fill_in(
        exam,
        lambda _, drawn: {"1a": "1", **{f"{at}b": "yes" if drawn[at]["n"] % 2 else "no" for at in (1, 2)}},
    )
    grade(exam)
    assert seen == [{"double": "1"}, {}]
    assert totals(exam) == ["1"]

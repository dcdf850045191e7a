"""Points, comments and bonuses in responses.csv, on papers whose order differs."""

import re
import shutil
from collections import Counter

import pytest

from quizgen.api.grading import grade
from quizgen.core.errors import QuizgenError
from quizgen.exam.record.file import read_record
from quizgen.exam.statistics import QuestionStatistics
from tests.exam.small_exams import made, pdfs, rows_of, saved, snapshot, totals, write_rows
from tests.pdfs import colours_of, text_of

PICKS = "pick: sums/add, points: 2\npick: sums/both, points: 4\npick: sums/essay, points: 5"
ESSAYS = [{"sums/essay:points": "5"}, {"sums/essay:points": "3"}, {"sums/essay:points": "0,5"}]


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    return made(tmp_path_factory.mktemp("first"), PICKS, section="shuffle: true")


@pytest.fixture
def exam(first, tmp_path):
    return shutil.copytree(first, tmp_path / "exam")


def typed(exam, *cells):
    """Add these cells to the first rows, with points for every essay."""
    rows = rows_of(exam / "responses.csv")
    for row, essay, more in zip(rows, ESSAYS, [*cells, {}, {}, {}], strict=False):
        row |= essay | more
    write_rows(exam / "responses.csv", rows)


def label(exam, version, question):
    return next(i.label for a, i in read_record(exam).papers[version - 1].items if a.question == question)


def test_points_by_id_find_the_question_wherever_it_is_printed(exam):
    assert len({label(exam, version, "sums/essay") for version in (1, 2, 3)}) > 1
    typed(exam, {"Sums/Both/Double: Points": "2"}, {"sums/both:points": "2"}, {"add:pts": "1"})
    assert grade(exam).notes == ()
    assert [list(row.values())[3:] for row in rows_of(exam / "marks-by-question.csv")] == [
        ["7", "0", "2", "5"],
        ["5", "0", "2", "3"],
        ["1.5", "1", "0", "0.5"],
    ]
    assert list(rows_of(exam / "marks-by-question.csv")[0])[3:] == [
        "total",
        "sums/add",
        "sums/both",
        "sums/essay",
    ]
    assert rows_of(exam / "marks.csv")[1][label(exam, 2, "sums/both")] == "1.5"


def test_a_void_or_unsettled_question_has_no_marks_by_question(exam):
    typed(exam, {label(exam, 1, "sums/both"): "what?"})
    grade(exam, void="sums/add")
    assert list(rows_of(exam / "marks-by-question.csv")[0].values())[3:] == ["", "", "", "5"]


def test_comments_reach_the_feedback_as_text(exam):
    markup = "**Good** $x$ #pagebreak() <b>é</b>"
    own = {
        f"{label(exam, 1, 'sums/both')[0]}:comment": "On both parts.",
        "sums/essay:comment": f"{markup}\n\nNext.",
    }
    typed(exam, own, {f"Q{label(exam, 2, 'sums/add')} comment": "Carry the one."})
    assert grade(exam).notes == ()
    ann, bo, zoe = map(text_of, pdfs(exam / "feedback"))
    assert f"Comment: {markup} Next." in ann and "Comment: On both parts." in ann
    assert "Comment: Carry the one." in bo and "Comment" not in zoe


def test_a_comment_that_no_font_can_print_stops_nothing_and_is_named(exam):
    typed(exam, {"sums/essay:comment": "Fine \U0010fffd"})
    [note] = grade(exam).notes
    assert "Ann Ash" in note and "Fine [U+10FFFD]" in text_of(pdfs(exam / "feedback")[0])


def test_a_bonus_reaches_the_totals_the_report_the_feedback_and_the_gradebook(exam):
    typed(exam, {"Bonus": "+10"}, {"Bonus": "-0,5"}, {"Bonus": "-2"})
    grade(exam, gradebook=saved(exam.parent / "course.csv", "id\n007\n012\n340\n"))
    assert (
        totals(exam) == ["15", "2.5", "0"] == [row["Quiz"] for row in rows_of(exam / "gradebook-marked.csv")]
    )
    assert [row["bonus"] for row in rows_of(exam / "marks-by-question.csv")] == ["10", "-0.5", "-2"]
    assert "bonus" not in rows_of(exam / "marks.csv")[0]
    assert "Highest 15" in text_of((exam / "report.pdf").read_bytes())
    ann = text_of(pdfs(exam / "feedback")[0])
    assert "+10" in ann and "15 of 11" in ann


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ({"sums/esay:points": "1"}, "Did you mean `sums/essay`"),
        ({"sums/add:points": "3"}, "from 0 to 2"),
        ({"sums/both:points": "4", "sums/both/even:points": "0"}, "different points"),
        ({"9:comment": "Good"}, "no item 9 to comment on"),
        ({"sums/add:comment": "x" * 5001}, "limit of 5,000"),
        ({"bonus": "lots"}, "`bonus` cannot be `lots`"),
    ],
)
def test_a_cell_that_cannot_be_used_is_refused(exam, cells, said):
    typed(exam, cells)
    before = snapshot(exam)
    with pytest.raises(QuizgenError, match=f"(?s)responses.csv:[12]: .*{said}"):
        grade(exam)
    assert snapshot(exam) == before


def test_an_id_is_refused_where_a_paper_sets_the_question_twice(tmp_path):
    exam = made(tmp_path, "pick: sums/essay, count: 1, points: 5\npick: sums/add, count: 2")
    typed(exam, {"sums/add:points": "1"})
    with pytest.raises(QuizgenError, match="more than once, as items 2, 3"):
        grade(exam)


@pytest.mark.parametrize(
    ("students", "correlation", "is_named"),
    [
        (3, -1, False),
        (9, -1, False),
        (10, -0.6, True),
        (30, -0.2, False),
        (150, -0.2, True),
        (900, -0.09, False),
    ],
)
def test_stronger_students_did_worse_only_beyond_chance(students, correlation, is_named):
    question = QuestionStatistics(
        "c/q", None, frozenset(), students, Counter(), 1, correlation, (), Counter(), 0, 0
    )
    assert (question.concern == "backwards") == is_named


def test_the_report_and_the_feedback_judge_points_by_hand_by_how_many_they_are(exam):
    typed(exam, *({"sums/add:points": points} for points in ("2", "0", "0")))
    grade(exam)
    report = text_of((exam / "report.pdf").read_bytes())
    assert "Right Partly Wrong Empty By hand" in report
    assert re.search(r"sums/add 33% \S+ 1 – 2 – 3", report)
    assert re.search(r"sums/essay 57% \S+ 1 2 – – 3", report)
    green, amber, red = (31, 107, 58), (138, 90, 0), (163, 40, 28)
    ann, bo, _ = (colours_of(pdf, "Marked by hand") for pdf in pdfs(exam / "feedback"))
    assert (ann, bo) == ({green}, {amber, red})

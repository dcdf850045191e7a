import pytest

from quizgen.api.exams import write_exam
from quizgen.api.grading import grade
from quizgen.core.errors import QuizgenError
from tests.exam.small_exams import CARD, ROSTER, blueprint, made, pdfs, rows_of, saved, snapshot, totals
from tests.pdfs import page_texts, text_of

LATER = "id,name,room\n999,Léa Late,West\n340,Zoë Çedar,East\n7,Ann Ash-Elm,East\n"


def extended(exam, roster=LATER, **options):
    return write_exam(exam, roster=saved(exam.parent / "later.csv", roster), extend=True, **options)


def test_a_late_student_gets_the_paper_that_one_run_would_have_made(tmp_path):
    picks = "pick: sums/add, choices: 3\npick: three-ways, count: 2\npick: sums, level: 1, vary: true"
    exam = made(tmp_path, picks, group_by="room")
    extended(exam)
    whole = made(tmp_path, picks, roster=ROSTER + "999,Léa Late,West\n", group_by="room", name="whole")
    files = snapshot(exam)
    assert "Léa Late" in page_texts(files.pop("print-from-4.pdf"))[0]
    assert files == snapshot(whole)


@pytest.mark.parametrize(
    ("encoding", "mark", "delimiter", "newline"),
    [
        ("cp1252", "", ";", "\r\n"),
        ("utf-16-le", "\ufeff", "\t", "\r\n"),
        ("utf-16-be", "\ufeff", ",", "\n"),
        ("utf-8", "\ufeff", ",", "\r"),
    ],
)
def test_typed_responses_stay_byte_for_byte(tmp_path, encoding, mark, delimiter, newline):
    exam = made(tmp_path, "pick: sums/add")
    lines = [
        "Quiz marks",
        "Name|Notes|Version|Student_ID|1",
        'Zoë Çedar|"ill, late"|3|340|5',
        "Ann Ash||1|7|",
    ]
    typed = (mark + newline.join(lines).replace("|", delimiter)).encode(encoding)
    saved(exam / "responses.csv", typed)
    extended(exam)
    added = f"{newline}Léa Late||4|999|{newline}".replace("|", delimiter)
    assert (exam / "responses.csv").read_bytes() == typed + added.encode(encoding)
    grade(exam)
    assert totals(exam) == ["0", "", "0", "0"]


def test_an_item_that_no_earlier_paper_had_gets_a_column(tmp_path):
    exam = made(tmp_path, "pick: sums/add\npick: sums/both", section="shuffle: true", versions=1)
    header, row = (exam / "responses.csv").read_text().splitlines()
    saved(exam / "responses.csv", f"{header},notes\n{row}x,kept\n")
    write_exam(exam, versions=6, extend=True)
    rows = rows_of(exam / "responses.csv")
    assert (
        {row["item"] for row in rows_of(exam / "key.csv")}
        == {"1", "1a", "1b", "2", "2a", "2b"}
        < set(rows[0])
    )
    assert (len(rows), rows[0]["notes"], rows[0][header.split(",")[-1]]) == (6, "kept", "x")


def test_added_papers_follow_the_exams_own_cards(tmp_path):
    exam = made(tmp_path, "pick: sums/add", versions=1)
    changed = blueprint(tmp_path, "pick: sums/add", card=CARD.replace("plus", "times"))
    written = write_exam(changed, output=exam, versions=2, extend=True)
    assert "plus" in text_of(pdfs(exam / "papers")[1])
    assert "differ from the exam's copies" in written.notes[0]


def test_extending_twice_changes_nothing(tmp_path):
    exam = made(tmp_path, "pick: sums/add")
    extended(exam)
    before = snapshot(exam)
    assert extended(exam).files == () and snapshot(exam) == before


def test_a_missing_earlier_paper_leaves_the_print_run_alone(tmp_path):
    exam = made(tmp_path, "pick: sums/add")
    before = (exam / "print.pdf").read_bytes()
    (exam / "papers" / "001-007-ann-ash.pdf").unlink()
    assert "print.pdf was left as it was" in extended(exam).notes[0]
    assert (exam / "print.pdf").read_bytes() == before


def test_what_cannot_be_meant_is_refused(tmp_path):
    exam = made(tmp_path, "pick: sums/add")
    before = snapshot(exam)
    with pytest.raises(QuizgenError, match="To add 2, give --versions 5"):
        write_exam(exam, versions=2, extend=True)
    with pytest.raises(QuizgenError, match="made with --seed s"):
        extended(exam, seed="other")
    with pytest.raises(QuizgenError, match="2 students seem to have changed their ids"):
        extended(exam, "login,name\naa1,Ann Ash\nbb2,Bo Birch\n")
    with pytest.raises(QuizgenError, match="There is no exam here"):
        write_exam(tmp_path, versions=2, extend=True)
    assert snapshot(exam) == before


def test_an_earlier_paper_that_was_cut_short_is_named(tmp_path):
    exam = made(tmp_path, "pick: sums/add")
    paper = exam / "papers" / "001-007-ann-ash.pdf"
    saved(paper, paper.read_bytes()[:-3000])
    with pytest.raises(QuizgenError, match=r"ann-ash\.pdf: This PDF is damaged"):
        extended(exam)

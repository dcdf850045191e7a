"""`grade --rekey`: a corrected card marks the papers as they were printed."""

import json
import shutil
from pathlib import Path

import pytest

import quizgen
from quizgen.api.exams import write_exam
from quizgen.api.grading import grade
from quizgen.core.errors import QuizgenError
from quizgen.exam.corrections.folder import read_corrected
from quizgen.exam.record.file import read_record
from quizgen.export.print.printer import Printer
from tests.exam.small_exams import CARD, blueprint, fill_in, made, pdfs, rows_of, saved, snapshot, totals
from tests.pdfs import text_of
from tests.support import run

FORMAT_1 = Path(__file__).parent.parent / "data" / "exam-format-1"
# It has the answer and the mistake of sums/add the wrong way round.
FAULTY = CARD.replace("answer: a + b", "answer: b - a").replace("value: b - a", "value: a + b")
PICKS = "pick: sums/add, points: 2\npick: sums/both, points: 4"
CHOICE = """\
id: sums
title: Sums
questions:
  - id: size
    let: {n: 'integer(1, 99)'}
    ask: How large is <<n>>?
    options: [10, 20, 30]
    answer: 10
  - id: claims
    let: {n: 'integer(1, 99)'}
    ask: Take <<n>>.
    statements:
      - {says: It is whole., holds: true}
      - {says: It is positive., holds: n < 0}
      - {says: It is huge., holds: false}
"""


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    """Ann adds, as the question asks. Bo subtracts, as the key does. Zoë is out by one."""
    exam = made(tmp_path_factory.mktemp("first"), PICKS, card=FAULTY)

    def respond(version, drawn):
        a, b = drawn[1]["a"], drawn[1]["b"]
        return {"1": [a + b, b - a, a + b + 1][version - 1], "2a": 2 * drawn[2]["n"]}

    fill_in(exam, respond)
    grade(exam)
    assert totals(exam) == ["3", "5", "3"]
    return exam


@pytest.fixture
def exam(first, tmp_path):
    return shutil.copytree(first, tmp_path / "exam")


def rekey(exam, text, **options):
    """The notes of a run with this card, whose file is then deleted."""
    card = saved(exam.parent / "mended.yaml", text)
    notes = grade(exam, rekey=card, **options).notes
    card.unlink()
    return "\n".join(notes)


def keys(exam, item="1", column="answer"):
    return [row[column] for row in rows_of(exam / "key.csv") if row["item"] == item]


def sums(exam):
    return [str(sum(paper.questions[0].values.values())) for paper in read_record(exam).papers]


def test_a_correction_changes_marks_key_solutions_and_feedback_but_nothing_that_was_printed(exam):
    before = snapshot(exam)
    notes = rekey(exam, CARD.replace("integer(10, 99)", "integer(1000, 9999)"))
    assert totals(exam) == ["5", "3", "3"] and keys(exam) == sums(exam)
    assert "Ann Ash (007): item 1 from 0 to 2; total from 3 to 5" in notes
    assert "Bo Birch" in notes and "Zoë" not in notes
    changes = [(row["version"], row["points_after"]) for row in rows_of(exam / "changed-marks.csv")]
    assert changes == [("1", "2"), ("2", "0")]
    for folder in ("solutions", "feedback"):
        assert f"Adding gives {sums(exam)[1]}" in text_of(pdfs(exam / folder)[1])
    assert "You subtracted" in text_of(pdfs(exam / "feedback")[1])
    printed = [name for name in before if name.startswith(("papers", "print", "exam.json", "responses"))]
    assert [snapshot(exam)[name] for name in printed] == [before[name] for name in printed]
    assert str(exam.parent) not in (exam / "corrections.json").read_text(encoding="utf-8")


def test_a_correction_holds_in_later_runs_which_change_nothing(exam):
    rekey(exam, CARD)
    after = snapshot(exam)
    assert grade(exam).notes == () and "no key changed" in rekey(exam, CARD)
    assert snapshot(exam) == after
    assert [paper.items[0][1].answer for paper in read_corrected(exam).papers] == sums(exam)


@pytest.mark.parametrize("way", ["delete the copy", "give the first card"])
def test_a_correction_can_be_taken_back(exam, way):
    before = snapshot(exam)
    rekey(exam, CARD)
    if way == "delete the copy":
        (exam / "corrections" / "sums.yaml").unlink()
    notes = "\n".join(grade(exam).notes) if way == "delete the copy" else rekey(exam, FAULTY)
    assert "taken back" in notes and "total from 5 to 3" in notes
    assert {name: snapshot(exam)[name] for name in before} == before
    assert not list(exam.glob("corrections/*")) and grade(exam).notes == ()


def test_an_edit_of_the_copy_is_a_second_correction(exam):
    rekey(exam, CARD)
    saved(exam / "corrections" / "sums.yaml", CARD.replace("as: integer", "as: integer\n    tolerance: 1"))
    notes = grade(exam).notes
    assert totals(exam) == ["5", "3", "5"] and "The marks of 1 student changed" in notes[1]


def test_a_mistake_can_be_given_credit_and_points_by_hand_stand(exam):
    fill_in(exam, lambda version, _: {"1:points": "0.5"} if version == 3 else {})
    notes = rekey(exam, CARD.replace("value: b - a,", "value: b - a, credit: 0.5,"))
    assert totals(exam) == ["5", "4", "3.5"] and "Check those of Zoë" in notes


def test_added_papers_follow_a_correction_and_its_taking_back(exam):
    rekey(exam, CARD.replace("What is", "Find"), marks_only=True)
    write_exam(exam, versions=4, extend=True)
    assert keys(exam) == sums(exam) and "Find" in text_of(pdfs(exam / "papers")[3])
    fill_in(exam, lambda version, drawn: {"1": sum(drawn[1].values())} if version == 4 else {})
    assert grade(exam, marks_only=True).notes == () and totals(exam) == ["5", "3", "3", "2"]
    shutil.rmtree(exam / "corrections")
    grade(exam, marks_only=True)
    assert totals(exam) == ["3", "5", "3", "0"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("id: sums", "id: totals", "sets no question from `totals`"),
        ("id: add", "id: plus", "sets sums/add, which this card does not have"),
        ("id: double", "id: twice", "printed with the parts `double`, `even`"),
        ("b: 'integer(100, 999)'", "b: 'integer(100, 999)', c: 'integer(1, 2)'", "draws `c`"),
        ("b: 'integer(100, 999)'", "b: 500", "printed with a drawn `b`"),
        ("plus <<b>>", "plus <<b + 1>>", "would not show what was printed"),
        ("answer: a + b", "answer: a + b\n    verify: answer < 0", "`verify` failed"),
        ("as: integer", "options: [a + b, b - a, 0]", "printed without options"),
        ("answer: a + b", "answer: a + ", "mended.yaml:"),
    ],
)
def test_a_card_that_does_not_fit_is_refused_and_changes_nothing(exam, old, new, said):
    before = snapshot(exam)
    with pytest.raises(QuizgenError, match=said):
        rekey(exam, CARD.replace(old, new))
    assert snapshot(exam) == before


def test_a_computed_value_may_change_only_where_it_was_not_printed(tmp_path):
    card = CARD.replace("{a:", "{c: 2 * b, d: a, a:").replace("<<b>>", "<<c>>").replace("a + b", "d + c")
    exam = made(tmp_path, "pick: sums/add", card=card, versions=1)
    with pytest.raises(QuizgenError, match="would not show what was printed"):
        rekey(exam, card.replace("2 * b", "3 * b"))
    old = int(keys(exam)[0])
    rekey(exam, card.replace("d: a,", "d: a + 1,"), marks_only=True)
    assert keys(exam) == [str(old + 1)]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("plus", "added to", "not worded as it was printed"),
        ("weight: 3", "weight: 1", "keeps the points that were printed"),
        ("as: integer", "as: decimal", "another form, unit or precision"),
        ("as: integer", "as: integer\n    require: a < 0", "rules out the numbers"),
    ],
)
def test_a_doubtful_correction_is_made_with_a_note(exam, old, new, said):
    assert said in rekey(exam, CARD.replace(old, new), marks_only=True)
    assert totals(exam) == ["5", "3", "3"]


def test_the_printed_options_keep_their_letters(tmp_path):
    exam = made(tmp_path, "pick: sums/add, choices: 9", card=FAULTY)
    offered = [
        {each.text: each.letter for each in paper.items[0][1].choices} for paper in read_record(exam).papers
    ]
    letters = [options[right] for options, right in zip(offered, sums(exam), strict=True)]
    fill_in(
        exam,
        lambda version, _: {"1": keys(exam, column="letter")[0] if version == 1 else letters[version - 1]},
    )
    rekey(exam, CARD)
    assert keys(exam, column="letter") == letters and totals(exam) == ["0", "1", "1"]
    assert f"Answer {letters[0]}. {sums(exam)[0]}" in text_of(pdfs(exam / "solutions")[0])
    assert "You subtracted" in text_of(pdfs(exam / "feedback")[0])


def chosen(tmp_path, pick, responses, card=CHOICE):
    exam = made(tmp_path, f"pick: {pick}", card=card)
    fill_in(exam, lambda version, _: {"1": responses[version - 1]})
    return exam


def test_with_no_right_option_nobody_loses_points_until_a_person_decides(tmp_path):
    exam = chosen(tmp_path, "size", ["A", "25", ""])
    notes = rekey(exam, CHOICE.replace("[10, 20, 30]\n    answer: 10", "[25, 10, 20, 30]\n    answer: 25"))
    assert "No printed option of sums/size is right on versions 1, 2, 3. Grade with --void sums/size" in notes
    assert totals(exam) == ["", "1", "0"] and keys(exam, column="letter") == ["", "", ""]
    assert "25 None of the printed options is right" in text_of(pdfs(exam / "solutions")[0])
    assert "--void" in "".join(grade(exam, marks_only=True).notes)
    assert "--void" not in "".join(grade(exam, full_credit="sums/size", marks_only=True).notes)
    assert totals(exam) == ["1", "1", "1"]


def test_each_of_several_right_options_earns_the_points(tmp_path):
    exam = chosen(tmp_path, "size", "ABC")
    notes = rekey(
        exam, CHOICE.replace("answer: 10", "answer: 10\n    mistakes: [{value: 30, credit: 1, why: So.}]")
    )
    assert "Several printed options" in notes and totals(exam) == ["1", "0", "1"]
    assert keys(exam, column="letter")[0] == "A or C" and "A or C." in text_of(pdfs(exam / "solutions")[0])


def test_statements_are_judged_again(tmp_path):
    exam = chosen(tmp_path, "claims", ["A", "A B", "B C"])
    rekey(exam, CHOICE.replace("n < 0", "n > 0").replace("statements:", "credit: each\n    statements:"))
    assert totals(exam) == ["0.5", "1", "0"] and keys(exam)[0] == "A, B"
    assert "It is positive. — True" in text_of(pdfs(exam / "solutions")[0])
    for old, new in (("is huge", "is tiny"), ("statements:", "as: choice\n    statements:")):
        with pytest.raises(QuizgenError, match="printed with other statements"):
            rekey(exam, CHOICE.replace(old, new))


@pytest.mark.parametrize("show", ["", "show: 3\n    "])
def test_a_choice_of_one_statement_may_come_to_have_two_true_or_none(tmp_path, show):
    card = CHOICE.replace("statements:", f"as: choice\n    {show}statements:")
    exam = chosen(tmp_path, "claims", ["It is whole.", "It is positive.", "It is huge."], card)
    assert "Several printed options" in rekey(exam, card.replace("n < 0", "n > 0"))
    assert totals(exam) == ["1", "1", "0"]
    assert "No printed option" in rekey(exam, card.replace("holds: true", "holds: false"))
    assert totals(exam) == ["", "", ""] and "impossible" not in text_of(pdfs(exam / "solutions")[0])


def test_a_folder_of_cards_may_hold_others_and_the_exam_itself(exam):
    saved(exam.parent / "sums.yaml", CARD)
    saved(exam.parent / "other.yaml", CARD.replace("id: sums", "id: other"))
    for _ in range(2):
        done = run(
            "grade", exam, "--rekey", exam.parent, "--rekey", exam.parent / "sums.yaml", "--marks-only"
        )
        assert done.returncode == 0 and totals(exam) == ["5", "3", "3"]
    assert len(quizgen.load(exam.parent).entries) == 2


def test_a_mended_solver_rekeys_the_same_card_and_its_keys_then_need_no_plugin(tmp_path):
    plugin = "import quizgen\n\n@quizgen.solver\ndef plus(a, b):\n    return {}\n"
    path, exam = blueprint(tmp_path, "pick: add", card=CARD.replace("a + b", "plus(a, b)")), tmp_path / "exam"
    run("exam", path, "-o", exam, "--plugin", saved(tmp_path / "old.py", plugin.format("a * b")))
    fill_in(exam, lambda _, drawn: {"1": sum(drawn[1].values())})
    mended = saved(tmp_path / "new.py", plugin.format("a + b"))
    run("grade", exam, "--marks-only", "--rekey", tmp_path / "sums.yaml", "--plugin", mended)
    assert totals(exam) == ["1"]
    assert run("grade", exam).returncode == 0 and totals(exam) == ["1"]
    assert sums(exam)[0] in text_of(pdfs(exam / "solutions")[0])


def test_damaged_keys_are_refused_and_can_be_made_again(exam):
    rekey(exam, CARD, marks_only=True)
    stored = exam / "corrections.json"
    saved(stored, stored.read_text(encoding="utf-8").replace(f'"value":{sums(exam)[0]}', '"value":1'))
    with pytest.raises(QuizgenError, match="damaged"):
        grade(exam)
    stored.unlink()
    grade(exam, marks_only=True)
    assert totals(exam) == ["5", "3", "3"]


def test_an_exam_in_format_1_keeps_its_marks_under_a_card_that_changes_no_key(tmp_path):
    exam = shutil.copytree(FORMAT_1, tmp_path / "exam")
    cards = json.loads((exam / "exam.json").read_bytes())["exam"]["blueprint"]["cards"]
    files = [
        saved(tmp_path / f"{name}.yaml", card["text"] + "\n# Checked.\n") for name, card in cards.items()
    ]
    assert "Nobody's marks changed." in grade(exam, rekey=files).notes
    assert rows_of(exam / "marks.csv") == rows_of(FORMAT_1 / "marks.csv")
    assert (exam / "exam.json").read_bytes() == (FORMAT_1 / "exam.json").read_bytes()
    assert len(pdfs(exam / "solutions")) == 2


def test_marks_only_typesets_nothing_and_removes_just_what_it_outdates(exam, monkeypatch):
    before = snapshot(exam)
    with monkeypatch.context() as patch:
        patch.delattr(Printer, "print")
        assert grade(exam, marks_only=True).notes == () and snapshot(exam) == before
        fill_in(exam, lambda version, _: {"1:comment": "See me."} if version == 1 else {})
        [note] = grade(exam, marks_only=True).notes
        assert "report.pdf, 3 PDFs in feedback/" in note
        assert not (exam / "report.pdf").exists() and not pdfs(exam / "feedback")
        assert "3 PDFs in solutions/" in rekey(exam, CARD, marks_only=True)
        assert totals(exam) == ["5", "3", "3"] and not pdfs(exam / "solutions")
    grade(exam)
    assert f"Adding gives {sums(exam)[2]}" in text_of(pdfs(exam / "solutions")[2])
    assert len(pdfs(exam / "feedback")) == 3


def test_a_run_that_fails_while_moving_its_files_removes_nothing(exam):
    (exam / "review.csv").unlink()
    (exam / "review.csv").mkdir()
    before = snapshot(exam)
    with pytest.raises(QuizgenError, match="it is a folder"):
        rekey(exam, CARD, marks_only=True)
    assert snapshot(exam) == before

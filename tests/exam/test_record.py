"""exam.json keeps its marks, whatever happens to cards, solvers and quizgen itself."""

import json
import pickle
import shutil
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.api.exams import write_exam
from quizgen.api.grading import grade
from quizgen.api.solving import solve
from quizgen.core.errors import QuizgenError
from quizgen.core.values import DecimalFraction
from quizgen.exam.papers import solved, with_items
from quizgen.exam.record.file import read_record, record_bytes
from quizgen.exam.record.values import restore_value, store_value
from tests.exam.small_exams import CARD, blueprint, fill_in, made, pdfs, rows_of, saved, totals
from tests.pdfs import text_of
from tests.support import run

FORMAT_1 = Path(__file__).parent.parent / "data" / "exam-format-1"
PLUGGED = """\
id: sums
title: Sums
questions:
  - id: scaled
    let: {n: 'integer(2, 900)'}
    ask: Scale <<n>>.
    answer: scaled(n)
    solution: Scaling gives <<answer>>.
  - id: any
    let: {n: 'integer(2, 900)'}
    ask: Name a number that is at least <<n>> scaled.
    answer: scaled(n)
    accept: response >= scaled(n)
"""
ROOT = """\
  - id: root
    let: {side: 'one_of([sqrt(2), 1 + sqrt(3), pi / 2])'}
    ask: Double <<side>>.
    answer: 2 * side
"""
PLUGIN = "import quizgen\n\n@quizgen.solver\ndef scaled(n):\n    return {} * n\n"


def through_json(value):
    return restore_value(json.loads(json.dumps(store_value(value))))


LEAVES = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.text()
    | st.fractions()
    | st.fractions().map(DecimalFraction)
)


@given(
    st.recursive(
        LEAVES,
        lambda inner: st.lists(inner) | st.dictionaries(st.integers() | st.text(), inner),
        max_leaves=8,
    )
)
def test_a_stored_value_comes_back_with_its_types(value):
    assert repr(through_json(value)) == repr(value)


def test_surds_and_things_to_show_come_back_too():
    for source in ("sqrt(2)/2 + log(3)", "money(5)", "piles([1, 2])", "table([[1/2]], ['a'])", "bold(3)"):
        assert through_json(solve(source)) == solve(source)
    assert through_json("1/2") == "1/2" != through_json(Fraction(1, 2))


def test_an_exam_in_format_1_still_gives_its_marks_and_takes_more_papers(tmp_path):
    """Never remake this folder: it stands for those that users hold."""
    exam = shutil.copytree(FORMAT_1, tmp_path / "exam")
    assert grade(exam).notes == ()
    assert rows_of(exam / "marks.csv") == rows_of(FORMAT_1 / "marks.csv")
    assert totals(exam) == ["13", "0"]
    write_exam(exam, versions=3, extend=True)
    key = {row["item"]: row["answer"] for row in rows_of(exam / "key.csv") if row["version"] == "3"}
    assert [key[item] for item in ("1a", "1d", "2c", "3")] == ["14 coins", "90.0%", "19, 28", "78"]


def test_marks_stand_when_a_solver_changes_or_is_missing(tmp_path):
    plugin, exam = saved(tmp_path / "scale.py", PLUGIN.format(2)), tmp_path / "exam"
    path = blueprint(tmp_path, "pick: scaled\npick: any", card=PLUGGED)
    assert run("exam", path, "--versions", 3, "-o", exam, "--plugin", plugin).returncode == 0
    factors = {1: (2, 2), 2: (3, 2), 3: (2, 5)}
    fill_in(exam, lambda v, drawn: {str(at): by * drawn[at]["n"] for at, by in enumerate(factors[v], 1)})

    assert run("grade", exam, "--plugin", plugin).returncode == 0
    assert totals(exam) == ["2", "1", "2"] and "Scaling gives" in text_of(pdfs(exam / "feedback")[0])

    saved(plugin, PLUGIN.format(3) + "\n")
    for options, said in ((["--plugin", plugin], "where the exam's key has"), ([], "--plugin scale.py")):
        done = run("grade", exam, *options)
        assert done.returncode == 0 and said in done.stderr
        # Only the card's `accept` could judge version 3's second answer, so a person must.
        assert totals(exam) == ["2", "1", ""]
        assert "Scaling gives" not in text_of(pdfs(exam / "feedback")[0])

    done = run("exam", exam, "--extend", "--versions", 4)
    assert done.returncode == 1 and "--plugin scale.py" in done.stderr
    done = run("exam", exam, "--extend", "--versions", 4, "--plugin", plugin)
    assert done.returncode == 0 and "no longer gives the key" in done.stderr


def test_a_cards_picture_is_kept_in_the_exam(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="20"><text y="15">Kept</text></svg>'
    picture = saved(tmp_path / "p.svg", svg)
    card = "id: sums\ntitle: S\nquestions:\n  - id: q\n    ask: See ![a word](p.svg)\n    answer: 1\n"
    exam = made(tmp_path, "pick: q", card=card, versions=1)
    picture.unlink()
    grade(exam)
    assert "Kept" in text_of(pdfs(exam / "feedback")[0])
    assert str(tmp_path) not in (exam / "exam.json").read_text()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: text.replace('"points":"1"', '"points":"2"'), "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: text.replace('"format":1', '"format":2'), "in format 2"),
    ],
)
def test_a_damaged_or_newer_record_is_refused(tmp_path, damage, message):
    saved(tmp_path / "exam.json", damage((FORMAT_1 / "exam.json").read_text()))
    with pytest.raises(QuizgenError, match=message):
        grade(tmp_path)


def test_a_record_that_was_only_indented_is_sound(tmp_path):
    data = json.loads((FORMAT_1 / "exam.json").read_text())
    saved(tmp_path / "exam.json", json.dumps(data, indent=2).replace("\n", "\r\n"))
    assert record_bytes(read_record(tmp_path)) == (FORMAT_1 / "exam.json").read_bytes()


def test_keys_pass_between_processes_without_their_cards_and_are_stored_alike(tmp_path):
    picks = "pick: sums/add, choices: 4\npick: both\npick: multiple\npick: essay\npick: root"
    card = CARD + ROOT
    alone = made(tmp_path, picks, card=card, versions=3)
    shared = made(tmp_path, picks, card=card, versions=3, name="shared", jobs=2)
    stored = (alone / "exam.json").read_bytes()
    assert b'"irrational"' in stored and b'"accept":true' in stored
    assert (shared / "exam.json").read_bytes() == stored == record_bytes(read_record(alone))

    exam = read_record(alone)
    paper = exam.papers[0]
    fresh = with_items(paper, [solved(exam, 1, asked, asked.choices) for asked in paper.questions])
    assert b"Name a positive multiple" not in pickle.dumps(fresh)

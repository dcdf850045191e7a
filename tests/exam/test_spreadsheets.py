"""Right answers after a trip through LibreOffice Calc 7.4.

`typed.csv` holds six right responses to each question. Calc read it in English and in German, with "Detect special
numbers" on (`-typed`, as when the cells are typed) and off (`-opened`), and saved it as CSV and as xlsx.
"""

import shutil
from pathlib import Path

import pytest

from quizgen.api.exams import write_exam
from quizgen.api.grading import grade
from tests.exam.small_exams import rows_of, write_rows

DATA = Path(__file__).parents[1] / "data" / "spreadsheets"
SAVED = sorted(path.name for path in DATA.glob("??-*.*"))


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("spreadsheets") / "exam"
    write_exam(DATA / "exam.yaml", output=folder, versions=6, seed="s")
    return folder


def points(printed, tmp_path, responses):
    exam = shutil.copytree(printed, tmp_path / "exam")
    grade(exam, responses=responses)
    rows = rows_of(exam / "marks.csv")
    return {(row["version"], item): row[str(item)] for row in rows for item in range(1, 21)}


def test_the_responses_are_right_as_typed(printed, tmp_path):
    assert set(points(printed, tmp_path, DATA / "typed.csv").values()) == {"1"}


@pytest.mark.parametrize("name", SAVED)
def test_no_right_answer_scores_zero(printed, tmp_path, name):
    scored = points(printed, tmp_path, DATA / name)
    assert [cell for cell, given in scored.items() if given == "0"] == []
    assert list(scored.values()).count("1") > len(scored) / 2


def test_wrong_answers_of_the_same_shapes_are_still_wrong(printed, tmp_path):
    wrong = {
        "4": "26126",
        "8": "4,2",
        "9": "2200",
        "13": "111",
        "16": "120",
        "18": "12.36%",
        "14": "1.16E+018",
    }
    write_rows(
        tmp_path / "wrong.csv", [{"version": "1", **dict.fromkeys(map(str, range(1, 21)), ""), **wrong}]
    )
    scored = points(printed, tmp_path, tmp_path / "wrong.csv")
    assert {item: scored["1", int(item)] for item in wrong} == dict.fromkeys(wrong, "0")

"""Percentages in an answer sheet's grid, where the sheet tells students to leave out the sign."""

import pytest

from quizgen import grade
from tests.exam.scanning.sheets import made_with_sheets
from tests.exam.small_exams import rows_of, write_rows

CARD = """\
id: sums
title: Sums
language: {language}
questions:
  - id: rate
    let: {{year: "integer(1, 9)"}}
    ask: What is the rate in year <<year>>?
    answer: 0.01104
    as: percent
    mistakes:
      - {{value: 0.004, why: Too low., credit: 0.5}}
      - {{value: 0.7, why: Too high., credit: 0.5}}
"""
POINTS = {"1.1": "2", "0.6": "0", "1": "0", "-0.5": "0", "0.4": "1", "0.011": "", "0.7": ""}


@pytest.mark.parametrize(("language", "point"), [("en", "."), ("de", ",")])
def test_a_small_number_goes_to_a_person_only_if_it_earns_more_as_a_share(tmp_path, language, point):
    picks = "pick: sums/rate, points: 2, grid: true\npick: sums/rate, points: 2"
    exam = made_with_sheets(tmp_path, picks, card=CARD.format(language=language), versions=1)
    typed = [text.replace(".", point) for text in POINTS]
    write_rows(
        exam / "responses.csv",
        [{"version": 1, "id": at, "1": text, "2": text} for at, text in enumerate(typed, 1)],
    )
    grade(exam, marks_only=True)
    marks = rows_of(exam / "marks.csv")
    assert [row["1"] for row in marks] == list(POINTS.values())
    assert [row["2"] for row in marks] == ["2", *[""] * 6]  # a box has room for the sign

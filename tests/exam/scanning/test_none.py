"""The bubble for none of the statements."""

from quizgen import grade
from tests.exam.scanning.sheets import filled, made_with_sheets, responses, scanned
from tests.exam.small_exams import totals

CARD = """\
id: c
title: C
questions:
  - id: q
    let: {n: 'integer(1, 99)'}
    ask: Which hold for <<n>>?
    credit: each
    statements: [{says: It is negative., holds: n < 0}, {says: It is zero., holds: n == 0}]
"""


def test_it_is_a_response_alone_and_goes_to_a_person_beside_a_letter(tmp_path):
    exam = made_with_sheets(tmp_path, "pick: c/q", card=CARD, roster="id\n1\n2\n3\n")
    scanned(exam, *(filled(exam, at, {"1": each}) for at, each in enumerate(["∅", "A ∅", "A"], 1)))
    assert responses(exam, "1") == [["∅"], ["A ∅"], ["A"]]
    grade(exam, marks_only=True)
    assert totals(exam) == ["1", "", "0"]

"""Formulas that a question draws are stored with an exam, and are whole when they come back."""

import quizgen
from quizgen.exam.record.file import read_record, record_bytes
from tests.exam.small_exams import fill_in, made, totals
from tests.pdfs import text_of

CARD = r"""
id: sums
title: Slopes
symbols:
  t: {latex: \tau, assume: positive}
questions:
  - id: slope
    unknowns: t
    let:
      a: integer(2, 9)
      f: one_of([a*(t + 1)**2, 0.5*a*sqrt(t), a*pi*sin(t)])
    ask: Differentiate $<<f>>$.
    answer: simplify(diff(f, t))
    accept: diff(integral(response, t) - f, t) == 0
    solution: <<plot(curves=f, x_range=[0, 2], caption=text("The graph of ", f))>>
"""


def test_an_exam_made_by_two_processes_is_read_back_marked_and_explained(tmp_path):
    def respond(version, values):
        a, f = values[1]["a"], values[1]["f"]
        assert "\\tau" in f.latex
        assert f.assumed == (("t", "positive"),)
        right = f"{a}π cos t" if "sin" in f.typed else f"{a}/(4√t)" if "sqrt" in f.typed else f"{2 * a}(t+1)"
        return {"1": right if version % 2 else f"{right} + 1"}

    exam = made(tmp_path, "pick: slope, points: 1", card=CARD, versions=6, jobs=2)
    alone = made(tmp_path, "pick: slope, points: 1", card=CARD, versions=6, jobs=1, name="alone")
    stored = (exam / "exam.json").read_bytes()
    assert record_bytes(read_record(exam)) == stored == (alone / "exam.json").read_bytes()
    fill_in(exam, respond)
    quizgen.grade(exam)
    assert totals(exam) == ["1", "0"] * 3
    assert "The graph of" in text_of(exam / "feedback/002.pdf")

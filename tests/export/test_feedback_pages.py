"""Feedback runs on from page to page, but a question's wording stays with the student's response."""

import re

from quizgen import grade
from tests.exam.small_exams import fill_in, made, pdfs
from tests.pdfs import pages

CARD = """\
id: sums
title: Sums
questions:
  - id: one
    let: {n: 'integer(1, 900)', lines: 'integer(1, 6)'}
    ask: Double <<n>>?
    answer: 2*n
    solution: |
      <% for line in range(lines) %>
      A step.

      <% endfor %>
  - id: two
    let: {n: 'integer(1, 900)'}
    ask: Will you take <<n>>?
    parts:
      - {id: a, ask: 'Halve it?', answer: n/2}
      - {id: b, ask: 'Treble it?', answer: 3*n}
"""


def test_no_page_ends_with_a_questions_wording(tmp_path):
    exam = made(tmp_path, "pick: one, count: 9\npick: two, count: 9", card=CARD, versions=8)
    fill_in(exam, lambda version, drawn: {})
    grade(exam)
    texts = [page.get_textpage().get_text_range() for pdf in pdfs(exam / "feedback") for page in pages(pdf)]
    assert len(texts) >= 24
    for text in texts:
        last = re.findall(r"\?|\([ab]\)|\b\d+\. |Answer|A step", text)[-1]
        assert last in ("Answer", "A step"), text

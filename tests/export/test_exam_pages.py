"""Where things stand on an exam's paper, solutions, feedback and report."""

import re
from fractions import Fraction
from itertools import pairwise

import pytest

from quizgen import grade
from quizgen.export.print.printer import Printer
from quizgen.export.print.question_data import AskedPart, QuestionData, SolvedPart, exact_points, paragraph
from tests.exam.small_exams import fill_in, made, pdfs
from tests.pdfs import box_of, page_texts, pages, text_of

CARD = r"""
id: a-card-with-a-long-name
title: Shapes
questions:
  - id: figure
    ask: "<<piles([9, 9])>>\n\nCount them."
    answer: 18
  - id: matrix
    ask: "$$\\begin{pmatrix}7\\\\7\\\\7\\\\7\\\\7\\end{pmatrix}$$\n\nAdd them."
    answer: 35
  - id: three-parts-that-share-their-points-equally
    let: {n: 'integer(1, 9)'}
    ask: Look for <<n>> seconds.
    parts:
      - {id: counting-the-counters, ask: "<<piles([9, 8])>>\n\nCount again.", answer: 17}
      - {id: doubling-the-counters, ask: Double it., answer: 34}
      - {id: explaining-the-method, ask: Say how., answer: By adding., as: open}
"""
PARTS = "three-parts-that-share-their-points-equally"
PICKS = [("figure", 112.25), ("matrix", 1), (PARTS, 5), (PARTS, 50), (PARTS, 100), (PARTS, 3.75)]


@pytest.fixture(scope="module")
def exam(tmp_path_factory):
    picks = "\n".join(f"pick: a-card-with-a-long-name/{name}, points: {points}" for name, points in PICKS)
    folder = made(tmp_path_factory.mktemp("exam"), picks, card=CARD, versions=1)
    responses = {"1": 18}
    for number in "3456":
        responses |= {f"{number}a": 17, f"{number}b": 34, f"{number}c:points": 1}
    fill_in(folder, lambda version, drawn: responses)
    grade(folder)
    return folder


def first_box(pdf, words):
    return next(box for page in pages(pdf) if (box := box_of(page, words)))


def printed_lines(pdf):
    return [line for page in pages(pdf) for line in page.get_textpage().get_text_range().splitlines()]


@pytest.mark.parametrize(
    ("label", "text"), [("1.", "Count them"), ("2.", "Add them"), ("(a)", "Count again")]
)
def test_a_label_stands_at_the_top_of_an_opening_figure_or_formula(exam, label, text):
    [paper] = pdfs(exam / "papers")
    page = next(page for page in pages(paper) if box_of(page, text))
    left, _, _, top = box_of(page, text)
    reader = page.get_textpage()
    assert reader.get_text_bounded(0, top + 55, left - 2, top + 100).strip() == label


@pytest.mark.parametrize(
    ("points", "text"),
    [("10", "10"), ("5/2", "2.5"), ("1/8", "0.125"), ("1/3", "⅓"), ("5/3", "1⅔"), ("25/12", "2¹⁄₁₂")],
)
def test_points_are_not_rounded(points, text):
    assert exact_points(Fraction(points)) == text


def test_the_printed_points_of_parts_add_up(exam):
    for folder in ("papers", "solutions"):
        assert "".join(printed_lines(*pdfs(exam / folder))).count("[1⅔ points]") == 3
    assert "1⅔ of 1⅔" in "".join(printed_lines(*pdfs(exam / "feedback")))


def test_scores_in_feedback_keep_clear_of_each_other(exam):
    page = pages(*pdfs(exam / "feedback"))[0]
    first, second = box_of(page, "112.25/112.25"), box_of(page, "0/1")
    third = box_of(page, "1⅔ of 1⅔")
    centres = [(left + right) / 2 for left, _, right, _ in (first, second, third)]
    assert all(right - left > first[2] - first[0] + 5 for left, right in pairwise(centres))


@pytest.mark.parametrize("verdict", ["Marked by hand", "No response"])
def test_a_verdict_with_no_response_stands_beside_its_bar(exam, verdict):
    [feedback] = pdfs(exam / "feedback")
    assert first_box(feedback, verdict)[0] < first_box(feedback, "You wrote")[0] + 25


def test_an_id_in_the_report_breaks_only_after_a_hyphen_or_slash(exam):
    page = pages((exam / "report.pdf").read_bytes())[0]
    left, right = (
        box_of(page, "a-card-with")[0],
        first_box((exam / "report.pdf").read_bytes(), "Difficulty")[0],
    )
    column = page.get_textpage().get_text_bounded(left - 1, 0, right - 1, box_of(page, "Difficulty")[1] - 2)
    words = set(re.findall("[a-z]+", column.split("is the share")[0]))
    assert {"explaining", "equally"} <= words
    assert words - set(re.findall("[a-z]+", CARD)) <= {"ulty"}  # the note below the table begins "Difficulty"


@pytest.mark.parametrize(
    ("responses", "is_flagged"),
    [(["0"], False), (["0"] * 4, False), (["0"] * 5, True), (["0"] * 5 + ["about so many"], False)],
    ids=["one student", "four", "five", "one still to be settled"],
)
def test_nobody_scored_needs_five_students_and_nothing_left_to_settle(tmp_path, responses, is_flagged):
    exam = made(tmp_path, "pick: sums/add", versions=len(responses))
    fill_in(exam, lambda version, drawn: {"1": responses[version - 1]})
    grade(exam)
    assert ("nobody scored" in text_of((exam / "report.pdf").read_bytes())) == is_flagged


def tall_question(layout, lines, labels):
    """A question with this many lines in each part."""
    text = paragraph("Line") * lines
    parts = [
        AskedPart(label, text, None, "", [], 1, 0, None)
        if layout == "exam-paper"
        else SolvedPart(label, text if label else [], paragraph("So"), [])
        for label in labels
    ]
    return QuestionData("card/tall", "1", [] if labels[0] else text, parts)


@pytest.mark.parametrize("labels", [[""], ["a", "b"]], ids=["whole", "in parts"])
@pytest.mark.parametrize("layout", ["exam-paper", "exam-solutions"])
def test_a_heading_shares_its_page_with_a_question_of_any_height(layout, labels):
    sections = [
        {
            "title": f"Heading {lines}",
            "instructions": paragraph("Read this.") * 3,
            "points": "",
            "questions": [tall_question(layout, lines, labels)],
        }
        for lines in range(30, 40)
    ]
    blank = dict.fromkeys(("version", "name", "student_id", "group", "points"), "")
    data = {**blank, "title": "Quiz", "instructions": [], "answers": [], "sections": sections}
    texts = page_texts(Printer().print(layout, data).pdf)
    after_headings = [piece for text in texts for piece in text.split("Heading")[1:]]
    assert len(after_headings) == len(sections)
    assert [piece for piece in after_headings if "Line" not in piece] == []

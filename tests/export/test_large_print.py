"""`--font-size`."""

import re
from pathlib import Path

import pytest

from quizgen import QuizgenError, grade, load, write_book, write_flashcards, write_sheet, write_worksheet
from quizgen.core.limits import LARGEST_TYPE
from quizgen.export.print.printer import Printer
from quizgen.export.print.sheet import sheet
from quizgen.figures.labels import SMALL
from tests.exam.small_exams import fill_in, made
from tests.export.printed_cards import OVERSIZED, library_of, paragraph
from tests.pdfs import box_of, drawn_boxes, pages, text_of, type_sizes
from tests.support import card_text, run

CARD = """
id: area
title: Area
formula: A = w*h
explain: The width times the height, in any rectangle at all.
questions:
  - id: q
    let: {n: 'integer(2, 90)'}
    ask: |
      How large is a square whose side is <<n>>, in the usual units?

      <<strip(["Label"])>>
    answer: n*n
    solution: Multiply the side by itself, as for any other rectangle.
"""


def library_in(folder, text=CARD):
    (folder / "card.yaml").write_text(text, encoding="utf-8")
    return load(folder / "card.yaml")


def height_of(pdf, words):
    _, bottom, _, top = next(box for page in pages(pdf) if (box := box_of(page, words)))
    return top - bottom


def assert_on_its_pages(pdf):
    for page in pages(pdf):
        width, height = page.get_size()
        for left, bottom, right, top in drawn_boxes(page):
            assert 10 < left <= right < width - 10 and 10 < bottom <= top < height - 10


def test_headings_text_figures_and_footers_all_grow_alike(tmp_path):
    library = library_in(tmp_path)
    usual, large = (
        write_worksheet(library, output=tmp_path, count=1, seed=1, font_size=size).files[0].read_bytes()
        for size in (None, 21)
    )
    for words in ("Worksheet", "How", "Label", "Page"):
        assert height_of(large, words) == pytest.approx(2 * height_of(usual, words), rel=0.03)


@pytest.mark.parametrize(
    ("write", "options", "size"),
    [
        (write_book, {}, 18),
        (write_sheet, {}, 18),
        (write_sheet, {"brief": True}, 18),
        (write_flashcards, {}, 19.8),  # a card with few words has them a tenth larger
    ],
)
def test_the_text_has_the_size_asked_for(tmp_path, write, options, size):
    library = library_in(tmp_path, CARD + "symbols: {w: {means: the width of the whole rectangle}}")
    pdf = write(library, output=tmp_path, font_size=18, **options).files[0].read_bytes()
    assert type_sizes(pdf)[size] > 20
    assert_on_its_pages(pdf)


def test_an_exam_and_its_feedback_and_report_have_no_small_type(tmp_path):
    exam = made(tmp_path, "pick: sums/add\npick: sums/both", roster="id,name\n7,Ann\n", font_size=24)
    fill_in(exam, lambda *_: {"1": "1"})
    grade(exam, font_size=24)
    files = [*exam.glob("*/*.pdf"), exam / "report.pdf"]
    assert len(files) == 4
    for file in files:
        sizes = type_sizes(file.read_bytes()).keys() - {SMALL}  # a figure is scaled as a whole
        assert min(sizes) >= 15, file
        assert_on_its_pages(file.read_bytes())


def test_a_question_that_fitted_a_page_runs_on_to_the_next(tmp_path):
    lines = "".join(f"  Line {n}.\n\n" for n in range(14))
    library = library_in(tmp_path, card_text(f"ask: |\n{lines}answer: 1"))
    pdf = write_worksheet(library, output=tmp_path, font_size=LARGEST_TYPE).files[0].read_bytes()
    assert len(re.findall(r"Line \d+", text_of(pdf))) == 14
    assert_on_its_pages(pdf)


def test_what_is_too_large_still_stays_on_the_page():
    library = library_of(*((paragraph(name), document) for name, document in OVERSIZED.items()))
    assert_on_its_pages(sheet(Printer(font_size=LARGEST_TYPE), library, title="Large").pdf)


@pytest.mark.parametrize("size", [7, 25, float("nan"), "large"])
def test_a_size_out_of_range_is_refused(tmp_path, size):
    with pytest.raises(QuizgenError, match="from 8 to 24"):
        write_sheet(library_in(tmp_path), output=tmp_path, font_size=size)


def test_a_copied_page_layout_that_would_ignore_the_size_is_refused(tmp_path):
    layouts = Path(__file__).parents[1] / "data/layouts-format-1"
    done = run("sheet", "--only", "card:pot-odds", "--font-size", "18", "--templates", layouts, cwd=tmp_path)
    assert done.returncode == 1 and "page.typ: This layout does not follow --font-size" in done.stderr

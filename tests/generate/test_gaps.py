"""`<<gap("id")>>`: blanks in the wording, and matching."""

import re
from pathlib import Path

import pytest

import quizgen
from quizgen.export.anki.notes import variant_sides
from quizgen.export.terminal import variant_text
from quizgen.export.web import page
from quizgen.text.writers.terminal import TerminalWriter
from tests.cli.test_drill import drilled
from tests.exam.small_exams import fill_in, made, rows_of, totals
from tests.pdfs import text_of
from tests.support import card_text, faults, question, variant

MATCHING = """
let:
  cities: '["Lima", "Oslo", "Quito", "Rome"]'
ask: |
  Match them.

  | Country | Capital |
  |---|---|
  | Norway | <<gap("norway")>> |
  | Peru | <<gap("peru")>> |
  | Italy | <<gap("italy")>> |
parts:
  - {id: norway, answer: '"Oslo"', options: cities}
  - {id: peru, answer: '"Lima"', options: cities}
  - {id: italy, answer: '"Rome"', options: cities}
"""
MIXED = """
ask: Prices go <<gap("up")>> by <<gap("by")>> to $p = <<gap("to")>>$, so sales go <<gap("down")>>.
parts:
  - {id: up, answer: up, options: [up, down]}
  - {id: by, answer: 2, as: integer}
  - {id: to, answer: 5, as: integer, hint: Add.}
  - {id: down, answer: slower, options: [faster, slower]}
  - {id: more, ask: 'And next year?', answer: 7, as: integer}
"""


def as_text(keys):
    return " ".join(variant_text(variant(keys), TerminalWriter(200)).split())


def test_a_gap_is_its_parts_lettered_blank():
    assert "Prices go (a) ______ by (b) ______ to p = (c) ______, so" in as_text(MIXED)
    assert "Norway (a) ______ Peru (b) ______" in as_text(MATCHING)


def test_only_what_gaps_share_is_gathered():
    assert as_text(MIXED).partition("(d) ______. ")[2].partition(" (a) Answer")[0] == (
        "For (a), (d): Choose one. For (b), (c): Give a whole number. "
        "(a) A. up B. down (d) A. faster B. slower (e) And next year? Give a whole number."
    )


def test_a_loop_may_compute_the_ids():
    keys = """
    ask: <<table([[n, gap(text("p", n))] for n in [1, 2]])>>
    parts: [{id: p1, answer: 1}, {id: p2, answer: 4}]
    """
    assert "1 (a) ______ 2 (b) ______ For each gap: Give a number. (a) Answer: 1" in as_text(keys)


@pytest.mark.parametrize(
    "value",
    [
        'grid([[1, gap("a")]])',
        'plot(bars=[[1, 2]], x_label=gap("a"), alt="A bar")',
        'maths("x = ", [gap("a")])',
    ],
)
def test_a_gap_may_stand_in_a_figure_or_in_maths(value):
    assert variant(f"ask: >-\n  <<{value}>>\nparts: [{{id: a, answer: 1}}]").parts[0].ask == ()


def test_each_part_keeps_its_options_and_instruction_as_data():
    for part in quizgen.as_dict(variant(MATCHING))["parts"]:
        assert (part["ask"], part["instruction"], len(part["choices"])) == ("", "Choose one.", 4)


def test_shared_options_are_printed_once_in_every_output(tmp_path):
    exam = made(tmp_path, "pick: q, points: 3", card=card_text(MATCHING), jobs=2)
    library = quizgen.load(tmp_path / "sums.yaml")
    texts = [
        as_text(MATCHING),
        drilled(MATCHING, "B", "Lima", "a"),
        variant_sides(variant(MATCHING)).question,
        page.variant_sides(variant(MATCHING)).question,
        text_of(quizgen.write_worksheet(library, output=tmp_path, count=1).files[0]),
        text_of(*quizgen.write_flashcards(library, output=tmp_path).files),
        text_of(*(exam / "papers").glob("001*")),
    ]
    assert [(text.count("Quito"), text.count("Choose one.")) for text in texts] == [(1, 1)] * len(texts)
    assert texts[1].count("Right.") == 2 and texts[-1].count("[1 point]") == 3
    assert [row["letter"] for row in rows_of(exam / "key.csv")[:3]] == ["B", "A", "D"]
    fill_in(exam, lambda version, values: {"1a": "B", "1b": "Lima", "1c": "DCA"[version - 1]})
    quizgen.grade(exam)
    assert totals(exam) == ["3", "2", "2"]


def test_a_copy_of_the_first_layouts_prints_each_gaps_options(tmp_path):
    (tmp_path / "c.yaml").write_text(card_text(MATCHING))
    layouts = Path(__file__).parents[1] / "data/layouts-format-1"
    library = quizgen.load(tmp_path / "c.yaml")
    sheet, _ = quizgen.write_worksheet(library, output=tmp_path, count=1, templates=layouts).files
    assert text_of(sheet).count("Quito") == 3


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('<<gap("peru")>>', "Lima", "The part has no `ask`."),
        ('gap("peru")', 'gap("chile")', 'no part "chile"'),
        ('gap("peru")', "gap(peru)", "id in quotes"),
        ('gap("peru")', "gap(3)", "no part 3"),
        ('<<gap("peru")>>', '<<gap("peru") if false else "Lima">>', "not in this variant's wording"),
    ],
)
def test_faults(old, new, cause):
    [fault] = faults(variant, MATCHING.replace(old, new))
    assert cause in fault.cause and fault.mend and fault.place.line


def test_a_gap_needs_parts():
    assert "here there are none" in faults(question, "ask: <<gap('a')>>\nanswer: 1")[0].cause


def printed(tmp_path, keys):
    (tmp_path / "card.yaml").write_text(card_text(keys))
    written = quizgen.write_worksheet(quizgen.load(tmp_path / "card.yaml"), output=tmp_path, count=1)
    return [text_of(file.read_bytes()).replace("\xa0", " ") for file in written.files]


def test_on_paper_a_gap_has_one_place_to_write_and_the_solutions_fill_it(tmp_path):
    asked, solved = printed(tmp_path, MATCHING)
    assert "Norway(a)[...]Peru(b)[...]" in asked.replace(" ", "") and "_" not in asked + solved
    assert "Norway (a) Oslo Peru (b) Lima Italy (c) Rome" in solved
    assert "Answer " not in solved.partition("Worked solutions")[2]


def test_a_gap_in_maths_is_filled_and_keeps_its_own_answer(tmp_path):
    asked, solved = printed(tmp_path, MIXED)
    assert "_" not in asked + solved
    assert re.search(r"go \(a\) up by \(b\) 2 to . = \(c\) 5 ?, so", solved)
    assert re.findall(r"Answer (\d)", solved) == ["5", "7"]

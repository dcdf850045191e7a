"""An exam in another language, from its blueprint to its marks."""

import pikepdf
import pypdfium2
import pytest
from openpyxl import Workbook

from quizgen import QuizgenError, grade, load, write_exam, write_worksheet
from tests.exam.scanning.sheets import filled, responses, scanned
from tests.exam.small_exams import fill_in, rows_of, saved, totals
from tests.pdfs import text_of
from tests.support import run

CARD = """\
id: zins
title: Zinsen
questions:
  - {id: betrag, ask: 'Anlage <<money(4000, symbol="€")>>', answer: 4000.5, as: money, unit: €}
  - {id: faktor, ask: Faktor, answer: 1.125, places: 3}
  - {id: lohnt, ask: Lohnt es sich?, answer: true}
"""
PICKS = "[{pick: zins/betrag, points: 1.5}, {pick: zins/faktor, grid: GRID}, {pick: zins/lohnt}]"
OWN_CATALOGUE = """\
msgid "Answer"
msgstr "Risposta"

msgctxt "typed"
msgid "yes, y, true, t"
msgstr "sì, si"
"""


def exam_in(folder, head="language: de\n", card=CARD):
    saved(folder / "zins.yaml", card)
    picks = PICKS.replace("GRID", str("sheet" in head))
    plan = saved(
        folder / "test.yaml", f"title: Test\n{head}cards: zins.yaml\nsections: [{{questions: {picks}}}]"
    )
    write_exam(plan, output=folder / "exam", versions=1, seed=1)
    return folder / "exam"


def answered(exam, *cells):
    fill_in(exam, lambda *_: dict(zip("123", cells, strict=True)))
    return exam


@pytest.mark.parametrize(("head", "card"), [("language: de\n", CARD), ("", "language: de\n" + CARD)])
def test_a_german_exam_is_printed_and_marked_in_german(tmp_path, head, card):
    exam = answered(exam_in(tmp_path, head, card), "4.000,50", "1,125", "ja")
    grade(exam)
    assert totals(exam) == ["3.5"]
    assert rows_of(exam / "key.csv")[0]["answer"] == "4.000,50\xa0€"
    paper, feedback = (next((exam / name).iterdir()) for name in ("papers", "feedback"))
    for words in ("Anlage 4.000 €", "1,5 Punkte", "Seite 1 von 1"):
        assert words in text_of(paper.read_bytes())
    assert "3,5 / 3,5" in text_of(feedback.read_bytes())
    with pikepdf.open(paper) as pdf:
        assert pdf.Root.Lang == "de"


def test_a_cards_own_language_comes_before_the_blueprints(tmp_path):
    exam = answered(exam_in(tmp_path, "language: de\n", "language: en\n" + CARD), "4,000.50", "1.125", "yes")
    grade(exam, marks_only=True)
    assert totals(exam) == ["3.5"]


def test_a_workbooks_number_keeps_its_decimals(tmp_path):
    exam, workbook = exam_in(tmp_path), Workbook()
    workbook.active.append(["version", "1", "2", "3"])
    workbook.active.append([1, 4000.5, 1.125, "ja"])
    workbook.save(tmp_path / "typed.xlsx")
    grade(exam, tmp_path / "typed.xlsx", marks_only=True)
    assert totals(exam) == ["3.5"]


def test_a_grid_has_a_decimal_comma(tmp_path):
    exam = exam_in(tmp_path, "language: de\nanswers: sheet\n")
    scanned(exam, filled(exam, 1, {"2": "1,125"}))
    assert responses(exam, "2") == [["1,125"]]


def test_a_corrected_card_is_read_in_the_printed_language(tmp_path):
    exam = answered(exam_in(tmp_path), "4.000", "1,125", "ja")
    grade(exam, rekey=saved(tmp_path / "zins.yaml", CARD.replace("4000.5", "4000")), marks_only=True)
    grade(exam, marks_only=True)
    assert totals(exam) == ["3.5"]
    with pytest.raises(QuizgenError, match="printed in another language"):
        grade(exam, rekey=saved(tmp_path / "zins.yaml", "language: en\n" + CARD), marks_only=True)


def test_an_exam_keeps_the_authors_catalogue(tmp_path):
    catalogue = saved(tmp_path / "it.po", OWN_CATALOGUE)
    exam = answered(exam_in(tmp_path, "language: it\ncatalogue: it.po\n"), "4.000,50", "1,125", "Sì")
    catalogue.unlink()
    grade(exam)
    assert totals(exam) == ["3.5"]
    assert "Risposta" in text_of(next((exam / "feedback").iterdir()).read_bytes())


def test_the_drill_speaks_the_cards_language(tmp_path):
    card = saved(tmp_path / "zins.yaml", "language: de\n" + CARD)
    assert "Richtig." in run("drill", card, "--only", "zins/lohnt", stdin="ja\n").stdout


@pytest.mark.parametrize("head", ["", "language: he\n"])
def test_a_number_or_list_keeps_its_order_among_hebrew_words(tmp_path, head):
    text = (
        f"id: c\ntitle: א\n{head}questions: [{{id: q, ask: 'שלום <<-8>> עולם <<[5, 6, 7]>> סוף', answer: 1}}]"
    )
    write_worksheet(load(saved(tmp_path / "c.yaml", text)), output=tmp_path / "w.pdf", seed="x")
    with pypdfium2.PdfDocument(tmp_path / "w.pdf") as pdf:
        page = pdf[0].get_textpage()
        left = {page.get_text_range(at, 1): page.get_charbox(at)[0] for at in range(page.count_chars())}
        middle = pdf[0].get_width() / 2
    assert left["5"] < left["6"] < left["7"] < left["−"] < left["8"]
    assert (left["8"] > middle) == bool(head)


def test_a_german_amount_may_have_a_dash_for_its_cents(tmp_path):
    card = CARD.replace("4000.5", "4000")
    for at, response in enumerate(["4000,-", "4.000,– €"]):
        (folder := tmp_path / str(at)).mkdir()
        grade(exam := answered(exam_in(folder, card=card), response, "1,125", "ja"), marks_only=True)
        assert totals(exam) == ["3.5"]

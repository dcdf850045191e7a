"""Every printed document, with the first release's layouts. Never change data/layouts-format-1: users copied them."""

import re
import shutil
from pathlib import Path

import pytest

from quizgen import grade, load
from quizgen.api.printing import write_flashcards, write_sheet, write_worksheet
from quizgen.export.print.printer import Printer
from tests.exam.small_exams import CARD, fill_in, made
from tests.pdfs import text_of

RELEASED = Path(__file__).parents[1] / "data" / "layouts-format-1"
CARD_WITH_FORMULA = CARD.replace(
    "questions:",
    """formula: s = a + b
symbols: {s: {means: the sum}, a: {means: one term}, b: {means: another}}
facts: [{id: zero, front: Adding zero, back: changes nothing}]
questions:""",
)
PICKS = """
pick: sums/add, points: 2
pick: sums/both, points: 2
pick: sums/share, choices: 3
pick: sums/essay, points: 9
"""
EXAM = {"exam-paper", "exam-solutions", "exam-feedback"}
DOCUMENTS = {"worksheet", "worksheet-solutions", "flashcards", "sheet", "exam-report", *EXAM}
USED_BY = {"page": DOCUMENTS, "nodes": DOCUMENTS, "question": DOCUMENTS - {"exam-report"}, "exam": EXAM}


def words_of(pdf):
    """The text without its running heads and feet, since pages may break elsewhere in another layout.

    The report's counts are left out too, and have a test of their own.
    """
    heads = r"Ann Ash · 007 Version 1|(Quiz|Worksheet)(: [\w ]{1,40}?)?( \(solutions\))?( · Seed 1)? Page \d+ of \d+"
    counts = r"Discrim\. .*(?=Mistakes that the class made)"
    return " ".join(re.sub(f"{heads}|{counts}", "", text_of(pdf)).split())


def print_everything(folder):
    """Make each kind of document. Gives the layout, the data and the PDF of each."""
    printed, real_print = [], Printer.print

    def recording_print(printer, layout, data):
        result = real_print(printer, layout, data)
        printed.append((layout, data, result.pdf))
        return result

    def responses(version, values):
        mistake = values[1]["b"] - values[1]["a"]
        return {"1": mistake, "2a": 2 * values[2]["n"], "3": "A", "4": "Because.", "4:points": "3"}

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Printer, "print", recording_print)
        exam = made(folder, PICKS, card=CARD_WITH_FORMULA, roster="id,name\n007,Ann Ash\n")
        fill_in(exam, responses)
        grade(exam)
        library = load(folder / "sums.yaml")
        write_worksheet(library, output=folder, count=6, seed=1)
        write_flashcards(library, output=folder, seed=1)
        write_sheet(library, output=folder)
    return printed


@pytest.fixture(scope="module")
def documents(tmp_path_factory):
    return print_everything(tmp_path_factory.mktemp("documents"))


def test_todays_layouts_give_the_right_text(documents):
    expected = {
        "worksheet": ["Worksheet", "Name Date", "(a) Double it.", "Answer", "· Seed 1 Page 1 of"],
        "worksheet-solutions": ["(solutions) Answers 1.", "Worked solutions", "Adding gives", "(exactly"],
        "flashcards": ["Adding zero", "changes nothing", "Answer To find totals.", "Print at actual size"],
        "sheet": ["Formula sheet", "s the sum", "Adding zero changes nothing"],
        "exam-paper": [
            "Version 1",
            "Student ID 007 Total 14 points",
            "Choose one. [1 point]",
            "[1.5 points]",
        ],
        "exam-solutions": ["Quiz: solutions Answers", "[9 points] Answer To find totals."],
        "exam-feedback": ["Quiz: feedback", "of 14 points", "Not right · 0/2 You subtracted", "No response"],
        "exam-report": ["1 paper marked in full.", "Out of 14", "1 You subtracted"],
    }
    texts = {layout: text_of(pdf).replace("\u2060", "") for layout, _, pdf in documents}
    assert texts.keys() == DOCUMENTS
    for layout, phrases in expected.items():
        for phrase in phrases:
            assert phrase in texts[layout]


@pytest.mark.parametrize("name", sorted({*DOCUMENTS, *USED_BY}))
def test_a_released_layout_works_beside_todays(documents, tmp_path, name):
    shutil.copy(RELEASED / f"{name}.typ", tmp_path)
    printer = Printer(templates=tmp_path)
    for layout, data, pdf in documents:
        if layout in USED_BY.get(name, {name}):
            assert words_of(printer.print(layout, data).pdf) == words_of(pdf)


def test_the_released_layouts_work_together(documents):
    printer = Printer(templates=RELEASED)
    for layout, data, pdf in documents:
        assert words_of(printer.print(layout, data).pdf) == words_of(pdf)


def test_the_released_report_counts_a_response_that_was_marked_by_hand_only_once(documents):
    [data] = [data for layout, data, _ in documents if layout == "exam-report"]
    assert (
        "Right Wrong Empty By hand 1 sums/add 0% – – 1 – – 2a sums/both/double 100% – 1 – – – "
        "2b sums/both/even 0% – – – 1 – 3 sums/share 0% – – 1 – – 4 sums/essay 33% – – – – 1 Difficulty"
    ) in text_of(Printer(templates=RELEASED).print("exam-report", data).pdf)

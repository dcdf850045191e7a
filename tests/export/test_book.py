"""The book, from cards on disk to the text of its pages."""

import re
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest

from quizgen import QuizgenError, check, load, write_book, write_sheet
from tests.pdfs import page_texts, text_of
from tests.support import card_text, run

DOUBLING = """
id: doubling
title: Doubling
formula: d = 2*n
symbols: {n: {means: the starting number}}
teach:
  let: {n: 21}
  text: Two heaps of <<n>> make <<2*n>>.
explain: Twice as many.
facts: [{id: zero, front: Twice nothing?, back: Still nothing.}]
questions:
  - {id: hard, level: 3, let: {n: "integer(100, 999)"}, ask: Treble <<n>>., answer: 3*n, solution: Add thrice.}
  - {id: easy, level: 1, let: {n: "integer(100, 999)"}, ask: Double <<n>>., answer: 2*n, solution: Add twice.}
"""
BARE = """
id: bare
title: "#panic() *Bare*"
explain: Nothing is taught here.
questions:
  - id: parts
    ask: Start from seven.
    parts:
      - {id: next, ask: Add one., answer: 8, solution: Count on.}
      - {id: parity, ask: Which is it?, answer: '"odd"', as: choice, options: [odd, even]}
"""


def saved(folder, **lessons):
    for name, card in lessons.items():
        (folder / name).mkdir()
        (folder / name / "lesson.yaml").write_text(f"about: All about {name}.", encoding="utf-8")
        (folder / name / "card.yaml").write_text(card, encoding="utf-8")
    return load(folder)


def book_of(folder, library, **options):
    return write_book(library, output=folder, seed=1, **options).files[0].read_bytes()


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    return book_of(folder, saved(folder, adding=DOUBLING, counting=BARE), count=2)


def test_a_section_teaches_before_it_asks(book):
    order = (
        "1 Adding.*All about adding.*1.1 Doubling.*Two heaps of 21 make 42.*In short.*the starting number.*"
        "Twice as many.*Twice nothing.*Still nothing.*Example Double.*Solution Add twice.*Answer:.*"
        r"Exercises.*1\. Double.*2\. Double.*3\. Treble.*4\. Treble"
    )
    assert re.search(order, page_texts(book)[1])


def test_the_answers_at_the_back_are_those_of_the_exercises(book):
    _, chapter, _, answers = page_texts(book)
    exercises = re.findall(r"(\d)\. (Double|Treble) (\d+)", chapter)
    assert len(exercises) == 4
    for number, task, n in exercises:
        assert f"{number}. Answer: {int(n) * (2 if task == 'Double' else 3)} " in answers.replace(",", "")
    example, answer = re.search(r"Example Double (\d+).*?Answer: (\d+)", chapter.replace(",", "")).groups()
    assert int(answer) == 2 * int(example) and example not in [n for *_, n in exercises]


def test_page_numbers_lead_to_the_right_pages(book):
    contents, first, second, answers = page_texts(book)
    assert re.search(r"1\.1 Doubling[ .]*2 2 Counting 3 .* Answers 4", contents.replace("\u2060", ""))
    assert "Answers on page 4" in first and "Answers on page 4" in second
    assert re.search("1.1 Doubling Exercises on page 2.*Exercises on page 3", answers)


def test_a_card_without_teaching_has_its_explanation_and_its_only_variant_as_an_exercise(book):
    *_, chapter, answers = page_texts(book)
    assert "2.1 #panic() *Bare* Nothing is taught here. Exercises" in chapter
    assert re.search(r"5\. Start from seven. \(a\) Add one.*\(b\) Which is it.*odd", chapter)
    assert "Example" not in chapter and "Count on" not in chapter
    assert "5. (a) Answer: 8 Count on. (b) Answer:" in answers


def test_it_is_tagged_and_has_bookmarks(book):
    with pikepdf.open(BytesIO(book)) as pdf, pdf.open_outline() as outline:
        assert pdf.Root.MarkInfo.Marked
        assert [" ".join(item.title.split()) for item in outline.root] == [
            "1 Adding",
            "2 Counting",
            "Answers",
        ]


def test_cards_without_questions_have_no_answers_at_the_back(tmp_path):
    text = text_of(book_of(tmp_path, saved(tmp_path, notes="id: c\ntitle: C\nteach: {text: Only words.}")))
    assert "Notes: lessons and exercises" in text and "Only words." in text and "nswers" not in text


def test_it_and_the_brief_sheet_work_beside_layouts_copied_from_the_first_release(tmp_path):
    layouts = Path(__file__).parents[1] / "data/layouts-format-1"
    library = saved(tmp_path, adding=DOUBLING, counting=BARE)
    assert "Two heaps of 21" in text_of(book_of(tmp_path, library, templates=layouts))
    (sheet,) = write_sheet(library, output=tmp_path, brief=True, templates=layouts).files
    assert "the starting number" in text_of(sheet.read_bytes())


def test_an_example_with_parts_asks_them_all_before_its_solution(tmp_path):
    card = BARE.replace("ask: Start from seven.", "let: {n: 'integer(1, 9)'}\n    ask: Start from <<n>>.")
    text = text_of(book_of(tmp_path, saved(tmp_path, counting=card)))
    assert re.search(r"Example Start.*\(b\) Which.*Solution \(a\) Count on. Answer: 8 \(b\) Answer:", text)


def test_too_many_exercises_are_refused(tmp_path):
    with pytest.raises(QuizgenError, match="limit of 1,000 exercises"):
        book_of(tmp_path, saved(tmp_path, adding=DOUBLING), count=501)
    assert not list(tmp_path.glob("*.pdf"))


def test_the_command_prints_a_shipped_card(tmp_path):
    done = run("book", "--only", "card:pot-odds", "--seed", "7", cwd=tmp_path)
    assert done.returncode == 0 and "Note" not in done.stderr
    assert "1.1 Pot odds" in text_of((tmp_path / "output/book.pdf").read_bytes())


@pytest.mark.parametrize("key", ["teach: {text: 'A \U00011f04'}", "prompt: 'A \U00011f04'"])
def test_check_tries_teaching_and_prompts_on_typst(tmp_path, key):
    card = card_text("ask: One?\nanswer: 1", head=f"formula: a = b\n{key}\n")
    report = check(saved(tmp_path, lesson=card))
    assert ["U+11F04" in each.fault.cause for each in (*report.errors, *report.warnings)] == [True]

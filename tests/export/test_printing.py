"""Worksheets, flashcards and the sheet, from cards on disk to the text of their pages."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest

from quizgen import QuizgenError, load, variants
from quizgen.api.printing import write_flashcards, write_sheet, write_worksheet
from quizgen.core.nodes import Math
from quizgen.export.print.question_data import answer_blocks
from tests.export.printed_cards import paragraph
from tests.pdfs import box_of, page_texts, pages, text_of
from tests.support import card_text, run

POT_ODDS = """
id: pot-odds
title: Pot odds
formula: equity = bet / (pot + 2*bet)
symbols:
  equity: {latex: q, means: the break-even chance}
  pot: {latex: P, means: the pot before the bet}
  bet: {latex: b, means: the bet to call}
explain: Above it, calling gains.
facts:
  - {id: half-pot, front: Against half the pot?, back: One quarter.}
questions:
  - id: equity
    let:
      pot: integer(40, 400, step=20)
      bet: integer(10, 300, step=5)
    ask: The pot holds <<pot>> and the bet is <<bet>>. What equity do you need?
    answer: solve(equity)
    as: percent
    solution: |
      You play for <<pot + 2*bet>> in all.

      <<working(equity)>>
"""
PARTS = """
let:
  n: integer(2, 90)
ask: Start from <<n>>.
parts:
  - {id: double, ask: Double it., answer: 2*n}
  - {id: parity, ask: Which is it?, answer: '"odd" if n % 2 else "even"', as: choice, options: [odd, even]}
  - {id: why, ask: Say why., answer: Halve it., as: open}
"""


@pytest.fixture
def cards(tmp_path):
    def saved(text):
        (tmp_path / "card.yaml").write_text(text, encoding="utf-8")
        return load(tmp_path / "card.yaml")

    return saved


@pytest.fixture
def worksheet(cards, tmp_path):
    def made(text, **options):
        written = write_worksheet(cards(text), output=tmp_path, **{"seed": "week-3", **options})
        return [file.read_bytes() for file in written.files]

    return made


def test_the_answer_list_solves_the_questions_as_printed(worksheet):
    asked, solved = worksheet(POT_ODDS, count=12)
    questions = re.findall(r"(\d+)\. The pot holds (\d+) and the bet is (\d+)\.", text_of(asked))
    assert [int(number) for number, _, _ in questions] == list(range(1, 13))
    answers, working = text_of(solved).split("Worked solutions")
    for number, pot, bet in questions:
        final_pot = int(pot) + 2 * int(bet)
        listed = re.search(rf"\b{number}\. (\d+\.\d) ?%", answers)[1]
        assert abs(Fraction(listed) - Fraction(100 * int(bet), final_pot)) <= Fraction(1, 20)
        assert f"You play for {final_pot:,} in all" in working or f"for {final_pot} in all" in working
    assert "You play" not in text_of(asked) and "%" not in text_of(asked)


def test_every_page_has_the_seed_and_its_number(worksheet):
    texts = page_texts(worksheet(POT_ODDS, count=12)[0])
    assert len(texts) > 1
    for number, text in enumerate(texts, 1):
        assert f"Seed week-3 Page {number} of {len(texts)}" in text


def test_the_right_letter_is_listed_for_multiple_choice(worksheet):
    asked, solved = worksheet(POT_ODDS, count=1, choices=4)
    options = dict(re.findall(r"\b([A-D]) (\d+\.\d) ?%", text_of(asked)))
    letter, answer = re.search(r"1\. ([A-D])\. (\d+\.\d)", text_of(solved)).groups()
    assert len(options) == 4
    assert options[letter] == answer


def test_parts_are_lettered_and_only_a_typed_answer_has_a_line(worksheet):
    asked, solved = map(text_of, worksheet(card_text(PARTS), count=1))
    assert re.search(r"\(a\) Double it\..*Answer \(b\) Which is it\?.* A \w+ B \w+ \(c\) Say why\.", asked)
    assert asked.count("Answer") == 1
    start = int(re.search(r"Start from (\d+)", asked)[1])
    assert f"1a. {2 * start} 1b." in solved


@pytest.mark.parametrize("lines", [1, 9, 16, 26])
def test_a_question_that_fits_a_page_is_not_split(worksheet, lines):
    ask = "  Begin <<n>>.\n\n" + "  Line.\n\n" * lines + "  Finish."
    asked, solved = worksheet(card_text(f"let:\n  n: integer(1, 99)\nask: |\n{ask}\nanswer: n"), count=8)
    assert len(pages(asked)) > 1
    for text in page_texts(asked):
        assert text.count("Begin") == text.count("Finish") == text.count("Answer") > 0
    for text in page_texts(solved):
        assert text.count("Begin") == text.count("Finish")


def test_a_question_taller_than_a_page_runs_on_whole(worksheet):
    ask = "".join(f"  Line {number}.\n\n" for number in range(90))
    asked, _ = worksheet(card_text(f"ask: |\n{ask}answer: 1"), count=1)
    assert len(pages(asked)) > 1
    assert re.findall(r"Line (\d+)", text_of(asked)) == list(map(str, range(90)))


def room(asked):
    page = pages(asked)[0]
    return box_of(page, "Begin")[1] - box_of(page, "Answer")[3]


def test_a_harder_question_or_a_longer_solution_has_more_room(worksheet):
    keys = ["level: 1", "level: 3", "level: 3\nsolution: " + "One more step. " * 40]
    easy, hard, long = (room(worksheet(card_text(f"ask: Begin.\nanswer: 1\n{k}"), count=1)[0]) for k in keys)
    assert 30 < easy < hard < long


def test_the_room_does_not_hint_at_the_answer(worksheet):
    solution = "<% if n > 5 %>" + "A long way. " * 80 + "<% endif %>"
    cards = (card_text(f"let:\n  n: {n}\nask: Begin.\nanswer: n\nsolution: {solution}") for n in (1, 9))
    assert len({room(worksheet(card, count=1)[0]) for card in cards}) == 1


def test_the_result_has_large_fractions_and_its_aside_has_small_ones(cards):
    (variant,) = variants(cards(card_text("ask: Why?\nanswer: 1/3")), seed=1)
    (part,) = variant.parts
    third = Math(r"\frac{1}{3}")
    (answer,) = answer_blocks(
        replace(part, result=paragraph("A third (", third, ")"), aside=("[", third, "]"))
    )
    result, aside = (node["alt"] for node in answer["body"] if not isinstance(node, str))
    assert (result, aside) == (r"\displaystyle \frac{1}{3}", r"\frac{1}{3}")


def test_quotes_are_curled_even_around_maths(worksheet):
    asked, _ = worksheet(card_text('ask: Say "no" or "$x$" ("yes").\nanswer: 1'), count=1)
    assert "Say“no”or“x”(“yes”)." in text_of(asked).replace(" ", "")


def test_a_worksheet_that_runs_dry_says_so(cards, tmp_path):
    library = cards(card_text("let:\n  n: integer(1, 3)\nask: <<n>>?\nanswer: n"))
    written = write_worksheet(library, output=tmp_path / "quiz.pdf", count=5)
    assert [file.name for file in written.files] == ["quiz.pdf", "quiz-solutions.pdf"]
    assert "3 of the 5" in written.notes[0]
    assert f"Seed {written.seed}" in text_of(written.files[0].read_bytes())


def test_flashcards_hold_the_formula_then_the_facts_then_a_question(cards, tmp_path):
    (file,) = write_flashcards(cards(POT_ODDS), output=tmp_path, seed=1).files
    fronts, backs = page_texts(file.read_bytes())
    assert fronts.index("formula") < fronts.index("Against half the pot?") < fronts.index("The pot holds")
    assert backs.index("break-even chance") < backs.index("One quarter.") < backs.index("You play for")


def test_a_flashcard_shows_its_parts_and_options(cards, tmp_path):
    (file,) = write_flashcards(cards(card_text(PARTS)), output=tmp_path, seed=1).files
    front, back = page_texts(file.read_bytes())
    assert re.search(r"\(a\) Double it.*\(b\) Which is it\?.* A \w+ B \w+ \(c\) Say why", front)
    assert f"(a) {2 * int(re.search('Start from (.+?)[.]', front)[1])} (b)" in back


def test_a_solution_too_long_for_a_flashcard_is_dropped_and_reported(cards, tmp_path):
    library = cards(card_text("ask: Why?\nanswer: 77\nsolution: " + "One more step. " * 600))
    written = write_flashcards(library, output=tmp_path, seed=1)
    assert "Answer 77" in text_of(written.files[0].read_bytes())
    assert written.notes == ("The flashcard for c/q has room for the answer, but not for the solution.",)


def test_the_sheet_has_the_formula_its_symbols_and_its_rules(cards, tmp_path):
    (file,) = write_sheet(cards(POT_ODDS), output=tmp_path, title="Crib").files
    text = text_of(file.read_bytes())
    assert "q=bP+2b" in text.replace(" ", "")
    for words in ("Crib", "P the pot before the bet", "calling gains", "Against half the pot? One quarter."):
        assert words in text
    assert "state the formula" not in text and "The pot holds" not in text


@pytest.mark.parametrize("write", [write_worksheet, write_flashcards, write_sheet])
def test_a_card_with_nothing_to_print_is_refused(cards, tmp_path, write):
    with pytest.raises(QuizgenError, match=r"no |nothing"):
        write(cards("id: c\ntitle: C"), output=tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_the_command_gives_the_same_bytes_in_another_process(worksheet, tmp_path):
    expected = worksheet(POT_ODDS, count=3, paper="letter", title="Quiz")
    arguments = ["card.yaml", "--count", 3, "--seed", "week-3", "--paper", "Letter", "--title", "Quiz"]
    assert run("worksheet", *arguments, cwd=tmp_path).returncode == 0
    names = ("worksheet.pdf", "worksheet-solutions.pdf")
    assert [(tmp_path / "output" / name).read_bytes() for name in names] == expected
    assert worksheet(POT_ODDS, count=3, paper="letter", title="Quiz", seed="other") != expected


@pytest.mark.parametrize(("command", "name"), [("flashcards", "flashcards"), ("sheet", "formula-sheet")])
def test_a_failed_command_leaves_the_earlier_file(tmp_path, command, name):
    (tmp_path / "card.yaml").write_text("id: c\ntitle: C\ndisplay: x = 1", encoding="utf-8")
    assert run(command, "card.yaml", cwd=tmp_path).returncode == 0
    earlier = (tmp_path / "output" / f"{name}.pdf").read_bytes()
    failed = run(command, "card.yaml", "--title", "Week \u0378", cwd=tmp_path)
    assert failed.returncode == 1
    assert "U+0378, needed for `Week" in failed.stderr
    assert (tmp_path / "output" / f"{name}.pdf").read_bytes() == earlier

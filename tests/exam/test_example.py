"""The manual's exam, sat by students who see only their printed papers."""

import re
from fractions import Fraction
from functools import reduce
from itertools import count
from math import ceil, comb
from operator import xor
from pathlib import Path

import pytest

from tests.exam.small_exams import pdfs, rows_of, totals, write_rows
from tests.pdfs import text_of
from tests.support import run

EXAMPLES = Path(__file__).parent.parent.parent / "examples"


def number(pattern, text):
    return int(re.search(pattern.replace("N", r"(\d[\d,]*)"), text)[1].replace(",", ""))


def pot_and_bet(text):
    return number(r"holds \$N", text), number(r"bets \$N", text)


def option_nearest(share, text):
    options = re.findall(r"\b([A-D]) (\d+\.\d)%", text)
    letter, shown = min(options, key=lambda option: abs(Fraction(option[1]) - 100 * share))
    assert len(options) == 4 and abs(Fraction(shown) - 100 * share) <= Fraction(1, 20)
    return letter


def equity_needed(text):
    pot, bet = pot_and_bet(text)
    return [option_nearest(Fraction(bet, pot + 2 * bet), text)]


def largest_bet(text):
    pot, equity = number(r"holds \$N", text), number("is N%", text)
    return [f"${max(bet for bet in range(20_000) if equity * (pot + 2 * bet) >= 100 * bet)}"]


def share_to_defend(text):
    pot, bet = pot_and_bet(text)
    return [f"{pot}/{pot + bet}"]


def hands_to_defend(text):
    pot, bet = pot_and_bet(text)
    return [ceil(Fraction(number("one of N", text) * pot, pot + bet))]


def hit_by_the_river(text):
    return [1 - Fraction(comb(47 - number("N are outs", text), 2), comb(47, 2))]


def call_or_fold(text):
    (pot, bet), chance = pot_and_bet(text), Fraction(number("chance N%", text), 100)
    profit = chance * (pot + bet) - (1 - chance) * bet
    return [profit, re.search(r"\b([AB]) " + ("call" if profit > 0 else "fold"), text)[1]]


def fewest_drops(text):
    floors, eggs = number("has N floors", text), number("N identical eggs", text)
    return [next(d for d in count() if sum(comb(d, breaks) for breaks in range(1, eggs + 1)) >= floors)]


def winning_move(text):
    piles = list(map(int, re.findall(r"\d+", re.search(r"((?:\d+, )*\d+ and \d+) objects", text)[1])))
    total = reduce(xor, piles)
    moves = [f"{at} {size - (size ^ total)}" for at, size in enumerate(piles, 1) if size ^ total < size]
    return [moves[-1] if moves else "Impossible"]


METHODS = {
    "What equity": equity_needed,
    "largest bet": largest_bet,
    "How often must you call": share_to_defend,
    "equally likely hands": hands_to_defend,
    "are outs": hit_by_the_river,
    "expected profit of calling": call_or_fold,
    "identical eggs": fewest_drops,
    "game of Nim": winning_move,
}


def questions_on(pdf):
    """The text of each, by its number."""
    pieces = re.split(r"(?<![\d$])\b([1-7])\. (?=[A-Z])", text_of(pdf))
    assert pieces[1::2] == list("1234567")
    return dict(zip(pieces[1::2], pieces[2::2], strict=True))


def sat(pdf):
    row = {"version": number("Version N", text_of(pdf))}
    for label, text in questions_on(pdf).items():
        methods = [method for words, method in METHODS.items() if words in text]
        assert len(methods) == 1, f"METHODS does not know this wording: {text}"
        answers = methods[0](text)
        row |= zip([label] if len(answers) == 1 else [f"{label}a", f"{label}b"], answers, strict=True)
    return row


@pytest.fixture(scope="module")
def exam(tmp_path_factory):
    here = tmp_path_factory.mktemp("example")
    roster = EXAMPLES / "made-up-roster.csv"
    done = run(
        "exam",
        EXAMPLES / "midterm.yaml",
        "--roster",
        roster,
        "--group-by",
        "Room",
        "--seed",
        "demo",
        cwd=here,
    )
    assert done.returncode == 0, done.stderr
    return here / "output" / "midterm"


@pytest.mark.sweep
def test_right_responses_get_full_marks_and_a_known_mistake_gets_its_reason(exam):
    papers = pdfs(exam / "papers")
    rows = list(map(sat, papers))
    assert len({tuple(questions_on(pdf).values()) for pdf in papers}) == 12
    write_rows(exam / "responses.csv", rows)
    assert run("grade", exam, "-j", 1).returncode == 0
    assert totals(exam) == ["20"] * 12
    assert rows_of(exam / "marks.csv")[0]["student_id"] == "00417"

    # Every other student forgets that a win brings the opponent's bet too.
    for row, pdf in list(zip(rows, papers, strict=True))[::2]:
        text = questions_on(pdf)["5"]
        row["5a"] -= pot_and_bet(text)[1] * Fraction(number("chance N%", text), 100)
    write_rows(exam / "responses.csv", rows)
    assert run("grade", exam, "-j", 1).returncode == 0
    assert totals(exam) == ["18", "20"] * 6
    reason = "you also win your opponent"
    assert [reason in text_of(pdf) for pdf in pdfs(exam / "feedback")] == [True, False] * 6
    assert re.search(f"6 When you win, {reason}", text_of((exam / "report.pdf").read_bytes()))

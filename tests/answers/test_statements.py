"""Statements: tick all that apply, and one true among several."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

import quizgen
from quizgen.answers.forms import ManyOfForm, OneOfForm
from quizgen.exam.record.file import read_record
from quizgen.generate.checking.question import check_question
from quizgen.generate.sequence import variants
from tests.cli.test_drill import drilled
from tests.exam.small_exams import fill_in, made, rows_of, totals
from tests.pdfs import text_of
from tests.support import card_text, faults, question, run, variant

CORRELATION = r"""
let:
  r: one_of([-0.9, 0, 0.5, 0.9])
ask: X and Y have correlation <<r>>. Which are true?
show: 3
credit: each
statements:
  - {says: Y tends to fall as X rises., holds: r < 0}
  - {says: X causes Y., holds: false, why: Correlation does not show that.}
  - {says: '$r^2 \le 1$', holds: true}
"""


def fixed(truths, more=""):
    """Statements `S1`, `S2`… that hold where `truths` has a T."""
    listed = (
        f"  - {{says: S{at}, holds: {each == 'T'}, why: W{at}.}}\n" for at, each in enumerate(truths, 1)
    )
    return f"ask: Which?\n{more}\nstatements:\n{''.join(listed)}"


def part_of(keys, **options):
    return variant(keys, **options).parts[0]


def test_without_show_all_stand_in_order_also_under_choices():
    for part in (part_of(fixed("TFTF")), part_of(fixed("TFTF"), choices=2)):
        assert [(each.letter, each.text, each.right) for each in part.choices] == [
            ("A", "S1", True),
            ("B", "S2", False),
            ("C", "S3", True),
            ("D", "S4", False),
        ]
        assert (part.key.text, part.key.value, part.key.form) == ("A, C", ["A", "C"], ManyOfForm(("A", "C")))


@pytest.mark.parametrize(
    ("verdict", "responses"),
    [
        (
            "right",
            ["A C", "ac", "A, C", "C,A", "ca", "(a) and (c)", "A; C.", "A & C", "Answer: A, C", "a\nc"],
        ),
        ("right", ["A and C only", "statements A and C are true", "The answer is A and C"]),
        ("wrong", ["A", "abc", "none", "None of them", "all", "B D", "", "bad"]),
        (
            "unclear",
            ["A or C", "A-C", "A, E", "A A C", "1 3", "TFTF", "not B", "A?", "impossible", "S1", "and"],
        ),
        ("unclear", ["A is true, C is false", "all but B", "A/C", "x" * 20_000]),
    ],
)
def test_a_response_is_letters_or_none(verdict, responses):
    key = part_of(fixed("TFTF")).key
    assert {text: key.mark_cell(text).verdict for text in responses} == dict.fromkeys(responses, verdict)


def test_none_and_all_can_be_right():
    none, every = part_of(fixed("FFF")), part_of(fixed("TTT"))
    assert none.key.text == none.key.letter == "none" and none.instruction == every.instruction
    assert [none.mark(text).verdict for text in ("none", "Neither", "", "A")] == [
        "right",
        "right",
        "wrong",
        "wrong",
    ]
    assert [every.mark(text).verdict for text in ("all", "cba", "none")] == ["right", "right", "wrong"]


def test_none_is_unclear_beside_a_statement_that_says_so():
    part = part_of(fixed("FFT").replace("S3", "None of the above."))
    assert [part.mark(text).verdict for text in ("none", "C", "all")] == ["unclear", "right", "wrong"]
    assert part_of(fixed("FFT").replace("S3", "None is even.")).mark("none").verdict == "wrong"


@pytest.mark.parametrize(
    ("truths", "response", "credit"),
    [
        ("TTFFF", "AB", "1"), ("TTFFF", "A", "1/2"), ("TTFFF", "ABC", "2/3"), ("TTFFF", "AC", "1/6"),
        ("TTFFF", "ACD", "0"), ("TTFFF", "all", "0"), ("TTFFF", "none", "0"), ("TTT", "AB", "2/3"),
        ("FFF", "none", "1"), ("FFF", "A", "0"),
    ],
)  # fmt: skip
def test_credit_each_is_true_ticked_less_false_ticked(truths, response, credit):
    mark = part_of(fixed(truths, "credit: each")).mark(response)
    assert (mark.credit, mark.verdict) == (Fraction(credit), "right" if credit == "1" else "wrong")
    for more in ("", "credit: all"):
        assert part_of(fixed(truths, more)).mark(response).credit == (credit == "1")


def test_a_wrong_response_is_told_which_statements_it_misjudged():
    mark = part_of(fixed("TFTF")).mark("ABD")
    assert mark.note == "You chose B, D, which are false. You left out C, which is true."
    assert [slip.index for slip in mark.slips] == [1, 2, 3]


def test_show_gives_every_mixed_set_once_and_shuffles_it():
    found = [each.parts[0].choices for each in variants(question(fixed("TTTFFFF", "show: 4")), "1", 500)]
    sets = Counter(frozenset(choice.text for choice in choices) for choices in found)
    wanted = {frozenset(f"S{n}" for n in some) for some in combinations(range(1, 8), 4) if some[0] <= 3}
    assert sets == dict.fromkeys(wanted, 1)
    assert all(choice.right == (choice.text <= "S3") for choices in found for choice in choices)
    assert {choice.letter for choices in found for choice in choices if choice.text == "S1"} == set("ABCD")


def test_the_pick_is_no_let_value_and_leaves_the_first_draw_alone():
    keys = "let: {n: 'integer(1, 10000)'}"
    assert variant(fixed("TTFF", f"{keys}\nshow: 3")).values == variant(fixed("TTFF", keys)).values


def test_as_choice_shows_exactly_one_true_statement():
    for each in variants(question(fixed("TTFFFF", "show: 4\nas: choice")), "1", 20):
        part = each.parts[0]
        [right] = [choice for choice in part.choices if choice.right]
        assert (len(part.choices), part.instruction, part.key.form) == (
            4,
            "Choose one.",
            OneOfForm(right.letter),
        )
        assert part.key.text == right.text in ("S1", "S2")
        assert [part.mark(choice.letter).credit for choice in part.choices] == [c.right for c in part.choices]
        assert (part.mark(right.text).verdict, part.mark("A B").verdict) == ("right", "unclear")


def test_when_leaves_a_statement_out_and_a_repeat_is_dropped():
    keys = """
    let: {n: 'one_of([2, 3])'}
    ask: Which?
    statements:
      - {says: <<n>> is even., holds: n % 2 == 0}
      - {says: 2 is even., holds: true}
      - {says: <<6 / (n - 2)>> is 6., holds: 6 / (n - 2) == 6, when: n != 2}
      - {says: 1 is even., holds: false}
    verify: len(answer) == n - 1
    """
    shown = {each.values["n"]: each.parts[0] for each in variants(question(keys), "1", 9)}
    assert [each.text for each in shown[2].choices] == ["2 is even.", "1 is even."]
    assert (len(shown[3].choices), shown[3].key.text) == (4, "B, C")


def test_require_and_balance_know_the_answer():
    keys = fixed("TTTFFF", "show: 3\nbalance: {by: len(answer), over: [1, 2]}")
    assert sorted(len(each.parts[0].key.value) for each in variants(question(keys), "1", 6)) == [
        1,
        1,
        1,
        2,
        2,
        2,
    ]


def test_a_statement_is_full_text():
    keys = """
    ask: Which?
    as: choice
    statements:
      - says: |
          This prints 3:

          ```
          print(1 + 2)
          ```
        holds: true
        why: It adds.
      - {says: '$\\frac12$ is **whole**.', holds: false}
    """
    data = quizgen.as_dict(variant(keys))["parts"][0]
    assert data["statements"] == ["This prints 3:\n\n```\nprint(1 + 2)\n```", r"$\frac12$ is **whole**."]
    assert data["solution"].endswith(
        "```\n\n**True.** It adds.\n\n**B.** $\\frac12$ is **whole**. — **False.**"
    )


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (fixed("TF", "answer: 1"), "`answer` has no meaning beside"),
        (fixed("TF", "options: [a, b]"), "`options` has no meaning beside"),
        (fixed("TF", "mistakes: [{value: 1, why: x}]"), "`mistakes` has no meaning beside"),
        (fixed("TF", "as: true-false"), "cannot be asked `as: true-false`"),
        (fixed("TF", "as: choice\ncredit: each"), "`credit` has no meaning with `as: choice`"),
        (fixed("TF", "credit: 0.5"), "`credit` cannot be `0.5`"),
        (fixed("TF", "show: 3"), "only 2 statements"),
        (fixed("TF", "show: 1"), "`show` cannot be `1`"),
        (fixed("T"), "takes from 2"),
        (fixed("TF" * 101, "show: 4"), "limit of 200"),
        (fixed("TF" * 14), "more statements than letters"),
        (
            fixed("TTT", "show: 2"),
            "at least one true and one false, but here there are 3 true ones and 0 false",
        ),
        (fixed("TTF", "show: 3\nas: choice"), "exactly one true"),
        (fixed("TTF", "as: choice"), "exactly one true statement, and there are 2"),
        (fixed("TF").replace("S2", "S1"), "Two statements read `S1`"),
        (fixed("TF").replace("True", "3"), "not true or false"),
        (fixed("TF").replace("holds: True, ", ""), "no `holds`"),
        (fixed("TF").replace("W1.", "W1., when: false"), "shows 2 to 26"),
        ("ask: x\nanswer: 1\nshow: 2", "`show` picks among `statements`"),
        ("ask: x\nanswer: 1\ncredit: each", "marked as a whole"),
        ("ask: x\nanswer: [1]\nas: tick-all", "has no `statements`"),
    ],
)
def test_faults(keys, cause):
    [fault] = faults(variant, keys)
    assert cause in fault.cause and fault.mend and fault.place.line


def findings(keys):
    return {each.code: each.fault.cause for each in check_question(question(keys), "1", 100).findings}


def test_check_passes_the_sound_and_notices_tells():
    assert findings(CORRELATION) == findings(fixed("TFFFFF", "show: 4\nas: choice")) == {}
    keys = """
    let: {n: 'integer(1, 60)'}
    ask: Take <<n>>.
    statements:
      - {says: It is over 55., holds: n > 55}
      - {says: It is whole., holds: true}
      - {says: It is negative., holds: n < 0}
    """
    assert findings(keys) == {"lopsided": "`It is whole.` is the only true statement in 55 of 60 variants."}
    assert findings(keys.replace("n > 55", "n > 30")) == {}
    wordy = fixed("TTTFFFFF", "show: 4\nas: choice")
    for number in "123":
        wordy = wordy.replace(f"S{number}", f"S{number} with due care")
    assert "always picking the longest" in findings(wordy)["giveaway"]
    assert "two-answers" in findings(keys.replace("Take <<n>>.", "Take a number.\n    show: 3"))


def test_the_drill_explains_each_statement():
    shown = drilled(fixed("TFTF", "credit: each"), "A or C", "a")
    assert "Give letters from A to D" in shown and "Partly right: 50% of the credit." in shown
    assert "Answer: A, C" in shown and "B. S2 — False. W2." in shown


def test_it_goes_through_every_output_and_an_exam(tmp_path):
    exam = made(tmp_path, "pick: q, points: 4", card=card_text(CORRELATION, "namespace: tests\n"), jobs=2)
    library, why = quizgen.load(tmp_path / "sums.yaml"), "Correlation does not show that."
    [part] = json.loads(run("generate", "sums.yaml", "--json", cwd=tmp_path).stdout)["variants"][0]["parts"]
    assert part["tick_all"] and {"shown": "X causes Y.", "right": False} in part["choices"]
    sheet, solutions = map(text_of, quizgen.write_worksheet(library, output=tmp_path, count=2).files)
    assert "X causes Y." in sheet and why not in sheet and why in solutions
    assert why in text_of(*quizgen.write_flashcards(library, output=tmp_path).files)
    assert why in quizgen.write_preview(library, output=tmp_path).files[0].read_text("utf-8")
    assert quizgen.write_deck(library, output=tmp_path, pool=4).notes == ()

    keys, papers = rows_of(exam / "key.csv"), read_record(exam).papers
    for row, paper in zip(keys, papers, strict=True):
        printed = text_of(*(exam / "papers").glob(f"{paper.version:03}*"))
        truths = {"Y tends": paper.questions[0].values["r"] < 0, "X causes": False, "r": True}
        true = [
            letter
            for letter in "ABC"
            for words, holds in truths.items()
            if holds and f"{letter} {words}" in printed
        ]
        assert row["answer"] == row["letter"] == ", ".join(true)
    causes = next(each.letter for each in papers[1].items[0][1].choices if each.text == "X causes Y.")
    typed = {1: keys[0]["letter"], 2: f"{keys[1]['letter']} {causes}", 3: "A or B"}
    fill_in(exam, lambda version, values: {"1": typed[version]})
    quizgen.grade(exam, jobs=2)
    assert totals(exam) == ["4", "0" if papers[1].questions[0].values["r"] < 0 else "2", ""]
    feedback = text_of(*(exam / "feedback").glob("002*"))
    assert f"You chose {causes}, which is false." in feedback and why in feedback
    assert f"1 X causes Y. — False. {why}" in text_of(exam / "report.pdf")

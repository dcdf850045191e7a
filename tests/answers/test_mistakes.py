"""Mistakes that are a condition or are left unrounded, and the reason in a mark."""

import pickle
from fractions import Fraction

import pytest

import quizgen
from quizgen.exam.record.values import restore_key, store_key
from quizgen.export.variant_html import part_rule
from tests.cli.test_drill import drilled
from tests.exam.small_exams import fill_in, made, totals
from tests.pdfs import text_of
from tests.support import card_text, faults, run, variant

HALF = Fraction(1, 2)
LINE = """
unknowns: x
let: {m: 'integer(2, 9)'}
ask: Give the line of gradient <<m>> through (0, 3).
answer: m*x + 3
mistakes:
  - {when: 'diff(response, x) == m', why: Only the gradient is right., credit: 1/2}
  - {when: 'at(response, x=0) == 3', why: Only the intercept is right.}
"""
YEARS = """
let: {n: 'log(2)/log(1.046)'}
ask: After how many whole years has it doubled?
answer: ceil(n)
unit: years
mistakes: [{value: n, why: Round up., credit: 1/2}]
"""


def part_of(keys, head="", **options):
    return variant("ask: x\n" + keys.replace(" & ", "\n"), head, **options).parts[-1]


def half_when(condition):
    return f" & mistakes: [{{when: '{condition}', why: Half., credit: 1/2}}]"


def credits(part, responses, earlier=None):
    """The credit for each response, or None where it is unclear."""
    marks = (part.mark(text, earlier) for text in responses.split("|"))
    return [None if mark.verdict == "unclear" else mark.credit for mark in marks]


@pytest.mark.parametrize(
    ("keys", "responses", "wanted"),
    [
        (
            "unknowns: x & answer: 3 - 2*x" + half_when("diff(response, x) == -2"),
            "3-2x|y=-2x-1.2|-2(x+7)|2x+3|5|impossible",
            [1, HALF, HALF, 0, 0, 0],
        ),
        ("answer: 12" + half_when("response % 3 == 0"), "12|9|ten|-3", [1, HALF, 0, HALF]),
        # The condition cannot be run on 0.
        ("answer: 12" + half_when("24 / response > 3"), "5|0|9", [HALF, None, 0]),
        # 1.500 may have a point between thousands.
        ("answer: 2000" + half_when("response > 1000"), "1500|1.500|15", [HALF, None, 0]),
        (
            "answer: [1/3, 2/3] & places: 2" + half_when("response[0] == answer[0]"),
            "0.33, 0.67|0.33, 0.5|0.333, 0.5|1/3, 1|0.3, 0.5",
            [1, HALF, HALF, HALF, 0],
        ),
        # It holds only because the right item is rounded.
        (
            "answer: [1/3, 2/3] & places: 2" + half_when("response[0] != answer[0]"),
            "0.33, 5|1/3, 5|1, 5",
            [None, 0, HALF],
        ),
        (
            "answer: [1/3, 2/3] & places: 2" + half_when("response == [answer[1], answer[0]]"),
            "0.67, 0.33|2/3, 1/3|0.7, 0.3",
            [HALF, HALF, 0],
        ),
        (
            "answer: [[1/3, 1], [2/3, 2]] & as: points & places: 2" + half_when("answer[1] in response"),
            "(0.67, 2)|(0.67, 2), (5, 5)|(0.33, 1)",
            [HALF, HALF, 0],
        ),
        # The condition does not allow for rounding, so it cannot judge a decimal.
        ("answer: 1/3 & places: 2" + half_when("abs(response) == answer"), "-1/3|-0.33|2", [HALF, None, 0]),
        ("answer: 1/3 & places: 2" + half_when("response < 0"), "-0.5|0.5", [HALF, 0]),
        # A response that may be right stays unclear.
        ("answer: Nash equilibrium & as: text" + half_when("len(response) > 9"), "Nash equilibirum", [None]),
        ("answer: b & options: [a, b, c]" + half_when('response == "c"'), "A|B|C", [0, 1, HALF]),
    ],
)
def test_a_condition_gives_its_credit_to_any_wrong_response_that_meets_it(keys, responses, wanted):
    assert credits(part_of(keys), responses) == wanted


def test_the_most_credit_counts_and_a_value_comes_before_a_condition():
    part = part_of(
        "answer: 10 & mistakes: [{when: response > 0, why: Positive., credit: 0.25}, "
        "{when: response > 50, why: Large., credit: 0.5}, {value: 100, why: Squared., credit: 0.5}, "
        "{value: 5, why: Halved.}, {when: 1/response < 0, why: Negative.}]"
    )
    marks = [part.mark(text) for text in ("10", "7", "60", "100", "5", "-1", "0")]
    assert [mark.why for mark in marks] == [
        "",
        "Positive.",
        "Large.",
        "Squared.",
        "Positive.",
        "Negative.",
        "",
    ]
    assert [mark.credit for mark in marks] == [1, 0.25, 0.5, 0.5, 0.25, 0, 0]
    assert marks[-1].verdict == "wrong"  # no credit hangs on the condition that cannot be run


def test_the_right_value_in_another_form_earns_no_less_and_is_not_given_the_reason():
    part = part_of("unknowns: x & answer: 2*x + 2 & form: expanded" + half_when("diff(response, x) == 2"))
    mark = part.mark("2(x + 1)")
    assert (mark.credit, mark.why) == (HALF, "") and "expanded" in mark.note


def test_a_condition_is_carried():
    part = variant("""
        ask: x
        parts:
          - {id: a, ask: a, answer: 3}
          - id: b
            ask: b
            answer: 2 * part("a")
            carry: true
            mistakes: [{when: abs(response) == answer, why: Sign., credit: 1/2}]
    """).parts[1]
    assert credits(part, "10|-10|-6|7", {"a": "5"}) == [1, HALF, HALF, 0]


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ("why: x", "has no `value`"),
        ("when: answer > 1, why: x", "has no `value`"),
        ("value: 2, when: response > 1, why: x", "a mistake that has no `value`"),
        ("when: response > 1, why: x, credit: 1", "put the condition in `accept`"),
        ("when: response + 1, why: x", "not true or false"),
        ("when: 'response[0] == 1', why: x", "3"),
    ],
)
def test_a_faulty_condition_is_refused(mistake, words):
    [fault] = faults(part_of, f"answer: 3 & mistakes: [{{{mistake}}}]")
    assert words in str(fault) and fault.place.line == 7


def test_a_let_name_response_keeps_its_meaning_beside_a_value():
    part = part_of("let: {response: 1} & answer: 3 & mistakes: [{value: 2, when: response == 1, why: Two.}]")
    assert part.mark("2").why == "Two."


def test_without_its_card_a_condition_leaves_only_the_credit_to_a_person():
    stored = restore_key(store_key(part_of("answer: 12" + half_when("response > 5")).key))
    assert credits(stored, "12|9|1") == [1, None, None]
    assert store_key(restore_key(store_key(stored))) == store_key(stored)
    key = part_of("answer: 12 & mistakes: [{when: response > 5, why: Large.}]").key
    assert credits(restore_key(store_key(key)), "12|9") == [1, 0]


def test_a_condition_goes_through_an_exam(tmp_path):
    exam = made(tmp_path, "pick: c/q, points: 4", card=card_text(LINE))
    fill_in(
        exam,
        lambda version, values: {"1": [f"{values[1]['m']}x+3", f"{values[1]['m']}x-7", "3"][version - 1]},
    )
    quizgen.grade(exam)
    assert totals(exam) == ["4", "2", "0"]
    feedback = " ".join(map(text_of, sorted((exam / "feedback").glob("*.pdf"))))
    assert "Only the gradient is right." in feedback and "Only the intercept is right." in feedback
    assert "It earns 50% of the points." in text_of(exam / "report.pdf")


def test_a_condition_is_checked_shown_and_drilled(tmp_path):
    (tmp_path / "c.yaml").write_text(card_text(LINE))
    library = quizgen.load(tmp_path / "c.yaml")
    report = quizgen.check(library, sample=8)
    assert report.errors == ()
    made = pickle.loads(pickle.dumps(next(quizgen.variants(library, seed=1))))
    assert made.parts[0].mark(f"{made.values['m']}x").credit == HALF
    assert quizgen.as_dict(made)["parts"][0]["mistakes"][0] == {
        "shown": "",
        "why": "Only the gradient is right.",
        "credit": "1/2",
    }
    assert (
        "• For some wrong answers: Only the gradient is right." in run("generate", tmp_path / "c.yaml").stdout
    )
    [page] = quizgen.write_preview(library, output=tmp_path, count=1).files
    assert "Only the intercept is right." in page.read_text("utf-8")
    shown = drilled("ask: x\nanswer: 12\nmistakes: [{when: response > 5, why: Large., credit: 0.5}]", "9")
    assert "Partly right: 50%" in shown and "Large." in shown


def test_an_option_that_meets_a_condition_gets_its_credit_and_reason():
    made = variant(LINE, choices=6)
    [part], m = made.parts, made.values["m"]
    options = part_rule(made, part)["options"]
    alike = [each for each in part.choices if each.text.startswith(f"{m}x ") and not each.right]
    assert alike and all(part.mark(each.letter).credit == HALF for each in alike)
    assert all(options[each.letter] == {"reason": 0} for each in alike)


@pytest.mark.parametrize("kind", ["", "as: integer"])
def test_any_rounding_of_an_unrounded_mistake_is_recognised(kind):
    made = variant(YEARS + kind)
    [part] = made.parts
    for each in (part, restore_key(store_key(part.key))):
        assert credits(each, "16|15.4|15.41 years|15.412|15.4124") == [1, HALF, HALF, HALF, HALF]
        assert credits(each, "15|15.5|15.42") == [0, 0, 0]
    assert quizgen.as_dict(made)["parts"][0]["mistakes"][0]["shown"] == "15.4 years"
    assert all(each.value % 1 == 0 for each in variant(YEARS + kind, choices=6).parts[0].choices)


@pytest.mark.parametrize(
    ("answer", "value", "shown", "responses", "wanted"),
    [
        (16, "15.04", "15.04", "15.04|15|15.0", [HALF, 0, 0]),
        (16, "15.96", "15.96", "15.96|16.0", [HALF, 1]),
        (4, "10/3", "10/3", "10/3|3.3|3.33|3", [HALF, HALF, HALF, 0]),
        # A decimal earns nothing for this exact answer, so neither does it for the mistake.
        ("2/3", "1/3", "1/3", "1/3|0.33|0.67", [HALF, 0, 0]),
    ],
)
def test_an_unrounded_mistake_needs_a_decimal_and_a_whole_answer(answer, value, shown, responses, wanted):
    made = variant(f"ask: x\nanswer: {answer}\nmistakes: [{{value: {value}, why: x, credit: 0.5}}]")
    assert credits(made.parts[0], responses) == wanted
    assert quizgen.as_dict(made)["parts"][0]["mistakes"][0]["shown"] == shown


def test_a_mark_has_the_reason_for_its_mistake_or_statements():
    part = part_of("answer: 9 & mistakes: [{value: 6, why: 'That is $2 \\times 3$, *not* <<answer>>.'}]")
    assert [part.mark(text).why for text in ("6", "9", "5", "?")] == ["That is 2 × 3, not 9.", "", "", ""]
    part = part_of("statements: [{says: Up., holds: true}, {says: Down., holds: false, why: It rises.}]")
    assert [part.mark(text).why for text in ("A", "A B")] == ["", "Down. — False. It rises."]

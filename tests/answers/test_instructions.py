"""The sentence that states the form wanted fits the question that it follows."""

import pytest

from quizgen.core.nodes import Math
from quizgen.generate.sequence import variants
from tests.support import question, variant

LOGS = "unknowns: [x, y]\nanswer: ln(x*y)\nform: single-logarithm"
SPEED = "unknowns: [g, v_0, theta]\nanswer: g*v_0*theta"
FACTORS = "unknowns: x\nanswer: (x - 1)*(x + 2)\nform: factored"
LINE = "unknowns: [x, y]\nanswer: equation(y, 2*x)"
ROOT = "answer: sqrt(2)\nplaces: 2"


def instruction(ask, keys, head=""):
    return variant(f"ask: >-\n  {ask}\n{keys}", head).parts[0].instruction


@pytest.mark.parametrize(
    ("ask", "keys", "expected"),
    [
        ("Write it as a **single logarithm**.", LOGS, "Give your answer in terms of x, y."),
        ("Write it as a single logarithm, in terms of $x$ and $y$.", LOGS, ""),
        ("Combine them.", LOGS, "Give your answer in terms of x, y. Give it as a single logarithm."),
        (r"Find it in terms of $v_{0}$, $\theta$ and $g$.", SPEED, ""),
        (r"Find it in terms of $v_0$. Use $g$, $\theta$.", SPEED, "Give your answer in terms of g, v_0, θ."),
        ("Factorise fully, in terms of x.", FACTORS, ""),
        ("Factorise, in terms of x.", FACTORS, "Give it fully factorised."),
        ("Find an equation of the tangent.", LINE, ""),
        ("A curve has the equation $y = x^2$. Find its tangent.", LINE, "Give an equation."),
        ("Find the side, to 2 decimal places.", ROOT, ""),
        ("Find the side (to 2 decimal places).", ROOT, ""),
        ("Find the side, to 12 decimal places.", ROOT, "Give your answer to 2 decimal places."),
        ("It is given to 2 decimal places. Find the side.", ROOT, "Give your answer to 2 decimal places."),
        ("Find the side if the area is <<2>> to 2 decimal places.", ROOT, "Give your answer to 2 decimal places."),
        ("Find it<% if false %> to 2 decimal places<% endif %>.", ROOT, "Give your answer to 2 decimal places."),
        ("Find it to 1 decimal place.", "answer: 1/3\nas: percent", "Give a percentage to 1 decimal place."),
        ("Find it as a percentage, to 1 decimal place.", "answer: 1/3\nas: percent", ""),
        ("Find it. Give an amount to the nearest cent.", "answer: 1/3\nas: money", ""),
        ("Is it prime, yes or no?", "answer: true", ""),
    ],
)  # fmt: skip
def test_only_what_the_question_has_said_is_left_out(ask, keys, expected):
    assert instruction(ask, keys) == expected


def test_a_question_is_understood_in_its_own_language():
    ask = "Schreiben Sie in Abhängigkeit von $x$ und $y$."
    assert instruction(ask, LOGS, "language: de\n") == "Fassen Sie zu einem Logarithmus zusammen."


def test_what_one_part_asks_does_not_hold_for_another():
    parts = "parts:\n  - {id: a, ask: Say yes or no., answer: true}\n  - {id: b, ask: And so., answer: true}"
    made = variant(f"ask: Think.\n{parts}")
    assert [part.instruction for part in made.parts] == ["", "Answer yes or no."]


def test_impossible_is_offered_whatever_the_question_has_said():
    keys = "let: {n: 'integer(1, 4)'}\nanswer: n if n > 2 else none"
    assert instruction("How many for <<n>>?", keys) == "Give a number, or “impossible”."


def test_letters_are_typeset_unless_they_cannot_be_typed_so():
    head = 'symbols: {g: {latex: "g\'"}}\n'
    shown = variant(f"ask: Find it.\n{SPEED}", head).parts[0].instruction_shown
    assert shown == ("Give your answer in terms of g, ", Math("v_{0}"), ", ", Math(r"\theta"), ".")


@pytest.mark.parametrize(
    ("ask", "keys", "expected"),
    [
        ("How many are there?", "answer: 12", ""),
        ("What is the median?", "answer: 12", "Give a number."),
        ("How many hands are there?", "answer: 2598960", "Give an exact answer."),
        ("How many on average?", "answer: 7/2", "Give an exact answer."),
        ("What is the chance?", "answer: 1\nas: fraction", "Give an exact answer."),
    ],
)
def test_a_small_count_is_not_asked_for_exactly(ask, keys, expected):
    assert instruction(ask, keys) == expected


def test_a_rare_fraction_among_counts_is_asked_for_exactly():
    rare = question("let: {n: 'integer(1, 400)'}\nask: How many for <<n>>?\nanswer: 1/3 if n == 7 else n")
    [part] = [each.parts[0] for each in variants(rare, "1", 400) if each.values["n"] == 7]
    assert part.instruction == "Give an exact answer."


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("as: money\ntolerance: 0.01", "Give an amount to the nearest cent; anything within $0.01 counts."),
        ("as: money\nunit: £\ntolerance: 0.5", "Give an amount to the nearest penny; anything within £0.50 counts."),
        ("as: money\nunit: €\nplaces: 0\ntolerance: 5", "Give an amount to the nearest euro; anything within €5 counts."),
        ("as: money\ntolerance: 1%", "Give an amount to the nearest cent; anything within 1% of the exact value counts."),
        ("unit: minutes\ntolerance: 1", "Give a number; anything within 1 minute counts."),
        ("unit: m\nunits: required\ntolerance: 1", "Give a number, with its unit; anything within 1 counts."),
    ],
)  # fmt: skip
def test_a_tolerance_has_its_currency_or_unit(keys, expected):
    assert instruction("Find it.", f"answer: 100/3\n{keys}") == expected


def test_a_tolerance_is_written_as_the_language_writes_money():
    keys = "answer: 100/3\nas: money\nunit: €\ntolerance: 0.01"
    assert "0,01\xa0€" in instruction("Wie viel?", keys, "language: de\n")

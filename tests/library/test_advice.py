"""Options as bare words, and advice that works when it is followed."""

import errno
import math
import statistics
from pathlib import Path

import pytest

import quizgen
from quizgen.core.files import write_files
from quizgen.language.advice import for_unknown_function
from quizgen.language.scope import Names
from tests.support import faults, question, variant


@pytest.mark.parametrize(
    ("keys", "right"),
    [
        ("options: [up, down]\nanswer: down", "down"),
        ('options: ["up", "down"]\nanswer: "down"', "down"),
        ("options: [up, down]\nanswer: '\"down\"'", "down"),
        ("options:\n  - fold\n  - go all in\nanswer: go all in", "go all in"),
        ("options: [Ann's, Bob's]\nanswer: Bob's", "Bob's"),
        ("options: [yes, no, maybe]\nanswer: no", "no"),
        ("options: [true, false]\nanswer: no", "no"),
        ("options: [All, Some, None]\nanswer: None", "None"),
        ("options: [O(n), O(n log n)]\nanswer: O(n log n)", "O(n log n)"),
        ('options: ["1/2", "one"]\nanswer: 1/2', "1/2"),
        ('options: ["1 + 1", 2]\nanswer: 1 + 1', "2"),
        ("options: [up, down]\nanswer: up if 1 > 2 else down\nverify: answer != up", "down"),
        ('let:\n  xs: shuffle(["up", "down"])\noptions: xs\nanswer: down', "down"),
        ('let:\n  down: \'"up"\'\noptions: ["up", "down"]\nanswer: down', "up"),
    ],
)
def test_an_option_needs_no_quotes_as_the_answer(keys, right):
    [part] = variant(f"ask: x\n{keys}").parts
    assert [choice.text for choice in part.choices if choice.right] == [right]


def test_an_option_needs_no_quotes_in_mistakes_or_balance():
    made = variant("""
        let: {n: "integer(-9, 9)"}
        ask: <<n>>
        options: [up, down, stay put]
        answer: up if n > 0 else down
        balance: {by: answer, over: [up, down]}
        mistakes: [{value: stay put, why: It moves.}]
    """)
    assert [mistake.value for mistake in made.parts[0].key.mistakes] == ["stay put"]


@pytest.mark.parametrize(
    ("keys", "said", "unsaid"),
    [
        ("answer: Down\noptions: [up, down]", "Did you mean `down`?", "let"),
        ("answer: pvariance([1])", "population", "balance"),
        ("answer: sqtr(2)", "Did you mean `sqrt`?", "list"),
        ("answer: fact(2)", "`factorial(n)`", "list"),
        ("answer: arcsin(1)", "Did you mean `asin`?", "list"),
        ("answer: mode([1])", "list --functions", "Did you mean"),
        ("answer: gaussian(0, 1)", "list --functions", "Did you mean"),
        ("answer: e**2", "exp(1)", '"e"'),
        ("answer: e", "exp(1)", '"e"'),
        ("answer: 2*x", "Define it", '"x"'),
        ("answer: 1\nhint: <<total>>", "Define it", '"total"'),
        ("let: {a: 1, b: 2}\nanswer: ab + 1", "`a*b`", '"ab"'),
        ("answer: odd if 1 else 2", '`"odd"`', "'"),
        ("answer: 1\nplaces: [1, 2]", "whole number", ">-"),
        ("answer: 1\nas: [list, set]", "one of", ">-"),
        ("answer: 1\ntolerance: [1, 2]", "such as 0.02", ">-"),
        ("parts: [{id: a, ask: x, answer: 1, weight: [1, 2]}]", "number above 0", ">-"),
        ("answer: 1\nhint: '`(1 << n) >> 1`'", r"`\<<`", "Did you"),
        ("answer: 1\nhint: '`cout << a; cin >> b`'", r"`\<<`", "Did you"),
        ("answer: 1\nhint: '`<%= name %>`'", r"`\<%`", "Did you"),
    ],
)
def test_advice_fits_the_fault(keys, said, unsaid):
    [fault] = faults(question, f"ask: x\n{keys}")
    assert said in fault.mend
    assert unsaid not in fault.mend


def advised(name):
    return for_unknown_function(name, Names(), []).split("`")[1::2]


@pytest.mark.parametrize(
    "name",
    [
        "log10",
        "log2",
        "log1p",
        "expm1",
        "exp2",
        "cbrt",
        "asinh",
        "acosh",
        "atanh",
        "radians",
        "degrees",
        "erfc",
        "trunc",
    ],
)
def test_the_expression_given_for_a_missing_function_computes_it(name):
    x = 1.5 if name == "acosh" else 0.5
    [value] = quizgen.solve(f"[{advised(name)[0]} for x in [{x}]]")
    assert float(value) == pytest.approx(getattr(math, name)(x))


def test_the_expressions_given_for_spread_and_angle_compute_them():
    xs = [2, 3, 9, 4]
    texts = [advised(name)[0] for name in ("pvariance", "var", "pstdev", "sd", "atan2")]
    values = [float(quizgen.solve(f"[{text} for xs, y, x in [[{xs}, -1, -2]]]")[0]) for text in texts]
    spreads = (statistics.pvariance, statistics.variance, statistics.pstdev, statistics.stdev)
    assert values == pytest.approx([*(spread(xs) for spread in spreads), math.atan2(-1, -2)])


@pytest.mark.parametrize(
    ("number", "said"),
    [(errno.ENOSPC, "Free some space"), (errno.EACCES, "Close it"), (errno.EROFS, "Name another place")],
)
def test_a_failed_write_gets_the_mend_for_its_cause(tmp_path, monkeypatch, number, said):
    def fail(path, data):
        raise OSError(number, "It failed")

    monkeypatch.setattr(Path, "write_bytes", fail)
    [fault] = faults(write_files, {tmp_path / "a.pdf": b""})
    assert fault.mend.startswith(said)

"""The example cards and plugin, against answers found another way."""

import json
from fractions import Fraction
from itertools import combinations_with_replacement, count
from pathlib import Path
from statistics import NormalDist

import pytest
from scipy import stats

import quizgen
from tests.support import run

EXAMPLES = Path(__file__).parents[1] / "examples"
PLUGIN = ["--plugin", EXAMPLES / "plugin/change.py"]


def some(only):
    found = list(quizgen.variants(quizgen.load(EXAMPLES / "cards", only=only), seed=1, count=40))
    assert len(found) == 40
    return [(variant.values, variant.parts[0]) for variant in found]


@pytest.mark.sweep
def test_the_examples_pass_check_in_two_processes():
    # The plugin's card comes last, so that a worker process gets it.
    done = run("check", EXAMPLES / "cards", EXAMPLES / "plugin", *PLUGIN, "--strict", "--jobs", 2, "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["findings"]) == (0, [])
    assert [question["verified"] for question in report["questions"]] == [True] * 4


@pytest.mark.sweep
@pytest.mark.parametrize(("lesson", "questions"), [("calculus", 6), ("statistics", 5), ("physics", 4)])
def test_the_example_lessons_pass_check(lesson, questions):
    report = quizgen.check(quizgen.load(EXAMPLES / lesson), sample=10, jobs=1)
    assert report.findings == ()
    assert [question.verified for question in report.questions] == [True] * questions


def first(lesson, only):
    [variant] = quizgen.variants(quizgen.load(EXAMPLES / lesson, only=only), seed=1)
    return variant.values, variant.parts


def test_a_derivative_that_is_not_factorised_earns_half():
    values, (derivative, _) = first("calculus", "turning-points/cubic")
    p, q = values["p"], values["q"]
    assert derivative.mark(f"6(x - ({q}))(x - ({p}))").credit == 1
    assert derivative.mark(f"6x^2 + {-6 * (p + q)}x + {6 * p * q}").credit == Fraction(1, 2)


def test_the_t_test_agrees_with_scipy_and_carries_a_wrong_statistic():
    values, (statistic, p_value, decision) = first("statistics", "t-test/flour")
    found = stats.ttest_1samp([float(bag) for bag in values["bags"]], 500)
    assert statistic.mark(f"{found.statistic:.2f}").verdict == "right"
    assert p_value.mark(f"{found.pvalue:.2g}").verdict == "right"
    follows = f"{2 * stats.t.sf(0.5, values['n'] - 1):.2g}"
    assert p_value.mark(follows).verdict == "wrong"
    assert p_value.mark(follows, {"statistic": "0.5"}).verdict == "right"
    assert decision.mark("no", {"statistic": "0.5", "p-value": follows}).verdict == "right"


def test_a_current_needs_its_unit_and_may_follow_from_a_wrong_resistance():
    values, (_, current) = first("physics", "circuits/current")
    amperes = values["volts"] / values["R_1"] + values["volts"] / values["R_2"]
    assert current.mark(f"{1000 * amperes:.2f} mA").verdict == "right"
    assert current.mark(f"{amperes:.5f}").verdict == "wrong"
    assert current.mark(f"{values['volts']} mA", {"resistance": "1 kΩ"}).verdict == "right"


def test_compound_interest_agrees_with_a_calculator():
    for values, part in some("final-balance"):
        assert float(part.key.value) == pytest.approx(
            values["principal"] * (1 + float(values["rate"])) ** values["years"]
        )
    for values, part in some("pay-in-now"):
        assert float(part.key.value) * (1 + float(values["rate"])) ** values["years"] == pytest.approx(
            values["amount"]
        )


def test_the_interval_takes_a_tables_z_and_no_wider_miss():
    tables = {90: [1.64, 1.645, 1.65], 95: [1.96], 99: [2.576, 2.58]}
    for values, part in some("upper-end"):
        error, level = values["sigma"] / values["n"] ** 0.5, values["level"]
        exact = NormalDist(float(values["average"]), error).inv_cdf(0.5 + level / 200)
        assert float(part.key.value) == pytest.approx(exact, abs=1e-5)
        assert {part.mark(f"{values['average'] + z * error:.2f}").verdict for z in tables[level]} == {"right"}
        assert {part.mark(f"{exact + miss:.2f} g").verdict for miss in (-0.03, 0.03)} == {"wrong"}


def test_the_plugins_card_gives_the_fewest_coins_in_any_number_of_processes():
    command = [
        "generate",
        EXAMPLES / "cards",
        EXAMPLES / "plugin",
        *PLUGIN,
        "--count",
        15,
        "--seed",
        1,
        "--json",
    ]
    alone, shared = (run(*command, "--jobs", jobs).stdout for jobs in (1, 2))
    assert alone == shared
    variants = [
        each for each in json.loads(shared)["variants"] if each["question"].startswith("making-change")
    ]
    assert len(variants) == 15
    for variant in variants:
        values = variant["values"]
        coins = [1, values["middle"], values["large"]]
        fewest = next(
            n for n in count(1) if values["amount"] in map(sum, combinations_with_replacement(coins, n))
        )
        assert Fraction(variant["parts"][0]["answer"]) == fewest


def test_without_its_plugin_the_card_says_what_is_missing():
    done = run("check", EXAMPLES / "plugin")
    assert done.returncode == 1
    assert "There is no function `fewest_coins`" in done.stderr

"""The distributions against SciPy, tails included, and how their values behave as numbers."""

import math
import pickle
from fractions import Fraction

import mpmath
import pytest
from scipy import stats

from quizgen import solve
from quizgen.core.errors import LimitError
from quizgen.core.values import describe, near
from quizgen.exam.record.values import restore_value, store_value
from quizgen.text.writers.plain import MARKDOWN
from tests.fuzz.chance import cases
from tests.support import faults, variant


def df(chance):
    return chance.choice([chance.randint(1, 30), chance.randint(5, 999) / 10, 10 ** chance.randint(2, 4)])


# Each family's distribution in SciPy, and a way to draw its parameters.
FAMILIES = {
    "normal": (stats.norm, lambda chance: [chance.randint(-500, 500) / 10, chance.randint(1, 300) / 10]),
    "t": (stats.t, lambda chance: [df(chance)]),
    "chi2": (stats.chi2, lambda chance: [df(chance)]),
    "f": (stats.f, lambda chance: [df(chance), df(chance)]),
}


def small_chance(chance):
    return chance.choice(
        [chance.randint(1, 499) / 1000, float(f"{chance.randint(1, 9)}e-{chance.randint(3, 40)}")]
    )


def assert_close(text, wanted):
    assert math.isclose(solve(text), wanted, rel_tol=1e-8), (text, wanted)


@pytest.mark.parametrize("name", FAMILIES)
def test_both_tails_and_their_quantiles_agree_with_scipy(name):
    family, parameters = FAMILIES[name]
    for given, p in cases(40, lambda chance: (parameters(chance), small_chance(chance))):
        theirs, rest = family(*given), ", ".join(map(str, given))
        # SciPy's own quantiles lose digits far out, so ours are put back into its tails.
        low, high = (float(solve(f"{name}_quantile({each}, {rest})")) for each in (p, f"1 - {p}"))
        assert math.isclose(theirs.cdf(low), p, rel_tol=1e-8) and math.isclose(
            theirs.sf(high), p, rel_tol=1e-8
        ), (given, p)
        low, high = float(f"{low:.5g}"), float(f"{high:.5g}")
        assert_close(f"{name}_cdf({low}, {rest})", theirs.cdf(low))
        assert_close(f"1 - {name}_cdf({high}, {rest})", theirs.sf(high))


def binomial(chance):
    n, p = chance.choice([chance.randint(1, 60), chance.randint(500, 100_000)]), chance.randint(1, 99) / 100
    return "binomial", stats.binom(n, p), f"{n}, {p}", chance.uniform(-9, 9)


def poisson(chance):
    rate = chance.choice([chance.randint(1, 300) / 10, chance.randint(100, 50_000)])
    return "poisson", stats.poisson(rate), rate, chance.uniform(-9, 9)


@pytest.mark.parametrize("draw", [binomial, poisson])
def test_counts_agree_with_scipy(draw):
    for name, theirs, rest, z in cases(60, draw):
        k = round(theirs.mean() + z * theirs.std())
        assert_close(f"{name}_pmf({k}, {rest})", theirs.pmf(k))
        assert_close(f"{name}_cdf({k}, {rest})", theirs.cdf(k))
        assert_close(f"1 - {name}_cdf({k}, {rest})", theirs.sf(k))


@pytest.mark.parametrize(
    ("text", "reference"),
    [
        ("1 - normal_cdf(40)", lambda: mpmath.ncdf(-40)),
        ("normal_quantile(0.975)", lambda: mpmath.sqrt(2) * mpmath.erfinv(mpmath.mpf(19) / 20)),
        ("normal_quantile(1/2 + 1e-70)", lambda: mpmath.sqrt(2) * mpmath.erfinv(2 * mpmath.mpf(10) ** -70)),
        ("t_quantile(1e-200, 1)", lambda: -mpmath.cot(mpmath.pi * mpmath.mpf(10) ** -200)),
        ("1 - chi2_cdf(3000, 7)", lambda: mpmath.gammainc(3.5, 1500, regularized=True)),
        ("chi2_cdf(pi, 7.5)", lambda: mpmath.gammainc(3.75, 0, mpmath.pi / 2, regularized=True)),
        ("2 * t_cdf(-60, 1200)", lambda: mpmath.betainc(600, 0.5, 0, 0.25, regularized=True)),
        ("2 * t_cdf(-40, 4800)", lambda: mpmath.betainc(2400, 0.5, 0, 0.75, regularized=True)),
    ],
)
def test_fifty_digits_are_right_beyond_the_reach_of_floats(text, reference):
    with mpmath.workdps(80):
        ours = near(solve(text))
        assert abs(mpmath.mpf(ours.numerator) / ours.denominator / reference() - 1) < 1e-50


@pytest.mark.parametrize(
    "identity",
    [
        "t_cdf(t_quantile(0.975, 9), 9) == 0.975",
        "t_cdf(-t_quantile(0.975, 9), 9) == 0.025 != t_cdf(t_quantile(0.025, 9), 8)",
        "normal_cdf(normal_quantile(0.1, 100, 15), 100, 15) == 0.1",
        "normal_cdf(1.3) == (1 + erf(1.3/sqrt(2)))/2",
        "normal_cdf(-2) == 1 - normal_cdf(2) != normal_cdf(-2 + 1e-40)",
        "f_quantile(0.95, 1, 12) == t_quantile(0.975, 12)**2",
        "round(t_cdf(1, 1), 1) == 0.8 and round(f_cdf(1/7, 2, 2), 2) == 0.13",  # 0.75 and 0.125 are ties
        "binomial_pmf(2, 4, 1/3) == 8/27 and binomial_cdf(2.5, 4, 0.5) == 11/16",
        "binomial_cdf(1, 5000, 0.001) == binomial_pmf(0, 5000, 0.001) + binomial_pmf(1, 5000, 0.001)",
        "poisson_cdf(2, 3) == 17*exp(-3)/2",
        "[binomial_pmf(k, 2, p) for p in [0, 1] for k in range(-1, 4)] == [0, 1, 0, 0, 0, 0, 0, 0, 1, 0]",
        "[binomial_cdf(k, 2, p) for p in [0, 1] for k in range(-1, 4)] == [0, 1, 1, 1, 1, 0, 0, 0, 1, 1]",
        "[poisson_pmf(0, 0), poisson_cdf(-1, 2), chi2_cdf(-1, 2), f_quantile(0, 2, 3), t_quantile(0.5, 3)] == [1, 0, 0, 0, 0]",
        "0 < 1 - normal_cdf(100) < 1e-2000",
    ],
)
def test_values_compare_exactly(identity):
    assert solve(identity) is True


@pytest.mark.parametrize(
    "text",
    [
        "2*(1 - t_cdf(sqrt(7)/2, 9.5))",
        "(1 - normal_cdf(15))**2",
        "3 - chi2_quantile(0.9, 4)/7",
        "poisson_cdf(120, 99)",
    ],
)
def test_a_value_is_stored_and_sent_to_another_process_whole(text):
    value = solve(text)
    for again in (
        restore_value(store_value(value)),
        solve(describe(value)),
        pickle.loads(pickle.dumps(value)),
    ):
        assert again == value and not again.has_closed_form


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("normal_cdf(1, sd=0)", "`sd`"), ("normal_quantile(1)", "below 1"), ("t_quantile(9, 0.975)", "`p`"),
        ("chi2_cdf(1, 0)", "`df`"), ("f_cdf(1, 2, [3])", "`df2`"), ("binomial_pmf(2, 0.5, 10)", "`n`"),
        ("poisson_pmf(2.5, 3)", "`k`"), ("poisson_cdf(1, -1)", "`rate`"), ("normal_cdf(1e300)", "tail"),
    ],
)  # fmt: skip
def test_a_bad_argument_is_refused(call, said):
    assert said in str(faults(solve, call)[0])


def test_a_long_series_is_stopped_by_the_budget(monkeypatch):
    monkeypatch.setattr("quizgen.core.limits.STEPS", 100_000)
    with pytest.raises(LimitError, match="steps"):
        solve("f_quantile(0.3, 10**9, 10**9)")


def test_a_key_is_a_decimal_and_claims_no_exact_value():
    made = variant(
        "ask: x\nanswer: t_cdf(2, 5)\nsolution: <<answer>>, $<<1 - answer>> + <<t_cdf(-40, 5)>>$"
    ).parts[0]
    assert (made.key.text, made.aside, made.instruction) == (
        "0.95",
        (),
        "Give your answer to 2 decimal places.",
    )
    assert MARKDOWN.document(made.solution) == r"0.9490, ${0.05097} + {9.206 \times 10^{-8}}$"
    assert [made.mark(text).verdict for text in ("0.949030", "0.949031")] == ["right", "wrong"]
    assert Fraction(variant("ask: x\nanswer: f_cdf(3, 2, 10)").parts[0].key.text) == Fraction("0.9")


@pytest.mark.parametrize("keys", ["normal_cdf(1)\nas: fraction", "[1, t_quantile(0.9, 3)]\nas: list"])
def test_an_exact_answer_cannot_be_asked_for(keys):
    assert "exactly" in str(faults(variant, f"ask: x\nanswer: {keys}")[0])


def test_the_working_ends_on_a_rounded_value():
    made = variant("let: {z: 1.5}\nask: x\nanswer: solve(p)\nplaces: 3", "formula: p = 1 - normal_cdf(z)\n")
    assert MARKDOWN.document(made.parts[0].solution).endswith(r"(1.5) \approx 0.06681\end{aligned}$$")

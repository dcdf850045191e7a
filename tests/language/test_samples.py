"""Statistics of lists against SciPy and Python's own, and the draws that make such lists."""

import math
import statistics
from collections import Counter
from fractions import Fraction

import pytest
from scipy import stats

from quizgen import solve
from quizgen.core.chance import picker, standard_normal
from quizgen.core.values import describe
from quizgen.generate.checking.question import check_question
from quizgen.generate.sequence import variants
from tests.fuzz.chance import cases
from tests.support import faults, question, variant


def paired_lists(chance):
    count = chance.randint(3, 25)
    return [[chance.randint(-999, 999) / chance.choice([1, 10]) for _ in range(count)] for _ in "xy"]


def test_each_statistic_agrees_with_another_library():
    for xs, ys in cases(40, paired_lists):
        line = stats.linregress(xs, ys)
        wanted = {
            "variance(X)": statistics.variance(xs),
            "stdev(X, population=true)": statistics.pstdev(xs),
            "correlation(X, Y)": line.rvalue,
            'regression(X, Y)["slope"]': line.slope,
            'regression(X, Y)["intercept"]': line.intercept,
            "quantile(X, 0.3)": statistics.quantiles(xs, n=10, method="inclusive")[2],
            'quantile(X, 3/4, "exclusive")': statistics.quantiles(xs, method="exclusive")[2],
            'quantile(X, 1/4, "halves")': statistics.median(sorted(xs)[: len(xs) // 2]),
            'quantile(X, 3/4, "halves")': statistics.median(sorted(xs)[-(len(xs) // 2) :]),
        }
        for text, value in wanted.items():
            ours = solve(text.replace("X", str(xs)).replace("Y", str(ys)))
            assert math.isclose(ours, value, rel_tol=1e-9, abs_tol=1e-9), (text, xs, ys)


@pytest.mark.parametrize(
    ("text", "exact"),
    [
        ("variance([1, 2, 4])", "7/3"), ("variance([1.5, 2, 4])", "1.75"), ("stdev([1, 3])", "sqrt(2)"),
        ("variance([sqrt(2), -sqrt(2)])", "4"), ("correlation([1, 2, 3], [6, 4, 2])", "-1"),
        ("regression([0, 2], [1, 2])", '{"slope": 1/2, "intercept": 1}'), ("quantile([4, 1, 2, 3], 1/4)", "1.75"),
        ('[quantile([7], p, "halves") for p in [0, 1/4, 1]]', "[7, 7, 7]"), ('quantile([1, 2], 0.01, "exclusive")', "1"),
    ],
)  # fmt: skip
def test_results_are_exact(text, exact):
    assert describe(solve(text)) == exact


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("variance([1])", "2 to"), ('stdev([1, "a"])', "items[1]"), ("correlation([1, 1], [1, 2])", "all the same"),
        ("regression([1, 2], [1, 2, 3])", "as `xs` is"), ("quantile([1], 25)", "`p`"), ('quantile([1], 0.1, "halves")', "1/4"),
    ],
)  # fmt: skip
def test_a_bad_list_is_refused(call, said):
    assert said in str(faults(solve, call)[0])


def drawn(draw):
    return variant(f"let:\n  x: {draw}\nask: x\nanswer: 1").values["x"]


def test_normal_draws_never_change():
    assert describe(drawn("normal(170, 8.5, 1, count=5)")) == "[170.6, 160.2, 166.6, 165.8, 158]"
    assert drawn("normal(170, 8.5, 1)") == drawn("normal(170, 8.5, 1, count=5)")[0]


def test_normal_draws_are_normal_into_the_tails():
    pick = picker("test")
    zs = [float(Fraction(*standard_normal(pick))) for _ in range(40_000)]
    assert stats.kstest(zs, "norm").pvalue > 0.01
    assert stats.binomtest(sum(abs(z) > 3 for z in zs), len(zs), 2 * stats.norm.sf(3)).pvalue > 0.01
    xs = drawn("normal(-50, sqrt(5), 2, count=2000)")
    assert all((x * 100).denominator == 1 for x in xs)
    assert stats.kstest([float(x) for x in xs], stats.norm(-50, 5**0.5).cdf).pvalue > 0.01


def test_weights_give_each_item_its_share():
    counts = Counter(drawn('list(one_of("abcd", weights=[0, 0.1, 1/3, 2]) for i in range(3000))'))
    shares = [Fraction(each, 73) for each in (3, 10, 60)]
    assert "a" not in counts
    assert (
        stats.chisquare([counts[key] for key in "bcd"], [float(3000 * share) for share in shares]).pvalue
        > 0.01
    )


@pytest.mark.parametrize(
    ("draw", "said"),
    [
        ("normal(0, -1, 1)", "`sd`"), ("normal(0, 1, 1, count=1.5)", "`count`"), ("one_of([1, 2], [1])", "2 items"),
        ("one_of([1, 2], [0, 0])", "above 0"), ("one_of([1, 2], [2, -1])", "weights[1]"),
    ],
)  # fmt: skip
def test_a_bad_draw_is_refused(draw, said):
    assert said in str(faults(drawn, draw)[0])


@pytest.mark.parametrize("draw", ["normal(0, 1, 1, count=9)", "list(normal(0, 1, 1) for i in range(9))"])
def test_check_makes_no_list_of_equal_extremes(draw):
    keys = f"let:\n  ys: {draw}\nask: <<ys>>\nanswer: correlation(range(9), ys)\nverify: max(ys) < 6"
    report = check_question(question(keys), "1", 10)
    assert (report.coverage, report.findings) == ("sample", ())


def test_a_narrow_normal_draw_runs_dry():
    found = variants(question("let: {x: 'normal(5, 0.2, 0)'}\nask: <<x>>\nanswer: x"), "1", 10)
    assert sorted(each.values["x"] for each in found) == [4, 5, 6]


def test_check_sees_a_quantile_that_is_printed_rounded_and_used_whole():
    keys = "let: {n: 'integer(3, 30)', t: 't_quantile(0.9, n)'}\nask: Double <<t>>.\nanswer: 2*t\nplaces: 5"
    assert "rounded-given" in [each.code for each in check_question(question(keys), "1", 10).findings]

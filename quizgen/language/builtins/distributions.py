"""Probability distributions. Arguments are checked here, and the ends of each range are settled exactly."""

import math
from fractions import Fraction

from quizgen.core import arguments
from quizgen.core.arguments import LARGEST
from quizgen.core.limits import spend
from quizgen.core.registry import register
from quizgen.core.values import DecimalFraction, Irrational, Number, Value, is_number, near, simplest
from quizgen.language.arithmetic import add, divide, multiply, negative, subtract
from quizgen.language.builtins.maths import exp, floor, real

statistics = register("statistics")

_FEWEST_DF, _MOST = DecimalFraction("0.1"), 10**9  # the most degrees of freedom, trials or events
_EXACT_BITS = 3_000  # a binomial chance that would be a longer fraction is evaluated as `t_cdf` is
_EXACT_EVENTS = 100  # likewise a Poisson chance of more


def _held(name: str, *given: Number) -> Number:
    from quizgen.language.algebra import distributions

    return distributions.value_of(name, *given)


def _between(name: str, value: Value, low: Number, high: Number, wanted: str) -> Number:
    if not (is_number(value) and low <= value <= high):
        arguments.refuse(name, wanted, value)
    return value


def _df(name: str, value: Value) -> Number:
    return _between(name, value, _FEWEST_DF, _MOST, f"a number from {_FEWEST_DF!r} to {_MOST:,}")


def _rate(value: Value) -> Number:
    return _between("rate", value, 0, _MOST, f"a number from 0 to {_MOST:,}")


def _chance(p: Value) -> Number:
    return _between("p", p, 0, 1, "a chance from 0 to 1")


def _inner_chance(p: Value) -> Number:
    if not (is_number(p) and 0 < p < 1):
        arguments.refuse("p", "a chance above 0 and below 1", p)
    return p


def _sd(sd: Value) -> Number:
    if not (is_number(sd) and sd > 0):
        arguments.refuse("sd", "more than 0", sd)
    return sd


def _symmetric_cdf(name: str, x: Number, *dfs: Number) -> Number:
    return DecimalFraction(1, 2) if x == 0 else _held(name, x, *dfs)


def _symmetric_quantile(name: str, p: Value, *dfs: Number) -> Number:
    return DecimalFraction(0) if p == Fraction(1, 2) else _held(name, _inner_chance(p), *dfs)


def _positive_cdf(name: str, x: Number, *dfs: Number) -> Number:
    return DecimalFraction(0) if x <= 0 else _held(name, x, *dfs)


def _positive_quantile(name: str, p: Value, *dfs: Number) -> Number:
    return DecimalFraction(0) if _chance(p) == 0 else _held(name, _inner_chance(p), *dfs)


@statistics
def normal_cdf(x: Value, mean: Value = 0, sd: Value = 1) -> Value:
    """The chance that a normal variable is at most x."""
    return _symmetric_cdf("normal_cdf", divide(subtract(real("x", x), real("mean", mean)), _sd(sd)))


@statistics
def normal_quantile(p: Value, mean: Value = 0, sd: Value = 1) -> Value:
    """The x at which `normal_cdf` is p: `normal_quantile(0.975)` is about 1.96."""
    return add(real("mean", mean), multiply(_sd(sd), _symmetric_quantile("normal_quantile", p)))


@statistics
def t_cdf(x: Value, df: Value) -> Value:
    """The chance that Student's t is at most x. The degrees of freedom need not be whole."""
    return _symmetric_cdf("t_cdf", real("x", x), _df("df", df))


@statistics
def t_quantile(p: Value, df: Value) -> Value:
    """The x at which `t_cdf` is p."""
    return _symmetric_quantile("t_quantile", p, _df("df", df))


@statistics
def chi2_cdf(x: Value, df: Value) -> Value:
    """The chance that a chi-squared variable is at most x."""
    return _positive_cdf("chi2_cdf", real("x", x), _df("df", df))


@statistics
def chi2_quantile(p: Value, df: Value) -> Value:
    """The x at which `chi2_cdf` is p."""
    return _positive_quantile("chi2_quantile", p, _df("df", df))


@statistics
def f_cdf(x: Value, df1: Value, df2: Value) -> Value:
    """The chance that an F ratio is at most x. `df1` belongs to its numerator."""
    return _positive_cdf("f_cdf", real("x", x), _df("df1", df1), _df("df2", df2))


@statistics
def f_quantile(p: Value, df1: Value, df2: Value) -> Value:
    """The x at which `f_cdf` is p."""
    return _positive_quantile("f_quantile", p, _df("df1", df1), _df("df2", df2))


@statistics
def binomial_pmf(k: Value, n: Value, p: Value) -> Value:
    """The chance of exactly k successes in n trials, each with chance p."""
    k, n, p = arguments.whole("k", k, -LARGEST), arguments.whole("n", n, 0, _MOST), _chance(p)
    if p in (0, 1) or not 0 <= k <= n:
        return int(p in (0, 1) and k == n * near(p))
    return _binomial_sum(k, k, n, p) if _is_short(n, p) else _held("binomial_pmf", k, n, p)


@statistics
def binomial_cdf(k: Value, n: Value, p: Value) -> Value:
    """The chance of at most k successes in n trials, each with chance p."""
    k, n, p = floor(real("k", k)), arguments.whole("n", n, 0, _MOST), _chance(p)
    if p in (0, 1) or not 0 <= k < n:
        return int(k >= n * near(p))
    return _binomial_sum(0, k, n, p) if _is_short(n, p) else _held("binomial_cdf", k, n, p)


def _is_short(n: int, p: Number) -> bool:
    return not isinstance(p, Irrational) and n * p.denominator.bit_length() <= _EXACT_BITS


def _binomial_sum(first: int, last: int, n: int, p: Number) -> Number:
    """The chance of `first` to `last` successes, as a decimal if p is one."""
    hits, ways = near(p).as_integer_ratio()
    spend((last - first + 10) * (10 + n * ways.bit_length() // 100))
    total, term = 0, math.comb(n, first) * hits**first * (ways - hits) ** (n - first)
    for k in range(first, last + 1):
        total += term
        term = term * (n - k) * hits // ((k + 1) * (ways - hits))
    return (
        DecimalFraction(total, ways**n) if type(p) is DecimalFraction else simplest(Fraction(total, ways**n))
    )


@statistics
def poisson_pmf(k: Value, rate: Value) -> Value:
    """The chance of exactly k events, where `rate` are expected."""
    k, rate = arguments.whole("k", k, -_MOST, _MOST), _rate(rate)
    if k < 0 or rate == 0:
        return int(k == 0)
    return _poisson_sum(k, k, rate) if _is_few(k, rate) else _held("poisson_pmf", k, rate)


@statistics
def poisson_cdf(k: Value, rate: Value) -> Value:
    """The chance of at most k events, where `rate` are expected."""
    k, rate = arguments.whole("k", floor(real("k", k)), -_MOST, _MOST), _rate(rate)
    if k < 0 or rate == 0:
        return int(k >= 0)
    return _poisson_sum(0, k, rate) if _is_few(k, rate) else _held("poisson_cdf", k, rate)


def _is_few(k: int, rate: Number) -> bool:
    return max(k, rate) <= _EXACT_EVENTS and _is_short(k, rate)


def _poisson_sum(first: int, last: int, rate: Number) -> Value:
    """The chance of `first` to `last` events, as a multiple of a power of e."""
    spend(100 * (last - first + 1))
    terms = (near(rate) ** k / math.factorial(k) for k in range(first, last + 1))
    return multiply(sum(terms, Fraction(0)), exp(negative(rate)))

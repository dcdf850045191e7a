"""Chances and quantiles as irrational numbers. Importing this module imports sympy, so do it late.

Each is kept as its call, such as `t_cdf(2, 9)`, and is evaluated to as many digits as a comparison needs.
The classes have the names of the card's functions, since an exam's record holds them as they print.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import sympy
from mpmath import mp

from quizgen.core.errors import RULE_OUT, LimitError
from quizgen.core.limits import NUMBER_DIGITS, spend
from quizgen.core.values import DecimalFraction, Irrational, Number
from quizgen.language.algebra.irrational import Numerical, exact, symbolic
from quizgen.language.algebra.tails import Real, Tails, chi_squared, f_ratio, point_with

_STEPS = 3_000
_LEAST_BITS = 320  # more than sympy asks for, unless it meets cancellation
_MORE_BITS = 160
_SPARE_BITS = 60  # an error in an argument grows in the result
_FAR_TAIL = 10**-30


class HeldCall(Numerical):
    compute: Callable[..., tuple[Real, ...]]  # the value; after a cumulative chance, also what is left of 1

    def computed(self, bits: int = 0) -> tuple[Real, ...]:
        # Few precisions are used, so that most requests are answered from the cache.
        return _computed(self, max(_LEAST_BITS, bits - bits % -_MORE_BITS))

    def inputs(self) -> tuple[Any, ...]:
        return tuple(self.args)

    def _eval_evalf(self, bits: int) -> Any:
        return sympy.Float(self.computed(bits)[0], precision=bits)


@lru_cache(maxsize=4096)
def _computed(call: HeldCall, bits: int) -> tuple[Real, ...]:
    with mp.workprec(bits + _SPARE_BITS):
        return type(call).compute(*(mp.mpf(each.evalf(mp.dps)) for each in call.inputs()))


class Complement(Numerical):
    """1 less a cumulative chance, where that is too near 1 for a subtraction to find it."""

    def _eval_evalf(self, bits: int) -> Any:
        return sympy.Float(self.args[0].computed(bits)[1], precision=bits)

    def _sympystr(self, printer: Any) -> str:
        return f"(1 - {printer.doprint(self.args[0])})"


def _either_side(x: Real, of_square: Tails) -> tuple[Real, Real]:
    beyond = of_square.upper / 2
    return (beyond, 1 - beyond) if x < 0 else (1 - beyond, beyond)


class normal_cdf(HeldCall):
    compute = staticmethod(lambda x: _either_side(x, chi_squared(x * x, mp.one)))


class t_cdf(HeldCall):
    compute = staticmethod(lambda x, df: _either_side(x, f_ratio(x * x, mp.one, df)))


class chi2_cdf(HeldCall):
    compute = staticmethod(chi_squared)


class f_cdf(HeldCall):
    compute = staticmethod(f_ratio)


class poisson_cdf(HeldCall):
    compute = staticmethod(lambda k, rate: chi_squared(2 * rate, 2 * k + 2).swapped())


class binomial_cdf(HeldCall):
    compute = staticmethod(lambda k, n, p: f_ratio((1 - p) * (k + 1) / (p * (n - k)), 2 * (n - k), 2 * k + 2))


class poisson_pmf(HeldCall):
    compute = staticmethod(lambda k, rate: (mp.exp(k * mp.log(rate) - rate - mp.loggamma(k + 1)),))


class binomial_pmf(HeldCall):
    compute = staticmethod(lambda k, n, p: (mp.binomial(n, k) * p**k * (1 - p) ** (n - k),))


class Quantile(HeldCall):
    def inputs(self) -> tuple[Any, ...]:
        """The chances below and above the point, then the degrees of freedom."""
        p, *dfs = self.args
        return p, 1 - p, *dfs


class SymmetricQuantile(HeldCall):
    def inputs(self) -> tuple[Any, ...]:
        """The point's sign, then as a `Quantile` of its square."""
        p, *dfs = self.args
        sign = 1 if (2 * p - 1).evalf(5) > 0 else -1
        within = sign * (2 * p - 1)
        return sympy.Integer(sign), within, 1 - within, *dfs


def _chi_squared_point(lower: Real, upper: Real, df: Real) -> Real:
    return point_with(lambda x: chi_squared(x, df), lower, upper, df)


def _f_point(lower: Real, upper: Real, df1: Real, df2: Real) -> Real:
    return point_with(lambda x: f_ratio(x, df1, df2), lower, upper, mp.one)


class normal_quantile(SymmetricQuantile):
    compute = staticmethod(
        lambda sign, lower, upper: (sign * mp.sqrt(_chi_squared_point(lower, upper, mp.one)),)
    )


class t_quantile(SymmetricQuantile):
    compute = staticmethod(
        lambda sign, lower, upper, df: (sign * mp.sqrt(_f_point(lower, upper, mp.one, df)),)
    )


class chi2_quantile(Quantile):
    compute = staticmethod(lambda *given: (_chi_squared_point(*given),))


class f_quantile(Quantile):
    compute = staticmethod(lambda *given: (_f_point(*given),))


_CALLS = {
    call.__name__: call
    for family in (HeldCall, Quantile, SymmetricQuantile)
    for call in family.__subclasses__()
}


def value_of(name: str, *given: Number) -> Number:
    """The named function's value, for arguments inside its range. One that is rational is a decimal."""
    spend(_STEPS)
    call = _CALLS[name](*map(symbolic, given))
    point = call.args[0]
    if type(point).__name__ == name.replace("_cdf", "_quantile") != name and point.args[1:] == call.args[1:]:
        return _as_decimal(exact(point.args[0]))  # a common `verify`, which is slow to settle by its digits
    chances = call.computed()[:2]
    if any(abs(mp.log10(abs(each))) > NUMBER_DIGITS for each in chances):
        cause = f"`{name}` is so far into a tail here that it passes the limit of {NUMBER_DIGITS:,} digits."
        raise LimitError(cause, RULE_OUT)
    is_nearly_certain = len(chances) == 2 and chances[1] < _FAR_TAIL
    return _as_decimal(exact(1 - Complement(call) if is_nearly_certain else call))


def _as_decimal(value: Number) -> Number:
    return value if isinstance(value, Irrational) else DecimalFraction(value)

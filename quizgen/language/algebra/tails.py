"""The tails of the chi-squared and F distributions, and their inverses, at mpmath's working precision.

These two give all the others: z² is chi-squared, t² is F, and Poisson and binomial sums are their tails.
mpmath's own incomplete gamma and beta functions count no steps, and fail for many degrees of freedom, so the
series (DLMF 8.7.1, 8.11.2 and 8.17.8) are summed here.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from mpmath import mp

from quizgen.core.limits import spend

Real: TypeAlias = Any  # mpmath's `mpf`

_SPARE_BITS = 60
_ROUGH_BITS = 100
_SET_UP_STEPS = 500


class Tails(NamedTuple):
    """The chances below and above a point, each to full precision however small it is."""

    lower: Real
    upper: Real
    slope: Real  # of `lower`, against the logarithm of the point

    def swapped(self) -> "Tails":
        return Tails(self.upper, self.lower, self.slope)


def chi_squared(x: Real, df: Real) -> Tails:
    """The tails at x, which is positive."""
    asked, a, y = mp.prec, df / 2, x / 2
    with mp.workprec(2 * (asked + _SPARE_BITS)):  # one tail is the other taken from 1
        slope = mp.exp(a * mp.log(y) - y - mp.loggamma(a))
        if y > a + 1 and _is_far(slope, asked):
            upper = slope / y * _series(top=a - 1, top_step=-1, bottom=y, bottom_step=0)
            return Tails(1 - upper, upper, slope)
        lower = slope / a * _series(top=y, top_step=0, bottom=a + 1, bottom_step=1)
        return Tails(lower, 1 - lower, slope)


def f_ratio(x: Real, df1: Real, df2: Real) -> Tails:
    """The tails at x, which is positive."""
    asked = mp.prec
    if x > 1:
        return f_ratio(1 / x, df2, df1).swapped()
    with mp.workprec(2 * (asked + _SPARE_BITS)):
        a, b, whole = df1 / 2, df2 / 2, df1 * x + df2
        share, rest = df1 * x / whole, df2 / whole
        log_beta = mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(a + b)
        slope = mp.exp(a * mp.log(share) + b * mp.log(rest) - log_beta)
        if share <= rest or _is_far(slope, asked):
            return _beta(a, b, share, slope)
        return _beta(b, a, rest, slope).swapped()  # its series is the shorter


def _beta(a: Real, b: Real, share: Real, slope: Real) -> Tails:
    lower = slope / a * _series(top=(a + b) * share, top_step=share, bottom=a + 1, bottom_step=1)
    return Tails(lower, 1 - lower, slope)


def _is_far(slope: Real, bits: int) -> bool:
    """Whether the nearer tail is too small to be found by taking the other from 1."""
    return bool(mp.mag(slope) < -bits - _SPARE_BITS)


def _series(top: Real, top_step: Real, bottom: Real, bottom_step: Real) -> Real:
    """1 + r0 + r0·r1 + …, where r = top/bottom, and both move by their steps from one term to the next.

    A series whose `top` falls is asymptotic, and is summed only as far as its terms shrink.
    """
    bits = mp.prec
    above, rise, below, fall = (int(mp.ldexp(each, bits)) for each in (top, top_step, bottom, bottom_step))
    total = term = 1 << bits
    spend(_SET_UP_STEPS)
    while abs(term) > 1 and above > -below:
        spend(1 + bits * term.bit_length() // 50_000)
        term = term * above // below
        total += term
        above, below = above + rise, below + fall
    return mp.ldexp(total, -bits)


def point_with(tails: Callable[[Real], Tails], lower: Real, upper: Real, centre: Real) -> Real:
    """The point that has these tails, which add up to 1. The search starts from `centre`."""
    asked = mp.prec
    with mp.workprec(_ROUGH_BITS):
        point = _newton(tails, lower, upper, centre, _ROUGH_BITS // 2)
    with mp.workprec(asked + _SPARE_BITS):
        return _newton(tails, lower, upper, point, asked // 2 + 10)  # the last step doubles the good bits


def _newton(tails: Callable[[Real], Tails], lower: Real, upper: Real, point: Real, bits: int) -> Real:
    """Newton's method on log tail against log point. That curve is concave, so the method converges."""
    longest = None
    while True:
        found = tails(point)
        tail, wanted, sign = (found.lower, lower, 1) if lower < upper else (found.upper, upper, -1)
        scale = tail / found.slope
        step = sign * mp.log(wanted / tail) * scale
        longest = min(scale, 1) if longest is None else longest * 1.5  # it must not leap far into a tail
        point *= mp.exp(max(-longest, min(step, longest)))
        if not step or mp.mag(step) < -bits:
            return point

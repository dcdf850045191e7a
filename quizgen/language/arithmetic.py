"""The operators, exact and within the limits."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from quizgen.core.errors import QuizgenError, UndefinedError, excerpt
from quizgen.core.limits import spend
from quizgen.core.values import DecimalFraction, Irrational, Value, describe, near, simplest, too_large
from quizgen.language.sizes import NUMBER_BITS, RATIONAL, SMALL, room_for, sized, weighed

_NUMBER = RATIONAL | {Irrational}
_FRACTION_STEPS = 8


def add(left: Value, right: Value) -> Value:
    kind = type(left)
    if kind is type(right):
        if kind is int:
            total = left + right
            return total if -SMALL < total < SMALL else sized(total)
        if kind is list or kind is str:
            return weighed(left + right)
    return _combine(operator.add, "+", left, right)


def subtract(left: Value, right: Value) -> Value:
    if type(left) is int and type(right) is int:
        difference = left - right
        return difference if -SMALL < difference < SMALL else sized(difference)
    return _combine(operator.sub, "-", left, right)


def multiply(left: Value, right: Value) -> Value:
    if type(left) is int and type(right) is int:
        product = left * right
        return product if -SMALL < product < SMALL else sized(product)
    for sequence, times in ((left, right), (right, left)):
        if type(sequence) in (list, str) and type(times) in (int, bool):
            room_for(max(len(sequence), 1) * times)
            return weighed(sequence * max(times, 0))
    return _combine(operator.mul, "*", left, right)


def divide(left: Value, right: Value) -> Value:
    _check_divisor(right)
    if type(left) is int and type(right) is int:
        spend(_FRACTION_STEPS)
        return simplest(Fraction(sized(left), right))
    return _combine(operator.truediv, "/", left, right)


def floor_divide(left: Value, right: Value) -> Value:
    if type(left) is int and type(right) is int and right and -SMALL < left < SMALL:
        return left // right
    _check_numbers("//", left, right)
    return math.floor(near(divide(left, right)))


def remainder(left: Value, right: Value) -> Value:
    if type(left) is int and type(right) is int and right and -SMALL < left < SMALL:
        return left % right
    _check_numbers("%", left, right)
    return subtract(left, multiply(right, floor_divide(left, right)))


def power(base: Value, exponent: Value) -> Value:
    _check_numbers("**", base, exponent)
    if exponent < 0:
        _check_divisor(base)
    if type(base) in RATIONAL and type(exponent) in RATIONAL:
        root = base if exponent.denominator == 1 else _square_root(base, exponent)
        if root is not None and not _is_long_growth(root, exponent.numerator):
            return _written_like(_whole_power(root, exponent.numerator), base, exponent)
    from quizgen.language.algebra import irrational

    return _written_like(irrational.combine(operator.pow, base, exponent), base, exponent)


def negative(value: Value) -> Value:
    return -value if type(value) is int else subtract(0, value)


def _is_long_growth(base: int | Fraction, exponent: int) -> bool:
    """Interest compounded daily for years has too many digits for a fraction, but a value of modest size."""
    if base.denominator == 1 or not 1 / 2 < base < 2:
        return False
    return abs(exponent) > NUMBER_BITS / math.log2(max(base.numerator, base.denominator))


def _whole_power(base: int | Fraction, exponent: int) -> int | Fraction:
    bits = max(abs(base.numerator), base.denominator).bit_length() - 1
    if bits * abs(exponent) > NUMBER_BITS:
        raise too_large()
    spend(_FRACTION_STEPS + exponent.bit_length())
    return sized(base**exponent if exponent >= 0 else Fraction(base) ** exponent)


def _square_root(base: int | Fraction, exponent: Fraction) -> Fraction | None:
    """The root of a perfect square, found without loading sympy."""
    if exponent.denominator != 2 or sized(base) < 0:
        return None
    root = Fraction(math.isqrt(base.numerator), math.isqrt(base.denominator))
    return root if root * root == base else None


def _combine(operation: Callable[[Any, Any], Any], sign: str, left: Value, right: Value) -> Value:
    if type(left) in RATIONAL and type(right) in RATIONAL:
        spend(_FRACTION_STEPS)
        if type(left) is bool or type(right) is bool:
            return _written_like(operation(Fraction(left), right), left, right)
        return _written_like(sized(operation(left, right)), left, right)
    _check_numbers(sign, left, right)
    from quizgen.language.algebra import irrational

    return _written_like(irrational.combine(operation, left, right), left, right)


def _written_like(result: Value, left: Value, right: Value) -> Value:
    """Arithmetic on a number written with a point gives another such number."""
    if type(result) is Irrational:
        return result
    if type(left) is DecimalFraction or type(right) is DecimalFraction:
        return DecimalFraction(result)
    return simplest(result)


def _check_numbers(sign: str, left: Value, right: Value) -> None:
    if type(left) not in _NUMBER or type(right) not in _NUMBER:
        sides = f"{excerpt(describe(left), 40)} and {excerpt(describe(right), 40)}"
        mend = "Use numbers on both sides. To join words and numbers, use `text(…)` or `join(…)`."
        raise QuizgenError(f"`{sign}` cannot combine {sides}.", mend)


def _check_divisor(value: Value) -> None:
    if value == 0:
        raise UndefinedError("Division by zero.", "Rule such values out with `require`.")


def ordering(operation: Callable[[Any, Any], Any], sign: str) -> Callable[[Value, Value], bool]:
    """A comparison that charges for the lists it looks through, and refuses what has no order."""

    def compare(left: Value, right: Value) -> bool:
        if type(right) is not int:
            weighed(right)
        try:
            return bool(operation(left, right))
        except TypeError:
            sides = f"{excerpt(describe(left), 40)} and {excerpt(describe(right), 40)}"
            raise QuizgenError(f"`{sign}` cannot compare {sides}.", "Compare like with like.") from None

    return compare

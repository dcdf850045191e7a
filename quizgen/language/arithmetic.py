"""The operators, exact and within the limits."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any, overload

from quizgen.core.errors import RULE_OUT, QuizgenError, UndefinedError
from quizgen.core.limits import spend
from quizgen.core.values import (
    DecimalFraction,
    Irrational,
    Number,
    Symbolic,
    Value,
    is_rational,
    near,
    quote,
    simplest,
)
from quizgen.language.sizes import NUMBER_BITS, SMALL, room_for, sized, too_large, weighed

_FRACTION_STEPS = 8


@overload
def add(left: Number, right: Number) -> Number: ...
@overload
def add(left: Value, right: Value) -> Value: ...
def add(left: Value, right: Value) -> Value:
    if type(left) is int and type(right) is int:
        total = left + right
        return total if -SMALL < total < SMALL else sized(total)
    if type(left) is list and type(right) is list:
        return weighed(left + right)
    if type(left) is str and type(right) is str:
        return weighed(left + right)
    return _combine(operator.add, "+", left, right)


@overload
def subtract(left: Number, right: Number) -> Number: ...
@overload
def subtract(left: Value, right: Value) -> Number | Symbolic: ...
def subtract(left: Value, right: Value) -> Number | Symbolic:
    if type(left) is int and type(right) is int:
        difference = left - right
        return difference if -SMALL < difference < SMALL else sized(difference)
    return _combine(operator.sub, "-", left, right)


@overload
def multiply(left: Number, right: Number) -> Number: ...
@overload
def multiply(left: Value, right: Value) -> Value: ...
def multiply(left: Value, right: Value) -> Value:
    if type(left) is int and type(right) is int:
        product = left * right
        return product if -SMALL < product < SMALL else sized(product)
    for sequence, times in ((left, right), (right, left)):
        if isinstance(sequence, (list, str)) and isinstance(times, int):
            room_for(max(len(sequence), 1) * times)
            return weighed(sequence * max(times, 0))
    return _combine(operator.mul, "*", left, right)


@overload
def divide(left: Number, right: Number) -> Number: ...
@overload
def divide(left: Value, right: Value) -> Number | Symbolic: ...
def divide(left: Value, right: Value) -> Number | Symbolic:
    _check_divisor(right)
    if type(left) is int and type(right) is int:
        spend(_FRACTION_STEPS)
        return simplest(Fraction(sized(left), right))
    return _combine(operator.truediv, "/", left, right)


def floor_divide(left: Value, right: Value) -> int:
    if type(left) is int and type(right) is int and right and -SMALL < left < SMALL:
        return left // right
    return math.floor(near(divide(*_numbers("//", left, right))))


def remainder(left: Value, right: Value) -> Number:
    if type(left) is int and type(right) is int and right and -SMALL < left < SMALL:
        return left % right
    left, right = _numbers("%", left, right)
    return subtract(left, multiply(right, floor_divide(left, right)))


@overload
def power(base: Number, exponent: Number) -> Number: ...
@overload
def power(base: Value, exponent: Value) -> Number | Symbolic: ...
def power(base: Value, exponent: Value) -> Number | Symbolic:
    if formula := _formula_among(base, exponent):
        return formula.algebra.combine("**", base, exponent)
    base, exponent = _numbers("**", base, exponent)
    if exponent < 0:
        _check_divisor(base)
    if is_rational(base) and is_rational(exponent):
        root = base if exponent.denominator == 1 else _square_root(base, exponent)
        if root is not None and not _is_long_growth(root, exponent.numerator):
            return _written_like(_whole_power(root, exponent.numerator), base, exponent)
    from quizgen.language.algebra import irrational

    return _written_like(irrational.combine(operator.pow, base, exponent), base, exponent)


@overload
def negative(value: Number) -> Number: ...
@overload
def negative(value: Value) -> Number | Symbolic: ...
def negative(value: Value) -> Number | Symbolic:
    return -value if type(value) is int else subtract(0, value)


def _is_long_growth(base: int | Fraction, exponent: int) -> bool:
    """Whether the power is modest in size but too long for a fraction, as with daily interest for years."""
    if base.denominator == 1 or not 1 / 2 < base < 2:
        return False
    return abs(exponent) > NUMBER_BITS / math.log2(max(base.numerator, base.denominator))


def _whole_power(base: int | Fraction, exponent: int) -> int | Fraction:
    bits = max(abs(base.numerator), base.denominator).bit_length() - 1
    if bits * abs(exponent) > NUMBER_BITS:
        raise too_large()
    spend(_FRACTION_STEPS + exponent.bit_length())
    return sized(base**exponent if exponent >= 0 else Fraction(base) ** exponent)


def _square_root(base: int | Fraction, exponent: int | Fraction) -> Fraction | None:
    """The root of a perfect square, found without loading sympy."""
    if exponent.denominator != 2 or sized(base) < 0:
        return None
    root = Fraction(math.isqrt(base.numerator), math.isqrt(base.denominator))
    return root if root * root == base else None


def _combine(operation: Callable[[Any, Any], Any], sign: str, left: Value, right: Value) -> Number | Symbolic:
    if is_rational(left) and is_rational(right):
        spend(_FRACTION_STEPS)
        if type(left) is bool or type(right) is bool:
            return _written_like(operation(Fraction(left), right), left, right)
        return _written_like(sized(operation(left, right)), left, right)
    if formula := _formula_among(left, right):
        return formula.algebra.combine(sign, left, right)
    left, right = _numbers(sign, left, right)
    from quizgen.language.algebra import irrational

    return _written_like(irrational.combine(operation, left, right), left, right)


def _formula_among(left: Value, right: Value) -> Symbolic | None:
    return next((side for side in (left, right) if type(side) is Symbolic), None)


def _written_like(result: Number, left: Number, right: Number) -> Number:
    """The result, as a decimal if either operand was written with a point."""
    if isinstance(result, Irrational):
        return result
    if type(left) is DecimalFraction or type(right) is DecimalFraction:
        return DecimalFraction(result)
    return simplest(result)


def _numbers(sign: str, left: Value, right: Value) -> tuple[Number, Number]:
    """The two sides of an operator, if both are numbers. True and false count."""
    if isinstance(left, Number) and isinstance(right, Number):
        return left, right
    mend = "Use numbers on both sides. To join words and numbers, use `text(…)` or `join(…)`."
    raise QuizgenError(f"`{sign}` cannot combine {quote(left, 40)} and {quote(right, 40)}.", mend)


def _check_divisor(value: Value) -> None:
    if value == 0:
        raise UndefinedError("Division by zero.", RULE_OUT)


def ordering(operation: Callable[[Any, Any], Any], sign: str) -> Callable[[Value, Value], bool]:
    """A comparison that charges for the lists it looks through, and refuses what has no order."""

    def compare(left: Value, right: Value) -> bool:
        if type(right) is not int:
            weighed(right)
        try:
            return bool(operation(left, right))
        except TypeError:
            cause = f"`{sign}` cannot compare {quote(left, 40)} and {quote(right, 40)}."
            raise QuizgenError(cause, "Compare like with like.") from None

    return compare

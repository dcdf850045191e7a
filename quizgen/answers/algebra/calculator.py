"""The value of a formula at a point: an exact fraction where it can be, or else an interval around it.

The intervals are mpmath's, which is loaded when the first one is needed.
"""

import math
import operator
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, TypeAlias

from quizgen.answers.algebra.points import Point
from quizgen.answers.algebra.trees import IMAGINARY, PI, E, unknowns_in
from quizgen.answers.grammar.formulas import Name, Numeral, Operation, Tree, parse
from quizgen.answers.grammar.tokens import tokens_of
from quizgen.core.limits import spend

Amount: TypeAlias = Any  # a Fraction, or one of mpmath's real or complex intervals

_LONGEST_FRACTION = 3_000  # bits
_LARGEST_ARGUMENT = 40  # bits of an exponent or an angle
_LARGEST_FACTORIAL = 1_000
_SLACK = 8  # bits, since mpmath does not promise the last bit of a function's bounds
_EXACT_STEPS, _INTERVAL_STEPS, _FUNCTION_STEPS = 10, 40, 250

_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_DEFINED = {
    "tan": "sin(u)/cos(u)",
    "sec": "1/cos(u)",
    "csc": "1/sin(u)",
    "cot": "cos(u)/sin(u)",
    "sinh": "(exp(u) - exp(-u))/2",
    "cosh": "(exp(u) + exp(-u))/2",
    "tanh": "1 - 2/(exp(2u) + 1)",
    "sech": "1/cosh(u)",
    "csch": "1/sinh(u)",
    "coth": "1/tanh(u)",
    "acos": "asin(1) - asin(u)",
    "asinh": "ln(u + sqrt(u^2 + 1))",
    "acosh": "ln(u + sqrt(u + 1)*sqrt(u - 1))",
    "atanh": "(ln(1 + u) - ln(1 - u))/2",
    "cbrt": "u^(1/3)",
    "sign": "u/abs(u)",
}


class Undefined(Exception):
    """The formula has no value at this point."""


class Unsure(Exception):
    """At this precision, the point cannot be told from a pole or from the edge of the domain."""


class TooLarge(Unsure):
    """The value cannot be worked out at any precision."""


@cache
def _intervals(bits: int) -> Any:
    """A context of our own, so that no other user of mpmath sees its precision change."""
    from mpmath import iv

    context = type(iv)()
    context.prec = bits
    return context


@lru_cache(maxsize=1024)
def _around(numerator: int, denominator: int, bits: int) -> Amount:
    """The interval around a fraction. The same coefficients and coordinates come up again and again."""
    from mpmath.libmp import from_rational

    ends = (from_rational(numerator, denominator, bits, rounding) for rounding in "fc")  # floor and ceiling
    return _intervals(bits).make_mpf(tuple(ends))


@cache
def _definition(function: str) -> Tree:
    return parse(tokens_of(_DEFINED[function]), "", ["u"])


class Calculator:
    """Works to so many bits. Without `is_complex`, what would not be real is undefined.

    `finest` is the power of two of the smallest detail met since it was last reset. An interval that is
    wider than that may hide a term, as the one for sin x + 10^-99 does.
    """

    def __init__(self, bits: int, is_complex: bool) -> None:
        self.bits, self.is_complex = bits, is_complex
        self.finest = 0

    @property
    def _iv(self) -> Any:
        return _intervals(self.bits)

    def value(self, tree: Tree, point: Point) -> Amount:
        """Raises Undefined or Unsure."""
        if isinstance(tree, Numeral):
            self.finest = min(self.finest, -tree.value.denominator.bit_length())
            return tree.value
        if isinstance(tree, Name):
            return point[tree.name] if tree.name in point else self._constant(tree)
        if tree.operator == "^":
            return self._noted(self._power(tree, point))
        operands = [self.value(operand, point) for operand in tree.operands]
        if tree.operator in _ARITHMETIC:
            return self.combined(tree.operator, *operands)
        return -operands[0] if tree.operator == "neg" else self._call(tree.operator, operands[0])

    def combined(self, sign: str, left: Amount, right: Amount) -> Amount:
        """The sum, difference, product or quotient."""
        if sign == "/":
            self._check_not_zero(right)
        if _is_exact(left) and _is_exact(right) and (bits := _bits(left) + _bits(right)) < _LONGEST_FRACTION:
            spend(_EXACT_STEPS + bits // 20)
            return _ARITHMETIC[sign](left, right)
        return self._noted(_ARITHMETIC[sign](self._interval(left), self._interval(right)))

    def is_surely_not_zero(self, amount: Amount) -> bool:
        if _is_exact(amount):
            return bool(amount)
        return any(self._iv.mag(part) > self._iv.mag(part.delta) + _SLACK for part in self._parts(amount))

    def is_surely_zero(self, amount: Amount) -> bool:
        """Whether it is zero, or so close that the smallest detail met would show many times over."""
        return not amount if _is_exact(amount) else self._iv.mag(amount) < self.finest - self.bits * 5 // 8

    def size(self, amount: Amount) -> float:
        """The power of two just above its size; minus infinity for zero."""
        if _is_exact(amount):
            return (
                amount.numerator.bit_length() - amount.denominator.bit_length() + 1 if amount else -math.inf
            )
        return float(self._iv.mag(amount))

    def is_negative(self, amount: Amount) -> bool:
        """Of a real amount. Raises Unsure if it may lie on either side of zero."""
        if not _is_exact(amount):
            self._check_not_zero(amount)
        return bool(amount.real < 0)

    def _parts(self, interval: Amount) -> list[Amount]:
        return [interval.real, interval.imag] if isinstance(interval, self._iv.mpc) else [interval]

    def _is_real(self, amount: Amount) -> bool:
        return _is_exact(amount) or not isinstance(amount, self._iv.mpc) or amount.imag == 0

    def _constant(self, name: Name) -> Amount:
        return +{E: self._iv.e, PI: self._iv.pi, IMAGINARY: self._iv.j}[name]

    def _interval(self, amount: Amount) -> Amount:
        if not _is_exact(amount):
            return amount
        if amount:
            self.finest = min(self.finest, int(self.size(amount)))
        return _around(amount.numerator, amount.denominator, self.bits)

    def _noted(self, amount: Amount) -> Amount:
        """The amount, once it is paid for and counted among the details met."""
        if not _is_exact(amount):
            spend(_INTERVAL_STEPS * self.bits // 256)
            size = self._iv.mag(amount)
            if isinstance(size, int) and size < self.finest and self.is_surely_not_zero(amount):
                self.finest = size
        return amount

    def _check_not_zero(self, amount: Amount) -> None:
        if not self.is_surely_not_zero(amount):
            raise Undefined if _is_exact(amount) else Unsure

    def _power(self, tree: Operation, point: Point) -> Amount:
        exponent = self.value(tree.operands[1], point)
        if tree.operands[0] == E:
            return self._call("exp", exponent)
        base = self.value(tree.operands[0], point)
        if _is_exact(exponent) and exponent.denominator == 1:
            return self._whole_power(base, exponent.numerator)
        # As at school, the cube root of -8 is -2. But (-8)^x has no value just because x is a third.
        is_odd_root = _is_exact(exponent) and exponent.denominator % 2 and not unknowns_in(tree.operands[1])
        if is_odd_root and not self.is_complex and self.is_negative(base):
            return self._whole_power(
                -self._any_power(-base, Fraction(1, exponent.denominator)), exponent.numerator
            )
        return self._any_power(base, exponent)

    def _whole_power(self, base: Amount, exponent: int) -> Amount:
        if exponent <= 0:
            self._check_not_zero(base)
        if _is_exact(base) and (bits := _bits(base) * abs(exponent)) < _LONGEST_FRACTION:
            spend(_EXACT_STEPS + bits // 20)
            return base**exponent
        if (
            exponent.bit_length() > _LARGEST_ARGUMENT
            or abs(self.size(base) if base != 0 else 0) > 2**_LARGEST_ARGUMENT
        ):
            raise TooLarge
        spend(exponent.bit_length() * _INTERVAL_STEPS * self.bits // 1024)
        return self._interval(base) ** exponent

    def _any_power(self, base: Amount, exponent: Amount) -> Amount:
        if _is_exact(base) and not base and self._is_real(exponent) and not self.is_negative(exponent):
            return base
        return self._call("exp", self.combined("*", exponent, self._call("ln", base)))

    def _call(self, function: str, argument: Amount) -> Amount:
        if function == "factorial":
            return self._factorial(argument)
        if function == "abs":
            return abs(argument)
        if function in _DEFINED:
            return self.value(_definition(function), {"u": argument})
        spend(_FUNCTION_STEPS * (self.bits // 256) ** 2 // (1 + self.bits // 1024))
        if function in ("sqrt", "ln"):
            return self._noted(self._root(argument) if function == "sqrt" else self._logarithm(argument))
        if function in ("atan", "asin", "erf"):
            return self._noted(self._of_real(function, argument))
        if self.size(argument) > _LARGEST_ARGUMENT:
            raise TooLarge
        return self._noted(getattr(self._iv, function)(self._interval(argument)))

    def _factorial(self, argument: Amount) -> Amount:
        if not _is_exact(argument) or argument > _LARGEST_FACTORIAL:
            raise TooLarge
        if argument.denominator != 1 or argument < 0:
            raise Undefined
        spend(_EXACT_STEPS + argument.numerator)
        return Fraction(math.factorial(argument.numerator))

    def _root(self, argument: Amount) -> Amount:
        if _is_exact(argument) and argument >= 0:
            root = Fraction(math.isqrt(argument.numerator), math.isqrt(argument.denominator))
            if root * root == argument:
                return root
        if self._is_real(argument) and not self.is_negative(argument):
            return self._iv.sqrt(self._interval(argument).real)
        return self._any_power(argument, Fraction(1, 2))

    def _logarithm(self, argument: Amount) -> Amount:
        self._check_not_zero(argument)
        if self._is_real(argument) and not self.is_negative(argument):
            return self._iv.ln(self._interval(argument).real)
        if not self.is_complex:
            raise Undefined
        return self._iv.ln(self._iv.mpc(0) + self._interval(argument))

    def _of_real(self, function: str, argument: Amount) -> Amount:
        if not self._is_real(argument):
            raise Unsure
        x = self._interval(argument).real
        if function == "erf":
            return self._error_function(x)
        if function == "atan":
            return self._iv.atan2(x, 1)
        square = self.combined("-", Fraction(1), self._whole_power(argument, 2))
        if self.is_negative(square):
            raise Undefined
        return self._iv.atan2(x, self._iv.sqrt(self._interval(square).real))

    def _error_function(self, x: Amount) -> Amount:
        """mpmath has none for intervals, but it rises, so its values at the two ends bound it."""
        from mpmath import libmp

        self._call("exp", -(x**2))  # its distance from 1 is a detail of about this size
        spend(10 * _FUNCTION_STEPS * (self.bits // 256) ** 2)
        low, high = x._mpi_
        return self._iv.make_mpf((libmp.mpf_erf(low, self.bits, "f"), libmp.mpf_erf(high, self.bits, "c")))


def _is_exact(amount: Amount) -> bool:
    return type(amount) is Fraction


def _bits(fraction: Fraction) -> int:
    return fraction.numerator.bit_length() + fraction.denominator.bit_length()

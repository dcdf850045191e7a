"""The usual mathematics."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from types import EllipsisType
from typing import TypeGuard

from quizgen.core import arguments
from quizgen.core.arguments import LARGEST
from quizgen.core.errors import ArgumentError
from quizgen.core.limits import FIGURES, FORMULA_PARTS, PLACES, spend
from quizgen.core.registry import register
from quizgen.core.rounding import rounded, to_figures
from quizgen.core.values import (
    DecimalFraction,
    Irrational,
    Number,
    Symbolic,
    Value,
    is_number,
    near,
    simplest,
)
from quizgen.language.arithmetic import add, divide, multiply, negative, power, subtract
from quizgen.language.containers import members, orderable
from quizgen.language.sizes import NUMBER_BITS, sized, too_large
from quizgen.language.symbolic import formulas, rewriting

maths = register("maths")


def real(name: str, value: Value) -> Number:
    if not is_number(value):
        arguments.refuse(name, "a number", value)
    return value


def _integer(name: str, value: Value) -> int:
    """A whole number of any size and sign."""
    if not is_integer(value):
        arguments.refuse(name, "a whole number", value)
    return sized(value).numerator


def _rational(value: Value) -> int | Fraction:
    number = real("x", value)
    if isinstance(number, Irrational):
        arguments.refuse("x", "a rational number", value)
    return number


def _listed(values: tuple[Value, ...]) -> list[Value]:
    """The arguments, or the members of the only one."""
    return members(values[0]) if len(values) == 1 and not is_number(values[0]) else list(values)


def _not_empty(items: list[Value]) -> list[Value]:
    if not items:
        raise ArgumentError("The list is empty.", "Give it at least one item.")
    return items


def _sympy_function(name: str, x: Value) -> Number | Symbolic:
    if isinstance(x, Symbolic):
        return formulas.applied(name, x)
    from quizgen.language.algebra import irrational

    return irrational.function(name, real("x", x))


@register("maths", "abs")
def absolute(x: Value) -> Value:
    """The size of x, without its sign."""
    if isinstance(x, Symbolic):
        return formulas.from_sides((rewriting.size_of(formulas.term_of("x", x), x.letters),), x.letters)
    return negative(x) if real("x", x) < 0 else x


@maths
def sign(x: Value) -> int:
    """-1, 0 or 1."""
    number = near(real("x", x))
    if number == 0:
        return 0
    return 1 if number > 0 else -1


@maths
def floor(x: Value) -> int:
    """The greatest whole number that is at most x."""
    return math.floor(near(real("x", x)))


@maths
def ceil(x: Value) -> int:
    """The least whole number that is at least x."""
    return math.ceil(near(real("x", x)))


@register("maths", "int")
def truncated(x: Value) -> int:
    """x without its fractional part; 1 for true and 0 for false."""
    return int(x if isinstance(x, bool) else near(real("x", x)))


@register("maths", "round")
def round_half_away(x: Value, places: Value = 0, *, figures: Value = None) -> Value:
    """x rounded half away from zero, to that many decimal places or else significant figures. In a formula,
    each number is rounded."""
    if isinstance(x, Symbolic):
        from quizgen.language.symbolic.rounding import with_numbers

        return with_numbers(x, lambda each: near(real("x", round_half_away(each, places, figures=figures))))
    if figures is not None:
        if places != 0:
            raise ArgumentError("It has both `places` and `figures`.", "Remove one of them.")
        figures = arguments.whole("figures", figures, 1, FIGURES)
        return DecimalFraction(to_figures(near(real("x", x)), figures))
    number, places = near(real("x", x)), arguments.whole("places", places, -PLACES, PLACES)
    result = rounded(number, places)
    return DecimalFraction(result) if places > 0 else simplest(result)


@maths
def fraction(x: Value) -> Value:
    """The same number, printed as a fraction although it was written with a point."""
    return simplest(Fraction(_rational(x)))


@maths
def numerator(x: Value) -> Value:
    """The numerator of x in lowest terms, or what a formula has above the line."""
    return multiply(x, denominator(x)) if isinstance(x, Symbolic) else _rational(x).numerator


@maths
def denominator(x: Value) -> Value:
    """The denominator of x in lowest terms, or what a formula has below the line."""
    return formulas.below_the_line(x) if isinstance(x, Symbolic) else _rational(x).denominator


@maths
def is_integer(x: object) -> TypeGuard[int | Fraction]:
    """Whether x is a whole number; false for anything that is not a number."""
    return is_number(x) and not isinstance(x, Irrational) and x.denominator == 1


@maths
def sqrt(x: Value) -> Value:
    """The square root, exactly."""
    return power(x if isinstance(x, Symbolic) else real("x", x), Fraction(1, 2))


@maths
def isqrt(n: Value) -> int:
    """The square root of a whole number, rounded down."""
    if (number := _integer("n", n)) < 0:
        arguments.refuse("n", "at least 0", n)
    return math.isqrt(number)


@maths
def exp(x: Value) -> Value:
    """e to the power x."""
    return _sympy_function("exp", x)


@maths
def log(x: Value, base: Value = None) -> Value:
    """The logarithm, natural unless a base is given. It is exact: `log(243, 3)` is 5."""
    if not isinstance(x, Symbolic) and real("x", x) <= 0:
        arguments.refuse("x", "positive", x)
    if not isinstance(base, Symbolic | None) and (real("base", base) <= 0 or base == 1):
        arguments.refuse("base", "a positive number other than 1", base)
    natural = _sympy_function("log", x)
    return natural if base is None else divide(natural, _sympy_function("log", base))


@maths
def ln(x: Value) -> Value:
    """The natural logarithm."""
    return log(x)


def _register_sympy_function(name: str, summary: str) -> None:
    def call(x: Value) -> Value:
        return _sympy_function(name, x)

    call.__doc__ = summary
    register("maths", name)(call)


_register_sympy_function("sin", "The sine of x radians.")
_register_sympy_function("cos", "The cosine of x radians.")
_register_sympy_function("tan", "The tangent of x radians.")
_register_sympy_function("sec", "The secant of x radians, 1/cos(x).")
_register_sympy_function("csc", "The cosecant of x radians, 1/sin(x).")
_register_sympy_function("cot", "The cotangent of x radians, cos(x)/sin(x).")
_register_sympy_function("sinh", "The hyperbolic sine.")
_register_sympy_function("cosh", "The hyperbolic cosine.")
_register_sympy_function("tanh", "The hyperbolic tangent.")
_register_sympy_function("asin", "The angle in radians whose sine is x.")
_register_sympy_function("acos", "The angle in radians whose cosine is x.")
_register_sympy_function("atan", "The angle in radians whose tangent is x.")
_register_sympy_function("erf", "The error function. The normal distribution's is `(1 + erf(z/sqrt(2)))/2`.")


@maths
def factorial(n: Value) -> Value:
    """n!"""
    return formulas.applied("factorial", n) if isinstance(n, Symbolic) else perm(n, n)


@maths
def perm(n: Value, k: Value) -> Value:
    """The number of ordered choices of k from n."""
    if isinstance(n, Symbolic):
        return prod([subtract(n, step) for step in range(arguments.whole("k", k, 0, FORMULA_PARTS))])
    n, k = arguments.whole("n", n), arguments.whole("k", k)
    if NUMBER_BITS < k <= n:
        raise too_large()
    spend(min(k, n))
    return sized(math.perm(n, k))


@maths
def binomial(n: Value, k: Value) -> Value:
    """n choose k; 0 unless k is from 0 to n."""
    if isinstance(n, Symbolic):
        return divide(perm(n, k), factorial(k))
    n, k = arguments.whole("n", n), arguments.whole("k", k, -LARGEST)
    fewer = min(k, n - k)
    if fewer < 0:
        return 0
    if fewer > NUMBER_BITS:
        raise too_large()
    spend(fewer)
    return sized(math.comb(n, k))


register("maths", "comb")(binomial)


@maths
def gcd(*numbers: Value) -> int:
    """The greatest common divisor of whole numbers, or of a list of them."""
    return math.gcd(*(_integer("each number", each) for each in _listed(numbers)))


@maths
def lcm(*numbers: Value) -> int:
    """The least common multiple of whole numbers, or of a list of them."""
    wholes = (_integer("each number", each) for each in _listed(numbers))
    return reduce(lambda a, b: sized(math.lcm(a, b)).numerator, wholes, 1)


@maths
def xor(*numbers: Value) -> int:
    """The bitwise exclusive or of whole numbers, or of a list of them."""
    given = [each if isinstance(each, bool) else _integer("each number", each) for each in _listed(numbers)]
    return reduce(operator.xor, given) if given else 0


def _extreme(pick: Callable[..., Value], values: tuple[Value, ...], default: Value | EllipsisType) -> Value:
    items = _listed(values)
    return default if not items and default is not ... else pick(_not_empty(items))


@register("maths", "min")
def least(*values: Value, default: Value | EllipsisType = ...) -> Value:
    """The least of the values, or of a list; `default`, if given, for an empty list."""
    return _extreme(min, values, default)


@register("maths", "max")
def greatest(*values: Value, default: Value | EllipsisType = ...) -> Value:
    """The greatest of the values, or of a list; `default`, if given, for an empty list."""
    return _extreme(max, values, default)


@register("maths", "sum")
def total(items: Value) -> Value:
    """The sum of a list; true counts as 1."""
    return reduce(add, [0, *members(items)])


@maths
def prod(items: Value) -> Value:
    """The product of a list."""
    return reduce(multiply, [1, *members(items)])


@maths
def mean(items: Value) -> Value:
    """The average of a list."""
    return divide(total(items), len(_not_empty(members(items))))


@maths
def median(items: Value) -> Value:
    """The middle of a list, or the average of its two middle items."""
    ordered = sorted(orderable(_not_empty(members(items))))
    return mean([ordered[(len(ordered) - 1) // 2], ordered[len(ordered) // 2]])

"""Statistics of lists of numbers, exactly."""

import math
from fractions import Fraction
from functools import reduce

from quizgen.core import arguments
from quizgen.core.errors import RULE_OUT, UndefinedError
from quizgen.core.limits import LIST_ITEMS, spend
from quizgen.core.quantiles import quantile_place
from quizgen.core.registry import register
from quizgen.core.values import DecimalFraction, Irrational, Number, Value, near, simplest
from quizgen.language.arithmetic import add, divide, multiply, subtract
from quizgen.language.builtins.maths import mean, real, sign, sqrt
from quizgen.language.sizes import sized

statistics = register("statistics")


def _numbers(name: str, value: Value, fewest: int) -> list[Number]:
    return [real(f"{name}[{at}]", x) for at, x in enumerate(arguments.items(name, value, fewest, LIST_ITEMS))]


def _pairs(xs: Value, ys: Value) -> tuple[list[Number], list[Number]]:
    across, up = _numbers("xs", xs, 2), _numbers("ys", ys, 2)
    if len(across) != len(up):
        arguments.refuse("ys", f"a list of {len(across):,} numbers, as `xs` is", ys)
    return across, up


def _sum(numbers: list[Number]) -> Number:
    return reduce(lambda a, b: add(a, b), numbers)


def _sum_of_products(xs: list[Number], ys: list[Number]) -> Number:
    """Σ(x − x̄)(y − ȳ), as a decimal if any of the numbers is one."""
    kinds = {*map(type, xs), *map(type, ys)}
    if Irrational in kinds:
        products = _sum([multiply(x, y) for x, y in zip(xs, ys, strict=True)])
        return subtract(products, divide(multiply(_sum(xs), _sum(ys)), len(xs)))
    (across, x_scale), (up, y_scale) = _as_whole(xs), _as_whole(ys)  # many times quicker than fractions
    top = len(xs) * sum(sized(x * y) for x, y in zip(across, up, strict=True)) - sum(across) * sum(up)
    result = sized(Fraction(top, len(xs) * x_scale * y_scale))
    return DecimalFraction(result) if DecimalFraction in kinds else simplest(result)


def _as_whole(numbers: list[Number]) -> tuple[list[int], int]:
    """Rational numbers as numerators over one denominator."""
    spend(3 * len(numbers))
    ratios = [near(number).as_integer_ratio() for number in numbers]
    scale = reduce(lambda a, b: sized(math.lcm(a, b)), {bottom for _, bottom in ratios})
    return [top * (scale // bottom) for top, bottom in ratios], scale


def _spread(name: str, numbers: list[Number]) -> Number:
    """The sum of squares about the mean, where that is to be divided by."""
    if (squares := _sum_of_products(numbers, numbers)) == 0:
        raise UndefinedError(
            f"The numbers in `{name}` are all the same, so the result is undefined.", RULE_OUT
        )
    return squares


@statistics
def variance(items: Value, population: Value = False) -> Value:
    """The variance of a sample, which divides by n − 1; with `population=true`, by n."""
    lost = 0 if arguments.flag("population", population) else 1
    numbers = _numbers("items", items, 1 + lost)
    return divide(_sum_of_products(numbers, numbers), len(numbers) - lost)


@statistics
def stdev(items: Value, population: Value = False) -> Value:
    """The standard deviation: the square root of `variance`."""
    return sqrt(variance(items, population))


@statistics
def quantile(items: Value, p: Value, method: Value = "inclusive") -> Value:
    """The value that has the share p of the items below it. In rising order and counted from 1, it is item
    (n − 1)p + 1, interpolated; with `method="exclusive"`, item (n + 1)p. With `method="halves"` a quartile
    is the median of a half, which leaves out a middle item."""
    numbers = _numbers("items", items, 1)
    spend(len(numbers) * len(numbers).bit_length())
    numbers.sort()
    below, above, share = quantile_place(len(numbers), arguments.number("p", p, 0, 1), method)
    step = multiply(subtract(numbers[above], numbers[below]), DecimalFraction(share))
    return add(numbers[below], step) if share else numbers[below]


@statistics
def correlation(xs: Value, ys: Value) -> Value:
    """Pearson's correlation coefficient of two lists of equal length."""
    across, up = _pairs(xs, ys)
    spreads = multiply(_spread("xs", across), _spread("ys", up))
    together = _sum_of_products(across, up)
    return multiply(sign(together), sqrt(divide(multiply(together, together), spreads)))


@statistics
def regression(xs: Value, ys: Value) -> Value:
    """The least-squares line of `ys` on `xs`, as a dict with "slope" and "intercept"."""
    across, up = _pairs(xs, ys)
    slope = divide(_sum_of_products(across, up), _spread("xs", across))
    return {"slope": slope, "intercept": subtract(mean(list(up)), multiply(slope, mean(list(across))))}

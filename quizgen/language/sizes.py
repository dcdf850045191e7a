"""Holding values within the limits, and charging the budget for their size."""

import math
from fractions import Fraction
from typing import TypeVar

from quizgen.core.errors import LimitError, QuizgenError
from quizgen.core.limits import LIST_DEPTH, LIST_ITEMS, NUMBER_DIGITS, spend
from quizgen.core.nodes import Figure
from quizgen.core.pictures import Picture
from quizgen.core.values import (
    Formatted,
    Interval,
    Irrational,
    Latex,
    Matrix,
    Phrase,
    Symbolic,
    Tabulated,
    Value,
    is_rational,
)

NUMBER_BITS = math.ceil(NUMBER_DIGITS * math.log2(10))
SMALL = 1 << 128
_LEAST_SMALL = -SMALL
_NOT_KEYS = (list, dict, Tabulated, Phrase)
V = TypeVar("V", bound=Value)
R = TypeVar("R", bound=int | Fraction)


def sized(number: R) -> R:
    """The number, after checking its digits against the limit and charging for a long one."""
    bits = (abs(number.numerator) | number.denominator).bit_length()
    if bits > 128:
        if bits > NUMBER_BITS:
            raise too_large()
        spend(bits * bits // 100_000 + bits // 100)  # products and common divisors take quadratic time
    return number


def weighed(value: V) -> V:
    """The value, after charging for all that it holds. A list may hold one list many times over."""
    if steps := weight(value):
        spend(steps)
    return value


def weight(value: Value, depth: int = 0) -> int:
    """The steps that it costs to look through the value: about its number of items and characters."""
    if type(value) is int:
        return (value.bit_length() + 1) // 16
    if type(value) is str and len(value) <= LIST_ITEMS:
        return len(value)
    if type(value) is not list:
        if is_rational(value):
            return (value.numerator.bit_length() + value.denominator.bit_length()) // 16
        return _weight_of_other(value, depth)
    if depth >= LIST_DEPTH:
        raise too_nested()
    total = len(value)
    for item in value:
        if type(item) is int and _LEAST_SMALL < item < SMALL:
            continue
        if type(item) is str:
            total += len(item)
        else:
            total += weight(item, depth + 1)
            if total > LIST_ITEMS:
                break
    return total if total <= LIST_ITEMS else room_for(total)


def _weight_of_other(value: Value, depth: int) -> int:
    match value:
        case str():
            return room_for(len(value))
        case dict():
            return room_for(weight(list(value), depth) + weight(list(value.values()), depth))
        case Phrase():
            return weight(list(value.pieces), depth)
        case Tabulated():
            return weight([*value.rows, value.header], depth)
        case Matrix():
            return weight(value.as_list(), depth)
        case Interval():
            return weight([*value.ends], depth)
        case Picture():
            return room_for(len(value.name) + len(value.alt))
        case Figure():
            return len(value.svg) // 4
        case Latex():
            return room_for(len(value.latex))
        case Symbolic():
            return 2 * value.size
        case Formatted():
            return len(value.text)
    return len(value.source) if isinstance(value, Irrational) else 0


def room_for(items: int) -> int:
    """The number of items, if a list or string may hold so many. Ask before making it."""
    if items > LIST_ITEMS:
        cause = f"A list or string passes the limit of {LIST_ITEMS:,} items, nested ones included."
        raise LimitError(cause, "Use shorter ranges.")
    return items


def too_large() -> LimitError:
    return LimitError(f"A number passes the limit of {NUMBER_DIGITS:,} digits.", "Use smaller numbers.")


def too_nested() -> LimitError:
    return LimitError(f"Lists are nested past the limit of {LIST_DEPTH} levels.", "Use a flatter list.")


def dict_key(value: Value) -> Value:
    if isinstance(value, _NOT_KEYS):
        mend = "For a pair, make a key with `text`."
        raise QuizgenError("A dict's key must be a number or a string.", mend)
    return value

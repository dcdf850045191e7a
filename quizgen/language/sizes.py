"""Holding values within the limits, and charging the budget for their size."""

import math
from decimal import Decimal
from fractions import Fraction

from quizgen.core.errors import LimitError, QuizgenError
from quizgen.core.limits import LIST_DEPTH, LIST_ITEMS, NUMBER_DIGITS, spend
from quizgen.core.nodes import Figure
from quizgen.core.values import (
    DecimalFraction,
    Formatted,
    Irrational,
    Latex,
    Phrase,
    Showable,
    Tabulated,
    Value,
    simplest,
    too_large,
)

NUMBER_BITS = math.ceil(NUMBER_DIGITS * math.log2(10))
SMALL = 1 << 128
RATIONAL = frozenset({int, bool, Fraction, DecimalFraction})


def sized(number: int | Fraction) -> int | Fraction:
    bits = (abs(number.numerator) | number.denominator).bit_length()
    if bits > 128:
        if bits > NUMBER_BITS:
            raise too_large()
        spend(bits * bits // 100_000 + bits // 100)  # products and common divisors take quadratic time
    return number


def weighed(value: Value) -> Value:
    """The value, after charging for all that it holds. A list may hold one list many times over."""
    if steps := weight(value):
        spend(steps)
    return value


def weight(value: Value, depth: int = 0) -> int:
    kind = type(value)
    if kind is not list:
        if kind is str and len(value) <= LIST_ITEMS:
            return len(value)
        if kind in RATIONAL:
            bits: int = value.numerator.bit_length() + value.denominator.bit_length()
            return bits // 16
        return _weight_of_other(value, depth)
    if depth >= LIST_DEPTH:
        raise _too_nested()
    total = len(value)
    for item in value:
        if type(item) is str:
            total += len(item)
        elif type(item) is not int or not -SMALL < item < SMALL:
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
        case Figure():
            return len(value.svg) // 4
        case Latex():
            return room_for(len(value.latex))
        case Formatted():
            return len(value.text)
    return len(value.source) if isinstance(value, Irrational) else 0


def room_for(items: int) -> int:
    """Refuse a list or string of this size before it is made."""
    if items > LIST_ITEMS:
        cause = f"A list or string passes the limit of {LIST_ITEMS:,} items, nested ones included."
        raise LimitError(cause, "Use shorter ranges.")
    return items


def _too_nested() -> LimitError:
    return LimitError(f"Lists are nested past the limit of {LIST_DEPTH} levels.", "Use a flatter list.")


def adopted(result: object, depth: int = 0) -> Value:
    """What a Python function returned, as a value of the language."""
    if type(result) is int and -SMALL < result < SMALL:
        return result
    if type(result) is Fraction:
        return simplest(sized(result))
    if depth > LIST_DEPTH:
        raise _too_nested()
    match result:
        case None | bool() | str() | DecimalFraction():
            return result
        case int() | Fraction():
            return simplest(sized(result))
        case list() | tuple() | range() | set() | frozenset():
            room_for(len(result))
            members = sorted(result) if isinstance(result, set | frozenset) else result
            return [adopted(item, depth + 1) for item in members]
        case dict():
            return {dict_key(adopted(key)): adopted(item, depth + 1) for key, item in result.items()}
        case float() | Decimal() if math.isfinite(result):
            return DecimalFraction(str(result))
    if isinstance(result, Irrational | Showable):
        return result
    if type(result).__module__.startswith("sympy."):
        from quizgen.language.algebra.irrational import exact

        return exact(result)
    raise QuizgenError(f"{result!r} is not a value of the language.", "Return numbers, strings or lists.")


def dict_key(value: Value) -> Value:
    if isinstance(value, list | dict | Tabulated | Phrase):
        raise QuizgenError(
            "A dict's key must be a number or a string.", "For a pair, make a key with `text`."
        )
    return value

"""Checks on the arguments of solvers and figures. Each returns the value in its plain exact type."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NoReturn

from quizgen.core.errors import ArgumentError
from quizgen.core.values import Matrix, quote

Rational = int | Fraction

LARGEST = 10**18


def refuse(name: str, wanted: str, value: object) -> NoReturn:
    raise ArgumentError(f"`{name}` must be {wanted}, not {quote(value, 60)}.", f"Give `{name}` such a value.")


def whole(name: str, value: object, low: int = 0, high: int = LARGEST) -> int:
    """A whole number from `low` to `high`."""
    if type(value) is int and low <= value <= high:
        return value
    exact = _rational(value)
    if exact is None or exact.denominator != 1 or not low <= exact <= high:
        refuse(name, f"a whole number from {_bound(low)} to {_bound(high)}", value)
    return exact.numerator


def number(name: str, value: object, low: Rational = -LARGEST, high: Rational = LARGEST) -> Fraction:
    """A rational number from `low` to `high`. A float counts as the decimal that it prints as."""
    if type(value) is int and low <= value <= high:
        return Fraction(value)
    exact = _rational(value)
    if exact is None or not low <= exact <= high:
        refuse(name, f"a rational number from {_bound(low)} to {_bound(high)}", value)
    if exact.denominator > LARGEST**4:
        refuse(name, "a number whose denominator is within the limit of 10**72", value)
    return exact


def positive(name: str, value: object) -> Fraction:
    """A rational number above 0."""
    if not (exact := number(name, value, 0)):
        refuse(name, "more than 0", value)
    return exact


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        refuse(name, "true or false", value)
    return value


def word(name: str, value: object, allowed: Sequence[str] = ()) -> str:
    """A string, and one of `allowed` if any are given."""
    if not isinstance(value, str) or (allowed and value not in allowed):
        refuse(name, " or ".join(f'"{each}"' for each in allowed) or "a string", value)
    return value


def items(name: str, value: object, fewest: int = 0, most: int = 1_000) -> list[Any]:
    """A list of `fewest` to `most` items. A matrix is the list of its rows."""
    if isinstance(value, Matrix):
        value = value.as_list()
    if not isinstance(value, list | tuple | range) or not fewest <= len(value) <= most:
        size = f"{most:,}" if fewest == most else f"{fewest:,} to {most:,}"
        refuse(name, f"a list of {size} items", value)
    return list(value)


def wholes(
    name: str, value: object, low: int = 0, high: int = LARGEST, *, fewest: int = 0, most: int = 1_000
) -> list[int]:
    """A list of `fewest` to `most` whole numbers, each from `low` to `high`."""
    listed = items(name, value, fewest, most)
    return [whole(f"{name}[{at}]", item, low, high) for at, item in enumerate(listed)]


def numbers(
    name: str,
    value: object,
    low: Rational = -LARGEST,
    high: Rational = LARGEST,
    *,
    fewest: int = 0,
    most: int = 1_000,
) -> list[Fraction]:
    """A list of `fewest` to `most` rational numbers, each from `low` to `high`."""
    listed = items(name, value, fewest, most)
    return [number(f"{name}[{at}]", item, low, high) for at, item in enumerate(listed)]


def _rational(value: object) -> Fraction | None:
    if type(value) is Fraction:
        return value
    if isinstance(value, float):
        return Fraction(repr(value)) if math.isfinite(value) else None
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        return Fraction(value)
    return None


def _bound(value: Rational) -> str:
    if abs(value) == LARGEST:
        return "10**18" if value > 0 else "-10**18"
    return f"{value:,}" if isinstance(value, int) else str(value)

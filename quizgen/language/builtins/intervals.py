"""Intervals, and unions of them."""

from quizgen.core import arguments
from quizgen.core.errors import RULE_OUT, UndefinedError
from quizgen.core.registry import register
from quizgen.core.values import Interval, Number, Value, is_number, quote
from quizgen.language import intervals

sets = register("interval")


@sets
def interval(low: Value, high: Value, ends: Value = "[]") -> Interval:
    """The numbers from low to high. In `ends`, a square bracket includes its end and a round one leaves it
    out. `none` is infinity, which is never included."""
    opening, closing = list(arguments.word("ends", ends, ("[]", "[)", "(]", "()")))
    first, last = _end("low", low), _end("high", high)
    if first is not None and last is not None and first > last:
        cause = f"An interval cannot run from {quote(low, 40)} down to {quote(high, 40)}."
        raise UndefinedError(cause, f"Give the lower end first, as with `min` and `max`. {RULE_OUT}")
    return intervals.between(first, last, opening == "[", closing == "]")


def _end(name: str, value: Value) -> Number | None:
    if value is not None and not is_number(value):
        arguments.refuse(name, "a number, or `none` for infinity", value)
    return value


@sets
def union(*pieces: Value) -> Interval:
    """The numbers in any of the pieces, which are intervals or single numbers, or in one list of them.
    `union()` is the empty set."""
    listed = pieces[0] if len(pieces) == 1 and isinstance(pieces[0], list) else pieces
    return intervals.union(map(_piece, listed))


def _piece(value: Value) -> Interval:
    if is_number(value):
        return intervals.point(value)
    if not isinstance(value, Interval):
        arguments.refuse("each piece", "an `interval(…)` or a single number", value)
    return value

"""Random draws. Each is made of "pick one of n", and users' seeds depend on how."""

import math

from quizgen.core import arguments
from quizgen.core.chance import Picker, sampled
from quizgen.core.errors import ArgumentError
from quizgen.core.limits import PLACES, spend
from quizgen.core.registry import register
from quizgen.core.values import DecimalFraction, Value
from quizgen.language.containers import members

draw = register("draw")
_PICK_STEPS = 10


@draw
def integer(_pick: Picker, low: Value, high: Value, step: Value = 1) -> int:
    """One of low, low + step, … up to high, both ends included. A fractional end is rounded inward."""
    if not (type(low) is int and type(high) is int and type(step) is int and step > 0):
        low, high = math.ceil(arguments.number("low", low)), math.floor(arguments.number("high", high))
        step = arguments.whole("step", step, 1)
    if high < low:
        raise ArgumentError("There is nothing to draw from.", "Widen it, or rule this out with `require`.")
    spend(_PICK_STEPS)
    return low + step * _pick((high - low) // step + 1)


@draw
def uniform(_pick: Picker, low: Value, high: Value, places: Value) -> Value:
    """A decimal with that many places from low to high, both ends included."""
    scale = 10 ** arguments.whole("places", places, 0, PLACES)
    first = math.ceil(arguments.number("low", low) * scale)
    last = math.floor(arguments.number("high", high) * scale)
    return DecimalFraction(integer(_pick, first, last), scale)


@draw
def one_of(_pick: Picker, items: Value) -> Value:
    """One of the items, each place in the list being equally likely."""
    choices = members(items)
    return choices[integer(_pick, 0, len(choices) - 1)]


@draw
def sample(_pick: Picker, items: Value, k: Value) -> Value:
    """A list of k of the items, from different places, in random order."""
    choices = members(items)
    count = arguments.whole("k", k, 0, len(choices))
    spend(count * (_PICK_STEPS + len(choices) // 1000))
    return sampled(_pick, choices, count)


@draw
def shuffle(_pick: Picker, items: Value) -> Value:
    """The items in random order."""
    return sample(_pick, items, len(members(items)))

"""Random draws. Each is made of "pick one of n", and users' seeds depend on how."""

import math
from bisect import bisect_right
from functools import reduce
from itertools import accumulate

from quizgen.core import arguments
from quizgen.core.chance import SEEDS, Picker, picker, sampled, standard_normal
from quizgen.core.errors import ArgumentError
from quizgen.core.limits import LIST_ITEMS, PLACES, spend
from quizgen.core.registry import register
from quizgen.core.rounding import nearest_whole
from quizgen.core.values import DecimalFraction, Value, near
from quizgen.language.builtins.maths import real
from quizgen.language.containers import members
from quizgen.language.sizes import sized

draw = register("draw")
_PICK_STEPS = 10
_NORMAL_STEPS = 60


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
def normal(_pick: Picker, mean: Value, sd: Value, places: Value, count: Value = None) -> Value:
    """A decimal with that many places from a normal distribution; with `count`, a list of so many."""
    centre, spread = (sized(near(real(*given))) for given in (("mean", mean), ("sd", sd)))
    if spread < 0:
        arguments.refuse("sd", "at least 0", sd)
    scale = 10 ** arguments.whole("places", places, 0, PLACES)
    wanted = 1 if count is None else arguments.whole("count", count, 0, LIST_ITEMS)
    spend(_NORMAL_STEPS * (wanted + 1))
    stream = picker(_pick(SEEDS))  # one pick, however many numbers
    (a, b), (c, d) = (centre * scale).as_integer_ratio(), (spread * scale).as_integer_ratio()
    drawn: list[Value] = []
    for _ in range(wanted):  # a/b + (c/d)(top/bottom), which fractions would make twice as slow
        top, bottom = standard_normal(stream)
        drawn.append(
            DecimalFraction(nearest_whole(sized(a * d * bottom + b * c * top), b * d * bottom), scale)
        )
    return drawn[0] if count is None else drawn


@draw
def one_of(_pick: Picker, items: Value, weights: Value = None) -> Value:
    """One of the items. Each place in the list is equally likely, or as likely as its share of `weights`."""
    choices = members(items)
    if weights is None:
        return choices[integer(_pick, 0, len(choices) - 1)]
    spend(_PICK_STEPS * len(choices))
    shares = arguments.numbers("weights", weights, 0, fewest=len(choices), most=len(choices))
    if not any(shares):
        arguments.refuse("weights", "a list with a number above 0", weights)
    # As the least whole numbers in the same ratio, so that `check` has few picks to walk through.
    scale = reduce(lambda a, b: sized(math.lcm(a, b)), (share.denominator for share in shares))
    counts = [int(share * scale) for share in shares]
    unit = math.gcd(*counts)
    ends = list(accumulate(each // unit for each in counts))
    return choices[bisect_right(ends, _pick(ends[-1]))]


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

"""The fixed points at which formulas are compared."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from quizgen.answers.algebra.trees import operations_in, unknowns_in, whole_number
from quizgen.answers.grammar.formulas import Numeral, Tree, walk
from quizgen.core.chance import picker, shuffled

Point: TypeAlias = Mapping[str, Fraction]
Assumed: TypeAlias = Mapping[str, Collection[str]]

ROUND = 44  # points in which each unknown takes every size below, with each sign
MOST = 8 * ROUND

# There is a size between each two whole numbers up to 12, as |(x - 3)(x - 4)| turns over only there.
_SIZES = [Fraction(size, 100) for size in (2, 12, 30, 60, 85, 120, 170, *range(250, 1200, 100))]
_SIZES += [Fraction(size) for size in (14, 19, 27, 60, 300)]
_SMALL = 8  # so many sizes come first, since few formulas are huge or tiny there
_PRIMES = (1009, 1013, 1019, 1021, 1031, 1033, 1039)
_MOST_NUMERALS = 6


def points_for(trees: Sequence[Tree], assumed: Assumed) -> Iterator[Point]:
    """`MOST` points for the trees' unknowns, or one if they have none. The first `ROUND` are the most varied.

    An unknown in an exponent or a factorial is whole at a third of them, where (-1)^n and n! have values.
    """
    names, counters = unknowns_in(*trees), _counters(trees)
    for number in range(MOST if names else 1):
        point = {}
        for place, name in enumerate(names):
            is_whole = name in counters and number % 3 == 2
            point[name] = _as_assumed(
                _coordinate(number, place, len(names) > 1), assumed.get(name, ()), is_whole
            )
        yield point


def far_points(trees: Sequence[Tree], assumed: Assumed, turn: int) -> Iterator[Point]:
    """Points on the scale of the trees' own very large and small numbers, as |x - 2000| needs."""
    names = unknowns_in(*trees)
    numbers = {each.value for tree in trees for each in walk(tree) if isinstance(each, Numeral)}
    far = sorted(size for each in numbers if each for size in (each, 1 / each) if not 1 / 20 < size < 20)
    for size in dict.fromkeys(far[-_MOST_NUMERALS:] + far[:_MOST_NUMERALS]) if names else ():
        for number, share in enumerate((31, 67, 89, 113, 149, 331, -67, -149)):
            # One unknown goes far at a time, or their difference would be far too.
            point = {name: abs(_coordinate(number, place, True)) for place, name in enumerate(names)}
            point[names[number % len(names)]] = size * Fraction(share + 2 * turn, 101)
            yield {name: _as_assumed(value, assumed.get(name, ()), False) for name, value in point.items()}


def moved(point: Point, names: Collection[str], assumed: Assumed) -> Point:
    """A point close by, which differs in these unknowns and keeps to what is assumed of them."""
    result = dict(point)
    for place, name in enumerate(point):
        if name in names and _is_whole(assumed.get(name, ())):
            result[name] *= 3
        elif name in names:
            result[name] *= 1 - Fraction(place + 1, 100_003)
    return result


def _counters(trees: Sequence[Tree]) -> list[str]:
    operations = (each for tree in trees for each in operations_in(tree, "^", "factorial"))
    return unknowns_in(*(each.operands[-1] for each in operations if whole_number(each.operands[-1]) is None))


@lru_cache(maxsize=8192)
def _coordinate(number: int, place: int, has_company: bool) -> Fraction:
    """The value of the unknown that has this place among the names. Not being round, it hits no root."""
    turn, step = divmod(number, ROUND)
    pick = picker("sizes", turn, place)
    small, large = (
        [(size, sign) for size in sizes for sign in (1, -1)] for sizes in (_SIZES[:_SMALL], _SIZES[_SMALL:])
    )
    order = shuffled(pick, small) + shuffled(pick, large)
    size, sign = (shuffled(pick, order) if turn else order)[step]
    if has_company and turn % 2:  # a formula may have values only where all its unknowns are positive
        sign = 1
    prime = _PRIMES[(number + place) % len(_PRIMES)]
    spread = min(size, Fraction(1)) * Fraction(
        picker("spread", number, place)(prime) - prime // 2 or 1, 2 * prime
    )
    return sign * (size + spread)


def _is_whole(words: Collection[str]) -> bool:
    return not {"integer", "even", "odd"}.isdisjoint(words)


def _as_assumed(value: Fraction, words: Collection[str], is_whole: bool) -> Fraction:
    """The value, changed as little as the words under `assume` need."""
    if "probability" in words:
        value = abs(value) / (1 + abs(value))
        return Fraction(round(value)) if _is_whole(words) else value
    if is_whole or _is_whole(words):
        # Small sizes are spread out, or most of the first points would be 1 and -1.
        size = int(abs(value) * 3) + 1 if abs(value) < 3 else int(abs(value))
        size = 2 * size if "even" in words else 2 * size - 1 if "odd" in words else size
        value = Fraction(size if value > 0 else -size)
    if "positive" in words or "nonnegative" in words:
        return abs(value)
    return -abs(value) if "negative" in words or "nonpositive" in words else value

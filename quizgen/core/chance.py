"""Repeatable choices from a hash. Users' stored seeds depend on every detail here."""

from collections.abc import Callable, Sequence
from decimal import Context, Decimal
from hashlib import shake_256
from typing import TypeVar

T = TypeVar("T")
Picker = Callable[[int], int]
"""Given n, one of 0 … n - 1. Every draw is made of these, so a walk can stand in for chance."""

SEEDS = 1 << 128
"""A pick of one of so many seeds a stream of its own. Its first and last values are like any other."""

_STEPS = 1 << 52  # a float holds every whole number up to this
_LOGARITHMS = Context(prec=20)


def picker(*key: object) -> Picker:
    """A stream of picks that depends only on the key's parts, as text."""
    return picker_for(spelt(*key))


def spelt(*key: object) -> bytes:
    """Spellings can be joined, so a caller that makes many keys can spell their shared parts once."""
    return "".join([f"{len(text)}:{text}" for text in map(str, key)]).encode("utf-8", "surrogatepass")


def picker_for(prefix: bytes) -> Picker:
    made = 0

    def pick(n: int) -> int:
        nonlocal made
        made += 1
        # Sixteen spare bytes make the bias of the remainder negligible.
        digest = shake_256(b"%b#%d" % (prefix, made)).digest(n.bit_length() // 8 + 16)
        return int.from_bytes(digest, "big") % n

    return pick


def sampled(pick: Picker, items: Sequence[T], count: int) -> list[T]:
    """`count` different members, in random order."""
    left = list(items)
    return [left.pop(pick(len(left))) for _ in range(count)]


def shuffled(pick: Picker, items: Sequence[T]) -> list[T]:
    return sampled(pick, items, len(items))


def standard_normal(pick: Picker) -> tuple[int, int]:
    """A normal variate's numerator and denominator, by Kinderman and Monahan's ratio of uniforms.

    The logarithm is `decimal`'s, which is the same on every platform, as is plain arithmetic on floats.
    """
    while True:
        below, above = divmod(pick(2 * _STEPS * _STEPS), 2 * _STEPS)
        top, bottom = 7 * (above - _STEPS), 8 * (below + 1)  # 7/8 is just over √(2/e)
        u, ratio = (below + 1) / _STEPS, top / bottom
        square = ratio * ratio
        if square > 1.037 / u + 1.4:  # this line and the next lie above and below -4 ln u
            continue
        if square <= 5 - 5.137 * u or square <= -4 * float(_LOGARITHMS.ln(Decimal.from_float(u))):
            return top, bottom

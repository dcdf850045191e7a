"""Repeatable choices from a hash. Users' stored seeds depend on every detail here."""

from collections.abc import Callable, Sequence
from hashlib import shake_256
from typing import TypeVar

T = TypeVar("T")
Picker = Callable[[int], int]
"""Given n, one of 0 … n - 1. Every draw is made of these, so a walk can stand in for chance."""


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

"""Grundy values of finite impartial games under normal play: a player who cannot move loses.

One solver, `_grundy_values`, does the work. A game supplies only its *options*: what each move leaves,
as a tuple of independent parts. A *strip* lists the values of the sizes 0, 1, 2 and so on.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import reduce
from graphlib import CycleError, TopologicalSorter
from itertools import count
from operator import xor
from typing import Any, TypeVar

from quizgen.core.arguments import items, refuse, whole, wholes
from quizgen.core.errors import ArgumentError, excerpt
from quizgen.core.limits import spend
from quizgen.core.registry import solver
from quizgen.core.values import describe

Position = TypeVar("Position", bound=Hashable)

MOST_OPTIONS = 2_000_000
LONGEST_ROW = 1_000


def _grundy_values(
    positions: Iterable[Position], options: Callable[[Position], Iterable[tuple[Position, ...]]]
) -> dict[Position, int]:
    """The value of each position. `positions` must list each after all that it can move to."""
    values: dict[Position, int] = {}
    for position in positions:
        reached = []
        for parts in options(position):
            total = 0
            for part in parts:
                total ^= values[part]
            reached.append(total)
        spend(3 + len(reached))
        values[position] = _least_missing(set(reached))
    return values


def _least_missing(present: set[int]) -> int:
    return next(number for number in count() if number not in present)


@solver
def mex(values: list[int]) -> int:
    """The minimum excludant: the least of 0, 1, 2 and so on that is not among the values."""
    values = wholes("values", values, most=100_000)
    spend(len(values))
    return _least_missing(set(values))


@solver
def subtraction_strip(moves: list[int], n: int) -> list[int]:
    """The Grundy values of piles of 0 to n objects, where a move takes any one amount in `moves`."""
    takes = set(wholes("moves", moves, 1))
    n = whole("n", n, 0, min(100_000, MOST_OPTIONS // max(len(takes), 1)))
    spend(n * len(takes) // 4)
    values = _grundy_values(range(n + 1), lambda size: [(size - take,) for take in takes if take <= size])
    return list(values.values())


@solver
def subtraction_grundy(moves: list[int], n: int) -> int:
    """The Grundy value of a pile of n objects, where a move takes any one amount in `moves`."""
    return subtraction_strip(moves, n)[-1]


@solver
def octal_strip(code: str, n: int) -> list[int]:
    """The Grundy values of rows of 0 to n pins in an octal game, such as "0.77" (Kayles).

    The kth digit after the point says what a move that takes k neighbouring pins may leave of their row:
    it is the sum of 1 for nothing, 2 for one row and 4 for two rows.
    """
    digits, n = _octal_digits(code), whole("n", n, 0, LONGEST_ROW)
    return list(_grundy_values(range(n + 1), lambda size: _octal_options(digits, size)).values())


@solver
def octal_grundy(code: str, n: int) -> int:
    """The Grundy value of a row of n pins in an octal game: "0.77" is Kayles, "0.07" Dawson's Kayles."""
    return octal_strip(code, n)[-1]


@solver
def octal_moves(code: str, rows: list[int]) -> list[list[int]]:
    """Every winning move in rows of an octal game, sorted, each as [index of the row from 0, pins left on
    one side, pins left on the other]. The smaller side comes first, and may be 0.
    """
    rows = wholes("rows", rows, 0, LONGEST_ROW, most=50)
    digits, value = _octal_digits(code), octal_strip(code, max(rows, default=0))
    spend(len(digits) * sum(rows))
    total = reduce(xor, (value[size] for size in rows), 0)
    return sorted(
        [index, left, right]
        for index, size in enumerate(rows)
        for left, right in _octal_options(digits, size)
        if value[left] ^ value[right] == value[size] ^ total
    )


def _octal_digits(code: object) -> list[int]:
    # Typed without quotes, the code arrives as a number.
    match = re.fullmatch(r"0?\.([0-7]{1,10})", code if isinstance(code, str) else describe(code))
    if not match:
        refuse("code", 'an octal code such as "0.77", with 1 to 10 digits from 0 to 7 after the point', code)
    return [int(digit) for digit in match[1]]


def _octal_options(digits: list[int], size: int) -> Iterator[tuple[int, int]]:
    """The two rows that each move leaves, the shorter first. A row of 0 is no row."""
    for taken, digit in enumerate(digits[:size], start=1):
        rest = size - taken
        if digit & (2 if rest else 1):
            yield 0, rest
        if digit & 4:
            yield from ((left, rest - left) for left in range(1, rest // 2 + 1))


@solver
def graph_grundy(moves: dict[Any, list[Any]]) -> dict[Any, int]:
    """The Grundy value of every position of a game given as {position: [the positions it can move to]}.

    Positions are strings or whole numbers. One that is not a key has no moves. There may be no cycle.
    """
    if not isinstance(moves, dict) or len(moves) > 1_000:
        refuse("moves", 'a dict of up to 1,000 positions, such as {"A": ["B", "C"], "B": ["C"]}', moves)
    graph = {
        _position(start): [_position(end) for end in items(f"moves[{describe(start)}]", ends, most=200)]
        for start, ends in moves.items()
    }
    spend(10 * sum(1 + len(ends) for ends in graph.values()))
    try:
        order = list(TopologicalSorter(graph).static_order())
    except CycleError as error:
        cycle = excerpt(" to ".join(map(describe, reversed(error.args[1]))))
        cause = f"`moves` must end, but play can go round from {cycle}."
        raise ArgumentError(cause, "Remove one of those moves.") from None
    values = _grundy_values(order, lambda start: [(end,) for end in graph.get(start, [])])
    return {position: values[position] for position in [*graph, *order]}


def _position(name: object) -> str | int:
    if isinstance(name, bool) or not isinstance(name, str | int):
        refuse("moves", "made of positions that are strings or whole numbers", name)
    return name

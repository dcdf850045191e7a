"""Telling the time with ropes and sand timers.

The clock starts at 0, and you may act only at a moment that you can recognise: the start, or the instant
when a rope burns out or a timer runs out.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from heapq import heappop, heappush
from itertools import combinations_with_replacement, product

from quizgen.core.arguments import Rational, items, number, positive, whole
from quizgen.core.limits import spend
from quizgen.core.registry import solver
from quizgen.core.values import simplest

_Lighting = tuple[int, ...]  # when one end of a rope is lit, or both
_Turns = tuple[tuple[int, int], ...]  # each a time and a timer, 0 or 1

_MOST_ROPES = 7
_TICKS = 2**_MOST_ROPES  # in a rope's burning time, so that every halving is exact
_LONGEST_TIMING = 300


@solver
def rope_times(ropes: int, minutes: Rational = 60) -> list[Rational]:
    """Every time, counted from the first lighting and in order, that at most `ropes` uneven ropes of
    `minutes` each can measure. Only ends are lit, at the start or as a rope burns out.
    """
    tick = positive("minutes", minutes) / _TICKS
    return [simplest(end * tick) for end in sorted(_rope_plans(ropes))]


@solver
def rope_plan(ropes: int, target: Rational, minutes: Rational = 60) -> list[list[Rational]] | None:
    """A way to measure `target` with as few of the ropes as possible, or none: a row for each rope, holding
    the time at which one end is lit and, if it is, the time for the other. The last rope ends at `target`.
    """
    tick = positive("minutes", minutes) / _TICKS
    ticks = number("target", target, 0) / tick
    plans = _rope_plans(ropes)
    if ticks.denominator != 1 or ticks.numerator not in plans:
        return None
    return [[simplest(lit * tick) for lit in lighting] for lighting in plans[ticks.numerator]]


@solver
def rope_plan_works(ropes: int, target: Rational, plan: list[list[Rational]], minutes: Rational = 60) -> bool:
    """Whether `plan`, written as by `rope_plan` with its rows in any order, uses at most `ropes` ropes,
    lights them only at the start or as one burns out, and has one burn out at `target`.
    """
    ropes, goal, length = whole("ropes", ropes), number("target", target, 0), positive("minutes", minutes)
    lightings = [sorted(row) for row in _read_rows(plan)]
    if len(lightings) > ropes or not all(len(row) in (1, 2) for row in lightings):
        return False
    known = {Fraction(0)}
    burning = [(row[0] + length if len(row) == 1 else (sum(row) + length) / 2, row) for row in lightings]
    for end, row in sorted(burning):
        if not known.issuperset(row) or row[-1] > end:
            return False
        known.add(end)
    return goal > 0 and goal in known


@solver
def timer_times(a: int, b: int, limit: int) -> list[int]:
    """Every time up to `limit`, counted from the first turn, at which one of two sand timers of `a` and `b`
    minutes can be made to run out. Either may be turned over at the start and whenever one runs out.
    """
    limit = whole("limit", limit, 0, _LONGEST_TIMING)
    return [time for time in _timer_plans(a, b, limit) if time <= limit]


@solver
def timer_plan(a: int, b: int, target: int) -> list[list[int]] | None:
    """The times at which to turn timer `a`, and those for timer `b`, so that one runs out at `target` after
    the fewest turns; none if that cannot be done. The rules are those of `timer_times`.
    """
    target = whole("target", target, 1, _LONGEST_TIMING)
    turns = _timer_plans(a, b, target).get(target)
    return None if turns is None else [[at for at, timer in turns if timer == which] for which in (0, 1)]


@solver
def timer_run_outs(size: int, turns: list[int]) -> list[Rational]:
    """The times at which a sand timer of `size` minutes runs out, if it is turned over at the times `turns`.
    It has run out before the first turn.
    """
    size = whole("size", size, 1)
    times = sorted(number("a turn", turn) for turn in items("turns", turns))
    spend(20 * len(times))
    ends: list[Fraction] = []
    for time in times:
        left = ends.pop() - time if ends and ends[-1] > time else 0
        ends.append(time + size - left)
    return [simplest(end) for end in ends]


@solver
def timer_plan_works(a: int, b: int, target: int, plan: list[list[int]]) -> bool:
    """Whether `plan`, written as by `timer_plan`, turns timers only at the start or as one runs out, and has
    one run out at `target`.
    """
    sizes, target = (whole("a", a, 1), whole("b", b, 1)), whole("target", target, 1)
    rows = items("plan", _read_rows(plan), 2, 2)
    if any(len(set(row)) < len(row) for row in rows):
        return False
    # A timer runs out strictly after the turn that causes it, so no turn can vouch for itself.
    ends = {end for size, row in zip(sizes, rows, strict=True) for end in timer_run_outs(size, row)}
    return target in ends and all(turn == 0 or turn in ends for row in rows for turn in row)


def _rope_plans(ropes: object) -> dict[int, tuple[_Lighting, ...]]:
    count = whole("ropes", ropes, 0, _MOST_ROPES)
    spend(20 + 8**count)
    return _grow_rope_plans(count)


@lru_cache(maxsize=_MOST_ROPES + 1)
def _grow_rope_plans(ropes: int) -> dict[int, tuple[_Lighting, ...]]:
    """A plan for each time in ticks. Ropes are added in the order in which they burn out."""
    plans: dict[int, tuple[_Lighting, ...]] = {}
    stage: dict[tuple[int, ...], tuple[_Lighting, ...]] = {(0,): ()}  # by the moments known
    for _ in range(ropes):
        stage = {
            (*known, end): (*plan, lighting)
            for known, plan in stage.items()
            for end, lighting in _burns(known)
            if end > known[-1]
        }
        for known, plan in stage.items():
            plans.setdefault(known[-1], plan)
    return plans


def _burns(known: tuple[int, ...]) -> Iterator[tuple[int, _Lighting]]:
    """Each way to light a rope at known moments, with the time at which it is gone."""
    for first, second in combinations_with_replacement(known, 2):
        if second < first + _TICKS:
            yield (first + second + _TICKS) // 2, (first, second)
    for first in known:
        yield first + _TICKS, (first,)


def _timer_plans(a: object, b: object, limit: int) -> dict[int, _Turns]:
    """Plans up to `limit` at least. The limit is rounded up, so that nearby ones share a search."""
    sizes = whole("a", a, 1, 100), whole("b", b, 1, 100)
    plans, positions = _search_timers(sizes, limit + -limit % 15)
    spend(60 * positions)
    return plans


@lru_cache(maxsize=256)
def _search_timers(sizes: tuple[int, int], limit: int) -> tuple[dict[int, _Turns], int]:
    """The fewest turns for each time at which a timer can run out, and the number of positions searched."""
    plans: dict[int, _Turns] = {}
    queue: list[tuple[int, int, tuple[int, ...], _Turns]] = [(0, 0, (0, 0), ())]
    seen = set()
    while queue:
        time, _, sand, turns = heappop(queue)
        if (time, sand) in seen:
            continue
        seen.add((time, sand))
        if time:
            plans.setdefault(time, turns)
        for turned in product((False, True), repeat=2):
            above = [sizes[timer] - sand[timer] if turned[timer] else sand[timer] for timer in (0, 1)]
            wait = min((left for left in above if left), default=0)
            if wait and time + wait <= limit:
                after = (*turns, *((time, timer) for timer in (0, 1) if turned[timer]))
                heappush(queue, (time + wait, len(after), tuple(max(0, x - wait) for x in above), after))
    return plans, len(seen)


def _read_rows(plan: object) -> list[list[Fraction]]:
    listed = [items("a row", row, most=100) for row in items("plan", plan, most=100)]
    spend(20 * sum(map(len, listed)))
    return [[number("a time", time) for time in row] for row in listed]

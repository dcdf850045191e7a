"""Random walks among a few states: the chance of reaching a target, and the time that it takes."""

from collections import Counter
from fractions import Fraction
from typing import Any

from quizgen.core.arguments import LARGEST, Rational, items, refuse, whole
from quizgen.core.limits import spend
from quizgen.core.registry import solver
from quizgen.core.values import describe, simplest

State = str | int
Chances = dict[State, Fraction]

_MOST_STATES = 60
_MOST_MOVES = 100


@solver
def hitting_chance(moves: dict[Any, list[Any]], start: State, targets: list[State]) -> Rational:
    """The chance that a random walk from `start` ever reaches one of `targets`. `moves` is {state: [the
    equally likely next states]}: repeat one to make it likelier. A state that is not a key is never left.
    """
    chance, _ = _walk(moves, start, targets)
    return simplest(chance)


@solver
def hitting_time(moves: dict[Any, list[Any]], start: State, targets: list[State]) -> Rational | None:
    """The expected number of moves until a random walk from `start` is at one of `targets`; none if it may
    never get there. `moves` is as for `hitting_chance`.
    """
    chance, time = _walk(moves, start, targets)
    return simplest(time) if chance == 1 else None


def _walk(moves: object, start: object, targets: object) -> tuple[Fraction, Fraction]:
    """The chance of reaching a target, and the expected time, which holds only if that chance is 1."""
    rows = _read_moves(moves)
    first = _state("start", start)
    ends = {_state("targets", each) for each in items("targets", targets, 1, _MOST_STATES)}
    if first in ends:
        return Fraction(1), Fraction(0)
    rows = {first: {first: Fraction(1)}} | {state: row for state, row in rows.items() if state not in ends}
    times = dict.fromkeys(rows, Fraction(1))
    for state in [state for state in rows if state != first]:
        _bypass(state, rows, times)
    leaves = 1 - rows[first].get(first, Fraction(0))
    if not leaves:
        return Fraction(0), Fraction(0)
    return sum(rows[first].get(end, Fraction(0)) for end in ends) / leaves, times[first] / leaves


def _bypass(state: State, rows: dict[State, Chances], times: Chances) -> None:
    """Remove a state's row. Each move into it goes straight on to where it leads, and takes that longer."""
    onward = rows.pop(state)
    leaves = 1 - onward.pop(state, Fraction(0))
    if not leaves:
        return  # a trap, so the moves into it stay as dead ends
    for source, row in rows.items():
        if state in row:
            spend(60 * (1 + len(onward)))
            visits = row.pop(state) / leaves
            times[source] += visits * times[state]
            for following, chance in onward.items():
                row[following] = row.get(following, 0) + visits * chance


def _read_moves(moves: object) -> dict[State, Chances]:
    if not isinstance(moves, dict) or len(moves) > _MOST_STATES:
        refuse("moves", f"a dict of up to {_MOST_STATES} states, such as {{1: [0, 2], 2: [1, 3]}}", moves)
    rows = {}
    for state, following in moves.items():
        listed = items(f"moves[{describe(state)}]", following, 1, _MOST_MOVES)
        spend(10 * len(listed))
        counts = Counter(_state("moves", each) for each in listed)
        rows[_state("moves", state)] = {each: Fraction(ways, len(listed)) for each, ways in counts.items()}
    return rows


def _state(name: str, value: object) -> State:
    if isinstance(value, bool) or not isinstance(value, str | int):
        refuse(name, "given with strings or whole numbers as states", value)
    return value if isinstance(value, str) else whole(name, value, -LARGEST)

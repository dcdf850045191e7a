"""Chances found by listing every sequence, or by running a walk forwards. Nothing here solves an equation."""

from collections import Counter
from fractions import Fraction
from itertools import product

import numpy


def distinct_chances(outcomes, trials):
    counts = Counter(len(set(results)) for results in product(range(outcomes), repeat=trials))
    return [Fraction(counts[seen], outcomes**trials) for seen in range(trials + 1)]


def run_forwards(moves, start, targets):
    """The chance of having reached a target within 2**16 moves, and the mean number of moves made by then."""
    states = list({start, *targets, *moves, *(each for row in moves.values() for each in row)})
    step = numpy.zeros((len(states), len(states)))
    for at, state in enumerate(states):
        following = [state] if state in targets else moves.get(state, [state])
        for each in following:
            step[at, states.index(each)] += 1 / len(following)
    walking = numpy.array([state not in targets for state in states], dtype=float)
    made = walking
    for _ in range(16):  # each round doubles the number of moves
        made, step = made + step @ made, step @ step
    return (step @ (1 - walking))[states.index(start)], made[states.index(start)]


def latest_results(alphabet, length):
    """The moves of a walk whose state is the latest results, up to `length` of them."""
    histories = ("".join(each) for size in range(length + 1) for each in product(alphabet, repeat=size))
    return {history: [(history + result)[-length:] for result in alphabet] for history in histories}

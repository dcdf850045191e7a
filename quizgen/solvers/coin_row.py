"""Two players take coins in turn from either end of a row, each to collect the largest total."""

from fractions import Fraction
from itertools import accumulate
from math import lcm

from quizgen.core.arguments import numbers, refuse
from quizgen.core.limits import spend
from quizgen.core.registry import solver
from quizgen.core.values import simplest


@solver
def coin_row_total(values: list[int | Fraction]) -> int | Fraction:
    """The first player's total when two players take turns to take a coin from either end of a row of
    `values`, each playing for the largest total.
    """
    exact = numbers("values", values)
    unit = lcm(*(value.denominator for value in exact))
    if unit > 10**18:
        refuse("values", "numbers with a common denominator of at most 10**18", values)
    coins = [int(value * unit) for value in exact]
    spend(len(coins) ** 2)
    before = [0, *accumulate(coins)]  # before[i] is the worth of the first i coins
    best = [0] * len(before)  # best[i] is the mover's total from the run of `length` coins starting at i
    for length in range(1, len(before)):
        best = [
            before[start + length] - before[start] - min(best[start], best[start + 1])
            for start in range(len(before) - length)
        ]
    return simplest(Fraction(best[0], unit))

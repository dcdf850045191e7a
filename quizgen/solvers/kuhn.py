"""Kuhn poker. Two players each pay an ante and get one card from J < Q < K. The first checks or bets;
after a check the second may bet; a bet is called or folded to.

A king always calls, a jack never does and a queen never bets, since the alternatives are dominated.
The second player, checked to, always bets a king. What is left to choose:

    first player:  [bet a jack, bet a king, call with a queen]
    second player: [bet a jack when checked to, call with a queen]
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations, product
from math import lcm

from quizgen.core.arguments import Rational, items, number, numbers
from quizgen.core.limits import spend
from quizgen.core.registry import solver
from quizgen.core.values import simplest
from quizgen.solvers.matrix_games import zero_sum_value

Plan = Sequence[int]

FIRST_PLANS = tuple(product((0, 1), repeat=3))
SECOND_PLANS = tuple(product((0, 1), repeat=2))
LARGEST_STAKE = 10**9


@solver
def kuhn_value(ante: Rational = 1, bet: Rational = 1) -> Rational:
    """The first player's expected profit a hand in three-card Kuhn poker, ante included, with best play."""
    ante, bet = _stakes(ante, bet)
    totals = [[_total(ante, bet, first, second) for second in SECOND_PLANS] for first in FIRST_PLANS]
    return simplest(Fraction(zero_sum_value(totals), 6))


@solver
def kuhn_guarantee(ante: Rational, bet: Rational, strategy: list[Rational]) -> Rational | None:
    """The first player's expected profit a hand in Kuhn poker against the best reply, given the chances
    [bet a jack, bet a king, call with a queen]; none if one of them is not a probability.
    """
    ante, bet = _stakes(ante, bet)
    chances = items("strategy", strategy, 3, 3)
    if any(isinstance(chance, Rational | float) and not 0 <= chance <= 1 for chance in chances):
        return None
    first = numbers("strategy", chances, 0, 1)
    # Counting the chances in whole parts is several times quicker than adding fractions.
    parts = lcm(*(chance.denominator for chance in first))
    counts = [int(chance * parts) for chance in first]
    worst = min(_total(ante, bet, counts, second, parts) for second in SECOND_PLANS)
    return simplest(Fraction(worst, 6 * parts))


def _stakes(ante: object, bet: object) -> tuple[Rational, Rational]:
    return simplest(number("ante", ante, 0, LARGEST_STAKE)), simplest(number("bet", bet, 0, LARGEST_STAKE))


def _total(ante: Rational, bet: Rational, first: Plan, second: Plan, parts: int = 1) -> Rational:
    """The first player's profit over the six deals, each played `parts` times.

    `first` says on how many of those plays each choice is made, and `second` whether it always is.
    """
    spend(60)
    # Each list has an entry for the jack, the queen and the king.
    bets, calls = [first[0], 0, first[1]], [0, first[2], parts - first[1]]
    they_bet, they_call = [second[0], False, True], [False, second[1], True]
    total: Rational = 0
    for mine, theirs in permutations(range(3), 2):
        sign = 1 if mine > theirs else -1
        called, checks = sign * (ante + bet), parts - bets[mine]
        total += bets[mine] * (called if they_call[theirs] else ante)
        if they_bet[theirs]:
            total += calls[mine] * called - (checks - calls[mine]) * ante
        else:
            total += checks * sign * ante
    return total

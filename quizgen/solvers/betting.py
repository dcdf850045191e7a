"""Break-even frequencies for one bet between two players. `pot` is always the pot before the bet."""

from fractions import Fraction

from quizgen.core.arguments import Rational, number, refuse
from quizgen.core.limits import spend
from quizgen.core.registry import solver
from quizgen.core.values import simplest


@solver
def pot_odds(pot: Rational, bet: Rational) -> Rational:
    """The chance of winning at which calling `bet` breaks even. `pot` is the pot before the bet."""
    pot, bet = _stakes(pot, bet)
    return _break_even(gain=pot + bet, loss=bet)


@solver
def mdf(pot: Rational, bet: Rational) -> Rational:
    """The minimum defence frequency: how often to continue so that a bluff which cannot win breaks even.
    `pot` is the pot before the bet.
    """
    pot, bet = _stakes(pot, bet)
    return 1 - _break_even(gain=pot, loss=bet)


@solver
def bluff_share(pot: Rational, bet: Rational) -> Rational:
    """The share of all bets that are bluffs when a hand that beats only bluffs gains nothing by calling.
    `pot` is the pot before the bet.
    """
    # Such a hand wins exactly when the bet is a bluff, so the share is its equity.
    return pot_odds(pot, bet)


def _stakes(pot: object, bet: object) -> tuple[Rational, Rational]:
    spend(30)
    stakes = simplest(number("pot", pot, 0)), simplest(number("bet", bet, 0))
    if not any(stakes):
        refuse("bet", "more than 0 when the pot is empty", bet)
    return stakes


def _break_even(gain: Rational, loss: Rational) -> Rational:
    """The chance p for which p * gain = (1 - p) * loss."""
    return simplest(Fraction(loss, gain + loss))

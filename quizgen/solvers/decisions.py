"""Beliefs and choices of one player who faces a few states of the world, each with a known chance."""

from fractions import Fraction

from quizgen.core.arguments import Rational, items, numbers, refuse
from quizgen.core.errors import ArgumentError
from quizgen.core.limits import spend
from quizgen.core.registry import solver
from quizgen.core.values import simplest

_MOST = 50  # states, actions or signals
_FINEST_STAKE = 10_000


@solver
def bayes_posterior(chances: list[Rational], likelihoods: list[Rational]) -> list[Rational] | None:
    """The chance of each state once some evidence is seen, from its chance before and the chance that it
    gives that evidence; none if the evidence cannot occur.
    """
    priors = _read_chances("chances", chances)
    given = _read_row("likelihoods", likelihoods, len(priors), 0, 1)
    joint = [prior * likelihood for prior, likelihood in zip(priors, given, strict=True)]
    evidence = sum(joint)
    return [simplest(each / evidence) for each in joint] if evidence else None


@solver
def decision_value(
    chances: list[Rational], payoffs: list[list[Rational]], signals: list[list[Rational]] | None = None
) -> Rational:
    """The expected payoff of the best action, when states have these `chances` and `payoffs` has a row for
    each action, giving what it pays in each state. With `signals`, which has a row for each state giving
    the chance of each signal, a signal is seen before acting.
    """
    priors = _read_chances("chances", chances)
    states = len(priors)
    actions = [_read_row("a row of payoffs", row, states) for row in items("payoffs", payoffs, 1, _MOST)]
    listed = items("signals", [[1]] * states if signals is None else signals, states, states)
    rows = [_read_chances("a row of signals", row) for row in listed]
    if len({len(row) for row in rows}) > 1:
        refuse("signals", "a list of rows of equal length", signals)
    spend(20 * states * len(actions) * len(rows[0]))
    total = Fraction(0)
    for likelihoods in zip(*rows, strict=True):
        joint = [prior * likelihood for prior, likelihood in zip(priors, likelihoods, strict=True)]
        total += max(sum(p * pay for p, pay in zip(joint, action, strict=True)) for action in actions)
    return simplest(total)


@solver
def best_growth_stake(chances: list[Rational], returns: list[Rational]) -> Rational:
    """The least share of wealth, from 0 to 1, whose staking maximises the expected logarithm of wealth.
    `returns` is the profit on each unit staked in each of up to 6 states, -1 if the stake is lost. A share
    that is not a fraction with a denominator up to 10,000 is refused.
    """
    priors = _read_chances("chances", items("chances", chances, 1, 6))
    profits = _read_row("returns", returns, len(priors), -1)
    outcomes = [(chance, profit) for chance, profit in zip(priors, profits, strict=True) if chance]

    def slope(share: Rational) -> Rational:
        spend(40 * len(outcomes))
        return sum(chance * profit / (1 + share * profit) for chance, profit in outcomes)

    if slope(0) <= 0:
        return 0
    if all(profit > -1 for _, profit in outcomes) and slope(1) >= 0:
        return 1
    # The slope falls as the share grows. Closing in by mediants misses no fraction between the bounds.
    low, high = Fraction(0), Fraction(1)
    while low.denominator + high.denominator <= _FINEST_STAKE:
        share = Fraction(low.numerator + high.numerator, low.denominator + high.denominator)
        if (rise := slope(share)) == 0:
            return share
        low, high = (share, high) if rise > 0 else (low, share)
    cause = f"The best stake is not a fraction with a denominator up to {_FINEST_STAKE:,}."
    raise ArgumentError(cause, "Use two states, with simpler `chances` and `returns`.")


def _read_row(name: str, row: object, size: int, *bounds: int) -> list[Fraction]:
    spend(20 * size)
    return numbers(name, row, *bounds, fewest=size, most=size)


def _read_chances(name: str, chances: object) -> list[Fraction]:
    row = _read_row(name, chances, len(items(name, chances, 1, _MOST)), 0, 1)
    if sum(row) != 1:
        refuse(name, "a list of chances that add up to 1", chances)
    return row

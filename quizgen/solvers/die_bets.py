"""Betting on a fair die against people who move later or know more."""

from fractions import Fraction
from itertools import accumulate

from quizgen.core.arguments import Rational, number, refuse, whole, wholes
from quizgen.core.limits import spend
from quizgen.core.registry import solver
from quizgen.core.values import simplest


@solver
def closest_pick_values(prizes: list[int]) -> list[Rational]:
    """The first player's expected winnings for each pick 1, 2, …, against the best reply. Two players in
    turn pick different faces of a fair die; the nearer to the roll wins the prize listed for that
    roll, and a tie splits it.
    """
    amounts = wholes("prizes", prizes, fewest=2)
    sides = len(amounts)
    spend(sides * (sides + 10))
    up_to = [0, *accumulate(amounts)]

    def doubled_winnings(pick: int, reply: int) -> int:
        # The lower pick takes the faces below the midpoint, and half of a face on it.
        lower = up_to[(pick + reply) // 2] + up_to[(pick + reply - 1) // 2]
        return lower if pick < reply else 2 * up_to[-1] - lower

    faces = range(1, sides + 1)
    worst = [min(doubled_winnings(pick, reply) for reply in faces if reply != pick) for pick in faces]
    return [simplest(Fraction(total, 2 * sides)) for total in worst]


@solver
def break_even_quotes(sides: int, informed: Rational) -> list[Rational]:
    """The `[bid, ask]` at which each side of a market on a fair die's roll breaks even. A share `informed`
    of traders know the roll and trade only at a profit; the rest buy or sell with equal chance.
    """
    sides = whole("sides", sides, 1, 10_000)
    share = number("informed", informed, 0, 1)
    if share == 1:
        refuse("informed", "below 1, or nobody trades", informed)
    spend(50 * sides)
    # The ask is the mean roll given a purchase. Add informed buyers from the top face down, while they gain.
    chance = (1 - share) / 2
    payout = chance * Fraction(sides + 1, 2)
    face = sides
    while face * chance > payout:
        chance += share / sides
        payout += share / sides * face
        face -= 1
    ask = payout / chance
    return [simplest(sides + 1 - ask), simplest(ask)]

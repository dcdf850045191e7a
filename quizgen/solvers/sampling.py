"""Random samples: cards dealt from a deck, and ranked draws from a range."""

from fractions import Fraction
from math import comb

from quizgen.core.arguments import Rational, number, numbers, positive, whole
from quizgen.core.limits import spend
from quizgen.core.registry import solver
from quizgen.core.values import simplest


@solver
def deal_chances(marked: int, others: int, dealt: int) -> list[Rational]:
    """The chances of 0, 1, … `dealt` marked cards, when `dealt` cards come one at a time from a shuffled
    deck of `marked` marked cards and `others` others.
    """
    marked, others = whole("marked", marked, 0, 10_000), whole("others", others, 0, 10_000)
    dealt = whole("dealt", dealt, 0, min(marked + others, 500))
    spend(30 + 5 * dealt**2)
    ways = [1]  # the ordered deals so far, by how many marked cards they hold
    for gone in range(dealt):
        after = [0] * (gone + 2)
        for hits, deals in enumerate(ways):
            after[hits + 1] += deals * (marked - hits)
            after[hits] += deals * (others - (gone - hits))
        ways = after
    total = sum(ways)
    return [simplest(Fraction(deals, total)) for deals in ways]


@solver
def ranked_uniform_mean(
    payoff: list[Rational], top: Rational, draws: int = 1, rank: int = 1, up_to: Rational | None = None
) -> Rational:
    """The expected payoff from x, the `rank`th highest of `draws` independent values, each uniform from 0 to
    `top`. `payoff` is a polynomial, with `[a, b]` meaning a + bx, and an x above `up_to` pays nothing.
    """
    terms = numbers("payoff", payoff, fewest=1, most=10)
    width = positive("top", top)
    draws = whole("draws", draws, 1, 50)
    above = whole("rank", rank, 1, draws) - 1
    end = Fraction(1) if up_to is None else min(width, number("up_to", up_to, 0)) / width
    spend(60 * len(terms) * (above + 1))
    # With u = x / top, one value is at u, `above` others are higher and the rest are lower.
    below, orders = draws - 1 - above, draws * comb(draws - 1, above)
    density = {below + j: orders * comb(above, j) * (-1) ** j for j in range(above + 1)}
    total = Fraction(0)
    for degree, term in enumerate(terms):
        for power, weight in density.items():
            raised = degree + power + 1
            total += term * width**degree * weight * end**raised / raised
    return simplest(total)

"""Pirates who vote on how to divide their coins, solved backwards from the last one alive."""

from quizgen.core.arguments import flag, whole
from quizgen.core.limits import spend
from quizgen.core.registry import solver

Shares = list[int | None]


@solver
def pirate_shares(pirates: int, coins: int, tie_passes: bool = True) -> Shares:
    """Each pirate's coins, most senior first; `none` for one thrown overboard. All vote, the proposer too.
    A pirate wants to live, then coins, then to see others thrown over. Of equally cheap votes, a proposer
    buys the more senior.
    """
    pirates = whole("pirates", pirates, 1, 1_000)
    coins = whole("coins", coins)
    tie_passes = flag("tie_passes", tie_passes)
    spend(3 * pirates**2)
    shares: Shares = []
    for crew in range(1, pirates + 1):
        votes = (crew + 1) // 2 if tie_passes else crew // 2 + 1
        shares = _proposal(shares, coins, votes - 1)
    return shares


def _proposal(otherwise: Shares, coins: int, votes_to_buy: int) -> Shares:
    """The outcome with one more pirate, given what the others get if that pirate's proposal fails."""
    prices = [0 if share is None else share + 1 for share in otherwise]
    bought = set(sorted(range(len(prices)), key=prices.__getitem__)[:votes_to_buy])
    offers = [price if pirate in bought else 0 for pirate, price in enumerate(prices)]
    return [coins - sum(offers), *offers] if sum(offers) <= coins else [None, *otherwise]

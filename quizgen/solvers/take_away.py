"""Take-away games that the Nim-sum does not settle. A winning move leaves the opponent losing."""

from itertools import accumulate, product
from math import isqrt, prod

from quizgen.core.arguments import flag, items, refuse, whole, wholes
from quizgen.core.limits import spend
from quizgen.core.registry import solver

MOST_STEPS = 5_000_000


@solver
def take_away_moves(piles: list[int], rules: list[list[int]], misere: bool = False) -> list[list[int]]:
    """Every winning move, sorted, each as [index of the pile from 0, its new size], when a move takes from
    one pile an amount in that pile's list in `rules`. A player who cannot move loses, or with `misere` wins.

    It works back through every whole position and uses no theory, so it can check a Grundy argument.
    """
    piles, misere = wholes("piles", piles, 0, 100_000, most=10), flag("misere", misere)
    rules = items("rules", rules, len(piles), len(piles))
    takes = [set(wholes(f"rules[{at}]", rule, 1)) for at, rule in enumerate(rules)]
    steps = prod(size + 1 for size in piles) * (len(piles) + sum(map(len, takes)))
    if steps > MOST_STEPS:
        refuse("piles", f"small enough to search in {MOST_STEPS:,} steps", piles)
    spend(steps)
    # Positions are numbered in dictionary order, so taking one from a pile goes back by that pile's stride.
    strides = [prod(size + 1 for size in piles[at + 1 :]) for at in range(len(piles))]
    moves = [(at, take, take * strides[at]) for at, rule in enumerate(takes) for take in rule]
    losing: list[bool] = []
    for position in product(*(range(size + 1) for size in piles)):
        replies = [losing[-back] for at, take, back in moves if take <= position[at]]
        losing.append(not any(replies) if replies else not misere)
    winning = [[at, piles[at] - take] for at, take, back in moves if take <= piles[at] and losing[-1 - back]]
    return sorted(winning)


@solver
def wythoff_loses(a: int, b: int) -> bool:
    """Whether the player to move loses Wythoff's game: take any number from one of the piles a and b, or
    equally many from both, and the last move wins.
    """
    low, high = sorted([whole("a", a), whole("b", b)])
    gap = high - low
    return low == (gap + isqrt(5 * gap * gap)) // 2  # gap times the golden ratio, rounded down exactly


@solver
def zeckendorf(n: int) -> list[int]:
    """The Fibonacci numbers (1, 2, 3, 5, 8…), no two of them neighbours, that sum to n: largest first."""
    n = whole("n", n)
    fibonacci = [1, 2]
    while fibonacci[-1] < n:
        fibonacci.append(fibonacci[-1] + fibonacci[-2])
    spend(len(fibonacci))
    terms = []
    for term in reversed(fibonacci):
        if term <= n:
            terms.append(term)
            n -= term
    return terms


@solver
def fibonacci_nim_moves(n: int, most: int | None = None) -> list[int]:
    """Every winning amount to take from n objects at Fibonacci Nim, sorted. Each take is at most twice the
    one before, and the last wins. This one may be up to `most`: by default n - 1, as on the first move.
    """
    n = whole("n", n)
    most = n - 1 if most is None else whole("most", most)
    terms = zeckendorf(n)[::-1]
    # Take the smallest few terms, so long as the opponent cannot then take the next one.
    return [
        take
        for count, take in enumerate(accumulate(terms), start=1)
        if take <= most and (take == n or 2 * take < terms[count])
    ]

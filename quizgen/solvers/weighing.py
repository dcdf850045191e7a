"""One fake among coins that look alike, and a two-pan balance.

A *case* is a coin with a direction, heavy or light. A *reference* is an extra coin known to be genuine.
A coin's *code* gives its place in each weighing: L for the left pan, R for the right, O for off the balance.
"""

from collections.abc import Iterator
from itertools import combinations, count, product

from quizgen.core.arguments import flag, items, refuse, whole, wholes, word
from quizgen.core.limits import spend
from quizgen.core.registry import solver

_MIRROR = str.maketrans("LR", "RL")
_ROTATE = str.maketrans("LRO", "ROL")


@solver
def max_coins(
    weighings: int, reference: bool = False, direction_known: bool = False, name_direction: bool = True
) -> int:
    """The most suspects among which `weighings` weighings surely find the one fake, or 0 if there is no such
    number. `reference` adds a genuine coin, which is not counted; `direction_known` means that you are told
    whether the fake is heavy or light; `name_direction` means that you must say which it is.
    """
    outcomes: int = 3 ** whole("weighings", weighings, 0, 1_000)
    flag("reference", reference)
    flag("name_direction", name_direction)
    if flag("direction_known", direction_known):
        return outcomes
    named = (outcomes - 1) // 2 if reference else max(0, (outcomes - 3) // 2)
    # If its direction is not wanted, one more coin can stay off the balance and be found by elimination.
    return named if name_direction else named + 1


@solver
def min_weighings(
    coins: int, reference: bool = False, direction_known: bool = False, name_direction: bool = True
) -> int | None:
    """The fewest weighings that surely find the one fake among `coins` suspects, or none if no number is
    enough. The options are those of `max_coins`.
    """
    coins = whole("coins", coins, 1)
    weighings = next(n for n in count() if max_coins(n, reference, direction_known, name_direction) >= coins)
    spend(10 * weighings)
    # Telling heavy from light takes a genuine coin, and two suspects never yield one.
    stuck = coins == 2 or (coins == 1 and name_direction)
    return None if stuck and not (reference or direction_known) else weighings


@solver
def first_weighings(coins: int, weighings: int, direction_known: bool = False) -> list[int]:
    """Every number of coins a pan with which a first weighing can lead, within `weighings` in all, to the
    fake and its direction. There is no reference coin.
    """
    coins = whole("coins", coins, 3, 100_000)
    left = whole("weighings", weighings, 1, 100) - 1
    # After a balance the weighed coins serve as references; after a tilt each suspect has one direction.
    most_aside = max_coins(left, reference=True, direction_known=direction_known)
    most_a_pan = max_coins(left, direction_known=True) // (1 if direction_known else 2)
    spend(coins)
    return [pan for pan in range(1, min(coins // 2, most_a_pan) + 1) if coins - 2 * pan <= most_aside]


@solver
def weighing_scheme(
    coins: int, weighings: int, reference: bool = False, direction_known: bool = False
) -> list[str] | None:
    """Weighings fixed in advance that find the fake and its direction, or none if there are none. Each coin
    gets a code such as "LRO": left pan, then right pan, then off. A reference coin evens up the pans.
    """
    coins, weighings = whole("coins", coins, 1), whole("weighings", weighings, 1, 5)
    needed = min_weighings(coins, reference, direction_known)
    if needed is None or needed > weighings:
        return None
    codes = ["".join(places) for places in product("LRO", repeat=weighings)]
    spend(20 * len(codes))
    if direction_known:
        pairs = [each for code in codes if code < _mirror(code) for each in (code, _mirror(code))]
        return [*pairs[: coins - 1], "O" * weighings] if coins % 2 else pairs[:coins]
    if reference:
        return [*_triples(codes), "L" * weighings][:coins]
    return _even_scheme(coins, codes)


@solver
def weighing_scheme_works(
    coins: int, weighings: int, codes: list[str], reference: bool = False, direction_known: bool = False
) -> bool:
    """Whether `codes`, written as by `weighing_scheme`, keep the pans equal in number and give every case
    results of its own.
    """
    coins, weighings = whole("coins", coins, 1, 1_000), whole("weighings", weighings, 1, 20)
    spare, known = flag("reference", reference), flag("direction_known", direction_known)
    codes = _read_codes(codes)
    if len(codes) != coins or any(len(code) != weighings for code in codes):
        return False
    # A heavy coin sends down the pan that it is in, and a light coin the other.
    results = codes if known else codes + [_mirror(code) for code in codes]
    return len(set(results)) == len(results) and all(abs(extra) <= spare for extra in _surplus(codes))


@solver
def fake_coin_cases(coins: int, weighings: list[list[list[int]]], results: list[str]) -> list[list[object]]:
    """Every `[coin, "heavy" or "light"]` that explains the results. Coins are numbered from 1, a weighing is
    `[left coins, right coins]`, and its result is the pan that goes down, "left" or "right", or "balance".
    """
    coins = whole("coins", coins, 1, 1_000)
    pans = [_read_pans(each, coins) for each in items("weighings", weighings, most=100)]
    results = items("results", results, len(pans), len(pans))
    spend(5 * coins * (len(pans) + 1))
    heavy = light = set(range(1, coins + 1))
    for (left, right), result in zip(pans, results, strict=True):
        if word("results", result, ("left", "right", "balance")) == "balance":
            heavy, light = heavy - left - right, light - left - right
        else:
            low, high = (left, right) if result == "left" else (right, left)
            heavy, light = heavy & low, light & high
    cases = [(coin, "heavy") for coin in heavy] + [(coin, "light") for coin in light]
    return [list(case) for case in sorted(cases)]


def _mirror(code: str) -> str:
    return code.translate(_MIRROR)


def _surplus(codes: list[str]) -> list[int]:
    """For each weighing, how many more coins are on the left than on the right."""
    spend(5 * len(codes) * len(codes[0]))
    return [places.count("L") - places.count("R") for places in zip(*codes, strict=True)]


def _triples(codes: list[str]) -> Iterator[str]:
    """Codes in threes that put one coin in each place every time. No code is another's mirror image."""
    for code in codes:
        if code.startswith("L") and code.lstrip("L").startswith("R"):
            yield from (code, code.translate(_ROTATE), code.translate(_ROTATE).translate(_ROTATE))


def _even_scheme(coins: int, codes: list[str]) -> list[str]:
    """Whole triples, then a search for the last four or five codes if the coins do not come in threes."""
    triples = list(_triples(codes))
    odd = coins % 3 and coins % 3 + 3
    if not odd:
        return triples[:coins]
    starts = ((triples[at:] + triples[:at])[: coins - odd] for at in range(0, len(triples), 3))
    return next(scheme for start in starts for scheme in _completions(start, odd, codes))


def _completions(start: list[str], more: int, codes: list[str]) -> Iterator[list[str]]:
    """Each way to add `more` codes that keep the pans even and mirror no other."""
    used = {*start, *map(_mirror, start)}
    free = [code for code in codes if code not in used and code != _mirror(code)]
    evens_up = {tuple(_surplus([_mirror(code)])): code for code in free}
    for some in combinations(free, more - 1):
        last = evens_up.get(tuple(_surplus(list(some))))
        if last and len({min(code, _mirror(code)) for code in (*some, last)}) == more:
            yield [*start, *some, last]


def _read_codes(codes: object) -> list[str]:
    listed = items("codes", codes)
    for code in listed:
        if not isinstance(code, str) or code.upper().strip("LRO"):
            refuse("codes", "made of the letters L, R and O", code)
    return [code.upper() for code in listed]


def _read_pans(weighing: object, coins: int) -> tuple[set[int], set[int]]:
    left, right = (wholes("a pan", pan, 1, coins) for pan in items("a weighing", weighing, 2, 2))
    if len(left) != len(right) or len({*left, *right}) != 2 * len(left):
        refuse("a weighing", "two equally long lists that repeat no coin", weighing)
    return set(left), set(right)

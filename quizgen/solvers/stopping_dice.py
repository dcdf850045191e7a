"""When to stop rolling a fair die. Its faces are 1 to `sides`, and players maximise expected payout."""

import math
from bisect import bisect_left
from fractions import Fraction

from quizgen.core.arguments import Rational, number, whole, wholes
from quizgen.core.limits import spend
from quizgen.core.registry import solver
from quizgen.core.values import simplest
from quizgen.solvers.bellman import Option, bellman_value

MOST_SIDES = 10**9
IN_THE_AIR = 0  # in place of a face: the die has been thrown and has not landed
BUST = -1  # in place of a total


@solver
def reroll_value(sides: int, rolls: int, cost: Rational = 0) -> Rational:
    """The expected payout, net of fees, of up to `rolls` rolls of a die when the last face rolled is paid.
    The first roll is free and each re-roll costs `cost`.
    """
    sides = whole("sides", sides, 1, MOST_SIDES)
    rolls = whole("rolls", rolls, 1, 1_000)
    cost = number("cost", cost, 0)
    value = Fraction(sides + 1, 2)
    for _ in range(rolls - 1):
        spend(40 + value.denominator.bit_length() // 16)
        rolling_on = value - cost
        rerolled = max(math.floor(rolling_on), 0)
        value = (rerolled * rolling_on + _sum_of_faces(rerolled + 1, sides)) / sides
    return simplest(value)


@solver
def reroll_forever_value(sides: int, cost: Rational) -> Rational:
    """The expected payout, net of fees, of a die that pays its last face and may be re-rolled without limit.
    The first roll is free and each re-roll costs `cost`.
    """
    sides = whole("sides", sides, 1, MOST_SIDES)
    cost = number("cost", cost, 0)
    spend(200)

    def worth_keeping(face: int) -> bool:
        """Whether the fee covers what one more roll adds, on average, to this face."""
        return _sum_of_faces(1, sides - face) <= cost * sides

    lowest = bisect_left(range(sides + 1), True, lo=1, key=worth_keeping)
    rerolled = lowest - 1
    # The fixed point of: sides * V = the kept faces + rerolled * (V - cost).
    return simplest((_sum_of_faces(lowest, sides) - rerolled * cost) / (sides - rerolled))


@solver
def pass_the_roll_value(low: int, high: int) -> Rational:
    """The first player's expected gain when two players in turn draw a whole number from `low` to `high`,
    and either accept it as a payment from the other, which ends the game, or pass. `low` ≤ 0 ≤ `high`.
    """
    low = whole("low", low, -10_000, 0)
    high = whole("high", high, 0, 10_000)
    faces = high - low + 1
    spend(10 * faces)
    # Each rule gives faces * V = the accepted faces - passed * V, and the best rule is the fixed point.
    values = (Fraction(_sum_of_faces(low + passed, high), faces + passed) for passed in range(faces))
    return simplest(max(values))


@solver
def bust_value(sides: int, busts: list[int], bank_at: int | None = None) -> Rational:
    """The expected payout of adding up rolls from 0 and banking the total, when a face in `busts` ends the
    game with nothing. Play is best, or else banks as soon as the total is `bank_at` or more.
    """
    sides = whole("sides", sides, 1, 30)
    losing = set(wholes("busts", busts, 1, sides, fewest=1, most=sides))
    safe = [face for face in range(1, sides + 1) if face not in losing]
    # From a total of sum(safe) on, even one bust face risks as much as all the others add.
    last = sum(safe) if bank_at is None else whole("bank_at", bank_at, 0, 1_000)

    def options(total: int) -> list[Option[int]]:
        bank: Option[int] = Option(max(total, 0))
        if total == BUST or total >= last:
            return [bank]
        roll = Option(0, [(BUST, len(losing)), *((total + face, 1) for face in safe)])
        return [bank, roll] if bank_at is None else [roll]

    return bellman_value(0, options)


@solver
def capped_total_value(sides: int, cap: int, total: int = 0) -> Rational:
    """The expected payout, under best play from `total`, of adding up rolls and stopping at will to be paid
    the total. A total above `cap` pays nothing.
    """
    sides = whole("sides", sides, 1, 100)
    cap = whole("cap", cap, 0, 500)
    total = whole("total", total, 0, cap)

    def options(held: int) -> list[Option[int]]:
        if held > cap:
            return [Option(0)]
        return [Option(held), Option(0, [(held + face, 1) for face in range(1, sides + 1)])]

    return bellman_value(total, options)


@solver
def take_or_roll_value(sides: int, turns: int, face: int = 1) -> Rational:
    """The expected total over `turns` turns, each spent either collecting the face that shows, which stays,
    or rolling the die for no pay. It starts on `face`.
    """
    sides = whole("sides", sides, 1, 100)
    turns = whole("turns", turns, 0, 300)
    face = whole("face", face, 1, sides)

    def options(state: tuple[int, int]) -> list[Option[tuple[int, int]]]:
        left, showing = state
        if left == 0:
            return [Option(0)]
        if showing == IN_THE_AIR:
            return [Option(0, [((left, landed), 1) for landed in range(1, sides + 1)])]
        return [Option(showing, [((left - 1, showing), 1)]), Option(0, [((left - 1, IN_THE_AIR), 1)])]

    return bellman_value((turns, face), options)


@solver
def dice_duel_probability(sides: int, rival_sides: int) -> Rational:
    """The chance that one roll of a die beats a rival's die. The rival wins ties and may re-roll once,
    without seeing the roll to beat.
    """
    sides = whole("sides", sides, 1, 10_000)
    rival_sides = whole("rival_sides", rival_sides, 1, 10_000)

    def rivals_options(state: tuple[int, int]) -> list[Option[tuple[int, int]]]:
        rerolls, showing = state
        if showing == IN_THE_AIR:
            return [Option(0, [((rerolls, landed), 1) for landed in range(1, rival_sides + 1)])]
        keep: Option[tuple[int, int]] = Option(min(showing, sides))  # how many opposing faces it defeats
        return [keep, Option(0, [((0, IN_THE_AIR), 1)])] if rerolls else [keep]

    return simplest(1 - Fraction(bellman_value((1, IN_THE_AIR), rivals_options), sides))


def _sum_of_faces(lowest: int, highest: int) -> int:
    return (lowest + highest) * (highest - lowest + 1) // 2

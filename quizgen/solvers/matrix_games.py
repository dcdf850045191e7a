"""Games in which two players choose at once: one a row, the other a column.

In a zero-sum matrix each entry is what the column player pays the row player, who maximises.
A mix is a list of probabilities, one for each row.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations, product
from math import lcm

from quizgen.core.arguments import Rational, items, numbers, refuse
from quizgen.core.limits import spend
from quizgen.core.registry import solver
from quizgen.core.values import simplest

Matrix = list[list[Rational]]

MOST_STRATEGIES = 64
DETERMINANT_DIGITS = 320  # the simplex method works with determinants of the matrix


@solver
def zero_sum_value(matrix: Matrix) -> Rational:
    """The value of a zero-sum game to the row player, who maximises; both players may mix."""
    return _solve(matrix)[0]


@solver
def zero_sum_mix(matrix: Matrix) -> list[Rational]:
    """An optimal mix for the maximising row player: a probability for each row. Others may be as good."""
    return _solve(matrix)[1]


@solver
def dominance_steps(matrix: Matrix) -> list[list[str | int]]:
    """The removals of a zero-sum game's strictly dominated rows and columns, in order, until none is left.

    Each is `["row" or "column", the one removed, the one that beats it]`, counted from 0. The row player
    maximises, and only a single row or column counts as dominating, not a mix.
    """
    payoffs = _payoffs("matrix", matrix, most=20)
    column_gains = [[-entry for entry in column] for column in zip(*payoffs, strict=True)]
    gains = {"row": payoffs, "column": column_gains}
    left = {side: list(range(len(lines))) for side, lines in gains.items()}

    def removals() -> Iterator[tuple[str, int, int]]:
        for side, other in ("row", "column"), ("column", "row"):
            for worse, better in permutations(left[side], 2):
                spend(2 * len(left[other]))
                if all(gains[side][worse][at] < gains[side][better][at] for at in left[other]):
                    yield side, worse, better

    steps: list[list[str | int]] = []
    while step := next(removals(), None):
        left[step[0]].remove(step[1])
        steps.append(list(step))
    return steps


@solver
def nash_equilibria_2x2(row_payoffs: Matrix, column_payoffs: Matrix) -> Matrix:
    """Every equilibrium of a 2×2 game in which each player maximises their own payoff, sorted, as
    `[chance of the first row, chance of the first column]`. A tie between a player's two replies is refused.
    """
    rows = _payoffs("row_payoffs", row_payoffs, 2, 2)
    columns = _payoffs("column_payoffs", column_payoffs, 2, 2)
    # What each player gains by their first strategy over their second, against each of the other's.
    row_gain = [rows[0][j] - rows[1][j] for j in (0, 1)]
    column_gain = [columns[i][0] - columns[i][1] for i in (0, 1)]
    if 0 in row_gain:
        refuse("row_payoffs", "payoffs with no tie within a column", row_payoffs)
    if 0 in column_gain:
        refuse("column_payoffs", "payoffs with no tie within a row", column_payoffs)
    found: Matrix = [
        [1 - i, 1 - j]
        for i, j in product((0, 1), repeat=2)
        if (row_gain[j] > 0) == (i == 0) and (column_gain[i] > 0) == (j == 0)
    ]
    if row_gain[0] * row_gain[1] < 0 and column_gain[0] * column_gain[1] < 0:
        found.append([second / (second - first) for first, second in (column_gain, row_gain)])
    return sorted(found)


def _payoffs(name: str, matrix: object, fewest: int = 1, most: int = MOST_STRATEGIES) -> list[list[Fraction]]:
    rows = items(name, matrix, fewest, most)
    width = len(items(f"{name}[0]", rows[0], fewest, most))
    spend(10 * len(rows) * width)
    return [numbers(f"{name}[{at}]", row, fewest=width, most=width) for at, row in enumerate(rows)]


def _solve(matrix: Matrix) -> tuple[Rational, list[Rational]]:
    """The value and the row player's mix.

    With every payoff made positive, the column player's problem is to maximise sum(y) subject to
    A y <= 1 and y >= 0. Its optimum is 1/value, and its dual prices are the row player's mix / value.
    """
    whole, scale = _scaled_to_whole(_payoffs("matrix", matrix))
    shift = 1 - min(map(min, whole))
    height, width = len(whole), len(whole[0])
    tableau = [[entry + shift for entry in row] + [1] for row in whole] + [[-1] * width + [0]]
    # Variables 0 … height - 1 are the rows' slacks, and the rest are y.
    basic, free = list(range(height)), list(range(height, height + width))
    divisor = 1
    while (pivot := _choose_pivot(tableau, basic, free)) is not None:
        row, column = pivot
        divisor = _pivot(tableau, row, column, divisor)
        basic[row], free[column] = free[column], basic[row]
    *prices, total = tableau[-1]
    price_of = dict(zip(free, prices, strict=True))
    mix = [simplest(Fraction(price_of.get(row, 0), total)) for row in range(height)]
    return simplest((Fraction(divisor, total) - shift) / scale), mix


def _scaled_to_whole(payoffs: list[list[Fraction]]) -> tuple[list[list[int]], int]:
    largest = max(abs(entry) for row in payoffs for entry in row)
    digits = DETERMINANT_DIGITS // max(len(payoffs), len(payoffs[0]))
    scale = 1
    for denominator in {entry.denominator for row in payoffs for entry in row}:
        scale = lcm(scale, denominator)
        if largest * scale > 10**digits:
            wanted = f"payoffs that, over a common denominator, are within the limit of 10**{digits}"
            refuse("matrix", wanted, payoffs)
    return [[int(entry * scale) for entry in row] for row in payoffs], scale


def _choose_pivot(tableau: list[list[int]], basic: list[int], free: list[int]) -> tuple[int, int] | None:
    """The steepest column; or, where that gains nothing, Bland's choice, which cannot cycle."""
    *constraints, costs = tableau
    improving = [column for column in range(len(free)) if costs[column] < 0]
    if not improving:
        return None

    def tightest_row(column: int) -> int:
        rows = (at for at, row in enumerate(constraints) if row[column] > 0)
        return min(rows, key=lambda at: (Fraction(tableau[at][-1], tableau[at][column]), basic[at]))

    column = min(improving, key=costs.__getitem__)
    row = tightest_row(column)
    if tableau[row][-1] == 0:
        column = min(improving, key=free.__getitem__)
        row = tightest_row(column)
    return row, column


def _pivot(tableau: list[list[int]], row: int, column: int, divisor: int) -> int:
    """Exchange two variables, and return the new common denominator. Every division is exact."""
    pivot_row = tableau[row]
    pivot = pivot_row[column]
    spend(len(tableau) * (10 + len(pivot_row) * (1 + pivot.bit_length() // 128)))
    for at, old in enumerate(tableau):
        if at != row:
            factor = old[column]
            tableau[at] = [(x * pivot - factor * y) // divisor for x, y in zip(old, pivot_row, strict=True)]
            tableau[at][column] = -factor
    pivot_row[column] = divisor
    return pivot

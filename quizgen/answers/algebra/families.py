"""Whether two formulas such as p + Af + Bg give the same functions as their constants vary.

Each of p, f and g becomes its row of values at some points. A row is a mix of others if, with them, it has a
determinant of zero at every choice of points.
"""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import reduce

from quizgen.answers.algebra.calculator import Amount, Calculator, Undefined, Unsure
from quizgen.answers.grammar.formulas import Tree

MOST_CONSTANTS = 3
_POINTS = [Fraction(top, 97) for top in (41, 73, 89, 23, 131, 229)]
_TRIAL = [Fraction(top, 7) for top in (17, 23, 11)]  # values of the constants, to see that they only multiply
_BITS = 256

Row = list[Amount]


class Families:
    def __init__(self, variable: str, *, is_complex: bool) -> None:
        self._variable, self._calculator = variable, Calculator(_BITS, is_complex)

    def are_same(self, one: Tree, its: Sequence[str], other: Tree, others: Sequence[str]) -> bool | None:
        """`its` and `others` name their constants, and `its` are no fewer. None if it is not sure."""
        with suppress(Undefined, Unsure):
            (particular, *basis), (wanted, *wanted_basis) = self._rows(one, its), self._rows(other, others)
            if self._is_zero(self._determinant(wanted_basis)):
                return None
            rows = [self._minus(particular, wanted), *basis]
            if not all(self._is_mix(row, wanted_basis) for row in rows):
                return False
            return not self._is_zero(self._determinant(basis)) if len(its) == len(others) else None
        return None

    def _rows(self, tree: Tree, constants: Sequence[str]) -> list[Row]:
        """Those of p, f and g. Raises Unsure if the tree has no such form."""
        zeros = dict.fromkeys(constants, Fraction(0))
        particular = self._values(tree, zeros)
        basis = [
            self._minus(self._values(tree, zeros | {name: Fraction(1)}), particular) for name in constants
        ]
        rest = self._minus(self._values(tree, dict(zip(constants, _TRIAL, strict=False))), particular)
        for factor, row in zip(_TRIAL, basis, strict=False):
            rest = self._minus(rest, [self._calculator.combined("*", factor, each) for each in row])
        if not all(map(self._is_zero, rest)):
            raise Unsure
        return [particular, *basis]

    def _values(self, tree: Tree, constants: dict[str, Fraction]) -> Row:
        return [self._calculator.value(tree, constants | {self._variable: x}) for x in _POINTS]

    def _minus(self, one: Row, other: Row) -> Row:
        return [self._calculator.combined("-", *pair) for pair in zip(one, other, strict=True)]

    def _is_mix(self, row: Row, basis: list[Row]) -> bool:
        size = len(basis)
        squares = ([[*each[:size], each[at]] for each in (*basis, row)] for at in range(size, len(_POINTS)))
        return all(self._is_zero(self._determinant(square)) for square in squares)

    def _determinant(self, rows: list[Row]) -> Amount:
        """Of the rows' first columns."""
        first, *others = rows
        if not others:
            return first[0]
        minors = (self._determinant([row[:at] + row[at + 1 :] for row in others]) for at in range(len(rows)))
        terms = [self._calculator.combined("*", *pair) for pair in zip(first, minors, strict=False)]
        # a - (b - c) gives the alternating signs.
        return reduce(lambda rest, term: self._calculator.combined("-", term, rest), reversed(terms))

    def _is_zero(self, amount: Amount) -> bool:
        """Raises Unsure if rounding could hide the answer."""
        if self._calculator.is_surely_not_zero(amount):
            return False
        if not self._calculator.is_surely_zero(amount):
            raise Unsure
        return True

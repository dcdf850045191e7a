"""Answers with arbitrary constants, such as the general solution of a differential equation."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property, reduce
from itertools import permutations

from quizgen.answers.algebra.comparison import Comparison, Outcome
from quizgen.answers.algebra.reading import Reader
from quizgen.answers.algebra.trees import ONE, minus, times, unknowns_in
from quizgen.answers.formulas import Expression
from quizgen.answers.grammar.formulas import Name, Numeral, Operation, Tree
from quizgen.answers.kind import Typical
from quizgen.core.errors import QuizgenError
from quizgen.core.values import Value
from quizgen.wording import algebra as words

_CONSTANT = re.compile(r"[A-DK]|[cC]_?\d")  # among a card's unknowns
_TYPED_CONSTANTS = (*"ABCDKabck", *(f"{c}{gap}{n}" for c in "cCkK" for gap in ("", "_") for n in "123"))
_POINTS = [Numeral(Fraction(top, 97)) for top in (41, 73, 89)]  # one for each constant that there may be
_ZERO = Numeral(Fraction(0))


class GeneralSolution(Expression):
    """Right if it gives the same functions as the answer, whatever its constants are called."""

    name = "general-solution"
    allowed_keys = ()

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self.letters, _TYPED_CONSTANTS)

    def _sentence(self, typical: Typical) -> str:
        return words.GENERAL_SOLUTION()

    def as_key(self, answer: Value) -> Value:
        if not 0 < len(self._constants(self._tree(answer))) <= len(_POINTS):
            mend = "Name them A to D, K or c_1 to c_3, and list them under `unknowns`."
            raise QuizgenError(f"A general solution needs 1 to {len(_POINTS)} arbitrary constants.", mend)
        return answer

    def _constants(self, tree: Tree) -> list[str]:
        free = self._reader.free_constants
        return [name for name in unknowns_in(tree) if name in free or _CONSTANT.fullmatch(name)]

    def _compare(self, response: Tree, answer: Tree) -> Outcome:
        theirs, ours = self._constants(response), self._constants(answer)
        if len(theirs) != len(ours):
            return Outcome.DIFFERENT if len(theirs) < len(ours) else Outcome.OTHER_CONSTANTS
        for order in permutations(map(Name, ours)):
            if self._are_same(_with(response, dict(zip(theirs, order, strict=True))), answer):
                return Outcome.SAME
        typed, wanted = self._pieces_of(response, theirs), self._pieces_of(answer, ours)
        return self._compare_linear(typed, wanted) if typed and wanted else Outcome.OTHER_CONSTANTS

    def _are_same(self, one: Tree, other: Tree) -> bool:
        return Comparison(one, other, self.letters).by_value() in (Outcome.SAME, Outcome.NARROWER)

    def _pieces_of(self, tree: Tree, constants: Sequence[str]) -> list[Tree]:
        """The p, f and g of p + Af + Bg, or nothing if it has no such form."""
        zeros: dict[str, Tree] = dict.fromkeys(constants, _ZERO)
        particular = _with(tree, zeros)
        basis = [minus(_with(tree, zeros | {name: ONE}), particular) for name in constants]
        rebuilt = _sum([particular, *map(times, map(Name, constants), basis)])
        return [particular, *basis] if self._are_same(rebuilt, tree) else []

    def _compare_linear(self, typed: list[Tree], wanted: list[Tree]) -> Outcome:
        """They agree if each piece is a mix of the answer's, and none of the response's is needless."""
        (particular, *basis), (wanted_particular, *wanted_basis) = typed, wanted
        variables = unknowns_in(*typed, *wanted)
        if len(variables) != 1:
            return Outcome.OTHER_CONSTANTS

        def at_points(functions: Sequence[Tree]) -> Tree:
            points = _POINTS[: len(functions)]
            return _determinant([[_with(f, {variables[0]: x}) for f in functions] for x in points])

        def is_mix(function: Tree) -> Outcome:
            swapped = ([*wanted_basis[:at], function, *wanted_basis[at + 1 :]] for at in range(len(basis)))
            mix = _sum(list(map(times, map(at_points, swapped), wanted_basis)))  # by Cramer's rule
            return Comparison(times(at_points(wanted_basis), function), mix, self.letters).by_value()

        if Comparison(at_points(wanted_basis), _ZERO, self.letters).by_value() is not Outcome.DIFFERENT:
            return Outcome.OTHER_CONSTANTS
        outcomes = set(map(is_mix, [minus(particular, wanted_particular), *basis]))
        needless = Comparison(at_points(basis), _ZERO, self.letters).by_value()
        if Outcome.DIFFERENT in outcomes or needless is Outcome.SAME:
            return Outcome.DIFFERENT
        is_sure = outcomes == {Outcome.SAME} and needless is Outcome.DIFFERENT
        return Outcome.SAME if is_sure else Outcome.OTHER_CONSTANTS


def _with(tree: Tree, given: Mapping[str, Tree]) -> Tree:
    if isinstance(tree, Operation):
        return Operation(tree.operator, tuple(_with(each, given) for each in tree.operands))
    return given.get(tree.name, tree) if isinstance(tree, Name) else tree


def _sum(terms: Sequence[Tree]) -> Tree:
    return reduce(lambda left, right: Operation("+", (left, right)), terms)


def _determinant(rows: list[list[Tree]]) -> Tree:
    first, *others = rows
    if not others:
        return first[0]
    minors = (_determinant([row[:at] + row[at + 1 :] for row in others]) for at in range(len(first)))
    terms = map(times, first, minors)
    return _sum([Operation("neg", (term,)) if at % 2 else term for at, term in enumerate(terms)])

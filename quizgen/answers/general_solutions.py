"""Answers with arbitrary constants, such as the general solution of a differential equation."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice, permutations

from quizgen.answers.algebra.comparison import Comparison, Outcome
from quizgen.answers.algebra.families import MOST_CONSTANTS, Families
from quizgen.answers.algebra.reading import Reader
from quizgen.answers.algebra.trees import operations_in, unknowns_in
from quizgen.answers.formulas import Expression
from quizgen.answers.grammar.formulas import Name, Operation, Tree
from quizgen.answers.kind import Typical
from quizgen.core.chance import Picker
from quizgen.core.errors import QuizgenError
from quizgen.core.values import Value
from quizgen.wording import algebra as words

_MOST_SLIPS = 60
_CONSTANT = re.compile(r"[A-DK]|[cC]_?\d")  # among a card's unknowns
_TYPED_CONSTANTS = (
    *"ABCDEFGKLMPQabck",
    *(f"{c}{gap}{n}" for c in "cCkK" for gap in ("", "_") for n in "123"),
)


class GeneralSolution(Expression):
    """Right if it gives the same functions as the answer, whatever its constants are called."""

    name = "general-solution"
    allowed_keys = allowed_forms = ()

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self.letters, _TYPED_CONSTANTS)

    def _sentence(self, typical: Typical) -> str:
        return words.GENERAL_SOLUTION()

    def as_key(self, answer: Value) -> Value:
        if not 0 < len(self._constants(self._tree(answer))) <= MOST_CONSTANTS:
            mend = "Name them A to D, K or c_1 to c_3, and list them under `unknowns`."
            raise QuizgenError(f"A general solution needs 1 to {MOST_CONSTANTS} arbitrary constants.", mend)
        return answer

    def slipped(self, value: Value, pick: Picker) -> Iterator[Value]:
        """Nobody squares a constant by mistake, and such a formula is slow to compare."""
        slips = islice(super().slipped(value, pick), _MOST_SLIPS)
        return (each for each in slips if not self._has_power_of_constant(self._tree(each)))

    def _has_power_of_constant(self, tree: Tree) -> bool:
        return any(self._constants(power.operands[0]) for power in operations_in(tree, "^"))

    def _constants(self, tree: Tree) -> list[str]:
        free = self._reader.free_constants
        return [name for name in unknowns_in(tree) if name in free or _CONSTANT.fullmatch(name)]

    def _compare(self, response: Tree, answer: Tree) -> Outcome:
        theirs, ours = self._constants(response), self._constants(answer)
        if len(theirs) < len(ours):
            return Outcome.DIFFERENT
        variables = {*unknowns_in(response, answer)} - {*theirs, *ours}
        if len(variables) == 1 and len(theirs) <= MOST_CONSTANTS:
            families = Families(variables.pop(), is_complex=bool(self.letters.imaginary))
            if (are_same := families.are_same(response, theirs, answer, ours)) is not None:
                return Outcome.SAME if are_same else Outcome.DIFFERENT
        for order in permutations(ours) if len(theirs) == len(ours) else ():
            renamed = _renamed(response, dict(zip(theirs, order, strict=True)))
            if Comparison(renamed, answer, self.letters).by_value() in (Outcome.SAME, Outcome.NARROWER):
                return Outcome.SAME
        return Outcome.OTHER_CONSTANTS


def _renamed(tree: Tree, names: Mapping[str, str]) -> Tree:
    if isinstance(tree, Operation):
        return Operation(tree.operator, tuple(_renamed(each, names) for each in tree.operands))
    return Name(names.get(tree.name, tree.name)) if isinstance(tree, Name) else tree

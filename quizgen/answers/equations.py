"""Answers that are an equation or an inequality, and are right up to a constant multiple."""

from quizgen.answers.algebra.comparison import Comparison, Outcome
from quizgen.answers.algebra.trees import as_one_fraction, on_one_side, operations_in, unknowns_in
from quizgen.answers.formulas import Expression
from quizgen.answers.grammar.formulas import Tree
from quizgen.answers.kind import Typical
from quizgen.core.values import Symbolic, Value
from quizgen.wording import algebra as words

_MOST_CLEARED = 8  # fractions in an equation; clearing nested ones doubles its length each time


class Equation(Expression):
    """Or an inequality, which allows only a positive multiple."""

    name = "equation"
    wanted = "an equation, such as `equation(y, 2*x + 1)`,"
    has_sides = True

    def _sentence(self, typical: Typical) -> str:
        is_inequality = isinstance(self.example, Symbolic) and self.example.sign != "="
        return words.INEQUALITY() if is_inequality else words.EQUATION()

    def _pieces(self, text: str, answer: Value) -> list[str]:
        return [text]

    def _compare(self, response: Tree, answer: Tree) -> Outcome:
        (typed, sign), (wanted, wanted_sign) = on_one_side(response), on_one_side(answer)
        if sign != wanted_sign:
            return Outcome.DIFFERENT
        comparison = Comparison(typed, wanted, self.letters)
        outcome = comparison.up_to_multiple()
        if sign != "=" and outcome in (Outcome.SAME, Outcome.NARROWER) and comparison.have_opposite_signs():
            return Outcome.DIFFERENT
        if len(list(operations_in(typed, "/"))) > _MOST_CLEARED:
            return outcome
        (top, bottom), (wanted_top, wanted_bottom) = as_one_fraction(typed), as_one_fraction(wanted)
        if outcome is Outcome.DIFFERENT and unknowns_in(bottom, wanted_bottom):  # xy = 1 for y = 1/x
            cleared = Comparison(top, wanted_top, self.letters).up_to_multiple()
            return outcome if cleared is Outcome.DIFFERENT else Outcome.CLEARED
        return outcome

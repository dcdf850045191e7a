"""Answers that are right up to a constant of integration."""

from functools import cached_property

from quizgen.answers.algebra.asked_forms import WITH_CONSTANT
from quizgen.answers.algebra.comparison import Comparison, Outcome
from quizgen.answers.algebra.reading import Reader
from quizgen.answers.algebra.trees import unknowns_in
from quizgen.answers.form import Reading
from quizgen.answers.formulas import Expression
from quizgen.answers.grammar.formulas import Name, Operation, Tree
from quizgen.answers.kind import Typical
from quizgen.core.values import Latex, Value
from quizgen.language import spelling
from quizgen.wording import algebra as words
from quizgen.wording import responses as notes


class Antiderivative(Expression):
    name = "antiderivative"
    allowed_keys = ("form", "credit")
    allowed_forms = (*Expression.allowed_forms, WITH_CONSTANT)

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self.letters, tuple(notes.words(words.CONSTANT_WORDS)))

    def _sentence(self, typical: Typical) -> str:
        return "" if WITH_CONSTANT in self.style.forms else words.ANTIDERIVATIVE()

    def wrong_form(self, reading: Reading, answer: Value) -> str:
        is_typed = isinstance(reading.written, Tree)
        if (
            WITH_CONSTANT in self.style.forms
            and is_typed
            and self._shape(self._typed_tree(reading)) == reading.written
        ):
            return words.NO_CONSTANT()
        return super().wrong_form(reading, answer)

    @property
    def _constant(self) -> str:
        """The name under which the key shows its constant."""
        return next(iter(self._reader.free_constants), "")

    def display(self, value: Value) -> Value:
        return super().display(
            Latex(f"{spelling.latex(value)} + {self._constant}") if self._constant else value
        )

    def text(self, value: Value) -> str:
        bare = super().text(value).removesuffix(self.style.unit).strip()
        return " ".join(filter(None, [bare, self._constant and f"+ {self._constant}", self.style.unit]))

    def _shape(self, tree: Tree) -> Tree:
        match tree:
            case Operation("+" | "-", (rest, Name(name))) | Operation("+", (Name(name), rest)) if (
                name in self._reader.free_constants
            ):
                return rest
        return tree

    def _compare(self, response: Tree, answer: Tree) -> Outcome:
        """With several unknowns, only the question's words say which is the variable."""
        comparison = Comparison(self._shape(response), answer, self.letters)
        outcome = comparison.up_to_constant(self.letters.unknowns)
        if outcome is Outcome.DIFFERENT and len(unknowns_in(response, answer)) > 1:
            partly = (comparison.up_to_constant((name,)) for name in unknowns_in(answer))
            return outcome if all(each is Outcome.DIFFERENT for each in partly) else Outcome.PARTLY_CONSTANT
        return outcome

"""Answers that are one formula: an expression, an antiderivative or an equation."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain
from typing import ClassVar

from quizgen.answers.algebra import values
from quizgen.answers.algebra.asked_forms import (
    FORMS,
    LOWEST_TERMS,
    may_split,
    missed_form,
    rewritten,
)
from quizgen.answers.algebra.comparison import Comparison, Outcome
from quizgen.answers.algebra.reading import Reader, printed
from quizgen.answers.algebra.slips import with_slips
from quizgen.answers.algebra.trees import (
    as_one_fraction,
    has_decimals,
    is_equation,
    on_one_side,
    operations_in,
    sides_of,
    unknowns_in,
)
from quizgen.answers.distractors import Search
from quizgen.answers.form import Reading, Unclear
from quizgen.answers.grammar.formulas import Name, Operation, Tree
from quizgen.answers.grammar.units import without_unit
from quizgen.answers.kind import Kind, Typical
from quizgen.core.chance import Picker
from quizgen.core.errors import LimitError, QuizgenError
from quizgen.core.values import Latex, Letters, Phrase, Symbolic, Value, is_number, is_numerical, quote
from quizgen.language import spelling
from quizgen.language.builtins.algebra import factor
from quizgen.language.symbolic.formulas import sides_of as terms_of
from quizgen.wording import algebra as words
from quizgen.wording import responses as notes
from quizgen.wording.language import customs
from quizgen.wording.questions import EXACT

_MOST_CLEARED = 8  # fractions in an equation; clearing nested ones doubles its length each time
_DOUBTS = {
    Outcome.NARROWER: words.NARROWER,
    Outcome.FEW_POINTS: words.FEW_POINTS,
    Outcome.TOO_HARD: words.TOO_HARD,
    Outcome.PARTLY_CONSTANT: words.PARTLY_CONSTANT,
    Outcome.CLEARED: words.CLEARED,
}


class Expression(Kind):
    """A response is kept as it was typed: its reading's `value` is the text, and `written` is the tree."""

    name = "expression"
    wanted = "a formula or an exact number"
    allowed_keys: ClassVar[tuple[str, ...]] = ("form",)
    is_long = True
    has_sides: ClassVar[bool] = False

    @property
    def letters(self) -> Letters:
        return self.style.letters or Letters()

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self.letters)

    def fits(self, value: Value) -> bool:
        if isinstance(value, Symbolic):
            return value.is_equation == self.has_sides
        return is_number(value) and not is_numerical(value) and not self.has_sides

    def instruction(self, typical: Typical) -> str:
        return " ".join([self._sentence(typical), *self.form_sentences()])

    def form_sentences(self) -> list[str]:
        return [FORMS[name].instruction() for name in self.style.forms]

    def _sentence(self, typical: Typical) -> str:
        """It names the letters of all variants' answers, since those of this one would be a hint."""
        answers = (each for each in typical() if isinstance(each, Symbolic))
        held = {name for each in answers for side in terms_of(each) for name in side.names}
        if names := [printed(name, self.letters) for name in self.letters.unknowns if name in held]:
            return words.FORMULA(letters=", ".join(names))
        unit = self.letters.imaginary
        return words.COMPLEX(letter=printed(unit, self.letters)) if unit else EXACT()

    def display(self, value: Value) -> Value:
        return Phrase((value, f" {self.style.unit}")) if self.style.unit else value

    def text(self, value: Value) -> str:
        typed = (
            values.typed(value) if isinstance(value, Symbolic) or is_number(value) else spelling.plain(value)
        )
        return f"{customs().with_point(typed)} {self.style.unit}".strip()

    def as_key(self, answer: Value) -> Value:
        """The answer in the form that is asked for: (2x + 4)(x + 1) is not yet factored."""
        try:
            model = self._tree(factor(answer) if may_split(self.style.forms, self._tree(answer)) else answer)
            for value in rewritten(self.style.forms, answer):
                if not missed_form(self.style.forms, self._tree(value), model):
                    return value
        except Unclear as unclear:
            raise LimitError(
                f"The answer {quote(answer)} could not be typed: {unclear}", "Use a shorter one."
            ) from None
        cause = f"The answer {quote(answer)} cannot be put in the form {' and '.join(self.style.forms)}."
        raise QuizgenError(cause, "Write it in that form, or change `form`.")

    def read(self, text: str, answer: Value) -> Reading:
        """Of a chain such as `y = x^2 - 1 = (x - 1)(x + 1)`, the last formula counts if all are the same."""
        *working, result = self._pieces(text, answer)
        meanings = self._meanings(result)
        tree = next((each for each in meanings if self.matches(_reading(result, each), answer)), meanings[0])
        for piece in working:
            if all(self._outcome(tree, each) is not Outcome.SAME for each in self._meanings(piece)):
                raise Unclear(words.NOT_ONE_FORMULA(text=text))
        return _reading(result, tree)

    def _pieces(self, text: str, answer: Value) -> list[str]:
        return self._reader.without_labels(text, self._tree(answer) if self.fits(answer) else None)

    def _meanings(self, text: str) -> list[Tree]:
        """A unit may also be an unknown, as m is, so the text is read both without it and with it."""
        bare = without_unit(text, self.style.unit)
        trees: list[Tree] = []
        for each in dict.fromkeys([bare, text]):
            with suppress(Unclear):
                trees += self._reader.meanings(each)
        trees = trees or self._reader.meanings(bare)
        if is_equation(trees[0]) != self.has_sides:
            raise Unclear((words.NO_EQUATION if self.has_sides else words.NOT_ONE_FORMULA)(text=text))
        return trees

    def other_readings(self, text: str, answer: Value) -> list[Reading]:
        result = without_unit(self._pieces(text, answer)[-1], self.style.unit)
        return [Reading("", written=each) for each in self._reader.less_likely_meanings(result)]

    def spellings(self, value: Value, answer: Value) -> list[Value]:
        if not isinstance(value, str):
            return [value]
        tree = self._typed_tree(self.read(value, answer))
        try:
            return [values.value_of(self._shape(tree), self.letters)]
        except QuizgenError:  # it divides by zero, or holds a function that the card language lacks
            raise Unclear(notes.NOT_A_FORMULA(text=value)) from None

    def _tree(self, value: Value) -> Tree:
        assert isinstance(value, Symbolic) or is_number(value)
        return values.tree_of(value, self.letters)

    def _typed_tree(self, reading: Reading) -> Tree:
        return reading.written if isinstance(reading.written, Tree) else self._tree(reading.value)

    def _shape(self, tree: Tree) -> Tree:
        """The part of a response whose form is judged."""
        return tree

    def matches(self, reading: Reading, value: Value) -> bool:
        return self.outcome(reading, value) is Outcome.SAME

    def outcome(self, reading: Reading, value: Value) -> Outcome:
        if not self.fits(value) or not (reading.written or self.fits(reading.value)):
            return Outcome.DIFFERENT
        return self._outcome(self._typed_tree(reading), self._tree(value))

    def _outcome(self, response: Tree, answer: Tree) -> Outcome:
        """Fewer values count against a response only where the answer's |x| shows that they matter."""
        outcome = self._compare(response, answer)
        if outcome is Outcome.NARROWER and not any(operations_in(answer, "abs")):
            return Outcome.SAME
        return outcome

    def _compare(self, response: Tree, answer: Tree) -> Outcome:
        return Comparison(response, answer, self.letters).by_value()

    def doubt(self, reading: Reading, answer: Value) -> str:
        note = _DOUBTS.get(self.outcome(reading, answer))
        return note(text=reading.value) if note else ""

    def wrong_form(self, reading: Reading, answer: Value) -> str:
        if not self.style.forms:
            return ""
        tree = self._shape(self._typed_tree(reading))
        if LOWEST_TERMS in self.style.forms and is_number(answer) and has_decimals(tree):
            return words.NOT_A_FRACTION()
        model = self._tree(answer) if self.matches(reading, answer) else None
        missed = missed_form(self.style.forms, tree, model)
        return missed and FORMS[missed].note()

    def is_written_as(self, reading: Reading, value: Value) -> bool:
        with suppress(QuizgenError):
            typed = values.value_of(self._shape(self._typed_tree(reading)), self.letters)
            return isinstance(value, Symbolic) and terms_of(typed) == terms_of(value)
        return False

    def why_wrong(self, reading: Reading, answer: Value) -> str:
        if not (reading.written and self.fits(answer)):
            return ""
        tree = self._shape(self._typed_tree(reading))
        is_rounded = (
            has_decimals(tree)
            and Comparison(sides_of(tree)[-1], sides_of(self._tree(answer))[-1], self.letters).is_close()
        )
        return words.ROUNDED() if is_rounded else ""

    def distractors(self, search: Search, wanted: int) -> list[Value]:
        """Mistakes, then the answer with slips, then other variants' answers."""
        models = [each for each in (search.answer, *search.mistakes, *search.others) if self.fits(each)]
        slips = (slip for model in models[:1] for slip in self.slipped(model, search.pick))
        made_up = filter(self.is_in_form, chain(slips, search.others))
        return search.take(self.unlike_each_other(search.answer, chain(search.mistakes, made_up)), wanted)

    def slipped(self, value: Value, pick: Picker) -> Iterator[Value]:
        for tree in with_slips(self._tree(value), pick):
            with suppress(QuizgenError):  # a slip may divide by zero
                yield values.value_of(tree, self.letters)

    def is_in_form(self, value: Value) -> bool:
        """An option that is not would stand out."""
        return self.fits(value) and not missed_form(self.style.forms, self._tree(value), None)

    def unlike_each_other(self, answer: Value, candidates: Iterable[Value]) -> Iterator[Value]:
        """Those that surely differ from the answer and from all before them, in whatever form."""
        seen = [answer]
        for value in filter(self.fits, candidates):
            if all(self.outcome(Reading(value), each) is Outcome.DIFFERENT for each in seen):
                seen.append(value)
                yield value


class Antiderivative(Expression):
    name = "antiderivative"

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self.letters, tuple(notes.words(words.CONSTANT_WORDS)))

    def _sentence(self, typical: Typical) -> str:
        return words.ANTIDERIVATIVE()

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


def _reading(text: str, tree: Tree) -> Reading:
    return Reading(text, written=tree)

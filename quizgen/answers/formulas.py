"""Answers that are one formula, and are right in any equivalent form."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain
from typing import ClassVar

from quizgen.answers.algebra import rounded, values
from quizgen.answers.algebra.asked_forms import (
    EXPANDED,
    FORMS,
    LOWEST_TERMS,
    SOLVED,
    WITH_CONSTANT,
    may_split,
    missed_form,
    rewritten,
)
from quizgen.answers.algebra.comparison import Comparison, Outcome
from quizgen.answers.algebra.layouts import subject_of
from quizgen.answers.algebra.reading import Reader, printed, typeset
from quizgen.answers.algebra.slips import with_slips
from quizgen.answers.algebra.trees import (
    has_decimals,
    is_equation,
    operations_in,
    sides_of,
    unknowns_in,
)
from quizgen.answers.distractors import Search, leaves
from quizgen.answers.form import Reading, Unclear
from quizgen.answers.grammar.formulas import Tree
from quizgen.answers.grammar.units import without_unit
from quizgen.answers.kind import Kind, Typical
from quizgen.answers.precision import precision
from quizgen.core.chance import Picker
from quizgen.core.errors import LimitError, QuizgenError
from quizgen.core.values import Letters, Phrase, Symbolic, Value, is_number, is_numerical, quote
from quizgen.language import spelling
from quizgen.language.builtins.algebra import factor
from quizgen.language.symbolic.formulas import sides_of as terms_of
from quizgen.language.symbolic.surds import written_like
from quizgen.wording import algebra as words
from quizgen.wording import responses as notes
from quizgen.wording.language import customs
from quizgen.wording.questions import EXACT

_DOUBTS = {
    Outcome.NARROWER: words.NARROWER,
    Outcome.FEW_POINTS: words.FEW_POINTS,
    Outcome.TOO_HARD: words.TOO_HARD,
    Outcome.PARTLY_CONSTANT: words.PARTLY_CONSTANT,
    Outcome.CLEARED: words.CLEARED,
    Outcome.OTHER_CONSTANTS: words.OTHER_CONSTANTS,
}


class Expression(Kind):
    """A response is kept as it was typed: its reading's `value` is the text, and `written` is the tree."""

    name = "expression"
    wanted = "a formula or an exact number"
    allowed_keys: ClassVar[tuple[str, ...]] = ("form", "places", "figures", "credit")
    allowed_forms: ClassVar[tuple[str, ...]] = tuple(form for form in FORMS if form != WITH_CONSTANT)
    is_long = True
    has_sides: ClassVar[bool] = False

    @property
    def letters(self) -> Letters:
        return self.style.letters or Letters()

    @cached_property
    def _reader(self) -> Reader:
        shown = self.example.typed if isinstance(self.example, Symbolic) else ""
        return Reader(self.letters, log_is_common="log_10" in shown and "ln" not in shown)

    def fits(self, value: Value) -> bool:
        if isinstance(value, Symbolic):
            return value.is_equation == self.has_sides
        return is_number(value) and not is_numerical(value) and not self.has_sides

    def instruction(self, typical: Typical) -> str:
        rounding = words.ROUND_EACH(precision=precision(self.style.places, self.style))
        sentences = [
            self._sentence(typical),
            *self.form_sentences(self.example),
            rounding if self._is_rounded else "",
        ]
        return " ".join(filter(None, sentences))

    def form_sentences(self, example: Value) -> list[str]:
        """What each `form` asks. `example` is a typical answer, or a list of them."""
        letter = self._subject and typeset(self._subject, self.letters)
        sentences = {name: FORMS[name].instruction(letter=letter) for name in self.style.forms}
        if EXPANDED in sentences and self._has_complex_numbers(example):
            sentences[EXPANDED] = words.COMPLEX_FORM(form=rf"\(a + b {self.letters.imaginary}\)")
        return list(sentences.values())

    def _has_complex_numbers(self, example: Value) -> bool:
        """Whether the question has an imaginary unit, and its answer has no unknown."""
        formulas = (self._tree(each) for each in leaves(example) if isinstance(each, Symbolic))
        return bool(self.letters.imaginary) and not any(map(unknowns_in, formulas))

    @property
    def _subject(self) -> str:
        """The name of the letter for which the answer is solved, if any."""
        is_asked = SOLVED in self.style.forms and self.fits(self.example)
        subject = subject_of(self._tree(self.example)) if is_asked else None
        return subject.name if subject else ""

    @property
    def _is_rounded(self) -> bool:
        return self.style.places is not None or bool(self.style.figures)

    def _shown(self, value: Value) -> Value:
        return rounded.as_asked(value, self.style) if self._is_rounded else value

    def _sentence(self, typical: Typical) -> str:
        """It names the letters of all variants' answers, since those of this one would be a hint."""
        answers = (each for each in typical() if isinstance(each, Symbolic))
        held = {name for each in answers for side in terms_of(each) for name in side.names}
        if names := [typeset(name, self.letters) for name in self.letters.unknowns if name in held]:
            return words.FORMULA(letters=", ".join(names))
        if self._is_rounded:
            return ""
        unit = self.letters.imaginary
        return words.COMPLEX(letter=typeset(unit, self.letters)) if unit else EXACT()

    def display(self, value: Value) -> Value:
        shown = self._shown(value)
        return Phrase((shown, f" {self.style.unit}")) if self.style.unit else shown

    def text(self, value: Value) -> str:
        value = self._shown(value)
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
            with suppress(Unclear):
                if any(self._outcome(tree, each) is Outcome.SAME for each in self._meanings(piece)):
                    continue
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
        typed = self._typed_tree(reading)
        outcome = self._outcome(typed, self._tree(value))
        if outcome is Outcome.DIFFERENT and self._is_rounded:
            return self._outcome(typed, self._tree(rounded.as_asked(value, self.style, typed)))
        return outcome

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
        if not note and self._is_rounded and self._is_close(reading, answer):
            typed = self.spellings(reading.value, answer)[0]
            is_plain = rounded.differ_only_in_numbers(typed, self._shown(answer))
            note = None if is_plain else words.ROUNDED_OTHERWISE
        return note(text=reading.value) if note else ""

    def wrong_form(self, reading: Reading, answer: Value) -> str:
        if not self.style.forms:
            return ""
        tree = self._shape(self._typed_tree(reading))
        if LOWEST_TERMS in self.style.forms and is_number(answer) and has_decimals(tree):
            return words.NOT_A_FRACTION()
        model = self._tree(answer) if self.matches(reading, answer) else None
        missed = missed_form(self.style.forms, tree, model)
        return missed and FORMS[missed].note(letter=self._subject and printed(self._subject, self.letters))

    def is_written_as(self, reading: Reading, value: Value) -> bool:
        with suppress(QuizgenError):
            typed = values.value_of(self._shape(self._typed_tree(reading)), self.letters)
            return isinstance(value, Symbolic) and terms_of(typed) == terms_of(value)
        return False

    def why_wrong(self, reading: Reading, answer: Value) -> str:
        if self._is_rounded or not self._is_close(reading, answer):
            return ""
        with suppress(Unclear):
            if rounded.differ_only_in_numbers(self.spellings(reading.value, answer)[0], answer):
                return words.ROUNDED()
        return ""

    def _is_close(self, reading: Reading, answer: Value) -> bool:
        """Whether the response has decimals, and values near the answer's."""
        if not (reading.written and self.fits(answer)):
            return False
        tree, wanted = self._shape(self._typed_tree(reading)), sides_of(self._tree(answer))[-1]
        return has_decimals(tree) and any(
            Comparison(side, wanted, self.letters).is_close() for side in sides_of(tree)
        )

    def distractors(self, search: Search, wanted: int) -> list[Value]:
        """Mistakes, then the answer with slips, then other variants' answers."""
        models = [each for each in (search.answer, *search.mistakes, *search.others) if self.fits(each)]
        slips = (slip for model in models[:1] for slip in self.slipped(model, search.pick))
        made_up = filter(self.is_in_form, chain(slips, search.others))
        return search.take(self.unlike_each_other(search.answer, chain(search.mistakes, made_up)), wanted)

    def slipped(self, value: Value, pick: Picker) -> Iterator[Value]:
        for tree in with_slips(self._tree(value), pick):
            with suppress(QuizgenError):  # a slip may divide by zero
                yield written_like(value, values.value_of(tree, self.letters))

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


def _reading(text: str, tree: Tree) -> Reading:
    return Reading(text, written=tree)

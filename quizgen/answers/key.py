"""A part's exact answer, and the marking of a response against it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal

from quizgen.answers.form import Reading, Unclear
from quizgen.answers.forms import EssayForm, OneOfForm, ResponseForm, WordsForm
from quizgen.answers.kind import Kind
from quizgen.answers.lists import leaves
from quizgen.answers.numerals import fractions_behind, tidied
from quizgen.answers.words import Open, ShortText, folded
from quizgen.core.errors import QuizgenError
from quizgen.core.limits import within_budget
from quizgen.core.nodes import Document, Inlines
from quizgen.core.values import Irrational, Prose, Value, is_number, simplest
from quizgen.language import spelling
from quizgen.language.builtins.maths import is_integer

_IMPOSSIBLE = re.compile(
    r"(it('s| is) )?(impossible|not possible)|none|no (solution|(winning )?move)s?", re.IGNORECASE
)
_LETTER = re.compile(r"\(?([A-Za-z])(?:[.):] ?(.*))?")


@dataclass(frozen=True)
class Mistake:
    """A wrong method's result. `index` is its place among the part's `mistakes`, from 0."""

    index: int
    value: Value
    why: Document


@dataclass(frozen=True)
class Choice:
    letter: str
    value: Value
    shown: Inlines
    text: str
    right: bool


@dataclass(frozen=True)
class Mark:
    """`note` says why a response is unclear; `mistake` is the known one that a wrong response matches."""

    verdict: Literal["right", "wrong", "unclear"]
    note: str = ""
    mistake: Mistake | None = None

    @property
    def credit(self) -> Fraction:
        return Fraction(self.verdict == "right")


@dataclass(frozen=True)
class Key:
    """`value` is None for "impossible". With `accept`, it is one example of a right answer."""

    kind: Kind
    value: Value
    accept: Callable[[Value], bool] | None = None
    mistakes: tuple[Mistake, ...] = ()
    choices: tuple[Choice, ...] = ()

    @property
    def is_open(self) -> bool:
        return isinstance(self.kind, Open)

    @property
    def form(self) -> ResponseForm:
        if self.is_open:
            return EssayForm()
        if self.choices:
            return OneOfForm(self.letter)
        return WordsForm((self.text,), is_long=self.kind.style.kind in ("list", "set", "text"))

    @property
    def shown(self) -> Inlines:
        return self.show(self.value)

    @cached_property
    def text(self) -> str:
        """The answer as a person would type it."""
        return self.text_of(self.value)

    @property
    def letter(self) -> str:
        return next((choice.letter for choice in self.choices if choice.right), "")

    def show(self, value: Value) -> Inlines:
        return (spelling.NONE,) if value is None else self.kind.show(value)

    def text_of(self, value: Value) -> str:
        return spelling.NONE if value is None else self.kind.text(value)

    def would_be_right(self, value: Value) -> bool:
        """Whether a value is right, exactly or as it would be shown: such a value is no distractor."""
        text = self.text_of(value)
        if text == self.text or self._is_surely_right(Reading(value)):
            return True
        # Rounding may bring a value within the tolerance, or make it one that `accept` takes.
        may_differ = self.kind.style.tolerance or (self.accept and is_number(value))
        return bool(may_differ) and replace(self, choices=()).mark(text).verdict == "right"

    def mark(self, response: str, earlier: Mapping[str, str] | None = None) -> Mark:
        """An empty response is wrong."""
        try:
            text = tidied(response)
            if not text:
                return Mark("wrong", "No response.")
            with within_budget():
                return self._mark_letter(text) or self._mark_typed(text)
        except (Unclear, QuizgenError) as unclear:
            return Mark("unclear", str(unclear))

    def _mark_typed(self, text: str) -> Mark:
        if text == tidied(self.text) and not self.is_open:
            return Mark("right")
        reading = self._read(text)
        if self._is_right(reading):
            return Mark("right")
        self._refuse_two_readings(text, reading)
        if (
            self.choices
            and self._has_words(reading)
            and not any(self._matches(reading, c.value) for c in self.choices)
        ):
            raise Unclear(f"{text} is not one of the options.")
        mark = self._wrong(reading)
        if not (mark.mistake or self.choices) and re.search(r"\d[.,]\d", text) and self._accepts_only_exact():
            raise Unclear(f"{text} may be a right answer rounded. Only the exact value can be tested.")
        return mark

    def _refuse_two_readings(self, text: str, reading: Reading) -> None:
        others = [] if reading.value is None else self.kind.other_readings(text, self.value)
        if any(other.value != reading.value and self._is_surely_right(other) for other in others):
            raise Unclear(f"{text} has two readings. Write it in the form that the question asks for.")
        for other in self.kind.readable(fractions_behind(text), self.value):
            if self._matches(other, self.value) and not is_integer(self.value):
                raise Unclear(f"{text} may be a spreadsheet's number for a date that it made of a fraction.")

    def _accepts_only_exact(self) -> bool:
        """Whether `accept` rejects even the key's own answer, once that is rounded as it is shown."""
        return (
            bool(self.accept) and self.value is not None and not self._accepts(self._read(tidied(self.text)))
        )

    def _has_words(self, reading: Reading) -> bool:
        """Such a response may be letters gone astray, as in "A or B"."""
        return any(isinstance(leaf, str) for leaf in leaves(reading.value))

    def _is_surely_right(self, reading: Reading) -> bool:
        try:
            return self._is_right(reading)
        except Unclear:
            return False

    def _mark_letter(self, text: str) -> Mark | None:
        typed = _LETTER.fullmatch(text) if self.choices else None
        chosen = next(
            (choice for choice in self.choices if typed and choice.letter == typed[1].upper()), None
        )
        if not (typed and chosen):
            return None
        letter, words = typed.groups()
        if not words:
            if any(folded(other.text) == folded(letter) for other in self.choices if other is not chosen):
                raise Unclear(f"{text} could mean two of the options.")
        elif any(folded(choice.text) == folded(text) for choice in self.choices):  # such as "A. Turing"
            return None
        elif not self._names(words, chosen):
            raise Unclear(f"What follows the letter in {text} is not that option.")
        return Mark("right") if chosen.right else self._wrong(Reading(chosen.value))

    def _names(self, text: str, choice: Choice) -> bool:
        return folded(text) == folded(choice.text) or self._matches(self._read(text), choice.value)

    def _wrong(self, reading: Reading) -> Mark:
        known = (mistake for mistake in self.mistakes if self._matches(reading, mistake.value))
        return Mark("wrong", mistake=next(known, None))

    def _read(self, text: str) -> Reading:
        takes_words = isinstance(self.kind, ShortText) and self.value is not None
        if not takes_words and _IMPOSSIBLE.fullmatch(text) and text.casefold() not in self._option_words():
            return Reading([] if self.value == [] else None)
        return self.kind.read(text, self.value)

    def _option_words(self) -> list[str]:
        return [option.casefold() for option in self.kind.options if isinstance(option, str)]

    def _matches(self, reading: Reading, value: Value) -> bool:
        if reading.value is None or value is None:
            return reading.value is value
        return self.kind.matches(reading, value)

    def _is_right(self, reading: Reading) -> bool:
        return self._matches(reading, self.value) or self._accepts(reading)

    def _accepts(self, reading: Reading) -> bool:
        if self.accept is None or reading.value is None:
            return False
        value: Value = reading.value.words if isinstance(reading.value, Prose) else reading.value
        if is_number(value) and not isinstance(value, Irrational):
            value = simplest(value)
        try:
            return any(map(self.accept, self.kind.spellings(value, self.value)))
        except QuizgenError:
            raise Unclear("The response is not in the form that the question asks for.") from None

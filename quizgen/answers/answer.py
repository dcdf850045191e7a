"""One value that a response may give: how a response is read, and whether it is that value."""

from collections.abc import Callable
from dataclasses import dataclass

from quizgen.answers import local_numbers
from quizgen.answers.form import Reading, Unclear
from quizgen.answers.kind import Kind
from quizgen.core.errors import QuizgenError
from quizgen.core.values import Irrational, Prose, Value, is_number, simplest
from quizgen.language.intervals import EMPTY
from quizgen.wording import responses as notes


@dataclass(frozen=True)
class Answer:
    """`value` is None for "impossible". With `accept`, it is one example of a right answer."""

    kind: Kind
    value: Value
    accept: Callable[[Value], bool] | None = None

    def read(self, text: str) -> Reading:
        """What a tidied response means. Raises Unclear."""
        if self.means_impossible(text.casefold()):
            return Reading(self.value if self.value in ([], EMPTY) else None)
        return local_numbers.read(self.kind, text, self.value)

    def means_impossible(self, text: str) -> bool:
        """Whether the text is a word such as "none", where that is not a text or an option to choose."""
        is_own_word = self.kind.takes_many or (self.kind.is_text and self.value is not None)
        if is_own_word or text not in notes.words(notes.IMPOSSIBLE_WORDS):
            return False
        return not any(isinstance(option, str) and option.casefold() == text for option in self.kind.options)

    def matches(self, reading: Reading, value: Value) -> bool:
        if reading.value is None or value is None:
            return reading.value is value
        return self.kind.matches(reading, value)

    def is_right(self, reading: Reading) -> bool:
        return self.has_right_value(reading) and not self.wrong_form(reading)

    def is_surely_right(self, reading: Reading) -> bool:
        try:
            return self.is_right(reading)
        except Unclear:
            return False

    def has_right_value(self, reading: Reading) -> bool:
        return self.matches(reading, self.value) or self.accepts(reading)

    def wrong_form(self, reading: Reading) -> str:
        return "" if reading.value is None else self.kind.wrong_form(reading, self.value)

    def accepts(self, reading: Reading) -> bool:
        """Whether `accept` holds for the reading. Raises Unclear if it cannot be run on it."""
        if self.accept is None or reading.value is None or reading.flaw:
            return False
        try:
            return any(map(self.accept, self.as_values(reading)))
        except QuizgenError:
            raise Unclear(notes.WRONG_FORM()) from None

    def as_values(self, reading: Reading) -> list[Value]:
        """The reading as values of the card language, the last of them spelt most like the answer."""
        value: Value = reading.value.words if isinstance(reading.value, Prose) else reading.value
        if is_number(value) and not isinstance(value, Irrational):
            value = simplest(value)
        return self.kind.spellings(value, self.value)

"""What every kind of answer can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import ClassVar

from quizgen.answers.form import Reading, Style, Unclear
from quizgen.core.nodes import Inlines
from quizgen.core.values import Value, frozen
from quizgen.language import spelling
from quizgen.text.templating.showing import inlines


class Kind(ABC):
    """Shows, reads and compares answers other than "impossible", which `Key` deals with for all kinds.

    `example` is a typical answer of the question, which gives the shape of a list.
    """

    wanted: ClassVar[str]  # what a value must be, for messages

    def __init__(self, style: Style, example: Value = None, options: Sequence[Value] = ()) -> None:
        self.style, self.example, self.options = style, example, options

    @abstractmethod
    def fits(self, value: Value) -> bool:
        """Whether this kind can show the value."""

    @abstractmethod
    def read(self, text: str, answer: Value) -> Reading:
        """The value that a tidied response means. Raises Unclear."""

    def instruction(self, typical: Callable[[], Sequence[Value]]) -> str:
        """A sentence that states the form wanted. `typical` gives the answers of some variants."""
        return ""

    def display(self, value: Value) -> Value:
        """The value as it is to be shown."""
        return value

    def show(self, value: Value) -> Inlines:
        return inlines(self.display(value))

    def text(self, value: Value) -> str:
        """The value as a person would type it."""
        return spelling.plain(self.display(value))

    def matches(self, reading: Reading, value: Value) -> bool:
        return frozen(reading.value) == frozen(value)

    def other_readings(self, text: str, answer: Value) -> list[Reading]:
        """Less likely meanings. If one is right where the likely one is wrong, a person must decide."""
        return []

    def spellings(self, value: Value, answer: Value) -> list[Value]:
        """The forms in which a response is offered to `accept`."""
        return [value]

    def readable(self, texts: Sequence[str], answer: Value) -> list[Reading]:
        readings = []
        for text in texts:
            with suppress(Unclear):
                readings.append(self.read(text, answer))
        return readings

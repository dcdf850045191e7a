"""What every kind of answer declares and does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import ClassVar, TypeAlias

from quizgen.answers.distractors import Search, wrong_by_default
from quizgen.answers.form import Reading, Style, Unclear
from quizgen.answers.forms import ResponseForm, WordsForm
from quizgen.core.nodes import Inlines
from quizgen.core.values import Value, frozen
from quizgen.language import spelling
from quizgen.text.templating.showing import inlines

Earlier: TypeAlias = Mapping[str, str]
"""A student's responses to the earlier parts of a question, by the parts' ids."""
Typical: TypeAlias = Callable[[], Sequence[Value]]
"""Gives a part's answers in some variants. Finding them takes time, so it is called only if needed."""


class Kind(ABC):
    """Shows, reads and compares the answers of one `as`. `Key` deals with "impossible" for all kinds.

    `example` is a typical answer of the question, which gives the shape of a list.
    """

    name: ClassVar[str]  # what a card writes after `as`
    wanted: ClassVar[str]  # what a value must be, for messages to the author
    allowed_keys: ClassVar[tuple[str, ...]] = ()  # of those that not every kind takes, such as `places`
    allowed_forms: ClassVar[tuple[str, ...]] = ()  # the values of `form` that it can judge
    needed_keys: ClassVar[Mapping[str, str]] = {}  # each with an example of its value
    is_text: ClassVar[bool] = False  # the card's `answer` is text, and not an expression
    is_essay: ClassVar[bool] = False  # a person marks the response
    takes_many: ClassVar[bool] = False  # a response chooses any number of the part's options
    is_long: ClassVar[bool] = False  # a response needs a long line

    def __init__(self, style: Style, example: Value = None, options: Sequence[Value] = ()) -> None:
        self.style, self.example, self.options = style, example, options

    @property
    def has_pieces(self) -> bool:
        """Whether `credit: each` has anything to score one by one."""
        return bool(self.style.forms)  # the value and the form

    def check_style(self) -> None:
        """Raises if the card's keys, each of which this kind allows, do not go together."""
        return

    @abstractmethod
    def fits(self, value: Value) -> bool:
        """Whether this kind can show the value."""

    @abstractmethod
    def read(self, text: str, answer: Value) -> Reading:
        """The value that a tidied response means. Raises Unclear."""

    def instruction(self, typical: Typical) -> str:
        r"""The sentences that state the form wanted, or nothing. Maths stands between `\(` and `\)`."""
        return ""

    @classmethod
    def working_places(cls, style: Style) -> int:
        """The decimal places to which a worked solution rounds its result."""
        return 2 if style.places is None else style.places

    def display(self, value: Value) -> Value:
        """The value as it is to be shown."""
        return value

    def show(self, value: Value) -> Inlines:
        return inlines(self.display(value))

    def text(self, value: Value) -> str:
        """The value as a person would type it."""
        return spelling.plain(self.display(value))

    def hides_fraction(self, value: Value) -> bool:
        """Whether the value is shown rounded, and is a simple fraction that is worth adding."""
        return False

    def zeros_shown(self, value: Value) -> list[Fraction]:
        """The numbers in the value that are not zero, but are shown so for want of decimal places."""
        return []

    def form(self, answer: Value) -> ResponseForm:
        """How a student responds, with what a marker outside quizgen needs to know about this answer."""
        return self.words_form(self.text(answer))

    def words_form(self, *right: str) -> WordsForm:
        # Only a kind that the author named gets a long line: one inferred from the answer could hint at it.
        return WordsForm(right, is_long=self.is_long and bool(self.style.kind))

    def fixed_choices(self, count: int | None) -> Sequence[Value]:
        """The options to offer in a fixed order, if any. `count` is the number of options asked for."""
        return ()

    def distractors(self, search: Search, wanted: int) -> list[Value]:
        """Up to `wanted` wrong values to offer beside the answer."""
        return wrong_by_default(search, wanted)

    def matches(self, reading: Reading, value: Value) -> bool:
        return frozen(reading.value) == frozen(value)

    def as_key(self, answer: Value) -> Value:
        """The card's answer as the key is to hold it."""
        return answer

    def wrong_form(self, reading: Reading, answer: Value) -> str:
        """The note for a response that has a right value, if it is not typed in the form asked for."""
        return ""

    def is_written_as(self, reading: Reading, value: Value) -> bool:
        """Whether a response in the wrong form is this very way of writing its value."""
        return False

    def doubt(self, reading: Reading, answer: Value) -> str:
        """Why a response that does not match may be right all the same, or nothing."""
        return ""

    def part_credit(self, reading: Reading, answer: Value, earlier: Earlier) -> Fraction:
        """The share of the points, below 1, that a wrong response earns."""
        return Fraction(0)

    def why_wrong(self, reading: Reading, answer: Value) -> str:
        """A note on a wrong response that a student could take for right, or nothing."""
        return ""

    def is_near_miss(self, reading: Reading, answer: Value) -> bool:
        """Whether a wrong response is so close to the answer that a person must look at it."""
        return False

    def without_echoes(self, text: str, question: str) -> str:
        """The response without the words that it repeats from the question, where those add nothing."""
        return text

    def other_readings(self, text: str, answer: Value) -> list[Reading]:
        """Less likely meanings. If one is right where the likely one is wrong, a person must decide."""
        return []

    def spellings(self, value: Value, answer: Value) -> list[Value]:
        """The forms in which a response is offered to `accept`."""
        return [value]

    def carried(self, value: Value) -> Value:
        """A response's value as a later part's `part("id")` is to get it."""
        return value

    def readable(self, texts: Sequence[str], answer: Value) -> list[Reading]:
        """The readings of those texts that can be read."""
        readings = []
        for text in texts:
            with suppress(Unclear):
                readings.append(self.read(text, answer))
        return readings

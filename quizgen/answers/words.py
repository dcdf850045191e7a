"""Answers in words: yes or no, one of some options, a short text, or an essay."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from quizgen.answers.form import Reading, Unclear
from quizgen.answers.kind import Kind
from quizgen.answers.numerals import read_number, refuse_date, tidied
from quizgen.core.nodes import Inlines, Math, Paragraph
from quizgen.core.values import Prose, Value, frozen, is_number
from quizgen.language import spelling
from quizgen.text.writers.plain import TYPED

_TRUTHS = {
    "yes": True,
    "y": True,
    "true": True,
    "t": True,
    "no": False,
    "n": False,
    "false": False,
    "f": False,
}
_CASES = (str.lower, str.upper, str.capitalize, str.title)


def folded(text: str) -> str:
    """Text as it is compared: case, and spaces around signs, do not count."""
    return re.sub(r" ?([^\w\s]) ?", r"\1", tidied(text).casefold())


def _as_typed_maths(text: str) -> str:
    """One spelling for H₂O, H_2O and H2O, or for πr² and pi * r**2."""
    from quizgen.text.writers.console import printable

    plain = re.sub("[α-ω←-⋿]", lambda sign: printable(sign[0], "ascii"), folded(text)).replace("**", "^")
    if not re.search(r"[\d^=<>+/(]", plain):
        return plain
    return re.sub(r"_(?=\d)|(?<!\d)[ *]|[ *](?!\d)", "", plain)


def read_truth(text: str) -> bool | None:
    return _TRUTHS.get(text.casefold().rstrip("!"))


class YesNo(Kind):
    wanted = "true or false"

    def fits(self, value: Value) -> bool:
        return isinstance(value, bool)

    def instruction(self, typical: Callable[[], Sequence[Value]]) -> str:
        return "Answer yes or no."

    def read(self, text: str, answer: Value) -> Reading:
        truth = read_truth(text)
        if truth is None:
            raise Unclear(f"{text} is neither yes nor no.")
        return Reading(truth)


class Option(Kind):
    wanted = "one of the `options`"

    def fits(self, value: Value) -> bool:
        return frozen(value) in map(frozen, self.options)

    def display(self, value: Value) -> Value:
        """As its option prints: an answer of 0.5 is the option 1/2."""
        return next((option for option in self.options if frozen(option) == frozen(value)), value)

    def read(self, text: str, answer: Value) -> Reading:
        named = [option for option in self.options if folded(self.text(option)) == folded(text)]
        if len(named) > 1:  # options that differ only in case
            named = [option for option in named if self.text(option) == text]
        with suppress(Unclear):
            named = named or [
                each for each in self.options if is_number(each) and each == read_number(text).value
            ]
        if len(named) != 1:
            raise Unclear(f"{text} is not one of the options.")
        return Reading(named[0])


class ShortText(Kind):
    wanted = "text"

    def fits(self, value: Value) -> bool:
        return bool(self.text(value).strip())

    def show(self, value: Value) -> Inlines:
        if not isinstance(value, Prose):
            return super().show(value)
        parts = [b.children if isinstance(b, Paragraph) else _flattened(b) for b in value.document]
        return tuple(inline for part in parts for inline in (" ", *part))[1:]

    def text(self, value: Value) -> str:
        return value.words if isinstance(value, Prose) else spelling.plain(value)

    def read(self, text: str, answer: Value) -> Reading:
        key = folded(self.text(answer))
        if re.fullmatch(r"\d+[-/]\d+", key):
            refuse_date(text)
        time = re.fullmatch(r"(\d\d?):(\d\d)(:00.*)?", text)
        if time and f"{int(time[1])}:{int(time[2])}" == key != text:
            raise Unclear(f"{text} looks like a time. A spreadsheet may have made it of a ratio.")
        return Reading(text)

    def matches(self, reading: Reading, value: Value) -> bool:
        typed, wanted = self.text(reading.value), self.text(value)
        return folded(typed) == folded(wanted) or _as_typed_maths(typed) == _as_typed_maths(wanted)

    def spellings(self, value: Value, answer: Value) -> list[Value]:
        """As typed, and in the answer's case."""
        typed, model = self.text(value), self.text(answer)
        return [value, *(case(typed) for case in _CASES if case(model) == model and case(typed) != typed)]

    def other_readings(self, text: str, answer: Value) -> list[Reading]:
        return [Reading(case(text)) for case in _CASES]


def _flattened(block: Value) -> Inlines:
    return (Math(block.latex),) if hasattr(block, "latex") else (TYPED.document((block,)),)


class Open(ShortText):
    def read(self, text: str, answer: Value) -> Reading:
        raise Unclear("A person marks this answer.")

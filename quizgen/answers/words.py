"""Answers in words: yes or no, one of some options, a short text, or an essay."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from types import MappingProxyType
from typing import ClassVar

from quizgen.answers.distractors import Search
from quizgen.answers.echoes import without_reason
from quizgen.answers.form import Reading, Unclear
from quizgen.answers.forms import WordsForm
from quizgen.answers.grammar.quantities import read_quantity, refuse_date
from quizgen.answers.grammar.tokens import PLAIN, tidied
from quizgen.answers.grammar.units import singular
from quizgen.answers.kind import Kind, Typical
from quizgen.answers.near_misses import is_near_miss, is_same_but_for_trifles, with_power_signs
from quizgen.answers.short_options import option_shortened
from quizgen.core.chance import shuffled
from quizgen.core.nodes import Inlines
from quizgen.core.values import Prose, Value, frozen, is_number, near
from quizgen.language import spelling
from quizgen.text.writers.plain import on_one_line
from quizgen.wording import responses as notes
from quizgen.wording.questions import OTHER_CAPITALS, TRUE_OR_FALSE, YES_OR_NO
from quizgen.wording.values import FALSE, TRUE

_CASES = (str.lower, str.upper, str.capitalize, str.title)


def folded(text: str) -> str:
    """Text as it is compared: case, and spaces around signs, do not count."""
    return re.sub(r" ?([^\w\s]) ?", r"\1", tidied(text).casefold().replace("≤", "<=").replace("≥", ">="))


def _as_typed_maths(text: str) -> str:
    """One spelling for H₂O, H_2O and H2O, or for πr² and pi * r**2."""
    from quizgen.text.writers.console import printable

    plain = re.sub("[α-ω←-⋿]", lambda sign: printable(sign[0], "ascii"), folded(with_power_signs(text)))
    plain = plain.replace("**", "^")
    if not re.search(r"[\d^=<>+/(]", plain):
        return plain
    return re.sub(r"_(?=\d)|(?<!\d)[ *]|[ *](?!\d)", "", plain)


def read_truth(text: str) -> bool | None:
    """True for a word such as "yes", False for one such as "no", and None for any other text."""
    word = text.casefold().rstrip("!")
    if word in notes.words(notes.YES_WORDS):
        return True
    return False if word in notes.words(notes.NO_WORDS) else None


def _plain_number(text: str) -> Value:
    typed = read_quantity(text, PLAIN)
    return near(typed.value) / 100 if typed.is_percentage else typed.value


class YesNo(Kind):
    name = "yes-no"
    wanted = "true or false"

    def fits(self, value: Value) -> bool:
        return isinstance(value, bool)

    def instruction(self, typical: Typical) -> str:
        return YES_OR_NO()

    def form(self, answer: Value) -> WordsForm:
        yes, no = tuple(notes.words(notes.YES_WORDS)), tuple(notes.words(notes.NO_WORDS))
        right, wrong = (yes, no) if answer else (no, yes)
        return WordsForm(right, ignores_case=True, wrong=wrong)

    def fixed_choices(self, count: int | None) -> Sequence[Value]:
        return (True, False) if count else ()

    def read(self, text: str, answer: Value) -> Reading:
        truth = read_truth(text)
        if truth is None:
            raise Unclear(notes.NOT_YES_OR_NO(text=text))
        return Reading(truth)

    def without_echoes(self, text: str, question: str) -> str:
        return without_reason(text)


class TrueFalse(YesNo):
    name = "true-false"

    def instruction(self, typical: Typical) -> str:
        return TRUE_OR_FALSE()

    def display(self, value: Value) -> Value:
        return TRUE() if value else FALSE()

    def read(self, text: str, answer: Value) -> Reading:
        if read_truth(text) is None:
            raise Unclear(notes.NOT_TRUE_OR_FALSE(text=text))
        return super().read(text, answer)


class Option(Kind):
    name = "choice"
    wanted = "one of the `options`"
    allowed_keys = ("options",)
    needed_keys = MappingProxyType({"options": "[call, fold]"})

    def fits(self, value: Value) -> bool:
        return frozen(value) in map(frozen, self.options)

    def fixed_choices(self, count: int | None) -> Sequence[Value]:
        return () if count else self.options

    def distractors(self, search: Search, wanted: int) -> list[Value]:
        return search.take([*search.mistakes, *shuffled(search.pick, self.options)], wanted)

    def display(self, value: Value) -> Value:
        """The value as its option prints: an answer of 0.5 is the option 1/2."""
        return next((option for option in self.options if frozen(option) == frozen(value)), value)

    def read(self, text: str, answer: Value) -> Reading:
        named = [option for option in self.options if folded(self.text(option)) == folded(text)]
        if len(named) > 1:  # options that differ only in case
            named = [option for option in named if self.text(option) == text]
        named = named or [each for each in self.options if is_same_but_for_trifles(text, self.text(each))]
        named = named or [
            each for each in self.options if singular(folded(self.text(each))) == singular(folded(text))
        ]
        with suppress(Unclear):
            named = named or [
                each for each in self.options if is_number(each) and each == _plain_number(text)
            ]
        if not named:
            short = option_shortened(folded(text), [folded(self.text(each)) for each in self.options])
            named = [] if short is None else [self.options[short]]
        if len(named) != 1:
            raise Unclear(notes.NOT_AN_OPTION(text=text))
        return Reading(named[0])

    def without_echoes(self, text: str, question: str) -> str:
        """`Fold, since 20% < 25%` is `Fold`, unless it goes on to name another option."""
        first = without_reason(text)
        rest = folded(text.removeprefix(first))
        if not any(word in rest for word in notes.words(notes.REASON_WORDS)):
            return self._without_object(text, question)
        return text if any(folded(self.text(each)) in rest for each in self.options) else first

    def _without_object(self, text: str, question: str) -> str:
        """`Fold the hand` is `Fold`, if the question has "the hand" just after an option."""
        options = [folded(self.text(each)) for each in self.options]
        articles = "|".join(notes.words(notes.ARTICLES))
        found = re.fullmatch(rf"(.+)( (?:{articles}) \w+)", folded(text))
        if not found or found[1] not in options:
            return text
        asked = (re.search(rf"\b{re.escape(each + found[2])}\b", folded(question)) for each in options)
        return found[1] if any(asked) else text


class ShortText(Kind):
    name = "text"
    wanted = "text"
    allowed_keys: ClassVar[tuple[str, ...]] = ("form", "credit")
    allowed_forms: ClassVar[tuple[str, ...]] = ("capitals",)
    is_text = is_long = True

    def fits(self, value: Value) -> bool:
        return bool(self.text(value).strip())

    def show(self, value: Value) -> Inlines:
        return on_one_line(value.document) if isinstance(value, Prose) else super().show(value)

    def text(self, value: Value) -> str:
        return value.words if isinstance(value, Prose) else spelling.plain(value)

    def form(self, answer: Value) -> WordsForm:
        return replace(self.words_form(self.text(answer)), ignores_case=not self.style.forms)

    def wrong_form(self, reading: Reading, answer: Value) -> str:
        typed, wanted = ("".join(filter(str.isalpha, self.text(each))) for each in (reading.value, answer))
        return OTHER_CAPITALS() if self.style.forms and wanted not in typed else ""

    def read(self, text: str, answer: Value) -> Reading:
        key = folded(self.text(answer))
        if re.fullmatch(r"\d+[-/]\d+", key):
            refuse_date(text)
        time = re.fullmatch(r"(\d\d?):(\d\d)(:00.*)?", text)
        if time and f"{int(time[1])}:{int(time[2])}" == key != text:
            raise Unclear(notes.TIME(text=text))
        return Reading(text)

    def matches(self, reading: Reading, value: Value) -> bool:
        typed, wanted = self.text(reading.value), self.text(value)
        if folded(typed) == folded(wanted) or _as_typed_maths(typed) == _as_typed_maths(wanted):
            return True
        return is_same_but_for_trifles(typed, wanted)

    def is_near_miss(self, reading: Reading, answer: Value) -> bool:
        is_near = is_near_miss(self.text(reading.value), self.text(answer))
        return is_near and not self.matches(reading, answer)  # then only its capitals are wrong

    def without_echoes(self, text: str, question: str) -> str:
        """`A = πr²` is `πr²`, unless the answer is itself an equation."""
        name, sign, rest = text.partition("=")
        is_name = name.replace(":", "").replace(" ", "").isalpha()
        return rest.strip() if sign and is_name and "=" not in self.text(self.example) else text

    def spellings(self, value: Value, answer: Value) -> list[Value]:
        """The response as typed, and in the answer's case."""
        typed, model = self.text(value), self.text(answer)
        return [value, *(case(typed) for case in _CASES if case(model) == model and case(typed) != typed)]

    def other_readings(self, text: str, answer: Value) -> list[Reading]:
        return [] if self.style.forms else [Reading(case(text)) for case in _CASES]


class Open(ShortText):
    name = "open"
    allowed_keys = allowed_forms = ()
    is_essay = True

    def read(self, text: str, answer: Value) -> Reading:
        raise Unclear(notes.FOR_A_PERSON())

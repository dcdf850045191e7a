"""Answers that are one number."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import ClassVar

from quizgen.answers.echoes import last_sentence, without_nouns, without_remark
from quizgen.answers.form import Reading, Style, Unclear
from quizgen.answers.grammar.quantities import Quantity
from quizgen.answers.grammar.tokens import without_end
from quizgen.answers.kind import Typical
from quizgen.answers.number_forms import ROUNDED, SCIENTIFIC
from quizgen.answers.numeric import Numeric
from quizgen.answers.periods import ends_in_period, without_per, without_period
from quizgen.answers.precision import (
    matches_number,
)
from quizgen.core.rounding import ends_within
from quizgen.core.values import (
    DecimalFraction,
    Number,
    Value,
    is_number,
    is_numerical,
    near,
)
from quizgen.language import spelling
from quizgen.language.builtins.maths import is_integer
from quizgen.wording import questions as words
from quizgen.wording import responses as notes
from quizgen.wording.numbers import HUNDREDTHS

_LARGE = 10_000

_SIMPLE_DENOMINATOR = 1_000  # a longer exact value helps nobody


class Exact(Numeric):
    """`as: fraction`, and any rational answer by default: the form must not tell whether it is whole."""

    name = "fraction"
    wanted = "a number that can be written exactly"

    def fits(self, value: Value) -> bool:
        return is_number(value) and not is_numerical(value)

    def _sentence(self, typical: Typical) -> str:
        if self.is_rounded:
            return words.EXACT_OR_DECIMAL(precision=self._precision)
        return words.NUMBER() if self.style.tolerance or self._are_counts(typical) else words.EXACT()

    def _are_counts(self, typical: Typical) -> bool:
        """Whether the answers are whole numbers too small to tempt anyone to round them."""
        numbers = filter(is_number, typical())
        return not self.style.kind and all(is_integer(n) and abs(near(n)) < _LARGE for n in numbers)


class Integer(Numeric):
    name = "integer"
    wanted = "a whole number"
    allowed_keys = ("tolerance", "units", "credit")
    allowed_forms = ()
    only_whole = True

    def fits(self, value: Value) -> bool:
        return is_integer(value)

    def _sentence(self, typical: Typical) -> str:
        return words.WHOLE_NUMBER()


class Decimal(Numeric):
    name = "decimal"
    allowed_forms: ClassVar[tuple[str, ...]] = (ROUNDED, SCIENTIFIC)
    usual_places = 2

    def number(self, value: Number) -> Value:
        if self.style.figures:
            return spelling.as_figures(value, self.style.figures, has_power=SCIENTIFIC in self.style.forms)
        return spelling.as_decimal(value, self.places or 0)

    def _sentence(self, typical: Typical) -> str:
        return words.DECIMAL(precision=self._precision)


class Money(Decimal):
    """A `unit` that is a currency's sign takes the dollar's place; a word follows the amount instead."""

    name = "money"
    allowed_keys = ("places", "figures", "tolerance", "credit", "form")
    allowed_forms = (ROUNDED,)
    usual_currency = "$"

    @property
    def _symbol(self) -> str:
        unit = self.style.unit or self.usual_currency
        return unit if re.fullmatch(r"[A-Z]{0,2}[^\w\s]", unit) else ""

    @property
    def unit(self) -> str:
        return "" if self._symbol else self.style.unit

    def number(self, value: Number) -> Value:
        if self.style.figures:
            return spelling.as_money_figures(value, self.style.figures, self._symbol)
        return spelling.as_money(value, self.places or 0, self._symbol)

    def read(self, text: str, answer: Value) -> Reading:
        """75p is 0.75 of a pound."""
        amount = without_end(text, notes.words(HUNDREDTHS))
        if amount == text or not amount.isdecimal() or not self._symbol:
            return super().read(text, answer)
        return Reading(Fraction(int(amount), 100), 2, notes.NOT_A_NUMBER(text=text))

    def without_echoes(self, text: str, question: str) -> str:
        amount = without_per(without_period(without_remark(text), question), question)
        return (
            text if ends_in_period(amount) else without_nouns(amount, last_sentence(question), measured=False)
        )

    def _sentence(self, typical: Typical) -> str:
        nearest = words.NEAREST_COIN.get((self._symbol, self.places))
        return nearest() if nearest else words.AMOUNT(precision=self._precision)


class Percent(Numeric):
    name = "percent"
    allowed_keys = ("places", "figures", "tolerance", "credit", "form")
    usual_places = 1
    shift = 2

    @classmethod
    def working_places(cls, style: Style) -> int:
        return cls(style).value_places or 0

    @property
    def unit(self) -> str:
        return self.style.unit.removeprefix("%").strip()

    def number(self, value: Number) -> Value:
        if self.style.figures:
            return spelling.as_figures(value, self.style.figures, is_percentage=True)
        return spelling.as_percent(value, self.places or 0)

    def _sentence(self, typical: Typical) -> str:
        return words.PERCENTAGE(precision=self._precision)

    def hides_fraction(self, value: Value) -> bool:
        """A chance is worked out as a fraction such as 6/11. A rate that comes from decimals is not."""
        if type(value) is not Fraction or self.style.figures or self.style.forms:
            return False
        return value.denominator < _SIMPLE_DENOMINATOR and not ends_within(value, self.value_places or 0)

    def without_echoes(self, text: str, question: str) -> str:
        rate = without_period(without_remark(text), question)
        return text if ends_in_period(rate) else super().without_echoes(rate, question)

    def matches(self, reading: Reading, value: Value) -> bool:
        """The last zero of 1230% need not be a figure, though that of 12.30 would be."""
        if super().matches(reading, value):
            return True
        if not (reading.places == self.shift and is_number(reading.value) and is_number(value)):
            return False
        typed, exact = Reading(near(reading.value) * 100, 0), near(value) * 100
        return matches_number(typed, exact, None, Style(figures=self.style.figures))

    def _meaning(self, typed: Quantity, text: str, answer: Value) -> Reading:
        """A fraction is the share itself, and a decimal is a percentage even without its sign."""
        as_percentage = replace(typed, is_percentage=True).reading
        if typed.is_percentage or (self.style.unit.startswith("%") and "%" in text):
            return as_percentage
        if typed.value == answer or typed.places is None:
            return typed.reading
        if 0 < abs(near(typed.value)) <= 1 and not self.matches(as_percentage, answer):
            share = spelling.plain(DecimalFraction(near(typed.value) * 100))
            raise Unclear(notes.EITHER(text=text, one=f"{text}%", other=f"{share}%"))
        return as_percentage

"""Answers that are one number."""

import re
from abc import abstractmethod
from dataclasses import replace
from fractions import Fraction
from typing import ClassVar

from quizgen.answers.distractors import NearNumbers, Search
from quizgen.answers.echoes import last_sentence, without_nouns, without_remark
from quizgen.answers.form import Reading, Style, Unclear
from quizgen.answers.forms import MeasureForm, ResponseForm
from quizgen.answers.grammar.quantities import Quantity
from quizgen.answers.grammar.tokens import without_end
from quizgen.answers.grammar.units import singular
from quizgen.answers.kind import Earlier, Kind, Typical
from quizgen.answers.number_reader import NumberReader
from quizgen.answers.precision import (
    is_rounded_from,
    matches_number,
    number_form,
    places_asked,
    precision,
    shown_as_zero,
    with_tolerance,
)
from quizgen.answers.spreadsheet import is_cut_from
from quizgen.answers.units.reader import MeasuredReader, up_to_unit
from quizgen.answers.units.rounding import is_rounded_there, matches_measured
from quizgen.core.rounding import to_figures
from quizgen.core.values import (
    DecimalFraction,
    Formatted,
    Irrational,
    Number,
    Phrase,
    Value,
    is_number,
    is_numerical,
    near,
)
from quizgen.language import spelling
from quizgen.language.builtins.maths import is_integer
from quizgen.wording import questions as words
from quizgen.wording import responses as notes
from quizgen.wording.language import CURRENT
from quizgen.wording.numbers import HUNDREDTHS
from quizgen.wording.units import IN_ANY_UNIT, WITH_UNIT


class Numeric(Kind):
    wanted = "a number"
    allowed_keys: ClassVar[tuple[str, ...]] = ("places", "figures", "tolerance", "units", "credit")
    only_whole: ClassVar[bool] = False
    usual_places: ClassVar[int | None] = None
    usual_currency: ClassVar[str] = ""
    shift: ClassVar[int] = 0  # the point moves this far when the value is shown

    @property
    def places(self) -> int | None:
        """The decimals that the answer shows, unless it is exact or has `figures`."""
        if self.style.figures:
            return None
        return self.usual_places if self.style.places is None else self.style.places

    @property
    def is_rounded(self) -> bool:
        return self.places is not None or bool(self.style.figures)

    @property
    def _precision(self) -> str:
        return precision(self.places, self.style)

    @property
    def value_places(self) -> int | None:
        """The decimals of the value itself that the answer shows: 3 for 54.5%."""
        return None if self.places is None else self.places + self.shift

    @property
    def unit(self) -> str:
        """As it is shown. The Δ of Δ°C only tells how to convert it."""
        return self.style.unit.removeprefix("Δ") if self.style.units else self.style.unit

    @property
    def _symbol(self) -> str:
        """The currency's sign that is shown before the number, if any."""
        return ""

    @property
    def has_pieces(self) -> bool:
        return self.style.units == "required"

    def part_credit(self, reading: Reading, answer: Value, earlier: Earlier) -> Fraction:
        """With `credit: each`, half for the right number with a missing or wrong unit."""
        earns = self.style.credit == "each" and self.matches(reading._replace(flaw=""), answer)
        return Fraction(1, 2) if earns and reading.flaw else Fraction(0)

    def fits(self, value: Value) -> bool:
        return is_number(value)

    def number(self, value: Number) -> Value:
        """The value as it is shown, without its unit."""
        return Fraction(value) if isinstance(value, DecimalFraction) else value

    @abstractmethod
    def _sentence(self) -> str:
        """The instruction, without its tolerance."""

    def display(self, value: Value) -> Value:
        number = self.number(value) if is_number(value) else value
        if not self.unit:
            return number
        is_one = spelling.plain(number) == "1" and CURRENT.get().code == "en"  # `singular` knows only English
        unit = singular(self.unit) if is_one else self.unit
        return Phrase((number, unit if unit in ("%", "°") else f" {unit}"))

    def hides_digits(self, value: Value) -> bool:
        if self.style.figures:
            return False  # a measured quantity has no exact value worth showing
        shown = self.number(value) if is_number(value) else value
        return isinstance(shown, Formatted) and not shown.exact and not is_numerical(value)

    def instruction(self, typical: Typical) -> str:
        sentence = self._sentence()
        if self.style.units:
            with_unit = WITH_UNIT if self.style.units == "required" else IN_ANY_UNIT
            sentence = with_unit(instruction=sentence.removesuffix("."), unit=self.unit)
        return with_tolerance(sentence, self.style.tolerance, self.shift)

    def form(self, answer: Value) -> ResponseForm:
        is_surd = isinstance(answer, Irrational) and not self.is_rounded
        if not is_number(answer) or is_surd:
            return super().form(answer)
        number = number_form(answer, self.places, self.style, self.shift)
        number = replace(number, unit=self.unit, is_percentage=bool(self.shift), currency=self._symbol)
        number = replace(number, is_whole=self.only_whole)
        if not self.style.units:
            return number
        # No outside marker converts as we do.
        plain = MeasureForm(number, needs_unit=self.style.units == "required")
        return replace(self.words_form(self.text(answer)), plain=plain)

    def distractors(self, search: Search, wanted: int) -> list[Value]:
        model = next(filter(is_number, [search.answer, *search.mistakes, *search.others]), 1)
        places = places_asked(model, self.value_places, self.style)
        return NearNumbers(search, places, self.only_whole, bool(self.shift)).take(wanted)

    def matches(self, reading: Reading, value: Value) -> bool:
        return matches_measured(reading, value, self.value_places, self.style)

    def read(self, text: str, answer: Value) -> Reading:
        """A response may give its value twice, as in `6/11 ≈ 54.5%`. Then the better of the two counts."""
        if self.style.units:
            return self._measured(answer).read(text)
        stated = self._reader(answer).statements(text)
        readings = [self._meaning(typed, piece, answer) for piece, typed in stated.items()]
        return next((each for each in readings if self.matches(each, answer)), readings[0])

    def _reader(self, answer: Value) -> NumberReader:
        model = self.example if answer is None else answer
        figures = self.style.figures
        shown = to_figures(near(model), figures) if figures and is_number(model) else model
        is_whole = is_integer(shown) and not self.shift
        label = "" if self.style.units else self.style.unit
        return NumberReader(label, self.style.unit or self.usual_currency, model, is_whole)

    def _measured(self, answer: Value) -> MeasuredReader:
        return MeasuredReader(self.style, self.places, answer, self._reader)

    def _meaning(self, typed: Quantity, text: str, answer: Value) -> Reading:
        return typed.reading

    def zeros_shown(self, value: Value) -> list[Fraction]:
        return shown_as_zero([near(value) * 10**self.shift] if is_number(value) else [], self.places)

    def without_echoes(self, text: str, question: str) -> str:
        if self.style.units:
            return up_to_unit(text, question)
        return without_nouns(without_remark(text), question, measured=not self.shift, unit=self.style.unit)

    def why_wrong(self, reading: Reading, answer: Value) -> str:
        is_exact = not (self.is_rounded or self.style.tolerance)
        is_rounded = is_rounded_from(reading, answer) or is_rounded_there(reading, answer)
        return reading.flaw or (notes.NOT_EXACT() if is_exact and is_rounded else "")

    def other_readings(self, text: str, answer: Value) -> list[Reading]:
        """12.500 may have a point between thousands, 25% may be meant as 25, and 600/11 as 54.5%."""
        readings = list(self._measured(answer).other_readings(text)) if self.style.units else []
        for typed in () if self.style.units else self._reader(answer).possibilities(text):
            readings += [typed.reading, replace(typed, is_percentage=bool(self.shift)).reading]
        if "E+" in text and is_number(answer) and is_cut_from(text, answer):
            readings.append(Reading(answer))
        return readings


class Exact(Numeric):
    """`as: fraction`, and any rational answer by default: the form must not tell whether it is whole."""

    name = "fraction"
    allowed_keys: ClassVar[tuple[str, ...]] = (*Numeric.allowed_keys, "form")
    wanted = "a number that can be written exactly"

    def fits(self, value: Value) -> bool:
        return is_number(value) and not is_numerical(value)

    def _sentence(self) -> str:
        if self.is_rounded:
            return words.EXACT_OR_DECIMAL(precision=self._precision)
        return words.NUMBER() if self.style.tolerance else words.EXACT()


class Integer(Numeric):
    name = "integer"
    wanted = "a whole number"
    allowed_keys = ("tolerance", "units", "credit")
    only_whole = True

    def fits(self, value: Value) -> bool:
        return is_integer(value)

    def _sentence(self) -> str:
        return words.WHOLE_NUMBER()


class Decimal(Numeric):
    name = "decimal"
    usual_places = 2

    def number(self, value: Number) -> Value:
        if self.style.figures:
            return spelling.as_figures(value, self.style.figures)
        return spelling.as_decimal(value, self.places or 0)

    def _sentence(self) -> str:
        return words.DECIMAL(precision=self._precision)


class Money(Decimal):
    """A `unit` that is a currency's sign takes the dollar's place; a word follows the amount instead."""

    name = "money"
    allowed_keys = ("places", "figures", "tolerance")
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
        return without_nouns(without_remark(text), last_sentence(question), measured=False)

    def _sentence(self) -> str:
        if self._symbol == "$" and self.places in (0, 2):
            return words.NEAREST_CENT() if self.places else words.NEAREST_DOLLAR()
        return words.AMOUNT(precision=self._precision)


class Percent(Numeric):
    name = "percent"
    allowed_keys = ("places", "figures", "tolerance")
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

    def _sentence(self) -> str:
        return words.PERCENTAGE(precision=self._precision)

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

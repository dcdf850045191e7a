"""What all kinds of single number share: units, precision, reading and distractors."""

from abc import abstractmethod
from dataclasses import replace
from fractions import Fraction
from typing import ClassVar

from quizgen.answers.distractors import NearNumbers, Search
from quizgen.answers.echoes import without_nouns, without_remark
from quizgen.answers.form import Reading
from quizgen.answers.forms import MeasureForm, ResponseForm
from quizgen.answers.grammar.quantities import Quantity
from quizgen.answers.kind import Earlier, Kind, Typical
from quizgen.answers.number_forms import ROUNDED, SCIENTIFIC, check_number_forms, number_form_note
from quizgen.answers.number_reader import NumberReader
from quizgen.answers.periods import without_after
from quizgen.answers.precision import (
    is_rounded_from,
    number_form,
    places_asked,
    precision,
    shown_as_zero,
    unit_after,
    with_tolerance,
    with_unit_wanted,
)
from quizgen.answers.spreadsheet import is_cut_from
from quizgen.answers.units.reader import MeasuredReader, up_to_unit
from quizgen.answers.units.rounding import is_rounded_there, matches_measured
from quizgen.core.rounding import to_figures
from quizgen.core.values import (
    DecimalFraction,
    Irrational,
    Number,
    Phrase,
    Value,
    is_number,
    near,
)
from quizgen.language import spelling
from quizgen.language.builtins.maths import is_integer
from quizgen.wording import questions as words
from quizgen.wording import responses as notes


class Numeric(Kind):
    wanted = "a number"
    allowed_keys: ClassVar[tuple[str, ...]] = ("places", "figures", "tolerance", "units", "credit", "form")
    allowed_forms: ClassVar[tuple[str, ...]] = (ROUNDED,)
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
        return self.style.units == "required" or super().has_pieces

    def check_style(self) -> None:
        check_number_forms(self.style, is_rounded=self.is_rounded)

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
    def _sentence(self, typical: Typical) -> str:
        """The instruction, without its tolerance."""

    def display(self, value: Value) -> Value:
        number = self.number(value) if is_number(value) else value
        if not self.unit:
            return number
        return Phrase((number, unit_after(spelling.plain(number), self.unit)))

    def instruction(self, typical: Typical) -> str:
        sentence = with_unit_wanted(self._sentence(typical), self.style, self.unit)
        unit = "" if self.style.units == "required" else self.unit  # the student must find that one
        sentence = with_tolerance(sentence, self.style.tolerance, self.shift, unit, self._symbol)
        return f"{sentence} {words.IN_SCIENTIFIC_FORM()}" if SCIENTIFIC in self.style.forms else sentence

    def form(self, answer: Value) -> ResponseForm:
        is_surd = isinstance(answer, Irrational) and not self.is_rounded
        if not is_number(answer) or is_surd or self.style.forms:
            return super().form(answer)
        number = replace(
            number_form(answer, self.places, self.style, self.shift),
            unit=self.unit,
            is_percentage=bool(self.shift),
            currency=self._symbol,
            is_whole=self.only_whole,
        )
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
        reading = self._measured(answer).read(text) if self.style.units else self._plain(text, answer)
        return reading._replace(written=text) if self.style.forms else reading

    def wrong_form(self, reading: Reading, answer: Value) -> str:
        return number_form_note(reading, self.value_places, self.style)

    def _plain(self, text: str, answer: Value) -> Reading:
        stated = self._reader(answer).statements(text)
        readings = [self._meaning(typed, piece, answer) for piece, typed in stated.items()]
        return next((each for each in readings if self.matches(each, answer)), readings[0])

    def _reader(self, answer: Value) -> NumberReader:
        model = self.example if answer is None else answer
        figures = self.style.figures
        shown = to_figures(near(model), figures) if figures and is_number(model) else model
        is_whole = (is_integer(shown) or self.places == 0 or self._has_cents) and not self.shift
        label = "" if self.style.units else self.style.unit
        counted_in = self.style.unit or self.usual_currency
        return NumberReader(label, counted_in, model, is_whole, is_money=bool(self.usual_currency))

    @property
    def _has_cents(self) -> bool:
        """Whether it is money, in which three digits after a comma are no decimals."""
        return bool(self.usual_currency) and self.places == 2

    def _measured(self, answer: Value) -> MeasuredReader:
        return MeasuredReader(self.style, self.places, answer, self._reader)

    def _meaning(self, typed: Quantity, text: str, answer: Value) -> Reading:
        return typed.reading

    def zeros_shown(self, value: Value) -> list[Fraction]:
        return shown_as_zero([near(value) * 10**self.shift] if is_number(value) else [], self.places)

    def without_echoes(self, text: str, question: str) -> str:
        text = without_after(text, question)
        if self.style.units:
            return up_to_unit(text, question)
        return without_nouns(without_remark(text), question, measured=not self.shift, unit=self.style.unit)

    def why_wrong(self, reading: Reading, answer: Value) -> str:
        is_exact = not (self.is_rounded or self.style.tolerance)
        is_rounded = is_rounded_from(reading, answer) or is_rounded_there(reading, answer)
        if reading.flaw or not is_rounded:
            return reading.flaw
        return notes.NOT_EXACT() if is_exact else notes.TOO_FEW_DIGITS()

    def other_readings(self, text: str, answer: Value) -> list[Reading]:
        """12.500 may have a point between thousands, 25% may be meant as 25, and 600/11 as 54.5%."""
        readings = list(self._measured(answer).other_readings(text)) if self.style.units else []
        for typed in () if self.style.units else self._reader(answer).possibilities(text):
            readings += [typed.reading, replace(typed, is_percentage=bool(self.shift)).reading]
        if "E+" in text and is_number(answer) and is_cut_from(text, answer):
            readings.append(Reading(answer))
        return readings

"""Answers that are one number."""

import re
from abc import abstractmethod
from fractions import Fraction
from typing import ClassVar

from quizgen.answers.distractors import NearNumbers, Search
from quizgen.answers.form import Reading, Style, Tolerance, Unclear
from quizgen.answers.forms import NumberForm, ResponseForm
from quizgen.answers.kind import Kind, Typical
from quizgen.answers.numerals import Numeral, read_number, tidied
from quizgen.core.rounding import rounded
from quizgen.core.values import (
    DecimalFraction,
    Formatted,
    Irrational,
    Number,
    Phrase,
    Value,
    describe,
    is_number,
    near,
)
from quizgen.language import spelling
from quizgen.language.builtins.maths import is_integer
from quizgen.wording import questions as words
from quizgen.wording import responses as notes

_UNCHANGED = ("siemens", "series", "species", "lens")
_ODD_PLURAL = re.compile(
    r"(\w*calorie|cookie|movie|brownie)s|(gas|lens|bus|bonus|virus|tomato|potato|domino)es"
)


def _currency() -> str:
    """A pattern for a currency before or after an amount, but never between digits as in 2€50."""
    money = rf"(?i:[$€£¥₹]|\b(?:{'|'.join(notes.words(notes.DOLLAR_WORDS))})\b)"
    return rf"(?:^|(?<=^[-+])|(?<=^[-+] )){money}|{money}$"


def matches_number(reading: Reading, value: Value, places: int | None, style: Style) -> bool:
    """Whether the response is the value, the value rounded to `places` or more, or within the tolerance."""
    if not (is_number(reading.value) and is_number(value)):
        return False
    if reading.value == value:
        return True
    typed, exact = near(reading.value), near(value)
    if places is not None and any(typed == rounded(exact, max(places, n)) for n in (0, reading.places or 0)):
        return True
    if style.tolerance is None:
        return False
    return abs(typed - exact) <= style.tolerance.amount * (abs(exact) if style.tolerance.relative else 1)


def singular(unit: str) -> str:
    """The unit as it follows 1: "coin" for "coins". Short words such as "ms" are symbols, and stay."""
    if not re.fullmatch(r"[a-z]{3,}(?<![sui])s", unit) or unit.endswith(_UNCHANGED):
        return unit
    if odd := _ODD_PLURAL.fullmatch(unit):
        return "".join(filter(None, odd.groups()))
    return re.sub(r"(?<=[^aeiou])ies$", "y", re.sub(r"(?<=ch|sh|ss|.x)es$|(?<!ie)s$", "", unit))


def precision(places: int) -> str:
    return words.TO_PLACES(places) if places else words.TO_WHOLE_NUMBER()


def gap_text(tolerance: Tolerance, shift: int = 0) -> str:
    """The tolerance as an instruction gives it: a share in per cent, or a gap in the unit that is shown."""
    return describe(DecimalFraction(tolerance.amount * (100 if tolerance.relative else 10**shift)))


def with_tolerance(instruction: str, tolerance: Tolerance | None, shift: int = 0) -> str:
    if not tolerance:
        return instruction
    within = words.WITHIN_SHARE if tolerance.relative else words.WITHIN_POINTS if shift else words.WITHIN_GAP
    return within(instruction=instruction.removesuffix("."), gap=gap_text(tolerance, shift))


class Numeric(Kind):
    wanted = "a number"
    allowed_keys: ClassVar[tuple[str, ...]] = ("places", "tolerance")
    only_whole: ClassVar[bool] = False
    usual_places: ClassVar[int | None] = None
    shift: ClassVar[int] = 0  # the point moves this far when the value is shown

    @property
    def places(self) -> int | None:
        return self.usual_places if self.style.places is None else self.style.places

    @property
    def value_places(self) -> int | None:
        """The decimals of the value itself that the answer shows: 3 for 54.5%."""
        return None if self.places is None else self.places + self.shift

    @property
    def unit(self) -> str:
        return self.style.unit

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
        unit = singular(self.unit) if spelling.plain(number) == "1" else self.unit
        return Phrase((number, unit if unit in ("%", "°") else f" {unit}"))

    def hides_digits(self, value: Value) -> bool:
        shown = self.number(value) if is_number(value) else value
        return isinstance(shown, Formatted) and not shown.exact

    def instruction(self, typical: Typical) -> str:
        return with_tolerance(self._sentence(), self.style.tolerance, self.shift)

    def form(self, answer: Value) -> ResponseForm:
        if not is_number(answer) or (isinstance(answer, Irrational) and self.places is None):
            return super().form(answer)
        exact, tolerance = near(answer) * 10**self.shift, self.style.tolerance
        right = (exact,) if self.places is None else (exact, rounded(exact, self.places))
        scale = abs(exact) if tolerance and tolerance.relative else 10**self.shift
        return NumberForm(exact, right, tolerance.amount * scale if tolerance else Fraction(0), self.unit)

    def distractors(self, search: Search, wanted: int) -> list[Value]:
        return NearNumbers(search, self.value_places, self.only_whole, bool(self.shift)).take(wanted)

    def matches(self, reading: Reading, value: Value) -> bool:
        return matches_number(reading, value, self.value_places, self.style)

    def read(self, text: str, answer: Value) -> Reading:
        text, is_percentage, has_currency = self._without_signs(text)
        typed = read_number(text, grouped=has_currency)
        return _hundredth(typed) if is_percentage else Reading(*typed)

    def _without_signs(self, text: str) -> tuple[str, bool, bool]:
        """The number without `x =`, unit, currency or per cent sign, and whether it had those last two."""
        text = re.sub(r"^([A-Za-z]\w* ?)?[=≈~] ?", "", text)
        for unit in filter(None, (tidied(self.style.unit), singular(self.style.unit))):
            # Case tells Mb from MB, but not "Coins" from "coins".
            spelt = (
                f"(?i:{re.escape(unit)})"
                if re.fullmatch("[a-z ]{4,}|[A-Z][a-z ]{3,}", unit)
                else re.escape(unit)
            )
            text = re.sub(rf"^(-?){spelt}(?= ?-?\d)|(?<![A-Za-z]){spelt}$", r"\1", text)
        text, currencies = re.subn(_currency(), "", text, count=1)
        text, percents = re.subn(f"(?i)(%|{'|'.join(notes.words(notes.PER_CENT_WORDS))})$", "", text.strip())
        return text.strip(), bool(percents), bool(currencies)

    def other_readings(self, text: str, answer: Value) -> list[Reading]:
        """12.500 may have a point between thousands, 25% may be meant as 25, and log may be to base 10."""
        number, is_percentage, _ = self._without_signs(text)
        others = [number] if is_percentage else []
        if re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", number):
            others.append(text.replace(".", ""))
        if "log" in number:
            others.append(re.sub(r"log\([^()]*\)", r"(\g<0>/log(10))", text))
        # A spreadsheet's cut of a long number.
        if re.fullmatch(r"-?\d\.\d+E\+\d+", number) and is_number(answer):
            typed = read_number(number)
            return [Reading(answer)] if typed.value == rounded(near(answer), typed.places or 0) else []
        return self.readable(others, answer)


def _hundredth(reading: Numeral) -> Reading:
    if isinstance(reading.value, Irrational):
        raise Unclear(notes.EXACT_PER_CENT())
    return Reading(Fraction(reading.value) / 100, None if reading.places is None else reading.places + 2)


class Exact(Numeric):
    """`as: fraction`, and any rational answer by default: the form must not tell whether it is whole."""

    name = "fraction"

    def _sentence(self) -> str:
        if self.places is not None:
            return words.EXACT_OR_DECIMAL(precision=precision(self.places))
        return words.NUMBER() if self.style.tolerance else words.EXACT()


class Integer(Numeric):
    name = "integer"
    wanted = "a whole number"
    allowed_keys = ("tolerance",)
    only_whole = True

    def fits(self, value: Value) -> bool:
        return is_integer(value)

    def _sentence(self) -> str:
        return words.WHOLE_NUMBER()


class Decimal(Numeric):
    name = "decimal"
    usual_places = 2

    def number(self, value: Number) -> Value:
        return spelling.as_decimal(value, self.places or 0)

    def _sentence(self) -> str:
        return words.DECIMAL(precision=precision(self.places or 0))


class Money(Decimal):
    """A `unit` that is a currency's sign takes the dollar's place; a word follows the amount instead."""

    name = "money"

    @property
    def _symbol(self) -> str:
        unit = self.style.unit or "$"
        return unit if re.fullmatch(r"[A-Z]{0,2}[^\w\s]", unit) else ""

    @property
    def unit(self) -> str:
        return "" if self._symbol else self.style.unit

    def number(self, value: Number) -> Value:
        return spelling.as_money(value, self.places or 0, self._symbol)

    def read(self, text: str, answer: Value) -> Reading:
        if (typed := re.search(_currency(), text)) and self._symbol:
            sign = "$" if typed[0].isalpha() else typed[0]
            if sign not in self._symbol:
                raise Unclear(notes.OTHER_CURRENCY(text=text, symbol=self._symbol))
        return super().read(text, answer)

    def _sentence(self) -> str:
        if self._symbol == "$" and self.places in (0, 2):
            return words.NEAREST_CENT() if self.places else words.NEAREST_DOLLAR()
        return words.AMOUNT(precision=precision(self.places or 0))


class Percent(Numeric):
    name = "percent"
    usual_places = 1
    shift = 2

    @classmethod
    def working_places(cls, style: Style) -> int:
        return cls(style).value_places or 0

    @property
    def unit(self) -> str:
        return self.style.unit.removeprefix("%").strip()

    def number(self, value: Number) -> Value:
        return spelling.as_percent(value, self.places or 0)

    def _sentence(self) -> str:
        return words.PERCENTAGE(precision=precision(self.places or 0))

    def read(self, text: str, answer: Value) -> Reading:
        number, has_sign, _ = self._without_signs(text)
        as_typed = read_number(number)
        if has_sign or (self.style.unit == "%" and text.endswith("%")):
            return _hundredth(as_typed)
        if as_typed.value == answer or as_typed.places is None:  # a fraction is the share itself
            return Reading(*as_typed)
        as_percentage = _hundredth(as_typed)
        if 0 < abs(near(as_typed.value)) <= 1 and not self.matches(as_percentage, answer):
            share = describe(DecimalFraction(near(as_typed.value) * 100))
            raise Unclear(notes.EITHER(text=number, one=f"{number}%", other=f"{share}%"))
        return as_percentage

    def other_readings(self, text: str, answer: Value) -> list[Reading]:
        """With no per cent sign, 1.55 may be 155% and 600/11 may be 54.5%."""
        number, has_sign, _ = self._without_signs(text)
        as_typed = read_number(number)
        if has_sign or isinstance(as_typed.value, Irrational):
            return []
        return [Reading(*as_typed), _hundredth(as_typed)]

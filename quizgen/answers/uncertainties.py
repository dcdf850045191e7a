"""Answers that are a value with its uncertainty, such as 9.81 ± 0.02. The card gives the list of the two."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from quizgen.answers.distractors import Search, is_within
from quizgen.answers.form import Reading, Style, Unclear
from quizgen.answers.grammar.uncertainties import Typed, cut_uncertain
from quizgen.answers.kind import Earlier, Kind, Typical
from quizgen.answers.number_forms import ROUNDED
from quizgen.answers.numbers import Decimal
from quizgen.answers.precision import precision, unit_after, with_unit_wanted
from quizgen.answers.units.meanings import measure_of
from quizgen.core.chance import shuffled
from quizgen.core.nodes import Inlines
from quizgen.core.rounding import ending_places, fixed, places_for_figures, power_of_ten, rounded, to_figures
from quizgen.core.values import (
    MOST_PLACES,
    Formatted,
    Latex,
    Number,
    Phrase,
    Value,
    is_number,
    near,
    simplest,
)
from quizgen.language import spelling
from quizgen.text.templating.showing import inlines
from quizgen.wording import responses as notes
from quizgen.wording import uncertainties as words

_PLAIN_POWERS = range(-3, 5)  # as for one number
_FACTORS = [Fraction(text) for text in ("1/4", "1/3", "1/2", "2/3", "3/2", "2", "3", "4")]
_STEPS = [-7, -5, -4, -3, 3, 4, 5, 7]  # uncertainties between the value and a wrong one


class _Shown(NamedTuple):
    """The two numbers as they are printed, before a power of ten that may be 0."""

    value: Formatted
    uncertainty: Formatted
    power: int


class Uncertain(Kind):
    """A reading's `value` lists both numbers, and `written` holds the reading of each that was typed."""

    name = "uncertainty"
    wanted = "a value and its uncertainty above 0, such as `[9.81, 0.02]`,"
    allowed_keys = ("places", "figures", "units", "credit", "form")
    allowed_forms = (ROUNDED,)
    is_long = has_pieces = True

    def fits(self, value: Value) -> bool:
        numbers = _numbers(value)
        return isinstance(value, list) and len(value) == len(numbers) == 2 and numbers[1] > 0

    def _places(self, value: Value) -> int:
        """The decimals of both numbers: `places`, or those that keep the uncertainty's `figures`."""
        if self.style.places is not None or not self.fits(value):
            return self.style.places or 0
        figures = self.style.figures or 1
        return places_for_figures(to_figures(near(_numbers(value)[1]), figures), figures)

    def _kinds(self, value: Value) -> tuple[Decimal, Decimal]:
        """Those of the two numbers. The uncertainty of a temperature is a difference."""
        style = replace(self.style, kind=Decimal.name, places=self._places(value), figures=None)
        is_temperature = style.units and measure_of(style.unit).zero is not None
        return Decimal(style), Decimal(replace(style, unit=f"Δ{style.unit}") if is_temperature else style)

    @property
    def _unit(self) -> str:
        return Decimal(self.style).unit

    def instruction(self, typical: Typical) -> str:
        sentence = with_unit_wanted(words.UNCERTAIN(), self.style, self._unit)
        if self.style.places is not None:
            return f"{sentence} {words.ROUND_BOTH(precision=precision(self.style.places, self.style))}"
        figures = precision(None, Style(figures=self.style.figures or 1))
        return f"{sentence} {words.ROUND_UNCERTAINTY(precision=figures)}"

    def _shown(self, value: Value) -> _Shown:
        places = self._places(value)
        numbers = [rounded(near(each), places) for each in _numbers(value)]
        power = power_of_ten(max(map(abs, numbers)))
        if power in _PLAIN_POWERS or (power > 0 and places >= 0):
            power = 0
        centre, spread = (fixed(each / Fraction(10) ** power, max(places + power, 0)) for each in numbers)
        # A value that shows as 0 is no fault of the card, as an uncertainty that does is.
        return _Shown(Formatted(centre, exact=True), Formatted(spread, exact=False), power)

    def display(self, value: Value) -> Value:
        centre, spread, power = self._shown(value)
        if not (power or self._unit):
            return Phrase((centre, " ± ", spread))
        scale = f"{spelling.TIMES_TEN_TO}{power}" if power else ""
        return self._with_unit(Phrase(("(", centre, " ± ", spread, ")", scale)))

    def show(self, value: Value) -> Inlines:
        centre, spread, power = self._shown(value)
        if not power:
            return super().show(value)
        pair = f"{{{spelling.latex(centre)}}} \\pm {spelling.latex(spread)}"
        return inlines(self._with_unit(Latex(f"({pair}) \\times 10^{{{power}}}")))

    def _with_unit(self, shown: Value) -> Value:
        return Phrase((shown, unit_after(spelling.plain(shown), self._unit)))

    def read(self, text: str, answer: Value) -> Reading:
        model = answer if self.fits(answer) else self.example
        typed = cut_uncertain(text)
        if "%" in text and "%" not in self._unit:
            raise Unclear(words.RELATIVE(text=text))
        if self.style.units:  # a unit that is typed once is that of both numbers
            unit = next((each.unit for each in typed if each.unit), "")
            typed = [each._replace(unit=each.unit or unit) for each in typed]
        reading = self._reading(typed, model, text)
        if len(powers := [each.power for each in typed if each.power]) == 1:  # 6.63 ± 0.02e-34
            shared = self._reading([each._replace(power=powers[0]) for each in typed], model, text)
            if self._worth(shared, model) > self._worth(reading, model):
                raise Unclear(words.POWER_OF_WHICH(text=text))
        return reading

    def _worth(self, reading: Reading, answer: Value) -> tuple[Fraction, int]:
        """What ranks two readings that may both be wrong. A right one comes first."""
        rights = sum(self._rights(reading, answer))
        return Fraction(1) if rights == 2 else self.part_credit(reading, answer, {}), rights

    def _reading(self, typed: list[Typed], model: Value, text: str) -> Reading:
        wanted, places = _numbers(model) or [0, 0], self._places(model)
        pieces, doubt = [], ""
        for kind, each, number in zip(self._kinds(model), map(str, typed), wanted, strict=False):
            # In a whole number, a comma stands between thousands.
            pieces.append(piece := kind.read(each, rounded(near(number), places) if places < 0 else number))
            doubt = doubt or piece.doubt
            others = (
                () if kind.matches(piece._replace(flaw=""), number) else kind.other_readings(each, number)
            )
            if any(kind.matches(other, number) for other in others):
                raise Unclear(notes.TWO_READINGS(text=text))
        values = [simplest(each.value) if isinstance(each.value, Fraction) else each.value for each in pieces]
        flaw = next((each.flaw for each in pieces if each.flaw), "")
        return Reading([*values, None][:2], doubt=doubt, written=pieces, flaw=flaw)

    def _rights(self, reading: Reading, value: Value) -> list[bool]:
        """Whether the value is right, and whether the uncertainty is. A missing unit does not count."""
        each_pair = zip(self._kinds(value), _pieces(reading), _numbers(value), strict=False)
        rights = [kind.matches(piece._replace(flaw=""), number) for kind, piece, number in each_pair]
        return [*rights, False, False][:2]

    def matches(self, reading: Reading, value: Value) -> bool:
        return not reading.flaw and all(self._rights(reading, value))

    def wrong_form(self, reading: Reading, answer: Value) -> str:
        pairs = zip(self._kinds(answer), _pieces(reading), strict=False)
        return next(filter(None, (kind.wrong_form(piece, None) for kind, piece in pairs)), "")

    def part_credit(self, reading: Reading, answer: Value, earlier: Earlier) -> Fraction:
        """With `credit: each`, half for each right number. A fault in the unit or rounding halves that."""
        if self.style.credit != "each":
            return Fraction(0)
        # The value may be rounded to suit the student's own uncertainty.
        is_unrounded = self.wrong_form(reading, answer) and self.wrong_form(reading, reading.value)
        has_fault = reading.flaw or is_unrounded
        earned = Fraction(self._has_value(reading, answer) + self._rights(reading, answer)[1], 2)
        return earned / 2 if has_fault else earned

    def _has_value(self, reading: Reading, answer: Value) -> bool:
        """Whether the value is right, or has one place less because its own wrong uncertainty has."""
        own: list[Value] = [*_numbers(answer)[:1], *_numbers(reading.value)[1:]]
        is_coarser = self.fits(own) and self._places(own) == self._places(answer) - 1
        return self._rights(reading, answer)[0] or (is_coarser and self._rights(reading, own)[0])

    def why_wrong(self, reading: Reading, answer: Value) -> str:
        if reading.flaw or None in (reading.value, answer):
            return reading.flaw
        if len(_pieces(reading)) < 2:
            return words.NO_UNCERTAINTY()
        has_value, has_uncertainty = self._has_value(reading, answer), self._rights(reading, answer)[1]
        if has_value == has_uncertainty:
            return ""
        return words.ONLY_VALUE() if has_value else words.ONLY_UNCERTAINTY()

    def distractors(self, search: Search, wanted: int) -> list[Value]:
        """Mistakes, then the answer with another value, another uncertainty or both."""
        wrong = search.take(search.mistakes, wanted)
        if model := next(filter(self.fits, (search.answer, *search.mistakes, *search.others)), None):
            wrong += search.take(self._changed_copies(model, search), wanted - len(wrong))
        return wrong + search.take(search.others, wanted - len(wrong))

    def _changed_copies(self, model: Value, search: Search) -> Iterator[Value]:
        """Each value goes with each uncertainty, so the answer is not the option most like the rest."""
        centre, spread = map(near, _numbers(model))
        places = self._places(model)
        bounds = search.bounds or (Fraction(0) if centre > 0 else None, None)
        centres = [centre + spread * step for step in shuffled(search.pick, _STEPS)]
        centres = [centre, *(each for each in centres if is_within(each, bounds))]
        spreads = [rounded(spread * factor, places) for factor in shuffled(search.pick, _FACTORS)]
        spreads = [each for each in spreads if each and self._places([centre, each]) == places]
        spreads = list(dict.fromkeys([rounded(spread, places), *spreads]))
        pairs = [(row, column) for row in range(len(centres)) for column in range(len(spreads))]
        return ([centres[row], spreads[column]] for row, column in sorted(pairs, key=max))


def _numbers(value: Value) -> list[Number]:
    return list(filter(is_number, value)) if isinstance(value, list) else []


def _pieces(reading: Reading) -> list[Reading]:
    """The reading of each number. One that was not typed has the places of its decimal, if that ends."""
    if isinstance(reading.written, list):
        return reading.written
    return [Reading(each, ending_places(near(each), MOST_PLACES)) for each in _numbers(reading.value)]

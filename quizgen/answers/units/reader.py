"""A typed number with a unit, as a number in the answer's unit."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from quizgen.answers.echoes import without_nouns, without_remark
from quizgen.answers.form import Converted, Reading, Style, Unclear
from quizgen.answers.grammar.quantities import restatements, without_label, without_precision
from quizgen.answers.grammar.tokens import Token, text_of, tokens_of
from quizgen.answers.number_reader import NumberReader
from quizgen.answers.units.meanings import Meaning, is_unit, meanings, measure_of
from quizgen.answers.units.measures import Measure
from quizgen.answers.units.rounding import is_too_coarse, matches_measured
from quizgen.core.limits import UNIT_TOKENS
from quizgen.core.values import Number, Value, is_number, simplest
from quizgen.language.arithmetic import add, multiply, power
from quizgen.language.evaluate import value_of_text
from quizgen.wording import units as notes
from quizgen.wording.responses import FILLER_WORDS, words


class _Cut(NamedTuple):
    """A response, cut between its number and its unit. A bare number has no `meanings`."""

    number: str
    unit: str
    meanings: list[Meaning]


@dataclass(frozen=True)
class MeasuredReader:
    """`reader_for` gives the reader of a plain number, from the answer in that number's unit."""

    style: Style
    places: int | None
    answer: Value
    reader_for: Callable[[Value], NumberReader]

    def read(self, text: str) -> Reading:
        """A response may give its value twice, as in `546 mA = 0.546 A`, if both are right."""
        text = without_label(without_precision(text))[0]
        try:
            return self._read_one(text)
        except Unclear:
            pieces = restatements(text)
            with suppress(Unclear):
                if len(pieces) > 1 and all(self._is_right(self._read_one(piece)) for piece in pieces):
                    return self._read_one(pieces[-1])
            raise

    def other_readings(self, text: str) -> Iterator[Reading]:
        """Other meanings of the number and of the unit, and a temperature as a difference."""
        cut = self._cut(without_label(without_precision(text))[0])
        bare = [self._own] if self.style.units == "convert" else []
        fitting = self._fitting(cut) if cut.meanings else bare
        for measure in (*fitting, *(replace(each, zero=None) for each in fitting)):
            for typed in self._reader(measure).possibilities(cut.number):
                yield self._converted(typed.reading, measure)

    @property
    def _own(self) -> Measure:
        return measure_of(self.style.unit)

    def _is_right(self, reading: Reading) -> bool:
        return matches_measured(reading, self.answer, self.places, self.style)

    def _cut(self, text: str) -> _Cut:
        """The text, cut before the longest unit that ends it."""
        tokens = tokens_of(text)
        for start in range(max(1, len(tokens) - UNIT_TOKENS), len(tokens)):
            if found := meanings(tokens[start:]):
                return _Cut(text_of(tokens[:start], text), text_of(tokens[start:], text), found)
        return _Cut(text, "", [])

    def _read_one(self, text: str) -> Reading:
        cut = self._cut(text)
        fitting = self._fitting(cut)
        measure = fitting[0] if fitting else self._own
        try:
            stated = self._reader(measure).statements(cut.number).values()
        except Unclear:
            if any(token.kind == "word" for token in tokens_of(cut.number)[1:]):
                raise Unclear(notes.UNKNOWN_UNIT(text=text)) from None
            raise
        readings = [self._converted(typed.reading, measure) for typed in stated]
        reading = next(filter(self._is_right, readings), readings[0])
        if not cut.meanings:
            return reading._replace(flaw=notes.NO_UNIT() if self.style.units == "required" else "")
        if not fitting:
            self._refuse_doubtful(cut, text)
            return reading._replace(flaw=notes.WRONG_DIMENSION(unit=cut.unit))
        if measure.varying != self._own.varying or measure.rare - self._own.rare:
            return reading._replace(doubt=notes.SEVERAL_SIZES(unit=cut.unit))
        if is_too_coarse(reading, self.answer, self.places, self.style):
            return reading._replace(doubt=notes.TOO_COARSE(text=text))
        return reading

    def _fitting(self, cut: _Cut) -> list[Measure]:
        """The meanings that have the answer's dimension: its own unit first, and rare ones last."""
        own = self._own
        sure = (each.measure for each in cut.meanings if not each.has_other_capitals)
        fitting = (measure for measure in sure if measure.dimension == own.dimension)
        return sorted(fitting, key=lambda measure: (measure != own, bool(measure.rare)))

    def _refuse_doubtful(self, cut: _Cut, text: str) -> None:
        """Raises unless the unit is surely one, and surely of another dimension than the answer's."""
        tokens = tokens_of(cut.unit)
        if self._fits(tokens):
            raise Unclear(notes.CAPITALS(unit=cut.unit))
        usual = [each.measure for each in cut.meanings if not (each.measure.rare or each.has_other_capitals)]
        if any(measure.without_angles == self._own.without_angles for measure in usual):
            raise Unclear(notes.ANGLE_OR_TURN(unit=cut.unit))
        if not usual or self._may_be_no_product(tokens):
            raise Unclear(notes.UNKNOWN_UNIT(text=text))

    def _may_be_no_product(self, unit: list[Token]) -> bool:
        """Whether it is such as `(in mA)`, or `ft3in` where 3 is no power, or `km N` where N is north."""
        if len(unit) > 1 and any(token.text in words(notes.PLAIN_WORDS) for token in unit):
            return True
        if [token.kind for token in unit[:3]] == ["word", "numeral", "word"] and self._fits(unit[2:3]):
            return True
        last = unit[-1]
        return last.is_spaced and len(last.text) == 1 and last.text.isupper() and self._fits(unit[:-1])

    def _fits(self, unit: list[Token]) -> bool:
        return any(each.measure.dimension == self._own.dimension for each in meanings(unit))

    def _conversion(self, measure: Measure) -> tuple[Number, Fraction]:
        """What to multiply a number in this unit by, and what to add then."""
        own = self._own
        scale: Number = simplest(measure.size / own.size)
        if measure.turns != own.turns and is_number(pi := value_of_text("pi")):
            scale = multiply(scale, power(pi, measure.turns - own.turns))
        if measure.zero is None or own.zero is None:
            return scale, Fraction(0)
        return scale, (measure.zero - own.zero) / own.size

    def _reader(self, measure: Measure) -> NumberReader:
        if not is_number(self.answer) or measure == self._own:
            return self.reader_for(self.answer)
        return self.reader_for(Converted(0, None, *self._conversion(measure)).in_its_unit(self.answer))

    def _converted(self, typed: Reading, measure: Measure) -> Reading:
        scale, offset = self._conversion(measure)
        if (scale == 1 and not offset) or not is_number(typed.value):
            return typed
        value = add(multiply(typed.value, scale), offset)
        converted = Converted(typed.value, typed.places, scale, offset)
        return Reading(value, doubt=typed.doubt, converted=converted)


def up_to_unit(text: str, question: str) -> str:
    """The response without the question's words after its unit, as in `12 V across the lamp`."""
    plain = without_nouns(without_remark(text), question, measured=False)
    dropped = [token for token in tokens_of(text) if token.start >= len(plain)]
    units = [token for token in dropped if token.kind == "word" and is_unit(token.text)]
    if plain[-1:].isdecimal() and units and units[0].text in words(FILLER_WORDS):  # 5 in total
        return text
    return text[
        : max((each.end for each in units if each.text not in words(FILLER_WORDS)), default=len(plain))
    ]

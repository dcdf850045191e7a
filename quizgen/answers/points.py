"""Answers that are a point, or a set of points. Their coordinates are marked as a list's items are."""

import re
from functools import cached_property

from quizgen.answers.form import Reading, Unclear
from quizgen.answers.formula_lists import FormulaList, items_of
from quizgen.answers.grammar.points import cut_points, has_word_between, is_parted_plainly, plain_point
from quizgen.answers.grammar.units import without_unit
from quizgen.answers.kind import Typical
from quizgen.answers.lists import Ordered, Unordered
from quizgen.core.nodes import Inlines
from quizgen.core.values import Latex, Phrase, Value, is_number
from quizgen.language import spelling
from quizgen.text.templating.showing import inlines
from quizgen.wording import compounds as words


class Point(Ordered):
    name = "point"
    wanted = "a list of two or more coordinates, such as `[2, 6]`,"

    def fits(self, value: Value) -> bool:
        return len(items_of(value)) > 1 and all(map(is_number, items_of(value)))

    def instruction(self, typical: Typical) -> str:
        return f"{words.POINT()} {super().instruction(typical)}".strip()

    def display(self, value: Value) -> Value:
        return _with_unit(_bracketed(self._rounded(value)), self.style.unit)

    def show(self, value: Value) -> Inlines:
        return inlines(_with_unit(_typeset(self._rounded(value)), self.style.unit))

    def read(self, text: str, answer: Value) -> Reading:
        model = answer if self.fits(answer) else self.example
        point = plain_point(without_unit(text, self.style.unit))
        reading = super().read(point, model)
        if reading.doubt or not is_parted_plainly(point, len(items_of(reading.value))):
            raise Unclear(words.NOT_A_POINT(text=text))
        return _of_length(reading, model, text)


class Points(Unordered):
    """Order and repeats do not count."""

    name = "points"
    wanted = "a list of points, such as `[[2, 6], [0, 1]]`,"

    @cached_property
    def _point(self) -> Point:
        return Point(self.style, next(iter(items_of(self.example)), None))

    def fits(self, value: Value) -> bool:
        lengths = {len(items_of(each)) for each in items_of(value)}
        return isinstance(value, list) and all(map(self._point.fits, value)) and len(lengths) <= 1

    def instruction(self, typical: Typical) -> str:
        return f"{words.POINTS()} {super().instruction(typical)}".strip()

    def display(self, value: Value) -> Value:
        points = items_of(self._rounded(self.carried(value)))
        return self._in_a_row([_bracketed(each) for each in points])

    def show(self, value: Value) -> Inlines:
        points = items_of(self._rounded(self.carried(value)))
        return inlines(self._in_a_row([_typeset(each) for each in points]))

    def _in_a_row(self, points: list[Value]) -> Value:
        return (
            _with_unit(Phrase(tuple(spelling.interleaved(points, ", "))), self.style.unit) if points else []
        )

    def read(self, text: str, answer: Value) -> Reading:
        model = self._point.example
        if pieces := cut_points(without_unit(text, self.style.unit), len(items_of(model))):
            return Reading([self._point.read(each, model).value for each in pieces])
        if re.search(r"[=±]", text) or has_word_between(text):  # a set's reader passes over names and words
            raise Unclear(words.NOT_A_POINT(text=text))
        reading = super().read(text, answer)
        for row in items_of(reading.value):
            _of_length(Reading(row), model, text)
        return reading


class FormulaPoint(FormulaList):
    """`as: point`, where a coordinate is a formula or must be in some form."""

    name = "point"
    wanted = Point.wanted

    def fits(self, value: Value) -> bool:
        return super().fits(value) and len(items_of(value)) > 1

    def instruction(self, typical: Typical) -> str:
        return " ".join([words.POINT(), *self._item.form_sentences(self.example)])

    def show(self, value: Value) -> Inlines:
        return inlines(_with_unit(_typeset(value), self.style.unit))

    def text(self, value: Value) -> str:
        coordinates: list[Value] = [self._item.text(each) for each in items_of(value)]
        return spelling.plain(_with_unit(_bracketed(coordinates), self.style.unit))

    def read(self, text: str, answer: Value) -> Reading:
        reading = super().read(plain_point(without_unit(text, self.style.unit)), answer)
        return _of_length(reading, answer if self.fits(answer) else self.example, text)


def _of_length(reading: Reading, model: Value, text: str) -> Reading:
    """The reading, if it has as many coordinates as the model. If not, a comma may be misread."""
    if "±" in text or (model and len(items_of(reading.value)) != len(items_of(model))):
        raise Unclear(words.NOT_A_POINT(text=text))
    return reading


def _bracketed(coordinates: Value) -> Value:
    return Phrase(("(", coordinates, ")"))


def _typeset(coordinates: Value) -> Value:
    """The point in brackets that are as tall as its fractions and roots."""
    is_plain = all(isinstance(each, str) for each in inlines(coordinates))
    return _bracketed(coordinates) if is_plain else Latex(f"\\left({spelling.latex(coordinates)}\\right)")


def _with_unit(shown: Value, unit: str) -> Value:
    return Phrase((shown, f" {unit}")) if unit else shown

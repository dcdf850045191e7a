"""Answers that are an interval, or a union of them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import chain

from quizgen.answers.compounds import CompoundKind, in_every_combination, numbers_in, usual_bounds
from quizgen.answers.distractors import Search, is_within
from quizgen.answers.form import Reading, Unclear
from quizgen.answers.grammar.quantities import Quantity, read_quantity
from quizgen.answers.grammar.sets import TypedSet, read_set
from quizgen.answers.grammar.tokens import EUROPEAN
from quizgen.answers.grammar.units import without_unit
from quizgen.answers.kind import Typical
from quizgen.answers.number_reader import NumberReader
from quizgen.core.chance import shuffled
from quizgen.core.nodes import Inlines, Math
from quizgen.core.values import Interval, Irrational, Number, Span, Value, near, simplest
from quizgen.language import brackets, spelling
from quizgen.language.arithmetic import negative
from quizgen.language.builtins.maths import is_integer
from quizgen.language.intervals import EMPTY, between, complement, union
from quizgen.wording import compounds as words
from quizgen.wording import responses as notes

Change = Callable[[Interval], Interval]
_MOVES = 6  # tries at moving an end
_WIDTHS = 12
_WIDER = Fraction(6, 5)


class Intervals(CompoundKind):
    name = "interval"
    wanted = "an `interval(…)` or a `union(…)`"

    def fits(self, value: Value) -> bool:
        return isinstance(value, Interval)

    def _sentence(self, typical: Typical) -> str:
        return words.INTERVAL()

    def display(self, value: Value) -> Value:
        """Only the ends, as they are shown: an interval cannot hold a formatted number."""
        return self._list.display(numbers_in(value))

    def show(self, value: Value) -> Inlines:
        assert isinstance(value, Interval)
        shown = Math(brackets.latex(value, lambda end: spelling.latex(self._list.display(end))))
        return (shown, f" {self.style.unit}") if self.style.unit and value.ends else (shown,)

    def text(self, value: Value) -> str:
        assert isinstance(value, Interval)
        typed = brackets.typed(value, self._list.text)
        return f"{typed} {self.style.unit}" if self.style.unit and value.ends else typed

    def read(self, text: str, answer: Value) -> Reading:
        typed = self._typed(text, answer)
        is_impossible = answer is None and typed.numbers == EMPTY
        return Reading(None if is_impossible else typed.numbers, doubt=typed.doubt)

    def _typed(self, text: str, answer: Value) -> TypedSet:
        unit, is_whole = self.style.unit, all(map(is_integer, numbers_in(answer or self.example)))
        reader = NumberReader(unit, unit, None, is_whole)
        return read_set(without_unit(text, unit), lambda end: _sure(end, *reader.statements(end).values()))

    def other_readings(self, text: str, answer: Value) -> list[Reading]:
        """The point of 1.500 may stand between thousands, and the commas of (1,5, 2) inside numbers."""
        with suppress(Unclear):
            return [Reading(read_set(text, lambda end: _sure(end, read_quantity(end, EUROPEAN))).numbers)]
        return []

    def matches(self, reading: Reading, value: Value) -> bool:
        return _outline(reading.value) == _outline(value) and self._has_same_numbers(reading.value, value)

    def why_wrong(self, reading: Reading, answer: Value) -> str:
        typed, wanted = _outline(reading.value), _outline(answer)
        if typed == wanted:
            return super().why_wrong(reading, answer)
        has_same_reach = [each[:2] for each in typed] == [each[:2] for each in wanted]
        return words.OTHER_ENDS() if has_same_reach and self._has_same_numbers(reading.value, answer) else ""

    def _changed_copies(self, model: Value, search: Search, wanted: int) -> Iterator[Value]:
        assert isinstance(model, Interval)
        copies = in_every_combination(model, self._slips(model, search))
        # Rounded ends, as a confidence interval has, are what the question is about.
        if self._is_rounded and len(model.spans) == 1 and len(set(model.ends)) == 2:
            copies = chain(_wider_and_narrower(model.spans[0], search.pick(wanted + 1)), copies)
        bounds = usual_bounds(search)
        return (each for each in copies if each.ends and all(is_within(end, bounds) for end in each.ends))

    def _slips(self, model: Interval, search: Search) -> list[Change]:
        """Other brackets, the outside for the inside, other signs, and ends moved without passing another."""
        ends = list(dict.fromkeys(model.ends))
        moves: list[Change] = []
        for end in shuffled(search.pick, ends) * _MOVES:
            new = self._moved(end, ends, search)
            if new not in ends and all((other < new) == (other < end) for other in ends if other != end):
                moves.append(partial(_with_end, end, new))
        opposites = sorted(map(negative, ends))
        if (
            opposites != ends
            and all(is_within(x, usual_bounds(search)) for x in opposites)
            and search.pick(2)
        ):
            moves.insert(0, _mirrored)
        return shuffled(search.pick, [_other_brackets, _other_side, *moves[:1]]) + moves[1:_MOVES]


class IntervalsInBrackets(Intervals):
    """For a question that is about the notation, such as "Write x ≥ 3 as an interval"."""

    name = "interval-notation"

    def _sentence(self, typical: Typical) -> str:
        return words.INTERVAL_NOTATION()

    def read(self, text: str, answer: Value) -> Reading:
        """An inequality is read as its own text, which is no interval."""
        return Reading(text) if self._typed(text, answer).has_inequality else super().read(text, answer)

    def other_readings(self, text: str, answer: Value) -> list[Reading]:
        return [] if self._typed(text, answer).has_inequality else super().other_readings(text, answer)

    def matches(self, reading: Reading, value: Value) -> bool:
        return not isinstance(reading.value, str) and super().matches(reading, value)

    def why_wrong(self, reading: Reading, answer: Value) -> str:
        return (
            words.NOT_IN_BRACKETS() if isinstance(reading.value, str) else super().why_wrong(reading, answer)
        )


def _sure(text: str, typed: Quantity, *restated: Quantity) -> Number:
    if typed.doubt or typed.others or restated:
        raise Unclear(typed.doubt or notes.TWO_READINGS(text=text))
    if isinstance(typed.value, Irrational):
        return typed.value
    return simplest(near(typed.value) / (100 if typed.is_percentage else 1))


def _outline(value: Value) -> list[tuple[bool, bool, str]]:
    """For each span, whether it reaches infinity on either side, and its brackets."""
    spans = value.spans if isinstance(value, Interval) else ()
    return [(span.low is None, span.high is None, span.brackets) for span in spans]


def _each_span(change: Callable[[Span], Span], numbers: Interval) -> Interval:
    spans = map(change, numbers.spans)
    return union([between(span.low, span.high, span.has_low, span.has_high) for span in spans])


def _wider_and_narrower(span: Span, narrower: int) -> Iterator[Interval]:
    """Intervals with the span's middle: so many narrower ones, and then wider ones."""
    low, high = near(span.low or 0), near(span.high or 0)
    for power in (*range(-narrower, 0), *range(1, _WIDTHS)):
        middle, reach = (low + high) / 2, (high - low) / 2 * _WIDER**power
        yield between(middle - reach, middle + reach, span.has_low, span.has_high)


def _other_brackets(numbers: Interval) -> Interval:
    return _each_span(
        lambda span: replace(span, has_low=not span.has_low, has_high=not span.has_high), numbers
    )


def _other_side(numbers: Interval) -> Interval:
    """What comes of turning the inequality round: x > 3 for x < 3."""
    return _other_brackets(complement(numbers))


def _mirrored(numbers: Interval) -> Interval:
    def mirrored(span: Span) -> Span:
        high, low = (None if end is None else negative(end) for end in (span.low, span.high))
        return Span(low, high, span.has_high, span.has_low)

    return _each_span(mirrored, numbers)


def _with_end(old: Number, new: Number, numbers: Interval) -> Interval:
    def moved(span: Span) -> Span:
        low, high = (new if end == old else end for end in (span.low, span.high))
        return replace(span, low=low, high=high)

    return _each_span(moved, numbers)

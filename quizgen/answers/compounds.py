"""What answers that are intervals or matrices share: their numbers are shown and marked as a list's are."""

import math
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, TypeVar

from quizgen.answers.distractors import Bounds, Search, is_within
from quizgen.answers.form import Reading
from quizgen.answers.forms import WordsForm
from quizgen.answers.kind import Kind, Typical
from quizgen.answers.lists import Ordered
from quizgen.core.chance import shuffled
from quizgen.core.values import (
    DecimalFraction,
    Interval,
    Irrational,
    Matrix,
    Number,
    Value,
    is_number,
    is_rational,
    near,
)
from quizgen.language.arithmetic import add, multiply

Changed = TypeVar("Changed")


def numbers_in(value: Value) -> list[Value]:
    """A matrix's entries, or an interval's finite ends."""
    if isinstance(value, Matrix):
        return value.entries
    return [*value.ends] if isinstance(value, Interval) else []


class CompoundKind(Kind):
    allowed_keys: ClassVar[tuple[str, ...]] = ("places", "figures", "tolerance")

    @cached_property
    def _list(self) -> Ordered:
        return Ordered(replace(self.style, unit=""))

    @abstractmethod
    def _sentence(self, typical: Typical) -> str:
        """How to write the answer, without how closely to give its numbers."""

    @abstractmethod
    def _changed_copies(self, model: Value, search: Search, wanted: int) -> Iterator[Value]:
        """Wrong values that are like the model."""

    def instruction(self, typical: Typical) -> str:
        closeness = self._list.instruction(lambda: [numbers_in(each) for each in typical()])
        return f"{self._sentence(typical)} {closeness}".strip()

    def words_form(self, *right: str) -> WordsForm:
        return WordsForm(right, is_long=True)

    def zeros_shown(self, value: Value) -> list[Fraction]:
        return self._list.zeros_shown(numbers_in(value))

    def why_wrong(self, reading: Reading, answer: Value) -> str:
        return self._list.why_wrong(Reading(numbers_in(reading.value)), numbers_in(answer))

    def _has_same_numbers(self, typed: Value, wanted: Value) -> bool:
        return self._list.matches(Reading(numbers_in(typed)), numbers_in(wanted))

    def distractors(self, search: Search, wanted: int) -> list[Value]:
        """Mistakes, then changed copies of the answer, then other variants' answers."""
        wrong = search.take(search.mistakes, wanted)
        models = [each for each in (search.answer, *search.mistakes, *search.others) if numbers_in(each)]
        if models and (room := wanted - len(wrong)):
            wrong += search.take(self._changed_copies(models[0], search, room), room)
        return wrong + search.take(search.others, wanted - len(wrong))

    @property
    def _is_rounded(self) -> bool:
        return self.style.places is not None or bool(self.style.figures or self.style.tolerance)

    def _moved(self, number: Number, beside: Sequence[Value], search: Search) -> Number:
        """A number near this one or its negative, within `range`; or the number itself if there is none."""
        others = shuffled(search.pick, [add(number, step) for step in self._steps(number, beside)])
        if number != 0 and not self._is_rounded and (search.pick(2) or isinstance(number, Irrational)):
            others.insert(0, multiply(number, -1))
        return next((each for each in others if is_within(each, usual_bounds(search))), number)

    def _steps(self, number: Number, beside: Sequence[Value]) -> list[Number]:
        """Steps of up to a quarter of the number, which keep it as round as those `beside` it."""
        sizes = [abs(near(each)) for each in (number, *beside) if is_number(each)]
        if self._is_rounded:
            grain = Fraction(1, 10 ** (self.style.places or 0))
            step = next(filter(None, sizes), grain) / 12
            step = step if self.style.places is None else max(step, grain)
        elif isinstance(number, Irrational):
            return [number, multiply(number, 2), multiply(number, Fraction(-1, 2))]
        else:
            grain = Fraction(1, math.lcm(*(each.denominator for each in beside if is_rational(each))))
            step = grain * max(sizes[0] // (12 * grain), 1)
        written = DecimalFraction if any(isinstance(each, DecimalFraction) for each in beside) else Fraction
        return [written(step * times) for times in (-3, -2, -1, 1, 2, 3)]


def usual_bounds(search: Search) -> Bounds:
    """The part's `range`; or without one, 0 and up if no answer holds a negative number."""
    numbers = (number for each in (search.answer, *search.others) for number in numbers_in(each))
    has_negatives = any(is_number(number) and number < 0 for number in numbers)
    return search.bounds or (None if has_negatives else Fraction(0), None)


def in_every_combination(
    model: Changed, changes: Sequence[Callable[[Changed], Changed]]
) -> Iterator[Changed]:
    """The model with the first change, the second, both, the third, and so on.

    Each change is then in half of the options, and the answer is not the one that is most like the rest.
    """
    made = [model]
    for change in changes:
        for each in made[:]:
            made.append(change(each))
            yield made[-1]

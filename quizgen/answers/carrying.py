"""Error carried forward: marking a response by what follows from the student's own earlier ones.

A case gives a value to each earlier part that the student answered. There may be several, since one who
writes 3.14 may go on with that, or with the exact value that it was rounded from.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from quizgen.answers.form import Unclear
from quizgen.answers.key import Key
from quizgen.answers.kind import Earlier
from quizgen.answers.marks import Mark
from quizgen.core.errors import LimitError, QuizgenError
from quizgen.core.limits import CARRIED_CASES, within_budget
from quizgen.core.values import Value, is_number, near
from quizgen.language.builtins.lists import unique
from quizgen.wording import responses as notes

Case: TypeAlias = Mapping[str, Value]
Rework: TypeAlias = Callable[[str, Key, Case], Key]
"""Given a part's id and key, its key in a case. Raises QuizgenError if it has no answer there."""
Marker: TypeAlias = Callable[[Key, str, Earlier], Mark]

_PLACES_TRIED = range(-12, 25)  # to which a number may have been rounded


class EarlierPart(NamedTuple):
    id: str
    label: str
    key: Key


@dataclass(frozen=True)
class Carry:
    """For the part `id`: the earlier parts that its answer rests on, in order.

    `rework` is None where the card cannot be solved again. Then a person must judge what may follow.
    """

    id: str
    parts: tuple[EarlierPart, ...]
    rework: Rework | None

    def mark(self, key: Key, response: str, earlier: Earlier, marker: Marker = Key.mark) -> Mark:
        """The best mark that the response gets, by the key itself or in any case."""
        best = marker(key, response, earlier)
        if best.verdict == "right" or not response.strip():
            return best
        with key.language.in_use(), within_budget():
            for mark in _Trial(self, key, response, earlier, marker).marks():
                if mark.verdict == "right":
                    return replace(mark, note=notes.CARRIED(), is_carried=True)
                if best.verdict == "wrong" and mark.verdict == "unclear":
                    best = mark
                elif best.verdict == "wrong" and mark.credit > best.credit:
                    best = replace(
                        mark, note=f"{notes.PARTLY_CARRIED()} {mark.note}".strip(), is_carried=True
                    )
        return best


@dataclass
class _Trial:
    carry: Carry
    key: Key
    response: str
    earlier: Earlier
    marker: Marker

    def marks(self) -> Iterator[Mark]:
        """The response's mark in each case that is not the key's own, and an unclear one for each doubt."""
        try:
            cases, unread = self._cases()
            yield from (Mark("unclear", notes.EARLIER_UNCLEAR(label=label)) for label in unread)
            earned = Fraction(0)
            for case in filter(self._differs, cases):
                yield (mark := self._mark_in(case))
                earned = max(earned, mark.credit)
            if self._may_follow_from_more_digits(cases[0]) and self._could_earn_more(earned):
                yield Mark("unclear", notes.MAY_FOLLOW_UNROUNDED(text=self.response))
        except LimitError:
            yield Mark("unclear", notes.TOO_LARGE_TO_CARRY())
        except QuizgenError:  # an earlier formula, say, that can be marked but is no value of the language
            yield Mark("unclear", notes.CANNOT_CARRY())

    def _cases(self) -> tuple[list[Case], list[str]]:
        """The cases, from all values as typed to all exact, and the labels of the parts that are unclear."""
        cases: list[Case] = [{}]
        unread = []
        for part in self.carry.parts:
            if not self.earlier.get(part.id, "").strip():
                continue  # it is worked out from the parts before it
            found: list[Case] = [
                {**case, part.id: value} for case in cases for value in self._meanings(part, case)
            ]
            if len(found) > CARRIED_CASES:
                found = found[: CARRIED_CASES // 2] + found[-CARRIED_CASES // 2 :]
            unread += [] if found else [part.label]
            cases = found or cases
        return cases, unread

    def _meanings(self, part: EarlierPart, case: Case) -> list[Value]:
        """What the student may have gone on with: their response as typed, and any exact value behind it."""
        response = self.earlier[part.id]
        keys = [part.key, *filter(None, [self._reworked(part.id, part.key, case)])]
        clear = [key for key in keys if self.marker(key, response, {}).verdict != "unclear"]
        known = [each for key in clear for each in _known_answers(part.key, key)]
        exact = [each.value for each in known if each.mark(response).verdict == "right"]
        for key in clear:
            with suppress(Unclear):
                typed = key.value_meant(response)
                # "paris" for "Paris", or a set in another order, is the same value and no rounding of it.
                is_same = (exact and key.kind.is_text) or typed in map(key.kind.carried, exact)
                return unique(exact if is_same else [typed, *exact])
        return exact

    def _differs(self, case: Case) -> bool:
        return any(case.get(part.id, part.key.value) != part.key.value for part in self.carry.parts)

    def _reworked(self, part_id: str, key: Key, case: Case) -> Key | None:
        """The part's key in the case, or None if the case changes nothing or gives it no answer."""
        try:
            return (
                self.carry.rework(part_id, key, case) if self.carry.rework and self._differs(case) else None
            )
        except LimitError:
            raise
        except QuizgenError:
            return None

    def _mark_in(self, case: Case) -> Mark:
        if self.carry.rework is None:
            return Mark("unclear", notes.CANNOT_CARRY())
        if key := self._reworked(self.carry.id, self.key, case):
            mark = self.marker(key, self.response, self.earlier)
            may_be_rounded = mark.verdict == "wrong" and self._rounds_to_fit(key.value)
            return Mark("unclear", notes.MAY_FOLLOW_ROUNDED(text=self.response)) if may_be_rounded else mark
        # "Impossible" may well be what follows from a negative length, but not from another "impossible".
        says_so = self.key.with_answer(None).mark(self.response).verdict == "right"
        if says_so and None not in case.values():
            return Mark("unclear", notes.MAY_FOLLOW_IMPOSSIBLE())
        return Mark("wrong")

    def _typed_number(self) -> Fraction | None:
        with suppress(Unclear):
            typed = self.key.value_meant(self.response)
            return near(typed) if is_number(typed) and not self.key.choices else None
        return None

    def _rounds_to_fit(self, value: Value) -> bool:
        """Whether a whole number is asked for, and the response is next to a value that is none."""
        typed = self._typed_number()
        if typed is None or not is_number(value) or self.key.kind.fits(value):
            return False
        return abs(typed - near(value)) < 1

    def _may_follow_from_more_digits(self, case: Case) -> bool:
        """Whether it follows from numbers that round to the student's wrong ones, as a calculator's do."""
        typed, centre = self._typed_number(), self._number_in(case)
        if typed is None or centre is None:
            return False
        low = high = centre
        for part in self.carry.parts:
            ends = (
                self._number_in({**case, part.id: end}) for end in _unrounded(part.key, case.get(part.id))
            )
            shifts = [Fraction(0), *(end - centre for end in ends if end is not None)]
            low, high = low + min(shifts), high + max(shifts)
        is_an_end = any(self.key.with_answer(end).would_be_right(typed) for end in (low, high))
        return low < high and (low <= typed <= high or is_an_end)

    def _could_earn_more(self, earned: Fraction) -> bool:
        """Whether the response would, were its number right. It may still lack a unit, say."""
        mark = self.marker(self.key.with_answer(self._typed_number()), self.response, self.earlier)
        return mark.verdict != "wrong" or mark.credit > earned

    def _number_in(self, case: Case) -> Fraction | None:
        key = self._reworked(self.carry.id, self.key, case)
        return near(key.value) if key and is_number(key.value) else None


def _known_answers(printed: Key, key: Key) -> list[Key]:
    """The printed key with each exact value that a response may stand for, as `key` knows them."""
    options = key.choices if key.is_one_of else ()
    return [
        printed.with_answer(key.value),
        *map(printed.for_mistake, key.mistakes),
        *(printed.with_answer(choice.value) for choice in options),
    ]


def _unrounded(key: Key, value: Value) -> list[Fraction]:
    """About the least and the greatest number that the part shows as this wrong value, if it rounds."""
    if not is_number(value) or key.choices or key.would_be_right(value):
        return []
    for places in _PLACES_TRIED:
        step = Fraction(10) ** -places
        ends = [near(value) + sign * step * Fraction(499, 1000) for sign in (-1, 1)]
        if near(value) % step == 0 and all(key.text_of(end) == key.text_of(value) for end in ends):
            return ends
    return []

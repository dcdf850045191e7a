"""Choosing among the meanings of a typed number, with what is known about the answer."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from quizgen.answers.form import Reading, Unclear
from quizgen.answers.grammar.quantities import (
    Quantity,
    read_quantity,
    restatements,
    without_label,
    without_precision,
)
from quizgen.answers.grammar.tokens import ENGLISH, EUROPEAN, Notation
from quizgen.answers.precision import is_rounded_from
from quizgen.core.values import Irrational, Value
from quizgen.wording import responses as notes
from quizgen.wording.numbers import WEIGHT_WORDS, currencies

USUAL_NOTATIONS = (ENGLISH, EUROPEAN)  # the likelier one first
_NOTATIONS = (*USUAL_NOTATIONS, replace(ENGLISH, exponents=False))


@dataclass(frozen=True)
class NumberReader:
    """`counted_in` is the answer's unit or currency, if it has one. `is_whole` makes 1,200 a whole number."""

    unit: str
    counted_in: str
    answer: Value
    is_whole: bool
    is_money: bool = False

    def statements(self, text: str) -> dict[str, Quantity]:
        """The number that the text gives, or each form of it if the text gives several that agree."""
        text = without_label(without_precision(text))[0]
        pieces = restatements(text)
        with suppress(Unclear):
            if len(pieces) > 1 and (stated := self._agreeing(pieces)):
                return stated
        return {text: self._likely(text)}

    def possibilities(self, text: str) -> Iterator[Quantity]:
        """Every meaning of the text, likely or not."""
        for piece in restatements(without_label(text)[0]):
            with suppress(Unclear):
                for typed in self._in_each_notation(piece).values():
                    yield from (replace(typed, value=value) for value in (typed.value, *typed.others))

    def _agreeing(self, pieces: list[str]) -> dict[str, Quantity]:
        """The pieces that are finished numbers, if all of them, working included, have one value."""
        values = [self._likely(piece, arithmetic=True).reading for piece in pieces]
        finished = {}
        for piece in pieces if all(_agree(*pair) for pair in pairwise(values)) else ():
            with suppress(Unclear):
                finished[piece] = self._likely(piece)
        return finished

    def _likely(self, text: str, *, arithmetic: bool = False) -> Quantity:
        found = self._in_each_notation(text, arithmetic=arithmetic)
        likely = next(iter(found.values()))
        self._check_currency(likely.currency, text)
        if isinstance(self.answer, Irrational):  # 2e + 4 is no power of ten where it is just the answer
            likely = next((each for each in found.values() if each.value == self.answer), likely)
        may_be_point = "," in text and found.get(EUROPEAN, likely).value != likely.value
        if may_be_point and not (likely.currency or self.is_whole or "/" in text):
            raise Unclear(notes.EITHER(text=text, one=text.replace(",", ""), other=text.replace(",", ".")))
        return likely

    def _in_each_notation(self, text: str, *, arithmetic: bool = False) -> dict[Notation, Quantity]:
        found, faults = {}, []
        for notation in _NOTATIONS:
            try:
                found[notation] = read_quantity(
                    text, notation, self.unit, arithmetic=arithmetic, is_money=self.is_money
                )
            except Unclear as unclear:
                faults.append(unclear)
        if not found:
            raise faults[0]
        return found

    def _check_currency(self, typed: str, text: str) -> None:
        """A currency is welcome, unless the answer is in something else or the word may be a weight."""
        own = currencies().get(self.counted_in.lower(), self.counted_in)
        if typed and own and currencies()[typed] not in own:
            raise Unclear(notes.OTHER_CURRENCY(text=text, symbol=self.counted_in))
        if not own and typed in notes.words(WEIGHT_WORDS):
            raise Unclear(notes.NOT_A_NUMBER(text=text))


def _agree(one: Reading, other: Reading) -> bool:
    return one.value == other.value or is_rounded_from(one, other.value) or is_rounded_from(other, one.value)

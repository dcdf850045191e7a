"""Lists and sets that hold formulas or complex numbers, or whose items must be in some form."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import chain, islice

from quizgen.answers.algebra.comparison import Outcome
from quizgen.answers.distractors import Search
from quizgen.answers.echoes import without_names
from quizgen.answers.equations import Equation
from quizgen.answers.form import Reading, Unclear
from quizgen.answers.formulas import Expression
from quizgen.answers.grammar.rows import cut_formulas
from quizgen.answers.grammar.units import without_unit
from quizgen.answers.kind import Earlier, Kind, Typical
from quizgen.core.chance import picker, shuffled
from quizgen.core.values import Phrase, Symbolic, Value
from quizgen.language import spelling
from quizgen.wording import algebra as words
from quizgen.wording import responses as notes

_TRIES = 20


class FormulaList(Kind):
    """A reading's `value` holds the items' texts, and `written` their readings."""

    name = "list"
    wanted = "a plain list of formulas and exact numbers, or one of equations,"
    allowed_keys = ("form", "credit")
    allowed_forms = Expression.allowed_forms
    is_long = has_pieces = True
    keeps_order = True

    @cached_property
    def _item(self) -> Expression:
        has_equations = any(
            isinstance(each, Symbolic) and each.is_equation for each in items_of(self.example)
        )
        return (Equation if has_equations else Expression)(replace(self.style, unit=""))

    def fits(self, value: Value) -> bool:
        return isinstance(value, list) and all(map(self._item.fits, value))

    def instruction(self, typical: Typical) -> str:
        return " ".join([words.FORMULAS(), *self._item.form_sentences(self.example)])

    def display(self, value: Value) -> Value:
        return Phrase((value, f" {self.style.unit}")) if self.style.unit and value else value

    def text(self, value: Value) -> str:
        return spelling.plain(self.display([self._item.text(each) for each in items_of(value)]))

    def as_key(self, answer: Value) -> Value:
        return [self._item.as_key(each) for each in items_of(answer)]

    def read(self, text: str, answer: Value) -> Reading:
        if text.casefold() in ("{}", "[]", "∅", *notes.words(notes.EMPTY_WORDS)):
            return Reading([])
        letters = self.style.letters.names if self.style.letters else ()
        texts = [without_unit(each, self.style.unit) for each in cut_formulas(text, letters)]
        labels = {each.partition("=")[0].strip() for each in texts if "=" in each}
        if self.keeps_order and len(labels) > 1 and not isinstance(self._item, Equation):
            raise Unclear(notes.WHICH_ORDER(text=text))
        items = [self._read_item(each, answer) for piece in texts for each in _with_each_sign(piece)]
        reading = _joined(items)
        if len(texts) == 1 and len(items) == 2 and self.matches(_joined(items[::-1]), answer):
            return _joined(items[::-1])  # ±2i gives no order
        return reading

    def _read_item(self, text: str, answer: Value) -> Reading:
        """The item as the member of the answer that it matches reads it, or else as the first does."""
        members = items_of(answer)
        for member in members:
            with suppress(Unclear):
                if self._item.matches(reading := self._item.read(text, member), member):
                    return reading
        return self._item.read(text, members[0] if members else None)

    def other_readings(self, text: str, answer: Value) -> list[Reading]:
        """Items with only spaces between them, and an item's own less likely meanings."""
        others = self.readable([text.replace(" ", ", ")], answer)
        items = _readings(self.read(text, answer))
        meanings = [self._item.other_readings(str(each.value), None)[:1] or [each] for each in items]
        return [*others, _joined([first for (first,) in meanings])]

    def without_echoes(self, text: str, question: str) -> str:
        return text if isinstance(self._item, Equation) else without_names(text, question)

    def spellings(self, value: Value, answer: Value) -> list[Value]:
        return [[self._item.spellings(each, None)[0] for each in items_of(value)]]

    def matches(self, reading: Reading, value: Value) -> bool:
        return self._agree(reading, value, {Outcome.SAME})

    def _agree(self, reading: Reading, value: Value, outcomes: set[Outcome]) -> bool:
        """Whether each item has one of these outcomes with its partner."""
        typed, wanted = _readings(reading), items_of(value)
        return len(typed) == len(wanted) and all(
            each in outcomes for each in map(self._item.outcome, typed, wanted)
        )

    def _may_agree(self, reading: Reading, value: Value) -> bool:
        return self._agree(reading, value, set(Outcome) - {Outcome.DIFFERENT})

    def doubt(self, reading: Reading, answer: Value) -> str:
        if not self._may_agree(reading, answer):
            return ""
        doubts = (self._item.doubt(item, each) for item in _readings(reading) for each in items_of(answer))
        return next(filter(None, doubts), "")

    def wrong_form(self, reading: Reading, answer: Value) -> str:
        for item in _readings(reading) if self.style.forms else ():
            partner = next((each for each in items_of(answer) if self._item.matches(item, each)), None)
            if note := self._item.wrong_form(item, partner):
                return note
        return ""

    def part_credit(self, reading: Reading, answer: Value, earlier: Earlier) -> Fraction:
        """With `credit: each`, the share of the items that are right. One in the wrong form counts half."""
        if self.style.credit != "each":
            return Fraction(0)
        credits = self._credits(_readings(reading), items_of(answer))
        share = sum(credits, Fraction(0)) / max(len(credits), 1)
        return share if share < 1 else Fraction(0)

    def _credits(self, typed: list[Reading], wanted: list[Value]) -> list[Fraction]:
        """One for each place in the longer list."""
        return [*map(self._credit, typed, wanted), *[Fraction(0)] * abs(len(typed) - len(wanted))]

    def _credit(self, item: Reading, member: Value) -> Fraction:
        if not self._item.matches(item, member):
            return Fraction(0)
        return Fraction(1, 2) if self._item.wrong_form(item, member) else Fraction(1)

    def why_wrong(self, reading: Reading, answer: Value) -> str:
        members = items_of(answer)
        wrong = [
            item for item in _readings(reading) if not any(self._item.matches(item, each) for each in members)
        ]
        are_rounded = all(any(self._item.why_wrong(item, each) for each in members) for item in wrong)
        return words.ROUNDED() if wrong and are_rounded else ""

    def distractors(self, search: Search, wanted: int) -> list[Value]:
        """Mistakes, then the answer with slips in its items, then other variants' answers."""
        candidates = chain(search.mistakes, self._slipped(search), search.others)
        return search.take(self._unlike_each_other(search.answer, candidates), wanted)

    def _slipped(self, search: Search) -> Iterator[Value]:
        """A slip in each item, alone and together, so that the answer is not the most typical option."""
        items, seed = items_of(search.answer), search.pick(1 << 32)
        slips = [filter(self._item.is_in_form, self._item.slipped(each, picker(seed))) for each in items]
        if len({self._item.text(each).replace("-", "+").lstrip("+") for each in items}) == 1:
            # 2 + 3i and 2 - 3i have the same slips, or the answer would be the only such pair.
            yield from map(list, zip(*slips, strict=False))
        for _ in range(_TRIES):
            made = [items]
            for at in shuffled(search.pick, range(len(items))):
                more = [[*each[:at], slip, *each[at + 1 :]] for slip in islice(slips[at], 1) for each in made]
                yield from more
                made += more

    def _unlike_each_other(self, answer: Value, candidates: Iterator[Value]) -> Iterator[Value]:
        seen: list[Value] = [] if answer is None else [answer]
        for value in filter(self.fits, candidates):
            if not any(self._may_agree(Reading(value), each) for each in seen):
                seen.append(value)
                yield value


class FormulaSet(FormulaList):
    """Order and repeats do not count."""

    name = "set"
    keeps_order = False

    def display(self, value: Value) -> Value:
        return super().display(list(dict.fromkeys(items_of(value))))

    def _agree(self, reading: Reading, value: Value, outcomes: set[Outcome]) -> bool:
        typed, wanted = _readings(reading), items_of(value)
        return all(
            any(self._item.outcome(item, each) in outcomes for each in wanted) for item in typed
        ) and all(any(self._item.outcome(item, each) in outcomes for item in typed) for each in wanted)

    def _credits(self, typed: list[Reading], wanted: list[Value]) -> list[Fraction]:
        """One for each member, by its worst spelling, and a zero for each item too many."""
        table = [[self._credit(item, each) for item in typed] for each in dict.fromkeys(wanted)]
        credits = [min(filter(None, row), default=Fraction(0)) for row in table]
        strays = {str(item.value) for at, item in enumerate(typed) if not any(row[at] for row in table)}
        return credits + [Fraction(0)] * (len(strays) - credits.count(Fraction(0)))


def items_of(value: Value) -> list[Value]:
    """The items of a list. Any other value has none."""
    return value if isinstance(value, list) else []


def _joined(items: list[Reading]) -> Reading:
    return Reading([each.value for each in items], written=items)


def _readings(reading: Reading) -> list[Reading]:
    return (
        reading.written if isinstance(reading.written, list) else list(map(Reading, items_of(reading.value)))
    )


def _with_each_sign(text: str) -> list[str]:
    """The one formula, or the two that `1 ± 2i` stands for."""
    text = text.replace("+/-", "±")
    if text.count("±") > 1:
        raise Unclear(notes.TWO_READINGS(text=text))
    return [text.replace("±", sign) for sign in "-+"] if "±" in text else [text]

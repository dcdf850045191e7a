"""Answers that are lists or sets, of numbers, words or rows of them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

from quizgen.answers.distractors import Search, leaves
from quizgen.answers.echoes import without_names, without_nouns
from quizgen.answers.form import Reading, Unclear
from quizgen.answers.forms import ItemsForm, NumberForm, WordsForm
from quizgen.answers.grammar.quantities import read_quantity, refuse_date, without_label
from quizgen.answers.grammar.rows import Row, cut_row, unwrapped, without_list_name
from quizgen.answers.grammar.tokens import PLAIN, Notation, tokens_of
from quizgen.answers.grammar.units import without_unit
from quizgen.answers.kind import Earlier, Kind, Typical
from quizgen.answers.list_doubts import respellings
from quizgen.answers.near_misses import is_near_miss
from quizgen.answers.precision import (
    gap_text,
    is_rounded_from,
    matches_number,
    number_form,
    precision,
    shown_as_zero,
    with_tolerance,
)
from quizgen.answers.rankings import may_be_renamed, names_among_nouns, without_repeated_noun
from quizgen.answers.words import folded, read_truth
from quizgen.core.limits import spend
from quizgen.core.rounding import ending_places
from quizgen.core.values import MOST_PLACES, Irrational, Phrase, Value, is_number, near, simplest
from quizgen.language import spelling
from quizgen.language.builtins.lists import unique
from quizgen.language.builtins.maths import is_integer
from quizgen.wording import questions
from quizgen.wording import responses as notes
from quizgen.wording.numbers import PLUS_OR_MINUS

_OTHER_NOTATIONS = (Notation(",", ""), Notation(".", ","), Notation(".", " '"), Notation(",", ". '"))
_SPAN = re.compile(r"([\d.]+)(?:-| - )([\d.]+)")  # 16.89-25.68
_BETWEEN_ROWS = re.compile(r"[])}] ?[,;]? ?(?:[^\W\d]+ )?[\[({]|;| / ")  # as in (1, 2), (3, 4) or 1 2; 3 4


class Ordered(Kind):
    name = "list"
    wanted = "a list of numbers or words, or a list of rows of them"
    allowed_keys = ("places", "figures", "tolerance", "form", "credit")
    is_long = has_pieces = True
    keeps_order = True

    def fits(self, value: Value) -> bool:
        if not isinstance(value, list):
            return False
        rows = [row for row in value if isinstance(row, list)]
        items = [item for row in rows for item in row] if len(rows) == len(value) else value
        return all(item is None or is_number(item) or isinstance(item, str | bool) for item in items)

    def _row_width(self, answer: Value) -> int | None:
        """The length of the answer's first row, or None if it is one plain list."""
        model = answer or self.example
        rows = [item for item in model if isinstance(item, list)] if isinstance(model, list) else []
        return len(rows[0]) if rows else None

    def instruction(self, typical: Typical) -> str:
        places, tolerance = self.style.places, self.style.tolerance
        if places is not None or self.style.figures:
            sentence = questions.EACH_NUMBER(precision=precision(places, self.style))
            return with_tolerance(sentence, tolerance, unit=self.style.unit)
        if tolerance:
            within = questions.EACH_WITHIN_SHARE if tolerance.relative else questions.EACH_WITHIN_GAP
            return within(gap=gap_text(tolerance, unit=self.style.unit))
        is_whole = all(is_integer(leaf) for leaf in leaves(list(typical())) if is_number(leaf))
        return "" if is_whole else questions.EXACT_NUMBERS()

    def display(self, value: Value) -> Value:
        shown = self._rounded(value)
        return Phrase((shown, f" {self.style.unit}")) if self.style.unit and value else shown

    def zeros_shown(self, value: Value) -> list[Fraction]:
        return shown_as_zero([near(leaf) for leaf in leaves(value) if is_number(leaf)], self.style.places)

    def _rounded(self, value: Value) -> Value:
        if isinstance(value, list):
            return [self._rounded(item) for item in value]
        if self.style.figures and is_number(value):
            return spelling.as_figures(value, self.style.figures)
        if self.style.places is not None and is_number(value):
            return spelling.as_decimal(value, self.style.places)
        return value

    def form(self, answer: Value) -> WordsForm:
        return replace(self.words_form(self.text(answer)), plain=self.items_form(answer))

    def items_form(self, answer: Value) -> ItemsForm | None:
        """The list's items, if each is a number or one word."""
        has_rows = self._row_width(answer) is not None
        rows = [leaves(row) for row in (answer if has_rows and isinstance(answer, list) else [answer])]
        forms = [tuple(filter(None, map(self._item_form, row))) for row in rows]
        is_plain = list(map(len, forms)) == list(map(len, rows)) and all(rows)
        return ItemsForm(tuple(forms), has_rows, self.keeps_order) if is_plain else None

    def _item_form(self, item: Value) -> NumberForm | str | None:
        if is_number(item):
            return number_form(item, self.style.places, self.style)
        return item if isinstance(item, str) and item.isalpha() else None

    def distractors(self, search: Search, wanted: int) -> list[Value]:
        return super().distractors(replace(search, figures=self.style.figures), wanted)

    def read(self, text: str, answer: Value) -> Reading:
        """Commas part the items. They are inside numbers only where other signs part them, as in `1,5; 2`."""
        refuse_date(text)
        text = without_list_name(text, may_be_point=True)
        if self.keeps_order and (span := _SPAN.fullmatch(text)):
            ends = self._read(f"{span[1]}; {span[2]}", PLAIN, answer)
            return ends._replace(doubt=notes.TWO_READINGS(text=text))
        is_parted = ";" in text or ", " in text
        for reading in self._in_other_notations(text, answer) if is_parted else ():
            if self.matches(reading, answer) and not self._is_plain_list_like(text, answer):
                return reading
        return self._read(text, PLAIN, answer)

    def _is_plain_list_like(self, text: str, answer: Value) -> bool:
        """Whether the text, with every comma and space between two items, has as many as the answer."""
        with suppress(Unclear):
            return len(leaves(self._read(text, PLAIN, answer).value)) == len(leaves(answer))
        return False

    def _in_other_notations(self, text: str, answer: Value) -> Iterator[Reading]:
        for notation in _OTHER_NOTATIONS:
            if any(
                mark in token.text
                for token in tokens_of(text, notation)
                if token.kind == "numeral"
                for mark in notation.groups or notation.point
            ):
                with suppress(Unclear):
                    yield self._read(text, notation, answer)

    def _read(self, text: str, notation: Notation, answer: Value) -> Reading:
        text = without_unit(text.removesuffix(", ..") if self.keeps_order else text, self.style.unit)
        for each in ("+/-", *notes.words(PLUS_OR_MINUS)):
            text = text.replace(each, "±")
        text = "±" + text[2:] if text.startswith("+-") else text
        if self._row_width(answer) is None:
            return self._row(text, notation, answer)
        rows = _BETWEEN_ROWS.split(text) if unwrapped(text) else []
        return Reading([self._row(row, notation, answer).value for row in rows if row.strip()])

    def _row(self, text: str, notation: Notation, answer: Value) -> Reading:
        known = leaves(answer) + leaves(self.example)
        words = [leaf for leaf in known if isinstance(leaf, str)]
        text = unwrapped(text)
        if text.casefold() in ("", "-", "∅", *notes.words(notes.EMPTY_WORDS)):
            return Reading([])
        if notation is PLAIN and not words and re.search(r"\d,0\d", text):
            raise Unclear(notes.COMMA_IN_LIST(text=text))
        if text.isalpha() and sorted(text.upper()) == sorted({word.upper() for word in words}):
            text = ", ".join(text)  # the ranking CADB
        row = cut_row(text, notation, words)
        if words or any(isinstance(leaf, bool) for leaf in known):
            return Reading([_item(item.strip("\"'"), notation, known, words) for item in row.items])
        return self._numbers(row, text, notation, answer)

    def _numbers(self, row: Row, text: str, notation: Notation, answer: Value) -> Reading:
        """The numbers of a row, which may have names, units and ± signs."""
        is_interval = row.separators == {"<"} and len(row.items) == 3 and row.items[1].isalpha()  # 2 < x < 5
        items = [without_label(item.strip("\"'")) for item in row.items[:: 2 if is_interval else 1]]
        if self.keeps_order and len({name for _, name in items}) > 1 and any(name for _, name in items[1:]):
            raise Unclear(notes.WHICH_ORDER(text=text))
        values = [value for item, _ in items for value in _signed_numbers(item, notation, self.style.unit)]
        is_span = is_interval or bool(row.separators & set(notes.words(notes.TO_WORDS)))
        if is_span and not (self.keeps_order and len(values) == len(leaves(answer or self.example)) == 2):
            raise Unclear(notes.TWO_READINGS(text=text))  # 1 to 4 may be all the numbers between
        if len(values) == 2 == len(items) + 1 and self.matches(Reading(values[::-1]), answer):
            values.reverse()  # ±2 gives no order
        is_unordered = self.keeps_order and row.separators & set(notes.words(notes.OR_WORDS))
        has_same_members = is_unordered and Unordered(self.style).matches(Reading(values), answer)
        return Reading(values, doubt=notes.WHICH_ORDER(text=text) if has_same_members else "")

    def without_echoes(self, text: str, question: str) -> str:
        text = without_repeated_noun(without_names(text, question), question, leaves(self.example))
        if self.style.unit or not all(map(is_number, leaves(self.example))):
            return text
        return ", ".join(without_nouns(piece, question, measured=True) for piece in text.split(", "))

    def part_credit(self, reading: Reading, answer: Value, earlier: Earlier) -> Fraction:
        """With `credit: each`, the share of the items or rows that are right. One too many is a wrong one."""
        typed = reading.value
        if not (self.style.credit == "each" and isinstance(typed, list) and isinstance(answer, list)):
            return Fraction(0)
        if self.keeps_order:
            right = sum(map(self._same, typed, answer))
        else:
            typed, answer = unique(typed), unique(answer)
            right = sum(any(self._same(each, wanted) for each in typed) for wanted in answer)
        return Fraction(right, most) if right < (most := max(len(typed), len(answer))) else Fraction(0)

    def why_wrong(self, reading: Reading, answer: Value) -> str:
        typed, wanted = leaves(reading.value), leaves(answer)
        is_exact = self.style.places is None and not (self.style.figures or self.style.tolerance)
        if not is_exact or len(typed) != len(wanted) or typed == wanted:
            return ""
        is_rounded = (
            a == b or is_rounded_from(_as_decimal(a), b) for a, b in zip(typed, wanted, strict=True)
        )
        return notes.NOT_EXACT() if all(is_rounded) else ""

    def matches(self, reading: Reading, value: Value) -> bool:
        return self._same_list(reading.value, value)

    def _same_list(self, typed: Value, wanted: Value) -> bool:
        if not (isinstance(typed, list) and isinstance(wanted, list) and len(typed) == len(wanted)):
            return False
        return all(map(self._same, typed, wanted))

    def _same(self, typed: Value, wanted: Value) -> bool:
        if isinstance(wanted, list):
            return self._same_list(typed, wanted)
        if is_number(wanted):
            return matches_number(_as_decimal(typed), wanted, self.style.places, self.style)
        if isinstance(wanted, str):
            return typed is not None and folded(spelling.plain(typed)) == folded(wanted)
        return typed is wanted

    def other_readings(self, text: str, answer: Value) -> list[Reading]:
        """Commas or points inside numbers, rows typed as one list, and other ways to part the items."""
        readings = [
            *self._in_other_notations(text, answer),
            *self.readable(respellings(text, answer), answer),
        ]
        typed = self.read(text, answer).value
        if (width := self._row_width(answer)) and isinstance(typed, list) and len(typed) == 1:
            flat = leaves(typed)
            readings.append(Reading([flat[at : at + width] for at in range(0, len(flat), width)]))
        return readings

    def is_near_miss(self, reading: Reading, answer: Value) -> bool:
        """Whether it is a sentence, or would be right but for how its words are spelt or shortened."""
        typed, wanted = leaves(reading.value), leaves(answer)
        said = {
            word
            for item in typed
            if item not in wanted and isinstance(item, str)
            for word in item.lower().split()
        }
        if (
            said & {*notes.words(notes.LINK_VERBS), *notes.words(notes.FILLER_WORDS)}
            and max(map(len, said)) > 1
        ):
            return True
        if (names := names_among_nouns(typed, wanted)) and self.matches(Reading(names), answer):
            return True
        if self.keeps_order and may_be_renamed(typed, wanted):
            return True
        if not self.keeps_order:
            typed, wanted = (
                sorted(each, key=lambda item: folded(spelling.plain(item))) for each in (typed, wanted)
            )
        differing = [(a, b) for a, b in zip(typed, wanted, strict=False) if not self._same(a, b)]
        are_near = (
            isinstance(a, str)
            and isinstance(b, str)
            and (is_near_miss(a, b) or folded(b).startswith(folded(a)))
            for a, b in differing
        )
        return len(typed) == len(wanted) and bool(differing) and all(are_near)


class Unordered(Ordered):
    """A set: order and repeats do not count, though they do inside a row."""

    name = "set"
    keeps_order = False

    def display(self, value: Value) -> Value:
        return super().display(self.carried(value))

    def carried(self, value: Value) -> Value:
        """The members, each once and in order."""
        members: list[Any] = unique(value)
        with suppress(TypeError):  # words and numbers together have no order
            members = sorted(members)
        return members

    def matches(self, reading: Reading, value: Value) -> bool:
        if not (isinstance(reading.value, list) and isinstance(value, list)):
            return False
        spend(len(reading.value) * len(value))
        pairs = [[self._same(typed, wanted) for wanted in value] for typed in reading.value]
        return all(map(any, pairs)) and all(any(row[at] for row in pairs) for at in range(len(value)))


def _as_decimal(value: Value) -> Reading:
    """An item of a list, with the places that it must have been typed to."""
    return Reading(value, ending_places(value, MOST_PLACES) if isinstance(value, int | Fraction) else None)


def _signed_numbers(item: str, notation: Notation, unit: str) -> list[Value]:
    """The item's number, or the two that `±2` or `1 ± √2` stands for."""
    if item.casefold() in notes.words(notes.NONE_WORDS):
        return [None]
    before, sign, after = item.partition("±")
    if not sign:
        return [_number(item, notation, unit)]
    return [_number(before + each + after, notation, unit, arithmetic=bool(before)) for each in "-+"]


def _item(token: str, notation: Notation, known: list[Value], words: list[str]) -> Value:
    """The item's value. A word takes the spelling that the key gives it, so that `accept` can compare."""
    for word in words:
        if folded(word) == folded(token):
            return word
    if token.casefold() in notes.words(notes.NONE_WORDS):
        return None
    if any(isinstance(leaf, bool) for leaf in known) and (truth := read_truth(token)) is not None:
        return truth
    if token in ("0", "1") and known and all(isinstance(leaf, bool) for leaf in known):
        return token == "1"
    if not words or any(map(is_number, known)):
        try:
            return _number(token, notation)
        except Unclear:
            if not words:
                raise
    if all(word.isupper() for word in words):
        return token.upper()
    return token.lower() if all(word.islower() for word in words) else token


def _number(text: str, notation: Notation, unit: str = "", *, arithmetic: bool = False) -> Value:
    typed = read_quantity(text, notation, unit, arithmetic=arithmetic)
    if typed.doubt or typed.others:
        raise Unclear(typed.doubt or notes.TWO_READINGS(text=text))
    if isinstance(typed.value, Irrational):
        return typed.value
    return simplest(Fraction(typed.value, 100) if typed.is_percentage else typed.value)

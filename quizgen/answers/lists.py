"""Answers that are lists or sets, of numbers, words or rows of them."""

import re
from contextlib import suppress
from fractions import Fraction
from typing import Any

from quizgen.answers.distractors import leaves
from quizgen.answers.form import Reading, Unclear
from quizgen.answers.kind import Kind, Typical
from quizgen.answers.numbers import gap_text, matches_number, precision, with_tolerance
from quizgen.answers.numerals import read_number, refuse_date
from quizgen.answers.words import folded, read_truth
from quizgen.core.limits import spend
from quizgen.core.rounding import ending_places
from quizgen.core.values import Irrational, Phrase, Value, is_number, simplest
from quizgen.language import spelling
from quizgen.language.builtins.lists import unique
from quizgen.language.builtins.maths import is_integer
from quizgen.wording import questions
from quizgen.wording import responses as notes


class Ordered(Kind):
    name = "list"
    wanted = "a list of numbers or words, or a list of rows of them"
    allowed_keys = ("places", "tolerance")
    is_long = True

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
        if places is not None:
            return with_tolerance(questions.EACH_NUMBER(precision=precision(places)), tolerance)
        if tolerance:
            within = questions.EACH_WITHIN_SHARE if tolerance.relative else questions.EACH_WITHIN_GAP
            return within(gap=gap_text(tolerance))
        is_whole = all(is_integer(leaf) for leaf in leaves(list(typical())) if is_number(leaf))
        return "" if is_whole else questions.EXACT_NUMBERS()

    def display(self, value: Value) -> Value:
        shown = self._rounded(value)
        return Phrase((shown, f" {self.style.unit}")) if self.style.unit and value else shown

    def _rounded(self, value: Value) -> Value:
        if isinstance(value, list):
            return [self._rounded(item) for item in value]
        if self.style.places is not None and is_number(value):
            return spelling.as_decimal(value, self.style.places)
        return value

    def read(self, text: str, answer: Value) -> Reading:
        refuse_date(text)
        text = text.removesuffix(self.style.unit).strip()
        if self._row_width(answer) is not None:
            rows = re.split(r"[])}] ?[,;]? ?[\[({]|;", text) if _unwrapped(text) else []
            return Reading([self._row(row, answer) for row in rows if row.strip()])
        return Reading(self._row(text.replace(";", ","), answer))

    def _row(self, text: str, answer: Value) -> list[Value]:
        known = leaves(answer) + leaves(self.example)
        text = _unwrapped(text)
        if text.casefold() in ("", "-", "∅", *notes.words(notes.EMPTY_WORDS)):
            return []
        words = [leaf for leaf in known if isinstance(leaf, str)]
        if not words and re.search(r"\d,0\d", text):
            raise Unclear(notes.COMMA_IN_LIST(text=text))
        if not set(joiners := notes.words(notes.AND_WORDS)) & set(words):
            joiners += [] if "&" in "".join(words) else ["&"]
            text = re.sub(f",? ({'|'.join(joiners)}) ", ", ", text)
        pieces = [piece.strip() for piece in re.sub(" ?/ ?", "/", text).split(",")]
        keeps_spaces = any(" " in word for word in words)
        tokens = [token for piece in pieces for token in _tokens(piece, keeps_spaces, len(pieces) > 1)]
        return [_item(token.strip("\"'"), known, words) for token in tokens]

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
            places = None if not is_number(typed) or isinstance(typed, Irrational) else ending_places(typed)
            return matches_number(Reading(typed, places), wanted, self.style.places, self.style)
        if isinstance(wanted, str):
            return typed is not None and folded(spelling.plain(typed)) == folded(wanted)
        return typed is wanted

    def other_readings(self, text: str, answer: Value) -> list[Reading]:
        """Rows typed as one list; commas in numbers; a mixed number among spaces; letters run together."""
        others = [
            re.sub(r"(?<=\d),(?=\d)", ".", text),
            re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text),
            re.sub(r"(?<=\d) (?!\d+/)", ", ", text) + ",",
            " ".join(text) if text.isalpha() and len(text) < 100 else text,
            text.replace("%", ""),
            re.sub(r"-?[>→]|(?<!\d)[-/+&](?!\d)", ",", text),
            re.sub(r"(?<=\d) (?=\d{3}(?!\d))", "", text),
            # Where commas are decimal, a spreadsheet makes the number 2.1 of the pair 2,10.
            *(
                text.replace(".", ",") + "0" * zeros
                for zeros in range(3)
                if re.fullmatch(r"-?\d+\.\d+", text)
            ),
        ]
        if phrases := [leaf for leaf in leaves(answer) if isinstance(leaf, str) and " " in leaf]:
            others.append(re.sub("(?i)" + "|".join(map(re.escape, phrases)), r",\g<0>,", text))
        readings = self.readable([other for other in others if other != text], answer)
        typed = self.read(text, answer).value
        if (width := self._row_width(answer)) and isinstance(typed, list) and len(typed) == 1:
            flat = leaves(typed)
            readings.append(Reading([flat[at : at + width] for at in range(0, len(flat), width)]))
        return readings


class Unordered(Ordered):
    """A set: order and repeats do not count, though they do inside a row."""

    name = "set"

    def display(self, value: Value) -> Value:
        members: list[Any] = unique(value)
        with suppress(TypeError):  # words and numbers together have no order
            members = sorted(members)
        return super().display(members)

    def matches(self, reading: Reading, value: Value) -> bool:
        if not (isinstance(reading.value, list) and isinstance(value, list)):
            return False
        spend(len(reading.value) * len(value))
        pairs = [[self._same(typed, wanted) for wanted in value] for typed in reading.value]
        return all(map(any, pairs)) and all(any(row[at] for row in pairs) for at in range(len(value)))


def _unwrapped(text: str) -> str:
    """Without the brackets around it, but with those of a closing `sqrt(2)`."""
    text = text.strip().lstrip("[({ ").rstrip("]} ")
    while text.endswith(")") and text.count(")") > text.count("("):
        text = text[:-1].rstrip("]} ")
    return text


def _tokens(piece: str, keeps_spaces: bool, has_commas: bool) -> list[str]:
    is_one_number = has_commas and re.fullmatch(r"-?\d+ \d+/\d+|.*(sqrt|pi|√|π).*", piece)
    return [piece] if piece and (keeps_spaces or is_one_number) else piece.split()


def _item(token: str, known: list[Value], words: list[str]) -> Value:
    """A word takes the spelling that the key gives it, so that `accept` can compare."""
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
            return _number(token)
        except Unclear:
            if not words:
                raise
    if all(word.isupper() for word in words):
        return token.upper()
    return token.lower() if all(word.islower() for word in words) else token


def _number(token: str) -> Value:
    value = read_number(token.removesuffix("%").replace("$", "")).value
    if isinstance(value, Irrational):
        return value
    return simplest(Fraction(value, 100) if token.endswith("%") else value)

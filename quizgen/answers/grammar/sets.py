"""A set of real numbers, as students write one.

set       = piece {"∪" piece}
piece     = [name "∈"] ("{" name "|" either "}" | either ["except" either])
either    = all {"or" all}
all       = condition {("and" | ",") condition}
condition = "[1, 2)" | "{1, 2}" | "1 < x ≤ 2" | "x ≠ 1" | "ℝ" | "∅" | condition "∖" condition
"""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple, NoReturn

from quizgen.answers.form import Unclear
from quizgen.answers.grammar import set_signs as signs
from quizgen.answers.grammar.formulas import FUNCTIONS
from quizgen.answers.grammar.set_signs import RELATIONS, cut_at, places_of
from quizgen.answers.grammar.spoken import spoken_number
from quizgen.answers.grammar.tokens import Token, text_of, without_start
from quizgen.core.values import Interval, Number
from quizgen.language.intervals import EMPTY, EVERYTHING, between, complement, intersection, point, union
from quizgen.wording import compounds
from quizgen.wording import responses as notes
from quizgen.wording.responses import words

_MIRRORED = {"<": ">", "≤": "≥", ">": "<", "≥": "≤", "=": "=", "≠": "≠"}


class TypedSet(NamedTuple):
    """With a `doubt`, the student may well have meant another set."""

    numbers: Interval
    has_inequality: bool
    doubt: str


def read_set(text: str, read_number: Callable[[str], Number]) -> TypedSet:
    reader = _Reader(text, read_number)
    numbers = reader.set(signs.set_tokens(reader.spelt))
    return TypedSet(numbers, reader.has_inequality, reader.doubt)


class _Reader:
    def __init__(self, text: str, read_number: Callable[[str], Number]) -> None:
        self._text, self.spelt, self._read_number = text, signs.respelt(text), read_number
        self.has_inequality, self.doubt = False, ""
        self._variable = ""
        self._listing = ""  # the = or ≠ that a lone number carries on from, as in x ≠ 1, 2

    def _fail(self) -> NoReturn:
        raise Unclear(compounds.NOT_AN_INTERVAL(text=self._text))

    def set(self, tokens: list[Token]) -> Interval:
        pieces = cut_at(tokens, signs.union_places(tokens))
        if len(pieces) > 1 and any(self._minus_places(piece) for piece in pieces[1:]):
            self.doubt = notes.TWO_READINGS(text=self._text)  # A ∪ B ∖ C
        return union([self._piece(_without_label(piece)) for piece in pieces])

    def _piece(self, tokens: list[Token]) -> Interval:
        if signs.is_enclosed(tokens) and tokens[0].text == "{":
            head, *conditions = cut_at(tokens[1:-1], places_of(tokens[1:-1], ("|", ":")))
            if len(conditions) == 1:
                among = EVERYTHING if self._take_variable(head) else self._condition(head)
                return intersection([among, self._either(conditions[0])])
        whole, *exceptions = cut_at(tokens, places_of(tokens, words(compounds.EXCEPT_WORDS)))
        numbers = self._either(whole)
        for exception in exceptions:
            self._listing = "="
            numbers = intersection([numbers, complement(self._either(exception))])
        return numbers

    def _either(self, tokens: list[Token]) -> Interval:
        pieces = cut_at(tokens, places_of(tokens, ("∨", *words(notes.OR_WORDS))))
        pieces = [piece[:-1] if piece and piece[-1].text == "," else piece for piece in pieces]
        numbers = union([self._all(piece) for piece in pieces])
        is_mixed = any(len(self._conditions(piece)) > 1 for piece in pieces)
        if len(pieces) > 1 and (is_mixed or numbers == EVERYTHING):  # as x > 1 or x < 3 is
            self.doubt = compounds.AND_OR(text=self._text)
        return numbers

    def _conditions(self, tokens: list[Token]) -> list[list[Token]]:
        return cut_at(tokens, sorted([*_and_places(tokens), *signs.parting_commas(tokens)]))

    def _all(self, tokens: list[Token]) -> Interval:
        """Conditions that overlap must all hold. Sets that lie apart are a list of the pieces of a union."""
        sets = [self._condition(each) for each in self._conditions(tokens)]
        common = intersection(sets)
        if len(sets) == 1:
            return common
        are_apart = not any(map(intersection, combinations(sets, 2)))
        is_conjunction = bool(_and_places(tokens) and places_of(tokens, ("<", "≤", ">", "≥", "≠")))
        if are_apart and not is_conjunction:
            return union(sets)
        if not common or not (is_conjunction or union(sets) == EVERYTHING):
            self.doubt = compounds.AND_OR(text=self._text)
        return common

    def _condition(self, tokens: list[Token]) -> Interval:
        tokens = _without_label(tokens)
        said = text_of(tokens, self.spelt).casefold()
        if said in ("r", "ir", *words(compounds.ALL_NUMBERS)):
            return EVERYTHING
        if said in ("∅", "{}", "{ }", *words(compounds.NO_NUMBERS)):
            return EMPTY
        if places := places_of(tokens, RELATIONS):
            return self._relation(cut_at(tokens, places), [tokens[at].text for at in places])
        if places := self._minus_places(tokens):
            whole, *removed = map(self._condition, cut_at(tokens, places))
            return intersection([whole, *map(complement, removed)])
        if signs.is_enclosed(tokens):
            return self._bracketed(tokens[0].text + tokens[-1].text, tokens[1:-1])
        if not self._listing:  # 1, 3 may be an interval without its brackets
            self.doubt = compounds.NOT_AN_INTERVAL(text=self._text)
        return self._compared(self._listing or "=", tokens)

    def _minus_places(self, tokens: list[Token]) -> list[int]:
        found = places_of(tokens[:-1], ("∖", "\\", "-", "/"))
        return [at for at in found if at and tokens[at + 1].text in signs.OPENING]

    def _bracketed(self, brackets: str, inside: list[Token]) -> Interval:
        if places_of(inside, RELATIONS):
            return self._either(inside)
        items = signs.items_of(inside)
        if brackets == "{}":
            return union([point(number) for item in items for number in self._numbers(item)])
        if len(items) != 2 or set(brackets) & set("{}"):
            self._fail()
        above = self._compared("≥" if brackets[0] == "[" else ">", items[0])
        below = self._compared("≤" if brackets[1] == "]" else "<", items[1])
        if not (numbers := intersection([above, below])):
            raise Unclear(compounds.LOWER_END_FIRST(text=self._text))
        return numbers

    def _relation(self, sides: list[list[Token]], relations: list[str]) -> Interval:
        self.has_inequality = self.has_inequality or relations != ["="]
        self._listing = relations[0] if relations in (["="], ["≠"]) else ""
        match sides:
            case [left, right] if not left or self._take_variable(left):
                return self._compared(relations[0], right)
            case [left, right] if self._take_variable(right):
                return self._compared(_MIRRORED[relations[0]], left)
            case [left, middle, right] if {*relations} <= {"<", "≤"} or {*relations} <= {">", "≥"}:
                if self._take_variable(middle):
                    halves = (
                        self._compared(_MIRRORED[relations[0]], left),
                        self._compared(relations[1], right),
                    )
                    if not (numbers := intersection(halves)):  # 3 < x < 1 is often written for "or"
                        self.doubt = compounds.AND_OR(text=self._text)
                    return numbers
        return self._fail()

    def _take_variable(self, tokens: list[Token]) -> bool:
        """Whether the tokens are a name. All the conditions must be about one."""
        if not _is_name(tokens):
            return False
        name = text_of(tokens, self.spelt).casefold()
        self._variable = self._variable or name
        return name == self._variable

    def _compared(self, relation: str, bound: list[Token]) -> Interval:
        """The numbers that stand in this relation to the bound."""
        if relation in ("=", "≠"):
            items = signs.items_of(bound)
            if len(items) > 1:  # 1,5
                self.doubt = notes.COMMA_IN_LIST(text=self._text)
            points = union([point(number) for item in items for number in self._numbers(item)])
            return points if relation == "=" else complement(points)
        is_above, is_included = relation in (">", "≥"), relation in ("≤", "≥")
        if direction := _infinity_in(text_of(bound, self.spelt)):
            if is_above == (direction > 0):
                raise Unclear(compounds.LOWER_END_FIRST(text=self._text))
            if is_included:
                raise Unclear(compounds.INFINITY_INCLUDED(text=self._text))
            return EVERYTHING
        end = self._number(text_of(bound, self.spelt))
        return between(end, None, is_included, False) if is_above else between(None, end, False, is_included)

    def _numbers(self, tokens: list[Token]) -> list[Number]:
        """One number, or the two of ±2."""
        text = text_of(tokens, self.spelt).replace("+/-", "±").replace("+-", "±")
        return [self._number(each) for each in dict.fromkeys(text.replace("±", sign) for sign in "-+")]

    def _number(self, text: str) -> Number:
        if text.lstrip("+- ") in ("", "00"):  # 00 may be typed for ∞
            self._fail()
        return self._read_number(text)


def _and_places(tokens: list[Token]) -> list[int]:
    return places_of(tokens, ("&", "∧", *words(notes.AND_WORDS)))


def _infinity_in(text: str) -> int:
    """1 for ∞, -1 for -∞, and 0 for any other text."""
    size = without_start(text, ["-", *words(compounds.MINUS_WORDS)])
    if size.removeprefix("+").strip().lower() not in ("∞", "oo", *words(compounds.INFINITY_WORDS)):
        return 0
    return 1 if size == text else -1


def _is_name(tokens: list[Token]) -> bool:
    """Whether it is a word such as x, x_1, f(x) or price, and so neither a number nor a formula."""
    if not tokens or tokens[0].kind != "word" or spoken_number(tokens):
        return False
    word, rest = tokens[0].text.lower(), [t.text if t.kind == "sign" else t.kind for t in tokens[1:]]
    is_number = word in ("e", "π", "pi") or word.startswith((*FUNCTIONS, "root")) or _infinity_in(word)
    return not is_number and rest in ([], ["_", "numeral"], ["_", "word"], ["(", "word", ")"])


def _without_label(tokens: list[Token]) -> list[Token]:
    """The tokens after `x ∈`, `Domain:` or `S =`. The `x =` before a number stays."""
    at = next(iter(places_of(tokens[:-1], ("∈", ":", "=", *words(compounds.IN_WORDS)))), 0)
    if not _is_name(tokens[:at]):
        return tokens
    rest = tokens[at + 1 :]
    is_pair = rest[0].text == "(" and any(token.text in (",", ";") for token in rest)
    is_set = is_pair or rest[0].text in ("[", "{", "∅", "R")
    return rest if tokens[at].text != "=" or is_set else tokens

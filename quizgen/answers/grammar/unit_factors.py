"""Tokens to the words and powers of a unit, as students write one. No word is looked up here.

unit   = ["1"] factor {["*" | "." | "-" | "/" | "per"] factor}
factor = ["square"] (word | "(" unit ")") [power | "squared"]
power  = ["^"] ["-"] numeral, which may be in brackets after ^: m^2, m2, s-1, s^(-1)
"""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from quizgen.answers.grammar.formulas import CONSTANTS, FUNCTIONS
from quizgen.answers.grammar.tokens import Token
from quizgen.wording import units as names
from quizgen.wording.numbers import PER_WORDS, entries, table
from quizgen.wording.responses import words

_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_HIGHEST_POWER = 9
_END = Token("end", "")


class Factor(NamedTuple):
    """`power` was written on the word, and so on the s alone of `kgms-1`. `outer` is on the whole word."""

    word: str
    power: int = 1
    outer: int = 1


class _NoUnit(Exception):
    pass


def readings(tokens: list[Token], is_name: Callable[[str], bool]) -> list[list[Factor]]:
    """No reading, one, or for `J/kg K` two: with K below the line, and above it.

    `is_name` tells whether two words that are joined, as in "light_year", name one unit.
    """
    tokens = list(_joined(tokens, is_name))
    try:
        below, above = (_Parser(tokens, stays_below).whole() for stays_below in (True, False))
    except _NoUnit:
        return []
    return [below] if below == above else [below, above]


def _joined(tokens: list[Token], is_name: Callable[[str], bool]) -> Iterator[Token]:
    """The tokens, with each name that takes several as one word: °C, Δ°C, degrees Celsius, kilo ohms."""
    last = _END
    for token, following in pairwise([*tokens, _END]):
        is_between_words = last.kind == following.kind == "word" and not (
            token.is_spaced or following.is_spaced
        )
        if token.text == "-" and is_between_words:  # newton-metres
            continue
        if token.text == "°":
            token = token._replace(kind="word")
        if last.kind == token.kind == "word" and (name := _one_name(last.text, token.text, is_name)):
            last = last._replace(text=name)
            continue
        if last is not _END:
            yield last
        last = token
    yield last


def _one_name(first: str, second: str, is_name: Callable[[str], bool]) -> str:
    if first == "Δ":
        return first + second
    delta = "Δ" if first.startswith("Δ") else ""
    if first.removeprefix(delta).lower() in words(names.DEGREE_WORDS):
        scales = entries(names.SCALE_NAMES).items()
        return next((delta + scale for scale, said in scales if second.lower() in said), "")
    # Two symbols stay apart: m s is no millisecond.
    may_be_one = (len(first) > 3 and second != "s") or second == "Hg"
    joined = [
        f"{first}_{second}".lower(),
        *([first + second, (first + second).lower()] if may_be_one else []),
    ]
    return next(filter(is_name, joined), "")


class _Parser:
    def __init__(self, tokens: list[Token], stays_below: bool) -> None:
        self._tokens, self._stays_below, self._at = tokens, stays_below, 0

    def whole(self) -> list[Factor]:
        factors = self._unit()
        if self._peek() is not _END:
            raise _NoUnit
        return factors

    def _peek(self, ahead: int = 0) -> Token:
        at = self._at + ahead
        return self._tokens[at] if at < len(self._tokens) else _END

    def _take(self, *texts: str) -> str:
        """Moves past the next token and gives its text, if it is one of these."""
        text = self._peek().text.lower()
        if text not in texts:
            return ""
        self._at += 1
        return text

    def _unit(self) -> list[Factor]:
        factors: list[Factor] = []
        side = 1
        if self._peek(1).text == "/":
            self._take("1")
        while not factors or self._peek().text not in ("", *_BRACKETS.values()):
            if self._take("/", *words(PER_WORDS)):
                side = -1
            else:
                side = side if self._stays_below else 1
                self._take("*", ".")
            factors += _raised(self._factor(), side)
        return factors

    def _factor(self) -> list[Factor]:
        before, after = table(names.POWERS_BEFORE), table(names.POWERS_AFTER)
        outer = before.get(self._take(*before), 1)
        if outer > 1:
            self._take(".")
        token = self._peek()
        self._at += 1
        if token.text in _BRACKETS:
            factors = self._unit()
            if not self._take(_BRACKETS[token.text]):
                raise _NoUnit
            return _raised(factors, outer * self._power())
        if token.kind != "word" or token.text in (*CONSTANTS, "π") or token.text in set(FUNCTIONS) - {"sec"}:
            raise _NoUnit
        return [Factor(token.text, after.get(self._take(*after)) or self._power(), outer)]

    def _power(self) -> int:
        has_mark = self._take("^", "**")
        has_minus = self._peek().text == "-"
        if not has_mark and (self._peek().is_spaced or self._peek(int(has_minus)).kind != "numeral"):
            return 1
        opening = self._take(*_BRACKETS)
        sign = -1 if self._take("-", "+") == "-" else 1
        digits = self._take(*map(str, range(1, _HIGHEST_POWER + 1)))
        if not digits or (opening and not self._take(_BRACKETS[opening])):
            raise _NoUnit
        return sign * int(digits)


def _raised(factors: list[Factor], power: int) -> list[Factor]:
    raised = [factor._replace(outer=factor.outer * power) for factor in factors]
    if any(abs(factor.outer * factor.power) > _HIGHEST_POWER for factor in raised):
        raise _NoUnit
    return raised

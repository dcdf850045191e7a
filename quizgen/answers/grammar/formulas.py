"""Tokens to the tree of a formula, as students write one. Nothing typed is ever run as code.

    sum     = product {("+" | "-") product}
    product = signed {("*" | "/") signed | power}    a factor may follow with no sign: 2x, 3(x + 1)
    signed  = ["+" | "-"] power
    power   = atom ["!"] ["^" signed]
    atom    = numeral | mixed number | name | function argument | "(" sum ")" | "|" sum "|"

What people read in two ways, such as 1/2x, √2x or sin 2x^2, raises Unclear.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import NoReturn, TypeAlias

from quizgen.answers.form import Unclear
from quizgen.answers.grammar.tokens import Token
from quizgen.core.limits import RESPONSE_DEPTH, RESPONSE_TERMS, RESPONSE_TOKENS
from quizgen.wording import responses as notes

CONSTANTS = ("pi", "e")
_TRIGONOMETRY = ("sin", "cos", "tan", "sec", "csc", "cot", "sinh", "cosh", "tanh", "sech", "csch", "coth")
_INVERSES = ("asin", "acos", "atan", "asinh", "acosh", "atanh")
FUNCTIONS = (*_TRIGONOMETRY, *_INVERSES, "sqrt", "cbrt", "exp", "ln", "log", "abs", "sign", "erf")
_ROOTS = ("sqrt", "cbrt")
_SYNONYMS = {
    "π": "pi",
    "√": "sqrt",
    "root": "sqrt",
    "**": "^",
    "∛": "cbrt",
    "cosec": "csc",
    "cosech": "csch",
    "sgn": "sign",
    "dfrac": "frac",
    **{f"arc{name[1:]}": name for name in _INVERSES},
}
_WORDS_FOR_SIGNS = {"over": "/", "times": "*", "cdot": "*"}
_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_END = Token("end", "")


@dataclass(frozen=True)
class Numeral:
    """`places` is how many decimals were typed. A mixed number has None, and may not be `is_reduced`."""

    value: Fraction
    places: int | None = 0
    is_reduced: bool = True


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Operation:
    """`operator` is one of + - * / ^ with two operands, or "neg", "factorial" or a function with one."""

    operator: str
    operands: tuple["Tree", ...]


Tree: TypeAlias = Numeral | Name | Operation


class Unreadable(Unclear):
    """The tokens are no formula at all."""


def parse(tokens: list[Token], text: str, unknowns: Collection[str] = ()) -> Tree:
    """The tree of tokens that come from `text`. Its names are `unknowns`, pi and e."""
    named = list(islice(_with_known_names(tokens[: RESPONSE_TOKENS + 1], unknowns), RESPONSE_TOKENS + 1))
    if max(len(tokens), len(named)) > RESPONSE_TOKENS:
        raise Unclear(notes.TOO_LONG())
    tree = _Parser(named, text, unknowns).whole()
    if _height(tree) > RESPONSE_TERMS:  # each term of a sum is a level, and Python limits recursion
        raise Unclear(notes.TOO_LONG())
    return tree


def _height(tree: Tree) -> int:
    height, level = 0, [tree]
    while level:
        height += 1
        level = [operand for each in level if isinstance(each, Operation) for operand in each.operands]
    return height


def walk(tree: Tree) -> Iterator[Tree]:
    yield tree
    for operand in tree.operands if isinstance(tree, Operation) else ():
        yield from walk(operand)


def _with_known_names(tokens: list[Token], unknowns: Collection[str]) -> Iterator[Token]:
    """The tokens in their one spelling, with a word such as `2xsiny` cut into the names that it holds."""
    known = sorted([*unknowns, *CONSTANTS, *FUNCTIONS, *_SYNONYMS, "frac"], key=len, reverse=True)
    tokens = [token for token in tokens if token.text not in ("\\", "left", "right")]  # LaTeX
    tokens = _with_indices_joined(tokens, [name for name in unknowns if not name.isalpha()])
    for at, token in enumerate(tokens):
        rest = token.text
        is_between_numerals = [each.kind for each in tokens[max(at - 1, 0) : at + 2 : 2]] == ["numeral"] * 2
        if rest in ("x", "X") and is_between_numerals and rest not in unknowns:
            yield token._replace(kind="sign", text="*")  # 1.5 x 10^6
        elif rest in _WORDS_FOR_SIGNS:
            yield token._replace(kind="sign", text=_WORDS_FOR_SIGNS[rest])
        elif token.kind != "word":
            yield token._replace(text=_SYNONYMS.get(rest, rest))
        else:
            while rest:
                name = next((each for each in known if _begins(rest, each, unknowns)), rest)
                is_spaced = token.is_spaced and rest == token.text
                spelling = name if name in unknowns else _SYNONYMS.get(name, name)
                yield token._replace(text=spelling, is_spaced=is_spaced)
                rest = rest[len(name) :]


def _with_indices_joined(tokens: list[Token], names: list[str]) -> list[Token]:
    """The tokens, with those that spell one of these names, such as `v_0` or `x1`, as one word."""
    halves = [(name[:at], name[at:]) for name in names for at in range(1, len(name))]
    joined: list[Token] = []
    for token in tokens:
        before = joined[-1].text if joined and joined[-1].kind == "word" and not token.is_spaced else ""
        endings = (ending for start, ending in halves if before.endswith(start))
        if any(ending.startswith(token.text) or token.text.startswith(ending) for ending in endings):
            joined[-1] = joined[-1]._replace(text=before + token.text)
        else:
            joined.append(token)
    return joined


def _begins(word: str, name: str, unknowns: Collection[str]) -> bool:
    """Case counts in an unknown and in e, but not in `Sin` or `PI`."""
    return (word if name in unknowns or name == "e" else word.lower()).startswith(name)


class _Parser:
    def __init__(self, tokens: list[Token], text: str, unknowns: Collection[str]) -> None:
        self._tokens, self._text, self._unknowns = tokens, text, unknowns
        self._at = self._depth = 0
        self._in_bars = False

    def whole(self) -> Tree:
        tree = self._sum()
        if self._peek() is not _END:
            self._fail()
        return tree

    def _peek(self, ahead: int = 0) -> Token:
        at = self._at + ahead
        return self._tokens[at] if at < len(self._tokens) else _END

    def _take(self, *texts: str) -> str:
        """Moves past the next token and gives its text, if it is one of these."""
        text = self._peek().text
        if text not in texts:
            return ""
        self._at += 1
        return text

    def _fail(self) -> NoReturn:
        raise Unreadable(notes.NOT_A_FORMULA(text=self._text))

    def _needs_brackets(self) -> NoReturn:
        raise Unclear(notes.NEEDS_BRACKETS(text=self._text))

    def _sum(self) -> Tree:
        tree = self._product()
        while sign := self._take("+", "-"):
            tree = Operation(sign, (tree, self._product()))
        return tree

    def _product(self) -> Tree:
        tree, last_sign = self._signed(), ""
        while True:
            if sign := self._take("*", "/"):
                tree, last_sign = Operation(sign, (tree, self._signed())), sign
            elif not self._factor_follows():
                return tree
            elif last_sign == "/":
                raise Unclear(notes.BELOW_THE_LINE(text=self._text))
            else:
                tree = Operation("*", (tree, self._power()))

    def _factor_follows(self) -> bool:
        """Whether the next token begins a factor with no sign before it."""
        token = self._peek()
        if token.kind == "numeral":  # (x + 1)2 is a product, but x2 and 2 3 are slips
            return self._peek(-1).text in _BRACKETS.values()
        if token.text == "|":
            return not self._in_bars
        return token.kind == "word" or token.text in (*_ROOTS, *_BRACKETS)

    def _letter_follows(self) -> bool:
        return self._peek().kind == "word" and self._peek().text not in FUNCTIONS

    def _signed(self) -> Tree:
        sign = self._take("+", "-")
        tree = self._power()
        return Operation("neg", (tree,)) if sign == "-" else tree

    def _power(self) -> Tree:
        self._depth += 1
        if self._depth > RESPONSE_DEPTH:
            raise Unclear(notes.TOO_LONG())
        tree = self._atom()
        if self._take("!"):
            tree = Operation("factorial", (tree,))
        if self._take("^"):
            tree = Operation("^", (tree, self._exponent(tree)))
        self._depth -= 1
        return tree

    def _exponent(self, base: Tree) -> Tree:
        """x^2y is x² times y, but e^2x and x^1/2 may each go on in the exponent."""
        exponent = self._signed()
        if self._peek(-1).text in _BRACKETS.values() or self._peek().is_spaced:
            return exponent
        is_exponential = isinstance(base, Numeral) or base == Name("e")
        is_one = exponent in (Numeral(Fraction(1)), Operation("neg", (Numeral(Fraction(1)),)))
        if (is_exponential and self._letter_follows()) or (is_one and self._peek().text == "/"):
            self._needs_brackets()
        return exponent

    def _atom(self) -> Tree:
        token = self._peek()
        if token.kind == "numeral":
            return self._mixed_number() or self._numeral()
        self._at += 1
        if token.text in self._unknowns or token.text in CONSTANTS:
            return Name(token.text)
        if token.text in FUNCTIONS:
            return self._call(token.text)
        if token.text in _BRACKETS:
            return self._enclosed(_BRACKETS[token.text])
        if token.text == "frac" and self._peek().text == "{":
            return Operation("/", (self._atom(), self._atom()))
        if token.text != "|":
            self._fail()
        return Operation("abs", (self._enclosed("|"),))

    def _numeral(self) -> Numeral:
        token = self._peek()
        self._at += 1
        return Numeral(token.value, token.places)

    def _mixed_number(self) -> Numeral | None:
        whole, top, slash, bottom = (self._peek(ahead) for ahead in range(4))
        if not (slash.text == "/" and all(each.text.isdecimal() for each in (whole, top, bottom))):
            return None
        if (
            top.value >= bottom.value
            or top.text.startswith("0")
            or (self._at and self._peek(-1).text in "/^")
        ):
            self._fail()
        self._at += 4
        part = top.value / bottom.value
        return Numeral(whole.value + part, None, part.denominator == bottom.value)

    def _enclosed(self, closing: str) -> Tree:
        outer, self._in_bars = self._in_bars, closing == "|"
        tree = self._sum()
        if not self._take(closing):
            self._fail()
        self._in_bars = outer
        return tree

    def _call(self, function: str) -> Tree:
        if function == "log" and (base := self._base()):
            return Operation("/", (Operation("ln", (self._argument("ln"),)), Operation("ln", (base,))))
        if function in (*_TRIGONOMETRY, "ln", "log") and self._take("^"):  # sin^2 x
            opening = self._take(*_BRACKETS)
            exponent = self._take("-") + self._peek().text
            self._at += 1
            if opening and not self._take(_BRACKETS[opening]):
                self._fail()
            if exponent == "-1" and f"a{function}" in FUNCTIONS:
                return Operation(f"a{function}", (self._argument(function),))
            if not exponent.isdecimal():
                self._fail()
            return Operation(
                "^", (Operation(function, (self._argument(function),)), Numeral(Fraction(exponent)))
            )
        return Operation(function, (self._argument(function),))

    def _base(self) -> Tree | None:
        """The 2 of log_2 x or log2(x), or the b of log_b x."""
        has_mark = self._take("_")
        if has_mark and (self._letter_follows() or self._peek().text in _BRACKETS):
            return self._atom()
        if self._peek().kind != "numeral" or (self._peek().is_spaced and not has_mark):
            return self._fail() if has_mark else None
        if not has_mark and self._peek(1).text != "(":
            self._needs_brackets()
        return self._numeral()

    def _argument(self, function: str) -> Tree:
        """What is in brackets or bars; or else one number or letter, or after sin as much as 2x."""
        if self._peek().text in ("|", *_BRACKETS):
            return self._atom()
        if not (self._peek().kind == "numeral" or self._letter_follows()):
            self._fail()
        tree = self._atom()
        while function not in _ROOTS and self._letter_follows() and not self._peek().is_spaced:
            tree = Operation("*", (tree, self._atom()))
        goes_on = self._peek().text in ("^", "!") or (self._peek().text == "/" and function not in _ROOTS)
        if goes_on or self._letter_follows() or self._peek().text in _BRACKETS:
            self._needs_brackets()
        return tree

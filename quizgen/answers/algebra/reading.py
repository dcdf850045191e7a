"""A typed response as a tree in a question's letters."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from string import ascii_letters

from quizgen.answers.algebra.trees import IMAGINARY, PI, RELATIONS, E, unknowns_in
from quizgen.answers.form import Unclear
from quizgen.answers.grammar.formulas import (
    CONSTANTS,
    FUNCTIONS,
    Name,
    Numeral,
    Operation,
    Tree,
    Unreadable,
    parse,
)
from quizgen.answers.grammar.tokens import PLAIN, Notation, Token, tidied, tokens_of
from quizgen.core.limits import RESPONSE_TOKENS, spend
from quizgen.core.values import Letters
from quizgen.language.printing import LatexPrinter
from quizgen.text.writers.typed_maths import as_typed
from quizgen.wording import algebra as words
from quizgen.wording import responses as notes

NO_EXPONENTS = Notation(".", exponents=False)  # 2e - 3 is not 0.002
_WITH_COMMAS = (Notation(".", ",", exponents=False), Notation(",", exponents=False))
_ORDER_SIGNS = {"≤": "<=", "⩽": "<=", "≥": ">=", "⩾": ">="}
_TEN = Operation("ln", (Numeral(Fraction(10)),))
_SPACED_DIVISOR = re.compile(r"(/\d+) (?=[^\W\d]|[(√])")  # 1/2 x is half of x
_SPACED_DIVISOR_AND_FACTORS = re.compile(r"/(\d+ (?=[^\W\d]|[(√])(?:[^-+=()]|\([^()]*\))+)")
_Y_HAT = re.compile(r"\by[-_ ]?hat\b")  # a fitted line's y
_STEPS = 40  # for reading one token


@dataclass(frozen=True)
class Reader:
    """`constants` are further names that a response may use, such as the C of an antiderivative."""

    letters: Letters
    constants: tuple[str, ...] = ()
    log_is_common: bool = False  # whether `log` has the base 10, and not e

    @property
    def free_constants(self) -> list[str]:
        """Those that are not also letters of the question."""
        return [name for name in self.constants if name not in _names(self.letters)]

    def formula(self, text: str, notation: Notation = NO_EXPONENTS) -> Tree:
        """The tree of a formula, or of an equation or inequality with its sign on top. Raises Unclear."""
        tokens = tokens_of(text, notation)
        if len(tokens) > RESPONSE_TOKENS:
            raise Unclear(notes.TOO_LONG())
        spend(_STEPS * len(tokens))
        names = {**{name: Name(name) for name in self.constants}, **_names(self.letters)}
        pieces, signs = _sides(tokens)
        try:
            sides = [parse(side, text, names) for side in pieces]
        except Unreadable:
            _refuse_stray_letter(pieces, text, names)
            raise
        if len(sides) > 2:
            raise Unclear(words.NO_EQUATION(text=text))
        tree = Operation(signs[0], tuple(sides)) if signs else sides[0]
        return _renamed(tree, {"e": E, "pi": PI, **names}, self.log_is_common)

    def meanings(self, text: str) -> list[Tree]:
        """The trees that are equally likely meant, so that a response is right if any of them is.

        2e-3 may be 0.002, 0,5x may be x/2, and with an unknown a, asin(x) may be a times sin(x).
        """
        text = _SPACED_DIVISOR.sub(r"\1*", text).replace("ŷ", "y")
        text = text if "h" in _names(self.letters) else _Y_HAT.sub("y", text)
        notations = [NO_EXPONENTS, PLAIN, *(_WITH_COMMAS if "," in text else ())]
        spaced = text
        for function in ("sin", "cos", "tan") if "a" in _names(self.letters) else ():
            spaced = spaced.replace(f"a{function}", f"a {function}")
        spellings = {tuple(tokens_of(each, way)): (each, way) for way in notations for each in (spaced, text)}
        trees, faults = [], []
        for spelling, notation in spellings.values():
            try:
                trees.append(self.formula(spelling, notation))
            except Unclear as unclear:
                faults.append(unclear)
        if not trees:
            raise faults[0]
        return trees

    def less_likely_meanings(self, text: str) -> Iterator[Tree]:
        """`log` to the other base, 1/2 x as 1/(2x), and x^3/2 or x^2n with all in the exponent."""
        with suppress(Unclear):
            if "log" in text.lower():
                yield replace(self, log_is_common=not self.log_is_common).formula(text)
        with suppress(Unclear):
            if (divided := _SPACED_DIVISOR_AND_FACTORS.sub(r"/(\1)", text)) != text:
                yield self.formula(divided)
        text = _SPACED_DIVISOR.sub(r"\1*", text)
        with suppress(Unclear):
            if (longer := _with_long_exponents(text)) != text:
                yield self.formula(longer)

    def without_labels(self, text: str, answer: Tree | None) -> list[str]:
        """The pieces between the text's equals signs, less such names for the result as `y` and `f'(x)`."""
        pieces = [piece.strip() for piece in text.split("=")]
        if len(pieces) > RESPONSE_TOKENS:
            raise Unclear(notes.TOO_LONG())
        taken = unknowns_in(answer) if answer else []
        formulas = [piece for piece in pieces if len(pieces) == 1 or not self._is_label(piece, taken)]
        return formulas or pieces[-1:]

    def _is_label(self, text: str, taken: list[str]) -> bool:
        """Whether the text names a result, and is no formula in the unknowns that are `taken`."""
        tokens = tokens_of(text, NO_EXPONENTS)
        try:
            tree = self.formula(text)
        except Unclear:
            return not tokens or _is_name(tokens) or _is_calculus(text)
        head = unknowns_in(_names(self.letters).get(tokens[0].text, tree))  # the y of y(x)
        return _is_name(tokens) and len(head) == 1 and head[0] not in taken


@lru_cache(maxsize=256)
def printed(name: str, letters: Letters) -> str:
    """The letter as a student sees it, where that can be typed: P for `pot`, or θ for `theta`."""
    shown = tidied(as_typed(LatexPrinter(dict(letters.latex)).symbol(name).latex))
    return shown if _can_be_typed(shown) else name


def typeset(name: str, letters: Letters) -> str:
    """The letter for an instruction: as maths, unless it is typed otherwise than that would show."""
    latex = LatexPrinter(dict(letters.latex)).symbol(name).latex
    typed = printed(name, letters)
    return rf"\({latex}\)" if as_typed(latex) == typed else typed


def _can_be_typed(name: str) -> bool:
    return (
        name[:1].isalpha() and name.replace("_", "").isalnum() and name not in (*FUNCTIONS, *CONSTANTS, "π")
    )


@lru_cache(maxsize=256)
def _names(letters: Letters) -> dict[str, Name]:
    """The name in a tree for each way to type a letter: as the card spells it, or as it is printed."""
    meant = {name: IMAGINARY if name == letters.imaginary else Name(name) for name in letters.names}
    commands = {name: latex.removeprefix("\\") for name, latex in letters.latex}
    spellings = {
        spelling: meant[name]
        for name in letters.names
        for each in (commands.get(name, name), name, printed(name, letters))
        for spelling in (each.replace("_", ""), each)
        if _can_be_typed(spelling)
    }
    return spellings | meant


def _sides(tokens: list[Token]) -> tuple[list[list[Token]], list[str]]:
    """The tokens between the signs of equality and order, and those signs."""
    sides: list[list[Token]] = [[]]
    signs: list[str] = []
    for token in tokens:
        if token.text == "=" and not sides[-1] and signs[-1:] in (["<"], [">"]):
            signs[-1] += "="
        elif (sign := _ORDER_SIGNS.get(token.text, token.text)) in RELATIONS:
            sides.append([])
            signs.append(sign)
        else:
            sides[-1].append(token)
    return sides, signs


def _renamed(tree: Tree, names: Mapping[str, Name], log_is_common: bool) -> Tree:
    if isinstance(tree, Name):
        return names[tree.name]
    if isinstance(tree, Numeral):
        return tree
    operands = tuple([_renamed(each, names, log_is_common) for each in tree.operands])
    if tree.operator == "exp":
        return Operation("^", (E, *operands))
    if tree.operator != "log":
        return Operation(tree.operator, operands)
    return Operation("/", (Operation("ln", operands), _TEN)) if log_is_common else Operation("ln", operands)


def _refuse_stray_letter(sides: list[list[Token]], text: str, names: Mapping[str, Name]) -> None:
    """Raises Unclear if the sides would be formulas, were one more letter an unknown."""
    tokens = [token for side in sides for token in side]
    typed = {letter for token in tokens if token.kind == "word" for letter in token.text}
    strays = sorted(typed.intersection(ascii_letters).difference(names, "e"))
    capitals = [letter for letter in strays if letter.lower() in names]  # Y = 2X has two
    for letter in strays:
        spend(_STEPS * len(tokens))
        try:
            for side in sides:
                parse(side, text, [*names, letter, *capitals])
        except Unclear:
            continue
        raise Unclear(words.STRAY_LETTER(text=text, letter=letter))


def _is_name(tokens: list[Token]) -> bool:
    """As `y`, `total cost`, `x_1`, `f''(x)` and `f^-1(x)` are, and `ln y` and `y^2` are not."""
    texts = [token.text for token in tokens]
    if tokens[0].kind != "word" or set(texts) & {*FUNCTIONS}:
        return False
    if texts[-1] == ")" and texts.count("(") == 1 and not set(texts[texts.index("(") :]) & set("+-*/^"):
        tokens = tokens[: texts.index("(")]
    if [token.text for token in tokens[-3:]] == ["^", "-", "1"]:
        tokens = tokens[:-3]
    return all(token.kind != "sign" or token.text in "_'\"′" for token in tokens)


def _is_calculus(text: str) -> bool:
    """As `dy/dx`, `d/dx (x^2)` and `∫ x dx` are."""
    plain = text.replace(" ", "").replace("∂", "d")
    above, line, below = plain.partition("/d")
    is_derivative = (
        above.startswith("d") and bool(line) and not set("+-") & set(above + below.partition("(")[0])
    )
    return is_derivative or plain.startswith("∫")


def _with_long_exponents(text: str) -> str:
    """The text with brackets around each exponent and the letters, powers and divisors that touch it."""
    tokens, pieces, is_open = tokens_of(text, NO_EXPONENTS), [], False
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        goes_on = _is_plain(token) or (token.text in ("/", "^") and _is_plain(after))
        if is_open and (token.is_spaced or not goes_on):
            pieces.append(")")
            is_open = False
        elif not is_open and before and before.text == "^" and (_is_plain(token) or token.text == "-"):
            pieces.append("(")
            is_open = True
        pieces.append(f" {token.text}" if token.is_spaced else token.text)
    return "".join(pieces) + (")" if is_open else "")


def _is_plain(token: Token | None) -> bool:
    """Whether it is a numeral or one letter."""
    return token is not None and (token.kind == "numeral" or (token.kind == "word" and len(token.text) == 1))

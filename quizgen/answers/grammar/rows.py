"""Cutting a typed list into its items."""

import re
from collections.abc import Collection
from itertools import accumulate
from typing import NamedTuple

from quizgen.answers.form import Unclear
from quizgen.answers.grammar.tokens import Notation, Token, text_of, tokens_of
from quizgen.wording import responses as notes

_BINDING = ("/", "=", "≈", "±", "*", "^")  # no space beside one of these parts two items
_NAME_OF_LIST = re.compile(r"^\w+ ?[=∈] ?(?=\{|\[[^=]*$)")  # the start of S = {2, 3} or x = [2, 3]
_NAME_OF_POINT = re.compile(r"^\w+ ?[=∈] ?(?=\([^=]*\)$)|^[A-Z](?=\([^()]*\)$)")  # of P = (2, 3) or V(2, 3)
# The start of `95% CI: (2, 3)`, or of `95% confidence interval = [2, 3]`.
_NAME_WITH_LEVEL = re.compile(
    r"(?i)^[\d.]+ ?% ?(ci|ic|ki|(confidence |konfidenz)?intervall?[eo]?) ?[:=] ?(?=[(\[])"
)
_NUMERATOR = r"\((?:[^(),;]|\([^(),;]*\))*\) ?/"  # (1 + sqrt(5))/
_OPENING = re.compile(rf"^(?:(?!{_NUMERATOR})[\[({{ ])+")


class Row(NamedTuple):
    """The texts of a row's items, and the signs and words that stood between them."""

    items: list[str]
    separators: set[str]


def without_list_name(text: str, *, may_be_point: bool) -> str:
    """`S = {2, 3}` as `{2, 3}`. Among formulas, `y = (…)` is an equation and no point."""
    text = _NAME_WITH_LEVEL.sub("", text)
    return _NAME_OF_LIST.sub("", _NAME_OF_POINT.sub("", text) if may_be_point else text)


def unwrapped(text: str) -> str:
    """The text without the brackets around it, but with those of `(1 + √5)/2` or a closing `sqrt(2)`."""
    text = _OPENING.sub("", text.strip()).rstrip("]} ")
    while text.endswith(")") and text.count(")") > text.count("("):
        text = text[:-1].rstrip("]} ")
    return text


def cut_row(text: str, notation: Notation, words: list[str]) -> Row:
    """The items of one row. `words` are those of the answer, which no separator may cut up."""
    in_use = {token.text.lower() for word in words for token in tokens_of(word)}
    only_words = bool(words) and all(len(word) > 1 for word in words) and not any(map(str.isdecimal, text))
    lists = (notes.AND_WORDS, notes.OR_WORDS, notes.TO_WORDS, notes.THEN_WORDS)
    signs = {",", ";"} | ({"→", "->", "<", *("-/" if only_words else "")} - in_use)
    separators = signs | ({"&", *(word for each in lists for word in notes.words(each))} - in_use)
    pieces: list[list[Token]] = [[]]
    found = set()
    for token in _without_numbering(tokens_of(text, notation)):
        is_word_between = token.is_spaced and not is_name(token, text)
        if token.text.lower() in separators and (is_word_between or token.text in signs):
            found.add(token.text.lower())
            pieces.append([])
        else:
            pieces[-1].append(token)
    if not any(" " in word for word in words):
        pieces = [run for piece in pieces for run in _runs(piece, bool(found) and not words)]
    return Row([text_of(piece, text) for piece in pieces if piece], found)


def is_name(token: Token, text: str) -> bool:
    """Whether it is a word that is given a value, as the Spanish "y" is in `x = 2, y = 3`."""
    return token.kind == "word" and text[token.end :].lstrip().startswith("=")


def _without_numbering(tokens: list[Token]) -> list[Token]:
    """`1. Ann 2. Bob` as `Ann, Bob`."""
    marks = [
        at
        for at, (number, mark, item) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False))
        if number.text.isdecimal() and mark.text in (".", ")") and item.kind == "word"
    ]
    if len(marks) < 2 or marks[0] or [tokens[at].value for at in marks] != [*range(1, len(marks) + 1)]:
        return tokens
    commas = {each for at in marks for each in (at, at + 1)}
    return [token._replace(text=",") if at in commas else token for at, token in enumerate(tokens)]


def _runs(piece: list[Token], may_be_one: bool) -> list[list[Token]]:
    """The piece cut at its spaces, unless it is one number with spaces: `52 1/2`, `1 + √2`, `3 coins`."""
    texts = [token.text.lower() for token in piece]
    is_mixed = [text.isdecimal() for text in texts[-4:]] == [True, True, False, True] and texts[-2] == "/"
    has_words = any(token.kind == "word" or token.text == "√" for token in piece)
    if may_be_one and ((is_mixed and len(piece) <= 5) or has_words):
        return [piece]
    runs: list[list[Token]] = []
    for before, token in zip([None, *piece], piece, strict=False):
        if before is None or (
            token.is_spaced and before.text not in _BINDING and token.text not in (*_BINDING, "%")
        ):
            runs.append([])
        runs[-1].append(token)
    return runs


def cut_formulas(text: str, letters: Collection[str]) -> list[str]:
    """The items of a list of formulas in these `letters`.

    Commas, semicolons, "and" and "or" part them, outside brackets. Raises Unclear if "and" may be a letter.
    """
    separators = {",", ";", *notes.words(notes.AND_WORDS), *notes.words(notes.OR_WORDS)}
    text = without_list_name(text, may_be_point=False)
    tokens = tokens_of(text)
    depths = list(accumulate((token.text in "([{") - (token.text in ")]}") for token in tokens))
    is_wrapped = len(tokens) > 2 and all(depths[:-1]) and not depths[-1]
    inside = slice(1, -1) if is_wrapped else slice(None)
    pieces: list[list[Token]] = [[]]
    tokens = tokens[inside]
    for at, (token, depth) in enumerate(zip(tokens, depths[inside], strict=True)):
        parts = token.text.lower() in separators and depth == is_wrapped and not is_name(token, text)
        if parts and (token.text not in letters or _letter_joins(pieces[-1], tokens[at:], text)):
            pieces.append([])
        else:
            pieces[-1].append(token)
    return [text_of(piece, text) for piece in pieces if piece]


def _letter_joins(before: list[Token], rest: list[Token], text: str) -> bool:
    """Whether an unknown that is also a word, as the Spanish "y" is, stands for "and" at the start of `rest`.

    `before` is the item so far. Raises Unclear for `x y z`, which may be a product or two items.
    """
    letter, *after = rest
    follows_value = bool(before) and (before[-1].kind != "sign" or before[-1].text in ")]}!")
    is_between = bool(after) and letter.is_spaced and after[0].is_spaced
    if not (follows_value and is_between and (after[0].kind != "sign" or after[0].text in "([{√+-±")):
        return False
    # Nobody writes a product as `y 2` or `y y`.
    if after[0].kind == "numeral" or before[-1].text == letter.text:
        return True
    beyond = after[1].kind if len(after) > 1 and after[1].is_spaced else "sign"
    if after[0].text == letter.text and beyond != "word":
        return beyond != "numeral"  # in `2 y y 3` it is the second that joins
    raise Unclear(notes.TWO_READINGS(text=text))

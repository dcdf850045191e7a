"""Cutting a typed list into its items."""

from itertools import accumulate
from typing import NamedTuple

from quizgen.answers.grammar.tokens import Notation, Token, text_of, tokens_of
from quizgen.wording import responses as notes

_BINDING = ("/", "=", "≈", "±", "*", "^")  # no space beside one of these parts two items


class Row(NamedTuple):
    """The texts of a row's items, and the signs and words that stood between them."""

    items: list[str]
    separators: set[str]


def unwrapped(text: str) -> str:
    """The text without the brackets around it, but with those of a closing `sqrt(2)`."""
    text = text.strip().lstrip("[({ ").rstrip("]} ")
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
        if token.text.lower() in separators and (token.is_spaced or token.text in signs):
            found.add(token.text.lower())
            pieces.append([])
        else:
            pieces[-1].append(token)
    if not any(" " in word for word in words):
        pieces = [run for piece in pieces for run in _runs(piece, bool(found) and not words)]
    return Row([text_of(piece, text) for piece in pieces if piece], found)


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


def cut_formulas(text: str) -> list[str]:
    """The items of a list of formulas. Commas, semicolons, "and" and "or" part them, outside brackets."""
    separators = {",", ";", *notes.words(notes.AND_WORDS), *notes.words(notes.OR_WORDS)}
    tokens = tokens_of(text)
    if len(tokens) > 2 and tokens[0].text.isalpha() and tokens[1].text in "=∈" and tokens[2].text in "{[":
        tokens = tokens[2:]  # x = {1, 2}
    depths = list(accumulate((token.text in "([{") - (token.text in ")]}") for token in tokens))
    is_wrapped = len(tokens) > 2 and all(depths[:-1]) and not depths[-1]
    inside = slice(1, -1) if is_wrapped else slice(None)
    pieces: list[list[Token]] = [[]]
    for token, depth in zip(tokens[inside], depths[inside], strict=True):
        if token.text.lower() in separators and depth == is_wrapped:
            pieces.append([])
        else:
            pieces[-1].append(token)
    return [text_of(piece, text) for piece in pieces if piece]

"""A typed set of numbers as tokens, with one spelling for each of its signs and brackets."""

from collections.abc import Collection, Iterator
from itertools import accumulate

from quizgen.answers.form import Unclear
from quizgen.answers.grammar.tokens import Token, tokens_of
from quizgen.core.limits import RESPONSE_DEPTH, RESPONSE_TOKENS
from quizgen.wording import compounds
from quizgen.wording import responses as notes

RELATIONS = ("<", "≤", ">", "≥", "=", "≠")
OPENING, CLOSING = ("(", "[", "{"), (")", "]", "}")
_SPELLINGS = {
    "": ("$", "\\left", "\\right", "\\,"),
    "≠": ("=/=", "!=", "/=", "<>", "\\neq", "\\ne"),
    "≤": ("<=", "=<", "< =", "⩽", "≦", "\\leq", "\\le"),
    "≥": (">=", "=>", "> =", "⩾", "≧", "\\geq", "\\ge"),
    "<": ("\\lt",),
    ">": ("\\gt",),
    "=": ("==",),
    "∞": ("\\infty",),
    "∈": ("\\in", "∊"),
    "∪": ("\\cup", "⋃"),
    "∖": ("\\setminus",),
    "|": ("\\mid", "∣"),
    "∅": ("\\emptyset", "\\varnothing", "ø", "Ø", "⌀"),
    "R": ("\\mathbb{R}",),
}


def respelt(text: str) -> str:
    """The text with ≤ for <= and \\le, and so on."""
    for sign, others in _SPELLINGS.items():
        for other in others:
            text = text.replace(other, sign)
    return text.replace("\\{", "{").replace("\\}", "}") if "\\}" in text else text


def set_tokens(text: str) -> list[Token]:
    """The tokens of a respelt text. Each keeps its length, so that it still covers what was typed."""
    tokens = list(_with_round_brackets(tokens_of(text)))
    if len(tokens) > RESPONSE_TOKENS or max(depths(tokens), default=0) > RESPONSE_DEPTH:
        raise Unclear(notes.TOO_LONG())
    return tokens


def _with_round_brackets(tokens: list[Token]) -> Iterator[Token]:
    """`]1, 2[` as `(1, 2)`."""
    unclosed: list[str] = []
    for token in tokens:
        innermost, text = unclosed[-1] if unclosed else "{", token.text
        if text == "]" and innermost == "{":
            text = "("
        elif text == "[" and innermost in ("[", "]"):
            text = ")"
        if text in OPENING:
            unclosed.append(token.text)
        elif text in CLOSING:
            unclosed = unclosed[:-1]
        yield token._replace(text=text)


def depths(tokens: list[Token]) -> list[int]:
    """The number of brackets that are open after each token."""
    return list(accumulate((token.text in OPENING) - (token.text in CLOSING) for token in tokens))


def places_of(tokens: list[Token], texts: Collection[str]) -> list[int]:
    """Where these signs or words stand outside all brackets."""
    return [at for at, depth in enumerate(depths(tokens)) if depth == 0 and tokens[at].text.lower() in texts]


def cut_at(tokens: list[Token], places: list[int]) -> list[list[Token]]:
    """The pieces between the tokens at these places."""
    return [tokens[start + 1 : end] for start, end in zip([-1, *places], [*places, len(tokens)], strict=True)]


def is_enclosed(tokens: list[Token]) -> bool:
    """Whether the first token is a bracket that the last one closes."""
    open_brackets = depths(tokens)
    return len(tokens) > 1 and min(open_brackets[:-1]) > 0 == open_brackets[-1]


def union_places(tokens: list[Token]) -> list[int]:
    """Where ∪ or U stands between two sets. Beside a relation, u is a variable."""
    beside = ["=", *(token.text for token in tokens), "="]
    found = places_of(tokens, ("∪", "u", *notes.words(compounds.UNION_WORDS)))
    return [at for at in found if not {beside[at], beside[at + 2]} & {*RELATIONS, "∈"}]


def parting_commas(tokens: list[Token]) -> list[int]:
    """Where semicolons stand, and commas that are not inside a number, as that of 1,5 may be."""
    kinds = ["end", *(token.kind for token in tokens), "end"]

    def is_inside_number(at: int) -> bool:
        return kinds[at] == kinds[at + 2] == "numeral" and not tokens[at + 1].is_spaced

    return [at for at in places_of(tokens, (",", ";")) if tokens[at].text == ";" or not is_inside_number(at)]


def items_of(tokens: list[Token]) -> list[list[Token]]:
    """The numbers between brackets. A comma is inside one only if other signs part them, as in `1,5; 2`."""
    parted = places_of(tokens, (";",)) or parting_commas(tokens) or places_of(tokens, (",",))
    return cut_at(tokens, parted)

"""Numbers in several words, or in one long word: quatre-vingt-dix, zweihundertelf."""

import re

from quizgen.answers.grammar.tokens import Token
from quizgen.wording import numbers
from quizgen.wording.responses import AND_WORDS, words

_LONGEST_COMPOUND = 4  # words, as in quatre-vingt-dix-neuf


def number_words() -> dict[str, int]:
    """The number for each word that is no scale. The pieces of a compound have hyphens between them."""
    return numbers.table(numbers.COMPOUND_NUMBERS) | numbers.table(numbers.SMALL_NUMBERS)


def with_compounds_joined(tokens: list[Token]) -> list[Token]:
    """The tokens with the words of each compound as one word: `treinta y dos` as `treinta-y-dos`."""
    known, joined, at = numbers.table(numbers.COMPOUND_NUMBERS), [], 0
    while at < len(tokens):
        runs = [tokens[at : at + length] for length in range(_LONGEST_COMPOUND, 1, -1)]
        run = next((each for each in runs if _hyphenated(each).lower() in known), tokens[at : at + 1])
        joined.append(run[0]._replace(text=_hyphenated(run)))
        at += len(run)
    return joined


def _hyphenated(tokens: list[Token]) -> str:
    return "-".join(token.text for token in tokens)


def with_scales_apart(tokens: list[Token]) -> list[Token]:
    """The tokens with each word such as `zweihundertelf` cut into `zwei hundert elf`."""
    scales = numbers.table(numbers.SCALES)
    known = number_words() | scales
    longest_first = "|".join(map(re.escape, sorted(scales, key=len, reverse=True)))
    joiners = "|".join(map(re.escape, words(AND_WORDS)))
    cut = []
    for token in tokens:
        pieces = [
            each for each in re.split(f"({longest_first})(?:(?:{joiners})\\B)?", token.text.lower()) if each
        ]
        is_number = token.text.lower() not in known and all(piece in known for piece in pieces)
        cut += [token._replace(text=piece) for piece in pieces] if is_number else [token]
    return cut

"""Texts that are the answer but for trifles, and texts so close to it that a person must look."""

import re
import unicodedata
from contextlib import suppress
from difflib import SequenceMatcher
from string import ascii_letters

from quizgen.answers.algebra.comparison import are_same_polynomial
from quizgen.answers.form import Unclear
from quizgen.answers.grammar.formulas import parse
from quizgen.answers.grammar.spoken import spoken_number
from quizgen.answers.grammar.tokens import tidied, tokens_of
from quizgen.wording.numbers import SMALL_NUMBERS, UNIT_POWERS, entries, table
from quizgen.wording.responses import AND_WORDS, ARTICLES, SIGN_WORDS, TO_WORDS, words

_PUNCTUATION = frozenset("-.,;:!?'\"()&/")
_SHORTEST_WORD = 4  # letters; in a shorter text, one letter more or less makes another answer
_SHORTEST_START = 3  # letters of a word that may stand for it
_SHORT_WORDS = re.compile(r"[a-z]{2,}( [a-z]{2,})+")  # go up
_LEAST_LIKENESS = 0.8
_LONGEST_COMPARED = 300  # characters


def is_same_but_for_trifles(typed: str, wanted: str) -> bool:
    """Whether only hyphens, an added article, a closing "!", or "to" for the colon of a ratio differ."""
    ours, theirs = ([token.text.casefold() for token in tokens_of(tidied(each))] for each in (wanted, typed))
    if len(ours) == len(theirs) == 3 and ours[1] == ":" and theirs[1] in words(TO_WORDS):
        return ours[::2] == [str(table(SMALL_NUMBERS).get(word, word)) for word in theirs[::2]]
    if not _is_wordy(wanted):
        return False
    answer, response = (" ".join(each).rstrip("! ").replace(" - ", " ") for each in (ours, theirs))
    articles = [] if ours[0] in words(ARTICLES) else words(ARTICLES)
    return response in (answer, *(f"{article} {answer}" for article in articles))


def is_near_miss(typed: str, wanted: str) -> bool:
    """Whether the text may mean the answer: misspelt, with words added or left out, or equal in value."""
    typed, wanted = tidied(typed), tidied(wanted)
    ours, theirs = _plain_words(wanted), _plain_words(typed)
    if _is_same_value(with_power_signs(typed), wanted) or _is_marked_with_base(typed, wanted):
        return True
    if _is_shortened(typed.casefold(), wanted):
        return True
    if not (ours and theirs):
        return False
    if not (_is_wordy(wanted) or _SHORT_WORDS.fullmatch(wanted)):
        # Signs count: the answer must stand whole among other words, or be respelt.
        return _stands_among_words(typed.casefold(), wanted.casefold()) or _is_respelt(typed, wanted)
    if set(ours) <= set(theirs) or set(theirs) <= set(ours):
        return True
    one, other = "".join(ours)[:_LONGEST_COMPARED], "".join(theirs)[:_LONGEST_COMPARED]
    return SequenceMatcher(None, one, other).ratio() >= _LEAST_LIKENESS or sorted(one) == sorted(other)


def _is_shortened(typed: str, wanted: str) -> bool:
    """As `pos`, `+ve` and `+` are for "positive"."""
    if typed.startswith(("+", "-")):
        return wanted.casefold() in words(SIGN_WORDS)
    return len(typed) >= _SHORTEST_START and _is_wordy(wanted) and wanted.casefold().startswith(typed)


def _is_wordy(text: str) -> bool:
    """Whether it is words, and not a formula, a code or a row of letters such as HTH."""
    tokens = tokens_of(tidied(text))
    has_word = any(
        len(t.text) >= _SHORTEST_WORD and t.kind == "word" and not t.text.isupper() for t in tokens
    )
    return has_word and all(token.kind != "sign" or token.text in _PUNCTUATION for token in tokens)


def _plain_words(text: str) -> list[str]:
    """The words and numerals, without case, accents, articles or "and"."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )
    found = [token.text for token in tokens_of(letters) if token.kind != "sign"]
    return [word for word in found if word not in (*words(ARTICLES), *words(AND_WORDS))] or found


def _stands_among_words(typed: str, wanted: str) -> bool:
    """As the answer does in "it is 3:1", "y = 2x" and "(3:1)"."""
    before, found, after = typed.partition(wanted)
    is_apart = before[-1:] in ("", " ", "=", "(") and after[:1] in ("", " ", "!", ",", ")", "?")
    return bool(found) and is_apart and not any(sign in before + after for sign in "+-*/^0123456789")


def _is_respelt(typed: str, wanted: str) -> bool:
    """Whether they differ only in accents, spaces, commas or ^, or in a row of letters' dots and hyphens."""
    if not any(map(str.isdigit, wanted)) and set(wanted) <= {*filter(str.isalpha, wanted), *" .-,"}:
        has_same_words = "".join(_plain_words(typed)) == "".join(_plain_words(wanted))
        return has_same_words or _letters(typed) == _letters(wanted)
    return "/" not in wanted and _unspaced(typed) == _unspaced(wanted)


def _is_marked_with_base(typed: str, wanted: str) -> bool:
    """As 0b101 and 101₂ are for 101."""
    digits = typed.casefold().replace(" ", "").partition("_")[0].partition("base")[0].rstrip("(")
    return wanted.isalnum() and wanted.casefold() in (digits, *(digits.removeprefix(f"0{b}") for b in "box"))


def _letters(text: str) -> str:
    return "".join(each for each in text.casefold() if each not in " .-,")


def _unspaced(text: str) -> str:
    return "".join(each for each in text.casefold() if each not in " ,()^")


def with_power_signs(text: str) -> str:
    """`r squared` as `r^2`."""
    for power, names in entries(UNIT_POWERS).items():
        text = text.replace(f" {names[-1]}", f"^{power}")
    return text


def _is_same_value(typed: str, wanted: str) -> bool:
    """Whether both are the same number, formula or ratio: `three` and `3`, `x + (-6)` and `x - 6`."""
    with suppress(Unclear):
        one, other = (
            spoken_number(tokens) or parse(tokens, "", ascii_letters)
            for tokens in (tokens_of(text.replace(":", "/").rpartition("=")[2]) for text in (typed, wanted))
        )
        is_letters = typed.replace(" ", "").isalpha() and wanted.replace(" ", "").isalpha()
        return not is_letters and are_same_polynomial(one, other)
    return False

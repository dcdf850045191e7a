"""The letters of the options that a response ticks."""

from quizgen.answers.form import Unclear
from quizgen.answers.grammar.tokens import tokens_of
from quizgen.wording import responses as notes

_SEPARATORS = frozenset(",;.&+()[]{}")


def read_letters(text: str, offered: str) -> list[str]:
    """Those of the `offered` letters, in order, that `A C`, `ca`, `(a) and (c)`, `all` or `none` means."""
    if text.casefold() in notes.words(notes.NO_OPTION_WORDS):
        return []
    if text.casefold() in notes.words(notes.ALL_OPTIONS_WORDS):
        return list(offered)
    fillers = notes.words(notes.AROUND_LETTERS_WORDS)
    pieces = (token.text for token in tokens_of(text))
    letters = "".join(each for each in pieces if each not in _SEPARATORS and each.casefold() not in fillers)
    ticked = set(letters.upper())
    # A letter twice is a slip or a word: "F F T" gives truths, and no letters.
    if not ticked or not ticked <= set(offered) or len(ticked) < len(letters):
        raise Unclear(notes.NOT_LETTERS(text=text, first=offered[0], last=offered[-1]))
    return sorted(ticked)

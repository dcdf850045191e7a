"""A response that chooses one option by its letter."""

import re
from collections.abc import Callable, Sequence

from quizgen.answers.form import Unclear
from quizgen.answers.marks import Choice
from quizgen.answers.words import folded
from quizgen.wording import responses as notes

# "B", "(b)", or "B. fold", which goes on with the option's own words.
_LETTER = re.compile(r"[(\[]?([A-Za-z])(?:(?:[.):\]]+| -) ?(.*))?")
_LATE_LETTER = re.compile(r"(.+) \(([A-Za-z])\)")


def with_letter_first(text: str) -> str:
    """`B. fold` for `fold (B)`. Any other text stays as it is."""
    late = _LATE_LETTER.fullmatch(text)
    return f"{late[2]}. {late[1]}" if late else text


def option_lettered(
    text: str, choices: Sequence[Choice], names: Callable[[str, Choice], bool]
) -> Choice | None:
    """The option whose letter the text is, if any. `names` tests the words after the letter."""
    typed = _LETTER.fullmatch(text)
    letter, rest = typed.groups() if typed else ("", "")
    chosen = next((choice for choice in choices if choice.letter == letter.upper()), None)
    if not chosen:
        return None
    if not rest:
        if any(folded(other.text) == folded(letter) for other in choices if other is not chosen):
            raise Unclear(notes.TWO_OPTIONS(text=text))
    elif any(folded(choice.text) == folded(text) for choice in choices):  # such as "A. Turing"
        return None
    elif not names(rest, chosen):
        raise Unclear(notes.LETTER_DISAGREES(text=text))
    return chosen

"""A response that gives only the words which tell one option from the others: `reject` for "Reject H₀"."""

from collections.abc import Sequence

from quizgen.wording import responses
from quizgen.wording.responses import words


def option_shortened(typed: str, options: Sequence[str]) -> int | None:
    """The place of the one option that the text is short for, or None. All are in lower case.

    Only a start or an end that another option has too may be left out, and never a word such as "not".
    No other option may hold the text, unless it denies it.
    """
    if len(typed) < 2 or not any(map(str.isalpha, typed)):  # it may be an option's letter or number
        return None
    holders = [at for at, option in enumerate(options) if _affirms(option, typed)]
    if len(holders) != 1:
        return None
    [at] = holders
    before, _, after = f" {options[at]} ".partition(f" {typed} ")
    others = [f" {option} " for place, option in enumerate(options) if place != at]
    has_shared_start = any(other.startswith(f"{before} ") for other in others)
    has_shared_end = any(other.endswith(f" {after}") for other in others)
    changes_meaning = set(f"{before} {after}".split()) & set(words(responses.HEDGE_WORDS))
    return at if has_shared_start and has_shared_end and not changes_meaning else None


def _affirms(option: str, typed: str) -> bool:
    """Whether the option has these whole words, and no denial among its others."""
    before, found, after = f" {option} ".partition(f" {typed} ")
    return bool(found) and not set(f"{before} {after}".split()) & set(words(responses.DENIAL_WORDS))

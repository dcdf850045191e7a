"""Keeping a number or a list in its own order among words that run from right to left."""

import re

from quizgen.core.nodes import Inlines, Math
from quizgen.wording.language import customs

OPEN, CLOSE = "\N{LEFT-TO-RIGHT ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
# Hebrew, Arabic, Syriac, Thaana and N'Ko, with their presentation forms.
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def left_to_right(row: Inlines) -> Inlines:
    """The row between marks that hold its order, so that −8 never shows as 8−.

    A row with pictures or with right-to-left words of its own stays as it is.
    """
    is_plain = all(
        isinstance(each, Math) or (isinstance(each, str) and not has_right_to_left(each)) for each in row
    )
    return (OPEN, *row, CLOSE) if row and is_plain and row[0] != OPEN else row


def in_own_order(row: Inlines) -> Inlines:
    """As `left_to_right`, if the language in use runs the other way."""
    return left_to_right(row) if customs().is_right_to_left else row


def phrase_in_own_order(phrase: str) -> str:
    """As `in_own_order`, for fixed wording that stays in English for want of a catalogue."""
    return "".join(map(str, in_own_order((phrase,))))


def without_marks(text: str) -> str:
    return text if text.isascii() else text.replace(OPEN, "").replace(CLOSE, "")

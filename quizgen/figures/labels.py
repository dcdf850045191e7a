"""Values as the text of a figure, the room that text needs, and the arguments that several kinds share."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from quizgen.core.arguments import LARGEST, Rational, items, number, refuse, whole, wholes
from quizgen.core.limits import LABEL_CHARACTERS
from quizgen.core.values import (
    DecimalFraction,
    Formatted,
    Irrational,
    Matrix,
    Phrase,
    Symbolic,
    rational_text,
)
from quizgen.wording import figures as words
from quizgen.wording.language import customs, formatted
from quizgen.wording.values import NO, YES

NORMAL = 15  # font sizes, in pixels
SMALL = 13

# What XML forbids or a terminal obeys, and the marks that would reverse the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
_HYPHEN_AS_MINUS = re.compile(r"(?<![^\s(\[=])-(?=[$€£¥₹]?\d)")
# In ems, as in Noto Serif: Android's serif, and the widest that a reader is likely to get.
_WIDTHS = {
    **dict.fromkeys(map(chr, range(32, 127)), 0.57),
    **dict.fromkeys("bdhknpqu", 0.63),
    **dict.fromkeys("ABCDEFGHKLNOPQRSTUVXYZ&", 0.74),
    **dict.fromkeys("fijltIJ!()[]/\\-", 0.36),
    **dict.fromkeys("crsz", 0.5),
    **dict.fromkeys(" .,:;'’", 0.27),
    **dict.fromkeys("mwMW%@", 0.98),
    **dict.fromkeys("−×÷≤≥≈±", 0.62),
}


def label(name: str, value: object, most: int = LABEL_CHARACTERS) -> str:
    """The value as one line of printable text. `none` is blank, and a list is joined with commas."""
    if type(value) is int and 0 <= value <= LARGEST:
        return str(value)
    text = " ".join(_UNPRINTABLE.sub(" ", _spell(name, value)).split())
    if len(text) > most:
        refuse(name, f"a label of at most {most:,} characters", value)
    return _HYPHEN_AS_MINUS.sub("−", text) if "-" in text else text


def _spell(name: str, value: object, depth: int = 0) -> str:
    match value:
        case str():
            return value
        case None:
            return ""
        case bool():
            return YES() if value else NO()
        case int() | Fraction() | float() | Irrational():
            return ("≈" if isinstance(value, Irrational) else "") + formatted(
                rational_text(quantity(name, value))
            )
        case Formatted():
            return formatted(value.text)
        case Symbolic():
            return customs().with_point(value.typed)
        case Phrase() if depth < 5:
            return "".join(_spell(name, piece, depth + 1) for piece in value.pieces)
    if depth or not isinstance(value, list | tuple):
        refuse(name, "a number or plain text", value)
    spelt = [_spell(name, item, depth + 1) for item in items(name, value, most=40)]
    return customs().separator(spelt).join(spelt)


def quantity(name: str, value: object, low: Rational = -LARGEST, high: Rational = LARGEST) -> Rational:
    """A number to draw to scale. It prints as it was written; an irrational is cut to four figures."""
    if type(value) is int and low <= value <= high:
        return value
    if isinstance(value, Irrational):
        number(name, round(value.near, 30), low, high)
        return min(max(DecimalFraction(f"{float(value.near):.4g}"), low), high)
    exact = number(name, value, low, high)
    return DecimalFraction(exact) if isinstance(value, float | DecimalFraction) else exact


def axis_range(name: str, value: object) -> list[Rational]:
    """An axis's lower and upper end, or nothing."""
    if value is None:
        return []
    if not isinstance(value, list | tuple | range | Matrix):
        refuse(name, "a list of the axis's two ends, such as [-5, 5]", value)
    low, high = items(name, value, 2, 2)
    low = quantity(f"{name}[0]", low)
    return [low, quantity(f"{name}[1]", high, low)]


def label_list(name: str, value: object, fewest: int, most: int) -> list[str]:
    return [label(f"{name}[{at}]", item) for at, item in enumerate(items(name, value, fewest, most))]


def entries(name: str, value: object, most: int, fewest: int = 0) -> list[tuple[object, object]]:
    """The keys and values of a dict."""
    if not isinstance(value, dict) or not fewest <= len(value) <= most:
        refuse(name, f"a dict of {fewest} to {most} entries", value)
    return list(value.items())


def positions(name: str, value: object, count: int) -> set[int]:
    """Places in a list of `count` items, from 0."""
    return set(wholes(name, value, 0, count - 1))


def cell(name: str, value: object, rows: int, columns: int) -> tuple[int, int]:
    """A [row, column] pair, from 0."""
    row, column = items(name, value, 2, 2)
    return whole(f"{name}[0]", row, 0, rows - 1), whole(f"{name}[1]", column, 0, columns - 1)


def marked_values(name: str, value: object, most: int, *bounds: Rational) -> list[tuple[Rational, str]]:
    """A list of numbers, or a dict from numbers to their labels, in rising order."""
    if isinstance(value, dict):
        pairs = entries(name, value, most)
    else:
        pairs = [(item, "") for item in items(name, value, most=most)]
    return sorted({quantity(name, at, *bounds): label(name, text) for at, text in pairs}.items())


@lru_cache(maxsize=4096)
def text_width(text: str, size: int = SMALL) -> float:
    """The width in pixels. It is a generous guess, since the reader's font is not known."""
    return size * sum(_WIDTHS.get(character) or _other_width(character) for character in text)


def _other_width(character: str) -> float:
    if unicodedata.combining(character):
        return 0
    return 1.25 if character >= "\U0001f000" else 1.0 if character >= "\u2000" else 0.8


def widest(texts: Iterable[str], size: int = SMALL) -> float:
    return max((text_width(text, size) for text in texts), default=0)


def wrapped(text: str, width: float) -> list[str]:
    """Lines of small text no wider than `width`, unless one word is."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def noted(text: str, note: str = "", *, shaded: bool = False, crossed: bool = False) -> str:
    """The text with its notes in brackets, if it has any: `7 (shaded, crossed out)`."""
    notes = [note, words.SHADED() if shaded else "", words.CROSSED_OUT() if crossed else ""]
    return f"{text} ({', '.join(filter(None, notes))})" if any(notes) else text


def named(name: str, text: str) -> str:
    """`name: text`, or the text alone if the name is blank."""
    return f"{name}: {text}" if name else text

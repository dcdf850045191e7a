"""A response as a row of numerals, words and signs."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Literal, NamedTuple

from quizgen.answers.form import Unclear
from quizgen.core.limits import NUMBER_DIGITS, RESPONSE_CHARACTERS
from quizgen.wording import responses as notes

_PLAIN_SIGNS = {"-": "−–—‐‑‒", "/": "⁄∕÷", "*": "×·⋅∙∗", "'": "’‘", '"': "“”", ":": "∶"}
_TO_PLAIN = str.maketrans({sign: plain for plain, signs in _PLAIN_SIGNS.items() for sign in signs})


@dataclass(frozen=True)
class Notation:
    """One habit of writing numbers. With `exponents`, 2e-3 is 0.002; without, it is 2e minus 3."""

    point: str
    groups: str = ""  # what may stand between thousands
    exponents: bool = True


PLAIN = Notation(".")
ENGLISH = Notation(".", ", '")
EUROPEAN = Notation(",", ". '")


class Token(NamedTuple):
    """`value` and `places` belong to a numeral: 2.50 has 2 places, and 3e2 has -2."""

    kind: Literal["numeral", "word", "sign", "end"]
    text: str
    start: int = 0
    is_spaced: bool = False  # a space comes before it
    value: Fraction = Fraction(0)
    places: int = 0

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def tidied(response: str) -> str:
    """The response with typographic signs as plain ones, and without outer quotes, spaces or a full stop."""
    if len(response) > RESPONSE_CHARACTERS:
        raise Unclear(notes.TOO_LONG())
    # Unicode's own folding would turn 1½ into 11/2 and 2³ into 23.
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", response).replace("º", "°")
    text = re.sub(
        r"(?<!\d )([¼-¾⅐-⅞])(?=[√π(]|[a-z](?![a-z])|[a-z]+[\^(]| ?(?:sin|cos|tan|ln|log)\b)", r"(\1)", text
    )  # ½√3, ½x
    text = re.sub("[⁺⁻⁰¹²³⁴-⁹ⁿˣ]+", lambda run: "^" + run[0], text)
    text = re.sub(r"(?<=\d)(?=[₀-₉])", "_", text)
    text = unicodedata.normalize("NFKC", text).translate(_TO_PLAIN)
    text = "".join(each for each in text.replace("\n", ";") if unicodedata.category(each) != "Cf")
    return " ".join(text.split()).strip("; ").removesuffix(".").strip("\"' ")


def ends_in_tick(response: str) -> bool:
    """Whether it is such as 96", whose sign `tidied` would take for a closing quote."""
    text = response.translate(_TO_PLAIN).strip().removesuffix(".")
    return text.endswith(("'", '"')) and not text.startswith(("'", '"'))


def tokens_of(text: str, notation: Notation = PLAIN) -> list[Token]:
    return [_token(found, text) for found in _pattern(notation).finditer(text)]


def text_of(tokens: list[Token], text: str) -> str:
    """The piece of the text that these tokens of it cover."""
    return text[tokens[0].start : tokens[-1].end] if tokens else ""


@cache
def _pattern(notation: Notation) -> re.Pattern[str]:
    point = re.escape(notation.point)
    group = f"[{notation.groups}]" if notation.groups else "(?!)"
    indian = r"[1-9]\d?(?:,\d\d)+,\d{3}(?![,\d])" if "," in notation.groups else "(?!)"
    exponent_mark = r"[ ]?[eE][ ]?" if notation.exponents else "(?!)"
    return re.compile(
        rf"""
        (?={point}?\d)
        (?P<whole>
            [1-9]\d{{0,2}} (?![ ]\d{{3}}/)                          # not the 2 of 2 100/101
            (?P<group>{group})\d{{3}} (?:(?P=group)\d{{3}})* (?!\d)  # 1,200,000
          | {indian}                                                # 12,00,000
          | \d*
        )
        (?:{point}(?P<decimals>\d+))?                               # .25
        (?:{exponent_mark}(?P<exponent>[-+]?[ ]?\d{{1,3}})(?!\d))?   # E-3
        | (?P<word>π|[^\W\d_π]+)
        | \*\* | -> | \S
        """,
        re.VERBOSE,
    )


def _token(found: re.Match[str], text: str) -> Token:
    start, is_spaced = found.start(), text[found.start() - 1 : found.start()] == " "
    if found["whole"] is None:
        return Token("word" if found["word"] else "sign", found[0], start, is_spaced)
    decimals = found["decimals"] or ""
    digits = "".join(filter(str.isdecimal, found["whole"])) + decimals
    if len(digits) > NUMBER_DIGITS:
        raise Unclear(notes.TOO_LONG())
    places = len(decimals) - int((found["exponent"] or "0").replace(" ", ""))
    return Token("numeral", found[0], start, is_spaced, int(digits) / Fraction(10) ** places, places)


def without_start(text: str, phrases: list[str]) -> str:
    """The text without the longest of these phrases that begins it, in any case and as whole words."""
    for phrase in sorted(filter(text.lower().startswith, phrases), key=len, reverse=True):
        rest = text[len(phrase) :]
        if text[: len(phrase)].lower() == phrase and not (phrase[-1].isalpha() and rest[:1].isalpha()):
            return rest.strip()
    return text


def without_end(text: str, phrases: list[str]) -> str:
    """The text without the longest of these phrases that ends it, in any case and as whole words."""
    return without_start(text[::-1], [phrase[::-1] for phrase in phrases])[::-1]

"""Numeral a number as a person, or a spreadsheet, writes it."""

import re
import unicodedata
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from quizgen.answers.form import Unclear
from quizgen.core.errors import QuizgenError
from quizgen.core.values import Number, is_number, near
from quizgen.language.evaluate import value_of_text
from quizgen.wording import responses as notes

LONGEST_RESPONSE = 10_000
_MONTHS = "jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
_DATE = re.compile(
    rf"\d{{1,4}}([-/.])\d{{1,2}}\1\d{{1,4}}([ T]\d\d?:.*)?"
    rf"|\d\d?[-./ ] ?({_MONTHS})\w*\.?([-/ ]\d+)?|({_MONTHS})\w*[-./ ]\d+",
    re.IGNORECASE,
)
_TIMES_TEN = re.compile(r"(?<=\d) ?[*xX] ?10 ?(?:\^|\*\*) ?(?:([-+]?\d+)|[({]([-+]?\d+)[)}])$")
_SURD_WORDS = r"sqrt|pi|log|exp|ln|a?sin|a?cos|a?tan|erf|e"
_SIGNS = str.maketrans("−–—⁄∕÷×·’‘“”", "---///**''\"\"")


class Numeral(NamedTuple):
    """A typed number. `places` is how many decimals of that value were typed, if it was a decimal."""

    value: Number
    places: int | None = None


def tidied(response: str) -> str:
    """Typographic signs as plain ones, with outer quotes, spaces and a full stop gone."""
    if len(response) > LONGEST_RESPONSE:
        raise Unclear(notes.TOO_LONG())
    # Unicode's own folding would turn 1½ into 11/2 and 2³ into 23.
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", response)
    text = re.sub("[⁻⁰¹²³⁴-⁹]+", lambda run: "^" + run[0], text)
    text = re.sub(r"(?<=\d)(?=[₀-₉])", "_", text)
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    text = "".join(each for each in text.replace("\n", ";") if unicodedata.category(each) != "Cf")
    return " ".join(text.split()).strip("; ").removesuffix(".").strip("\"' ")


def refuse_date(text: str) -> None:
    if _DATE.fullmatch(text) and not re.fullmatch(r"\d+(\.\d{3})+", text):
        raise Unclear(notes.DATE(text=text))


def fractions_behind(text: str) -> list[str]:
    """What may have been typed, if a spreadsheet took it for a date and now shows that day's number."""
    if not re.fullmatch("[1-9][0-9]{4}", text):
        return []
    day = date(1899, 12, 30) + timedelta(int(text))
    in_a_year = [f"{day.month}/{day.year % 100}"] if day.day == 1 else []
    return [f"{day.month}/{day.day}", f"{day.day}/{day.month}", *in_a_year]


def read_number(text: str, *, grouped: bool = False) -> Numeral:
    """With `grouped`, as after a currency sign, 1,000 can only be a thousand."""
    refuse_date(text)
    sign, size = re.findall(r"([-+]?) ?(.*)", _TIMES_TEN.sub(r"e\1\2", text))[0]
    try:
        reading = _fraction(size) or _decimal(size, grouped)
    except (ZeroDivisionError, ValueError):
        reading = None
    if reading is None:
        return _surd(text)
    return Numeral(-near(reading.value), reading.places) if sign == "-" else reading


def _fraction(text: str) -> Numeral | None:
    if mixed := re.fullmatch(r"(\d+) (\d+)/(\d+)", text):
        whole, top, bottom = map(int, mixed.groups())
        return Numeral(whole + Fraction(top, bottom)) if top < bottom and mixed[2][0] != "0" else None
    parts = re.fullmatch(r"(\d+(?:\.\d+)?) ?/ ?(-?\d+(?:\.\d+)?)", text)
    return Numeral(Fraction(parts[1]) / Fraction(parts[2])) if parts else None


def _decimal(text: str, grouped: bool) -> Numeral | None:
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text) and not grouped:
        raise Unclear(notes.EITHER(text=text, one=text.replace(",", ""), other=text.replace(",", ".")))
    if re.fullmatch(r"[1-9]\d{0,2}([, '])\d{3}(\1\d{3})*(\.\d*)?", text):
        text = re.sub("[, ']", "", text)
    elif re.fullmatch(r"[1-9]\d{0,2}(([. '])\d{3}(\2\d{3})*,\d+|(\.\d{3}){2,})", text):
        text = re.sub("[. ']", "", text)
    parts = re.fullmatch(r"(?=[.,]?\d)(\d*)(?:[.,](\d*))?(?:[eE]([-+]?\d{1,3}))?", text)
    if not parts:
        return None
    places = len(parts[2] or "") - int(parts[3] or 0)
    return Numeral(int(parts[1] + (parts[2] or "")) / Fraction(10) ** places, places)


def _surd(text: str) -> Numeral:
    """An exact form such as 3√2/2. Plain sums are not read: they leave the arithmetic undone."""
    source = re.sub(r"√ ?(\d+)", r"sqrt(\1)", text.lower()).replace("√", "sqrt").replace("π", "pi")
    if re.search(rf"/ ?[\d.]+ ?({_SURD_WORDS})(?![a-z])", source):
        raise Unclear(notes.BELOW_THE_LINE(text=text))
    is_surd = re.search(_SURD_WORDS, source) or re.search(r"(\^|\*\*)\(\d+/", source)
    if is_surd and len(source) < 200 and re.fullmatch(rf"({_SURD_WORDS}|[-+*/^(). \d])+", source):
        source = re.sub(r"(?<=[\d)]) ?(?=[a-z(])", "*", source).replace("^", "**").replace("ln", "log")
        try:
            value = value_of_text(re.sub(r"\be\b", "exp(1)", source))
            if is_number(value) and re.search(r"\d|pi", source):
                return Numeral(value)
        except QuizgenError:
            pass
    raise Unclear(notes.NOT_A_NUMBER(text=text))

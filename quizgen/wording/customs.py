"""How a language writes numbers and money. quizgen works in English notation, and converts at its edges."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

_POINT = re.compile(r"(?<=\d)\.(?=\d)")
_COMMA = re.compile(r"\d(,|\{,\})\d")
_AMOUNT = re.compile(r"(?s)(?P<symbol>.*?)(?P<whole>\d[\d,]*)(?P<decimals>\.\d+)?")  # $1,200.50
_NO_CENTS = re.compile(r"(?<=\d),--?(?= ?([€$£]|[A-Z][a-zA-Z]{2,})?$)")  # 245,- €
_DIGITS_AND_MARKS = re.compile(r"\d+(?:[.,]\d+)+")
_POINTS_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?")  # 4.000 or 4.000,50


@dataclass(frozen=True)
class Customs:
    """In `money` and `percent`, # stands for the digits and ¤ for the currency's sign."""

    point: str = "."
    group: str = ","
    group_sizes: tuple[int, int] = (3, 3)  # of the last group of digits, and of the others
    money: str = "¤#"
    percent: str = "#%"
    is_right_to_left: bool = False

    @property
    def has_decimal_comma(self) -> bool:
        return self.point == ","

    def with_point(self, text: str) -> str:
        """Numbers or a formula with this language's decimal mark."""
        return _POINT.sub(",", text) if self.has_decimal_comma else text

    def with_point_in_latex(self, latex: str) -> str:
        return _POINT.sub("{,}", latex) if self.has_decimal_comma else latex

    def formatted(self, text: str) -> str:
        """A number such as `-$1,200.50`, `54.5%` or `6.02 × 10^23`, as this language writes it."""
        sign, size = ("-", text[1:]) if text.startswith("-") else ("", text)
        if size.endswith("%"):
            return sign + self.percent.replace("#", self.with_point(size[:-1]))
        amount = None if size[:1].isdigit() and "," not in size else _AMOUNT.fullmatch(size)
        if not amount:
            return self.with_point(text)
        decimals = (amount["decimals"] or "").replace(".", self.point)
        digits = self._grouped(amount["whole"].replace(",", "")) + decimals
        symbol = amount["symbol"] if self.money == "¤#" else amount["symbol"].strip()
        return sign + (self.money.replace("#", digits).replace("¤", symbol) if symbol else digits)

    def separator(self, items: Iterable[str]) -> str:
        """What stands between these items: a comma, unless one of them has a decimal comma."""
        return "; " if self.has_decimal_comma and any(map(_COMMA.search, items)) else ", "

    def _grouped(self, digits: str) -> str:
        last, other = self.group_sizes
        groups, rest = [digits[-last:]], digits[:-last]
        while rest:
            groups, rest = [rest[-other:], *groups], rest[:-other]
        return self.group.join(groups)

    def in_english_notation(self, response: str) -> str:
        """The response with 4.000,50 as 4000.50. What is no number of this language, such as 1,2,3, stays."""
        if not self.has_decimal_comma:
            return response
        return _DIGITS_AND_MARKS.sub(self._english_number, _NO_CENTS.sub("", response))

    def _english_number(self, found: re.Match[str]) -> str:
        text = found[0]
        is_grouped = self.group == "." and _POINTS_IN_THOUSANDS.fullmatch(text)
        if is_grouped or (text.count(",") == 1 and "." not in text):
            return text.replace(".", "").replace(",", ".")
        return text


@cache
def customs_of(tag: str) -> Customs:
    """The customs that Babel records. Raises ValueError or LookupError for a tag that it does not know."""
    from babel import Locale, UnknownLocaleError, numbers

    try:
        locale = Locale.parse(tag, sep="-")
    except UnknownLocaleError:
        raise LookupError(tag) from None
    money, percent = locale.currency_formats["standard"], locale.percent_formats[None]
    return Customs(
        point=numbers.get_decimal_symbol(locale),
        group=numbers.get_group_symbol(locale),
        group_sizes=money.grouping,
        money=_visible(f"{money.prefix[0]}#{money.suffix[0]}"),
        percent=_visible(f"{percent.prefix[0]}#{percent.suffix[0]}"),
        is_right_to_left=locale.character_order == "right-to-left",
    )


def _visible(pattern: str) -> str:
    """The pattern without marks of direction, since each number is set left to right as a whole."""
    return "".join(each for each in pattern if unicodedata.category(each) != "Cf")

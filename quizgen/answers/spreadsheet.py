"""What a spreadsheet may have made of a right answer that was typed into it.

It reads 26.125 as 26125 or the pair 4,10 as 4.1, by its language, and it keeps only so many digits.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from fractions import Fraction

from quizgen.answers.form import Unclear
from quizgen.answers.grammar.quantities import Quantity, is_date, read_quantity
from quizgen.answers.grammar.tokens import ENGLISH, EUROPEAN, tokens_of
from quizgen.core.values import Number, near

_FIRST_DAY = date(1899, 12, 30)
_FEWEST_CUT_DIGITS = 9  # a cell shows at least so many of a long number
_KEPT_DIGITS = 15
_TRUTHS = ("true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso", "vero", "waar", "onwaar")


def fractions_behind(cell: str) -> list[str]:
    """What may have been typed, if a spreadsheet took it for a date and now shows that day's number."""
    if not (len(cell) == 5 and cell.isascii() and cell.isdecimal() and cell[0] != "0"):
        return []
    day = _FIRST_DAY + timedelta(int(cell))
    in_a_year = [f"{day.month}/{day.year % 100}", f"{day.month}/{day.year}"] if day.day == 1 else []
    return [f"{day.month}/{day.day}", f"{day.day}/{day.month}", *in_a_year]


def originals(cell: str, *, is_list: bool) -> Iterator[str]:
    """Texts that a spreadsheet turns into this cell, in some language."""
    for days in fractions_behind(cell):
        yield from (days.replace("/", mark) for mark in "/-.")
    numerals = [token for token in tokens_of(cell, EUROPEAN) if token.kind == "numeral"]
    numerals = (
        numerals if len(numerals) == 1 else [t for t in tokens_of(cell, ENGLISH) if t.kind == "numeral"]
    )
    if len(numerals) != 1:
        return
    before, after = cell[: numerals[0].start], cell[numerals[0].end :]
    for typed in _numerals_behind(numerals[0].text, is_list):
        yield before + typed + after
        if is_list and before == "-":  # brackets are an accountant's minus sign
            yield typed


def _numerals_behind(numeral: str, is_list: bool) -> Iterator[str]:
    """The numeral with the marks between thousands, and the zeros, that may have been dropped from it."""
    whole, _, decimals = numeral.replace(",", ".").partition(".")
    if "." in decimals:  # 1.234.567
        whole, decimals = whole + decimals.replace(".", ""), ""
    for digits in (whole, whole + decimals) if len(decimals) == 3 else (whole,):
        if digits.isdecimal() and (not decimals.strip("0") or digits != whole):
            grouped = f"{int(digits):05,}".replace(",", " ")
            yield from (grouped.replace(" ", mark) for mark in (".", ", " if is_list else ","))
    if is_list:
        yield from (f"{whole}, {decimals}{'0' * zeros}" for zeros in range(_KEPT_DIGITS - len(numeral)))
        yield f"{whole}, {decimals.rstrip('0')}"


def is_cut_from(cell: str, exact: Number, unit: str = "") -> bool:
    """Whether the cell is this number as a spreadsheet's formats round it: 12.35%, 1.23E+11, 0.333333333."""
    for notation in (ENGLISH, EUROPEAN):
        with suppress(Unclear):
            if _is_cut(read_quantity(cell, notation, unit), cell, near(exact), unit):
                return True
    return False


def _is_cut(typed: Quantity, cell: str, exact: Fraction, unit: str) -> bool:
    shown = near(typed.value)
    if typed.is_percentage or (unit == "%" and cell.endswith("%")):
        exact *= 1 if unit == "%" else 100
    if typed.places is None:  # a mixed number is shown with a denominator of one, two or three digits
        return " " in cell and any(shown == exact.limit_denominator(most) for most in (9, 99, 999))
    digits = len(str(abs(shown * Fraction(10) ** typed.places)))
    is_formatted = "E" in cell or (typed.places == 2 and bool(cell.endswith("%") or typed.currency))
    if not (is_formatted or (typed.places > 0 and digits >= _FEWEST_CUT_DIGITS) or digits > _KEPT_DIGITS):
        return False
    last_digit = Fraction(10) ** (max(digits - _KEPT_DIGITS, 0) - typed.places)
    # The student may have rounded once already, and past 15 digits Excel cuts without rounding.
    return abs(shown - exact) < last_digit * (1 if digits >= _KEPT_DIGITS else Fraction(11, 20))


def is_made_up(cell: str) -> bool:
    """Whether the cell is of a sort that a spreadsheet makes by itself: a date, a time, a truth, an error."""
    is_time = cell.count(":") == 2 and cell.rpartition(":")[2][:2].isdecimal()
    is_error = (cell.startswith("#") and cell.endswith(("!", "?", "#", "N/A"))) or cell.startswith(
        ("Err:", "Fehler:")
    )
    return is_date(cell) or is_time or is_error or (cell.isupper() and cell.lower() in _TRUTHS)


def number_in(text: str) -> Number | None:
    """The number that a spreadsheet would take this text for, if any."""
    with suppress(Unclear):
        return read_quantity(text, ENGLISH).value
    return None

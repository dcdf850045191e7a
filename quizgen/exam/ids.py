"""Students' ids, and what a spreadsheet makes of them."""

import re
import unicodedata
from decimal import Decimal

SHORTENED = re.compile(r"[0-9]([.,][0-9]+)?E\+[0-9]{1,3}", re.IGNORECASE)  # 1.23457E+11, or E+011
_KEPT_DIGITS = 15  # by a spreadsheet, of a number


def id_key(text: str) -> str:
    """An id as it is compared. Brightspace adds `#`, and a spreadsheet drops leading zeros or adds `.0`."""
    text = unicodedata.normalize("NFKC", text).removeprefix("#") or text
    digits = re.fullmatch(r"0*([0-9]+)(?:[.,]0{1,2})?", text)
    return digits[1] if digits else " ".join(text.casefold().split())


def looks_rounded(text: str) -> bool:
    """Whether the text has the form of a long id that has lost its last digits."""
    return bool(SHORTENED.fullmatch(text) or re.fullmatch(rf"[0-9]{{{_KEPT_DIGITS}}}0+", id_key(text)))


def is_rounded_from(typed: str, student_id: str) -> bool:
    """Whether a spreadsheet may have made `typed` of this other id, by rounding or by cutting it."""
    digits = id_key(student_id)
    if not re.fullmatch("[0-9]+", digits) or id_key(typed) == digits:
        return False
    if not looks_rounded(typed):
        return id_key(typed) == f"{float(digits):.0f}"  # every digit of the nearest float
    number = Decimal(id_key(typed).replace(",", "."))
    error = abs(number - Decimal(digits))
    last_shown = Decimal(10) ** int(number.as_tuple().exponent)
    return error <= last_shown / 2 or error < Decimal(10) ** (len(digits) - _KEPT_DIGITS)

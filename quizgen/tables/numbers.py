"""The numbers that a table already holds, and which decimal mark they use."""

import re
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

# `60`, `60,5` or `1,000.00`. Of several marks, the last is the decimal one.
_NUMBER = re.compile(
    r"""
    (?P<whole> -?[0-9]{1,15} | -?[0-9]{1,3} (?:[.,\s][0-9]{3}){1,4} )
    (?: (?P<mark>[.,]) (?P<decimals>[0-9]{1,20}) )?
    """,
    re.VERBOSE,
)
_AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")  # `1,250`


def number_in(cell: str, point: str | None = None) -> Fraction | None:
    """The cell's number, if it has one. `1,250` has one only if `point`, the decimal mark, is known."""
    if _AMBIGUOUS.fullmatch(cell):
        return Fraction(re.sub("[.,]", "." if point in cell else "", cell)) if point else None
    found = _NUMBER.fullmatch(cell)
    return Fraction(re.sub(r"[.,\s]", "", found["whole"]) + f".{found['decimals'] or 0}") if found else None


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark that most of the decimals use, if there are any. `1.234` may be a whole number."""
    numbers = filter(None, (_NUMBER.fullmatch(cell.removesuffix("%").strip()) for cell in cells))
    marks = Counter(found["mark"] for found in numbers if found["mark"] and len(found["decimals"]) != 3)
    return max(marks, key=marks.__getitem__, default=None)

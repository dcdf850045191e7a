"""Cutting a typed value with its uncertainty, such as `(6.63 ± 0.02) × 10^-34 J s`, into its two numbers."""

import re
from typing import NamedTuple

from quizgen.answers.form import Unclear
from quizgen.answers.grammar.quantities import without_label
from quizgen.wording import responses as notes
from quizgen.wording.numbers import PLUS_OR_MINUS
from quizgen.wording.uncertainties import NOT_UNCERTAIN

_SIGN = r"\+ ?/ ?-|\+-|\\pm"
_IN_BRACKETS = re.compile(r"\((?P<pair>[^()]*±[^()]*)\)(?P<shared>[^±]*)")  # (9.81 ± 0.02) m/s
_AFTER_VALUE = re.compile(r"(?<=\d) ?\( ?(±[^()]*)\)")  # 9.81 (± 0.02)
_SLASH_FOR_SIGN = re.compile(r"\.\d+ ?/")  # 9.81/0.02, which lost the rest of +/-
_MEASURE = re.compile(
    r"""(?P<digits> [-+]?[ ]?[\d.,'/ ]*\d )
    (?P<power> [ ]?[eE][ ]?[-+]?\d+ | [ ]?[*xX][ ]?10[ ]?(\^|\*\*)\(?[-+]?\d+\)? | )  # e-34 or * 10^-34
    (?P<unit> .* )""",
    re.VERBOSE,
)


class Typed(NamedTuple):
    """One of the two numbers, as it was typed. Its power of ten and its unit may be empty."""

    digits: str
    power: str
    unit: str

    def __str__(self) -> str:
        return "".join(self)


def cut_uncertain(text: str) -> list[Typed]:
    """The value and, if there is one, the uncertainty. What follows their brackets goes to both."""
    signs = "|".join([_SIGN, *map(re.escape, notes.words(PLUS_OR_MINUS))])
    pair, shared = re.sub(f"(?i){signs}", "±", without_label(text)[0]), ""
    pair = _AFTER_VALUE.sub(r"\1", pair)
    if bracketed := _IN_BRACKETS.fullmatch(pair):
        pair, shared = bracketed.groups()
    found = [_MEASURE.fullmatch(each.strip() + shared) for each in pair.split("±")]
    if len(found) > 2 or not all(found) or _SLASH_FOR_SIGN.search(pair):
        raise Unclear(NOT_UNCERTAIN(text=text))
    return [Typed(each["digits"], each["power"], each["unit"]) for each in found if each]

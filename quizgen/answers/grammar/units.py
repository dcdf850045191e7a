"""The ways to write a part's `unit`."""

import re

from quizgen.answers.grammar.tokens import tidied, tokens_of
from quizgen.wording.numbers import PER_WORDS, UNIT_NAMES, UNIT_POWERS, UNIT_PREFIXES, entries, measures
from quizgen.wording.responses import words

_UNCHANGED = ("siemens", "series", "species", "lens")
_ODD_PLURAL = re.compile(
    r"(\w*calorie|cookie|movie|brownie)s|(gas|lens|bus|bonus|virus|tomato|potato|domino)es"
)


def singular(unit: str) -> str:
    """The unit as it follows 1: "coin" for "coins". Short words such as "ms" are symbols, and stay."""
    if not re.fullmatch(r"[a-z]{3,}(?<![sui])s", unit) or unit.endswith(_UNCHANGED):
        return unit
    if odd := _ODD_PLURAL.fullmatch(unit):
        return "".join(filter(None, odd.groups()))
    return re.sub(r"(?<=[^aeiou])ies$", "y", re.sub(r"(?<=ch|sh|ss|.x)es$|(?<!ie)s$", "", unit))


def without_unit(text: str, unit: str) -> str:
    """The text without the unit at its end, or just before its digits as in `CHF 5`."""
    if not unit:
        return text
    known = _spellings(tidied(unit))
    any_case = {name.lower() for name in known if not _case_counts(name)}
    for token in tokens_of(text)[1:]:
        ending = text[token.start :].replace(" ", "")
        if ending in known or ending.lower() in any_case:
            return text[: token.start].strip()
    before_digits = re.match(rf"(-?){re.escape(unit)} ?(?=-?\d)", text)
    return before_digits[1] + text[before_digits.end() :] if before_digits else text


def _case_counts(name: str) -> bool:
    """Case tells mW from MW and Mb from MB, but not kg from Kg or "Coins" from "coins"."""
    return len(name) <= 3 and (name[0] in "mM" or name[-1] in "bB" or len(name) == 1)


def _spellings(unit: str) -> set[str]:
    """The ways to write the unit, without their spaces: m/s^2, ms-2, metrespersecondsquared."""
    above, *below = (side.strip() for side in unit.split("/"))
    found = unit_names(unit) | (set() if below else _powers(above))
    if len(below) == 1:
        name, _, power = below[0].partition("^")
        signs = ["/", *words(PER_WORDS)]
        endings = {sign + each for sign in signs for each in _powers(below[0])}
        endings |= {f"{times}{name}{mark}-{power or 1}" for times in ("", "*") for mark in ("^", "")}
        endings |= {f"/{name}/{name}"} if power == "2" else set()
        found |= {each + ending for each in _powers(above) for ending in endings}
    return {each.replace(" ", "") for each in found} - {""}


def _powers(unit: str) -> set[str]:
    """The ways to write one unit, which may have a power: cm^2, cm2, sq cm, centimetres squared."""
    name, _, power = unit.partition("^")
    if not power:
        return unit_names(name)
    said = entries(UNIT_POWERS).get(power, [])
    after = {each + ending for each in unit_names(name) for ending in (f"^{power}", power, *said)}
    return after | {word + each for word in said for each in unit_names(name)}


def unit_names(unit: str) -> set[str]:
    """The unit, its singular, and its other names."""
    named = entries(UNIT_NAMES)
    found = {unit, singular(unit), *named.get(unit, ())}
    found.update(name for family in measures() for names in family if unit in names for name in names)
    for prefix in entries(UNIT_PREFIXES).get(unit[:1], ()):
        found.update(prefix + name for name in named.get(unit[1:], ()))
    return found

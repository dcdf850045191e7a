"""One number, with what people write around it: a name, a unit, a currency, a per cent sign."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate

from quizgen.answers.form import Reading, Unclear
from quizgen.answers.grammar.exact import exact_value, is_exact_form, written_number
from quizgen.answers.grammar.formulas import Name, Operation, Tree, Unreadable, parse, walk
from quizgen.answers.grammar.spoken import scale_of, spoken_number
from quizgen.answers.grammar.tokens import Notation, Token, text_of, tokens_of, without_end, without_start
from quizgen.answers.grammar.units import without_unit
from quizgen.core.values import Irrational, Number, near
from quizgen.language.arithmetic import multiply
from quizgen.wording import numbers
from quizgen.wording import responses as notes

_BARE = re.compile(r"-?[0-9]+([.,][0-9]+)*")
_MONTHS = "jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
_DATE = re.compile(
    rf"""
    (?!\d+(\.\d{{3}})+$)                                    # not 1.200.000
    \d{{1,4}} (?P<mark>[-/.]) \d{{1,2}} (?P=mark) \d{{1,4}} ([ T]\d\d?:.*)?  # 2026-06-11, 11.06.26 00:00
    | \d\d? [-./ ] [ ]? ({_MONTHS})\w*\.? ([-/ ]\d+)?       # 11-Jun
    | ({_MONTHS})\w* [-./ ] \d+                             # Jun-11
    """,
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Quantity:
    """A number as typed, before any per cent sign is applied.

    `places` is how many decimals were typed, if it was a decimal. `others` are less likely values, and
    `doubt` says why it must not count as wrong, if it must not.
    """

    value: Number
    places: int | None = None
    is_percentage: bool = False
    currency: str = ""  # as typed: a sign or a word
    others: tuple[Number, ...] = ()
    doubt: str = ""

    @property
    def reading(self) -> Reading:
        """The number with its per cent sign applied."""
        if not self.is_percentage:
            return Reading(self.value, self.places, self.doubt)
        return Reading(near(self.value) / 100, None if self.places is None else self.places + 2, self.doubt)


def is_date(text: str) -> bool:
    return _DATE.fullmatch(text) is not None


def refuse_date(text: str) -> None:
    if is_date(text):
        raise Unclear(notes.DATE(text=text))


def read_quantity(
    text: str, notation: Notation, unit: str = "", *, arithmetic: bool = False, is_money: bool = False
) -> Quantity:
    """The one number in the text. Sums and products of plain numbers are read only with `arithmetic`."""
    refuse_date(text)
    if _BARE.fullmatch(text):  # as most responses are, with nothing around them to look for
        return _number(tokens_of(text, notation), text, arithmetic)
    size = without_end(
        without_start(text, notes.words(numbers.FALL_WORDS)), notes.words(numbers.FALL_ENDINGS)
    )
    if size != text and "-" not in size:  # "a loss of 40" is -40, unless the question asks for the loss
        typed = read_quantity(size, notation, unit)
        return replace(typed, value=multiply(typed.value, -1), doubt=notes.TWO_READINGS(text=text))
    plain = without_start(text, ["~", *notes.words(notes.ROUGH_WORDS)])
    inside = _in_brackets(plain)
    typed = _decorated(plain if inside is None else inside, notation, unit, arithmetic)
    typed = replace(typed, doubt=notes.ROUGH(text=text)) if plain != text else typed
    if inside is None or typed.places is None or "-" in inside:
        return typed
    # Accountants write a loss in brackets. For a number that is not money, that is the less likely meaning.
    loss = multiply(typed.value, -1)
    if typed.currency or is_money:
        return replace(typed, value=loss, others=(typed.value,))
    return replace(typed, others=(loss,))


def _in_brackets(text: str) -> str | None:
    """What one pair of brackets around the text holds, or None. `£(40)` and `(40) £` are as `(£40)`."""
    for currency in numbers.currencies() if "(" in text else ():
        amount = without_end(without_start(text, [currency]), [currency])
        if amount != text and re.fullmatch(r"\([\d., ]+\)", amount):
            return f"{currency} {amount[1:-1]}".strip()
    found = re.fullmatch(r"\(([^()]*)\)", text)
    return found[1].strip() if found else None


def _decorated(text: str, notation: Notation, unit: str, arithmetic: bool) -> Quantity:
    # The unit goes first, as it may hold a currency's sign: US$, $/kg.
    with_sign, currency = _without_currency(
        text if unit in numbers.currencies() else without_unit(text, unit)
    )
    number = without_end(with_sign, ["%", *notes.words(numbers.PER_CENT_WORDS)])
    typed = _number(tokens_of(number, notation), text, arithmetic)
    if number != with_sign and isinstance(typed.value, Irrational):
        raise Unclear(notes.EXACT_PER_CENT())
    return replace(typed, is_percentage=number != with_sign, currency=currency)


def _without_currency(text: str) -> tuple[str, str]:
    """The text without a currency before or after its amount, and that currency."""
    sign = text[0] if text[:1] in ("-", "+") else ""
    amount = text.removeprefix(sign).strip()
    for name in numbers.currencies():
        if (rest := without_end(without_start(amount, [name]), [name])) != amount:
            return sign + rest.removeprefix(". "), name
    return text, ""


def _number(tokens: list[Token], text: str, arithmetic: bool) -> Quantity:
    ending = tokens[-1].text if len(tokens) > 1 and not tokens[-1].is_spaced else ""
    if ending in notes.words(numbers.ORDINAL_ENDINGS):
        tokens = tokens[:-1]
    elif len(tokens) == 2 and (scale := numbers.table(numbers.SHORT_SCALES).get(ending)):
        return Quantity(tokens[0].value * scale, 0, doubt=notes.NOT_A_NUMBER(text=text))  # k may be a unit
    if said := spoken_number(tokens):
        return Quantity(said.value, said.places, others=_other_values(said.value, tokens))
    try:
        tree = parse(tokens, text)
    except Unreadable:
        raise Unclear(notes.NOT_A_NUMBER(text=text)) from None
    if written := written_number(tree):
        return Quantity(written.value, written.places)
    if not (arithmetic or is_exact_form(tree)):
        raise Unclear(notes.UNDONE(text=text))
    return _worked_out(tree, text)


def _other_values(value: Fraction, tokens: list[Token]) -> tuple[Fraction, ...]:
    """What else a number in words may mean."""
    if (scale := scale_of(tokens[-1])) > 1:  # the question may have asked for the answer in millions
        return (value / scale,)
    is_money = tokens[-1].text.lower() in notes.words(numbers.HUNDREDTHS)  # the French "deux cents"
    cents = spoken_number(tokens[:-1]) if is_money else None
    return (cents.value, cents.value / 100) if cents else ()


def _worked_out(tree: Tree, text: str) -> Quantity:
    has_log = any(isinstance(each, Operation) and each.operator == "log" for each in walk(tree))
    others = (exact_value(tree, text, log_base="10"),) if has_log else ()
    doubt = notes.NOT_A_NUMBER(text=text) if tree == Name("e") else ""  # it may be an option's letter
    return Quantity(exact_value(tree, text), others=others, doubt=doubt)


def without_label(text: str) -> tuple[str, str]:
    """The text after a name such as `x =`, `P(win) ≈` or `total cost:`, and that name."""
    tokens = tokens_of(text)
    value, _, letter = (side.strip() for side in text.partition("="))
    if len(letter) == 1 and letter.isalpha() and letter not in "eπ" and not value[:1].isalpha():  # 12 = x
        return value, letter
    depths = accumulate((token.text == "(") - (token.text == ")") for token in tokens)  # P(X >= 4) is a name
    outside = (at for at, depth in enumerate(depths) if depth <= 0)
    at = next((at for at in outside if tokens[at].text in ("=", "≈", "~", ":")), None)
    if at is None or not _is_label(tokens[:at]):
        return text, ""
    return text[tokens[at].end :].strip(), text_of(tokens[:at], text)


def _is_label(tokens: list[Token]) -> bool:
    """Whether it is words, perhaps with an index and an argument, and so no formula such as `x + 1`."""
    if tokens and tokens[-1].text in (")", "]"):
        tokens = tokens[
            : next((at for at, token in enumerate(tokens) if token.text in "(["), 0) or len(tokens)
        ]
    is_named = all(token.kind != "sign" or token.text in "_*'\u0302\u0304" for token in tokens)
    return not tokens or (tokens[0].kind == "word" and is_named)


def restatements(text: str) -> list[str]:
    """The pieces of a text that may give one value several times: `6/11 ≈ 54.5%`, `0.75 (3/4)`."""
    main, bracket, aside = text.partition(" (")
    if bracket and aside.endswith(")") and aside.count("(") + 1 == aside.count(")"):
        return [*restatements(main), without_start(aside[:-1], ["=", "≈", *notes.words(notes.LEAD_WORDS)])]
    joiners = "|".join(f" {re.escape(word)} " for word in notes.words(notes.OR_WORDS))
    return [piece.strip() for piece in re.split(f"[=≈]|{joiners}", text)]


def without_precision(text: str) -> str:
    """The text without a closing remark such as `(2 d.p.)` or `to 3 sig figs`."""
    plain = text.removesuffix(")").removesuffix(".")
    rest = without_end(plain, notes.words(numbers.PRECISION_WORDS))
    tokens = tokens_of(rest)
    if rest == plain or len(tokens) < 2 or not tokens[-1].text.isdecimal():
        return text
    return without_end(rest[: tokens[-1].start].strip(), notes.words(notes.TO_WORDS)).rstrip("(, ")

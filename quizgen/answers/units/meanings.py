"""What a written unit may mean: with its symbols run together, loosely named, or in the wrong capitals."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, reduce
from itertools import product
from math import prod
from typing import NamedTuple

from quizgen.answers.form import Unclear
from quizgen.answers.grammar.tokens import Token, tidied, tokens_of
from quizgen.answers.grammar.unit_factors import Factor, readings
from quizgen.answers.units.measures import Measure, named
from quizgen.core.errors import QuizgenError, excerpt
from quizgen.core.limits import UNIT_TOKENS, spend
from quizgen.wording.numbers import entries
from quizgen.wording.units import LOOSE_NAMES, OTHER_NAMES

# The symbols that people run together, as in kgm/s, Nm and ms-1.
_SYMBOLS = str.split("kg g km m dm cm mm s h N kN J kJ W kW V A C K Pa mol L T F H Ω rad ft")
_PLURALS = ("kgs", "mgs", "kms", "cms", "mms", "mls")  # Pint takes no plural of a prefixed letter
_MOST_JOINED = 4
_LONGEST_SYMBOL = 4  # letters; a longer word has no capitals that matter
_MEANING_STEPS = 500  # so that the budget ends a search through very many


class Meaning(NamedTuple):
    measure: Measure
    has_other_capitals: bool = False  # and they may matter


def meanings(tokens: list[Token]) -> list[Meaning]:
    """All that the tokens of a response may mean, the likeliest first. Nothing if they are no unit."""
    found = []
    for factors in readings(tokens, _is_usual):
        each_word = [list(_typed_meanings(factor)) for factor in factors]
        found += reduce(_products, each_word) if all(each_word) else []
    return list(dict.fromkeys(found))


def _products(left: list[Meaning], right: list[Meaning]) -> list[Meaning]:
    spend(_MEANING_STEPS * len(left) * len(right))
    pairs = product(left, right)
    return list(
        dict.fromkeys(
            Meaning(a.measure.times(b.measure), a.has_other_capitals or b.has_other_capitals)
            for a, b in pairs
        )
    )


@lru_cache(maxsize=1024)
def measure_of(unit: str) -> Measure:
    """The one meaning of a card's `unit`. Raises if it has none, or several."""
    tokens = []
    with suppress(Unclear):
        tokens = tokens_of(tidied(unit))
    found: dict[Measure, list[Factor]] = {}
    for factors in readings(tokens, _is_usual) if len(tokens) <= UNIT_TOKENS else ():
        each_word = list(map(_card_spellings, factors))
        spend(_MEANING_STEPS * prod(map(len, each_word)))
        for chosen in product(*each_word):
            spelling = [factor for each in chosen for factor in each]
            found.setdefault(_product(spelling), spelling)
    if not found:
        mend = "Use symbols or English names, as in kg·m/s², and mind the capitals. Or remove `units`."
        raise QuizgenError(f"`{excerpt(unit)}` is no unit that can be converted.", mend)
    if len(found) > 1:
        one, other, *_ = map(_spelt, found.values())
        raise QuizgenError(
            f"The unit `{unit}` could be `{one}`, or `{other}`.", "Write the one that you mean."
        )
    return next(iter(found))


def is_unit(word: str) -> bool:
    return any(not each.measure.rare for each in _typed_meanings(Factor(word)))


def _spelt(factors: list[Factor]) -> str:
    """With no slash, and with `ms^-1` as `(ms)^-1`, so that it has one reading."""
    powers = [
        (f"({word})" if power < 0 and word[1:].endswith("s") else word, power * outer)
        for word, power, outer in factors
    ]
    return " ".join(word if power == 1 else f"{word}^{power}" for word, power in powers)


def _lookup(word: str) -> Measure | None:
    others = entries(OTHER_NAMES).items()
    name = next((name for name, spellings in others if word in spellings), word)
    return named(name.removesuffix("s") if name in _PLURALS else name)


def _is_usual(word: str) -> bool:
    measure = _lookup(word)
    return measure is not None and not measure.rare


def _product(factors: list[Factor]) -> Measure:
    """Of factors whose words all name units."""
    measures = ((_lookup(word) or Measure()).to_power(power * outer) for word, power, outer in factors)
    return reduce(Measure.times, measures)


def _spellings(factor: Factor) -> list[list[Factor]]:
    """The word as one usual unit, and as symbols run together, which ms may be in ms-1."""
    word = factor.word
    is_whole = _is_usual(word)
    may_end_in_time = word.endswith(("s", "h")) and (factor.power < 0 or word[2:].endswith("s"))
    splits = _splits(word) if may_end_in_time or not is_whole else ()
    apart = [
        [*(Factor(each, 1, factor.outer) for each in first), factor._replace(word=last)]
        for *first, last in splits
        if first
    ]
    return [[factor], *apart] if is_whole else apart


def _splits(word: str, used: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    if not word:
        yield used
    for symbol in _SYMBOLS if len(used) < _MOST_JOINED else ():
        if word.startswith(symbol) and symbol not in used:
            yield from _splits(word[len(symbol) :], (*used, symbol))


def _has_capital_kilo(word: str) -> bool:
    """Whether it is such as Kg, which is seldom meant as a kelvin times a gram."""
    return word.startswith("K") and not _is_usual(word) and _is_usual("k" + word[1:])


def _card_spellings(factor: Factor) -> list[list[Factor]]:
    if _has_capital_kilo(factor.word):
        return []
    words = [factor.word, *([factor.word.lower()] if len(factor.word) >= _LONGEST_SYMBOL else [])]
    known = sorted(filter(_lookup, words), key=lambda word: not _is_usual(word))
    return _spellings(factor) or [[factor._replace(word=word)] for word in known[:1]]


def _typed_meanings(factor: Factor) -> Iterator[Meaning]:
    word, spellings = factor.word, _spellings(factor)
    whole = [[factor]] if _lookup(word) else []  # perhaps a rare unit
    loose = [each for spelling in (*spellings, [factor]) for each in _loosely(spelling)]
    yield from map(Meaning, dict.fromkeys(map(_product, (*spellings, *loose, *whole))))
    variants = [factor._replace(word=each) for each in _in_other_capitals(word)]
    recased = dict.fromkeys(_product([each]) for each in variants if _is_usual(each.word))
    is_taken = len(word) == 1 or (bool(spellings) and not _has_capital_kilo(word))
    for measure in recased:  # Kg can only be kg, but ma may be mA or MA
        has_rival = sum(other.dimension == measure.dimension for other in recased) > 1
        yield Meaning(measure, is_taken or has_rival)
    joined = (each for each in variants if not _has_capital_kilo(each.word))
    apart = (spelling for each in joined for spelling in _spellings(each) if len(spelling) > 1)
    if spellings:  # nm may be meant as Nm
        yield from (Meaning(measure, True) for measure in dict.fromkeys(map(_product, apart)))


def _loosely(spelling: list[Factor]) -> list[list[Factor]]:
    """With its last word as each other unit that it may stand for, as the C of J/kgC does."""
    *first, last = spelling
    names = (name for name, words in entries(LOOSE_NAMES).items() if last.word in words)
    return [[*first, last._replace(word=name)] for name in names]


def _in_other_capitals(word: str) -> list[str]:
    if len(word) > _LONGEST_SYMBOL:
        others = [word.lower(), word.swapcase()]
    else:
        others = list(map("".join, product(*((letter.lower(), letter.upper()) for letter in word))))
    return [each for each in others if each != word]

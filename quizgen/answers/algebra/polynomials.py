"""A formula multiplied out, for judging its form. Whatever is no sum or product counts as one more letter."""

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import TypeAlias

from quizgen.answers.algebra.trees import IMAGINARY, terms_of, whole_number
from quizgen.answers.grammar.formulas import Name, Numeral, Operation, Tree
from quizgen.core.limits import spend

Monomial: TypeAlias = tuple[tuple[str, int], ...]  # letters in order, with powers that may be negative
Polynomial: TypeAlias = dict[Monomial, Fraction]  # no coefficient is zero

_HIGHEST_POWER = 20  # a sum to a higher one is not multiplied out
_HIGHEST_DEGREE = 200
_STEPS = 60  # for one product of two terms
_PRIME = 2**61 - 1


def polynomial_of(tree: Tree) -> Polynomial:
    match tree:
        case Numeral(value):
            return {(): value} if value else {}
        case Name(name):
            return _letter(name)
        case Operation("+" | "-"):
            return _sum(term for each in terms_of(tree) for term in polynomial_of(each).items())
        case Operation("neg", (inner,)):
            return {letters: -number for letters, number in polynomial_of(inner).items()}
        case Operation("*", (left, right)):
            return _product(polynomial_of(left), polynomial_of(right))
        case Operation("/", (above, below)):
            return _product(polynomial_of(above), _power(polynomial_of(below), -1))
        case Operation("^", (base, exponent)) if (whole := whole_number(exponent)) is not None:
            return _power(polynomial_of(base), whole)
    return _letter(tree.operator + "".join(_spelt(polynomial_of(each)) for each in tree.operands))


def content(polynomial: Polynomial) -> Fraction:
    """The greatest number of which every coefficient is a whole multiple."""
    tops, bottoms = (
        [getattr(each, part) for each in polynomial.values()] for part in ("numerator", "denominator")
    )
    return Fraction(math.gcd(*tops), math.lcm(*bottoms))


def has_common_letter(polynomial: Polynomial) -> bool:
    """Whether some letter stands in every term, or below the line in any."""
    powers = [dict(letters) for letters in polynomial]
    return any(min(each.get(name, 0) for each in powers) != 0 for name in _letters(polynomial))


def are_proportional(one: Polynomial, other: Polynomial) -> bool:
    return one.keys() == other.keys() and len({one[each] / other[each] for each in one}) == 1


def share_a_factor(one: Polynomial, other: Polynomial) -> bool:
    """Whether they have a common factor that is more than a number.

    Such a factor holds some letter, and is still common when the other letters are given values.
    """
    names = sorted(_letters(one) | _letters(other))
    values = {name: pow(3, 1_000_003 * (at + 1) ** 3, _PRIME) for at, name in enumerate(names)}
    return any(
        len(_greatest_divisor(_in_one_letter(one, name, values), _in_one_letter(other, name, values))) > 1
        for name in _letters(one) & _letters(other)
    )


def _letter(name: str) -> Polynomial:
    return {((name, 1),): Fraction(1)}


def _letters(polynomial: Polynomial) -> set[str]:
    return {name for letters in polynomial for name, _ in letters}


def _spelt(polynomial: Polynomial) -> str:
    """A name for it, which is the same in whichever order its terms were typed."""
    return (
        "("
        + " ".join(
            f"{n.numerator:x}/{n.denominator:x}{_powers(letters)}"
            for letters, n in sorted(polynomial.items())
        )
        + ")"
    )


def _powers(letters: Monomial) -> str:
    spend(sum(len(name) for name, _ in letters))
    return "".join(f"*{name}^{power:x}" for name, power in letters)


def _sum(terms: Iterable[tuple[Monomial, Fraction]]) -> Polynomial:
    total: Polynomial = {}
    for letters, number in terms:
        spend(_STEPS + (number.numerator.bit_length() + number.denominator.bit_length()) ** 2 // 20_000)
        total[letters] = total.get(letters, 0) + number
    return {letters: number for letters, number in total.items() if number}


def _product(left: Polynomial, right: Polynomial) -> Polynomial:
    spend(_STEPS * len(left) * len(right))
    return _sum(_term([*a, *b], x * y) for a, x in left.items() for b, y in right.items())


def _term(letters: Iterable[tuple[str, int]], number: Fraction) -> tuple[Monomial, Fraction]:
    powers = Counter[str]()
    for name, power in letters:
        powers[name] += power
    halves, powers[IMAGINARY.name] = divmod(powers[IMAGINARY.name], 2)  # i² is -1
    return tuple(sorted(each for each in powers.items() if each[1])), -number if halves % 2 else number


def _power(base: Polynomial, exponent: int) -> Polynomial:
    if len(base) == 1:
        [(letters, number)] = base.items()
        if abs(number) == 1 or abs(exponent) <= _HIGHEST_POWER:
            spend(abs(exponent) * (number.numerator.bit_length() + number.denominator.bit_length() - 2))
            return dict([_term([(name, power * exponent) for name, power in letters], number**exponent)])
    if not 0 <= exponent <= _HIGHEST_POWER:
        return {((_spelt(base), exponent),): Fraction(1)}
    result: Polynomial = {(): Fraction(1)}
    for _ in range(exponent):
        result = _product(result, base)
    return result


def _in_one_letter(polynomial: Polynomial, name: str, values: dict[str, int]) -> list[int]:
    """Its coefficients modulo a prime, from the lowest power up, with values for the other letters."""
    powers = [dict(letters).get(name, 0) for letters in polynomial]
    lowest = min(*powers, 0)
    if len(powers) == 1:  # x^1000 has the same factors as x
        return [0, 1] if powers[0] > 0 else [1]
    if max(powers) - lowest > _HIGHEST_DEGREE:
        return [1]
    coefficients = [0] * (max(powers) - lowest + 1)
    for power, (letters, number) in zip(powers, polynomial.items(), strict=True):
        spend(_STEPS)
        others = math.prod(pow(values[other], times, _PRIME) for other, times in letters if other != name)
        coefficients[power - lowest] += (
            others * number.numerator * pow(number.denominator, _PRIME - 2, _PRIME)
        )
    return _trimmed(coefficients)


def _trimmed(coefficients: list[int]) -> list[int]:
    reduced = [each % _PRIME for each in coefficients]
    while reduced and not reduced[-1]:
        reduced.pop()
    return reduced


def _greatest_divisor(one: list[int], other: list[int]) -> list[int]:
    """By Euclid's algorithm, modulo the prime."""
    while other:
        while len(one) >= len(other):
            spend(_STEPS + 3 * len(one))
            times, shifted = one[-1] * pow(other[-1], -1, _PRIME), [0] * (len(one) - len(other)) + other
            one = _trimmed([a - times * b for a, b in zip(one, shifted, strict=True)])
        one, other = other, one
    return one

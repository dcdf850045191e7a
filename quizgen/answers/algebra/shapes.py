"""Whether a formula, as it was typed, is in a form that a card asks for."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import product

from quizgen.answers.algebra.polynomials import (
    Polynomial,
    are_proportional,
    content,
    has_common_letter,
    polynomial_of,
    share_a_factor,
)
from quizgen.answers.algebra.trees import (
    IMAGINARY,
    Factor,
    factors_of,
    is_sum,
    operations_in,
    terms_of,
    unknowns_in,
    whole_number,
)
from quizgen.answers.grammar.formulas import Numeral, Operation, Tree, walk
from quizgen.core.limits import spend

_LARGEST_ROOT = 100  # of a square that is looked for under a root sign


def is_expanded(tree: Tree) -> bool:
    """Whether no bracket is left to multiply out, except below a line or inside a function.

    Like terms may stay apart, and the whole may stand over a number, as in (1 - i)/2.
    """
    match tree:
        case Operation("/", (above, Numeral())):
            return is_expanded(above)
    return all(map(_is_multiplied_out, terms_of(tree)))


def _is_multiplied_out(term: Tree) -> bool:
    factors = factors_of(term)
    if _has_power_of_product(term) or _has_imaginary_undone(factors):
        return False
    above = [each for each in factors if each.power > 0]
    if len(above) == 1 and above[0].power == 1 and any(is_sum(base) and power < 0 for base, power in factors):
        return is_expanded(above[0].base)  # a partial fraction, such as (2x + 1)/(x² + 1)
    return not any(is_sum(each.base) for each in above)


def is_factored(tree: Tree, model: Tree | None) -> bool:
    """Whether no factor splits further. `model` is the same formula fully factored, if that is known."""
    sums = _sums_among_factors(tree)
    if any(_has_plain_factor(each) for each, _ in sums):
        return False
    primes = _sums_among_factors(model) if model else []
    strangers = [each for each, _ in sums if not any(are_proportional(each, prime) for prime, _ in primes)]
    if any(share_a_factor(each, prime) for each in strangers for prime, _ in primes):
        return False
    # While √2 counts as a letter, x² - 2 shares no factor with x - √2. But it makes too few factors.
    return not strangers or sum(power for _, power in sums) >= sum(power for _, power in primes)


def has_only_linear_factors(tree: Tree) -> bool:
    """Whether each sum among its factors is such as 2x - y + 1, which no rewriting could split."""
    names = unknowns_in(tree)
    linear = {(), *(((name, 1),) for name in names)}
    return all(each.keys() <= linear for each, _ in _sums_among_factors(tree))


def _sums_among_factors(tree: Tree) -> list[tuple[Polynomial, int]]:
    """Each factor that is a sum with an unknown in it, and its power. (x - 0) is no sum."""
    return [
        (polynomial_of(base), abs(power))
        for base, power in factors_of(tree)
        if unknowns_in(base) and sum(whole_number(term) != 0 for term in terms_of(base)) > 1
    ]


def _has_plain_factor(polynomial: Polynomial) -> bool:
    """Whether a letter or a whole number can be taken out of it."""
    common = content(polynomial)
    return len(polynomial) < 2 or has_common_letter(polynomial) or (common.denominator == 1 and common > 1)


def is_single_fraction(tree: Tree) -> bool:
    """Whether it has one line with all else above or below it, or none. A function may hold more."""
    lines = list(_lines(tree))
    return not lines or (len(lines) == 1 and lines[0] in list(_outer_steps(tree, "*", "neg")))


def hides_fractions(tree: Tree, model: Tree) -> bool:
    """Whether it is a sum with decimals, such as 0.5x + 1, where the model has a line: (x + 2)/2."""
    numbers = (each.value for each in walk(tree) if isinstance(each, Numeral))
    return is_sum(tree) and any(_lines(model)) and any(each.denominator > 1 for each in numbers)


def _lines(tree: Tree) -> Iterator[Tree]:
    """The divisions and negative powers."""
    match tree:
        case Operation("+" | "-" | "*" | "/" | "neg" as operator, operands):
            if operator == "/":
                yield tree
            for operand in operands:
                yield from _lines(operand)
        case Operation("^", (base, exponent)) if (whole := whole_number(exponent)) is not None:
            if whole < 0:
                yield tree
            yield from _lines(base)


def _outer_steps(tree: Tree, *through: str) -> Iterator[Operation]:
    """The operations that are reached from the top through these operators alone."""
    if isinstance(tree, Operation):
        yield tree
        for operand in tree.operands if tree.operator in through else ():
            yield from _outer_steps(operand, *through)


def is_in_lowest_terms(tree: Tree) -> bool:
    """Whether no fraction in it can be cancelled, by a number or by a formula."""
    if any(isinstance(each, Numeral) and not each.is_reduced for each in walk(tree)):
        return False
    return all(_is_cancelled(each) and not _has_needless_line(each) for each in _products(tree))


def _is_cancelled(term: Tree) -> bool:
    factors = _without_powers_of_ten(factors_of(term))
    below = [polynomial_of(base) for base, power in factors if power < 0]
    above = [polynomial_of(base) for base, power in factors if power > 0 and below]
    return not any(_cancel(top, bottom) for top, bottom in product(above, below))


def _cancel(top: Polynomial, bottom: Polynomial) -> bool:
    spend(20 * (len(top) + len(bottom)))
    one, other = content(top), content(bottom)
    if one.denominator == other.denominator == 1:
        return math.gcd(one.numerator, other.numerator) > 1 or share_a_factor(top, bottom)
    return top.keys() == bottom.keys() == {()} or share_a_factor(top, bottom)  # 1.5/2


def _has_needless_line(term: Tree) -> bool:
    """As in 3/1, 1/(2/3) and -1/-3."""
    steps = list(_outer_steps(term, "*", "/", "neg"))
    bottoms = [each.operands[1] for each in steps if each.operator == "/"]
    minus_signs = sum(each.operator == "neg" for each in steps)
    return (bool(bottoms) and minus_signs > 1) or any(
        whole_number(bottom) in (1, -1) or any(power < 0 for _, power in factors_of(bottom))
        for bottom in bottoms
    )


def is_simplified(tree: Tree) -> bool:
    """Whether like terms and like factors are collected, numbers are worked out and fractions cancelled."""
    products = list(_products(tree))
    sums = [base for each in products for base, _ in factors_of(each) if is_sum(base)]
    return not (
        any(map(_has_like_factors, products))
        or any(map(_has_like_terms, sums))
        or any(_has_square_factor(each.operands[0]) for each in operations_in(tree, "sqrt"))
    ) and is_in_lowest_terms(tree)


def _has_like_terms(tree: Tree) -> bool:
    """Brackets do not hide them: 2(x + 1) + 3x has two terms in x."""
    counts = Counter(letters for term in terms_of(tree) for letters in polynomial_of(term))
    return any(count > 1 for count in counts.values())


def _has_like_factors(term: Tree) -> bool:
    factors = _without_powers_of_ten(factors_of(term))
    numbers = [power for base, power in factors if isinstance(base, Numeral) and base.value != 1]
    if len(set(numbers)) < len(numbers) or not {1, -1}.issuperset(numbers):
        return True
    if _has_power_of_product(term) or _has_imaginary_undone(factors):
        return True
    if any(
        isinstance(base, Operation) and base.operator == "sqrt" and abs(power) > 1 for base, power in factors
    ):
        return True
    bases = Counter(_likeness(base) for base, _ in factors if not isinstance(base, Numeral))
    return any(count > 1 for count in bases.values())


def _likeness(factor: Tree) -> object:
    """What is equal for two factors that make one: x and x^(1/2), or e^x and e^(2x)."""
    match factor:
        case Operation("^", (base, exponent)):
            return bool(unknowns_in(exponent)), frozenset(polynomial_of(base).items())
    return False, frozenset(polynomial_of(factor).items())


def _has_square_factor(tree: Tree) -> bool:
    number = whole_number(tree)
    return number is not None and any(number % root**2 == 0 for root in range(2, _LARGEST_ROOT + 1))


def _has_power_of_product(term: Tree) -> bool:
    """As in (2x)² and (x²)³."""
    powers = (each for each in _outer_steps(term, "*", "/", "neg") if each.operator == "^")
    return any(
        whole_number(exponent) is not None
        and isinstance(base, Operation)
        and base.operator in ("*", "/", "^", "neg")
        for base, exponent in (each.operands for each in powers)
    )


def _has_imaginary_undone(factors: list[Factor]) -> bool:
    """As in i², 1/(1 + i) and √-4, which are not yet a + bi."""
    if any(_is_root_of_negative(base) for base, _ in factors):
        return True
    is_below = any(power < 0 and IMAGINARY in walk(base) and not unknowns_in(base) for base, power in factors)
    return is_below or sum(power for base, power in factors if base == IMAGINARY) > 1


def _is_root_of_negative(base: Tree) -> bool:
    """As √-4 and (-4)^(1/2) are. `factors_of` has already taken off any whole power."""
    match base:
        case Operation("sqrt" | "^", (inside, *_)) if not unknowns_in(base):
            polynomial = polynomial_of(inside)
            return polynomial.keys() == {()} and polynomial[()] < 0
    return False


def _without_powers_of_ten(factors: list[Factor]) -> list[Factor]:
    """2·10⁻³ is one number."""
    return [each for each in factors if whole_number(each.base) != 10 or abs(each.power) == 1]


def _products(tree: Tree) -> Iterator[Tree]:
    """The tree, and every term, exponent and argument in it, each as a whole product."""
    yield tree
    for base, _ in factors_of(tree):
        for inner in terms_of(base) if is_sum(base) else base.operands if isinstance(base, Operation) else ():
            yield from _products(inner)

"""The forms that ask for one layout of a formula, such as a completed square.

quizgen cannot put an answer into these, so the author does. `model` is that answer, if it is known.
"""

from collections import Counter
from fractions import Fraction

from quizgen.answers.algebra.polynomials import Polynomial, are_proportional, polynomial_of
from quizgen.answers.algebra.trees import (
    IMAGINARY,
    Factor,
    factors_of,
    is_equation,
    is_sum,
    operations_in,
    sides_of,
    terms_of,
    unknowns_in,
)
from quizgen.answers.grammar.exact import written_number
from quizgen.answers.grammar.formulas import Name, Numeral, Operation, Tree, walk


def subject_of(tree: Tree) -> Name | None:
    """The y of y = 2x + 1 or of 2x + 1 = y: an unknown that is one side, and is not in the other."""
    sides = sides_of(tree) if is_equation(tree) else ()
    for side, other in zip(sides, reversed(sides), strict=True):
        if isinstance(side, Name) and unknowns_in(side) and side not in walk(other):
            return side
    return None


def is_solved(tree: Tree, model: Tree | None) -> bool:
    subject = subject_of(model or tree)
    return subject is not None and subject in sides_of(tree) and _counts(tree)[subject.name] == 1


def is_completed_square(tree: Tree, model: Tree | None) -> bool:
    """Whether the variable stands only once, in a squared bracket with no more in it than the model's has."""
    variables = {name for name, count in _counts(model or tree).items() if count == 1}
    brackets = _brackets(tree, variables)
    allowed = {1} | _coefficients(_brackets(model or tree, variables), variables)
    is_plain = all(each.power == 2 for each in brackets) and _coefficients(brackets, variables) <= allowed
    return bool(variables) and is_plain and all(_counts(tree)[name] == 1 for name in variables)


def _brackets(tree: Tree, variables: set[str]) -> list[Factor]:
    factors = (each for side in sides_of(tree) for term in terms_of(side) for each in factors_of(term))
    return [each for each in factors if is_sum(each.base) and variables & {*unknowns_in(each.base)}]


def _coefficients(brackets: list[Factor], variables: set[str]) -> set[Fraction]:
    terms = (term for each in brackets for term in polynomial_of(each.base).items())
    return {abs(number) for letters, number in terms if variables & dict(letters).keys()}


def _counts(tree: Tree) -> Counter[str]:
    unknowns = unknowns_in(tree)
    return Counter(each.name for each in walk(tree) if isinstance(each, Name) and each.name in unknowns)


def is_in_partial_fractions(tree: Tree, model: Tree | None) -> bool:
    """Whether each term has one of the model's factors below its line, and a lower degree above."""
    primes = [polynomial_of(each.base) for term in _fractions(model or tree) for each in _below(term)]
    return all(_is_partial(term, primes) for term in _fractions(tree))


def _fractions(tree: Tree) -> list[Tree]:
    """The terms of each side. A number may stand outside a bracket of them."""
    found = []
    for term in (term for side in sides_of(tree) for term in terms_of(side)):
        match [each for each in factors_of(term) if unknowns_in(each.base)]:
            case [Factor(bracket, 1)] if is_sum(bracket):
                found += _fractions(bracket)
            case _:
                found.append(term)
    return found


def _below(term: Tree) -> list[Factor]:
    return [each for each in factors_of(term) if each.power < 0 and unknowns_in(each.base)]


def _is_partial(term: Tree, primes: list[Polynomial]) -> bool:
    above = [each for each in factors_of(term) if each.power > 0]
    if any(_below(inner) for base, _ in above if is_sum(base) for inner in _fractions(base)):
        return False
    bottoms = [polynomial_of(each.base) for each in _below(term)]
    if not bottoms:
        return True
    is_one_prime = any(all(are_proportional(each, prime) for each in bottoms) for prime in primes)
    degree = sum(_degree(polynomial_of(base)) * power for base, power in above if unknowns_in(base))
    return is_one_prime and degree < _degree(bottoms[0])


def _degree(polynomial: Polynomial) -> int:
    return max((sum(power for _, power in letters) for letters in polynomial), default=0)


def is_single_logarithm(side: Tree) -> bool:
    """Whether nothing stands outside the logarithm, if it has one. log₂ x is read as ln x / ln 2."""
    match side:
        case Operation("/", (Operation("ln") as above, Operation("ln", (Numeral(),)))):
            return is_single_logarithm(above)
        case Operation("ln", (argument,)):
            return not any(operations_in(argument, "ln"))
    return not any(operations_in(side, "ln"))


def is_rationalised(side: Tree) -> bool:
    """Whether no root or imaginary unit stands below a line."""
    below = [each.operands[1] for each in operations_in(side, "/")]
    below += [each for each in operations_in(side, "^") if _is_negative(each.operands[1])]
    return not any(_is_root(each) for tree in below for each in walk(tree))


def _is_root(tree: Tree) -> bool:
    match tree:
        case Operation("^", (_, exponent)):
            return any(each.denominator > 1 for each in polynomial_of(exponent).values())
    return tree == IMAGINARY or (isinstance(tree, Operation) and tree.operator in ("sqrt", "cbrt"))


def has_positive_powers(side: Tree) -> bool:
    return not any(_is_negative(each.operands[1]) for each in operations_in(side, "^"))


def _is_negative(exponent: Tree) -> bool:
    number = written_number(exponent)
    return number is not None and number.value < 0

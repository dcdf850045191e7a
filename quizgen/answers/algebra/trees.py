"""Taking a formula's tree apart into names, terms and factors."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from quizgen.answers.grammar.exact import written_number
from quizgen.answers.grammar.formulas import Name, Numeral, Operation, Tree, walk

RELATIONS = ("=", "<", "<=", ">", ">=")
ONE = Numeral(Fraction(1))
IMAGINARY = Name("√-1")  # the imaginary unit, whichever letter the card gives it
E, PI = Name("ℯ"), Name("π")  # in a text answer, which has no constants, e is one more letter


class Factor(NamedTuple):
    """`base` to a whole power, which is negative below the line."""

    base: Tree
    power: int


def unknowns_in(*trees: Tree) -> list[str]:
    names = {each for tree in trees for each in walk(tree) if isinstance(each, Name)}
    return sorted(each.name for each in names - {IMAGINARY, E, PI})


def operations_in(tree: Tree, *operators: str) -> Iterator[Operation]:
    return (each for each in walk(tree) if isinstance(each, Operation) and each.operator in operators)


def whole_number(tree: Tree) -> int | None:
    """The value of a tree such as 3 or -2; otherwise None."""
    number = written_number(tree)
    return number.value.numerator if number and number.value.denominator == 1 else None


def is_sum(tree: Tree) -> bool:
    return isinstance(tree, Operation) and tree.operator in ("+", "-")


def terms_of(tree: Tree) -> list[Tree]:
    """The terms of a sum, each with its sign: x - (y + 1) has the two terms x and -(y + 1)."""
    match tree:
        case Operation("+", (left, right)):
            return terms_of(left) + terms_of(right)
        case Operation("-", (left, right)):
            return [*terms_of(left), Operation("neg", (right,))]
    return [tree]


def factors_of(tree: Tree, power: int = 1) -> list[Factor]:
    """The factors of a product or quotient, without their signs: -2x^3/y has 2, x^3 and y^-1."""
    match tree:
        case Operation("neg", (inner,)):
            return factors_of(inner, power)
        case Operation("*", (left, right)):
            return factors_of(left, power) + factors_of(right, power)
        case Operation("/", (above, below)):
            return factors_of(above, power) + factors_of(below, -power)
        case Operation("^", (base, exponent)) if (whole := whole_number(exponent)) is not None:
            return factors_of(base, power * whole)
    return [Factor(tree, power)]


def minus(left: Tree, right: Tree) -> Tree:
    return Operation("-", (left, right))


def times(left: Tree, right: Tree) -> Tree:
    return left if right == ONE else right if left == ONE else Operation("*", (left, right))


def as_one_fraction(tree: Tree) -> tuple[Tree, Tree]:
    """A numerator and a denominator, with nothing cancelled: 1/x + y is 1 + yx over x."""
    match tree:
        case Operation("neg", (inner,)):
            top, bottom = as_one_fraction(inner)
            return Operation("neg", (top,)), bottom
        case Operation("+" | "-" | "*" | "/" as operator, (left, right)):
            (a, b), (c, d) = as_one_fraction(left), as_one_fraction(right)
            if operator in "*/":
                return (times(a, c), times(b, d)) if operator == "*" else (times(a, d), times(b, c))
            return Operation(operator, (times(a, d), times(c, b))), times(b, d)
    return tree, ONE


def is_equation(tree: Tree) -> bool:
    """An inequality counts as one."""
    return isinstance(tree, Operation) and tree.operator in RELATIONS


def sides_of(tree: Tree) -> tuple[Tree, ...]:
    """The two sides of an equation; any other tree is its own only side."""
    return tree.operands if isinstance(tree, Operation) and is_equation(tree) else (tree,)


def has_decimals(tree: Tree) -> bool:
    """Whether it holds a number such as 0.25, which has a point and is not whole."""
    return any(
        isinstance(each, Numeral) and each.places and each.value.denominator > 1 for each in walk(tree)
    )


def on_one_side(equation: Tree) -> tuple[Tree, str]:
    """The f and the sign of the same statement as f = 0, f < 0 or f <= 0."""
    assert isinstance(equation, Operation)
    left, right = equation.operands
    return minus(right, left) if ">" in equation.operator else minus(left, right), equation.operator.replace(
        ">", "<"
    )

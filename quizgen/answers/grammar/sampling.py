"""Comparing formulas by their values at fixed points."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction

from quizgen.answers.grammar.formulas import Name, Numeral, Tree, walk

_POINTS = (Fraction(-17, 13), Fraction(7, 11), Fraction(29, 19), Fraction(-3, 23), Fraction(41, 17))
_LONGEST_BITS = 2_000


def are_same_polynomial(one: Tree, other: Tree) -> bool:
    """Whether two formulas made of + - * / and whole powers agree at every point tried."""
    names = sorted({each.name for each in (*walk(one), *walk(other)) if isinstance(each, Name)})
    points = ({name: point + Fraction(at * at, 7) for at, name in enumerate(names)} for point in _POINTS)
    try:
        return all(_value(one, point) == _value(other, point) for point in points)
    except ArithmeticError:
        return False


def _value(tree: Tree, point: Mapping[str, Fraction]) -> Fraction:
    if isinstance(tree, Numeral):
        return tree.value
    if isinstance(tree, Name):
        return point[tree.name]
    values = [_value(operand, point) for operand in tree.operands]
    if tree.operator in _OPERATIONS:
        return _OPERATIONS[tree.operator](*values)
    raise ArithmeticError(f"{tree.operator} has no exact value")


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    bits = max(base.numerator.bit_length(), base.denominator.bit_length())
    if exponent.denominator != 1 or bits * abs(exponent) > _LONGEST_BITS:
        raise ArithmeticError("the power is not whole, or is too large")
    return base**exponent.numerator


_OPERATIONS: dict[str, Callable[..., Fraction]] = {
    "neg": operator.neg,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": _power,
}

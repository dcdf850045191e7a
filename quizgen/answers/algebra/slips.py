"""Wrong formulas that a student might reach: the answer with slips in its signs, numbers and powers."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeAlias

from quizgen.answers.algebra.trees import RELATIONS, is_sum, unknowns_in
from quizgen.answers.grammar.formulas import Name, Numeral, Operation, Tree
from quizgen.core.chance import Picker, shuffled

_Path: TypeAlias = tuple[int, ...]  # the operands to follow from the top of a tree
_Slip: TypeAlias = Callable[[Tree], Tree]

_ROUNDS = 12
_MOST_AT_ONCE = 4
_TWO = Numeral(Fraction(2))
_TWINS = {
    "+": "-",
    "<": ">",
    "<=": ">=",
    "sin": "cos",
    "sinh": "cosh",
    "tan": "cot",
    "sec": "csc",
    "asin": "acos",
}
_TWINS |= {twin: name for name, twin in _TWINS.items()}


class _Place(NamedTuple):
    path: _Path
    slips: list[_Slip]
    is_unlikely: bool = False  # such slips are made only where the formula offers too little else


def with_slips(tree: Tree, pick: Picker) -> Iterator[Tree]:
    """The tree with slip A, then B, then both, then C and so on.

    Among such options each slip is as often made as not, so the answer is not the one most like the rest.
    """
    places = [each for each in _places(tree, (), "", is_first=True) if each.slips]
    for _ in range(_ROUNDS):
        made: list[list[tuple[_Path, _Slip]]] = [[]]
        order = sorted(shuffled(pick, places), key=lambda each: each.is_unlikely)
        for path, slips, _ in order[:_MOST_AT_ONCE]:
            slip = slips[pick(len(slips))]
            more = [[*each, (path, slip)] for each in made]
            yield from (_applied(tree, (), each) for each in more)
            made += more


def _places(tree: Tree, path: _Path, under: str, *, is_first: bool) -> Iterator[_Place]:
    """The places in a tree that stands `under` that operator. With `is_first`, it begins the formula."""
    is_exponent = under == "^" and path[-1] == 1
    if isinstance(tree, Numeral):
        yield _Place(path, _number_slips(tree, is_exponent=is_exponent) + ([_negated] if is_first else []))
    elif isinstance(tree, Name):
        yield _Place(path, [_negated] if is_first else [])
        yield _Place(path, [_doubled] if is_exponent or under not in ("*", "^") else [], is_unlikely=True)
        yield _Place(path, [_squared] if unknowns_in(tree) and under != "^" else [], is_unlikely=True)
    else:
        yield from _places_in_operation(tree, path, is_first=is_first)


def _places_in_operation(tree: Operation, path: _Path, *, is_first: bool) -> Iterator[_Place]:
    is_relation, first = tree.operator in RELATIONS, tree.operands[0]
    if tree.operator in _TWINS or tree.operator == "neg":
        yield _Place(path, [_without_sign if tree.operator == "neg" else _twin])
    elif is_first and not is_relation:
        is_product_of_sums = tree.operator == "*" and is_sum(tree.operands[1])
        has_sign = isinstance(first, Operation) and first.operator == "neg"
        yield _Place(path, [] if has_sign else [_negated], is_unlikely=is_product_of_sums)
    for at, operand in enumerate(tree.operands):
        if not (is_relation and at == 0 and isinstance(operand, Name)):  # the y of y = … stays
            begins = (is_relation and at == 1) or (is_first and is_sum(tree) and at == 0)
            yield from _places(operand, (*path, at), tree.operator, is_first=begins)


def _number_slips(number: Numeral, *, is_exponent: bool) -> list[_Slip]:
    """Other positive numbers that are written to as many places."""
    last_place = Fraction(10) ** -(number.places or 0)
    step = last_place * max(number.value // last_place // 10, 1)
    values = [number.value + step, number.value - step]
    values += [] if is_exponent else [number.value * 2, number.value / 2, number.value + 2 * step]
    return [
        partial(_as_number, replace(number, value=each))
        for each in values
        if each > 0 and each % last_place == 0
    ]


def _as_number(number: Numeral, tree: Tree) -> Tree:
    return number


def _negated(tree: Tree) -> Tree:
    return Operation("neg", (tree,))


def _without_sign(tree: Tree) -> Tree:
    return tree.operands[0] if isinstance(tree, Operation) else tree


def _doubled(tree: Tree) -> Tree:
    return Operation("*", (_TWO, tree))


def _squared(tree: Tree) -> Tree:
    return Operation("^", (tree, _TWO))


def _twin(tree: Tree) -> Tree:
    return replace(tree, operator=_TWINS[tree.operator]) if isinstance(tree, Operation) else tree


def _applied(tree: Tree, path: _Path, slips: list[tuple[_Path, _Slip]]) -> Tree:
    if isinstance(tree, Operation):
        operands = (_applied(each, (*path, at), slips) for at, each in enumerate(tree.operands))
        tree = Operation(tree.operator, tuple(operands))
    for place, slip in slips:
        tree = slip(tree) if place == path else tree
    return tree

"""Indexing, slicing and looping over lists, strings and dicts."""

import ast
from fractions import Fraction
from typing import Any, NamedTuple

from quizgen.core.errors import QuizgenError
from quizgen.core.limits import spend
from quizgen.core.values import Matrix, Value, quote
from quizgen.language.scope import Local, Run, Scope
from quizgen.language.sizes import dict_key, room_for, weighed


class Clause(NamedTuple):
    """One `for target in items if condition` of a comprehension."""

    target: ast.expr
    items: Run
    conditions: list[Run]


def members(value: Value) -> list[Value]:
    """What a loop goes through: a list's items, a string's characters, a dict's keys, a matrix's rows."""
    if type(value) is list:
        return value
    if isinstance(value, str | dict):
        return [*weighed(value)]
    if isinstance(value, Matrix):
        return weighed(value.as_list())
    raise QuizgenError(f"{quote(value, 60)} is not a list.", "Give a list, such as `range(n)`.")


def orderable(items: list[Value]) -> list[Any]:
    """The items, for Python to order. If they have no order it raises TypeError, which the call reports."""
    return items


def indexed(whole: Value, index: Value) -> Value:
    if type(whole) is dict:
        if dict_key(index) not in whole:
            raise QuizgenError(f"{quote(whole, 60)} has no key {quote(index, 60)}.", "Use one of its keys.")
        return whole[index]
    if type(whole) is Matrix and type(index) is list and len(index) == 2:  # A[row, column]
        return indexed(indexed(whole, index[0]), index[1])
    items = whole if type(whole) is list else _sequence(whole)
    try:
        return items[index if type(index) is int else _place(index)]
    except IndexError:
        cause = f"{quote(whole, 60)} has no item {quote(index, 60)}."
        raise QuizgenError(cause, "Items are counted from 0.") from None


def sliced(whole: Value, ends: list[Value]) -> Value:
    start, stop, step = (None if end is None else _place(end) for end in ends)
    if step == 0:
        raise QuizgenError("A slice's step is 0.", "Use another step.")
    return weighed(_sequence(whole)[start:stop:step])


def comprehend(clauses: list[Clause], element: Run, steps: int, until: bool | None) -> Run:
    """A comprehension. It ends early at an element whose truth is `until`, for `any` and `all`.

    It uses no generator: those nest on the C stack, which deep recursion in a card would overflow.
    """
    last = len(clauses) - 1

    def loop(level: int, scope: Scope, local: Local, results: list[Value], nested: list[int]) -> bool:
        """Add to `results`, count the items inside them in `nested[0]`, and say whether to end early."""
        target, items, conditions = clauses[level]
        name = target.id if isinstance(target, ast.Name) else None
        inner = dict(local)
        for item in members(items(scope, local)):
            spend(steps)
            if name:
                inner[name] = item
            else:
                bind(target, item, inner)
            if conditions and not _all_hold(conditions, scope, inner):
                continue
            if level < last:
                if loop(level + 1, scope, inner, results, nested):
                    return True
            else:
                results.append(value := element(scope, inner))
                if type(value) is list:  # refused as it grows, long before the budget is spent
                    nested[0] = room_for(nested[0] + len(value))
                if until is not None and bool(value) is until:
                    return True
        room_for(len(results))
        return False

    def run(scope: Scope, local: Local) -> Value:
        results: list[Value] = []
        loop(0, scope, local, results, [0])
        return weighed(results)

    return run


def bind(target: ast.expr, item: Value, local: Local) -> None:
    if isinstance(target, ast.Name):
        local[target.id] = item
    elif isinstance(target, ast.Tuple | ast.List):
        if not isinstance(item, list | str) or len(item) != len(target.elts):
            cause = f"{quote(item, 60)} does not unpack into `{ast.unparse(target)}`."
            raise QuizgenError(cause, "Give as many names as each item has members.")
        for inner, member in zip(target.elts, item, strict=True):
            bind(inner, member, local)


def _all_hold(conditions: list[Run], scope: Scope, local: Local) -> bool:
    for condition in conditions:  # noqa: SIM110 (see `comprehend` on generators)
        if not condition(scope, local):
            return False
    return True


def _sequence(value: Value) -> list[Value] | str:
    if isinstance(value, Matrix):
        return members(value)
    if not isinstance(value, list | str):
        raise QuizgenError(f"{quote(value, 60)} has no items.", "Index a list, a string or a dict.")
    return value


def _place(index: Value) -> int:
    if not isinstance(index, int | Fraction) or index.denominator != 1:
        cause = f"{quote(index, 60)} is not a place in a list."
        raise QuizgenError(cause, "Use a whole number; `//` gives one.")
    return index.numerator

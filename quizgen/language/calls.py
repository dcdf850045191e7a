"""Calls to the author's functions and to those in the registry."""

import importlib
import inspect
import math
import pkgutil
from collections.abc import Callable, Mapping
from copy import deepcopy
from decimal import Decimal
from fractions import Fraction
from functools import cache

from quizgen.core.errors import ArgumentError, QuizgenError, excerpt
from quizgen.core.limits import LIST_DEPTH, spend
from quizgen.core.registry import FUNCTIONS, Function, Group
from quizgen.core.values import (
    Compound,
    DecimalFraction,
    Formatted,
    Irrational,
    Showable,
    Symbolic,
    Value,
    describe,
    simplest,
)
from quizgen.language import advice
from quizgen.language.scope import Local, Names, Run, Scope
from quizgen.language.sizes import SMALL, dict_key, room_for, sized, too_nested, weighed

_PACKAGES = ("quizgen.language.builtins", "quizgen.solvers", "quizgen.figures")


def all_functions() -> Mapping[str, Function]:
    for package in _PACKAGES:
        _import_modules(package)
    return FUNCTIONS


def group_of(name: str) -> Group | None:
    """The group of a registered function. Packages load only until it is found, to start quickly."""
    for package in _PACKAGES:
        if name not in FUNCTIONS:
            _import_modules(package)
    return FUNCTIONS[name].group if name in FUNCTIONS else None


@cache
def _import_modules(package: str) -> None:
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        importlib.import_module(f"{package}.{module.name}")


def usage(function: Function) -> str:
    """How a card calls it: `integer(low, high, step=1)`."""

    def spelt(parameter: inspect.Parameter) -> str:
        if parameter.kind is parameter.VAR_POSITIONAL:
            return f"{parameter.name}…"
        if parameter.kind is parameter.VAR_KEYWORD:
            return f"{parameter.name}=…"
        if parameter.default is parameter.empty:
            return parameter.name
        return f"{parameter.name}={'…' if parameter.default is ... else describe(parameter.default)}"

    return f"{function.name}({', '.join(map(spelt, function.signature.parameters.values()))})"


def misplaced_draw(name: str) -> QuizgenError:
    cause = f"`{name}` draws at random, which only a plain name under `let` may do."
    mend = "Draw under `let` and use that name here. (A function would have to draw once, or at each call.)"
    return QuizgenError(cause, mend)


def compile_call(name: str, arguments: list[Run], keywords: Mapping[str, Run], names: Names) -> Run:
    if name in names.functions:
        return _authors_call(name, names.functions[name], arguments, keywords)
    if group_of(name) is None:
        spend(20 * len(FUNCTIONS))
        mend = advice.for_unknown_function(name, names, FUNCTIONS)
        raise QuizgenError(f"There is no function `{name}`.", mend)
    function = FUNCTIONS[name]
    _bind_arguments(function.signature, lambda: usage(function), arguments, keywords)
    return _registered_call(function, arguments, keywords, names.owner or "")


def _bind_arguments(
    signature: inspect.Signature, spell: Callable[[], str], arguments: list[Run], keywords: Mapping[str, Run]
) -> dict[str, Run]:
    try:
        return signature.bind(*arguments, **keywords).arguments
    except TypeError as error:
        spelling = spell()
        cause = f"The call to `{spelling.partition('(')[0]}` does not fit: {error}."
        raise QuizgenError(cause, f"Call it as `{spelling}`.") from None


def _authors_call(
    name: str, parameters: tuple[str, ...], arguments: list[Run], keywords: Mapping[str, Run]
) -> Run:
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    signature = inspect.Signature([inspect.Parameter(parameter, kind) for parameter in parameters])
    runs = list(_bind_arguments(signature, lambda: f"{name}{signature}", arguments, keywords).items())
    return lambda scope, local: scope.call(name, {parameter: run(scope, local) for parameter, run in runs})


def _registered_call(
    function: Function, arguments: list[Run], keywords: Mapping[str, Run], owner: str
) -> Run:
    prepare = _PREPARE.get(function.group, _unchanged if function.name == "len" else weighed)
    finish: Callable[[Value], Value] = adopted if function.group in ("solver", "plugin") else _unchanged
    draws = function.group == "draw"

    def run(scope: Scope, local: Local) -> Value:
        given = []
        for argument in arguments:  # the hottest loop of all: a whole number needs no preparing
            value = argument(scope, local)
            given.append(value if type(value) is int else prepare(value))
        named = {key: prepare(run(scope, local)) for key, run in keywords.items()} if keywords else {}
        try:
            if draws:
                drawn: Value = function.call(scope.pick_for(owner), *given, **named)
                return drawn
            result = finish(function.call(*given, **named))
            return result if type(result) is int else weighed(result)
        except ArgumentError as error:
            fault = error.faults[0]
            cause = f"In `{_spelt_call(function, given, named)}`: {fault.cause}"
            raise ArgumentError(cause, fault.mend) from None
        except (QuizgenError, RecursionError):
            raise
        except Exception as error:  # a plugin may raise anything, and the user must never see a traceback
            cause = f"`{_spelt_call(function, given, named)}` failed: {error or type(error).__name__}."
            raise ArgumentError(cause, f"Check its arguments against `{usage(function)}`.") from error

    return run


def adopted(result: object, depth: int = 0) -> Value:
    """What a Python function returned, as a value of the language."""
    if type(result) is int and -SMALL < result < SMALL:
        return result
    if type(result) is Fraction:
        return simplest(sized(result))
    if depth > LIST_DEPTH:
        raise too_nested()
    match result:
        case None | bool() | str() | DecimalFraction():
            return result
        case int() | Fraction():
            return simplest(sized(result))
        case list() | tuple() | range() | set() | frozenset():
            room_for(len(result))
            members = sorted(result) if isinstance(result, set | frozenset) else result
            return [adopted(item, depth + 1) for item in members]
        case dict():
            return {dict_key(adopted(key)): adopted(item, depth + 1) for key, item in result.items()}
        case float() | Decimal() if math.isfinite(result):
            return DecimalFraction(str(result))
    if isinstance(result, Irrational | Symbolic | Compound | Showable):
        return result
    if type(result).__module__.startswith("sympy."):
        from quizgen.language.algebra.irrational import exact

        return exact(result)
    raise QuizgenError(f"{result!r} is not a value of the language.", "Return numbers, strings or lists.")


def _spelt_call(function: Function, given: list[Value], named: dict[str, Value]) -> str:
    parts = [*map(describe, given), *(f"{key}={describe(value)}" for key, value in named.items())]
    return f"{function.name}({excerpt(', '.join(parts))})"


def _unchanged(value: Value) -> Value:
    return value


def _as_label(value: Value) -> Value:
    """Figures take `money(5)` and the like as the strings that they print as."""
    if type(value) is list:
        return [_as_label(item) for item in value]
    if type(value) is dict:
        return {key: _as_label(item) for key, item in value.items()}
    return value.text if type(value) is Formatted else value


_PREPARE: dict[Group, Callable[[Value], Value]] = {
    "figure": lambda value: _as_label(weighed(value)),
    "plugin": lambda value: deepcopy(weighed(value)),  # it may change its lists in place
}

"""Compiling a question's `let`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from quizgen.core.errors import Faults, LimitError, QuizgenError
from quizgen.core.limits import LET_NAMES
from quizgen.core.source import Source
from quizgen.core.values import Letters
from quizgen.language.evaluate import Expression
from quizgen.language.formula import Formula
from quizgen.language.scope import Definitions, Names, circular
from quizgen.language.syntax import checked_name

Head = tuple[str, tuple[str, ...] | None]


def define(
    let: Mapping[Source, Source | None],
    formula: Formula | None,
    faults: Faults,
    letters: Letters | None = None,
    parts: tuple[str, ...] = (),
) -> Definitions:
    """The definitions that compile. Those that do not still count as names, so one fault stays one."""
    if len(let) > LET_NAMES:
        cause = f"`let` passes the limit of {LET_NAMES} names."
        raise LimitError(cause, "Keep many values in one list.", next(iter(let)).place)
    bodies: dict[Head, Source | None] = {}
    parameters_of: dict[str, tuple[str, ...]] = {}
    for key, body in let.items():
        with faults.gather(key.place):
            head = _head(key.text)
            if head in bodies or (head[1] is not None and head[0] in parameters_of):
                raise QuizgenError(f"`{head[0]}` is defined twice.", "Rename or remove one.")
            bodies[head] = body
            if head[1] is not None:
                parameters_of[head[0]] = head[1]
    plain_names = frozenset(name for name, parameters in bodies if parameters is None)
    names = Names(values=plain_names, functions=parameters_of, formula=formula, letters=letters, parts=parts)
    if letters:
        names = names.with_values(*letters.names)
    unsolved = {name for (name, _), body in bodies.items() if body and re.search(r"\bsolve\s*\(", body.text)}
    values, functions = {}, {}
    for (name, parameters), body in bodies.items():
        if body is None:
            continue
        with faults.gather():
            if parameters is None:
                values[name] = Expression(body, replace(names, owner=name, unsolved=frozenset(unsolved)))
            else:
                functions[name] = Expression(body, names.with_local(*parameters))
        unsolved.discard(name)
    with faults.gather():
        _check_acyclic(values)
    return Definitions(names, values, functions)


def _head(key: str) -> Head:
    """`V(r, s)` as its name and parameters; a plain name has None."""
    call = re.fullmatch(r"([^()]*)\(([^()]*)\)\s*", key)
    if not call:
        return checked_name(key), None
    parameters = tuple(checked_name(part) for part in call[2].split(",")) if call[2].strip() else ()
    if len(set(parameters)) < len(parameters):
        raise QuizgenError(f"`{key}` repeats a parameter.", "Give each its own name.")
    return checked_name(call[1]), parameters


def _check_acyclic(values: Mapping[str, Expression]) -> None:
    try:
        TopologicalSorter({name: sorted(expression.uses) for name, expression in values.items()}).prepare()
    except CycleError as cycle:
        names = cycle.args[1][::-1]
        raise circular(names, values[names[0]].source.place) from None

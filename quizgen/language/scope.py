"""The names that an expression may use, and their values in one draw."""

from __future__ import annotations

import ast
import sys
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol, TypeAlias

from quizgen.core.chance import Picker
from quizgen.core.errors import LimitError, Place, QuizgenError, excerpt
from quizgen.core.limits import CALL_DEPTH, EXPRESSION_DEPTH, spend
from quizgen.core.source import Source
from quizgen.core.values import Letters, Value, frozen, quote
from quizgen.language.sizes import weight
from quizgen.language.syntax import called_name, strings_given_to

Local: TypeAlias = dict[str, Value]  # parameters and loop variables
Run: TypeAlias = Callable[["Scope", Local], Value]  # a compiled piece of an expression

IS_PRINTED = "is printed"  # among a scope's values: true for a question on a paper that has been printed
_CALL_STEPS = 25  # a remembered result also takes memory


class Compiled(Protocol):
    """An expression, as a scope sees it. `evaluate.Expression` is one."""

    source: Source
    tree: ast.expr
    uses: set[str]  # the `let` names that it reads
    draws: bool

    def evaluate(self, scope: Scope, local: Local = ...) -> Value: ...


class Solvable(Protocol):
    """A card's formula, as the compiler sees it. `formula.Formula` is one."""

    def compile(
        self, function: str, target: str, overridden: set[str], names: Names
    ) -> tuple[list[str], Run]:
        """The names that `solve(target)` or `working(target)` needs, and what to run with their values."""


@dataclass(frozen=True)
class Names:
    """What is known when an expression is compiled."""

    values: frozenset[str] = frozenset()
    functions: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    local: frozenset[str] = frozenset()  # parameters and loop variables
    words: frozenset[str] = frozenset()  # options, which need no quotes where no value has their name
    formula: Solvable | None = None
    unsolved: frozenset[str] = frozenset()  # values that wait for `solve`, which must not wait for them
    parts: tuple[str, ...] = ()  # the ids of the question's parts, in order
    owner: str | None = None  # the `let` name being defined, if it may draw
    places: int = 2  # the decimals of its value that the answer shows, which `working` must reach
    figures: int | None = None  # in place of those, its significant figures
    letters: Letters | None = None  # the question's unknowns and imaginary unit, which are among `values`

    def with_values(self, *names: str) -> Names:
        return replace(self, values=self.values | set(names))

    def with_local(self, *names: str) -> Names:
        return replace(self, local=self.local | set(names))


@dataclass(frozen=True)
class Implied:
    """A value that has no name under `let`, and the expressions that it is computed from."""

    evaluate: Callable[[Scope], Value]
    expressions: Sequence[Compiled]
    draws: bool = False


@dataclass(frozen=True)
class Definitions:
    """A question's `let`. `implied` holds its answers, and which statements are shown."""

    names: Names = field(default_factory=Names)
    values: Mapping[str, Compiled] = field(default_factory=dict)
    functions: Mapping[str, Compiled] = field(default_factory=dict)
    implied: Mapping[str, Implied] = field(default_factory=dict)

    @property
    def drawn(self) -> list[str]:
        own = [name for name, expression in self.values.items() if expression.draws]
        return own + [name for name, implied in self.implied.items() if implied.draws]

    def reached(self, expressions: Iterable[Compiled]) -> set[Compiled]:
        """The expressions, and those of every name, function and part that they use, however indirectly."""
        pending, seen = list(expressions), set[Compiled]()
        while pending:
            if (expression := pending.pop()) not in seen:
                seen.add(expression)
                called = {called_name(node) for node in ast.walk(expression.tree)}
                pending += [self.values[name] for name in expression.uses if name in self.values]
                pending += [body for name, body in self.functions.items() if name in called]
                answers = (self.implied.get(answer_name(each)) for each in self.parts_named([expression]))
                pending += [each for answer in answers if answer for each in answer.expressions]
        return seen

    def parts_named(self, expressions: Iterable[Compiled]) -> set[str]:
        """The ids that the expressions themselves give to `part`, unless the card has its own `part`."""
        if "part" in self.functions or not self.names.parts:
            return set()
        named = {each for expression in expressions for each in strings_given_to("part", expression.tree)}
        return {part_id for part_id in self.names.parts if part_id in named}


def answer_name(part_id: str) -> str:
    """The name by which a scope knows a part's answer. No `let` name can be spelt so."""
    return f"answer to {part_id}"


def _no_draws(name: str) -> Picker:
    raise RuntimeError(f"{name} was not drawn with the other values")


class Scope:
    """The values of one draw, each computed when it is first needed."""

    __slots__ = ("_depth", "_pending", "_pickers", "_picks", "_results", "definitions", "values")

    def __init__(
        self,
        definitions: Definitions,
        pickers: Callable[[str], Picker] = _no_draws,
        values: Mapping[str, Value] | None = None,
    ) -> None:
        self.definitions = definitions
        self.values: dict[str, Value] = dict(values) if values else {}
        self._pickers = pickers
        self._picks: dict[str, Picker] = {}
        self._results: dict[Hashable, Value] = {}
        self._pending: list[str] = []
        self._depth = 0

    def get(self, name: str) -> Value:
        if name in self.values:
            return self.values[name]
        if name in self._pending:
            raise circular([*self._pending[self._pending.index(name) :], name])
        self._pending.append(name)
        try:
            expression = self.definitions.values.get(name) or self.definitions.implied[name]
            value = self.values[name] = expression.evaluate(self)
        finally:
            self._pending.pop()
        return value

    def all_values(self) -> dict[str, Value]:
        return {name: self.get(name) for name in self.definitions.values}

    def with_value(self, name: str, value: Value) -> Scope:
        """A scope with one more value, which shares this one's remembered results."""
        scope = Scope(self.definitions, self._pickers, self.values)
        scope.values[name] = value
        if name not in self.definitions.values:  # or a function that reads it would give a stale result
            scope._results = self._results
        return scope

    def pick_for(self, name: str) -> Picker:
        if name not in self._picks:
            self._picks[name] = self._pickers(name)
        return self._picks[name]

    def call(self, name: str, arguments: dict[str, Value]) -> Value:
        """The result of an author's function, which is remembered for these arguments."""
        given = list(arguments.values())
        spend(weight(given))
        key = (name, frozen(given), tuple(map(type, given)))  # f(0.5) prints unlike f(1/2)
        if key in self._results:
            return self._results[key]
        if self._depth >= CALL_DEPTH:
            cause = f"`{name}` passes the limit of {CALL_DEPTH:,} nested calls."
            raise LimitError(cause, "Give it a case that ends, as in `0 if n == 0 else …`.")
        spend(_CALL_STEPS)
        usual_limit = sys.getrecursionlimit()
        # Evaluation nests only Python frames, which take no C stack, so a higher limit is safe.
        sys.setrecursionlimit(usual_limit + 4 * EXPRESSION_DEPTH)
        self._depth += 1
        try:
            result = self._results[key] = self.definitions.functions[name].evaluate(self, arguments)
        finally:
            self._depth -= 1
            sys.setrecursionlimit(usual_limit)
        return result

    def described(self) -> str:
        """The values found so far, for reproducing a fault."""
        hidden = {IS_PRINTED, *map(answer_name, self.definitions.names.parts)}
        values = ((name, value) for name, value in self.values.items() if name not in hidden)
        return ", ".join(f"{name} = {quote(value, 160)}" for name, value in values)


def circular(names: list[str], place: Place | None = None) -> QuizgenError:
    cause = f"These names are circular: {excerpt(' needs '.join(names), 200)}."
    return QuizgenError(cause, "Define one of them without the others.", place)

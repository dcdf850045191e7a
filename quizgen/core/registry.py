"""The one list of functions that expressions may call."""

import inspect
from collections import ChainMap
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeVar

Group = Literal[
    "draw",
    "formula",
    "part",
    "maths",
    "algebra",
    "statistics",
    "interval",
    "matrix",
    "list",
    "text",
    "solver",
    "figure",
    "plugin",
]
F = TypeVar("F", bound=Callable[..., Any])


@dataclass(frozen=True)
class Function:
    name: str
    group: Group
    call: Callable[..., Any]

    @cached_property
    def signature(self) -> inspect.Signature:
        """The parameters that a card supplies: those named with a leading underscore are quizgen's."""
        whole = inspect.signature(self.call)
        return whole.replace(parameters=[p for p in whole.parameters.values() if not p.name.startswith("_")])

    @property
    def summary(self) -> str:
        """The first paragraph of the docstring."""
        return " ".join((self.call.__doc__ or "").split("\n\n")[0].split())


BUILT_INS: dict[str, Function] = {}
PLUGINS: dict[str, Function] = {}
FUNCTIONS = ChainMap(PLUGINS, BUILT_INS)  # a plugin hides a built-in, so that a new solver breaks no plugin


def register(group: Group, name: str | None = None) -> Callable[[F], F]:
    """Offer a function to cards, under its own name unless another is given."""

    def add(call: F) -> F:
        function = Function(name or call.__name__, group, call)
        if group == "plugin":
            PLUGINS[function.name] = function
        elif BUILT_INS.setdefault(function.name, function) is not function:
            owner = BUILT_INS[function.name].call.__module__
            raise RuntimeError(f"{owner} already registers {function.name}")
        return call

    return add


solver = register("solver")
figure = register("figure")

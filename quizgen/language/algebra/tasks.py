"""What sympy does in its own process. Run as a program, this answers requests, a line each."""

import json
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import Any

import sympy

from quizgen.core.limits import FORMULA_PARTS, HELPER_BYTES, SYMPY_SECONDS
from quizgen.core.processes import end_with_parent, limit_memory
from quizgen.language.algebra.conversion import all_roots, to_sympy
from quizgen.language.algebra.irrational import CardPrinter
from quizgen.language.algebra.process import INFINITE
from quizgen.language.syntax import parse

_NOT_IN_THE_LANGUAGE = (sympy.asinh, sympy.acosh, sympy.atanh, sympy.acoth)


def _integrate(integrand: Any, x: Any, *ends: Any) -> Any:
    if not ends:
        return sympy.integrate(integrand, x, conds="none")
    low, high = ends
    return sympy.integrate(
        integrand, (x, -sympy.oo if low is None else low, sympy.oo if high is None else high)
    )


_REWRITINGS: dict[str, Callable[..., Any]] = {
    "factor": sympy.factor,
    "simplify": sympy.simplify,
    "expand": sympy.expand_complex,
    "integrate": _integrate,
}


def _rewritten(task: str, sources: list[str | None], assumed: list[list[str]], imaginary: str) -> str:
    """The result in the card language, if that has the functions that it needs."""
    symbols = {imaginary: sympy.I}
    for name, _ in assumed:
        words = {"nonnegative" if word == "probability" else word for each, word in assumed if each == name}
        symbols.setdefault(name, sympy.Symbol(name, **dict.fromkeys({"real", *words}, True)))
    operands = [source and to_sympy(parse(source, depth=FORMULA_PARTS), {}, symbols) for source in sources]
    result = _REWRITINGS[task](*operands)
    if result.has(sympy.Integral, sympy.Piecewise):
        return ""
    if result.has(sympy.oo, -sympy.oo, sympy.zoo, sympy.nan, sympy.AccumBounds):
        return INFINITE if task == "integrate" else ""
    result = result.replace(sympy.gamma, lambda x: sympy.factorial(x - 1))
    result = result.replace(
        lambda part: isinstance(part, _NOT_IN_THE_LANGUAGE), lambda f: f.rewrite(sympy.log)
    )
    return str(CardPrinter().doprint(result))


@contextmanager
def _with_alarm() -> Iterator[None]:
    """Where the system allows: an end even in a long integer operation, if the parent is killed meanwhile."""
    if sys.platform == "win32":
        yield
        return
    signal.alarm(2 * SYMPY_SECONDS)
    yield
    signal.alarm(0)


def _serve() -> None:
    requests: SimpleQueue[str] = SimpleQueue()
    end_with_parent(requests.put)
    limit_memory(HELPER_BYTES)
    print("ready", flush=True)
    while line := requests.get():
        task, request = json.loads(line)
        reply: object = None
        # sympy gives up in many ways, which all mean the same to an author.
        with _with_alarm(), suppress(Exception):
            reply = all_roots(**request) if task == "rearrange" else _rewritten(task, **request)
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    _serve()

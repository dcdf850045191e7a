"""Having sympy rearrange equations, in a process of its own that can be stopped on any system."""

import ast
import atexit
import json
import os
import subprocess
import threading
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from typing import cast

from quizgen.core.errors import LimitError, QuizgenError, excerpt
from quizgen.core.limits import REARRANGE_SECONDS
from quizgen.core.processes import interruptibly, start_module
from quizgen.core.values import DecimalFraction
from quizgen.language.syntax import called_name, free_names, parse

INVERTIBLE = frozenset({"sqrt", "exp", "log", "abs", "sin", "cos", "tan", "asin", "acos", "atan"})
_MEND = "Write the answer as an expression instead, and check it with `verify`."

REPLIES: dict[str, str] = {}
"""sympy's reply to each request so far. Worker processes start with a copy, so none is asked for twice."""


def rearranged(
    equations: list[tuple[ast.expr, ast.expr]], unknowns: list[str], *, keep_decimals: bool
) -> list[dict[str, ast.expr]]:
    """Each root, as a tree for each unknown. With `keep_decimals`, 9.81 does not come back as 981/100."""
    hider = _HideGivens(set(unknowns), keep_decimals)
    sides = [[ast.unparse(hider.visit(deepcopy(side))) for side in equation] for equation in equations]
    request = json.dumps({"equations": sides, "unknowns": unknowns})
    if request not in REPLIES:
        REPLIES[request] = _SYMPY.ask(request)
    cause = f"sympy cannot rearrange the formula for {', '.join(f'`{name}`' for name in unknowns)}"
    if not REPLIES[request]:
        raise LimitError(f"{cause} within the time limit of {REARRANGE_SECONDS} seconds.", _MEND)
    roots = json.loads(REPLIES[request])
    if not roots and any(isinstance(part, ast.Constant) for part in hider.hidden.values()):
        return rearranged(equations, unknowns, keep_decimals=False)  # it may need their values to factor
    if not roots:
        raise QuizgenError(f"{cause}.", _MEND)
    restorer = Substitution(hider.hidden)
    return [{name: restorer.visit(parse(text)) for name, text in root.items()} for root in roots]


class _HideGivens(ast.NodeTransformer):
    """Puts a plain name for each part that holds no unknown and is more than arithmetic."""

    def __init__(self, unknowns: set[str], hides_decimals: bool) -> None:
        self._unknowns, self._hides_decimals = unknowns, hides_decimals
        self.hidden: dict[str, ast.AST] = {}

    def visit(self, node: ast.AST) -> ast.AST:
        if self._hides_decimals and isinstance(getattr(node, "value", None), DecimalFraction):
            return self._hide(node)
        if not isinstance(node, ast.expr) or isinstance(node, ast.Name | ast.Constant):
            return node
        inside = self._unknowns.intersection(free_names(node))
        operation = getattr(node, "op", None)
        if isinstance(operation, ast.Add | ast.Sub | ast.Mult | ast.Div | ast.USub | ast.UAdd):
            return self.generic_visit(node)
        if not inside:
            return self._hide(node)
        if isinstance(node, ast.BinOp) and isinstance(operation, ast.Pow):
            return ast.BinOp(cast(ast.expr, self.visit(node.left)), operation, self._exponent(node.right))
        if called_name(node) in INVERTIBLE and not getattr(node, "keywords", 0):
            return self.generic_visit(node)
        part = excerpt(ast.unparse(node))
        raise QuizgenError(f"sympy cannot rearrange the formula for `{min(inside)}` inside `{part}`.", _MEND)

    def _exponent(self, node: ast.expr) -> ast.expr:
        """sympy is quick with a square root or with a letter, but x**(7/10) is a polynomial to it."""
        match node:
            case ast.Constant(0.5):
                return node
            case ast.BinOp(ast.Constant(), ast.Div(), ast.Constant(int(below))) if below > 4:
                return self._hide(node)
        return cast(ast.expr, self.visit(node))

    def _hide(self, node: ast.AST) -> ast.Name:
        name = next((n for n, part in self.hidden.items() if ast.dump(part) == ast.dump(node)), None)
        name = name or f"zz_given_{len(self.hidden)}"
        self.hidden[name] = node
        return ast.Name(name, ast.Load())


class Substitution(ast.NodeTransformer):
    """Puts trees in place of names, in one pass."""

    def __init__(self, trees: Mapping[str, ast.AST]) -> None:
        self._trees = trees

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self._trees.get(node.id, node)


class _SympyProcess:
    """Started at the first request and kept for the next, since importing sympy takes half a second."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        self._parent = 0
        self._lock = threading.Lock()

    def ask(self, request: str) -> str:
        """The reply, or "" if none came in time."""
        with self._lock:
            process = self._running()
            assert process.stdin and process.stdout
            timer = threading.Timer(REARRANGE_SECONDS, process.kill)
            timer.start()
            reply = ""
            try:
                with suppress(OSError):
                    print(request, file=process.stdin, flush=True)
                    reply = interruptibly(process.stdout.readline).strip()
            finally:
                timer.cancel()
                if not reply:
                    self.stop()
            return reply

    def _running(self) -> "subprocess.Popen[str]":
        if self._process is None or self._parent != os.getpid() or self._process.poll() is not None:
            self._parent = os.getpid()
            self._process = start_module("quizgen.language.algebra.conversion")
            if not (self._process.stdout and self._process.stdout.readline()):
                self.stop()
                raise QuizgenError("sympy did not start.", "Install quizgen again, with its dependencies.")
        return self._process

    def stop(self) -> None:
        process, self._process = self._process, None
        if process and self._parent == os.getpid():
            process.kill()
            with suppress(OSError, ValueError):
                process.communicate()


_SYMPY = _SympyProcess()
stop_sympy = _SYMPY.stop
"""Frees its memory. The next request starts it again."""
atexit.register(stop_sympy)

"""Having sympy rearrange equations."""

import ast
from collections.abc import Mapping
from copy import deepcopy
from typing import cast

from quizgen.core.errors import LimitError, QuizgenError, excerpt
from quizgen.core.values import DecimalFraction
from quizgen.language.algebra import process
from quizgen.language.syntax import called_name, free_names, parse

INVERTIBLE = frozenset(
    {"sqrt", "exp", "log", "ln", "abs", "sin", "cos", "tan", "asin", "acos", "atan"}
    | {"sec", "csc", "cot", "sinh", "cosh", "tanh"}
)
_MEND = "Write the answer as an expression instead, and check it with `verify`."


def rearranged(
    equations: list[tuple[ast.expr, ast.expr]], unknowns: list[str], *, keep_decimals: bool
) -> list[dict[str, ast.expr]]:
    """Each root, as a tree for each unknown. With `keep_decimals`, 9.81 does not come back as 981/100."""
    hider = _HideGivens(set(unknowns), keep_decimals)
    sides = [[ast.unparse(hider.visit(deepcopy(side))) for side in equation] for equation in equations]
    cause = f"sympy cannot rearrange the formula for {', '.join(f'`{name}`' for name in unknowns)}"
    try:
        roots = process.reply_to("rearrange", {"equations": sides, "unknowns": unknowns})
    except TimeoutError as limit:
        raise LimitError(f"{cause} within {limit}.", _MEND) from None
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

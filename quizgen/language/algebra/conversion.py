"""Syntax trees to sympy, and the roots of equations."""

import ast
import operator
from collections.abc import Callable, Mapping
from typing import Any

import sympy

from quizgen.core.errors import NotRealError
from quizgen.core.limits import timed
from quizgen.core.values import Number, Value, is_number
from quizgen.language.algebra.irrational import CardPrinter, approximate, exact, longest_bits, symbolic
from quizgen.language.algebra.rearrange import INVERTIBLE
from quizgen.language.sizes import NUMBER_BITS, too_large
from quizgen.language.syntax import called_name, constant_value, parse


def _power(base: Any, exponent: Any) -> Any:
    is_numeric = base.is_number and exponent.is_Rational
    if is_numeric and longest_bits(base) * max(abs(exponent.p), exponent.q) > NUMBER_BITS:
        raise too_large()
    return base**exponent


_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: _power,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_FUNCTIONS = {
    name: getattr(sympy, "Abs" if name == "abs" else name) for name in (*INVERTIBLE, "erf", "factorial")
}


def to_sympy(node: ast.expr, values: Mapping[str, Value], symbols: Mapping[str, Any] = {}) -> Any:
    """Built node by node: a card's text never reaches sympy's own parser, which runs code."""
    match node:
        case ast.Constant() if is_number(number := constant_value(node)):
            return symbolic(number)
        case ast.Name() if node.id in values:
            if is_number(given := values[node.id]) or isinstance(given, bool):
                return symbolic(given)
        case ast.Name():
            if node.id in symbols:
                return symbols[node.id]
            return sympy.pi if node.id == "pi" else sympy.Symbol(node.id, real=True)
        case ast.BinOp() if type(node.op) in _OPERATORS:
            left, right = to_sympy(node.left, values, symbols), to_sympy(node.right, values, symbols)
            return _OPERATORS[type(node.op)](left, right)
        case ast.UnaryOp() if type(node.op) in _OPERATORS:
            return _OPERATORS[type(node.op)](to_sympy(node.operand, values, symbols))
        case ast.Call() if (name := called_name(node)) in _FUNCTIONS:
            return _FUNCTIONS[name](*(to_sympy(argument, values, symbols) for argument in node.args))
    raise NotRealError(f"`{ast.unparse(node)}` is not algebra.")


def through_complex_numbers(tree: ast.expr, values: Mapping[str, Value]) -> Number:
    """The value of a root whose imaginary parts cancel."""
    with timed(may_run_away=True):
        root = to_sympy(tree, values)
        rough = root.evalf(30)
        if rough.is_finite and abs(sympy.im(rough)) <= abs(rough) / 10**20 + 10**-100:
            real, imaginary = sympy.expand_complex(root).as_real_imag()
            if approximate(imaginary) == 0:
                return exact(real)
    raise NotRealError("The root is not a real number.")


class _TextbookPrinter(CardPrinter):
    def _as_ordered_terms(self, expression: Any, order: Any = None) -> list[Any]:
        """Positive terms first: `1 - 2*q`."""
        return sorted(expression.as_ordered_terms(), key=lambda term: term.could_extract_minus_sign())


def _tidied(root: Any) -> str:
    """The root as a textbook would have it: factored, and with no minus sign in front if it can be moved."""
    root = min(sympy.factor(root), root, key=sympy.count_ops)
    factors = list(sympy.Mul.make_args(root))
    if root.is_Mul and factors[0].is_negative:
        for at, factor in enumerate(factors):
            base, exponent = factor.as_base_exp()
            if base.is_Add and abs(exponent) == 1 and any(t.could_extract_minus_sign() for t in base.args):
                factors[0], factors[at] = -factors[0], (-base) ** exponent
                root = sympy.Mul(*factors)
                break
    return str(_TextbookPrinter().doprint(root))


def all_roots(equations: list[list[str]], unknowns: list[str]) -> list[dict[str, str]]:
    """Every root, or none at all if any is beyond sympy or the card language."""
    symbols = [sympy.Symbol(name, real=True) for name in unknowns]
    zeros = [to_sympy(parse(left), {}) - to_sympy(parse(right), {}) for left, right in equations]
    roots = []
    for root in sympy.solve(zeros if len(zeros) > 1 else zeros[0], symbols, dict=True, incomplete=False):
        values = sympy.Tuple(*(_unconditional(root[symbol]) for symbol in symbols))
        if values.has(*symbols):
            return []
        for branch in _real_branches(values):
            roots.append({name: _tidied(value) for name, value in zip(unknowns, branch, strict=True)})
            for text in roots[-1].values():
                to_sympy(parse(text), {})
    return roots


def _real_branches(root: Any) -> list[Any]:
    """For `y = x**n` sympy gives only y**(1/n). An even n adds its negative, and an odd n allows y < 0."""
    branches = [root]
    for power in sympy.ordered(root.atoms(sympy.Pow)):
        if sympy.denom(power.exp).free_symbols:
            others = (-power, -((-power.base) ** power.exp))
            branches += [branch.xreplace({power: other}) for branch in branches for other in others]
    return branches


def _unconditional(root: Any) -> Any:
    """sympy guards the roots of `abs(x) = y` with conditions. Ours are tested with the numbers in."""
    if root.is_Piecewise and len(root.args) == 2 and root.args[1].expr is sympy.nan:
        return root.args[0].expr
    return root

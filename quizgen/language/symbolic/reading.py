"""Numbers, and formulas spelt in the card language, as terms."""

import ast
from collections.abc import Callable
from functools import lru_cache

from quizgen.core.errors import QuizgenError, excerpt
from quizgen.core.limits import FORMULA_PARTS
from quizgen.core.values import Irrational, Number, is_number
from quizgen.language.symbolic import terms
from quizgen.language.symbolic.terms import Letter, Numeral, Term
from quizgen.language.syntax import called_name, constant_value, parse

OPERATIONS: dict[str, Callable[[Term, Term], Term]] = {
    "+": terms.add,
    "-": terms.subtract,
    "*": terms.multiply,
    "/": terms.divide,
    "**": terms.power,
}
_SIGNS: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "**"}
_RELATIONS = ("equation", "inequality")
_FUNCTIONS = (*terms.FUNCTIONS, "sqrt", "exp", "log")


def number_term(number: Number) -> Term:
    if isinstance(number, Irrational):
        return read_sides(number.source)[0]
    return Numeral(int(number) if isinstance(number, bool) else number)


@lru_cache(maxsize=4096)
def read_sides(source: str, imaginary: str = "") -> tuple[Term, ...]:
    """The term that the source spells, or the two of `equation(left, right)`."""
    tree = parse(source, depth=FORMULA_PARTS)
    sides = tree.args if isinstance(tree, ast.Call) and called_name(tree) in _RELATIONS else [tree]
    return tuple(_term(side, imaginary) for side in (sides[::2] if len(sides) == 3 else sides))


def read_sign(source: str) -> str:
    """The sign of `inequality(left, "<", right)`, which is its only string; for any other source, "="."""
    return source.split('"')[1] if source.startswith("inequality(") else "="


def with_argument(source: str, u: Term) -> Term:
    """The term that the source spells, with this term in place of `u`."""

    def filled(term: Term) -> Term:
        return u if term.key == "u" else terms.rebuilt(term, list(map(filled, term.parts)))

    return filled(read_sides(source)[0])


def _term(node: ast.expr, imaginary: str) -> Term:
    match node:
        case ast.Constant() if is_number(number := constant_value(node)):
            return number_term(number)
        case ast.Name(name):
            return {"pi": terms.PI, imaginary: terms.IMAGINARY}.get(name) or Letter(name)
        case ast.UnaryOp(ast.USub(), operand):
            return terms.negative(_term(operand, imaginary))
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            return _sum(node, imaginary)
        case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
            return OPERATIONS[_SIGNS[type(sign)]](_term(left, imaginary), _term(right, imaginary))
        case ast.Call(ast.Name("sqrt"), [ast.UnaryOp(ast.USub(), ast.Constant(1))]):
            return terms.IMAGINARY
        case ast.Call(ast.Name("log"), [argument, base]):
            return terms.divide(*(terms.call("ln", _term(each, imaginary)) for each in (argument, base)))
        case ast.Call(ast.Name(name), [argument]) if name in _FUNCTIONS:
            return terms.call(name, _term(argument, imaginary))
    cause = f"A formula cannot hold `{excerpt(ast.unparse(node))}`."
    raise QuizgenError(cause, "Use arithmetic, roots, logarithms and trigonometry.")


def _sum(node: ast.expr, imaginary: str) -> Term:
    """A long sum is a deep tree, so this loops where it might recurse."""
    last_first = []
    while isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
        term = _term(node.right, imaginary)
        last_first.append(term if isinstance(node.op, ast.Add) else terms.negative(term))
        node = node.left
    return terms.add(_term(node, imaginary), *reversed(last_first))

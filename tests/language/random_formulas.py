"""Random formulas in the card language, and their values by Python's own arithmetic."""

import math
import operator
import random

from quizgen.answers.grammar.formulas import Name, Numeral, parse
from quizgen.answers.grammar.tokens import ENGLISH, tidied, tokens_of
from quizgen.core.errors import Faults
from quizgen.core.limits import Budget
from quizgen.core.source import Source
from quizgen.core.values import Letters
from quizgen.language.definitions import define
from quizgen.language.evaluate import Expression
from quizgen.language.scope import Scope

FUNCTIONS = {
    **{name: getattr(math, name) for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh", "sqrt", "exp")},
    **{name: getattr(math, name) for name in ("asin", "acos", "atan", "erf")},
    **{"sec": lambda x: 1 / math.cos(x), "csc": lambda x: 1 / math.sin(x), "cot": lambda x: 1 / math.tan(x)},
    **{"ln": math.log, "abs": abs},
}
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "^": math.pow}
_NUMBERS = ("0", "1", "(-1)", "2", "3", "(-4)", "12", "(2/3)", "(-1/2)", "0.5", "9.81")
_EXPONENTS = ("2", "3", "0", "1", "(-1)", "(-2)", "(1/2)", "(3/2)", "(-1/2)", "(1/3)")


def value(source, unknowns="x y", imaginary="", **symbols):
    """The value of an expression in a question with these unknowns."""
    letters = Letters(tuple(unknowns.split()), imaginary=imaginary, **symbols)
    let = define({}, None, Faults(), letters)
    with Budget():
        return Expression(Source(source), let.names).evaluate(Scope(let))


def random_source(chance, names, depth=3, functions=(*FUNCTIONS, "abs", "sqrt", "exp")):
    def inner():
        return random_source(chance, names, depth - 1, functions)

    if depth == 0:
        return chance.choice(names if chance.random() < 0.6 else _NUMBERS)
    shape = chance.choice("++--***/^f" + ("fel" if functions else ""))
    if shape == "^":
        return f"({inner()})**{chance.choice(_EXPONENTS if functions else _EXPONENTS[:6])}"
    if shape == "e":
        return f"{chance.choice(['2', '(1/2)', names[0]])}**({inner()})"
    if shape == "l":
        return f"log({inner()}, {chance.choice([2, 10])})"
    if shape == "f":
        return f"{chance.choice(functions or ['-'])}({inner()})"
    return f"({inner()} {shape} {inner()})"


def random_points(names, count=4):
    chance = random.Random(5)
    return [{name: chance.uniform(-2 * (at % 2), 2) for name in names} for at in range(count)]


def python_value(source, point):
    """The value by `eval`, or None where it is not real or is too large to compare."""
    try:
        result = eval(
            source.replace("**", "**_r**"),
            {**FUNCTIONS, "log": math.log, "pi": math.pi, "_r": _Real()},
            point,
        )
    except (ArithmeticError, ValueError):
        return None
    return result if abs(result) < 1e6 else None


class _Real:
    """`a ** _Real() ** b` is `math.pow(a, b)`, which has no complex results."""

    def __init__(self, exponent=None):
        self.exponent = exponent

    def __pow__(self, exponent):
        return _Real(exponent)

    def __rpow__(self, base):
        return math.pow(base, self.exponent)


def typed_value(text, point):
    """The value of a formula as the grammar of responses reads it."""

    def of(tree):
        if isinstance(tree, Numeral):
            return float(tree.value)
        if isinstance(tree, Name):
            return {"pi": math.pi, "e": math.e, **point}[tree.name]
        return {**FUNCTIONS, **_OPERATORS, "neg": operator.neg}[tree.operator](*map(of, tree.operands))

    return of(parse(tokens_of(tidied(text), ENGLISH), text, list(point)))

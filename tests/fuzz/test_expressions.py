import ast
import json
import math
import re
from fractions import Fraction

from quizgen import solve
from quizgen.core.errors import LimitError, QuizgenError
from quizgen.core.values import describe, near
from quizgen.language import spelling
from quizgen.language.calls import all_functions
from quizgen.language.printing import LatexPrinter
from quizgen.language.syntax import parse
from quizgen.text.maths.typst import to_typst
from tests.fuzz.chance import assert_only_clear_errors, cases, soup

BUILT_IN = sorted(
    name for name, f in all_functions().items() if f.group in ("maths", "statistics", "list", "text")
)
ATOMS = ["0", "1", "2", "-3", "7", "1/3", "0.5", "1e30", "true", "none", '"ab"', '""', '"%^_\\\\"', "[]", "[3, 1, 2]", "[[1, 2], [3, 4]]", '{"a": 1}', "pi", "money(2)", "x"]  # fmt: skip
SIGNS = ["+", "-", "*", "/", "//", "%", "**", "==", "<", ">=", "in", "not in", "and", "or"]
SHAPES = ["[#, #]", "#[#]", "#[#:#]", "#[::#]", "-#", "(not #)", "(# if # else #)", "[# for x in #]", "[# for x, y in # if #]", "{#: #}", "{#: # for x in #}", "sum(# for x in range(#))"]  # fmt: skip
SCRAPS = [*"()[]{},:.'\"\\#=\n\t_×−²\0\ud800é ", *ATOMS, *SIGNS, " for ", " if ", "lambda", "r", "f", "1e", "0x", "*", "max"]  # fmt: skip


def expression(chance, depth=3):
    if not depth or chance.random() < 0.25:
        return chance.choice(ATOMS)
    call = f"{chance.choice(BUILT_IN)}({', '.join('#' * chance.choice([1, 1, 1, 2, 2, 3]))})"
    shape = chance.choice([f"(# {chance.choice(SIGNS)} #)", chance.choice(SHAPES), call])
    return re.sub("#", lambda _: expression(chance, depth - 1), shape)


def scraps(chance):
    return soup(chance, SCRAPS, 7)


def evaluated_and_spelt(text):
    value = solve(text)
    describe(value), spelling.plain(value), json.dumps(spelling.as_json(value)), spelling.latex(value)


def test_any_expression_gives_a_value_or_a_clear_error():
    assert_only_clear_errors(evaluated_and_spelt, cases(2500, expression) + cases(2500, scraps))


def test_any_expression_prints_as_maths_that_typesets():
    for text in cases(500, expression):
        to_typst(LatexPrinter(values={"x": Fraction(-1, 2)}).latex(parse(text)), display=True)


def arithmetic(chance, depth=4):
    """With few brackets, so that precedence is tested too."""
    if not depth or chance.random() < 0.2:
        return chance.choice([str(chance.randint(0, 12)), f"{chance.randint(0, 999) / 100:.2f}"])
    shapes = ["# + #", "# - #", "# * #", "# / #", "# // #", "# % #", "(#)", "-#", "(#)**2", "(#)**-3", "abs(#)", "max(#, #)", "floor(#)", "(# if # < # <= # else #)", "sum([#, #])"]  # fmt: skip
    return re.sub("#", lambda _: arithmetic(chance, depth - 1), chance.choice(shapes))


class OnFractions(ast.NodeTransformer):
    """Every number and every result made a Fraction, so that Python never falls back on floats."""

    def visit_Constant(self, node):
        return ast.parse(f"F('{node.value}')", mode="eval").body

    def visit_BinOp(self, node):
        return ast.Call(ast.Name("F"), [self.generic_visit(node)], [])

    visit_Call = visit_BinOp


def outcome(action, *arguments):
    try:
        return action(*arguments)
    except (ZeroDivisionError, QuizgenError):
        return "undefined"


def test_arithmetic_agrees_with_python_on_fractions():
    for text in cases(1500, arithmetic):
        python = ast.unparse(OnFractions().visit(ast.parse(text)))
        assert outcome(solve, text) == outcome(eval, python, {"F": Fraction, "floor": math.floor}), text


def surd(chance, depth=3):
    if not depth:
        return chance.choice(["2", "3", "7", "1.05", "123.45", "pi"])
    shapes = ["(# + #)", "(# * #)", "(# / #)", "sqrt(#)", "log(1 + #)", "exp(1 / (1 + #))", "(#)**0.7531", "(#)**(2/3)", "(#)**-3", "2**atan(#)"]  # fmt: skip
    return re.sub("#", lambda _: surd(chance, depth - 1), chance.choice(shapes))


def test_irrational_arithmetic_agrees_with_floats_and_its_spelling_reads_back():
    for text in cases(40, surd):
        try:
            value = solve(text)
        except LimitError:
            continue
        assert math.isclose(near(value), eval(text, dict(vars(math))), rel_tol=1e-6, abs_tol=1e-14), text
        assert abs(near(solve(describe(value))) / near(value) - 1) < 1e-40, text
        to_typst(spelling.latex(value), display=False)

"""An expression as LaTeX, in the author's own order, with names or with their values."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import NamedTuple

from quizgen.core.values import Irrational, Symbolic, Value
from quizgen.language import spelling
from quizgen.language.spots import GREEK
from quizgen.language.syntax import called_name, constant_value, free_names
from quizgen.wording.values import AND, IF, NOT, OR, OTHERWISE


class Binding(IntEnum):
    """How tightly printed maths holds together."""

    RELATION = 0
    SUM = 1  # also a leading minus, and Σ
    PRODUCT = 2
    FRACTION = 3
    POWER = 4
    ATOM = 5


class Printed(NamedTuple):
    latex: str
    binding: Binding = Binding.ATOM

    def at_least(self, binding: Binding) -> str:
        return self.latex if self.binding >= binding else bracketed(self.latex)

    def after_sign(self, binding: Binding) -> str:
        """As `at_least`, and never `2 - -3`."""
        return bracketed(self.latex) if self.latex.startswith("-") else self.at_least(binding)


_GREEK = re.compile(GREEK)
_SIGNS: dict[type, str] = {
    **{ast.Eq: "=", ast.NotEq: "\\ne", ast.Lt: "<", ast.LtE: "\\le", ast.Gt: ">", ast.GtE: "\\ge"},
    **{ast.In: "\\in", ast.NotIn: "\\notin"},
}
_SHAPES = {
    ("sqrt", 1): "\\sqrt{%s}",
    ("abs", 1): "\\left|%s\\right|",
    ("floor", 1): "\\left\\lfloor %s\\right\\rfloor",
    ("ceil", 1): "\\left\\lceil %s\\right\\rceil",
    ("binomial", 2): "\\binom{%s}{%s}",
    ("comb", 2): "\\binom{%s}{%s}",
}
OPERATOR_NAMES = {
    **{name: f"\\{name}" for name in ("min", "max", "gcd", "ln", "sin", "cos", "tan")},
    **{name: f"\\{name}" for name in ("sec", "csc", "cot", "sinh", "cosh", "tanh")},
    **{"log": "\\ln", "asin": "\\arcsin", "acos": "\\arccos", "atan": "\\arctan"},
}
_BIG_OPERATORS = {"sum": "\\sum", "prod": "\\prod", "xor": "\\bigoplus", "max": "\\max", "min": "\\min"}


def name_latex(name: str) -> str:
    """`x`, `\\alpha`, `x_{1}`, or an upright word."""
    if indexed := re.fullmatch(r"([A-Za-z]+?)_?(\d+)|([A-Za-z])_([A-Za-z\d]+)", name):
        return f"{name_latex(indexed[1] or indexed[3])}_{{{indexed[2] or name_latex(indexed[4])}}}"
    if _GREEK.fullmatch(name.rstrip("_")):
        return "\\" + name.rstrip("_")
    return name if len(name) == 1 and name != "_" else spelling.text_latex(name.replace("_", " ").strip())


@dataclass(frozen=True)
class LatexPrinter:
    """`symbols` gives names their LaTeX; a name in `values` prints as its value."""

    symbols: Mapping[str, str] = field(default_factory=dict)
    values: Mapping[str, Value] = field(default_factory=dict)

    def latex(self, node: ast.expr) -> str:
        return self._print(node).latex

    def _print(self, node: ast.expr) -> Printed:
        match node:
            case ast.Constant():
                return _value(constant_value(node))
            case ast.Name():
                return _value(self.values[node.id]) if node.id in self.values else self.symbol(node.id)
            case ast.BinOp():
                return self._binary(node)
            case ast.UnaryOp():
                sign = {ast.USub: "-", ast.UAdd: "+"}.get(type(node.op), spelling.text_latex(f"{NOT()} "))
                return Printed(sign + self._print(node.operand).after_sign(Binding.PRODUCT), Binding.SUM)
            case ast.Call():
                return self._call(called_name(node) or "", node)
            case ast.IfExp():
                return Printed(f"\\begin{{cases}}{self._cases(node)}\\end{{cases}}", Binding.RELATION)
            case ast.Compare() | ast.BoolOp():
                return Printed(self._relation(node), Binding.RELATION)
        return Printed(self._container(node))

    def symbol(self, name: str) -> Printed:
        return _as_symbol(self.symbols.get(name) or name_latex(name))

    def _binary(self, node: ast.BinOp) -> Printed:
        left, right = self._print(node.left), self._print(node.right)
        match node.op:
            case ast.Add():
                return Printed(f"{_before_sign(left)} + {right.after_sign(Binding.SUM)}", Binding.SUM)
            case ast.Sub():
                return Printed(f"{_before_sign(left)} - {right.after_sign(Binding.PRODUCT)}", Binding.SUM)
            case ast.Mult() | ast.MatMult():
                return _product(left, right)
            case ast.Pow():
                return Printed(f"{{{left.at_least(Binding.ATOM)}}}^{{{right.latex}}}", Binding.POWER)
            case ast.Mod():
                sides = left.at_least(Binding.FRACTION), right.at_least(Binding.FRACTION)
                return Printed(" \\bmod ".join(sides), Binding.RELATION)
        fraction = f"\\frac{{{left.latex}}}{{{right.latex}}}"
        if isinstance(node.op, ast.FloorDiv):
            return Printed(_SHAPES["floor", 1] % fraction)
        return Printed(fraction, Binding.FRACTION)

    def _call(self, name: str, node: ast.Call) -> Printed:
        only = node.args[0] if len(node.args) == 1 else None
        if name in _BIG_OPERATORS and isinstance(only, ast.GeneratorExp | ast.ListComp):
            return self._big_operator(_BIG_OPERATORS[name], only)
        given = [self._print(argument) for argument in node.args]
        if name == "log" and [keyword.arg for keyword in node.keywords] == ["base"]:
            given.append(self._print(node.keywords[0].value))
        match name, given:
            case "factorial", [n]:
                return Printed(n.at_least(Binding.ATOM) + "!", Binding.POWER)
            case "exp", [x]:
                return Printed(f"e^{{{x.latex}}}", Binding.POWER)
            case "log", [x, base]:
                return Printed(f"\\log_{{{base.latex}}}{bracketed(x.latex)}", Binding.POWER)
            case "xor", [_, _, *_]:
                return Printed(" \\oplus ".join(x.at_least(Binding.PRODUCT) for x in given), Binding.RELATION)
        if (name, len(given)) in _SHAPES:
            return Printed(_SHAPES[name, len(given)] % tuple(x.latex for x in given))
        listed = [x.latex for x in given]
        listed += [f"{name_latex(k.arg or '')} = {self.latex(k.value)}" for k in node.keywords]
        head = self.symbols.get(name) or OPERATOR_NAMES.get(name) or name_latex(name)
        return Printed(head + bracketed(", ".join(listed)), Binding.POWER)

    def _big_operator(self, sign: str, node: ast.GeneratorExp | ast.ListComp) -> Printed:
        inner = self._without_loop_names(node)
        signs = " ".join(sign + inner._bounds(clause) for clause in node.generators)
        return Printed(f"{signs} {inner._print(node.elt).after_sign(Binding.PRODUCT)}", Binding.SUM)

    def _without_loop_names(self, node: ast.GeneratorExp | ast.ListComp) -> "LatexPrinter":
        bound = {name for clause in node.generators for name in free_names(clause.target)}
        return replace(self, values={name: value for name, value in self.values.items() if name not in bound})

    def _bounds(self, clause: ast.comprehension) -> str:
        match clause.iter:
            case ast.Call(ast.Name("range"), [*start, stop], []) if len(start) < 2 and not clause.ifs:
                first = self.latex(start[0]) if start else "0"
                return f"_{{{self.latex(clause.target)}={first}}}^{{{self.latex(_one_less(stop))}}}"
        return f"_{{{self._clause(clause)}}}"

    def _clause(self, clause: ast.comprehension) -> str:
        membership = f"{self.latex(clause.target)} \\in {self.latex(clause.iter)}"
        return ",\\ ".join([membership, *map(self.latex, clause.ifs)])

    def _cases(self, node: ast.expr) -> str:
        if not isinstance(node, ast.IfExp):
            return f"{self.latex(node)} & {spelling.text_latex(OTHERWISE())}"
        condition = spelling.text_latex(f"{IF()} ") + " " + self.latex(node.test)
        return f"{self.latex(node.body)} & {condition} \\\\ {self._cases(node.orelse)}"

    def _relation(self, node: ast.Compare | ast.BoolOp) -> str:
        if isinstance(node, ast.BoolOp):
            sides = [
                bracketed(self.latex(v)) if isinstance(v, ast.BoolOp) else self.latex(v) for v in node.values
            ]
            word = AND() if isinstance(node.op, ast.And) else OR()
            return spelling.text_latex(f" {word} ").join(sides)
        links = zip(node.ops, node.comparators, strict=True)
        rest = [f"{_SIGNS[type(sign)]} {self.latex(side)}" for sign, side in links]
        return " ".join([self.latex(node.left), *rest])

    def _container(self, node: ast.expr) -> str:
        match node:
            case ast.List() | ast.Tuple():
                return f"\\left[{', '.join(map(self.latex, node.elts))}\\right]"
            case ast.Subscript() if not isinstance(node.slice, ast.Slice):
                return f"{{{self._print(node.value).at_least(Binding.ATOM)}}}_{{{self.latex(node.slice)}}}"
            case ast.GeneratorExp() | ast.ListComp():
                inner = self._without_loop_names(node)
                clauses = ",\\ ".join(map(inner._clause, node.generators))
                return f"\\left\\{{{inner.latex(node.elt)} : {clauses}\\right\\}}"
        return spelling.text_latex(ast.unparse(node))


def bracketed(latex: str) -> str:
    is_tall = re.search(r"\\(frac|binom|sum|prod|begin|big)", latex)
    return f"\\left({latex}\\right)" if is_tall else f"({latex})"


def _as_symbol(latex: str) -> Printed:
    """An author's LaTeX for a name, which may itself be a sum or a power."""
    outermost = re.sub(r"\{[^{}]*\}|\([^()]*\)|\[[^][]*\]", "", latex)
    if re.search(r"[-+/]", outermost):
        return Printed(latex, Binding.SUM)
    return Printed(latex, Binding.POWER if "^" in outermost else Binding.ATOM)


def _before_sign(left: Printed) -> str:
    """The left side of + or -, in brackets if it has a Σ, which would seem to take in the terms after it."""
    has_big_operator = re.search(r"(^|[-+] ?)\\(sum|prod|bigoplus|max|min)_", left.latex)
    return bracketed(left.latex) if has_big_operator else left.at_least(Binding.SUM)


def _value(value: Value) -> Printed:
    latex = spelling.latex(value)
    if isinstance(value, list):
        return Printed(f"\\left[{latex}\\right]")
    if latex.startswith("-") or (isinstance(value, Irrational) and value.is_sum):
        return Printed(latex, Binding.SUM)
    if isinstance(value, Symbolic) and value.shape == "letter":
        return _as_symbol(latex)
    if isinstance(value, Symbolic):
        return Printed(latex, Binding.PRODUCT if value.shape == "product" else Binding.SUM)
    if (isinstance(value, Irrational) and value.has_closed_form) or spelling.scientific(value):
        return Printed(latex, Binding.PRODUCT)
    return Printed(latex, Binding.FRACTION if latex.startswith("\\frac") else Binding.ATOM)


def _product(left: Printed, right: Printed) -> Printed:
    """Factors stand side by side only where they cannot read as one number, a mixed number or one word."""
    is_negated = left.binding == Binding.SUM and re.fullmatch(r"-[\w.\\]+", left.latex)
    first = left.latex if is_negated else left.at_least(Binding.PRODUCT)
    second = right.after_sign(Binding.PRODUCT)
    needs_dot = re.match(r"\{*([\d.]|\\frac|\\text|\\math|\(-|\\left\(-)", second) or "\\text" in first
    return Printed(f"{first} \\cdot {second}" if needs_dot else f"{first} {second}", Binding.PRODUCT)


def _one_less(node: ast.expr) -> ast.expr:
    match node:
        case ast.BinOp(left, ast.Add(), ast.Constant(1)):
            return left
        case ast.Constant(int(number)):
            return ast.Constant(number - 1)
    return ast.BinOp(node, ast.Sub(), ast.Constant(1))

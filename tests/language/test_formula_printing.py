"""Formulas print tidily, and mean the same in every notation."""

import json
import pickle
import random
import re

import pytest

from quizgen.answers.grammar.formulas import CONSTANTS, FUNCTIONS
from quizgen.core.errors import QuizgenError
from quizgen.core.values import Symbolic
from quizgen.exam.record.values import restore_value, store_value
from quizgen.language import spelling
from quizgen.language.symbolic.writing import TYPED_WORDS
from quizgen.text.maths.typst import to_typst
from quizgen.text.writers.plain import MARKDOWN
from tests.language.random_formulas import python_value, random_points, random_source, typed_value, value
from tests.support import faults, question, variant


@pytest.mark.parametrize(
    ("source", "typed", "latex"),
    [
        ("1*x**2 + 0*x + (-6)", "x^2 - 6", "x^{2} - 6"),
        ("-1*x + 1", "-x + 1", "-x + 1"),
        ("1 - x", "1 - x", "1 - x"),
        ("x + 1 + x**2", "x^2 + x + 1", "x^{2} + x + 1"),
        ("1 + x + x**2/2", "1 + x + x^2/2", r"1 + x + \frac{x^{2}}{2}"),
        ("3*(x + 1)", "3(x + 1)", "3(x + 1)"),
        ("2*(x + 1) - (x - 2)", "2(x + 1) - (x - 2)", "2(x + 1) - (x - 2)"),
        ("(x - 2)*(x - -3)", "(x - 2)(x + 3)", "(x - 2)(x + 3)"),
        ("(x - 2)*(x - 0)", "x(x - 2)", "x(x - 2)"),
        ("(x - 2)*(x - 2)", "(x - 2)^2", "(x - 2)^{2}"),
        ("x*y*2 + y*x", "3xy", "3xy"),
        ("3*x**2 - (x + 1)/(2*x)", "3x^2 - (x + 1)/(2x)", r"3x^{2} - \frac{x + 1}{2x}"),
        ("-2/3*x**-2", "-2/(3x^2)", r"-\frac{2}{3x^{2}}"),
        ("0.5*x - y/9.81", "0.5x - y/9.81", r"0.5x - \frac{y}{9.81}"),
        ("3*2**x", "3*2^x", r"3 \cdot 2^{x}"),
        ("sin(x)**2*exp(-x/2)*x", "x e^(-x/2) sin^2(x)", r"xe^{-x/2}\sin^{2}(x)"),
        ("2*exp(1) - 3*x", "2*e - 3x", "2e - 3x"),
        ("x*pi*sqrt(8)", "2pi sqrt(2) x", r"2\pi \sqrt{2}x"),
        ("x**(3/2) + 1/sqrt(x)", "x^(3/2) + 1/sqrt(x)", r"x^{3/2} + \frac{1}{\sqrt{x}}"),
        ("sqrt(x**2)", "sqrt(x^2)", r"\sqrt{x^{2}}"),
        ("ln(abs(x)) + log(x, 2)", "ln|x| + log_2(x)", r"\ln\left|x\right| + \log_{2}(x)"),
        ("(x/2 + 1)**2", "(x/2 + 1)^2", r"\left(\frac{x}{2} + 1\right)^{2}"),
        ("x*(1 + 1/7300)**10950", "(7301/7300)^10950 x", r"\left(\frac{7301}{7300}\right)^{10950}x"),
        ("exp(x)/exp(x + 1)*y", "e^(-1) y", "e^{-1}y"),
        ("2 + i*3*i*i", "2 - 3i", "2 - 3i"),
    ],
)
def test_a_formula_prints_tidily(source, typed, latex):
    formula = value(source, imaginary="i")
    assert (spelling.plain(formula), spelling.latex(formula)) == (typed, latex)


@pytest.mark.parametrize(
    ("source", "number"), [("0*x + 3", 3), ("x + 2 - x", 2), ("(x + 1) - (1 + x)", 0), ("i**2", -1)]
)
def test_a_formula_with_no_letter_left_is_a_number(source, number):
    assert value(source, imaginary="i") == number


def as_typed(latex):
    """The LaTeX without the few commands that the grammar of responses does not read."""
    latex = re.sub(r"(\\(?:sin|cos|tan|sec|csc|cot)h?\^|\\log_)\{(\d+)\}", r"\1\2", latex)
    latex = re.sub(r"\\(?:operatorname|text)\{(\w+)\}", r" \1", latex)
    return latex.replace(r"\left|", " abs(").replace(r"\right|", ")")


@pytest.mark.parametrize("names", ["x y", "p i n", "E x", "bet theta t", "a b s", "x1 v_0 x"])
def test_a_random_formula_keeps_its_value_in_every_notation_and_when_stored(names):
    chance, compared = random.Random(names), 0
    for _ in range(120):
        source = random_source(chance, names.split())
        try:
            formula = value(source, names)
        except QuizgenError:
            assert all(python_value(source, point) is None for point in random_points(names.split()))
            continue
        if not isinstance(formula, Symbolic):
            continue
        assert not re.search(r"(?<![\d./^_])[01][a-z(]|[-+] [-+]|\+ 0(?!\.)|\^1(?![\d.])", formula.typed)
        to_typst(formula.latex, display=False)
        for copy in (
            restore_value(json.loads(json.dumps(store_value(formula)))),
            pickle.loads(pickle.dumps(formula)),
        ):
            assert (copy, copy.typed, copy.latex) == (formula, formula.typed, formula.latex)
        for point in random_points(names.split()):
            if (wanted := python_value(source, point)) is not None:
                compared += 1
                found = [typed_value(formula.typed, point), python_value(formula.source, point)]
                if names in ("x y", "E x", "bet theta t"):  # the grammar would read p and i in italics as pi
                    found.append(typed_value(as_typed(formula.latex), point))
                assert found == pytest.approx([wanted] * len(found), rel=1e-6, abs=1e-7), source
    assert compared > 200


def test_no_unknown_can_be_a_word_of_the_grammar():
    assert {*FUNCTIONS, *CONSTANTS} <= set(TYPED_WORDS)


@pytest.mark.parametrize(
    ("ask", "shown"),
    [
        ("$f(x) = <<x + 1>>$", "$f(x) = {x + 1}$"),
        ("$2<<x + 1>>$", r"$2{\left(x + 1\right)}$"),
        ("$2<<3*x>>$", r"$2\cdot {3x}$"),
        ("$y<<3*x>>$", r"$y\cdot {3x}$"),
        ("$<<2>><<x>>$", "${2}{x}$"),
        ("$5 - <<x + 1>>$", r"$5 - {\left(x + 1\right)}$"),
        ("$5 + <<-x + 1>>$", "$5 - {x + 1}$"),
        ("$<<2*x>>^2 + <<x>>^2$", r"${\left(2x\right)}^2 + {x}^2$"),
        ("$<<x**2>>'$", r"${\left(x^{2}\right)}'$"),
        ("$1/<<2*x>>$", r"$1/{\left(2x\right)}$"),
        (r"$\int <<x + 1>>\,dx$", r"$\int {\left(x + 1\right)}\,dx$"),
        (r"$\int_0^1 <<3*x>>\,dx$", r"$\int_0^1 {3x}\,dx$"),
        (r"$\frac{d}{dx}<<x + 1>>$", r"$\frac{d}{dx}{\left(x + 1\right)}$"),
        (r"$\frac{<<x + 1>>}{<<-x>>}$", r"$\frac{{x + 1}}{{-x}}$"),
        ("Take 5 − <<x + 1>> or <<x + 1>>.", "Take 5 - ($x + 1$) or $x + 1$."),
    ],
)
def test_a_formula_gets_the_brackets_that_its_place_needs(ask, shown):
    assert MARKDOWN.document(variant(f"unknowns: x\nask: >-\n  {ask}\nanswer: 1").ask) == shown


def test_symbols_give_an_unknown_its_latex_and_assumptions():
    head = "symbols:\n  v: {latex: '$\\sigma^2$', assume: positive}\n"
    formula = variant(
        "unknowns: [v, theta, pot]\nlet: {f: 2*pot*v**3*theta}\nask: x\nanswer: 1", head
    ).values["f"]
    assert formula.latex == r"2 \cdot \text{pot} \cdot (\sigma^2)^{3}\theta"
    assert (formula.unknowns, formula.assumed) == (("v", "theta", "pot"), (("v", "positive"),))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("unknowns: x\nlet: {x: 2}", "cannot both stay a letter and have a value"),
        ("unknowns: [x, i]\nimaginary: i", "`i` is named twice"),
        ("unknowns: e", "`e` already has a meaning"),
        ("unknowns: lambda", "is a keyword"),
        ("unknowns: 2x", "cannot be used for `unknowns`"),
        ("unknowns: [a, b, c, d, f, g, h, j, k, l, m, n, p]", "limit of 12"),
    ],
)
def test_a_letter_with_two_meanings_is_refused(keys, cause):
    [fault] = faults(question, f"{keys}\nask: x\nanswer: 1")[:1]
    assert cause in fault.cause
    assert fault.place.line == 5

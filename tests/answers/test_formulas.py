"""Typed formulas and their verdicts. In the tables, " ¦ " stands between responses."""

from functools import cache
from pathlib import Path

import pytest

from quizgen.answers.algebra.reading import Reader
from quizgen.answers.algebra.values import value_of
from quizgen.core.values import Letters
from quizgen.generate.sequence import variants
from tests.support import faults, question, variant

X, XY, Z = "unknowns: x\n", "unknowns: [x, y]\n", "imaginary: i\n"
POSITIVE = "symbols: {x: {assume: positive}}\n"


@cache
def part(keys, head=""):
    return variant(f"ask: What is it?\n{keys}", head).parts[0]


def assert_verdicts(keys, right, wrong, unclear, head=""):
    rows = {"right": right, "wrong": wrong, "unclear": unclear}
    wanted = {text: verdict for verdict, row in rows.items() for text in row.split(" ¦ ") if text}
    assert {text: part(keys, head).mark(text).verdict for text in wanted} == wanted


VALUES = [
    (X + "answer: 3*x + 3", "3(x+1) ¦ 3 + 3*x ¦ (x+1)3 ¦ 3·x + 3 ¦ y = 3x+3 ¦ f'(x) = 3x + 3 ¦ dy/dx=3x+3 ¦ 3x+3 = y ¦ =3x+3 ¦ y = 3(x+1) = 3x+3 ¦ The answer is 3x+3 ¦ d/dx (1.5x^2 + 3x) = 3x+3", "3x+1 ¦ 3 ¦ impossible ¦ y = 3x", "3t+3 ¦ 3X+3 ¦ 3x+3 = 0 ¦ 2y = 3x+3 ¦ ln y = 3x+3 ¦ 3x+3 + C ¦ 3x = 3x+3 ¦ 3x+3 or 3x ¦ 3x+ ¦ x3+3 ¦ 3x+3 > 0"),
    (X + "answer: x**2", "x² ¦ x**2 ¦ xx ¦ (-x)^2 ¦ |x|^2 ¦ x^{2} ¦ x^3/x", "2x ¦ x|x| ¦ -x^2 ¦ 2^x", "x2"),
    (X + "answer: x/2", "0.5x ¦ 0,5x ¦ ½x ¦ (1/2)x ¦ 1/2*x ¦ \\frac{x}{2} ¦ 5e-1x ¦ 1/2 x", "1/(2x) ¦ 0.500001x ¦ 1/3 x", "1/2x"),
    (X + "answer: 1/(2*x) + 1", "1/(2x) + 1", "1/3 x + 1", "1/2 x + 1"),
    (X + "answer: x*sin(4*x)/2 + cos(4*x)/8", "1/2 x sin(4x) + 1/8 cos(4x) ¦ x/2 sin(4x) + cos(4x)/8", "1/2 x sin(4x) - 1/8 cos(4x)", ""),
    (X + "answer: x/3", "x/3", "0.33x ¦ 0.333333333333333333333333333333x", ""),
    (X + "answer: x*exp(2*x)", "xe^(2x) ¦ x exp(2x) ¦ x(e^x)^2 ¦ e^x e^x x", "xe^2 ¦ xe^x", "xe^2x"),
    (X + "answer: 2*exp(1) - 3 + x", "2e-3+x ¦ 2e - 3 + x", "2.44 + x", ""),
    (X + "answer: sin(2*x**2)", "sin(2x^2) ¦ 2sin(x²)cos(x²)", "sin(2x)^2", "sin 2x^2"),
    (X + "answer: sin(x)**2", "sin^2 x ¦ sin²x ¦ 1 - cos^2(x) ¦ (1 - cos 2x)/2 ¦ Sin(x)^2 ¦ sin^(2)(x) ¦ 1/cosec(x)^2", "sin(x^2)", "sin x^2"),
    (X + "answer: exp(-x**2/2)", "e^(-½x²) ¦ \\exp(-\\dfrac{x^2}{2})", "e^(-x^2)/2", "e^-x^2/2"),
    (X + "answer: sin(x)*cos(x)", "sinxcosx ¦ ½ sin 2x ¦ ½sin(2x)", "sin 2x", "sin2x/2"),
    (X + "answer: x**(3/2)", "x√x ¦ sqrt(x^3) ¦ x^1.5", "x^(2/3)", "x^3/2"),
    (X + "answer: ln(x)", "ln x ¦ log x ¦ ln|x| ¦ log_e(x) ¦ ln(x^2)/2", "log_10(x) ¦ 1/x", "ln(-x)"),
    (X + "answer: log(x, 10)", "log x ¦ log_10 x ¦ log10(x) ¦ ln(x)/ln(10) ¦ log_{10}(x)", "ln x", ""),
    (X + "answer: ln(abs(x))", "ln|x| ¦ ln(x^2)/2", "|ln x|", "ln x"),
    (X + "answer: ln(x**2)", "2ln|x| ¦ 2 ln x", "ln(x)^2", ""),
    (X + "answer: sqrt(x**2)", "|x| ¦ abs(x) ¦ x sign(x)", "x ¦ -x", ""),
    (X + "answer: x + 1", "(x^2-1)/(x-1) ¦ ∛((x+1)^3) ¦ ((x+1)^3)^(1/3)", "|x+1| ¦ x + 1 + 10^-300 ¦ x + 1 + e^-500 ¦ x + cos(10^-40) ¦ x + tanh(200) ¦ x + erf(12)", "x + 1/0 ¦ x + sqrt(-1)"),
    (X + "answer: (x - 3)*(x - 4)", "x^2-7x+12", "|x^2-7x+12|", ""),
    (X + "answer: 2000 - x", "-(x - 2000)", "|x - 2000| ¦ sqrt((x-2000)^2)", ""),
    (X + "answer: sqrt(x - 5000)", "(x-5000)^(1/2)", "sqrt(x - 5001)", "sqrt(5000 - x)"),
    (X + "answer: sqrt(1 - 400*x**2)", "sqrt(1-20x)sqrt(1+20x)", "1 - 20x", ""),
    (X + "answer: 6.626e-34*sqrt(x)", "6.626e-34 √x ¦ 6.626*10^-34 x^0.5", "0 ¦ 6.627e-34 √x", ""),
    (X + "answer: 10**80*exp(x) + 1", "1 + e^x*10^80", "10^80 e^x", ""),
    (X + "answer: atan(x)", "arctan x ¦ tan^-1(x) ¦ asin(x/sqrt(1+x^2)) ¦ pi/2 - acos(x/sqrt(1+x^2))", "1/tan x ¦ pi/2 - atan(1/x)", ""),
    (X + "answer: ln(x + sqrt(x**2 + 1))", "asinh(x) ¦ atanh(x/sqrt(x^2+1))", "acosh(x)", ""),
    (X + "answer: 0\nas: expression", "0 ¦ x - x ¦ sin(x)^2 + cos(x)^2 - 1", "x ¦ e^(-x^2-100)", ""),
    (X + "answer: sqrt(2)/2\nas: expression", "1/√2 ¦ cos(pi/4) ¦ x = 2^-0.5", "0.7071 ¦ x", ""),
    (XY + "answer: -x/y", "y' = -x/y ¦ dy/dx = -xy/y^2", "-y/x", "y = -x/y"),
    ("unknowns: [x, n]\nanswer: x**(2*n)", "(x^n)^2", "n x^2", "x^2n"),
    ("unknowns: n\nanswer: (-1)**n*n", "-n(-1)^(n+1) ¦ n cos(pi n)", "n ¦ n(-1)^(n+1)", ""),
    ("unknowns: n\nanswer: n*(n - 1)", "n!/(n-2)!", "n!", ""),
    ("unknowns: [a, x]\nanswer: a*sin(x)", "asin(x) ¦ asinx ¦ a sin x", "arcsin(x)", ""),
    ("unknowns: [v_0, theta, x1]\nanswer: v_0*cos(theta)*x1", "v_0 cos(theta) x1 ¦ v0x_1cos θ ¦ v₀ x₁ cos(θ)", "v0 x1 sin θ", "v cos θ"),
    ("unknowns: [m, t]\nanswer: 2*m*t\nunit: m", "2mt ¦ 2tm ¦ 2mt m", "3mt m", "2mt km"),
    (Z + "answer: 3 + 4*i", "4i+3 ¦ z = 3+4i ¦ (2+i)^2 ¦ 5e^(i atan(4/3)) ¦ 3 + sqrt(-16)", "3-4i ¦ 5", "3+4j"),
    ("imaginary: j\nunknowns: t\nanswer: exp(j*t)", "cos t + j sin t", "cos t - j sin t", "e^(it)"),
    (X + "answer: x**3/3\nas: antiderivative", "x^3/3 ¦ x^3/3 + C ¦ c + x³/3 ¦ F(x) = x^3/3 + 7 ¦ (x^3 + K)/3 ¦ ∫x^2 dx = x^3/3 + C ¦ x^3/3 + constant", "x^3 + C ¦ Cx^3/3 ¦ x^3/3 + Cx ¦ x^2 ¦ C ¦ x^3/3 + x/10^50", "x^3/3 + y"),
    (X + "answer: sin(x)**2/2\nas: antiderivative", "-cos^2(x)/2 + C ¦ -cos(2x)/4", "cos^2(x)/2", ""),
    (X + "answer: ln(abs(x))\nas: antiderivative", "ln|2x| ¦ ln|Cx| ¦ ln(x^2)/2 + C", "2ln|x|", "ln x + C"),
    (X + "answer: ln(x)\nas: antiderivative", "ln|x| + C ¦ ln 3x", "1/x", ""),
    (X + "answer: atan(x)\nas: antiderivative", "-atan(1/x) + C", "atan(1/x)", ""),
    ("unknowns: [x, c]\nanswer: c*x**2/2\nas: antiderivative", "cx^2/2 + C ¦ cx^2/2 + 1", "cx^2", "cx^2/2 + c"),
    (XY + "answer: equation(y, 2*x + 1)", "y=2x+1 ¦ 2x + 1 = y ¦ 4x - 2y + 2 = 0 ¦ x = (y-1)/2 ¦ y - 3 = 2(x - 1) ¦ pi y = pi(2x+1)", "y = 2x - 1 ¦ 0 = 0 ¦ y = y ¦ xy = 2x^2 + x ¦ y^2 = (2x+1)^2 ¦ 1 = 0", "2x + 1 ¦ y = 2x + 1 = 0 ¦ f(x) = 2x + 1"),
    (XY + "answer: inequality(x + 2*y, '<=', 4)", "x+2y<=4 ¦ 4 ≥ x + 2y ¦ -x - 2y >= -4 ¦ y ≤ 2 - x/2", "x+2y<4 ¦ x+2y>=4 ¦ -x-2y <= -4 ¦ x+2y=4 ¦ x+y<=4", "x+2y ¦ 0 < x+2y <= 4 ¦ x+2y =< 4"),
    (XY + "answer: equation(y, 1/x)", "2y = 2/x", "y = x ¦ xy = 2", "xy = 1"),
    (Z + "answer: [1 + 2*i, 1 - 2*i]\nas: set", "1-2i, 1+2i ¦ 1 ± 2i ¦ z = 1 +/- 2i ¦ {1+2i; 1-2i} ¦ z = 1+2i or z = 1-2i ¦ x = {1-2i, 1+2i}", "1+2i ¦ -1 ± 2i ¦ 1+2i, 1-2i, 0 ¦ none", "1+2i 1-2i"),
    (XY + "answer: [2*x*y, x**2]", "2xy, x^2 ¦ (2yx, x²) ¦ [2xy; xx] ¦ 2xy and x^2", "x^2, 2xy ¦ 2xy", "b = x^2, a = 2xy"),
    (XY + "answer: [equation(x, 1), equation(y, 2)]\nas: set", "y = 2, x = 1 ¦ x - 1 = 0 and y = 2", "x = 2, y = 1", "1, 2"),
    (X + "answer: x**2\naccept: diff(response, x) == 2*x", "x^2 + 5 ¦ y = 1 + xx", "x^3 ¦ 5", "x^2 + t"),
]  # fmt: skip

FORMS = [
    (X + "answer: (x - 1)*(x + 2)\nform: expanded", "x^2+x-2 ¦ -2 + x + xx ¦ x^2 + 2x - x - 2 ¦ (x-1)(x+2) = x^2+x-2", "(x-1)(x+2) ¦ x(x+1) - 2 ¦ x^2 - (2 - x) ¦ (x+1/2)^2 - 9/4", ""),
    (X + "answer: (x - 1)*(x + 2)\nform: [expanded, simplified]", "x^2+x-2", "x^2 + 2x - x - 2 ¦ xx + x - 2 ¦ (x-1)(x+2)", ""),
    (X + "answer: 3/x + (2*x + 1)/(x**2 + 1)\nform: expanded", "3/x + (2x+1)/(x^2+1) ¦ 3/x + 2x/(x^2+1) + 1/(x^2+1)", "(3(x^2+1) + x(2x+1))/(x(x^2+1))", ""),
    (Z + "answer: 1/(1 + i)\nform: expanded", "1/2 - i/2 ¦ (1 - i)/2 ¦ 0.5 - 0.5i", "1/(1+i) ¦ -i^2/2 - i/2", ""),
    ("answer: (1 + sqrt(2))**2\nform: expanded", "3 + 2√2", "(1+√2)^2", ""),
    (X + "answer: 2*x**3 - 2*x\nform: factored", "2x(x-1)(x+1) ¦ -2x(1-x)(x+1) ¦ (x+1)(x-1)(2x) ¦ 2(x-0)(x-1)(x+1)", "2x(x^2-1) ¦ x(2x-2)(x+1) ¦ 2(x^2-x)(x+1) ¦ 2x^3-2x ¦ 2x(x-1)(x+1) + x - x ¦ 2x^2(x - 1/x) ¦ 2x(x-1)^2", ""),
    (X + "answer: x**4 + 4\nform: factored", "(x^2+2x+2)(x^2-2x+2)", "x^4+4 ¦ 1(x^4+4)", ""),
    (X + "answer: (x - 3)**2\nform: factored", "(x-3)(x-3) ¦ (3-x)^2", "x^2-6x+9 ¦ x(x-6)+9", ""),
    (X + "answer: x**2 - 2\nform: factored", "x^2-2 ¦ (x-√2)(x+√2)", "", ""),
    (X + "answer: (x - sqrt(2))*(x + sqrt(2))\nform: factored", "(x+√2)(x-√2)", "x^2-2", ""),
    (X + Z + "answer: (x - i)*(x + i)\nform: factored", "(x+i)(x-i)", "x^2+1", ""),
    (X + "answer: x*exp(x) + exp(x)\nform: factored", "e^x(x+1)", "xe^x + e^x", ""),
    (X + "answer: equation(x**2 - 3*x + 2, 0)\nform: factored", "0 = (x-2)(x-1)", "x^2-3x+2 = 0 ¦ x(x-3) = -2", ""),
    (X + "answer: 5*x + 10\nform: simplified", "5x+10 ¦ 5(x+2)", "2x+3x+10 ¦ 2(x+5)+3x ¦ 5x+4+6 ¦ 5x + 2*5 ¦ (10x+20)/2 ¦ 5x^2/x + 10", ""),
    (X + "answer: 4*x**6\nform: simplified", "4x^6", "(2x^3)^2 ¦ 4x^2x^4 ¦ 4(x^2)^3 ¦ 2^2 x^6 ¦ 4x^(2+4)", ""),
    (X + "answer: x*sin(2*x)/2\nform: simplified", "(1/2)x sin(2x) ¦ 0.5x sin 2x", "x sin(x+x)/2", ""),
    ("answer: sqrt(12)\nform: simplified", "2√3", "√12 ¦ √3 + √3", ""),
    (X + "answer: 1/x + 1/(x + 1)\nform: single-fraction", "(2x+1)/(x(x+1)) ¦ (2x+1)/(x^2+x) ¦ (x+1+x)/(x^2+x)", "1/x + 1/(x+1) ¦ (2+1/x)/(x+1) ¦ (2x+1)/x/(x+1) ¦ (2 + x^-1)/(x+1)", "(2x+1)/x(x+1)"),
    (XY + "answer: (x**2 - y**2)/(2*x + 2*y)\nform: lowest-terms", "(x-y)/2 ¦ x/2 - y/2 ¦ 0.5(x - y)", "(x^2-y^2)/(2x+2y) ¦ (2x-2y)/4 ¦ x(x-y)/(2x) ¦ x/2 - 2y/4", ""),
    ("answer: 6/4\nform: lowest-terms", "3/2 ¦ 1 1/2 ¦ 1½ ¦ 6/4 = 3/2 ¦ 3/2 (1.5) ¦ x = 3/2", "6/4 ¦ 1 2/4 ¦ 1.5 ¦ 150% ¦ -3/-2 ¦ 4.5/3 ¦ 2/3", "three halves ¦ 1 + 1/2"),
    ("answer: 4\nform: lowest-terms\nunit: kg", "4 ¦ 4 kg ¦ four", "8/2 ¦ 4/1 kg", ""),
    ("answer: [1/2, -2/3]\nform: lowest-terms\nas: set", "-2/3, 1/2", "2/4, -2/3 ¦ 0.5, -2/3", ""),
    (XY + "answer: equation(y, 2*x + 1)\nform: [solved, expanded]", "y = 1 + 2x ¦ 2x + 1 = y", "y - 3 = 2(x - 1) ¦ y = 2(x - 1) + 3 ¦ x = y/2 - 1/2 ¦ 2y = 4x + 2 ¦ y = 2y - 2x - 1", "2x + 1"),
    (X + "answer: inequality(x, '<', -2)\nform: solved", "x < -2 ¦ -2 > x", "-3x > 6 ¦ x + 2 < 0", ""),
    (X + "answer: 2*(x - 3)**2 + 1\nform: completed-square", "1 + 2(3 - x)^2 ¦ 2(x-3)² + 1", "2x^2 - 12x + 19 ¦ 2((x-3)^2 + 1/2) ¦ 2x(x - 6) + 19 ¦ 2(x-2)^2 - 4x + 11", ""),
    (X + "answer: 4*(x - 2)**2 + 6\nform: completed-square", "4(2 - x)^2 + 6", "(2x - 4)^2 + 6", ""),
    (XY + "answer: equation((x - 1)**2 + y**2, 9)\nform: completed-square", "y^2 + (x-1)^2 = 3^2", "x^2 - 2x + y^2 = 8", ""),
    (X + "answer: 1/(2*(x - 1)) - 1/(2*(x + 1))\nform: partial-fractions", "1/(2x-2) - 1/(2x+2) ¦ (1/2)(1/(x-1) - 1/(x+1)) ¦ 0.5/(x-1) - 0.5(x+1)^-1", "1/(x^2-1) ¦ 1/((x-1)(x+1)) ¦ (1/(x-1))/(x+1)", ""),
    (X + "answer: 1 + 2/(x + 1) + 1/(x + 1)**2 + x/(x**2 + 1)\nform: partial-fractions", "x/(1+x^2) + 1/(x+1)^2 + 2/(x+1) + 1", "1 + (2x+3)/(x+1)^2 + x/(x^2+1) ¦ (x+3)/(x+1) + 1/(x+1)^2 + x/(x^2+1)", ""),
    (XY + "answer: ln(x**2/y)\nform: single-logarithm", "ln(x^2/y) ¦ log(x*x/y)", "2 ln x - ln y ¦ -ln(y/x^2)", ""),
    (X + "answer: log(8*x, 2)\nform: single-logarithm", "log_2(8x)", "3 + log_2 x", ""),
    ("answer: 2 - sqrt(3)\nform: rationalised", "2 - √3 ¦ (4 - 2√3)/2", "1/(2 + √3) ¦ (2 + √3)^-1 ¦ 1/(2 + 3^(1/2))", ""),
    (XY + "answer: x**2/y**3\nform: [simplified, positive-powers]", "x^2/y^3", "x^2 y^-3 ¦ 1/(x^(-2) y^3)", ""),
    (X + "answer: x**2\nas: antiderivative\nform: with-constant", "x^2 + C ¦ c + x^2 ¦ x^2 + 1 + k", "x^2 ¦ x^2 + 1 ¦ x + C", ""),
    (XY + "answer: equation(y, 37/30 + sqrt(2)*x/3)\nplaces: 2", "ŷ = 1.23 + 0.47x ¦ y = 0.4714x + 1.23 ¦ y = 37/30 + x√(2)/3 ¦ 100y = 47x + 123", "y = 1.2 + 0.5x ¦ y = 1.23 + 0.48x ¦ y = 1.23 - 0.47x ¦ y = 1.235 + 0.47x", "y = 0.47(x + 2.62)"),
    (X + "answer: 1234*exp(-ln(2)*x/20)\nfigures: 3", "1230e^(-0.0347x) ¦ 1234 exp(-0.03466x) ¦ 1234*2^(-x/20)", "1230e^(-0.035x) ¦ 1230e^(0.0347x)", "1230*0.966^x"),
    (Z + "answer: expand(1/(3 + 2*i))\nplaces: 2", "0.23 - 0.15i ¦ (3 - 2i)/13", "0.23 + 0.15i ¦ 0.2 - 0.2i", ""),
]  # fmt: skip


@pytest.mark.parametrize("row", VALUES + FORMS, ids=lambda row: row[0].partition("answer: ")[2][:40])
def test_verdicts(row):
    assert_verdicts(*row)


def test_what_is_assumed_of_an_unknown_holds_at_every_point():
    assert_verdicts(X + "answer: sqrt(x**2)", "x", "-x", "", POSITIVE)
    assert_verdicts(X + "answer: ln(abs(x))", "ln x", "", "", POSITIVE)
    assert_verdicts(X + "answer: abs(1 - x)", "1 - x", "x - 1", "", "symbols: {x: {assume: probability}}\n")
    assert_verdicts(
        X + "answer: cos(pi*x)", "(-1)^x ¦ cos(3pi x)", "1", "", "symbols: {x: {assume: integer}}\n"
    )
    assert_verdicts(X + "answer: cos(pi*x)", "-1", "1", "", "symbols: {x: {assume: odd}}\n")


def test_a_letter_may_be_typed_as_it_is_printed():
    head = "symbols: {pot: {latex: P}, bet: {latex: \\beta}}\n"
    keys = "unknowns: [pot, bet]\nanswer: bet/(pot + 2*bet)"
    assert_verdicts(keys, "β/(P+2β) ¦ beta/(P + 2 beta) ¦ bet/(2bet + pot)", "β/(P+β)", "b/(P+2b)", head)
    assert part(keys, head).instruction == "Give your answer in terms of P, β."


@pytest.mark.parametrize(
    ("keys", "response", "note"),
    [
        (X + "answer: x**2 - 1\nform: factored", "x^2-1", "not in fully factorised form"),
        (X + "answer: x**2 - 1\nform: factored", "x^2+1", ""),
        ("answer: 2/3\nform: lowest-terms", "4/6", "not in lowest terms"),
        (X + "answer: x/3", "0.33x", "decimals are not exact"),
        (X + "answer: x/3", "0.5x", ""),
        (X + "answer: 2500*1.046**x", "2500(1 + 0.046x)", ""),
        (X + "answer: x/3", "t/3", "the letter t"),
        (X + "answer: ln(x)", "ln(-x)", "too few points"),
        (X + "answer: ln(abs(x))", "ln x", "lacks values"),
    ],
)
def test_a_note_says_why(keys, response, note):
    found = part(keys).mark(response).note
    assert note in found if note else not found


def test_a_mistake_is_known_in_any_spelling_and_settles_a_doubt():
    keys = (
        X
        + "answer: ln(abs(x))\nas: antiderivative\nmistakes: [{value: -1/x**2, why: A}, {value: ln(x), why: B}]"
    )
    marks = [part(keys).mark(text) for text in ("C - x^-2", "ln(2x) + C", "x")]
    assert [(mark.verdict, mark.mistake and mark.mistake.index) for mark in marks] == [
        ("wrong", 0),
        ("wrong", 1),
        ("wrong", None),
    ]


def test_a_mistake_of_form_stands_only_for_that_way_of_writing():
    keys = (
        X + "answer: 2*x**2 - 2\nform: factored\nmistakes: [{value: 2*(x**2 - 1), why: Go on., credit: 0.5}]"
    )
    assert [part(keys).mark(text).credit for text in ("2(x-1)(x+1)", "(x^2 - 1)2", "2x^2-2")] == [1, 0.5, 0]


@pytest.mark.parametrize(
    ("keys", "text", "instruction"),
    [
        (X + "answer: (2*x + 4)*(x + 1)\nform: factored", "2(x + 1)(x + 2)", "Give your answer in terms of x. Give it fully factorised."),
        (X + "answer: (3 - x)*(x + 1)\nform: factored", "(3 - x)(x + 1)", "Give your answer in terms of x. Give it fully factorised."),
        (X + "answer: x**2/2\nas: antiderivative", "x^2/2 + C", "Give an antiderivative; you may leave out the constant."),
        (Z + "answer: 1 + i", "1 + i", "Give an exact answer, with i for the imaginary unit."),
        ("answer: 6/4\nform: lowest-terms", "3/2", "Give a fraction in lowest terms, or a whole number."),
    ],
)  # fmt: skip
def test_the_key_is_in_the_form_that_the_instruction_asks_for(keys, text, instruction):
    assert (part(keys).key.text, part(keys).instruction) == (text, instruction)
    assert part(keys).key.form.right == (text,)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (X + "answer: x/3\ntolerance: 2", "`tolerance` has no meaning for this formula"),
        (X + "answer: x/3\nform: with-constant", "it is for `as: antiderivative`"),
        (X + "answer: x**2 + 2*x\nform: completed-square", "cannot be put in the form"),
        (X + "answer: x/3\nas: decimal", "where a number is needed"),
        (X + "answer: x/3\nas: equation", "where an equation"),
        (X + "answer: equation(x, 3)\nas: expression", "where a formula"),
        (X + "answer: x/3\nform: tidy", "lowest-terms"),
        (X + "answer: x**2 - 1\nform: [expanded, factored]", "cannot be put in the form"),
        ("answer: 12\nform: factored", "can have `form: lowest-terms`"),
        ("answer: 1/2\nas: percent\nform: lowest-terms", "`form: lowest-terms` has no meaning"),
        ("answer: 1/3\nform: capitals", "it is for `as: text`"),
        (X + "answer: x/3\nplaces: 2\nform: rounded", "which is marked `as: expression`"),
        ("answer: 1/3\nform: rounded", "Add `places` or `figures`"),
        ("answer: 1/3\nplaces: 2\nform: scientific", "Add `figures`"),
        ("answer: 1/3\nas: money\nfigures: 2\nform: scientific", "it is for `as: decimal`"),
        ("answer: true\nform: expanded", "where a formula"),
    ],
)
def test_a_card_that_cannot_be_marked_is_refused(keys, cause):
    (fault,) = faults(variant, f"ask: x\n{keys}")
    assert cause in str(fault) and fault.place.line


def manual_rows(heading):
    page = (Path(__file__).parents[2] / "docs" / "algebra.md").read_text("utf-8").replace("\\|", "")
    rows = page.split(heading)[1].split("\n\n")[0].splitlines()[2:]
    return [[cell.split("`")[1::2] for cell in row.split("|")[1:-1]] for row in rows]


def test_the_manuals_responses_get_the_verdicts_that_it_states():
    answers = [
        "x/2 + 1",
        "x/3",
        "sin(2*x**2)",
        "sqrt(x**2)",
        "ln(abs(x))\nas: antiderivative",
        "equation(y, 1/x)",
    ]
    for answer, (_, *cells) in zip(answers, manual_rows("| The answer | Right |"), strict=True):
        assert_verdicts(f"{XY}answer: {answer}", *map(" ¦ ".join, cells))


def test_the_manuals_forms_are_judged_as_it_states():
    reader = Reader(Letters(("x",), imaginary="i"))
    for (form,), _, in_form, others in manual_rows("| `form` | Asks that |"):
        for text in in_form + others:
            answer = value_of(reader.formula(text), reader.letters)
            key = part(f"{X}{Z}answer: {answer}\nform: {form}")
            assert key.mark(text).verdict == ("right" if text in in_form else "wrong"), text


def test_a_function_that_the_question_names_is_not_passed_over_as_one_of_its_words():
    mark = variant(f"{X}ask: Is it sin or cos?\nanswer: x").parts[0].mark
    assert [mark(text).verdict for text in ("sin 2x/2", "cos 2x^2", "It is x")] == [
        "unclear",
        "unclear",
        "right",
    ]


def test_a_rounded_formula_is_shown_and_asked_for_so():
    line = part(XY + "answer: equation(y, 37/30 + sqrt(2)*x/3)\nplaces: 2\nform: solved")
    assert line.key.text == "y = 1.23 + 0.47x"
    assert line.instruction == "Give an equation. Solve it for y. Give each number in it to 2 decimal places."


@pytest.mark.parametrize(
    ("answer", "right", "wrong", "unclear"),
    [
        ("A*exp(x) + B*exp(-x)", "B e^x + A e^(-x) ¦ y = c1e^(-x) + c2e^x ¦ C_1 cosh x + C_2 sinh x ¦ 2C e^x - D e^(-x)", "A e^x + B e^x ¦ A e^x ¦ A sin x + B cos x ¦ A e^x + B e^(-x) + 1 ¦ P e^x + Q e^(-x) + C", "e^(x + A) + B e^(-x) ¦ A e^x + B e^(-x) + C e^x"),
        ("x + (A + B*x)*exp(2*x)", "c_1 x e^(2x) + c_2 e^(2x) + x ¦ x + e^(2x) + (A - B x) e^(2x)", "(A + B x) e^(2x) ¦ 2x + (A + B x) e^(2x)", ""),
        ("A*x**2 + 3", "C x^2 + 3 ¦ 3 - k x^2/2", "C x^2 ¦ x^2 + 3 ¦ x^2 + C", ""),
        ("1/(x + A)", "1/(c + x)", "1/x", "1/(x - C)"),
    ],
)  # fmt: skip
def test_a_general_solution_may_have_any_constants(answer, right, wrong, unclear):
    assert_verdicts(f"unknowns: [x, A, B]\nanswer: {answer}\nas: general-solution", right, wrong, unclear)


def test_a_general_solution_gives_part_marks_and_wrong_options():
    keys = "unknowns: [x, A, B]\nanswer: A*exp(x) + B*exp(-x)\nas: general-solution\n"
    keys += "mistakes: [{value: A*exp(x), why: Half., credit: 0.5}]"
    marks = [part(keys).mark(text) for text in ("C e^x", "A e^(2x) + B e^(3x)")]
    assert [(each.verdict, each.credit) for each in marks] == [("wrong", 0.5), ("wrong", 0)]
    assert len(variants(question(f"ask: x\n{keys}"), "1", 1, choices=4)[0].parts[0].choices) == 4


def test_log_has_the_base_ten_where_the_answer_has():
    assert_verdicts(X + "answer: log(2*x, 10)", "log(2x) ¦ log_10(2x) ¦ log 2 + log x", "ln(2x) ¦ log x", "")


@pytest.mark.parametrize(
    ("keys", "credits"),
    [
        (X + "answer: x**2\nas: antiderivative\nform: with-constant", {"x^2 + C": 1, "x^2": 0.5, "x": 0}),
        ("answer: 2/3\nform: lowest-terms", {"2/3": 1, "8/12": 0.5, "1/3": 0}),
        ("answer: 2/3\nplaces: 2\nform: rounded", {"0.67": 1, "0.670": 1, "0.667": 0.5, "2/3": 0.5, "0.7": 0}),
        ("answer: 2/3\nas: percent\nform: rounded", {"66.7%": 1, "66.67%": 0.5}),
        (
            "answer: 3583.78\nfigures: 3\nunit: J\nunits: convert\nform: [rounded, scientific]",
            {"3.58e3 J": 1, "3.58 × 10³": 1, "3.58x10^0 kJ": 1, "3580 J": 0.5, "35.8e2": 0.5, "3.584e3": 0.5, "3.6e3": 0},
        ),
    ],
)  # fmt: skip
def test_credit_for_each_gives_half_for_the_value_in_another_form(keys, credits):
    marks = {text: part(f"{keys}\ncredit: each").mark(text) for text in credits}
    assert {text: mark.credit for text, mark in marks.items()} == credits
    assert all(mark.verdict != "unclear" for mark in marks.values())


def test_scientific_form_is_shown_and_a_spreadsheets_plain_number_goes_to_a_person():
    key = part("answer: 612\nfigures: 2\nform: scientific").key
    assert (key.text, key.mark("610").verdict, key.mark_cell("610").verdict) == (
        "6.1 × 10^2",
        "wrong",
        "unclear",
    )

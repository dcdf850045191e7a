import random
import re
from fractions import Fraction
from pathlib import Path

import pytest

from quizgen.core.errors import QuizgenError
from quizgen.text.writers.console import width_of
from quizgen.text.writers.terminal_maths import display_math, inline_math

LINES = (Path(__file__).parents[1] / "data" / "formulas.txt").read_text(encoding="utf-8").splitlines()
FORMULAS = [latex for latex in LINES if "$x>0$" not in latex and r"\tag" not in latex]


@pytest.mark.parametrize(
    ("latex", "unicode", "in_ascii"),
    [
        (r"q = \frac{b}{P + 2b}", "q = b/(P + 2b)", None),
        (r"\frac{dy}{dx} = \frac{\mathrm{d}u}{\mathrm{d}t}", "dy/dx = du/dt", None),
        (r"\frac{d^2y}{dx^2}", "d²y/dx²", "d^2 y/dx^2"),
        (r"\frac{d}{dx}f + \frac{a}{dx} + \frac{d}{2d}", "(d/dx)f + a/(dx) + d/(2d)", None),
        (r"H\colon p = 1", "H: p = 1", None),
        (r"\frac{1}{2a} + \frac{1}{2}a", "1/(2a) + (1/2)a", None),
        (r"\frac{1}{n(n+1)} + \frac{1}{k(n!)} + \frac{1}{P(B)}", "1/(n(n + 1)) + 1/(k(n!)) + 1/P(B)", None),
        (r"\frac{\frac12}{\frac34}", "(1/2)/(3/4)", None),
        (r"\frac12 \div \frac34", "(1/2) ÷ (3/4)", "(1/2) / (3/4)"),
        (r"33\frac13\%", "33 1/3%", None),
        (r"\frac12 \text{ of the pot}", "1/2 of the pot", None),
        (r"\frac12 |x - 1|", "(1/2)|x − 1|", "(1/2)|x - 1|"),
        (r"{\frac12}^n + {x^2}^3", "(1/2)^n + (x²)³", "(1/2)^n + (x^2)^3"),
        (r"2^{k-1} + 2^k x + 10^{-12}", "2^(k−1) + 2^k x + 10⁻¹²", "2^(k-1) + 2^k x + 10^(-12)"),
        (
            r"V_{n-1} + G_{4,1} + x_i^2 + a_1",
            "V_(n−1) + G_(4,1) + x_i^2 + a₁",
            "V_(n-1) + G_(4,1) + x_i^2 + a_1",
        ),
        (r"\sqrt{2}x + \sqrt{2x}", "(√2)x + √(2x)", "sqrt(2) x + sqrt(2x)"),
        (r"\sqrt[3]{x} + \sqrt[n]{a+b}", "∛x + (a + b)^(1/n)", "x^(1/3) + (a + b)^(1/n)"),
        (r"\sum_{i=1}^{e}\binom{d}{i}", "∑(i=1 to e) C(d, i)", "sum(i=1 to e) C(d, i)"),
        (r"\lceil \log_3 n \rceil \le \alpha x", "⌈log₃ n⌉ ≤ αx", "ceil(log_3 n) <= alpha x"),
        (r"\frac{\ln x}{2} + \ln\frac{x}{2}", "(ln x)/2 + ln(x/2)", None),
        (r"\max\Big(a, -b\Big) \oplus c", "max(a, −b) ⊕ c", "max(a, -b) xor c"),
        (r"\$1{,}200.50 + 2,500 + \gcd(12, 360)", "$1,200.50 + 2,500 + gcd(12, 360)", None),
        (r"1, 2, \dots, n", "1, 2, ..., n", None),
        (r"A \xrightarrow{\text{bet}} B", "A →[bet] B", "A ->[bet] B"),
        (r"\begin{bmatrix} a & b \\ c & d \end{bmatrix}", "[a, b; c, d]", None),
        (r"\begin{cases} 1 & x > 0 \\ 0 & \text{else} \end{cases}", "{1, x > 0; 0, else}", None),
    ],
)
def test_maths_reads_on_one_line(latex, unicode, in_ascii):
    assert inline_math(latex) == unicode
    assert inline_math(latex, "ascii") == (in_ascii or unicode)


@pytest.mark.parametrize(
    ("latex", "lines"),
    [
        (r"\begin{aligned} EV &= a + b \\ &= 12 \end{aligned}", ["EV = a + b", "   = 12"]),
        (
            r"f = \begin{cases} 1 & a \\ 20 & b \\ 3 & c \end{cases}",
            ["    ⎧ 1    a", "f = ⎨ 20   b", "    ⎩ 3    c"],
        ),
        (r"\begin{pmatrix} a & b \\ c & d \end{pmatrix}^{-1}", ["⎛ a   b ⎞⁻¹", "⎝ c   d ⎠"]),
        (
            r"\begin{array}{r} 011 \\ \oplus\ 101 \\ \hline 110 \end{array}",
            ["  011", "⊕ 101", "─────", "  110"],
        ),
    ],
)
def test_displayed_rows_go_one_under_another(latex, lines):
    assert display_math(latex, 60) == lines


def test_a_long_formula_breaks_before_a_sign():
    assert display_math("100 + 200 + 300 + 400 = 1000", 18) == ["100 + 200 + 300", "    + 400 = 1000"]


@pytest.mark.parametrize("latex", FORMULAS)
def test_a_listed_formula_keeps_its_digits_and_fits_its_width(latex):
    for width in (24, 76):
        lines = display_math(latex, width, "ascii")
        assert "".join(lines).isascii()
        assert width_of("\n".join(lines + display_math(latex, width))) <= width
    if not re.search(
        r"\\sqrt\[|банк", latex
    ):  # a root becomes a power of 1/n, and foreign letters their codes
        assert sorted(re.findall(r"\d", inline_math(latex, "ascii"))) == sorted(re.findall(r"\d", latex))


VALUES = {"a": Fraction(3), "b": Fraction(5), "c": Fraction(7), "k": 2}


def arithmetic(chance, depth):
    """LaTeX, its value, and whether it is a sum."""
    if not depth or chance.random() < 0.15:
        name = chance.choice("abc")
        return name, VALUES[name], False
    (left, x, left_is_sum), (right, y, right_is_sum) = (arithmetic(chance, depth - 1) for _ in "xy")
    first = f"({left})" if left_is_sum else left
    second = rf"\left({right}\right)" if right_is_sum else right
    return chance.choice(
        [
            (f"{left} + {right}", x + y, True),
            (f"{left} - {second}", x - y, True),
            (f"-{first}", -x, True),
            (rf"{first} \cdot {second}", x * y, False),
            (f"{first} {second}", x * y, False),
            (f"{{{left}}}^2", x**2, False),
            (f"({left})^{{k+1}}", x**3, False),
            (f"{{{left}}}^k", x**2, False),
            *([(rf"\frac{{{left}}}{{{right}}}", x / y, False)] * 3 if y else []),
        ]
    )


@pytest.mark.parametrize("binds_tightly", [False, True])
def test_the_text_has_the_formula_s_value_whichever_way_a_reader_takes_a_slash(binds_tightly):
    """Some read a/bc as a/(bc) and some as (a/b)c, so the text must never leave it open."""
    chance = random.Random(1)
    for _ in range(400):
        latex, value, _ = arithmetic(chance, 3)
        text = inline_math(latex, "ascii")
        python = re.sub(r"(?<=[\w)]) ?(?=[a-z(])", "*", text).replace("^", "**")
        if binds_tightly:
            python = re.sub(r"/(\w(?:\*\w)+)", r"/(\1)", python)
        assert eval(python, dict(VALUES)) == value, (latex, text)


def test_scrambled_formulas_are_laid_out_or_refused():
    chance = random.Random(2)
    pieces = re.findall(r"\\[a-zA-Z]+(?:\{[a-z]+\})?|\\.|\S", " ".join(FORMULAS))
    laid_out = 0
    for _ in range(3000):
        tokens = re.findall(r"\\[a-zA-Z]+|\\.|.", chance.choice(FORMULAS))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(tokens) + 1)
            tokens[at : at + chance.randint(0, 2)] = chance.choice(
                [[], ["{}"], [chance.choice(pieces) + " "]]
            )
        try:
            lines = display_math("".join(tokens), 40) + display_math("".join(tokens), 40, "ascii")
        except QuizgenError:
            continue
        laid_out += 1
        assert width_of("\n".join(lines)) <= 40
    assert laid_out > 1000

"""The reader and the marking of typed formulas, on nonsense and on responses that are made to be slow."""

import pytest

from tests.fuzz.chance import cases, soup
from tests.support import variant

KEYS = [
    "answer: sqrt(x)*ln(abs(y))", "answer: (x - 1)*(x**2 + y)\nform: factored", "answer: x/2 + i\nimaginary: i\nform: [simplified, expanded]",
    "answer: x**3/3\nas: antiderivative", "answer: equation(y, 1/x)", "answer: [x, 1/2]\nas: set\nform: lowest-terms", "answer: x\naccept: at(response, x=0) == 0\nform: single-fraction",
]  # fmt: skip
PIECES = [*"xxxyy0122+-*/^()()|!=,.± eiπ√²_'C{}\\", "sin", "ln", "log", "asin", "erf", "exp", "^-1", "1e999", "frac", "dy/dx", " or ", "99"]  # fmt: skip
ATOMS = ["x", "y", "0", "1", "2", "0.5", "e", "pi", "99", "10^99", "(x-x)", "(1/3)", "i", "C"]
SHAPES = [
    "({}+{})", "({}-{})", "({}*{})", "({}/{})", "({})^({})", "(-{})", "({})!", "|{}|",
    *(name + "({})" for name in ("sqrt", "cbrt", "ln", "exp", "tan", "acos", "atan", "tanh", "acosh", "erf", "sign")),
]  # fmt: skip
HOSTILE = [
    "9^9^9^9^x", "x^x^x^x^x^x^x^x^x + 9^9^9", "e^e^e^e^e^e^(x^2+9)", "(10^9)!", "((999!)!)x", "sin(10^10^9 x)", "(" * 200 + "x" + ")" * 200,
    "x+" * 5000, "x" * 9000, "x" * 399, "x" * 99, "|" * 399, "x=" * 4000, "x," * 4000, "1e999^1e999", "((x+y+1)^20)^20", "(x+y+e+pi+sin(x)+1)^20 (x-1)",
    "erf(" * 29 + "x" + ")" * 29, "+".join(["sin(10^999 + x)"] * 40),
]  # fmt: skip


def nonsense(chance):
    return soup(chance, PIECES, 10)


def well_formed(chance, depth=3):
    if not depth or chance.random() < 0.2:
        return chance.choice(ATOMS)
    return chance.choice(SHAPES).format(well_formed(chance, depth - 1), well_formed(chance, depth - 1))


def part(keys):
    return variant(f"ask: Q\nunknowns: [x, y]\n{keys}").parts[0]


@pytest.mark.sweep
@pytest.mark.parametrize("keys", KEYS)
def test_marking_never_raises_and_is_repeatable(keys):
    mark, own = part(keys).mark, part(keys).key.text
    texts = (
        cases(150, nonsense)
        + cases(25, well_formed)
        + [f"{own} + 0*{each}" for each in cases(8, well_formed)]
    )
    marks = list(map(mark, texts))
    assert all(each.note for each in marks if each.verdict == "unclear")
    assert sum(each.verdict == "wrong" for each in marks) >= ("equation" not in keys)
    assert list(map(mark, texts)) == marks


@pytest.mark.parametrize("keys", KEYS[1:3])
def test_a_hostile_response_is_not_right(keys):
    mark = part(keys).mark
    assert [text for text in HOSTILE if mark(text).verdict == "right"] == []


def test_a_term_too_fine_to_see_is_not_passed_over():
    assert part("answer: x**3/3").mark("x^3/3 + sin(x)^2 + cos(x)^2 - 1 + 10^-3000").verdict == "unclear"

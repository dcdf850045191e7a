"""`solve` and `working`, where some of the formula's names are unknowns."""

import pytest

from quizgen.language import spelling
from tests.support import faults, variant

POT_ODDS = """
formula: equity = bet / (pot + 2*bet)
symbols:
  equity: {latex: q, assume: probability}
  pot: {latex: P, assume: positive}
  bet: {latex: b, assume: positive}
"""
CIRCLE = "formula: A = pi*r**2\n"


def found(head, unknowns, expression, let=""):
    keys = f"unknowns: {unknowns}\nlet:\n  {let}\n  found: {expression}\nask: x\nanswer: 1"
    return variant(keys, head).values["found"]


@pytest.mark.parametrize(
    ("head", "unknowns", "expression", "let", "typed"),
    [
        (POT_ODDS, "[pot, equity]", "solve(bet)", "", "equity*pot/(1 - 2*equity)"),
        (POT_ODDS, "[pot, equity, bet]", "solve(bet)", "", "equity*pot/(1 - 2*equity)"),
        (POT_ODDS, "pot", "solve(bet)", "equity: 1/4", "pot/2"),
        (POT_ODDS, "bet", "solve(equity)", "pot: 100", "bet/(100 + 2*bet)"),
        (POT_ODDS, "t", "solve(equity, bet=t, pot=2*t)", "", "1/4"),
        (CIRCLE + "symbols: {r: {assume: positive}}\n", "A", "solve(r)", "", "sqrt(A)/sqrt(pi)"),
        ("formula: y = sqrt(x) + c\n", "y", "solve(x)", "c: 0", "y^2"),
        ("formula: y = 2*ln(x)\n", "y", "solve(x)", "", "e^(y/2)"),
        ("formula: [x + y = 5, x - y = 1]\n", "[x, y]", "solve(x)", "", "3"),
        ("formula: [x + y = k, x - y = 1]\n", "k", "solve(x)", "", "(k + 1)/2"),
    ],
)
def test_solve_gives_a_formula(head, unknowns, expression, let, typed):
    assert spelling.plain(found(head, unknowns, expression, let)) == typed


def test_two_formulas_for_one_name_are_refused():
    [fault] = faults(found, CIRCLE, "A", "solve(r)")
    assert "several roots for `r`: -sqrt(A)/sqrt(pi) and sqrt(A)/sqrt(pi)" in fault.cause


@pytest.mark.parametrize(
    ("unknowns", "let", "last_line"),
    [
        ("[pot, equity]", "", r"b &= \frac{qP}{1 - 2q}"),
        (
            "pot",
            "equity: 1/4",
            r"b &= \frac{q P}{1 - 2 q} = \frac{\frac{1}{4} P}{1 - 2 \cdot \frac{1}{4}} = \frac{P}{2}",
        ),
    ],
)
def test_working_repeats_no_step(unknowns, let, last_line):
    assert found(POT_ODDS, unknowns, "working(bet)", let).latex.endswith(last_line + r"\end{aligned}")

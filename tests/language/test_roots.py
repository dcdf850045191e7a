"""`find_root`, and the functions that take a formula apart or round it."""

from fractions import Fraction
from random import Random

import pytest
from scipy.optimize import brentq

from tests.support import faults, variant


def values(let):
    return variant(f"unknowns: [x, y]\nlet:\n  it: {let}\nask: x\nanswer: 1").values["it"]


def test_a_rate_of_return_agrees_with_scipy():
    chance = Random(1)
    for _ in range(8):
        cost, flows = chance.randint(50, 99), [chance.randint(30, 60) for _ in range(4)]
        worth = " + ".join(f"{flow}/(1 + x)**{year}" for year, flow in enumerate(flows, 1))
        wanted = brentq(
            lambda x, c=cost, f=flows: sum(v / (1 + x) ** n for n, v in enumerate(f, 1)) - c, 0, 2
        )
        assert float(values(f"find_root(equation({worth}, {cost}), 0, 2)")) == pytest.approx(
            wanted, abs=1e-10
        )


def test_a_root_that_ends_is_exact_and_a_pole_is_none():
    assert values("find_root(x**2 - 1/100, 0, 1)") == Fraction(1, 10)
    assert values("find_root((x - 2)/(3*x - 1), 0, 4)") == 2


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("find_root(x**2 - 2, -2, 2)", "several roots, near -1.4142, 1.4142"),
        ("find_root(1/(3*x - 1), 0, 1)", "does not cross zero"),
        ("find_root(x + y, 0, 1)", "in one unknown"),
        ("find_root(x, 1, 0)", "more than `low`"),
        ("sides(x)", "an equation"),
    ],
)
def test_what_has_no_one_result_is_refused(call, said):
    assert said in str(faults(values, call)[0])


def test_an_equation_has_sides_and_a_formula_can_be_rounded():
    assert values("sides(equation(y, x + 1)) == [y, x + 1]")
    assert values("round(pi*x**2 + sqrt(x)/3, 2) == 3.14*x**2 + 0.33*sqrt(x)")

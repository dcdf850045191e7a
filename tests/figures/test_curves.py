"""`plot(curves=…)` draws a formula where it is, and nowhere else."""

import math

import pytest

from quizgen.core.errors import QuizgenError
from quizgen.figures.curves import heights_to_show, lines_within, read_curves
from tests.language.random_formulas import python_value, value


def curve_of(source, low, high):
    return read_curves(value(source), [low, high], 1)[0]


@pytest.mark.parametrize(
    ("source", "low", "high", "count"),
    [
        ("x**2 - 3", -3, 3, 1),
        ("1/(x - 1/7)", -3, 3, 2),
        ("1/x**2", -3, 3, 2),
        ("tan(x)", -4, 4, 3),
        ("abs(x - 1/7)/(x - 1/7)", -3, 3, 2),
        ("sqrt(x**2 - 1)", -3, 3, 2),
        ("4*tanh(90*x)", -3, 3, 1),
    ],
)
def test_a_curve_breaks_only_at_poles_jumps_and_gaps(source, low, high, count):
    lines = lines_within(curve_of(source, low, high), -7, 7)
    assert len(lines) == count
    for x, y in (point for line in lines for point in line[1:-1]):
        assert -7 <= y <= 7
        assert y == pytest.approx(python_value(source, {"x": x}), abs=1e-6)


def test_a_curve_reaches_the_edge_of_its_domain():
    [line] = lines_within(curve_of("sqrt(2 - x**2)", -3, 3), -7, 7)
    assert [*line[0], *line[-1]] == pytest.approx([-math.sqrt(2), 0, math.sqrt(2), 0], abs=1e-3)


def test_the_frame_holds_a_narrow_peak_but_not_a_pole():
    assert heights_to_show(curve_of("exp(-100*x**2)", -5, 5))[1] == 1
    assert 2 < heights_to_show(curve_of("1/(x - 1/700)", -3, 3))[1] < 5


def test_the_alt_text_gives_points_and_keeps_the_formula_back():
    figure = value('plot(curves={"f": equation(y, x**2), "g": 0*x + 2}, x_range=[0, 10])')
    assert "(0, 0), (1, 1), (2, 4), (3, 9)" in figure.alt
    assert "(9, 2), (10, 2)" in figure.alt
    assert "x^2" not in figure.alt


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("curves=x", "no range"),
        ("curves=x*y, x_range=[0, 1]", "a formula in one unknown"),
        ("curves=equation(x**2 + y**2, 1), x_range=[0, 1]", "such as y = 2x"),
        ("curves=ln(x), x_range=[-2, -1]", "no real value"),
        ('curves="x", x_range=[0, 1]', "must be a formula"),
    ],
)
def test_what_cannot_be_drawn_is_refused(call, cause):
    with pytest.raises(QuizgenError, match=cause):
        value(f"plot({call})")

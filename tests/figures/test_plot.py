"""Where a plot puts its points, and how smooth the shipped curves are."""

import math
from fractions import Fraction
from itertools import pairwise

import pytest

from quizgen import load, variants
from quizgen.core.nodes import Figure, Paragraph
from quizgen.figures.plot import plot
from tests.figures.reading import assert_tidy, outlines


@pytest.mark.parametrize(
    "points",
    [[[0, 0], [1, 1], [2, 4]], [[1, 10], [9, 60]], [[-3, -5], [3, 5]], [[0, Fraction(1, 100)], [1, 100]]],
)
@pytest.mark.parametrize("others", [{}, {"lines": [[0, 0], [2, 2]]}, {"x_range": [0, 9], "y_range": [0, 60]}])
def test_scattered_points_keep_clear_of_the_axes(points, others):
    figure = plot(points=points, **others)
    dots = [dot for dot, _ in outlines(figure, "stroke-linecap")]
    assert len(dots) == len(points)
    assert all(x >= 10 and y <= -10 for x, y in dots)  # the axes meet at (0, 0)
    assert_tidy(figure)


def test_a_line_still_starts_on_the_axes():
    assert outlines(plot(lines=[[0, 0], [1, 1]]), "stroke-width") == [[(0, 0), (280, -150)]]


def solution_figures(name):
    for variant in variants(load(only=name), seed=1, count=25):
        paragraphs = [block for block in variant.parts[0].solution if isinstance(block, Paragraph)]
        yield from (node for block in paragraphs for node in block.children if isinstance(node, Figure))


def distance_to_line(point, corners):
    steps = [at / 200 for at in range(201)]
    return min(
        math.dist(point, (x0 + step * (x1 - x0), y0 + step * (y1 - y0)))
        for (x0, y0), (x1, y1) in pairwise(corners)
        for step in steps
    )


def roughness(before, corner, after):
    """About how many pixels the shorter side of a corner lies from a smooth arc."""
    first, second = (math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in ((before, corner), (corner, after)))
    return abs(second - first) * min(math.dist(before, corner), math.dist(corner, after)) / 8


@pytest.mark.parametrize("name", ["kelly/stake", "balanced-bluffing/size-the-bet"])
def test_a_shipped_curve_is_smooth_and_passes_through_its_ring(name):
    figures = list(solution_figures(name))
    assert figures
    for figure in figures:
        curve, ring = outlines(figure, "stroke-width")
        assert max(map(roughness, curve, curve[1:], curve[2:])) < 0.5
        assert distance_to_line((ring[0][0], ring[0][1] + 5), curve) < 1

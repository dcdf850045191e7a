"""Where a plot puts its points, and how smooth the shipped curves are."""

import math
from fractions import Fraction
from itertools import pairwise

import pytest

from quizgen import load, variants
from quizgen.core.errors import ArgumentError
from quizgen.core.nodes import Figure, Paragraph
from quizgen.figures.boxplot import boxplot
from quizgen.figures.plot import plot
from tests.figures.reading import assert_tidy, outlines, words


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


@pytest.mark.parametrize("ends", [[-5, 5], [-22, 22], [Fraction(1, 3), 7]])
def test_the_y_axis_ends_where_the_author_says(ends):
    figure = plot(lines=[[0, ends[0]], [1, ends[1]]], y_range=ends)
    assert outlines(figure, "stroke-width") == [[(0, 0), (280, -150)]]
    assert_tidy(figure)


def test_data_beyond_the_range_move_only_that_end_to_a_round_number():
    figure = plot(lines=[[0, -3], [1, 9], [2, 10]], y_range=[-3, 5])
    [[first, _, last]] = outlines(figure, "stroke-width")
    assert (first, last) == ((0, 0), (280, -150))


@pytest.mark.parametrize("grid", [1, [1, 1], Fraction(1, 2)])
@pytest.mark.parametrize("top", [5, 10])
def test_equal_grid_steps_draw_a_gradient_of_one_at_45_degrees(grid, top):
    figure = plot(lines=[[0, 0], [4, 4]], x_range=[0, 10], y_range=[0, top], grid=grid)
    [[_, (x, y)]] = outlines(figure, "stroke-width")
    assert x == pytest.approx(-y, abs=0.5)
    assert_tidy(figure)


@pytest.mark.parametrize("grid", [0, True, [1], [1, -1], "fine"])
def test_a_grid_that_is_no_step_is_refused_with_an_example(grid):
    with pytest.raises(ArgumentError) as caught:
        plot(lines=[[0, 0], [1, 1]], grid=grid)
    assert "`grid=1`, or `grid=[1, 5]`" in caught.value.faults[0].mend


@pytest.mark.parametrize("scale", [1, 7, 130, Fraction(1, 10), Fraction(3, 1000), 40_000])
@pytest.mark.parametrize(
    "data", [[10, 22, 28, 34, 52], [3, 5, 6, 8, 18], [-9, -2, 0, 4, 71], [1, 2, 3, 4, 5]]
)
def test_a_box_plots_ticks_are_even_and_meet_its_numbers(data, scale):
    figure = boxplot([scale * each for each in data], outliers=False)
    ticks = [line for line in outlines(figure) if len(line) == 2 and line[0][1] == 0 and line[1][1] > 0]
    small, numbered = ({start[0] for start, end in ticks if end[1] == length} for length in (3, 6))
    gaps = [right - left for left, right in pairwise(sorted(small))]
    assert max(gaps) - min(gaps) < 0.21 and min(gaps) > 4
    assert {min(small), max(small)} <= numbered <= small
    assert_tidy(figure)


def test_a_box_plots_axis_may_be_given():
    assert {"0", "100"} <= set(words(boxplot([40, 45, 50, 55, 60], x_range=[0, 100])))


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

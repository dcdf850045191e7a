"""Whatever the values, nothing is clipped and no labels overlap."""

import math
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.figures.balance import balance
from quizgen.figures.bar import bar
from quizgen.figures.graph import graph
from quizgen.figures.grid import grid
from quizgen.figures.piles import piles
from quizgen.figures.plot import plot
from quizgen.figures.strip import strip
from quizgen.figures.timeline import timeline
from quizgen.figures.tree import tree
from tests.figures.reading import assert_tidy, outlines, texts

labels = st.sampled_from(["", "A", "fold", "a rather long name", 7, -120, 10**6])
numbers = st.fractions(0, 100, max_denominator=4)
values = st.fractions(-(10**6), 10**6, max_denominator=1000) | st.integers(-(10**18), 10**18) | numbers


def some(element, most):
    return st.lists(element, min_size=1, max_size=most)


spans = some(st.tuples(numbers, numbers, labels).filter(lambda span: span[0] != span[1]), 5)
rising = spans.map(lambda drawn: [[*sorted(span[:2]), span[2]] for span in drawn])
branches = st.recursive(
    some(st.tuples(labels, labels), 3), lambda more: some(st.tuples(labels, labels, more), 3), max_leaves=5
)
pairs = some(st.tuples(values, values), 6)
notes = st.dictionaries(numbers, labels, max_size=4)
figures = st.one_of(
    st.builds(piles, some(st.integers(0, 40), 6), stairs=st.booleans(), caption=labels),
    st.builds(balance, some(labels, 14), some(labels, 14), shape=st.sampled_from(["coin", "weight"])),
    st.builds(strip, some(labels, 30), shape=st.sampled_from(["box", "coin", "hat", "bag", "pin"])),
    st.builds(grid, some(some(labels, 6), 6), corner=labels),
    st.builds(tree, labels, branches),
    st.builds(bar, some(st.tuples(st.integers(1, 500), labels), 8)),
    st.builds(
        timeline,
        st.just(0),
        st.just(100),
        marks=notes,
        arrows=spans,
        lanes=st.dictionaries(labels, rising, max_size=3),
    ),
    st.builds(
        plot,
        lines=pairs,
        bars=pairs | st.just([]),
        marks=some(st.tuples(values, values, labels), 4),
        x_guides=notes,
        y_guides=notes,
        y_label=labels,
    ),
)


@pytest.mark.sweep
@settings(max_examples=300)
@given(figures)
def test_any_figure_is_tidy(figure):
    assert_tidy(figure)


@settings(max_examples=60)
@given(st.sets(st.sampled_from(list(combinations("ABCDEFGHI", 2))), min_size=1, max_size=18))
def test_a_graphs_arrows_join_the_right_nodes_and_miss_the_rest(arrows):
    figure = graph({name: sorted(end for start, end in arrows if start == name) for name in "ABCDEFGHI"})
    assert_tidy(figure)
    centres = {name: ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2) for name, box in texts(figure)}

    def touched(point):
        return {name for name, centre in centres.items() if math.dist(point, centre) < 17}

    heads, drawn = outlines(figure, "fill-opacity"), set()
    for line in outlines(figure):
        if line not in heads and math.dist(line[0], line[-1]) > 1:  # neither an arrowhead nor a circle
            [start], [end] = touched(line[0]), touched(line[-1])
            drawn.add((start, end))
            for (x0, y0), (x1, y1) in pairwise(line):
                along = [(x0 + (x1 - x0) * step / 20, y0 + (y1 - y0) * step / 20) for step in range(21)]
                assert set().union(*map(touched, along)) <= {start, end}
    assert drawn == arrows

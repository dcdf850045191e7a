"""Random walks and repeated trials, against running them forwards and listing every sequence."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.core.errors import ArgumentError
from quizgen.solvers import distinct_chances, hitting_chance, hitting_time, pattern_wait
from tests.oracles import probability as oracle

states = st.integers(0, 5)
some_states = st.lists(states, min_size=1, max_size=3)


@given(st.dictionaries(states, some_states, min_size=3), states, some_states)
def test_a_walk_agrees_with_running_it_forwards(moves, start, targets):
    chance, time = oracle.run_forwards(moves, start, targets)
    assert hitting_chance(moves, start, targets) == pytest.approx(chance, abs=1e-9)
    assert hitting_time(moves, start, targets) == (pytest.approx(time) if chance > 1 - 1e-9 else None)


def test_a_fair_gambler_has_the_known_chance_and_time():
    moves = {money: [money - 1, money + 1] for money in range(1, 60)}
    assert hitting_chance(moves, 20, [60]) == Fraction(1, 3)
    assert hitting_time(moves, 20, [0, 60]) == 800
    assert hitting_time(moves, 20, [60]) is None


def test_a_loop_with_no_way_out_is_a_dead_end():
    moves = {"start": ["goal", "a", "start"], "a": ["b"], "b": ["a"]}
    assert hitting_chance(moves, "start", ["goal"]) == Fraction(1, 2)
    assert hitting_chance(moves, "a", ["goal"]) == 0


@pytest.mark.parametrize(("alphabet", "length"), [("HT", 1), ("HT", 2), ("HT", 5), ("123", 3)])
def test_every_patterns_wait_agrees_with_running_the_trials_forwards(alphabet, length):
    moves = oracle.latest_results(alphabet, length)
    for pattern in map("".join, product(alphabet, repeat=length)):
        _, time = oracle.run_forwards(moves, "", [pattern])
        assert pattern_wait(pattern, len(alphabet)) == pytest.approx(time)


def test_the_chances_of_different_results_agree_with_listing_every_sequence():
    for outcomes, trials in product(range(1, 6), range(6)):
        assert distinct_chances(outcomes, trials) == oracle.distinct_chances(outcomes, trials)


def test_23_people_are_the_fewest_who_probably_share_a_birthday():
    assert distinct_chances(365, 23)[-1] < Fraction(1, 2) < distinct_chances(365, 22)[-1]


@pytest.mark.parametrize(
    ("solver", "arguments"),
    [
        (hitting_chance, ([1, 2], 1, [2])),
        (hitting_chance, ({1: []}, 1, [2])),
        (hitting_chance, ({1: [[2]]}, 1, [2])),
        (hitting_chance, ({1: [2]}, True, [2])),
        (hitting_chance, ({1: [2]}, 10**19, [2])),
        (hitting_time, ({1: [2]}, 1, 2)),
        (hitting_time, ({1: [2]}, 1, [])),
        (hitting_time, ({1: [2] * 101}, 1, [2])),
        (hitting_time, ({state: [0] for state in range(61)}, 1, [0])),
        (distinct_chances, (0, 1)),
        (distinct_chances, (6, 401)),
        (pattern_wait, (66, 6)),
        (pattern_wait, ("ABC", 2)),
        (pattern_wait, ("H" * 101,)),
    ],
)
def test_bad_and_oversized_arguments_are_refused(solver, arguments):
    with pytest.raises(ArgumentError):
        solver(*arguments)

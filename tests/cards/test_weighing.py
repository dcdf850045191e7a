"""The weighing lesson's keys against brute force, and its marking of other right answers."""

from itertools import combinations, product

import pytest

import quizgen
from quizgen.core.files import shipped
from quizgen.generate.sequence import variants
from tests.oracles import searching, weighing


@pytest.fixture(scope="module")
def sample():
    questions = {each.full_id: each for each in quizgen.load(shipped("cards") / "05-weighing").questions}
    return lambda full_id, count=40: [(v.values, *v.parts) for v in variants(questions[full_id], "1", count)]


def is_right(part, *rows):
    verdict = part.mark("; ".join(", ".join(map(str, row)) for row in rows)).verdict
    assert verdict != "unclear"
    return verdict == "right"


def test_the_most_coins_can_be_solved_and_one_more_cannot(sample):
    small = [(values, part) for values, part in sample("counterfeit-coins/most-coins") if values["n"] <= 3]
    assert len(small) == 12
    for values, part in small:
        puzzle = values["n"], values["spare"], values["known"], values["named"]
        assert weighing.can_find(part.key.value, *puzzle)
        assert not weighing.can_find(part.key.value + 1, *puzzle)


def test_the_fewest_weighings_match_the_search(sample):
    keys = set()
    for values, part in sample("counterfeit-coins/fewest-weighings", 150):
        if values["n"] <= 3:
            puzzle = values["spare"], values["known"], values["named"]
            enough = [n for n in range(4) if weighing.can_find(values["coins"], n, *puzzle)]
            assert part.key.value == min(enough, default=None)
            keys.add(part.key.value)
    assert keys == {None, 2, 3}


def test_every_first_weighing_that_works_is_right(sample):
    for values, part in sample("counterfeit-coins/first-weighing"):
        coins, n = values["coins"], values["n"]
        if n <= 3:
            pans = [
                k for k in range(1, coins // 2 + 1) if weighing.can_start_with(coins, n, k, values["known"])
            ]
            assert [k for k in range(coins + 1) if is_right(part, [k])] == pans
            assert is_right(part, ["impossible"]) == (not pans)


def test_a_scheme_is_right_when_a_real_balance_would_find_the_fake(sample):
    for values, part in sample("counterfeit-coins/fixed-scheme", 21):
        codes = part.key.value
        assert is_right(part, [code[::-1].lower() for code in reversed(codes)])
        assert not is_right(part, codes[1:])
        for last in map("".join, product("LRO", repeat=values["n"])):
            changed = [*codes[:-1], last]
            assert is_right(part, changed) == weighing.scheme_succeeds(
                changed, values["spare"], values["known"]
            )


def test_samples_are_right_when_every_group_of_bags_reads_differently(sample):
    parts = {
        values["first"]: part
        for values, part in sample("bags-of-coins/choose-samples", 60)
        if values["bags"] == 4
    }
    for (first, part), others in product(parts.items(), combinations(range(10), 3)):
        sizes = [first, *others]
        readings = {sum(map(int.__mul__, sizes, grams)) for grams in product([9, 10], repeat=4)}
        assert is_right(part, sizes) == (len(readings) == 16 and max(sizes) <= 8)
    assert is_right(parts[3], [3, 5, 6, 7])
    assert not is_right(parts[3], [1, 2, 4, 8])


def test_any_smallest_set_of_weights_is_right_with_a_true_placing(sample):
    for values, count, placing in sample("balance-weights/fewest-weights"):
        smaller = [3**k for k in range(count.key.value - 1)]
        weights = [*smaller, values["top"] - sum(smaller)]
        placings = (
            [w * sign for w, sign in zip(weights, signs, strict=True) if sign]
            for signs in product([-1, 0, 1], repeat=len(weights))
        )
        terms = next(terms for terms in placings if sum(terms) == values["load"])
        assert is_right(placing, weights, terms)
        assert not is_right(placing, [*weights, 1], terms)
        assert not is_right(placing, weights, [*terms, 500, -500])
        assert not is_right(placing, weights, [*terms, 1, -1, 1, -1])
        assert not is_right(placing, weights)


def test_every_first_floor_that_can_keep_to_the_fewest_drops_is_right(sample):
    for values, part in sample("egg-drop/two-egg-plan", 20):
        height, fewest = values["height"], searching.fewest_drops(2, values["height"])
        for first in range(1, fewest + 2):
            plan = [first]
            while plan[-1] < height:
                plan.append(min(height, plan[-1] + max(1, fewest - len(plan))))
            worst = max(searching.drops_made(plan, safe) for safe in range(height + 1))
            assert is_right(part, plan) == (worst == fewest)


def test_no_plan_finds_the_best_two_of_five_in_fewer_matches(sample):
    keys = {values["players"]: part.key.value for values, part in sample("tournaments/best-two", 100)}
    assert keys[5] == searching.comparisons_for_top_two(5)

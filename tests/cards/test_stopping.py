"""The stopping lesson's keys against brute force and known values, and its marking of tied answers."""

from fractions import Fraction
from functools import cache

import pytest

import quizgen
from quizgen.core.files import shipped
from quizgen.generate.sequence import draws, finish
from tests.oracles import stopping as oracle


@cache
def pool(full_id):
    """A question and all its draws."""
    (question,) = quizgen.load(shipped("cards") / "01-stopping", only=[full_id]).questions
    return question, list(draws(question, "1"))


def matching(full_id, wanted):
    question, scopes = pool(full_id)
    return (finish(question, scope, 1, "1", None) for scope in scopes if wanted(scope.all_values()))


def drawn(full_id, **values):
    return next(matching(full_id, lambda found: values.items() <= found.items()))


def right_among(part, responses):
    verdicts = {response: part.mark(str(response)).verdict for response in responses}
    assert "unclear" not in verdicts.values()
    return [response for response, verdict in verdicts.items() if verdict == "right"]


@pytest.mark.parametrize(
    ("full_id", "values", "answers"),
    [
        ("bellman/reroll-value", {"sides": 6, "rolls": 3, "fee": 0}, ["14/3"]),
        ("bellman/option-price", {"sides": 6, "rolls": 1, "rate": 1}, ["3/4"]),
        ("bellman/duel", {"yours": 30, "theirs": 20}, ["17/30"]),
        ("uniform-draws/value", {"top": 1, "draws": 3}, ["89/128"]),
        ("unlimited-rerolls/value-and-threshold", {"sides": 100, "fee": 1, "first_fee": 0}, [87, "1223/14"]),
        ("unlimited-rerolls/value-and-threshold", {"sides": 100, "fee": 1, "first_fee": 1}, [87, "1209/14"]),
        ("passing-the-turn/value", {"low": -10, "high": 10}, ["9/5"]),
        ("red-and-black/stop-at-will", {"red": 3, "black": 3, "banked": 0}, ["17/20"]),
        ("red-and-black/next-red", {"red": 4, "black": 7}, ["4/11"]),
        ("red-and-black/guess-colour", {"red": 2, "black": 2}, ["17/6"]),
        ("secretary/best-rule", {"n": 10}, [3, "3349/8400"]),
    ],
)
def test_the_classic_cases_come_up_with_their_known_answers(full_id, values, answers):
    assert [part.key.value for part in drawn(full_id, **values).parts] == list(map(Fraction, answers))


@pytest.mark.parametrize(("sides", "fee", "best"), [(6, 1, [3, 4]), (12, 3, [4, 5]), (100, 1, [87])])
def test_every_best_threshold_and_no_other_is_accepted(sides, fee, best):
    part = drawn("unlimited-rerolls/value-and-threshold", sides=sides, fee=fee).parts[0]
    assert right_among(part, range(-1, sides + 3)) == best


@pytest.mark.parametrize(
    ("fee", "response", "verdict"),
    [
        (0, "(5n + 4)/8", "right"),
        (0, "(n + 1)/2", "wrong"),
        (1, "(n + 1)/2 + (n - 2)^2/(8n)", "right"),
        (1, "5n/8", "wrong"),
    ],
)
def test_the_value_of_a_reroll_is_marked_as_a_formula(fee, response, verdict):
    (part,) = drawn("bellman/reroll-formula", fee=fee, rate=1).parts
    assert part.mark(response).verdict == verdict


@pytest.mark.parametrize(
    ("full_id", "values", "earlier", "follows"),
    [
        (
            "unlimited-rerolls/value-and-threshold",
            {"sides": 6, "fee": 1, "first_fee": 0},
            {"threshold": "5"},
            "7/2",
        ),
        ("secretary/best-rule", {"n": 4}, {"skip": "2"}, "41.7%"),
    ],
)
def test_a_wrong_plan_that_is_rightly_valued_earns_the_second_part(full_id, values, earlier, follows):
    part = drawn(full_id, **values).parts[1]
    assert [part.mark(follows).verdict, part.mark(follows, earlier).verdict] == ["wrong", "right"]


def test_one_bust_face_on_six_sides_accepts_20_and_21():
    (part,) = drawn("look-ahead/bust", sides=6, busts=[1]).parts
    assert right_among(part, [-1, *range(40), 10**9]) == [20, 21]
    assert part.mark("20.5").verdict != "right"


def test_a_banking_total_is_accepted_just_when_it_plays_as_well_as_any():
    small = list(matching("look-ahead/bust", lambda values: values["sides"] <= 6))
    assert len(small) > 20
    for variant in small:
        sides, busts = variant.values["sides"], variant.values["busts"]
        worth = [oracle.bust_banking_at(sides, busts, target) for target in range(28)]
        best = [target for target in range(28) if worth[target] == max(worth)]
        assert right_among(variant.parts[0], range(28)) == best


def test_a_given_hiring_rule_succeeds_as_often_as_it_does_on_every_order():
    small = list(matching("secretary/given-rule", lambda values: values["n"] <= 7))
    assert small
    for variant in small:
        expected = oracle.secretary_skipping(variant.values["n"], variant.values["skipped"])
        assert variant.parts[0].key.value == expected

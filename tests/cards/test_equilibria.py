from fractions import Fraction

import pytest

import quizgen
from quizgen.core.files import shipped
from quizgen.generate.sequence import variants
from quizgen.solvers.matrix_games import zero_sum_value
from tests.oracles import die_bets as oracle


def drawn(full_id, count, **options):
    (question,) = quizgen.load(shipped("cards") / "07-equilibria", only=[full_id]).questions
    return variants(question, "tests", count, **options)


def test_only_one_mix_secures_the_value_and_it_alone_is_right():
    for variant in drawn("indifference/two-by-two", 120):
        part, matrix = variant.parts[0], variant.values["A"]
        value = zero_sum_value(matrix)
        for p in [Fraction(tenths, 10) for tenths in range(-1, 12)] + [part.key.value]:
            secured = min(p * top + (1 - p) * bottom for top, bottom in zip(*matrix, strict=True))
            is_optimal = 0 <= p <= 1 and secured == value
            assert part.mark(str(p)).verdict == ("right" if is_optimal else "wrong")
            assert is_optimal == (p == part.key.value)


def test_a_mixing_question_always_has_wrong_options():
    assert {len(v.parts[0].choices) for v in drawn("indifference/two-by-two", 300, choices=2)} == {2}


def test_only_one_first_pick_is_best_and_it_alone_is_right():
    for variant in drawn("closest-guess/first-pick", 200):
        sides, bonus = variant.values["sides"], variant.values["bonus"]
        if sides <= 12:
            values = oracle.closest_pick_values([face + bonus for face in range(1, sides + 1)])
            right = [x for x in range(-1, sides + 2) if variant.parts[0].mark(str(x)).verdict == "right"]
            assert right == [x for x, value in enumerate(values, 1) if value == max(values)]
            assert len(right) == 1


def test_all_three_kinds_of_two_by_two_game_come_up():
    games = drawn("nash-equilibrium/all-equilibria", 9)
    kinds = {(len(game.values["pure"]), game.parts[1].key.value is not None) for game in games}
    assert kinds == {(0, True), (1, False), (2, True)}


@pytest.mark.parametrize(
    ("full_id", "steps"),
    [("kelly/stake", 1000), ("closest-guess/first-pick", 100), ("market-making/die-quotes", 100)],
)
def test_no_answer_lies_on_a_rounding_tie(full_id, steps):
    values = [part.key.value for variant in drawn(full_id, 120) for part in variant.parts]
    assert Fraction(1, 2) not in {Fraction(value) * steps % 1 for value in values}


def test_a_bid_that_mirrors_a_wrong_ask_is_carried():
    (variant,) = drawn("market-making/die-quotes", 1)
    bid = variant.parts[1]
    assert bid.mark("1").verdict == "wrong"
    assert bid.mark("1", {"ask": str(variant.values["sides"])}).verdict == "right"

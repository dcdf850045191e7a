"""The probability lesson's keys against well-known values, and its carrying of errors."""

from fractions import Fraction

import pytest

import quizgen
from quizgen.core.files import shipped
from quizgen.generate.sequence import draws, finish


def drawn(full_id, **values):
    (question,) = quizgen.load(shipped("cards") / "08-probability", only=[full_id]).questions
    scope = next(each for each in draws(question, "1") if values.items() <= each.all_values().items())
    return finish(question, scope, 1, "1", None)


@pytest.mark.parametrize(
    ("full_id", "values", "answers"),
    [
        ("birthdays/at-least-one", {"sides": 6, "low": 6, "rolls": 2}, ["11/36"]),
        ("birthdays/shared", {"days": 12, "people": 5}, ["89/144"]),
        ("base-rates/two-headed-coin", {"coins": 10, "tosses": 5}, ["32/41", "73/82"]),
        ("monty-hall/switch", {"doors": 3}, ["2/3"]),
        ("monty-hall/switch", {"doors": 4, "opened": 1}, ["3/8"]),
        ("linearity/first-ace", {"cards": 52, "aces": 4}, ["53/5"]),
        ("coupon-collecting/full-set", {"kinds": 6, "missing": 6}, ["147/10"]),
        ("hitting-times/tunnels", {"out": 3, "loops": [5, 7]}, [15]),
        ("hitting-times/ant", {"shape": "cube", "start": 3}, [10]),
        ("hitting-times/ant", {"shape": "octagon", "start": 4}, [16]),
        ("patterns/wait", {"pattern": "HHH"}, [14]),
        ("patterns/wait", {"pattern": "66"}, [42]),
        ("patterns/race", {"yours": "HHT", "ways": [1, 1]}, ["1/4"]),
        ("patterns/race", {"yours": "HHH", "ways": [1, 1]}, ["1/8"]),
        ("gamblers-ruin/unfair-game", {"ways": [2, 1], "start": 1, "goal": 3}, ["4/7", "15/7"]),
        ("st-petersburg/capped", {"cap": 1024}, [11]),
        ("order-statistics/dice", {"sides": 6, "dice": 2, "highest": True}, ["161/36"]),
    ],
)
def test_the_classic_cases_come_up_with_their_known_answers(full_id, values, answers):
    assert [part.key.value for part in drawn(full_id, **values).parts] == list(map(Fraction, answers))


@pytest.mark.parametrize(
    ("full_id", "values", "earlier", "follows"),
    [
        ("base-rates/two-headed-coin", {"coins": 10, "tosses": 5}, {"which-coin": "1/2"}, "3/4"),
        ("gamblers-ruin/unfair-game", {"ways": [2, 1], "start": 1, "goal": 3}, {"chance": "2/3"}, "3"),
    ],
)
def test_the_second_part_may_follow_from_a_wrong_first(full_id, values, earlier, follows):
    second = drawn(full_id, **values).parts[1]
    assert second.mark(follows).verdict == "wrong"
    assert second.mark(follows, earlier).verdict == "right"

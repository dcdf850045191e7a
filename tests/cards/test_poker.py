from fractions import Fraction
from itertools import product

import pytest

import quizgen
from quizgen.core.files import shipped
from quizgen.generate.sequence import variants
from tests.oracles import holdem, kuhn


@pytest.fixture(scope="module")
def drawn():
    questions = {each.full_id: each for each in quizgen.load(shipped("cards") / "02-poker").questions}
    return lambda full_id, count: variants(questions[full_id], "1", count)


@pytest.fixture(scope="module")
def kuhn_strategy(drawn):
    games = drawn("kuhn-poker/first-player", 100)
    return {(game.values["ante"], game.values["bet"]): game.parts[1] for game in games}


@pytest.mark.parametrize(
    ("stakes", "response", "verdict"),
    [
        ((1, 1), "0, 0, 1/3", "right"),
        ((1, 1), "1/3, 1, 2/3", "wrong"),
        ((1, 1), "0, 1, 1/3", "wrong"),
        ((1, 1), "1/3, 1, 1", "wrong"),
        ((1, 1), "2/3, 2, 1", "wrong"),
        ((1, 1), "0, 1/3", "wrong"),
        ((2, 1), "1/5, 1, 4/5", "right"),
        ((2, 1), "0, 0, 3/5", "wrong"),
        ((2, 3), "0, 0, 1/7", "right"),
        ((2, 3), "3/7, 1, 4/7", "wrong"),
    ],
)
def test_a_kuhn_strategy_is_marked(kuhn_strategy, stakes, response, verdict):
    assert kuhn_strategy[stakes].mark(response).verdict == verdict


def test_the_example_of_the_format_is_never_a_right_strategy(kuhn_strategy):
    assert {part.mark("1/2, 1/2, 1/2").verdict for part in kuhn_strategy.values()} == {"wrong"}


def test_of_the_best_kuhn_strategies_the_one_that_bets_the_king_least_is_right(kuhn_strategy):
    thirds = list(product([Fraction(n, 3) for n in range(4)], repeat=3))
    best = [each for each in thirds if kuhn.guarantee(1, 1, each) == Fraction(-1, 18)]
    marks = {each: kuhn_strategy[1, 1].mark(", ".join(map(str, each))).verdict for each in thirds}
    assert [each for each in thirds if marks[each] == "right"] == [min(best, key=lambda each: each[1])]
    assert len(best) == 2


def test_the_break_even_bet_is_marked_as_a_formula(drawn):
    (part,) = next(each for each in drawn("pot-odds/break-even-bet", 4) if each.values["callers"] == 0).parts
    responses = ["b = qP/(1 - 2q)", "P/(1/q - 2)", "qP/(1 - q)"]
    assert [part.mark(each).verdict for each in responses] == ["right", "right", "wrong"]


@pytest.mark.parametrize(
    ("full_id", "earlier", "to_call", "to_fold"),
    [
        ("value-of-a-call/call-or-fold", "profit", "999", "-999"),
        ("blockers/count-and-call", "equity", "99/100", "1/100"),
    ],
)
def test_a_decision_that_follows_from_a_wrong_number_is_right(drawn, full_id, earlier, to_call, to_fold):
    for decision in (variant.parts[-1] for variant in drawn(full_id, 4)):
        assert decision.mark("call", {earlier: to_call}).verdict == "right"
        assert decision.mark("fold", {earlier: to_fold}).verdict == "right"
        assert {decision.mark(each).verdict for each in ("call", "fold")} == {"right", "wrong"}


def test_equity_on_the_turn_agrees_with_phevaluator(drawn):
    turns = drawn("showdown-equity/one-card-to-come", 60)
    for turn in turns:
        assert turn.parts[0].key.value == holdem.equity(*map(turn.values.get, ("hero", "villain", "board")))
    assert any(turn.values["ties"] for turn in turns)
    assert any(turn.values["spoiled"] for turn in turns)


def test_equity_on_the_flop_agrees_with_phevaluator(drawn):
    for flop in drawn("showdown-equity/two-cards-to-come", 40):
        hands = ("draw", "made") if flop.values["yours"] == "draw" else ("made", "draw")
        assert flop.parts[0].key.value == holdem.equity(*map(flop.values.get, (*hands, "board")))


def test_the_hands_said_to_win_and_lose_against_a_bluff_catcher_do(drawn):
    for river in drawn("blockers/count-and-call", 20):
        hero, board = river.values["hero"], river.values["board"]
        for name, share in (("strong", 0), ("weak", 1)):
            combos = [combo for hand in river.values[name] for combo in holdem.combos(hand, hero + board)]
            assert {holdem.equity(hero, "".join(combo), board) for combo in combos} == {share}

from functools import cache

import pytest

import quizgen
from quizgen.core.files import shipped
from quizgen.generate.sequence import variants
from quizgen.text.writers.plain import TYPED
from tests.oracles import logic as oracle


@cache
def drawn(full_id, count=30):
    (question,) = quizgen.load(shipped("cards") / "03-logic", only=[full_id]).questions
    return variants(question, "tests", count)


def typed(rows):
    return "; ".join(", ".join(map(str, row)) for row in rows)


def test_a_poison_plan_is_right_whenever_it_separates_the_bottles():
    verdicts = set()
    for variant in drawn("poisoned-bottle/plan"):
        (part,) = variant.parts
        bottles, first, plan = variant.values["N"], variant.values["first"], part.key.value
        complement = [b for b in range(1, bottles + 1) if b not in plan[0]]
        for rows in plan[::-1], [complement, *plan[1:]], [first, *plan[1:]], [plan[0][1:] or [1], *plan[1:]]:
            verdict = part.mark(typed(rows)).verdict
            assert verdict == ("right" if oracle.poison_plan_works(bottles, [first, *rows]) else "wrong")
            verdicts.add(verdict)
    assert verdicts == {"right", "wrong"}


def test_a_poison_plan_may_not_add_a_strip_or_a_bottle():
    for variant in drawn("poisoned-bottle/plan"):
        (part,) = variant.parts
        plan = part.key.value
        assert part.mark(typed([*plan, [1]])).verdict == "wrong"
        assert part.mark(typed([[*plan[0], 99], *plan[1:]])).verdict == "wrong"


def test_liars_may_be_named_in_any_order_and_case():
    for variant in drawn("knights-and-liars/who-lies"):
        (part,) = variant.parts
        assert part.mark(" and ".join(part.key.value[::-1]).lower()).verdict == "right"
        assert part.mark(", ".join(part.key.value[1:]) or "none").verdict == "wrong"


def test_islanders_told_in_secret_never_leave():
    answers = {(v.values["told"], v.parts[0].key.value is None) for v in drawn("common-knowledge/islanders")}
    assert answers == {("public", False), ("private", True)}


@pytest.mark.parametrize("full_id", ["information-bound/fewest-questions", "poisoned-bottle/testers"])
def test_exact_powers_and_one_more_both_come_up(full_id):
    assert {variant.values["edge"] for variant in drawn(full_id)} == {"at", "over", "inside"}


def test_the_reason_against_a_hat_colour_names_the_other_colour():
    for variant in drawn("possible-worlds/hats-heard"):
        for mistake in variant.parts[0].key.mistakes:
            if mistake.value != "cannot tell":
                other = {"red": "blue", "blue": "red"}[mistake.value]
                assert other[0].upper() in variant.values["letters"]
                assert f"wears {other}" in TYPED.document(mistake.why)

import pickle
from collections import Counter
from fractions import Fraction
from itertools import islice, product

import pytest

import quizgen
from quizgen.core import limits
from quizgen.generate.draws import Drawer
from quizgen.generate.mix import mixed
from quizgen.generate.sequence import variants
from tests.support import card, faults, question, variant

EVERY_DRAW = """
    let:
      a: integer(10, 90, step=5)
      b: uniform(0, 1, 2)
      c: one_of(["x", "y", "z"])
      d: sample(range(9), 2)
      e: shuffle([1, 2, 3])
    require: a != 50
    ask: x
    answer: a
"""
DICE = "let:\n  a: integer(1, 6)\n  b: integer(1, a)\nask: x\nanswer: a\n"
NIM = "let:\n  p: [integer(1, 15) for _ in range(3)]\nbalance: {by: answer, over: [true, false]}\nask: x\nanswer: nim_wins(p)"


def drawn(keys, count, seed="7"):
    return [list(each.values.values()) for each in variants(question(keys), seed, count)]


def test_the_sequence_is_frozen():
    assert drawn(EVERY_DRAW, 2) == [
        [85, Fraction("0.12"), "y", [7, 1], [2, 1, 3]],
        [25, Fraction("0.04"), "z", [1, 0], [1, 3, 2]],
    ]
    assert drawn(NIM, 4) == [[[3, 1, 2]], [[14, 14, 6]], [[9, 4, 9]], [[5, 11, 14]]]
    assert drawn("let:\n  n: integer(1, 3000)\nrequire: n % 500 == 0\nask: x\nanswer: n", 9) == [
        [3000],
        [1500],
        [500],
        [1000],
        [2000],
        [2500],
    ]


def test_rewording_new_names_and_asking_for_more_change_nothing():
    reworded = EVERY_DRAW.replace("ask: x", "ask: y\n    level: 3").replace("let:", "let:\n      twice: 2*a")
    assert [values[1:] for values in drawn(reworded, 40)][:10] == drawn(EVERY_DRAW, 10)
    assert drawn(EVERY_DRAW, 10, seed="8") != drawn(EVERY_DRAW, 10)


@pytest.mark.parametrize("seed", "abc")
def test_a_small_space_is_given_whole_with_no_repeat(seed):
    assert sorted(drawn(DICE, 100, seed)) == [[a, b] for a in range(1, 7) for b in range(1, a + 1)]


def test_the_walk_finds_every_combination():
    recipe = question(
        "let:\n  s: sorted(sample(range(5), 2))\n  c: one_of([1, 1, 2])\nrequire: s[0] > 0\nask: x\nanswer: 1"
    )
    found = sorted((*scope.values["s"], scope.values["c"]) for scope in Drawer(recipe).walk())
    assert found == [(a, b, c) for a, b, c in product(range(5), range(5), (1, 2)) if 0 < a < b]
    assert Drawer(question(EVERY_DRAW)).walk(most=100) is None


def test_draws_include_both_ends_and_are_even():
    faces = Counter(
        values[0]
        for values in drawn("let:\n  a: integer(0, 10, 5)\n  b: integer(1, 10**9)\nask: x\nanswer: a", 900)
    )
    assert set(faces) == {0, 5, 10}
    assert all(250 < count < 350 for count in faces.values())
    assert sorted(drawn("let:\n  x: uniform(0.1, 0.3, 1)\nask: x\nanswer: x", 9)) == [
        [Fraction(n, 10)] for n in (1, 2, 3)
    ]


def test_a_name_is_evaluated_only_once_require_has_passed():
    keys = "let:\n  inverse: 1/n\n  n: integer(0, 2)\nrequire: [n != 0, inverse < 1]\nask: x\nanswer: inverse"
    assert drawn(keys, 5) == [[Fraction(1, 2), 2]]


def test_balance_gives_equal_shares_while_they_last():
    wins = [each.parts[0].key.value for each in variants(question(NIM), "1", 500)]
    assert wins[:100].count(True) == 50
    assert wins[:100:2] != [wins[0]] * 50
    assert wins.count(False) == 15 * 14


def test_a_require_that_nothing_meets_names_the_condition_that_fails_most():
    [fault] = faults(
        variant, "let:\n  n: integer(1, 100)\nrequire:\n  - n > 10\n  - n < 5\nask: x\nanswer: n"
    )
    assert "`n < 5` fails most" in fault.cause
    assert fault.place.line == 9


def test_a_failed_verify_prints_the_values():
    [fault] = faults(drawn, DICE + "verify: answer != 4 or b != 2", 100)
    assert "a = 4, b = 2, answer = 4" in fault.context
    assert (
        "the left is 3 and the right is 4"
        in faults(variant, "ask: x\nanswer: 3\nverify: answer == 2 + 2")[0].cause
    )


def test_parts_share_let_and_each_has_its_own_answer():
    made = variant("""
        let:
          n: integer(2, 9)
        ask: stem
        parts:
          - {id: one, ask: x, answer: n + 1, verify: answer - 1 == n, weight: 0.5}
          - {id: two, ask: y, answer: n * 2, accept: response % n == 0}
    """)
    n = made.values["n"]
    assert [(p.label, p.weight, p.key.value) for p in made.parts] == [
        ("a", Fraction(1, 2), n + 1),
        ("b", 1, 2 * n),
    ]
    assert pickle.loads(pickle.dumps(made)).parts[1].mark(str(5 * n)).verdict == "right"


def test_a_mix_uses_every_question_before_any_returns_and_puts_easy_ones_first():
    questions = card("""
        id: c
        title: C
        questions:
          - {id: hard, level: 3, ask: x, answer: 1}
          - id: easy
            level: 1
            let: {n: "integer(1, 9)"}
            ask: x
            answer: n
    """).questions
    assert [(each.question.id, each.number) for each in mixed(questions, 3, "s")] == [
        ("easy", 1),
        ("easy", 2),
        ("hard", 1),
    ]
    assert len(mixed(questions, 50, "s")) == 10


def dear(let, keys=""):
    """A question each of whose draws takes about a hundredth of the budget that the tests below allow."""
    return f"let:\n{let}\nrequire: sum(range(1000)) > 0\n{keys}\nask: x\nanswer: n"


@pytest.mark.parametrize("seed", "123")
@pytest.mark.parametrize(
    ("keys", "total"),
    [
        (dear("  n: integer(1, 60)"), 60),
        (dear("  n: integer(1, 60)", "balance: {by: n > 50, over: [true, false]}"), 60),
        (dear("  n: min(9, integer(1, 10**9) % 12)"), 10),
    ],
)  # fmt: skip
def test_a_search_that_runs_out_of_steps_ends_the_sequence_and_changes_no_draw(
    keys, total, seed, monkeypatch
):
    recipe = question(keys)
    monkeypatch.setattr(limits, "STEPS", 10**9)
    monkeypatch.setattr("quizgen.generate.draws.MISSES_BEFORE_END", 1000)
    unhurried = [scope.get("n") for scope in Drawer(recipe).sequence(seed)]
    monkeypatch.setattr(limits, "STEPS", 100_000)
    found = [scope.get("n") for scope in Drawer(recipe).sequence(seed)]
    assert found[:8] == unhurried[:8] and sorted(found) == sorted(unhurried)
    assert len(found) == total


def test_balance_gives_what_it_has_once_the_search_for_rare_classes_passes_its_limits(monkeypatch):
    slow = question("let:\n  n: integer(1, 10**9)\nbalance:\n  by: n % 60 + 0 * sum(range(1000))\n  over: [0]\nask: x\nanswer: n")  # fmt: skip
    rare = question("let:\n  n: integer(1, 10**9)\nbalance:\n  by: n % 900\n  over: range(100)\nask: x\nanswer: n")  # fmt: skip
    unhurried = [scope.get("n") for scope in islice(Drawer(slow).sequence("1"), 50)]
    monkeypatch.setattr(limits, "STEPS", 150_000)
    found = [scope.get("n") for scope in islice(Drawer(slow).sequence("1"), 50)]
    assert 0 < len(found) < 50 and found == unhurried[: len(found)]
    monkeypatch.setattr("quizgen.generate.draws.DRAWS_FOR_A_CLASS", 500)
    monkeypatch.setattr("quizgen.generate.draws.BALANCE_DRAWS", 900)
    assert 0 < len(list(islice(Drawer(rare).sequence("2"), 5000))) < 5000


def test_one_draw_that_runs_out_of_steps_alone_is_still_a_fault(monkeypatch):
    recipe = question(
        "let:\n  n: integer(1, 30)\nrequire: n != 7 or sum(range(150000)) > 0\nask: x\nanswer: n"
    )
    monkeypatch.setattr(limits, "STEPS", 100_000)
    [fault] = faults(list, Drawer(recipe).sequence("1"))
    assert "steps" in fault.cause and "n = 7" in fault.context


def test_a_shipped_question_that_runs_dry_gives_all_that_it_has():
    [timers] = quizgen.load(only="sand-timers/timing-plan").questions
    assert len(list(Drawer(timers).sequence("3"))) == 446

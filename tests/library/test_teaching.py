import pickle

import pytest

from quizgen.text.writers.plain import MARKDOWN
from tests.support import card, faults

HEAD = "id: c\ntitle: C\nformula: q = b / (p + 2*b)\n"


def test_teaching_has_its_numbers_put_in_also_in_another_process():
    made = card(
        HEAD
        + "teach:\n  let: {p: 100, b: 50}\n  verify: solve(q) == 1/4\n  text: You need <<percent(solve(q))>>."
    )
    for each in (made, pickle.loads(pickle.dumps(made))):
        assert MARKDOWN.document(each.teaching.document) == "You need 25%."


@pytest.mark.parametrize(
    ("keys", "line", "cause"),
    [
        ("let: {n: 3}\n  verify: n == 4\n  text: x", 6, "`verify` failed: `n == 4`; the left is 3"),
        ("let: {n: 'integer(1, 6)'}\n  text: x", 5, "`n` draws at random"),
        ("text: <<m>>", 5, "`m` is not defined"),
        ("let: {n: 3}", 5, "`text`"),
    ],
)
def test_a_fault_in_teaching_is_a_fault_of_the_card(keys, line, cause):
    [fault] = faults(card, f"{HEAD}teach:\n  {keys}")
    assert (fault.place.line, cause in fault.cause) == (line, True), fault


def test_a_prompt_is_the_front_of_the_formula():
    assert (
        MARKDOWN.document(card(HEAD + "prompt: What must $q$ be?").formula_fact.front) == "What must $q$ be?"
    )
    assert "there is none" in faults(card, "id: c\ntitle: C\nprompt: What?")[0].cause

"""A value that is not YAML gets its real cause, and lines that work when they are pasted in."""

import pytest

from quizgen.generate.sequence import variants
from quizgen.text.writers.plain import TYPED
from tests.support import card, card_text, faults


def mended(keys):
    """The card's one fault, and its variant once the lines of `keys` between the marks are replaced."""
    before, wrong, after = card_text(f"let:\n  xs: [4, 5]\n{keys}").replace("    ¦\n", "¦").split("¦")
    [fault] = faults(card, before + wrong + after)
    assert fault.place.line == before.count("\n") + 1
    lead, lines = fault.mend.split("\n", 1)
    assert lead == "Write it as:"
    return fault, variants(card(f"{before}{lines}\n{after}").questions[0], "1", 1)[0]


@pytest.mark.parametrize(
    ("typed", "value", "cause"),
    [
        ("[[i*j for j in range(2)] for i in range(2)]", [[0, 0], [0, 1]], "cannot mix"),
        ("[xs[0], xs[1]]", [4, 5], "cannot mix"),
        ("[xs[i] for i in [1, 0]]", [5, 4], "cannot mix"),
        ("[1, 2][0]", 1, "nothing after"),
        ("[1, 2] + xs  # all four", [1, 2, 4, 5], "nothing after"),
        ('{"a": 1, "b": 2}["b"]', 2, "its own mapping"),
        ("{k: xs[k] for k in range(2)}[1]", 5, "its own mapping"),
        ('"even" if xs[0] % 2 == 0 else "odd"', "even", "as quoted"),
        ("'AB'[1]", "B", "as quoted"),
        ('"a " + "b" + " c"', "a b c", "as quoted"),
        ('"max("a", "b")"', "b", "as quoted"),
        ('len({"a": 1})', 1, "second key"),
        ("xs[1: ]", [5], "second key"),
        ("[\n  xs[0],  # first\n  xs[1]\n]", [4, 5], "cannot mix"),
        ("\n  [xs[0],\n   xs[1]]", [4, 5], "cannot mix"),
    ],
)
def test_an_expression(typed, value, cause):
    fault, made = mended(f"ask: x\n¦\nanswer: {typed}\n¦\nhint: y")
    assert cause in fault.cause
    assert made.parts[0].key.value == value


@pytest.mark.parametrize(
    ("typed", "shown", "cause"),
    [
        ('"Odds" are what?', '"Odds" are what?', "as quoted"),
        ("'It's <<xs[0]>>'", "It's 4", "as quoted"),
        ('"He said "go" twice"', 'He said "go" twice', "as quoted"),
        (r'"$\sqrt{x}$ or $\sigma$"', "sqrt(x) or σ", "escape"),
        ("Find this: the sum", "Find this: the sum", "second key"),
        ("Find the\n  Sum of these: 1 and 2", "Find the Sum of these: 1 and 2", "second key"),
        ("Work out:", "Work out:", "second key"),
        ("[Hard] Add them", "[Hard] Add them", "nothing after"),
        ("**Add** them", "Add them", "alias"),
        ("*Add* them", "Add them", "alias"),
        ("`xs` is what?", "xs is what?", "backtick"),
        ("% of what?", "% of what?", "`%`"),
        ("|x| is what?", "|x| is what?", "block"),
    ],
)
def test_a_text(typed, shown, cause):
    fault, made = mended(f"¦\nask: {typed}\n¦\nanswer: 1")
    assert cause in fault.cause
    assert TYPED.document(made.ask) == shown


def test_a_name_under_let():
    _, made = mended("¦\n  f(k): [k, xs[k]]\n¦\nask: x\nanswer: f(1)")
    assert made.parts[0].key.value == [1, 5]


@pytest.mark.parametrize(
    ("typed", "options"),
    [("[xs[0], xs[1], neither one]", ["4", "5", "neither one"]), ("[xs[i] for i in range(2)]", ["4", "5"])],
)
def test_options_keep_their_words(typed, options):
    _, made = mended(f"ask: x\nanswer: 4\n¦\noptions: {typed}\n¦\nhint: y")
    assert [choice.text for choice in made.parts[0].choices] == options


@pytest.mark.parametrize(
    "keys", ["¦\nverify: [xs[0] == 4, [1][0] == answer]\n¦", 'verify:\n¦\n  - "a" != "b"\n¦\n  - true']
)
def test_conditions_stay_a_list(keys):
    _, made = mended(f"ask: x\nanswer: 1\n{keys}\nhint: y")
    assert len(made.question.parts[0].verify) == 2


@pytest.mark.parametrize(
    "keys",
    [
        "mistakes:\n¦\n  - {value: xs[0], why: No, sorry.}\n¦",
        "¦\nmistakes: [{value: xs[0], why: 'No, sorry.'}]\n¦",
    ],
)
def test_keys_in_braces_get_a_line_each(keys):
    _, made = mended(f"ask: x\nanswer: 1\n{keys}\nhint: y")
    [mistake] = made.parts[0].key.mistakes
    assert (mistake.value, TYPED.document(mistake.why)) == (4, "No, sorry.")


def test_every_fault_comes_in_one_run_at_its_own_line():
    keys = """
        let:
          a: [[i for i in range(2)] for j in range(2)]
          b: [a[0], nosuch]
        ask: |
          Note: "this" [is][fine]
          <<missing>>
        answer: "a" if b else "c"
        levl: 2
    """
    found = [(fault.place.line, fault.cause[:10]) for fault in faults(card, card_text(keys))]
    assert found == [
        (6, "YAML reads"),
        (7, "YAML reads"),
        (7, "The name `"),
        (10, "The name `"),
        (11, "YAML reads"),
        (12, "The questi"),
    ]


@pytest.mark.parametrize(
    ("keys", "line", "said"),
    [
        ("ask: x\n  answer: 1", 6, "Line it up"),
        ("ask: x\nanswer: [1, 2\nhint: y", 6, "never closed"),
        ('ask: "x\nanswer: 1', 5, "never closed"),
        ("ask: x\nanswer:1\nhint: y", 6, "space after"),
        ("ask: *nosuch\nanswer: 1", 5, "no anchor"),
    ],
)
def test_other_slips_get_their_own_cause(keys, line, said):
    [fault] = faults(card, card_text(keys))
    assert fault.place.line == line
    assert said in str(fault)

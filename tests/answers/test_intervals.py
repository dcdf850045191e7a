"""Intervals as values, and as answers."""

import random
from fractions import Fraction

import pytest

from quizgen import solve
from quizgen.core.values import describe
from quizgen.generate.sequence import variants
from quizgen.language.intervals import complement, intersection
from quizgen.text.writers.terminal import TerminalWriter
from tests.support import faults, question, variant

RAY = 'interval(3, none, ends="[)")'
HALF_OPEN = 'interval(-2, 5, ends="(]")'
OUTSIDE = 'union(interval(none, -2, ends="()"), interval(3, none))'
PUNCTURED = 'union(interval(none, 2, ends="()"), interval(2, none, ends="()"))'
TWICE_PUNCTURED = 'union(interval(none, -2, "()"), interval(-2, 2, "()"), interval(2, none, "()"))'

# For each answer: the right responses, the wrong ones and the unclear ones, with ¦ between them.
RESPONSES = {
    RAY: (
        r"[3, inf) ¦ [3,oo) ¦ [3, ∞) ¦ [3; +∞[ ¦ [3, Infinity) ¦ [6/2, +inf) ¦ $\left[3, \infty\right)$ ¦ x >= 3"
        r" ¦ x≥3 ¦ 3 <= x ¦ x => 3 ¦ ≥ 3 ¦ x \geq 3 ¦ 3 ≤ x < ∞ ¦ x ∈ [3, ∞) ¦ x in [3, inf) ¦ {x | x ≥ 3} ¦ u >= 3"
        r" ¦ S = {x ∈ ℝ : x ≥ 3} ¦ Domain: x >= 3 ¦ D = [3, inf) ¦ f(x) ≥ 3 ¦ [3, 4] U (4, inf) ¦ x > 3 or x = 3"
        r" ¦ Answer: [3, inf) ¦ R \ (-inf, 3) ¦ {3} u (3, oo) ¦ x ≥ 3, x ∈ R ¦ [3.0, inf).",
        "(3, inf) ¦ x > 3 ¦ x <= 3 ¦ (-inf, 3] ¦ [-3, inf) ¦ [3, 100) ¦ R ¦ ∅ ¦ no solution ¦ x = 3 ¦ ]3, inf[",
        "3 ¦ 3, inf ¦ [3, inf] ¦ (inf, 3] ¦ [3, -inf) ¦ 2x >= 6 ¦ x >= 1 + 2 ¦ 3 to infinity ¦ [3, 00) ¦ [3, inf"
        " ¦ x ∈ Z, x ≥ 3 ¦ {x ∈ Z | x ≥ 3} ¦ x ≥ ¦ x ≥ y ¦ [3, inf) U ¦ [3) ¦ x^2 ≥ 9 ¦ sinx ≥ 3 ¦ x ≥ about 3",
    ),
    HALF_OPEN: (
        "(-2, 5] ¦ (−2,5] ¦ ]-2; 5] ¦ -2 < x <= 5 ¦ 5 ≥ x > −2 ¦ x > -2 and x <= 5 ¦ x>-2, x≤5 ¦ -2<x≤5"
        " ¦ (x > -2) and (x <= 5) ¦ {x: -2 < x ≤ 5} ¦ [-2, 5] - {-2}",
        "[-2, 5] ¦ (-2, 5) ¦ [-2, 5) ¦ (2, 5] ¦ -2 <= x < 5 ¦ {-2, 5} ¦ x <= 5",
        "-2, 5 ¦ (5, -2] ¦ -2 < x >= 5 ¦ -2 > x >= 5 ¦ x > -2 or x <= 5 ¦ between -2 and 5 ¦ x > -2 and y <= 5"
        " ¦ (-2, 0, 5] ¦ {-2, 5]",
    ),
    OUTSIDE: (
        r"(-inf, -2) U [3, inf) ¦ (-oo,-2)u[3,oo) ¦ [3, ∞) ∪ (−∞, −2) ¦ (-inf, -2), [3, inf) ¦ x < -2 or x >= 3"
        r" ¦ (-inf, -2) and [3, inf) ¦ (-inf, -2) or [3, inf) ¦ x<-2, x≥3 ¦ x < -2; x ≥ 3 ¦ x<-2 U x>=3"
        r" ¦ ]-∞; -2[ ∪ [3; +∞[ ¦ (-\infty, -2) \cup [3, \infty) ¦ R \ [-2, 3) ¦ x < -2, or x ≥ 3"
        r" ¦ {x | x < -2} U {x | x >= 3} ¦ (negative infinity, -2) union [3, infinity) ¦ x ∈ (-∞,-2) ∪ [3,∞)",
        "[-2, 3) ¦ x < -2 ¦ x <= -2 or x > 3 ¦ (-inf, -2] U [3, inf)",
        "x < -2 and x >= 3 ¦ -2 > x >= 3 ¦ 3 <= x < -2 ¦ (-inf, -2) [3, inf) ¦ (-00, -2) U [3, inf) ¦ |x| > 2",
    ),
    PUNCTURED: (
        r"x != 2 ¦ x ≠ 2 ¦ x <> 2 ¦ x =/= 2 ¦ R \ {2} ¦ ℝ∖{2} ¦ R - {2} ¦ \mathbb{R} \setminus \{2\} ¦ x ∈ R, x ≠ 2"
        " ¦ all real numbers except 2 ¦ All reals except x = 2 ¦ x < 2 or x > 2 ¦ (-inf, 2) U (2, inf)",
        "R ¦ x = 2 ¦ x != -2 ¦ (-inf, 2] U (2, inf) ¦ x > 2",
        "2 ¦ not 2 ¦ x ≠ 2,5",
    ),
    TWICE_PUNCTURED: (
        r"x ≠ ±2 ¦ x != -2, 2 ¦ x ≠ 2 and x ≠ -2 ¦ R \ {-2, 2} ¦ R\{±2} ¦ all real numbers except -2 and 2",
        "x ≠ 2 ¦ x = ±2",
        "x ≠ 2 or x ≠ -2",
    ),
    "interval(none, none)": (
        "R ¦ ℝ ¦ (-inf, inf) ¦ all real numbers ¦ x ∈ R ¦ -∞ < x < ∞",
        "∅ ¦ x > 0",
        "all",
    ),
    "union()": ("{} ¦ ∅ ¦ no solution ¦ none ¦ empty set ¦ impossible ¦ DNE", "R ¦ {0} ¦ x = 0", "0"),
    "union(interval(none, 0), 3)": (
        "(-inf, 0] U {3} ¦ x <= 0 or x = 3 ¦ [3, 3] U (-oo, 0]",
        "x <= 0",
        "x <= 0 or 4",
    ),
    'interval(3/2, 2500, "[)")': (
        "[1.5, 2500) ¦ [1,5; 2500) ¦ [1 1/2, 2500) ¦ [3/2,2500) ¦ 1,5 ≤ x < 2500 ¦ [\\frac{3}{2}, 2.5e3)",
        "[1.4, 2500)",
        "[1,5,2500) ¦ [3/2; 2.500)",
    ),
    "interval(-sqrt(2), pi)": (
        "[-1.41, 3.14] ¦ [-√2, π] ¦ [-1.414, 3.1416] ¦ -sqrt(2) <= x <= pi",
        "[-1.4, 3.1] ¦ [-1.42, 3.14] ¦ (-1.41, 3.14)",
        "[-1.41 3.14]",
    ),
}


def part(answer, keys=""):
    return variant(f"ask: Solve it.\nanswer: >-\n  {answer}\n{keys}").parts[0]


@pytest.mark.parametrize("answer", RESPONSES)
def test_responses(answer):
    key = part(answer).key
    wanted = {
        text: verdict
        for verdict, texts in zip(("right", "wrong", "unclear"), RESPONSES[answer], strict=True)
        for text in texts.split(" ¦ ")
    }
    assert {text: key.mark(text).verdict for text in wanted} == wanted


def drawn_set(chance):
    def piece():
        low, high = sorted(chance.randrange(-4, 5) for _ in range(2))
        low, high = (chance.choice([end] * 5 + [None]) for end in (low, high))
        return low, high, chance.choice("[(") + chance.choice("])")

    pieces = [piece() for _ in range(chance.randrange(4))]
    points = [Fraction(n, 2) for n in range(-10, 11)]
    inside = {
        x
        for x in points
        for low, high, (opening, closing) in pieces
        if (low is None or x > low or (x == low and opening == "["))
        and (high is None or x < high or (x == high and closing == "]"))
    }
    return solve(f"union({', '.join(f'interval{each}' for each in pieces)})"), inside, points


def test_sets_agree_with_their_points_and_read_back_from_their_own_text():
    chance, key = random.Random(1), part("interval(77, 78)").key
    for _ in range(300):
        (one, ours, points), (other, theirs, _) = drawn_set(chance), drawn_set(chance)
        assert {x for x in points if x in one} == ours
        assert {x for x in points if x not in complement(one)} == ours
        assert {x for x in points if x in intersection([one, other])} == ours & theirs
        assert (one == other) == (ours == theirs)
        assert solve(describe(one)) == one == key.kind.read(key.text_of(one), key.value).value


def test_any_row_of_signs_gets_a_mark():
    chance, key = random.Random(2), part(OUTSIDE).key
    signs = [*"()[]{},;|:<>=≠≤-+\\/Uu∈∅R xy23±", "inf", " or ", " and ", " except ", "1,5", "\\}", "sqrt"]
    texts = ["".join(chance.choices(signs, k=chance.randrange(1, 12))) for _ in range(3000)]
    assert {key.mark(text).verdict for text in texts} == {"wrong", "unclear"}
    for huge in ("(" * 150 + "x<1" + ")" * 150, " U ".join(["[1, 2]"] * 1000)):
        assert key.mark(huge).note == "The response is too long to read."


def test_it_is_shown_as_maths_and_typed_in_ascii():
    solved = part('union(interval(none, -1/2), 3, interval(4, none, ends="(]"))')
    assert TerminalWriter().document(solved.answer) == "(−∞, −1/2] ∪ {3} ∪ (4, ∞)"
    assert solved.key.text == "(-inf, -1/2] U {3} U (4, inf)"
    assert solved.instruction == "Use interval notation or inequalities. Give exact numbers."


def test_places_tolerance_and_unit_apply_to_each_end():
    solved = part("interval(1/3, 2/3)", "places: 1\nunit: kg\ntolerance: 0.06")
    assert solved.key.text == "[0.3, 0.7] kg"
    texts = ("[0.3, 0.7]", "[0.39, 0.61] kg", "0.3 kg <= m <= 0.7 kg", "[0.4, 0.7]", "[0.3, 0.7] g")
    assert [solved.mark(text).verdict for text in texts] == ["right", "right", "right", "wrong", "unclear"]
    assert part("interval(0, 1234/7)", "figures: 2").key.text == "[0, 180]"


def test_a_wrong_response_that_looks_right_gets_a_note():
    solved = part("interval(0, sqrt(2))", "as: interval")
    assert "exact value" in solved.mark("[0, 1.41]").note
    assert "which of them are included" in solved.mark("(0, sqrt(2))").note


def test_a_question_about_the_notation_takes_no_inequality():
    solved = part(RAY, "as: interval-notation")
    assert solved.mark("[3, oo)").verdict == "right"
    assert (solved.mark("x >= 3").verdict, solved.mark("x >= 3").note) == (
        "wrong",
        "The question asks for interval notation.",
    )


def test_accept_and_mistakes_get_intervals():
    solved = part(RAY, "accept: 10 in response\nmistakes: [{value: 'interval(none, 3)', why: Turned.}]")
    assert solved.mark("x > 9").verdict == "right"
    assert solved.mark("x <= 3").mistake.index == 0


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("interval(3, 1)", "cannot run from 3 down to 1"),
        ('interval(1, 3, ends="open")', '"[]" or "[)" or "(]" or "()"'),
        ('interval("-inf", 3)', "`none` for infinity"),
        ("union([1, 2], [3, 4])", "an `interval(…)` or a single number"),
        ("interval(1, 2) in interval(0, 3)", "`in` cannot compare"),
        ("interval(1, 2) + 1", "`+` cannot combine"),
    ],
)
def test_refusals(expression, message):
    assert message in faults(solve, expression)[0].cause


def test_an_end_cannot_be_a_formula():
    assert "must be a number" in faults(variant, "unknowns: k\nask: x\nanswer: interval(k, none)")[0].cause


@pytest.mark.parametrize(
    "answer",
    ["interval(a, none)", "interval(a, a + 4, '(]')", "interval(a - sqrt(2), a + sqrt(2))", "union(a)"],
)
def test_options_are_intervals_of_which_one_is_right(answer):
    asked = question(f"let: {{a: 'integer(-9, 9)'}}\nask: <<a>>\nanswer: {answer}")
    for each in variants(asked, "1", 12, choices=5):
        key = each.parts[0].key
        assert len({choice.text for choice in key.choices}) == 5
        assert [key.mark(choice.text).verdict == "right" for choice in key.choices].count(True) == 1

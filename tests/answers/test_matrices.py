"""Matrices as values, and as answers."""

import random
from fractions import Fraction

import pytest
import sympy

from quizgen import solve
from quizgen.core import limits
from quizgen.generate.sequence import variants
from quizgen.text.writers.terminal import TerminalWriter
from tests.support import card, faults, question, variant

# For each answer: the right responses, the wrong ones and the unclear ones, with ¦ between them.
RESPONSES = {
    "matrix([[1, -2], [3, 4]])": (
        "1, -2; 3, 4 ¦ 1 -2; 3 4 ¦ [1 −2; 3 4] ¦ [[1,-2],[3,4]] ¦ (1, -2), (3, 4) ¦ 1 -2\n3 4 ¦ [1 -2][3 4]"
        " ¦ AB = [1, -2; 3, 4] ¦ A^-1 = [[1, -2], [3, 4]] ¦ matrix([[1, -2], [3, 4]]) ¦ {{1, -2}, {3, 8/2}}"
        r" ¦ \begin{pmatrix} 1 & -2 \\ 3 & 4 \end{pmatrix} ¦ 1 -2 / 3 4 ¦ [1, -2]"
        "\n[3, 4]",
        "1, 3; -2, 4 ¦ 1, 2; 3, 4 ¦ 1, -2, 0; 3, 4, 0 ¦ impossible ¦ 1, -2",
        "1, -2, 3, 4 ¦ 1, -2; 3 ¦ 1 - 2; 3 4 ¦ 1, -2; 3, 2+2 ¦ a, b; c, d ¦ 10 ¦ [1, 3; -2, 4]^T ¦ -[-1, 2; -3, -4]"
        " ¦ 2[0.5, -1; 1.5, 2] ¦ 1, -2; 3, none",
    ),
    "inverse([[2, 1], [1, 3]])": (
        "3/5, -1/5; -1/5, 2/5 ¦ 0.6 -0.2; -0.2 0.4 ¦ 1/5 [3, -1; -1, 2] ¦ (1/5)*[[3,-1],[-1,2]] ¦ [3 -1; -1 2]/5"
        r" ¦ -1/5(-3 1; 1 -2) ¦ 0,6 -0,2; -0,2 0,4 ¦ \frac{1}{5}\begin{bmatrix}3 & -1\\-1 & 2\end{bmatrix}"
        " ¦ 1/5 [3 -1; -1 2]",
        "3, -1; -1, 2 ¦ 1/5 [2, -1; -1, 3]",
        "[3, -1; -1, 2]/0 ¦ 1/5 3, -1; -1, 2",
    ),
    "matrix([[1], [2], [3]])": (
        "1; 2; 3 ¦ [[1], [2], [3]] ¦ (1, 2, 3)^T ¦ [1 2 3]ᵀ ¦ 1\n2\n3",
        "1; 2; 4 ¦ 1; 2 ¦ 3, 2, 1",
        "1, 2, 3",
    ),
    "matrix([[4, 10]])": ("4, 10 ¦ [4 10] ¦ (4,10)", "10, 4 ¦ 4; 10", "4.1"),
    "matrix([[sqrt(2), 1/3], [0, 1]])": (
        "1.41, 0.33; 0, 1 ¦ √2, 1/3; 0, 1 ¦ sqrt(2) 1/3; 0 1",
        "1.4, 0.3; 0, 1",
        "√2",
    ),
}


def part(answer, keys="", **options):
    return variant(f"ask: Find it.\nanswer: >-\n  {answer}\n{keys}", **options).parts[0]


@pytest.mark.parametrize("answer", RESPONSES)
def test_responses(answer):
    key = part(answer).key
    wanted = {
        text: verdict
        for verdict, texts in zip(("right", "wrong", "unclear"), RESPONSES[answer], strict=True)
        for text in texts.split(" ¦ ")
    }
    assert {text: key.mark(text).verdict for text in wanted} == wanted


def test_any_row_of_signs_gets_a_mark():
    chance, key = random.Random(2), part("matrix([[7, 8], [9, 6]])", "credit: each").key
    signs = [*"()[]{},;=-*/&\\ 0123T", "^T", "\\\\", "1,5", "sqrt", "1/2"]
    texts = ["".join(chance.choices(signs, k=chance.randrange(1, 12))) for _ in range(2000)]
    assert {key.mark(text).verdict for text in texts} == {"wrong", "unclear"}


def test_credit_each_counts_the_entries_that_are_right_and_in_place():
    solved = part("matrix([[1, 2], [3, 4]])", "credit: each")
    texts = ("1 2; 3 4", "1 2; 3 5", "1 3; 2 4", "4 3; 2 1", "1 2 0; 3 4 0", "impossible")
    assert [solved.mark(text).credit for text in texts] == [1, Fraction(3, 4), Fraction(1, 2), 0, 0, 0]
    assert solved.mark("1 2; 3 5").verdict == "wrong"
    assert {solved.mark(text).verdict for text in ("1, 2, 3, 5", "1 2,5; 3 4,5")} == {"unclear"}
    assert part("matrix([[1, 2], [3, 4]])").mark("1 2; 3 5").credit == 0


def test_a_wrong_option_earns_nothing_for_its_right_entries():
    solved = part("matrix([[1, 2], [3, 4]])", "credit: each", choices=4)
    assert sorted(solved.mark(choice.letter).credit for choice in solved.choices) == [0, 0, 0, 1]


def test_arithmetic_agrees_with_sympy():
    chance = random.Random(1)
    for _ in range(60):
        side = chance.randrange(1, 5)
        a, b = ([[chance.randrange(-2, 3) for _ in range(side)] for _ in range(side)] for _ in range(2))
        one, other = sympy.Matrix(a), sympy.Matrix(b)
        assert solve(f"det({a})") == one.det()
        found = solve(f"-matrix({a}) @ transpose({b}) + matrix({b})**3 / 2 - 3*matrix({a})")
        assert found == (-one * other.T + other**3 / 2 - 3 * one).tolist()
        if one.det():
            assert solve(f"inverse({a})") == one.inv().tolist()
            assert solve(f"matrix({a})**-2") == (one**-2).tolist()
        else:
            assert "has no inverse" in faults(solve, f"inverse({a})")[0].cause


@pytest.mark.parametrize(
    "claim",
    [
        "det([[sqrt(2), 1, 0], [1, sqrt(2), 1], [2, 1, sqrt(3)]]) == sqrt(3) - sqrt(2) + 2",
        "inverse([[sqrt(2), 1], [3, pi]]) @ [[sqrt(2), 1], [3, pi]] == [[1, 0], [0, 1]]",
        "matrix([[1, 2], [3, 4]]) @ [1, 1] == [3, 7] and [1, 1] @ matrix([[1, 2], [3, 4]]) == [4, 6]",
        "[1, 2] @ [3, 4] == 11",
        "matrix([[1, 2], [3, 4]])[1][0] == matrix([[1, 2], [3, 4]])[1, 0] == 3",
        "[sum(row) for row in matrix([[1, 2], [3, 4]])] == [3, 7] and len(matrix([[1, 2]])) == 1",
        "matrix([[1, 2]]) != matrix([[1], [2]]) and matrix([[0.5]]) == matrix([[1/2]])",
        "zero_sum_value(matrix([[1, -1], [-1, 1]])) == 0",
    ],
)
def test_claims(claim):
    assert solve(claim) is True


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("matrix([1, 2])", "one row or one column"),
        ("matrix([[1, 2], [3]])", "equally long"),
        ("matrix([])", "equally long"),
        ('matrix([["a"]])', "`each entry` must be a number"),
        ("matrix([[1]]) * matrix([[1]])", "could be their product"),
        ("matrix([[1, 2]]) + matrix([[1], [2]])", "a 1 × 2 matrix and a 2 × 1 matrix"),
        ("matrix([[1]]) + 1", "`+` cannot combine"),
        ("matrix([[1]]) * [1]", "`*` cannot combine"),
        ("matrix([[1, 2]]) @ matrix([[1, 2]])", "`@` cannot multiply"),
        ("2 @ matrix([[1]])", "`@` cannot multiply"),
        ("det([[1, 2]])", "no determinant of a 1 × 2 matrix"),
        ("matrix([[1]] * 101)", "limit of 100 rows"),
        ("matrix([[2, 1], [1, 1]]) ** 10**9", "limit of 4,000 digits"),
    ],
)
def test_refusals(expression, message):
    assert message in faults(solve, expression)[0].cause


@pytest.mark.parametrize("work", ["det({})", "inverse({})", "matrix({}) ** 2"])
def test_large_work_ends_at_the_budget(work, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 300_000)
    rows = "[[(i * j * j + i) % 7 + (i == j) for j in range(80)] for i in range(80)]"
    assert solve(f"len(matrix({rows}))") == 80
    assert faults(solve, work.format(rows))[0].kind == "out-of-steps"


def test_it_is_printed_in_brackets():
    shown = variant("let: {A: 'matrix([[1, -2], [1/2, 4]])'}\nask: Take <<A>>. $$<<A>>$$\nanswer: A")
    assert TerminalWriter().document(shown.ask).split("\n") == [
        "Take [1, −2; 1/2, 4].",
        "",
        "    ⎡  1    −2 ⎤",
        "    ⎣ 1/2   4  ⎦",
    ]
    assert shown.parts[0].key.text == "[1, -2; 1/2, 4]"


def test_a_formula_may_multiply_matrices():
    (line,) = card("id: c\ntitle: C\nformula: y = A @ x").formula
    assert line.latex == "y = A x"


def test_formulas_may_be_entries_but_not_of_an_answer():
    keys = "unknowns: t\nlet: {A: 'matrix([[1, 2], [3, 4]])'}\nask: $<<expand(det(A - t*A**0))>>$\nanswer: "
    assert TerminalWriter().document(variant(keys + "1").ask) == "t² − 5t − 2"
    assert variant(keys + "(t + 1)**2 * A == (t**2 + 2*t + 1) * A").parts[0].key.value is True
    assert variant(keys + "t * A == t**2 * A").parts[0].key.value is False
    assert "of plain numbers" in faults(variant, keys + "t * A")[0].cause
    assert (
        "has no inverse" in faults(variant, keys + "det(inverse([[t + 1, 1], [t**2 - 1, t - 1]]))")[0].cause
    )


def test_options_keep_what_every_answer_has():
    asked = question(
        "let: {a: 'integer(1, 9)', b: 'integer(1, 9)'}\nask: <<a>>, <<b>>\nanswer: matrix([[1, a], [a, b]])"
    )
    for each in variants(asked, "1", 12, choices=5):
        options = [choice.value.rows for choice in each.parts[0].choices]
        assert len(set(options)) == 5
        assert all(rows[0][0] == 1 and rows[0][1] == rows[1][0] >= 0 for rows in options)


def test_a_matrix_may_be_impossible_in_some_variants():
    keys = "let: {a: 'integer(1, 4)', A: 'matrix([[a, 2], [1, 1]])'}\nask: <<A>>\n"
    asked = question(keys + "answer: inverse(A) if det(A) else none")
    for each in variants(asked, "1", 4, choices=4):
        key, is_singular = each.parts[0].key, each.values["a"] == 2
        assert len(key.choices) == 4
        assert key.mark("impossible").verdict == ("right" if is_singular else "wrong")
        assert key.mark("9 9; 9 9").verdict == "wrong"


def test_a_wrong_matrix_is_carried_into_later_parts():
    _, size, span = variant("""
        ask: Take a matrix.
        parts:
          - {id: m, ask: Write it., answer: 'matrix([[1, 2], [3, 7]])'}
          - {id: size, ask: Its determinant., answer: det(part("m")), carry: true}
          - {id: span, ask: Up to that., answer: 'interval(0, det(part("m")))', carry: true}
    """).parts
    earlier = {"m": "1 2; 3 9"}
    assert [size.mark(text, earlier).credit for text in ("1", "3", "4")] == [1, 1, 0]
    assert [span.mark(text, earlier).credit for text in ("[0, 3]", "(0, 3)")] == [1, 0]
    assert size.mark("3", {"m": "1 2 3; 4 5 6"}).verdict != "right"

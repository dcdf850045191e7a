from fractions import Fraction as F

import pytest

from quizgen.generate.sequence import variants
from quizgen.language.algebra import process
from quizgen.text.writers.plain import MARKDOWN
from tests.support import card, faults, question, variant

POT_ODDS = "formula: q = b / (P + 2*b)\n"


def part(head, answer, **let):
    names = "".join(f"\n  {name}: {value}" for name, value in let.items())
    return variant(f"let:{names}\nask: x\nanswer: {answer}", head).parts[0]


def working(head, answer, **let):
    return MARKDOWN.document(part(head, answer, **let).solution)


@pytest.mark.parametrize(
    ("head", "answer", "let", "value"),
    [
        (POT_ODDS, "solve(q)", {"P": 100, "b": 50}, F(1, 4)),
        (POT_ODDS, "solve(b)", {"P": 100, "q": "1/4"}, 50),
        (POT_ODDS, "solve(q, b=2*b)", {"P": 100, "b": 50}, F(1, 3)),
        (POT_ODDS, "'[solve(q) for b in [50, 100]]'", {"P": 100}, [F(1, 4), F(1, 3)]),
        (POT_ODDS, "b", {"P": 100, "q": "1/4", "b": "solve(b)"}, 50),
        ("formula: Y = 2*K**0.3*L**0.7\n", "solve(L)", {"K": 1, "Y": 256}, 1024),
        ("formula: P*V**(7/5) = c\n", "solve(V)", {"P": 2, "c": 256}, 32),
        ("formula: [z = (x - m)/2, P = (1 + erf(z/sqrt(2)))/2]\n", "solve(P)", {"x": 3, "m": 3}, F(1, 2)),
        ("formula: [v = mean((x - m)**2 for x in xs), m = mean(xs)]\n", "solve(v)", {"xs": "[1, 5]"}, 4),
        ("formula: 2*N + 3 = 3**n\n", "solve(n)", {"N": 12}, 3),
        ("formula: E = S*I\n", "solve(I)", {"E": 6, "S": 2}, 3),
        ("formula: y = x**3\n", "solve(x)", {"y": -8}, -2),
        ("formula: y = x**n\n", "solve(x)", {"y": -8, "n": 3}, -2),
        ("formula: y = x**n\nsymbols: {x: {assume: negative}}\n", "solve(x)", {"y": 9, "n": 2}, -3),
        ("formula: y = a*x**2 + b*x\n", "solve(x)", {"y": 4, "a": 0, "b": 2}, 2),
        ("formula: y = x**3 + a*x\n", "solve(x)", {"y": 8, "a": 0}, 2),
        ("formula: y = x**2\nsymbols: {x: {assume: negative}}\n", "solve(x)", {"y": 9}, -3),
        ("formula: x + y = sqrt(x + 2)\n", "solve(x)", {"y": 0}, 2),
        (
            "formula: [s = x + y, d = x - y]\n",
            "[x, y]",
            {"s": 10, "d": 4, "x": "solve(x)", "y": "solve(y)"},
            [7, 3],
        ),
        ("formula: [a = max(u, v), m = P/(P + b)]\n", "solve(b)", {"P": 6, "m": "2/3"}, 3),
        ("formula: y = x * floor(k/2)\n", "solve(x)", {"y": 12, "k": 7}, 4),
        ("formula: f = sum(binomial(d, i) for i in range(1, e + 1))\n", "solve(f)", {"d": 8, "e": 3}, 92),
    ],
)
def test_solve_finds_the_one_root(head, answer, let, value):
    assert part(head, answer, **let).key.value == value


@pytest.mark.parametrize(
    ("head", "let", "said"),
    [
        ("formula: y = x**2\n", {"y": 4}, "several roots for `x`: -2 and 2"),
        ("formula: y = x**3 - 3*x\n", {"y": 0}, "several roots"),
        ("formula: y = x**n\n", {"y": 9, "n": 2}, "several roots for `x`: 3 and -3"),
        ("formula: a*x**3 + b*x**2 = c*x\n", {"a": 0, "b": 1, "c": 2}, "several roots for `x`: 0 and 2"),
        ("formula: a*x = 0\n", {"a": 0}, "any number is one"),
        ("formula: (x - 1)*(x**5 - x - y) = 0\n", {"y": 30}, "cannot rearrange"),
        ("formula: y = x**2\n", {"y": -4}, "no root"),
        ("formula: y = sqrt(x)\n", {"y": -1}, "no root"),
        ("formula: y = 2*x\nsymbols: {x: {assume: integer}}\n", {"y": 3}, "x = 3/2 fails `assume: integer`"),
        ("formula: y = x + cos(x)\n", {"y": 3}, "cannot rearrange"),
        ("formula: y = floor(x)\n", {"y": 3}, "inside `floor(x)`"),
        ("formula: y = x*z\n", {"y": 3}, "without a value for `z`"),
        ("formula: y = z\n", {"y": 3}, "`x` is not in the card's formula"),
        ("formula: y < x\n", {"y": 3}, "not an equation"),
        ("", {"y": 3}, "needs the card's `formula`"),
    ],
)
def test_solve_says_why_there_is_not_one_root(head, let, said):
    [fault] = faults(lambda: part(head, "solve(x)", **let))
    assert said in fault.cause
    assert fault.place.line


def test_a_formula_is_rearranged_once(monkeypatch):
    asked, ask = [], process._SYMPY.ask
    monkeypatch.setattr(process._SYMPY, "ask", lambda request: asked.append(request) or ask(request))
    recipe = question("let:\n  once: integer(1, 99)\nask: x\nanswer: solve(x)", "formula: once = 2*x\n")
    assert all(each.parts[0].key.value * 2 == each.values["once"] for each in variants(recipe, "1", 30))
    assert len(asked) == 1


def test_a_formula_that_hangs_sympy_is_stopped_and_the_next_still_works(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(process, "SYMPY_SECONDS", 0.3)
        [fault] = faults(lambda: part("formula: y = (x + a + 1)**900 + x\n", "solve(x)", y=1, a=1))
    assert "time limit" in fault.cause
    assert part("formula: after = 3*x\n", "solve(x)", after=6).key.value == 2


def test_working_shows_formula_rearrangement_numbers_and_result():
    shown = working(POT_ODDS, "solve(b)", P=100, q="0.25")
    assert r"q &= \frac{b}{P + 2 b}" in shown
    assert r"b &= \frac{P q}{1 - 2 q}" in shown
    assert r"\frac{100 \cdot 0.25}{1 - 2 \cdot 0.25} = 50" in shown


@pytest.mark.parametrize(
    ("formula", "let", "shown"),
    [
        ("y = z - a", {"z": 2, "a": -3}, "z - a = 2 - (-3) = 5"),
        ("y = z*a", {"z": 2, "a": "1/3"}, r"z a = 2 \cdot \frac{1}{3} = \frac{2}{3}"),
        ("y = a**2", {"a": -3}, "{(-3)}^{2} = 9"),
        ("y = -a**2", {"a": "1/2"}, r"-{\left(\frac{1}{2}\right)}^{2} = -\frac{1}{4}"),
        ("y = z - (a - 1)", {"z": 5, "a": 3}, "5 - (3 - 1) = 3"),
        ("y = sum(i for i in range(z)) - a", {"z": 3, "a": 1}, r"i\right) - 1 = 2"),
        ("y = a + sum(i for i in range(z)) + a", {"z": 3, "a": 1}, r"i\right) + 1 = 5"),
        ("y = log(z, base=a)", {"z": 8, "a": 2}, r"\log_{2}(8) = 3"),
        ("y = (z + 1)*a", {"z": 5, "a": 3}, r"(5 + 1) \cdot 3 = 18"),
    ],
)
def test_working_keeps_the_authors_order_and_brackets_what_needs_it(formula, let, shown):
    assert shown in working(f"formula: {formula}\n", "solve(y)", **let)


@pytest.mark.parametrize(
    ("formula", "answer", "let", "ending"),
    [
        ("y = a*(1 + 0.05/12)**120", "solve(y)", {"a": 1000}, r"^{120} \approx 1647.0095"),
        ("y = a*1.045**10", "solve(y)", {"a": 1000}, r"^{10} \approx 1552.9694"),
        ("y = a/6371", "solve(y)", {"a": 12345}, r"= \frac{12345}{6371} \approx 1.9377"),
        ("y = sqrt(a)", "solve(y)\nplaces: 6", {"a": 2}, r"\sqrt{2} \approx 1.414214"),
        ("y = sqrt(a)/10**6", "solve(y)", {"a": 2}, r"\approx 0.000001414"),
        ("y = sqrt(a)", "solve(y)", {"a": "1.525126"}, r"\approx 1.23496"),
        ("E = 6.626e-34*f", "solve(E)", {"f": "1.234567"}, r"\approx 8.18 \times 10^{-34}"),
        ("W = 9.81*m", "solve(m)", {"W": 800}, r"\frac{W}{9.81} = \frac{800}{9.81} = \frac{80000}{981}"),
    ],
)
def test_working_ends_in_a_number_that_can_be_read(formula, answer, let, ending):
    assert ending + r"\end" in working(f"formula: {formula}\n", answer, **let)


@pytest.mark.parametrize(
    ("formula", "let", "shown"),
    [
        ("W = 9.81*m", {"W": 800}, "81.55"),
        ("W = 2.5*m**0.5", {"W": 4}, "2.56"),
        ("W = 0.5*m**3 - 0.5*m", {"W": 3}, "2"),
    ],
)
def test_a_decimal_in_the_formula_makes_the_answer_a_decimal(formula, let, shown):
    assert part(f"formula: {formula}\n", "solve(m)", **let).key.text == shown


def test_every_solve_in_an_answer_shows_its_working():
    shown = working("formula: y = k*x\n", "solve(y, k=3) - solve(y)", k=1, x=2)
    assert shown.index("= 6") < shown.index(r"\cdot 2 = 2")


def test_the_default_for_an_empty_list_may_be_impossible():
    assert part("", "min([], default=none)", x=1).key.value is None


def test_a_sum_prints_as_sigma():
    [shown] = card("id: c\ntitle: C\nformula: f = sum(binomial(d, i) for i in range(1, e + 1))").formula
    assert shown.latex == r"f = \sum_{i=1}^{e} \binom{d}{i}"

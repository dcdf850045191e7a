"""The functions of formulas, and `==`, against known results and against sympy."""

import random

import pytest
import sympy

from quizgen.core.errors import LimitError, QuizgenError, UndefinedError
from quizgen.core.values import Symbolic
from quizgen.language import spelling
from quizgen.language.algebra import process
from tests.language.random_formulas import python_value, random_points, random_source, value
from tests.support import run

X, Y = sympy.symbols("x y", real=True)


def of(source):
    return value(source, "x y a k n", "i", assumed=(("k", "positive"), ("n", "integer")))


def in_sympy(source):
    return sympy.sympify(source, {"x": X, "y": Y, "abs": sympy.Abs}, rational=True)


@pytest.mark.parametrize(
    ("source", "typed"),
    [
        ("diff(3*x**4 - 2*x + 1, x)", "12x^3 - 2"),
        ("diff(x**2*e**(3*x), x)", "2x e^(3x) + 3x^2 e^(3x)"),
        ("diff((2*x + 1)/(x - 3), x)", "-7/(x - 3)^2"),
        ("diff(sin(x)/x, x)", "(x cos(x) - sin(x))/x^2"),
        ("diff((2*x + 1)**5, x)", "10(2x + 1)^4"),
        ("diff(ln(abs(3*x + 1)), x)", "3/(3x + 1)"),
        ("diff(2**x, x)", "2^x ln(2)"),
        ("diff(x**2*y, y)", "x^2"),
        ("diff(5, x)", "0"),
        ("expand((x + y)**3)", "x^3 + 3x^2 y + 3xy^2 + y^3"),
        ("expand((1 - x)*(x + 3) - (x + 1)**2)", "-2x^2 - 4x + 2"),
        ("expand(equation(y - 1, 2*(x - 3)))", "y - 1 = 2x - 6"),
        ("expand((2 + 3*i)/(1 - i))", "-1/2 + 5i/2"),
        ("expand(exp(i*pi/3))", "1/2 + sqrt(3) i/2"),
        ("expand([(-2 + s*sqrt(-16))/2 for s in [1, -1]])", "-1 + 2i, -1 - 2i"),
        ("abs(3 + 4*i)", "5"),
        ("at(2 + 3*i, i=-i)", "2 - 3i"),
        ("factor(x**2 - x - 6)", "(x - 3)(x + 2)"),
        ("factor(-3*x - 3)", "-3(x + 1)"),
        ("factor(1/x + 1/(x + 1))", "(2x + 1)/(x(x + 1))"),
        ("factor(12)", "12"),
        ("simplify(3*(x + 1) + x**2 - 3)", "x^2 + 3x"),
        ("simplify((x**2 - 1)/(x - 1))", "x + 1"),
        ("simplify(sqrt(k**2) + sqrt(x**2))", "k + |x|"),
        ("simplify(4.9*x**2/(x + x**2))", "4.9x/(x + 1)"),
        ("integral(3*x**2 + 2/x, x)", "x^3 + 2ln|x|"),
        ("integral(1/k, k)", "ln(k)"),
        ("integral(2, x)", "2x"),
        ("integral((2*x + 1)**5, x)", "(2x + 1)^6/12"),
        ("integral((4*x + 6)/(x**2 + 3*x + 1), x)", "2ln|x^2 + 3x + 1|"),
        ("integral(x*sin(3*x), x)", "-x cos(3x)/3 + sin(3x)/9"),
        ("integral(x**2*ln(x), x)", "x^3 ln(x)/3 - x^3/9"),
        ("integral(1/((x - 1)*(x + 2)), x)", "ln|x - 1|/3 - ln|x + 2|/3"),
        ("integral(x**2, x, 3, 0)", "-9"),
        ("integral(1/x, x, -2, -1)", "-log(2)"),
        ("integral(sqrt(x), x, 0, 4)", "16/3"),
        ("integral(abs(x - 1), x, 0, 3)", "5/2"),
        ("integral(1/(2 + cos(x)), x, 0, 2*pi)", "2*sqrt(3)*pi/3"),
        ("integral(x*y, x, 0, y)", "y^3/2"),
        ("integral(exp(-k*x), x, 0, none)", "1/k"),
        ("at(x**2*y, x=y + 1, y=x)", "x(y + 1)^2"),
        ("at(y*sin(x), x=pi/6)", "y/2"),
        ("at(0.5*x, x=3)", "1.5"),
        ("at(7, x=3)", "7"),
        ("at(equation(y, 2*x + 1), x=1)", "y = 3"),
        ("[at(equation(y, 2*x + 1), x=1, y=h) for h in [3, 4]]", "yes, no"),
        ("binomial(n, 2)", "n(n - 1)/2"),
        ("simplify(factorial(n + 1)/factorial(n))", "n + 1"),
        ("[numerator(-(x + 1)/(2*x)), denominator(-(x + 1)/(2*x))]", "-(x + 1), 2x"),
        ("sum(j*x**j for j in range(4))", "x + 2x^2 + 3x^3"),
        ("unique([x*(x + 1), x**2 + x, x])", "x(x + 1), x"),
        ("[count([2*(x + 1), x], 2*x + 2), index([x, 2*(x + 1)], 2*x + 2)]", "1, 1"),
    ],
)
def test_a_result_is_written_as_a_textbook_has_it(source, typed):
    assert spelling.plain(of(source)) == typed


@pytest.mark.parametrize(
    ("left", "right", "are_equal"),
    [
        ("x*(x + 1)", "x**2 + x", True),
        ("[1, {2: x*(x + 1)}]", "[1, {2: x**2 + x}]", True),
        ("(x**2 - 1)/(x - 1)", "x + 1", True),
        ("cosh(x)**2 - sinh(x)**2", "1", True),
        ("sin(x)**2 + cos(x)**2 - 1", "0", True),
        ("ln(x**2)", "2*ln(x)", True),
        ("asin(x - 9) + acos(x - 9)", "pi/2", True),
        ("sqrt(k**2)", "k", True),
        ("sin(pi*n)", "0", True),
        ("(1 + i)*(1 - i)", "2", True),
        ("exp(i*x)", "cos(x) + i*sin(x)", True),
        ("equation(y, 2*x + 1)", "equation(4*x, 2*y - 2)", True),
        ("sqrt(x**2)", "x", False),
        ("abs(x - 2000)", "2000 - x", False),
        ("abs(x - y)", "x - y", False),
        ("atan(x) + atan(1/x)", "pi/2", False),
        ("cos(pi*n)", "1", False),
        ("x + 6.6e-34", "x", False),
        ("1e-40*x", "2e-40*x", False),
        ("sqrt(x - 5)", "sqrt(1 - x)", False),
        ("equation(y, 2*x + 1)", "equation(x*y, 2*x**2 + x)", False),
        ("equation(x, x)", "equation(x, 1)", False),
        ("equation(x, 0)", "x", False),
        ("x", '"x"', False),
    ],
)
def test_equal_means_equivalent(left, right, are_equal):
    answers = of(f"[{left} == {right}, {right} == {left}, not {left} != {right}, {left} in [none, {right}]]")
    assert answers == [are_equal] * 4


@pytest.mark.parametrize(
    ("source", "kind", "cause"),
    [
        ("diff(x, 2)", QuizgenError, "one of the question's `unknowns`"),
        ("at(x, z=1)", QuizgenError, "`z` is not one of"),
        ("at(x/sin(x), x=0)", UndefinedError, "Division by zero"),
        ("at(x*y*ln(x), x=0)", UndefinedError, "undefined"),
        ("integral(x, x, 0)", QuizgenError, "only one end"),
        ("integral(1/x**2, x, -1, 1)", UndefinedError, "does not converge"),
        ("integral(a/(x - 1), x, 0, 3)", QuizgenError, "converge"),
        ("integral(sec(x)**2, x, 0, pi)", QuizgenError, "converge"),
        ("integral(sqrt(x), x, -1, 4)", QuizgenError, "finds no value"),
        ("integral(exp(-a*x), x, 0, none)", QuizgenError, "`assume`"),
        ("integral(sin(x)/x, x)", QuizgenError, "no antiderivative"),
        ("equation(0*x, 2)", UndefinedError, "No unknown is left"),
        ("2*equation(x, 1)", QuizgenError, "cannot combine"),
        ("max(x, 0)", QuizgenError, "formulas have no order"),
        ("sqrt(-x**2 - 1) == x", QuizgenError, "cannot be compared"),
        ("expand((x + y + a)**100)", LimitError, "1,000 numbers"),
        ("expand((x + 1)**(10**15))", LimitError, "1,000 terms"),
        ("(2*x)**(10**15)", LimitError, "digits"),
        ("sinh(10**200)", LimitError, "digits"),
    ],
)
def test_what_has_no_result_is_refused(source, kind, cause):
    with pytest.raises(kind, match=cause):
        of(source)


def test_sympy_is_stopped_at_the_time_limit_and_works_again_afterwards(monkeypatch):
    assert of("factor(x**2 - 4)").typed == "(x - 2)(x + 2)"
    with monkeypatch.context() as patch:
        patch.setattr(process, "SYMPY_SECONDS", 0.3)
        with pytest.raises(LimitError, match=r"cannot factor `x\*\*9000 .*` within the time limit"):
            of("factor(x**9000 - x*y**77 + 12345*y)")
    assert of("factor(x**2 - 9)").typed == "(x - 3)(x + 3)"


def random_formulas(seed, count, **options):
    chance = random.Random(seed)
    while count:
        source = random_source(chance, ["x", "y"], **options)
        if all(python_value(source, point) is None for point in random_points("xy")):
            continue
        if isinstance(value(source), Symbolic):
            count -= 1
            yield source


def assert_same_values(ours, theirs, where):
    """Compares our value with sympy's expression, at the points where the source `where` is defined."""
    for point in random_points("xy"):
        found = python_value(ours.source if isinstance(ours, Symbolic) else repr(ours), point)
        if python_value(where, point) is not None and found is not None:
            wanted = complex(theirs.evalf(30, subs={X: point["x"], Y: point["y"]}))
            assert found == pytest.approx(wanted, rel=1e-6, abs=1e-6), where


def test_derivatives_expansions_and_substitutions_agree_with_sympy():
    for source in random_formulas(1, 80):
        theirs = in_sympy(source)
        assert_same_values(value(f"expand({source})"), theirs, source)
        if "abs" not in source:  # sympy leaves the derivative of |ln x| unfinished
            assert_same_values(value(f"diff({source}, x)"), theirs.diff(X), source)
        swapped = source.translate(str.maketrans("xy", "yx")).replace("eyp", "exp")
        assert_same_values(value(f"at({source}, x=y, y=x)"), in_sympy(swapped), swapped)


def test_a_rewritten_formula_is_equal_and_a_perturbed_one_is_not():
    for source in random_formulas(2, 40, functions=()):
        for rewritten in (f"expand({source})", f"factor({source})", sympy.cancel(in_sympy(source))):
            assert value(f"{source} == {rewritten}") is True
            assert value(f"{source} == {rewritten} + x/10**20") is False
    for source in random_formulas(3, 40):
        assert value(f"{source} == expand(({source})*(x + 2))/(x + 2)") is True
        assert value(f"{source} == ({source})*(1 + 1/10**9) + 1/10**9") is False


def test_antiderivatives_agree_with_quadrature(monkeypatch):
    monkeypatch.setattr(process, "reply_to", lambda *request: pytest.fail(f"sympy was asked for {request}"))
    chance = random.Random(4)
    outer = ["U**3", "1/U", "U**(-2)", "sqrt(U)", "exp(U)", "3**U", "ln(U)", "1/cos(U)**2", "1/sin(U)**2"]
    outer += [f"{name}(U)" for name in ("sin", "cos", "tan", "cot", "sec", "csc", "sinh", "cosh")]
    outer += [f"{name}(U)**2" for name in ("sin", "cos", "sec", "csc")]
    for shape in outer:
        a, b = chance.randint(1, 3), chance.randint(2, 5)
        sources = [f"{b}*" + shape.replace("U", f"({a}*x/7 + 1/{b})")]
        sources.append(f"({2 * a}*x + 1)*" + shape.replace("U", f"({a}*x**2/9 + x/9)"))
        if shape in ("exp(U)", "3**U", "sin(U)", "cosh(U)", "ln(U)", "U**3"):
            sources.append(f"(x**2 - {b})*" + shape.replace("U", f"({a}*x)"))
        for source in sources:
            found = value(f"integral({source}, x)").source
            heights = [python_value(source, {"x": 0.5 + (step + 0.5) / 2000}) for step in range(1000)]
            gain = python_value(found, {"x": 1}) - python_value(found, {"x": 0.5})
            assert gain == pytest.approx(sum(heights) / 2000, rel=1e-5), source


def test_a_first_course_in_calculus_loads_no_sympy(tmp_path):
    keys = "unknowns: x, let: {f: x**2*sin(x), g: 'diff(integral(f, x), x)'}, ask: $<<g>>$, answer: f*(x + 1) == g*x + g"
    (tmp_path / "c.yaml").write_text(f"id: c\ntitle: C\nquestions:\n  - {{id: q, {keys}}}\n")
    done = run("generate", tmp_path / "c.yaml", "--json", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert '"answer": true' in done.stdout
    assert " mpmath" in done.stderr
    assert " sympy" not in done.stderr

"""Questions whose answers are formulas, from `check` and the exports through to an exam's marks."""

import pickle
import subprocess
import sys

import pytest
import sympy

import quizgen
from quizgen.exam.record.values import restore_key, store_key
from quizgen.generate.sequence import variants
from tests.exam.small_exams import fill_in, made, totals
from tests.pdfs import text_of
from tests.support import card_text, question

CARD = """\
id: sums
title: Algebra
namespace: tests
questions:
  - id: calculus
    unknowns: x
    let: {a: 'integer(2, 9)', n: 'integer(1, 4)', f: a*x**n}
    ask: Take $f(x) = <<f>>$.
    parts:
      - {id: slope, ask: Differentiate it., answer: 'diff(f, x)'}
      - {id: area, ask: Integrate it., answer: 'integral(f, x)', as: antiderivative}
  - id: quadratic
    unknowns: [x, y]
    imaginary: i
    let: {a: 'integer(2, 9)'}
    ask: Take a = <<a>>.
    parts:
      - {id: split, ask: 'Factorise $x^2 - a^2$.', answer: x**2 - a**2, form: factored}
      - {id: roots, ask: 'Solve $x^2 + a^2 = 0$.', answer: [a*i, -a*i], as: set}
      - {id: line, ask: Give the line through 0 with slope a., answer: 'equation(y, a*x)'}
      - {id: share, ask: Reduce 2/(2a)., answer: 1/a, form: lowest-terms}
"""
DRAWN = "unknowns: x\nlet: {a: 'integer(2, 9)', b: 'integer(1, 9)'}\n"


@pytest.fixture
def library(tmp_path):
    (tmp_path / "sums.yaml").write_text(CARD)
    return quizgen.load(tmp_path / "sums.yaml")


def test_it_is_checked_and_exported(library, tmp_path):
    assert quizgen.check(library, sample=10).findings == ()
    sheet, key = quizgen.write_worksheet(library, output=tmp_path, count=2, seed=1).files
    (page,) = quizgen.write_preview(library, output=tmp_path, count=1).files
    for text in (text_of(sheet), page.read_text("utf-8")):
        assert "Give it fully factorised." in text
    assert "+ C" in text_of(key)
    assert quizgen.write_deck(library, output=tmp_path, pool=2).notes == ()


def test_a_key_comes_back_from_the_record_and_from_another_process(library):
    for variant in quizgen.variants(library, seed=1, count=4, choices=4):
        for key in (part.key for part in variant.parts):
            for again in (restore_key(store_key(key)), pickle.loads(pickle.dumps(key))):
                assert (type(again.kind), store_key(again)) == (type(key.kind), store_key(key))
                assert [again.mark(each.text).verdict == "right" for each in key.choices] == [
                    each.right for each in key.choices
                ]


def test_an_exam_marks_by_value_and_by_form(tmp_path):
    def respond(version, values):
        a = values[1]["a"]
        typed = {
            1: [f"({a}+x)(x-{a})", f"x = ±{a}i", f"{a}x - y = 0", f"1/{a}"],
            2: [f"x^2 - {a * a}", f"{a}i", f"2y = {2 * a}x", f"2/{2 * a}"],
            3: [f"(x-{a})^2", f"±{a}", f"y = x/{a}", f"{a}"],
        }
        return dict(zip(("1a", "1b", "1c", "1d"), typed[version], strict=True))

    exam = made(tmp_path, "pick: quadratic, points: 4", card=CARD)
    fill_in(exam, respond)
    quizgen.grade(exam)
    assert totals(exam) == ["4", "1", "0"]


def test_a_variant_whose_formula_is_a_number_is_asked_and_marked_as_the_others_are():
    found = variants(
        question("unknowns: x\nlet: {n: 'integer(1, 3)'}\nask: <<n>>\nanswer: diff(5*x**n, x)"), "1", 3
    )
    assert len({each.parts[0].instruction for each in found}) == 1
    (part,) = (each.parts[0] for each in found if each.values["n"] == 1)
    assert [part.mark(text).verdict for text in ("5x^0", "5x")] == ["right", "wrong"]


@pytest.mark.parametrize(
    "keys",
    [
        "answer: (x - a)*(x + b)\nform: factored\nmistakes: [{value: expand(answer), why: Not factorised.}]",
        "answer: a*x**b",
        "answer: x + 0*a",
        "answer: a*sin(b*x) + 1\nas: antiderivative",
        "answer: equation(a*x, b)",
    ],
)
def test_no_two_options_are_the_same_to_sympy(keys):
    x = sympy.Symbol("x")
    for variant in variants(question(f"{DRAWN}ask: <<a>> <<b>>\n{keys}"), "1", 6, choices=6):
        names = {"equation": lambda left, right: sympy.solve(left - right, x)}
        options = [sympy.sympify(repr(each.value), names) for each in variant.parts[0].choices]
        plain = {
            str(each if isinstance(each, list) else (each.diff(x) if "anti" in keys else each).expand())
            for each in options
        }
        assert len(plain) == 6, options
        assert sum(each.right for each in variant.parts[0].choices) == 1


def test_conjugate_roots_have_conjugate_distractors():
    keys = f"{DRAWN}imaginary: i\nask: <<a>> <<b>>\nanswer: [a + b*i, a - b*i]\nas: set"
    for variant in variants(question(keys), "1", 10, choices=4):
        for choice in variant.parts[0].choices:
            one, other = (sympy.sympify(repr(each), {"i": sympy.I}) for each in choice.value)
            assert one == other.conjugate(), choice.text


@pytest.mark.parametrize(
    ("keys", "warns"),
    [
        ("ask: Expand $<<(x + a)*(x + b)>>$.\nanswer: expand((x + a)*(x + b))", True),
        ("ask: Expand $(x + <<a>>)(x + <<b>>)$.\nanswer: expand((x + a)*(x + b))", True),
        ("ask: Expand <<(x + a)*(x + b)>>.\nanswer: (x + a)*(x + b)", True),
        ("ask: Solve $<<a>>x = <<b>>$.\nanswer: equation(x, b/a)", True),
        ("ask: Expand $<<(x + a)*(x + b)>>$.\nanswer: (x + a)*(x + b)\nform: expanded", False),
        ("ask: Differentiate $<<x**2/2 + a + b>>$ with respect to $x$.\nanswer: x", False),
    ],
)
def test_check_warns_where_copying_the_question_is_right(keys, warns, tmp_path):
    (tmp_path / "c.yaml").write_text(card_text(DRAWN + keys))
    codes = [each.code for each in quizgen.check(quizgen.load(tmp_path / "c.yaml"), sample=10).findings]
    assert ("shown-is-right" in codes) == warns


def test_marking_loads_no_sympy_and_mpmath_only_when_a_value_is_irrational():
    script = """if True:
        import sys
        from tests.support import variant
        mark = variant("unknowns: x\\nask: Q\\nanswer: (x - 1)*(x + 1)\\nform: factored").parts[0].mark
        print(mark("x^2 - 1").verdict, "mpmath" in sys.modules, mark("sin x").verdict, "sympy" in sys.modules)
    """
    assert (
        subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["wrong", "False"] * 2
    )


def test_an_inequality_is_printed_compared_stored_and_offered_turned_round():
    keys = (
        DRAWN
        + """ask: <<a>> <<b>>
answer: expand(inequality(a*(x + 1), ">=", b))
verify:
  - answer == inequality(-x, "<=", 1 - b/a)
  - answer != inequality(-x, ">=", 1 - b/a) and answer != inequality(x, ">", b/a - 1)
  - at(answer, x=b/a - 1) and not at(answer, x=-1)
"""
    )
    found = [each.parts[0].key for each in variants(question(keys), "1", 10, choices=4)]
    assert all("\\ge" in key.value.latex and restore_key(store_key(key)).value == key.value for key in found)
    assert any("<=" in choice.text for key in found for choice in key.choices)


def test_a_wrong_formula_is_carried_into_the_next_part():
    keys = """unknowns: x
ask: Take $x^3 - 3x$.
parts:
  - {id: slope, ask: Differentiate it., answer: 3*x**2 - 3}
  - {id: split, ask: Factorise that., answer: part("slope"), form: factored, carry: true}
"""
    mark = variants(question(keys), "1", 1)[0].parts[1].mark
    tried = [("(x-2)(x+2)", "y = x^2 - 4"), ("x^2 - 4", "x^2 - 4"), ("x", "asinh(x)")]
    assert [mark(text, {"slope": earlier}).verdict for text, earlier in tried] == [
        "right",
        "wrong",
        "unclear",
    ]

"""Tidy coefficients before letters that are no unknowns, and spaces that LaTeX has."""

import pytest

from quizgen.core.source import Source
from quizgen.text.maths.typst import to_typst
from quizgen.text.templating.template import fixed_text
from quizgen.text.writers.terminal_maths import inline_math
from quizgen.text.writers.typed_maths import as_typed
from tests.support import faults


def shown(text):
    [paragraph] = fixed_text(Source(text))
    return "".join(each if isinstance(each, str) else inline_math(each.latex) for each in paragraph.children)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("""$<<terms({"y''": 1, "y'": 1, "y": -12})>> = 0$""", "y″ + y′ − 12y = 0"),
        ("""$<<terms({"y''": -1, "y'": 0, "y": -1, "": 1})>>$""", "−y″ − y + 1"),
        ("""$<<terms({"x": 0, "y": -1/2, "": -1})>>$""", "−(1/2)y − 1"),
        ("""$<<terms({"x": 0})>>$""", "0"),
        ("""$<<terms({"2^x": 3, maths("a_", 1): 1.0})>>$""", "3 · 2^x + a₁"),
        ("""$<<terms({"x": 1 + sqrt(2), "y": -sqrt(2)})>>$""", "(1 + √2)x − (√2)y"),
        ("""$<<terms({"x + 1": 2, "y - 1": -1})>>$""", "2(x + 1) − (y − 1)"),
        ("""$<<terms({"-x": 2, "(x + 1)": 3, "e^{-x}": 4})>>$""", "2(−x) + 3(x + 1) + 4e^(−x)"),
        ("""$y'' + <<terms({"y'": -1, "y": 2})>>$""", "y″ − y′ + 2y"),
        ("""$5 - <<terms({"a": 1, "b": 2})>>$""", "5 − (a + 2b)"),
        ("""$2<<terms({"a": 3})>> + <<terms({"a": 3})>>^2$""", "2 · 3a + (3a)²"),
        ("""5 - <<terms({"a": 1, "b": 2})>>""", "5 - (a + 2b)"),
    ],
)
def test_terms_are_tidy_wherever_they_stand(text, expected):
    assert shown(text) == expected


def test_a_number_before_a_letter_still_prints_as_it_is():
    assert shown("$<<1>>y' + <<0>>y$") == "1y′ + 0y"


@pytest.mark.parametrize("given", ['[1, "x"]', '{2: "x"}'])
def test_terms_given_another_way_are_refused_with_an_example(given):
    [fault] = faults(shown, f"<<terms({given})>>")
    assert """such as {"y'": 2, "y": -3}""" in fault.cause


def test_print_has_a_space_after_a_function_and_a_colon():
    assert "#h(0.167em)" in to_typst(r"\log {6}", display=False)
    assert "#h(0.330em)" in to_typst(r"H\colon p", display=False)


def test_the_spelling_that_exams_store_is_the_first_releases():
    assert as_typed(r"f\colon \frac{\partial f}{\partial x}") == "f:(∂f/(∂x))"

"""What a marker outside quizgen is told must lead it to our own verdicts."""

from fractions import Fraction

import pytest

from quizgen.answers.forms import EssayForm, ItemsForm, NumberForm, OneOfForm, WordsForm
from tests.support import variant

ONE_TWO = ItemsForm(((NumberForm(1, (1,), 0, ""), NumberForm(2, (2,), 0, "")),), False, keeps_order=True)


def part(keys, **options):
    return variant("ask: x\n" + keys.replace(" & ", "\n"), **options).parts[0]


@pytest.mark.parametrize(
    ("keys", "form"),
    [
        ("answer: 6/11 & as: percent", NumberForm(Fraction(600, 11), (Fraction(600, 11), Fraction("54.5")), 0, "", 1, is_percentage=True)),
        ("answer: 12 & unit: coins", NumberForm(12, (12,), 0, "coins")),
        ("answer: 1 > 2", WordsForm(("no", "n", "false", "f"), ignores_case=True, wrong=("yes", "y", "true", "t"))),
        ("answer: none & as: integer", WordsForm(("impossible",))),
        ("answer: [1, 2]", WordsForm(("1, 2",), plain=ONE_TWO)),
        ("answer: [1, 2] & as: list", WordsForm(("1, 2",), is_long=True, plain=ONE_TWO)),
        ("answer: 3 & accept: response > 2", WordsForm(("3",))),
        ("answer: 2 & options: [1, 2]", OneOfForm("B")),
        ("answer: An essay. & as: open", EssayForm()),
    ],
)  # fmt: skip
def test_each_kind_has_its_form(keys, form):
    assert part(keys).key.form == form


@pytest.mark.parametrize(
    ("keys", "sign"),
    [("answer: 200 & tolerance: 1%", ""), ("answer: 2 & tolerance: 0.5", ""), ("answer: 0.3 & as: percent & tolerance: 0.02", "%")],
)  # fmt: skip
def test_a_number_is_right_just_where_its_form_says(keys, sign):
    made = part(keys)
    form = made.key.form
    for typed in (form.exact + Fraction(step, 10) for step in range(-30, 31)):
        is_right = made.mark(f"{float(typed)}{sign}").verdict == "right"
        assert is_right == (typed in form.right or abs(typed - form.exact) <= form.margin)

"""`figures`: how a key is shown and marked to so many significant figures."""

from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

import pytest

import quizgen
from quizgen.answers.form import Style
from quizgen.answers.forms import NumberForm
from quizgen.answers.key import Key
from quizgen.answers.kinds import kind_for
from quizgen.generate.checking.question import check_question
from quizgen.generate.sequence import variants
from quizgen.text.writers.plain import MARKDOWN
from tests.fuzz.chance import cases
from tests.support import faults, question, variant


def part(keys, head="", **options):
    return variant("ask: x\n" + keys.replace(" & ", "\n"), head, **options).parts[0]


@pytest.mark.parametrize(
    ("call", "shown"),
    [
        ("2.5, 3", "2.50"), ("0.04985, 3", "0.0499"), ("-61250, 3", "-61300"), ("9.996, 3", "10.0"), ("0, 3", "0"),
        ("99960, 3", "1.00 × 10^5"), ("123456, 6", "123456"), ("0.0009996, 3", "0.00100"), ("0.0005, 1", "5 × 10^-4"),
        ("6.02214076e23, 3", "6.02 × 10^23"), ("-1.602e-19, 2", "-1.6 × 10^-19"), ("pi, 4", "3.142"), ("1000, 4", "1000"),
    ],
)  # fmt: skip
def test_a_value_is_shown_with_all_its_figures(call, shown):
    assert quizgen.solve(f"text(figures({call}))") == shown


def test_a_power_of_ten_is_typeset_and_bracketed_where_it_must_be():
    ask = "<<figures(n, 2)>>, $1/<<figures(n, 2)>>$ and $<<figures(n, 2)>>^2$"
    text = MARKDOWN.document(variant(f"let: {{n: 3e8}}\nask: {ask}\nanswer: 1").ask)
    assert text.startswith(r"$3.0 \times 10^{8}$") and text.count(r"\left(3.0 \times 10^{8}\right)") == 2


def test_round_takes_figures():
    assert quizgen.solve("round(6.62607e-34, figures=3) == 6.63e-34")
    assert "both" in str(faults(quizgen.solve, "round(1, 2, figures=3)")[0])


@pytest.mark.parametrize(
    ("keys", "shown", "right", "wrong"),
    [
        ("answer: 6.02214e23 & figures: 3", "6.02 × 10^23", "6.02e23 | 6.02 x 10^23 | 6.022×10²³ | 60.2E+22 | 6.02*10**23 (3 s.f.)", "6e23 | 6.03e23 | 6.023e23 | 6.02"),
        ("answer: 61253.7 & figures: 3", "61300", "61,300 | 61250 | 61254 | 6.125e4 | 61253.7", "61200 | 61000 | 61253 | 61260"),
        ("answer: 2.4613 & figures: 2", "2.5", "2.50 | 2.46 | 5/2", "2 | 2.4 | 2.460"),
        ("answer: 0 & figures: 2", "0", "0.0 | -0", "0.01"),
        ("answer: 1/810 & as: percent & figures: 2", "0.12%", "0.123% | 1/810", "0.1% | 0.13%"),
        ("answer: 1/3e7 & as: percent & figures: 2", "3.3 × 10^-6%", "3.3e-6 % | 0.00000333%", "3e-6%"),
        ("answer: 1234567 & as: money & figures: 3", "$1,230,000", "1.23 million | 1235000", "$1,200,000"),
        ("answer: sqrt(2) & as: fraction & figures: 3", "sqrt(2)", "1.41 | √2", "1.4"),
        ("answer: 1234 & figures: 2 & tolerance: 1% & unit: m", "1200 m", "1200 | 1240 m", "1250"),
        ("answer: [1/3, -2e8/3] & figures: 2", "0.33, -6.7 × 10^7", "0.333, -6.67e7 | 0.33 -6.7 × 10^7 | 0.33; -6.7 x 10^7", "0.3, -6.7e7"),
        ("answer: [2e-35/3, 1] & as: set & figures: 2", "6.7 × 10^-36, 1.0", "1, 6.67e-36", "1, 7e-36"),
    ],
)  # fmt: skip
def test_marking(keys, shown, right, wrong):
    made = part(keys)
    assert made.key.text == shown and "significant figures" in made.instruction
    wanted = dict.fromkeys(right.split(" | "), "right") | dict.fromkeys(wrong.split(" | "), "wrong")
    assert {text: made.mark(text).verdict for text in wanted} == wanted


def typed_figures(chance):
    exact = Decimal(chance.randint(-(10**7), 10**7)).scaleb(chance.randint(-40, 30))
    return exact, chance.randint(1, 4), chance.randint(1, 5), chance.randint(-1, 1)


def test_a_number_is_right_just_when_it_is_the_value_rounded_to_enough_figures():
    for exact, asked, given, slip in cases(1000, typed_figures):
        context = Context(given, ROUND_HALF_UP)
        typed = context.plus(exact)
        typed = {-1: context.next_minus(typed), 0: typed, 1: context.next_plus(typed)}[slip]
        if typed.as_tuple().digits[-1] == 0:  # such a zero may or may not be a figure
            continue
        is_right = typed in [Context(figures, ROUND_HALF_UP).plus(exact) for figures in range(asked, 9)]
        key = Key(kind_for(Style(figures=asked), Fraction(exact)), Fraction(exact))
        for text in (f"{typed:e}", f"{typed:f}"):
            assert (key.mark(text).verdict == "right") == is_right, (exact, asked, text)


def test_an_outside_marker_is_told_the_rounded_value():
    assert part("answer: 61253 & figures: 3").key.form == NumberForm(61253, (61253, 61300), 0, "", -2)


@pytest.mark.parametrize(
    "answer", ["n * 6.022e23", "n * 1.602e-19", "sqrt(n) * 1000", "[n * 1e20 / 7, -1e-9 / n]"]
)
@pytest.mark.parametrize("figures", [1, 3])
def test_distractors_are_of_the_answers_size_and_wrong_as_shown(answer, figures):
    asked = question(f"let: {{n: 'integer(20, 90)'}}\nask: <<n>>\nanswer: {answer}\nfigures: {figures}")
    for made in variants(asked, "1", 8, choices=4):
        [only] = made.parts
        assert [only.mark(choice.text).verdict == "right" for choice in only.choices] == [
            c.right for c in only.choices
        ]
        assert len({choice.text for choice in only.choices}) == 4
        sizes = [float(c.value[0] if isinstance(c.value, list) else c.value) for c in only.choices]
        assert 0 < max(sizes) < 20 * min(sizes)


@pytest.mark.parametrize(
    ("mass", "ending"),
    [("2e30/7", r"\approx 2.571 \times 10^{46}"), ("1.23496123e-16/9", r"\approx 1.23496")],
)
def test_the_working_ends_on_more_figures_than_the_answer_and_rounds_to_it(mass, ending):
    made = part(f"let: {{m: {mass}, c: 3e8}} & answer: solve(E) & figures: 3", "formula: E = m*c**2\n")
    assert r"{(3 \times 10^{8})}^{2}" in MARKDOWN.document(made.solution)
    assert MARKDOWN.document(made.solution).endswith(ending + r"\end{aligned}$$")


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("answer: 1 & figures: 2 & places: 2", "both"),
        ("answer: 1 & figures: 2 & as: integer", "no meaning"),
        ("answer: 1 > 2 & figures: 2", "no meaning"),
        ("answer: 1 & figures: 0", "1 to 20"),
    ],
)
def test_figures_are_refused_where_they_mean_nothing(keys, said):
    assert said in str(faults(part, keys)[0])


@pytest.mark.parametrize(("figures", "codes"), [(2, ["rounded-given"]), (4, [])])
def test_check_sees_a_given_that_figures_rounds(figures, codes):
    keys = f"let: {{q: 'integer(1001, 9999) * 1e-22'}}\nask: Double <<figures(q, {figures})>>.\nanswer: 2*q\nfigures: 3"
    found = check_question(question(keys), "1", 10).findings
    assert [each.code for each in found if each.code == "rounded-given"] == codes


def test_the_last_zero_of_a_whole_percentage_need_not_be_a_figure():
    asked = part("answer: 12.34 & as: percent & figures: 2")
    verdicts = [asked.mark(typed).verdict for typed in ("1200%", "1230%", "1234%", "1240%", "1000%")]
    assert verdicts == ["right", "right", "right", "wrong", "wrong"]

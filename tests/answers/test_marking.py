from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.answers.form import Style
from quizgen.answers.key import Key
from quizgen.answers.kinds import kind_for
from quizgen.core.rounding import fixed
from quizgen.generate.sequence import variants
from quizgen.text.writers.plain import TYPED
from tests.support import faults, question, variant


def part(keys, **options):
    return variant("ask: x\n" + keys.replace(" & ", "\n"), **options).parts[0]


# keys: right | wrong | unclear
CASES = {
    "answer: 6/11 & as: percent": (
        ["6/11", "12/22", "54.5%", "54,5 %", "54.55", "54.5", "54.50", "54.545%", " 54.5 percent.", "q = 54.5%", "600/11%"],
        ["55", "54.46", "55%", "54.54", "0.545%", "5/11", "impossible", "0", ""],
        ["1,000", "0.545", "0.3", "11-Jun", "2026-06-11", "06/11/2026", "Jun-11", "600/11", "about half", "6/0"],
    ),
    "answer: 0.005 & as: percent": (["0.5", "0.5%", "1/200"], ["50%", "5"], ["0.4"]),
    "answer: 1.5523 & as: percent": (["155.2", "155.23%"], ["15.5"], ["1.552"]),
    "answer: 14/3": (["14/3", "28 / 6", "4 2/3", "4⅔"], ["4.67", "4.6667", "42/3"], ["4 + 2/3", "4 7/3"]),
    "answer: -17/4": (["-4.25", "−17/4", "-4,25", "- 4 1/4", "17/-4"], ["4.25"], ["--4"]),
    "answer: 1000": (["1000", "1 000", "1,000.0", "1e3", "1'000", "1,000", "10³"], ["100", "1", "10,00"], ["1.000", "2^10", "10*100"]),
    "answer: 1200 & as: money": (["$1,200.00", "$1,200", "1200", "1.200,00", "1200 dollars", "1,200"], ["$1.20"], ["1.200", "1200 euros"]),
    "answer: -2.5 & as: money & unit: €": (["-€2.50", "€-2.5", "-2,50 €", "(2.50)"], ["€2.50"], ["-2.5k"]),
    "answer: 2/3 & as: decimal": (["0.67", ".667", "0,6667", "2/3", "66.7%"], ["0.7", "0.66", "0.666", "two"], ["about 0.7"]),
    "answer: sqrt(2)/2": (["0.71", "0.7071", "sqrt(2)/2", "1/√2", "2^(-1/2)*sqrt(1)"], ["0.7", "√3/2"], ["sqrt("]),
    "answer: 123456789012": ([], ["1.3E+11"], ["1.23457E+11"]),
    'answer: ["go all in", "fold"]': (["Go all in; fold"], ["fold, go all in"], ["go all in fold"]),
    "answer: 25": ([], ["24%"], ["25%", "2€5", "2₅"]),
    "answer: sqrt(2)/4": (["1/(2√2)"], [], ["1/2√2"]),
    "answer: 2 & as: decimal": (["2"], ["log(5)"], ["log(100)"]),
    "answer: [1500, 2]": (["1500, 2", "1,500, 2"], ["1,600, 2"], ["1,500 2"]),
    'answer: ["H", "T"]': (["h t", "HT"], ["TH"], ["H > T"]),
    "answer: 1/2 & as: text": (["1 / 2"], ["1/3"], ["02-Jan"]),
    "answer: 4:1 & as: text": (["4:1"], ["1:04"], ["04:01", "4:01:00 AM"]),
    "answer: 0.5 & options: [1/2, 2]": (["A", "0.5", "1/2"], ["B"], []),
    "answer: 10 & tolerance: 0.02": (["10.02", "9.98"], ["10.03"], []),
    "answer: 200 & tolerance: 1%": (["202", "198"], ["202.1"], []),
    "answer: 12 & unit: coins": (["12", "12 coins", "12 Coins", "12.0"], ["1 coin", "none"], ["12 eggs", "12 or 13"]),
    "answer: none & as: integer": (["impossible", "None", "not possible"], ["0"], ["?"]),
    "answer: 0": (["0", "-0", "0.0"], ["impossible"], ["O"]),
    "answer: 1 > 2": (["no", "N", "FALSE"], ["yes"], ["maybe", "0"]),
    "answer: no & as: yes-no": (["no"], ["Yes."], []),
    "answer: [2, 1/2]": (["2, 1/2", "2 0.5", "[2, 1/2]", "(2; 1/2)", "2 and 1/2", "two, half"], ["1/2, 2", "2", "none"], ["2, x"]),
    "answer: [30, 105/2]": (["30, 52 1/2", "30 52.5"], ["30, 52"], ["30 52,5", "30 52 1/2"]),
    "answer: [[1, 2], [3, 4]]": (["1 2; 3 4", "[[1,2],[3,4]]", "(1, 2), (3, 4)", "1,2\n3,4"], ["1 2; 4 3"], ["1 2 3 4"]),
    "answer: [[1, 2]]": (["1, 2"], ["1; 3"], []),
    'answer: [3, "heavy", none]': (["3 Heavy none", "3, heavy, impossible"], ["3 light none"], []),
    'answer: ["011", "100"]': (["011 100"], ["110 100"], ["11 100"]),
    "answer: [1/3, 2/3] & places: 2": (["0.33, 0.67", "0.333 2/3"], ["0.3, 0.7"], []),
    "answer: [3, 1, 2] & as: set": (["1 2 3", "{3, 2, 1}", "1,2,3,3"], ["1, 2", "1 2 3 4"], ["1,000"]),
    "answer: [] & as: set": (["none", "{}", "empty"], ["1"], []),
    "answer: 3:1 & as: text": (["3:1", "3 : 1"], ["1:3", "181"], []),
    "answer: No & as: text": (["no", "NO."], ["none"], []),
    "answer: Any essay. & as: open": ([], [""], ["Any essay.", "other"]),
    "answer: '\"fold\"' & options: [call, fold]": (["fold", "B", "b)", "(B)", "B. fold"], ["A", "Call"], ["C", "raise", "B. call", "B) or A", "A: B"]),
    "answer: 0.5 & options: [2, 1/2]": (["B. 0.5", "b) 1/2"], ["A. 2"], ["B. 2.0", "A) 0.5", "B. A"]),
    "answer: '\"A. Turing\"' & options: [B. Russell, A. Turing]": (["B", "A. Turing", "B. A. Turing"], ["A", "b. russell"], []),
    "answer: '\"B\"' & options: [O, B, A]": (["B", "b)"], ["A", "C", "O"], []),
    "answer: $\\mathrm{H_2O}$ & as: text": (["H2O", "H₂O", "H_2O"], ["HO2"], []),
    "answer: $\\pi r^2$ & as: text": (["πr²", "pi r^2", "pi*r**2"], ["pi r2", "2πr"], []),
    "answer: $x \\le \\sqrt{y+1}$ & as: text": (["x ≤ √(y+1)", "x<=sqrt(y + 1)"], ["x < √(y+1)"], []),
    "answer: 2 1/2 & as: text": (["2 1 / 2"], ["21/2", "2*1/2"], []),
    "answer: café & as: text": (["Café"], ["tea"], ["cafe"]),
    "answer: '\"NO\"' & options: [None, NO, CO]": (["NO", "B"], ["None"], []),
    'answer: ["A", "C", "B"]': (["a c b", "A->C->B", "A → C → B"], ["A-B-C"], ["A-C-B"]),
    "answer: [1000, 2500]": (["1 000, 2 500"], [], ["1 000 2 500"]),
    "answer: [false, true]": (["0 1", "no, yes"], ["1 1"], []),
    "answer: 8 & unit: MB": (["8 MB"], [], ["8 Mb"]),
    "answer: 20 & as: money": (["$20", "20 USD"], [], ["€20"]),
    "answer: [1, 3] & accept: sum(response) == 4 and response[1] > 0": (["1 3", "2, 2"], ["1 1", "impossible"], ["4"]),
    "answer: sqrt(2) & accept: response**2 == 2": (["1.41", "-sqrt(2)"], ["1", "3/2"], ["-1.41"]),
    "answer: 1/3 & as: decimal & accept: 0 < response < 1": (["0.33", "0.9"], ["1.25"], []),
    'answer: neon & as: text & accept: response in ["neon", "argon", "CO2"]': (["Neon", "Argon", "CO2"], ["iron"], ["co2"]),
    "answer: 1500000": (["1.5×10^6", "1.5 x 10^6", "15*10**5", "1,5·10⁶"], ["1.5×10^-6", "1.5×10^(5)"], []),
    "answer: [2, 10]": (["2,10"], ["2.3"], ["2.1"]),
    "answer: 0.0025 & places: 4": (["2.5 E-3", "2.5e-3", "2.5 × 10⁻³", "2,5 e -3"], ["2.5 E+3"], []),
    "answer: 12500 & as: integer": (["1.25 E+4", "12,500", "12.5 thousand"], ["12,600", "12.5"], ["12.500"]),
    "answer: 2*exp(1) + 4 & as: fraction": (["2e + 4", "4 + 2e"], ["2e + 5"], []),
    "answer: 0.001 & as: fraction": (["10^-3", "10^(-3)", "one in a thousand"], ["10^3"], []),
    "answer: 2/3 & places: 2": (["0.6666666666666666", "0.666666666", "2/3 ≈ 0.67", "0.67 (2/3)", "two thirds"], ["0.66666"], ["2/3 = 0.76"]),
    "answer: -7/2": (["-(7/2)", "(-7/2)", "‐7/2", "‑3.5", "minus three and a half"], ["(7/2)"], ["(3.5)", "±7/2"]),
    "answer: sqrt(0.5) & as: fraction": (["√0.5", "√2/2", "√(1/2)"], ["√5"], []),
    "answer: [1200, 35000]": (["1,200; 35,000"], ["1200; 3500"], ["1.200; 35.000"]),
    "answer: [-2, 2]": (["±2", "+/-2", "x = ±2"], ["±3", "2"], []),
    "answer: [-2, 3]": (["x = -2 or x = 3", "x = -2, x = 3"], ["x = 2 or x = 3"], ["x = 3 or x = -2", "y = -2, x = 3"]),
    "answer: [16.89, 25.68]": (["16.89 to 25.68", "between 16.89 and 25.68", "16,89; 25,68"], ["16.89 to 25.86"], []),
    "answer: [1, 2, 3] & as: set": ([], [], ["1 to 3"]),
    "answer: -40 & as: money": (["($40)", "-40 dollars", "$40 loss"], ["$40"], ["$41 loss"]),
    "answer: 1200 & as: money & unit: €": (["€1,200", "1200 euros", "EUR 1200"], [], ["$1200"]),
    "answer: 90 & unit: minutes": (["90 min", "ninety minutes"], ["9 min"], ["90 h", "1.5 hours", "$90"]),
    "answer: Nash equilibrium & as: text": (["Nash-equilibrium", "a Nash equilibrium!"], ["dominant strategy"], ["Nash", "Nash equilibrum", "not a Nash equilibrium"]),
    "answer: Bézout & as: text": ([], ["Euclid"], ["Bezout"]),
    "answer: 5:2 & as: text": (["5 to 2"], ["2 to 5"], ["10:4", "odds of 5:2"]),
    "answer: -3x^2 + (-6)x + 4 & as: text": ([], ["-3x^2+6x+4"], ["-3x^2-6x+4"]),
    "answer: 10/27": ([], ["46323"], ["46322"]),
    "answer: 7/45 & as: percent": ([], [], ["16619"]),
    'answer: ["Ann", "Cal"] & as: set': (["Ann/Cal", "Cal & Ann"], ["Ann/Bo"], ["Ann + Cal"]),
    "answer: [1 - sqrt(2), 0.1/3]": (["-0.41, 0.03", "-0.414, 1/30"], ["-0.4, 0.03"], []),
}  # fmt: skip


@pytest.mark.parametrize("keys", CASES)
def test_responses_are_right_wrong_or_unclear(keys):
    marked = part(keys)
    wanted = {
        text: verdict
        for verdict, texts in zip(("right", "wrong", "unclear"), CASES[keys], strict=True)
        for text in texts
    }
    assert {text: marked.mark(text).verdict for text in wanted} == wanted


@pytest.mark.parametrize(
    ("keys", "shown", "instruction"),
    [
        (
            "answer: 1/8 & as: percent & places: 0",
            "13% (exactly 1/8)",
            "Give a percentage to the nearest whole number.",
        ),
        ("answer: 575/18 & figures: 3", "31.9", "Give your answer to 3 significant figures."),
        ("answer: 505/21 & places: 1", "24.0", "Give your answer to 1 decimal place."),
        ("answer: sqrt(11)/3", "1.11", "Give your answer to 2 decimal places."),
        ("answer: 99/17 & as: money", "$5.82", "Give an amount to the nearest cent."),
        ("answer: 1.05**2 - 1 & as: percent", "10.3%", "Give a percentage to 1 decimal place."),
        ("answer: 1/4 & as: percent", "25.0%", "Give a percentage to 1 decimal place."),
        ("answer: -0.004 & as: decimal", "-0.004", "Give your answer to 3 decimal places."),
        ("answer: -0.004 & places: 2", "0.00", "Give your answer to 2 decimal places."),
        (
            "answer: 1/30000 & as: percent",
            "0.0033%",
            "Give a percentage to 4 decimal places.",
        ),
        ("answer: 0.002 & as: money", "$0.002", "Give an amount to 3 decimal places."),
        ("answer: [sqrt(2), 0.0001]", "1.4142, 0.0001", "Give each number to 4 decimal places."),
        ("answer: 50 & as: money", "$50.00", "Give an amount to the nearest cent."),
        ("answer: 0.10", "0.10", "Give your answer to 2 decimal places."),
        ("answer: 0.25 & as: fraction", "1/4", "Give an exact answer."),
        ("answer: 4", "4", "Give a number."),
        ("answer: 1 & as: integer & unit: weighings", "1 weighing", "Give a whole number."),
        ("answer: 1 & unit: calories", "1 calorie", "Give a number."),
        ("answer: 1 & unit: siemens", "1 siemens", "Give a number."),
        ("answer: 1 & unit: lenses", "1 lens", "Give a number."),
        ("answer: [1, 1/3]", "1, 1/3", "Give exact numbers."),
        ("answer: [1, sqrt(2)]", "1.00, 1.41", "Give each number to 2 decimal places."),
        ("answer: [1, 2] & tolerance: 0.5", "1, 2", "For each number, anything within 0.5 counts."),
        ("answer: 1 & unit: ms", "1 ms", "Give a number."),
        ("answer: 5 & tolerance: 2%", "5", "Give a number; anything within 2% of the exact value counts."),
        ("answer: none & as: integer", "impossible", "Give a whole number, or “impossible”."),
        ("answer: 011 & as: text", "011", ""),
        ("answer: [1, 2] & accept: len(response) == 2", "1, 2 (one example of a right answer)", ""),
    ],
)
def test_the_answer_is_shown_in_the_form_that_the_question_states(keys, shown, instruction):
    made = part(keys)
    assert (TYPED.document(made.answer), made.instruction) == (shown, instruction)


def test_the_form_does_not_give_a_whole_answer_away():
    recipe = question("let:\n  n: integer(1, 9)\nask: x\nanswer: sqrt(n)")
    assert {each.parts[0].instruction for each in variants(recipe, "1", 9)} == {
        "Give your answer to 2 decimal places."
    }


def test_small_answers_get_the_places_that_they_need_and_zero_is_wrong():
    recipe = question("let:\n  n: integer(2, 90)\nask: x\nanswer: n * 0.00004\ntolerance: 1%")
    for each in variants(recipe, "1", 89):
        assert Fraction(each.parts[0].key.text) == pytest.approx(each.values["n"] * 0.00004, rel=0.05)
        assert each.parts[0].mark("0").verdict == "wrong"


def test_a_rounded_decimal_for_an_exact_answer_is_wrong_and_says_why():
    for keys, response in (
        ("answer: 14/3", "4.67"),
        ("answer: [1/3, 2]", "0.333, 2"),
        ("answer: sqrt(2) & as: fraction", "1.414"),
    ):
        mark = part(keys).mark(response)
        assert (mark.verdict, "exact value" in mark.note) == ("wrong", True)
    assert part("answer: 14/3").mark("4.6").note == ""


def test_the_form_does_not_give_impossible_away():
    recipe = question("let:\n  n: integer(0, 3)\nask: x\nanswer: n/10.0 if n else none")
    assert len({each.parts[0].instruction for each in variants(recipe, "1", 4)}) == 1


@pytest.mark.parametrize(
    ("ask", "instruction"),
    [
        ('Say "impossible" if so.', "Give a whole number."),
        ('x <% if n %>Say "impossible" if so.<% endif %>', "Give a whole number, or “impossible”."),
    ],
)
def test_impossible_is_offered_once(ask, instruction):
    recipe = question(f"let:\n  n: integer(0, 3)\nask: {ask}\nanswer: n or none\nas: integer")
    assert {each.parts[0].instruction for each in variants(recipe, "1", 4)} == {instruction}


def test_a_mistake_is_recognised_and_one_that_gives_the_answer_is_dropped():
    mistakes = "mistakes: [{value: 0.3333, why: shown alike}, {value: 1/0, why: undefined}, {value: 2/3, why: flipped}]"
    made = part(f"answer: 1/3 & as: percent & {mistakes}")
    assert [mistake.index for mistake in made.key.mistakes] == [2]
    assert TYPED.document(made.mark("66.7%").mistake.why) == "flipped"
    assert made.mark("50%").mistake is None


def test_a_mistake_in_words_that_accept_takes_is_dropped():
    keys = 'answer: a & as: text & accept: response in ["a", "b"] & mistakes: [{value: b, why: x}, {value: c, why: y}]'
    made = part(keys, choices=3)
    assert sorted(choice.text for choice in made.choices) == ["a", "c"]
    assert [made.mark(text).verdict for text in ("A or B", "Z")] == ["unclear", "unclear"]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("answer: 7/2 & as: integer", "a whole number is needed"),
        ("answer: 1 & as: yes-no", "true or false is needed"),
        ("answer: '\"raise\"' & options: [call, fold]", "one of the `options`"),
        ("answer: 1 & options: ['1', 1]", "print alike"),
        ("answer: 6-12 & options: [1-5, 6-12]", "a range, or a subtraction"),
        ("answer: a*b + c*d & as: text", "would drop it"),
        ("answer: __init__ & as: text", "would drop them"),
        ("answer: log10(2)", "log(x, 10)"),
        ("answer: percent(1/2)", "as: percent"),
        ("answer: 3 & accept: response > 5", "`accept` rejects the answer itself"),
        ("answer: 3 & verify: answer", "not true or false"),
    ],
)
def test_an_answer_that_does_not_fit_is_refused(keys, said):
    assert said in str(faults(part, keys)[0])


@given(st.integers(-(10**7), 10**7), st.integers(0, 4))
def test_rounding_agrees_with_the_decimal_module(units, places):
    wanted = (Decimal(units) / 10**4).quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    assert fixed(Fraction(units, 10**4), places) == str(wanted if wanted else abs(wanted))


@given(
    st.fractions(-(10**6), 10**6, max_denominator=999),
    st.sampled_from(["fraction", "decimal", "percent", "money"]),
)
def test_the_exact_and_the_shown_answer_are_right_and_a_neighbour_is_not(value, kind):
    key = Key(kind_for(Style(kind), value), value)
    assert key.mark(f"{value.numerator}/{value.denominator}").verdict == "right"
    assert key.mark(f"x = {key.text}").verdict == "right"
    assert key.mark(key.text_of(value + Fraction(1, 50))).verdict != "right"


@pytest.mark.parametrize(
    ("ask", "response", "verdict"),
    [
        ("How many people come?", "90 people", "right"),
        ("How many red cards are left?", "ninety red cards", "right"),
        ("How many people come?", "89 people", "wrong"),
        ("How many people come?", "90 dogs", "unclear"),
        ("How many more or fewer come?", "90 fewer", "unclear"),
        ("It takes 2 hours. How many minutes is the rest?", "90 min", "right"),
        ("It takes 2 hours. How many minutes is the rest?", "90 hours", "unclear"),
        ("It takes 2 hours. How many minutes is the rest?", "1.5 hours", "unclear"),
        ("Give the cost in millions.", "90 million", "unclear"),
    ],
)
def test_a_noun_that_the_question_uses_may_follow_the_number(ask, response, verdict):
    assert variant(f"ask: {ask}\nanswer: 90").parts[0].mark(response).verdict == verdict


def test_named_values_are_put_in_the_order_that_the_question_names_them():
    made = variant("ask: Solve x + y = 5 and y - x = -1. Give y, then x.\nanswer: [2, 3]").parts[0]
    verdicts = [
        made.mark(text).verdict for text in ("y = 2, x = 3", "y = 3 and x = 2", "x = 2, y = 3", "x=3 y=2")
    ]
    assert verdicts == ["right", "wrong", "wrong", "right"]


@pytest.mark.parametrize(
    ("answer", "response", "verdict"),
    [
        ("0", "none", "unclear"),
        ("0", "no winning moves", "unclear"),
        ("0", "Impossible", "wrong"),
        ("2", "none", "wrong"),
        ('\'["radio", "light", "ultraviolet"]\'', "radio waves, light, UV", "unclear"),
        ('\'["radio", "light", "ultraviolet"]\'', "light, radio, UV", "wrong"),
        ("-2034\nas: money", "(2,034)", "right"),
        ("520\nas: money", "(520)", "unclear"),
        ("Co\nas: text\nform: capitals", "Co", "right"),
        ("Co\nas: text\nform: capitals", "CO", "wrong"),
        ("[-4, 6]", "V = (-4, 6)", "right"),
        ('\'["C", "A", "B"]\'', "Account C, Account A, Account B", "right"),
        ('\'["C", "A", "B"]\'', "Fund C, Fund A, Fund B", "unclear"),
        ('\'["C", "A", "B"]\'', "Account A, Account C, Account B", "wrong"),
        ('\'["C", "A", "B"]\'', "cab", "right"),
        ('\'["C", "A", "B"]\'', "CBA", "wrong"),
        ("-5261.7\nas: money\nunit: £\nplaces: 0", "£(5,262)", "right"),
        ("-5261.7\nas: money\nunit: £\nplaces: 0", "-5,262", "right"),
        ("5261.7\nas: money", "(5,261.70) USD", "unclear"),
        ("2976.004\nas: money", "2,976", "right"),
        ("'\"2 ≤ t\"'\noptions: [t < 2, 2 ≤ t]", "2<=t", "right"),
        ("1500000", "a million and a half", "unclear"),
        ("[2, 3]\nas: set", "S = {3, 2}", "right"),
        ("[2, 3]\nas: set", "S = {3, 4}", "wrong"),
    ],
)
def test_words_with_two_meanings_and_named_sets(answer, response, verdict):
    assert (
        variant(f"ask: Which account, or how many?\nanswer: {answer}").parts[0].mark(response).verdict
        == verdict
    )


@pytest.mark.parametrize(
    ("response", "verdict"),
    [
        *(("$651.06" + each, "right") for each in (" per month", "/month", " a month", " monthly")),
        ("$650 each month", "wrong"),
        ("$651.06 per year", "unclear"),
    ],
)
def test_an_amount_may_name_the_period_that_was_asked_for(response, verdict):
    [part] = variant("ask: A loan runs a year. What is the monthly payment?\nanswer: 651.06\nas: money").parts
    assert part.mark(response).verdict == verdict

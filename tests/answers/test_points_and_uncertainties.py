"""Points, a value with its uncertainty, and a surd as one fraction, from a card to an exam's marks."""

from fractions import Fraction

import pytest

import quizgen
from quizgen.exam.record.values import restore_key, store_key
from quizgen.generate.sequence import variants
from quizgen.text.writers.plain import MARKDOWN
from tests.answers.test_mistakes import HALF, credits, half_when, part_of
from tests.cli.test_drill import drilled
from tests.exam.small_exams import fill_in, made, totals
from tests.pdfs import text_of
from tests.support import card_text, faults, question, variant

GERMAN = "language: de\n"
POINT = "answer: [-2, 6] & as: point"
POINTS = "answer: [[3, -19], [-1, 13]] & as: points"
G = "answer: [9.8123, 0.0234] & as: uncertainty & unit: m/s²"
PLANCK = "answer: [6.626e-34, 2.1e-36] & as: uncertainty"
ROOTS = "answer: 'factor([(3 + sqrt(5))/2, (3 - sqrt(5))/2])' & as: set"
# A card's keys; its key as typed; and responses that are right, wrong and unclear. ¦ parts them.
TABLE = [
    (
        POINT,
        "(-2, 6)",
        "-2,6¦x=-2, y=6¦y=6,x=-2¦x=-2 y=6¦x = -2 and y = 6¦(x,y)=(-2,6)¦V(-2|6)¦P = (-2; 6)¦P = [-2, 6]¦(y=6, x=-2)",
        "(6, -2)¦x=6, y=-2¦none",
        "-2¦(-2, 6, 0)¦(-2,6),(1,1)¦a=-2, b=6¦x=-2, x=6¦y=6, -2¦(±2, 6)",
    ),
    ("answer: [1, 2, 3] & as: point", "(1, 2, 3)", "z=3, x=1, y=2¦(1|2|3)", "(3, 2, 1)", "x=1, y=2"),
    ("answer: [2, 6] & as: point", "(2, 6)", "A'(2, 6)¦HP(2|6)¦2 and 6¦(2; 6;)", "", "2-6¦2 to 6¦2 < x < 6¦2 or 6¦2 -> 6"),
    ("answer: [1, 2, 5] & as: point", "(1, 2, 5)", "(1,2, 5)¦(1; 2; 5)", "", "(1,2|5)¦(1; 2,5)¦x=1,2, y=5"),
    ("answer: [[1, 2], [3, 4]] & as: points", "(1, 2), (3, 4)", "L = {(1|2); (3|4)}¦HP(1|2), TP(3|4)¦[1, 2] and [3, 4]", "", "(1, 2) not (3, 4)¦(1, 2) to (3, 4)"),
    ("answer: [1/2, sqrt(2)] & as: point", "(1/2, sqrt(2))", "(0.5, √2)¦x=1/2, y=sqrt(2)", "(0.5, 1.41)", ""),
    ("answer: [1.5, 2.25] & as: point & places: 1 & unit: m", "(1.5, 2.3) m", "(1.5 m, 2.25 m)¦(1,5; 2,3)", "(1.5, 2.2)", ""),
    ("unknowns: a & answer: [2*a, a**2/2] & as: point", "(2a, a^2/2)", "y=0.5a^2, x=2a¦P(2a|a²/2)", "(a^2/2, 2a)", "2a"),
    (
        POINTS,
        "(-1, 13), (3, -19)",
        "(3,-19) and (-1,13)¦x=-1,y=13; x=3,y=-19¦x=-1,y=13 or y=-19,x=3¦A(-1|13), B(3|-19)¦{(-1,13),(3,-19)}¦-1,13;3,-19¦(-1;13);(3;-19)",
        "(-1, 13)¦(13,-1),(-19,3)¦none",
        "-1,13,3,-19¦x=-1, x=3, y=13, y=-19¦x=-1, x=3",
    ),
    ("answer: '[]' & as: points", "none", "no solutions", "(1, 2)", ""),
    (
        G,
        "(9.81 ± 0.02) m/s²",
        "9.81 ± 0.02¦9.81+/-0.02¦9.81+-0.02¦g = (9.81 ± 0.02) m/s^2¦9.81 m/s2 ± 0.02 m/s2¦9.812 ± 0.023¦9,81 ± 0,02¦9.81 ± 2e-2¦9.81 plus or minus .02",
        "9.8 ± 0.02¦9.81 ± 0.03¦9.81¦0.02 ± 9.81¦9.81 ± -0.02¦impossible",
        "9.81(2)¦9.81, 0.02¦9.81 ± 0.2%¦9.79 to 9.83¦±0.02¦9.81 + 0.02¦9.81 ± 0.02 kg¦9.81 ± 0.01 ± 0.01",
    ),
    (G, "(9.81 ± 0.02) m/s²", "9.81 (± 0.02) m/s²¦9.81(+/-0.02)", "9.81 (± 0.03)", "9.81/0.02"),
    (G + " & figures: 2", "(9.812 ± 0.023) m/s²", "9.8123 ± 0.0234", "9.81 ± 0.02", ""),
    (G + " & places: 3 & form: rounded", "(9.812 ± 0.023) m/s²", "9.812 ± 0.0230", "9.8123 ± 0.023¦9.812 ± 0.0234", ""),
    (G + " & units: required", "(9.81 ± 0.02) m/s²", "981 ± 2 cm/s2¦9.81 m/s2 ± 2 cm/s2", "9.81 ± 0.02¦9.81 ± 0.02 kg", ""),
    (
        PLANCK,
        "(6.63 ± 0.02) × 10^-34",
        "(6.63±0.02)e-34¦(6.63 ± 0.02) × 10⁻³⁴¦6.63e-34 ± 2e-36",
        "6.63 ± 0.02",
        "6.63 ± 0.02e-34¦6.63e-34 ± 0.02",
    ),
    ("answer: [61254.5, 312] & as: uncertainty", "61300 ± 300", "61,300 ± 300¦61250 ± 310¦(6.13±0.03)e4", "61000 ± 300", "61.300 ± 300"),
    # 0.096 rounds to 0.1, which has one place. The uncertainty of a temperature is a difference.
    ("answer: [25.04, 0.096] & as: uncertainty & unit: °C & units: convert", "(25.0 ± 0.1) °C", "298.2 ± 0.1 K¦77.1 ± 0.2 °F", "25.0 ± 0.2", ""),
    ("answer: [-0.003, 0.02] & as: uncertainty & unit: '%'", "(0.00 ± 0.02)%", "0 ± 0.02%¦-0.003 ± 0.02", "0.01 ± 0.02", ""),
    ("answer: factor((3 + sqrt(5))/2) & as: fraction", "(3 + sqrt(5))/2", "3/2 + √5/2", "2.618", ""),
    ("answer: (3 + sqrt(5))/2 & form: single-fraction", "(3 + sqrt(5))/2", "(√5 + 3)/2¦0.5(3 + √5)", "3/2 + √5/2¦1.5 + 0.5√5", ""),
    ("unknowns: x & answer: (x + 2)/2 & form: single-fraction", "(x + 2)/2", "(2 + x)/2", "0.5x + 1", ""),
    ("unknowns: x & answer: 0.5*x + 1 & form: single-fraction", "0.5x + 1", "1 + 0.5x¦(x + 2)/2", "x/2 + 1", ""),
    ("answer: factor((sqrt(6) - sqrt(2))/4) & as: fraction", "(sqrt(6) - sqrt(2))/4", "√6/4 - √2/4", "(√2 - √6)/4", ""),
    ("answer: 1/pi + 1/2 & form: single-fraction", "(2 + pi)/(2pi)", "(π + 2)/(2π)", "1/π + 1/2", ""),
    ("answer: 4/(sqrt(7) - 2) & form: rationalised", "(8 + 4sqrt(7))/3", "8/3 + 4√7/3", "4/(√7 - 2)", ""),
    ("answer: 4/(sqrt(7) - 2) & form: [single-fraction, rationalised]", "(8 + 4sqrt(7))/3", "4(√7 + 2)/3", "8/3 + 4√7/3", ""),
    (ROOTS, "(3 - sqrt(5))/2, (3 + sqrt(5))/2", "(3±√5)/2¦(3+√5)/2, (3-√5)/2¦{(3 + sqrt(5))/2, (3 - sqrt(5))/2}", "(3+√5)/2", ""),
    ("answer: 'factor([(1 + sqrt(5))/2, 1])' & as: point", "((1 + sqrt(5))/2, 1)", "((1+√5)/2,1)", "((1-√5)/2,1)", ""),
]  # fmt: skip


@pytest.mark.parametrize(("keys", "text", "right", "wrong", "unclear"), TABLE)
def test_it_is_shown_and_marked_alike_from_the_card_and_from_a_record(keys, text, right, wrong, unclear):
    key = part_of(keys).key
    stored = restore_key(store_key(key))
    assert (stored.shown, store_key(stored)) == (key.shown, store_key(key))
    listed = {"right": right, "wrong": wrong, "unclear": unclear}
    wanted = {each: verdict for verdict, texts in listed.items() for each in texts.split("¦") if each}
    for each in (key, stored):
        assert each.text == text and each.is_right(each.read(text.replace("×", "*").replace("²", "^2")))
        assert {response: each.mark(response).verdict for response in wanted} == wanted


@pytest.mark.parametrize(("keys", "text"), [(keys, text) for keys, text, *_ in TABLE if text != "none"])
def test_as_multiple_choice_one_of_four_options_is_right(keys, text):
    part, typed = part_of(keys, choices=4), part_of(keys)
    assert [each.text for each in part.choices if typed.mark(each.text).verdict != "wrong"] == [text]
    assert len(part.choices) == 4


def test_a_surd_as_one_fraction_does_not_stand_out():
    keys = (
        "ask: x\nanswer: factor((3 + sqrt(5))/2)\nas: fraction\nmistakes: [{value: (3 - sqrt(5))/2, why: x}]"
    )
    for seed in "12345":
        [part] = variants(question(keys), seed, 1, choices=5)[0].parts
        assert not any(" + sqrt(5)/" in each.text or "/2 +" in each.text for each in part.choices)
    assert part.key.text_of(part.key.mistakes[0].value) == "(3 - sqrt(5))/2"


def test_a_surd_as_one_fraction_is_the_same_number():
    assert quizgen.solve("factor((3 + sqrt(5))/2) * 2 - sqrt(5)") == 3
    assert str(quizgen.solve("(3 + sqrt(5))/2")) == "sqrt(5)/2 + 3/2"


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("answer: [1/2, 3] & as: point", r"$\left(\frac{1}{2},\ 3\right)$"),
        ("answer: (3 + sqrt(5))/2 & form: single-fraction", r"$\frac{3 + \sqrt{5}}{2}$"),
        (PLANCK + " & unit: J s", r"$({6.63} \pm 0.02) \times 10^{-34}$ J s"),
    ],
)
def test_it_is_typeset(keys, shown):
    assert MARKDOWN.document(part_of(keys).answer) == shown


@pytest.mark.parametrize(
    ("keys", "text", "right"),
    [
        ("answer: [1.5, 2] & as: point", "(1,5; 2)", ["(1,5|2)", "x=1,5; y=2", "(1,5, 2)"]),
        ("answer: [1, 5] & as: point", "(1, 5)", ["(1,5)", "(1|5)", "(1; 5)"]),
        (
            "answer: [[1.5, 2], [3, 4]] & as: points",
            "(1,5; 2), (3, 4)",
            ["(3|4), (1,5|2)", "(1,5; 2); (3; 4)"],
        ),
        ("answer: [9.8123, 0.0234] & as: uncertainty", "9,81 ± 0,02", ["9,812 +- 0,023", "9.81 ± 0.02"]),
    ],
)
def test_with_a_decimal_comma(keys, text, right):
    part = part_of(keys, GERMAN)
    assert part.key.text == text and {part.mark(each).verdict for each in right} == {"right"}


@pytest.mark.parametrize(
    ("answer", "right", "unclear"),
    [
        ("[1, 2, 5]", "(1|2|5)", "(1,2|5)"),
        ("[1, 2, 5]", "(1,2,5)", "(1,2; 5)"),
        ("[1, 5/2]", "(1, 5/2)", "(1,5/2)"),
        ("[1/2, 5]", "(1/2; 5)", "P(1/2,5)"),
        ("[1/2, 3/4]", "(1/2,3/4)", "(0,5/0,75)"),
    ],
)
def test_a_comma_that_may_be_a_decimal_mark_makes_no_point_right(answer, right, unclear):
    part = part_of(f"answer: {answer} & as: point", GERMAN)
    assert [part.mark(each).verdict for each in (right, unclear)] == ["right", "unclear"]


@pytest.mark.parametrize(
    ("keys", "responses", "wanted"),
    [
        (POINT + " & credit: each", "(-2, 5)|(6, -2)", [HALF, 0]),
        (POINTS + " & credit: each", "(-1,13),(3,-18)|(3,-19)|(-1,0),(3,0)", [HALF, HALF, 0]),
        (G, "9.81 ± 0.03|9.81", [0, 0]),
        # 9.8 suits its own uncertainty, but 10 says too little.
        (G + " & credit: each", "9.81 ± 0.03|9.7 ± 0.02|9.81|9.8 ± 0.2|10 ± 2", [HALF, HALF, HALF, HALF, 0]),
        (
            G + " & credit: each & units: required & form: rounded",
            "9.81 ± 0.02|9.812 ± 0.023 m/s2|9.81 ± 0.2 m/s2|9.81 ± 0.03|9.7 ± 0.03",
            [HALF, HALF, HALF, Fraction(1, 4), 0],
        ),
        (
            G + " & mistakes: [{value: '[9.8123, 0.14]', why: x, credit: 1/2}]",
            "9.8 ± 0.1|9.81 ± 0.14",
            [HALF, HALF],
        ),
        # If the power of ten is that of both numbers, the value suits its own uncertainty.
        (PLANCK + " & credit: each", "6.6 ± 0.2e-34|(6.6 ± 0.2)e-34|5.1 ± 0.2e-34", [None, HALF, 0]),
        (G + half_when("response[0] == answer[0]"), "9.81 ± 0.05|9.7 ± 0.02", [HALF, 0]),
    ],
)
def test_part_marks(keys, responses, wanted):
    assert credits(part_of(keys), responses) == wanted


def test_they_are_carried():
    parts = variant("""
        ask: x
        carry: true
        parts:
          - {id: a, ask: a, answer: [2, 6], as: point}
          - {id: b, ask: b, answer: '[part("a")[0] / 3, part("a")[1] / 100]', as: uncertainty}
          - {id: c, ask: c, answer: '[2 * each for each in part("b")]', as: uncertainty}
    """).parts
    assert credits(parts[1], "0.67 ± 0.06|1.33 ± 0.05|1.33 ± 0.06", {"a": "y=5, x=4"}) == [1, 1, 0]
    assert credits(parts[2], "4.0 ± 0.4|4.0 ± 0.2", {"b": "2.0 +- 0.2"}) == [1, 0]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("answer: [1] & as: point", "two or more coordinates"),
        ("answer: [1, 2] & as: points", "a list of points"),
        ("answer: [[1, 2], [1, 2, 3]] & as: points", "a list of points"),
        ("answer: [1, 0] & as: uncertainty", "uncertainty above 0"),
        ("answer: 9.81 & as: uncertainty", "such as `[9.81, 0.02]`"),
        (G + " & tolerance: 1%", "`tolerance` has no meaning"),
    ],
)
def test_a_card_that_does_not_fit_is_refused(keys, words):
    [fault] = faults(part_of, keys)
    assert words in fault.cause and fault.place.line


LAB = """
let: {n: 'integer(3, 40)'}
ask: Take <<n>>.
parts:
  - {id: point, ask: Where?, answer: '[n, -1/2]', as: point}
  - {id: length, ask: How long?, answer: '[n + 1/3, 0.021]', as: uncertainty, unit: m, credit: each}
  - {id: root, ask: Solve., answer: (2*n + 1 + sqrt(5))/2, form: single-fraction}
"""


def test_they_are_checked_exported_and_drilled(tmp_path):
    (tmp_path / "c.yaml").write_text(card_text(LAB, "namespace: tests\n"))
    library = quizgen.load(tmp_path / "c.yaml")
    assert quizgen.check(library, sample=10).errors == ()
    first = next(quizgen.variants(library, seed=1))
    n = first.values["n"]
    answers = [part["answer"] for part in quizgen.as_dict(first)["parts"]]
    assert answers == [[n, "-1/2"], [f"{3 * n + 1}/3", "21/1000"], f"({2 * n + 1} + sqrt(5))/2"]
    _, solutions = quizgen.write_worksheet(library, output=tmp_path, count=2, seed=1).files
    assert ".33 ± 0.02) m" in text_of(solutions)
    assert quizgen.write_deck(library, output=tmp_path, pool=3, seed=1).notes == ()
    shown = drilled("ask: x\nanswer: [9.81, 0.02]\nas: uncertainty\ncredit: each", "9.81(2)", "9.81 +- 0.2")
    assert "Partly right: 50%" in shown and "The value is right, but its uncertainty is not." in shown


def test_they_go_through_an_exam(tmp_path):
    def respond(version, values):
        n = values[1]["n"]
        right = {"1a": f"y=-0.5, x={n}", "1b": f"{n}.33 +/- 0.02", "1c": f"(√5+{2 * n + 1})/2"}
        return right if version == 1 else {"1a": f"(-0.5, {n})", "1b": f"{n}.33 ± 0.04", "1c": "1"}

    exam = made(tmp_path, "pick: c/q, points: 6", card=card_text(LAB))
    fill_in(exam, respond)
    quizgen.grade(exam)
    assert totals(exam) == ["6", "1", "1"]

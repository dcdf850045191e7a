from fractions import Fraction

import pytest

from quizgen.answers.form import Style
from quizgen.answers.grammar.tokens import tidied
from quizgen.answers.key import Key
from quizgen.answers.kinds import BY_NAME, kind_for
from tests.fuzz.chance import cases, soup
from tests.support import variant

KEYS = [
    "answer: 12\nas: integer\nunit: m/s", "answer: 14/3\nas: fraction\ntolerance: 1%", "answer: sqrt(2)\nas: decimal", "answer: 6/11\nas: percent",
    "answer: -1200\nas: money", "answer: true\nas: yes-no", "answer: 2\nas: choice\noptions: [1/2, 2, fold]", "answer: [1, 1/2]\nas: list\nplaces: 1",
    'answer: [[1, "H"], [true, none]]\nas: list', "answer: [[1, 2], []]\nas: set", "answer: [pi, 2]\nas: set\naccept: sum(response) > 5",
    "answer: [1, 1/2]\nas: point\ncredit: each", "answer: [[1, 2], [0, 3]]\nas: points", "unknowns: x\nanswer: [x, 1]\nas: point", "answer: 3\nmistakes: [{when: 6 / response > 1, why: x, credit: 0.5}]",
    "answer: [9.812, 0.02]\nas: uncertainty\nunit: m\nunits: required\nform: rounded\ncredit: each", "answer: [612, 30]\nas: uncertainty",
    "answer: 3:1\nas: text", "answer: Why.\nas: open", "answer: none\nas: list", "answer: []", "answer: 3\naccept: 6 / response == 2",
    "unknowns: x\nanswer: x/2\nas: expression", "unknowns: x\nanswer: x\nas: antiderivative", "unknowns: x\nanswer: equation(x, 2)\nas: equation",
    "answer: false\nas: true-false", "as: tick-all\nstatements: [{says: p, holds: true}, {says: q, holds: false}]", "answer: interval(1, none)\nas: interval",
    "unknowns: [x, A]\nanswer: A*x\nas: general-solution", "answer: 612\nfigures: 2\nform: [rounded, scientific]", "answer: interval(1, 2)\nas: interval-notation", "answer: matrix([[1, 2], [3, 4]])\nas: matrix",
    "unknowns: x\nanswer: x/3 + 1\nplaces: 2", "unknowns: x\nanswer: 1/x + (x + 1)**2\nform: [partial-fractions, rationalised]",
]  # fmt: skip
PIECES = [*"0123456789" * 2, *",.;/-+ %$€()[]{}'\"=:^*e\n½²₂٣√πAB\0\ud800−", "sqrt(", "log(", "pi", "1e999", "9" * 4500, "none", "and", "Jun", "yes", "H", "m/s", "per cent", "±", " or ", "is", "loss", "k", "dp", "<", "1. ", "\\frac", "|", "!", "three", "x"]  # fmt: skip


def response(chance):
    return soup(chance, PIECES, 8)


def test_every_kind_is_fuzzed():
    assert all(any(f"as: {kind}" in keys for keys in KEYS) for kind in BY_NAME)


@pytest.mark.sweep
@pytest.mark.parametrize("keys", KEYS)
def test_marking_never_raises_and_the_key_itself_is_right(keys):
    part = variant(f"ask: x\n{keys}").parts[0]
    marks = [part.mark(text) for text in cases(300, response)]
    assert all(mark.note for mark in marks if mark.verdict == "unclear")
    assert part.mark(f" {part.key.text} ").verdict == ("unclear" if part.key.is_open else "right")
    key = part.key
    if key.value is not None and not key.is_open:  # `mark` takes the key's own text without reading it
        assert key.kind.matches(key.kind.read(tidied(key.text), key.value), key.value)


def typed_decimal(chance):
    exact, places, typed_places = (
        Fraction(chance.randint(-9999, 9999), chance.randint(1, 99)),
        chance.randint(0, 3),
        chance.randint(0, 5),
    )
    return exact, places, typed_places, int(exact * 10**typed_places) + chance.randint(-1, 1)


def is_rounding(typed, exact, places):
    gap, half = abs(typed - exact), Fraction(1, 2 * 10**places)
    return (typed * 10**places).denominator == 1 and (gap < half or (gap == half and abs(typed) > abs(exact)))


@pytest.mark.parametrize(
    ("kind", "scale", "sign"), [("decimal", 1, ""), ("percent", 100, "%"), ("money", 1, " $")]
)
def test_a_decimal_is_right_just_when_it_is_the_value_rounded_to_enough_places(kind, scale, sign):
    for exact, places, typed_places, units in cases(1000, typed_decimal):
        typed = Fraction(units, 10**typed_places)
        is_right = is_rounding(typed, exact, places) or is_rounding(typed, exact, max(places, typed_places))
        key = Key(kind_for(Style(kind, places), exact / scale), exact / scale)
        text = f"{float(typed):.{typed_places}f}{sign}"
        assert (key.mark(text).verdict == "right") == is_right, (exact, places, text)

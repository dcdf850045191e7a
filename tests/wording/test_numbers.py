"""Numbers as each language writes them, in questions and in responses."""

from decimal import Decimal
from random import Random

import pytest
from babel.numbers import format_currency

from quizgen.generate.sequence import variants
from quizgen.text.writers.plain import MARKDOWN, TYPED
from quizgen.wording.customs import customs_of
from tests.support import faults, question, run, variant


def shown(text, language):
    asked = variant(f"unknowns: x\nask: >-\n  {text}\nanswer: 1", f"language: {language}\n")
    return MARKDOWN.document(asked.ask).replace("\xa0", " ").replace("\u202f", " ")


@pytest.mark.parametrize(
    ("language", "text", "wanted"),
    [
        ("de", '<<money(4000, symbol="€")>> zu <<percent(0.037)>>', "4.000 € zu 3,7 %"),
        ("fr", '<<money(-1234567.5, symbol="€")>>', "-1 234 567,50 €"),
        ("de-CH", '<<money(4000.5, symbol="CHF")>>', "CHF 4’000.50"),
        ("en-IN", '<<money(1234567, symbol="₹")>>', "₹12,34,567"),
        ("tr", "<<percent(-0.125)>>", "-%12,5"),
        ("es", "<<0.25>>, <<decimal(2/3)>>, <<1200>>", "0,25, 0,67, 1200"),
        ("de", "<<[1, 2]>> / <<[1.5, 2]>> / <<join([1.5, 2])>>", "1, 2 / 1,5; 2 / 1,5; 2"),
        ("de", "$<<0.5>>^2 + <<0.25*x>>$", "${0{,}5}^2 + {0{,}25x}$"),
        ("de", "$<<interval(0.5, 2)>>$", r"${\left[0{,}5;\, 2\right]}$"),
        ("de", "<<figures(6.022e23, 3)>>", r"$6{,}02 \times 10^{23}$"),
        ("de", "$<<money(1200.5)>>$", r"${1.200{,}50\text{ }\$}$"),
        ("de", "<<strip([1.5, 2])>>", "1,5"),
    ],
)
def test_values_are_written_in_the_language(language, text, wanted):
    assert wanted in shown(text, language).replace("'", "’")


@pytest.mark.parametrize("tag", ["de", "fr", "es", "it", "pt-BR", "pl", "sv", "hi", "ja", "en"])
def test_money_is_written_as_babel_writes_it(tag):
    chance = Random(tag)
    for _ in range(50):
        amount = Decimal(chance.randrange(10 ** chance.randint(1, 12))).scaleb(-2)
        wanted = format_currency(amount, "EUR", locale=tag.replace("-", "_"))
        assert customs_of(tag).formatted(f"€{amount:,.2f}") == wanted


MONEY, DECIMAL = "answer: 4000.5\nas: money\nunit: €", "answer: 1.5\nplaces: 3"


@pytest.mark.parametrize(
    ("language", "keys", "right", "wrong", "unclear"),
    [
        ("de", MONEY, ["4.000,50", "4000,5 €", "4 000,50", "4000.50"], ["4.000", "4,50"], []),
        ("fr", MONEY, ["4\u202f000,50\xa0€", "4000,5"], ["4 000"], []),
        ("de", DECIMAL, ["1,5", "1,500", "1.5", "3/2"], ["1.600", "15"], ["1.500"]),
        ("de", "answer: 1500", ["1.500", "1500", "1500,0"], ["1,5", "1.600"], ["1,500"]),
        ("de", "answer: 6/11\nas: percent", ["54,5 %", "54,55", "54.5"], ["54,4 %"], ["0,545"]),
        ("de", "answer: '[1.5, 2.25]'", ["1,5; 2,25", "1,5, 2,25", "1,5 2,25"], ["2,25; 1,5"], []),
        ("de", "answer: '[1, 5]'", ["1, 5", "1; 5"], ["5, 1"], ["1,5"]),
        ("de", "answer: '[1, 2, 3]'", ["1,2,3"], ["1,3,2"], []),
        ("de", "answer: interval(0.5, 2)", ["[0,5; 2]", "0,5 <= x <= 2"], ["[0,6; 2]"], []),
        ("de", "answer: interval(1, 5)", ["[1,5]", "[1; 5]"], ["[1; 6]"], []),
        ("de", "answer: 'matrix([[0.5, 1], [2, 3]])'", ["0,5 1; 2 3"], ["0,6 1; 2 3"], []),
        ("de", "unknowns: x\nanswer: x/2 + 1", ["0,5x + 1"], ["0,6x + 1"], []),
        ("de", "answer: 1500\nunit: m\nunits: convert", ["1,5 km", "1.500 m"], ["1,6 km"], ["1.500 km"]),
        ("de", 'answer: \'"1,5 l"\'\noptions: \'["1,5 l", "2,5 l"]\'', ["1,5 l", "A"], ["2,5 l"], []),
        ("de", "answer: 1,5\nas: text", ["1,5"], ["2,5"], []),
    ],
)
def test_responses_are_read_in_the_language(language, keys, right, wrong, unclear):
    part = variant(f"ask: Wie viel?\n{keys}", f"language: {language}\n").parts[0]
    wanted = {"right": [*right, part.key.text], "wrong": wrong, "unclear": unclear}
    assert {text: part.mark(text).verdict for texts in wanted.values() for text in texts} == {
        text: verdict for verdict, texts in wanted.items() for text in texts
    }


def test_a_number_is_never_right_for_one_a_thousand_times_its_size():
    keys = "let: {n: 'integer(1001, 99999)'}\nask: x\nanswer: n/1000\nplaces: 3"
    for each in variants(question(keys, "language: de\n"), "1", 100):
        whole, decimals = divmod(each.values["n"], 1000)
        assert each.parts[0].mark(f"{whole},{decimals:03}").verdict == "right"
        assert each.parts[0].mark(f"{whole}.{decimals:03}").verdict == "unclear"


def test_the_language_changes_no_draw():
    keys = "let: {a: 'uniform(1, 9, places=2)', b: 'one_of([money(1000), money(2.5)])'}\nask: x\nanswer: a"
    english, german = (variants(question(keys, head), "1", 20) for head in ("", "language: de\n"))
    assert [each.values for each in english] == [each.values for each in german]


def test_a_working_has_decimal_commas():
    asked = variant("let: {r: 1.5}\nask: x\nanswer: solve(A)", "language: de\nformula: A = pi*r**2 + 0.5\n")
    working = TYPED.document(asked.parts[0].solution)
    assert "1,5" in working
    assert "7,5686" in working
    assert "." not in working


@pytest.mark.parametrize("language", ["xx", "German", "de-ZZZ"])
def test_an_unknown_language_is_refused_at_its_line(language):
    [fault] = faults(question, "ask: x\nanswer: 1", f"language: {language}\n")
    assert (fault.place.line, "de, fr" in fault.mend) == (3, True)


def test_babel_is_not_loaded_without_a_language():
    imports = run("generate", "--only", "pot-odds", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "quizgen.wording.language" in imports
    assert "babel" not in imports

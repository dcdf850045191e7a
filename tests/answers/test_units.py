"""`units: convert` and `units: required`."""

from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

import pytest
from scipy import constants

from quizgen.answers.form import Style
from quizgen.answers.forms import MeasureForm, WordsForm
from quizgen.answers.key import Key
from quizgen.answers.kinds import kind_for
from quizgen.answers.units import measures
from tests.fuzz.chance import cases, soup
from tests.support import faults, variant


def part(keys, ask="x"):
    units = "" if "units:" in keys else "units: convert\n"
    return variant(f"ask: {ask}\n{units}" + keys.replace(" & ", "\n")).parts[0]


# The keys, then the right, wrong and unclear responses.
TABLE = [
    (
        "answer: 0.5464 & unit: A & figures: 3",
        "546 mA | 546mA | 0.546 | 546.4 milliamps | 546 milli amps | 0.546 Amps | I = 546 mA | 5.46e5 µA | 5.46×10⁵ uA | 0.546 C/s | 546 mA (3 s.f.) | 0.546 A = 546 mA | 0.546 A (546 mA) | 546,4 mA",
        "546 | 546 A | 546 MA | 0.546 mA | 550 mA | 546.2 mA | 0.546 V | 0.546 A/s | 0.546 Ah",
        "546 ma | 0.546 a | 546 blips | mA | 546 mA or 1 A | 546 (in mA) | 546 m A A 3",
    ),
    ("answer: 0.546 & unit: A & units: required & places: 3", "546 mA | 0.546 A", "0.546 | 546 | 0.546 V", "0.546 things"),
    (
        "answer: 9.81 & unit: m/s²",
        "9.81 m/s^2 | 9.81 m/s/s | 9.81 ms-2 | 9.81 ms⁻² | 9.81 m s^(-2) | 9.81 m.s-2 | 9.81*m*s**-2 | 9.81 N/kg | 9.81 Nkg-1 | 981 cm/s2 | 9.81 metres per second squared | 32.19 ft/s^2 | 9.81 (m/s²)",
        "9.81 m/s | 9.81 ms | 9.81 ms^2 | 9.81 m2/s | 9.81 N | 32.1 ft/s^2 | 32 ft/s^2",
        "9.81 m/s^ | 9.81 m/(s | 9.81 + m/s^2 | 9.81 m/s^2.5 | 9.81 M/s^2",
    ),
    (
        "answer: 250/9 & unit: m/s & places: 1",
        "100 km/h | 100 kph | 100 kmh-1 | 100 Km/hr | 100.1 km/h | 62.1 mph | 62.14 miles per hour | 27.8 ms-1 | 0.02778 km/s | 2778 cm/s | 2780 cm/s",
        "101 km/h | 62 mph | 100 | 100 km",
        "0.03 km/s | 0.028 km/s",
    ),
    ("answer: 400/9 & unit: km/h & places: 2", "12.35 m/s | 12.346 m/s", "12.3 m/s", "0.01 km/s"),
    ("answer: 4186 & unit: J/(kg·K)", "4186 J/kg K | 4186 J/kgK | 4.186 kJ/kg/°C | 4.186 J/(g °C) | 4186 J kg^-1 K^-1 | 4186 J/kgC | 4.186 KJ/Kg.K", "4186 J/kg | 4186 J K", "1 cal/g/K"),
    ("answer: 12 & unit: Nm", "12 N m | 12 N·m | 12 newton-metres | 12000 Nmm | 0.012 kNm | 12 kgm2s-2", "12 N/m | 12 N | 12 mN", "12 nm"),
    ("answer: 5 & unit: N", "5 newtons | 5 kgm/s2 | 5 kg m s-2 | 0.005 KN", "5 Ns | 5 kg", "5 n"),
    ("answer: 1.2 & unit: kg", "1,200 g | 1200 grams | 1.2 Kg | 1.2 kgs | 1200 gm | 1.2 kilos | 2.646 lb | 6/5 kg", "1.2 g | 1.2 lbs", "1.200 g | 1 kg 200 g | $1.2"),
    ("answer: 1.6 & unit: m & places: 1", "63 in | 160 cm", "1.6 m2 | 1.6 mm", "5ft3in | 63\" | 1.6 m N | 5 ft 3 in | 1.6 M | 1.6 furlongs"),
    ("answer: 0.25 & unit: m^3", "250 L | 250 litres | 250000 cc | 0.25 cubic metres | 250 dm³ | 0.25 metres cubed | 66.04 gal", "0.25 sq m | 250 mL", "55 gallons"),
    (
        "answer: 25 & unit: °C & places: 1",
        "298.15 K | 298.2 K | 77 °F | 77F | 25 C | 25℃ | 25° | 25 degrees | 25 deg C | 77 degrees Fahrenheit | 25 centigrade | 25 Celsius",
        "25 °F | 298 K | 298.15 °C | 25 J",
        "25 K | 45 °F",  # right for a difference in temperature
    ),
    ("answer: 298.15 & unit: K & figures: 3", "25 °C | 77 °F | 298 Kelvin", "26 °C", "298 °C"),
    ("answer: 20 & unit: Δ°C", "20 K | 20 °C | 36 °F", "293.15 K | 68 °F", "20 k"),
    ("answer: pi/3 & unit: rad & as: fraction", "60° | 60 degrees | 1/6 rev | π/3 rad | pi/3", "1.047 rad | 60 | 60 m", "60 °°/"),
    ("answer: 60 & unit: °", "pi/3 rad | 3600 arcmin", "1.047 rad", "60 things"),
    ("answer: 2 & unit: Hz", "2/s | 2 1/s | 2 s^-1 | 120 per minute | 0.002 kHz | 2 hz | 0.002 ms-1", "2 s | 2 mHz", "120 rpm | 2 rad/s"),
    ("answer: 4700 & unit: Ω & as: integer", "4.7 kΩ | 4.7 kohm | 4.7 kilo-ohms | 4700 Ohms | 4700 V/A", "4.7 MΩ", "4.7k | 4k7"),
    ("answer: 0.1 & unit: mol/L & tolerance: 2%", "0.1 M | 101 mM | 0.1 moldm-3 | 100 mol/m^3", "103 mM | 0.1 mol", "100 mm"),
    ("answer: 1.602e-19 & unit: J & figures: 3", "1 eV | 1.00 ev | 1.6e-12 erg", "1 MeV", "1 mev"),
    ("answer: 0 & unit: m/s", "0 km/h | 0", "0 m", "0 as"),
    ("answer: 3 & unit: dB", "3 decibels", "3 m | 3 B", "3 dBm"),
]  # fmt: skip


@pytest.mark.parametrize(("keys", "right", "wrong", "unclear"), TABLE, ids=[row[0] for row in TABLE])
def test_marking(keys, right, wrong, unclear):
    made, rows = part(keys), {"right": right, "wrong": wrong, "unclear": unclear}
    wanted = {text: verdict for verdict, texts in rows.items() for text in texts.split(" | ")}
    assert {text: made.mark(text).verdict for text in wanted} == wanted


def test_the_instruction_the_notes_and_the_form_say_how_units_count():
    convert, required = (part(f"answer: 2.5 & unit: A & units: {mode}") for mode in ("convert", "required"))
    assert convert.instruction == "Give your answer to 2 decimal places, in A unless you state another unit."
    assert required.instruction == "Give your answer to 2 decimal places, with its unit."
    assert required.mark("2.5").note == "The answer needs its unit."
    assert required.mark("2.5 V").note == "V measures another kind of quantity than the answer."
    for form, needs_unit in ((convert.key.form, False), (required.key.form, True)):
        assert form == WordsForm(("2.50 A",), plain=MeasureForm(form.plain.number, needs_unit))
    assert "exact" in part("answer: 10 & unit: m").mark("32.81 ft").note


def test_mistakes_and_accept_see_the_converted_value():
    made = part("answer: 2 & unit: m & accept: 1 < response < 3 & mistakes: [{value: 4, why: Twice.}]")
    assert [made.mark(text).verdict for text in ("150 cm", "1.5 cm", "1.5 s")] == ["right", "wrong", "wrong"]
    assert made.mark("400 cm").mistake and not made.mark("4 s").mistake


def test_the_questions_words_may_follow_the_unit_but_never_replace_it():
    made = part(
        "answer: 12 & unit: V & units: required", "A lamp takes 3 mA. Find the voltage in V across the lamp."
    )
    wanted = {
        "12 V across the lamp": "right",
        "It is 12000 mV in total": "right",
        "12 A across the lamp": "wrong",
    }
    assert {text: made.mark(text).verdict for text in wanted} == wanted


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("answer: 1", "no `unit`"),
        ("answer: 1 & unit: coins", "no unit that can be converted"),
        ("answer: 1 & unit: Kg", "capitals"),
        ("answer: 1 & unit: ms^-1", "`(ms)^-1`, or `m s^-1`"),
        ("answer: 1 & unit: J/kg K", "`J kg^-1 K^-1`, or `J kg^-1 K`"),
        ("answer: 1 & unit: m & as: money", "no meaning"),
        ("answer: [1, 2] & unit: m", "one number in each part"),
    ],
)
def test_a_card_whose_unit_cannot_be_converted_is_refused(keys, said):
    assert said in str(faults(part, keys)[0])


SIZES = [  # in SI, by SciPy's constants
    {
        "m": 1,
        "km": 1e3,
        "nm": 1e-9,
        "in": constants.inch,
        "miles": constants.mile,
        "ly": constants.light_year,
    },
    {"Pa": 1, "kPa": 1e3, "bar": constants.bar, "atm": constants.atm, "psi": constants.psi, "N/mm^2": 1e6},
    {"J": 1, "MJ": 1e6, "kWh": 3.6e6, "keV": 1e3 * constants.eV, "erg": constants.erg},
    {"rad/s": 1, "rpm": constants.pi / 30, "deg/h": constants.degree / constants.hour},
]


def conversion(chance):
    sizes = list(chance.choice(SIZES).items())
    return (
        chance.choice(sizes),
        chance.choice(sizes),
        Fraction(chance.randint(10**6, 10**9), 7**8),
        chance.randint(2, 5),
    )


def test_a_converted_value_is_right_to_as_many_figures_and_wrong_when_it_is_off():
    for (unit, size), (other, other_size), exact, figures in cases(150, conversion):
        key = Key(kind_for(Style(unit=unit, figures=figures, units="required"), exact), exact)
        there = Context(figures, ROUND_HALF_UP).plus(Decimal(float(exact) * size / other_size))
        assert key.mark(f"{there:e} {other}").verdict == "right", (exact, unit, there, other)
        assert key.mark(f"{there * Decimal('1.2'):e} {other}").verdict == "wrong", (exact, unit, there, other)


PIECES = [*"0129 " * 3, *"*/^-().°Δµ_,=", "m", "kg", "s", "ms", "K", "C", "per", "squared", "pi", "dB", "gauss", "statvolt", "degC", "kilo", "**", "9" * 50, "__import__", "x" * 99]  # fmt: skip


def test_any_response_is_marked_and_pint_gets_only_single_short_words(monkeypatch):
    made, registry, asked = part("answer: 2 & unit: m/s"), measures._registry(), []
    look_up = registry.parse_unit_name
    monkeypatch.setattr(
        registry, "parse_unit_name", lambda word, *rest: asked.append(word) or look_up(word, *rest)
    )
    for parser in ("parse_expression", "parse_pattern"):
        monkeypatch.setattr(registry, parser, None)
    long = [
        "2 " + "m " * 4000,
        "2 " + "Kg " * 29,
        "2 " + "(" * 3000 + "m",
        "2 (((m^9)^9)^9)^9",
        "2 m**9**9**9",
    ]
    marks = [made.mark(text) for text in [*cases(1000, lambda chance: "2 " + soup(chance, PIECES, 7)), *long]]
    assert all(mark.note for mark in marks if mark.verdict == "unclear")
    assert len(asked) > 100 and all(len(word) <= 40 and not set(word) & set(" */^-().") for word in asked)


def test_credit_for_each_gives_half_for_the_number_without_its_unit():
    part = variant("ask: x\nanswer: 12\nunit: m/s\nunits: required\ncredit: each").parts[0]
    credits = {text: part.mark(text).credit for text in ("43.2 km/h", "12", "12 kg", "13 m/s", "13")}
    assert credits == {"43.2 km/h": 1, "12": 0.5, "12 kg": 0.5, "13 m/s": 0, "13": 0}

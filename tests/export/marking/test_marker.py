"""The script that marks in Anki and on the web page, in Chromium, against Python's marker.

With `-s`, the tests print the shares of "compare for yourself" that docs/practice.md gives.
"""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
import yaml

import quizgen
from quizgen.core.files import template_text
from quizgen.export.variant_html import part_rule, script_language
from quizgen.generate.sequence import variants
from tests.browser import chromium  # noqa: F401
from tests.export.marking.responses import awkward_responses, plain_responses
from tests.support import variant

TABLE = yaml.safe_load((Path(__file__).parents[2] / "data" / "responses.yaml").read_text("utf-8"))
# JSON text crosses to the browser far faster than Playwright's own form of a list.
MARK_ALL = """(text) => {
    const [language, rules, attempts] = JSON.parse(text);
    const mark = quizgenMarker(language);
    return JSON.stringify(attempts.map((responses) => mark(rules, responses)));
}"""
X = "unknowns: x & "
CARRIED = """
ask: x
parts:
  - {id: a, ask: a, answer: FIRST}
  - {id: b, ask: b, answer: 3 * part("a"), places: 2, carry: true}
"""
# A card's keys, and then responses that the script must call right, wrong and unclear.
EXAMPLES = [
    ("answer: 6/11 & as: percent", "6/11|54.5%|54,5 %|54.55|54.5 per cent", "55|54.46|1/2", "0.545|600/11"),
    ("answer: 14", "Fourteen|n = 14|14.0|28/2|+14", "13|twenty-one|impossible|-14", "2 × 7|13 or 14|14%"),
    ("answer: 1200", "1,200|1 200|1.2e3", "1,300", "1.200"),
    ("answer: 7/2", "3 1/2|3.5|3,5", "3|2/7", "3,500|7/0|constructor"),
    ("answer: 90 & unit: minutes", "90|90 min|90minutes", "80 minutes", "1.5 hours"),
    ("answer: -40 & as: money", "-$40|$-40.00|−40|minus 40", "$40", "-€40|($40)"),
    ("answer: 2/3 & places: 2", "0.67|.667|2/3", "0.66|0.7|0.666", "0.6666666666"),
    ("answer: 200 & tolerance: 1%", "198|202", "197.9|202.1", ""),
    ("answer: 61234 & figures: 2", "61000|61200|6.1e4|6.12 × 10^4", "6e4|63000|61300", ""),
    ("answer: 0.5464 & unit: A & units: convert & figures: 3", "0.546|0.546 A", "0.55 A", "546 mA|0.546 V"),
    ("answer: 12 & unit: m/s & units: required", "12 m/s", "13 m/s", "12|43.2 km/h"),
    ("answer: none & as: integer", "impossible|No solution", "3|0", "maybe"),
    ("answer: 3 & accept: response > 2 & mistakes: [{value: 1, why: x}]", "3", "1|impossible", "4|2"),
    ("answer: 3 & mistakes: [{value: 4, why: x, credit: 1}, {value: 5, why: x, credit: 0.5}]", "3|4", "5", ""),
    ("answer: 2/3 & form: lowest-terms", "2/3", "impossible", "4/6|1/3"),
    ("answer: sqrt(2) & as: fraction", "sqrt(2)", "impossible", "2/sqrt(2)|1.41"),
    ("answer: sqrt(2)", "1.41|1.4142", "1.42", "sqrt(2)"),
    ("answer: 1 > 2", "no|N|False", "yes|y", "maybe"),
    ("answer: 1 > 2 & as: true-false", "false", "True", ""),
    ("answer: [1, 20]", "1, 20|1 20|(1,20)|1 and 20", "20, 1|1, 20, 3", "120|1 to 20"),
    ("answer: [1200, 3]", "1200, 3", "1200, 4", "1,200, 3|1 200, 3"),
    ("answer: [1/3, 2] & places: 2", "0.33, 2|1/3, 2|0.3330, 2", "0.3, 2", "0,33; 2"),
    ("answer: [-2, 2] & as: set", "{2, -2}|2, 2, -2", "2, 3", "±2"),
    ("answer: [] & as: set", "none|impossible", "", "1"),
    ("answer: '[\"Ann\", \"Cal\"]' & as: set", "cal, ann|Ann and Cal", "impossible", "Anne, Cal"),
    ("answer: [[1, 2], [3, 4]]", "1,2;3,4|(1, 2), (3, 4)", "3, 4; 1, 2", "1, 2, 3, 4"),
    ("answer: [[1, 2], [3, 4]] & as: set", "3, 4; 1, 2", "2, 1; 3, 4", ""),
    ("answer: matrix([[1, -2], [3, 4]])", "[1 -2; 3 4]|[[1, -2], [3, 4]]", "1, 2; 3, 4", "1, -2, 3, 4"),
    ("answer: matrix([[1], [2]]) & credit: each", "1; 2", "1; 3", "(1, 2)^T"),
    ("answer: [-2, 6] & as: point", "(-2, 6)|-2, 6", "(6, -2)", "x=-2, y=6|-2-6|-2 to 6|-2 or 6|-2 < x < 6"),
    ("answer: [[3, 4], [1, 2]] & as: points", "(1, 2), (3, 4)|(3,4),(1,2)", "(1, 2), (4, 3)", "1, 2, 3, 4|(1,2) not (3,4)"),
    ("answer: [9.812, 0.023] & as: uncertainty", "9.81 ± 0.02", "impossible", "9.812 +/- 0.023|9.81|9.7 ± 0.02"),
    ("answer: 12 & mistakes: [{when: response > 5, why: x, credit: 0.5}]", "12", "impossible", "9|2"),
    ("answer: 12 & mistakes: [{when: response > 5, why: x}]", "12", "9|2", ""),
    ("answer: 16 & mistakes: [{value: 15.412, why: x, credit: 1}]", "16|15.4|15.41", "15|15.5", ""),
    ("answer: interval(3, 5)", "[3, 5]", "impossible", "3 <= x <= 5|(3, 5)"),
    ("answer: Nash equilibrium & as: text", "nash Equilibrium", "", "Nash equilibirum|none"),
    ("answer: red & as: text & mistakes: [{value: blue, why: x}]", "RED", "Blue", "green"),
    (X + "answer: x**2 - 1 & mistakes: [{value: x**2, why: x}]", "x^2 - 1|x^2-1", "x^2", "(x-1)(x+1)|X^2-1"),
    (X + "answer: [x, x + 1]", "x, x + 1", "impossible", "x + 1, x"),
    ("answer: An essay. & as: open", "", "", "An essay."),
    ("answer: 2 & options: [1, 2]", "B", "A", "C"),
    ("statements: [{says: a, holds: true}, {says: b, holds: false}, {says: c, holds: true}]", "A C", "A|none", ""),
    ("statements: [{says: a, holds: false}, {says: b, holds: false}]", "none", "A|A B", ""),
    ("as: choice & statements: [{says: p, holds: false}, {says: q, holds: true}]", "B", "A", ""),
]  # fmt: skip


@pytest.fixture(scope="module")
def script(chromium):  # noqa: F811
    """Gives the script's marks for each attempt at a variant. An attempt has a response for each part."""
    page = chromium.new_page()
    page.add_script_tag(content=template_text("marking/marker.js"))

    def marks(made, attempts):
        rules = [part_rule(made, part) for part in made.parts]
        sent = json.dumps([json.loads(script_language(made.language)), rules, attempts])
        return json.loads(page.evaluate(MARK_ALL, sent))

    return marks


def made_from(keys, head=""):
    return variant("ask: x\n" + keys.replace(" & ", "\n"), head)


def verdicts(script, made, responses):
    return [marks[0]["verdict"] for marks in script(made, [[each] for each in responses])]


def compare(script, made, attempts):
    """Checks each sure verdict and its reason against Python's, and counts the script's verdicts."""
    counts = Counter()
    for attempt, marks in zip(attempts, script(made, attempts), strict=True):
        earlier = {}
        for part, response, mark in zip(made.parts, attempt, marks, strict=True):
            counts.update([mark["verdict"]] if mark else [])
            if mark and mark["verdict"] != "unclear":
                ours = part.mark(response, earlier)
                where = (made.question.full_id, part.key.text, attempt, response)
                assert ours.verdict in (mark["verdict"], "unclear"), where
                named = [part.key.mistakes[each] for each in mark["reasons"] if type(each) is int]
                assert ours.verdict == "unclear" or named in ([], [ours.mistake]), where
                counts["sure where Python is not"] += ours.verdict == "unclear"
            earlier[part.id] = response
    return counts


def mixed(columns, chance):
    """Attempts that use each response in each part's column. The other parts get any of theirs, or none."""
    rows = max(map(len, columns))
    padded = [each + [""] * (rows - len(each)) for each in columns]
    return list(zip(*(chance.sample(each, rows) for each in padded), strict=True))


def unclear_share(name, counts):
    total = counts["right"] + counts["wrong"] + counts["unclear"]
    print(f"\n{name}: {total:,} responses, {counts['unclear'] / total:.1%} to compare; {dict(counts)}")
    assert counts["sure where Python is not"] < total / 200
    return counts["unclear"] / total


@pytest.mark.sweep
def test_no_shipped_part_gets_the_opposite_verdict(script):
    chance, plain, awkward = Random(1), Counter(), Counter()
    for question in quizgen.load().questions:
        for made in variants(question, "marker", 1):
            keys = [part.key for part in made.parts]
            shown = [key.letter.replace(",", "") or key.text for key in keys]
            assert compare(script, made, [shown]) == Counter(right=len(keys)), question.full_id
            plain += compare(script, made, mixed([plain_responses(key) for key in keys], chance))
            awkward += compare(
                script, made, mixed([awkward_responses(key, chance, 45) for key in keys], chance)
            )
    assert awkward.total() > 5000
    assert unclear_share("Plain", plain) < 0.15
    assert unclear_share("Awkward", awkward) < 0.6


def test_no_response_as_students_write_them_gets_the_opposite_verdict(script):
    counts = Counter()
    for row in TABLE:
        made = variant(row["card"])
        for label, opposite in (("right", "wrong"), ("wrong", "right")):
            assert opposite not in verdicts(script, made, row[label]), row
        responses = [*row["right"], *row["wrong"], *row.get("doubtful", [])]
        counts += compare(script, made, [[each] for each in responses])
    assert unclear_share("As students write", counts) < 0.6


@pytest.mark.parametrize(("keys", "right", "wrong", "unclear"), EXAMPLES, ids=[row[0] for row in EXAMPLES])
def test_each_form_is_marked_surely_or_left_to_the_learner(script, keys, right, wrong, unclear):
    made = made_from(keys)
    cells = {"right": right, "wrong": wrong, "unclear": unclear}
    wanted = {each: verdict for verdict, cell in cells.items() for each in cell.split("|") if each}
    assert dict(zip(wanted, verdicts(script, made, wanted), strict=True)) == wanted
    responses = [*wanted, *awkward_responses(made.parts[0].key, Random(1), 60)]
    compare(script, made, [[each] for each in responses])


@pytest.mark.parametrize(
    ("first", "attempt", "verdict"),
    [
        ("2", ["2", "7"], "wrong"),
        ("2", ["", "7"], "wrong"),
        ("2", ["5", "6"], "right"),
        ("2", ["5", "15"], "unclear"),
        ("2/3, places: 2", ["0.67", "2.01"], "unclear"),
    ],
)
def test_what_may_follow_from_an_earlier_response_is_never_wrong(script, first, attempt, verdict):
    made = variant(CARRIED.replace("FIRST", first))
    assert script(made, [attempt])[0][1]["verdict"] == verdict
    compare(script, made, [attempt])


def test_the_decimal_sign_and_the_words_come_from_the_data(script):
    for keys, responses, wanted in [
        ("answer: 1200.5", ["1.200,5", "1200,6", "1200,50"], ["right", "wrong", "right"]),
        ("answer: 1500", ["1.500", "1 500", "1,5", "1,500"], ["right", "right", "wrong", "unclear"]),
        ("answer: 3", ["drei", "Unmöglich"], ["right", "wrong"]),
        ("answer: 0.125 & as: percent", ["12,5 Prozent", "12.6"], ["right", "wrong"]),
        ("answer: [3/2, 2]", ["1,5; 2", "1,5 und 2", "1,5, 3"], ["right", "right", "wrong"]),
    ]:
        assert verdicts(script, made_from(keys, "language: de\n"), responses) == wanted, keys


@pytest.mark.sweep
@pytest.mark.parametrize("tag", ["de", "fr", "es-MX"])
def test_no_language_gets_the_opposite_verdict(script, tag):
    chance, counts = Random(tag), Counter()
    for keys, *cells in EXAMPLES:
        made = made_from(keys, f"language: {tag}\n")
        listed = filter(None, "|".join(cells).split("|"))
        responses = [*listed, *awkward_responses(made.parts[0].key, chance, 80)]
        counts += compare(script, made, [[each] for each in responses])
    assert unclear_share(tag, counts) < 0.7

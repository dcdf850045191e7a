"""Each kind of answer: the field that it gets, the note, and the marks."""

import random
import re
from fractions import Fraction

import pytest

import quizgen
from tests.export.online.comparing import both, compare, export, fields_in_order, library_of
from tests.export.online.importers import seen

DRAW = "let: {n: 'integer(3, 30)'}\nask: Take <<n>>.\n"
STATEMENTS = "statements: [{says: It is even., holds: n % 2 == 0}, {says: $n > 9$, holds: n > 9}, {says: It is 0., holds: false}, {says: It is 1., holds: false}]"
MANY = (
    "statements: ["
    + ", ".join(f"{{says: Claim {at}., holds: {str(at > 0).lower()}}}" for at in range(12))
    + "]"
)
ONLY_BARE = "can mark only a bare number or one word"
# The card's keys; the field in Moodle and in Canvas; and words of each system's note.
KINDS = [
    ("answer: -n & as: integer & unit: coins", "number", "number", "", ""),
    ("answer: n/4", "number", "number", "", ""),
    ("answer: n/7", "number", "number", "to 3 decimal places", "to 3 decimal places"),
    ("answer: 1/(n + 200)", "one", "one", "do not tell", "do not tell"),
    ("answer: n/7 & mistakes: [{value: n/7 + 1/100000, why: Close.}]", "one", "one", "do not tell", "do not tell"),
    ("answer: n/7 & instruction: Give a fraction.", "one", "one", "`instruction`", "`instruction`"),
    ("answer: n + 1/4 & instruction: Give a fraction.", "one", "one", "`instruction`", "`instruction`"),
    ("answer: n/7 & form: lowest-terms", "one", "one", "judge the form", "judge the form"),
    ("answer: sqrt(n*n + 1)", "number", "number", "", ""),
    ("answer: sqrt(n*n + 1) & as: fraction", "one", "one", ONLY_BARE, ONLY_BARE),
    ("answer: n/7 & places: 5", "number", "one", "", "more digits"),
    ("answer: n/7 & places: 11", "one", "one", "more digits", "more digits"),
    ("answer: 10**15 + n & as: integer", "one", "one", "more digits", "more digits"),
    ("answer: n/37 & as: percent & tolerance: 0.01", "number", "number", "", ""),
    ("answer: n/3 & tolerance: 50%", "number", "number", "", ""),
    ("answer: 1000*n/7 & as: money & unit: €", "number", "number", "", ""),
    ("answer: 100000*n/7 & figures: 3", "number", "number", "", ""),
    ("answer: n/7 * 1e23 & figures: 3", "number", "one", "", "more digits"),
    ("answer: n/7 * 1e-6 & figures: 2", "number", "one", "", "more digits"),
    ("answer: n/7 * 1e-19 & figures: 3", "one", "one", "more digits", "more digits"),
    ("answer: n/7 & places: 2 & unit: m/s & units: convert", "number", "number", "", ""),
    ("answer: n/7 & places: 2 & unit: m/s & units: required", "one", "one", ONLY_BARE, ONLY_BARE),
    ("answer: n & accept: response % n == 0", "one", "one", "several answers", "several answers"),
    ("answer: n if n > 4 else none", "one", "one", "impossible", "impossible"),
    ("answer: n > 9", "one", "one", "", ""),
    ("answer: '\"odd\" if n % 2 else \"even\"' & options: [odd, even]", "one", "one", "", ""),
    ("answer: '[n, 2*n]'", "one", "one", ONLY_BARE, ONLY_BARE),
    ("answer: n*x**2 + 1 & unknowns: x", "one", "one", ONLY_BARE, ONLY_BARE),
    ("answer: equation(y, n*x) & unknowns: [x, y]", "one", "one", ONLY_BARE, ONLY_BARE),
    ("answer: '[n, 2]' & as: point", "one", "one", ONLY_BARE, ONLY_BARE),
    ("answer: '[[n, 2], [0, 1]]' & as: points", "one", "one", ONLY_BARE, ONLY_BARE),
    ("answer: '[n/7, 0.03]' & as: uncertainty", "one", "one", ONLY_BARE, ONLY_BARE),
    ("answer: n & mistakes: [{value: n - 0.4123, why: Round up., credit: 1/2}]", "number", "number", "", "no part marks"),
    ("answer: n & mistakes: [{when: response < 0, why: Sign., credit: 1/2}]", "number", "number", "no part marks for it", "no part marks"),
    ("answer: '[n, 1]' & mistakes: [{when: 'response[0] == n', why: Half., credit: 1/2}]", "one", "one", ONLY_BARE, "no part marks"),
    ("answer: interval(1, n)", "one", "one", ONLY_BARE, ONLY_BARE),
    ("answer: 'matrix([[1, n], [0, 2]])'", "one", "one", ONLY_BARE, ONLY_BARE),
    ("answer: Oslo & as: text & mistakes: [{value: Bergen, why: Too wet.}]", "word", "word", "", ""),
    ("answer: New York & as: text & mistakes: [{value: Albany, why: Too small.}]", "one", "one", ONLY_BARE, ONLY_BARE),
    ("answer: Any proof. & as: open", "essay", "essay", "", ""),
    ("answer: n & mistakes: [{value: 2*n, why: Twice., credit: 1}]", "number", "number", "", ""),
    ("answer: n & mistakes: [{value: 2*n, why: Twice., credit: 1/3}]", "number", "number", "", "no part marks"),
    ("answer: n & mistakes: [{value: 2*n, why: Twice., credit: 35%}]", "number", "number", "", "no part marks"),
    ("answer: '[n, 1]' & mistakes: [{value: '[1, n]', why: Swapped., credit: 35%}]", "one", "one", ONLY_BARE, "no part marks"),
    (f"{STATEMENTS} & credit: each", "many", "many", "", "part marks by its own rule"),
    (STATEMENTS, "many", "many", "part marks for ticks", "part marks by its own rule"),
    (f"{MANY} & credit: each", "many", "many", "", "part marks by its own rule"),
    ("as: choice & statements: [{says: It is even., holds: n % 2 == 0}, {says: It is odd., holds: n % 2 == 1}]", "one", "one", "", ""),
]  # fmt: skip


def exported(system, keys, folder, count=3):
    library = library_of(keys, folder)
    [group], notes = export(system, library, folder, count=count)
    return library.questions[0], group.questions, notes


@both
@pytest.mark.parametrize(("keys", "in_moodle", "in_canvas", "moodle_note", "canvas_note"), KINDS)
def test_a_kind_is_marked_as_we_mark_it_or_a_note_says_how_not(
    system, keys, in_moodle, in_canvas, moodle_note, canvas_note, tmp_path
):
    kind, note = (in_moodle, moodle_note) if system == "moodle" else (in_canvas, canvas_note)
    question, imported, notes = exported(system, DRAW + keys.replace(" & ", "\n"), tmp_path)
    assert [each.fields[0].kind for each in imported] == [kind] * 3
    assert note in notes if note else not notes
    assert compare(question, imported, part_marks="part marks" not in note) or kind == "essay"


@both
def test_drawn_numbers_and_precisions_are_marked_as_we_mark_them(system, tmp_path):
    pick = random.Random(1)
    for _ in range(12):
        precision = pick.choice([f"places: {pick.randint(0, 4)}", f"figures: {pick.randint(1, 4)}"])
        style = pick.choice(["", "as: percent", "as: money", "tolerance: 2%", "tolerance: 0.25"])
        answer = f"(n - 15.5) * {10 ** pick.randint(1, 4)} / {pick.choice([3, 8, 16, 21, 64])}"
        mistakes = f"mistakes: [{{value: {answer} * 1.1, why: Over., credit: 1}}]"
        keys = f"{DRAW}answer: {answer}\n{precision}\n{style}\n{mistakes}"
        question, imported, _ = exported(system, keys, tmp_path)
        assert imported[0].fields[0].kind == "number" and compare(question, imported) > 30


@both
def test_a_number_rounded_too_far_is_wrong(system, tmp_path):
    _, [imported], _ = exported(system, "ask: Q\nanswer: 5/8\nplaces: 2", tmp_path)
    credits = {
        typed: imported.fields[0].match(typed).credit for typed in ("0.63", "0.625", "0.62", "0.626", "0.6")
    }
    assert credits == {"0.63": 1, "0.625": 1, "0.62": 0, "0.626": 0, "0.6": 0}


@pytest.mark.parametrize(
    ("keys", "sentences"),
    [
        ("answer: n & as: integer", "Type a whole number. Use no thousands separator."),
        ("answer: n/4", "Type the exact number, as a whole number or a decimal. Use no thousands separator."),
        ("answer: n/7", "Type a number to 3 decimal places, not a fraction. Use no thousands separator."),
        ("answer: n/70 & as: percent", "Type a percentage to 1 decimal place. Use no thousands separator, and leave out the % sign."),
        ("answer: n & as: money", "Type an amount to 2 decimal places. Use no thousands separator, and leave out the $ sign."),
        ("answer: n & tolerance: 2 & unit: kg", "Type a number, not a fraction; anything within 2 kg counts. Give it in kg, but type no unit and no thousands separator."),
        ("answer: n & instruction: Count them.", "Count them. Use no thousands separator."),
    ],
)  # fmt: skip
def test_the_instruction_says_what_the_box_takes(keys, sentences, tmp_path):
    _, [imported], _ = exported("canvas", DRAW + keys.replace(" & ", "\n"), tmp_path, 1)
    assert seen(imported.text).endswith(f".{sentences}")


def test_a_mistake_gets_its_reason(tmp_path):
    keys = "ask: Q\nanswer: 17/4\nsolution: Add up.\nmistakes: [{value: 7/2, why: That is one roll.}]"
    _, [moodle], _ = exported("moodle", keys, tmp_path)
    assert seen(moodle.fields[0].match("3.5").feedback) == "That is one roll."
    assert re.fullmatch(r"Answer: .*17.*4.* \(typed as 4\.25\)Add up\.", seen(moodle.feedback))
    _, [canvas], _ = exported("canvas", keys, tmp_path)
    assert canvas.fields[0].match("3.5").credit == 0
    assert re.search(r"Add up\.Common mistakesNot .*7.*2.*: That is one roll\.", seen(canvas.feedback))


@both
def test_an_option_gets_its_reason_and_the_solution_names_no_letter(system, tmp_path):
    keys = "ask: Q\nanswer: '\"call\"'\noptions: [call, fold]\nmistakes: [{value: '\"fold\"', why: Too shy.}]"
    _, [imported], _ = exported(system, keys, tmp_path)
    assert {each.text: seen(each.feedback) for each in imported.fields[0].answers} == {
        "call": "",
        "fold": "Too shy.",
    }
    assert seen(imported.feedback) == "Answer: call"


PARTS = f"""{DRAW}unknowns: x
parts:
  - {{id: one, ask: A third?, answer: n/3, places: 2, weight: 0.5}}
  - {{id: two, ask: Twice that?, answer: 2*part("one"), places: 1, carry: true, weight: 1.5}}
  - {{id: three, ask: A formula?, answer: n*x**2}}
  - {{id: four, ask: Which?, credit: each, {STATEMENTS}}}
"""


def test_moodle_mixes_fields_and_keeps_their_weights(tmp_path):
    question, imported, notes = exported("moodle", PARTS, tmp_path)
    assert [(each.kind, each.weight) for each in imported[0].fields] == [
        ("number", 1),
        ("number", 3),
        ("one", 2),
        ("many", 2),
    ]
    assert "does not carry an error forward, so only the true answer counts: c/q (b)." in notes
    assert "one word: c/q (c)." in notes and compare(question, imported)


def test_canvas_gives_each_part_a_menu_and_lists_what_a_menu_cannot_hold(tmp_path):
    question, imported, notes = exported("canvas", PARTS, tmp_path)
    assert [each.text for each in imported[0].fields[2].answers] == list("ABCD")
    assert len(re.findall(r"[A-D]\. \\\(", seen(imported[0].text))) == 4 + 1  # and one statement
    assert all(
        each in notes
        for each in ("same weight: c/q.", "menus: c/q (a), c/q (b), c/q (c).", "no part marks for statements")
    )
    assert compare(question, imported, part_marks=False)


@both
def test_a_field_stands_in_its_gap_unless_that_is_in_maths(system, tmp_path):
    keys = """
        ask: First <<gap("two")>> then <<gap("one")>> and $x = <<gap("three")>>$.
        parts:
          - {id: one, answer: '"up"', options: [up, down]}
          - {id: two, answer: '"down"', options: [up, down]}
          - {id: three, answer: 3, options: [1, 2, 3]}
    """
    question, imported, _ = exported(system, keys, tmp_path)
    assert re.fullmatch(
        r"First \(b\)\s\{#.\} then \(a\)\s\{#.\} and \\\(.*\\\)\.\(c\) \{#3\}", seen(imported[0].text)
    )
    assert [each.kind for each in fields_in_order(imported[0])] == ["menu"] * 3 and compare(
        question, imported
    )


@both
def test_options_that_gaps_share_are_listed_once(system, tmp_path):
    keys = """
        unknowns: x
        let: {all: '[x**2, x**3, x**4]'}
        ask: A square is <<gap("one")>> and a cube is <<gap("two")>>.
        parts: [{id: one, answer: x**2, options: all}, {id: two, answer: x**3, options: all}]
    """
    question, imported, _ = exported(system, keys, tmp_path)
    assert re.findall(r"([A-C])\. \\\(", seen(imported[0].text)) == list("ABC") and compare(
        question, imported
    )


@both
def test_choices_sets_every_part_as_multiple_choice_with_no_note(system, tmp_path):
    library = library_of(f"{DRAW}answer: n/7", tmp_path)
    [group], notes = export(system, library, tmp_path, count=2, choices=6)
    for imported, variant in zip(
        group.questions, quizgen.variants(library, seed="1/online", count=2, choices=6), strict=True
    ):
        assert [each.credit for each in imported.fields[0].answers] == [
            Fraction(each.right) for each in variant.parts[0].choices
        ]
    assert not notes


@both
def test_homework_does_not_have_the_numbers_of_the_worksheet_with_its_seed(system, tmp_path):
    library = library_of("let: {n: 'integer(10**8, 10**9)'}\nask: Take <<n>>.\nanswer: n", tmp_path)
    [group], _ = export(system, library, tmp_path, count=3)
    printed = [str(variant.values["n"]) for variant in quizgen.variants(library, seed=1, count=3)]
    own = [str(variant.values["n"]) for variant in quizgen.variants(library, seed="1/online", count=3)]
    written = repr(group.questions).replace(",", "")
    assert all(number in written for number in own) and not any(number in written for number in printed)

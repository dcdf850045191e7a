"""`part("id")`, and error carried forward."""

import pickle
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import quizgen
from quizgen.answers.forms import WordsForm
from quizgen.core.registry import PLUGINS
from quizgen.exam.record.file import read_record, record_bytes
from quizgen.generate.checking.question import check_question
from quizgen.generate.sequence import variants
from tests.cli.test_drill import drilled
from tests.exam.small_exams import fill_in, made, rows_of, totals
from tests.pdfs import text_of
from tests.support import card_text, faults, question, run, variant

CHAIN = """
let:
  time: one_of([3])
  half_square: part("speed") ** 2 / 2
ask: A 4 kg cart goes 10 m in <<time>> s.
parts:
  - {id: speed, ask: 'Speed?', answer: 10 / time, places: 2}
  - {id: energy, ask: 'Energy?', answer: 4 * half_square, places: 2, carry: true}
  - {id: height, ask: 'Height?', answer: 'part("energy") * 100', places: 1, carry: true}
"""


def two(first, second, **options):
    """A question's second part, which carries its first."""
    keys = f"ask: x\nparts:\n  - {{id: a, ask: y, {first}}}\n  - {{id: b, ask: z, carry: true, {second}}}"
    return variant(keys, **options).parts


def verdict(part, response, **earlier):
    mark = part.mark(response, earlier)
    assert (mark.credit == 1) == (mark.verdict == "right")
    return "carried" if mark.is_carried and mark.verdict == "right" else mark.verdict


@pytest.mark.parametrize(
    ("speed", "energy", "wanted"),
    [
        ("5", "22.22", "right"),
        ("what", "22.22", "right"),
        ("5", "50", "carried"),
        ("v = 5.00", "50.00", "carried"),
        ("5", "51", "wrong"),
        ("3.33", "22.18", "carried"),  # right, and then rounded too early
        ("3.33", "22.20", "wrong"),
        ("10/3", "22.18", "wrong"),
        ("", "50", "wrong"),
        ("5", "", "wrong"),
        ("5 or 6", "50", "unclear"),
        ("impossible", "impossible", "wrong"),
        ("4.29", "36.81", "carried"),
        ("4.29", "36.73", "unclear"),  # from 30/7, which the student wrote rounded
        ("4.29", "36.5", "wrong"),
        ("9" * 3000, "50", "unclear"),
    ],
)
def test_a_wrong_response_is_tried_with_the_earlier_one(speed, energy, wanted):
    assert verdict(variant(CHAIN).parts[1], energy, speed=speed) == wanted


@pytest.mark.parametrize(
    ("speed", "energy", "height", "wanted"),
    [
        ("5", "50", "5000", "carried"),
        ("5", "7", "700", "carried"),
        ("5", "7", "5000", "wrong"),  # it is not what the student wrote in between
        ("5", "", "5000", "carried"),
        ("what", "7", "700", "carried"),
        ("1.11", "2.46", "246", "carried"),
        ("1.11", "2.46", "246.4", "carried"),  # from 2.4642, which the calculator kept
        ("5", "22.22", "2222.2", "right"),
        ("5", "22.22", "2222", "carried"),
    ],
)
def test_a_chain_of_three_parts(speed, energy, height, wanted):
    part = pickle.loads(pickle.dumps(variant(CHAIN).parts[2]))
    assert verdict(part, height, speed=speed, energy=energy) == wanted


HEIGHT = variant(CHAIN).parts[2]
RESPONSES = st.one_of(st.text("0123456789./-e%, ", max_size=8), st.sampled_from(["none", "A", "9^9^9", "√2"]))


@given(RESPONSES, RESPONSES, st.one_of(RESPONSES, st.sampled_from(["2222.2", "20000/9"])))
def test_no_response_loses_by_it(speed, energy, height):
    alone, mark = HEIGHT.mark(height), HEIGHT.mark(height, {"speed": speed, "energy": energy})
    assert mark.credit >= alone.credit
    assert mark == alone or alone.verdict != "right"


@pytest.mark.parametrize(
    ("first", "second", "earlier", "response", "wanted"),
    [
        ("answer: 1/4, as: percent", 'part("a") * 200', "30%", "60", "carried"),
        ("answer: 1/4, as: percent", 'part("a") * 200', "30", "60", "carried"),
        ("answer: 1/4, as: percent", 'part("a") * 200', "30%", "6000", "wrong"),
        ("answer: 1/4, as: percent", 'part("a") * 200', "0.3", "60", "unclear"),
        ("answer: 1200, as: money", 'part("a") / 2', "$1,500", "750", "carried"),
        ("answer: 4", '1 / part("a")', "0", "5", "wrong"),
        ("answer: 4", 'sqrt(part("a"))', "-4", "5", "wrong"),
        ("answer: 4", 'sqrt(part("a"))', "-4", "impossible", "unclear"),
        ("answer: 4", 'sqrt(part("a"))', "8", "2√2", "carried"),
        ("answer: 4", 'sum(range(part("a")))', "5.0", "10", "carried"),
        ("answer: 4", 'sum(range(part("a")))', "2.5", "3", "wrong"),
        ("answer: 4", 'sum(range(part("a")))', "1000000000", "3", "unclear"),
        ("answer: 4", '0 if part("a") == none else 1', "impossible", "0", "carried"),
        ("answer: 4", 'part("a") > 3', "2", "no", "carried"),
        ("answer: 4", 'part("a") > 3', "5", "no", "wrong"),
        ("answer: true", '1 if part("a") else 2', "No, because it is odd", "2", "carried"),
        ("answer: Paris, as: text", '1 if part("a") == "Paris" else 2', "paris", "2", "wrong"),
        ("answer: Paris, as: text", '1 if part("a") == "Rome" else 2', "rome", "1", "carried"),
        ("answer: fold, options: [call, fold]", '1 if part("a") == "call" else 2', "A", "1", "carried"),
        ("answer: [3, 2], as: set", 'part("a")[0]', "2, 3", "2", "wrong"),
        ("answer: [2, 3], as: set", 'part("a")[1]', "7, 5", "7", "carried"),
        (
            "answer: 'matrix([[1/3, 2], [3, 4]])', places: 2",
            'det(part("a"))',
            "0.33 2; 3 4",
            "-4.68",
            "carried",
        ),
        ("answer: 2", 'interval(part("a"), none, ends="()")', "3", "(3, oo)", "carried"),
        ("answer: [2, 3]", 'part("a")[1]', "7", "7", "wrong"),
        ("answer: 11, accept: response > 10", 'part("a") ** 2', "13", "169", "carried"),
        (
            "answer: 1, places: 1, mistakes: [{value: 1/3, why: w}]",
            'part("a") * 300',
            "0.3",
            "100",
            "carried",
        ),
    ],
)
def test_each_kind_of_earlier_response(first, second, earlier, response, wanted):
    assert verdict(two(first, f"answer: '{second}'")[1], response, a=earlier) == wanted


def test_a_whole_number_beside_a_carried_fraction_is_for_a_person():
    _, half = two("answer: 4", """answer: 'part("a") / 2', as: integer""")
    assert [verdict(half, text, a="7") for text in ("3.5", "4", "5")] == ["carried", "unclear", "wrong"]


def test_accept_and_mistakes_are_carried_too():
    _, above = two("answer: 4", """answer: 'part("a") + 1', accept: 'response > part("a")'""")
    assert [verdict(above, text, a="1") for text in ("3", "1", "9")] == ["carried", "wrong", "right"]
    slip = """{value: '2 * part("a")', why: 'You doubled <<part("a")>>.', credit: 0.5}"""
    _, square = two("answer: 4", f"""answer: 'part("a") ** 2', mistakes: [{slip}]""")
    mark = square.mark("10", {"a": "5"})
    assert (mark.verdict, mark.credit, mark.is_carried) == ("wrong", Fraction(1, 2), True)
    assert mark.mistake.why[0].children == ("You doubled 5.",)
    assert square.mark("8", {"a": "5"}).credit == Fraction(1, 2)


def test_letters_carry_what_their_options_show():
    first, second = two(
        "answer: 1, places: 1, mistakes: [{value: 4/3, why: w}]",
        """answer: 'part("a") * 30', mistakes: [{value: 39, why: w}, {value: 40, why: w}]""",
        choices=10,
    )
    letter = {choice.text: choice.letter for part in (first, second) for choice in part.choices}
    found = {each.text: verdict(second, each.letter, a=letter["1.3"]) for each in second.choices}
    assert {text: each for text, each in found.items() if each != "wrong"} == {
        "30": "right",
        "39": "carried",
        "40": "carried",
    }


def test_statements_are_judged_by_the_students_own_number():
    listed = """[{says: Big., holds: 'part("a") > 3'}, {says: Odd., holds: 'part("a") % 2 == 1'}]"""
    _, which = two("answer: 4", f"statements: {listed}")
    assert [verdict(which, text, a="5") for text in ("A", "AB", "B")] == ["right", "carried", "wrong"]


def test_many_rounded_parts_are_tried_all_rounded_and_all_exact():
    parts = "".join(f"  - {{id: p{n}, ask: y, answer: {n} + 1/3, places: 1}}\n" for n in range(10))
    total = " + ".join(f'part("p{n}")' for n in range(10))
    last = variant(
        f"ask: x\ncarry: true\nparts:\n{parts}  - {{id: z, ask: y, answer: '{total}', places: 3}}"
    ).parts[-1]
    earlier = {f"p{n}": f"{n}.3" for n in range(10)} | {"p0": "10.0"}
    assert [verdict(last, text, **earlier) for text in ("57.7", "58", "1")] == [
        "carried",
        "carried",
        "wrong",
    ]


def test_without_carry_part_is_only_a_value():
    energy = variant(CHAIN.replace(", carry: true", "")).parts[1]
    assert (energy.key.text, verdict(energy, "50", speed="5")) == ("22.22", "wrong")
    assert variant(CHAIN).parts[1].key.form == WordsForm(("22.22",))


def test_require_and_solve_may_use_a_part():
    keys = """
    let: {d: 'integer(1, 9)', v: 'part("speed")'}
    require: part("energy") > 100
    ask: It goes <<d>> m in half a second.
    carry: true
    parts:
      - {id: speed, ask: y, answer: 2 * d}
      - {id: energy, ask: z, answer: solve(e)}
    """
    found = variants(question(keys, "formula: e = v**2 / 2\n"), "1", 9)
    assert sorted(each.values["d"] for each in found) == [8, 9]
    assert verdict(found[0].parts[1], "18", speed="6") == "carried"


def test_a_cards_own_part_and_gap_keep_their_meaning():
    keys = """
    let: {part(x): len(x), gap(x): 7, answer: 5}
    ask: <<gap("a")>>
    parts:
      - {id: a, ask: y, answer: 'part("bb") + answer'}
      - {id: bb, ask: z, answer: 1}
    """
    assert [part.key.value for part in variant(keys).parts] == [7, 1]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('part("energy")', 'part("enrgy")', 'no part "enrgy"'),
        ('part("energy")', "part(energy)", "does not give a part's id in quotes"),
        ('part("energy")', 'part("height")', 'rests on `part("height")`, which does not come before it'),
        ("10 / time, places", "half_square, places", 'The answer to `speed` rests on `part("speed")`'),
        ('part("energy")', "time", "nothing to carry"),
        ("places: 2}", "places: 2, carry: true}", "nothing to carry"),
        ("carry: true}", "carry: often}", "`carry` cannot be"),
    ],
)
def test_faults(old, new, cause):
    found = faults(question, CHAIN.replace(old, new))
    assert cause in found[0].cause and found[0].mend and found[0].place.line


def test_part_and_carry_need_parts():
    assert "here there are none" in faults(question, "ask: x\nanswer: part('a')")[0].cause
    assert "nothing to carry" in faults(question, "ask: x\nanswer: 1\ncarry: true")[0].cause


def test_check_follows_part_to_a_rounded_given():
    keys = CHAIN.replace("one_of([3])", "one_of([1/3, 1/7])").replace("<<time>>", "<<decimal(time, 2)>>")
    keys = keys.replace("answer: 10 / time, places: 2", "answer: time, places: 2")
    assert [each.code for each in check_question(question(keys), "1", 9).findings] == ["rounded-given"]


def test_the_drill_says_so_and_shows_the_true_answer():
    shown = drilled(CHAIN, "5", "50", "1")
    assert "Right.\n\nCarried forward: this follows from your own earlier answer" in shown
    assert "Answer: 22.22" in shown and shown.count("Wrong.") == 2
    assert "Carried" not in drilled(CHAIN, "skip", "50", "1")


TYPED = {
    1: {"1a": "5", "1b": "50", "1c": "5000"},
    2: {"1a": "10/3", "1b": "50", "1c": "2222.2"},
    3: {"1a": "5", "1b": "22.22", "1c": ""},
}


def test_grade_carries_and_says_so(tmp_path):
    exam = made(tmp_path, "pick: q, points: 3", card=card_text(CHAIN), jobs=2)
    assert record_bytes(read_record(exam)) == (exam / "exam.json").read_bytes()
    fill_in(exam, lambda version, values: TYPED[version])
    quizgen.grade(exam, jobs=2)
    assert totals(exam) == ["2", "2", "1"]
    assert [text_of(file).count("Carried forward") for file in sorted((exam / "feedback").iterdir())] == [
        2,
        0,
        0,
    ]
    assert text_of(exam / "report.pdf").count("1 carried from an earlier answer") == 2


def test_grade_doubts_what_a_spreadsheet_or_a_mark_by_hand_may_hide(tmp_path):
    exam = made(tmp_path, "pick: q, points: 3", card=card_text(CHAIN))
    typed = {
        1: {"1a:points": "0.5", "1b": "50"},
        2: {"1a": "2.25", "1b": "10125"},
        3: {"1a": "2-Mar", "1b": "1"},
    }
    fill_in(exam, lambda version, values: typed[version])
    quizgen.grade(exam)
    waiting = [(row["version"], row["item"]) for row in rows_of(exam / "review.csv")]
    assert waiting == [("1", "1b"), ("2", "1b"), ("3", "1a"), ("3", "1b")]


def test_grade_reads_letters_as_the_paper_printed_them(tmp_path):
    keys = """
    let: {n: 'integer(3, 90)'}
    ask: Take <<n>>.
    parts:
      - {id: a, ask: Double it., answer: 2 * n}
      - {id: b, ask: 'Is that over twice the number?', answer: 'part("a") != 2 * n', carry: true}
    """
    exam = made(tmp_path, "pick: q, points: 2, choices: 4", card=card_text(keys))
    papers = read_record(exam).papers

    def respond(version, values):
        first = next(each for each in papers[version - 1].items[0][1].choices if each.right == (version == 1))
        return {"1a": first.letter, "1b": "A"}

    fill_in(exam, respond)
    quizgen.grade(exam)
    assert totals(exam) == ["1", "1", "1"]
    assert [row["1b"] for row in rows_of(exam / "marks.csv")] == ["0", "1", "1"]


def test_a_card_that_cannot_be_solved_again_leaves_the_doubt_to_a_person(tmp_path):
    @quizgen.solver
    def tenth_of_a_hundred():
        return 10

    try:
        exam = made(
            tmp_path, "pick: q, points: 3", card=card_text(CHAIN.replace("10 /", "tenth_of_a_hundred() /"))
        )
    finally:
        del PLUGINS["tenth_of_a_hundred"]
    fill_in(exam, lambda version, values: TYPED[version])
    run("grade", exam)  # in a process that has not compiled the card with the plugin
    assert totals(exam) == ["", "2", "1"]
    waiting = rows_of(exam / "review.csv")
    assert [row["item"] for row in waiting] == ["1b", "1c"] and "cannot be run" in waiting[0]["reason"]


@pytest.mark.parametrize(("credit", "earned"), [(", credit: each", Fraction(1, 2)), ("", 0)])
def test_a_carried_number_without_its_unit_is_marked_as_any_other_is(credit, earned):
    metres = f"""answer: '25 * part("a")', figures: 3, unit: m, units: required{credit}"""
    _, part = two("answer: 2.26, figures: 3", metres)
    for response in ("127.5", "128", "128 s"):
        mark = part.mark(response, {"a": "5.10"})
        assert (mark.verdict, mark.credit) == ("wrong", earned)
    assert verdict(part, "127.4 m", a="5.10") == "unclear"  # from 5.096

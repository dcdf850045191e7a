"""A mistake's `credit`, `instruction` and `as: true-false`."""

from fractions import Fraction

import pytest

import quizgen
from quizgen.answers.forms import NumberForm, WordsForm
from quizgen.exam.record.values import restore_key, store_key
from quizgen.generate.sequence import variants
from tests.cli.test_drill import drilled
from tests.exam.small_exams import fill_in, made, rows_of, totals
from tests.pdfs import text_of
from tests.support import card_text, faults, question, variant

AREA = """
let: {r: 'integer(3, 40)'}
ask: A square has side <<r>>. Give its area.
answer: r * r
require: r > 4
mistakes:
  - {value: 4 * r, why: That is the perimeter., credit: 1/3}
  - {value: r, why: That is the side.}
  - {value: -r * r, why: An area has no sign., credit: 1}
"""


def part_of(keys, **options):
    return variant(keys, **options).parts[0]


def with_mistakes(answer, *mistakes, more=""):
    listed = ", ".join(f"{{value: '{value}', why: Slip., credit: '{credit}'}}" for value, credit in mistakes)
    return part_of(f"ask: x\nanswer: {answer}\nmistakes: [{listed}]\n{more}")


@pytest.mark.parametrize(
    ("written", "verdict", "credit"),
    [
        ("0", "wrong", 0),
        ("0.5", "wrong", 0.5),
        ("1/4", "wrong", 0.25),
        ("75%", "wrong", 0.75),
        ("1", "right", 1),
    ],
)
def test_a_mistake_earns_its_credit_and_is_right_only_at_1(written, verdict, credit):
    key = with_mistakes(10, (7, written)).key
    for each in (key, restore_key(store_key(key))):
        mark = each.mark("7")
        assert (mark.verdict, mark.credit, mark.mistake.index) == (verdict, credit, 0)
        assert [each.mark(text).credit for text in ("10", "8", "", "what")] == [1, 0, 0, 0]


@pytest.mark.parametrize("credit", ["1.5", "-0.5", "half", "50", "101%", "1/0"])
def test_credit_is_a_share(credit):
    [fault] = faults(with_mistakes, 10, (7, credit))
    assert "`credit` cannot be" in fault.cause and "from 0 to 1" in fault.mend


def test_a_response_that_matches_two_mistakes_earns_the_better():
    assert with_mistakes(10, (7, 0.25), (7, 0.5), (7, 0)).mark("7").credit == Fraction(1, 2)
    assert with_mistakes(10, (7, 0), (7.1, 0.5), more="tolerance: 0.2").mark("7").credit == Fraction(1, 2)


def test_what_may_be_a_credited_mistake_miswritten_is_unclear():
    assert (
        with_mistakes("Nash", ("Pareto optimum", 0.5), more="as: text").mark("Pareto optimun").verdict
        == "unclear"
    )
    assert (
        with_mistakes("Nash", ("Pareto optimum", 0), more="as: text").mark("Pareto optimun").verdict
        == "wrong"
    )
    key = with_mistakes(3.5, (26.125, 0.5), more="places: 3").key
    assert (key.mark("26125").verdict, key.mark_cell("26125").verdict) == ("wrong", "unclear")


def test_a_mistake_with_full_credit_is_no_distractor_and_an_outside_marker_is_told_of_it():
    for each in variants(question(AREA), "1", 20, choices=6):
        part = each.parts[0]
        assert [part.mark(choice.letter).verdict for choice in part.choices].count("right") == 1
    assert with_mistakes(10, (7, 1)).key.form == WordsForm(("10", "7"))
    assert isinstance(with_mistakes(10, (7, 0.5)).key.form, NumberForm)


def test_a_key_without_credit_is_stored_and_given_as_json_without_it():
    assert "credits" not in store_key(with_mistakes(10, (7, 0)).key)
    mistakes = quizgen.as_dict(variant(AREA))["parts"][0]["mistakes"]
    assert [each.get("credit") for each in mistakes] == ["1/3", None, 1]


def test_part_marks_reach_the_marks_the_report_and_the_feedback(tmp_path):
    def respond(version, values):
        r = values[1]["r"]
        return {"1": str({1: 4 * r, 2: r, 3: -r * r}[version])}

    exam = made(tmp_path, "pick: q, points: 2", card=card_text(AREA))
    fill_in(exam, respond)
    quizgen.grade(exam)
    assert totals(exam) == [row["1"] for row in rows_of(exam / "marks.csv")] == ["0.67", "0", "2"]
    partly, wrong, right = map(text_of, sorted((exam / "feedback").iterdir()))
    assert "Partly right" in partly and "That is the perimeter." in partly
    assert "Not right" in wrong and "Partly" not in wrong + right
    assert "An area has no sign." in right
    report = text_of(exam / "report.pdf")
    assert "Right Partly Wrong" in report and "44% " in report and " 1 1 1 " in report
    assert "That is the perimeter. It earns 33% of the points." in report
    assert "Other wrong responses" not in report


def test_the_drill_says_what_share_was_earned_and_adds_the_shares_up():
    keys = """
    ask: Two sums.
    parts:
      - {id: a, ask: One and one?, answer: 2}
      - {id: b, weight: 3, ask: Two and two?, answer: 4, mistakes: [{value: 22, why: Joined., credit: 0.5}]}
    """
    shown = drilled(keys, "2", "22")
    assert "Partly right: 50% of the credit." in shown and "Joined." in shown
    assert "0 of 1 right. With part marks, that is 0.63 of 1." in shown
    assert "C (q): partly right" in shown
    assert "part marks" not in drilled(keys, "2", "5")


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ("instruction: Give it in <<1 + 1>> ways, as $a^2$.", "Give it in 2 ways, as a^2."),
        ("instruction: ''", ""),
        ("instruction:", ""),
        ("instruction: Circle one.\noptions: [3, 4]", "Circle one."),
        ("", "Give a number."),
    ],
)
def test_instruction_replaces_the_usual_sentence(keys, wanted):
    assert part_of(f"ask: x\nanswer: 3\n{keys}").instruction == wanted


def test_an_instruction_for_a_typed_answer_is_left_out_of_multiple_choice():
    assert part_of("ask: x\nanswer: 3\ninstruction: Write digits.", choices=3).instruction == "Choose one."


def test_an_instructions_maths_is_typeset(tmp_path):
    (tmp_path / "c.yaml").write_text(card_text(r"ask: x" "\nanswer: 3\n" r"instruction: Leave $\alpha$ in."))
    library = quizgen.load(tmp_path / "c.yaml")
    sheet, _ = quizgen.write_worksheet(library, output=tmp_path, count=1).files
    (cards,) = quizgen.write_flashcards(library, output=tmp_path).files
    assert "Leave α in." in text_of(sheet) and "Leave α in." in text_of(cards)
    (page,) = quizgen.write_preview(library, output=tmp_path).files
    assert '<p class="instruction">Leave <math' in page.read_text("utf-8")


def test_true_false_is_yes_no_in_other_words():
    part = part_of("ask: x\nanswer: 1 > 2\nas: true-false")
    assert (part.instruction, part.key.text, part.key.value) == ("Answer true or false.", "false", False)
    verdicts = [part.mark(text).verdict for text in ("False", "F", "no", "TRUE", "perhaps")]
    assert verdicts == ["right", "right", "right", "wrong", "unclear"]
    assert part.mark("perhaps").note == "perhaps is neither true nor false."
    choices = part_of("ask: x\nanswer: 1 > 2\nas: true-false", choices=4).choices
    assert [(choice.text, choice.right) for choice in choices] == [("true", False), ("false", True)]


@pytest.mark.parametrize(
    ("keys", "credits"),
    [
        ("answer: [2, 5]", {"V(2, 5)": 1, "2, 6": "1/2", "5, 2": 0, "2, 5, 7": "2/3"}),
        (
            "answer: [[1, 2], [3, 4]]\nas: set",
            {"(3, 4), (1, 2)": 1, "(3, 4), (1, 9)": "1/2", "(2, 1), (4, 3)": 0},
        ),
        ("answer: [1, 2]\nas: set", {"2": "1/2", "2, 2, 7": "1/2", "1, 2, 3, 4": "1/2"}),
    ],
)
def test_credit_for_each_counts_the_right_items_of_a_list_or_set(keys, credits):
    [part] = variant(f"ask: x\n{keys}\ncredit: each").parts
    assert {text: part.mark(text).credit for text in credits} == {t: Fraction(c) for t, c in credits.items()}


ROOTS = "imaginary: i\nask: Solve it.\nanswer: '[1 + 2*i, 1 - 2*i]'\ncredit: each\n"


@pytest.mark.parametrize(
    ("keys", "response", "credit"),
    [
        ("as: set", "1 - 2i", "1/2"),
        ("as: set", "1 + 2i, 1 + 2i", "1/2"),
        ("as: set", "1 + 2i, -1 - 2i", "1/2"),
        ("as: set", "1 + 2i, 1 - 2i, 3", "2/3"),
        ("as: set", "1 + 2i, 3, 4, 5", "1/4"),
        ("as: set", "3, 4", "0"),
        ("as: set", "1 ± sqrt(-4)", "1"),
        ("as: list", "1 - 2i, 1 + 2i", "0"),
        ("as: list", "1 + 2i, 5", "1/2"),
        ("as: list", "1 + 2i, 1 - 2i, 3", "2/3"),
        ("as: set\nform: expanded", "1 ± sqrt(-4)", "1/2"),
        ("as: set\nform: expanded", "(2 ± sqrt(4 - 20))/2", "1/2"),
        ("as: set\nform: expanded", "1 + 2i, 1 - sqrt(-4)", "3/4"),
        ("as: set\nform: expanded", "1 - sqrt(-4)", "1/4"),
        ("as: set\nform: expanded", "1 + 2i, 1 - (-4)^(1/2)", "3/4"),
        ("as: set\nform: expanded", "1 + 2i, 1 - 2i, 1 + sqrt(-4)", "3/4"),
    ],
)
def test_each_formula_of_a_list_earns_its_share(keys, response, credit):
    [part] = variant(ROOTS + keys).parts
    assert part.mark(response).credit == Fraction(credit)


def test_expanded_asks_a_complex_number_for_its_own_form():
    [roots] = variant(ROOTS + "form: expanded").parts
    [formula] = variant("imaginary: i\nunknowns: x\nask: Expand.\nanswer: x*(x + i)\nform: expanded").parts
    assert "complex numbers in the form" in roots.instruction and "brackets" not in roots.instruction
    assert "brackets" in formula.instruction

"""`course`, `date`, `logo`, `space`, `numbers` and seats, from the blueprint to the marks."""

import shutil
from itertools import pairwise
from pathlib import Path

import jsonschema
import pypdfium2.raw
import pytest
import yaml

import quizgen
from quizgen.authoring.starters import json_schema
from quizgen.exam.blueprint import BLUEPRINT
from quizgen.exam.record.file import read_record
from tests.exam.small_exams import CARD, blueprint, fill_in, made, pdfs, rows_of, saved, totals
from tests.pdfs import box_of, pages, text_of
from tests.support import faults

DATA = Path(__file__).parents[1] / "data"
MASTHEAD = "course: 'MATH #210 <b>'\ndate: 2026-10-14\nlogo: crest.png\n"
ROSTER = "id,name,Seat\n007,Ann Ash,B12\n012,Bo Birch,C3\n"
POINTS_TO_A_MILLIMETRE = 72 / 25.4


def with_keys(folder, keys, picks, **options):
    shutil.copy(DATA / "pictures/grey.png", folder / "crest.png")
    path = blueprint(folder, picks, **options)
    return saved(path, keys + path.read_text(encoding="utf-8"))


def has_picture(pdf):
    return any(pages(pdf)[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))


def gap(pdf, above, below):
    """The millimetres between the foot of some words and the foot of others."""
    page = pages(pdf)[0]
    return (box_of(page, above)[1] - box_of(page, below)[1]) / POINTS_TO_A_MILLIMETRE


def test_every_key_outlives_the_blueprints_file_through_extend_grade_and_rekey(tmp_path):
    keys = MASTHEAD + "numbers: shared\nanswers: sheet\n"
    path = with_keys(tmp_path, keys, "pick: sums/add, space: 0\npick: sums/multiple, space: 7cm")
    exam, roster = tmp_path / "exam", saved(tmp_path / "roster.csv", ROSTER)
    quizgen.write_exam(path, output=exam, roster=roster, seat_column="seat", seed="s")
    saved(roster, ROSTER + "340,Cy Cedar,D7\n")
    assert quizgen.write_exam(path, output=exam, roster=roster, extend=True).notes == ()
    path.unlink(), (tmp_path / "crest.png").unlink()
    quizgen.write_exam(exam, roster=saved(roster, "id,name,Seat\n501,Di Dale,E1\n"), extend=True)

    record, paper, sheet = read_record(exam), pdfs(exam / "papers")[-1], pdfs(exam / "sheets")[-1]
    assert [pick.space for pick in record.blueprint.picks] == [0, 70]
    assert len({repr(sorted((a.slot, a.values) for a in each.questions)) for each in record.papers}) == 1
    assert "Seat E1" in text_of(paper) and "Seat E1" in text_of(sheet)
    assert "MATH #210 <b> · 2026-10-14" in text_of(sheet)

    def products(version, drawn):
        return {str(number): each.get("m") or each["a"] * each["b"] for number, each in drawn.items()}

    fill_in(exam, products)
    quizgen.grade(exam, rekey=[saved(tmp_path / "sums.yaml", CARD.replace("a + b", "a * b"))])
    assert totals(exam) == ["2"] * 4
    for pdf in (paper, pdfs(exam / "solutions")[0], pdfs(exam / "feedback")[-1]):
        assert "MATH #210 <b> 2026-10-14 Quiz" in text_of(pdf) and has_picture(pdf)


@pytest.mark.parametrize("change", [("210", "211"), ("10-14", "10-15"), ("6cm", "0"), ("shared", "own")])
def test_extending_says_when_a_key_has_changed(tmp_path, change):
    path = with_keys(tmp_path, MASTHEAD + "numbers: shared\n", "pick: sums/add, space: 6cm")
    quizgen.write_exam(path, output=tmp_path / "exam")
    saved(path, path.read_text().replace(*change))
    (note,) = quizgen.write_exam(path, output=tmp_path / "exam", versions=2, extend=True).notes
    assert "differ from the exam's copies" in note


def test_shared_numbers_come_with_the_same_options_in_different_orders(tmp_path):
    path = with_keys(
        tmp_path, "numbers: shared\n", "pick: sums/add, count: 3, choices: 4\npick: sums/three-ways"
    )
    assert quizgen.write_exam(path, output=tmp_path / "exam", versions=6, seed="s").notes == ()
    papers = read_record(tmp_path / "exam").papers
    assert len({tuple(asked.slot for asked in paper.questions) for paper in papers}) > 3
    numbers = set()
    for slot in (1, 2, 3):
        same = [asked for paper in papers for asked in paper.questions if asked.slot == slot]
        numbers |= {(asked.values["a"], asked.values["b"]) for asked in same}
        options = [tuple(choice.value for choice in asked.items[0].choices) for asked in same]
        assert len(set(map(frozenset, options))) == 1 < len(set(options))
        for asked, values in zip(same, options, strict=True):
            assert values["ABCD".index(asked.items[0].letter)] == asked.values["a"] + asked.values["b"]
    assert len(numbers) == 3


def test_a_section_can_keep_its_order_under_shared_numbers(tmp_path):
    path = with_keys(tmp_path, "numbers: shared\n", "pick: sums/add, count: 4", section="shuffle: false")
    quizgen.write_exam(path, output=tmp_path / "exam", versions=2)
    answers = [row["answer"] for row in rows_of(tmp_path / "exam/key.csv")]
    assert answers[:4] == answers[4:]


@pytest.mark.parametrize(("space", "length"), [("6cm", 60), ("45 mm", 45), ("2.5in", 64), ("10 lines", 80)])
def test_space_is_as_long_on_the_page_as_it_says(tmp_path, space, length):
    (paper,) = pdfs(made(tmp_path, f"pick: sums/add, space: {space}", versions=1) / "papers")
    assert gap(paper, "What is", "Answer") == pytest.approx(length, abs=1)


def test_parts_share_their_space_by_weight(tmp_path):
    (paper,) = pdfs(made(tmp_path, "pick: sums/both, space: 12cm", versions=1) / "papers")
    assert gap(paper, "Double it", "Answer") == pytest.approx(90, abs=1)


def test_a_solution_of_more_steps_gets_more_room_and_no_page_is_left_half_empty(tmp_path):
    steps = " ".join(f"Then $x_{n} = <<a + {n}>>$." for n in range(14))
    card = CARD.replace("Adding gives <<answer>>.", steps)
    (paper,) = pdfs(
        made(tmp_path, "pick: sums/add, count: 7\npick: sums/share", card=card, versions=1) / "papers"
    )
    assert gap(paper, "What is", "Answer") > 45
    assert len(pages(paper)) > 1
    for page, _ in pairwise(pages(paper)):
        assert "Answer" in page.get_textpage().get_text_bounded(bottom=50, top=70)
    (paper,) = pdfs(made(tmp_path, "pick: sums/share, count: 9", name="short", versions=1) / "papers")
    assert len(pages(paper)) == 1


@pytest.mark.parametrize(("count", "length"), [(8, 2), (9, 3)])
def test_a_little_room_is_given_up_only_to_save_a_sheet(tmp_path, count, length):
    card = CARD.replace("Adding gives <<answer>>.", "$x = <<a>>$. " * 20)
    (paper,) = pdfs(made(tmp_path, f"pick: sums/add, count: {count}", card=card, versions=1) / "papers")
    assert len(pages(paper)) == length
    assert gap(paper, "What is", "Answer") > (44 if length == 2 else 59)


@pytest.mark.parametrize(
    ("keys", "pick", "line", "words"),
    [
        ("", "space: 6", 6, "with its unit"),
        ("", "space: -1cm", 6, "with its unit"),
        ("", "space: 30cm", 6, "at most 20cm"),
        ("numbers: same\n", "", 1, "own, shared"),
        ("logo: gone.png\n", "", 1, "the blueprint's folder"),
        ("logo: ../crest.png\n", "", 1, "outside the blueprint's folder"),
        ("logo: sums.yaml\n", "", 1, "PNG"),
        ("date: [1, 2]\n", "", 1, "one value"),
    ],
)
def test_a_bad_key_is_refused_with_its_line(tmp_path, keys, pick, line, words):
    path = with_keys(tmp_path, keys, f"pick: sums/add, {pick}")
    (fault,) = faults(lambda: quizgen.write_exam(path, output=tmp_path / "exam"))
    assert f"quiz.yaml:{line}" in str(fault) and words in str(fault)
    assert not (tmp_path / "exam").exists()


def test_the_editors_schema_takes_the_keys(tmp_path):
    path = with_keys(
        tmp_path, MASTHEAD + "numbers: shared\n", "pick: add, space: 2.5 in\npick: add, space: 0"
    )
    is_valid = jsonschema.Draft7Validator(json_schema(BLUEPRINT)).is_valid
    text = path.read_text()
    assert is_valid(yaml.safe_load(text.replace("2026-10-14", "14 October")))
    assert not is_valid(yaml.safe_load(text.replace("2026-10-14", "14 October").replace("2.5 in", "2")))


def test_notes_tell_of_a_seat_that_would_not_be_printed(tmp_path):
    def notes(name, roster=ROSTER, **options):
        path, roster = with_keys(tmp_path, MASTHEAD, "pick: sums/add"), saved(tmp_path / "class.csv", roster)
        return " ".join(quizgen.write_exam(path, output=tmp_path / name, roster=roster, **options).notes)

    assert "give --seat-column 'Seat'" in notes("unasked")
    assert "B12" not in text_of(pdfs(tmp_path / "unasked/papers")[0])
    assert "no seat for Bo Birch (012)" in notes("empty", ROSTER.replace("C3", ""), seat_column="Seat")
    old = notes("old", seat_column="Seat", templates=DATA / "layouts-format-1")
    assert "exam-paper.typ does not print the seat" in old and "the course, date or logo" in old

"""Making answer sheets."""

import random
from itertools import combinations

import numpy as np
import pytest
import zxingcpp

from quizgen import QuizgenError, write_exam
from quizgen.exam.record.file import read_record, record_bytes
from quizgen.exam.sheets.flow import Wanted, placed
from quizgen.exam.sheets.geometry import GRID_CHARACTERS, PAGE_SIZES, Block
from tests.exam.scanning.sheets import filled, made_with_sheets, sheet_blueprint
from tests.exam.scanning.simulator import PER_MM, read_layout
from tests.exam.small_exams import made, pdfs, rows_of, saved
from tests.pdfs import page_texts, text_of

NUMBER = "id: sums\ntitle: Sums\nquestions:\n  - {{id: one, let: {{n: 'integer(1, 9)'}}, ask: 'Take <<n>>.', {}}}\n"


def test_the_layout_lists_every_place_and_each_is_printed_there(exam):
    assert list(rows_of(exam / "sheets/layout.csv")[0]) == [
        "version",
        "page",
        "item",
        "mark",
        "x",
        "y",
        "width",
        "height",
    ]
    items = read_layout(exam)[2, 1]
    assert [list(items[item]) for item in "134"] == [list("ABCD"), [*"ABCD", "none"], ["box"]]
    assert set(items["2"]) == {f"{column}:{each}" for column in range(1, 8) for each in "-./0123456789"}
    grey = np.asarray(filled(exam, 2, {}).image)
    for x, y, width, height in (place for places in items.values() for place in places.values()):
        for edge in ((x - width / 2, y), (x + width / 2, y), (x, y - height / 2), (x, y + height / 2)):
            across, down = (round(each * PER_MM) for each in edge)
            assert grey[down - 1 : down + 1, across - 1 : across + 1].min() < 128


def test_the_places_on_printed_sheets_never_move():
    grid, row = Block("1", "grid", GRID_CHARACTERS, 7, x=20, y=60), Block("2", "one", "ABCDE", 3, x=20, y=60)
    assert grid.spots[-1] == ("7:9", pytest.approx(53.8), pytest.approx(133.3), 4.2, 4.2)
    assert row.spots[-1] == ("E", pytest.approx(29.1), pytest.approx(69.1), 4.2, 4.2)


def test_each_corner_of_each_sheet_has_a_code_of_its_own(exam):
    codes = {
        code.text for version in (1, 2) for code in zxingcpp.read_barcodes(filled(exam, version, {}).image)
    }
    assert len(codes) == 8


def test_a_sheet_has_its_papers_name_and_a_leaf_of_its_own_and_the_paper_has_no_answer_lines(exam):
    assert {f.name for f in (exam / "sheets").iterdir()} == {f.name for f in (exam / "papers").iterdir()} | {
        "layout.csv"
    }
    pages = page_texts((exam / "print.pdf").read_bytes())
    assert [at for at, text in enumerate(pages) if "Answer sheet" in text] == [2, 6, 10]
    assert "Bo Birch" in pages[6] and pages[7] == "" and "fill all that apply" in pages[6]
    assert "Give your answers on the answer sheet" in pages[0] and "Answer " not in pages[0]


def test_added_papers_get_sheets_and_spares_get_a_grid_for_the_id(exam, tmp_path):
    before, layout = pdfs(exam / "sheets"), (exam / "sheets/layout.csv").read_bytes()
    write_exam(exam, extend=True, versions=4)
    assert pdfs(exam / "sheets")[:3] == before and (exam / "sheets/layout.csv").read_bytes().startswith(
        layout
    )
    assert len(read_layout(exam)[4, 1]["id"]) == 100 and "id" not in read_layout(exam)[3, 1]
    assert "Student ID" in page_texts((exam / "print-from-4.pdf").read_bytes())[2]
    assert record_bytes(read_record(exam)) == (exam / "exam.json").read_bytes()


def test_an_exam_without_sheets_has_no_trace_of_them(tmp_path):
    exam = made(tmp_path, "pick: sums/add", versions=1)
    record = (exam / "exam.json").read_text("utf-8")
    assert not any(name in record for name in ('"sheet"', '"has_sheets"', '"grid"'))
    assert not (exam / "sheets").exists() and "Answer " in text_of(pdfs(exam / "papers")[0])


@pytest.mark.parametrize(
    "answer",
    [
        "answer: -123456",
        "answer: 123/457",
        "answer: 1234.5, as: money, places: 1",
        "answer: 1/3, as: percent",
        "answer: sqrt(2), unit: m",
    ],
)
def test_a_grid_is_the_same_whatever_its_key(tmp_path, answer):
    exam = made_with_sheets(
        tmp_path, "pick: sums/one, grid: true", card=NUMBER.format(answer), roster="id\n1\n"
    )
    assert len(read_layout(exam)[1, 1]["1"]) == 7 * 13


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("answer: -1234567", "does not fit a grid"),
        ("answer: 1234/4567", "`1234/4567`, does not fit a grid"),
        ("answer: none, as: integer", "`impossible`, does not fit"),
        ("answer: '[n, 2]'", "needs an answer that is a number"),
    ],
)
def test_a_key_that_fits_no_grid_is_refused(tmp_path, answer, message):
    with pytest.raises(QuizgenError, match=message):
        made_with_sheets(tmp_path, "pick: sums/one, grid: true", card=NUMBER.format(answer), versions=1)
    assert not (tmp_path / "exam").exists()


def test_a_late_paper_whose_key_does_not_fit_gets_a_box(tmp_path):
    card = NUMBER.format("answer: 10**8 if n == 5 else n")
    exam = made_with_sheets(tmp_path, "pick: sums/one, grid: true", card=card, versions=1)
    notes = write_exam(exam, extend=True, versions=9).notes
    boxes = [version for (version, _), items in read_layout(exam).items() if "box" in items["1"]]
    assert (
        [f"Item 1 of version {version} has a box: its key fits no grid." for version in boxes]
        == list(notes)
        != []
    )


def test_a_grid_needs_a_sheet_and_excludes_choices(tmp_path):
    with pytest.raises(QuizgenError, match=r"quiz.yaml:6: `grid` needs an answer sheet"):
        made(tmp_path, "pick: sums/add, grid: true")
    with pytest.raises(QuizgenError, match="both `grid` and `choices`"):
        made_with_sheets(tmp_path, "pick: sums/add, grid: true, choices: 3")


def test_a_long_title_and_name_stay_above_the_first_item(tmp_path):
    file = sheet_blueprint(tmp_path)
    saved(file, file.read_text().replace("title: Quiz", "title: " + "A very long title " * 10))
    roster = saved(tmp_path / "roster.csv", f"id,name\n{'7' * 60},{'Wilhelmina ' * 17}\n")
    write_exam(file, roster=roster, output=tmp_path / "long", seed="s")
    usual = made_with_sheets(tmp_path, roster="id\n1\n")
    long, short = (
        np.asarray(filled(each, 1, {}).image)[29 * PER_MM : 260 * PER_MM]
        for each in (tmp_path / "long", usual)
    )
    assert np.array_equal(long, short)


@pytest.mark.parametrize("seed", range(40))
def test_blocks_keep_their_order_and_overlap_neither_each_other_nor_the_codes(seed):
    chance = random.Random(seed)
    kinds = [
        lambda label: Wanted(
            Block(label, "one", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[: chance.choice((2, 4, 5, 10, 26))])
        ),
        lambda label: Wanted(Block(label, "grid", GRID_CHARACTERS, 7)),
        lambda label: Wanted(Block(label, "box", box_height=12), is_long=chance.random() < 0.5),
        lambda label: Wanted(Block(label, "box", box_height=chance.choice((36, 140))), is_page_wide=True),
    ]
    kinds, size = chance.sample(kinds, chance.randint(1, 4)), chance.choice(list(PAGE_SIZES))
    labels = [str(at) for at in range(1, chance.randint(2, 80))]
    blocks = placed([chance.choice(kinds)(label) for label in labels], size, chance.choice((0, 10, 16)))
    assert [block.label for block in blocks if block.label != "id"] == labels
    width, height = PAGE_SIZES[size]
    assert all(
        b.width <= b.room + 0.01 and b.area.right < width - 10 and b.area.bottom < height - 28 for b in blocks
    )
    for one, other in ((a.area, b.area) for a, b in combinations(blocks, 2) if a.page == b.page):
        assert (
            one.right <= other.left
            or other.right <= one.left
            or one.bottom <= other.top
            or other.bottom <= one.top
        )

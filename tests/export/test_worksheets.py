"""Worksheets from a blueprint, in several versions, and without their seed."""

import re

import pytest

import quizgen
from tests.exam.small_exams import CARD, blueprint, saved
from tests.pdfs import pages, text_of
from tests.support import faults, run

WEEK = """\
title: Week 3
course: MATH 210
instructions: Work in **pairs**.
cards: sums.yaml
sections:
  - {title: Harder, instructions: Take care., questions: [{pick: three-ways, points: 2}]}
  - {title: Easier, questions: [{pick: add, count: 2, choices: 3}, {pick: share}]}
"""


@pytest.fixture
def cards(tmp_path):
    return saved(tmp_path / "sums.yaml", CARD)


def texts(source, only=(), **options):
    written = quizgen.write_worksheet(quizgen.load(source, only=only), output=source.parent, **options)
    return {file.stem: text_of(file.read_bytes()).replace("\u2060", "") for file in written.files}


def test_a_blueprint_gives_the_title_sections_order_choices_and_points(cards):
    sheet = texts(saved(cards.with_name("week.yaml"), WEEK), seed="s")["worksheet"]
    in_order = [
        "MATH 210 Week 3 Name",
        "Work in pairs. Harder 2 points Take care. 1. Square",
        r"\[2 points\]",
        "Easier 3 points 2. What is",
        "Choose one.",
        "4. What share",
    ]
    assert re.search(".*".join(in_order), sheet)


def test_a_sheet_without_points_shows_none_and_choices_fills_in(tmp_path):
    found = texts(blueprint(tmp_path, "pick: sums/add"), choices=3, title="Mine")
    assert "point" not in "".join(found.values())
    assert found["worksheet"].startswith("Mine") and "Choose one." in found["worksheet"]


def test_a_blueprint_takes_no_count(tmp_path):
    done = run("worksheet", blueprint(tmp_path, "pick: sums/add"), "--count", 20, cwd=tmp_path)
    assert done.returncode == 1 and "Leave out --count" in done.stderr
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize("is_planned", [False, True])
def test_versions_have_their_own_numbers_and_their_own_solutions(cards, is_planned):
    source = blueprint(cards.parent, "pick: sums/add, count: 2") if is_planned else cards
    options = {"only": "add", "seed": "s"} | ({} if is_planned else {"count": 2})
    found, seen = texts(source, versions=3, **options), []
    assert len(found) == 6
    for version in (1, 2, 3):
        sheet, solutions = found[f"worksheet-{version}"], found[f"worksheet-{version}-solutions"]
        assert f", version {version} Name" in sheet and f", version {version} (solutions)" in solutions
        sums = re.findall(r"(\d+) plus (\d+)", sheet)
        assert re.findall(r"Adding gives (\d+)", solutions) == [str(int(a) + int(b)) for a, b in sums]
        seen += sums
    assert len(set(seen)) == 6
    assert re.findall(r"(\d+) plus (\d+)", texts(source, **options)["worksheet"]) == seen[:2]


def test_versions_reuse_numbers_only_when_they_run_out_and_say_so(cards):
    library = quizgen.load(cards, only="three-ways")
    written = quizgen.write_worksheet(library, output=cards.parent, count=2, versions=3)
    squared = [re.findall(r"Square (\d)", text_of(file.read_bytes())) for file in written.files[::2]]
    assert all(a != b for a, b in squared) and sorted(n for pair in squared for n in pair) == list("112233")
    assert "for lack of variants of: sums/three-ways" in written.notes[0]
    assert "100" in str(faults(lambda: quizgen.write_worksheet(library, versions=101))[0])


def test_a_hidden_seed_is_only_on_the_solutions(cards):
    assert run("worksheet", cards, "--hide-seed", "--seed", "xyzzy", "--count", 2, "-o", cards.parent).stderr
    sheet, solutions = ((cards.parent / f"worksheet{end}.pdf").read_bytes() for end in ("", "-solutions"))
    assert "xyzzy" not in text_of(sheet) and "Seed" not in text_of(sheet) and b"xyzzy" not in sheet
    assert "Seed xyzzy" in text_of(solutions)


def test_versions_can_be_named(cards):
    names = ["Monday 9:00", "Übung B"]
    found = texts(cards, only="add", count=2, version_names=names, title="Sums")
    assert sorted(found) == [
        f"worksheet-{n}{end}" for n in ("monday-9-00", "ubung-b") for end in ("", "-solutions")
    ]
    first, second = found["worksheet-monday-9-00"], found["worksheet-ubung-b"]
    assert first.startswith("Sums · Monday 9:00") and second.startswith("Sums · Übung B")
    assert re.findall(r"\d+ plus \d+", first) != re.findall(r"\d+ plus \d+", second)


@pytest.mark.parametrize(
    "options",
    [["A+", "--version-name", "A-"], ["a", "--version-name", "a solutions"], ["?"], ["A", "--versions", "2"]],
)
def test_each_version_needs_a_name_and_a_file_of_its_own(cards, options):
    result = run("worksheet", cards, "-o", cards.parent / "out", "--version-name", *options)
    assert result.returncode == 1 and re.search("no file of its own|2 versions, and 1 name", result.stderr)
    assert not (cards.parent / "out").exists()


def test_a_worksheet_gives_up_some_room_to_save_a_sheet(cards):
    def length(count):
        written = quizgen.write_worksheet(quizgen.load(cards, only="add"), output=cards.parent, count=count)
        return len(pages(written.files[0].read_bytes()))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("quizgen.export.print.fewer_sheets.TIGHT", 1)
        just_over = next(count for count in range(12, 40) if length(count) == 3)
    assert length(just_over) == 2


@pytest.mark.parametrize("brief", [False, True])
def test_a_blueprint_heads_its_formula_sheet(cards, brief):
    saved(cards, CARD + "explain: Add them up.\n")
    week = saved(cards.parent / "week.yaml", WEEK + "date: 3 May\n")
    [file] = quizgen.write_sheet(quizgen.load(week), output=cards.parent, brief=brief).files
    assert text_of(file.read_bytes()).startswith("MATH 210 3 May Week 3: formula sheet")

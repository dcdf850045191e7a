"""Reading marks on spoiled pages: what is clean is read, and nothing is ever misread."""

import random

import pytest
from PIL import Image, ImageDraw, ImageOps

from quizgen.exam.record.file import read_record
from quizgen.exam.scanning.vision.locating import find_codes
from quizgen.exam.scanning.vision.reading import read_page
from tests.exam.scanning import simulator
from tests.exam.scanning.sheets import ANSWERS, READ, filled
from tests.exam.scanning.simulator import PER_MM, SPOILERS


def readings(exam, image):
    seen = read_page(image, read_record(exam), exam)
    return [seen.readings[label].text or "?" for label in ANSWERS]


@pytest.mark.parametrize(
    "spoilers",
    [*SPOILERS, "black_and_white", "torn photographed", "scaled skewed streaked turned compressed"],
)
def test_clean_fills_are_read_on_a_spoiled_page(exam, spoilers):
    image, chance = filled(exam, 2).image, random.Random(1)
    for name in spoilers.split():
        image = getattr(simulator, name)(image, chance)
    assert readings(exam, image) == READ


@pytest.mark.parametrize("corner", range(4))
def test_any_three_corners_suffice_on_letter_too(unnamed, corner):
    chance = random.Random(corner)
    assert (
        readings(unnamed, simulator.skewed(simulator.torn(filled(unnamed, 1).image, chance, corner), chance))
        == READ
    )


def test_a_mirrored_or_coarse_picture_is_read(exam):
    image = filled(exam, 1).image
    assert readings(exam, ImageOps.mirror(image)) == readings(exam, image.reduce(2)) == READ


@pytest.mark.parametrize("style", ["tick", "cross", "ring", "faint", "erased", "struck"])
@pytest.mark.parametrize("seed", range(2))
def test_any_other_mark_goes_to_a_person_alone_or_beside_a_fill(exam, style, seed):
    page = filled(exam, 1, {"2": "12", "3": "A"}, seed=seed)
    for item, mark in (("1", "C"), ("2", "3:5"), ("3", "D")):
        page.mark(item, mark, style)
    assert (
        readings(exam, simulator.photographed(page.image, page.chance) if seed else page.image) == ["?"] * 4
    )


@pytest.mark.parametrize(
    ("marks", "read"),
    [
        ("6:4 7:2", "42"),
        ("1:. 2:5", ".5"),
        ("1:1 3:2", "?"),
        ("1:1 1:2", "?"),
        ("1:1 2:/", "?"),
        ("1:1 2:- 3:2", "?"),
        ("", "?"),
    ],
)
def test_a_grid_must_hold_one_number(exam, marks, read):
    page = filled(exam, 1, {})
    for mark in marks.split():
        page.mark("2", mark, "fill")
    assert readings(exam, page.image)[1] == read


def test_two_fills_a_written_digit_without_its_fill_and_a_note_beside_a_row_are_doubts(exam):
    page = filled(exam, 1, {"1": "A B", "2": "12", "3": "B"})
    page.write_above("2", "3:5")
    x, y, _, _ = page.items["3"]["D"]
    page.write(x + 12, y, "C!")
    assert readings(exam, page.image) == ["?"] * 4


@pytest.mark.parametrize(("across", "down"), [(3.1, 0), (0, 3.1), (2.1, 2.1)])
def test_a_short_stroke_through_a_fill_shows_even_between_a_grids_bubbles(exam, across, down):
    page = filled(exam, 1, ANSWERS | {"2": "456"})
    for item, mark in (("1", "B"), ("2", "2:5")):
        x, y, _, _ = page.items[item][mark]
        ends = [PER_MM * each for each in (x - across, y - down, x + across, y + down)]
        ImageDraw.Draw(page.image).line(ends, 30, 4)
    assert readings(exam, page.image) == ["?", "?", "A C", "?"]


def test_a_streak_is_overlooked_in_reading_but_stays_in_the_crop(exam):
    page = filled(exam, 1, ANSWERS | {"4": ""})
    for x, _, _, _ in (page.items["1"]["C"], page.items["4"]["box"]):
        ImageDraw.Draw(page.image).line([x * PER_MM, 0, x * PER_MM, page.image.height], 0, 3)
    seen = read_page(page.image, read_record(exam), exam)
    assert (seen.readings["1"].text, seen.readings["4"].finding) == ("B", "empty box")
    crop = seen.crops["4"]
    assert (
        crop.crop(
            (crop.width // 3, crop.height // 2, crop.width * 2 // 3, crop.height // 2 + 1)
        ).getextrema()[0]
        < 60
    )


@pytest.mark.parametrize("turn", [0, 2, 90])
def test_codes_that_a_streak_has_spoiled_are_still_recognised(exam, turn):
    image = filled(exam, 1).image
    ImageDraw.Draw(image).line([193 * PER_MM, 0, 193 * PER_MM, image.height], 255, 2 * PER_MM)
    image = image.rotate(turn, Image.Resampling.BILINEAR, expand=True, fillcolor=255)
    assert len(*find_codes(image, image).values()) == 2 and readings(exam, image) == READ


def test_a_hidden_bubble_is_not_taken_for_an_empty_one(exam):
    page = filled(exam, 1)
    x, y, _, _ = page.items["3"]["C"]
    ImageDraw.Draw(page.image).rectangle([PER_MM * each for each in (x - 3, y - 3, x + 3, y + 3)], 255)
    assert readings(exam, page.image) == ["B", "-3/4", "?", "?"]


@pytest.mark.parametrize("slip", [1.5, 2.6, 5.2, -5.2])
def test_a_grid_that_slipped_by_a_row_is_never_read_as_another_number(exam, slip):
    page = filled(exam, 1, ANSWERS | {"2": "456"})
    x, y, _, _ = page.items["2"]["1:-"]
    left, top, right, bottom = (round(PER_MM * each) for each in (x - 10, y - 12, x + 36, y + 66))
    grid = page.image.crop((left, top, right, bottom))
    page.image.paste(Image.new("L", grid.size, 255), (left, top))
    page.image.paste(grid, (left, top + round(PER_MM * slip)))
    assert readings(exam, page.image)[1] == ("456" if slip == 1.5 else "?")

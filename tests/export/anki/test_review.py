"""Imported cards under Anki's reviewer script, in Chromium."""

import io
import re

import pytest
from PIL import Image

from quizgen.export.anki.pool import pack
from tests.export.anki.decks import SUMS
from tests.export.colours import COLOURED_CARD, assert_legible_at_night, colours_of

BLOCK_STORAGE = """for (const store of ["sessionStorage", "localStorage"])
    Object.defineProperty(window, store, { get() { throw new DOMException("", "SecurityError") } })"""
FILL_STORAGE = (
    """() => { Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") } }"""
)
# The hour is set in the page, so that no test straddles a real one.
AT_HOUR = "Date.now = () => {} * 3600000"
NO_MATHS = {"sums.yaml": SUMS.replace("$", "")}  # loading MathJax for each side takes long
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="9"/>'


def asked(reviewer):
    return tuple(map(int, re.search(r"Add (\d+) and (\d+)", reviewer.text(".question")).groups()))


def review(reviewer, card):
    """Show both sides, check that the back answers the front, and give the numbers asked."""
    reviewer.front(card)
    numbers = asked(reviewer)
    assert not reviewer.shows(".result")
    reviewer.back(card)
    assert asked(reviewer) == numbers
    assert answered(reviewer) == sum(numbers)
    return numbers


def answered(reviewer):
    return int(re.sub(r"\D", "", reviewer.text(".result")))


@pytest.mark.parametrize(
    ("reloads", "blocked"),
    [(False, False), (False, True), (True, False)],
    ids=["desktop", "blocked", "reloads"],
)
def test_12_reviews_agree_12_times_on_12_variants(card_from, collection, open_reviewer, reloads, blocked):
    card = card_from(NO_MATHS if reloads else None)
    reviewer = open_reviewer(collection, reloads=reloads)
    if blocked:
        reviewer.page.add_init_script(BLOCK_STORAGE)
    seen = set()
    for _ in range(12):
        seen.add(review(reviewer, card))
        assert not reviewer.shows(".unsure")
    assert len(seen) == 12


def test_with_no_state_reviews_agree_and_the_back_says_it_is_unsure(card_from, collection, open_reviewer):
    card = card_from(NO_MATHS)
    reviewer = open_reviewer(collection, reloads=True)
    reviewer.page.add_init_script(BLOCK_STORAGE)
    seen = set()
    for hour in range(500_000, 500_008):
        reviewer.page.add_init_script(AT_HOUR.format(hour))
        seen.add(review(reviewer, card))
        assert reviewer.shows(".unsure")
    assert len(seen) > 5


def test_the_picker_finds_the_front_again_when_the_hour_has_turned(card_from, collection, open_reviewer):
    card = card_from()
    reviewer = open_reviewer(collection, reloads=True)
    reviewer.page.add_init_script(f"{BLOCK_STORAGE}; {AT_HOUR.format(1)}")
    reviewer.front(card)
    numbers, label = asked(reviewer), reviewer.text(".variant")
    reviewer.page.add_init_script(AT_HOUR.format(3))
    reviewer.back(card)
    assert asked(reviewer) != numbers
    reviewer.page.select_option("select.tappable", label=label.removesuffix(" of 100"))
    reviewer.page.wait_for_selector(".answer mjx-container")
    assert (asked(reviewer), answered(reviewer), reviewer.text(".variant")) == (numbers, sum(numbers), label)


def test_a_full_store_does_not_pass_off_the_last_review_as_this_one(card_from, collection, open_reviewer):
    card = card_from()
    reviewer = open_reviewer(collection, reloads=True)
    review(reviewer, card)
    reviewer.page.add_init_script(f"({FILL_STORAGE})()")
    reviewer.front(card)
    reviewer.back(card)
    assert reviewer.shows(".unsure")


def test_sittings_in_one_hour_start_on_different_variants(card_from, collection, open_reviewer):
    card = card_from(NO_MATHS)
    reviewer = open_reviewer(collection)
    reviewer.page.add_init_script(f"sessionStorage.clear(); localStorage.clear(); {AT_HOUR.format(1)}")
    seen = set()
    for _ in range(10):
        seen.add(review(reviewer, card))
        reviewer.page.reload()
    assert len(seen) > 4


def test_the_previewer_shows_a_back_alone_with_no_warning(card_from, collection, open_reviewer):
    card = card_from(NO_MATHS)
    reviewer = open_reviewer(collection)
    for _ in ("never reviewed", "reviewed in another window"):
        reviewer.back(card)
        assert answered(reviewer) == sum(asked(reviewer))
        assert not reviewer.shows(".unsure")
        review(reviewer, card)
        reviewer.page.reload()


def test_another_app_whose_storage_forgets_the_front_gets_the_warning(card_from, collection, open_reviewer):
    card = card_from(NO_MATHS)
    reviewer = open_reviewer(collection, reloads=True)
    reviewer.page.add_init_script("sessionStorage.clear(); localStorage.clear(); onload = () => pycmd = null")
    reviewer.front(card)
    reviewer.back(card)
    assert reviewer.shows(".unsure")


def test_maths_is_typeset_when_the_first_variant_has_none(card_from, collection, open_reviewer):
    pool = pack([("<p>None</p>", "a"), (r"<p>\(y\)</p>", "b")], [])
    card = card_from(NO_MATHS)
    card.note()["Pool"] = pool
    collection.update_note(card.note())
    card.load()
    reviewer = open_reviewer(collection)
    reviewer.page.add_init_script("Math.random = () => 0.9")
    reviewer.front(card)
    assert reviewer.page.locator("mjx-assistive-mml").all_text_contents() == ["y"]


def test_coloured_maths_is_legible_at_night_and_unchanged_by_day(card_from, collection, open_reviewer):
    card = card_from({"colours.yaml": COLOURED_CARD}, "colours/dark")
    night, day = open_reviewer(collection, night=True), open_reviewer(collection)
    for reviewer in (night, day):
        reviewer.front(card)
        assert reviewer.maths_faults() == []
    assert_legible_at_night(colours_of(night.page, "mjx-mi"))
    assert colours_of(day.page, "mjx-mi")[:3] == [(0, 0, 0), (0, 0, 255), (0, 0, 128)]


def test_a_redraw_keeps_the_variant_and_a_used_pool_starts_again(card_from, collection, open_reviewer):
    card = card_from(pool=3)
    reviewer = open_reviewer(collection)
    seen = []
    for _ in range(10):
        reviewer.front(card)
        drawn = asked(reviewer)
        seen.append(review(reviewer, card))
        reviewer.back(card)
        assert drawn == seen[-1] == asked(reviewer)
        assert not reviewer.shows(".unsure")
    assert len(set(seen[:3])) == 3
    assert all(seen[at] != seen[at + 1] for at in range(9))


@pytest.mark.parametrize("record", ['{"shown":[99],"flipped":true}', "{", "7"])
def test_a_record_that_does_not_fit_the_pool_is_ignored(card_from, collection, open_reviewer, record):
    card = card_from(pool=3)
    reviewer = open_reviewer(collection)
    reviewer.page.add_init_script(f"localStorage.setItem('quizgen ours sums/add', '{record}')")
    review(reviewer, card)


def test_without_javascript_both_sides_show_variant_1(card_from, collection, open_reviewer):
    card = card_from()
    reviewer = open_reviewer(collection, scripts=False)
    assert len({review(reviewer, card) for _ in range(3)}) == 1
    assert not re.search("pieces|remember|ours|sums/add", reviewer.text())
    reviewer.page.click("summary")
    assert "Start with the units." in reviewer.text()


def test_parts_show_instruction_choices_folded_hint_answer_and_solution(card_from, collection, open_reviewer):
    parts = """
  - id: both
    let: {a: "integer(2, 9)"}
    ask: Take <<a>>.
    parts:
      - id: share
        ask: What share is one?
        answer: 1 / a
        as: percent
        hint: Divide.
        solution: One over it.
      - {id: size, ask: "Its size?", answer: '"small"', as: choice, options: '["big", "small"]'}
"""
    card = card_from({"sums.yaml": SUMS + parts}, "sums/both")
    reviewer = open_reviewer(collection)
    reviewer.front(card)
    front = " ".join(reviewer.text(".question").split())
    assert re.fullmatch(
        r"Take \d\. \(a\) What share is one\? Give a percent.* Hint \(b\) Its size\? .*A \w+ B \w+", front
    )
    reviewer.page.click("summary")
    assert "Divide." in reviewer.text()
    reviewer.back(card)
    assert re.search(r"\(a\)\s.*%.*One over it\.\s+\(b\)\s.*small", reviewer.text(".answer"), re.DOTALL)


@pytest.mark.parametrize("options", [{"pool": 5}, {"static": 1}], ids=["pool", "static"])
def test_an_authors_text_stays_text(card_from, collection, open_reviewer, options):
    text = (
        "a<b &amp; {{Answer}} {{c1::x}} [sound:a.mp3] [[type:Key]] [latex]x[/latex] "
        "[anki:tts lang=en]x[/anki:tts] </script></template>"
    )
    value = r"\(x\) \[y\] [$]z[/$] <img src=x>"
    yaml = f"""
id: odd
title: '{text}'
questions:
  - id: text
    let:
      n: integer(1, 9)
      value: >-
        {value!r}
    ask: |
      <<n>> {text.replace("&", "&amp;")} `{text}` <<value>> $a<b$ end
    answer: n
"""
    card = card_from({"odd.yaml": yaml}, "odd/text" + "#1" * ("static" in options), **options)
    assert card.question_av_tags() == card.answer_av_tags() == []
    assert "[[type:" not in card.question()
    reviewer = open_reviewer(collection)
    for show in (reviewer.front, reviewer.back):
        show(card)
        assert f"{text} {text} {value} " in reviewer.text(".question")
        assert reviewer.page.text_content(".question mjx-assistive-mml") == "a<b"
        assert " end" in reviewer.text(".question")
    assert reviewer.text(".title") == text


def test_pictures_of_every_variant_travel_in_the_package(card_from, collection, open_reviewer):
    ask = "ask: |\n      <% if a == 1 %>![one](one.svg)<% else %>![more](in/more.svg)<% endif %>"
    files = {
        "sums.yaml": SUMS.replace("ask: What is <<a>> doubled?", ask),
        "one.svg": PICTURE.format(11),
        "in/more.svg": PICTURE.format(22),
    }
    card = card_from(files, "sums/hard")
    check = collection.media.check()
    assert (list(check.missing), list(check.unused)) == ([], [])
    reviewer = open_reviewer(collection)
    widths = []
    for _ in range(3):
        reviewer.front(card)
        widths.append(
            reviewer.page.eval_on_selector("img", "img => img.decode().then(() => img.naturalWidth)")
        )
        reviewer.back(card)
    assert sorted(widths) == [11, 22, 22]


def test_at_360_px_what_is_wide_scrolls_and_the_page_does_not(card_from, collection, open_reviewer):
    terms = "{" + "+".join(["x_1"] * 30) + "}"
    cells = "| 1000 " * 15 + "|"
    lines = [f"$${terms}$$", "", f"So ${terms}$.", "", cells, "|---" * 15 + "|", cells, "", f"- ${terms}$"]
    solution = "|\n" + "".join(f"      {line}\n" for line in lines)
    card = card_from({"sums.yaml": SUMS.replace("So $s = <<a + b>>$.", solution)})
    reviewer = open_reviewer(collection, width=360)
    review(reviewer, card)
    assert reviewer.page.evaluate("document.documentElement.scrollWidth") <= 360
    both_ends_can_be_seen = """(boxes) => boxes.map((box) => {
        const edge = (side) => box.querySelector("mjx-math, table").getBoundingClientRect()[side];
        const start = edge("left") >= 0 && edge("right") > 360 && getComputedStyle(box).overflowX === "auto";
        box.scrollLeft = 1e4;
        return start && edge("right") <= 360;
    })"""
    assert (
        reviewer.page.eval_on_selector_all("[data-rule] > :not(.result)", both_ends_can_be_seen) == [True] * 4
    )


@pytest.mark.parametrize("box", ['<div class="wide">{}</div>', "<p>{}</p>"])
def test_a_bar_shows_that_a_few_pixels_are_hidden(card_from, collection, open_reviewer, box):
    def colours(width):
        filler = f'<span style="display: block; height: 30px; width: calc(100% + {width}px)"></span>'
        reviewer.page.eval_on_selector(
            ".answer", "(place, html) => place.innerHTML = html", box.format(filler)
        )
        picture = Image.open(io.BytesIO(reviewer.page.locator(".answer > *").screenshot()))
        return len(picture.getcolors())

    reviewer = open_reviewer(collection, width=360)
    review(reviewer, card_from({"sums.yaml": SUMS}))
    assert colours(0) == 1 < colours(6)


@pytest.mark.parametrize("night", [False, True])
def test_text_stands_out_from_the_page_by_day_and_night(card_from, collection, open_reviewer, night):
    card = card_from()
    reviewer = open_reviewer(collection, night=night)
    review(reviewer, card)

    def lightness(selector, style):
        colour = reviewer.page.eval_on_selector(selector, f"element => getComputedStyle(element).{style}")
        return sum(map(int, re.findall(r"\d+", colour))) / 3

    for behind in ("body", ".result"):
        assert (
            (lightness(behind, "backgroundColor") < 70)
            if night
            else (lightness(behind, "backgroundColor") > 220)
        )
    for text in (".question p", ".result", ".title", ".variant", "summary"):
        assert (lightness(text, "color") > 150) if night else (lightness(text, "color") < 110)

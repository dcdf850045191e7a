"""The web page as a learner uses it: marks, scores, the sprint, links and printing."""
# ruff: noqa: F811

import re

import pytest
from playwright.sync_api import expect

import quizgen
from tests.browser import chromium  # noqa: F401
from tests.export.anki.decks import write_cards
from tests.export.anki.test_review import BLOCK_STORAGE
from tests.export.pages import opened  # noqa: F401

expect.set_options(timeout=30_000)
PHONE = {"width": 360, "height": 640}
FILES = {
    "1-sums/card.yaml": """
id: sums
title: Sums
teach: {text: "LONG Two and two make <<2 + 2>>.\\n\\n$${TERMS}$$\\n\\nSo ${TERMS}$."}
questions:
  - id: double
    tags: [mental]
    let: {x: "integer(10, 99)"}
    ask: Double <<x>>.
    answer: 2*x
    mistakes: [{value: x*x, why: That is the square.}]
  - id: long
    let: {x: "integer(10, 99)"}
    ask: Take <<x>>. LONG
    parts:
      - {id: more, ask: Add 1., answer: x + 1}
      - {id: size, ask: "Its size?", answer: small, options: [big, small]}
""".replace("LONG", "Words and more words. " * 60).replace("TERMS", "+".join("x" * 14)),
    "2-signs/card.yaml": """
id: signs
title: Signs
questions:
  - {id: sign, tags: [mental], ask: "Is 2 odd or even?", answer: even, options: [odd, even]}
""",
}


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    folder = write_cards(tmp_path_factory.mktemp("cards"), FILES)
    return quizgen.write_preview(quizgen.load(folder), output=folder, count=4, seed=1).files[0]


def item(page, full_id="sums/double"):
    return page.locator(f'[id="{full_id}"]')


def number(question):
    return int(re.search(r"\d+", question.locator(".question").inner_text())[0])


def answer(question, response):
    question.locator("input").fill(str(response))
    question.locator("input").press("Enter")


def scores(page):
    page.get_by_role("link", name="Score").click()
    expect(page).to_have_title("Score · Practice")
    return [row.split("\t") for row in page.locator("#score [data-within]").all_inner_texts()]


@pytest.mark.parametrize("has_storage", [True, False])
def test_first_tries_are_marked_and_scored_by_lesson(opened, file, has_storage):
    page = opened(file)
    if not has_storage:
        page.add_init_script(BLOCK_STORAGE)
        page.reload()
    expect(page.get_by_text("Two and two make 4.")).to_be_visible()
    question, verdict = item(page), item(page).locator("[data-verdict]")
    answer(question, 2 * number(question))
    expect(verdict).to_have_attribute("data-verdict", "right")
    page.keyboard.press("Enter")  # on New numbers
    answer(question, number(question) ** 2)
    expect(verdict).to_contain_text("That is the square.")
    page.keyboard.press("Enter")
    answer(question, "twice that")
    expect(verdict).to_contain_text("Compare for yourself.")
    question.get_by_text("I was right").click()
    expect(question.locator(".outcome")).to_contain_text("2 of 3")
    for peeks in (True, False):  # the fourth variant, and then the first again
        question.get_by_text("New numbers").click()
        if peeks:
            question.get_by_text("Show solution").click()
        answer(question, 2 * number(question))
        expect(question.locator(".outcome")).to_contain_text("does not count")
    if has_storage:
        page.reload()
    assert scores(page) == [
        ["Sums", "2 of 3", "1 of 2"],
        ["Signs", "–", "0 of 1"],
        ["All lessons", "2 of 3", "1 of 3"],
    ]
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_text("Clear the score").click()
    assert scores(page)[0] == ["Sums", "–", "0 of 2"]


def test_a_question_is_right_only_when_all_its_parts_are(opened, file):
    question = item(opened(file), "sums/long")
    question.get_by_text("Check").click()  # with no response, it only asks for one
    expect(question.locator("input")).to_be_focused()
    for option, outcome in (("small", "Right."), ("big", "Wrong."), (None, "Wrong.")):
        question.locator("input").fill(str(number(question) + 1))
        if option:
            question.locator(".question").get_by_text(option).click()
        question.get_by_text("Check").click()
        expect(question.locator(".outcome")).to_contain_text(outcome)
        question.get_by_text("New numbers").click()


def test_a_sprint_asks_mental_questions_for_two_minutes_and_then_shows_their_solutions(opened, file):
    page = opened(file, "#sprint")
    page.clock.install()
    page.select_option("select", label="Sums")
    page.get_by_role("button", name="Start").click()
    question = page.locator(".stage .item")
    answer(question, 2 * number(question))
    answer(question, "lots")
    question.get_by_text("Skip").click()
    expect(page.locator(".result:visible")).to_have_count(0)
    page.clock.fast_forward(60_000)
    expect(page.get_by_role("timer")).to_have_text(re.compile("1:00|0:[1-5]"))
    page.clock.fast_forward(60_000)
    expect(page.get_by_role("status")).to_have_text("Time is up. 1 of 3 right.")
    expect(page.locator(".result:visible")).to_have_count(3)
    page.get_by_role("button", name="I was right").click()
    expect(page.get_by_role("status")).to_have_text("2 of 3 right.")

    page.select_option("select", label="Signs")
    page.get_by_role("button", name="Start").click()
    question.get_by_role("button", name="B").click()
    expect(page.get_by_role("status")).to_have_text("There are no more questions. 1 of 1 right.")
    assert scores(page)[:2] == [["Sums", "2 of 2", "1 of 2"], ["Signs", "1 of 1", "1 of 1"]]


def test_a_link_keeps_its_variant(opened, file):
    page = opened(file)
    first = number(item(page))
    for _ in range(2):
        item(page).get_by_text("New numbers").click()
    link = item(page).locator("header a").get_attribute("href")
    assert page.url.endswith(link)
    assert number(item(opened(file, link))) == number(item(page)) != first
    assert number(item(opened(file, "#sums/double@401"))) == first


def test_back_returns_to_the_place_and_each_lesson_has_its_title(opened, file):
    page = opened(file, "#lesson-1", viewport=PHONE)
    expect(page).to_have_title("Sums · Practice")
    item(page).locator("input").fill("12")
    top = item(page).bounding_box()["y"]
    page.locator("nav summary").click()
    page.get_by_role("link", name="Signs", exact=True).first.click()
    expect(page).to_have_title("Signs · Practice")
    assert page.evaluate("scrollY") == 0
    page.go_back()
    expect(page).to_have_title("Sums · Practice")
    assert page.evaluate("scrollY") > 500
    assert item(page).bounding_box()["y"] == pytest.approx(top, abs=2)
    page.reload()
    expect(item(page)).to_be_in_viewport()
    expect(item(page).locator("input")).to_have_value("12")


def test_new_numbers_stay_in_view(opened, file):
    page = opened(file, viewport=PHONE)
    question = item(page, "sums/long")
    question.get_by_text("New numbers").click()
    menu = page.locator("nav").bounding_box()
    assert menu["y"] + menu["height"] <= question.locator(".question").bounding_box()["y"] < 150


def test_a_long_formula_is_set_smaller_on_a_phone_only(opened, file):
    page = opened(file, viewport=PHONE)
    formulas = page.locator(".teaching math").all()
    boxes = [formula.bounding_box() for formula in formulas]
    assert len(boxes) == 2 and all(0 <= box["x"] < box["x"] + box["width"] <= 360 for box in boxes)
    page.set_viewport_size({"width": 1200, "height": 640})
    expect(page.locator("[data-size]")).to_have_count(0)
    assert all(formula.bounding_box()["width"] > 360 for formula in formulas)


def test_night_mode_prints_dark_on_white_without_the_controls(opened, file):
    page = opened(file, color_scheme="dark")
    expect(page.locator("h2").first).to_have_css("color", "rgb(232, 234, 237)")
    page.emulate_media(media="print")
    expect(page.locator("h2").first).to_have_css("color", "rgb(29, 33, 41)")
    expect(page.locator("body")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    expect(page.locator(".actions:visible, nav:visible")).to_have_count(0)

"""The marking page without scans, in Chromium."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from quizgen import grade
from tests.exam.reviewing.serving import column, edit, hurry, items_of, press, reviewing
from tests.exam.small_exams import made, rows_of, totals


def test_each_paper_is_typed_in_its_own_order_with_no_pause(chromium, shuffled):
    papers = [items_of(shuffled, version) for version in (1, 2, 3)]
    assert len({tuple(items) for items in papers}) > 1
    with reviewing(chromium, shuffled) as page:
        for items in papers:
            expect(page.locator(".item")).to_have_text(list(items))
            for item in items.values():
                page.keyboard.type("4.5\n" if item.key.is_open else f"{item.answer}\n")
            press(page)
            expect(page.locator(".total")).to_have_text("11.5 of 12")
            press(page, "Enter")
    assert grade(shuffled).notes == () and totals(shuffled) == ["11.5"] * 3


def test_the_verdict_is_the_one_that_grade_gives(chromium, typed):
    items = items_of(typed, 1)
    slip, multiple = items["1"].key.mistakes[0].value, 3 * items["3"].key.value
    with reviewing(chromium, typed) as page:
        press(page, [str(slip)], "Enter", ["lots"], "Tab", "Enter", [str(multiple)], "Enter")
        expect(page.locator(".judged")).to_have_text(
            ["Wrong 0/2", "Unclear", "Blank", "Right 1/1", "Needs points"]
        )
        expect(page.locator(".why").first).to_contain_text("You subtracted")
        expect(page.locator(".detail")).to_contain_text("Why add?")
    grade(typed)
    marks = rows_of(typed / "marks.csv")[0]
    assert [marks[label] for label in items] == ["0", "", "0", "1", ""]


def test_points_a_comment_undo_and_resuming(chromium, typed):
    with reviewing(chromium, typed) as page:
        press(page, "PageDown", ["7"], "ArrowRight", ["3"], "Enter")
        expect(page.locator("#last")).to_contain_text("Points must be a number from 0 to 2.")
        assert column(typed, "1") == ["", "", ""]
        press(page, "Backspace", ["1,5"], "ArrowRight", ["Close."], "Enter", ["8"], "Enter")
    assert [column(typed, name)[1] for name in ("1", "1:points", "1:comment", "2a")] == [
        "7",
        "1,5",
        "Close.",
        "8",
    ]
    with reviewing(chromium, typed) as page:
        expect(page.locator("h2")).to_have_text("Bo Birch")
        expect(page.get_by_label("Item 2b response")).to_be_focused()
        press(page, "Control+z")
        expect(page.get_by_label("Item 2a response")).to_be_focused()
        assert column(typed, "2a") == ["", "", ""] and column(typed, "1")[1] == "7"
        press(page, "ArrowUp", ["9"], "Enter")
        assert column(typed, "1:points")[1] == "" and column(typed, "1:comment")[1] == "Close."
        press(page, "Control+z", "Control+z", "Control+z")
    assert [column(typed, name)[1] for name in ("1", "1:points", "1:comment")] == ["", "", ""]


def test_a_student_is_found_by_name_id_or_version(chromium, typed):
    with reviewing(chromium, typed) as page:
        for query, name in [("zoe ced", "Zoë Çedar"), ("007", "Ann Ash"), ("2", "Bo Birch")]:
            press(page, "Escape", "f", [query], "Enter", [f"for {name}"], "Enter")
    assert column(typed, "1") == ["for Ann Ash", "for Bo Birch", "for Zoë Çedar"]


def test_students_who_share_a_version_get_a_row_each(chromium, nameless):
    with reviewing(chromium, nameless) as page:
        press(page, ["11"], "Enter", ["Ann"], "Enter", ["5"], "Enter", ["1"], "Enter")
        expect(page.locator("h2")).to_have_text("Version 1")
        hurry(page, ["011"], "Enter", "Enter")
        expect(page.locator("dialog")).to_contain_text("The id 011 is repeated")
        press(page, "Escape")
        press(page, ["12"], "Enter", "Enter", ["6"], "Enter")
        rows = [list(row.values()) for row in rows_of(nameless / "responses.csv")]
        assert rows == [["1", "11", "Ann", "5"], ["2", "", "", ""], ["1", "12", "", "6"]]
        press(page, "Control+z", "Control+z", "Control+z")
        assert column(nameless, "student_id") == ["11", ""]


def test_the_queue_holds_what_grade_lists(chromium, typed):
    edit(typed, 1, {"1": "lots", "9": "5"})
    grade(typed)
    assert len(rows_of(typed / "review.csv")) == 5
    with reviewing(chromium, typed) as page:
        press(page, "Escape", "q")
        expect(page.locator("#views .count")).to_have_text("5")
        expect(page.locator(".note")).to_have_text("lots cannot be read as a number.")
        press(page, "w", ["3"], "Tab", ["Say why."], "Enter", "a", "Space")
        expect(page.locator(".note")).to_have_text("This paper has no item 9.")
        press(page, "Space")
        expect(page.locator("h2")).to_have_text("Nothing is waiting")
    grade(typed)
    assert totals(typed) == ["3", "3", "0"] and column(typed, "4:comment") == ["Say why.", "Say why.", ""]


def test_students_text_stays_text(chromium, nameless):
    markup = "<img src=x><b id=bold>&amp;</script>"
    edit(nameless, 0, {"name": markup, "student_id": markup, "1": markup, "1:comment": markup})
    with reviewing(chromium, nameless) as page:
        expect(page.locator("h2")).to_have_text(markup)
        expect(page.get_by_label("Item 1 response")).to_have_value(markup)
        assert page.locator("img, #bold").count() == 0
        press(page, "Escape", "q", "m", ["=SUM(A1)"], "Enter")
        expect(page.locator(".text > div")).to_have_text(markup)
        expect(page.get_by_label("Comment")).to_have_value("=SUM(A1)")
        assert page.locator("img, #bold").count() == 0
    assert column(nameless, "1:comment")[0] == "'=SUM(A1)"


def test_a_folder_from_the_first_release_opens(chromium, tmp_path):
    exam = shutil.copytree(Path(__file__).parents[2] / "data/exam-format-1", tmp_path / "exam")
    with reviewing(chromium, exam) as page:
        expect(page.locator(".total b")).to_have_text(totals(exam)[0])
        press(page, ["15"], "Enter")
    assert column(exam, "1a") == ["15", "2 coins"]


CARRYING = """\
id: sums
title: Sums
questions:
  - id: steps
    ask: Take 10.
    parts:
      - {id: double, ask: Double it., answer: 20}
      - {id: next, ask: Add 1 to that., answer: 'part("double") + 1', carry: true}
"""


def test_a_later_part_is_marked_again_when_the_one_that_it_follows_changes(chromium, tmp_path):
    with reviewing(chromium, made(tmp_path, "pick: sums/steps, points: 2", card=CARRYING)) as page:
        press(page, ["30"], "Enter", ["31"], "ArrowUp")
        expect(page.locator(".judged")).to_have_text(["Wrong 0/1", "Right 1/1"])
        press(page, ["20"], "Enter")
        expect(page.locator(".judged")).to_have_text(["Right 1/1", "Wrong 0/1"])

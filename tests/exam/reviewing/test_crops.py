"""The marking page with scans, in Chromium."""

from playwright.sync_api import expect

from quizgen import grade
from tests.exam.reviewing.serving import column, items_of, press, reviewing
from tests.exam.scanning.sheets import filled, made_with_sheets, scanned, scanned_item
from tests.exam.small_exams import rows_of


def expect_crop(page, exam, version, label):
    item, image = scanned_item(exam, version, label), page.locator(".scan img")
    expect(image).to_have_attribute("src", item.crop)
    assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 100


def test_each_crop_is_beside_its_own_key_and_takes_one_key(chromium, sheets):
    with reviewing(chromium, sheets) as page:
        press(page, "k", "q")
        expect_crop(page, sheets, 2, "1")
        page.get_by_role("button", name="C", exact=True).click()
        press(page, "Space")
        for version, key in zip((1, 2, 3), ("r", "w", "Space"), strict=True):
            expect_crop(page, sheets, version, "2")
            expect(page.locator(".key > div")).to_have_text(items_of(sheets, version)["2"].answer)
            press(page, key)
        press(page, ["ab"], "Enter", "r", "p", ["2.5"], "Tab", ["Half."], "Enter", "w")
        expect(page.locator("h2")).to_have_text("Nothing is waiting")
    assert column(sheets, "1") == ["B", "C", ""] and column(sheets, "3") == ["A B", "Ab", "A"]
    assert column(sheets, "4:comment") == ["", "Half.", ""]
    grade(sheets)
    marks = [(row["2"], row["4"]) for row in rows_of(sheets / "marks.csv")]
    assert marks == [("2", "5"), ("0", "2.5"), ("0", "0")] and rows_of(sheets / "review.csv") == []


def test_a_typed_response_is_recognised_and_an_unclear_one_stays_in_the_queue(chromium, sheets):
    slip = items_of(sheets, 1)["2"].key.mistakes[0].value
    with reviewing(chromium, sheets) as page:
        press(page, "ArrowDown", [str(slip)], "Enter")
        expect(page.locator("#last")).to_contain_text("Wrong 0/2 You subtracted")
        press(page, "t", ["raw"], "Enter", "ArrowLeft")
        expect(page.locator(".heading .verdict")).to_have_text("Unclear")
        expect(page.locator("#views .count")).to_have_text("8")
    assert column(sheets, "2") == [str(slip), "raw", "?"] and column(sheets, "2:points") == ["", "", ""]


def test_undo_goes_back_at_once_and_a_held_key_marks_one(chromium, sheets):
    with reviewing(chromium, sheets) as page:
        press(page, "ArrowDown", "r", "r", "z", "z", "w")
        for _ in range(5):
            page.keyboard.down("r")
        press(page)
        assert column(sheets, "2:points") == ["0", "2", ""]
        press(page, "a", "b")  # no option's letter means anything here
    with reviewing(chromium, sheets) as page:
        expect_crop(page, sheets, 3, "2")
        press(page, "z")
        expect_crop(page, sheets, 2, "2")
        press(page, "v")
        expect(page.locator(".scan img")).to_have_attribute("src", scanned_item(sheets, 2, "2").page)
    assert column(sheets, "2:points") == ["0", "", ""]


def test_an_accepted_bubble_is_looked_over_and_changed(chromium, sheets):
    with reviewing(chromium, sheets) as page:
        press(page, "l", "ArrowDown")
        expect(page.locator(".tile figcaption")).to_have_text(["AZoë Çedar", "A BAnn Ash"])
        press(page, "ArrowUp", "Enter")
        expect_crop(page, sheets, 1, "1")
        press(page, "d", "l")
        expect(page.locator(".tile b")).to_have_text("B → D")
    assert column(sheets, "1")[0] == "D"


def test_ids_that_could_not_be_read_are_typed(chromium, unread_ids):
    assert column(unread_ids, "student_id") == ["?", "?"]
    with reviewing(chromium, unread_ids) as page:
        expect_crop(page, unread_ids, 1, "id")
        press(page, ["77"], "Enter", ["78"], "Tab", ["Bo"], "Enter")
        expect(page.locator("h2")).to_have_text("Nothing is waiting")
    assert column(unread_ids, "student_id") == ["77", "78"] and column(unread_ids, "name") == ["", "Bo"]


def test_an_absent_student_is_not_in_the_queue_and_none_has_a_bubble(chromium, tmp_path):
    exam = made_with_sheets(tmp_path, "pick: sums/facts\npick: sums/essay")
    scanned(exam, filled(exam, 1, {"1": "none", "2": "To count."}))
    with reviewing(chromium, exam) as page:
        press(page, "p", ["1"], "Enter")
        expect(page.locator("h2")).to_have_text("Nothing is waiting")
    grade(exam, marks_only=True)
    assert column(exam, "1") == ["∅", "", ""]
    assert [row["total"] for row in rows_of(exam / "marks.csv")] == ["1", "", ""]


def test_what_a_ruling_settles_leaves_the_queue_until_the_ruling_is_dropped(chromium, sheets):
    grade(sheets, marks_only=True, full_credit=["1", "2", "3"], void="4")
    with reviewing(chromium, sheets) as page:
        expect(page.locator("h2")).to_have_text("Nothing is waiting")
        press(page, "s")
        expect(page.locator(".verdict")).to_have_text(
            ["Full credit 1/1", "Full credit 2/2", "Full credit 1/1", "Void"]
        )
        grade(sheets, marks_only=True, full_credit=["1", "2", "3"])
        expect(page.locator("#views .count")).to_have_text("3")

"""The marking page beside other tabs and programs, and when it is killed."""

import random
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from quizgen import QuizgenError, grade
from quizgen.core.files import locked
from quizgen.exam.reviewing.desk import ConflictError, Desk
from quizgen.exam.reviewing.history import HISTORY
from quizgen.exam.reviewing.sittings import Cells
from tests.exam.reviewing.serving import column, edit, hurry, opened, press, reviewing, serving
from tests.exam.small_exams import rows_of, saved, write_rows


def mark(desk, at, label, **cells):
    key, sitting = list(desk.sittings.items())[at]
    return desk.mark(key, label, sitting.cells(label), sitting.cells(label)._replace(**cells))


def test_a_second_tab_is_told_and_overwrites_nothing(chromium, typed):
    with (
        serving(typed) as server,
        opened(chromium, server.address) as one,
        opened(chromium, server.address) as two,
    ):
        press(two, ["22"])
        press(one, ["11"], "Enter")
        expect(two.locator("#last")).to_contain_text("another tab")
        hurry(two, "Enter")
        expect(two.locator("dialog")).to_contain_text("was changed to 11 in another tab or program")
        expect(two.locator("dialog q")).to_have_text("22")
        press(two, "Enter", "Escape")
        expect(two.get_by_label("Item 1 response")).to_have_value("11")
        press(two, "Control+z", "PageDown", ["33"], "Enter")
        assert column(typed, "1") == ["11", "33", ""]
        press(one, "Control+z")
    assert column(typed, "1") == ["", "33", ""]


def test_what_a_spreadsheet_saves_over_is_named_and_put_back(chromium, typed):
    older = rows_of(typed / "responses.csv")
    with reviewing(chromium, typed) as page:
        press(page, ["11"], "Enter", ["12"], "Enter")
        older[2]["1"] = "33"
        write_rows(typed / "responses.csv", older[::-1])
        expect(page.locator("dialog h2")).to_have_text("Another program changed 2 cells")
        assert "has lost 2 cells from `review`, such as `11` under `1` for version 1" in str(
            grade(typed).notes
        )
        press(page, "Enter", "Escape", "k", "Alt+p")
        expect(page.locator("#last")).to_have_text("What you entered is back.")
    assert column(typed, "1") == ["33", "", "11"] and column(typed, "2a") == ["", "", "12"]
    assert "has lost" not in str(grade(typed).notes)


def test_a_step_waits_for_another_command_and_takes_no_more_keys_meanwhile(chromium, sheets):
    with reviewing(chromium, sheets) as page:
        with locked(sheets):
            hurry(page, "c")
            expect(page.locator("dialog")).to_contain_text("Another quizgen command")
            hurry(page, "r", "Escape", "Escape", "Escape", "r")
        press(page)
    assert column(sheets, "1") == ["B", "C", "?"] and column(sheets, "1:points") == ["", "", ""]


def test_the_page_says_when_the_server_has_gone(chromium, typed):
    with serving(typed) as server, opened(chromium, server.address) as page:
        press(page, ["11"], "Enter")
        server.kill()
        server.wait()
        hurry(page, ["12"], "Enter")
        expect(page.locator("dialog")).to_contain_text("Not saved")
    assert column(typed, "1")[0] == "11"


def test_a_file_that_grade_would_refuse_is_named_until_it_is_mended(chromium, typed):
    with reviewing(chromium, typed) as page:
        edit(typed, 1, {"1:points": "99"})
        expect(page.locator("#trouble")).to_contain_text("1:points cannot be 99")
        hurry(page, ["11"], "Enter")
        expect(page.locator("dialog")).to_contain_text("Not saved")
        edit(typed, 1, {"1:points": "1"})
        press(page, "Enter")
        expect(page.locator("#trouble")).to_be_hidden()
    assert column(typed, "1")[0] == "11" and column(typed, "1:points")[1] == "1"


COUNTING = """
import itertools, sys, pathlib
from quizgen.exam.reviewing.desk import Desk
desk = Desk(pathlib.Path(sys.argv[1]))
key = next(iter(desk.sittings))
for number in itertools.count(int(desk.sitting(key).text("1") or 0) + 1):
    cells = desk.sitting(key).cells("1")
    desk.mark(key, "1", cells, cells._replace(response=str(number)))
    print(number, flush=True)
"""


def test_a_kill_loses_at_most_the_step_in_hand(typed):
    chance = random.Random(1)
    for _ in range(4):
        with subprocess.Popen([sys.executable, "-c", COUNTING, typed], stdout=subprocess.PIPE) as process:
            first = process.stdout.readline()
            time.sleep(chance.uniform(0, 0.1))
            process.kill()
            last = int((first + process.stdout.read()).split()[-1])
        assert column(typed, "1") in ([str(last), "", ""], [str(last + 1), "", ""])


def test_a_line_of_history_that_was_cut_short_spoils_no_other(typed):
    first = mark(Desk(typed), 0, "1", response="1")
    saved(typed / HISTORY, (typed / HISTORY).read_bytes() + b'\n{"changes":[[[1,')
    second = mark(Desk(typed), 0, "1", response="2")
    Desk(typed).undo(second)
    assert column(typed, "1")[0] == "1" and list(Desk(typed).history.steps) == [first]


def test_a_step_follows_its_student_and_keeps_the_files_form(typed):
    desk = Desk(typed)
    rows = ["version;name;student_id;1;2a;2b;3;4;seat", "2;Bo Birch;12;5;;;;;B2", "1;Ann Ash;7;;;;;;A1", ""]
    saved(typed / "responses.csv", "\n".join(rows).encode("utf-16"))
    mark(desk, 0, "1", response="½")
    rows[2] = "1;Ann Ash;7;½;;;;;A1"
    assert (typed / "responses.csv").read_bytes() == "\n".join(rows).encode("utf-16")


def test_undo_never_overwrites_a_later_edit_and_an_edit_can_be_kept(typed):
    desk = Desk(typed)
    step = mark(desk, 0, "1", response="1")
    edit(typed, 0, {"1": "2"})
    with pytest.raises(ConflictError):
        desk.undo(step)
    assert [(each.entered, each.now) for each in desk.overwritten()] == [("1", "2")]
    assert "has lost" not in str(grade(typed).notes)
    desk.settle_overwritten(desk.stamp, put_back=False)
    assert Desk(typed).overwritten() == [] and column(typed, "1")[0] == "2"


def test_lost_ids_and_lost_rows_are_put_back(nameless):
    desk, older = Desk(nameless), (nameless / "responses.csv").read_bytes()
    mark(desk, 0, "1", response="5")
    mark(desk, 0, "id", response="11")
    desk.add_student(1)
    mark(desk, 1, "id", comment="Bo")
    mark(desk, 1, "1", response="6")
    marked = rows_of(nameless / "responses.csv")
    saved(nameless / "responses.csv", older)
    desk.refresh()
    desk.settle_overwritten(desk.stamp, put_back=True)
    assert rows_of(nameless / "responses.csv") == marked and len(marked) == 3 and desk.overwritten() == []


def test_points_under_a_questions_id_are_changed_there(typed):
    edit(typed, 0, {"sums/essay:points": "1"})
    mark(Desk(typed), 0, "4", points="2")
    assert column(typed, "sums/essay:points")[0] == "2" and column(typed, "4:points")[0] == ""


@pytest.mark.parametrize("wanted", [("", "2.1", ""), ("", "1/2", ""), ("1" * 10_001, "", ""), ("", "", "x" * 5_001), ("\ud83d", "", "")], ids=range(5))  # fmt: skip
def test_what_grade_would_refuse_is_never_saved(typed, wanted):
    desk, before = Desk(typed), (typed / "responses.csv").read_bytes()
    with pytest.raises(QuizgenError):
        desk.mark(next(iter(desk.sittings)), "1", Cells("", "", ""), Cells(*wanted))
    assert (typed / "responses.csv").read_bytes() == before and not desk.history.steps

"""`quizgen review` in a process of its own, and its page in Chromium."""

import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from quizgen.exam.record.file import read_record
from tests.exam.small_exams import rows_of, write_rows

PATIENCE = 60_000  # milliseconds, for a busy machine
expect.set_options(timeout=PATIENCE)


@contextmanager
def serving(folder, *options):
    """The running command. Its `address` is the one that it printed."""
    command = [sys.executable, "-m", "quizgen", "review", str(folder), "--no-browser", *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            process.address = process.stdout.readline().strip()
            assert process.address, process.stderr.read()
            yield process
        finally:
            process.kill()
        assert "Traceback" not in process.stderr.read()


@contextmanager
def opened(browser, address, **options):
    """The page, once it shows the class. An error in its script fails the test."""
    errors = []
    with browser.new_context(**{"viewport": {"width": 1366, "height": 768}} | options) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.goto(address)
        page.locator("#views [aria-current]").wait_for()
        yield page
    assert errors == []


@contextmanager
def reviewing(browser, folder):
    with serving(folder) as server, opened(browser, server.address) as page:
        yield page


def press(page, *keys):
    """Press these keys with no pause, and wait until all is saved. A text in a list is typed."""
    hurry(page, *keys)
    expect(page.locator("#saving")).not_to_have_text("Saving…")


def hurry(page, *keys):
    for key in keys:
        if isinstance(key, list):
            page.keyboard.type(*key)
        else:
            page.keyboard.press(key)


def column(exam, name):
    return [row.get(name, "") for row in rows_of(exam / "responses.csv")]


def items_of(exam, version):
    return {item.label: item for _, item in read_record(exam).papers[version - 1].items}


def edit(exam, at, cells):
    """Change one row, as a spreadsheet would."""
    rows = rows_of(exam / "responses.csv")
    rows[at] |= cells
    write_rows(exam / "responses.csv", rows)

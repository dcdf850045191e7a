import shutil

import pytest

from tests.browser import chromium as chromium
from tests.exam.scanning.sheets import filled, made_with_sheets, scanned
from tests.exam.small_exams import made

PICKS = """
    pick: sums/add, points: 2
    pick: sums/both, points: 4
    pick: sums/multiple
    pick: sums/essay, points: 5
"""
SHEET_PICKS = """
    pick: sums/add, choices: 4
    pick: sums/add, points: 2
    pick: sums/facts
    pick: sums/essay, points: 5
"""


def copied(name, make):
    """A fixture that gives a fresh copy of an exam that is made once."""
    made_once = []

    @pytest.fixture(name=name)
    def copy(tmp_path, tmp_path_factory):
        if not made_once:
            made_once.append(make(tmp_path_factory.mktemp(name)))
        return shutil.copytree(made_once[0], tmp_path / name)

    return copy


def with_scans(folder):
    """Ann's bubbles are clean. Bo ticks item 1 and rings item 3, and Zoë leaves item 1 empty."""
    exam = made_with_sheets(folder, SHEET_PICKS)
    written = {"2": "123", "4": "To count."}
    pages = [
        filled(exam, 1, {"1": "B", "3": "A B"} | written),
        filled(exam, 2, written),
        filled(exam, 3, {"3": "A"}),
    ]
    pages[1].mark("1", "C", "tick")
    pages[1].mark("3", "A", "ring")
    scanned(exam, *pages)
    return exam


def with_unread_ids(folder):
    exam = made_with_sheets(folder, "pick: sums/add, choices: 4", versions=1)
    scanned(exam, filled(exam, 1, {"1": "A"}), filled(exam, 1, {"1": "D"}, seed=1))
    return exam


typed = copied("typed", lambda folder: made(folder, PICKS))
shuffled = copied("shuffled", lambda folder: made(folder, PICKS, section="shuffle: true"))
nameless = copied("nameless", lambda folder: made(folder, "pick: sums/add", versions=2))
sheets = copied("sheets", with_scans)
unread_ids = copied("unread_ids", with_unread_ids)

"""A small exam with every kind of place to mark, and ways to fill in and scan its sheets."""

import random

from quizgen import scan, write_exam
from quizgen.exam.scanning.store import read_scans
from tests.exam.scanning.simulator import Page, read_layout
from tests.exam.small_exams import CARD, ROSTER, blueprint, rows_of, saved

SHEET_CARD = f"""{CARD}\
  - id: facts
    let: {{n: 'integer(3, 400)'}}
    ask: Which hold for <<n>>?
    statements:
      - {{says: It is positive., holds: n > 0}}
      - {{says: It is even., holds: n % 2 == 0}}
      - {{says: It is odd., holds: n % 2 == 1}}
      - {{says: It is negative., holds: n < 0}}
"""
PICKS = """
    pick: sums/add, choices: 4
    pick: sums/add, grid: true
    pick: sums/facts
    pick: sums/share
"""
ANSWERS = {"1": "B", "2": "-3/4", "3": "A C", "4": "18.2"}
READ = ["B", "-3/4", "A C", "?"]


def sheet_blueprint(folder, picks=PICKS, card=SHEET_CARD):
    file = blueprint(folder, picks, section="shuffle: false", card=card)
    return saved(file, "answers: sheet\n" + file.read_text("utf-8"))


def made_with_sheets(folder, picks=PICKS, *, card=SHEET_CARD, roster=ROSTER, name="exam", **options):
    if "versions" not in options:
        options["roster"] = saved(folder / "roster.csv", roster)
    write_exam(sheet_blueprint(folder, picks, card), output=folder / name, **{"seed": "s"} | options)
    return folder / name


def filled(exam, version, answers=ANSWERS, *, page=1, seed=0):
    """The page, with those of the answers that belong on it."""
    sheet = Page(exam, read_layout(exam), version, page, random.Random(seed))
    for item, response in answers.items():
        if item in sheet.items:
            sheet.answer(item, response)
    return sheet


def scanned(exam, *pages):
    """The notes from scanning these pages or pictures, which are named 0.png, 1.png and so on."""
    files = [exam.parent / f"{at}.png" for at in range(len(pages))]
    for file, page in zip(files, pages, strict=True):
        getattr(page, "image", page).save(file, compress_level=1)
    return "\n".join(scan(exam, files).notes)


def responses(exam, *names):
    """Each row's cells under these names, or by default under the small exam's items."""
    return [[row.get(name, "") for name in names or ANSWERS] for row in rows_of(exam / "responses.csv")]


def scanned_item(exam, version, label):
    return read_scans(exam).sheets[version, 1].items[label]

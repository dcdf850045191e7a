"""From a blueprint with a wrong key, through paper, a scanner and the marking page, to the gradebook."""

import random

from playwright.sync_api import expect

from quizgen.exam.record.file import read_record
from quizgen.exam.scanning.store import read_scans
from tests.exam.reviewing.serving import press, reviewing
from tests.exam.scanning import simulator
from tests.exam.scanning.sheets import SHEET_CARD, filled, sheet_blueprint
from tests.exam.small_exams import ROSTER, rows_of, saved, totals
from tests.pdfs import text_of
from tests.support import run

FAULTY = SHEET_CARD.replace("answer: 2 * n", "answer: 3 * n")
PICKS = """
    pick: sums/add, choices: 4, points: 1
    pick: sums/add, points: 2
    pick: sums/both, grid: true, points: 4
    pick: sums/facts, points: 2
    pick: sums/essay, points: 5
"""
GRADEBOOK = "Student,ID,SIS User ID,Quiz (1002)\n    Points Possible,,,28\nZoë Çedar,3,340,\nAnn Ash,1,007,\nBo Birch,2,012,\n"


def quizgen(*arguments):
    done = run(*arguments)
    assert done.returncode == 0, done.stderr
    return done.stderr


def right_answers(paper):
    """What a student works out from the printed numbers and options, with no look at the key."""
    choice, box, both, facts, _ = paper.questions
    total, n = choice.values["a"] + choice.values["b"], both.values["n"]
    true = {"It is positive.", "It is odd." if facts.values["n"] % 2 else "It is even."}
    return {
        "1": next(each.letter for each in choice.items[0].choices if each.value == total),
        "2": str(box.values["a"] + box.values["b"]),
        "3a": str(2 * n),
        "3b": "no" if n % 2 else "yes",
        "4": " ".join(each.letter for each in facts.items[0].choices if each.text in true),
        "5": "To find a total.",
    }


def test_a_class_is_marked_from_paper_to_gradebook(chromium, tmp_path):
    exam, chance = tmp_path / "exam", random.Random(14)
    blueprint, roster = sheet_blueprint(tmp_path, PICKS, FAULTY), saved(tmp_path / "roster.csv", ROSTER)
    quizgen("exam", blueprint, "--roster", roster, "--seed", "s", "-o", exam)
    papers = read_record(exam).papers
    ann, bo, zoe = map(right_answers, papers)

    # Ann is right throughout. Bo subtracts in item 2 and trebles in 3a, as the wrong key does. Zoë skips two.
    drawn = papers[1].questions[1].values
    bo |= {"2": str(drawn["b"] - drawn["a"]), "3a": str(int(bo["3a"]) * 3 // 2)}
    zoe |= {"2": "", "5": ""}
    meant = {1: ann, 2: bo, 3: zoe}
    pages = [
        filled(exam, 1, ann),
        filled(exam, 2, bo | {"1": "", "3a": ""}, seed=1),
        filled(exam, 3, zoe, seed=2),
    ]
    pages[1].mark("1", bo["1"], "tick")
    for mark in simulator.marks_for(bo["3a"], pages[1].items["3a"]):
        pages[1].mark("3a", mark, "cross")
    pages[2].mark("1", next(letter for letter in "ABCD" if letter != zoe["1"]), "struck")

    spoilers = [("skewed", "compressed"), ("torn", "turned"), ("photographed",)]
    images = [page.image for page in pages]
    for at, names in enumerate(spoilers):
        for name in names:
            images[at] = simulator.SPOILERS[name](images[at], chance)
    images[2].save(tmp_path / "phone.jpg")
    images[1].save(tmp_path / "pile.pdf", save_all=True, append_images=[images[0]], resolution=203)
    quizgen("scan", exam, tmp_path / "phone.jpg", tmp_path / "pile.pdf")
    quizgen("grade", exam, "--marks-only")
    assert totals(exam) == ["", "", ""]

    sheets = read_scans(exam).sheets.values()
    crops = {item.crop: (sheet.version, label) for sheet in sheets for label, item in sheet.items.items()}
    keystrokes = {
        (1, "2"): ["r"],
        (2, "3a"): ["r"],  # it matches the key that is on show
        (1, "5"): ["r"],
        (2, "5"): [["2.5"], "Tab", ["Give an example."], "Enter"],
    }
    waiting = len(rows_of(exam / "review.csv"))
    assert 12 <= waiting < 18  # the boxes and the messy marks, but not every clean fill
    with reviewing(chromium, exam) as page:
        for _ in range(waiting):
            version, label = crops[page.locator(".scan img").get_attribute("src")]
            text = meant[version][label]
            usual = [text] if label == "1" else ["t", [text], "Enter"] if text else ["Space"]
            press(page, *keystrokes.get((version, label), usual))
        expect(page.locator("h2")).to_have_text("Nothing is waiting")
        quizgen("grade", exam, "--marks-only")
        assert totals(exam) == ["11", "9.5", "4"]

        # The correction mends the marks that the key gave, and sends Bo's, which a person gave, back to the page.
        notes = quizgen("grade", exam, "--rekey", saved(tmp_path / "sums.yaml", SHEET_CARD), "--marks-only")
        assert (
            totals(exam) == ["14", "9.5", "7"]
            and "The points for 1 item were given in `quizgen review`" in notes
        )
        expect(page.locator("h2")).to_have_text("1 item still to mark")
        press(page, "ArrowRight")
        expect(page.locator(".key > div")).to_have_text(right_answers(papers[1])["3a"])
        press(page, "w")

    notes = quizgen("grade", exam, "--gradebook", saved(tmp_path / "course.csv", GRADEBOOK))
    assert "quizgen review" not in notes and rows_of(exam / "review.csv") == []
    assert [list(row.values())[3:] for row in rows_of(exam / "marks.csv")] == [
        ["14", "1", "2", "3", "1", "2", "5"],
        ["6.5", "1", "0", "0", "1", "2", "2.5"],
        ["7", "1", "0", "3", "1", "2", "0"],
    ]
    assert [row["Quiz (1002)"] for row in rows_of(exam / "gradebook-marked.csv")] == ["28", "14", "28", "13"]
    feedback = text_of((exam / "feedback/002-012-bo-birch.pdf").read_bytes())
    assert all(words in feedback for words in ("6.5", f"You subtracted {drawn['a']}.", "Give an example."))

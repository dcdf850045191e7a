"""The manual's pictures, made from the README's own card and the example exam."""

import random
import re
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

import quizgen
from quizgen.exam.record.file import read_record
from tests.browser import find_chromium, launched
from tests.exam.reviewing.serving import opened, press, serving
from tests.exam.scanning.simulator import Page, read_layout
from tests.export.anki.reviewer import Reviewer, find_card, import_deck, new_collection

DOCS = Path(__file__).parents[1]


def save(picture, name, colours=64):
    ImageOps.expand(picture.convert("RGB"), 1, "lightgrey").quantize(colours).save(
        DOCS / "images" / name, optimize=True
    )


def anki_picture(library, folder):
    [deck] = quizgen.write_deck(library, output=folder, pool=100).files
    with new_collection(folder) as collection, launched(find_chromium()) as browser:
        import_deck(collection, deck)
        card = find_card(collection, "odds/equity-needed")
        with closing(Reviewer(browser, collection, width=400)) as reviewer:
            reviewer.page.goto(reviewer.address)
            reviewer.page.evaluate("key => { window['quizgen ' + key] = { shown: [0] } }", card.note()["Key"])
            reviewer.show(card.question(), card.answer())
            reviewer.back(card)
            height = reviewer.page.evaluate("document.getElementById('qa').getBoundingClientRect().bottom")
            reviewer.page.screenshot(
                path=folder / "back.png", clip={"x": 0, "y": 0, "width": 400, "height": height + 16}
            )
    save(Image.open(folder / "back.png"), "anki.png")


def print_picture(library, folder):
    tops = []
    for file in quizgen.write_worksheet(library, output=folder, count=3, seed="1", title="Pot odds").files:
        tops.append(pypdfium2.PdfDocument(file)[0].render(scale=1.5, crop=(40, 842 - 278, 40, 45)).to_pil())
    both = Image.new("RGB", (tops[0].width, 2 * tops[0].height + 6), "lightgrey")
    for at, top in enumerate(tops):
        both.paste(top, (0, at * (top.height + 6)))
    save(both, "print.png")


def sheet_picture(folder):
    examples = DOCS.parent / "examples"
    roster = examples / "made-up-roster.csv"
    quizgen.write_exam(examples / "midterm-sheets.yaml", roster=roster, seed="demo", output=folder / "exam")
    page = pypdfium2.PdfDocument(min((folder / "exam/sheets").glob("*.pdf")))[0]
    save(page.render(scale=1.4, crop=(0, 842 - 540, 0, 0)).to_pil(), "answer-sheet.png")


def review_picture(folder):
    """The exam of `sheet_picture`, with each key written on its sheet."""
    exam, chance = folder / "exam", random.Random(1)
    layout, papers = read_layout(exam), read_record(exam).papers
    (folder / "pile").mkdir()
    for version, number in layout:
        sheet = Page(exam, layout, version, number, chance)
        for _, item in papers[version - 1].items:
            if item.label in sheet.items:
                is_box = "box" in sheet.items[item.label]
                sheet.answer(
                    item.label, item.answer if is_box else item.letter or re.sub("[$,]", "", item.answer)
                )
        sheet.image.save(folder / f"pile/{version}-{number}.png")
    quizgen.scan(exam, folder / "pile")
    size = {"width": 1200, "height": 640}
    with (
        launched(find_chromium()) as browser,
        serving(exam) as server,
        opened(browser, server.address, viewport=size) as page,
    ):
        press(page, "r", "r", "r")
        page.get_by_text("Solution").wait_for()
        page.screenshot(path=folder / "review.png")
    save(Image.open(folder / "review.png"), "review.png", colours=256)


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        source = Path(name, "odds.yaml")
        source.write_text(
            re.search(r"(?s)```yaml\n(.*?)```", (DOCS.parent / "README.md").read_text("utf-8"))[1]
        )
        anki_picture(quizgen.load(source), Path(name))
        print_picture(quizgen.load(source), Path(name))
        sheet_picture(Path(name))
        review_picture(Path(name))

"""`quizgen scan` on simulated pages: what it misreads, what it leaves to a person, its time and its memory.

Run: python -m benchmarks.scanning [--quick]
"""

import sys
from collections import Counter
from io import BytesIO
from pathlib import Path
from random import Random
from shutil import copytree
from tempfile import TemporaryDirectory

import pikepdf

from benchmarks.processes import measured
from quizgen import write_exam
from tests.exam.scanning.sheets import sheet_blueprint
from tests.exam.scanning.simulator import SPOILERS, Page, answer_messily, random_response, read_layout
from tests.exam.small_exams import rows_of, saved

CHOICES, STATEMENTS, GRIDS, BOXES = 13, 4, 3, 2
PICKS = f"""
    pick: sums/add, choices: 5, count: {CHOICES}
    pick: sums/facts, count: {STATEMENTS}
    pick: sums/add, grid: true, count: {GRIDS}
    pick: sums/share, count: {BOXES}
"""
MESSY = 0.4  # the share of items that are not answered as the sheet asks
# Each way alone, and then three ways at once.
CONDITIONS = [*SPOILERS, "any three"]


def made(folder: Path, papers: int) -> Path:
    roster = saved(folder / "roster.csv", "id\n" + "".join(f"{number}\n" for number in range(1, papers + 1)))
    write_exam(sheet_blueprint(folder, PICKS), roster=roster, output=folder / "exam", seed="benchmark")
    return folder / "exam"


def answer_all(page: Page, messy: float) -> dict[str, tuple[str, str]]:
    """For each item with bubbles, the way in which it was answered and the response that was meant."""
    truth = {}
    for item, places in page.items.items():
        response = random_response(places, page.chance, is_many=0 < int(item) - CHOICES <= STATEMENTS)
        if "box" in places:
            page.answer(item, response)
        elif page.chance.random() < messy:
            truth[item] = answer_messily(page, item, response)
        else:
            page.answer(item, response)
            truth[item] = "clean", response
    return truth


def scan(exam: Path, source: Path):
    return measured(["-m", "quizgen", "scan", str(exam), str(source)], cores=1)


def accuracy(exam: Path, pages: int) -> None:
    layout, pile, truths = read_layout(exam), exam.parent / "pile", []
    pile.mkdir()
    for version in range(1, pages + 1):
        chance, condition = Random(f"page {version}"), CONDITIONS[version % len(CONDITIONS)]
        page = Page(exam, layout, version, 1, chance)
        truths.append((condition, answer_all(page, MESSY)))
        chosen, image = [condition] if condition in SPOILERS else chance.sample(list(SPOILERS), 3), page.image
        for name in (name for name in SPOILERS if name in chosen):
            image = SPOILERS[name](image, chance)
        image.save(pile / f"{chance.getrandbits(32):08x}.jpg", quality=85)
    cost, printed = scan(exam, pile)
    counts: Counter[tuple[str, str]] = Counter()
    for row, (condition, truth) in zip(rows_of(exam / "responses.csv"), truths, strict=False):
        for item, (way, meant) in truth.items():
            outcome = "person" if row[item] in ("?", "") else "read" if row[item] == meant else "misread"
            counts.update(
                (group, outcome) for group in ("all", way, *[f"clean, {condition}"] * (way == "clean"))
            )
            if outcome == "misread":
                print(f"Misread: version {row['version']}, item {item}, {way}, {condition}: {row[item]}")
    print(f"{'':24} items  misread   read")
    for group in sorted({group for group, _ in counts}):
        items = sum(counts[group, outcome] for outcome in ("person", "read", "misread"))
        print(f"{group:24}{items:6}{counts[group, 'misread']:9}{counts[group, 'read'] / items:7.1%}")
    print(f"{printed.count('unreadable')} of {pages} pages were unreadable.")
    print(f"{cost.cpu / pages:.3f} s of processor time a page, start-up included.")


def memory(exam: Path, papers: int, sizes: tuple[int, ...]) -> None:
    """Scan one PDF of each size, into a copy of the exam. Every page is a new picture, with its own marks."""
    layout = read_layout(exam)
    with pikepdf.new() as pdf:
        for at in range(max(sizes)):
            page = Page(exam, layout, at % papers + 1, 1, Random(at))
            answer_all(page, messy=0)
            page.image.save(file := BytesIO(), "PDF", resolution=203.2)
            with pikepdf.open(file) as single:
                pdf.pages.append(single.pages[0])
            if at + 1 in sizes:
                pdf.save(exam.parent / f"{at + 1}.pdf")
    for size in sizes:
        cost, _ = scan(copytree(exam, exam.parent / f"exam-{size}"), exam.parent / f"{size}.pdf")
        print(f"A PDF of {size:,} pages: {cost.megabytes:.0f} MB, {cost.cpu / size:.3f} s a page.")


if __name__ == "__main__":
    pages, sizes = (24, (8, 24)) if "--quick" in sys.argv else (256, (100, 1_000))
    with TemporaryDirectory() as name:
        exam = made(Path(name), pages)
        untouched = copytree(exam, Path(name, "untouched"))
        accuracy(exam, pages)
        memory(untouched, pages, sizes)

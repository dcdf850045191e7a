"""Intervals, matrices and chosen pictures, from a card to every output and through an exam to its marks."""

import json
import pickle
import zipfile

import PIL.Image
import pypdfium2
import pytest

import quizgen
from quizgen.exam.record.file import read_record, record_bytes
from quizgen.language.scope import Scope
from tests.exam.small_exams import fill_in, made, rows_of, totals
from tests.pdfs import pages, text_of
from tests.support import run

CARD = """\
id: sums
title: Shapes
namespace: tests
questions:
  - id: all
    let:
      n: integer(1, 3)
      A: matrix([[n, integer(2, 9)], [0, 1/2]])
      ray: one_of([interval(sqrt(2), none), union(1, interval(2.5, 3, ends="(]"))])
      picture: one_of([image(text("dots/dot-", n, ".png"), "A dot", width="2cm")])
    ask: Take <<A>> and <<ray>>. <<picture>>
    parts:
      - id: twice
        ask: Double the matrix.
        answer: 2*A
        credit: each
        mistakes: [{value: A, why: You forgot to double.}]
      - id: below
        ask: Solve $x < <<n>>$.
        answer: interval(none, n, ends="()")
        mistakes: [{value: 'interval(n, none, ends="()")', why: You turned it round.}]
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "dots").mkdir()
    for n in (1, 2, 3):
        PIL.Image.new("RGB", (30, 20), (80 * n, 0, 0)).save(tmp_path / f"dots/dot-{n}.png")
    (tmp_path / "sums.yaml").write_text(CARD)
    return tmp_path


def test_they_are_checked_and_exported(folder):
    library = quizgen.load(folder / "sums.yaml")
    assert quizgen.check(library, sample=10).errors == ()
    sheet, _ = quizgen.write_worksheet(library, output=folder, count=2, seed=1).files
    (cards,) = quizgen.write_flashcards(library, output=folder).files
    (page,) = quizgen.write_preview(library, output=folder, count=2).files
    assert "Use interval notation" in text_of(sheet)
    assert "∞" in text_of(cards)
    assert 'alt="A dot" width="76"' in page.read_text("utf-8")
    (deck,) = quizgen.write_deck(library, output=folder, pool=20, seed=1).files
    assert len(json.loads(zipfile.ZipFile(deck).read("media"))) >= 3


def test_json_and_the_drill(folder):
    first = next(quizgen.variants(quizgen.load(folder / "sums.yaml"), seed=1))
    data, (n, b) = quizgen.as_dict(first), first.values["A"].rows[0]
    assert data["values"]["A"] == [[n, b], [0, "1/2"]]
    assert [part["answer"] for part in data["parts"]] == [[[2 * n, 2 * b], [0, 1]], f"(-inf, {n})"]
    drilled = run(
        "drill", folder / "sums.yaml", "--seed", 1, "--count", 1, stdin="0 0; 0 0\nx >= oo\nx < 9\n"
    )
    assert "∞" in drilled.stdout
    assert "lower end" in drilled.stdout


def test_a_worker_needs_no_folder(folder):
    library = quizgen.load(folder / "sums.yaml")
    (question,) = library.questions
    copy = pickle.loads(pickle.dumps(question))
    assert copy.card is not question.card
    assert len(copy.card.source.images) == 3
    for each in quizgen.variants(library, seed=1, count=6, choices=3):
        again = pickle.loads(pickle.dumps(each))
        assert again.values == each.values
        assert copy.ask.render(Scope(copy.let, values=again.values)) == each.ask


def test_an_exam_is_marked_after_the_cards_and_pictures_are_gone(folder):
    def respond(version, values):
        (n, b), _ = values[1]["A"].rows
        return {
            1: {"1a": f"[{2 * n} {2 * b}; 0 1]", "1b": f"(-oo,{n})"},
            2: {"1a": f"{n}, {b}; 0, 1/2", "1b": f"x > {n}"},
            3: {"1a": f"{2 * n}, {2 * b}; 0, 7", "1b": f"x<{n}"},
        }[version]

    exam = made(folder, "pick: all, points: 8", card=CARD, jobs=2)
    assert record_bytes(read_record(exam)) == (exam / "exam.json").read_bytes()
    assert any("(-inf, " in cell for row in rows_of(exam / "key.csv") for cell in row.values())
    for file in (folder / "sums.yaml", *folder.glob("dots/*")):
        file.unlink()
    fill_in(exam, respond)
    quizgen.grade(exam)
    assert totals(exam) == ["8", "1", "7"]
    said = " ".join(
        text_of(file) for file in exam.rglob("*.pdf") if "feedback" in str(file.relative_to(exam))
    )
    assert "You forgot to double." in said
    assert "You turned it round." in said


def test_a_picture_is_printed_at_its_width(folder):
    sheet, _ = quizgen.write_worksheet(quizgen.load(folder / "sums.yaml"), output=folder, count=1).files
    (picture,) = pages(sheet)[0].get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    left, _, right, _ = picture.get_bounds()
    assert right - left == pytest.approx(2 / 2.54 * 72, rel=0.01)

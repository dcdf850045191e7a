"""`scan`, from files to responses.csv, and on to `grade`."""

import io
import random
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from quizgen import QuizgenError, grade, scan, write_exam
from quizgen.core.files import locked
from tests.exam.scanning import simulator
from tests.exam.scanning.sheets import (
    ANSWERS,
    READ,
    SHEET_CARD,
    filled,
    made_with_sheets,
    responses,
    scanned,
    scanned_item,
)
from tests.exam.small_exams import made, pdfs, rows_of, saved, snapshot, totals, write_rows
from tests.pdfs import pages, text_of

EMPTY = [""] * 4
WHO = ("version", "student_id", "name")


def edit(exam, at, **cells):
    rows = rows_of(exam / "responses.csv")
    rows[at] |= {name.removeprefix("q").replace("_points", ":points"): text for name, text in cells.items()}
    write_rows(exam / "responses.csv", rows)


def test_every_format_is_read_from_a_folder_in_any_order(exam, tmp_path):
    one, two, three = (filled(exam, version, ANSWERS | {"2": str(version)}).image for version in (1, 2, 3))
    white = Image.new("L", one.size, 255)
    (tmp_path / "pile/phone").mkdir(parents=True)
    three.save(tmp_path / "pile/a.PDF", save_all=True, append_images=[white], resolution=203)
    white.copy().save(tmp_path / "pile/b.tif", save_all=True, append_images=[one], compression="tiff_lzw")
    two.convert("RGB").resize((2900, 4100)).save(tmp_path / "pile/phone/c.jpeg")
    saved(tmp_path / "pile/.DS_Store", "x")
    calls = []
    notes = scan(exam, tmp_path / "pile", progress=lambda *done: calls.append(done)).notes
    assert responses(exam) == [["B", str(version), "A C", "?"] for version in (1, 2, 3)]
    assert calls == [(done, 5) for done in range(1, 6)]
    assert [Path(note).name for note in notes[:-1]] == [
        "a.PDF, page 2: This page is blank.",
        "b.tif, page 1: This page is blank.",
    ]
    box = scanned_item(exam, 2, "4")
    assert not (box.is_sure or box.has_bubbles or box.looks_blank) and Image.open(exam / box.crop).mode == "L"


def test_sixteen_bits_and_transparency_are_read(exam):
    deep = filled(exam, 1).image.convert("I").point(lambda grey: grey * 257).convert("I;16")
    clear = Image.new("LA", deep.size)
    clear.putalpha(filled(exam, 2).image.point(lambda grey: 255 - grey))
    scanned(exam, deep, clear)
    assert responses(exam) == [READ, READ, EMPTY]


def test_each_bad_page_is_named_and_the_rest_are_read(exam, tmp_path):
    remade = made_with_sheets(tmp_path, card=SHEET_CARD.replace("a + b", "a + b + 1"), name="remade")
    chance, good = random.Random(0), filled(exam, 1).image
    ragged = simulator.torn(simulator.torn(filled(exam, 2).image, chance, 0), chance, 2)
    paper = pages(pdfs(exam / "papers")[0])[0].render(scale=2).to_pil()
    pair = Image.new("L", (good.width * 2, good.height))
    pair.paste(good)
    pair.paste(filled(exam, 3).image, (good.width, 0))
    notes = scanned(exam, filled(remade, 3), ragged, good, good, paper, pair)
    assert responses(exam) == [READ, EMPTY, EMPTY]
    for expected in (
        "0.png: This page is from another exam",
        "1.png: This page is unreadable: it is page 1 of version 2",
        "3.png: page 1 of version 1 for Ann Ash (007) is doubled",
        "4.png: This page is unreadable, or is not an answer sheet",
        "5.png: This page is unreadable: it shows two sheets",
        "page 1 of version 2 for Bo Birch (012) is missing",
        "page 1 of version 3 for Zoë Çedar (340) is missing",
    ):
        assert expected in notes


def test_an_exam_remade_alike_reads_the_same_sheets(exam, tmp_path):
    again = made_with_sheets(tmp_path, name="again")
    scanned(again, filled(exam, 3))
    assert responses(again)[2] == READ


def huge_png(side):
    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0))
        + chunk(b"IDAT", b"")
    )


def pdf_with(side=600, picture=1, count=1):
    with pikepdf.new() as pdf:
        page = pdf.add_blank_page(page_size=(side, side))
        name = pikepdf.Name
        image = pdf.make_stream(
            b"\0",
            Subtype=name.Image,
            Width=picture,
            Height=picture,
            BitsPerComponent=8,
            ColorSpace=name.DeviceGray,
        )
        page.contents_add(f"{page.add_resource(image, name.XObject)} Do".encode())
        for _ in range(count - 1):
            pdf.add_blank_page()
        pdf.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: huge_png(9_000), "over the limit of 70,000,000 pixels"),
        (lambda: huge_png(60_000), "over the limit of 70,000,000 pixels"),
        (lambda: pdf_with(side=14_000), "over the limit of 70,000,000 pixels"),
        (lambda: pdf_with(picture=30_000), "over the limit of 70,000,000 pixels"),
        (lambda: pdf_with(count=4), "over the limit of 3 pages"),
        (lambda: huge_png(500), "damaged"),
        (lambda: b"%PDF-1.7\nnothing", "damaged"),
        (lambda: b"", "not a PDF, PNG, JPEG or TIFF"),
    ],
)
def test_a_faulty_or_oversized_file_is_refused_and_nothing_changes(
    exam, tmp_path, monkeypatch, content, message
):
    monkeypatch.setattr("quizgen.exam.scanning.sources.SCAN_PAGES", 3)
    before = snapshot(exam)
    with pytest.raises(QuizgenError, match=f"scan.bin: .*{message}"):
        scan(exam, saved(tmp_path / "scan.bin", content()))
    assert snapshot(exam) == before


@pytest.mark.parametrize("size", [(1, 1), (3, 2000), (9000, 2)])
def test_a_picture_of_an_odd_shape_is_only_blank(exam, size):
    assert "0.png: This page is blank" in scanned(exam, Image.new("L", size, 255), filled(exam, 1))


def test_scan_needs_sheets_files_and_the_lock(exam, tmp_path):
    with pytest.raises(QuizgenError, match="no answer sheets"):
        scan(made(tmp_path, "pick: sums/add", name="plain", versions=1), [])
    with pytest.raises(QuizgenError, match=r"typo\.pdf: There is no such file"):
        scan(exam, tmp_path / "typo.pdf")
    with locked(exam), pytest.raises(QuizgenError, match="Another quizgen command"):
        scanned(exam, filled(exam, 1))


def test_what_a_person_typed_settled_or_cleared_stays(exam):
    edit(exam, 0, q1="D", mine="keep")
    page = filled(exam, 1, ANSWERS | {"3": ""})
    assert "Item 1 of version 1, Ann Ash (007) reads `B`" in scanned(exam, page)
    assert responses(exam)[0] == ["D", "-3/4", "?", "?"]
    edit(exam, 0, q2="", q3="", q4_points="1")
    notes = scanned(exam, page, simulator.skewed(page.image, random.Random(0)), filled(exam, 2))
    assert responses(exam, *ANSWERS, "mine") == [["D", "", "", "?", "keep"], [*READ, ""], [*EMPTY, ""]]
    assert "an earlier run has already read" in notes and "has lost 1 response that `scan` read" in notes
    assert "has lost 1 response" in "".join(grade(exam).notes)


def test_an_edit_that_is_saved_during_the_scan_is_kept(exam, tmp_path):
    filled(exam, 1).image.save(tmp_path / "a.png")
    scan(exam, tmp_path / "a.png", progress=lambda done, total: edit(exam, 0, q4="9"))
    assert responses(exam)[0] == [*READ[:3], "9"]


def test_a_better_scan_settles_doubts_and_a_page_with_other_marks_raises_them(exam):
    smudged = filled(exam, 1)
    smudged.mark("1", "D", "faint")
    assert "is blank: it has no marks" in scanned(exam, filled(exam, 2, {}), smudged)
    assert responses(exam)[:2] == [["?", *READ[1:]], ["?"] * 4]
    scanned(exam, filled(exam, 1), filled(exam, 2))
    assert responses(exam)[:2] == [READ, READ]
    assert "The marks differ" in scanned(exam, filled(exam, 2, ANSWERS | {"1": "C"}))
    assert responses(exam)[1] == ["?", *READ[1:]]
    one, both = (Image.open(exam / scanned_item(exam, version, "1").crop).height for version in (1, 2))
    assert both > 2 * one


def test_the_items_on_a_missing_page_wait_for_it(tmp_path):
    exam = made_with_sheets(
        tmp_path,
        "pick: sums/add, choices: 3\npick: sums/essay, points: 14\npick: sums/add, grid: true",
        paper="letter",
        versions=1,
    )
    answers = {"id": "52", "1": "A", "3": "77"}
    assert "page 2 of version 1 is missing" in scanned(
        exam, filled(exam, 1, answers, page=3), filled(exam, 1, {"1": "A"})
    )
    assert responses(exam, "student_id", "1", "2", "3") == [["52", "A", "?", "77"]]
    edit(exam, 0, q2="")
    assert "missing" in scanned(exam, filled(exam, 1, {"1": "A"}))
    assert responses(exam, "2") == [[""]]
    assert "missing" not in scanned(exam, filled(exam, 1, answers | {"2": "Because"}, page=2))
    assert responses(exam, "2") == [["?"]]


def test_students_who_share_a_version_get_a_row_each(unnamed):
    sheets = [
        filled(unnamed, 1, ANSWERS | {"id": each, "2": number})
        for each, number in (("0071", "1"), ("72", "2"), ("", "3"), ("", "4"))
    ]
    scanned(unnamed, *sheets[:3])
    notes = scanned(unnamed, sheets[3], filled(unnamed, 1, ANSWERS | {"id": "0071", "2": "1"}, seed=5))
    assert "is doubled" in notes and "The id on a sheet of version 1 is `?`" in notes
    assert responses(unnamed, "version", "student_id", "2", "scan") == [
        ["1", "0071", "1", "1"], ["2", "", "", ""], ["1", "72", "2", "2"], ["1", "?", "3", "3"], ["1", "?", "4", "4"]
    ]  # fmt: skip
    assert sum("the student's id is `?`" in note for note in grade(unnamed).notes) == 2


def test_a_spare_sheet_goes_to_its_students_row_unless_their_own_sheet_is_there(tmp_path):
    exam = made_with_sheets(tmp_path, roster="id,name\ns007,Ann\ns012,Bo\n")
    write_exam(exam, extend=True, versions=5)
    spares = [
        filled(exam, version, ANSWERS | {"id": each}) for version, each in ((3, "7"), (4, "012"), (5, "99"))
    ]
    notes = scanned(exam, filled(exam, 1, {}), *spares, filled(exam, 2))
    assert responses(exam, *WHO, "1") == [
        ["3", "s007", "Ann", "B"],
        ["2", "s012", "Bo", "B"],
        ["4", "?", "", "B"],
        ["5", "99", "", "B"],
    ]
    assert "It reads 012, which is the id of another row" in notes and "99, is not on the roster" in notes
    assert "version 1, Ann (s007) was not entered" in notes
    before = (exam / "responses.csv").read_bytes()
    scanned(exam, *spares)
    assert (exam / "responses.csv").read_bytes() == before
    grade(exam)


def test_grade_lists_each_unread_item_and_feedback_shows_what_was_written(exam):
    key = {
        row["item"]: row["letter"] or row["answer"]
        for row in rows_of(exam / "key.csv")
        if row["version"] == "1"
    }
    scanned(
        exam,
        filled(exam, 1, {item: text.replace(",", "") for item, text in key.items()}),
        filled(exam, 2, {"1": "A"}),
    )
    grade(exam)
    assert [(row["version"], row["item"]) for row in rows_of(exam / "review.csv")] == [
        ("1", "4"),
        ("2", "2"),
        ("2", "3"),
        ("2", "4"),
    ]
    edit(exam, 0, q4_points="1")
    grade(exam, jobs=2)
    feedback = pdfs(exam / "feedback")[0]
    assert totals(exam) == ["4", "", "0"]
    assert text_of(feedback).count("On your sheet") == 1 and "You wrote ?" not in text_of(feedback)
    (picture,) = (each for page in pages(feedback) for each in page.get_objects(filter=[3]))
    assert (
        picture.get_bitmap().to_pil().convert("L").tobytes()
        == Image.open(exam / scanned_item(exam, 1, "4").crop).tobytes()
    )


@pytest.mark.parametrize("fatal", range(1, 6))
def test_a_run_that_is_killed_at_any_write_is_finished_by_the_next(unnamed, tmp_path, fatal):
    files = [tmp_path / f"{number}.png" for number in (1, 2)]
    for file in files:
        filled(unnamed, 1, ANSWERS | {"id": file.stem, "2": file.stem}).image.save(file, compress_level=1)
    script = f"""if True:
        import itertools, os, sys, quizgen
        renames = itertools.count(1)
        sys.addaudithook(lambda event, _: event == "os.rename" and next(renames) == {fatal} and os._exit(9))
        quizgen.scan(sys.argv[1], sys.argv[2:])"""
    assert subprocess.run([sys.executable, "-B", "-c", script, unnamed, *files], check=False).returncode == 9
    assert len(responses(unnamed)) == (3 if fatal == 5 else 2)
    scan(unnamed, reversed(files))
    assert sorted(responses(unnamed, "student_id", "2", "4")) == [
        ["", "", ""],
        ["1", "1", "?"],
        ["2", "2", "?"],
    ]


def test_the_command_fails_only_if_it_reads_nothing(exam, tmp_path):
    filled(exam, 1).image.save(tmp_path / "good.png")
    command = [sys.executable, "-m", "quizgen", "scan", exam, saved(tmp_path / "bad.png", "x")]
    runs = [
        subprocess.run([*command, *more], capture_output=True, text=True, check=False)
        for more in ([], [tmp_path / "good.png"])
    ]
    assert [run.returncode for run in runs] == [1, 0] and all(
        "bad.png: This is not a PDF" in run.stderr for run in runs
    )

"""Totals into the exports of course systems. LibreOffice wrote the files in data/tables/libreoffice/."""

import csv
import io
from functools import cache
from pathlib import Path

import openpyxl
import pytest

from quizgen.api.exams import write_exam
from quizgen.api.grading import grade
from quizgen.core.errors import QuizgenError
from quizgen.exam.marking.columns import read_responses_table
from quizgen.exam.marking.gradebook import read_gradebook
from quizgen.exam.marking.responses import submissions_in
from quizgen.exam.marking.scoring import mark_submission
from quizgen.exam.marking.totals import with_totals
from quizgen.exam.record.file import read_record
from tests.exam.small_exams import blueprint, fill_in, made, rows_of, saved, totals
from tests.exam.test_roster import TABLES, workbook
from tests.support import run

PICK = "pick: sums/add, points: 2.5"
CANVAS = "Student,ID,SIS User ID,Section,{}\nPoints Possible,,,,{}\nInes Vale,11,90001,A,\n"


@pytest.fixture(scope="module")
def exam(tmp_path_factory):
    """Ines has 2.5 of 2.5, and Tam has 1."""
    folder = made(tmp_path_factory.mktemp("books"), PICK, roster="id,name\n90001,Ines Vale\n90002,Tam Roe\n")
    fill_in(folder, lambda version, drawn: {"1:points": [2.5, 1][version - 1]})
    return folder


@cache
def marking(folder):
    record = read_record(folder)
    submissions, _ = submissions_in(read_responses_table(folder / "responses.csv"), record)
    return record, submissions, [mark_submission(record, each, {})[0] for each in submissions]


@pytest.fixture
def copy(exam, tmp_path):
    """Gives a gradebook's copy and its notes, as `grade` does, without the time that PDFs take."""

    def copied(content, title="Midterm", encoding=None):
        record, submissions, results = marking(exam)
        path = content if isinstance(content, Path) else saved(tmp_path / "course.csv", content)
        book = read_gradebook(
            path, record, submissions, id_column=None, total_column=title, encoding=encoding
        )
        data, notes = with_totals(book, results)
        return (data.decode() if isinstance(content, str) else data), " ".join(notes)

    return copied


def grid(text, delimiter=","):
    return list(csv.reader(io.StringIO(text), delimiter=delimiter))


def values(data):
    return list(openpyxl.load_workbook(io.BytesIO(data)).active.values)


def sample(name):
    return (TABLES / name).read_bytes().decode()


def test_canvas_keeps_its_maximum_and_gets_totals_scaled_to_it(copy):
    text, notes = copy(sample("canvas-out-of-60.csv"))
    assert [row[4:] for row in grid(text)] == [["Midterm (1002)"], ["60"], ["60"], ["24"]]
    assert (
        "out of 60, so the totals are scaled to that from 2.5" in notes and "Ines Vale (90001), 42" in notes
    )


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        ("Midterm Points Grade <Numeric MaxPoints:60 Weight:10 Category:Exams CategoryWeight:40>", "60"),
        ("midterm [Total Pts: 1,000 Score] |7", "1000"),
        ("Midterm [Puntos totales: 7,5 Puntuación] |7", "7.5"),
        ("Midterm [Total Pts: 0 Text] |7", "2.5"),
        ("Midterm (Real)", "2.5"),
        ("Aufgabe: Midterm (Punkte)", "2.5"),
        ("Devoir\u00a0Midterm (Brut)", "2.5"),
        ("Devoir\u00a0: Midterm (Brut)", "2.5"),
        ("Tarea:Midterm (Real)", "2.5"),
        ("MIDTERM POINTS GRADE <NUMERIC MAX POINTS:60>", "60"),
        ("Quiz: Midterm （Real）", "2.5"),
        (" MIDTERM ", "2.5"),
    ],
)
def test_an_existing_column_is_filled_out_of_its_own_maximum(copy, heading, expected):
    text, _ = copy(f'id,"{heading}",Other\n90001,,3\n')
    assert grid(text) == [["id", heading, "Other"], ["90001", expected, "3"]]


@pytest.mark.parametrize(("maximum", "expected"), [('"1,000.00"', "1000"), ("60.00", "60"), ("0", "2.5")])
def test_a_maximum_is_read_as_canvas_writes_it_and_never_changed(copy, maximum, expected):
    text, _ = copy(CANVAS.format("Midterm (7)", maximum))
    assert text == CANVAS.format("Midterm (7)", maximum).replace("A,\n", f"A,{expected}\n")


def test_canvas_columns_in_another_order_keep_their_maximum(copy):
    text = "Midterm (7),SIS User ID,Student\n60,,    Points\u00a0Possible\n{},９０００１,Ines Vale\n"
    assert copy(text.format(""))[0] == text.format(60)


def test_each_systems_export_changes_in_its_totals_alone(copy):
    text = sample("brightspace.csv")
    assert copy(text)[0] == text.replace("Ines,,", "Ines,2.5,").replace("Tam,,", "Tam,1,")
    text = sample("moodle-en.csv")
    filled, notes = copy(text)
    assert grid(filled) == grid(text.replace(",-,", ",2.5,", 1).replace(",-,", ",1,"))
    assert "no maximum. Check that it is 2.5 in Moodle" in notes
    data = (TABLES / "blackboard.xls").read_bytes()
    expected = (
        data.decode("utf-16").replace('"Yes"\t""', '"Yes"\t"2.5"', 1).replace('"Yes"\t""', '"Yes"\t"1"')
    )
    assert copy(data)[0] == expected.encode("utf-16")


def test_a_new_brightspace_column_comes_before_the_end_of_line(copy):
    text, _ = copy(sample("brightspace.csv") + "#0090003,#other,Oak,Al,1,#\n", "Final")
    heading = "Final Points Grade <Numeric MaxPoints:2.5>"
    assert [row[5:] for row in grid(text)] == [
        [heading, "End-of-Line Indicator"],
        ["2.5", "#"],
        ["1", "#"],
        ["", "#"],
    ]
    assert copy(text, "Final")[0] == text
    book = workbook([["OrgDefinedId", "End-of-Line Indicator"], ["#90001", "#"], ["#5", "#"]])
    data, notes = copy(book, "Final")
    assert values(data)[1:] == [("#90001", 2.5, "#"), ("#5", None, "#")] and "imports no xlsx" in notes


@pytest.mark.parametrize(
    ("name", "advice"),
    [("blackboard.xls", "Edit it to a score out of 2.5"), ("moodle-de.csv", "whose maximum is 2.5")],
)
def test_a_new_column_comes_with_what_its_system_still_needs(copy, name, advice):
    notes = copy(TABLES / name, "Final")[1]
    assert "in a new column, `Final`" in notes and advice in notes


def test_only_the_exams_own_points_are_filled_among_similar_columns(copy):
    others = "Midterm (Percentage),Midterm (Feedback),Quiz: Practice Midterm (Real),Midterm total (Real)"
    assert grid(copy(f"ID number,{others},Quiz: Midterm (Real)\n90001,-,,-,-,-\n")[0])[1][1:] == [
        "-",
        "",
        "-",
        "-",
        "2.5",
    ]
    text, notes = copy("id,Midterm (resit)\n90001,1\n")
    assert text == "id,Midterm (resit),Midterm\n90001,1,2.5\n" and "`Midterm (resit)` instead" in notes
    assert copy("id,Name\n90001,Ines\n", "Name")[0] == "id,Name,Name total\n90001,Ines,2.5\n"


@pytest.mark.parametrize(
    ("headings", "message"),
    [
        ("Quiz: Midterm (Percentage),Last downloaded from this course", "display type Real"),
        ("Quiz: Midterm (Real),Assignment: Midterm (Real)", "could each take the totals"),
        ("Midterm [Puntos totales: 1.000 Puntuación] |7,Other", "as a plain number"),
        ("Midterm Scheme Symbol,End-of-Line Indicator", "Points grade"),
        ("Midterm Points Grade <PassFail MaxPoints:1>,End-of-Line Indicator", "numeric grade item"),
        ("Midterm [Total Pts: 60 Percentage] |7,Other", "primary display to Score"),
        ("Midterm [Total Pts: up to 60 Score] |7,Other", "calculates that column"),
    ],
)
def test_a_column_that_would_misread_points_is_refused(copy, headings, message):
    with pytest.raises(QuizgenError, match=message):
        copy(f"id,{headings}\n90001,,\n")


@pytest.mark.parametrize(
    ("title", "heading"),
    [
        ("Maths Final Grade", "Maths Final grade"),
        ("Final Points, Current Score", "Final points, Current score"),
        ("Override Score 2", "Override score 2"),
        ("Midterm (2031)", "Midterm [2031]"),
    ],
)
def test_canvas_gets_a_heading_that_it_keeps_and_finds_it_in_the_next_export(copy, title, heading):
    text, _ = copy(CANVAS.format("Final Score", "(read only)"), title)
    assert [row[4:] for row in grid(text)] == [["Final Score", heading], ["(read only)", "2.5"], ["", "2.5"]]
    text, _ = copy(CANVAS.format(f'"{heading} (7)"', 10), title)
    assert [row[4:] for row in grid(text)] == [[f"{heading} (7)"], ["10"], ["10"]]


def test_an_existing_heading_that_canvas_would_drop_is_respelt_and_keeps_its_number(copy):
    text, _ = copy(CANVAS.format("Final Score (7)", 10), "Final Score")
    assert [row[4:] for row in grid(text)] == [["Final score (7)"], ["10"], ["10"]]


def test_an_exam_with_the_title_of_canvas_own_total_gets_another_column(tmp_path):
    source = blueprint(tmp_path, PICK)
    saved(source, source.read_text().replace("title: Quiz", "title: Final Score"))
    write_exam(source, output=tmp_path / "exam", roster=saved(tmp_path / "roster.csv", "id\n90001\n"))
    fill_in(tmp_path / "exam", lambda version, drawn: {"1:points": 2})
    grade(tmp_path / "exam", gradebook=saved(tmp_path / "a.csv", CANVAS.format("Final Score", "(read only)")))
    last = rows_of(tmp_path / "exam/gradebook-marked.csv")[-1]
    assert (last["Final Score"], last["Final score"]) == ("", "2")


@pytest.mark.parametrize(
    ("text", "added"),
    [
        ("id;Essay\n90001;4.00", ";2.5"),
        ("id;Essay\n90001;4,00", ";2,5"),
        ("id;Essay\n90001;4", ";2,5"),
        ("id;Essay\n90001;45.5 %", ";2.5"),
        ("id;Section;Essay\n90001;1.2;1.234", ";2,5"),
        ("id\tEssay\n90001\t4,5", "\t2,5"),
        ('id,Groups\n90001,"1,2"', ",2.5"),
        ("ID-Nummer;Kurs gesamt (Punkte)\n90001;-", ";2.5"),
        ('Surname:"ID number":"Quiz: One (Real)"\nVale:90001:4.00', ":2.5"),
    ],
)
def test_totals_follow_the_files_own_decimal_mark(copy, text, added):
    assert copy(text)[0].rstrip().endswith(added)


def test_a_canvas_export_that_went_through_a_german_spreadsheet_keeps_its_commas(copy):
    text, _ = copy(sample("libreoffice/canvas-german.csv"))
    assert [row[4:] for row in grid(text)[1:]] == [["10", "7,5"], ["8,25", "7,5"], ["4", "3"]]


@pytest.mark.parametrize(
    "cell",
    ["- see me", "+15550100", "+1 (555) 0100", "- late (2 days)", "- good!", "@ines", "-2.5", "'=1", "--"],
)
def test_a_cell_that_calls_nothing_is_copied_unchanged(copy, cell):
    text, notes = copy(f"id,Notes\n90001,{cell}\n")
    assert grid(text)[1][1] == cell and "apostrophe" not in notes


@pytest.mark.parametrize(
    "cell", ["=SUM(A1)", " = sum (A1)", "@SUM(1)", "-2+cmd|' /C calc'!A0", "+LOG10(9)", "='[b.xlsx]S'!A1"]
)
def test_a_cell_that_could_call_something_is_guarded_with_a_note(copy, cell):
    text, notes = copy(f"id,Notes\n90001,{cell}\n")
    assert (
        grid(text)[1][1] == f"'{cell}" and "course.csv:2: the copy puts an apostrophe before 1 cell" in notes
    )


def test_totals_take_the_first_free_column(copy):
    rows = values(copy(TABLES / "libreoffice/shaded.xlsx")[0])
    assert [row[2] for row in rows] == ["Midterm", 2.5, 1]
    assert copy("Class,,,,,x\nid,name,,,,\n90001,Ines,late,,,\n")[0].endswith(
        ",,Midterm,,\n90001,Ines,late,2.5,,\n"
    )


def test_a_heading_merged_over_the_free_column_gives_way(copy):
    book = openpyxl.load_workbook(io.BytesIO(workbook([["id", "name"], [90001, "Ines"]])))
    book.active.merge_cells("B1:D1")
    book.save(data := io.BytesIO())
    assert values(copy(data.getvalue())[0]) == [("id", "name", "Midterm"), (90001, "Ines", 2.5)]


def test_the_command_takes_a_column_and_an_encoding_beside_unicode_responses(exam, tmp_path):
    text = "id;name;Zkouška č. 1\r\n90001;Ines Vale;\r\n"
    book = saved(tmp_path / "course.csv", text.encode("cp1250"))
    run("grade", exam, "--gradebook", book, "--encoding", "windows-1250", "--total-column", "Zkouška č. 1")
    assert (exam / "gradebook-marked.csv").read_bytes() == text.replace(";\r", ";2,5\r").encode("cp1250")


@pytest.fixture(scope="module")
def long_ids(tmp_path_factory):
    roster = "id,name\n1234567890123456789,Ines Vale\n1234567890123456790,Tam Roe\n"
    return made(tmp_path_factory.mktemp("long"), PICK, roster=roster)


@pytest.mark.parametrize("name", ["long-ids.csv", "long-ids.xlsx"])
def test_ids_that_a_spreadsheet_rounded_are_matched_with_a_note(long_ids, name):
    typed = TABLES / "libreoffice" / name
    notes = " ".join(grade(long_ids, typed, gradebook=typed).notes)
    assert totals(long_ids) == ["2.5", "1"]
    assert "has rounded 2 ids in" in notes and "rounded 2 ids, so the name decided" in notes
    assert "Found 2 students" in notes


@pytest.mark.parametrize("typed", ["1234567890123450000", "1234567890123456768", "1,23457E+18"])
@pytest.mark.parametrize("version", ["1", ""])
def test_a_rounded_id_needs_its_version_or_name(long_ids, tmp_path, typed, version):
    path = saved(tmp_path / "typed.csv", f"version;id;name;1\n{version};{typed};Ines Vale;7\n")
    [submission], [note] = submissions_in(read_responses_table(path), read_record(long_ids))
    assert submission.student.id == "1234567890123456789" and typed in note


@pytest.mark.parametrize(
    "row", ["1,1234567890123456790,", "1,1234567890123460000,Tam Roe", "1,1234567890123470000,Ines Vale"]
)
def test_another_students_long_id_is_not_taken_for_a_rounded_one(long_ids, tmp_path, row):
    path = saved(tmp_path / "typed.csv", f"version,id,name,1\n{row},7\n")
    with pytest.raises(QuizgenError, match="Version 1 belongs to Ines Vale"):
        submissions_in(read_responses_table(path), read_record(long_ids))


def test_a_gradebook_is_copied_while_no_student_has_a_total(tmp_path):
    exam = made(tmp_path, PICK, roster="id,name\n90001,Ines Vale\n")
    fill_in(exam, lambda *_: {"1": "about 5 or so"})
    book = saved(tmp_path / "book.csv", CANVAS.format("Quiz (7)", 10))
    assert "1 total left empty" in grade(exam, gradebook=book, marks_only=True).notes[-1]
    assert rows_of(exam / "gradebook-marked.csv") == rows_of(book)

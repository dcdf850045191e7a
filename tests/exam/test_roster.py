import csv
import io
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.api.exams import write_exam
from quizgen.core.errors import QuizgenError
from quizgen.exam.roster import Student, read_roster
from quizgen.tables.reading import read_table
from quizgen.tables.writing import csv_text
from tests.exam.small_exams import blueprint, made, pdfs, rows_of, saved
from tests.pdfs import text_of
from tests.support import run

TABLES = Path(__file__).parents[1] / "data/tables"
CLEAN = "id,name\n007,Zoë Ash\n012,Bo Birch\n"
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Essay (881)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"Ash, Zoë",5001,007,zash,A,9
"Birch, Bo",5002,012,bbirch,B,
"Student, Test",5999,,0a1b,A,
"""
MOODLE = """\
"First name","Last name","ID number",Institution,Department,"Email address","Course total (Real)"
Zoë,Ash,{},,,zoe@example.org,-
Bo,Birch,{},,,bo@example.org,-
"""


def students(tmp_path, content, **options):
    return [
        (each.id, each.name) for each in read_roster(saved(tmp_path / "roster", content), **options).students
    ]


def workbook(*sheets):
    """A cell given as a pair has that number format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells, 1):
                value, form = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.cell(row, column, value).number_format = form
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace(",", ";").encode("cp1252"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-8-sig"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Games, autumn, 2031, all groups\nName\n\n" + CLEAN.replace("\n", "\n,\n\n"),
        CLEAN + "id,name\n",
        "SURNAME ; First Name ; Student No.\nAsh;Zoë;007\nBirch ; Bo ; 012\n",
        "Name,Surname,Student #\nZoë,Ash,007\nBo,Birch,012\n",
        'student_id, full name\n="007", "Zoe\u0308  Ash" \n\'012, "Bo\nBirch"\n',
        MOODLE.format("007", "012"),
        workbook(
            [["Notes"]], [["Class list"], [], ["ID", "Name"], [(7, "000"), "Zoë Ash"], ["012", "Bo Birch"]]
        ),
    ],
    ids=range(11),
)
def test_a_roster_reads_the_same_however_it_was_saved(tmp_path, content):
    assert students(tmp_path, content) == [("007", "Zoë Ash"), ("012", "Bo Birch")]


def test_canvas_extra_rows_are_not_students(tmp_path):
    assert students(tmp_path, CANVAS) == [("007", "Ash, Zoë"), ("012", "Birch, Bo")]
    assert students(tmp_path, CANVAS, id_column="sis login id")[0] == ("zash", "Ash, Zoë")


def test_a_canvas_export_may_have_first_and_last_names_apart(tmp_path):
    text = "LastName,FirstName,ID,SIS User ID,Q (12)\n,,,,Manual Posting\n Points Possible,,,,10\nLee,Ann,1,0012,\nStudent,Test,3,,\n"
    assert students(tmp_path, text) == [("0012", "Ann Lee")]


def test_moodle_without_id_numbers_goes_by_email(tmp_path):
    assert students(tmp_path, MOODLE.format("", ""))[0] == ("zoe@example.org", "Zoë Ash")


def test_a_list_of_names_alone_will_do(tmp_path):
    assert students(tmp_path, "Name\nAsh, Zoë\nBo Birch\n") == [("", "Ash, Zoë"), ("", "Bo Birch")]


def test_columns_can_be_named(tmp_path):
    content = "Class list\nNummer,Wer\n7,Zoë\n"
    assert students(tmp_path, content, id_column="nummer", name_column="Wer") == [("7", "Zoë")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN + "\n7,Cy Cedar\n", r"roster:5: The id `7` is repeated \(first in row 2\)"),
        (CLEAN + ",Cy Cedar\n", "roster:4: The row `Cy Cedar` has no `id`"),
        (CLEAN + "Total: 2\n", "roster:4: .* has no name"),
        (CLEAN + "19,Total\n", "roster:4: .* sums up the others"),
        (CLEAN + "9,Cedar, Cy\n", "roster:4: This row has 3 cells"),
        (CLEAN + '9,"Cy\n10,Di\n', "roster:4: A double quote opens"),
        (CLEAN + "1.23457E+11,Cy\n", "roster:4: A spreadsheet has shortened"),
        ("Student ID,Candidate number,Name\n1,2,A\n", "could each hold the ids"),
        ("Code,Name\n10001,A\n10002,B\n", "though `Code` may hold them"),
        ("007,Zoë Ash\n012,Bo Birch\n", "No column is headed as ids or names"),
        ("id,name\n", "lists no students"),
        ("\n\n", "is empty"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "neither CSV nor a readable"),
    ],
)
def test_a_doubtful_roster_is_refused_with_its_row(tmp_path, content, message):
    with pytest.raises(QuizgenError, match=message):
        students(tmp_path, content)


def test_a_workbooks_cells_read_as_they_were_typed(tmp_path):
    cells = [
        (0.545, "0.0%"),
        (1 / 3, "# ?/?"),
        0.1 + 0.2,
        123456789012,
        "=1/4",
        (datetime(2031, 1, 4), "d-mmm"),
    ]
    table = read_table(saved(tmp_path / "a.xlsx", workbook([["id"], cells])), "id".__eq__)
    assert next(table.rows()).cells == ["54.5%", "1/3", "0.3", "123456789012", "=1/4", "2031-01-04 00:00:00"]


@given(st.text('=+-@,;\t"\n aë1', min_size=1).map(str.strip).filter(lambda text: text and '="' not in text))
def test_any_name_that_we_write_is_no_formula_and_reads_back(tmp_path_factory, name):
    text = csv_text([["id", "name"], ["1", name]])
    cell = list(csv.reader(io.StringIO(text)))[1][1]
    assert cell[0] not in "=+@" and not (cell[0] == "-" and "a" in cell)
    path = saved(tmp_path_factory.getbasetemp() / "names.csv", text)
    assert next(read_table(path, ("id", "name").__contains__).rows())[1] == name


def notes(tmp_path, content, **options):
    return " ".join(read_roster(saved(tmp_path / "roster", content), **options).notes)


@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
@pytest.mark.parametrize("separator", ",:;\t")
def test_moodle_is_read_in_its_languages_and_with_each_separator(tmp_path, language, separator):
    text = (TABLES / f"moodle-{language}.csv").read_text("utf-8").replace(",", separator)
    assert students(tmp_path, text) == [("90001", "Ines Vale"), ("90002", "Tam Roe")]
    assert notes(tmp_path, text) == ""


@pytest.mark.parametrize(
    "header",
    [
        "Nom,Cognoms,Número ID",
        "Prénom,Nom,Nom d'utilisateur",
        "Nome,Cognome,Codice identificativo",
        "Nome,Sobrenome,Número de identificação",
        "Voornaam,Achternaam,Nummer (ID)",
        "Imię,Nazwisko,Numer ID",
        "Vorname,Name,E-Mail-Adresse",
    ],
)
def test_both_halves_of_a_name_are_found_in_other_languages(tmp_path, header):
    assert students(tmp_path, f"{header}\nInes,Vale,7\n") == [("7", "Ines Vale")]


def test_a_colon_in_a_title_or_a_cell_is_no_separator(tmp_path):
    assert students(tmp_path, "Class: 7B: room: 2\nName\nAl: the first\n") == [("", "Al: the first")]


def test_half_a_name_gets_a_note_and_columns_can_be_joined(tmp_path):
    text = "id,Nombre,Linaje\n7,Ines,Vale\n"
    assert "come from `Nombre` alone, as in `Ines`" in notes(tmp_path, text)
    assert students(tmp_path, text, name_column=["Linaje", "Nombre"]) == [("7", "Vale Ines")]
    options = ["--roster", tmp_path / "roster", "--name-column", "Nombre", "--name-column", "Linaje"]
    run("exam", blueprint(tmp_path, "pick: sums/add"), *options, "-o", tmp_path / "exam")
    assert rows_of(tmp_path / "exam/key.csv")[0]["name"] == "Ines Vale"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Łucja Wałęsa", "windows-1250"),
        ("Zoë Müller", "Mac Roman"),
        ("Иван Ли", "cp1251"),
        ("山田 花子", "shift-jis"),
    ],
)
def test_an_encoding_can_be_named_and_unicode_stays_unicode(tmp_path, name, encoding):
    for saved_as in (encoding, "utf-8", "utf-16"):
        content = f"id;name\n1;{name}\n".encode(saved_as)
        assert students(tmp_path, content, encoding=encoding) == [("1", name)]
        assert notes(tmp_path, content, encoding=encoding) == ""


def test_a_guessed_encoding_gets_a_note_with_a_name_as_it_was_read(tmp_path):
    note = notes(tmp_path, (TABLES / "windows-1250.csv").read_bytes())
    assert "`£ucja " in note and "--encoding" in note
    with pytest.raises(QuizgenError, match=r"(?s)roster:2: .*--encoding"):
        students(tmp_path, "id,name\n1,Léa Mège\n".encode("mac-roman"))


@pytest.mark.parametrize("encoding", ["latin-99", "hex", "\0"])
def test_an_unknown_encoding_is_refused(tmp_path, encoding):
    with pytest.raises(QuizgenError, match="There is no encoding"):
        students(tmp_path, CLEAN, encoding=encoding)


@pytest.mark.parametrize(
    ("row", "column", "limit"), [(50_001, 1, "50,000 rows"), (2, 2_001, "2,000 columns")]
)
def test_a_sheet_past_a_limit_is_refused_unless_only_its_shading_is(tmp_path, row, column, limit):
    def with_far_cell(value, sheet):
        book = openpyxl.load_workbook(io.BytesIO(workbook([["id", "name"], [7, "Al Oak"]], [["Log"]])))
        book.worksheets[sheet].cell(row, column, value).number_format = "0.0"
        book.save(data := io.BytesIO())
        return data.getvalue()

    with pytest.raises(QuizgenError, match=f"limit of {limit}"):
        students(tmp_path, with_far_cell(8, sheet=0))
    assert students(tmp_path, with_far_cell(None, sheet=0)) == [("7", "Al Oak")]
    assert students(tmp_path, with_far_cell(8, sheet=1)) == [("7", "Al Oak")]


def test_a_roster_whose_long_ids_were_rounded_is_not_read_in_silence(tmp_path):
    assert "only zeros after" in notes(tmp_path, workbook([["id", "name"], [1.23456789012346e18, "Al Oak"]]))
    with pytest.raises(QuizgenError, match="has shortened the id"):
        read_roster(TABLES / "libreoffice/long-ids.csv")


def test_brightspace_ids_match_without_their_hash_sign():
    first = read_roster(TABLES / "brightspace.csv", id_column="Username").students[0]
    assert first.key == Student("IVale").key


def test_a_student_whose_paper_has_no_id_gets_no_second_paper_when_ids_arrive(tmp_path):
    exam = made(tmp_path, "pick: sums/add", roster="name\nInes Vale\n")
    write_exam(exam, roster=TABLES / "moodle-de.csv", extend=True)
    assert [row["name"] for row in rows_of(exam / "key.csv")] == ["Ines Vale", "Tam Roe"]


@pytest.mark.parametrize(
    ("heading", "label"), [("room", "Room"), ("exam_hall", "Exam hall"), ("group", "Group")]
)
def test_a_paper_labels_the_group_with_the_rosters_heading(tmp_path, heading, label):
    exam = made(tmp_path, "pick: sums/add", roster=f"id,name,{heading}\n7,Ann Ash,East\n", group_by=heading)
    assert f"{label} East".casefold() in text_of(pdfs(exam / "papers")[0]).casefold()

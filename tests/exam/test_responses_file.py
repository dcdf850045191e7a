import subprocess
import sys

import pytest

from quizgen.core.errors import QuizgenError
from quizgen.exam.marking.responses_file import ChangedMeanwhileError, ResponsesFile
from quizgen.exam.scanning.store import ScannedItem, ScannedSheet, Scans, read_scans, write_scans
from quizgen.exam.sheets.geometry import ID
from tests.exam.small_exams import saved


def opened(folder, content):
    return ResponsesFile.read(saved(folder / "responses.csv", content))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_a_change_keeps_the_delimiter_the_encoding_and_the_users_own_cells(tmp_path, encoding):
    before = 'My class\nVersion;name;Q1;mine\n1;Zoë;;=SUM(A1)\n\n2;Bo;7;"a;b"\n'
    after = 'My class\nVersion;name;Q1;mine;1:comment\n1;Zoë;-3/4;=SUM(A1);\n\n2;Bo;7;"a;b";\'=très\n'
    file = opened(tmp_path, before.encode(encoding))
    file = changed(file, {(3, "1"): "-3/4", (5, "1:comment"): "=très", (5, "1:points"): ""})
    assert (tmp_path / "responses.csv").read_bytes() == after.encode(encoding)
    assert [file.cell(5, name) for name in ("1", "1:comment", "1:points")] == ["7", "=très", ""]
    assert [path.name for path in tmp_path.iterdir()] == ["responses.csv"]


def changed(file, cells, **rows):
    file.save(file.edited(cells, **rows))
    return ResponsesFile.read(file.table.path)


def test_rows_are_added_and_removed_and_a_first_accent_brings_the_mark_for_excel(tmp_path):
    file = opened(tmp_path, "version,name,1\n1\n2,,B\n")
    changed(file, {}, added=[{"version": "1", "name": "Zoë"}], removed=[2])
    assert (tmp_path / "responses.csv").read_bytes() == "version,name,1\n2,,B\n1,Zoë,\n".encode("utf-8-sig")


def test_a_file_that_another_program_saved_is_left_alone(tmp_path):
    file = opened(tmp_path, "version,1\n1,\n")
    path = saved(tmp_path / "responses.csv", "version,1\n1,C\n")
    with pytest.raises(ChangedMeanwhileError):
        changed(file, {(2, "1"): "B"})
    assert path.read_text() == "version,1\n1,C\n" and list(tmp_path.iterdir()) == [path]


def test_a_text_that_the_encoding_lacks_changes_nothing(tmp_path):
    file = opened(tmp_path, "version,name,1\n1,Zoë,\n".encode("cp1252"))
    with pytest.raises(QuizgenError, match="cannot hold `√2`"):
        changed(file, {(2, "name"): "Zoe", (2, "1"): "√2"})
    assert file.is_current()


def test_each_row_finds_its_own_sheet_or_none(tmp_path):
    first = ScannedSheet(2, 1, {ID: ScannedItem("a.png", "a.jpg", "0017")})
    sheets = [ScannedSheet(1, items={"1": ScannedItem("b.png", "b.jpg", "?")}), first, ScannedSheet(2, 2)]
    assert not read_scans(tmp_path)
    write_scans(tmp_path, Scans(sheets))
    scans = read_scans(tmp_path)
    file = opened(tmp_path, "version,student_id,scan\n2,99,2\n2,55,\n2,17,\n1,,\n3,,\n")
    assert scans.by_row(file) == {2: sheets[2], 4: first, 5: sheets[0]}
    assert not scans.sheets[1, 1].items["1"].is_sure


def test_the_store_loads_no_numpy():
    script = "import sys, quizgen.exam.scanning.store; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)

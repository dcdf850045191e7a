"""An exam's folder when two runs meet, when one is killed, and on Windows."""

import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from quizgen.api.exams import write_exam
from quizgen.api.grading import grade
from quizgen.authoring import starters
from quizgen.core.errors import QuizgenError
from quizgen.core.files import locked
from quizgen.exam.record.file import read_record
from tests.exam.small_exams import blueprint, made, saved, snapshot, totals
from tests.pdfs import text_of
from tests.support import run


def test_every_command_that_writes_is_refused_while_another_does(tmp_path):
    exam = made(tmp_path, "pick: sums/add", versions=1)
    before = snapshot(exam)
    commands = [["exam", exam, "--extend", "--versions", 2], ["grade", exam]]
    with locked(exam), locked(tmp_path / "new"):
        for command in [*commands, ["exam", tmp_path / "quiz.yaml", "--versions", 1, "-o", tmp_path / "new"]]:
            done = run(*command)
            assert done.returncode == 1 and "Another quizgen command is writing" in done.stderr
    assert snapshot(exam) == before and not (tmp_path / "new").exists()


def test_a_second_extension_during_the_first_loses_no_key(tmp_path):
    exam = made(tmp_path, "pick: sums/add")
    first, second = (saved(tmp_path / f"{id}.csv", f"id,name\n{id},Late {id}\n") for id in (801, 802))

    def interfere(done, total):
        for rival in (lambda: write_exam(exam, roster=second, extend=True), lambda: grade(exam)):
            with pytest.raises(QuizgenError, match="Another quizgen command"):
                rival()

    write_exam(exam, roster=first, extend=True, progress=interfere)
    write_exam(exam, roster=second, extend=True)
    assert [paper.student.id for paper in read_record(exam).papers][3:] == ["801", "802"]
    grade(exam)
    assert len(totals(exam)) == 5


def test_a_run_killed_while_files_move_in_loses_none(tmp_path, monkeypatch):
    exam = made(tmp_path, "pick: sums/add", versions=1)
    saved(exam / "responses.csv", "version,1\n1,typed\n")
    before, replace, states = snapshot(exam), Path.replace, []

    def noting(path, target):
        replace(path, target)
        states.append(snapshot(exam))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", noting)
        write_exam(exam, versions=2, extend=True)
    assert any("responses.csv" not in state for state in states)
    for at, state in enumerate(states):
        killed = tmp_path / f"killed-{at}"
        for name, content in state.items():
            if content is not False:
                (killed / name).parent.mkdir(parents=True, exist_ok=True)
                saved(killed / name, content)
        with locked(killed):
            pass
        after = snapshot(killed)
        assert set(before) <= set(after) and not [name for name in after if name.startswith(".")]
        assert b"1,typed" in after["responses.csv"] and read_record(killed).papers


def test_a_mistyped_folder_is_not_made(tmp_path):
    with pytest.raises(QuizgenError, match="There is no exam here"):
        grade(tmp_path / "no" / "such")
    with pytest.raises(QuizgenError, match="This is a file"):
        write_exam(blueprint(tmp_path, "pick: sums/add"), versions=1, output=tmp_path / "sums.yaml")
    assert sorted(snapshot(tmp_path)) == ["quiz.yaml", "sums.yaml"]


def test_no_group_gets_a_name_that_windows_reserves(tmp_path):
    groups = ["Con", "COM1", "nul.", "LPT²", "Con group", "COM10"]
    roster = "id,name,room\n" + "".join(f"{at},Name {at},{group}\n" for at, group in enumerate(groups))
    exam = made(tmp_path, "pick: sums/add", roster=roster, group_by="room")
    stems = {file.stem for file in (exam / "print").iterdir()}
    assert stems == {"con_group", "com1_group", "nul_group", "lpt2_group", "con-group", "com10"}


def test_a_print_run_that_already_has_a_reserved_name_is_kept_up_to_date(tmp_path):
    exam = made(tmp_path, "pick: sums/add", roster="id,name,room\n1,Ann Ash,Aux\n", group_by="room")
    (exam / "print/aux_group.pdf").rename(exam / "print/aux.pdf")
    write_exam(exam, roster=saved(tmp_path / "late.csv", "id,name,room\n2,Bo Birch,Aux\n"), extend=True)
    [file] = (exam / "print").iterdir()
    assert file.name == "aux.pdf" and "Bo Birch" in text_of(file.read_bytes())


def test_a_name_that_windows_reserves_is_refused_for_a_new_card_only_there(tmp_path, monkeypatch):
    monkeypatch.setattr(starters, "os", SimpleNamespace(name="nt", path=os.path))
    with pytest.raises(QuizgenError, match="Windows"):
        starters.write_starter(tmp_path / "Aux")
    assert not snapshot(tmp_path)
    assert run("new", "Aux", cwd=tmp_path).returncode == 0 and (tmp_path / "Aux.yaml").exists()

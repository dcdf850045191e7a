from pathlib import Path

import pytest

from quizgen.core.files import read_text, write_files
from tests.support import faults


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_text_is_read_as_people_save_it(tmp_path, encoding, end):
    (tmp_path / "f").write_bytes(f"Bézout{end}“€5”{end}".encode(encoding))
    assert read_text(tmp_path / "f", 1000) == "Bézout\n“€5”\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["", "id\né\n", "version,1\n1,½\n", "id;name\n7;Ñuño ×3\n"])
def test_a_very_short_file_is_read_rightly(tmp_path, encoding, text):
    (tmp_path / "f").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "f", 1000) == text


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-32"])
def test_wide_text_that_was_cut_short_is_refused(tmp_path, encoding):
    (tmp_path / "f").write_bytes("id,name\n7,Zoë\n".encode(encoding)[:-1])
    assert "known encoding" in faults(read_text, tmp_path / "f", 1000)[0].cause


def test_damaged_utf8_is_refused_at_its_line(tmp_path):
    (tmp_path / "f").write_bytes("é\n".encode() + b"\xe9")
    assert faults(read_text, tmp_path / "f", 1000)[0].place.line == 2


@pytest.mark.parametrize("failure", [PermissionError(13, "In use"), KeyboardInterrupt()])
def test_a_failure_midway_leaves_every_file_as_it_was(tmp_path, monkeypatch, failure):
    for name in "ac":
        (tmp_path / name).write_text("old")
    replace = Path.replace

    def fail_on_c(path, target):
        if path.name == "c":
            raise failure
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", fail_on_c)
    with pytest.raises(BaseException, match=r"in use|^$"):
        write_files({tmp_path / name: b"new" for name in "abc"})
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a": "old", "c": "old"}

"""Ctrl-C and a kill, while work that would go on for minutes is under way. Nothing here is timed closely."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest

from tests.exam.small_exams import blueprint, saved, snapshot
from tests.support import card_text, run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses signals and process groups")

PLUGIN = """
import multiprocessing, pathlib, quizgen

@quizgen.solver
def stall(n: int) -> int:
    "Never ends in a worker."
    if multiprocessing.parent_process():
        pathlib.Path("started").touch()
        while True:
            pass
    return n
"""
STALLING = "id: c\ntitle: C\nnamespace: n\nquestions:\n" + "".join(
    f"- {{id: q{at}, let: {{n: 'integer(1, 999)'}}, ask: <<n>>, answer: stall(n)}}\n" for at in range(9)
)
ENDLESS_LAYOUT = "#for i in range(99999) { for j in range(99999) { let k = i * j } }"


@contextmanager
def started(*arguments, cwd, once):
    """The command in a process group of its own, as a shell starts it, once a file matches the pattern."""
    with subprocess.Popen(
        [sys.executable, "-m", "quizgen", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, "TMPDIR": str(cwd)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            while not list(cwd.glob(once)):
                assert process.poll() is None, process.stderr.read()
                time.sleep(0.05)
            yield process
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)


def last_words(process):
    """What it printed. Workers share the pipe, so this returns only once all of them have ended too."""
    return process.communicate(timeout=20)[1]


def test_ctrl_c_ends_typesetting(tmp_path):
    (tmp_path / "mine").mkdir()
    saved(tmp_path / "mine/worksheet.typ", ENDLESS_LAYOUT)
    saved(tmp_path / "c.yaml", card_text("ask: x\nanswer: 1"))
    with started(
        "worksheet", "c.yaml", "--templates", "mine", cwd=tmp_path, once="quizgen-*/*.typ"
    ) as process:
        time.sleep(0.5)
        os.killpg(process.pid, signal.SIGINT)
        assert "Traceback" not in last_words(process)
    assert process.returncode == 130 and {path.name for path in tmp_path.iterdir()} == {"c.yaml", "mine"}


@pytest.mark.parametrize("command", ["check", "anki"])
@pytest.mark.parametrize("send", [os.kill, os.killpg])
def test_ctrl_c_does_not_wait_for_workers(command, send, tmp_path):
    saved(tmp_path / "c.yaml", STALLING)
    plugin = saved(tmp_path / "stalling.py", PLUGIN)
    with started(command, "c.yaml", "--plugin", plugin, "-j", 2, cwd=tmp_path, once="started") as process:
        send(process.pid, signal.SIGINT)
        assert "Traceback" not in last_words(process)
    assert process.returncode == 130


def test_workers_end_with_a_killed_command_and_the_next_run_clears_its_drafts(tmp_path):
    plugin = saved(tmp_path / "stalling.py", PLUGIN)
    command = ["exam", blueprint(tmp_path, "pick: c/q1", card=STALLING), "--plugin", plugin, "-o", "exam"]
    with started(*command, "--versions", 50, "-j", 2, cwd=tmp_path, once="started") as process:
        process.kill()
        last_words(process)
    assert list(tmp_path.glob("exam/.quizgen-*/papers/*.pdf"))
    assert run(*command, "--versions", 1, cwd=tmp_path).returncode == 0
    assert not [name for name in snapshot(tmp_path / "exam") if name.startswith(".")]

"""The manual's examples, run word for word. Each page starts in an empty folder, and its fenced blocks act in order:

- A block whose first line is a comment with a file's name (`# odds.yaml`) is saved as that file, whole.
  After `# odds.yaml, at the end`, the other lines are added to the file.
- Any other `python` block is run as a script, and must succeed.
- In a `console` block, each `$ quizgen …` or `$ python …` line is run, with no shell. The lines under it must appear in its
  output, however spaced or wrapped; `…` stands for any text within a line. A file that it says it wrote must exist.
  The command must succeed, unless `$ echo $?` and another status follow it.
- Other blocks, such as `sh`, are not run.

A page whose commands name `examples/` gets a copy of that folder.

QUIZGEN_MANUAL_BIN names the folder of another environment's `quizgen` and `python`, to test an installed wheel.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# ([\w./-]+\.\w+)(, at the end)?\n")
STATUS = re.compile(r"^\$ echo \$\?\n(\d+)\n", re.MULTILINE)


def programs():
    if folder := os.environ.get("QUIZGEN_MANUAL_BIN"):
        return {name: [str(Path(folder, name).absolute())] for name in ("quizgen", "python")}
    return {"quizgen": [sys.executable, "-m", "quizgen"], "python": [sys.executable]}


def examples(text):
    blocks = [(language, dedent(body)) for _, language, body in BLOCK.findall(text)]
    return [
        (language, body)
        for language, body in blocks
        if language in ("console", "python") or FILE_NAME.match(body)
    ]


def follow(text, folder):
    if any("examples/" in body for _, body in examples(text)):
        shutil.copytree(ROOT / "examples", folder / "examples")
    for language, body in examples(text):
        if named := FILE_NAME.match(body):
            save(folder / named[1], body, named)
        elif language == "python":
            run(["python", "-c", body], folder)
        else:
            for command in re.split(r"(?m)^\$ (?!echo )", body)[1:]:
                run_and_compare(command, folder)


def save(path, body, named):
    path.parent.mkdir(parents=True, exist_ok=True)
    text = path.read_text(encoding="utf-8") + body[named.end() :] if named[2] else body
    path.write_text(text, encoding="utf-8")


def run(words, folder, status=0):
    done = subprocess.run(
        [*programs()[words[0]], *words[1:]],
        cwd=folder,
        env={**os.environ, "PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == status, f"{shlex.join(words)}\n{done.stdout}"
    return done.stdout


def run_and_compare(text, folder):
    status = STATUS.search(text)
    command, *expected = STATUS.sub("", text).replace("\\\n", "").splitlines()
    output = run(shlex.split(command, comments=True), folder, int(status[1]) if status else 0)
    for line in filter(str.strip, expected):
        words = (".*".join(map(re.escape, word.split("…"))) for word in line.split())
        pattern = r"(?<!\w)" + r"\s+".join(words) + r"(?!\w)"  # 14 must not pass for 140
        assert re.search(pattern, output), f"`{command}` does not print `{line}`:\n{output}"
    for name in re.findall(r"(?m)^Wrote (\S+\.\w+)$", output):
        assert (folder / name).stat().st_size


PAGES = [
    page
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
    if examples(page.read_text("utf-8"))
]


@pytest.mark.sweep
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_work_as_printed(page, tmp_path):
    follow(page.read_text("utf-8"), tmp_path)
    if page.name == "tutorial.md":
        made = {file.name for file in (tmp_path / "output").iterdir()}
        assert made >= {"preview.html", "quizgen.apkg", "worksheet.pdf", "worksheet-solutions.pdf"}


def test_the_tutorial_is_among_the_pages():
    assert ROOT / "docs/tutorial.md" in PAGES


@pytest.mark.parametrize(
    "block",
    [
        "console\n$ python -c 'print(140)'\n14",
        "console\n$ python -c 'exit(1)'",
        "console\n$ python -c 'exit(0)'\n$ echo $?\n1",
        "python\nassert 1 == 2",
    ],
)
def test_a_wrong_example_fails(block, tmp_path):
    with pytest.raises(AssertionError):
        follow(f"```{block}\n```\n", tmp_path)

"""A small card with every kind of answer, and ways to make, fill in and read back exams of it."""

import csv
import io
from textwrap import dedent, indent

from quizgen.api.exams import write_exam
from quizgen.exam.record.file import read_record

CARD = """\
id: sums
title: Sums
questions:
  - id: add
    level: 1
    let: {a: 'integer(10, 99)', b: 'integer(100, 999)'}
    ask: What is <<a>> plus <<b>>?
    hint: Count on your fingers.
    answer: a + b
    as: integer
    mistakes:
      - {value: b - a, why: You subtracted <<a>>.}
    solution: Adding gives <<answer>>.
  - id: share
    level: 1
    let: {k: 'integer(2, 10)'}
    ask: What share is <<k>> of 11?
    answer: k / 11
    as: percent
  - id: both
    let: {n: 'integer(3, 400)'}
    ask: Take the number <<n>>.
    parts:
      - {id: double, weight: 3, ask: Double it., answer: 2 * n}
      - {id: even, ask: 'Is it even?', answer: n % 2 == 0}
  - id: multiple
    let: {m: 'integer(3, 90)'}
    ask: Name a positive multiple of <<m>>.
    answer: m
    accept: response > 0 and response % m == 0
  - id: essay
    level: 3
    ask: Why add?
    answer: To find totals.
    as: open
  - id: three-ways
    level: 3
    let: {n: 'integer(1, 3)'}
    ask: Square <<n>>.
    answer: n * n
"""
ROSTER = "id,name,room\n007,Ann Ash,East\n012,Bo Birch,West\n340,Zoë Çedar,East\n"


def blueprint(folder, picks, *, section="", card=CARD):
    """`picks` has one flow mapping's keys on each line."""
    (folder / "sums.yaml").write_text(card, encoding="utf-8")
    listed = "".join(f"- {{{line}}}\n" for line in dedent(picks).strip().splitlines())
    text = f"title: Quiz\ncards: [sums.yaml]\nsections:\n  - {section or 'title: All'}\n    questions:\n"
    (folder / "quiz.yaml").write_text(text + indent(listed, "      "), encoding="utf-8")
    return folder / "quiz.yaml"


def saved(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def made(folder, picks, *, section="", card=CARD, roster=ROSTER, name="exam", **options):
    """The exam's folder. It is for `roster`, unless there are `versions`."""
    if "versions" not in options:
        options["roster"] = saved(folder / "roster.csv", roster)
    write_exam(
        blueprint(folder, picks, section=section, card=card), output=folder / name, **{"seed": "s"} | options
    )
    return folder / name


def rows_of(path, **dialect):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig")), **dialect))


def write_rows(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(key for row in rows for key in row)))
        writer.writeheader()
        writer.writerows(rows)


def fill_in(exam, respond):
    """`respond(version, values)` gives a row's cells, from the values drawn for each question by its number."""
    rows = rows_of(exam / "responses.csv")
    for row, paper in zip(rows, read_record(exam).papers, strict=True):
        row |= respond(paper.version, {at: asked.values for at, asked in enumerate(paper.questions, 1)})
    write_rows(exam / "responses.csv", rows)


def totals(exam):
    return [row["total"] for row in rows_of(exam / "marks.csv")]


def pdfs(folder):
    return [file.read_bytes() for file in sorted(folder.glob("*.pdf"))]


def snapshot(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}

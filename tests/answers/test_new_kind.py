"""The architecture page's example: one module and one line add a kind of answer to every command."""

import re
import sys
from fractions import Fraction
from pathlib import Path
from types import ModuleType

import pytest

import quizgen
from quizgen.answers.kinds import BY_NAME
from quizgen.library.card_schema import CARD as CARD_SCHEMA
from tests.exam.small_exams import fill_in, made, totals
from tests.pdfs import text_of
from tests.support import faults, variant

CARD = """\
id: sums
title: Bits
namespace: tests
questions:
  - id: bits
    let: {n: 'integer(8, 200)'}
    ask: Write <<n>> in base 2.
    answer: n
    as: binary
    mistakes: [{value: n + 1, why: You counted from one.}]
  - id: twice
    let: {n: 'integer(8, 200)'}
    ask: Take <<n>>.
    parts:
      - {id: once, ask: Write it in base 2., answer: n, as: binary}
      - {id: doubled, ask: Double it., answer: 2 * n, as: binary}
"""


@pytest.fixture
def binary(monkeypatch):
    page = (Path(__file__).parents[2] / "docs/architecture.md").read_text("utf-8")
    module = ModuleType("binary")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], module.__dict__)
    monkeypatch.setitem(sys.modules, "binary", module)
    monkeypatch.setitem(BY_NAME, "binary", module.Binary)
    return module.Binary


@pytest.fixture
def library(binary, tmp_path):
    (tmp_path / "bits.yaml").write_text(CARD)
    return quizgen.load(tmp_path / "bits.yaml")


def test_it_is_checked_marked_and_set_as_multiple_choice(library):
    assert quizgen.check(library, sample=20).errors == ()
    assert '"binary"' in str(CARD_SCHEMA.json_schema()).replace("'", '"')
    first = next(quizgen.variants(library, seed=1, choices=4))
    part, n = first.parts[0], first.values["n"]
    assert len(part.choices) == 4
    assert quizgen.as_dict(first)["parts"][0]["shown"] == bin(n)[2:]
    assert [part.mark(text).verdict for text in (bin(n)[2:], bin(n + 1)[2:], "12")] == [
        "right",
        "wrong",
        "unclear",
    ]


def test_it_refuses_a_key_that_it_does_not_declare(binary):
    assert "no meaning with `as: binary`" in str(
        faults(variant, "ask: x\nanswer: 5\nas: binary\nplaces: 2")[0]
    )


def test_it_is_exported(library, tmp_path):
    sheet, _ = quizgen.write_worksheet(library, output=tmp_path, count=2, seed=1).files
    (page,) = quizgen.write_preview(library, output=tmp_path, count=2).files
    (cards,) = quizgen.write_flashcards(library, output=tmp_path).files
    for text in (text_of(sheet), text_of(cards), page.read_text("utf-8")):
        assert "Give your answer in binary." in text
    assert quizgen.write_deck(library, output=tmp_path, pool=2).notes == ()


def test_an_exam_stores_it_and_gives_the_credit_that_it_finds_in_earlier_responses(
    binary, monkeypatch, tmp_path
):
    def half_for_doubling_a_slip(self, reading, answer, earlier):
        return (
            Fraction(1, 2)
            if "once" in earlier and reading.value == 2 * int(earlier["once"], 2)
            else Fraction(0)
        )

    def respond(version, values):
        n = values[1]["n"] + {1: 0, 2: 1, 3: 1}[version]
        return {"1a": f"{n:b}", "1b": f"{2 * n if version < 3 else 1:b}"}

    monkeypatch.setattr(binary, "part_credit", half_for_doubling_a_slip)
    exam = made(tmp_path, "pick: twice, points: 4", card=CARD)
    fill_in(exam, respond)
    quizgen.grade(exam)
    assert totals(exam) == ["4", "1", "0"]

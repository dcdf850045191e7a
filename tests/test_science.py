"""The cards of docs/science.md, through every command."""

import json
import re
from pathlib import Path

import pytest

import quizgen
from quizgen.library.card_schema import CARD as CARD_SCHEMA
from tests.exam.small_exams import fill_in, made, rows_of, totals
from tests.pdfs import text_of
from tests.support import card_text, run

PAGE = (Path(__file__).parents[1] / "docs/science.md").read_text("utf-8")
LIGHT, _, SAMPLES = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
CARD = "namespace: tests\n" + LIGHT + SAMPLES.partition("questions:\n")[2]


@pytest.fixture
def card(tmp_path):
    (tmp_path / "card.yaml").write_text(CARD, encoding="utf-8")
    return tmp_path / "card.yaml"


def test_they_are_checked_and_exported(card, tmp_path):
    library = quizgen.load(card)
    assert quizgen.check(library, sample=8).errors == ()
    assert '"required"' in json.dumps(CARD_SCHEMA.json_schema()).partition('"units"')[2]
    sheet, solutions = quizgen.write_worksheet(library, output=tmp_path, count=2, seed=1).files
    (page,) = quizgen.write_preview(library, output=tmp_path, count=2).files
    (cards,) = quizgen.write_flashcards(library, output=tmp_path).files
    for text in (text_of(sheet), text_of(cards), page.read_text("utf-8")):
        assert "to 2 significant figures" in text and "grams" in text
    assert "cdf" not in text_of(solutions)
    assert quizgen.write_deck(library, output=tmp_path, pool=2).notes == ()


def test_multiple_choice_is_the_same_from_two_processes(card):
    one, two = (
        run("generate", card, "--seed", 1, "--count", 3, "--choices", 4, "--json", "--jobs", jobs)
        for jobs in (1, 2)
    )
    assert one.stdout == two.stdout and "t_cdf(" in one.stdout and " 10^-19 J" in one.stdout


def test_the_drill_converts(card):
    nm = next(quizgen.variants(quizgen.load(card), seed=1)).values["nm"]
    response = f"{6.626e-34 * 2.998e8 / nm * 1e9 / 1.602176634e-19:.3f} eV\n"
    done = run("drill", card, "--only", "light/photon", "--seed", 1, "--count", 1, stdin=response)
    assert "Right" in done.stdout


def test_an_exam_stores_and_marks_them(tmp_path):
    exam = made(tmp_path, "pick: photon, points: 1\npick: t-test, points: 4", card=CARD)
    keys = {(row["version"], row["item"]): row["answer"] for row in rows_of(exam / "key.csv")}

    def respond(version, values):
        joules = 6.626e-34 * 2.998e8 / values[1]["nm"] * 1e9
        p_value = keys[str(version), "2a"].replace(" × 10^", "e")
        return {
            "1": {1: f"{joules * 1e18:.4g} aJ", 2: f"{joules:.2e} W", 3: f"{joules:.2E}"}[version],
            "2a": f"{float(p_value):.1e}",
            "2b": keys[str(version), "2b"].replace(",", " to") if version == 1 else "1, 2",
        }

    fill_in(exam, respond)
    assert quizgen.grade(exam).notes == ()
    assert totals(exam) == ["5", "2", "3"]
    assert "W measures another kind of quantity" in " ".join(map(text_of, exam.rglob("002-*.pdf")))


@pytest.mark.parametrize(
    ("keys", "loaded"),
    [
        ("answer: variance(xs)\nfigures: 2\nunit: m", set()),
        ("answer: t_cdf(xs[0], 3)", {"mpmath", "sympy"}),
        ("answer: 1\nunit: m\nunits: convert", {"pint"}),
    ],
)
def test_a_library_is_loaded_only_for_a_card_that_needs_it(keys, loaded, tmp_path):
    (tmp_path / "c.yaml").write_text(card_text("let: {xs: 'normal(9, 1, 1, count=3)'}\nask: x\n" + keys))
    done = run("generate", tmp_path / "c.yaml", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()} & {
        "pint",
        "mpmath",
        "sympy",
    } == loaded

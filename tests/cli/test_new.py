"""Starters, and the schemas that they link to."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

import quizgen
from quizgen.authoring.checking import check_files
from quizgen.authoring.starters import json_schema, write_starter
from quizgen.exam.blueprint import BLUEPRINT
from quizgen.library.card_schema import CARD
from tests.support import faults, run

ROOT = Path(__file__).parents[2]


def problems(schema, text):
    jsonschema.Draft7Validator.check_schema(schema)
    return [
        error.message
        for error in jsonschema.Draft7Validator(schema).iter_errors(yaml.load(text, yaml.CSafeLoader))
    ]


@pytest.mark.parametrize(("blueprint", "key"), [(False, "answer:"), (True, "points:")])
def test_a_starter_passes_check_and_its_linked_schema(tmp_path, blueprint, key):
    path = write_starter(tmp_path / "a folder" / "start", blueprint=blueprint)[0]
    text = path.read_text(encoding="utf-8")
    link = re.match(r"# yaml-language-server: \$schema=(.+)\n", text)[1]
    schema = json.loads((path.parent / link).read_text(encoding="utf-8"))
    assert problems(schema, text) == []
    assert "unexpected" in problems(schema, text.replace(key, f"x{key}"))[0]
    only = ["pot-odds/equity-needed"] if blueprint else []  # the other shipped questions have their own tests
    report = check_files([path], only, sample=10)
    assert report.questions
    assert report.findings == ()


def test_every_shipped_card_and_example_fits_its_schema():
    files = [
        file
        for folder in ("cards", "examples")
        for file in (ROOT / folder).rglob("*.yaml")
        if file.stem != "lesson"
    ]
    assert len(files) > 50
    for file in files:
        text = file.read_text(encoding="utf-8")
        assert problems(json_schema(BLUEPRINT if "\nsections:" in text else CARD), text) == [], file


@pytest.mark.parametrize(
    ("name", "file", "card_id", "title"),
    [
        ("my-card", "my-card.yaml", "my-card", "My card"),
        ("my-card.yaml", "my-card.yaml", "my-card", "My card"),
        ("03_Ohm.YML", "03_Ohm.YML", "ohm", "Ohm"),
        ("Bézout v1.2 #x", "Bézout v1.2 #x.yaml", "bezout-v1-2-x", "Bézout v1 2 x"),
        ("теорема", "теорема.yaml", r"card-\w+", "Теорема"),
    ],
)
def test_the_name_gives_the_id_and_title(tmp_path, name, file, card_id, title):
    write_starter(tmp_path / name)
    [entry] = quizgen.load(tmp_path / file).entries
    assert re.fullmatch(card_id, entry.card.id)
    assert entry.card.title == title


def test_each_card_has_a_fresh_namespace(tmp_path):
    for name in "ab":
        write_starter(tmp_path / name)
    assert len({entry.card.namespace for entry in quizgen.load(tmp_path).entries}) == 2


def test_nothing_is_overwritten(tmp_path):
    mine = [tmp_path / "mine.yaml", tmp_path / "quizgen-card.schema.json"]
    for file in mine:
        file.write_text("mine")
    refused, made = run("new", "mine", cwd=tmp_path), run("new", "other", cwd=tmp_path)
    assert (refused.returncode, made.returncode) == (1, 0)
    assert "exists already" in refused.stderr
    assert [file.read_text() for file in mine] == ["mine", "mine"]


@pytest.mark.parametrize("name", ["", "..", ".hidden", "lesson"])
def test_a_name_that_would_not_be_read_as_a_card_is_refused(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    assert faults(write_starter, Path(name))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("arguments", "file"),
    [([], "my-card.yaml"), (["a", "-o", "cards"], "cards/a.yaml"), (["--blueprint", "-o", "b.yml"], "b.yml")],
)
def test_the_name_is_optional_and_o_names_a_folder_or_file(tmp_path, arguments, file):
    assert run("new", *arguments, cwd=tmp_path).returncode == 0
    assert (tmp_path / file).is_file()

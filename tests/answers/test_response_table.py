"""Responses as students write them, model-labelled without sight of the reader."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from tests.support import variant

TABLE = yaml.safe_load((Path(__file__).parents[1] / "data" / "responses.yaml").read_text("utf-8"))
every_card = pytest.mark.parametrize("row", TABLE, ids=lambda row: row["card"][5:45])


@cache
def key(card):
    return variant(card).parts[0].key


def marked(row, label, verdict):
    return [response for response in row[label] if key(row["card"]).mark(response).verdict == verdict]


@every_card
def test_no_response_is_misjudged(row):
    assert (marked(row, "right", "wrong"), marked(row, "wrong", "right")) == ([], [])


def test_under_one_in_twenty_right_responses_needs_a_person():
    unclear = [response for row in TABLE for response in marked(row, "right", "unclear")]
    assert len(unclear) < 0.05 * sum(len(row["right"]) for row in TABLE), unclear


def test_most_wrong_responses_need_no_person():
    settled = [response for row in TABLE for response in marked(row, "wrong", "wrong")]
    assert len(settled) > 0.6 * sum(len(row["wrong"]) for row in TABLE)


def test_the_manuals_examples_get_the_verdicts_that_it_states():
    cards = [
        "answer: 6/11\nas: percent",
        "answer: 14",
        "answer: 90\nunit: minutes",
        "answer: -40\nas: money",
        "answer: 2/3",
        "answer: [-2, 2]\nas: set",
        "answer: Nash equilibrium\nas: text",
        "options: [Reject H₀, Do not reject H₀]\nanswer: '\"Reject H₀\"'",
    ]
    manual = (Path(__file__).parents[2] / "docs" / "cards.md").read_text("utf-8")
    rows = manual.split("| The answer | Right |")[1].split("\n\n")[0].splitlines()[2:]
    for card, row in zip(cards, rows, strict=True):
        for verdict, cell in zip(("right", "wrong", "unclear"), row.split("|")[2:5], strict=True):
            for response in cell.split("`")[1::2]:
                assert key(f"ask: How many drops?\n{card}").mark(response).verdict == verdict, response

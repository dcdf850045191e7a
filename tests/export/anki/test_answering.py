"""Typing and tapping an answer, under Anki's reviewer script in Chromium."""

import re
from pathlib import Path

import pytest

from tests.export.anki.decks import SUMS, build
from tests.export.anki.reviewer import import_deck
from tests.export.anki.test_review import BLOCK_STORAGE, asked

RELEASED = Path(__file__).parents[2] / "data" / "deck-format-1" / "deck.apkg"
CARDS = {
    "sums.yaml": SUMS.replace("$", "")
    + r"""
    mistakes: [{value: a * b, why: That is the product.}]
  - id: parts
    ask: Take 4.
    parts:
      - {id: half, ask: Halve it., answer: 2, mistakes: [{value: 8, why: '$4 \cdot 2$ is double.'}]}
      - {id: next, ask: Add 1., answer: 5}
      - {id: size, ask: "Its size?", answer: small, options: [big, small], mistakes: [{value: big, why: No way.}]}
  - id: ticks
    ask: Which are true?
    statements:
      - {says: One is odd., holds: true}
      - {says: Two is odd., holds: false, why: It halves.}
      - {says: Three is odd., holds: true}
  - id: gaps
    ask: Oslo is <<gap("oslo")>> and Lima is <<gap("lima")>>.
    parts:
      - {id: oslo, answer: cold, options: [cold, warm]}
      - {id: lima, answer: warm, options: [cold, warm]}
  - id: signs
    ask: Copy it.
    answer: 'a < "b" & {{c1::x}} [sound:y]'
    as: text
"""
}
RECORD_COMMANDS = "() => { window.sent = []; window.pycmd = (command) => sent.push(command) }"


def verdicts(reviewer):
    return reviewer.page.eval_on_selector_all(
        "[data-verdict]", "all => all.map(each => each.dataset.verdict)"
    )


@pytest.mark.parametrize(
    ("reloads", "blocked"),
    [(False, False), (False, True), (True, False)],
    ids=["desktop", "blocked", "reloads"],
)
def test_the_back_marks_what_was_typed_and_gives_a_mistakes_reason(
    card_from, collection, open_reviewer, reloads, blocked
):
    card = card_from(CARDS)
    reviewer = open_reviewer(collection, reloads=reloads)
    if blocked:
        reviewer.page.add_init_script(BLOCK_STORAGE)
    for pattern, wanted, said in [
        ("{total}", ["right"], "Right."),
        ("", [], ""),
        ("{product}", ["wrong"], "That is the product."),
        ("<b>$& lots", ["unclear"], "Compare for yourself. You answered: <b>$& lots"),
    ]:
        reviewer.front(card)
        a, b = asked(reviewer)
        reviewer.page.keyboard.type(pattern.format(total=a + b, product=a * b))  # Anki has given it the focus
        reviewer.back(card)
        assert verdicts(reviewer) == wanted
        assert said in (reviewer.text("[data-verdict]") or "")
        assert reviewer.text(".mistakes li").split(maxsplit=1) == [f"{a * b}:", "That is the product."]
        assert not reviewer.shows("input")  # it would take the keys that grade the card


def test_a_back_alone_does_not_mark_an_earlier_reviews_response(card_from, collection, open_reviewer):
    card = card_from(CARDS, pool=1)
    reviewer = open_reviewer(collection, reloads=True)
    reviewer.front(card)
    reviewer.page.fill("#typeans", "1")
    for wanted in (["wrong"], []):
        reviewer.back(card)
        assert verdicts(reviewer) == wanted


def test_enter_goes_through_the_parts_and_then_asks_for_the_back(card_from, collection, open_reviewer):
    card = card_from(CARDS, "sums/parts")
    reviewer = open_reviewer(collection)
    reviewer.front(card)
    reviewer.page.evaluate(RECORD_COMMANDS)
    reviewer.page.click("text=big")
    reviewer.page.focus("#typeans")
    reviewer.page.keyboard.type("8\n5")
    assert "ans" not in reviewer.page.evaluate("sent")
    reviewer.page.keyboard.press("Enter")
    assert reviewer.page.evaluate("sent").count("ans") == 1
    reviewer.back(card)
    assert verdicts(reviewer) == ["wrong", "right", "wrong"]
    assert reviewer.shows("[data-verdict] mjx-container")
    assert "No way." in reviewer.page.locator("[data-verdict]").last.inner_text()


@pytest.mark.parametrize(
    ("full_id", "taps", "wanted", "said"),
    [
        ("sums/ticks", [0, 1, 2, 1], ["right"], "A C"),
        ("sums/ticks", [0, 1, 2], ["wrong"], "It halves."),
        ("sums/ticks", [0, 2, 3], ["wrong"], "None of these"),
        ("sums/gaps", [1, 0, 2], ["right", "wrong"], "A"),
    ],
)
def test_tapped_options_are_marked_after_a_reload(
    card_from, collection, open_reviewer, full_id, taps, wanted, said
):
    card = card_from(CARDS, full_id)
    reviewer = open_reviewer(collection, reloads=True, width=360)
    reviewer.front(card)
    for tap in taps:
        reviewer.page.locator("button.option").nth(tap).click()
    reviewer.back(card)
    assert verdicts(reviewer) == wanted
    assert said in reviewer.text("[data-verdict]")


def test_a_rule_keeps_the_signs_that_anki_acts_on(card_from, collection, open_reviewer, editor):
    card = card_from(CARDS, "sums/signs")
    assert editor.open_note(card.note()) == {}
    reviewer = open_reviewer(collection)
    reviewer.front(card)
    reviewer.page.fill("#typeans", 'a < "b" & {{c1::x}} [sound:y]')
    reviewer.back(card)
    assert verdicts(reviewer) == ["right"]


def test_the_scripts_give_anki_no_reason_to_load_mathjax(card_from):
    card = card_from(CARDS)
    assert not re.search(r"\\[(\[]", card.question() + card.answer())


def test_a_new_pool_shows_under_the_released_templates(card_from, collection, open_reviewer):
    import_deck(collection, RELEASED)
    released = collection.models.by_name("Quizgen")
    card = card_from(CARDS)
    collection.models.update_dict(released)
    card.load()
    assert "quizgenMarker" not in card.answer()
    reviewer = open_reviewer(collection)
    seen = set()
    for _ in range(3):
        reviewer.front(card)
        seen.add(numbers := asked(reviewer))
        reviewer.back(card)
        assert reviewer.text(".result").replace(",", "") == str(sum(numbers))
        assert "exact" not in reviewer.text(".answer")
    assert len(seen) == 3


def test_a_released_pool_shows_under_the_new_templates(tmp_path, collection, open_reviewer):
    import_deck(collection, RELEASED)
    card = collection.get_card(collection.find_cards("Pool:_*")[0])
    import_deck(collection, build(tmp_path / "cards").files[0])
    assert "quizgenMarker" in collection.models.by_name("Quizgen")["tmpls"][0]["afmt"]
    reviewer = open_reviewer(collection)
    reviewer.front(card)
    reviewer.back(card)
    assert reviewer.shows(".result") and "of 3" in reviewer.text(".variant")

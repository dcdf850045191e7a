"""The shipped library as a learner gets it."""

import pytest

from quizgen.api.deck import write_deck
from quizgen.api.questions import load
from tests.export.anki.reviewer import import_deck


@pytest.mark.sweep
def test_every_shipped_note_typesets_and_fits_a_phone(tmp_path, collection, open_reviewer):
    library = load()
    written = write_deck(library, output=tmp_path, pool=3)
    assert not [note for note in written.notes if "MathJax" in note or "namespace" in note]
    log = import_deck(collection, written.files[0])
    assert len(log.new) == sum(
        bool(entry.card.teaching) + len(entry.facts) + len(entry.questions) for entry in library.entries
    )
    collection.decks.select(collection.decks.id_for_name("Quizgen"))
    first_day = collection.sched.get_queued_cards(fetch_limit=20).cards
    problems = [
        each for each in first_day if collection.get_note(each.card.note_id).has_tag("kind::question")
    ]
    assert len(first_day) == 20 and len(problems) >= 5
    assert list(collection._backend.check_database()) == []
    reviewer = open_reviewer(collection, width=360)
    faults = {}
    for card in map(collection.get_card, collection.find_cards("")):
        reviewer.show(card.answer())  # the back holds the question too
        overflows = reviewer.page.evaluate("document.documentElement.scrollWidth > 360")
        if found := reviewer.maths_faults() + ["too wide"] * overflows:
            faults[card.note()["Key"]] = found
    assert faults == {}

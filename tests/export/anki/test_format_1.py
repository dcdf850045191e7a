"""A deck as the first release made it. Never change data/deck-format-1: learners have reviewed such decks.

The command was `SOURCE_DATE_EPOCH=1700000000 quizgen anki tests/data/cards-format-1 --pool 3`.
"""

from pathlib import Path

import quizgen
from tests.export.anki.reviewer import import_deck

DATA = Path(__file__).parents[2] / "data"
RELEASED = DATA / "deck-format-1" / "deck.apkg"


def history(collection):
    """Each card's note, deck and schedule, and every review."""
    cards = collection.db.all("select id, nid, did, type, queue, due, ivl, reps from cards order by id")
    return cards, collection.db.all("select * from revlog")


def pools(collection):
    return {note: collection.get_note(note)["Pool"] for note in collection.find_notes("")}


def test_a_new_deck_updates_the_released_notes_and_keeps_their_history(collection, tmp_path):
    released = import_deck(collection, RELEASED).new
    collection.decks.select(collection.decks.id_for_name("Quizgen"))
    card = collection.sched.getCard()
    collection.sched.answerCard(card, 4)
    reviewed, old_pools = history(collection), pools(collection)

    deck = quizgen.write_deck(quizgen.load(DATA / "cards-format-1"), output=tmp_path, pool=5).files[0]
    log = import_deck(collection, deck)

    assert {note.id.nid for note in log.updated} == {note.id.nid for note in released}
    assert not (log.new or log.duplicate or log.conflicting)
    assert pools(collection) != old_pools
    assert history(collection) == reviewed
    assert collection.get_card(card.id).reps == 1

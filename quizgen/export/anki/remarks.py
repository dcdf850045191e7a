"""What decides whether Anki updates a deck's notes, and what the author is told about a deck."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from quizgen.core.errors import QuizgenError, excerpt
from quizgen.export.anki.notes import Note, namespace
from quizgen.library.model import Card, Library

USUAL_NAME = "Quizgen"  # learners' decks depend on it, since the name may give notes their identity


def fixed_date() -> int | None:
    """The date that a reproducible build asks for, in seconds since 1970, or None if it asks for none."""
    text = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
    if not text:
        return None
    if not re.fullmatch("[0-9]{1,10}", text):
        cause = f"SOURCE_DATE_EPOCH is `{excerpt(text)}`, which is not a count of seconds since 1970."
        raise QuizgenError(cause, "Unset it, or give it a value such as `date +%s` prints.")
    return max(int(text), 1)  # Anki's Check Database fails on notes dated 0


def deck_remarks(
    library: Library, name: str, decks: Mapping[str, Sequence[Note]], *, is_dated: bool
) -> Iterator[str]:
    """A remark on each of these that applies: no namespace, maths that Anki lacks, a fixed date."""
    if cards := [entry.card for entry in library.entries if not entry.card.namespace]:
        yield _namespace_remark(cards, name)
    first_uses: dict[str, str] = {}
    for note in chain.from_iterable(decks.values()):
        for command in sorted(note.unknown_commands):
            first_uses.setdefault(command, note.id)
    if first_uses:
        uses = ", ".join(f"{command} ({note_id})" for command, note_id in first_uses.items())
        yield f"Anki's MathJax cannot typeset these commands: {uses}."
    if is_dated:
        yield "SOURCE_DATE_EPOCH dates this deck, and Anki updates only older notes."


def _namespace_remark(cards: Sequence[Card], name: str) -> str:
    which = f"{cards[0].id} has" if len(cards) == 1 else f"{cards[0].id} and {len(cards) - 1:,} more have"
    if name == USUAL_NAME:
        return (
            f"The card {which} no `namespace`, so another author's deck with the same ids would overwrite "
            "yours in Anki. Before anyone reviews it, set one of your own, in each card or in lesson.yaml."
        )
    return (
        f"The card {which} no `namespace`, so the deck's name stands in: a new name would make new notes. "
        f"To keep them under any name, put `namespace: {namespace(cards[0], name)}` in each such card."
    )

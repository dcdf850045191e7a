"""Writing and reading corrections.json, which holds the keys that corrected cards gave."""

import json
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from quizgen.core.errors import Place, QuizgenError
from quizgen.core.files import read_text
from quizgen.exam.papers import Item
from quizgen.exam.record.file import DAMAGE, json_text, restored_card, restored_item
from quizgen.library.model import CardSource

CORRECTIONS = "corrections.json"
_FORMAT = 1


@dataclass(frozen=True)
class Corrections:
    """Cards by id, and the items that they gave, by the `digest` of each question as it was printed."""

    cards: dict[str, CardSource] = field(default_factory=dict)
    items: dict[str, tuple[Item, ...]] = field(default_factory=dict)


def digest(*parts: object) -> str:
    """A short text that differs whenever these parts of an exam do."""
    return sha256(json_text(parts).encode()).hexdigest()[:24]


def card_digest(source: CardSource) -> str:
    """The digest of a card's text and pictures, wherever its file lies."""
    return digest(source.text, dict(source.images))


def corrections_bytes(corrections: Corrections) -> bytes:
    content = {"cards": corrections.cards, "items": corrections.items}
    return f"{json_text({'format': _FORMAT, 'checksum': digest(content), 'content': content})}\n".encode()


def read_corrections(folder: Path) -> Corrections:
    """What the folder's corrections.json holds. A folder without one has none."""
    path = folder / CORRECTIONS
    if not path.is_file():
        return Corrections()
    try:
        data = json.loads(read_text(path, path.stat().st_size))
        if data["format"] > _FORMAT:
            raise QuizgenError("A later quizgen wrote this file.", "Upgrade quizgen.", Place(str(path)))
        if data["checksum"] == digest(content := data["content"]):
            return Corrections(
                {card_id: restored_card(card) for card_id, card in content["cards"].items()},
                {name: tuple(map(restored_item, items)) for name, items in content["items"].items()},
            )
    except DAMAGE:
        pass
    raise QuizgenError(
        "This file is damaged or has been edited, so its keys cannot be trusted.",
        "Delete it. The cards in the folder `corrections` are then solved again.",
        Place(str(path)),
    )

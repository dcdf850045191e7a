"""Playing cards in labelled groups."""

import re

from quizgen.core.arguments import items, refuse, word
from quizgen.core.nodes import Figure
from quizgen.core.registry import figure
from quizgen.figures.canvas import WIDTH, Canvas, Pen
from quizgen.figures.labels import entries, label, text_width
from quizgen.wording import figures as words

Card = tuple[str, str]  # rank and suit; either may be blank

_CARD = re.compile(r"(10|[2-9TJQKA])([cdhs]?)|\?")
# Red suits are hollow and black suits solid, which survives any printer. Each starts from its centre.
_SUITS = {
    "h": (Pen.PLAIN, "m0 7c-13-9-4-18 0-10c4-8 13 1 0 10z"),
    "d": (Pen.PLAIN, "m0-8l6 8-6 8-6-8z"),
    "s": (Pen.SOLID, "m0-8c-12 9-4 14 0 9l-2 6h4l-2-6c4 5 12 0 0-9z"),
    "c": (Pen.SOLID, "m0 0c-9-10 9-10 0 0c9-6 9 9 0 1l2 6h-4l2-6c-9 8-9-7 0-1z"),
}
_PITCH = 33
_HEIGHT = 44
_ROW = 10


@figure
def playing_cards(cards: object, *, caption: object = "", alt: object = "") -> Figure:
    """Playing cards. `cards` is a string such as "AhKh" or "Th 9c", a list of such strings, or a dict of up
    to 8 of either under their labels. A rank (2–9, T, J, Q, K, A) may stand without its suit (c, d, h, s),
    and "?" is a card face down.
    Example: `playing_cards({"You": "AhKh", "Rival": "??", "Board": "2h7hJc"})`.
    """
    given = entries("cards", cards, 8, 1) if isinstance(cards, dict) else [("", cards)]
    groups = [(label("cards", name), _parse(hand)) for name, hand in given]
    canvas, left, top, bottom = Canvas(), 0, 0, 0
    for name, hand in groups:
        span = min(len(hand), _ROW) * _PITCH - 3
        width = round(max(span, text_width(name)))
        if left and left + width > WIDTH:
            left, top = 0, bottom + 8
        for at, card in enumerate(hand):
            y = top + at // _ROW * (_HEIGHT + 3)
            _draw_card(canvas, left + (width - span) // 2 + at % _ROW * _PITCH, y, card)
        canvas.text(left + width / 2, y + _HEIGHT + 11, name)
        left, bottom = left + width + 24, max(bottom, y + _HEIGHT + (18 if name else 0))
    sentences = [f"{name or words.CARDS()}: {', '.join(map(_name, hand))}" for name, hand in groups]
    return canvas.finish(sentences, caption, alt)


def _parse(hand: object) -> list[Card]:
    parts = [hand] if isinstance(hand, str) else items("cards", hand, 1, 52)
    text = " ".join(word("cards", part) for part in parts)
    found = [(rank.replace("T", "10"), suit) for rank, suit in _CARD.findall(text[:500])]
    if len(text) > 500 or _CARD.sub("", text).strip(" ,") or not 1 <= len(found) <= 52:
        refuse("cards", 'from 1 to 52 cards, written like "AhKh", "Tc 9d" or "?"', hand)
    return found


def _draw_card(canvas: Canvas, left: int, top: int, card: Card) -> None:
    rank, suit = card
    canvas.rectangle((left, top, left + 30, top + _HEIGHT), Pen.PLAIN if rank else Pen.SHADED, 3)
    canvas.text(left + 15, top + (12 if suit else 22), rank or "?", 18)
    if suit:
        pen, outline = _SUITS[suit]
        canvas.stamp(left + 15, top + 32, outline, (8, 8), pen)


def _name(card: Card) -> str:
    rank, suit = card
    name = words.RANKS[rank]() if rank in words.RANKS else rank or words.FACE_DOWN()
    return words.OF_SUIT[suit](rank=name) if suit else name

"""Facts and variants as notes: their identity, fields and tags."""

import json
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256

from quizgen.export.anki.fields import FieldWriter, field_text, inert, spelt_as_text
from quizgen.export.anki.notetype import HEADING, LANGUAGE
from quizgen.export.anki.pool import pack
from quizgen.export.variant_html import answer_html, question_html, script_language
from quizgen.generate.variant import Variant
from quizgen.library.model import Card, Fact, Question
from quizgen.text.writers.html import in_language
from quizgen.wording import screen
from quizgen.wording.language import Language, in_own_language


@dataclass(frozen=True)
class CardHtml:
    """A fact or a variant as HTML, with the files that it names and the commands that MathJax lacks."""

    question: str
    answer: str
    pictures: dict[str, bytes]
    unknown_commands: set[str]


@dataclass(frozen=True)
class Note:
    id: str
    guid: str
    packed_fields: bytes  # a large deck's fields would fill the memory
    tags: tuple[str, ...]
    pictures: dict[str, bytes]
    unknown_commands: set[str]

    @property
    def fields(self) -> dict[str, str]:
        fields: dict[str, str] = json.loads(zlib.decompress(self.packed_fields))
        return fields


@dataclass(frozen=True)
class QuestionNotes:
    """Its length is the number of variants in the notes."""

    notes: list[Note]
    variants: int

    def __len__(self) -> int:
        return self.variants


def namespace(card: Card, deck_name: str) -> str:
    """The card's namespace, which keeps its ids apart from another author's.

    If the card does not say, the deck's name is all that tells two authors apart. A changed name then adds
    second copies, which a learner can see and delete; a shared identity would overwrite notes in silence.
    """
    return card.namespace or f"deck-{_digest(deck_name)[:10]}"


def variant_sides(variant: Variant) -> CardHtml:
    writer = FieldWriter()
    return _card_html(question_html(variant, writer.html), answer_html(variant, writer.html), writer)


@in_own_language
def idea_notes(card: Card, deck_name: str) -> list[Note]:
    """The card's teaching text as a note to read, if it has one. No id holds a `#`."""
    if not card.teaching:
        return []
    writer = FieldWriter()
    back = f'<p class="instruction">{writer.html.text(screen.IDEA_ADVICE())}</p>'
    sides = _fixed_html(writer.html.blocks(card.teaching.document), back, writer, card.language)
    return [_note(card, f"{card.id}#idea", [sides], ("kind::idea", *card.tags), deck_name)]


def fact_note(card: Card, fact: Fact, deck_name: str) -> Note:
    writer = FieldWriter()
    sides = _fixed_html(writer.html.blocks(fact.front), writer.html.blocks(fact.back), writer, card.language)
    kind = "formula" if fact.full_id == card.id else "fact"
    return _note(card, fact.full_id, [sides], (f"kind::{kind}", *fact.tags), deck_name)


def question_notes(
    question: Question, variants: Iterable[Variant], *, deck_name: str, static: bool
) -> QuestionNotes:
    """One note with a pool, or one for each variant. No id holds a `#`, so the two kinds never meet."""
    pool = list(map(variant_sides, variants))
    return QuestionNotes(_question_notes(question, pool, deck_name, static), len(pool))


def _question_notes(
    question: Question, variants: Sequence[CardHtml], deck_name: str, static: bool
) -> list[Note]:
    tags = ("kind::question", f"level::{question.level}", *question.tags)
    language = question.card.language
    with language.in_use():
        more = {HEADING: inert(field_text(screen.QUESTION_LEVEL(level=question.level)))}
    if not static:
        # The templates have the pool's wording in English.
        words = script_language(language, screen.POOL if language else None)
        more[LANGUAGE] = inert(f'<template class="language">{spelt_as_text(words)}</template>')
        return [_note(question.card, question.full_id, variants, tags, deck_name, **more)]
    return [
        _note(question.card, f"{question.full_id}#{number}", [sides], tags, deck_name, **more)
        for number, sides in enumerate(variants, 1)
    ]


def _card_html(question: str, answer: str, writer: FieldWriter) -> CardHtml:
    return CardHtml(inert(question), inert(answer), writer.pictures, writer.unknown_commands)


def _fixed_html(front: str, back: str, writer: FieldWriter, language: Language) -> CardHtml:
    return _card_html(in_language(front, language), in_language(back, language), writer)


def _note(
    card: Card, note_id: str, pool: Sequence[CardHtml], tags: Sequence[str], deck_name: str, **more: str
) -> Note:
    key = f"{namespace(card, deck_name)} {note_id}"
    pictures = {name: data for sides in pool for name, data in sides.pictures.items()}
    fields = {
        # The id makes the first field unique, as Anki wants; the card itself hides it.
        "Title": f'{inert(field_text(card.title))} <span class="id">({note_id})</span>',
        "Question": pool[0].question,
        "Answer": pool[0].answer,
        "Key": inert(field_text(key)),
        "Pool": pack([(sides.question, sides.answer) for sides in pool], pictures) if len(pool) > 1 else "",
        **more,
    }
    all_tags = ("-".join(tag.split()) for tag in (f"lesson::{card.lesson.id}", f"card::{card.id}", *tags))
    return Note(
        id=note_id,
        guid=_digest(key)[:20],  # learners' review history hangs on this: it must never change
        packed_fields=zlib.compress(json.dumps(fields).encode(), level=1),
        tags=tuple(dict.fromkeys(all_tags)),
        pictures=pictures,
        unknown_commands={command for sides in pool for command in sides.unknown_commands},
    )


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()

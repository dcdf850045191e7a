"""Notes to the bytes of an `.apkg` file."""

import io
import itertools
import json
import shutil
import sqlite3
import zipfile
from collections.abc import Mapping, Sequence
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import genanki

from quizgen.export.anki.notes import Note
from quizgen.export.anki.notetype import FIELD_IDS, note_type


def package(decks: Mapping[str, Sequence[Note]], timestamp: int) -> bytes:
    """Each deck's notes, by its full name, to be learnt in the order given."""
    pictures = {
        name: data for notes in decks.values() for note in notes for name, data in note.pictures.items()
    }
    media = {
        "media": json.dumps(dict(enumerate(pictures))).encode(),
        **{str(number): data for number, data in enumerate(pictures.values())},
    }
    # genanki's own writer does not compress, dates each member, and leaves a temporary file behind.
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive, TemporaryDirectory(prefix="quizgen-") as folder:
        collection = Path(folder, "collection.anki2")
        _write_collection(collection, decks, timestamp)
        with collection.open("rb") as source, archive.open(_member(collection.name), "w") as target:
            shutil.copyfileobj(source, target)
        for name, data in media.items():
            archive.writestr(_member(name), data)
    return file.getvalue()


def _member(name: str) -> zipfile.ZipInfo:
    member = zipfile.ZipInfo(name)
    member.compress_type = zipfile.ZIP_DEFLATED
    return member


def _write_collection(path: Path, decks: Mapping[str, Sequence[Note]], timestamp: int) -> None:
    """The notes go in one at a time, so that only one is unpacked."""
    model, positions, ids = note_type(), itertools.count(1), itertools.count(timestamp * 1000)
    empty = [genanki.Deck(_deck_id(name), name) for name in decks]
    for deck in empty:
        deck.add_model(model)
    with closing(sqlite3.connect(path)) as database:
        cursor = database.cursor()
        genanki.Package(empty).write_to_db(cursor, timestamp, ids)
        for name, notes in decks.items():
            for note in notes:
                unpacked = note.fields
                fields = [unpacked.get(field, "") for field in FIELD_IDS]
                written = genanki.Note(model, fields, tags=note.tags, guid=note.guid, due=next(positions))
                written.write_to_db(cursor, timestamp, _deck_id(name), ids)
        database.commit()


def _deck_id(name: str) -> int:
    """Anki matches decks by name, so an id need only differ from the rest and from the default deck's 1."""
    return 2 + int.from_bytes(sha256(name.encode()).digest()[:5], "big")

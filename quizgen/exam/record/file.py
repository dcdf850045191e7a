"""Writing and reading exam.json. Every later release must read every format written."""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable
from fractions import Fraction
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from quizgen.answers.key import Key
from quizgen.core.errors import Place, QuizgenError
from quizgen.core.files import read_text
from quizgen.exam.blueprint import Blueprint, Pick, Section
from quizgen.exam.papers import Asked, Exam, Item, Paper
from quizgen.exam.record.values import Json, restore_key, restore_value, store_key, store_value
from quizgen.exam.roster import Student
from quizgen.library.model import CardSource, Lesson

Result = TypeVar("Result")

RECORD = "exam.json"
FORMAT = 1

# The format's fields are spelt out, not taken from the classes, so that changing a class cannot change it.
_FIELDS: dict[type, tuple[str, ...]] = {
    Exam: ("seed", "paper_size", "id_column", "group_by", "plugins", "blueprint"),
    Blueprint: ("title", "instructions", "images", "sections", "cards"),
    Section: ("title", "instructions", "shuffle", "picks"),
    Pick: ("pool", "count", "points", "choices", "vary"),
    CardSource: ("file", "text", "lesson", "images"),
    Lesson: ("id", "title"),
    Paper: ("version", "student", "questions"),
    Student: ("id", "name", "group"),
    Asked: ("section", "slot", "question", "variant", "values", "points", "choices", "items"),
    Item: ("label", "part", "points", "answer", "letter", "key"),
}


def record_bytes(exam: Exam) -> bytes:
    """The content of exam.json: a checksum, the exam, and a line for each paper."""
    head, papers = _text(exam), list(map(_text, exam.papers))
    start = f'{{"format":{FORMAT},"checksum":"{_checksum([head, *papers])}",\n"exam":{head},\n"papers":[\n'
    return (start + ",\n".join(papers) + "\n]}\n").encode()


def read_record(folder: Path) -> Exam:
    """The exam that the folder's exam.json holds."""
    return _read(folder, _exam)


def count_papers(folder: Path) -> int:
    return _read(folder, lambda head, papers: len(papers))


def _read(folder: Path, restore: Callable[[Json, Json], Result]) -> Result:
    """What `restore` makes of the record's exam and papers, if the record is sound."""
    path = folder / RECORD
    if not path.is_file():
        mend = "Name the folder that `quizgen exam` wrote."
        raise QuizgenError(f"There is no exam here: {RECORD} is missing.", mend, Place(str(folder)))
    try:
        data = json.loads(read_text(path, path.stat().st_size))
        if data["format"] > FORMAT:
            cause = f"This exam is in format {data['format']}, and this quizgen reads up to format {FORMAT}."
            raise QuizgenError(cause, "Upgrade quizgen.", Place(str(path)))
        if data["checksum"] == _checksum(map(_text, [data["exam"], *data["papers"]])):
            return restore(data["exam"], data["papers"])
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        pass
    raise QuizgenError(
        "This file is damaged or has been edited, so its keys cannot be trusted.",
        "Restore it from a copy, or make the exam again in a new folder with the same blueprint, cards, "
        "roster and --seed.",
        Place(str(path)),
    )


def _text(data: object) -> str:
    """One spelling for the data, so that a change of line ends or indentation is no damage."""
    return json.dumps(data, separators=(",", ":"), sort_keys=True, default=_stored)


def _stored(part: object) -> Json:
    """What stands in the record for a part of an exam that JSON has no form for."""
    match part:
        case Fraction():
            return str(part)
        case bytes():
            return b64encode(part).decode()
        case Key():
            return store_key(part)
    fields = {name: getattr(part, name) for name in _FIELDS[type(part)]}
    if isinstance(part, Asked):
        fields["values"] = {name: store_value(value) for name, value in part.values.items()}
    elif isinstance(part, CardSource):
        fields["images"] = dict(part.images)
    return fields


def _checksum(texts: Iterable[str]) -> str:
    digest = sha256()
    for text in texts:
        digest.update(text.encode())
    return digest.hexdigest()


def _exam(head: Json, papers: Json) -> Exam:
    return Exam(
        _blueprint(head["blueprint"]),
        head["seed"],
        head["paper_size"],
        head["id_column"],
        head["group_by"],
        tuple(head["plugins"]),
        tuple(map(_paper, papers)),
    )


def _blueprint(data: Json) -> Blueprint:
    sections = tuple(map(_section, data["sections"]))
    cards = {card_id: _card(card) for card_id, card in data["cards"].items()}
    return Blueprint(data["title"], data["instructions"], sections, cards, _images(data["images"]))


def _section(data: Json) -> Section:
    return Section(data["title"], data["instructions"], data["shuffle"], tuple(map(_pick, data["picks"])))


def _pick(data: Json) -> Pick:
    return Pick(tuple(data["pool"]), data["count"], Fraction(data["points"]), data["choices"], data["vary"])


def _card(data: Json) -> CardSource:
    lesson = Lesson(data["lesson"]["id"], data["lesson"]["title"])
    return CardSource(data["file"], data["text"], lesson, tuple(_images(data["images"]).items()))


def _images(data: Json) -> dict[str, bytes]:
    return {path: b64decode(content) for path, content in data.items()}


def _paper(data: Json) -> Paper:
    student = Student(data["student"]["id"], data["student"]["name"], data["student"]["group"])
    return Paper(int(data["version"]), student, tuple(map(_asked, data["questions"])))


def _asked(data: Json) -> Asked:
    return Asked(
        data["section"],
        data["slot"],
        data["question"],
        data["variant"],
        {name: restore_value(value) for name, value in data["values"].items()},
        Fraction(data["points"]),
        data["choices"],
        tuple(map(_item, data["items"])),
    )


def _item(data: Json) -> Item:
    points, key = Fraction(data["points"]), restore_key(data["key"])
    return Item(data["label"], data["part"], points, data["answer"], data["letter"], key)

"""Writing and reading exam.json. Every later release must read every format written."""

import json
from base64 import b32encode, b64decode, b64encode
from collections.abc import Iterable
from fractions import Fraction
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from quizgen.answers.key import Key
from quizgen.core.errors import Place, QuizgenError
from quizgen.core.files import read_text
from quizgen.exam.blueprint import Blueprint, Pick, Section
from quizgen.exam.papers import Asked, Exam, Item, Paper, with_catalogues
from quizgen.exam.record.values import Json, restore_key, restore_value, store_key, store_value
from quizgen.exam.roster import Student
from quizgen.exam.sheets.codes import FINGERPRINT_LENGTH
from quizgen.exam.sheets.geometry import Block, Sheet
from quizgen.library.model import CardSource, Lesson
from quizgen.wording.language import Language

Result = TypeVar("Result")

RECORD = "exam.json"
FORMAT = 1
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)

# The format's fields are spelt out, not taken from the classes, so that changing a class cannot change it.
_FIELDS: dict[type, tuple[str, ...]] = {
    Exam: ("seed", "paper_size", "id_column", "group_by", "plugins", "blueprint"),
    Blueprint: ("title", "instructions", "images", "sections", "cards"),
    Section: ("title", "instructions", "shuffle", "picks"),
    Pick: ("pool", "count", "points", "choices", "vary"),
    CardSource: ("file", "text", "lesson", "images"),
    Lesson: ("id", "title"),
    Language: ("tag", "catalogue"),
    Paper: ("version", "student", "questions"),
    Student: ("id", "name", "group"),
    Asked: ("section", "slot", "question", "variant", "values", "points", "choices", "items"),
    Item: ("label", "part", "points", "answer", "letter", "key"),
    Sheet: ("fingerprint", "blocks"),
    Block: ("label", "kind", "characters", "columns", "box_height", "room", "page", "x", "y"),
}
# These are left out when empty, so that a record which does without them is rewritten unchanged.
_OPTIONAL: dict[type, tuple[str, ...]] = {
    Lesson: ("language",),
    Exam: ("seat_column",),
    Blueprint: ("has_sheets", "language", "shares_numbers", "course", "date", "logo"),
    Pick: ("grid", "space"),
    Student: ("seat",),
    Paper: ("corrected", "sheet"),
}


def record_bytes(exam: Exam) -> bytes:
    """The content of exam.json: a checksum, the exam, and a line for each paper."""
    head, papers = json_text(exam), list(map(json_text, exam.papers))
    start = f'{{"format":{FORMAT},"checksum":"{_checksum([head, *papers])}",\n"exam":{head},\n"papers":[\n'
    return (start + ",\n".join(papers) + "\n]}\n").encode()


def fingerprint(exam: Exam, paper: Paper) -> str:
    """Capitals and digits that differ for a paper with any other owner, wording, numbers, options or keys."""
    blueprint = exam.blueprint
    cards = [blueprint.cards[asked.question.split("/")[0]].text for asked in paper.questions]
    headings = [blueprint.title, blueprint.instructions, *(each.instructions for each in blueprint.sections)]
    digest = sha256(json_text([exam.seed, exam.paper_size, headings, cards, paper]).encode()).digest()
    return b32encode(digest).decode()[:FINGERPRINT_LENGTH]


def read_record(folder: Path) -> Exam:
    """The exam that the folder's exam.json holds."""
    path = folder / RECORD
    if not path.is_file():
        mend = "Name the folder that `quizgen exam` wrote."
        raise QuizgenError(f"There is no exam here: {RECORD} is missing.", mend, Place(str(folder)))
    try:
        data = json.loads(read_text(path, path.stat().st_size))
        if data["format"] > FORMAT:
            cause = f"This exam is in format {data['format']}, and this quizgen reads up to format {FORMAT}."
            raise QuizgenError(cause, "Upgrade quizgen.", Place(str(path)))
        if data["checksum"] == _checksum(map(json_text, [data["exam"], *data["papers"]])):
            return with_catalogues(_exam(data["exam"], data["papers"]))
    except DAMAGE:
        pass
    raise QuizgenError(
        "This file is damaged or has been edited, so its keys cannot be trusted.",
        "Restore it from a copy, or make the exam again in a new folder with the same blueprint, cards, "
        "roster and --seed.",
        Place(str(path)),
    )


def json_text(data: object) -> str:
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
    optional = {name: getattr(part, name) for name in _OPTIONAL.get(type(part), ())}
    fields |= {
        name: value for name, value in optional.items() if value or type(value) is int
    }  # 0 is a length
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


def _restored(kind: type[Result], data: Json, **converted: object) -> Result:
    """A part of an exam. Its fields are as the record has them, except for those in `converted`."""
    names = [*_FIELDS[kind], *(name for name in _OPTIONAL.get(kind, ()) if name in data)]
    if "language" in names:
        converted["language"] = _restored(Language, data["language"])
    return kind(**{name: data[name] for name in names} | converted)


def _exam(head: Json, papers: Json) -> Exam:
    blueprint, plugins = _blueprint(head["blueprint"]), tuple(head["plugins"])
    return _restored(Exam, head, blueprint=blueprint, plugins=plugins, papers=tuple(map(_paper, papers)))


def _blueprint(data: Json) -> Blueprint:
    sections = tuple(map(_section, data["sections"]))
    cards = {card_id: restored_card(card) for card_id, card in data["cards"].items()}
    return _restored(Blueprint, data, sections=sections, cards=cards, images=_images(data["images"]))


def _section(data: Json) -> Section:
    return _restored(Section, data, picks=tuple(map(_pick, data["picks"])))


def _pick(data: Json) -> Pick:
    return _restored(Pick, data, pool=tuple(data["pool"]), points=Fraction(data["points"]))


def restored_card(data: Json) -> CardSource:
    images = tuple(_images(data["images"]).items())
    return _restored(CardSource, data, lesson=_restored(Lesson, data["lesson"]), images=images)


def _images(data: Json) -> dict[str, bytes]:
    return {path: b64decode(content) for path, content in data.items()}


def _paper(data: Json) -> Paper:
    student, questions = _restored(Student, data["student"]), tuple(map(_asked, data["questions"]))
    sheet = _sheet(data["sheet"]) if "sheet" in data else None
    return Paper(int(data["version"]), student, questions, data.get("corrected", {}), sheet)


def _sheet(data: Json) -> Sheet:
    return _restored(Sheet, data, blocks=tuple(_restored(Block, block) for block in data["blocks"]))


def _asked(data: Json) -> Asked:
    values = {name: restore_value(value) for name, value in data["values"].items()}
    items = tuple(map(restored_item, data["items"]))
    return _restored(Asked, data, values=values, points=Fraction(data["points"]), items=items)


def restored_item(data: Json) -> Item:
    return _restored(Item, data, points=Fraction(data["points"]), key=restore_key(data["key"]))

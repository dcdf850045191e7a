"""A new card or blueprint to start from, and the JSON Schema that helps an editor with it."""

import json
import os
import re
import unicodedata
from pathlib import Path

from quizgen.core.errors import Place, QuizgenError
from quizgen.core.files import is_reserved, template_text, write_files
from quizgen.exam.blueprint import BLUEPRINT
from quizgen.generate.sequence import new_seed
from quizgen.library.card_schema import CARD
from quizgen.library.languages import known_tag
from quizgen.library.load import without_number
from quizgen.library.schema import JsonSchema, Record
from quizgen.wording.catalogue import catalogue_for
from quizgen.wording.language import Language


def write_starter(name: Path, *, blueprint: bool = False) -> tuple[Path, ...]:
    """The files written: NAME.yaml, then its schema unless that is there already. Nothing is overwritten."""
    record, path = BLUEPRINT if blueprint else CARD, _free_path(name)
    schema = path.with_name(f"quizgen-{record.noun}.schema.json")
    namespace, words = new_seed(), " ".join(re.findall(r"[^\W_]+", without_number(path.stem)))
    fields = {
        "SCHEMA": f"./{schema.name}",
        "ID": _id_from(words) or f"card-{namespace[:4]}",
        "NAMESPACE": namespace,
        "TITLE": words[:1].upper() + words[1:] or "Untitled",
    }
    text = template_text(f"new/{record.noun}.yaml")
    files = {path: re.sub("NEW_([A-Z]+)", lambda field: fields[field[1]], text).encode()}
    if not os.path.lexists(schema):
        files[schema] = json.dumps(json_schema(record), indent=2).encode() + b"\n"
    write_files(files)
    return tuple(files)


def write_catalogue(language: str, output: Path) -> Path:
    """Write every fixed message for a translator, as CODE.po in the folder or as the .po file named."""
    code = Language(known_tag(language)).code
    path = output if output.suffix == ".po" else output / f"{code}.po"
    _check_free(path)
    write_files({path: catalogue_for(code)})
    return path


def json_schema(record: Record) -> JsonSchema:
    heading = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"quizgen {record.noun}"}
    return heading | record.json_schema()


def _free_path(name: Path) -> Path:
    if name.name in ("", "..") or name.name.startswith((".", "~")):
        raise QuizgenError(f"`{name}` cannot name a new file.", "Give a name such as `my-card`.")
    path = name if name.suffix.lower() in (".yaml", ".yml") else name.with_name(f"{name.name}.yaml")
    if path.stem.lower() == "lesson":
        cause = "A file of this name describes its folder, and is not read as a card."
        raise QuizgenError(cause, "Choose another name.", Place(str(path)))
    if os.name == "nt" and is_reserved(path.name):  # elsewhere the first release takes such a name
        cause = "Windows cannot hold a file of this name."
        raise QuizgenError(cause, "Choose another name.", Place(str(path)))
    _check_free(path)
    return path


def _check_free(path: Path) -> None:
    if os.path.lexists(path):
        raise QuizgenError("This file exists already.", "Choose another name.", Place(str(path)))


def _id_from(words: str) -> str:
    plain = unicodedata.normalize("NFKD", words.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain))[:100]

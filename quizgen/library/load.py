"""Files and folders to a Library."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from quizgen.core.errors import Faults, Place, QuizgenError
from quizgen.core.files import read_text, shipped
from quizgen.core.limits import CARD_BYTES
from quizgen.library.card_schema import LESSON
from quizgen.library.cards import read_card, read_record
from quizgen.library.images import Images
from quizgen.library.languages import read_language
from quizgen.library.model import Card, CardSource, Entry, Lesson, Library
from quizgen.library.yaml_tree import Node, read_yaml
from quizgen.text.templating.template import fixed_text
from quizgen.wording.language import UNSET, Language

EXAM_COPIES = "corrections"  # in an exam's folder, for its copies of corrected cards
_SUFFIXES = (".yaml", ".yml")
_KEPT_COMPILED = 100  # cards; any more are checked as they are read, and compiled again when they are used


def load_library(
    sources: Sequence[Path], faults: Faults | None = None, folder: Path = Path(), language: Language = UNSET
) -> Library:
    """Every card in these files and folders; the shipped library if there are none.

    The sources are relative to `folder`, and may include the word `shipped`. `language` is a blueprint's.
    All faults are raised together. Given `faults`, they go there instead, and the sound cards come back.
    """
    gathered = faults or Faults()
    lessons: dict[Path, Lesson] = {}
    cards: dict[str, Card] = {}
    has_shipped = not sources or any(_means_shipped(source, folder) for source in sources)
    for file, was_named in _files(_located(sources, folder), gathered):
        parent = file.parent.resolve()
        if parent not in lessons:
            lesson = _lesson(file.parent, gathered)
            lessons[parent] = replace(lesson, language=lesson.language.within(language))
        is_shipped = has_shipped and file.is_relative_to(shipped("cards"))
        if card := _card(file, lessons[parent], gathered, was_named=was_named, is_shipped=is_shipped):
            for question in card.questions if len(cards) >= _KEPT_COMPILED else ():
                question.forget_compiled()
            first = cards.setdefault(card.id, card)
            if first is not card:
                cause = f"The card id `{card.id}` is repeated (first in {first.source.file})."
                gathered.add(cause, "Give each card its own id.", Place(str(file), _line_of_id(card)))
    if not cards and not gathered.found:
        mend = "Name a .yaml card, or a folder of them."
        gathered.add("There are no cards here.", mend, Place(str(folder / sources[0])), kind="no-cards")
    if faults is None:
        gathered.raise_any()
    return library_of(list(cards.values()))


def _located(sources: Sequence[Path], folder: Path) -> list[Path]:
    paths = [shipped("cards") if _means_shipped(source, folder) else folder / source for source in sources]
    return paths or [shipped("cards")]


def _means_shipped(source: Path, folder: Path) -> bool:
    """Whether the source is the word `shipped`, and no file or folder has that name."""
    return source == Path("shipped") and not os.path.lexists(folder / source)


def library_of(cards: Sequence[Card]) -> Library:
    entries = (
        Entry(card, (*filter(None, [card.formula_fact]), *card.facts), card.questions) for card in cards
    )
    return Library(tuple(entries), tuple(dict.fromkeys(card.lesson for card in cards)))


def _card(file: Path, lesson: Lesson, faults: Faults, *, was_named: bool, is_shipped: bool) -> Card | None:
    before = len(faults.found)
    with faults.gather(Place(str(file))):
        text = read_text(file, CARD_BYTES)
        tree = read_yaml(text, str(file), faults)
        if not _is_blueprint(tree):
            trusted = is_shipped and "![" not in text  # images are found by compiling
            card = read_card(CardSource(str(file), text, lesson), tree, file.parent, faults, trusted=trusted)
            return card if len(faults.found) == before else None
        if was_named:
            mend = "A blueprint must be the only source. It lists its own cards under `cards`."
            raise QuizgenError("This is an exam's blueprint, not a card.", mend)
    return None


def _is_blueprint(tree: Node) -> bool:
    keys = {key.source.text for key, _ in tree.pairs} if tree.kind == "mapping" else set()
    return "sections" in keys and "id" not in keys


def card_files(sources: Sequence[Path], folder: Path = Path()) -> list[Path]:
    """The files that `load_library` would read as cards."""
    return [file for file, _ in _files(_located(sources, folder), Faults())]


def blueprints_in(sources: Sequence[Path]) -> list[Path]:
    """The exam blueprints among these files and folders. `load_library` reports what cannot be read."""
    found = []
    for file, _ in _files(sources, Faults()):
        with Faults().gather():
            text = read_text(file, CARD_BYTES)
            if "sections" in text and _is_blueprint(read_yaml(text, str(file), Faults())):
                found.append(file)
    return found


def _line_of_id(card: Card) -> int:
    found = re.search(r"(?m)^\W?id\W?:", card.source.text)
    return card.source.text.count("\n", 0, found.start()) + 1 if found else 1


def _files(sources: Sequence[Path], faults: Faults) -> Iterator[tuple[Path, bool]]:
    """Each card file once, and whether it was named itself."""
    seen = set()
    for source in sources:
        if not os.path.exists(source):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            mend = "Check the path. To choose among the shipped cards, use `--only NAME`."
            faults.add("There is no such file or folder.", mend, Place(str(source)))
            continue
        for file in _cards_below(source) if source.is_dir() else [source]:
            if file.resolve() not in seen and not _is_lesson_file(file):
                seen.add(file.resolve())
                with faults.gather():
                    if file is not source:
                        _check_inside(file, source)
                    yield file, file is source


def _cards_below(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted((name for name in folders if not _is_skipped(Path(parent, name))), key=_natural)
        for name in sorted(names, key=_natural):
            if name.lower().endswith(_SUFFIXES) and not name.startswith((".", "~")):
                file = Path(parent, name)
                if os.path.isfile(file):  # noqa: PTH113
                    yield file


def _check_inside(file: Path, folder: Path) -> None:
    """A link in a stranger's folder must not have us read, and quote, a file elsewhere."""
    is_ours = folder.is_relative_to(shipped("cards"))  # some installers link every file
    if file.is_symlink() and not is_ours and not file.resolve().is_relative_to(folder.resolve()):
        mend = "Copy the file here, or name it on the command line."
        raise QuizgenError("This is a link to a file outside its folder.", mend, Place(str(file)))


def _is_skipped(folder: Path) -> bool:
    """Whether the folder is hidden, or holds installed packages or an exam's copies of cards."""
    if folder.name == EXAM_COPIES and os.path.exists(folder.with_name("exam.json")):  # noqa: PTH110
        return True
    is_virtual_environment = os.path.exists(folder / "pyvenv.cfg")  # noqa: PTH110
    return folder.name.startswith(".") or folder.name == "node_modules" or is_virtual_environment


def _natural(name: str) -> list[str | int]:
    """Sorts `2-poker` before `10-nim`."""
    return [int(part) if at % 2 else part for at, part in enumerate(re.split("([0-9]+)", name.casefold()))]


def _is_lesson_file(file: Path) -> bool:
    return file.stem.lower() == "lesson" and file.suffix.lower() in _SUFFIXES


def without_number(name: str) -> str:
    """`poker` for `02-poker`: the number is only to sort by, and may change."""
    return re.sub(r"^\d+[-_. ]+(?=\S)", "", unicodedata.normalize("NFC", name))


def _lesson(folder: Path, faults: Faults) -> Lesson:
    decoded = os.fsencode(folder.resolve().name).decode("utf-8", "replace")  # whatever the locale says
    name = without_number(decoded) or "cards"
    plain = unicodedata.normalize("NFKD", name.casefold())
    letters = "".join(each for each in plain if not unicodedata.combining(each))
    slug = re.sub(r"[\W_]+", "-", letters).strip("-")
    words = re.sub("[-_]+", " ", name)
    lesson = Lesson(slug or "cards", words[:1].upper() + words[1:])
    lesson_files = [path for path in folder.glob("[Ll]*") if _is_lesson_file(path) and path.is_file()]
    if file := min(lesson_files, default=None):
        with faults.gather(Place(str(file))):
            _check_inside(file, folder)
            fields = read_record(read_yaml(read_text(file, CARD_BYTES), str(file), faults), LESSON, faults)
            language = read_language(fields, folder)
            with language.in_use():
                about = fixed_text(fields["about"], Images(folder, {})) if "about" in fields else ()
            lesson_id, title = fields.get("id", lesson.id), fields.get("title", lesson.title)
            return Lesson(lesson_id, title, about, fields.get("namespace", ""), language)
    return lesson

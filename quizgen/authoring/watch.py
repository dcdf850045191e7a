"""Rebuilding the preview whenever a card is saved."""

import re
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote, unquote

from quizgen.core.errors import Fault, QuizgenError
from quizgen.core.files import read_text, write_files
from quizgen.core.limits import CARD_BYTES
from quizgen.export.web.page import Contents, Sides, Watching, page, variant_sides
from quizgen.generate.batch import rendered_variants
from quizgen.language.plugins import load_plugin, unload_plugins
from quizgen.library.cards import card_from_source
from quizgen.library.load import card_files, load_library
from quizgen.library.model import CardSource, Library, Question
from quizgen.library.select import select

_POLL_SECONDS = 0.2
_IMAGE_PATH = re.compile(r"\]\(\s*(?:<([^>\n]+)>|([^\s)]+))")

Stamps = dict[Path, tuple[int, int] | None]


@dataclass
class Watcher:
    """Keeps `output` in step with the cards. A small script beside it tells the open page to reload."""

    output: Path
    sources: Sequence[Path]
    seed: str
    count: int
    choices: int | None = None
    only: Sequence[str] = ()
    level: Sequence[int] = ()
    plugins: Sequence[Path] = ()
    jobs: int | None = 1
    _contents: Contents | None = None  # the last that built
    _faults: Sequence[Fault] | None = None  # None until a page is written
    _made: dict[tuple[CardSource, str], list[Sides]] = field(default_factory=dict)
    _plugin_stamps: Stamps = field(default_factory=dict)

    @property
    def script(self) -> Path:
        return self.output.with_suffix(".watch.js")

    def run(self, report: Callable[[Sequence[Fault]], None]) -> None:
        """Build, and again after each change, until Ctrl-C. `report` gets each build's faults."""
        try:
            with suppress(KeyboardInterrupt):
                while True:
                    images = self._images()
                    before = self._stamps(images)  # taken first, so that a save during the build is seen
                    report(self.build())
                    self._await_change(before, images)
        finally:
            self.close()

    def build(self) -> Sequence[Fault]:
        faults: Sequence[Fault] = ()
        try:
            self._load_plugins()
            library = select(load_library(self.sources), self.only, self.level)
            self._contents = Contents(library, self._variants(library), self.seed)
        except QuizgenError as error:
            faults = error.faults
        watching = Watching(quote(self.script.name, errors="surrogateescape"), secrets.token_hex(8))
        script = f'window.quizgenBuild = "{watching.build}";\n'
        write_files({self.output: self._page(faults, watching), self.script: script.encode()})
        self._faults = faults
        return faults

    def close(self) -> None:
        """Leave a page that stands alone."""
        if self._faults is not None:
            write_files({self.output: self._page(self._faults, None)})
            self.script.unlink(missing_ok=True)

    def _page(self, faults: Sequence[Fault], watching: Watching | None) -> bytes:
        return page(self._contents, faults, watching).encode(errors="replace")

    def _load_plugins(self) -> None:
        stamps = {file: _stamp(file) for file in self.plugins}
        if stamps != self._plugin_stamps:
            unload_plugins()
            card_from_source.cache_clear()
            self._made.clear()
            self._plugin_stamps = stamps
        for file in self.plugins:
            load_plugin(file)

    def _variants(self, library: Library) -> dict[Question, list[Sides]]:
        """Only the questions of cards that changed are drawn again."""
        entries = (
            replace(entry, questions=tuple(each for each in entry.questions if _key(each) not in self._made))
            for entry in library.entries
        )
        changed = replace(library, entries=tuple(entries))
        new = rendered_variants(changed, variant_sides, self.seed, self.count, self.choices, self.jobs)
        found = {question: new.get(question) or self._made[_key(question)] for question in library.questions}
        self._made = {_key(question): variants for question, variants in found.items()}
        return found

    def _await_change(self, before: Stamps, images: Sequence[Path]) -> None:
        """Editors save in several steps, so a change counts once the files have come to rest."""
        last = before
        while True:
            time.sleep(_POLL_SECONDS)
            if before != (now := self._stamps(images)) == last:
                return
            last = now

    def _stamps(self, images: Sequence[Path]) -> Stamps:
        return {file: _stamp(file) for file in (*self._texts(), *images, *self.plugins)}

    def _texts(self) -> list[Path]:
        cards = card_files(self.sources)
        folders = {card.parent for card in cards}
        return cards + [folder / name for folder in folders for name in ("lesson.yaml", "lesson.yml")]

    def _images(self) -> list[Path]:
        """Found in the text, since a card whose picture is missing does not load."""
        return [image for file in self._texts() for image in _images_named_in(file)]


def _key(question: Question) -> tuple[CardSource, str]:
    return question.card.source, question.id


def _images_named_in(file: Path) -> Iterator[Path]:
    with suppress(QuizgenError):
        for bracketed, bare in _IMAGE_PATH.findall(read_text(file, CARD_BYTES)):
            path = unquote(bracketed or bare).replace("\\", "/")
            # Even to look at a path elsewhere could open a network share.
            if ":" not in path and not path.startswith("/") and ".." not in path.split("/"):
                yield file.parent / path


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size

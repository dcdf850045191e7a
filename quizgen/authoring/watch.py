"""Rebuilding the preview whenever a card is saved."""

import re
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from glob import escape
from pathlib import Path
from urllib.parse import quote

from watchfiles import watch

from quizgen.core.errors import Fault, QuizgenError
from quizgen.core.files import read_text, write_files
from quizgen.core.limits import CARD_BYTES
from quizgen.exam.making.plan import load_sources, picked, practice_seed, source_files
from quizgen.export.web.page import Contents, Sides, Watching, page, variant_sides
from quizgen.generate.batch import rendered_variants
from quizgen.language.plugins import load_plugin, unload_plugins
from quizgen.library.cards import card_from_source
from quizgen.library.images import matching
from quizgen.library.model import CardSource, Library, Question
from quizgen.library.picture_names import markdown_paths
from quizgen.library.select import select

# Editors save in several steps, so a change counts once the files have been at rest for 100 ms.
_changes = partial(
    watch, step=100, rust_timeout=1_000, yield_on_timeout=True, recursive=False, ignore_permission_denied=True
)
_FOLDER_IN_STRING = re.compile(r"""["']([^"'\n]+/)""")  # the `plots/` of `text("plots/plot-", n, ".png")`

_Key = tuple[CardSource, str, int | None]  # all that a question's variants depend on
Stamps = dict[Path, tuple[int, int] | None]  # each file's time and size, or None if it is missing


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
    title: str | None = None
    warn: Callable[[str], None] = lambda warning: None  # told of doubts about the keys of a changed card
    _contents: Contents | None = None  # the last that built
    _faults: Sequence[Fault] | None = None  # None until a page is written
    _sides: dict[_Key, list[Sides]] = field(default_factory=dict)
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
        """Write the page, and return the cards' faults. With faults, it shows the last good build."""
        faults: Sequence[Fault] = ()
        try:
            self._load_plugins()
            library = picked(select(load_sources(self.sources), self.only, self.level), self.seed)
            self._contents = Contents(library, self._variants(library), self.seed, self.title)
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
            self._sides.clear()
            self._plugin_stamps = stamps
        for file in self.plugins:
            load_plugin(file)

    def _variants(self, library: Library) -> dict[Question, list[Sides]]:
        """Only the questions of cards that changed are drawn again."""
        entries = (
            replace(entry, questions=tuple(q for q in entry.questions if _key(q, library) not in self._sides))
            for entry in library.entries
        )
        changed = replace(library, entries=tuple(entries))
        seed = practice_seed(library, self.seed)
        new = rendered_variants(changed, variant_sides, seed, self.count, self.choices, self.jobs)
        for warning in new.warnings:
            self.warn(warning)
        found = {q: new.get(q) or self._sides[_key(q, library)] for q in library.questions}
        self._sides = {_key(question, library): variants for question, variants in found.items()}
        return found

    def _await_change(self, before: Stamps, images: Sequence[Path]) -> None:
        """Return once a file differs from `before`. Other files in the same folders do not count."""
        # Not recursive, since a card may lie in the home folder. The timeout finds what sends no event:
        # a card in a new folder, on a network drive, or in a folder whose name is not UTF-8.
        folders = {file.parent for file in before if str(file.parent).isprintable()}
        while self._stamps(images) == before:
            with suppress(RuntimeError):  # raised for an event on a name that is not UTF-8
                next(_changes(*folders))

    def _stamps(self, images: Sequence[Path]) -> Stamps:
        cards = self._yaml_files()
        chosen = [image for file in cards for image in _images_to_choose_from(file)]
        return {file: _stamp(file) for file in (*cards, *images, *chosen, *self.plugins)}

    def _yaml_files(self) -> list[Path]:
        cards = source_files(self.sources)
        folders = {card.parent for card in cards}
        return cards + [folder / name for folder in folders for name in ("lesson.yaml", "lesson.yml")]

    def _images(self) -> list[Path]:
        """The pictures named in the cards' text, since a card whose picture is missing does not load."""
        return [image for file in self._yaml_files() for image in _images_named_in(file)]


def _key(question: Question, library: Library) -> _Key:
    return question.card.source, question.id, library.choices_of(question)


def _images_named_in(file: Path) -> Iterator[Path]:
    with suppress(QuizgenError):
        for path in markdown_paths(read_text(file, CARD_BYTES)):
            path = path.replace("\\", "/")
            # Even to look at a path elsewhere could open a network share.
            if ":" not in path and not path.startswith("/") and ".." not in path.split("/"):
                yield file.parent / path


def _images_to_choose_from(file: Path) -> Iterator[Path]:
    """If the card calls `image`, the pictures in its folder and in the folders that its strings name."""
    with suppress(QuizgenError):
        if "image(" in (text := read_text(file, CARD_BYTES)):
            for folder in {"", *_FOLDER_IN_STRING.findall(text)}:
                for pattern in ("*", "*/*") if folder else ("*",):
                    yield from (
                        file.parent / path for path in matching(file.parent, escape(folder) + pattern)
                    )


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size

"""Typst layouts and their data to PDF: tagged, repeatable, and with no character missing."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, fields, is_dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from quizgen.core import arguments
from quizgen.core.errors import Place, QuizgenError, excerpt, suggest
from quizgen.core.limits import LARGEST_TYPE, SMALLEST_TYPE
from quizgen.core.nodes import Image
from quizgen.core.processes import interruptibly
from quizgen.export.print.large_print import for_font_size
from quizgen.export.print.layouts import SHIPPED, check_follows_font_size, left_out, read_layouts
from quizgen.export.print.pictures import for_print
from quizgen.text.templating.direction import phrase_in_own_order
from quizgen.text.writers.typst_data import language_data
from quizgen.wording.language import CURRENT
from quizgen.wording.print import IN_LAYOUTS

_PAPERS = {"a4": "a4", "letter": "us-letter"}
# Shipped layouts whose lines are over 40 ems long, and the width up to which they need measure nothing.
_PAGE_WIDE = ("exam-paper", "exam-solutions", "exam-feedback", "worksheet", "worksheet-solutions")
_SURE_ON_A_PAGE = 30
_NOTES = {
    "cramped": "Something in {} was made very small to fit its page. Split the widest formula or table.",
    "no-working": "The flashcard for {} has room for the answer, but not for the solution.",
    "left-out": "{} is too long for a flashcard, and was left out.",
    "old-layout": "Your {}. Compare it with the shipped layout.",
    "fixed-sheet": (
        "{} keeps the size of its bubbles and boxes. Enlarge it when you print: it still scans. "
        "For a student who answers on the paper itself, use --reprint with --no-sheet."
    ),
    "coded-comments": "Codes such as [U+00E9] stand for some characters in the comments for {}",
}
# A layout has no other way to speak to us than to ask for a font of this name: see `report` in page.typ.
_REPORT = re.compile(r"unknown font family: quizgen:(?P<kind>[a-z-]+):(?P<subject>.*)", re.DOTALL)
_MISSING_GLYPH = re.compile(r'the text `"(.*?)"` could not be displayed', re.DOTALL)
_RUST_ESCAPE = re.compile(r"\\u\{([0-9a-f]+)\}")
_LOCATION = re.compile(r"┌─ (?:.*[/\\])?([^/\\]+\.typ):(\d+):\d+")  # such as "┌─ /a/page.typ:12:4"
_MAIN = "__typst_py_bytes__.typ"  # what Typst calls the layout that it is given as bytes
# Invisible characters, which have no glyph or which PDF/UA forbids. JSON has already escaped the controls.
_INVISIBLE = re.compile(r"\\u00[01][0-9a-f]|\\[bftr\\]|[\x7f-\x9f\ufeff\ufffe\uffff]")
_REPLACEMENTS = {"\\\\": "\\\\", "\\t": " "}  # an escaped backslash stays, and a tab becomes a space
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Printed:
    """A PDF, and anything about its layout that the user should be told."""

    pdf: bytes
    reports: tuple[tuple[str, str], ...] = ()  # each a kind, and what it is about

    @cached_property
    def pages(self) -> int:
        from pikepdf import Pdf

        with Pdf.open(BytesIO(self.pdf)) as opened:
            return len(opened.pages)

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(_NOTES[kind].format(subject) for kind, subject in self.reports if kind in _NOTES)


class Printer:
    """How to print: the paper, the type, and the user's own layouts. It can be sent to another process."""

    def __init__(
        self,
        *,
        paper: str = "a4",
        font_paths: tuple[Path, ...] = (),
        templates: Path | None = None,
        font_size: float | None = None,
    ) -> None:
        if paper.lower() not in _PAPERS:
            mend = suggest(paper, _PAPERS, "Use a4 or letter.")
            raise QuizgenError(f"`{paper}` is not a paper size.", mend)
        for path in font_paths:
            if not path.exists():
                raise QuizgenError("There is no such folder of fonts.", "Check the path.", Place(str(path)))
        self._paper = _PAPERS[paper.lower()]
        self._font_folders = tuple(str((p if p.is_dir() else p.parent).resolve()) for p in font_paths)
        self._templates = templates
        self._own_files = read_layouts(templates) if templates else {}
        self._font_size = None
        if font_size is not None:
            self._font_size = float(arguments.number("font_size", font_size, SMALLEST_TYPE, LARGEST_TYPE))
            check_follows_font_size(self._own_files, templates)

    def is_shipped(self, layout: str) -> bool:
        """Whether the user has no copy of the layout."""
        return f"{layout}.typ" not in self._own_files

    def print(self, layout: str, data: Mapping[str, object]) -> Printed:
        """The PDF that templates/print/LAYOUT.typ makes of `data`, which needs a `title`."""
        images: dict[str, Image] = {}
        wording = {name: phrase_in_own_order(message.pattern()) for name, message in IN_LAYOUTS.items()}
        inputs = {"data": _json({**data, "paper": self._paper}, images), "wording": json.dumps(wording)}
        inputs["language"] = json.dumps(language_data(CURRENT.get()))
        if self._font_size:
            inputs |= {
                "data": for_font_size(inputs["data"], self._font_size),
                "font-size": str(self._font_size),
            }
        elif layout in _PAGE_WIDE and not self._own_files:
            inputs["sure-width"] = str(_SURE_ON_A_PAGE)
        files = {}
        for name, image in for_print(images).items():
            file = f"{name.partition('.')[0]}.{image.format}"
            files[file], inputs["data"] = image.data, inputs["data"].replace(name, file)
        with self._root(files) as root:
            try:
                printed = interruptibly(lambda: self._compile(root, f"{layout}.typ", inputs))
            except KeyboardInterrupt:
                _compiler.cache_clear()  # it is still busy
                raise
            except typst.TypstError as error:
                if missing := _MISSING_GLYPH.findall(error.diagnostic):
                    raise _missing_characters(missing, inputs["data"]) from None
                raise self._explain(error, f"{layout}.typ", images) from None
        missed = (("old-layout", what) for what in left_out(layout, self._own_files, data))
        return Printed(printed.pdf, (*printed.reports, *missed))

    def _compile(self, root: Path, main: str, inputs: dict[str, str]) -> Printed:
        def attempt(*, system_fonts: bool) -> Printed:
            # PDF/UA makes Typst name a missing glyph, where it would otherwise print a box.
            compiler = _compiler(self._font_folders, system_fonts)
            pdf, warnings = compiler.compile_with_warnings(
                (root / main).read_bytes(), root=root, sys_inputs=inputs, pdf_standards="ua-1", timestamp=0
            )
            assert isinstance(pdf, bytes)
            # Typst keeps its last ten runs in memory. Only the next paper of a class gains from them.
            for _ in range(3 if main.removesuffix(".typ") in _PAGE_WIDE else 10):
                compiler.compile(b"", format="svg")
            matches = (_REPORT.match(warning.message) for warning in warnings)
            reports = [(found["kind"], found["subject"]) for found in matches if found]
            return Printed(pdf, tuple(dict.fromkeys(reports)))

        # System fonts come last: they are slow to load, and differ between machines.
        try:
            return attempt(system_fonts=bool(self._own_files))
        except typst.TypstError as error:
            if self._own_files or not _MISSING_GLYPH.search(error.message):
                raise
        return attempt(system_fonts=True)

    @contextmanager
    def _root(self, pictures: dict[str, bytes]) -> Iterator[Path]:
        """The one folder that Typst may read."""
        if not pictures and not self._own_files:
            yield SHIPPED
            return
        layouts = {str(path.relative_to(SHIPPED)): path.read_bytes() for path in SHIPPED.rglob("*.typ")}
        with TemporaryDirectory(prefix="quizgen-") as name:
            root = Path(name)
            for file, content in (layouts | self._own_files | pictures).items():
                (root / file).parent.mkdir(exist_ok=True)
                (root / file).write_bytes(content)
            yield root

    def _explain(self, error: typst.TypstError, main: str, images: Mapping[str, Image]) -> QuizgenError:
        cause = excerpt(error.message, 300)
        if images and re.search(r"failed to (decode|parse|process).*(image|SVG)", error.message):
            pictures = excerpt(", ".join(f"`{image.alt}`" for image in images.values()), 200)
            mend = "Save it again as PNG."
            return QuizgenError(f"Cannot print a picture (among {pictures}): {cause}.", mend)
        if not self._templates:
            mend = "Report this, with the card and the seed."
            return QuizgenError(f"Typst cannot set {main}: {cause}.", mend)
        locations = _LOCATION.findall(error.diagnostic.replace(_MAIN, main))
        own = [Place(str(self._templates / file), int(n)) for file, n in locations if file in self._own_files]
        hint = f"{error.hints[0][:1].upper()}{error.hints[0][1:]}. " if error.hints else ""
        cause = f"Typst cannot set this layout: {re.sub(r' [(]searched at .*', '', cause)}."
        mend = f"{hint}Compare it with the shipped one in {SHIPPED}."
        return QuizgenError(cause, mend, own[0] if own else Place(str(self._templates)))


@lru_cache(maxsize=4)
def _compiler(font_folders: tuple[str, ...], system_fonts: bool) -> typst.Compiler:
    fonts = typst.Fonts(include_system_fonts=system_fonts, font_paths=list(font_folders))
    return typst.Compiler(root=SHIPPED, font_paths=fonts)


def _json(data: Mapping[str, object], images: dict[str, Image]) -> str:
    """The data as JSON, with each picture moved to `images` and named by its file."""

    def for_json(value: object) -> object:
        if isinstance(value, Image):
            name = f"picture-{sha256(value.data).hexdigest()[:16]}.{value.format}"
            images[name] = value
            return name
        if is_dataclass(value):  # a field's metadata holds any name that Python cannot spell
            return {each.metadata.get("name", each.name): getattr(value, each.name) for each in fields(value)}
        raise TypeError(f"A layout cannot be given {type(value).__name__}.")

    text = json.dumps(data, default=for_json, ensure_ascii=False, separators=(",", ":"))
    visible = _INVISIBLE.sub(lambda found: _REPLACEMENTS.get(found[0], ""), text)
    return _SURROGATE.sub("\ufffd", visible)


def _missing_characters(texts: list[str], data: str) -> QuizgenError:
    """An error that names the characters in `texts`, and quotes the data around the first."""
    characters = _RUST_ESCAPE.sub(lambda code: chr(int(code[1], 16)), "".join(texts))
    named = map(_character_name, list(dict.fromkeys(characters))[:5])
    around = re.search(rf'[^"<>]{{0,30}}{re.escape(characters[:1])}[^"<>]{{0,30}}', data)
    where = f", needed for `{excerpt(around[0])}`" if characters and around else ""
    mend = "Remove it, install a font that has it, or name a folder with such a font with --font-path."
    return QuizgenError(f"No font here has the character {', '.join(named)}{where}.", mend, kind="no-font")


def _character_name(character: str) -> str:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '').lower()}".strip()
    return f"{character} ({code})" if character.isprintable() else code

"""A user's folder of Typst layouts, which stand in for the shipped ones of the same name."""

import re
from collections.abc import Mapping
from pathlib import Path

from quizgen.core.errors import LimitError, Place, QuizgenError, suggest
from quizgen.core.files import read_bytes, read_text, shipped
from quizgen.core.limits import IMAGE_BYTES, LAYOUT_FILES

SHIPPED = shipped("templates") / "print"
_PICTURES = frozenset((".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"))
_PACKAGE = re.compile(r'^(?!\s*//).*"@[\w-]+/', re.MULTILINE)
# Data that a student would miss, and that a copy of an earlier release's layout knows nothing of.
_LATER_FIELDS = {
    "exam-paper": ("masthead", "seat"),
    "worksheet": ("masthead", "sections"),
    "sheet": ("masthead",),
}
_MEANINGS = {
    "masthead": "the course, date or logo",
    "seat": "the seat",
    "sections": "the blueprint's headings or instructions",
}


def read_layouts(folder: Path) -> dict[str, bytes]:
    """The folder's Typst files and pictures, by name."""
    place = Place(str(folder))
    known = sorted(path.name for path in SHIPPED.glob("*.typ"))
    try:
        paths = sorted(path for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))
    except OSError:
        raise QuizgenError("There is no such folder of layouts.", "Check the path.", place) from None
    layouts = [path for path in paths if path.suffix == ".typ"]
    pictures = [path for path in paths if path.suffix.lower() in _PICTURES]
    if not any(path.name in known for path in layouts):
        otherwise = f"Give a file one of these names: {', '.join(known)}."
        mend = suggest(layouts[0].name, known, otherwise) if layouts else otherwise
        raise QuizgenError("No file in this folder has the name of a layout.", mend, place)
    if len(layouts) + len(pictures) > LAYOUT_FILES:
        cause = f"The folder is over the limit of {LAYOUT_FILES} layouts and pictures."
        raise LimitError(cause, "Give the layouts a folder of their own.", place)
    files = {path.name: read_bytes(path, IMAGE_BYTES) for path in pictures}
    return files | {path.name: _read_layout(path) for path in layouts}


def left_out(layout: str, own_files: Mapping[str, bytes], data: Mapping[str, object]) -> list[str]:
    """A phrase for each field that has a value, and that the user's copy of the layout never mentions."""
    text = own_files.get(f"{layout}.typ")
    return [
        f"{layout}.typ does not print {_MEANINGS[field]}"
        for field in _LATER_FIELDS.get(layout, ())
        if text is not None and data.get(field) and field.encode() not in text
    ]


def check_follows_font_size(files: dict[str, bytes], folder: Path | None) -> None:
    """Raises if the user's own page.typ would leave the type as it is."""
    if folder and "page.typ" in files and b"lib/size.typ" not in files["page.typ"]:
        mend = f"Take its sizes from lib/size.typ, as {SHIPPED / 'page.typ'} does, or leave out --templates."
        raise QuizgenError("This layout does not follow --font-size.", mend, Place(str(folder / "page.typ")))


def _read_layout(path: Path) -> bytes:
    text = read_text(path, IMAGE_BYTES)
    if package := _PACKAGE.search(text):
        place = Place(str(path), text.count("\n", 0, package.end()) + 1)
        mend = "Copy the package's file into this folder, and import it by its name."
        raise QuizgenError("A layout cannot import a package: Typst would download it.", mend, place)
    return text.encode()

"""Checking that a picture file is whole, of a size that can be shown, and loads nothing else."""

import io
import math
import re
import struct
import warnings
import zlib
from typing import Literal, NoReturn
from xml.parsers import expat

from quizgen.core.errors import LimitError, QuizgenError, excerpt
from quizgen.core.limits import IMAGE_PIXELS
from quizgen.core.nodes import Image

_SIGNATURES: dict[Literal["png", "jpg", "gif", "webp"], bytes] = {
    "png": rb"\x89PNG",
    "jpg": rb"\xff\xd8",
    "gif": rb"GIF8",
    "webp": rb"RIFF....WEBP",
}
_SVG = "http://www.w3.org/2000/svg svg"
_ACTIVE_ELEMENTS = frozenset({"script", "iframe", "embed", "object", "meta", "link", "base"})
_ADDRESSES = frozenset({"href", "src", "srcset", "poster", "background", "base", "action"})
_EMBEDDED = r"\s*+(#|data:(image|font|application/(x-)?font))"
# A backslash in CSS could spell any of the others.
_CSS_LOADS = re.compile(rf"""@import|image-set|\\|url\(\s*+["']?+(?!{_EMBEDDED})""", re.IGNORECASE)


def checked_image(data: bytes, path: str) -> Image:
    """The picture in the file at `path`. Raises if it is damaged, too large, unsafe or of another format."""
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            _check_raster(data, kind, path)
            return Image(data, kind, "")
    if not re.search(rb"<(\w{1,20}:)?svg", data):
        mend = "Use PNG, JPEG, GIF, WebP or SVG."
        raise QuizgenError(f"`{path}` is not a picture that quizgen knows.", mend)
    _SvgChecker(path).check(data)
    return Image(data, "svg", "")


def _check_raster(data: bytes, kind: str, path: str) -> None:
    try:
        pixels = _png_pixels(data) if kind == "png" else _pixels_by_pillow(data)
    except (OSError, ValueError, struct.error):
        pixels = 0
    if not pixels:
        raise _damaged(path, "it is cut short or garbled")
    if pixels > IMAGE_PIXELS:
        raise LimitError(f"`{path}` passes the limit of {IMAGE_PIXELS:,} pixels.", "Shrink it.")


def _png_pixels(data: bytes) -> int:
    """Width times height, or 0 if damaged. Pillow would inflate the metadata, which can take seconds."""
    at, kinds = 8, [b""]
    while kinds[-1] != b"IEND":
        length, kind = struct.unpack_from(">I4s", data, at)
        if struct.unpack_from(">I", data, at + 8 + length)[0] != zlib.crc32(data[at + 4 : at + 8 + length]):
            return 0
        kinds.append(kind)
        at += 12 + length
    return math.prod(struct.unpack_from(">II", data, 16)) if kinds[1] == b"IHDR" and b"IDAT" in kinds else 0


def _pixels_by_pillow(data: bytes) -> float:
    """Width times height, from the header alone, or 0 for a JPEG or GIF that lacks its closing mark."""
    import PIL.Image

    file = io.BytesIO(data)
    try:
        with warnings.catch_warnings(action="ignore"):  # of large sizes and odd metadata
            picture = PIL.Image.open(file, formats=("JPEG", "GIF", "WEBP"))
    except PIL.Image.DecompressionBombError:
        return math.inf
    if picture.format in ("JPEG", "MPO") and b"\xff\xd9" not in file.read():
        return 0
    if picture.format == "GIF" and b"\0;" not in data[-512:]:
        return 0
    return picture.width * picture.height


def _damaged(path: str, reason: str) -> QuizgenError:
    return QuizgenError(f"The image `{path}` is damaged: {reason}.", "Save or copy it again.")


class _SvgChecker:
    """Reads the file as a viewer would, so that no spelling hides a script or an address."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._open: list[str] = []
        self._css: list[str] = []

    def check(self, data: bytes) -> None:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda name: self._open.pop()
        parser.CharacterDataHandler = lambda text: (
            self._css.append(text) if "style" in self._open[-2:] else None
        )
        parser.EntityDeclHandler = self._entity
        parser.ProcessingInstructionHandler = self._instruction
        try:
            parser.Parse(data, True)
        except (expat.ExpatError, ValueError, LookupError) as error:
            raise _damaged(self._path, str(error)) from None
        if loads := _CSS_LOADS.search(css := "".join(self._css)):
            self._refuse(css[loads.start() :][:100])

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if not self._open and name != _SVG:
            raise _damaged(self._path, 'it does not begin with <svg xmlns="http://www.w3.org/2000/svg">')
        element = name.rpartition(" ")[2].lower()
        self._open.append(element)
        if element in _ACTIVE_ELEMENTS:
            self._refuse(f"<{element}>")
        for full_name, value in attributes.items():
            if _is_active(element, full_name, value):
                self._refuse(f"{full_name.rpartition(' ')[2]}={value[:100]}")

    def _entity(self, name: str, is_parameter: object, value: str | None, *details: object) -> None:
        """Illustrator names its namespaces so. Any other entity may be a file, or grow without end."""
        if value is None or is_parameter or len(value) > 200 or re.search("[<&]", value):
            self._refuse(f"<!ENTITY {name}")

    def _instruction(self, target: str, data: str) -> None:
        if target == "xml-stylesheet":
            self._refuse(f"<?{target}")

    def _refuse(self, found: str) -> NoReturn:
        cause = f"`{self._path}` holds a script or a link to another file: `{excerpt(found, 60)}`."
        raise QuizgenError(cause, "Save it as plain SVG, with everything embedded.")


def _is_active(element: str, full_name: str, value: str) -> bool:
    namespace, _, name = full_name.lower().rpartition(" ")
    if name in _ADDRESSES:
        is_link = element == "a" and re.match("https?://", value)  # followed only by a click
        return name == "srcset" or not (is_link or re.match(_EMBEDDED, value))
    if namespace or name in ("id", "aria-label", "content") or name.startswith("data-"):
        return False  # an editor's own notes, such as the path that Inkscape exports to
    is_retargeted = name == "attributename" and value.rpartition(":")[2].strip() in _ADDRESSES
    return is_retargeted or name.startswith("on") or bool(_CSS_LOADS.search(value))

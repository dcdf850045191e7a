"""The pictures that a card may show: files in its own folder or below."""

import glob
import posixpath
import re
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from quizgen.core.errors import LimitError, QuizgenError, excerpt
from quizgen.core.files import read_bytes
from quizgen.core.limits import CARD_IMAGE_BYTES, IMAGE_BYTES, spend
from quizgen.core.nodes import Image
from quizgen.library.image_formats import checked_image

_KEEP_BESIDE = "Keep the image in the {}'s folder or below, and give its path from there."
_WRITE_IT_OUT = (
    f"{_KEEP_BESIDE.format('card')} Write that path in the question: in full, or with only a piece "
    'of a name computed, as in `text("plots/plot-", n, ".png")`.'
)
SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


class Images:
    """Reads from `folder`, or with none only from `files`, and remembers in `files` what it read."""

    def __init__(self, folder: Path | None, files: dict[str, bytes], owner: str = "card") -> None:
        self._folder, self.files, self._owner = folder, files, owner
        self._checked: dict[str, Image] = {}
        self._packed: frozenset[str] | None = None

    @property
    def has_folder(self) -> bool:
        return self._folder is not None

    def packed(self) -> tuple[tuple[str, bytes], ...]:
        """The files that go wherever the card goes. From here on, only these can be chosen."""
        self._packed = frozenset(self.files)
        return tuple(self.files.items())

    def read_matching(self, pattern: str) -> None:
        """Reads the pictures in the folder whose paths fit a pattern such as `plots/plot-*.png`."""
        for path in matching(self._folder, pattern) if self._folder else ():
            self(path)

    def __call__(self, path: str, *, is_chosen: bool = False) -> Image:
        if is_chosen:
            path = _plain(path)
            if self._packed is not None and path not in self._packed:
                if _leads_out(path):
                    raise _outside(path, self._owner)
                raise QuizgenError(f"There is no image `{excerpt(path)}` with this card.", _WRITE_IT_OUT)
        if path not in self.files:
            self.files[path] = read_bytes(self._find(path), IMAGE_BYTES)
            spend(1_000 + len(self.files[path]) // 20)
        if path not in self._checked:
            if sum(map(len, self.files.values())) > CARD_IMAGE_BYTES:
                del self.files[path]
                cause = f"The card's images pass the limit of {CARD_IMAGE_BYTES // 10**6} MB in all."
                raise LimitError(cause, "Shrink them, or split the card.")
            self._checked[path] = checked_image(self.files[path], path)
        return self._checked[path]

    def _find(self, path: str) -> Path:
        # Tested before the path is resolved, which on Windows would already open a network share.
        if _is_absolute(path):
            raise _outside(path, self._owner)
        with suppress(OSError, ValueError, RuntimeError):
            if self._folder:
                file = (self._folder / path.replace("\\", "/")).resolve()
                if not file.is_relative_to(self._folder.resolve()):
                    raise _outside(path, self._owner)
                if file.is_file():
                    return file
        raise QuizgenError(f"There is no image `{path}`.", _KEEP_BESIDE.format(self._owner))


def matching(folder: Path, pattern: str) -> list[str]:
    """The paths of the pictures that fit the pattern, but for hidden ones and links out of the folder."""
    pattern, found = _plain(pattern), []
    if pattern != "." and not _leads_out(pattern):
        with suppress(OSError, ValueError, RuntimeError):
            for path in glob.iglob(pattern, root_dir=folder):  # noqa: PTH207 (Path.glob takes hidden files)
                spend(100)
                file = folder / path
                is_inside = file.resolve().is_relative_to(folder.resolve())
                if path.lower().endswith(SUFFIXES) and is_inside and file.is_file():
                    found.append(_plain(path))
    return sorted(found)


def _plain(path: str) -> str:
    """`a/b.png` for `./a\\b.png`."""
    return posixpath.normpath(path.replace("\\", "/"))


def _is_absolute(path: str) -> bool:
    return bool(re.match(r"\w+:", path) or PureWindowsPath(path).anchor)


def _leads_out(path: str) -> bool:
    return _is_absolute(path) or ".." in path.split("/")


def _outside(path: str, owner: str) -> QuizgenError:
    cause = f"The image `{excerpt(path)}` is outside the {owner}'s folder."
    return QuizgenError(cause, _KEEP_BESIDE.format(owner))

"""The pictures that a card may show: files in its own folder or below."""

import re
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from quizgen.core.errors import LimitError, QuizgenError
from quizgen.core.files import read_bytes
from quizgen.core.limits import CARD_IMAGE_BYTES, IMAGE_BYTES, spend
from quizgen.core.nodes import Image
from quizgen.library.image_formats import checked_image

_KEEP_BESIDE = "Keep the image in the card's folder or below, and give its path from there."


class Images:
    """Reads from `folder`, or with none only from `files`, and remembers in `files` what it read."""

    def __init__(self, folder: Path | None, files: dict[str, bytes]) -> None:
        self._folder, self.files = folder, files
        self._checked: dict[str, Image] = {}

    def __call__(self, path: str) -> Image:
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
        outside = QuizgenError(f"The image `{path}` is outside the card's folder.", _KEEP_BESIDE)
        # Tested before the path is resolved, which on Windows would already open a network share.
        if re.match(r"\w+:", path) or PureWindowsPath(path).anchor:
            raise outside
        with suppress(OSError, ValueError, RuntimeError):
            if self._folder:
                file = (self._folder / path.replace("\\", "/")).resolve()
                if not file.is_relative_to(self._folder.resolve()):
                    raise outside
                if file.is_file():
                    return file
        raise QuizgenError(f"There is no image `{path}`.", _KEEP_BESIDE)

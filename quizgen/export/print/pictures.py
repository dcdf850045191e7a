"""Pictures made ready for Typst, in a process of their own that a slow or huge one cannot outlast."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from quizgen.core.errors import LimitError, QuizgenError, excerpt
from quizgen.core.limits import HELPER_BYTES, SCALING_SECONDS, SVG_SECONDS
from quizgen.core.nodes import Image
from quizgen.core.processes import interruptibly, start_module

# What became of each picture that this process has met, by its file's name, which is a hash of its content.
_SCALED: dict[str, Image | None] = {}  # None for one that is printed as it is
_REFUSED: set[str] = set()


def for_print(images: Mapping[str, Image]) -> dict[str, Image]:
    """Each picture with no more pixels than print needs, perhaps in another format. Raises if one is slow."""
    if _REFUSED.isdisjoint(images) and (
        new := {name: images[name] for name in images if name not in _SCALED}
    ):
        _prepare(new)
    if refused := _REFUSED.intersection(images):
        raise _too_much(images[min(refused)])
    return {name: _SCALED[name] or image for name, image in images.items()}


def _too_much(image: Image) -> LimitError:
    seconds = SVG_SECONDS if image.format == "svg" else SCALING_SECONDS
    cause = (
        f"Printing the picture `{excerpt(image.alt or image.format.upper())}` passes "
        f"the limit of {seconds} seconds or {HELPER_BYTES // 10**6:,} MB of memory."
    )
    return LimitError(cause, "Save it as a small PNG, or remove its filters.")


def _prepare(images: Mapping[str, Image]) -> None:
    """Add the pictures to `_SCALED`, up to the first that passes a limit, which goes in `_REFUSED`."""
    with TemporaryDirectory(prefix="quizgen-") as folder:
        for name, image in images.items():
            Path(folder, name).write_bytes(image.data)
        with start_module("quizgen.export.print.scaling", folder) as process:
            assert process.stdout
            try:
                ready, *outcomes = interruptibly(process.stdout.read).splitlines() or [""]
            finally:
                process.kill()
        if not ready:
            raise QuizgenError("Pillow did not start.", "Install quizgen again, with its dependencies.")
        for name, outcome in zip(sorted(images), outcomes, strict=False):
            scaled = replace(images[name], data=Path(folder, name).read_bytes())
            _SCALED[name] = (
                None if outcome == "kept" else replace(scaled, format="jpg" if outcome == "JPEG" else "png")
            )
    _REFUSED.update(sorted(images)[len(outcomes) :][:1])

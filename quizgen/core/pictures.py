"""The value that `image(…)` gives."""

from dataclasses import dataclass, field

from quizgen.core.nodes import Image


@dataclass(frozen=True)
class Picture:
    """The name of a picture file, and how to show it. `width` is in pixels.

    It gets its `file` only on its way into a text, so that a variant's values stay small.
    """

    name: str
    alt: str
    width: int | None = None
    file: Image | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        width = f", width={self.width}" if self.width else ""
        return f'image("{self.name}", "{self.alt}"{width})'

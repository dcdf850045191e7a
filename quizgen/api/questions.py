"""Loading cards and making variants."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from quizgen.core.files import FilePath
from quizgen.exam.making.plan import load_sources, picked
from quizgen.generate import sequence
from quizgen.generate.variant import Variant
from quizgen.library.model import Library
from quizgen.library.select import select


def load(*sources: FilePath, only: str | Iterable[str] = (), level: int | Iterable[int] = ()) -> Library:
    """The cards in these files and folders, or the shipped library, filtered as by `--only` and `--level`.

    One blueprint may stand in their place. The library then holds every question that it may set.
    """
    names = [only] if isinstance(only, str) else list(only)
    levels = [level] if isinstance(level, int) else list(level)
    return select(load_sources([Path(source) for source in sources]), names, levels)


def variants(
    library: Library, *, seed: str | int, count: int = 1, choices: int | None = None
) -> Iterator[Variant]:
    """`count` variants of each question in turn, or as many as it has."""
    library = picked(library, str(seed))
    for question in library.questions:
        yield from sequence.variants(
            question, str(seed), count, choices=library.choices_of(question) or choices
        )

"""What the writing functions report."""

from dataclasses import dataclass
from pathlib import Path

from quizgen.core.files import FilePath, write_files
from quizgen.generate.parallel import Progress as Progress


@dataclass(frozen=True)
class Written:
    """The files made, the seed that makes them again, and anything that the user should be told."""

    files: tuple[Path, ...]
    seed: str | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Draft:
    """Finished files that are not on disk yet, so that a command can write all of its files or none."""

    files: dict[Path, bytes]
    seed: str | None = None
    notes: tuple[str, ...] = ()

    def write(self) -> Written:
        write_files(self.files)
        return Written(tuple(self.files), self.seed, self.notes)


def output_path(output: FilePath | None, usual_name: str) -> Path:
    """The file that `-o` means: itself if it ends as `usual_name` does, or else a folder for that name."""
    path = Path("output" if output is None else output)
    is_file = path.suffix.lower() == Path(usual_name).suffix and not path.is_dir()
    return path if is_file else path / usual_name

"""What the writing functions report."""

from dataclasses import dataclass
from pathlib import Path

from quizgen.core.files import FilePath, write_files
from quizgen.exam.making.plan import Plan
from quizgen.generate.parallel import Progress as Progress
from quizgen.library.model import Library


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


def output_path(output: FilePath | None, usual_name: str, library: Library | None = None) -> Path:
    """The file that `-o` means: itself if it ends as `usual_name` does, or else a folder for that name.

    Without `-o`, each blueprint has a folder, so that one week's files do not replace another's.
    """
    if output is None:
        return Path("output", library.name if isinstance(library, Plan) else "", usual_name)
    path = Path(output)
    is_file = path.suffix.lower() == Path(usual_name).suffix and not path.is_dir()
    return path if is_file else path / usual_name

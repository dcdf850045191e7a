"""`scan`."""

from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli.exams import Encoding
from quizgen.cli.messages import progress_bar, report


def scan(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="The folder that `exam` wrote.")],
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE", help="PDF, PNG, JPEG or TIFF files, or folders of them."),
    ],
    encoding: Encoding = None,
) -> None:
    """Read scanned answer sheets into the exam's responses.csv."""
    from quizgen.api.scanning import scan as scan_files

    with progress_bar("Reading pages") as progress:
        written = scan_files(folder, files, encoding=encoding, progress=progress)
    report(written)

"""`moodle` and `canvas`: homework to import into a course system."""

from collections.abc import Callable
from typing import Annotated

import typer

from quizgen.cli import options
from quizgen.cli.messages import progress_bar, report, seed_or_new
from quizgen.core.limits import ONLINE_VARIANTS

Title = Annotated[str | None, typer.Option("--title", metavar="TEXT", help="The homework's name.")]


def _command(system: str, summary: str) -> Callable[..., None]:
    """The two commands differ only in the function that writes the file."""

    def command(
        sources: options.Sources = None,
        count: Annotated[int, options.number(ONLINE_VARIANTS, "Variants of each question.")] = 20,
        choices: options.Choices = None,
        only: options.Only = None,
        level: options.Level = None,
        seed: options.Seed = None,
        output: options.Output = None,
        title: Title = None,
        plugins: options.Plugins = None,
        jobs: options.Jobs = None,
    ) -> None:
        from quizgen.api import online

        write = online.write_moodle if system == "Moodle" else online.write_canvas
        library, seed = options.library_from(sources, only, level, plugins), seed_or_new(seed)
        with progress_bar(f"Making questions for {system}") as progress:
            written = write(
                library,
                output=output,
                count=count,
                choices=choices,
                seed=seed,
                title=title,
                jobs=jobs,
                progress=progress,
            )
        report(written)

    command.__doc__ = summary
    return command


moodle = _command("Moodle", "Write question banks for Moodle, as Moodle XML.")
canvas = _command("Canvas", "Write a quiz for Canvas, as a QTI zip.")

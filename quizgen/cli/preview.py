"""`preview`: one page to learn and practise from."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli import options
from quizgen.cli.messages import progress_bar, report, say, seed_or_new
from quizgen.core.errors import Fault
from quizgen.core.limits import POOL


def preview(
    sources: options.Sources = None,
    count: Annotated[int, options.number(POOL, "Variants of each question.")] = 10,
    choices: options.Choices = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Rebuild on each save, and refresh the open page, until Ctrl-C.")
    ] = False,
    only: options.Only = None,
    level: options.Level = None,
    seed: options.Seed = None,
    output: options.Output = None,
    title: Annotated[str | None, typer.Option("--title", metavar="TEXT", help="The page's title.")] = None,
    plugins: options.Plugins = None,
    jobs: options.Jobs = None,
) -> None:
    """Write a practice page, which marks answers and works offline."""
    from quizgen.api.preview import USUAL_NAME, write_preview
    from quizgen.api.result import output_path

    if watch:
        from quizgen.authoring.watch import Watcher

        page, seed = output_path(output, USUAL_NAME), seed_or_new(seed)
        say(f"Watching the cards; Ctrl-C stops. Open {page.resolve().as_uri()}")
        watcher = Watcher(
            page, sources or (), seed, count, choices, only or (), level or (), plugins or (), jobs, title
        )
        watcher.warn = lambda warning: say(f"Note: {warning}")
        watcher.run(lambda faults: _report_build(page, faults))
        return
    library = options.library_from(sources, only, level, plugins)
    seed = seed_or_new(seed)
    with progress_bar("Making the page") as progress:
        written = write_preview(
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


def _report_build(page: Path, faults: Sequence[Fault]) -> None:
    for fault in faults:
        say(str(fault))
    outcome = f"{len(faults)} to mend, shown on the page too." if faults else f"Wrote {page}"
    say(f"{time.strftime('%H:%M:%S')} {outcome}")

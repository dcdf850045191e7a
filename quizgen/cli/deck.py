"""`anki`: a deck to import."""

from typing import Annotated

import typer

from quizgen.cli import options
from quizgen.cli.messages import progress_bar, report
from quizgen.core.limits import POOL


def anki(
    sources: options.Sources = None,
    pool: Annotated[
        int | None, options.number(POOL, "Variants in each question's note; 100 by default.")
    ] = None,
    static: Annotated[
        int | None, options.number(POOL, "Instead, N plain notes a question, with no script.")
    ] = None,
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="The deck's name in Anki; Quizgen by default."),
    ] = None,
    only: options.Only = None,
    level: options.Level = None,
    seed: options.Seed = None,
    output: options.Output = None,
    plugins: options.Plugins = None,
    jobs: options.Jobs = None,
) -> None:
    """Write an Anki deck that shows new numbers at every review."""
    if pool is not None and static is not None:
        raise typer.BadParameter("Give --pool or --static, not both.")
    from quizgen.api.deck import draft_deck

    library = options.library_from(sources, only, level, plugins)
    with progress_bar("Making the deck") as progress:
        draft = draft_deck(library, output, name, pool, static, seed, jobs, progress)
    report(draft.write())

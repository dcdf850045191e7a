"""`list`: what a library holds, or the functions that cards may call."""

from typing import Annotated

import typer

from quizgen.cli import options


def list_(
    sources: options.Sources = None,
    functions: Annotated[
        bool, typer.Option("--functions", help="List the functions that cards may call.")
    ] = False,
    as_json: options.Json = False,
    only: options.Only = None,
    level: options.Level = None,
    plugins: options.Plugins = None,
) -> None:
    """List lessons, cards and questions."""
    from quizgen.export import listing

    if functions:
        options.load_plugins(plugins)
        print(listing.functions_json() if as_json else "\n".join(listing.function_lines()))
    else:
        library = options.library_from(sources, only, level, plugins)
        print(listing.library_json(library) if as_json else "\n".join(listing.library_lines(library)))

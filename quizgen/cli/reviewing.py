"""`review`: the page for marking an exam."""

from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli import options
from quizgen.cli.exams import Encoding
from quizgen.cli.messages import say


def review(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="The folder that `exam` wrote.")],
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the page's address.")] = False,
    port: Annotated[
        int,
        typer.Option(
            min=0, max=65_535, metavar="N", help="The port; by default a free one.", show_default=False
        ),
    ] = 0,
    encoding: Encoding = None,
    plugins: options.Plugins = None,
) -> None:
    """Open a page for typing responses and marking by hand."""
    from quizgen.api.reviewing import serve_page

    options.load_plugins(plugins)
    serve_page(folder, port, not no_browser, encoding, _announce)
    say(f"Stopped. For the marks, run `quizgen grade {folder}`.")


def _announce(address: str) -> None:
    print(address, flush=True)
    say("The marking page is at that address; keep it to yourself. Each step is saved, and Ctrl-C stops.")

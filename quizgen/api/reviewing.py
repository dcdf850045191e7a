"""Serving an exam's marking page."""

from collections.abc import Callable
from pathlib import Path

from quizgen.core import arguments
from quizgen.core.files import FilePath
from quizgen.exam.reviewing.desk import Desk
from quizgen.serving.server import serve


def review(
    folder: FilePath,
    *,
    port: int = 0,
    browser: bool = True,
    encoding: str | None = None,
    ready: Callable[[str], object] | None = None,
) -> None:
    """Serve the page for marking an exam's folder on this computer, until Ctrl-C.

    Port 0 means a free one. The page's address is passed to `ready`, or else printed.
    """
    port = arguments.whole("port", port, 0, 65_535)
    serve(Desk(Path(folder), encoding), port, browser, ready or _print_at_once)


def _print_at_once(address: str) -> None:
    print(address, flush=True)

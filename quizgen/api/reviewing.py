"""Serving an exam's marking page."""

from collections.abc import Callable
from pathlib import Path

from quizgen.exam.reviewing.desk import Desk
from quizgen.serving.server import serve


def serve_page(
    folder: Path, port: int, browser: bool, encoding: str | None, announce: Callable[[str], object]
) -> None:
    """Serve the exam's marking page until Ctrl-C. Port 0 means a free one. `announce` gets its address."""
    serve(Desk(folder, encoding), port, browser, announce)

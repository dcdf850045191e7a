"""Arguments and options that mean the same in every command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer.models import OptionInfo

from quizgen.core.limits import CHOICES, PROCESSES

if TYPE_CHECKING:
    from quizgen.library.model import Library


def number(most: int, meaning: str) -> OptionInfo:
    """An option that takes a whole number N from 1 to `most`."""
    option: OptionInfo = typer.Option(metavar="N", min=1, max=most, help=meaning)
    return option


Sources = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="SOURCE",
        help="Card files or folders, or one blueprint. `shipped`, or none, is the shipped library.",
    ),
]
Only = Annotated[
    list[str] | None,
    typer.Option("--only", metavar="NAME", help="A lesson, card, question or tag to keep. Repeatable."),
]
Level = Annotated[
    list[int] | None, typer.Option("--level", metavar="N", min=1, max=3, help="A level to keep. Repeatable.")
]
Seed = Annotated[
    str | None, typer.Option("--seed", metavar="TEXT", help="The same seed gives the same numbers again.")
]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="PATH", help="Where to write; by default under output/."),
]
Choices = Annotated[
    int | None, typer.Option(metavar="K", min=2, max=CHOICES, help="Set as multiple choice, with K options.")
]
Plugins = Annotated[
    list[Path] | None,
    typer.Option("--plugin", metavar="FILE.py", help="Run this Python file for its solvers. Repeatable."),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs",
        "-j",
        metavar="N",
        min=1,
        max=PROCESSES,
        help="Processes to use; by default one a core, up to 3.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def load_plugins(plugins: list[Path] | None) -> None:
    from quizgen.language.plugins import load_plugin

    for file in plugins or ():
        load_plugin(file)


def library_from(
    sources: list[Path] | None, only: list[str] | None, level: list[int] | None, plugins: list[Path] | None
) -> "Library":
    from quizgen.api.questions import load

    load_plugins(plugins)
    return load(*(sources or ()), only=only or (), level=level or ())

"""The commands, in the order in which `--help` lists them."""

from functools import partial
from typing import Annotated

import typer

from quizgen.cli import (
    build,
    checking,
    deck,
    drill,
    exams,
    listing,
    online,
    preview,
    printing,
    questions,
    reviewing,
    scanning,
)
from quizgen.cli.suggestions import Command

app = typer.Typer(
    help="Randomised, exactly solved questions from YAML cards, as Anki decks, worksheets and exams.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"quizgen {version('quizgen-cards')}")
        raise typer.Exit


@app.callback()
def _quizgen(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_print_version)
    ] = False,
) -> None:
    pass


command = partial(app.command, cls=Command)
command("build")(build.build)
command("anki")(deck.anki)
command("book")(printing.book)
command("worksheet")(printing.worksheet)
command("flashcards")(printing.flashcards)
command("sheet")(printing.sheet)
command("moodle")(online.moodle)
command("canvas")(online.canvas)
command("exam")(exams.exam)
command("scan")(scanning.scan)
command("review")(reviewing.review)
command("grade")(exams.grade)
command("preview")(preview.preview)
command("drill")(drill.drill)
command("generate")(questions.generate)
command("solve", context_settings={"ignore_unknown_options": True})(questions.solve)
command("new")(checking.new)
command("check")(checking.check)
command("list")(listing.list_)

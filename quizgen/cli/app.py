"""The commands, in the order in which `--help` lists them."""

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


app.command("build")(build.build)
app.command("anki")(deck.anki)
app.command("book")(printing.book)
app.command("worksheet")(printing.worksheet)
app.command("flashcards")(printing.flashcards)
app.command("sheet")(printing.sheet)
app.command("moodle")(online.moodle)
app.command("canvas")(online.canvas)
app.command("exam")(exams.exam)
app.command("scan")(scanning.scan)
app.command("review")(reviewing.review)
app.command("grade")(exams.grade)
app.command("preview")(preview.preview)
app.command("drill")(drill.drill)
app.command("generate")(questions.generate)
app.command("solve", context_settings={"ignore_unknown_options": True})(questions.solve)
app.command("new")(checking.new)
app.command("check")(checking.check)
app.command("list")(listing.list_)

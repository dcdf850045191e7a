"""`book`, `worksheet`, `flashcards` and `sheet`, and the options of every command that makes a PDF."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli import options
from quizgen.cli.messages import report, seed_or_new
from quizgen.core.limits import (
    BOOK_EXERCISES,
    LARGEST_TYPE,
    SMALLEST_TYPE,
    WORKSHEET_QUESTIONS,
    WORKSHEET_VERSIONS,
)


class PaperSize(StrEnum):
    A4 = "a4"
    LETTER = "letter"


Paper = Annotated[PaperSize, typer.Option("--paper", case_sensitive=False, help="The paper's size.")]
FontSize = Annotated[
    float | None,
    typer.Option(
        "--font-size",
        metavar="POINTS",
        min=SMALLEST_TYPE,
        max=LARGEST_TYPE,
        help="The size of the text, such as 18 for large print.",
    ),
]
FontPaths = Annotated[
    list[Path] | None,
    typer.Option("--font-path", metavar="FOLDER", help="Fonts for other scripts. Repeatable."),
]
Templates = Annotated[
    Path | None,
    typer.Option("--templates", metavar="FOLDER", help="Typst layouts to use in place of the shipped ones."),
]
Title = Annotated[str | None, typer.Option("--title", metavar="TEXT", help="The document's title.")]


def worksheet(
    sources: options.Sources = None,
    count: Annotated[
        int | None, options.number(WORKSHEET_QUESTIONS, "Questions in all; 20 by default.")
    ] = None,
    choices: options.Choices = None,
    versions: Annotated[
        int | None, options.number(WORKSHEET_VERSIONS, "So many sheets, each with its own numbers.")
    ] = None,
    version_names: Annotated[
        list[str] | None,
        typer.Option("--version-name", metavar="TEXT", help="Make a version with this name. Repeatable."),
    ] = None,
    hide_seed: Annotated[
        bool,
        typer.Option("--hide-seed", help="Keep the seed, which can remake the solutions, off the sheet."),
    ] = False,
    only: options.Only = None,
    level: options.Level = None,
    seed: options.Seed = None,
    output: options.Output = None,
    title: Title = None,
    paper: Paper = PaperSize.A4,
    font_size: FontSize = None,
    font_paths: FontPaths = None,
    templates: Templates = None,
    plugins: options.Plugins = None,
) -> None:
    """Make a worksheet, and its solutions as a second PDF."""
    from quizgen.api.printing import draft_worksheet, printer_for

    printer = printer_for(paper, font_paths or (), templates, font_size)
    library = options.library_from(sources, only, level, plugins)
    seed = seed_or_new(seed)
    draft = draft_worksheet(
        library, printer, seed, output, title, count, choices, versions, hide_seed, version_names or ()
    )
    report(draft.write())


def flashcards(
    sources: options.Sources = None,
    only: options.Only = None,
    level: options.Level = None,
    seed: options.Seed = None,
    output: options.Output = None,
    title: Title = None,
    paper: Paper = PaperSize.A4,
    font_size: FontSize = None,
    font_paths: FontPaths = None,
    templates: Templates = None,
    plugins: options.Plugins = None,
) -> None:
    """Make double-sided cards to cut out."""
    from quizgen.api.printing import draft_flashcards, printer_for

    printer = printer_for(paper, font_paths or (), templates, font_size)
    library = options.library_from(sources, only, level, plugins)
    report(draft_flashcards(library, printer, seed_or_new(seed), output, title).write())


def sheet(
    sources: options.Sources = None,
    brief: Annotated[bool, typer.Option("--brief", help="Only the main formulas and rules.")] = False,
    only: options.Only = None,
    level: options.Level = None,
    output: options.Output = None,
    title: Title = None,
    paper: Paper = PaperSize.A4,
    font_size: FontSize = None,
    font_paths: FontPaths = None,
    templates: Templates = None,
    plugins: options.Plugins = None,
) -> None:
    """Make the formula sheet."""
    from quizgen.api.printing import draft_sheet, printer_for

    printer = printer_for(paper, font_paths or (), templates, font_size)
    library = options.library_from(sources, only, level, plugins)
    report(draft_sheet(library, printer, output, title, brief).write())


def book(
    sources: options.Sources = None,
    count: Annotated[int, options.number(BOOK_EXERCISES, "Exercises from each question.")] = 1,
    only: options.Only = None,
    level: options.Level = None,
    seed: options.Seed = None,
    output: options.Output = None,
    title: Title = None,
    paper: Paper = PaperSize.A4,
    font_size: FontSize = None,
    font_paths: FontPaths = None,
    templates: Templates = None,
    plugins: options.Plugins = None,
) -> None:
    """Make a course to read, with examples, exercises and answers."""
    from quizgen.api.printing import draft_book, printer_for

    printer = printer_for(paper, font_paths or (), templates, font_size)
    library = options.library_from(sources, only, level, plugins)
    report(draft_book(library, printer, seed_or_new(seed), output, title, count).write())

"""`exam` and `grade`."""

from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli import options
from quizgen.cli.messages import progress_bar, report, seed_or_new
from quizgen.cli.printing import FontPaths, FontSize, PaperSize, Templates
from quizgen.core.limits import VERSIONS

Encoding = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="The encoding of a CSV file that is not Unicode, such as windows-1250."
    ),
]


def exam(
    blueprint: Annotated[
        Path,
        typer.Argument(
            metavar="BLUEPRINT", help="The exam's YAML file; with --extend or --reprint, its folder."
        ),
    ],
    versions: Annotated[
        int | None, options.number(VERSIONS, "Papers in all, with no names; by default one.")
    ] = None,
    roster: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A CSV or xlsx class list: a paper for each student.")
    ] = None,
    id_column: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="The roster's column of ids.")
    ] = None,
    name_column: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN", help="The roster's column of names. Repeatable.")
    ] = None,
    group_by: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="Also write a PDF to print for each room or group.")
    ] = None,
    seat_column: Annotated[
        str | None,
        typer.Option(metavar="COLUMN", help="The roster's column of seats, to print on the papers."),
    ] = None,
    encoding: Encoding = None,
    extend: Annotated[bool, typer.Option("--extend", help="Add papers to an exam that exists.")] = False,
    reprint: Annotated[
        str | None, typer.Option(metavar="ID", help="Write this student's paper again, as a new file.")
    ] = None,
    no_sheet: Annotated[
        bool, typer.Option("--no-sheet", help="With --reprint: the student answers on the paper itself.")
    ] = False,
    seed: options.Seed = None,
    output: options.Output = None,
    paper: Annotated[
        PaperSize | None,
        typer.Option("--paper", case_sensitive=False, help="The paper's size; A4 by default."),
    ] = None,
    font_size: FontSize = None,
    font_paths: FontPaths = None,
    templates: Templates = None,
    plugins: options.Plugins = None,
    jobs: options.Jobs = None,
) -> None:
    """Make a paper for each student, with solutions and a key."""
    from quizgen.api.exams import write_exam

    if reprint is not None:
        from quizgen.api.reprinting import reprint as reprint_paper

        if any((versions, roster, id_column, name_column, group_by, seat_column, encoding, extend, seed)):
            raise typer.BadParameter(
                "--reprint takes the paper as it was, so leave out the options that make new ones."
            )
        options.load_plugins(plugins)
        fonts = font_paths or ()
        report(
            reprint_paper(
                blueprint,
                reprint,
                no_sheet=no_sheet,
                output=output,
                paper=paper,
                font_size=font_size,
                font_paths=fonts,
                templates=templates,
            )
        )
        return
    if no_sheet:
        raise typer.BadParameter("--no-sheet needs --reprint ID.")
    if versions and roster:
        raise typer.BadParameter("Give --versions or --roster, not both.")
    if (id_column or name_column or group_by) and not roster:
        raise typer.BadParameter("--id-column, --name-column and --group-by need --roster FILE.")
    if seat_column and not roster:
        raise typer.BadParameter("--seat-column needs --roster FILE.")
    if extend and not (versions or roster):
        raise typer.BadParameter("--extend needs --roster FILE, or --versions N for N papers in all.")
    options.load_plugins(plugins)
    seed = seed if extend else seed_or_new(seed)
    with progress_bar("Making papers") as progress:
        written = write_exam(
            blueprint,
            output=output,
            versions=versions,
            roster=roster,
            id_column=id_column,
            name_column=name_column,
            group_by=group_by,
            seat_column=seat_column,
            encoding=encoding,
            extend=extend,
            seed=seed,
            paper=paper,
            font_size=font_size,
            font_paths=font_paths or (),
            templates=templates,
            jobs=jobs,
            progress=progress,
        )
    report(written)


def grade(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="The folder that `exam` wrote.")],
    responses: Annotated[
        Path | None,
        typer.Argument(
            metavar="RESPONSES", help="A CSV or xlsx file; by default the folder's responses.csv."
        ),
    ] = None,
    void: Annotated[
        list[str] | None, typer.Option(metavar="QUESTION", help="Count this question for nobody. Repeatable.")
    ] = None,
    full_credit: Annotated[
        list[str] | None, typer.Option(metavar="QUESTION", help="Give everyone its points. Repeatable.")
    ] = None,
    rekey: Annotated[
        list[Path] | None,
        typer.Option(metavar="CARD", help="Correct the keys by this card, or folder of cards. Repeatable."),
    ] = None,
    marks_only: Annotated[
        bool, typer.Option("--marks-only", help="Write the marks, but no report or feedback.")
    ] = False,
    gradebook: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Copy this course export, with the totals added.")
    ] = None,
    id_column: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="The gradebook's column of ids.")
    ] = None,
    total_column: Annotated[
        str | None,
        typer.Option(metavar="COLUMN", help="The gradebook's column for the totals; by default the title."),
    ] = None,
    encoding: Encoding = None,
    font_size: FontSize = None,
    font_paths: FontPaths = None,
    templates: Templates = None,
    plugins: options.Plugins = None,
    jobs: options.Jobs = None,
) -> None:
    """Mark an exam, and write a report and each student's feedback."""
    from quizgen.api.grading import grade as grade_folder

    for option, column in (("--id-column", id_column), ("--total-column", total_column)):
        if column and not gradebook:
            raise typer.BadParameter(f"{option} needs --gradebook FILE.")
    options.load_plugins(plugins)
    with progress_bar("Marking") as progress:
        written = grade_folder(
            folder,
            responses,
            void=void or (),
            full_credit=full_credit or (),
            rekey=rekey or (),
            marks_only=marks_only,
            gradebook=gradebook,
            id_column=id_column,
            total_column=total_column,
            encoding=encoding,
            font_size=font_size,
            font_paths=font_paths or (),
            templates=templates,
            jobs=jobs,
            progress=progress,
        )
    report(written)

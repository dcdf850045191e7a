"""`new` and `check`: starting a card or blueprint, and testing it."""

from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli import options
from quizgen.cli.messages import progress_bar, say
from quizgen.core.limits import VARIANTS

Sources = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="SOURCE", help="Cards, blueprints or folders. `shipped`, or none, is the shipped library."
    ),
]


def check(
    sources: Sources = None,
    sample: Annotated[
        int, options.number(VARIANTS, "Variants to check where there are too many for all.")
    ] = 200,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    as_json: options.Json = False,
    only: options.Only = None,
    level: options.Level = None,
    seed: Annotated[str, typer.Option(metavar="TEXT", help="Another seed checks another sample.")] = "check",
    plugins: options.Plugins = None,
    jobs: options.Jobs = None,
) -> None:
    """Find wrong keys and weak questions in your cards."""
    from quizgen.authoring.checking import check_files
    from quizgen.export.check_report import report_json, summary, table

    options.load_plugins(plugins)
    with progress_bar("Checking") as progress:
        found = check_files(
            sources or (), only or (), level or (), seed=seed, sample=sample, jobs=jobs, progress=progress
        )
    if as_json:
        print(report_json(found))
    else:
        if found.questions:
            print(table(found), end="\n\n", flush=True)
        for finding in (*found.errors, *found.warnings):
            say(f"{finding}\n")
        say(summary(found))
    if found.errors or (strict and found.warnings):
        raise typer.Exit(1)


def new(
    name: Annotated[
        Path | None, typer.Argument(metavar="NAME", help="The file to write, with or without .yaml.")
    ] = None,
    blueprint: Annotated[bool, typer.Option("--blueprint", help="Start an exam's blueprint.")] = False,
    catalogue: Annotated[
        str | None,
        typer.Option(metavar="LANGUAGE", help="Start a translation of the fixed wording, such as it."),
    ] = None,
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="PATH", help="The file or folder; by default the current folder."
        ),
    ] = Path(),
) -> None:
    """Write a commented starter card, blueprint or catalogue."""
    from quizgen.authoring.starters import write_catalogue, write_starter

    if catalogue is not None:
        path = write_catalogue(catalogue, output / f"{name.stem}.po" if name else output)
        say(f"Wrote {path}")
        say("Translate it, then add to lesson.yaml or your blueprint:")
        say(f"language: {catalogue}\ncatalogue: {path.name}")
        return
    name = name or Path("my-exam" if blueprint else "my-card")
    is_file = output.suffix.lower() in (".yaml", ".yml")
    files = write_starter(output if is_file else output / name, blueprint=blueprint)
    for written in files:
        say(f"Wrote {written}")
    file = str(files[0])
    say("Edit it, then run: quizgen check " + (f'"{file}"' if " " in file else file))

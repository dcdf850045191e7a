"""`drill`: a quiz in the terminal."""

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from quizgen.cli import options
from quizgen.cli.messages import say, seed_or_new
from quizgen.core.limits import VARIANTS

if TYPE_CHECKING:
    from quizgen.generate.variant import Variant


def drill(
    sources: options.Sources = None,
    count: Annotated[
        int | None, options.number(VARIANTS, "Questions to ask; 10, or a blueprint's, by default.")
    ] = None,
    choices: options.Choices = None,
    clock: Annotated[bool, typer.Option("--clock", help="Time each answer.")] = False,
    within: Annotated[
        int | None,
        typer.Option(
            metavar="SECONDS", min=1, help="Time each answer, and count a slower one as a weak spot."
        ),
    ] = None,
    only: options.Only = None,
    level: options.Level = None,
    seed: options.Seed = None,
    plugins: options.Plugins = None,
) -> None:
    """Practise in the terminal, with each answer marked and explained."""
    with suppress(KeyboardInterrupt):
        from quizgen.exam.making.plan import Plan, in_planned_order, settled
        from quizgen.generate.mix import in_turn
        from quizgen.practice.drill import Drill
        from quizgen.practice.summary import USUAL_COUNT, Settings, summary
        from quizgen.text.writers.terminal import TerminalWriter

        library = options.library_from(sources, only, level, plugins)
        seed = seed_or_new(seed)
        if isinstance(library, Plan):
            count = count or sum(pick.count for pick in settled(library, seed).picks)
            variants = _with_warnings(in_planned_order(library, seed, choices))
        else:
            variants = _with_warnings(in_turn(library.questions, seed, choices))
        writer = TerminalWriter.for_stream(sys.stdout)
        is_live = sys.stdin.isatty() and sys.stdout.isatty()
        _prepare_input(is_live)
        quiz = Drill(writer, _typed if is_live else _piped, print, is_live, clock, within)
        try:
            quiz.run(variants, count or USUAL_COUNT)
        finally:
            if quiz.attempts or not sys.exception():  # a faulty card must not cost the learner the summary
                settings = Settings(sources or (), plugins or (), choices, clock, within)
                print(summary(quiz.attempts, settings, writer), flush=True)


def _with_warnings(variants: Iterable["Variant"]) -> Iterator["Variant"]:
    """The variants. Each warning is printed once, before the first variant that has it."""
    said = set()
    for variant in variants:
        for warning in variant.warnings:
            if warning not in said:
                said.add(warning)
                say(f"Note: {warning}")
        yield variant


def _prepare_input(is_live: bool) -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if is_live:
        with suppress(ImportError):
            import readline  # noqa: F401 (importing it gives `input` the arrow keys)


def _typed(prompt: str) -> str:
    try:
        return input(prompt)
    except (EOFError, KeyboardInterrupt):
        print()
        raise


def _piped(prompt: str) -> str:
    """Echoes the line, as a terminal would have, so that the output reads as a dialogue."""
    from quizgen.text.writers.console import printable

    line = _typed(prompt)
    print(printable(line.strip(), sys.stdout.encoding))
    return line

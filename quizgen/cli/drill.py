"""`drill`: a quiz in the terminal."""

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from quizgen.cli import options
from quizgen.cli.messages import say, seed_or_new
from quizgen.core.errors import QuizgenError
from quizgen.core.limits import VARIANTS

if TYPE_CHECKING:
    from quizgen.generate.variant import Variant
    from quizgen.library.model import Library


def drill(
    sources: options.Sources = None,
    count: Annotated[
        int | None, options.number(VARIANTS, "Questions to ask; 10, or a blueprint's, by default.")
    ] = None,
    choices: options.Choices = None,
    facts: Annotated[bool, typer.Option("--facts", help="Recall formulas and facts instead.")] = False,
    sprint: Annotated[
        bool, typer.Option("--sprint", help="Two minutes of the questions that are tagged mental.")
    ] = False,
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
    """Practise in the terminal, with answers marked and explained."""
    if facts and (sprint or choices):
        raise typer.BadParameter("it cannot be used with --sprint or --choices.", param_hint="--facts")
    with suppress(KeyboardInterrupt):
        from quizgen.generate.mix import shuffled_facts
        from quizgen.practice.drill import Drill
        from quizgen.practice.sprint import Sprint
        from quizgen.practice.summary import USUAL_COUNT, Settings, summary
        from quizgen.text.writers.terminal import TerminalWriter

        library = options.library_from(sources, only, level, plugins)
        seed = seed_or_new(seed)
        writer = replace(TerminalWriter.for_stream(sys.stdout), brief_figures=True)
        is_live = sys.stdin.isatty() and sys.stdout.isatty()
        _prepare_input(is_live)
        quiz = (Sprint if sprint else Drill)(
            writer, _typed if is_live else _piped, print, is_live, clock, within
        )
        with library.language.in_use():
            try:
                if facts:
                    quiz.recall(shuffled_facts(library, seed)[: count or USUAL_COUNT])
                else:
                    variants, count = _questions(library, count, seed, choices, is_sprint=sprint)
                    quiz.run(_with_warnings(variants), count)
            finally:
                if (
                    quiz.attempts or not sys.exception()
                ):  # a faulty card must not cost the learner the summary
                    settings = Settings(sources or (), plugins or (), choices, clock or sprint, within, facts)
                    print(summary(quiz.attempts, settings, writer), flush=True)


def _questions(
    library: "Library", count: int | None, seed: str, choices: int | None, *, is_sprint: bool
) -> tuple[Iterator["Variant"], int]:
    """The variants in the order in which to ask them, and the most to ask."""
    from quizgen.exam.making.plan import Plan, in_planned_order, settled
    from quizgen.generate.mix import climbing
    from quizgen.practice.sprint import CLIMB, mental_questions
    from quizgen.practice.summary import USUAL_COUNT

    if is_sprint:
        return climbing(mental_questions(library), count or CLIMB, seed, choices), count or VARIANTS
    if isinstance(library, Plan):
        planned = sum(pick.count for pick in settled(library, seed).picks)
        return in_planned_order(library, seed, choices), count or planned
    if not library.questions:
        raise QuizgenError(
            "There are no questions here.", "Choose cards that have `questions`, or add --facts."
        )
    return climbing(library.questions, count or USUAL_COUNT, seed, choices), count or USUAL_COUNT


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

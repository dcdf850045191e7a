"""Many variants of every question in a library, each rendered in the process that made it."""

from collections.abc import Callable, Iterable, Mapping, Sized
from contextlib import closing
from functools import partial
from typing import TypeVar

from quizgen.core.errors import Faults, LimitError, QuizgenError
from quizgen.generate.parallel import Progress, run_jobs
from quizgen.generate.sequence import each_variant
from quizgen.generate.variant import Variant
from quizgen.library.model import Library, Question

T = TypeVar("T")


class Batch(dict[Question, T]):
    """What was made of each question's variants. `warnings` holds those of all the variants, each once."""

    warnings: tuple[str, ...] = ()


def rendered_variants(
    library: Library,
    render: Callable[[Variant], T],
    seed: str,
    count: int,
    choices: int | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Batch[list[T]]:
    """`render` of up to `count` variants, by question."""
    return gathered_variants(library, partial(_each, render), seed, count, choices, jobs, progress)


def gathered_variants(
    library: Library,
    gather: Callable[[Question, Iterable[Variant]], T],
    seed: str,
    count: int,
    choices: int | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Batch[T]:
    """What `gather` makes of each question's variants. The faults of all questions are raised together."""
    work = partial(_gathered, gather=gather, seed=seed, count=count)
    questions, found, faults = library.questions, Batch[T](), Faults()
    tasks = [(question, library.choices_of(question) or choices) for question in questions]
    with closing(run_jobs(work, tasks, jobs)) as results:
        for done, (question, result) in enumerate(zip(questions, results, strict=True), 1):
            if isinstance(result, QuizgenError):
                faults.found += result.faults
                if isinstance(result, LimitError):  # each may take seconds, and a card can hold thousands
                    break
            else:
                found[question], warnings = result
                found.warnings += warnings
            if progress:
                progress(done, len(questions))
    faults.raise_any()
    return found


def _each(render: Callable[[Variant], T], question: Question, variants: Iterable[Variant]) -> list[T]:
    return list(map(render, variants))


def _gathered(
    task: tuple[Question, int | None],
    gather: Callable[[Question, Iterable[Variant]], T],
    seed: str,
    count: int,
) -> tuple[T, tuple[str, ...]] | QuizgenError:
    question, choices = task
    warnings = dict[str, None]()

    def noted(variant: Variant) -> Variant:
        warnings.update(dict.fromkeys(variant.warnings))
        return variant

    try:
        return gather(question, map(noted, each_variant(question, seed, count, choices))), tuple(warnings)
    except QuizgenError as error:
        error.locate(question.place)
        return error
    finally:
        if count > 1:  # or else compiling again, for the next document, would double the work
            question.forget_compiled()


def shortfall_notes(found: Mapping[Question, Sized], wanted: int) -> tuple[str, ...]:
    """One note that names the questions with fewer variants than wanted, or none if all have enough."""
    short = [f"{question.full_id} ({len(made):,})" for question, made in found.items() if len(made) < wanted]
    return (f"Found fewer than {wanted:,} variants of: {', '.join(short)}.",) if short else ()

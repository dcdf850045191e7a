"""Spreading work over processes, with the same results, in the same order, at any number of them."""

import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future
from typing import TypeVar

from quizgen.core import arguments
from quizgen.core.errors import QuizgenError
from quizgen.core.limits import PROCESSES
from quizgen.language.algebra import process as sympy_process

Item = TypeVar("Item")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]  # called with the work done and the work in all

_MOST_BY_DEFAULT = 3  # a worker that typesets takes over 100 MB, and a run should stay under 500
_QUEUED = 3  # items sent to each worker and not yet done
_AHEAD = 12  # items for each worker that may be finished before their turn
_WORTH_SHARING = 1.0  # seconds of work left; starting a process and reading cards again takes about half


def run_jobs(
    work: Callable[[Item], Result], items: Sequence[Item], jobs: int | None = 1
) -> Generator[Result, None, None]:
    """The result of `work` on each item, in order. Both must pickle, as cards, questions and variants do.

    With `jobs=None`, work starts here and moves to a process for each core, or a few, once it proves long.
    Closing the generator stops those processes, so read it inside `closing(…)`.
    """
    workers = min(_cores(), _MOST_BY_DEFAULT) if jobs is None else arguments.whole("jobs", jobs, 1, PROCESSES)
    # The first item is done here, and not timed: it loads what the rest need, such as sympy's rearrangements.
    yield from map(work, items[:1])
    started = time.monotonic()
    for timed, item in enumerate(items[1:]):
        left = len(items) - 1 - timed
        is_long = timed > 0 and (time.monotonic() - started) / timed * left > _WORTH_SHARING
        if workers > 1 and left > 1 and (jobs is not None or is_long):
            yield from _in_processes(work, items[-left:], min(workers, left))
            return
        yield work(item)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_processes(work: Callable[[Item], Result], items: Sequence[Item], workers: int) -> Iterator[Result]:
    from concurrent.futures.process import BrokenProcessPool

    from quizgen.generate.workers import Workers

    sympy_process.stop_sympy()
    # This process is one of the workers, which saves the memory and the start of another.
    pool = Workers(workers - 1)
    running: deque[Future[Result]] = deque()
    try:
        for item in items:
            # Results that nobody has taken yet would fill the memory.
            while running and (running[0].done() or len(running) > _AHEAD * workers):
                yield running.popleft().result()
            others_are_busy = sum(not each.done() for each in running) >= _QUEUED * (workers - 1)
            running.append(_done_here(work, item) if others_are_busy else pool.submit(work, item))
        while running:
            yield running.popleft().result()
    except BrokenProcessPool:
        mend = "Run with `--jobs 1`, which needs less memory."
        raise QuizgenError("A worker process stopped.", mend) from None
    finally:
        pool.close()


def _done_here(work: Callable[[Item], Result], item: Item) -> Future[Result]:
    """A finished future. A fault waits its turn in it, so that any number of jobs reports the same one."""
    outcome: Future[Result] = Future()
    try:
        outcome.set_result(work(item))
    except QuizgenError as error:
        outcome.set_exception(error)
    return outcome

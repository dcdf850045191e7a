"""Spreading work over processes, with the same results, in the same order, at any number of them."""

import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, TypeVar

from quizgen.core import arguments
from quizgen.core.errors import QuizgenError
from quizgen.core.limits import PROCESSES
from quizgen.language.algebra import process as sympy_process

if TYPE_CHECKING:
    from quizgen.generate.workers import Workers

Item = TypeVar("Item")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]  # called with the work done and the work in all

_MOST_BY_DEFAULT = 3  # a worker that typesets takes over 100 MB, and a run should stay under 500
_QUEUED = 3  # items sent to each worker and not yet done
_AHEAD = 30  # items for each worker that may be finished before their turn
_WORTH_SHARING = 1.0  # seconds of work left; starting a process and reading cards again takes about half


def run_jobs(
    work: Callable[[Item], Result], items: Sequence[Item], jobs: int | None = 1
) -> Generator[Result, None, None]:
    """The result of `work` on each item, in order. Both must pickle, as cards, questions and variants do.

    With `jobs=None`, work starts here and moves to a process for each core, or a few, once it proves long.
    Closing the generator stops those processes, so read it inside `closing(…)`.
    """
    workers = _workers(jobs)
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


@contextmanager
def meanwhile(work: Callable[[Item], Result], item: Item, jobs: int | None) -> Iterator[Callable[[], Result]]:
    """A function that gives the result of `work`, which another process starts on now unless `jobs` is 1."""
    if _workers(jobs) == 1:
        yield lambda: work(item)
        return
    with _pool(1) as pool:
        yield pool.submit(work, item).result


def _workers(jobs: int | None) -> int:
    if jobs is not None:
        return arguments.whole("jobs", jobs, 1, PROCESSES)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_BY_DEFAULT)


@contextmanager
def _pool(count: int) -> Iterator["Workers"]:
    from concurrent.futures.process import BrokenProcessPool

    from quizgen.generate.workers import Workers

    sympy_process.stop_sympy()
    try:
        with closing(Workers(count)) as pool:
            yield pool
    except BrokenProcessPool:
        mend = "Run with `--jobs 1`, which needs less memory."
        raise QuizgenError("A worker process stopped.", mend) from None


def _in_processes(work: Callable[[Item], Result], items: Sequence[Item], workers: int) -> Iterator[Result]:
    running: deque[Future[Result]] = deque()
    # This process is one of the workers, which saves the memory and the start of another.
    with _pool(workers - 1) as pool:
        for item in items:
            # Results that nobody has taken yet would fill the memory.
            while running and (running[0].done() or len(running) > _AHEAD * workers):
                yield running.popleft().result()
            others_are_busy = sum(not each.done() for each in running) >= _QUEUED * (workers - 1)
            running.append(_done_here(work, item) if others_are_busy else pool.submit(work, item))
        while running:
            yield running.popleft().result()


def _done_here(work: Callable[[Item], Result], item: Item) -> Future[Result]:
    """A finished future. A fault waits its turn in it, so that any number of jobs reports the same one."""
    outcome: Future[Result] = Future()
    try:
        outcome.set_result(work(item))
    except QuizgenError as error:
        outcome.set_exception(error)
    return outcome

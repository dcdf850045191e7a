"""Worker processes that stop when they are told to, and end when their parent does."""

import _thread
import atexit
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import TypeVar

from quizgen.language import plugins
from quizgen.language.algebra import process as sympy_process

Item = TypeVar("Item")
Result = TypeVar("Result")

_SECONDS_TO_TIDY = 0.5  # for a worker whose parent was killed


class Workers:
    """A pool of processes with this one's plugins. `close` interrupts what they are doing, and ends them."""

    def __init__(self, count: int) -> None:
        # Always spawn, as Windows and macOS must: a fork would copy locks that Typst's threads hold.
        context = get_context("spawn")
        self._their_end, self._lifeline = context.Pipe(duplex=False)
        shared = (self._their_end, plugins.LOADED, sympy_process.REPLIES, gc.get_threshold())
        self._pool = ProcessPoolExecutor(count, context, _start, shared)

    def submit(self, work: Callable[[Item], Result], item: Item) -> Future[Result]:
        with _ctrl_c_held_back():
            return self._pool.submit(_unless_stopped, work, item)

    def close(self) -> None:
        # Workers are not killed: one that died while sending a result would leave the pool waiting for ever.
        self._lifeline.close()
        self._pool.shutdown(cancel_futures=True)
        self._their_end.close()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process started in the block inherits this, so Ctrl-C gives no traceback while it loads."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


# The rest runs in a worker.

_is_stopped = False
_is_working = False


def _start(
    lifeline: Connection, plugin_files: list[Path], replies: dict[str, str], gc_threshold: tuple[int, ...]
) -> None:
    signal.signal(signal.SIGINT, _interrupt_work)
    threading.Thread(target=_watch, args=(lifeline,), daemon=True).start()
    gc.set_threshold(*gc_threshold)
    atexit.register(gc.freeze)  # the parent waits for this process to end, and tidying memory is slow
    os.environ.setdefault("RAYON_NUM_THREADS", "1")  # Typst's own threads would only contend for the cores
    sympy_process.REPLIES.update(replies)
    for file in plugin_files:
        plugins.load_plugin(file)


def _watch(lifeline: Connection) -> None:
    """Stop the work once the parent closes the lifeline, as the system does for a parent that is killed."""
    global _is_stopped
    wait([lifeline])
    _is_stopped = True
    _thread.interrupt_main()
    if parent := parent_process():
        parent.join()
    threading.Timer(_SECONDS_TO_TIDY, os._exit, [1]).start()


def _interrupt_work(*details: object) -> None:
    global _is_working
    if _is_working:
        _is_working = False
        raise KeyboardInterrupt


def _unless_stopped(work: Callable[[Item], Result], item: Item) -> Result:
    global _is_working
    try:
        _is_working = True
        if _is_stopped:
            raise KeyboardInterrupt
        return work(item)
    finally:
        _is_working = False

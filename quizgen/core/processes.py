"""Work that Python cannot interrupt: waiting for it in a thread, or giving it a process of its own."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import TypeVar

Result = TypeVar("Result")


def interruptibly(call: Callable[[], Result]) -> Result:
    """The call's result. Ctrl-C ends the wait, and leaves the call running until it or the program ends.

    The call must release Python's lock while it works, as Typst and reading from a pipe do.
    """
    outcome: Future[Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    while not outcome.done():
        wait([outcome], timeout=0.1)  # Python acts on a signal between waits
    return outcome.result()


def start_module(name: str, *arguments: str) -> "subprocess.Popen[str]":
    """A new process that runs one of our modules, with pipes for its input and output."""
    path = os.pathsep.join(entry for entry in sys.path if entry)
    # -P keeps the current folder off the path: a stranger's folder might hold a sympy.py.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", name, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        env={**os.environ, "PYTHONPATH": path, "PYTHONHASHSEED": "0", "RAYON_NUM_THREADS": "1"},
    )


def end_with_parent(on_line: Callable[[str], object] = str) -> None:
    """Pass on each line of input from a thread, and end this process when its parent closes the pipe."""

    def listen() -> None:
        with open(0, closefd=False) as lines:  # Python cannot exit while a thread reads `sys.stdin`
            for line in lines:
                on_line(line)
        os._exit(1)

    threading.Thread(target=listen, daemon=True).start()


def limit_memory(most_bytes: int) -> None:
    """Make this process fail beyond so much memory, where the system allows."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))

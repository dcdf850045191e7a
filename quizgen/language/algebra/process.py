"""sympy in a process of its own, which can be stopped at a time limit on any system."""

import atexit
import json
import os
import subprocess
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from quizgen.core.errors import QuizgenError
from quizgen.core.limits import STEPS, SYMPY_SECONDS, spend
from quizgen.core.processes import interruptibly, start_module

INFINITE = "∞"  # the reply for an integral that diverges

REPLIES: dict[str, str] = {}
"""sympy's reply to each request so far. Worker processes start with a copy, so none is asked for twice."""


def reply_to(task: str, request: Mapping[str, object]) -> Any:
    """What `tasks` makes of the request. Raises TimeoutError, whose text names the limit."""
    line = json.dumps([task, request])
    if line not in REPLIES:
        started = time.monotonic()
        REPLIES[line] = _SYMPY.ask(line)
        if REPLIES[line] and task != "rearrange":  # a loop may ask again and again
            spend(int((time.monotonic() - started) * STEPS / (3 * SYMPY_SECONDS)))
    if not REPLIES[line]:
        raise TimeoutError(f"the time limit of {SYMPY_SECONDS} seconds")
    return json.loads(REPLIES[line])


class _SympyProcess:
    """Started at the first request and kept for the next, since importing sympy takes half a second."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        self._parent = 0
        self._lock = threading.Lock()

    def ask(self, request: str) -> str:
        """The reply, or "" if none came in time."""
        with self._lock:
            process = self._running()
            assert process.stdin and process.stdout
            timer = threading.Timer(SYMPY_SECONDS, process.kill)
            timer.start()
            reply = ""
            try:
                with suppress(OSError):
                    print(request, file=process.stdin, flush=True)
                    reply = interruptibly(process.stdout.readline).strip()
            finally:
                timer.cancel()
                if not reply:
                    self.stop()
            return reply

    def _running(self) -> "subprocess.Popen[str]":
        if self._process is None or self._parent != os.getpid() or self._process.poll() is not None:
            self._parent = os.getpid()
            self._process = start_module("quizgen.language.algebra.tasks")
            if not (self._process.stdout and self._process.stdout.readline()):
                self.stop()
                raise QuizgenError("sympy did not start.", "Install quizgen again, with its dependencies.")
        return self._process

    def stop(self) -> None:
        process, self._process = self._process, None
        if process and self._parent == os.getpid():
            process.kill()
            with suppress(OSError, ValueError):
                process.communicate()


_SYMPY = _SympyProcess()
stop_sympy = _SYMPY.stop
"""Frees its memory. The next request starts it again."""
atexit.register(stop_sympy)

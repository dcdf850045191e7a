"""The time and memory of a whole process. Needs Linux, for /proc and processor affinity."""

import os
import resource
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float  # the highest sum of resident sizes over the process and its descendants
    largest: float = 0  # the highest resident size of any one of them, in megabytes


def quizgen_cost(*arguments: str) -> Cost:
    return measured(["-m", "quizgen", *arguments], cores=2)[0]


def measured(arguments: list[str], cores: int, folder: Path | None = None) -> tuple[Cost, str]:
    """The cost of running Python with these arguments in `folder`, and what it printed."""
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    cpu, started, peak, largest = _cpu_of_children(), time.perf_counter(), 0, 0
    with (
        TemporaryFile() as output,
        subprocess.Popen(
            [sys.executable, *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            preexec_fn=lambda: os.sched_setaffinity(0, allowed),
        ) as process,
    ):
        while process.poll() is None:
            sizes = _resident_bytes(process.pid)
            peak, largest = max(peak, sum(sizes)), max([largest, *sizes])
            time.sleep(min(0.05, (time.perf_counter() - started) / 50))
        wall = time.perf_counter() - started
        output.seek(0)
        printed = output.read().decode()
    if process.returncode:
        sys.exit(printed)
    return Cost(wall, _cpu_of_children() - cpu, peak / 1e6, largest / 1e6), printed


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _resident_bytes(pid: int) -> list[int]:
    with suppress(OSError):  # it has just ended
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize()
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        children = [int(child) for each in lists for child in each.read_text().split()]
        return [own, *(size for child in children for size in _resident_bytes(child))]
    return []

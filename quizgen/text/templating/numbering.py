"""Lines that a value numbers, as in `<<k>>. Text`, which Markdown alone would run into one paragraph."""

import re
from collections.abc import Iterator, Sequence

from quizgen.core.values import Value
from quizgen.text.templating.dollars import FIRST_VALUE, VALUE, only_prose

_LABELLED = re.compile(rf"(?m)^(?P<indent>[ >]*)(?P<open>\(?)(?P<label>{VALUE})[.)] ")
_LARGEST = 10**9 - 1  # Markdown reads no longer number as a list's
_Item = tuple[int, re.Match[str]]  # a line's index, and its label


def with_lists(text: str, values: Sequence[Value]) -> str:
    """The text, with lines labelled 1, 2, 3 as a Markdown list, and those with other labels kept apart."""
    if not _LABELLED.search(text):
        return text
    lines = text.split("\n")
    for run in _runs(only_prose(text).split("\n")):
        labels = [values[ord(found["label"]) - FIRST_VALUE] for _, found in run]
        if _counts_up(labels) and not any(found["open"] for _, found in run):
            for (at, found), label in zip(run, labels, strict=True):
                lines[at] = lines[at].replace(found["label"], str(label), 1)
            first, found = run[0]
            if labels[0] != 1:  # only a list from 1 may follow a paragraph at once
                lines[first] = f"{found['indent']}\n{lines[first]}"
        else:
            for at, _ in run:
                if at and lines[at - 1].strip("> "):
                    lines[at - 1] += "  "  # Markdown's line break
    return "\n".join(lines)


def _counts_up(labels: list[Value]) -> bool:
    """Whether a list would show these very labels. It ignores all but its first number."""
    numbers = [label for label in labels if type(label) is int and 0 <= label <= _LARGEST]
    return len(numbers) == len(labels) and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _runs(lines: list[str]) -> Iterator[list[_Item]]:
    """Each two or more labelled lines that belong together. A sentence that wraps before a value is none."""
    runs: list[list[_Item]] = []
    open_runs: dict[int, list[_Item]] = {}  # by their indentation
    for at, line in enumerate(lines):
        before = lines[at - 1].strip("> ") if at else ""
        found, depth = _LABELLED.match(line), len(line) - len(line.lstrip("> "))
        if found:
            is_inside_item = any(outer < depth for outer in open_runs)
            open_runs = {outer: run for outer, run in open_runs.items() if outer <= depth}
            if depth not in open_runs and (is_inside_item or not _leads_on(before)):
                runs.append(open_runs.setdefault(depth, []))
            open_runs.get(depth, []).append((at, found))
        elif line.strip("> ") and not before:
            open_runs = {outer: run for outer, run in open_runs.items() if outer < depth}
    return (run for run in runs if len(run) > 1)


def _leads_on(line: str) -> bool:
    """Whether the line stops in the middle of a sentence, as "The total is" does."""
    return re.search(r"[\w,=+×−-]$", line) is not None and not line.startswith("#")

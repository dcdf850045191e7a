"""The steps taken on the marking page, kept so that they can be undone and are never lost unseen."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from quizgen.exam.ids import id_key

HISTORY = "review-history.jsonl"


class Who(NamedTuple):
    """Names a row of responses.csv however the rows are sorted. A named paper needs only its version."""

    version: int
    copy: str = ""
    id: str = ""
    name: str = ""

    @property
    def key(self) -> str:
        """The version and the student, or which of the version's sheets it is if the student is unknown."""
        student = id_key(self.id or self.name)
        return f"{self.version}/{student}" if student else f"{self.version}#{id_key(self.copy) or 1}"


class Change(NamedTuple):
    """One cell's text before a step and after it."""

    who: Who
    column: str
    before: str
    after: str


@dataclass(frozen=True)
class Step:
    """What one keystroke did.

    `label` is its item, if it has one, and `key` stands for that item's key at the time. `former` is what
    the row was called before a step that changed its id or name.
    """

    changes: tuple[Change, ...]
    label: str = ""
    key: str = ""
    former: Who | None = None
    adds_row: bool = False

    @property
    def who(self) -> Who:
        return self.changes[0].who


@dataclass
class Trail:
    """All that the page did to one row: each text that a cell has held, and each item's last key."""

    names: list[Who] = field(default_factory=list)
    texts: dict[str, list[str]] = field(default_factory=dict)
    keys: dict[str, str] = field(default_factory=dict)


class History:
    """A file with a line for each step and each undoing. `steps` has those that stand, by their line."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / HISTORY
        self._data = b""
        self._lines = 0
        self.steps: dict[int, Step] = {}
        self.refresh()

    def refresh(self) -> None:
        """Take in the lines that were added since the file was last read."""
        data = self._path.read_bytes() if self._path.exists() else b""
        if not data.startswith(self._data):
            self._data, self._lines, self.steps = b"", 0, {}
        for line in filter(None, data[len(self._data) :].splitlines()):
            self._lines += 1
            with suppress(ValueError, LookupError, TypeError):  # a line that a kill cut short
                self._take(json.loads(line))
        self._data = data

    def add(self, step: Step) -> int:
        """Record a step, and return its number. Hold the folder's lock."""
        self._append(asdict(step))
        return self._lines

    def undo(self, number: int) -> None:
        self._append({"undo": number})

    def trails(self) -> dict[str, Trail]:
        """A trail for each row that was changed, by the key of its latest `Who`."""
        trails: dict[str, Trail] = {}
        for step in self.steps.values():
            if step.former:
                trails[step.who.key] = trails.pop(step.former.key, Trail([step.former]))
            for who, column, before, after in step.changes:
                trail = trails.setdefault(who.key, Trail())
                if trail.names[-1:] != [who]:
                    trail.names.append(who)
                trail.texts.setdefault(column, []).extend((before, after))
                if step.key:
                    trail.keys[step.label] = step.key
        return trails

    def _take(self, line: dict[str, Any]) -> None:
        if "undo" in line:
            del self.steps[line["undo"]]
            return
        changes = tuple(Change(Who(*who), *texts) for who, *texts in line["changes"])
        former = Who(*line["former"]) if line["former"] else None
        self.steps[self._lines] = Step(changes, line["label"], line["key"], former, line["adds_row"])

    def _append(self, line: dict[str, Any]) -> None:
        with self._path.open("ab") as file:
            # The line end comes first, so that a line that was cut short never spoils the next.
            file.write(b"\n" + json.dumps(line, separators=(",", ":")).encode())
        self.refresh()

"""An exam's folder while it is being marked: read again whenever it changes, and saved one step at a time."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from quizgen.core.errors import LimitError, QuizgenError, excerpt
from quizgen.core.files import locked
from quizgen.core.limits import RESPONSE_CHARACTERS
from quizgen.exam.corrections.folder import read_corrected
from quizgen.exam.making.folder import RESPONSES
from quizgen.exam.marking.responses_file import ResponsesFile
from quizgen.exam.marking.rulings import RULINGS, last_rulings
from quizgen.exam.record.corrections import CORRECTIONS
from quizgen.exam.record.file import RECORD
from quizgen.exam.reviewing.doubts import Overwritten, overwritten
from quizgen.exam.reviewing.history import Change, History, Step, Who
from quizgen.exam.reviewing.sittings import Cells, Sitting, key_stamp, sittings_in
from quizgen.exam.reviewing.verdicts import Verdicts
from quizgen.exam.scanning.store import COPY, INDEX, read_scans
from quizgen.library.load import EXAM_COPIES
from quizgen.tables.reading import Row


class ConflictError(QuizgenError):
    """A step was refused because its cells are not as the page showed them."""


class Desk:
    """What the marking page shows and changes. Each step holds the folder's lock while it is saved.

    A step says what the page showed, and is refused with a ConflictError if the file has something else.
    It returns its number in the history.
    """

    _file: ResponsesFile

    def __init__(self, folder: Path, encoding: str | None = None) -> None:
        self.folder, self._encoding = folder, encoding
        self.history = History(folder)
        self._read_exam()
        self._read_responses()

    @property
    def stamp(self) -> str:
        """A text that differs whenever anything that the page shows does."""
        parts = (self._file.stamp, self._exam_times, len(self.history.steps))
        return sha256(repr(parts).encode()).hexdigest()[:20]

    def refresh(self) -> None:
        """Read again what has changed on disk. Raises if `grade` would refuse it."""
        self.history.refresh()
        if self._exam_times != self._times():
            self._read_exam()
        if self._read_with != self._exam_times or not self._file.is_current():
            self._read_responses()

    def sitting(self, key: str) -> Sitting:
        if key not in self.sittings:
            raise ConflictError("This student's row was changed or removed elsewhere, so nothing was saved.")
        return self.sittings[key]

    def overwritten(self) -> list[Overwritten]:
        return list(overwritten(self.history.trails(), self.sittings))

    def mark(self, key: str, label: str, shown: Cells, wanted: Cells) -> int:
        """Set an item's response, points and comment, or under the label ID a student's id and name."""
        with self._writing():
            sitting = self.sitting(key)
            if label not in sitting.labels:
                raise ConflictError(f"This paper has no item {excerpt(label, 20)}, so nothing was saved.")
            cells = [each for each in zip(sitting.columns(label), shown, wanted, strict=True) if each[0]]
            _check_unchanged(sitting, {column: before for column, before, _ in cells})
            texts = {column: _tidied(after) for column, before, after in cells if after != before}
            # The same points given again confirm them under a corrected key.
            texts = texts or {column: before for column, before, _ in cells[1:2]}
            self._replace_file(self._file.edited({(sitting.row, name): texts[name] for name in texts}))
            return self.history.add(_step(sitting, self._who_at(sitting.row), label, texts))

    def add_student(self, version: int) -> int:
        """Add an empty row, for one more student who sat a version."""
        with self._writing():
            if not any(paper.version == version and not paper.student.key for paper in self.exam.papers):
                raise QuizgenError(f"There is no version {version} without a name.")
            if Who(version).key in self.sittings:
                raise QuizgenError(f"A student on version {version} has no id or name.", "Type theirs first.")
            return self._save(Step((Change(Who(version), "version", "", str(version)),), adds_row=True), {})

    def settle_overwritten(self, stamp: str, *, put_back: bool) -> int:
        """Put back the cells that another program changed, or else accept what it saved."""
        with self._writing():
            lost = self.overwritten()
            if stamp != self.stamp or not lost:
                raise ConflictError("The file has changed again, so nothing was saved.")
            if not put_back:
                return self.history.add(Step(tuple(Change(e.who, e.column, e.entered, e.now) for e in lost)))
            step = Step(tuple(Change(each.who, each.column, each.now, each.entered) for each in lost))
            return self._save(step, {each.who: each.sitting.row for each in lost if each.sitting})

    def undo(self, number: int) -> Step:
        """Take a step back, and return it."""
        with self._writing():
            if (step := self.history.steps.get(number)) is None:
                raise ConflictError("That step was undone in another tab.")
            cells = {}
            for who, column, before, after in step.changes:
                sitting = self.sitting(who.key)
                _check_unchanged(sitting, {column: after})
                cells[sitting.row, column] = before
            removed = [self.sitting(step.who.key)] if step.adds_row else []
            if not all(sitting.submission.is_blank for sitting in removed):
                raise ConflictError("This student has been given responses elsewhere, so their row stays.")
            self._replace_file(self._file.edited(cells, removed=[sitting.row for sitting in removed]))
            self.history.undo(number)
            return step

    def _save(self, step: Step, rows: Mapping[Who, int]) -> int:
        """Write the step's cells in these rows, and in a new row for each student who has none."""
        cells = {(rows[who], column): after for who, column, _, after in step.changes if who in rows}
        added: dict[Who, dict[str, str]] = {}
        for who, column, _, after in step.changes:
            if who not in rows:
                added.setdefault(who, self._new_row(who))[column] = after
        self._replace_file(self._file.edited(cells, added=list(added.values())))
        return self.history.add(step)

    def _new_row(self, who: Who) -> dict[str, str]:
        owner = self.exam.papers[who.version - 1].student
        student = owner if owner.key else replace(owner, id=who.id, name=who.name)
        return {"version": str(who.version), "student_id": student.id, "name": student.name, COPY: who.copy}

    def _replace_file(self, edited: ResponsesFile) -> None:
        sittings = sittings_in(edited, self.exam, self.scans)  # first, as it refuses what `grade` would
        self._file.save(edited)
        self._file, self.sittings = edited, sittings

    def _who_at(self, row: int) -> Who:
        return next(each.who for each in self.sittings.values() if each.row == row)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with locked(self.folder):
            self.refresh()
            yield

    def _times(self) -> list[int]:
        """When each file that the keys, the rulings and the scans come from was last written."""
        paths = [self.folder / name for name in (RECORD, CORRECTIONS, RULINGS, INDEX)]
        paths += sorted(self.folder.glob(f"{EXAM_COPIES}/*"))
        return [path.stat().st_mtime_ns if path.exists() else 0 for path in paths]

    def _read_exam(self) -> None:
        times = self._times()
        self.exam, self.scans = read_corrected(self.folder), read_scans(self.folder)
        self.verdicts, self._exam_times = Verdicts(self.exam, last_rulings(self.folder, self.exam)), times

    def _read_responses(self) -> None:
        file = ResponsesFile.read(self.folder / RESPONSES, self._encoding)
        self.sittings = sittings_in(file, self.exam, self.scans)
        self._file, self._read_with = file, self._exam_times


def _step(before: Sitting, who: Who, label: str, texts: Mapping[str, str]) -> Step:
    changes = tuple(Change(who, column, before.text(column), text) for column, text in texts.items())
    gives_points = label in before.items and before.columns(label).points in texts
    key = key_stamp(before.items[label]) if gives_points else ""
    return Step(changes, label, key, former=None if who == before.who else before.who)


def _check_unchanged(sitting: Sitting, shown: Mapping[str, str]) -> None:
    for column, text in shown.items():
        if (now := sitting.text(column)) != text:
            whose = str(sitting.submission.student) or f"version {sitting.who.version}"
            what = f"changed to `{excerpt(now, 60)}`" if now else "emptied"
            raise ConflictError(
                f"The cell `{column}` for {whose} was {what} in another tab or program, so nothing was saved."
            )


def _tidied(typed: str) -> str:
    """Typed text on one line, as it is read back from a cell."""
    if len(typed) > RESPONSE_CHARACTERS:
        raise LimitError(f"The text is over the limit of {RESPONSE_CHARACTERS:,} characters.", "Shorten it.")
    printable = "".join(each if each >= " " else " " for each in typed)
    return Row(0, [printable])[0]

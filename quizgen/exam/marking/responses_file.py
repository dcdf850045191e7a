"""Reading and changing single cells of responses.csv, for `scan` and `review`."""

import codecs
import os
import shutil
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from quizgen.core.errors import Place, QuizgenError, excerpt
from quizgen.exam.marking.columns import columns_of, read_responses_table
from quizgen.tables.reading import Row, Spreadsheet
from quizgen.tables.writing import as_text, saved_like

Cell = tuple[int, str]
"""A row's number, as in `Submission.place.line`, and a column's name: `student_id`, `3a`, `4:comment`."""


class ChangedMeanwhileError(QuizgenError):
    """Another program has saved the file since it was read."""


@dataclass(frozen=True)
class ResponsesFile:
    """The file as it was when it was read. `encoding` is the one that the user named, if any."""

    table: Spreadsheet
    encoding: str | None = None

    @classmethod
    def read(cls, path: Path, encoding: str | None = None) -> "ResponsesFile":
        table = read_responses_table(path, encoding)
        if not table.delimiter:
            cause = "This is a workbook under the name of a CSV file."
            raise QuizgenError(cause, "Save it as CSV.", table.place())
        return cls(table, encoding)

    @cached_property
    def stamp(self) -> str:
        """A text that differs whenever the file's content does."""
        return sha256(self.table.data).hexdigest()

    @cached_property
    def rows(self) -> list[Row]:
        return list(self.table.rows())

    @cached_property
    def _found(self) -> dict[str, int | None]:
        """The columns that mean something, and those that have been looked for."""
        return dict(columns_of(self.table))

    def column(self, name: str) -> int | None:
        """The column's place from 0, or None if the file has no such column."""
        if name not in self._found:
            self._found[name] = next(iter(self.table.headed(name)), None)
        return self._found[name]

    def cell(self, row: int, name: str) -> str:
        """The cell's text, which is empty if the file has no such column."""
        return self.table.grid[row - 1][self.column(name)]

    def is_current(self) -> bool:
        """Whether the file on disk still has this content."""
        return self.table.path.is_file() and self.table.path.read_bytes() == self.table.data

    def edited(
        self,
        cells: Mapping[Cell, str],
        *,
        added: Sequence[Mapping[str, str]] = (),
        removed: Collection[int] = (),
    ) -> "ResponsesFile":
        """The file with these cells. Nothing is written, so that it can be checked before `save`.

        `added` has new rows, each by its columns' names, and `removed` the numbers of rows to drop. A missing
        column is added at the right.
        """
        rows = [list(row.cells) for row in self.table.grid] + [[] for _ in added]
        wanted = dict(cells)
        for number, row in enumerate(added, len(self.table.grid) + 1):
            wanted |= {(number, name): text for name, text in row.items()}
        columns = self._add_columns(rows, [name for (_, name), text in wanted.items() if text])
        for (number, name), text in wanted.items():
            if (at := columns.get(name, self.column(name))) is not None:
                self._check_encodable(text, number)
                _pad(rows[number - 1], len(rows[self.table.header.number - 1]))
                rows[number - 1][at] = as_text(text)
        rows = [row for number, row in enumerate(rows, 1) if number not in removed]
        data = saved_like(self.table, rows)
        if self.table.data.isascii() and self.table.encoding == "utf_8" and not data.isascii():
            data = codecs.BOM_UTF8 + data  # or Excel would misread it
        grid = [Row(number, row) for number, row in enumerate(rows, 1)]
        table = replace(self.table, data=data, grid=grid, header=grid[self.table.header.number - 1])
        return ResponsesFile(table, self.encoding)

    def _add_columns(self, rows: list[list[str]], names: list[str]) -> dict[str, int]:
        """Give `rows` a column for each name that has none. Returns the places of those that were added."""
        missing = [name for name in dict.fromkeys(names) if self.column(name) is None]
        if not missing:
            return {}
        first, header = self.table.width, self.table.header.number - 1
        for row in filter(None, rows[header:]):
            _pad(row, first + len(missing))
        rows[header][first:] = missing
        return {name: at for at, name in enumerate(missing, first)}

    def _check_encodable(self, text: str, row: int) -> None:
        try:
            text.encode(self.table.encoding)
        except UnicodeEncodeError:
            cause = f"The file's encoding, {self.table.encoding}, cannot hold `{excerpt(text, 40)}`."
            raise QuizgenError(cause, "Save it as UTF-8.", Place(str(self.table.path), row)) from None

    def save(self, edited: "ResponsesFile") -> None:
        """Replace the file in one step, so that a kill leaves it whole. Hold the folder's lock.

        Raises ChangedMeanwhileError unless the file `is_current`.
        """
        path, place = self.table.path.resolve(), Place(str(self.table.path))
        draft = path.with_name(f".{path.name}.draft")
        try:
            with draft.open("wb") as file:
                file.write(edited.table.data)
                file.flush()
                os.fsync(file.fileno())
            if not self.is_current():
                cause = "Another program changed this file meanwhile, so nothing was written to it."
                raise ChangedMeanwhileError(cause, "Close it there, and try again.", place)
            shutil.copymode(path, draft)
            draft.replace(path)
        except OSError as error:
            cause = f"Cannot write this file: {(error.strerror or str(error)).lower()}."
            raise QuizgenError(cause, "Close it if a spreadsheet has it open.", place) from None
        finally:
            draft.unlink(missing_ok=True)


def _pad(row: list[str], width: int) -> None:
    row += [""] * (width - len(row))

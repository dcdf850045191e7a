"""Changes to responses.csv that a scan gathers, and saves in one step."""

from quizgen.exam.marking.responses_file import Cell, ResponsesFile


class Edits:
    """Changes to responses.csv that are not saved yet. Added rows are numbered on from the file's last."""

    def __init__(self, file: ResponsesFile) -> None:
        self.file, self.cells, self.removed = file, dict[Cell, str](), set[int]()
        self.rows = [row.number for row in file.rows]
        self._added = 0

    def __getitem__(self, cell: Cell) -> str:
        row, _ = cell
        return self.cells.get(cell, self.file.cell(*cell) if row <= len(self.file.table.grid) else "")

    def __setitem__(self, cell: Cell, text: str) -> None:
        if text != self[cell]:
            self.cells[cell] = text

    def new_row(self) -> int:
        self._added += 1
        self.rows.append(len(self.file.table.grid) + self._added)
        return self.rows[-1]

    def remove(self, row: int) -> None:
        self.rows.remove(row)
        self.removed.add(row)

    def save(self) -> None:
        if self.cells:
            self.file.save(self.file.edited(self.cells, added=[{}] * self._added, removed=self.removed))

"""What the headings of responses.csv mean, however a person or a spreadsheet spells them."""

import re
from pathlib import Path

from quizgen.core.errors import QuizgenError
from quizgen.exam.marking.by_hand import BONUS
from quizgen.tables.reading import Spreadsheet, heading_key, read_table

_WHO = {
    "version": r"version|paper",
    "student_id": r"student(id|number|no)|id",
    "name": r"(student|full)?name",
}
# An item's heading as `heading_key` gives it: `3a`, `q03a`, or for points by hand `3apoints` or `ptsq3a`.
_ITEM = re.compile(r"(?P<before>points|pts)?(q|question|item)?0*(?P<label>\d+[a-z]?)(?P<after>points|pts)?")
_COMMENT = re.compile(r"(q|question|item)?0*(?P<label>\d+[a-z]?)comments?")
# A heading with a question's id: `pot-odds/largest-bet:points`, or `largest-bet: Comments`.
_BY_ID = re.compile(r"(?P<name>[a-z0-9/-]+) ?: ?(?:points|pts|(?P<comment>comments?))")


def read_responses_table(path: Path, encoding: str | None = None) -> Spreadsheet:
    return read_table(path, lambda key: _who(key) is not None, encoding)


def columns_of(table: Spreadsheet) -> dict[str, int]:
    """The columns that mean something, by their names as quizgen writes them: `version`, `3a`, `4:points`."""
    columns: dict[str, int] = {}
    for at in range(len(table.headings)):
        name = _column_name(table, at)
        if name and columns.setdefault(name, at) != at:
            raise QuizgenError(f"Two columns stand for `{name}`.", "Remove or rename one.", table.place())
    if "version" not in columns and "student_id" not in columns:
        raise QuizgenError(
            f"There is no column `version` or `student_id`. The headings are {table.listed()}.",
            "Keep the header row of the responses.csv that `quizgen exam` wrote.",
            table.place(),
        )
    return columns


def _who(key: str) -> str | None:
    return next((name for name, pattern in _WHO.items() if re.fullmatch(pattern, key)), None)


def _column_name(table: Spreadsheet, at: int) -> str | None:
    key = heading_key(table.header[at])
    item, comment = _ITEM.fullmatch(key), _COMMENT.fullmatch(key)
    if re.fullmatch(r"bonus(points|pts)?", key):
        return BONUS
    by_id = _BY_ID.fullmatch(table.headings[at].casefold())
    if by_id and ("/" in by_id["name"] or not (item or comment)):
        return f"{by_id['name']}:{'comment' if by_id['comment'] else 'points'}"
    if comment:
        return f"{comment['label']}:comment"
    if item:
        return f"{item['label']}:points" if item["before"] or item["after"] else item["label"]
    return _who(key)

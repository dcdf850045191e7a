"""What a marker adds to a row of responses: points, comments and a bonus."""

import re
from collections.abc import Collection, Mapping
from fractions import Fraction

from quizgen.core.errors import LimitError, QuizgenError, excerpt
from quizgen.core.limits import COMMENT_CHARACTERS
from quizgen.core.rounding import rounded
from quizgen.exam.item_names import ItemId, item_id
from quizgen.exam.papers import Item, Paper, points_text

BONUS = "bonus"
_NUMBER = re.compile(r"[0-9]{1,9}|[0-9]{0,9}[.,][0-9]{1,20}")

Named = Mapping[str, Collection[ItemId]]
"""For each column that is headed with a question's id, the items that the id means."""


def points_given(cells: Mapping[str, str], paper: Paper, named: Named) -> dict[str, Fraction]:
    """The points in one row's cells, by item label. A question's parts share its points by their weights."""
    given: dict[str, tuple[Fraction, str]] = {}
    for column, text in cells.items():
        if not column.endswith(":points"):
            continue
        items = _items(column, paper, named)
        most = sum((item.points for item in items), Fraction(0))
        share = _points(column, text, most) / most
        for item in items:
            points, first = given.setdefault(item.label, (share * item.points, column))
            if points != share * item.points:
                cause = f"`{first}` and `{column}` give item {item.label} different points."
                raise QuizgenError(cause, "Empty one of the two cells.")
    return {label: points for label, (points, _) in given.items()}


def comments_given(cells: Mapping[str, str], paper: Paper, named: Named) -> dict[str, str]:
    """The comments in one row's cells, by item label. One on a whole question goes with its last part."""
    comments: dict[str, list[str]] = {}
    for column, text in cells.items():
        if not column.endswith(":comment"):
            continue
        if len(text) > COMMENT_CHARACTERS:
            cause = f"`{column}` passes the limit of {COMMENT_CHARACTERS:,} characters."
            raise LimitError(cause, "Shorten it.")
        comments.setdefault(_items(column, paper, named)[-1].label, []).append(text)
    return {label: "\n".join(dict.fromkeys(texts)) for label, texts in comments.items()}


def bonus_given(text: str) -> Fraction:
    """The points in a cell of the column `bonus`. They may be negative, and an empty cell has none."""
    number = text.replace("\N{MINUS SIGN}", "-").replace(",", ".")
    if text and not _NUMBER.fullmatch(number[1:] if number[0] in "+-" else number):
        cause = f"`{BONUS}` cannot be `{excerpt(text, 40)}`."
        raise QuizgenError(cause, "Use a number of points, such as 2, 0.5 or -1.")
    return Fraction(number or 0)


def _items(column: str, paper: Paper, named: Named) -> list[Item]:
    """The items of this paper that a column such as `4:points` or `pot-odds/largest-bet:comment` is for."""
    name, _, what = column.rpartition(":")
    purpose = "give points to" if what == "points" else "comment on"
    if column in named:
        found = [(a, item) for a, item in paper.items if item_id(a, item) in named[column]]
        if not found:
            cause = f"Version {paper.version} has no question {name} to {purpose}."
            raise QuizgenError(cause, f"Empty this row's cell under `{column}`.")
        if len({asked.slot for asked, _ in found}) > 1:
            labels = [item.label for _, item in found]
            cause = f"Version {paper.version} sets {name} more than once, as items {', '.join(labels)}."
            raise QuizgenError(cause, f"Use a column such as `{labels[0]}:{what}`.")
        return [item for _, item in found]
    items = [item for _, item in paper.items if item.label == name]
    if what == "comment" and not items:
        items = [item for _, item in paper.items if item.label[:-1] == name and item.part]
    if not items:
        listed = excerpt(", ".join(item.label for _, item in paper.items), 200)
        raise QuizgenError(f"Version {paper.version} has no item {name} to {purpose}.", f"It has {listed}.")
    return items


def _points(column: str, text: str, most: Fraction) -> Fraction:
    """The points typed in a cell. The maximum, rounded, counts as the maximum."""
    if fraction := re.fullmatch(r"([0-9]{1,9}) ?/ ?([1-9][0-9]{0,8})", text):
        share = points_text(Fraction(int(fraction[1]), int(fraction[2])))
        cause = f"`{text}` under `{column}` could mean {fraction[1]} out of {fraction[2]}, or {share} points."
        raise QuizgenError(cause, f"Type the points alone, as a number from 0 to {points_text(most)}.")
    if _NUMBER.fullmatch(text):
        points = Fraction(text.replace(",", "."))
        if points <= max(most, rounded(most, 2)):
            return most if rounded(points, 2) == rounded(most, 2) else points
    raise QuizgenError(
        f"`{column}` cannot be `{excerpt(text, 40)}`.", f"Use a number from 0 to {points_text(most)}."
    )

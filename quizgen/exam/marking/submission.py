"""What a student handed in, however it reached quizgen."""

from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from quizgen.core.errors import Place
from quizgen.exam.papers import Paper
from quizgen.exam.roster import Student

UNREAD = "?"  # stands for a response or an id that a person must read from the sheet


@dataclass(frozen=True)
class Submission:
    """One student's responses, and any points and comments given by hand, by item label. None is empty."""

    paper: Paper
    student: Student
    responses: dict[str, str]
    by_hand: dict[str, Fraction]
    place: Place  # where it was read, for messages
    comments: dict[str, str] = field(default_factory=dict)
    bonus: Fraction = Fraction(0)
    crops: dict[str, Path] = field(default_factory=dict)  # pictures of the responses on a scanned sheet

    @property
    def is_blank(self) -> bool:
        return not (self.responses or self.by_hand)

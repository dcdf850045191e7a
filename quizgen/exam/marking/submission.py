"""What a student handed in, however it reached quizgen."""

from dataclasses import dataclass
from fractions import Fraction

from quizgen.core.errors import Place
from quizgen.exam.papers import Paper
from quizgen.exam.roster import Student


@dataclass(frozen=True)
class Submission:
    """One student's responses, and any points given by hand, by item label. Empty ones are left out."""

    paper: Paper
    student: Student
    responses: dict[str, str]
    by_hand: dict[str, Fraction]
    place: Place  # where it was read, for messages

    @property
    def is_blank(self) -> bool:
        return not (self.responses or self.by_hand)

"""What marking finds: a score for each item, and a student's marked paper."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Literal

from quizgen.answers.marks import Mistake
from quizgen.core.errors import Place
from quizgen.exam.papers import Exam, Paper
from quizgen.exam.roster import Student

Outcome = Literal["right", "wrong", "empty", "unclear", "open", "by hand", "void", "full credit"]
Earned = Literal["all", "some", "nothing"]
RULED = ("void", "full credit")  # the outcomes that a ruling gives


@dataclass(frozen=True, slots=True)
class Score:
    """The result of one item. `points` is None while a person must decide.

    `note` says why, or why a response is wrong though it may seem right.
    """

    label: str
    question: str
    part: str | None
    response: str
    outcome: Outcome
    points: Fraction | None
    out_of: Fraction
    note: str = ""
    mistake: Mistake | None = None
    slips: tuple[Mistake, ...] = ()  # of the statements that it misjudges
    is_carried: bool = False  # it has points for following from the student's own earlier response

    @property
    def is_partly_right(self) -> bool:
        return self.outcome == "wrong" and bool(self.points)

    @property
    def earned(self) -> Earned | None:
        """How much a response earned, by the key or by hand. None if it is empty, waits or has a ruling."""
        if self.outcome not in ("right", "wrong", "by hand"):
            return None
        return "all" if self.points == self.out_of else "some" if self.points else "nothing"

    @property
    def has_ruling(self) -> bool:
        return self.outcome in RULED


@dataclass(frozen=True)
class Marked:
    """A submission's scores. `strays` are for responses under an item which its paper does not have."""

    place: Place
    version: int
    student: Student
    scores: tuple[Score, ...]
    strays: tuple[Score, ...]
    is_blank: bool
    unsolved: dict[str, str]  # for each question that could not be solved again, the reason
    comments: dict[str, str] = field(default_factory=dict)  # by item label
    bonus: Fraction = Fraction(0)
    crops: dict[str, Path] = field(default_factory=dict)  # by item label

    @property
    def who(self) -> str:
        return str(self.student) or f"version {self.version}"

    @property
    def unsettled(self) -> list[Score]:
        return [score for score in (*self.scores, *self.strays) if score.points is None]

    @property
    def total(self) -> Fraction | None:
        """The points with the bonus, and never below 0. None while a person must decide."""
        if self.unsettled:
            return None
        return max(sum((score.points for score in self.scores if score.points), self.bonus), Fraction(0))

    @property
    def out_of(self) -> Fraction:
        return sum((score.out_of for score in self.scores), Fraction(0))

    @property
    def by_question(self) -> dict[str, Fraction | None]:
        """The points for all items of each question that is not void. None while a person must decide."""
        points: dict[str, Fraction | None] = {}
        for score in self.scores:
            if score.outcome != "void":
                so_far = points.get(score.question, Fraction(0))
                points[score.question] = (
                    None if so_far is None or score.points is None else so_far + score.points
                )
        return points

    def total_out_of(self, most: Fraction) -> Fraction | None:
        """The total scaled to `most`, so that papers compare when only some had a void question."""
        total = self.total
        if total is None or self.out_of == most:
            return total
        return total * most / self.out_of if self.out_of else None


def unmarked(exam: Exam, results: Sequence[Marked]) -> list[Paper]:
    """The papers of students who have no submission."""
    seen = {marked.student.key for marked in results} | {marked.version for marked in results}
    return [p for p in exam.papers if p.student.key and not {p.student.key, p.version} & seen]

"""Who needs a paper: a roster's students who have none yet, or so many versions for anyone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from quizgen.core import arguments
from quizgen.core.errors import LimitError, Place, QuizgenError
from quizgen.core.limits import VERSIONS
from quizgen.exam.ids import id_key
from quizgen.exam.papers import Exam
from quizgen.exam.roster import Roster, Student, read_roster


@dataclass(frozen=True)
class Candidates:
    """The options that say who sits the exam."""

    versions: int | None
    roster: Path | None
    id_column: str | None
    name_column: str | Sequence[str] | None
    group_by: str | None
    encoding: str | None
    seat_column: str | None = None


def newcomers(exam: Exam, who: Candidates) -> tuple[Exam, list[Student], list[str]]:
    """The exam with the roster's headings noted, a student for each paper to add, and notes for the user."""
    if who.roster is None:
        return exam, _anyone(exam, who), []
    if who.versions is not None:
        mend = "Give one. For spare papers, run again with --extend and --versions."
        raise QuizgenError("--versions and --roster cannot be used together.", mend)
    roster = read_roster(
        who.roster,
        who.id_column,
        who.name_column,
        who.group_by,
        (exam.id_column, exam.group_by, exam.seat_column),
        who.encoding,
        who.seat_column,
    )
    students = _without_papers(exam, roster)
    if len(exam.papers) + len(students) > VERSIONS:
        cause = f"The roster passes the limit of {VERSIONS:,} papers."
        raise LimitError(cause, "Split the class between exams.", Place(str(who.roster)))
    exam = replace(
        exam,
        id_column=exam.id_column or roster.id_column,
        group_by=exam.group_by or who.group_by or "",
        seat_column=exam.seat_column or who.seat_column or "",
    )
    return exam, students, [*roster.notes, *_namesake_notes(exam, roster, students, who)]


def _without_papers(exam: Exam, roster: Roster) -> list[Student]:
    """The students who have no paper. One with no id on it is known by a name that the roster has once."""
    known = {paper.student.key for paper in exam.papers}
    names = Counter(id_key(student.name) for student in roster.students if student.name)
    by_name = {p.student.key for p in exam.papers if not p.student.id and names[p.student.key] == 1}
    return [each for each in roster.students if each.key not in known and id_key(each.name) not in by_name]


def _anyone(exam: Exam, who: Candidates) -> list[Student]:
    """A nameless student for each version that the exam still lacks."""
    if who.id_column or who.name_column or who.group_by:
        raise QuizgenError("--id-column, --name-column and --group-by need a roster.", "Add --roster FILE.")
    if who.seat_column:
        raise QuizgenError("--seat-column needs a roster.", "Add --roster FILE.")
    made = len(exam.papers)
    if who.versions is None and made:
        raise QuizgenError(
            "--extend needs to know whom to add.", f"Give --roster FILE, or --versions {made + 1}."
        )
    versions = 1 if who.versions is None else arguments.whole("versions", who.versions, 1, VERSIONS)
    if versions < made:
        raise QuizgenError(
            f"This exam already has {made} versions, and --versions counts them all.",
            f"To add {versions}, give --versions {made + versions}.",
        )
    return [Student()] * (versions - made)


def _namesake_notes(exam: Exam, roster: Roster, students: list[Student], who: Candidates) -> list[str]:
    """A note for each known name under a new id. Several suggest the wrong column of ids, and raise."""
    listed = {student.key for student in roster.students}
    gone = {p.student.name: p.student for p in exam.papers if p.student.name and p.student.key not in listed}
    pairs = [
        f"{student} has the name of {gone[student.name]}" for student in students if student.name in gone
    ]
    if len(pairs) > 1 and not who.id_column:
        raise QuizgenError(
            f"{len(pairs)} students seem to have changed their ids: {pairs[0]}, who has a paper.",
            "Name the column of ids with --id-column.",
            Place(str(who.roster)),
        )
    return [f"{pair}, who already has a paper. They are taken for two students." for pair in pairs]

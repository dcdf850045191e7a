"""What a correction has changed since the last run of `grade`: which questions, and whose marks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

from quizgen.core.errors import counted, excerpt
from quizgen.exam.corrections.folder import Corrected, copy_name
from quizgen.exam.item_names import item_id, part_name
from quizgen.exam.marking.rulings import Rulings
from quizgen.exam.marking.scores import Marked, Score
from quizgen.exam.marking.scoring import mark_submission
from quizgen.exam.marking.submission import Submission
from quizgen.exam.papers import Asked, Exam, Paper, points_text
from quizgen.exam.record.corrections import card_digest, digest

CHANGED_MARKS = "changed-marks.csv"
_MOST_STUDENTS = 30  # among the notes; the file has them all

Changed = dict[int, list[Asked]]
"""By version, the questions whose card or keys differ from the last run's, as they are now."""


@dataclass(frozen=True)
class Change:
    """One student's marks under the earlier keys and under those in force, for the same responses."""

    before: Marked
    after: Marked

    @property
    def scores(self) -> list[tuple[Score, Score]]:
        """Each score whose points differ, before and after."""
        pairs = zip(self.before.scores, self.after.scores, strict=True)
        return [(before, after) for before, after in pairs if before.points != after.points]


def changed_questions(corrected: Corrected) -> Changed:
    old, new = corrected.before.blueprint.cards, corrected.exam.blueprint.cards
    cards = {card_id for card_id in new if card_digest(old[card_id]) != card_digest(new[card_id])}
    changed = defaultdict(list)
    for before, paper in zip(corrected.before.papers, corrected.exam.papers, strict=True):
        for was, asked in zip(before.questions, paper.questions, strict=True):
            if asked.card in cards or (was.items is not asked.items and digest(was) != digest(asked)):
                changed[paper.version].append(asked)
    return dict(changed)


def changed_marks(
    before: Exam,
    changed: Changed,
    submissions: Sequence[Submission],
    results: Sequence[Marked],
    rulings: Rulings,
) -> list[Change]:
    """A change for each student who has other points for some item."""
    changes = []
    for submission, marked in zip(submissions, results, strict=True):
        if slots := {asked.slot for asked in changed.get(marked.version, ())}:
            paper = before.papers[marked.version - 1]
            paper = replace(paper, questions=tuple(each for each in paper.questions if each.slot in slots))
            earlier, _ = mark_submission(before, replace(submission, paper=paper), rulings)
            by_label = {score.label: score for score in earlier.scores}
            scores = tuple(by_label.get(score.label, score) for score in marked.scores)
            changes.append(Change(replace(marked, scores=scores), marked))
    return [change for change in changes if change.scores]


def card_notes(corrected: Corrected, changed: Changed, folder: Path) -> Iterator[str]:
    """A note for each card whose correction is new or has been taken back."""
    for card_id in sorted({asked.card for questions in changed.values() for asked in questions}):
        if card_id in corrected.copies:
            copy = folder / copy_name(card_id)
            yield f"{card_id} stays corrected in later runs. To undo that, delete {copy} and grade again."
        else:
            yield f"The correction of {card_id} is taken back."


def change_notes(changes: Sequence[Change], listing: Path) -> Iterator[str]:
    if not changes:
        yield "Nobody's marks changed."
        return
    yield f"The marks of {counted(len(changes), 'student')} changed. {listing} lists them all."
    for change in changes[:_MOST_STUDENTS]:
        items = (
            f"item {new.label} from {_text(old.points)} to {_text(new.points)}" for old, new in change.scores
        )
        total = f"total from {_text(change.before.total)} to {_text(change.after.total)}"
        yield f"{change.after.who}: {excerpt(', '.join(items), 200)}; {total}."


def _text(points: Fraction | None) -> str:
    return "unsettled" if points is None else points_text(points)


def by_hand_notes(corrected: Corrected, results: Sequence[Marked]) -> Iterator[str]:
    """A note for each question with points that a person gave, perhaps by the key that has changed."""
    students = defaultdict(list)
    for marked in results:
        papers = (exam.papers[marked.version - 1].items for exam in (corrected.before, corrected.exam))
        for score, (_, old), (_, new) in zip(marked.scores, *papers, strict=True):
            if score.outcome == "by hand" and old is not new and digest(old) != digest(new):
                students[part_name(score.question, score.part)].append(marked.who)
    for name, who in students.items():
        listed = excerpt("; ".join(who), 400)
        yield f"Points given by hand for {name} stand, though its key changed. Check those of {listed}."


def option_notes(papers: Sequence[Paper], changed: Changed, rulings: Rulings) -> Iterator[str]:
    """Notes on multiple choice with no right option, and with several if that is new."""
    none, several = defaultdict(list), defaultdict(list)
    for paper in papers:
        slots = {asked.slot for asked in changed.get(paper.version, ())}
        for asked, item in paper.items:
            if item.key.is_one_of and item_id(asked, item) not in rulings:
                right, name = sum(each.right for each in item.choices), part_name(asked.question, item.part)
                if not right:
                    none[name].append(paper.version)
                elif right > 1 and asked.slot in slots:
                    several[name].append(paper.version)
    for name, versions in none.items():
        yield (
            f"No printed option of {name} is right on {_versions(versions)}. Grade with --void {name} or "
            f"--full-credit {name}, or give points by hand. Until then those responses wait for a person. "
            "If the papers set that question twice, give the item's number in place of its name."
        )
    for name, versions in several.items():
        yield f"Several printed options of {name} are right on {_versions(versions)}. Each earns the points."


def _versions(versions: list[int]) -> str:
    listed = excerpt(", ".join(map(str, dict.fromkeys(versions))), 200)
    return f"version {listed}" if len(set(versions)) == 1 else f"versions {listed}"

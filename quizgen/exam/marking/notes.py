"""What an instructor is told after marking: what is missing, outdated, or left for a person."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from quizgen.core.errors import counted, excerpt
from quizgen.exam.marking.scores import Marked, unmarked
from quizgen.exam.marking.submission import UNREAD
from quizgen.exam.papers import Exam, points_text, sorted_labels

_MOST_UNCLEAR = 30  # responses among the notes; review.csv has them all
_MOST_NAMES = 10  # in one note
_IF_ABSENT = "For an absent student, delete the row: they then get no total, and no feedback with solutions."


def unsolved_notes(exam: Exam, results: Sequence[Marked]) -> Iterator[str]:
    """A note for each question that was marked by its stored key alone, with the first reason met."""
    reasons: dict[str, str] = {}
    for marked in results:
        reasons = marked.unsolved | reasons
    for question, reason in reasons.items():
        yield (
            f"{question} cannot be solved again as it was printed. {reason} It is marked by the stored key, "
            f"and its feedback has no working. {exam.plugin_advice}".strip()
        )


def gap_notes(exam: Exam, results: Sequence[Marked]) -> Iterator[str]:
    """Notes on students with no responses, and on totals that are out of different maximums."""
    if missing := [str(paper.student) for paper in unmarked(exam, results)]:
        yield f"No row of responses, so no total, for {listed(missing)}."
    yield from _blank_notes([marked for marked in results if marked.is_blank])
    if large := [f"{marked.who}, {points_text(marked.bonus)}" for marked in results if _is_large(marked)]:
        yield f"Check these bonuses, which are larger than the whole paper's points: {listed(large)}."
    maximums = {marked.out_of for marked in results}
    if len(maximums) > 1:
        yield (
            "The void questions are not on every paper, so the totals in marks.csv are out of different "
            f"maximums. The report and the gradebook scale them to {points_text(max(maximums))}."
        )


def _is_large(marked: Marked) -> bool:
    return abs(marked.bonus) > marked.out_of


def _blank_notes(blank: Sequence[Marked]) -> Iterator[str]:
    """A note for each total that students with no responses have."""
    for total in dict.fromkeys(marked.total for marked in blank):
        alike = [marked for marked in blank if marked.total == total]
        if total is None:
            result = "There is no total until the open items get points. For an absent student, give none."
        elif total:
            source = "with the bonus" if any(marked.bonus for marked in alike) else "by --full-credit"
            result = f"Each scores {points_text(total)}, {source}. {_IF_ABSENT}"
        else:
            result = f"Each scores 0. {_IF_ABSENT}"
        names = listed([marked.who for marked in alike])
        yield f"The report leaves out {names}, whose responses are all empty. {result}"


def outdated_notes(earlier: Iterable[Path], folder: Path, current: Collection[str]) -> Iterator[str]:
    """A note that names those earlier files in `folder` whose names are not among the `current` ones."""
    names = [file.relative_to(folder) for file in earlier]
    if left := [str(name) for name in names if name.as_posix() not in current]:
        yield f"This run did not write, and may have outdated, these files in {folder}: {listed(left)}."


def removed_notes(removed: Iterable[Path], folder: Path) -> Iterator[str]:
    """A note on the PDFs that a run which typesets nothing has outdated, and so removes."""
    counts = Counter(file.relative_to(folder).parts[0] for file in removed)
    if places := [
        name if name.endswith(".pdf") else f"{counted(n, 'PDF')} in {name}/" for name, n in counts.items()
    ]:
        yield (
            f"These were out of date, and are removed from {folder}: {', '.join(places)}. "
            "Grade without --marks-only to make them again."
        )


def unsettled_notes(results: Sequence[Marked], review: Path) -> Iterator[str]:
    """Notes on the items that wait for a person, all of which the file `review` lists."""
    waiting = [(marked, score) for marked in results for score in marked.unsettled]
    doubtful = [(marked, score) for marked, score in waiting if score.outcome != "open"]
    unclear = [(marked, score) for marked, score in doubtful if score.response != UNREAD]
    if unread := len(doubtful) - len(unclear):
        yield f"A person must read {counted(unread, 'response')} marked `{UNREAD}`."
    for marked, score in unclear[:_MOST_UNCLEAR]:
        student = f", {marked.student}" if marked.student.key else ""
        yield (
            f"{marked.place}: version {marked.version}{student}, item {score.label}: "
            f"unclear response `{excerpt(score.response, 40)}`. {excerpt(score.note, 200)}"
        )
    # Essays are only counted: there is one on every paper, and they would crowd out what is unexpected.
    essays = [score for _, score in waiting if score.outcome == "open"]
    for question in dict.fromkeys(score.question for score in essays):
        labels = [score.label for score in essays if score.question == question]
        items, papers = " or ".join(sorted_labels(labels)), counted(len(labels), "paper")
        yield f"Item {items} ({question}) is open: it needs points on {papers}."
    if waiting:
        empty = sum(marked.total is None for marked in results)
        _, first = waiting[0]
        yield (
            f"{counted(empty, 'total')} left empty: {review} lists {counted(len(waiting), 'item')} for a "
            "person. Settle them with `quizgen review`, or retype each, or give its points in a column such "
            f"as `{first.label}:points`, and grade again."
        )


def listed(names: list[str]) -> str:
    """The first few names, and how many more there are."""
    shown, others = "; ".join(names[:_MOST_NAMES]), names[_MOST_NAMES:]
    return f"{shown}; and {len(others):,} more" if others else shown

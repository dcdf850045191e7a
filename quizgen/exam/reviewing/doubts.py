"""Work on the marking page that no longer stands: cells that were saved over, and marks by an earlier key."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from quizgen.core.errors import counted, excerpt
from quizgen.exam.item_names import item_id
from quizgen.exam.marking.responses_file import ResponsesFile
from quizgen.exam.marking.rulings import Rulings
from quizgen.exam.marking.submission import UNREAD, Submission
from quizgen.exam.reviewing.history import HISTORY, History, Trail, Who
from quizgen.exam.reviewing.sittings import Sitting, key_stamp


@dataclass(frozen=True)
class Overwritten:
    """A cell that holds `now` where the page left `entered`. `sitting` is None if its row is gone.

    `is_earlier_text` tells a save from an old copy of the file, which nobody meant, from an edit.
    """

    who: Who
    sitting: Sitting | None
    column: str
    entered: str
    now: str
    is_earlier_text: bool


def overwritten(trails: Mapping[str, Trail], sittings: Mapping[str, Sitting]) -> Iterator[Overwritten]:
    """The cells that another program has changed since the page wrote them."""
    for trail in trails.values():
        sitting = _sitting_of(trail, trails, sittings)
        for column, (*earlier, entered) in trail.texts.items():
            now = sitting.text(column) if sitting else ""
            if entered not in (now, UNREAD):
                yield Overwritten(trail.names[-1], sitting, column, entered, now, now in earlier)


def _sitting_of(trail: Trail, trails: Mapping[str, Trail], sittings: Mapping[str, Sitting]) -> Sitting | None:
    """The trail's row, which has its first name again if the id that was typed for it is lost."""
    first, latest = trail.names[0].key, trail.names[-1].key
    is_another = first in trails or "version" in trail.texts  # a row that the page added never had that name
    return sittings.get(latest) or (None if is_another else sittings.get(first))


def outdated(sitting: Sitting, trail: Trail | None, rulings: Rulings) -> list[str]:
    """The labels of the items whose points were given on the page by a key that has since been corrected."""
    if trail is None:
        return []
    return [
        item.label
        for asked, item in sitting.submission.paper.items
        if item.label in trail.keys
        and item.label in sitting.submission.by_hand
        and not (item.key.is_open or item_id(asked, item) in rulings)
        and trail.keys[item.label] != key_stamp(item)
    ]


def review_notes(
    folder: Path, responses: ResponsesFile, submissions: Sequence[Submission], rulings: Rulings
) -> Iterator[str]:
    """Notes for `grade` on what it would otherwise mark in silence."""
    if not (folder / HISTORY).exists():
        return
    trails = History(folder).trails()
    rows = (Sitting(responses, submission, None) for submission in submissions)
    sittings = {sitting.who.key: sitting for sitting in rows}
    if lost := [each for each in overwritten(trails, sittings) if each.is_earlier_text]:
        yield (
            f"{responses.table.path} has lost {counted(len(lost), 'cell')} from `review`, such as "
            f"`{excerpt(lost[0].entered, 40)}` under `{lost[0].column}` for version {lost[0].who.version}. "
            "A spreadsheet may have saved an older copy. Run `quizgen review` to put them back."
        )
    if count := sum(len(outdated(sitting, trails.get(key), rulings)) for key, sitting in sittings.items()):
        yield (
            f"The points for {counted(count, 'item')} were given in `quizgen review` by a key that has since "
            "changed. They stand until you mark them again there, where they are in the queue."
        )

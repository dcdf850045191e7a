"""Everything for a learner, in one go."""

from pathlib import Path

from quizgen.api.deck import draft_deck
from quizgen.api.printing import draft_flashcards, draft_sheet, draft_worksheet
from quizgen.api.result import Draft, Progress
from quizgen.export.print.printer import Printer
from quizgen.export.print.sheet import belongs_on_sheet
from quizgen.library.model import Library


def draft_all(
    library: Library,
    folder: Path | None,
    printer: Printer,
    seed: str,
    deck_seed: str | None,
    jobs: int | None,
    progress: Progress,
) -> Draft:
    """The deck, a worksheet with its solutions, flashcards and the formula sheet, as the cards allow."""
    drafts, notes = [], []
    if any(entry.facts or entry.questions for entry in library.entries):
        drafts.append(draft_deck(library, seed=deck_seed, jobs=jobs, progress=progress))
        drafts.append(draft_flashcards(library, printer, seed))
    if library.questions:
        drafts.append(draft_worksheet(library, printer, seed))
    else:
        notes.append("These cards hold no questions, so there is no worksheet.")
    if not drafts or any(map(belongs_on_sheet, library.entries)):
        drafts.append(draft_sheet(library, printer))
    files: dict[Path, bytes] = {}
    for draft in drafts:
        files |= {(folder or path.parent) / path.name: data for path, data in draft.files.items()}
        notes += draft.notes
    return Draft(files, seed, tuple(dict.fromkeys(notes)))

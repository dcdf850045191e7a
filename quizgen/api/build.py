"""Everything for a learner, in one go."""

from functools import partial
from pathlib import Path

from quizgen.api.deck import draft_deck
from quizgen.api.printing import draft_flashcards, draft_sheet, draft_worksheet
from quizgen.api.result import Draft, Progress
from quizgen.export.print.printer import Printer
from quizgen.export.print.sheet import belongs_on_sheet
from quizgen.generate.parallel import meanwhile
from quizgen.library.model import Library

_WORTH_A_PROCESS = 12  # questions; with fewer, the PDFs take less time than starting one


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
    is_large = len(library.questions) >= _WORTH_A_PROCESS
    with meanwhile(partial(_draft_pdfs, printer, seed), library, jobs if is_large else 1) as pdfs:
        drafts = (
            [draft_deck(library, seed=deck_seed, jobs=jobs, progress=progress)] if _has_notes(library) else []
        )
        drafts += pdfs()
    notes = [] if library.questions else ["These cards hold no questions, so there is no worksheet."]
    files: dict[Path, bytes] = {}
    for draft in drafts:
        files |= {(folder or path.parent) / path.name: data for path, data in draft.files.items()}
        notes += draft.notes
    return Draft(files, seed, tuple(dict.fromkeys(notes)))


def _has_notes(library: Library) -> bool:
    return any(entry.facts or entry.questions for entry in library.entries)


def _draft_pdfs(printer: Printer, seed: str, library: Library) -> list[Draft]:
    has_sheet = not _has_notes(library) or any(map(belongs_on_sheet, library.entries))
    sheet = [draft_sheet(library, printer)] if has_sheet else []
    worksheet = [draft_worksheet(library, printer, seed)] if library.questions else []
    # Last, since they take the most memory, and the others would add to it.
    flashcards = [draft_flashcards(library, printer, seed)] if _has_notes(library) else []
    return [*flashcards, *worksheet, *sheet]

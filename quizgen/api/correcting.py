"""The files and notes that `grade` adds for an exam with corrections."""

from collections.abc import Sequence
from pathlib import Path

from quizgen.exam.corrections import changes
from quizgen.exam.corrections.changes import CHANGED_MARKS, Changed
from quizgen.exam.corrections.folder import Corrected, copy_name
from quizgen.exam.marking.rulings import Rulings
from quizgen.exam.marking.scores import Marked
from quizgen.exam.marking.submission import Submission
from quizgen.exam.papers import Exam, Paper, pdf_name, solved_again
from quizgen.exam.record.corrections import CORRECTIONS, corrections_bytes
from quizgen.export.exam_tables import changed_marks_csv, key_csv
from quizgen.export.print.exam_papers import corrected_solutions
from quizgen.export.print.printer import Printer
from quizgen.wording.language import in_own_language


def correction_files(
    corrected: Corrected,
    changed: Changed,
    folder: Path,
    submissions: Sequence[Submission],
    results: Sequence[Marked],
    rulings: Rulings,
) -> tuple[dict[str, bytes], list[str]]:
    """The cards' copies, their keys, key.csv and the changed marks, where these are new; and notes."""
    files = {copy_name(card_id): card.text.encode() for card_id, card in corrected.copies.items()}
    if corrected.stored.cards or (folder / CORRECTIONS).exists():
        files[CORRECTIONS] = corrections_bytes(corrected.stored)
    files = {name: content for name, content in files.items() if not _holds(folder / name, content)}
    notes = [*changes.card_notes(corrected, changed, folder), *corrected.notes]
    if changed:
        found = changes.changed_marks(corrected.before, changed, submissions, results, rulings)
        files |= {"key.csv": key_csv(corrected.exam), CHANGED_MARKS: changed_marks_csv(found)}
        notes += [
            *changes.change_notes(found, folder / CHANGED_MARKS),
            *changes.by_hand_notes(corrected, results),
        ]
    return files, [*notes, *changes.option_notes(corrected.exam.papers, changed, rulings)]


def _holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.read_bytes() == content


def solutions_name(paper: Paper) -> str:
    return f"solutions/{pdf_name(paper)}"


def outdated_solutions(exam: Exam, changed: Changed, folder: Path) -> list[Paper]:
    """The papers with changed keys, and those whose solutions an earlier correction left to be made."""
    was_corrected = (folder / CORRECTIONS).exists()
    return [
        paper
        for paper in exam.papers
        if paper.version in changed or (was_corrected and not (folder / solutions_name(paper)).exists())
    ]


@in_own_language
def print_solutions(exam: Exam, printer: Printer, stage: Path, paper: Paper) -> tuple[None, Sequence[str]]:
    """Write one paper's solutions by its present keys. Returns notes, as `run_printing` takes them."""
    again = (solved_again(exam, paper.version, asked) for asked in paper.questions)
    printed = corrected_solutions(
        printer, exam, paper, [None if isinstance(each, str) else each for each in again]
    )
    (stage / "solutions").mkdir(exist_ok=True)
    (stage / solutions_name(paper)).write_bytes(printed.pdf)
    return None, printed.notes

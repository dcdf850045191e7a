"""An exam's folder and its typed responses to marks, a report and feedback."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from os import PathLike
from pathlib import Path

from quizgen.api.correcting import correction_files, outdated_solutions, print_solutions, solutions_name
from quizgen.api.exams import run_printing
from quizgen.api.printing import printer_for
from quizgen.api.result import Progress, Written
from quizgen.core.files import FilePath, locked, staged
from quizgen.exam.corrections.changes import changed_questions
from quizgen.exam.corrections.folder import copy_name, corrected
from quizgen.exam.making.folder import RESPONSES, check_not_input
from quizgen.exam.marking.columns import read_responses_table
from quizgen.exam.marking.gradebook import read_gradebook
from quizgen.exam.marking.notes import (
    gap_notes,
    outdated_notes,
    removed_notes,
    unsettled_notes,
    unsolved_notes,
)
from quizgen.exam.marking.own_responses import check_own_responses
from quizgen.exam.marking.responses import submissions_in
from quizgen.exam.marking.responses_file import ResponsesFile
from quizgen.exam.marking.rulings import RULINGS, Rulings, dropped_notes, rulings_csv, rulings_for
from quizgen.exam.marking.scores import Marked
from quizgen.exam.marking.scoring import mark_submission
from quizgen.exam.marking.submission import Submission
from quizgen.exam.marking.totals import with_totals
from quizgen.exam.marking.typeset import STAMP, is_typeset, stamp_of
from quizgen.exam.papers import Exam, Paper, distinct, file_stem
from quizgen.exam.record.corrections import CORRECTIONS
from quizgen.exam.record.file import read_record
from quizgen.exam.reviewing.doubts import review_notes
from quizgen.exam.scanning.crops import with_crops
from quizgen.export.exam_tables import marks_by_question_csv, marks_csv, review_csv
from quizgen.export.print.exam_papers import feedback
from quizgen.export.print.exam_report import report
from quizgen.export.print.printer import Printer
from quizgen.wording.language import in_own_language

_GRADEBOOK = "gradebook-marked"
_REPORT = "report.pdf"


def grade(
    folder: FilePath,
    responses: FilePath | None = None,
    *,
    void: str | Iterable[str] = (),
    full_credit: str | Iterable[str] = (),
    rekey: FilePath | Iterable[FilePath] = (),
    marks_only: bool = False,
    gradebook: FilePath | None = None,
    id_column: str | None = None,
    total_column: str | None = None,
    encoding: str | None = None,
    font_size: float | None = None,
    font_paths: FilePath | Iterable[FilePath] = (),
    templates: FilePath | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Written:
    """Write marks.csv, marks-by-question.csv, review.csv, report.pdf and feedback/ in an exam's folder.

    `responses` is by default the folder's responses.csv. Unclear ones are listed in the result's notes.
    `rekey` names corrected cards, which hold in later runs too. With `marks_only`, no PDF is made.
    """
    folder, removed = Path(folder), list[Path]()
    cards = [Path(each) for each in ([rekey] if isinstance(rekey, str | PathLike) else rekey)]
    with locked(folder), staged(folder, last=CORRECTIONS, removed=removed) as stage:
        printed = read_record(folder)
        printer = None if marks_only else printer_for(printed.paper_size, font_paths, templates, font_size)
        corrections = corrected(printed, folder, cards)
        exam, changed = corrections.exam, changed_questions(corrections)
        void, full_credit = _names(void), _names(full_credit)
        rulings = rulings_for(exam, void, full_credit)
        typed = folder / RESPONSES if responses is None else Path(responses)
        check_own_responses(typed, folder, printed)
        table = read_responses_table(typed, encoding)
        submissions, notes = submissions_in(table, exam)
        file = ResponsesFile(table)
        submissions, scan_notes = with_crops(submissions, folder, file)
        notes += scan_notes
        notes += review_notes(folder, file, submissions, rulings) if typed == folder / RESPONSES else []
        notes += dropped_notes(folder, exam, rulings)
        if cards and not changed:
            notes.append("The cards given to --rekey are those that the exam has already, so no key changed.")
        options = {"id_column": id_column, "total_column": total_column, "encoding": encoding}
        course = None if gradebook is None else read_gradebook(Path(gradebook), exam, submissions, **options)

        run = _Run(exam, folder, stage, jobs, progress, notes, removed)
        unprinted = outdated_solutions(exam, changed, folder)
        results = (
            run.typeset(printer, submissions, rulings, unprinted)
            if printer
            else run.mark(submissions, rulings, unprinted)
        )
        files, correction_notes = correction_files(
            corrections, changed, folder, submissions, results, rulings
        )
        files = run.files | _tables(exam, results) | files
        notes += [*correction_notes, *unsolved_notes(exam, results), *gap_notes(exam, results)]
        if course:
            files[_GRADEBOOK + course.suffix], course_notes = with_totals(course, results)
            notes += course_notes
        if rulings or (folder / RULINGS).exists():
            files[RULINGS] = rulings_csv(void, full_credit)
        run.write(files, [typed, course.table.path] if course else [typed])
        removed += [
            folder / copy_name(each) for each in exam.blueprint.cards if each not in corrections.copies
        ]
        earlier = [*folder.glob(f"{_GRADEBOOK}.*"), *sorted(folder.glob("feedback/*.pdf"))]
        notes += outdated_notes(earlier, folder, {*files, *_feedback_names(submissions)})
        names = [
            *(name for name in files if name != STAMP),
            *(each for each in ("solutions", "feedback") if (stage / each).exists()),
        ]
    notes += unsettled_notes(results, folder / "review.csv")
    return Written(tuple(folder / name for name in names), None, tuple(dict.fromkeys(notes)))


def _names(given: str | Iterable[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)


def _tables(exam: Exam, results: Sequence[Marked]) -> dict[str, bytes]:
    return {
        "marks.csv": marks_csv(exam, results),
        "marks-by-question.csv": marks_by_question_csv(exam, results),
        "review.csv": review_csv(exam, results),
    }


def _feedback_names(submissions: Sequence[Submission]) -> list[str]:
    stems = distinct(file_stem(each.paper.version, each.student) for each in submissions)
    return [f"feedback/{stem}.pdf" for stem in stems]


@dataclass
class _Run:
    """One run's marking. It adds to `notes`, to the small `files` to write, and to those to be `removed`."""

    exam: Exam
    folder: Path
    stage: Path
    jobs: int | None
    progress: Progress | None
    notes: list[str]
    removed: list[Path]
    files: dict[str, bytes] = field(default_factory=dict)

    def typeset(
        self,
        printer: Printer,
        submissions: Sequence[Submission],
        rulings: Rulings,
        unprinted: Sequence[Paper],
    ) -> list[Marked]:
        """The marks. It makes the feedback, the report, and the solutions of the `unprinted` papers."""
        recipe = replace(self.exam, papers=())  # all that a worker process needs
        (self.stage / "feedback").mkdir()
        tasks = list(zip(submissions, _feedback_names(submissions), strict=True))
        work = partial(_mark_and_print, recipe, rulings, printer, self.stage)
        results, feedback_notes = run_printing(work, tasks, self.jobs, self.progress)
        solve = partial(print_solutions, recipe, printer, self.stage)
        _, solution_notes = run_printing(solve, unprinted, self.jobs, self.progress)
        printed = report(printer, self.exam, results)
        self.files |= {_REPORT: printed.pdf, STAMP: stamp_of(self.exam, results)}
        self.notes += [*feedback_notes, *solution_notes, *printed.notes]
        return results

    def mark(
        self, submissions: Sequence[Submission], rulings: Rulings, unprinted: Sequence[Paper]
    ) -> list[Marked]:
        """The marks. Each PDF that `typeset` would make anew is removed, unless it is still current."""
        work = partial(_mark, replace(self.exam, papers=()), rulings)
        results, _ = run_printing(work, submissions, self.jobs, self.progress)
        names = list(map(solutions_name, unprinted))
        if not is_typeset(self.folder, stamp_of(self.exam, results)):
            names += [_REPORT, *_feedback_names(submissions)]
            self.removed.append(self.folder / STAMP)
        outdated = [self.folder / name for name in names if (self.folder / name).exists()]
        self.removed += outdated
        self.notes += removed_notes(outdated, self.folder)
        return results

    def write(self, files: dict[str, bytes], inputs: list[Path]) -> None:
        for name, content in files.items():
            check_not_input(self.folder / name, inputs)
            (self.stage / name).parent.mkdir(exist_ok=True)
            (self.stage / name).write_bytes(content)


@in_own_language
def _mark(exam: Exam, rulings: Rulings, submission: Submission) -> tuple[Marked, Sequence[str]]:
    return mark_submission(exam, submission, rulings, marks_only=True)[0], ()


@in_own_language
def _mark_and_print(
    exam: Exam, rulings: Rulings, printer: Printer, stage: Path, task: tuple[Submission, str]
) -> tuple[Marked, Sequence[str]]:
    """Mark one submission and write its feedback under the given name. Returns its marks, and notes."""
    submission, name = task
    marked, variants = mark_submission(exam, submission, rulings)
    printed = feedback(printer, exam, submission.paper, variants, marked)
    (stage / name).write_bytes(printed.pdf)
    return marked, printed.notes

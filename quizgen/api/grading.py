"""An exam's folder and its typed responses to marks, a report and feedback."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from quizgen.api.exams import run_printing
from quizgen.api.printing import printer_for
from quizgen.api.result import Progress, Written
from quizgen.core.files import FilePath, locked, staged
from quizgen.exam.making.folder import RESPONSES, check_not_input
from quizgen.exam.marking.gradebook import read_gradebook
from quizgen.exam.marking.history import RULINGS, check_own_responses, dropped_notes, rulings_csv
from quizgen.exam.marking.notes import gap_notes, outdated_notes, unsettled_notes, unsolved_notes
from quizgen.exam.marking.responses import read_submissions
from quizgen.exam.marking.scores import Marked, Rulings, mark_submission, rulings_for
from quizgen.exam.marking.submission import Submission
from quizgen.exam.marking.totals import with_totals
from quizgen.exam.papers import Exam, distinct, file_stem
from quizgen.exam.record.file import read_record
from quizgen.export.exam_tables import marks_by_question_csv, marks_csv, review_csv
from quizgen.export.print.exam_papers import feedback
from quizgen.export.print.exam_report import report
from quizgen.export.print.printer import Printer

_GRADEBOOK = "gradebook-marked"


def grade(
    folder: FilePath,
    responses: FilePath | None = None,
    *,
    void: str | Iterable[str] = (),
    full_credit: str | Iterable[str] = (),
    gradebook: FilePath | None = None,
    id_column: str | None = None,
    total_column: str | None = None,
    encoding: str | None = None,
    font_paths: FilePath | Iterable[FilePath] = (),
    templates: FilePath | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Written:
    """Write marks.csv, review.csv, report.pdf and feedback/ in an exam's folder.

    `responses` is by default the folder's responses.csv. Unclear ones are listed in the result's notes.
    """
    folder = Path(folder)
    with locked(folder), staged(folder) as stage:
        exam = read_record(folder)
        printer = printer_for(exam.paper_size, font_paths, templates)
        void, full_credit = _names(void), _names(full_credit)
        rulings = rulings_for(exam, void, full_credit)
        typed = folder / RESPONSES if responses is None else Path(responses)
        check_own_responses(typed, folder, exam)
        submissions, notes = read_submissions(typed, exam, encoding)
        notes += dropped_notes(folder, exam, rulings)
        options = {"id_column": id_column, "total_column": total_column, "encoding": encoding}
        course = None if gradebook is None else read_gradebook(Path(gradebook), exam, submissions, **options)
        (stage / "feedback").mkdir()
        work = partial(_mark_and_print, replace(exam, papers=()), rulings, printer, stage / "feedback")
        stems = distinct(file_stem(each.paper.version, each.student) for each in submissions)
        tasks = list(zip(submissions, stems, strict=True))
        results, printing_notes = run_printing(work, tasks, jobs, progress)
        printed = report(printer, exam, results)
        files = {"marks.csv": marks_csv(exam, results), "review.csv": review_csv(exam, results)}
        files["marks-by-question.csv"] = marks_by_question_csv(exam, results)
        files["report.pdf"] = printed.pdf
        notes += [*printing_notes, *unsolved_notes(exam, results), *printed.notes, *gap_notes(exam, results)]
        if course:
            copy, course_notes = with_totals(course, results)
            files[_GRADEBOOK + course.suffix] = copy
            notes += course_notes
        if rulings or (folder / RULINGS).exists():
            files[RULINGS] = rulings_csv(void, full_credit)
        for name, content in files.items():
            check_not_input(folder / name, [typed, course.table.path] if course else [typed])
            (stage / name).write_bytes(content)
        earlier = [*folder.glob(f"{_GRADEBOOK}.*"), *sorted(folder.glob("feedback/*.pdf"))]
        notes += outdated_notes(earlier, folder, stage)
    notes += unsettled_notes(results, folder / "review.csv")
    return Written(tuple(folder / name for name in (*files, "feedback")), None, tuple(dict.fromkeys(notes)))


def _names(given: str | Iterable[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)


def _mark_and_print(
    exam: Exam, rulings: Rulings, printer: Printer, folder: Path, task: tuple[Submission, str]
) -> tuple[Marked, Sequence[str]]:
    """Mark one submission and write its feedback under the given stem. Returns its marks, and notes."""
    submission, stem = task
    marked, variants = mark_submission(exam, submission, rulings)
    printed = feedback(printer, exam, submission.paper, variants, marked)
    (folder / f"{stem}.pdf").write_bytes(printed.pdf)
    return marked, printed.notes

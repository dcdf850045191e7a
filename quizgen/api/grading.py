"""An exam's folder and its typed responses to marks, a report and feedback."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from quizgen.api.exams import RESPONSES
from quizgen.api.printing import printer_for
from quizgen.api.result import Progress, Written
from quizgen.api.staging import staged
from quizgen.core.errors import Place, QuizgenError, counted, excerpt
from quizgen.core.files import FilePath
from quizgen.exam.marking.gradebook import read_gradebook
from quizgen.exam.marking.responses import Script, read_scripts
from quizgen.exam.marking.scores import Marked, Rulings, mark_script, rulings_for
from quizgen.exam.papers import Exam, distinct, file_stem, points_text, solved_again, sorted_labels
from quizgen.exam.record import read_record
from quizgen.export.exam_tables import marks_csv, review_csv, unmarked
from quizgen.export.gradebook import gradebook_copy
from quizgen.export.print.exam_papers import feedback
from quizgen.export.print.exam_report import report
from quizgen.export.print.printer import Printer
from quizgen.generate.parallel import run_jobs

_MOST_LISTED = 30  # unclear responses among the notes; review.csv has them all
_GRADEBOOK = "gradebook-marked"
_Graded = tuple[Marked, dict[str, str], tuple[str, ...]]


def grade(
    folder: FilePath,
    responses: FilePath | None = None,
    *,
    void: str | Iterable[str] = (),
    full_credit: str | Iterable[str] = (),
    gradebook: FilePath | None = None,
    id_column: str | None = None,
    font_paths: FilePath | Iterable[FilePath] = (),
    templates: FilePath | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Written:
    """Write marks.csv, review.csv, report.pdf and feedback/ in an exam's folder.

    `responses` is by default the folder's responses.csv. Unclear ones are listed in the result's notes.
    """
    folder = Path(folder)
    exam = read_record(folder)
    printer = printer_for(exam.paper_size, font_paths, templates)
    rulings = rulings_for(exam, _names(void), _names(full_credit))
    typed = folder / RESPONSES if responses is None else Path(responses)
    scripts, notes = read_scripts(typed, exam)
    students = {script.student.key: script.student for script in scripts if script.student.key}
    course = None if gradebook is None else read_gradebook(Path(gradebook), exam, students, id_column)
    with staged(folder) as stage:
        results = _mark_all(exam, scripts, rulings, printer, stage / "feedback", jobs, progress, notes)
        printed = report(printer, exam, results)
        files = {"marks.csv": marks_csv(exam, results), "review.csv": review_csv(exam, results)}
        files["report.pdf"] = printed.pdf
        notes += [*printed.notes, *_gaps(exam, results)]
        if course:
            name = _GRADEBOOK + course.suffix
            files[name], gradebook_notes = gradebook_copy(course, exam.blueprint.title, results)
            notes += gradebook_notes
        for name, content in files.items():
            _check_not_input(folder / name, [typed, *([course.table.path] if course else [])])
            (stage / name).write_bytes(content)
        notes += _stale(folder, stage)
    notes += _unsettled(results, typed, folder / "review.csv")
    return Written(tuple(folder / name for name in (*files, "feedback")), None, tuple(dict.fromkeys(notes)))


def _names(given: str | Iterable[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)


def _check_not_input(path: Path, inputs: Sequence[Path]) -> None:
    if path.exists() and any(map(path.samefile, inputs)):
        raise QuizgenError(
            "`grade` writes this file, so it cannot also read it.", "Rename it.", Place(str(path))
        )


def _mark_all(
    exam: Exam,
    scripts: list[Script],
    rulings: Rulings,
    printer: Printer,
    folder: Path,
    jobs: int | None,
    progress: Progress | None,
    notes: list[str],
) -> list[Marked]:
    """Mark each script and write its feedback in `folder`. What the user should know is added to `notes`."""
    folder.mkdir()
    work = partial(_mark_one, replace(exam, papers=()), rulings, printer)
    results, lost = [], dict[str, str]()
    with closing(run_jobs(work, list(zip(scripts, _files(scripts, folder), strict=True)), jobs)) as graded:
        for marked, reasons, printing_notes in graded:
            results.append(marked)
            lost = reasons | lost
            notes += printing_notes
            if progress:
                progress(len(results), len(scripts))
    notes += (
        f"{question} cannot be solved again as it was printed. {reason} It is marked by the stored key, "
        f"and its feedback has no working. {exam.plugin_advice}".strip()
        for question, reason in lost.items()
    )
    return results


def _files(scripts: list[Script], folder: Path) -> Iterator[Path]:
    stems = distinct(file_stem(script.paper.version, script.student) for script in scripts)
    return (folder / f"{stem}.pdf" for stem in stems)


def _mark_one(exam: Exam, rulings: Rulings, printer: Printer, task: tuple[Script, Path]) -> _Graded:
    script, file = task
    paper = script.paper
    again = [solved_again(exam, paper.version, asked) for asked in paper.questions]
    variants = [None if isinstance(each, str) else each for each in again]
    marked = mark_script(script, variants, rulings)
    printed = feedback(printer, exam, paper, variants, marked)
    file.write_bytes(printed.pdf)
    lost = {a.question: each for a, each in zip(paper.questions, again, strict=True) if isinstance(each, str)}
    return marked, lost, printed.notes


def _gaps(exam: Exam, results: list[Marked]) -> Iterator[str]:
    if missing := [str(paper.student) for paper in unmarked(exam, results)]:
        yield f"No row of responses, so no total, for {_listed(missing)}."
    if blank := [each.who for each in results if each.is_blank]:
        yield f"The report leaves out {_listed(blank)}, whose responses are all empty. Each scores 0."
    if len(maximums := {marked.out_of for marked in results}) > 1:
        yield (
            "The void questions are not on every paper, so the totals in marks.csv are out of different "
            f"maximums. The report and the gradebook scale them to {points_text(max(maximums))}."
        )


def _stale(folder: Path, stage: Path) -> Iterator[str]:
    earlier = (*folder.glob(f"{_GRADEBOOK}.*"), *sorted(folder.glob("feedback/*.pdf")))
    names = [str(name) for file in earlier if not (stage / (name := file.relative_to(folder))).exists()]
    if names:
        yield f"This run did not write, and may have outdated, these files in {folder}: {_listed(names)}."


def _listed(names: list[str]) -> str:
    return "; ".join(names[:10]) + f"; and {len(names) - 10} more" * (len(names) > 10)


def _unsettled(results: list[Marked], typed: Path, review: Path) -> Iterator[str]:
    waiting = [(marked, score) for marked in results for score in marked.unsettled]
    # Essays are only counted: there is one on every paper, and they would crowd out what is unexpected.
    essays = Counter(score.question for _, score in waiting if score.outcome == "open")
    unclear = [(marked, score) for marked, score in waiting if score.outcome != "open"]
    for marked, score in unclear[:_MOST_LISTED]:
        whose = f"version {marked.version}" + f", {marked.student}" * bool(marked.student.key)
        yield (
            f"{Place(str(typed), marked.row)}: {whose}, item {score.label}: "
            f"unclear response `{excerpt(score.response, 40)}`. {excerpt(score.note, 200)}"
        )
    for question, count in essays.items():
        labels = sorted_labels(s.label for _, s in waiting if s.question == question and s.outcome == "open")
        papers = counted(count, "paper")
        yield f"Item {' or '.join(labels)} ({question}) is open: it needs points on {papers}."
    if waiting:
        empty = sum(marked.total is None for marked in results)
        yield (
            f"{counted(empty, 'total')} left empty: {review} lists {counted(len(waiting), 'item')} for a "
            f"person. Retype each, or give its points in a column such as `{waiting[0][1].label}:points`, "
            "and grade again."
        )

"""A blueprint and a class to an exam's folder, and more papers for one that exists."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from quizgen.api.printing import printer_for
from quizgen.api.result import Progress, Written
from quizgen.core.files import FilePath, locked, staged
from quizgen.exam.corrections.folder import corrected, printed_from
from quizgen.exam.making.answer_sheets import check_grids_are_used, id_digits, with_sheet
from quizgen.exam.making.candidates import Candidates, newcomers
from quizgen.exam.making.dealing import deal
from quizgen.exam.making.extending import changes_since
from quizgen.exam.making.folder import RESPONSES, SHEETS, earlier_exam, new_exam, print_runs
from quizgen.exam.marking.columns import read_responses_table
from quizgen.exam.papers import Exam, Paper, pdf_name, solved, with_items
from quizgen.exam.record.file import RECORD, record_bytes
from quizgen.export.exam_tables import extended_responses, key_csv, layout_csv, responses_csv
from quizgen.export.print.answer_sheet import answer_sheet
from quizgen.export.print.exam_papers import exam_paper, exam_solutions
from quizgen.export.print.printer import Printer
from quizgen.generate.parallel import run_jobs
from quizgen.wording.language import in_own_language

Task = TypeVar("Task")
Result = TypeVar("Result")


def write_exam(
    blueprint: FilePath,
    *,
    output: FilePath | None = None,
    versions: int | None = None,
    roster: FilePath | None = None,
    id_column: str | None = None,
    name_column: str | Sequence[str] | None = None,
    group_by: str | None = None,
    seat_column: str | None = None,
    encoding: str | None = None,
    extend: bool = False,
    seed: str | int | None = None,
    paper: str | None = None,
    font_size: float | None = None,
    font_paths: FilePath | Iterable[FilePath] = (),
    templates: FilePath | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Written:
    """A paper for each student on the roster, or `versions` papers, with solutions, key and response sheet.

    The folder is `output`, by default output/NAME for NAME.yaml. With `extend` it must hold an exam, which
    gains papers for the roster's new students, or until it has `versions`. `blueprint` may then be the
    folder itself.
    """
    source = Path(blueprint)
    usual = source if source.is_dir() else Path("output", source.stem)
    folder = usual if output is None else Path(output)
    seed = None if seed is None else str(seed)
    listed = None if roster is None else Path(roster)
    who = Candidates(versions, listed, id_column, name_column, group_by, encoding, seat_column)
    with locked(folder):
        exam = earlier_exam(folder, seed, paper) if extend else new_exam(source, folder, seed, paper)
        printer = printer_for(exam.paper_size, font_paths, templates, font_size)
        exam, students, notes = newcomers(exam, who)
        if not students:
            return Written((), exam.seed, (*notes, "Everyone has a paper already, so nothing was changed."))
        printed, copies = exam, {}
        if extend:
            corrections = corrected(printed, folder)
            exam, copies = corrections.exam, corrections.copies
            notes += changes_since(exam, None if source.is_dir() else source)
        dealt, reuse_notes = deal(exam, students, jobs)
        dealt = [printed_from(paper, copies) for paper in dealt]
        with staged(folder, last=RECORD) as stage:
            work = partial(_print_paper, replace(exam, papers=()), printer, stage, id_digits(exam), extend)
            added, printing_notes = run_printing(work, dealt, jobs, progress)
            check_grids_are_used(exam, added)
            notes += [*reuse_notes, *printing_notes, *_write_print_runs(exam, added, folder, stage)]
            (stage / RECORD).write_bytes(record_bytes(replace(printed, papers=(*printed.papers, *added))))
            _write_tables(replace(exam, papers=(*exam.papers, *added)), added, folder, stage, encoding)
            files = tuple(folder / path.name for path in sorted(stage.iterdir()))
    return Written(files, exam.seed, tuple(dict.fromkeys(notes)))


def run_printing(
    work: Callable[[Task], tuple[Result, Sequence[str]]],
    tasks: Sequence[Task],
    jobs: int | None,
    progress: Progress | None,
) -> tuple[list[Result], list[str]]:
    """The result of `work` on each task, and all the notes that it gave beside them."""
    results, notes = [], list[str]()
    with closing(run_jobs(work, tasks, jobs)) as finished:
        for result, more_notes in finished:
            results.append(result)
            notes += more_notes
            if progress:
                progress(len(results), len(tasks))
    return results, notes


@in_own_language
def _print_paper(
    exam: Exam, printer: Printer, stage: Path, id_digits: int, is_added: bool, dealt: Paper
) -> tuple[Paper, Sequence[str]]:
    """Solve one paper and write its PDFs. Returns the paper with its items, and notes."""
    variants = [solved(exam, dealt.version, asked, asked.choices) for asked in dealt.questions]
    paper = with_items(dealt, variants)
    notes = [warning for variant in variants for warning in variant.warnings]
    if exam.blueprint.has_sheets:
        paper, notes = with_sheet(exam, paper, variants, id_digits, is_added=is_added)
    pdfs = {
        "papers": exam_paper(printer, exam, paper, variants),
        "solutions": exam_solutions(printer, exam, paper, variants),
    }
    if paper.sheet:
        pdfs[SHEETS] = answer_sheet(printer, exam, paper, paper.sheet)
    for name, printed in pdfs.items():
        (stage / name).mkdir(exist_ok=True)
        (stage / name / pdf_name(paper)).write_bytes(printed.pdf)
        notes += printed.notes
    return paper, notes


def _write_print_runs(before: Exam, added: list[Paper], folder: Path, stage: Path) -> list[str]:
    from quizgen.export.print.print_run import write_print_run

    runs, notes = print_runs(before, added, folder, stage)
    for name, files in runs.items():
        (stage / name).parent.mkdir(exist_ok=True)
        write_print_run(files, stage / name)
    return notes


def _write_tables(exam: Exam, added: list[Paper], folder: Path, stage: Path, encoding: str | None) -> None:
    (stage / "key.csv").write_bytes(key_csv(exam))
    if exam.blueprint.has_sheets:
        (stage / SHEETS / "layout.csv").write_bytes(layout_csv(exam))
    # Read last of all: someone may have been typing responses while the papers were made.
    typed = folder / RESPONSES
    table = read_responses_table(typed, encoding) if typed.exists() else None
    (stage / RESPONSES).write_bytes(extended_responses(table, added) if table else responses_csv(exam))

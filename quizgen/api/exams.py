"""A blueprint and a class to an exam's folder, and more papers for one that exists."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from quizgen.api.printing import printer_for
from quizgen.api.result import Progress, Written
from quizgen.api.staging import staged
from quizgen.core.errors import Place, QuizgenError
from quizgen.core.files import FilePath
from quizgen.exam import record
from quizgen.exam.making.candidates import Candidates, newcomers
from quizgen.exam.making.dealing import deal
from quizgen.exam.making.extending import changes_since
from quizgen.exam.making.picking import read_blueprint, try_choices
from quizgen.exam.papers import Exam, Paper, distinct, file_stem, items_of, slug, solved
from quizgen.export.exam_tables import extended_responses, key_csv, responses_csv
from quizgen.export.print.exam_papers import exam_paper, exam_solutions
from quizgen.export.print.printer import Printer
from quizgen.generate.parallel import run_jobs
from quizgen.generate.sequence import seed_from
from quizgen.language import plugins

RESPONSES = "responses.csv"
_OWN_NAMES = ("papers", "solutions", "print", "print.pdf", "key.csv", RESPONSES)


def write_exam(
    blueprint: FilePath,
    *,
    output: FilePath | None = None,
    versions: int | None = None,
    roster: FilePath | None = None,
    id_column: str | None = None,
    name_column: str | None = None,
    group_by: str | None = None,
    extend: bool = False,
    seed: str | int | None = None,
    paper: str | None = None,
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
    folder = (
        Path(output) if output is not None else source if source.is_dir() else Path("output", source.stem)
    )
    seed = None if seed is None else str(seed)
    exam = _earlier_exam(folder, seed, paper) if extend else _new_exam(source, folder, seed, paper)
    printer = printer_for(exam.paper_size, font_paths, templates)
    who = Candidates(versions, None if roster is None else Path(roster), id_column, name_column, group_by)
    exam, students, notes = newcomers(exam, who)
    if not students:
        return Written((), exam.seed, (*notes, "Everyone has a paper already, so nothing was changed."))
    if extend:
        notes += changes_since(exam, None if source.is_dir() else source)
    dealt, reuse_notes = deal(exam, students, jobs)
    notes += reuse_notes
    with staged(folder, last=record.FILE) as stage:
        added: list[Paper] = []
        work = partial(_print_paper, replace(exam, papers=()), printer, stage)
        with closing(run_jobs(work, dealt, jobs)) as results:
            for made, printing_notes in results:
                added.append(made)
                notes += printing_notes
                if progress:
                    progress(len(added), len(dealt))
        notes += _write_print_runs(exam, added, folder, stage)
        _write_tables(exam, added, folder, stage)
        files = tuple(folder / path.name for path in sorted(stage.iterdir()))
    return Written(files, exam.seed, tuple(dict.fromkeys(notes)))


def _new_exam(source: Path, folder: Path, seed: str | None, paper: str | None) -> Exam:
    _check_free(folder)
    seed = seed_from(seed)
    names = tuple(file.name for file in plugins.LOADED)
    blueprint = read_blueprint(source, seed)
    # A later paper may be the first to meet such a question, when the exam's copy can no longer be mended.
    try_choices(blueprint, (pick for pick in blueprint.picks if pick.vary), seed, 1)
    return Exam(blueprint, seed, (paper or "a4").lower(), plugins=names)


def _check_free(folder: Path) -> None:
    place = Place(str(folder))
    if (folder / record.FILE).exists():
        mend = "Add papers to it with --extend, or name another folder with -o."
        raise QuizgenError("This folder already holds an exam.", mend, place)
    if folder.exists() and not folder.is_dir():
        raise QuizgenError("This is a file, and an exam needs a folder.", "Name another with -o.", place)
    if taken := [name for name in _OWN_NAMES if (folder / name).exists()]:
        cause = f"This folder already holds {', '.join(taken)}, which an exam would overwrite."
        raise QuizgenError(cause, "Name another folder with -o.", place)


def _earlier_exam(folder: Path, seed: str | None, paper: str | None) -> Exam:
    exam = record.read_record(folder)
    for option, given, kept in (
        ("--seed", seed, exam.seed),
        ("--paper", paper and paper.lower(), exam.paper_size),
    ):
        if given not in (None, kept):
            cause = f"This exam was made with {option} {kept}, and added papers must match it."
            raise QuizgenError(cause, f"Leave out {option}.", Place(str(folder)))
    return exam


def _write_print_runs(exam: Exam, added: list[Paper], folder: Path, stage: Path) -> list[str]:
    """All papers, the added ones alone, and each group that has gained one. Gives notes for the user."""
    from quizgen.export.print.print_run import write_print_run

    papers = [*exam.papers, *added]
    runs = {"print.pdf": papers}
    if exam.papers:
        runs[f"print-from-{added[0].version}.pdf"] = added
    if exam.group_by:
        runs |= {name: run for name, run in _groups(papers).items() if run[-1].version > len(exam.papers)}
    notes = []
    for name, run in runs.items():
        files = [_pdf((stage if p.version > len(exam.papers) else folder) / "papers", p) for p in run]
        if lost := next((file for file in files if not file.exists()), None):
            notes.append(f"{name} was left as it was, since {lost} is missing.")
        else:
            (stage / name).parent.mkdir(exist_ok=True)
            write_print_run(files, stage / name)
    return notes


def _write_tables(before: Exam, added: list[Paper], folder: Path, stage: Path) -> None:
    if not before.papers:
        _check_free(folder)
    elif len(record.read_record(folder).papers) != len(before.papers):
        cause = "Another run added papers to this exam meanwhile, so this one changed nothing."
        raise QuizgenError(cause, "Run it again.", Place(str(folder)))
    exam = replace(before, papers=(*before.papers, *added))
    (stage / record.FILE).write_bytes(record.record_bytes(exam))
    (stage / "key.csv").write_bytes(key_csv(exam))
    # Read last of all: someone may have been typing responses while the papers were made.
    typed = folder / RESPONSES
    (stage / RESPONSES).write_bytes(
        extended_responses(typed, added) if typed.exists() else responses_csv(exam)
    )


def _print_paper(exam: Exam, printer: Printer, stage: Path, dealt: Paper) -> tuple[Paper, Sequence[str]]:
    """Solve one paper and write its PDFs. It comes back with its keys."""
    variants = [solved(exam, dealt.version, asked, asked.choices) for asked in dealt.questions]
    questions = (
        replace(asked, items=items_of(variant, number, asked.points))
        for number, (asked, variant) in enumerate(zip(dealt.questions, variants, strict=True), 1)
    )
    paper, notes = replace(dealt, questions=tuple(questions)), list[str]()
    for name, layout in (("papers", exam_paper), ("solutions", exam_solutions)):
        printed = layout(printer, exam, paper, variants)
        (stage / name).mkdir(exist_ok=True)
        _pdf(stage / name, paper).write_bytes(printed.pdf)
        notes += printed.notes
    return paper, notes


def _pdf(folder: Path, paper: Paper) -> Path:
    return folder / f"{file_stem(paper.version, paper.student)}.pdf"


def _groups(papers: list[Paper]) -> dict[str, list[Paper]]:
    """Each group's papers, by the name of its print run."""
    groups: dict[str, list[Paper]] = {}
    for paper in papers:
        groups.setdefault(paper.student.group.casefold(), []).append(paper)
    names = distinct(slug(group) or "ungrouped" for group in groups)
    return {f"print/{name}.pdf": run for name, run in zip(names, groups.values(), strict=True)}

"""An exam's folder: opening the exam in it, what must not be overwritten, and its print runs."""

from pathlib import Path

from quizgen.core.errors import Place, QuizgenError
from quizgen.core.files import is_reserved
from quizgen.exam.making.picking import read_blueprint, try_choices
from quizgen.exam.papers import Exam, Paper, distinct, pdf_name, slug
from quizgen.exam.record.corrections import CORRECTIONS
from quizgen.exam.record.file import RECORD, read_record
from quizgen.generate.sequence import seed_from
from quizgen.language import plugins

RESPONSES = "responses.csv"
_OWN_NAMES = ("papers", "solutions", "print", "print.pdf", "key.csv", RESPONSES, CORRECTIONS)
SHEETS = "sheets"


def new_exam(source: Path, folder: Path, seed: str | None, paper: str | None) -> Exam:
    """An exam with no papers yet, from a blueprint's file. The folder must be free for it."""
    _check_free(folder)
    seed = seed_from(seed)
    names = tuple(file.name for file in plugins.LOADED)
    blueprint = read_blueprint(source, seed)
    if blueprint.has_sheets:
        _check_free(folder, (SHEETS, "scans/index.json", "scans/pages"))
    # A later paper may be the first to meet such a question, when the exam's copy can no longer be mended.
    try_choices(blueprint, (pick for pick in blueprint.picks if pick.vary), seed, 1)
    return Exam(blueprint, seed, (paper or "a4").lower(), plugins=names)


def earlier_exam(folder: Path, seed: str | None, paper: str | None) -> Exam:
    """The exam in the folder. A seed or paper size, if given, must be the one that it was made with."""
    exam, size = read_record(folder), paper and paper.lower()
    for option, given, kept in (("--seed", seed, exam.seed), ("--paper", size, exam.paper_size)):
        if given not in (None, kept):
            cause = f"This exam was made with {option} {kept}, and added papers must match it."
            raise QuizgenError(cause, f"Leave out {option}.", Place(str(folder)))
    return exam


def check_not_input(path: Path, inputs: list[Path]) -> None:
    if path.exists() and any(map(path.samefile, inputs)):
        cause = "`grade` writes this file, so it cannot also read it."
        raise QuizgenError(cause, "Rename it.", Place(str(path)))


def _check_free(folder: Path, names: tuple[str, ...] = _OWN_NAMES) -> None:
    place = Place(str(folder))
    if (folder / RECORD).exists():
        mend = "Add papers to it with --extend, or name another folder with -o."
        raise QuizgenError("This folder already holds an exam.", mend, place)
    if taken := [name for name in names if (folder / name).exists()]:
        cause = f"This folder already holds {', '.join(taken)}, which an exam would overwrite."
        raise QuizgenError(cause, "Name another folder with -o.", place)


def print_runs(
    before: Exam, added: list[Paper], folder: Path, stage: Path
) -> tuple[dict[str, list[Path]], list[str]]:
    """The PDFs to join for each print run, by its name, and notes for the user.

    The runs hold all papers, the added ones alone, and each group that has gained one. Earlier papers are
    in `folder`, and added ones in `stage`.
    """
    papers, first_added = [*before.papers, *added], added[0].version
    wanted = {"print.pdf": papers}
    if before.papers:
        wanted[f"print-from-{first_added}.pdf"] = added
    if before.group_by:
        groups = _groups(papers, folder)
        wanted |= {name: run for name, run in groups.items() if run[-1].version >= first_added}
    runs, notes = {}, []
    for name, run in wanted.items():
        files = [
            (folder if paper.version < first_added else stage) / kind / pdf_name(paper)
            for paper in run
            for kind in (("papers", SHEETS) if paper.sheet else ("papers",))
        ]
        if missing := [file for file in files if not file.exists()]:
            notes.append(f"{name} was left as it was, since {missing[0]} is missing.")
        else:
            runs[name] = files
    return runs, notes


def _groups(papers: list[Paper], folder: Path) -> dict[str, list[Paper]]:
    """Each group's papers, by the name of its print run."""
    groups: dict[str, list[Paper]] = {}
    for paper in papers:
        groups.setdefault(paper.student.group.casefold(), []).append(paper)
    names = distinct(slug(group) or "ungrouped" for group in groups)
    return {_run_name(name, folder): run for name, run in zip(names, groups.values(), strict=True)}


def _run_name(stem: str, folder: Path) -> str:
    """print/STEM.pdf, or print/STEM_group.pdf if Windows reserves the stem. An old run keeps its name."""
    usual = f"print/{stem}.pdf"
    return f"print/{stem}_group.pdf" if is_reserved(stem) and not (folder / usual).is_file() else usual

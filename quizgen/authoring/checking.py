"""Checking cards and blueprints."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from quizgen.authoring.trial import slips_in, try_card, try_variants
from quizgen.core import arguments
from quizgen.core.errors import Fault, Faults, Place, QuizgenError
from quizgen.core.files import read_text
from quizgen.core.limits import CARD_BYTES, VARIANTS
from quizgen.core.source import Source
from quizgen.exam.blueprint import Blueprint
from quizgen.exam.making.dealing import deal
from quizgen.exam.making.picking import in_pools, read_unpicked, try_choices, with_picks_made
from quizgen.exam.papers import Exam
from quizgen.exam.roster import Student
from quizgen.generate.checking.question import check_question
from quizgen.generate.checking.report import Finding, QuestionReport, Report
from quizgen.generate.parallel import Progress, run_jobs
from quizgen.language.scope import Names
from quizgen.library.images import Images
from quizgen.library.load import blueprints_in, library_of, load_library
from quizgen.library.model import Entry, Library, Question
from quizgen.library.select import select
from quizgen.text.templating.template import Template

SEED = "check"
SAMPLE = 200
_SET_AS_CHOICE = 20  # variants of a pick that has `choices`
_MOST_OUT_OF_STEPS = 3  # questions; each takes seconds, and a card can hold thousands


def check(
    library: Library,
    *,
    seed: str | int = SEED,
    sample: int = SAMPLE,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Report:
    """Look for faults in every variant of each question, or in a sample where there are too many.

    Faults are not raised: they are in the report's `errors` and `warnings`.
    """
    arguments.whole("sample", sample, 1, VARIANTS)
    work = partial(_checked, seed=str(seed), sample=sample)
    questions, reports, out_of_steps = library.questions, [], 0
    with closing(run_jobs(work, questions, jobs)) as results:
        for report in results:
            reports.append(report)
            if progress:
                progress(len(reports), len(questions))
            out_of_steps += any(finding.fault.kind == "out-of-steps" for finding in report.findings)
            if out_of_steps == _MOST_OUT_OF_STEPS and (left := len(questions) - len(reports)):
                cause = f"{out_of_steps} questions ran out of steps, so {left:,} more were not checked."
                unchecked = Finding("error", "file", Fault(cause, "Mend those, and check again."))
                return Report(str(seed), tuple(reports), (unchecked,))
    of_cards = tuple(finding for entry in library.entries for finding in try_card(entry))
    return Report(str(seed), tuple(reports), of_cards)


def _checked(question: Question, seed: str, sample: int) -> QuestionReport:
    report = check_question(question, seed=seed, sample=sample, typeset=try_variants)
    question.forget_compiled()
    return report


def check_files(
    sources: Sequence[Path],
    only: Sequence[str] = (),
    levels: Sequence[int] = (),
    *,
    seed: str = SEED,
    sample: int = SAMPLE,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Report:
    """As `check`, for files: those that cannot be read are reported beside the findings of the rest."""
    faults, paths = Faults(), blueprints_in(sources)
    library = _cards_among(paths, sources, faults)
    blueprints = {}
    for path in paths:
        with faults.gather(Place(str(path))):
            unpicked, cards = read_unpicked(path)
            blueprints[path] = with_picks_made(unpicked, cards, seed)
            library = _joined(library, in_pools(cards, unpicked.picks))  # all that any seed may set
    if only or levels:
        try:
            library = select(library, only, levels)
        except QuizgenError as error:  # the name may be that of a card which could not be read
            if not faults.found:
                faults.found += error.faults
            library = library_of([])
    report = check(library, seed=seed, sample=sample, jobs=jobs, progress=progress)
    faulty = {finding.question for finding in report.errors}
    for path, blueprint in blueprints.items():
        if not faulty & {name for pick in blueprint.picks for name in pick.pool}:
            with faults.gather(Place(str(path))):
                _try_a_paper(blueprint, seed)
    unread = (Finding("error", "file", fault) for fault in faults.in_order())
    slips = (slip for path, each in blueprints.items() for slip in slips_in(_instructions(each, path)))
    findings = (*unread, *slips, *report.file_findings)
    return replace(report, file_findings=findings, blueprints=tuple(map(str, paths)))


def _instructions(blueprint: Blueprint, path: Path) -> list[Template]:
    texts = filter(None, [blueprint.instructions, *(section.instructions for section in blueprint.sections)])
    place, whole = Place(str(path), 1), read_text(path, CARD_BYTES)
    return [Template(Source(text, place, whole), Names(), Images(None, blueprint.images)) for text in texts]


def _cards_among(blueprints: list[Path], sources: Sequence[Path], faults: Faults) -> Library:
    """The cards among the sources, which may also name these blueprints."""
    named = {path.resolve() for path in blueprints}
    rest = [source for source in sources if not (named and source.resolve() in named)]
    if sources and not rest:
        return library_of([])
    found = Faults()
    library = load_library(rest, found)
    # A folder that holds only blueprints is no fault here.
    faults.found += [f for f in found.found if not (blueprints and f.kind == "no-cards")]
    return library


def _joined(library: Library, more: list[Entry]) -> Library:
    """The library with these questions too, each once."""
    held = {(Path(q.card.source.file).resolve(), q.id) for q in library.questions}
    entries = list(library.entries)
    for entry in more:
        file = Path(entry.card.source.file).resolve()
        if questions := tuple(q for q in entry.questions if (file, q.id) not in held):
            entries.append(replace(entry, questions=questions))
    return replace(library, entries=tuple(entries))


def _try_a_paper(blueprint: Blueprint, seed: str) -> None:
    """Raise the faults that only an exam shows: too few variants, or no wrong options to offer."""
    deal(Exam(blueprint, seed, "a4"), [Student()], 1)
    try_choices(blueprint, blueprint.picks, seed, _SET_AS_CHOICE)

"""The questions on each version of a worksheet, from cards or from a blueprint."""

from collections.abc import Sequence
from dataclasses import dataclass

from quizgen.core import arguments
from quizgen.core.errors import ArgumentError, counted, excerpt
from quizgen.core.limits import WORKSHEET_QUESTIONS, WORKSHEET_VERSIONS
from quizgen.exam.blueprint import Blueprint
from quizgen.exam.making.dealing import deal
from quizgen.exam.making.plan import Plan, settled
from quizgen.exam.papers import Exam, Paper, slug, solved, with_items
from quizgen.exam.roster import Student
from quizgen.generate.mix import mixed, with_other_numbers
from quizgen.generate.variant import Variant
from quizgen.library.model import Library

USUAL_COUNT = 20


@dataclass(frozen=True)
class Worksheet:
    """One version. If it is from a blueprint, `planned` has that, and the paper that was dealt."""

    variants: list[Variant]
    planned: tuple[Blueprint, Paper] | None = None


def worksheets(
    library: Library, seed: str, count: int | None, choices: int | None, versions: int
) -> tuple[list[Worksheet], list[str]]:
    """Each version, and notes for the user. In a blueprint, `choices` is for the picks that give none."""
    arguments.whole("versions", versions, 1, WORKSHEET_VERSIONS)
    if not isinstance(library, Plan):
        sheets, notes = _from_cards(library, seed, USUAL_COUNT if count is None else count, choices, versions)
    elif count is None:
        sheets, notes = _from_blueprint(library, seed, choices, versions)
    else:
        mend = "Leave out --count, or change a pick's `count`."
        raise ArgumentError("A blueprint says how many questions its worksheet has.", mend)
    warnings = [warning for sheet in sheets for variant in sheet.variants for warning in variant.warnings]
    return sheets, warnings + notes


def checked_names(names: Sequence[str], versions: int | None) -> list[str]:
    """The names of a worksheet's versions, each of which must give its files a name of their own."""
    names = [names] if isinstance(names, str) else [str(name).strip() for name in names]
    if names and versions not in (None, len(names)):
        cause = f"There are {versions} versions, and {counted(len(names), 'name')} for them."
        raise ArgumentError(cause, "Leave out --versions: each name makes a version.")
    files: set[str] = set()
    for name in names:
        own = {slug(name), f"{slug(name)}-solutions"}
        if not slug(name) or own & files:
            cause = f"The version `{excerpt(name)}` would have no file of its own."
            raise ArgumentError(cause, "Give the versions names that differ in their letters or digits.")
        files |= own
    return names


def _from_cards(
    library: Library, seed: str, count: int, choices: int | None, versions: int
) -> tuple[list[Worksheet], list[str]]:
    first = mixed(library.questions, arguments.whole("count", count, 1, WORKSHEET_QUESTIONS), seed, choices)
    sets, notes = with_other_numbers(first, versions, seed, choices) if versions > 1 else ([first], [])
    if len(first) < count:
        notes.append(f"The worksheet has {len(first)} of the {count} questions asked for: all that differ.")
    return list(map(Worksheet, sets)), notes


def _from_blueprint(
    plan: Plan, seed: str, choices: int | None, versions: int
) -> tuple[list[Worksheet], list[str]]:
    exam = Exam(settled(plan, seed), seed, paper_size="a4")
    papers, notes = deal(exam, [Student()] * versions, jobs=1)
    sheets = []
    for paper in papers:
        variants = [solved(exam, paper.version, asked, asked.choices or choices) for asked in paper.questions]
        sheets.append(Worksheet(variants, (exam.blueprint, with_items(paper, variants))))
    return sheets, notes

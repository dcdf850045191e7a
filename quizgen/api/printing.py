"""The book, worksheets, flashcards and the formula sheet as files."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from quizgen.api.result import Draft, Written, output_path
from quizgen.core.files import FilePath
from quizgen.exam.making.plan import Plan, by_card, picked
from quizgen.exam.making.worksheets import USUAL_COUNT, checked_names, worksheets
from quizgen.exam.papers import slug
from quizgen.export.print.book import book
from quizgen.export.print.flashcards import flashcards
from quizgen.export.print.printer import Printer
from quizgen.export.print.sheet import brief_sheet, sheet
from quizgen.export.print.worksheet import solutions, worksheet
from quizgen.generate.batch import rendered_variants
from quizgen.generate.course import course
from quizgen.generate.sequence import seed_from
from quizgen.library.model import Library
from quizgen.wording import print as wording
from quizgen.wording.language import in_own_language
from quizgen.wording.message import Message


def write_worksheet(
    library: Library,
    *,
    output: FilePath | None = None,
    count: int = 20,
    choices: int | None = None,
    versions: int | None = None,
    version_names: Sequence[str] = (),
    hide_seed: bool = False,
    seed: str | int | None = None,
    title: str | None = None,
    paper: str = "a4",
    font_size: float | None = None,
    font_paths: FilePath | Iterable[FilePath] = (),
    templates: FilePath | None = None,
) -> Written:
    """A worksheet of `count` questions in all as NAME.pdf, and its solutions as NAME-solutions.pdf.

    A blueprint gives the questions itself. With `versions`, the files are NAME-1.pdf and so on.
    `version_names` makes a version for each name, which stands in place of its number.
    """
    printer = printer_for(paper, font_paths, templates, font_size)
    given = None if count == USUAL_COUNT else count
    return draft_worksheet(
        library, printer, seed_from(seed), output, title, given, choices, versions, hide_seed, version_names
    ).write()


def write_flashcards(
    library: Library,
    *,
    output: FilePath | None = None,
    seed: str | int | None = None,
    title: str | None = None,
    paper: str = "a4",
    font_size: float | None = None,
    font_paths: FilePath | Iterable[FilePath] = (),
    templates: FilePath | None = None,
) -> Written:
    """Double-sided cards to cut out: every fact, and one variant of each question."""
    printer = printer_for(paper, font_paths, templates, font_size)
    return draft_flashcards(library, printer, seed_from(seed), output, title).write()


def write_sheet(
    library: Library,
    *,
    output: FilePath | None = None,
    brief: bool = False,
    title: str | None = None,
    paper: str = "a4",
    font_size: float | None = None,
    font_paths: FilePath | Iterable[FilePath] = (),
    templates: FilePath | None = None,
) -> Written:
    """The formula sheet: each card's formula, symbols and rules, by lesson. `brief` keeps the main ones."""
    return draft_sheet(
        library, printer_for(paper, font_paths, templates, font_size), output, title, brief
    ).write()


def write_book(
    library: Library,
    *,
    output: FilePath | None = None,
    count: int = 1,
    seed: str | int | None = None,
    title: str | None = None,
    paper: str = "a4",
    font_size: float | None = None,
    font_paths: FilePath | Iterable[FilePath] = (),
    templates: FilePath | None = None,
) -> Written:
    """A course to read: each card's text, a worked example, `count` exercises a question, and the answers."""
    printer = printer_for(paper, font_paths, templates, font_size)
    return draft_book(library, printer, seed_from(seed), output, title, count).write()


def printer_for(
    paper: str,
    font_paths: FilePath | Iterable[FilePath],
    templates: FilePath | None,
    font_size: float | None = None,
) -> Printer:
    folders = [font_paths] if isinstance(font_paths, str | PathLike) else font_paths
    layouts = None if templates is None else Path(templates)
    return Printer(paper=paper, font_paths=tuple(map(Path, folders)), templates=layouts, font_size=font_size)


@in_own_language
def draft_worksheet(
    library: Library,
    printer: Printer,
    seed: str,
    output: FilePath | None = None,
    title: str | None = None,
    count: int | None = None,
    choices: int | None = None,
    versions: int | None = None,
    hide_seed: bool = False,
    version_names: Sequence[str] = (),
) -> Draft:
    names = checked_names(version_names, versions)
    sheets, notes = worksheets(
        library, seed, count, choices, len(names) or (1 if versions is None else versions)
    )
    if isinstance(library, Plan) and not (title and title.strip()):
        title = library.blueprint.title
    title = _title(title, library, wording.WORKSHEET, wording.LESSON_WORKSHEET)
    path, files = output_path(output, "worksheet.pdf", library), dict[Path, bytes]()
    for version, content in enumerate(sheets, 1):
        stem, heading = path.stem, title
        if names:
            stem, heading = f"{stem}-{slug(names[version - 1])}", f"{title} · {names[version - 1]}"
        elif versions:
            stem, heading = f"{stem}-{version}", wording.WORKSHEET_VERSION(title=title, version=version)
        asked = worksheet(printer, content, title=heading, seed="" if hide_seed else seed)
        solved = solutions(printer, content, title=heading, seed=seed)
        files |= {path.with_stem(stem): asked.pdf, path.with_stem(f"{stem}-solutions"): solved.pdf}
        notes += [*asked.notes, *solved.notes]
    return Draft(files, seed, tuple(dict.fromkeys(notes)))


@in_own_language
def draft_flashcards(
    library: Library, printer: Printer, seed: str, output: FilePath | None = None, title: str | None = None
) -> Draft:
    library = picked(library, seed)
    found = rendered_variants(library, lambda variant: variant, seed, 1)
    variants = {question: first for question, (first,) in found.items()}
    title = _title(title, library, wording.FLASHCARDS, wording.LESSON_FLASHCARDS)
    printed = flashcards(printer, library, variants, title=title, seed=seed)
    return Draft(
        {output_path(output, "flashcards.pdf", library): printed.pdf}, seed, found.warnings + printed.notes
    )


@in_own_language
def draft_sheet(
    library: Library,
    printer: Printer,
    output: FilePath | None = None,
    title: str | None = None,
    brief: bool = False,
) -> Draft:
    lay_out, name = (brief_sheet, "formula-sheet-brief.pdf") if brief else (sheet, "formula-sheet.pdf")
    plan = library.blueprint if isinstance(library, Plan) else None
    usual = wording.PLANNED_FORMULA_SHEET(title=plan.title) if plan else wording.FORMULA_SHEET()
    title = title if title and title.strip() else usual
    printed = lay_out(printer, by_card(library), title=title, blueprint=plan)
    return Draft({output_path(output, name, library): printed.pdf}, notes=printed.notes)


@in_own_language
def draft_book(
    library: Library, printer: Printer, seed: str, output: FilePath | None, title: str | None, count: int
) -> Draft:
    chosen = course(by_card(picked(library, seed)), seed, count)
    printed = book(
        printer, chosen, title=_title(title, library, wording.BOOK, wording.LESSON_BOOK), seed=seed
    )
    return Draft(
        {output_path(output, "book.pdf", library): printed.pdf}, seed, chosen.warnings + printed.notes
    )


def _title(given: str | None, library: Library, general: Message, for_lesson: Message) -> str:
    """The user's title, or else the usual one, which names the library's lesson if it has only one."""
    if given and given.strip():
        return given
    lessons = list(library.by_lesson())
    return for_lesson(lesson=lessons[0].title) if len(lessons) == 1 and lessons[0].title else general()

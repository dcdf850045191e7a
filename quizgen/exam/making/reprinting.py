"""Finding a student's paper, and asking its questions again just as they were printed."""

from dataclasses import replace
from itertools import count
from pathlib import Path

from quizgen.core.errors import Place, QuizgenError, excerpt, suggest
from quizgen.exam.corrections.folder import corrected
from quizgen.exam.ids import id_key
from quizgen.exam.papers import Asked, Exam, Item, Paper, file_stem, solved, solved_again
from quizgen.exam.record.corrections import card_digest
from quizgen.generate.variant import Part, Variant

REPRINTS = "reprints"


def paper_of(exam: Exam, who: str, folder: Path) -> Paper:
    """The paper of the student with this id or name, or else the nameless one of this version."""
    by_student = {paper.student.key: paper for paper in exam.papers if paper.student.key}
    by_version = {str(paper.version): paper for paper in exam.papers if not paper.student.key}
    if paper := (by_version | by_student).get(id_key(who.strip())):
        return paper
    namesakes = [
        each for each in by_student.values() if each.student.name.casefold() == who.strip().casefold()
    ]
    if len(namesakes) == 1:
        return namesakes[0]
    names = [paper.student.id or paper.student.name for paper in by_student.values()]
    mend = "Give an id as key.csv has it, or the version of a paper without a name."
    cause = f"No paper of this exam is for `{excerpt(who, 60)}`."
    raise QuizgenError(cause, suggest(who, names, mend), Place(str(folder)))


def as_printed(exam: Exam, paper: Paper, folder: Path) -> tuple[list[Variant], list[str]]:
    """The paper's questions, with the wording and options that it had, and notes for the user."""
    exam = _with_cards_of(paper, exam, folder)
    variants, notes = [], []
    for number, asked in enumerate(paper.questions, 1):
        variants.append(_asked_again(exam, paper.version, asked))
        if isinstance(reason := solved_again(exam, paper.version, asked), str):
            notes.append(f"Compare question {number} with the first printing. {reason}")
    return variants, notes


def free_name(folder: Path, paper: Paper, font_size: float | None, *, no_sheet: bool) -> Path:
    """A file in the exam's reprints/ that does not exist yet."""
    stem = file_stem(paper.version, paper.student) + (f"-{font_size:g}pt" if font_size else "")
    stem += "-without-sheet" if no_sheet else ""
    paths = (folder / REPRINTS / f"{stem}{f'_{n}' if n > 1 else ''}.pdf" for n in count(1))
    return next(path for path in paths if not (path.exists() or sheet_name(path).exists()))


def sheet_name(reprint: Path) -> Path:
    return reprint.with_stem(f"{reprint.stem}-sheet")


def check_keeps_exam(paths: list[Path], folder: Path) -> None:
    """Raises if one of the files belongs to the exam, whose sheets `scan` still needs."""
    for path in paths:
        if path.exists() and folder.resolve() in path.resolve().parents:
            cause = "A reprint cannot replace a file in the exam's folder."
            raise QuizgenError(cause, "Leave out -o, or name a new file.", Place(str(path)))


def _with_cards_of(paper: Paper, exam: Exam, folder: Path) -> Exam:
    """The exam with the corrected cards that this paper was made from, if it was added after a correction."""
    copies = corrected(exam, folder).copies if paper.corrected else {}
    for card_id, digest in paper.corrected.items():
        if card_id not in copies or card_digest(copies[card_id]) != digest:
            cause = f"This paper was made from a correction of `{card_id}` that has since been changed."
            mend = "Put that card back with `grade --rekey`, or copy the paper from papers/."
            raise QuizgenError(cause, mend, Place(str(folder)))
    cards = {**exam.blueprint.cards, **{card_id: copies[card_id] for card_id in paper.corrected}}
    return replace(exam, blueprint=replace(exam.blueprint, cards=cards))


def _asked_again(exam: Exam, version: int, asked: Asked) -> Variant:
    try:
        variant = solved(exam, version, asked, asked.choices)
    except QuizgenError as error:
        error.locate(context=exam.plugin_advice)
        raise
    return replace(variant, parts=tuple(map(_with_printed_options, variant.parts, asked.items)))


def _with_printed_options(part: Part, item: Item) -> Part:
    """The part with the options that its letters are marked by. An earlier release may have drawn others."""
    if [choice.text for choice in part.choices] == [choice.text for choice in item.choices]:
        return part
    choices = tuple(replace(choice, shown=part.key.show(choice.value)) for choice in item.choices)
    return replace(part, key=replace(part.key, choices=choices), shares_choices=False)

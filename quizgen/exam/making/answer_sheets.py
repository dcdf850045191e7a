"""What a paper's answer sheet offers for each item: bubbles, a grid or a box."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from quizgen.answers.forms import EssayForm, ManyOfForm, NumberForm, WordsForm
from quizgen.answers.key import Key
from quizgen.core.errors import QuizgenError, excerpt
from quizgen.core.rounding import ending_places, fixed
from quizgen.core.values import is_number
from quizgen.exam.papers import Asked, Exam, Item, Paper
from quizgen.exam.record.file import fingerprint
from quizgen.exam.sheets.flow import Wanted, placed
from quizgen.exam.sheets.geometry import GRID_CHARACTERS, GRID_COLUMNS, NONE, Block, Sheet
from quizgen.generate.variant import Variant

_BOX_HEIGHT = 12.0
_LEAST_ESSAY_HEIGHT, _ESSAY_HEIGHT_PER_POINT, _MOST_ESSAY_HEIGHT = 36, 10, 140
_LEAST_ID_DIGITS, _MOST_ID_DIGITS = 10, 16


def id_digits(exam: Exam) -> int:
    """The columns of an unnamed paper's grid for the id: enough for the ids on the exam's other papers."""
    longest = max((sum(map(str.isdigit, paper.student.id)) for paper in exam.papers), default=0)
    return min(max(longest, _LEAST_ID_DIGITS), _MOST_ID_DIGITS)


def with_sheet(
    exam: Exam, paper: Paper, variants: Sequence[Variant], id_digits: int, *, is_added: bool
) -> tuple[Paper, list[str]]:
    """The paper with its sheet, and notes for the user. Raises if a key does not fit its grid.

    A paper that `is_added` to an exam gets a box instead, since the blueprint can no longer be mended.
    """
    wanted, notes, picks = [], [], exam.blueprint.picks_by_slot
    for asked, variant in zip(paper.questions, variants, strict=True):
        for item, part in zip(asked.items, variant.parts, strict=True):
            has_grid = picks[asked.slot].grid and _asks_for_number(part.key)
            if has_grid and not _fits_grid(part.key):
                if not is_added:
                    raise _unfit(exam, paper, asked, item)
                notes.append(f"Item {item.label} of version {paper.version} has a box: its key fits no grid.")
                has_grid = False
            wanted.append(_wanted(item, has_grid))
    blocks = placed(wanted, exam.paper_size, 0 if paper.student.key else id_digits)
    unsigned = replace(paper, sheet=Sheet("", blocks))
    return replace(paper, sheet=Sheet(fingerprint(exam, unsigned), blocks)), notes


def check_grids_are_used(exam: Exam, papers: Sequence[Paper]) -> None:
    """Raises if a pick with `grid: true` asks for no number. One that varies may do so on a later paper."""
    picks = exam.blueprint.picks_by_slot
    used = {picks[a.slot] for paper in papers for a, item in paper.items if _asks_for_number(item.key)}
    for pick in exam.blueprint.picks:
        if pick.grid and not pick.vary and pick not in used:
            names = excerpt(", ".join(dict.fromkeys(pick.pool)), 200)
            cause = f"`grid: true` needs an answer that is a number, and none fits a grid in {names}."
            raise QuizgenError(cause, "Remove `grid` from that pick.")


def _wanted(item: Item, has_grid: bool) -> Wanted:
    form = item.key.form
    if item.choices:
        letters = "".join(choice.letter for choice in item.choices)
        is_many = isinstance(form, ManyOfForm)
        return Wanted(
            Block(item.label, "many", letters + NONE) if is_many else Block(item.label, "one", letters)
        )
    if has_grid:
        characters = GRID_CHARACTERS.replace(".", item.key.language.customs.point)
        return Wanted(Block(item.label, "grid", characters, GRID_COLUMNS))
    if isinstance(form, EssayForm):
        height = max(_LEAST_ESSAY_HEIGHT, round(_ESSAY_HEIGHT_PER_POINT * item.points))
        return Wanted(Block(item.label, "box", box_height=min(height, _MOST_ESSAY_HEIGHT)), is_page_wide=True)
    is_long = isinstance(form, WordsForm) and form.is_long
    return Wanted(Block(item.label, "box", box_height=_BOX_HEIGHT), is_long)


def _asks_for_number(key: Key) -> bool:
    """Whether the part does so whatever its answer is. A box for "impossible" alone would give that away."""
    if key.choices or not (key.value is None or is_number(key.value)):
        return False
    return isinstance(key.form, NumberForm) or (key.kind.fits(1) and isinstance(key.kind.form(1), NumberForm))


def _fits_grid(key: Key) -> bool:
    """Whether the answer, in the form that was asked for, can be filled in and is then marked right."""
    return any(len(text) <= GRID_COLUMNS and key.mark(text).verdict == "right" for text in _spellings(key))


def _spellings(key: Key) -> Iterator[str]:
    """The key's own number without its unit, and then the same as a plain decimal."""
    customs = key.language.customs
    text = re.sub("[$€£¥]", "", key.text.replace("−", "-").replace(customs.group, ""))
    if number := re.search(r"-?[0-9][0-9.,/]*", text):
        yield number[0]
    if isinstance(key.form, NumberForm) and (places := ending_places(key.form.right[-1])) is not None:
        yield customs.with_point(fixed(key.form.right[-1], places))


def _unfit(exam: Exam, paper: Paper, asked: Asked, item: Item) -> QuizgenError:
    return QuizgenError(
        f"The key of {asked.question} on version {paper.version}, `{excerpt(item.answer, 40)}`, does not fit "
        f"a grid, which holds {GRID_COLUMNS} digits, minus signs, points and slashes in all.",
        "Remove `grid` from its pick, or ask for a shorter answer.",
        exam.blueprint.question(asked.question).place,
    )

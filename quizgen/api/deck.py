"""Writing an Anki deck."""

import time
from functools import partial

from quizgen.api.result import Draft, Progress, Written, output_path
from quizgen.core import arguments
from quizgen.core.errors import ArgumentError, QuizgenError
from quizgen.core.files import FilePath
from quizgen.core.limits import POOL
from quizgen.exam.making.plan import picked, practice_seed
from quizgen.export.anki.layout import deck_name, subdecks
from quizgen.export.anki.notes import question_notes
from quizgen.export.anki.package import package
from quizgen.export.anki.remarks import USUAL_NAME, deck_remarks, fixed_date
from quizgen.generate.batch import gathered_variants, shortfall_notes
from quizgen.library.model import Library

_USUAL_SEED = "deck"  # the numbers in learners' decks depend on it
_USUAL_POOL = 100


def write_deck(
    library: Library,
    *,
    output: FilePath | None = None,
    name: str | None = None,
    pool: int | None = None,
    static: int | None = None,
    seed: str | int | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Written:
    """An `.apkg` in which each question is one note of `pool` variants (100), or `static` plain notes."""
    return draft_deck(library, output, name, pool, static, seed, jobs, progress).write()


def draft_deck(
    library: Library,
    output: FilePath | None = None,
    name: str | None = None,
    pool: int | None = None,
    static: int | None = None,
    seed: str | int | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Draft:
    name = USUAL_NAME if name is None else deck_name(arguments.word("name", name))
    seed = _USUAL_SEED if seed is None else str(seed)
    count, date = _count(pool, static), fixed_date()
    library = picked(library, seed)
    # Packed where they are made, since a pool takes far less room than its variants.
    pack = partial(question_notes, deck_name=name, static=static is not None)
    found = gathered_variants(
        library, pack, practice_seed(library, seed), count, jobs=jobs, progress=progress
    )
    decks = subdecks(library, name, {question.full_id: made.notes for question, made in found.items()})
    if not decks:
        raise QuizgenError("These cards hold no formula, fact or question.", "Add one to make a deck.")
    notes = (
        *found.warnings,
        *shortfall_notes(found, count),
        *deck_remarks(library, name, decks, is_dated=bool(date)),
    )
    data = package(decks, date or int(time.time()))
    return Draft({output_path(output, "quizgen.apkg", library): data}, seed, notes)


def _count(pool: int | None, static: int | None) -> int:
    if static is None:
        return _USUAL_POOL if pool is None else arguments.whole("pool", pool, 1, POOL)
    if pool is not None:
        raise ArgumentError("A deck takes `pool` or `static`, not both.", "Leave one out.")
    return arguments.whole("static", static, 1, POOL)

"""Homework for Moodle and Canvas as files."""

from functools import partial

from quizgen.api.result import Draft, Progress, Written, output_path
from quizgen.core import arguments
from quizgen.core.files import FilePath
from quizgen.core.limits import ONLINE_VARIANTS
from quizgen.export.online.canvas import canvas_file
from quizgen.export.online.moodle import moodle_file, moodle_item, moodle_notes
from quizgen.export.online.qti import canvas_item
from quizgen.generate.sequence import seed_from
from quizgen.library.model import Library
from quizgen.online.groups import groups_of, instructions_of, title_of
from quizgen.online.homework import homework
from quizgen.online.systems import CANVAS, MOODLE


def write_moodle(
    library: Library,
    *,
    output: FilePath | None = None,
    count: int = 20,
    choices: int | None = None,
    seed: str | int | None = None,
    title: str | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Written:
    """Moodle XML with a category of `count` variants for each question."""
    count, seed = arguments.whole("count", count, 1, ONLINE_VARIANTS), seed_from(seed)
    # Importing again adds copies, so each seed gets categories of its own.
    title = f"{title_of(library, title)} (seed {seed})"
    groups = groups_of(library, seed, choices)
    made = homework(groups, MOODLE, partial(moodle_item, title=title), seed, count, jobs, progress)
    with library.language.in_use():
        data = moodle_file(made, title, instructions_of(library))
    notes = (*made.notes, *moodle_notes(made, len(data)))
    return Draft({output_path(output, "moodle.xml", library): data}, seed, notes).write()


def write_canvas(
    library: Library,
    *,
    output: FilePath | None = None,
    count: int = 20,
    choices: int | None = None,
    seed: str | int | None = None,
    title: str | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Written:
    """A QTI 1.2 zip for Canvas: one quiz, with a group of `count` variants for each question."""
    count, seed = arguments.whole("count", count, 1, ONLINE_VARIANTS), seed_from(seed)
    title = title_of(library, title)
    groups = groups_of(library, seed, choices)
    made = homework(groups, CANVAS, partial(canvas_item, title=title), seed, count, jobs, progress)
    with library.language.in_use():
        data = canvas_file(made, title, instructions_of(library))
    return Draft({output_path(output, "canvas.zip", library): data}, seed, made.notes).write()

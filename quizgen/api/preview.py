"""Writing the preview page."""

from quizgen.api.result import Draft, Progress, Written, output_path
from quizgen.core import arguments
from quizgen.core.files import FilePath
from quizgen.core.limits import POOL
from quizgen.exam.making.plan import picked, practice_seed
from quizgen.export.web.page import Contents, page, variant_sides
from quizgen.generate.batch import rendered_variants, shortfall_notes
from quizgen.generate.sequence import seed_from
from quizgen.library.model import Library

USUAL_NAME = "preview.html"


def write_preview(
    library: Library,
    *,
    output: FilePath | None = None,
    count: int = 10,
    choices: int | None = None,
    seed: str | int | None = None,
    title: str | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Written:
    """One HTML page that works offline, with every card and `count` variants of each question."""
    seed = seed_from(seed)
    count = arguments.whole("count", count, 1, POOL)
    library = picked(library, seed)
    found = rendered_variants(
        library, variant_sides, practice_seed(library, seed), count, choices, jobs, progress
    )
    data = page(Contents(library, found, seed, title)).encode(errors="replace")
    notes = (*found.warnings, *shortfall_notes(found, count))
    return Draft({output_path(output, USUAL_NAME, library): data}, seed, notes).write()

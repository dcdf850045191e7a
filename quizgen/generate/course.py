"""A library as a course: for each card, a worked example and exercises with other numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from quizgen.core import arguments
from quizgen.core.errors import LimitError, QuizgenError
from quizgen.core.limits import BOOK_EXERCISES
from quizgen.generate.batch import rendered_variants
from quizgen.generate.variant import Variant
from quizgen.library.model import Entry, Lesson, Library, Question


@dataclass(frozen=True)
class Section:
    entry: Entry
    example: Variant | None
    exercises: tuple[Variant, ...]


@dataclass(frozen=True)
class Course:
    chapters: dict[Lesson, list[Section]]
    warnings: tuple[str, ...]


def course(library: Library, seed: str, count: int) -> Course:
    """A section for each card that has something to show, with up to `count` exercises from each question."""
    if arguments.whole("count", count, 1, BOOK_EXERCISES) * len(library.questions) > BOOK_EXERCISES:
        cause = f"The book would pass the limit of {BOOK_EXERCISES:,} exercises."
        raise LimitError(cause, "Lower --count, or choose lessons with --only.")
    found = rendered_variants(library, lambda variant: variant, seed, count + 1)
    chapters = {
        lesson: sections
        for lesson, entries in library.by_lesson().items()
        if (sections := [_section(entry, found, count) for entry in entries if _has_content(entry)])
    }
    if not chapters:
        raise QuizgenError(
            "These cards have nothing for a book.", "Give a card `teach`, `facts` or `questions`."
        )
    return Course(chapters, found.warnings)


def _has_content(entry: Entry) -> bool:
    card = entry.card
    return bool(entry.questions or entry.facts or card.formula or card.explain or card.teaching)


def _section(entry: Entry, found: Mapping[Question, Sequence[Variant]], count: int) -> Section:
    """The example comes from the easiest question that has a solution and a variant to spare."""
    easiest_first = [found[question] for question in sorted(entry.questions, key=lambda each: each.level)]
    spare = (variants[-1] for variants in easiest_first if len(variants) > 1)
    example = next((variant for variant in spare if any(part.solution for part in variant.parts)), None)
    exercises = (each for variants in easiest_first for each in variants[:count] if each is not example)
    return Section(entry, example, tuple(exercises))

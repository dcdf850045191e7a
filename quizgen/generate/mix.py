"""A mixed set of variants, as for a worksheet or a drill."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice, zip_longest
from typing import TypeVar

from quizgen.core import arguments
from quizgen.core.chance import picker, shuffled
from quizgen.core.errors import QuizgenError
from quizgen.core.limits import VARIANTS
from quizgen.generate.sequence import draws, finish
from quizgen.generate.variant import Variant
from quizgen.library.model import Card, Fact, Library, Question

T = TypeVar("T")


def mixed(questions: Sequence[Question], count: int, seed: str, choices: int | None = None) -> list[Variant]:
    """`count` different variants, or all that there are, the easier levels first."""
    chosen = islice(in_turn(questions, seed, choices), arguments.whole("count", count, 1, VARIANTS))
    return sorted(chosen, key=lambda variant: variant.question.level)


def with_other_numbers(
    first: Sequence[Variant], versions: int, seed: str, choices: int | None = None
) -> tuple[list[list[Variant]], list[str]]:
    """`first`, which `mixed` gave, then the same questions with new numbers: `versions` lists in all.

    A question whose variants run out begins again, and a note says so.
    """
    uses = Counter(variant.question for variant in first)
    scopes = {each: list(islice(draws(each, seed), min(n * versions, VARIANTS))) for each, n in uses.items()}

    def later(variant: Variant, version: int) -> Variant:
        question = variant.question
        at = (variant.number - 1 + version * uses[question]) % len(scopes[question])
        return finish(question, scopes[question][at], at + 1, seed, choices)

    others = [[later(variant, version) for variant in first] for version in range(1, versions)]
    short = ", ".join(each.full_id for each, n in uses.items() if len(scopes[each]) < n * versions)
    notes = [f"Some versions share their numbers, for lack of variants of: {short}."] if short else []
    return [list(first), *others], notes


def in_turn(questions: Sequence[Question], seed: str, choices: int | None = None) -> Iterator[Variant]:
    """Variants until all run dry. Lessons take turns, and no question returns before all have come."""
    if not questions:
        raise QuizgenError("There are no questions here.", "Choose cards that have `questions`.")
    sequences = {question: enumerate(draws(question, seed), 1) for question in _spread(questions, seed)}
    while sequences:
        for question, sequence in list(sequences.items()):
            if drawn := next(sequence, None):
                yield finish(question, drawn[1], drawn[0], seed, choices)
            else:
                del sequences[question]


def climbing(
    questions: Sequence[Question], count: int, seed: str, choices: int | None = None
) -> Iterator[Variant]:
    """Variants until all run dry. The first `count` go from the easiest level to the hardest.

    The levels have equal shares of those, except that no question comes twice while another is left out.
    """
    levels = sorted({question.level for question in questions})
    groups = [[question for question in questions if question.level == level] for level in levels]
    shares = Counter(each.level for each in islice(cycle(_alternating(groups)), count))
    streams = [in_turn(group, seed, choices) for group in groups]
    owed = 0  # a level that runs dry leaves the rest of its share to the next
    for level, stream in zip(levels, streams, strict=True):
        owed += shares[level]
        for variant in islice(stream, owed):
            owed -= 1
            yield variant
    yield from _alternating(reversed(streams))


def shuffled_facts(library: Library, seed: str) -> list[tuple[Card, Fact]]:
    facts = [(entry.card, fact) for entry in library.entries for fact in entry.facts]
    if not facts:
        raise QuizgenError("There are no facts here.", "Choose cards that have a `formula` or `facts`.")
    return list(shuffled(picker(seed, "facts"), facts))


def _alternating(groups: Iterable[Iterable[T]]) -> Iterator[T]:
    """The first of each group, then the second of each, and so on."""
    return (each for turn in zip_longest(*groups) for each in turn if each)


def _spread(questions: Sequence[Question], seed: str) -> list[Question]:
    lessons: dict[str, list[Question]] = {}
    for question in shuffled(picker(seed, "mix"), questions):
        lessons.setdefault(question.card.lesson.id, []).append(question)
    return list(_alternating(lessons.values()))

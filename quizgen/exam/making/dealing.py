"""Which questions each paper gets, in what order, and with which numbers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from math import ceil

from quizgen.core.chance import picker, shuffled
from quizgen.core.errors import Fault, QuizgenError, counted
from quizgen.core.limits import VARIANTS
from quizgen.core.values import Value
from quizgen.exam.blueprint import Blueprint
from quizgen.exam.making.picking import choose
from quizgen.exam.papers import Asked, Exam, Paper
from quizgen.exam.roster import Student
from quizgen.generate.parallel import run_jobs
from quizgen.generate.sequence import draws
from quizgen.library.model import Question

Draws = list[dict[str, Value]]  # the drawn values of a question's variants, in their order


def deal(exam: Exam, students: Sequence[Student], jobs: int | None) -> tuple[list[Paper], list[str]]:
    """Papers for more students, with values drawn but no items yet, and notes for the user.

    The earlier versions are dealt again in passing, so that adding papers gives what one run would have.
    """
    earlier = len(exam.papers)
    versions = range(1, earlier + len(students) + 1)
    layouts = [layout_of(exam.blueprint, exam.seed, version) for version in versions]
    uses, most = Counter(asked.question for layout in layouts for asked in layout), _most_on_a_paper(layouts)
    drawn = _drawn(exam, most if exam.blueprint.shares_numbers else uses, jobs)
    _check_enough(exam.blueprint, most, drawn)
    if exam.blueprint.shares_numbers:
        shared = (_with_shared_numbers(layout, drawn) for layout in layouts[earlier:])
        return list(map(Paper, versions[earlier:], students, shared)), []
    decks = {full_id: _Deck(values, exam.seed, full_id) for full_id, values in drawn.items()}
    dealt = [
        tuple(decks[asked.question].deal(asked, version) for asked in layout)
        for version, layout in enumerate(layouts, 1)
    ]
    papers = list(map(Paper, versions[earlier:], students, dealt[earlier:]))
    return papers, list(_reuse_notes(uses, drawn))


def layout_of(blueprint: Blueprint, seed: str, version: int) -> list[Asked]:
    """One version's questions in their printed order, with no variant or values yet."""
    chosen = iter(choose(blueprint.picks, seed, version))
    layout: list[Asked] = []
    for at, section in enumerate(blueprint.sections):
        picked = [(full_id, pick) for pick in section.picks for full_id in next(chosen)]
        questions = [
            Asked(at, slot, full_id, variant=0, values={}, points=pick.points, choices=pick.choices)
            for slot, (full_id, pick) in enumerate(picked, len(layout) + 1)
        ]
        layout += shuffled(picker(seed, "order", version, at), questions) if section.shuffle else questions
    return layout


def _drawn(exam: Exam, uses: Counter[str], jobs: int | None) -> dict[str, Draws]:
    wanted = [(exam.blueprint.question(full_id), count) for full_id, count in uses.items()]
    # Drawing is seldom worth starting processes for, so only the automatic choice may.
    results = run_jobs(partial(_values, exam.seed), wanted, None if jobs is None else 1)
    return dict(zip(uses, results, strict=True))


def _values(seed: str, wanted: tuple[Question, int]) -> Draws:
    question, count = wanted
    names = question.let.drawn
    scopes = islice(draws(question, seed), min(count, VARIANTS))
    return [{name: scope.get(name) for name in names} for scope in scopes]


def _with_shared_numbers(layout: list[Asked], drawn: dict[str, Draws]) -> tuple[Asked, ...]:
    """A question's first use in the blueprint gets its first variant, and so on, whatever the order."""
    uses: Counter[str] = Counter()
    by_slot = {}
    for asked in sorted(layout, key=lambda asked: asked.slot):
        at = uses[asked.question]
        by_slot[asked.slot] = replace(asked, variant=at + 1, values=drawn[asked.question][at])
        uses[asked.question] += 1
    return tuple(by_slot[asked.slot] for asked in layout)


def _most_on_a_paper(layouts: list[list[Asked]]) -> Counter[str]:
    most: Counter[str] = Counter()
    for layout in layouts:
        most |= Counter(asked.question for asked in layout)
    return most


def _check_enough(blueprint: Blueprint, most: Counter[str], drawn: dict[str, Draws]) -> None:
    faults = []
    for full_id, count in most.items():
        if count > (found := len(drawn[full_id])):
            cause = f"A paper sets {full_id} {count} times, and it has {counted(found, 'variant')}."
            mend = "Pick it less often, or widen its draws."
            faults.append(Fault(cause, mend, blueprint.question(full_id).place))
    if faults:
        raise QuizgenError.of(faults)


class _Deck:
    """Deals a question's variants in order, then in shuffled rounds, and never one twice to a paper."""

    def __init__(self, drawn: Draws, seed: str, full_id: str) -> None:
        self._drawn, self._pick = drawn, picker(seed, "reuse", full_id)
        self._left = list(reversed(range(len(drawn))))  # dealt from the end
        self._last_version: dict[int, int] = {}  # the paper that each variant last went to

    def deal(self, asked: Asked, version: int) -> Asked:
        """The question with the next variant's number and values."""
        if not self._left:
            self._left = shuffled(self._pick, range(len(self._drawn)))
            # Variants that this paper already has go to the start, to be dealt last.
            self._left.sort(key=lambda at: self._last_version[at] != version)
        at = self._left.pop()
        self._last_version[at] = version
        return replace(asked, variant=at + 1, values=self._drawn[at])


def _reuse_notes(uses: Counter[str], drawn: dict[str, Draws]) -> Iterator[str]:
    for full_id, count in uses.items():
        found = len(drawn[full_id])
        if found == 1 < count:
            yield f"{full_id} has one variant, so it is the same on every paper."
        elif found < count:
            yield (
                f"{full_id} has {found:,} variants for {count:,} uses, so they are reused evenly: "
                f"each on at most {ceil(count / found):,} papers."
            )

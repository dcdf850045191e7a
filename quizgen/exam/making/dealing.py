"""Which questions each paper gets, in what order, and with which numbers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from quizgen.core.chance import picker, shuffled
from quizgen.core.errors import Faults, QuizgenError, counted
from quizgen.core.limits import VARIANTS
from quizgen.exam.blueprint import Blueprint, Pick
from quizgen.exam.making.picking import choose
from quizgen.exam.papers import Asked, Exam, Paper
from quizgen.exam.roster import Student
from quizgen.exam.stored import Json, store_value
from quizgen.generate.parallel import run_jobs
from quizgen.generate.sequence import draws
from quizgen.library.model import Question

Seat = tuple[int, int, str, Pick]  # section, slot, the question's full id, and the pick that chose it


def deal(exam: Exam, students: Sequence[Student], jobs: int | None) -> tuple[list[Paper], list[str]]:
    """Papers for more students, with values drawn but no items yet, and notes for the user.

    The earlier versions are dealt again in passing, so that adding papers gives what one run would have.
    """
    earlier = len(exam.papers)
    layouts = [_layout(exam.blueprint, exam.seed, v) for v in range(1, earlier + len(students) + 1)]
    uses = Counter(full_id for layout in layouts for _, _, full_id, _ in layout)
    drawn = _drawn(exam, uses, jobs)
    _check_enough(exam.blueprint, layouts, drawn)
    decks = {full_id: _Deck(len(values), exam.seed, full_id) for full_id, values in drawn.items()}
    papers = []
    for version, layout in enumerate(layouts, 1):
        questions = []
        for section, slot, full_id, pick in layout:
            at = decks[full_id].take(version)
            questions.append(
                Asked(section, slot, full_id, at + 1, drawn[full_id][at], pick.points, pick.choices)
            )
        if version > earlier:
            papers.append(Paper(version, students[version - earlier - 1], tuple(questions)))
    return papers, list(_reuse_notes(uses, drawn))


def _layout(blueprint: Blueprint, seed: str, version: int) -> list[Seat]:
    chosen = iter(choose(blueprint.picks, seed, version))
    layout: list[Seat] = []
    for at, section in enumerate(blueprint.sections):
        picked = [(full_id, pick) for pick in section.picks for full_id in next(chosen)]
        seats = [(at, slot, *each) for slot, each in enumerate(picked, len(layout) + 1)]
        layout += shuffled(picker(seed, "order", version, at), seats) if section.shuffle else seats
    return layout


def _drawn(exam: Exam, uses: Counter[str], jobs: int | None) -> dict[str, list[dict[str, Json]]]:
    wanted = [(exam.blueprint.question(full_id), count) for full_id, count in uses.items()]
    # Drawing is seldom worth starting processes for, so only the automatic choice may.
    results = run_jobs(partial(_values, exam.seed), wanted, None if jobs is None else 1)
    return dict(zip(uses, results, strict=True))


def _values(seed: str, wanted: tuple[Question, int]) -> list[dict[str, Json]]:
    question, count = wanted
    names = question.let.drawn
    scopes = islice(draws(question, seed), min(count, VARIANTS))
    return [{name: store_value(scope.get(name)) for name in names} for scope in scopes]


def _check_enough(blueprint: Blueprint, layouts: list[list[Seat]], drawn: dict[str, list[Json]]) -> None:
    most: Counter[str] = Counter()
    for layout in layouts:
        most |= Counter(full_id for _, _, full_id, _ in layout)
    faults = Faults()
    for full_id, count in most.items():
        if count > len(drawn[full_id]):
            found = counted(len(drawn[full_id]), "variant")
            faults.add(
                f"A paper sets {full_id} {count} times, and it has {found}.",
                "Pick it less often, or widen its draws.",
                blueprint.question(full_id).place,
            )
    if faults.found:
        raise QuizgenError.of(faults.found)


class _Deck:
    """Deals a question's variants in order, then in shuffled rounds, and never one twice to a paper."""

    def __init__(self, size: int, seed: str, full_id: str) -> None:
        self._size, self._pick = size, picker(seed, "reuse", full_id)
        self._left = list(range(size))[::-1]
        self._version, self._held = 0, set[int]()

    def take(self, version: int) -> int:
        if version != self._version:
            self._version, self._held = version, set()
        if not self._left:
            order = shuffled(self._pick, range(self._size))
            self._left = sorted(order, key=lambda at: at not in self._held)  # those in hand come last
        self._held.add(at := self._left.pop())
        return at


def _reuse_notes(uses: Counter[str], drawn: dict[str, list[Json]]) -> Iterator[str]:
    for full_id, count in uses.items():
        found = len(drawn[full_id])
        if found == 1 < count:
            yield f"{full_id} has one variant, so it is the same on every paper."
        elif found < count:
            yield (
                f"{full_id} has {found:,} variants for {count:,} uses, so they are reused evenly: "
                f"each on at most {-(-count // found):,} papers."
            )

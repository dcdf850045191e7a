"""Every group's variants, each laid out in the process that solved it, and the notes for the teacher."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import islice

from quizgen.core.errors import Fault, Faults, LimitError, QuizgenError, counted
from quizgen.core.limits import ONLINE_BYTES
from quizgen.generate.parallel import Progress, run_jobs
from quizgen.generate.sequence import draws
from quizgen.online.deciding import Remark, decide
from quizgen.online.groups import Group, Share
from quizgen.online.posed import Posed
from quizgen.online.posing import pose
from quizgen.online.systems import CannotSetError, System
from quizgen.wording.language import in_own_language


@dataclass(frozen=True)
class Item:
    """One variant in a system's XML, with the pictures that it names and any notes on its layout."""

    xml: str
    pictures: dict[str, bytes]
    remarks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Homework:
    groups: list[tuple[Group, list[Item]]]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class _Made:
    items: list[Item]
    remarks: list[Remark]
    warnings: list[str]


LayOut = Callable[[Posed], Item]


def homework(
    groups: Sequence[Group],
    system: System,
    lay_out: LayOut,
    seed: str,
    count: int,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Homework:
    """A question that the system cannot set is left out with a note, unless a blueprint asks for it."""
    shares = [share for group in groups for share in group.shares]
    # With numbers of its own, homework is not solved on the worksheet that has the same seed.
    work = partial(_made, system=system, lay_out=lay_out, seed=f"{seed}/online", count=count)
    with closing(run_jobs(work, shares, jobs)) as results:
        made, refusals = _gathered(shares, results, progress)
    if refusals and (not made or groups[0].number):
        raise QuizgenError.of(fault for _, fault in refusals)
    filled = [(group, [item for each in group.shares for item in _items(made, each)]) for group in groups]
    notes = (
        *(warning for each in made.values() for warning in each.warnings),
        *_by_sentence(remark for each in made.values() for remark in each.remarks),
        *(f"Left out {name} ({fault.place}). {fault.cause} {fault.mend}" for name, fault in refusals),
    )
    return Homework([(group, items) for group, items in filled if items], tuple(dict.fromkeys(notes)))


def _items(made: dict[Share, _Made], share: Share) -> list[Item]:
    return made[share].items if share in made else []


def _gathered(
    shares: Sequence[Share], results: Iterator[_Made | QuizgenError], progress: Progress | None
) -> tuple[dict[Share, _Made], list[tuple[str, Fault]]]:
    """What was made, and why each other question cannot be set. Faults in cards are raised together."""
    made, refusals, faults, size = {}, [], Faults(), 0
    for done, (share, result) in enumerate(zip(shares, results, strict=True), 1):
        if isinstance(result, CannotSetError):
            refusals.append((share.question.full_id, result.faults[0]))
        elif isinstance(result, LimitError):
            raise result
        elif isinstance(result, QuizgenError):
            faults.found += result.faults
        else:
            made[share] = result
            size = _within_limit(size + sum(map(_size, result.items)))
        if progress:
            progress(done, len(shares))
    faults.raise_any()
    return made, refusals


@in_own_language
def _made(share: Share, system: System, lay_out: LayOut, seed: str, count: int) -> _Made | QuizgenError:
    question = share.question
    try:
        numbered = enumerate(draws(question, seed), 1)
        drawn = list(islice(numbered, share.turn, count * share.uses, share.uses))
        if not drawn:
            cause = f"The blueprint may set {question.full_id} {share.uses} times, and it has fewer variants."
            raise QuizgenError(cause, "Pick it less often, or widen its draws.")
        decided = decide(question, drawn, seed, share.choices, system)
        items, size = [], 0
        for posed in pose(decided, system):
            items.append(lay_out(posed))
            size = _within_limit(size + _size(items[-1]))
    except QuizgenError as error:
        error.locate(question.place)
        return error
    remarks = decided.remarks + [Remark(each, question.full_id) for item in items for each in item.remarks]
    if len(items) < count:
        remarks.append(
            Remark(f"Found fewer than {counted(count, 'variant')} of", f"{question.full_id} ({len(items):,})")
        )
    return _Made(items, remarks, [warning for variant in decided.variants for warning in variant.warnings])


def _size(item: Item) -> int:
    return len(item.xml) + sum(map(len, item.pictures.values()))


def _within_limit(size: int) -> int:
    if size > ONLINE_BYTES:
        cause = f"The questions and their pictures pass the limit of {ONLINE_BYTES // 10**6} MB."
        raise LimitError(cause, "Lower `--count`, choose fewer questions, or use smaller pictures.")
    return size


def _by_sentence(remarks: Iterable[Remark]) -> list[str]:
    """One note for each sentence, naming all that it is about."""
    names: dict[str, list[str]] = {}
    for sentence, about in dict.fromkeys(remarks):
        names.setdefault(sentence, []).append(about)
    return [f"{sentence}: {', '.join(about)}." for sentence, about in names.items()]

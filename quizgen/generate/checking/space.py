"""Which draws to check: all of them where they are few, or else a sample and some awkward ones."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice

from quizgen.core.chance import SEEDS, Picker, picker
from quizgen.core.errors import QuizgenError
from quizgen.core.limits import STEPS, Budget
from quizgen.core.values import Value
from quizgen.generate.draws import LARGEST_WALK, Drawer
from quizgen.language.scope import Scope
from quizgen.library.model import Question

PickerFor = Callable[[str], Picker]

MOST_WALKED = 2_000  # variants; a larger sample raises this too
_PILOT = 200  # random draws that estimate the size of the space
_ENDS = 60  # tries at the ends of ranges
_NEIGHBOURS = 8  # tries at drawing one name again


@dataclass
class Space:
    """`served` is the start of the question's own sequence. `others` are the rest, or the awkward draws."""

    served: list[Scope] = field(default_factory=list)
    others: list[Scope] = field(default_factory=list)
    is_whole: bool = False
    pass_rate: Fraction | None = None
    absent_classes: list[Value] = field(default_factory=list)  # of `balance.over`
    error: QuizgenError | None = None  # what stopped the drawing
    failed_draw: Scope | None = None


class _TooMany(Exception):
    """A walk is given up."""


def explore(question: Question, seed: str, sample: int) -> Space:
    space, explorer = Space(), _Explorer(question)
    try:
        for scope in islice(explorer.sequence(seed), sample):
            space.served.append(scope)
        explorer = _Explorer(question)
        _look_further(space, explorer, seed, sample)
    except QuizgenError as error:
        space.error, space.failed_draw = error, explorer.failed_draw
    return space


def _look_further(space: Space, explorer: "_Explorer", seed: str, sample: int) -> None:
    question, most = explorer.question, max(MOST_WALKED, sample)
    is_small = explorer.estimate(seed) <= 2 * max(LARGEST_WALK, most)
    space.pass_rate = Fraction(explorer.passed, explorer.tried) if explorer.passed else None
    found = explorer.everything(most) if is_small else None
    if found is None:
        found = [*explorer.ends(seed), *explorer.neighbours(seed)]
    else:
        space.is_whole, space.pass_rate = True, explorer.passing_chance
    if balance := question.balance:
        classes = explorer.classes(space.served[0], balance)
        found = [scope for scope in found if explorer.class_of(scope, balance) in classes]
        # The sequence's first round looks for every class, so a sample that long shows which exist.
        if space.is_whole or sample >= len(classes):
            seen = {explorer.class_of(scope, balance) for scope in (*space.served, *found)}
            space.absent_classes = [value for key, value in classes.items() if key not in seen]
    unseen = {explorer.identity(scope): scope for scope in found}
    for scope in space.served:
        unseen.pop(explorer.identity(scope), None)
    space.others = list(unseen.values())


class _Explorer(Drawer):
    """A drawer that knows the chance of each draw, and the values of one that fails."""

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.failed_draw: Scope | None = None
        self.passing_chance = Fraction(0)  # of the draws walked so far
        self._ways = 1  # the last draw had one chance in so many
        self._walked: set[Hashable] | None = None
        self._most = self._steps = 0

    def estimate(self, seed: str) -> Fraction:
        """The combinations of picks: the mean of 1/chance over random draws has no bias (Knuth, 1975)."""
        total = 0
        while self.tried < _PILOT or (self.passed < 10 and self.tried < 25 * _PILOT):
            self._alone(lambda name: picker(seed, "pilot", self.tried, name))
            total += self._ways
            if self._steps > STEPS or (total >= SEEDS and not self.question.require):
                break
        return Fraction(total, self.tried)

    def everything(self, most: int) -> list[Scope] | None:
        """Every variant, unless there are over `most` or finding them is too much work."""
        self._walked, self._most, self._steps = set(), most, 0
        try:
            return self.walk(max(LARGEST_WALK, 10 * most))
        except _TooMany:
            return None
        finally:
            self._walked = None

    def ends(self, seed: str) -> Iterator[Scope]:
        """Draws with every pick lowest, or highest; then each name so; then mixtures of ends and middles."""
        plans = [dict.fromkeys(self._drawn, end) for end in (0, 1)]
        plans += [{name: end} for name in self._drawn for end in (0, 1) for _ in range(2)]
        for attempt in range(_ENDS):
            pick = picker(seed, "plan", attempt)
            plans.append({name: end for name in self._drawn if (end := pick(5) // 2) < 2})
        for attempt, plan in enumerate(plans):
            scope, identity = self._alone(_at_ends(plan, seed, attempt))
            if identity is not None:
                yield scope

    def neighbours(self, seed: str) -> Iterator[Scope]:
        """Draws that differ in one name: if the wording leaves that name out, they read alike."""
        bases = (at for at in range(_PILOT) if self._alone(_redrawn(seed, at))[1] is not None)
        for base in islice(bases, 2):
            yield self._alone(_redrawn(seed, base))[0]
            for name in self._drawn:
                tries = (self._alone(_redrawn(seed, base, name, turn)) for turn in range(_NEIGHBOURS))
                yield from islice((scope for scope, identity in tries if identity is not None), 2)

    def _alone(self, pickers: PickerFor) -> tuple[Scope, Hashable | None]:
        """A draw with a budget of its own, since no sequence has these draws one after another."""
        self._search = Budget()
        result = self._measured(pickers)
        self._steps += self._search.used
        return result

    def _try(self, pickers: PickerFor) -> tuple[Scope, Hashable | None]:
        if self._walked is None:
            return self._measured(pickers)
        scope, identity = self._alone(pickers)
        if identity is not None:
            self._walked.add(identity)
            self.passing_chance += Fraction(1, self._ways)
        if len(self._walked) > self._most or self._steps > STEPS * self._most // MOST_WALKED:
            raise _TooMany
        return scope, identity

    def _measured(self, pickers: PickerFor) -> tuple[Scope, Hashable | None]:
        self._ways = 1
        picks: dict[str, list[int]] = {}

        def noted(name: str) -> Picker:
            pick, made = pickers(name), picks.setdefault(name, [])

            def noting(n: int) -> int:
                self._ways *= n
                made.append(pick(n))
                return made[-1]

            return noting

        try:
            return super()._try(noted)
        except QuizgenError:
            self.failed_draw = _replayed(self.question, picks)
            raise


def _replayed(question: Question, picks: dict[str, list[int]]) -> Scope:
    """The values that these picks gave, as far as they can be had."""

    def replay(name: str) -> Picker:
        made = iter(picks.get(name, ()))
        return lambda n: next(made, 0)

    scope, budget = Scope(question.let, replay), Budget()
    for name in picks:
        with suppress(QuizgenError), budget:
            scope.get(name)
    return scope


def _at_ends(plan: dict[str, int], seed: str, attempt: int) -> PickerFor:
    """Names in the plan take their first (0) or last (1) choice at every pick; the others are random."""

    def picker_of(name: str) -> Picker:
        at_random = picker(seed, "ends", attempt, name)
        return lambda n: (n - 1) * plan[name] if name in plan and n != SEEDS else at_random(n)

    return picker_of


def _redrawn(seed: str, base: int, changed: str = "", turn: int = 0) -> PickerFor:
    return lambda name: picker(seed, "near", base, name, turn if name == changed else "")

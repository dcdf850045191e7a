"""A question's one sequence of draws. Users' seeds depend on every rule and number here.

Draws are tried at random, and repeats are skipped. After a long run of misses, a small space is walked
to find what is left; a large one is searched for longer. A search that runs out of steps ends the sequence.
"""

from collections import Counter, deque
from collections.abc import Callable, Container, Generator, Hashable, Iterator
from itertools import chain, count, islice

from quizgen.core.chance import Picker, picker, picker_for, shuffled, spelt
from quizgen.core.errors import LimitError, QuizgenError, excerpt
from quizgen.core.limits import BALANCE_CLASSES, BALANCE_DRAWS, Budget
from quizgen.core.values import Value, describe, frozen
from quizgen.language.evaluate import Expression
from quizgen.language.scope import Scope
from quizgen.library.model import Balance, Question
from quizgen.wording.language import CURRENT

MISSES_BEFORE_WALK = 300
LARGEST_WALK = 20_000  # combinations of picks
MISSES_BEFORE_END = 20_000
DRAWS_FOR_A_CLASS = 5_000  # a balanced class that does not come up in so many has run dry


def in_variant(question: Question, values: str) -> str:
    """The line of a fault that says where it arose: "In nim/who-wins, with n = 3"."""
    return f"In {question.full_id}, with {values}" if values else f"In {question.full_id}"


class WorkingOn:
    """Runs a block in the question's language, and adds the question and its values to any fault there."""

    def __init__(self, question: Question, scope: Scope) -> None:
        self._question, self._scope = question, scope

    def __enter__(self) -> None:
        self._earlier = CURRENT.set(self._question.card.language or CURRENT.get())

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        CURRENT.reset(self._earlier)
        if isinstance(error, QuizgenError):
            error.locate(self._question.place, in_variant(self._question, self._scope.described()))


class Drawer:
    """Draws for one question. `tried`, `passed` and `failures` count what `require` made of them."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.tried = self.passed = 0
        self.failures: Counter[Expression] = Counter()
        self._drawn = question.let.drawn
        self._has_drawn = False
        self._seen: set[Hashable] = set()
        self._search = Budget()  # for all the tries since the last new draw

    def sequence(self, seed: str) -> Iterator[Scope]:
        """Distinct draws that meet `require`, balanced if the question says so. Raises if there is none."""
        draws = self._distinct(seed)
        if self.question.balance:
            draws = self._balanced(draws, self.question.balance, seed)
        if (first := next(draws, None)) is None:
            raise self._nothing_meets()
        yield first
        yield from draws

    def walk(self, most: int = LARGEST_WALK) -> list[Scope] | None:
        """Every draw that meets `require` and has not been given, or None if there are over `most` ways.

        It is also None if the search for one more runs out of steps.
        """
        found: dict[Hashable, Scope] = {}
        odometer = _Odometer()
        for _ in range(most):
            scope, identity = self._try(lambda name: odometer.pick)
            if odometer.size_of_this_branch > 50 * most:
                return None
            if identity is not None and identity not in found:
                found[identity], self._search = scope, Budget()
            if not odometer.advance():
                return [scope for identity, scope in found.items() if identity not in self._seen]
            if self._search.is_spent:
                return None
        return None

    def _distinct(self, seed: str) -> Iterator[Scope]:
        misses, may_walk = 0, True
        start, ends = spelt(seed, self.question.full_id), {name: spelt(name) for name in self._drawn}
        for attempt in count():
            key = start + spelt(attempt)
            scope, identity = self._try(lambda name: picker_for(key + ends[name]))  # noqa: B023
            if identity is not None and identity not in self._seen:
                self._seen.add(identity)
                self._search, misses = Budget(), 0
                yield scope
            else:
                misses += 1
            if not self._drawn or misses == MISSES_BEFORE_END:
                return
            if may_walk and (misses == MISSES_BEFORE_WALK or (self._search.is_spent and self._seen)):
                self._search = Budget()
                rest, may_walk = self.walk(), False
                if rest is not None:
                    yield from sorted(rest, key=lambda scope: self._rank(scope, seed))
                    return
                self._search = Budget()
            if self._search.is_spent:
                return

    def _rank(self, scope: Scope, seed: str) -> int:
        values = sorted(f"{name}={describe(scope.values[name])}" for name in self._drawn)
        return picker(seed, self.question.full_id, "rest", *values)(1 << 64)

    def _try(self, pickers: Callable[[str], Picker]) -> tuple[Scope, Hashable | None]:
        """One draw, and what tells it from the others; None if it fails `require`."""
        scope, budget = Scope(self.question.let, pickers), Budget()
        self.tried += 1
        try:
            with WorkingOn(self.question, scope), budget:
                for condition in self.question.require:
                    if not condition.holds(scope):
                        self.failures[condition] += 1
                        return scope, None
                self.passed += 1
                return scope, self.identity(scope)
        except QuizgenError:
            if budget.is_spent and self.failures and not self.passed:
                raise self._nothing_meets() from None
            raise
        finally:
            self._search.left -= budget.used

    def identity(self, scope: Scope) -> Hashable:
        return frozen([scope.get(name) for name in self._drawn])

    def class_of(self, scope: Scope, balance: Balance, budget: Budget | None = None) -> Hashable:
        with WorkingOn(self.question, scope), budget or Budget():
            return frozen(balance.by.evaluate(scope))

    def classes(self, scope: Scope, balance: Balance) -> dict[Hashable, Value]:
        """The values of `over`, under what `class_of` gives for each."""
        with WorkingOn(self.question, scope), Budget():
            over = balance.over.evaluate(scope)
            if not isinstance(over, list) or not over:
                cause = f"`over` is {excerpt(describe(over))}, not a list of values."
                raise QuizgenError(cause, "Write it as in `over: [true, false]`.", balance.over.source.place)
            if len(over) > BALANCE_CLASSES:
                cause = f"`over` passes the limit of {BALANCE_CLASSES} values."
                raise LimitError(cause, "Balance by a few broad classes.", balance.over.source.place)
        return {frozen(value): value for value in over}

    def _balanced(self, draws: Iterator[Scope], balance: Balance, seed: str) -> Iterator[Scope]:
        """Rounds of one draw from each class, in a new order each round. Draws in no class are skipped."""
        if (first := next(draws, None)) is None:
            return
        self._has_drawn = True
        live = list(self.classes(first, balance))
        waiting: dict[Hashable, deque[Scope]] = {each: deque() for each in live}
        classed = self._classed(chain([first], draws), balance, waiting)
        found, _ = next(classed)
        waiting.get(found, deque()).append(first)
        given_at = 0  # the draws that had passed when the last variant was given
        for round_number in count():
            for wanted in shuffled(picker(seed, self.question.full_id, "balance", round_number), live):
                for found, scope in islice(classed, 0 if waiting[wanted] else DRAWS_FOR_A_CLASS):
                    waiting.get(found, deque()).append(scope)
                    if waiting[wanted]:
                        break
                if waiting[wanted]:
                    given_at = self.passed
                    yield waiting[wanted].popleft()
                    continue
                live.remove(wanted)
                if self.passed - given_at > BALANCE_DRAWS:
                    if not given_at:
                        raise _too_rare(balance)
                    classed.close()  # only those that are waiting remain
            if not live:
                return

    def _classed(
        self, draws: Iterator[Scope], balance: Balance, classes: Container[Hashable]
    ) -> Generator[tuple[Hashable, Scope], None, None]:
        """Each draw with its class, until the search for one in `classes` runs out of steps.

        That is a fault only if it has found none at all.
        """
        search, has_found = Budget(), False
        for scope in draws:
            budget = Budget() if has_found else search
            found = self.class_of(scope, balance, budget)
            yield found, scope
            if found in classes:
                search, has_found = Budget(), True
            elif has_found:
                search.left -= budget.used
                if search.is_spent:
                    return

    def _nothing_meets(self) -> QuizgenError:
        if self._has_drawn and self.question.balance:
            by = self.question.balance.by
            cause = f"`{by}` gave none of the values in `over`."
            return QuizgenError(cause, "List its values there.", by.source.place)
        condition, failures = self.failures.most_common(1)[0]
        return LimitError(
            f"No draw of {self.question.full_id} meets `require` within the limit of tries: "
            f"`{condition}` fails most, {failures:,} times in {self.tried:,}.",
            "Loosen it, or draw values that meet it directly.",
            condition.source.place,
        )


def _too_rare(balance: Balance) -> LimitError:
    cause = f"Looking for the values in `over` passes the limit of {BALANCE_DRAWS:,} draws."
    return LimitError(cause, "List fewer, or draw rare cases directly.", balance.over.source.place)


class _Odometer:
    """Stands in for chance, and goes through every combination of picks, the last one turning fastest."""

    def __init__(self) -> None:
        self._wheels: list[list[int]] = []  # position and size
        self._used = 0
        self.size_of_this_branch = 1

    def pick(self, n: int) -> int:
        if self._used == len(self._wheels):
            self._wheels.append([0, n])
        self._used += 1
        self.size_of_this_branch *= n
        return self._wheels[self._used - 1][0]

    def advance(self) -> bool:
        self._used, self.size_of_this_branch = 0, 1
        while self._wheels and self._wheels[-1][0] + 1 == self._wheels[-1][1]:
            self._wheels.pop()
        if self._wheels:
            self._wheels[-1][0] += 1
        return bool(self._wheels)

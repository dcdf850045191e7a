"""Whether two formulas are the same, by their values at fixed points.

One point at which they surely differ settles it. To be the same, they must agree at every point tried where
both have values, and enough of those must be sharp: precise enough that no term could hide.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from itertools import chain, islice
from typing import ParamSpec, TypeAlias, cast

from quizgen.answers.algebra.calculator import Amount, Calculator, TooLarge, Undefined, Unsure
from quizgen.answers.algebra.points import ROUND, Assumed, Point, far_points, moved, points_for
from quizgen.answers.algebra.trees import E, operations_in, unknowns_in, whole_number
from quizgen.answers.grammar.formulas import Numeral, Operation, Tree, walk
from quizgen.core.errors import LimitError
from quizgen.core.limits import COMPARISON_STEPS, Budget, spend
from quizgen.core.values import Letters

_PRECISIONS = (256, 1024, 8192)  # bits
_ENOUGH = 6  # sharp points
_ROUGH_BITS = 5  # a rounded decimal leaves about so many right
_SMOOTH = ("+", "-", "*", "/", "neg", "exp", "sin", "cos", "tan", "sec", "csc", "cot", "sinh", "cosh", "tanh")

_Arguments = ParamSpec("_Arguments")
_Gap: TypeAlias = Callable[[Calculator, Point], Amount]
"""Gives an amount that is zero where the two formulas agree."""


class Outcome(Enum):
    SAME = auto()
    DIFFERENT = auto()
    NARROWER = auto()  # the same where it has values, but it lacks some that the answer has
    FEW_POINTS = auto()
    TOO_HARD = auto()
    PARTLY_CONSTANT = auto()  # antiderivatives that are the same if only some unknown is the variable
    OTHER_CONSTANTS = auto()  # general solutions whose constants may or may not make up for the difference
    CLEARED = auto()  # equations that are the same once cleared of fractions


class _OnlyAnswerDefined(Undefined):
    """The answer has a value at this point, and the response has none."""


def _bounded(compare: Callable[_Arguments, Outcome]) -> Callable[_Arguments, Outcome]:
    """Stops the comparison at its own limit of steps, and remembers it, as marking asks several times.

    The steps are charged each time, so that no mark depends on what is remembered.
    """

    @lru_cache(maxsize=512)
    def remembered(*arguments: object) -> tuple[Outcome, int]:
        budget, outcome = Budget(), Outcome.TOO_HARD
        budget.left = COMPARISON_STEPS
        with budget, suppress(LimitError):
            outcome = cast(Callable[..., Outcome], compare)(*arguments)
        return outcome, COMPARISON_STEPS - budget.left

    def charged(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> Outcome:
        outcome, steps = remembered(*cast(tuple[Hashable, ...], arguments))
        spend(steps)
        return outcome

    return charged


@dataclass(frozen=True)
class Comparison:
    response: Tree
    answer: Tree
    letters: Letters

    @_bounded
    def by_value(self) -> Outcome:
        def gap(calculator: Calculator, point: Point) -> Amount:
            return calculator.combined("-", *self._values(calculator, point))

        return self._outcome(gap)

    @_bounded
    def up_to_constant(self, varied: tuple[str, ...]) -> Outcome:
        """Whether their difference stays put when these unknowns change.

        It is tried over short steps, since the constant may differ on the two sides of a pole.
        """

        def gap(calculator: Calculator, point: Point) -> Amount:
            ends = (point, moved(point, varied, self.assumed))
            return calculator.combined(
                "-", *(calculator.combined("-", *self._values(calculator, at)) for at in ends)
            )

        return self._outcome(gap)

    @_bounded
    def up_to_multiple(self) -> Outcome:
        """Whether the response is the answer times a constant other than zero."""
        point = self._where_neither_is_zero()
        if point is None:
            return self.by_value()
        at_anchor: dict[int, tuple[Amount, Amount, int]] = {}

        def gap(calculator: Calculator, other: Point) -> Amount:
            if calculator.bits not in at_anchor:
                at_anchor[calculator.bits] = (*self._values(calculator, point), calculator.finest)
            (a, b, finest), (c, d) = at_anchor[calculator.bits], self._values(calculator, other)
            calculator.finest = min(calculator.finest, finest)
            return calculator.combined("-", c, calculator.combined("*", calculator.combined("/", a, b), d))

        return self._outcome(gap)

    def have_opposite_signs(self) -> bool:
        """Of two real formulas that are multiples of each other."""
        calculator, point = Calculator(_PRECISIONS[0], self.is_complex), self._where_neither_is_zero()
        return point is not None and calculator.is_negative(
            calculator.combined("/", *self._values(calculator, point))
        )

    def is_close(self) -> bool:
        """Whether they agree to a digit or two at most of the first points, as 0.33x and x/3 do."""
        calculator, verdicts = Calculator(_PRECISIONS[0], self.is_complex), []
        for point in islice(self._points(), 2 * _ENOUGH):
            with suppress(Undefined, Unsure):
                typed, wanted = self._values(calculator, point)
                gap = calculator.combined("-", typed, wanted)
                verdicts.append(calculator.size(gap) <= calculator.size(wanted) - _ROUGH_BITS)
        return 2 * sum(verdicts) > len(verdicts)

    @property
    def is_complex(self) -> bool:
        return bool(self.letters.imaginary)

    @property
    def assumed(self) -> Assumed:
        pairs = self.letters.assumed
        return {name: [word for other, word in pairs if other == name] for name, _ in pairs}

    def _points(self) -> Iterator[Point]:
        return points_for([self.response, self.answer], self.assumed)

    def _values(self, calculator: Calculator, point: Point) -> tuple[Amount, Amount]:
        wanted = calculator.value(self.answer, point)
        try:
            return calculator.value(self.response, point), wanted
        except Undefined:
            # A hole at a whole number, or a factorial between two, is no loss of a stretch of values.
            is_round = any(value.denominator == 1 for value in point.values())
            raise (
                Undefined
                if is_round or any(operations_in(self.response, "factorial"))
                else _OnlyAnswerDefined
            ) from None

    def _where_neither_is_zero(self) -> Point | None:
        calculator = Calculator(_PRECISIONS[0], self.is_complex)
        for point in self._points():
            with suppress(Undefined, Unsure):
                if all(map(calculator.is_surely_not_zero, self._values(calculator, point))):
                    return point
        return None

    def _outcome(self, gap: _Gap) -> Outcome:
        if self.response == self.answer:
            return Outcome.SAME
        trees = [self.response, self.answer]
        survey = _Survey(gap, self.is_complex, _ENOUGH if unknowns_in(*trees) else 1)
        points = self._points()
        # Formulas without a corner or an edge cannot agree on one stretch and differ on another.
        if not all(map(_is_smooth, trees)):
            survey.try_all([*islice(points, ROUND), *far_points(trees, self.assumed, 0)])
        further = (point for turn in range(1, _ENOUGH) for point in far_points(trees, self.assumed, turn))
        survey.try_until_enough(chain(points, further))
        return survey.outcome()


class _Survey:
    """What the points that were tried so far show."""

    def __init__(self, gap: _Gap, is_complex: bool, enough: int) -> None:
        self._gap, self._enough = gap, enough
        self._calculators = [Calculator(bits, is_complex) for bits in _PRECISIONS]
        self._sharp: set[tuple[Fraction, ...]] = set()
        self._blurred: list[Point] = []
        self._too_large = 0
        self._differs = self._is_narrower = False

    def try_all(self, points: list[Point]) -> None:
        for point in points:
            self._try(point, self._calculators[0])

    def try_until_enough(self, points: Iterator[Point]) -> None:
        """Tries more points, and then more precision at those that were blurred."""
        for point in points:
            if not self._wants_more() or len(self._blurred) + self._too_large > 2 * ROUND:
                break
            self._try(point, self._calculators[0])
        for calculator in self._calculators[1:]:
            again, self._blurred = self._blurred, []
            for point in again:
                if self._wants_more():
                    self._try(point, calculator)

    def outcome(self) -> Outcome:
        if self._differs:
            return Outcome.DIFFERENT
        if self._wants_more() and (self._blurred or self._too_large):
            return Outcome.TOO_HARD
        if self._wants_more():
            return Outcome.FEW_POINTS
        return Outcome.NARROWER if self._is_narrower else Outcome.SAME

    def _wants_more(self) -> bool:
        return len(self._sharp) < self._enough and not self._differs

    def _try(self, point: Point, calculator: Calculator) -> None:
        if self._differs:
            return
        calculator.finest = 0
        try:
            gap = self._gap(calculator, point)
        except Undefined as undefined:
            self._is_narrower |= isinstance(undefined, _OnlyAnswerDefined)
        except TooLarge:
            self._too_large += 1
        except Unsure:
            self._blurred.append(point)
        else:
            if calculator.is_surely_zero(gap):
                self._sharp.add(tuple(point.values()))
            elif calculator.is_surely_not_zero(gap):
                self._differs = True
            else:
                self._blurred.append(point)


def _is_smooth(tree: Tree) -> bool:
    return all(_is_smooth_step(each) for each in walk(tree) if isinstance(each, Operation))


def _is_smooth_step(step: Operation) -> bool:
    if step.operator == "^":
        base, exponent = step.operands
        if whole_number(exponent) is not None or base == E or isinstance(base, Numeral):
            return True
    return step.operator in _SMOOTH or not unknowns_in(step)


def are_same_polynomial(one: Tree, other: Tree) -> bool:
    """Whether two formulas of + - * / and whole powers are the same. Any other is not compared."""
    steps = [each for tree in (one, other) for each in walk(tree) if isinstance(each, Operation)]
    is_plain = all(
        each.operator in ("+", "-", "*", "/", "neg")
        or (each.operator == "^" and whole_number(each.operands[1]) is not None)
        for each in steps
    )
    return is_plain and Comparison(one, other, Letters()).by_value() is Outcome.SAME

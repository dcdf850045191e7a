"""Made-up wrong values that look as an answer would."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import TypeAlias

from quizgen.answers.lists import leaves
from quizgen.answers.numbers import Integer, Numeric, Percent
from quizgen.core.chance import Picker, shuffled
from quizgen.core.values import Irrational, Value, is_number, near, simplest
from quizgen.language.arithmetic import add, multiply
from quizgen.language.builtins.lists import unique

Bounds: TypeAlias = tuple[Fraction | None, Fraction | None]

_TRIES = 40
_LONGEST_DENOMINATOR = 10**40
_FACTORS = [Fraction(text) for text in ("4/3", "3/2", "2", "5/2", "3", "4")]


def usual_bounds(kind: Numeric, answers: list[Fraction]) -> Bounds:
    """With no `range`: no negative option if no answer is, and none over 1 if answers look like shares."""
    if min(answers) < 0:
        return None, None
    is_share = max(answers) <= 1 and (isinstance(kind, Percent) or any(0 < each < 1 for each in answers))
    return Fraction(0), (Fraction(1) if is_share else None)


def near_numbers(
    kind: Numeric, answer: Value, others: list[Value], direction: int, bounds: Bounds, pick: Picker
) -> Iterator[Value]:
    """Values on one side of the answer: other variants' answers of a like size, then steps away from it."""
    centre, end = near(answer), bounds[direction > 0]
    room = None if end is None else abs(end - centre)
    reach = abs(centre) / 6 if room is None else min(abs(centre) / 6, room / 3)
    is_whole = isinstance(kind, Integer) or all(near(each).denominator == 1 for each in (answer, *others))
    if centre and not is_whole:
        # 35.7% beside 35.1% would test rounding, not method.
        apart = (other for other in others if abs(near(other) - centre) >= reach / 3)
        yield from (other for other in apart if Fraction(1, 2) <= near(other) / centre <= 2)
    if isinstance(answer, Irrational) and kind.value_places is None:
        outward = direction if centre > 0 else -direction
        yield from (multiply(answer, factor**outward) for factor in shuffled(pick, _FACTORS))
    if kind.value_places is None and centre.denominator > _LONGEST_DENOMINATOR:  # it stands for a surd
        centre = centre.limit_denominator(6)
    is_fraction = kind.value_places is None and not is_whole
    for grain in _grains(kind, centre, is_whole):
        start = centre if is_fraction else round(centre / grain) * grain
        for value in islice(_steps(start, direction * grain, int(reach / grain), pick), _TRIES):
            if room is not None and abs(value - centre) > room:
                break
            # 17/4 among whole numbers and halves would stand out.
            if not is_fraction or value.denominator == grain.denominator or centre.denominator == 1:
                yield simplest(value)


def _steps(value: Fraction, grain: Fraction, most: int, pick: Picker) -> Iterator[Fraction]:
    fewest = max(most // 3, 1)
    while True:
        value += grain * (fewest + pick(max(most - fewest, 0) + 1))
        yield value


def _grains(kind: Numeric, centre: Fraction, is_whole: bool) -> list[Fraction]:
    """Step sizes, beginning with the one that keeps values as round as the answer is."""
    if is_whole:
        finest = [Fraction(1)]
    elif kind.value_places is not None:
        finest = [Fraction(1, 10**kind.value_places)]
    else:
        return [Fraction(1, centre.denominator * parts) for parts in (1, 2, 6, 60)]
    sizes = [finest[0] * times for times in (10_000, 1_000, 500, 100, 50, 10, 5)]
    roundest = [size for size in sizes if centre % size == 0 and abs(centre) >= 4 * size][:1]
    return roundest + finest


def near_lists(
    start: list[Value], models: list[list[Value]], bounds: Bounds | None, pick: Picker
) -> Iterator[list[Value]]:
    """A walk from a list by small changes, with the models' words and, at first, within their numbers."""
    words = unique([leaf for leaf in leaves(models) if not is_number(leaf)])
    numbers = [near(leaf) for leaf in leaves(models) if is_number(leaf)] or [Fraction(0)]
    for step in range(2 * _TRIES):
        limits = bounds or (min(numbers), max(numbers) if step < _TRIES else None)
        start = _changed(start, words, limits, pick)
        yield start


def _changed(items: list[Value], words: list[Value], bounds: Bounds, pick: Picker) -> list[Value]:
    if not items:
        return items
    at, result = pick(len(items)), list(items)
    item = items[at]
    if isinstance(item, list):
        result[at] = _changed(item, words, bounds, pick)
    elif not is_number(item):
        result[at] = words[pick(len(words))]
    else:
        size = Fraction((1, 1, 2)[pick(3)], 1 if isinstance(item, Irrational) else item.denominator)
        moved = [add(item, simplest(step)) for step in shuffled(pick, [size, -size])]
        result[at] = next((each for each in moved if is_within(each, bounds)), item)
    return result


def is_within(number: Value, bounds: Bounds) -> bool:
    return (bounds[0] is None or number >= bounds[0]) and (bounds[1] is None or number <= bounds[1])

"""Made-up wrong values that look as an answer would. Users' seeds depend on the order of every pick here."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, islice
from typing import TypeAlias

from quizgen.core.chance import Picker, shuffled
from quizgen.core.values import Irrational, Number, Value, is_number, near, simplest
from quizgen.language.arithmetic import add, multiply
from quizgen.language.builtins.lists import unique

Bounds: TypeAlias = tuple[Fraction | None, Fraction | None]

_TRIES = 40
_LONGEST_DENOMINATOR = 10**40
_FACTORS = [Fraction(text) for text in ("4/3", "3/2", "2", "5/2", "3", "4")]


@dataclass(frozen=True)
class Search:
    """What a kind has to work with when it looks for wrong values.

    `take(candidates, wanted)` gives up to `wanted` of them that are wrong and unlike all taken before.
    """

    answer: Value
    mistakes: list[Value]
    others: list[Value]  # the answers of other variants
    bounds: Bounds | None
    pick: Picker
    take: Callable[[Iterable[Value], int], list[Value]]
    figures: int | None = None  # the significant figures to which a list's numbers are shown


def leaves(value: Value) -> list[Value]:
    """The items of a list, however deeply nested; any other value is its own only leaf."""
    return [leaf for item in value for leaf in leaves(item)] if isinstance(value, list) else [value]


def wrong_by_default(search: Search, wanted: int) -> list[Value]:
    """Mistakes, then changed copies of an answer that is a list, then other variants' answers."""
    wrong = search.take(search.mistakes, wanted)
    wrong += _wrong_lists(search, wanted - len(wrong))
    return wrong + search.take(search.others, wanted - len(wrong))  # these may not even suit the puzzle


@dataclass(frozen=True)
class NearNumbers:
    """Finds wrong numbers. `places` are the decimals shown (-2 for hundreds), or None for exact values."""

    search: Search
    places: int | None
    only_whole: bool
    is_percentage: bool

    def take(self, wanted: int) -> list[Value]:
        """Wrong numbers on both sides of the answer, whose rank by size is drawn first."""
        take = self.search.take
        taken = take(self._side(-1), self.search.pick(wanted + 1))
        taken += take(self._side(1), wanted - len(taken))
        return taken + take(self._side(-1), wanted - len(taken))

    def _side(self, direction: int) -> Iterator[Number]:
        """Candidates below the answer (-1) or above it (1). Beside "impossible", any number will do."""
        answer = self.search.answer
        mistakes, others = (
            list(filter(is_number, each)) for each in (self.search.mistakes, self.search.others)
        )
        centre = answer if is_number(answer) else near([*mistakes, *others, 1][0])
        bounds = self.search.bounds or self._usual_bounds([near(each) for each in (centre, *others)])
        for value in chain(mistakes, self._nearby(centre, others, direction, bounds)):
            if is_within(value, bounds) and (answer is None or (near(value) - near(centre)) * direction > 0):
                yield value

    def _usual_bounds(self, answers: list[Fraction]) -> Bounds:
        """Bounds where there is no `range`: 0 if no answer is negative, and 1 if answers look like shares."""
        if min(answers) < 0:
            return None, None
        is_share = max(answers) <= 1 and (self.is_percentage or any(0 < each < 1 for each in answers))
        return Fraction(0), (Fraction(1) if is_share else None)

    def _nearby(
        self, answer: Number, others: list[Number], direction: int, bounds: Bounds
    ) -> Iterator[Number]:
        """Values on one side of the answer: other variants' answers of a like size, then steps from it."""
        centre, end, pick = near(answer), bounds[1] if direction > 0 else bounds[0], self.search.pick
        room = None if end is None else abs(end - centre)
        reach = abs(centre) / 6 if room is None else min(abs(centre) / 6, room / 3)
        is_whole = self.only_whole or all(near(each).denominator == 1 for each in (answer, *others))
        if centre and not is_whole:
            # 35.7% beside 35.1% would test rounding, not method.
            apart = (other for other in others if abs(near(other) - centre) >= reach / 3)
            yield from (other for other in apart if Fraction(1, 2) <= near(other) / centre <= 2)
        if isinstance(answer, Irrational) and self.places is None:
            outward = direction if centre > 0 else -direction
            yield from (multiply(answer, factor**outward) for factor in shuffled(pick, _FACTORS))
        if self.places is None and centre.denominator > _LONGEST_DENOMINATOR:  # it stands for a surd
            centre = centre.limit_denominator(6)
        is_fraction = self.places is None and not is_whole
        for grain in _grains(self.places, centre, is_whole):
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


def _grains(places: int | None, centre: Fraction, is_whole: bool) -> list[Fraction]:
    """Step sizes, beginning with the one that keeps values as round as the answer is."""
    if places is None and not is_whole:
        return [Fraction(1, centre.denominator * parts) for parts in (1, 2, 6, 60)]
    finest = Fraction(1) if is_whole else Fraction(10) ** -(places or 0)
    sizes = [finest * times for times in (10_000, 1_000, 500, 100, 50, 10, 5)]
    roundest = [size for size in sizes if centre % size == 0 and abs(centre) >= 4 * size][:1]
    return [*roundest, finest]


def _wrong_lists(search: Search, wanted: int) -> list[Value]:
    """Two walks away from the answer, of drawn lengths, so that it is not the option most like the rest."""
    models = [value for value in (search.answer, *search.mistakes) if isinstance(value, list) and value]
    models = models or [value for value in search.others if isinstance(value, list) and value][:1]
    if not models:
        return []
    taken = search.take(_near_lists(models, search), search.pick(wanted + 1))
    return taken + search.take(_near_lists(models, search), wanted - len(taken))


def _near_lists(models: list[list[Value]], search: Search) -> Iterator[list[Value]]:
    """A walk from the first model by small changes, with the models' words and numbers like theirs."""
    items, current = leaves(list(models)), models[0]
    words = unique([item for item in items if not is_number(item)])
    numbers = [near(item) for item in items if is_number(item)] or [Fraction(0)]
    for step in range(2 * _TRIES):
        usual = min(numbers), max(numbers) if step < _TRIES else None
        bounds = search.bounds or ((None, None) if search.figures else usual)
        current = _changed(current, words, bounds, search)
        yield current


def _changed(items: list[Value], words: list[Value], bounds: Bounds, search: Search) -> list[Value]:
    if not items:
        return items
    pick = search.pick
    at, result = pick(len(items)), list(items)
    item = items[at]
    if isinstance(item, list):
        result[at] = _changed(item, words, bounds, search)
    elif is_number(item):
        size = Fraction((1, 1, 2)[pick(3)], 1 if isinstance(item, Irrational) else item.denominator)
        if search.figures and item != 0:  # a step must show in the figures, whatever the number's size
            size = abs(near(item)) * Fraction(8 + pick(20), 100)
        moved = [add(item, simplest(step)) for step in shuffled(pick, [size, -size])]
        result[at] = next((each for each in moved if is_within(each, bounds)), item)
    else:
        result[at] = words[pick(len(words))]
    return result


def is_within(number: Number, bounds: Bounds) -> bool:
    low, high = bounds
    return (low is None or number >= low) and (high is None or number <= high)

"""Multiple-choice options: exactly one right, none alike, and nothing in their order or size to go by."""

from collections.abc import Iterable, Sequence
from itertools import islice
from string import ascii_uppercase

from quizgen.answers.distractors import Bounds, Search
from quizgen.answers.key import Key
from quizgen.answers.marks import Choice
from quizgen.answers.mistakes import kind_of_mistake
from quizgen.core.chance import Picker, shuffled
from quizgen.core.values import Value
from quizgen.language.symbolic.surds import written_like

_PATIENCE = 200  # candidates looked at before making do with fewer options


def choices_in_order(key: Key, values: Sequence[Value], typical: Sequence[Value]) -> tuple[Choice, ...]:
    """These values as options, with "impossible" last if some variant's answer is that."""
    if None not in values and None in (key.value, *typical):
        values = [*values, None]
    take = _WrongValues(key).take
    return _lettered(key, [each for each in values if key.text_of(each) == key.text or take([each], 1)])


def drawn_choices(
    key: Key, typical: Sequence[Value], bounds: Bounds | None, count: int, pick: Picker
) -> tuple[Choice, ...]:
    """The answer among wrong values: `count` options, or as many as there can be."""
    place, take = pick(1 << 32), _WrongValues(key).take
    mistakes = shuffled(pick, [each.value for each in key.mistakes if _suits_an_option(key, each.value)])
    others = shuffled(pick, [value for value in typical if value is not None and key.kind.fits(value)])
    wrong = take([None], 1) if _offers_impossible(mistakes, typical, count - 1, pick) else []
    search = Search(key.value, mistakes, list(others), bounds, pick, take)
    wrong += key.kind.distractors(search, count - 1 - len(wrong))
    values = shuffled(pick, wrong)
    values.insert(place % (len(values) + 1), key.value)
    return _lettered(key, values)


def _suits_an_option(key: Key, mistake: Value) -> bool:
    """A mistake that only a decimal shows would stand out among whole numbers."""
    kind = kind_of_mistake(key, mistake)
    return kind is key.kind or kind.text(mistake) == key.text_of(mistake)


def reordered(key: Key, choices: Sequence[Choice], pick: Picker) -> tuple[Choice, ...]:
    return _lettered(key, shuffled(pick, [choice.value for choice in choices]))


def _offers_impossible(mistakes: list[Value], typical: Sequence[Value], wanted: int, pick: Picker) -> bool:
    """Whether to offer it. When it is there, it must be right no more often than any other option."""
    impossible = sum(value is None for value in typical)
    if pick(max(len(typical) - impossible, 1)) < impossible * wanted:
        return True
    return None in mistakes and not impossible and not pick(2)


def _lettered(key: Key, values: list[Value]) -> tuple[Choice, ...]:
    return tuple(
        Choice(letter, value, key.show(value), key.text_of(value), key.text_of(value) == key.text)
        for letter, value in zip(ascii_uppercase, _under_own_letters(values), strict=False)
    )


def _under_own_letters(values: list[Value]) -> list[Value]:
    """The values, with the blood group B as option B: anywhere else, the response "B" has two readings."""
    places = {letter: at for at, letter in enumerate(ascii_uppercase[: len(values)])}
    lettered = {places[v.upper()]: v for v in values if isinstance(v, str) and v.upper() in places}
    others = (value for value in values if not any(value is each for each in lettered.values()))
    return [lettered[at] if at in lettered else next(others) for at in range(len(values))]


class _WrongValues:
    """Hands out wrong values, never two that print alike."""

    def __init__(self, key: Key) -> None:
        self._key = key
        self._printed = {key.text}

    def take(self, candidates: Iterable[Value], wanted: int) -> list[Value]:
        key, taken = self._key, []
        for candidate in islice(candidates, _PATIENCE if wanted > 0 else 0):
            value = written_like(key.value, candidate)
            fits = value is None or key.kind.fits(value)
            if fits and key.text_of(value) not in self._printed and not key.would_be_right(value):
                self._printed.add(key.text_of(value))
                taken.append(value)
                if len(taken) == wanted:
                    break
        return taken

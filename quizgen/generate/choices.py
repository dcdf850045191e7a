"""Multiple-choice options: exactly one right, none alike, and nothing in their order or size to go by."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from string import ascii_uppercase

from quizgen.answers.key import Choice, Key
from quizgen.answers.numbers import Numeric
from quizgen.answers.words import Option, YesNo
from quizgen.core.chance import Picker, shuffled
from quizgen.core.errors import QuizgenError, excerpt
from quizgen.core.values import Value, describe, is_number, near
from quizgen.generate.near_values import Bounds, is_within, near_lists, near_numbers, usual_bounds
from quizgen.generate.solving import typical_answers
from quizgen.language.scope import Scope
from quizgen.library.model import PartRecipe, Question

_PATIENCE = 200  # candidates looked at before making do with fewer options


def choices_for(
    question: Question, index: int, key: Key, scope: Scope, count: int | None, pick: Picker
) -> tuple[Choice, ...]:
    """`count` options, or as many as there can be. With no count, a choice's own options in their order."""
    part, distractors = question.parts[index], _Distractors(key)
    if count is None or isinstance(key.kind, YesNo):
        listed = [True, False] if isinstance(key.kind, YesNo) else list(key.kind.options)
        if None not in listed and None in (key.value, *typical_answers(question, index)):
            listed.append(None)
        values = [each for each in listed if key.text_of(each) == key.text or distractors.take([each], 1)]
    else:
        place = pick(1 << 32)
        wrong = _wrong_values(
            distractors, typical_answers(question, index), _bounds(part, scope), count - 1, pick
        )
        values = shuffled(pick, wrong)
        values.insert(place % (len(values) + 1), key.value)
    if len(values) < 2:
        cause = "There is no wrong answer to offer beside the right one, so this cannot be multiple choice."
        raise QuizgenError(cause, "Add `mistakes` or `options`, or widen `range`.", part.place)
    return tuple(
        Choice(letter, value, key.show(value), key.text_of(value), key.text_of(value) == key.text)
        for letter, value in zip(ascii_uppercase, _under_own_letters(values), strict=False)
    )


def _under_own_letters(values: list[Value]) -> list[Value]:
    """The blood group B is option B: anywhere else, the response "B" would have two readings."""
    places = {letter: at for at, letter in enumerate(ascii_uppercase[: len(values)])}
    lettered = {places[v.upper()]: v for v in values if isinstance(v, str) and v.upper() in places}
    others = (value for value in values if not any(value is each for each in lettered.values()))
    return [lettered[at] if at in lettered else next(others) for at in range(len(values))]


class _Distractors:
    """Hands out wrong values, never two that print alike."""

    def __init__(self, key: Key) -> None:
        self.key = key
        self._printed = {key.text}

    def take(self, candidates: Iterable[Value], wanted: int) -> list[Value]:
        taken: list[Value] = []
        for value in islice(candidates, _PATIENCE if wanted > 0 else 0):
            fits = value is None or self.key.kind.fits(value)
            if fits and self.key.text_of(value) not in self._printed and not self.key.would_be_right(value):
                self._printed.add(self.key.text_of(value))
                taken.append(value)
                if len(taken) == wanted:
                    break
        return taken


def _wrong_values(
    distractors: _Distractors, typical: tuple[Value, ...], bounds: Bounds | None, wanted: int, pick: Picker
) -> list[Value]:
    key = distractors.key
    mistakes = shuffled(pick, [mistake.value for mistake in key.mistakes])
    others = shuffled(pick, [value for value in typical if value is not None and key.kind.fits(value)])
    taken = distractors.take([None], 1) if _offers_impossible(mistakes, typical, wanted, pick) else []
    wanted -= len(taken)
    if isinstance(key.kind, Option):
        return taken + distractors.take(chain(mistakes, shuffled(pick, key.kind.options)), wanted)
    if isinstance(key.kind, Numeric):
        numbers = [value for value in mistakes if value is not None]
        return taken + _wrong_numbers(distractors, key.kind, numbers, others, bounds, wanted, pick)
    wrong = distractors.take(mistakes, wanted)
    wrong += _wrong_lists(distractors, mistakes, others, bounds, wanted - len(wrong), pick)
    # Other variants' answers may not even suit this one's puzzle, so they come last.
    return taken + wrong + distractors.take(others, wanted - len(wrong))


def _wrong_lists(
    distractors: _Distractors,
    mistakes: list[Value],
    others: list[Value],
    bounds: Bounds | None,
    wanted: int,
    pick: Picker,
) -> list[Value]:
    """Two walks away from the answer, of drawn lengths, so that it is not the option most like the rest."""
    models = [value for value in (distractors.key.value, *mistakes) if isinstance(value, list) and value]
    models = models or [value for value in others if isinstance(value, list) and value][:1]
    if not models:
        return []
    taken = distractors.take(near_lists(models[0], models, bounds, pick), pick(wanted + 1))
    return taken + distractors.take(near_lists(models[0], models, bounds, pick), wanted - len(taken))


def _offers_impossible(mistakes: list[Value], typical: tuple[Value, ...], wanted: int, pick: Picker) -> bool:
    """Offered so often that, when it is there, it is right no more often than any other option."""
    impossible = sum(value is None for value in typical)
    possible = len(typical) - impossible
    return pick(max(possible, 1)) < impossible * wanted or (
        None in mistakes and not impossible and not pick(2)
    )


def _wrong_numbers(
    distractors: _Distractors,
    kind: Numeric,
    mistakes: list[Value],
    others: list[Value],
    bounds: Bounds | None,
    wanted: int,
    pick: Picker,
) -> list[Value]:
    """The answer's rank by size is drawn first. Mistakes fill the places they fit, near values the rest."""
    answer = distractors.key.value
    centre = near(next(value for value in (answer, *mistakes, *others, 1) if value is not None))
    limits = bounds or usual_bounds(kind, [centre, *map(near, others)])

    def side(direction: int) -> Iterator[Value]:
        nearby = near_numbers(kind, centre if answer is None else answer, others, direction, limits, pick)
        for value in chain(mistakes, nearby):
            if is_within(value, limits) and ((near(value) - centre) * direction > 0 or answer is None):
                yield value

    taken = distractors.take(side(-1), pick(wanted + 1))
    taken += distractors.take(side(1), wanted - len(taken))
    return taken + distractors.take(side(-1), wanted - len(taken))


def _bounds(part: PartRecipe, scope: Scope) -> Bounds | None:
    if part.range is None:
        return None
    ends = part.range.evaluate(scope)
    if not (isinstance(ends, list) and len(ends) == 2 and all(end is None or is_number(end) for end in ends)):
        cause = f"`range` is {excerpt(describe(ends))}, not a low end and a high end."
        raise QuizgenError(
            cause, "Write it as in `range: [0, 1]` or `range: [0, none]`.", part.range.source.place
        )
    return (None if ends[0] is None else near(ends[0])), (None if ends[1] is None else near(ends[1]))

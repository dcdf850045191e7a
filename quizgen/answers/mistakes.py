"""How a response is recognised as one of a card's mistakes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain, repeat

from quizgen.answers.answer import Answer
from quizgen.answers.distractors import leaves
from quizgen.answers.form import Reading, Unclear
from quizgen.answers.kind import Kind
from quizgen.answers.lists import Ordered
from quizgen.answers.marks import Mistake
from quizgen.answers.numbers import Decimal, Exact, Integer
from quizgen.core.rounding import rounded
from quizgen.core.values import MOST_PLACES, DecimalFraction, Value, is_number, is_numerical, near
from quizgen.language import spelling
from quizgen.language.builtins.maths import is_integer
from quizgen.wording.responses import CANNOT_TEST_FOR_CREDIT

_LONGEST_EXACT = 11  # characters; nobody writes down ln(2)/ln(523/500)


def mistaken_answer(answer: Answer, mistake: Mistake) -> Answer:
    """What a response must be right for, to have made the mistake."""
    if mistake.condition:
        return Answer(answer.kind, answer.value, partial(_meets, mistake.condition, answer))
    return Answer(kind_of_mistake(answer, mistake.value), mistake.value)


def kind_of_mistake(answer: Answer, value: Value) -> Kind:
    """The answer's own kind, unless a whole number is wanted and the mistake is none.

    One who forgets to round 15.412… up to 16 may write 15.4 or 15.41, so any rounding with decimals counts.
    """
    kind, style = answer.kind, answer.kind.style
    is_exact = isinstance(kind, Exact | Integer) and not (kind.is_rounded or style.forms)
    if not (is_exact and is_integer(answer.value) and is_number(value)) or is_integer(value):
        return kind
    places = next((each for each in range(1, MOST_PLACES) if rounded(near(value), each) % 1), MOST_PLACES)
    is_decimal = isinstance(value, DecimalFraction) or is_numerical(value)
    is_simple = not is_decimal and len(spelling.plain(value)) <= _LONGEST_EXACT
    return (Exact if is_simple else Decimal)(replace(style, places=places), value)


def _meets(condition: Callable[[Value], bool], answer: Answer, response: Value) -> bool:
    """Whether the condition holds once a list's rounded items are exact, as `response[0] == answer[0]` needs.

    Raises Unclear if it holds only as typed. `response[0] != answer[0]` then holds by accident, and
    `response[0] == round(answer[0], 2)` by design.
    """
    exact = _with_exact_items(answer, response)
    if exact == response:
        return condition(response)
    if condition(exact):
        return True
    if condition(response):
        raise Unclear(CANNOT_TEST_FOR_CREDIT())
    return False


def _with_exact_items(answer: Answer, response: Value) -> Value:
    wanted = answer.value
    if not (isinstance(response, list) and isinstance(wanted, list)):
        return response
    if isinstance(answer.kind, Ordered):
        return _unrounded(answer, response, wanted)
    if len(response) != len(wanted):
        return response
    return [
        wanted[at] if answer.matches(Reading([*wanted[:at], item, *wanted[at + 1 :]]), wanted) else item
        for at, item in enumerate(response)
    ]


def _unrounded(answer: Answer, typed: Value, in_its_place: Value) -> Value:
    """The answer's item that `typed` stands for, in any place but first in its own; or else `typed`."""
    if isinstance(typed, list):
        places = chain(in_its_place if isinstance(in_its_place, list) else [], repeat(None))
        return [_unrounded(answer, item, place) for item, place in zip(typed, places, strict=False)]
    items = (each for each in leaves([in_its_place, answer.value]) if each is not None)
    return next((each for each in items if answer.matches(Reading([typed]), [each])), typed)

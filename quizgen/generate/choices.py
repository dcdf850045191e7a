"""A part's options, where it has some of its own or is set as multiple choice."""

from quizgen.answers.choices import choices_in_order, drawn_choices, reordered
from quizgen.answers.distractors import Bounds
from quizgen.answers.key import Key
from quizgen.answers.marks import Choice
from quizgen.core.chance import picker
from quizgen.core.errors import QuizgenError, excerpt
from quizgen.core.values import describe, is_number, near
from quizgen.generate.solving import typical_answers
from quizgen.generate.statements import statement_choices
from quizgen.language.scope import Scope
from quizgen.library.model import PartRecipe, Question


def choices_for(
    question: Question,
    index: int,
    key: Key,
    scope: Scope,
    count: int | None,
    seed: str,
    number: int,
    shared_seed: str | None = None,
) -> tuple[Choice, ...]:
    """The options of variant `number`: `count` of them if that is given, or else the part's own, if any.

    Statements are always shown as the card has them.
    """
    part = question.parts[index]
    if part.statements:
        return statement_choices(part.statements, key, scope)
    if values := key.kind.fixed_choices(count):
        choices = choices_in_order(key, values, typical_answers(question, index))
    elif count and not key.is_open:
        pick = picker(
            seed if shared_seed is None else shared_seed, question.full_id, "choices", number, part.id
        )
        choices = drawn_choices(key, typical_answers(question, index), _bounds(part, scope), count, pick)
        if shared_seed is not None:
            choices = reordered(key, choices, picker(seed, question.full_id, "order", number, part.id))
    else:
        return ()
    if len(choices) < 2:
        cause = "There is no wrong answer to offer beside the right one, so this cannot be multiple choice."
        mend = "Add `mistakes` or `options`, or widen `range`."
        raise QuizgenError(cause, mend, part.place, kind="no-options")
    return choices


def _bounds(part: PartRecipe, scope: Scope) -> Bounds | None:
    if part.range is None:
        return None
    ends = part.range.evaluate(scope)
    if not (isinstance(ends, list) and len(ends) == 2 and all(end is None or is_number(end) for end in ends)):
        cause = f"`range` is {excerpt(describe(ends))}, not a low end and a high end."
        mend = "Write it as in `range: [0, 1]` or `range: [0, none]`."
        raise QuizgenError(cause, mend, part.range.source.place)
    low, high = (near(end) if is_number(end) else None for end in ends)
    return low, high

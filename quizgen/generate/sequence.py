"""A question and a seed to finished variants."""

import re
import secrets
from collections.abc import Container, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from string import ascii_lowercase

from quizgen.answers.instructions import with_maths, without_repeats
from quizgen.answers.key import Key
from quizgen.core import arguments
from quizgen.core.limits import CHOICES, VARIANTS, Budget
from quizgen.core.nodes import Document, Inlines, Paragraph
from quizgen.core.values import Prose
from quizgen.generate.carrying import with_carry
from quizgen.generate.choices import choices_for
from quizgen.generate.draws import Drawer, WorkingOn
from quizgen.generate.gaps import with_gaps
from quizgen.generate.solving import key_for, typical_answers, verified_answer
from quizgen.generate.statements import lettered, verdicts, with_statements_shuffled
from quizgen.generate.variant import Part, Variant
from quizgen.language.scope import Scope
from quizgen.library.model import Question
from quizgen.text.templating.direction import in_own_order
from quizgen.text.templating.markdown import merged
from quizgen.text.templating.showing import inlines
from quizgen.text.templating.template import Template
from quizgen.text.writers.plain import on_one_line
from quizgen.wording import questions as words
from quizgen.wording.values import IMPOSSIBLE


def new_seed() -> str:
    """Ten characters that are easy to copy from paper."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(10))


def seed_from(given: str | int | None) -> str:
    return new_seed() if given is None else str(given)


def draws(question: Question, seed: str) -> Iterator[Scope]:
    """The question's sequence, not yet solved or worded."""
    return Drawer(question).sequence(seed)


def variants(question: Question, seed: str, count: int, *, choices: int | None = None) -> list[Variant]:
    """The first `count` variants, or all that there are."""
    return list(each_variant(question, seed, count, choices))


def each_variant(question: Question, seed: str, count: int, choices: int | None = None) -> Iterator[Variant]:
    scopes = islice(draws(question, seed), arguments.whole("count", count, 1, VARIANTS))
    return (finish(question, scope, number, seed, choices) for number, scope in enumerate(scopes, 1))


def finish(
    question: Question,
    scope: Scope,
    number: int,
    seed: str,
    choices: int | None = None,
    shared_seed: str | None = None,
    except_parts: Container[int] = (),
    *,
    with_working: bool = True,
) -> Variant:
    """Solve, verify and word one draw. `seed` and `number` settle its options and their order.

    With `shared_seed`, that settles which options there are, and `seed` only their order.
    `choices` leaves the parts whose indexes are in `except_parts` as the card has them.
    Without `with_working`, the hints and solutions are left empty, which is enough for marking.
    """
    if choices is not None:
        arguments.whole("choices", choices, 2, CHOICES)
    scope = with_statements_shuffled(question, scope, seed, number)
    with WorkingOn(question, scope), Budget():
        values = scope.all_values()
        counts = [None if index in except_parts else choices for index in range(len(question.parts))]
        parts = [
            _part(question, index, scope, number, seed, count, shared_seed, with_working)
            for index, count in enumerate(counts)
        ]
        ask = question.ask.render(scope)
        parts = [replace(part, key=replace(part.key, question=ask + part.ask)) for part in parts]
        parts, shared = with_gaps(question, with_carry(question, parts, scope), scope)
        return Variant(question, number, values, ask, tuple(parts), shared)


def _part(
    question: Question,
    index: int,
    scope: Scope,
    number: int,
    seed: str,
    choices: int | None,
    shared_seed: str | None,
    with_working: bool,
) -> Part:
    recipe = question.parts[index]
    answer, scope = verified_answer(question, recipe, scope)
    with WorkingOn(question, scope):
        key = key_for(question, index, answer, scope)
        if options := choices_for(question, index, key, scope, choices, seed, number, shared_seed):
            key = replace(key, choices=options)
        return Part(
            id=recipe.id,
            label="" if recipe.id is None else ascii_lowercase[index],
            weight=recipe.weight,
            ask=_rendered(recipe.ask, scope),
            instruction_shown=_instruction(question, index, key, scope),
            hint=_rendered(recipe.hint, scope) if with_working else (),
            result=_result(key),
            aside=_aside(key),
            solution=_rendered(recipe.solution, scope) + verdicts(key.choices) if with_working else (),
            key=key,
        )


def _instruction(question: Question, index: int, key: Key, scope: Scope) -> Inlines:
    """The author's own, unless that is about a typed answer and the part is set as multiple choice."""
    recipe = question.parts[index]
    if recipe.instruction and (recipe.options or recipe.statements or not key.choices):
        return on_one_line(recipe.instruction.render(scope))
    usual = with_maths(_usual_instruction(question, index, key))
    return in_own_order(usual) if usual else ()  # it may be English, for want of a catalogue


def _usual_instruction(question: Question, index: int, key: Key) -> str:
    if key.is_one_of:
        return words.CHOOSE_ONE()
    # With this variant's answer among them, the sentence never misleads in a rare variant.
    form = key.kind.instruction(lambda: (*typical_answers(question, index), key.value))
    asked = _fixed_wording(question, index)
    # Offered in every variant or in none, so that it gives nothing away.
    if form and None in typical_answers(question, index) and not _quotes_impossible(asked):
        return words.OR_IMPOSSIBLE(instruction=form.removesuffix("."), impossible=IMPOSSIBLE())
    return without_repeats(form, asked)


@lru_cache(maxsize=2048)
def _fixed_wording(question: Question, index: int) -> str:
    """What the part asks, with 0 for each value, and without the blocks, which could leave words out."""
    source = (question.parts[index].ask or question.ask).source.text
    return re.sub("<<[^<>]*>>", "0", re.sub("(?s)<%.*%>", " … ", source))


def _quotes_impossible(asked: str) -> bool:
    return re.search(f'["“]{re.escape(IMPOSSIBLE())}["”]', asked) is not None


def _rendered(template: Template | None, scope: Scope) -> Document:
    return template.render(scope) if template else ()


def _result(key: Key) -> Document:
    if key.is_open and isinstance(key.value, Prose):
        return key.value.document
    right = next((choice for choice in key.choices if choice.right), None)
    if not (right and key.is_one_of):
        return (Paragraph(merged(key.shown)),)
    return lettered(right.letter, right.says or (Paragraph(key.shown),))


def _aside(key: Key) -> Inlines:
    if key.value is None or key.is_open:
        return ()
    if key.accept and not key.choices:
        return (words.ONE_EXAMPLE(),)
    if key.kind.hides_fraction(key.value):
        before, _, after = words.EXACTLY.pattern().partition("{value}")
        return (before, *inlines(key.value), after)
    return ()

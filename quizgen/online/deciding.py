"""Which of a question's parts are typed and which become multiple choice, and where marks will differ."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from quizgen.answers.forms import ManyOfForm
from quizgen.core.errors import QuizgenError
from quizgen.generate.sequence import finish
from quizgen.generate.solving import typical_answers
from quizgen.generate.variant import Part, Variant
from quizgen.language.scope import Scope
from quizgen.library.model import Question
from quizgen.online.options import MOST_IN_A_MENU
from quizgen.online.posed import NumberBox
from quizgen.online.systems import CannotSetError, System
from quizgen.online.typed import FRACTION_PLACES, NotTypableError, Typed, typed_boxes

_USUAL_CHOICES = 4


class Remark(NamedTuple):
    """What a teacher should know, and the question or part that it is about."""

    sentence: str
    about: str


@dataclass(frozen=True)
class Decided:
    """`typed` has a box for each variant, by the index of each part that is typed."""

    variants: list[Variant]
    typed: dict[int, list[Typed]]
    offers_none: set[int]  # the indexes of the parts in which no statement need be true
    remarks: list[Remark]


def decide(
    question: Question, drawn: Sequence[tuple[int, Scope]], seed: str, choices: int | None, system: System
) -> Decided:
    """Solves these numbered draws in the form that the system can mark. Raises CannotSetError."""
    variants = [finish(question, scope, number, seed, choices) for number, scope in drawn]
    _check_can_set(question, variants, system)
    typed, reasons = {}, {}
    for index, parts in enumerate(_by_part(variants)):
        try:
            if not any(part.key.is_open or part.choices for part in parts):
                typed[index] = _typed(question, index, parts, system)
        except NotTypableError as error:
            reasons[index] = str(error).format(system=system.name)
    if reasons:
        variants = _with_options(question, drawn, seed, reasons)
    remarks, offers_none = list(_weight_remarks(question, system)), set()
    for index, parts in enumerate(_by_part(variants)):
        sentences = list(_differences(parts, typed.get(index, []), system, len(question.parts)))
        if index in reasons and not _are_yes_or_no(parts):
            sentences.append(f"Set as multiple choice, since {reasons[index]}")
        name = f"{question.full_id} ({parts[0].label})" if parts[0].label else question.full_id
        remarks += [Remark(sentence, name) for sentence in sentences]
        if parts[0].key.kind.takes_many and _may_be_empty(question, index, parts):
            offers_none.add(index)
    return Decided(variants, typed, offers_none, remarks)


def _by_part(variants: Sequence[Variant]) -> list[tuple[Part, ...]]:
    return list(zip(*(variant.parts for variant in variants), strict=True))


def _are_yes_or_no(parts: Sequence[Part]) -> bool:
    return all(isinstance(part.key.value, bool) for part in parts)


def _may_be_empty(question: Question, index: int, parts: Sequence[Part]) -> bool:
    return [] in (*typical_answers(question, index), *(part.key.value for part in parts))


def _check_can_set(question: Question, variants: Sequence[Variant], system: System) -> None:
    if len(question.parts) == 1:
        return
    for recipe, parts in zip(question.parts, _by_part(variants), strict=True):
        if parts[0].key.is_open:
            cause = f"{system.name} cannot set an open part among other parts."
            raise CannotSetError(cause, "Make it a question of its own.", recipe.place)
        is_long = any(part.key.kind.takes_many and len(part.choices) > MOST_IN_A_MENU for part in parts)
        if is_long and system.has_only_menus:
            cause = f"Among other parts, {system.name} can set at most {MOST_IN_A_MENU} statements to tick."
            mend = f"Add `show: {MOST_IN_A_MENU}`, or make it a question of its own."
            raise CannotSetError(cause, mend, recipe.place)


def _typed(question: Question, index: int, parts: Sequence[Part], system: System) -> list[Typed]:
    if system.has_only_menus and len(question.parts) > 1:
        raise NotTypableError("{system} gives a question of several parts only drop-down menus")
    boxes = typed_boxes([part.key for part in parts], typical_answers(question, index), system)
    has_own_instruction = question.parts[index].instruction and parts[0].instruction_shown
    if has_own_instruction and any(box.is_rounded_anew or box.decimal for box in boxes):
        raise NotTypableError("its own `instruction` may ask for a fraction, which {system} cannot read")
    return boxes


def _with_options(
    question: Question, drawn: Sequence[tuple[int, Scope]], seed: str, reasons: dict[int, str]
) -> list[Variant]:
    """The variants, with the parts that have a reason set as multiple choice."""
    kept = set(range(len(question.parts))) - set(reasons)
    try:
        return [finish(question, scope, at, seed, _USUAL_CHOICES, except_parts=kept) for at, scope in drawn]
    except QuizgenError as error:
        fault = error.faults[0]
        if fault.kind != "no-options":
            raise
        reason = next(why for index, why in reasons.items() if question.parts[index].place == fault.place)
        cause = f"It must be multiple choice, since {reason}, but it has no wrong answer to offer."
        raise CannotSetError(cause, fault.mend, fault.place) from None


def _weight_remarks(question: Question, system: System) -> Iterator[Remark]:
    if not system.weighs_responses and len({part.weight for part in question.parts}) > 1:
        yield Remark(f"{system.name} gives every part the same weight", question.full_id)


def _differences(parts: Sequence[Part], typed: Sequence[Typed], system: System, in_all: int) -> Iterator[str]:
    """Each way in which the system will mark this part otherwise than we do."""
    keys = [part.key for part in parts]
    if any(box.is_rounded_anew for box in typed):
        yield f"Asked for to {FRACTION_PLACES} decimal places, since {system.name} reads no fractions"
    if any(isinstance(each.box, NumberBox) for each in typed) and keys[0].language.customs.has_decimal_comma:
        yield f"Set the course's language to the cards', so that {system.name} reads a decimal comma in"
    if keys[0].carries:
        yield f"{system.name} does not carry an error forward, so only the true answer counts"
    if not system.weighs_responses and any(0 < each.credit < 1 for key in keys for each in key.all_mistakes):
        yield f"{system.name} gives no part marks for a mistake"
    elif typed and any(each.credit for each in keys[0].conditional):
        yield f"{system.name} cannot test a mistake's condition, and gives no part marks for it"
    if not isinstance(form := keys[0].form, ManyOfForm):
        return
    if system.has_only_menus and in_all > 1:
        if form.credits_each:
            yield f"{system.name} gives no part marks for statements among other parts"
    elif not system.weighs_responses:
        yield f"{system.name} gives part marks by its own rule, in which a wrong tick cancels a right one"
    elif not form.credits_each:
        yield f"{system.name} gives part marks for ticks, as `credit: each` does"

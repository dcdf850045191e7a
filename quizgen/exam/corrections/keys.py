"""A printed question solved again by a corrected card, with its printed numbers and options."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce

from quizgen.answers.key import Key
from quizgen.answers.marks import Choice
from quizgen.core.limits import Budget
from quizgen.exam.corrections.fit import check_options, check_recipe, is_reworded
from quizgen.exam.papers import Asked, Exam, Item, printed_scope, solved, storable
from quizgen.generate.variant import Variant
from quizgen.library.model import Question
from quizgen.wording import corrections as wording


def rekeyed(printed: Exam, corrected: Exam, version: int, asked: Asked) -> tuple[tuple[Item, ...], list[str]]:
    """The question's items with the keys that the cards of `corrected` give, and doubts about those.

    Raises if the corrected question does not fit the printed one.
    """
    old, new = printed.blueprint.question(asked.question), corrected.blueprint.question(asked.question)
    check_recipe(new, asked)
    doubts = []
    if is_reworded(old, new, asked):
        doubts.append(
            f"{new.full_id} is not worded as it was printed, and the solutions and feedback have the new "
            "wording. Check that the new key answers what the students were asked."
        )
    variant = solved(corrected, version, asked, None)
    for item, part, was, recipe in zip(asked.items, variant.parts, old.parts, new.parts, strict=True):
        check_options(recipe, item, part.key, had_statements=bool(was.statements))
    items = tuple(_item(item, part.key) for item, part in zip(asked.items, variant.parts, strict=True))
    return items, [*doubts, *_doubts(old, variant, asked), *variant.warnings]


def _item(printed: Item, key: Key) -> Item:
    """The item with this key. Its label, points and options stay as they were printed."""
    if not printed.key.is_one_of:
        return replace(printed, answer=key.text, letter=key.letter, key=storable(key))
    if any(choice.says for choice in key.choices):  # statements, which `check_options` found as printed
        choices = key.choices
        answer = "" if key.value is None else key.text
    else:
        typed = replace(key, choices=())
        choices = tuple(replace(choice, right=_is_right(choice, typed)) for choice in printed.choices)
        answer = key.text
    right = [choice.letter for choice in choices if choice.right] or [""]
    letters = reduce(lambda first, second: wording.EITHER(first=first, second=second), right)
    return replace(printed, answer=answer, letter=letters, key=storable(replace(key, choices=choices)))


def _is_right(option: Choice, key: Key) -> bool:
    """Whether the option is right by its value, or by the rounded text that was all a student saw of it."""
    fits = option.value is None or key.kind.fits(option.value)
    return (fits and key.would_be_right(option.value)) or key.mark(option.text).verdict == "right"


def _doubts(old: Question, variant: Variant, asked: Asked) -> Iterator[str]:
    new, name = variant.question, asked.question
    if [part.weight for part in old.parts] != [part.weight for part in new.parts]:
        yield f"The weights in {name} have changed, but each part keeps the points that were printed."
    for item, part in zip(asked.items, variant.parts, strict=True):
        if not item.choices and _form(item.key) != _form(part.key):
            yield (
                f"{name} wants another form, unit or precision than the papers asked for. Check that a "
                "response in the printed form is marked fairly."
            )
    scope = printed_scope(new, asked)
    with Budget():
        if not all(condition.holds(scope) for condition in new.require):
            yield (
                f"`require` in {name} rules out the numbers on some papers. They are marked by the new key "
                "all the same, so check it in key.csv."
            )


def _form(key: Key) -> tuple[object, ...]:
    style = key.kind.style
    return key.kind.name, style.places, style.figures, style.unit

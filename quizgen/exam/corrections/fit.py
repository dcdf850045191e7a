"""Whether a corrected question is still the one that was printed."""

from collections.abc import Iterator

from quizgen.answers.key import Key
from quizgen.core.errors import Place, QuizgenError, excerpt
from quizgen.core.limits import Budget
from quizgen.core.nodes import Document
from quizgen.core.values import Value
from quizgen.exam.papers import Asked, Item, printed_scope
from quizgen.language.scope import Scope
from quizgen.library.model import Card, PartRecipe, Question
from quizgen.text.templating.template import Template
from quizgen.text.writers.plain import TYPED

_OTHERWISE = "If the printed question is itself at fault, use --void or --full-credit."


def check_questions(card: Card, full_ids: set[str]) -> None:
    """Raises unless the card has each of these questions that belongs to it."""
    own = {full_id for full_id in full_ids if full_id.split("/")[0] == card.id}
    if missing := sorted(own - {question.full_id for question in card.questions}):
        cause = f"The exam sets {', '.join(missing)}, which this card does not have."
        raise _unfit(cause, "Keep each question under its id.", Place(card.source.file))


def check_language(card: Card, printed: Card) -> None:
    """Raises unless responses are read as they were: 1.500 is another number in another language."""
    if card.language.customs != printed.language.customs or card.language.code != printed.language.code:
        cause = f"`{card.id}` was printed in another language."
        raise _unfit(cause, "Keep its `language`.", Place(card.source.file))


def check_recipe(question: Question, asked: Asked) -> None:
    """Raises unless the question has the printed parts, and draws the names that have printed values."""
    name, place = question.full_id, question.place
    printed, parts = [item.part for item in asked.items], [part.id for part in question.parts]
    if printed != parts:
        cause = f"{name} was printed with {_parts(printed)}, and here it has {_parts(parts)}."
        raise _unfit(cause, "Keep its parts, their ids and their order.", place)
    for part in question.parts:
        _check_statements(question, part, asked)
    drawn = set(question.let.drawn)
    if added := sorted(drawn - asked.values.keys()):
        cause = f"{name} draws `{added[0]}`, for which the printed papers have no value."
        raise _unfit(cause, "Keep the names that `let` draws.", place)
    if dropped := sorted(asked.values.keys() - drawn):
        cause = f"{name} was printed with a drawn `{dropped[0]}`, and here it does not draw that."
        raise _unfit(cause, "Keep the names that `let` draws.", place)


def _parts(ids: list[str | None]) -> str:
    return "no parts" if ids == [None] else f"the parts {', '.join(f'`{each}`' for each in ids)}"


def _check_statements(question: Question, part: PartRecipe, asked: Asked) -> None:
    shown = asked.values.get(part.statements.name) if part.statements else None
    if part.statements and isinstance(shown, list):
        numbers = [each.number for each in part.statements.written]
        if any(number not in numbers for number in shown):
            cause = f"{question.full_id} lacks a statement that was printed."
            raise _unfit(cause, "Keep the statements in their order.", part.place)


def check_options(part: PartRecipe, item: Item, key: Key, had_statements: bool) -> None:
    """Raises unless `key` can judge what the item offered: its statements, its options or a typed answer."""
    printed = [choice.text for choice in item.choices]
    if part.statements or had_statements:
        now = [choice.text for choice in key.choices] if part.statements else []
        if now != printed or key.kind.takes_many != item.key.kind.takes_many:
            lost = next((f", such as `{excerpt(text)}`" for text in printed if text not in now), "")
            cause = (
                f"Item {item.label} was printed with other statements{lost}, or asked about them otherwise."
            )
            raise _unfit(cause, "Keep each `says` and `when`, their order, and `as`.", part.place)
    elif key.choices and not printed:
        cause = f"Item {item.label} was printed without options, and here it has some."
        raise _unfit(cause, "Remove `options`.", part.place)
    elif key.kind.name != item.key.kind.name:
        for choice in item.choices:
            if choice.value is not None and not key.kind.fits(choice.value):
                cause = f"Item {item.label} offered `{excerpt(choice.text)}`, which is not {key.kind.wanted}."
                raise _unfit(cause, "Keep its `as`.", part.place)


def is_reworded(printed: Question, corrected: Question, asked: Asked) -> bool:
    """Whether the wording differs from the printed one. Raises if it would show other values."""
    scopes = printed_scope(printed, asked), printed_scope(corrected, asked)
    differs = False
    with Budget():
        for old, new in zip(_asks(printed), _asks(corrected), strict=True):
            (was, old_values), (now, new_values) = _shown(old, scopes[0]), _shown(new, scopes[1])
            if was == now:
                continue
            # Where the text is the same, only a value can have made it read otherwise.
            if old_values != new_values or (old and new and old.source.text == new.source.text):
                cause = f"{corrected.full_id} would not show what was printed. {_contrast(was, now)}"
                raise _unfit(cause, "Keep the values that `ask` shows.", corrected.place)
            differs = True
    return differs


def _asks(question: Question) -> Iterator[Template | None]:
    yield question.ask
    yield from (part.ask for part in question.parts)


def _shown(text: Template | None, scope: Scope) -> tuple[Document, list[Value]]:
    """The finished text, and the values that went into it."""
    values: list[Value] = []
    return (text.render(scope, lambda _, value: values.append(value)) if text else ()), values


def _contrast(was: Document, now: Document) -> str:
    old, new = (excerpt(TYPED.document(each), 400) for each in (was, now))
    return (
        "A figure, picture or table differs."
        if old == new
        else f"The paper has `{old}`, and this gives `{new}`."
    )


def _unfit(cause: str, mend: str, place: Place) -> QuizgenError:
    return QuizgenError(cause, f"{mend} {_OTHERWISE}", place)
